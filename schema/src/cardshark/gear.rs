//! Gear, items, and the statuses that they cause.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::expr::Amount;
use crate::tabletop::hundred;
use crate::{Art, Icon, Id, Ref, RulesText, Text};

/// A weapon, armor or a trinket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Where it is worn.
    pub slot: GearSlot,
    /// Added to damage.
    #[serde(default)]
    pub damage: i16,
    /// Added to attack rolls.
    #[serde(default)]
    pub attack: i16,
    /// Added to defense.
    #[serde(default)]
    pub defense: i16,
    /// Taken off each hit.
    #[serde(default)]
    #[schemars(range(max = 5))]
    pub armor: u16,
    /// Added to speed.
    #[serde(default)]
    pub speed: i16,
    /// Whether this weapon is harder to aim at a target within one slot of straight ahead.
    #[serde(default)]
    pub ranged: bool,
    /// How many slots to either side this weapon reaches. All of them by default.
    #[schemars(range(max = 4))]
    pub reach: Option<u8>,
    /// Who else a hit with this weapon damages.
    pub splash: Option<Splash>,
    /// What a hit may cause.
    #[serde(default)]
    pub inflicts: Vec<Affliction>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// A unit wears one piece in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearSlot {
    /// What it attacks with.
    Weapon,
    /// What protects it.
    Armor,
    /// Anything else.
    Trinket,
}

/// Who else is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Splash {
    /// Those next to the target.
    Adjacent,
    /// The target's whole row.
    Row,
}

/// A status, for some turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    /// Which.
    pub status: Ref<Status>,
    /// For how many of its bearer's turns. A longer one that it already has stays.
    #[schemars(range(min = 1))]
    pub turns: u8,
    #[serde(default = "hundred")]
    /// In percent.
    #[schemars(range(min = 1, max = 100))]
    pub chance: u16,
}

/// Something that is used once, for 1 AP. Its amounts can use its user's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Whom it is used on.
    pub target: ItemTarget,
    /// The HP that it restores.
    pub heal: Option<Amount>,
    /// The damage that it deals, less armor. It cannot miss.
    pub damage: Option<Amount>,
    /// Who else gets all of it.
    pub splash: Option<Splash>,
    /// What it may cause.
    #[serde(default)]
    pub inflicts: Vec<Affliction>,
    /// What it ends.
    #[serde(default)]
    pub cures: Vec<Ref<Status>>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// Whom an item is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemTarget {
    /// Anyone in its user's row.
    Ally,
    /// Anyone in the other row.
    Enemy,
}

/// A state that lasts some turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its mark.
    #[serde(default)]
    pub icon: Icon,
    /// HP lost as its bearer's turn starts.
    #[serde(default)]
    pub turn_damage: u16,
    /// HP lost after its bearer moves, swaps or attacks.
    #[serde(default)]
    pub action_damage: u16,
    /// Whether its bearer loses its turns.
    #[serde(default)]
    pub skips_turn: bool,
    /// Added to attack rolls.
    #[serde(default)]
    pub attack: i16,
    /// Added to defense.
    #[serde(default)]
    pub defense: i16,
    /// Added to armor.
    #[serde(default)]
    pub armor: i16,
}

impl Status {
    pub fn is_harmful(&self) -> bool {
        let deals_damage = self.turn_damage > 0 || self.action_damage > 0;
        let lowers_a_stat = self.attack < 0 || self.defense < 0 || self.armor < 0;
        self.skips_turn || deals_damage || lowers_a_stat
    }
}
