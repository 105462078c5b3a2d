//! Heroes and enemies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Behavior, Gear, Item};
use crate::{Art, Id, Ref, RulesText, Text};

/// What the formulas in the settings make a unit's stats from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// Raises most stats.
    #[schemars(range(min = 1, max = 99))]
    pub level: u16,
    /// HP before its level's.
    pub base_hp: i16,
    /// Defense before its level's.
    pub base_defense: i16,
    /// Speed before its gear's.
    #[schemars(range(min = 1, max = 10))]
    pub base_speed: u16,
    /// What it adds to an attack roll, before its gear's.
    #[serde(default)]
    pub base_attack: i16,
}

/// One of the player's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its own numbers.
    pub sheet: Sheet,
    /// One piece for each slot at most.
    #[serde(default)]
    pub gear: Vec<Ref<Gear>>,
    /// What it carries. Name one twice for two.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub items: Vec<Ref<Item>>,
    /// How `scripted` plays it.
    pub behavior: Ref<Behavior>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// What the party fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Where it likes to stand.
    pub formation: Formation,
    /// Its own numbers.
    pub sheet: Sheet,
    /// One piece for each slot at most.
    #[serde(default)]
    pub gear: Vec<Ref<Gear>>,
    /// What it carries. Name one twice for two.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub items: Vec<Ref<Item>>,
    /// What it does, and whom it attacks.
    pub behavior: Ref<Behavior>,
    /// Each is rolled when it is defeated.
    #[serde(default)]
    pub loot: Vec<Drop>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// Which of the settings' orders of slots an enemy follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Formation {
    /// Placed first.
    Boss,
    /// Placed second.
    Melee,
    /// Placed third.
    Ranged,
    /// Placed last, at random.
    Swarm,
}

/// A chance of an item or a piece of gear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Drop {
    /// The item that drops.
    pub item: Option<Ref<Item>>,
    /// The gear that drops.
    pub gear: Option<Ref<Gear>>,
    /// In percent, before the settings' `loot_bonus`.
    #[schemars(range(max = 100))]
    pub chance: u16,
}
