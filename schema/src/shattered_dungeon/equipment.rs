//! Equipment and room items.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bonus, CardType, Effect, Keywords, Portion, Resource};
use crate::expr::Condition;
use crate::{Art, Id, RulesText, Text};

/// What a party member wears, or what is installed in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Equipment {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Where it goes.
    pub slot: Slot,
    /// How rare it is.
    pub tier: Tier,
    /// More of a reducer, for each room.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub boosts: Vec<Boost>,
    /// Limits `bonuses`, `keywords` and `effects` to Strikes of this type.
    #[serde(rename = "type")]
    pub card_type: Option<CardType>,
    /// Triggers for its side's Strikes.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub bonuses: Vec<Bonus>,
    /// Added to its side's Strikes.
    #[serde(default)]
    pub keywords: Keywords,
    /// What happens when its side's Strikes hit.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Healing for a member in danger, once in each room.
    pub rescue: Option<Rescue>,
    /// Once in each room, this reducer stays at 1 when it would end the room.
    pub last_stand: Option<Resource>,
    /// The room's auto-effects take this much more of a resource.
    pub deepens: Option<Portion>,
    /// How many more times its side's Traps spring.
    #[serde(default)]
    pub trap_charges: u8,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// Where equipment goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// A member's weapon.
    Weapon,
    /// A member's armor.
    Armor,
    /// A member's accessory.
    Accessory,
    /// A room of the dungeon.
    Room,
}

impl Slot {
    pub fn side(self) -> super::Side {
        if self == Self::Room { super::Side::Dungeon } else { super::Side::Visitor }
    }
}

/// How rare equipment is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    /// A small bonus.
    Common,
    /// A bonus with a condition.
    Uncommon,
    /// Changes how cards play.
    Rare,
    /// A new mechanic.
    Epic,
    /// Changes the game.
    Legendary,
}

/// More of a reducer, and of its most, from entering a room until leaving it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    /// One of its side's reducers. Vitality is its wearer's.
    pub resource: Resource,
    /// How much.
    #[schemars(range(min = 1, max = 99))]
    pub amount: u16,
    /// What must hold on entering.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
}

/// Healing that comes by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rescue {
    /// It comes when a member is left standing with less than this share of its Vitality.
    #[schemars(range(min = 1, max = 100))]
    pub below_percent: u8,
    /// The Vitality that it gives.
    #[schemars(range(min = 1))]
    pub amount: u16,
}
