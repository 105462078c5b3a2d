//! What a unit brings from outside the fight: gear and injuries.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Faction, Modifier, Tag, Trigger};
use crate::{Art, Id, Range, Ref, RulesText, Text};

declarable_words! {
    Slot "Where a piece is worn. A unit has room for one in each, unless the settings give it more." {
        WEAPON "weapon" "For offense.",
        ARMOR "armor" "For defense and HP.",
        ACCESSORY "accessory" "For resources and tricks.",
    }
}

/// How hard a piece of loot is to come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearRarity {
    /// A plain boost.
    Common,
    /// Enables a build.
    Rare,
    /// Defines a build.
    Epic,
    /// Dropped only by the strongest enemies.
    Legendary,
}

/// A weapon, armor or accessory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub id: Id,
    /// Its title.
    pub name: Text,
    pub slot: Slot,
    pub rarity: GearRarity,
    /// Its price in gold. Left out, no shop sells it.
    pub price: Option<u16>,
    /// The missions in which it drops.
    pub drops: Option<Range>,
    /// Whether a `draft` of boss rewards can offer it, whatever the mission.
    #[serde(default)]
    pub boss_reward: bool,
    /// The only faction that can wear it.
    pub faction: Option<Ref<Faction>>,
    /// Numbers that it changes, its stat bonuses included.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// The threats that it answers, which steer the shop.
    #[serde(default)]
    pub counter_tags: Vec<Ref<Tag>>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}

/// Gear that is worn together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// The faction that it is meant for.
    pub faction: Option<Ref<Faction>>,
    /// At most one piece for each slot.
    pub gear: Vec<Ref<Gear>>,
    /// Why the pieces belong together.
    pub description: Option<Text>,
}

/// How lasting an injury is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum InjuryTier {
    /// Heals after a mission's rest.
    Minor,
    /// Takes several missions, or treatment.
    Serious,
    /// Never heals.
    Grave,
}

/// Lasting harm that hampers a unit in every fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Injury {
    pub id: Id,
    /// Its title.
    pub name: Text,
    pub tier: InjuryTier,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}
