//! What a design is meant to play like. Every game has these.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Entry, Id, Text};

/// How a side decides what to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Policy {
    /// By the priorities held in the pack.
    #[default]
    Scripted,
    /// Any option, evenly.
    Random,
    /// By planning its turns on deals that it imagines. It needs no priorities, and sees no hidden card.
    Search,
}

impl Policy {
    pub const ALL: &[Self] = &[Self::Scripted, Self::Random, Self::Search];

    pub fn name(self) -> &'static str {
        match self {
            Self::Scripted => "scripted",
            Self::Random => "random",
            Self::Search => "search",
        }
    }
}

/// A way for cards to work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ComboKind {
    /// A turn that need never end.
    Loop,
    /// A win in one turn, from the enemy's full HP.
    Kill,
    /// Two cards that are worth more together than apart.
    Synergy,
}

/// A claim about a matchup, or about all of the cards, which `balance` tests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BalanceTarget {
    pub id: Id,
    /// The claim, in words.
    pub name: Option<Text>,
    /// What is played. With `forbid`, it says whose cards are tried and against whom, in place of everyone's.
    #[schemars(extend("x-ref" = "matchups"))]
    pub matchup: Option<String>,
    /// What must hold of its metrics, such as `win_rate >= 0.6 and win_rate <= 0.7`. Decimals are allowed.
    #[schemars(extend("x-expression" = "condition"))]
    pub expect: Option<String>,
    /// In place of `expect`: the sorts of combo that `combos` must find none of.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub forbid: Vec<ComboKind>,
    /// How the player's side plays.
    #[serde(default)]
    pub policy: Policy,
    /// How enemies that have decks play.
    #[serde(default)]
    pub enemy_policy: Policy,
    /// Why it is missed for now. With this, a miss does not fail `balance`.
    #[schemars(length(min = 1), extend("x-prose" = true))]
    pub known_miss: Option<String>,
}

impl Entry for BalanceTarget {
    const KIND: &'static str = "targets";
    const NOUN: &'static str = "target";
    const EXPORTED: bool = false;
}
