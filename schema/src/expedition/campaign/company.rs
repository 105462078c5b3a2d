//! How the roster grows and is fitted out, and what its gold is meant to come to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::expr::Amount;
use crate::{Range, Text};

/// How the roster grows and is fitted out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Company {
    /// Whether the player starts by choosing a champion and their faction. The champion goes on every expedition.
    pub champion: bool,
    /// The XP that level 2 takes, then level 3, and so on. With none, everyone's level is the mission's number.
    #[schemars(length(max = 99))]
    pub levels: Vec<u16>,
    /// Whether new cards and gear wait in a collection, for the player to hand out before each expedition. If not,
    /// they go straight to a teammate, and a new level brings no cards.
    pub collection: bool,
    /// Whether an upgrade improves one copy of a card. If not, it improves every copy in the deck.
    pub upgrade_one_copy: bool,
    /// How many of the squad's places stay empty. At least one teammate always goes.
    pub empty_places: Amount,
}

impl Default for Company {
    fn default() -> Self {
        Self {
            champion: false,
            levels: Vec::new(),
            collection: false,
            upgrade_one_copy: false,
            empty_places: Amount::zero(),
        }
    }
}

/// What the gold is meant to come to. Reports set it beside what they find, and it changes no rule.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GoldPlan {
    /// What each mission pays in all, in order.
    pub missions: Vec<u16>,
    /// What a campaign spends it on.
    pub spending: Vec<PlannedSpending>,
}

/// One line of the plan's spending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlannedSpending {
    /// Its title in reports.
    pub name: Text,
    /// What counts toward it.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub on: Vec<Expense>,
    /// What it should come to over a campaign.
    pub gold: Range,
}

/// A service's id, or what a shop sells: `cards`, `gear`, `items` or `restocks`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Expense(#[schemars(extend("x-ref" = "services", "x-ref-also" = Expense::WORDS))] pub String);

impl Expense {
    pub const RESTOCKS: &str = "restocks";
    const WORDS: [&str; 4] = ["cards", "gear", "items", Self::RESTOCKS];
}
