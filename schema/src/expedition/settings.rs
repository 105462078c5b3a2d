//! The numbers of the rules themselves, and the limits that content is checked against.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GearRarity, Rarity, Slot, Tactics};
use crate::{Id, Pack, Range, Ref, Text};

/// The most units on the player's side.
pub const MAX_PLAYERS: usize = 4;
/// The most units on the enemy's side at once.
pub const MAX_ENEMIES: usize = 8;

/// When a unit loses its Armor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ArmorExpiry {
    /// It stays until it is used up.
    #[default]
    Never,
    /// As its own turn starts. The side that opens keeps what it starts the fight with.
    TurnStart,
    /// As the round ends.
    RoundEnd,
}

/// Which units go first in each round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opener {
    /// The fastest, of either side.
    #[default]
    Fastest,
    /// All of the player's, and then all the enemies.
    Players,
    /// All the enemies, and then all of the player's.
    Enemies,
}

/// What players call each resource. Effects and expressions keep the usual words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResourceNames {
    /// What stops damage, such as `Block`.
    pub armor: Option<Text>,
    /// What pays for cards, such as `Energy`.
    pub stamina: Option<Text>,
    /// What pays for abilities.
    pub mana: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Armor,
    Stamina,
    Mana,
}

impl ResourceNames {
    pub fn of(&self, resource: Resource) -> &str {
        match resource {
            Resource::Armor => self.armor.as_deref().unwrap_or("Armor"),
            Resource::Stamina => self.stamina.as_deref().unwrap_or("Stamina"),
            Resource::Mana => self.mana.as_deref().unwrap_or("Mana"),
        }
    }
}

/// What a pack calls a resource.
pub fn resource_name(pack: &Pack, resource: Resource) -> &str {
    static USUAL: ResourceNames = ResourceNames { armor: None, stamina: None, mana: None };
    pack.get::<Settings>(Settings::ID).map_or(&USUAL, |settings| &settings.names).of(resource)
}

fn yes() -> bool {
    true
}

/// The numbers that every fight runs on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Always `combat`: a pack has one.
    #[schemars(with = "String", extend("enum" = [Settings::ID], "x-id" = true))]
    pub id: Id,
    /// Cards drawn at set-up.
    pub opening_hand: u16,
    /// Cards drawn at the start of each turn.
    pub draw_per_turn: u16,
    /// The most cards kept at the end of a turn.
    pub hand_limit: u16,
    /// The most cards that a hand ever holds. Drawing stops there, and other cards go to the discard pile. No limit by default.
    #[schemars(range(min = 1))]
    pub hand_cap: Option<u16>,
    /// Whether the hand is discarded at the end of each turn, but for the cards that have `retain`.
    #[serde(default)]
    pub discard_hand: bool,
    #[serde(default)]
    pub armor_expires: ArmorExpiry,
    #[serde(default)]
    pub opener: Opener,
    #[serde(default)]
    pub names: ResourceNames,
    /// Whether there is Mana at all. Without it, nothing gives any, and none is shown.
    #[serde(default = "yes")]
    pub has_mana: bool,
    /// Stamina gained at the start of each turn.
    pub stamina_per_turn: u16,
    /// The most Stamina.
    pub stamina_cap: u16,
    /// Mana at set-up.
    #[serde(default)]
    pub starting_mana: u16,
    /// Mana gained at the start of each turn.
    #[serde(default)]
    pub mana_per_turn: u16,
    /// Mana gained for each card played.
    #[serde(default)]
    pub mana_per_card: u16,
    /// The most Mana that cards give in one turn. No limit by default.
    pub card_mana_limit: Option<u16>,
    /// The HP to lose for each point of Mana; the remainder carries over. 0 turns this off.
    #[serde(default)]
    pub hp_per_mana: u16,
    /// The most Mana.
    #[serde(default)]
    pub mana_cap: u16,
    /// The most Armor.
    pub armor_cap: u16,
    /// Items that a unit may use in one turn.
    pub items_per_turn: u16,
    /// Items that a unit can carry.
    pub item_slots: u8,
    /// How many pieces of gear each slot holds. One by default.
    #[serde(default)]
    #[schemars(extend("propertyNames" = generator.subschema_for::<Slot>()))]
    #[schemars(with = "IndexMap<String, u8>")]
    pub slot_sizes: IndexMap<Slot, u8>,
    /// A fight still going after this many rounds ends as a `timeout`.
    #[schemars(range(min = 1, max = 1000))]
    pub round_limit: u16,
    /// More actions than this in one turn end the fight as a `loop`.
    #[schemars(range(min = 1, max = 1000))]
    pub action_limit: u16,
    /// Triggers nested deeper than this end the fight as a `loop`.
    #[schemars(range(min = 1, max = 64))]
    pub trigger_depth_limit: u16,
    /// How the `scripted` policy plays a unit that names no tactics of its own. With none, it plays its hardest hit first.
    pub tactics: Option<Ref<Tactics>>,
}

impl Settings {
    pub const ID: &str = "combat";

    /// How many pieces of gear a slot holds in this pack.
    pub fn room_in(pack: &Pack, slot: &Slot) -> usize {
        let size = pack.get::<Self>(Self::ID).and_then(|settings| settings.slot_sizes.get(slot));
        size.map_or(1, |&size| size.into())
    }
}

/// The bounds that `validate` holds content to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// Always `design`: a pack has one.
    #[schemars(with = "String", extend("enum" = [Limits::ID], "x-id" = true))]
    pub id: Id,
    /// What a card may cost.
    pub card_cost: Range,
    /// What an ability may cost.
    pub ability_cost: Range,
    /// The levels that a unit can have.
    pub levels: Range,
    /// How many cards a deck may hold.
    pub deck_size: Range,
    /// The most copies of one card in a deck, by rarity. Unlisted rarities have no limit.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Rarity>()))]
    #[schemars(with = "IndexMap<String, u16>")]
    pub max_copies: IndexMap<Rarity, u16>,
    /// The gold that upgrading a card costs, by rarity.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Rarity>()))]
    #[schemars(with = "IndexMap<String, u16>")]
    pub upgrade_prices: IndexMap<Rarity, u16>,
    /// What gear may cost, by rarity.
    #[schemars(extend("propertyNames" = generator.subschema_for::<GearRarity>()))]
    pub gear_prices: IndexMap<GearRarity, Range>,
    /// What a boss trait's risk score may be.
    pub risk_score: Range,
    /// How many receipt lines each moment has.
    pub receipt_lines: Range,
    /// The most characters in a line of story.
    #[serde(default = "line_length")]
    pub line_length: u16,
    /// The most characters in an event's prompt or an ending.
    #[serde(default = "passage_length")]
    pub passage_length: u16,
    pub power_budget: PowerBudget,
}

fn line_length() -> u16 {
    110
}

fn passage_length() -> u16 {
    600
}

impl Limits {
    pub const ID: &str = "design";
}

/// What a card should be worth for its cost, in points. Only cards of plain numbers are measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PowerBudget {
    /// The points expected at cost 0, 1, 2 and so on.
    pub by_cost: Vec<u16>,
    /// The share of those points that is acceptable, in percent.
    pub band_percent: Range,
    /// The points for 1 damage.
    pub damage: u16,
    /// The points for 1 Armor.
    pub armor: u16,
    /// The points for 1 HP restored, and against 1 HP lost.
    pub heal: u16,
    /// The points for 1 stack of a status.
    pub stack: u16,
    /// The points for 1 card drawn.
    pub draw: u16,
}
