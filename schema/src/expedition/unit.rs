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

/// The side that holds a passive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    /// Its text says "you".
    #[default]
    Player,
    /// Its text says "it", and calls its opponents "your units".
    Enemy,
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
    /// Which side its rules text is written for. It changes no rule.
    #[serde(default)]
    pub holder: Holder,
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
    /// What rules text says for giving it, such as `Channel {stacks} Lightning`. `{target}` shows who gets it.
    pub sentence: Option<String>,
    /// A line that explains it, on each card that names it.
    pub reminder: Option<String>,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to. A status wears off only if one of these removes it.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    pub text: Option<RulesText>,
}

/// A number that each unit and each copy of a card keeps, from 0. `count` and `change_cards` change it, and `self.ID` and `card.ID` read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub id: Id,
    /// The keyword in rules text.
    pub name: Text,
}
