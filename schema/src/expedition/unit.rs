//! What a unit is and carries with it: factions, passives, statuses and counters.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Deck, Modifier, Tactics, Trigger};
use crate::fields::one;
use crate::{Icon, Id, Ref, RulesText, Text};

/// A playable side, with its own stats and passives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its role in a few words.
    pub title: Option<Text>,
    /// The mark in its stamp.
    #[serde(default)]
    pub icon: Icon,
    /// The most HP.
    #[schemars(range(min = 1))]
    pub hp: u16,
    /// Armor at the start of each fight.
    #[serde(default)]
    pub armor: u16,
    /// The fastest unit acts first.
    pub speed: u16,
    /// A guide to how hard it hits. It is never added to a hit.
    #[serde(default)]
    pub damage: u16,
    /// What every unit of the faction holds.
    #[serde(default)]
    pub passives: Vec<Ref<Passive>>,
    /// The deck that it plays unless given another.
    pub starter_deck: Option<Ref<Deck>>,
    /// How the `scripted` policy plays its cards. The settings name the default.
    pub tactics: Option<Ref<Tactics>>,
    /// How it plays.
    pub description: Option<Text>,
}

/// Rules that a unit holds for the whole fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Units of this faction gain it at `unlock_level`. Without one, only those that list it hold it.
    pub faction: Option<Ref<Faction>>,
    /// The level at which its faction gains it.
    #[serde(default = "one")]
    pub unlock_level: u16,
    /// A passive that its holder gives up for it.
    pub replaces: Option<Ref<Passive>>,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    pub text: Option<RulesText>,
}

/// Stacks on a unit. Its rules hold while it has at least one, and `self.ID` is how many.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub id: Id,
    /// The keyword in rules text.
    pub name: Text,
    /// The mark in its keyword chip.
    #[serde(default)]
    pub icon: Icon,
    /// The most stacks that a unit can have.
    #[schemars(range(min = 1))]
    pub max_stacks: u16,
    /// Whether it is a debuff, which `cleanse` removes.
    #[serde(default)]
    pub harmful: bool,
    /// Whether each stack soaks 1 damage of a hit, ahead of Armor, and is used up.
    #[serde(default)]
    pub absorbs_hits: bool,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to. A status wears off only if one of these removes it.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    pub text: Option<RulesText>,
}

/// A number that each unit keeps during a fight, starting at 0. `count` changes it, and `self.ID` reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub id: Id,
    /// The keyword in rules text.
    pub name: Text,
}
