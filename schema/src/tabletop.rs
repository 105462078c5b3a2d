//! Matchups and scenarios for any game that can say what it is set up with, and what its verbs are.

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::expr::{Condition, Family, Words};
use crate::model::ModelBuilder;
use crate::{Entry, Id, Ref, Text};

/// What one game is played with.
pub trait Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {
    type Verb: Copy + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync;
    /// What a step can use, such as a card.
    type Piece: Entry + Clone + PartialEq;

    /// Every way that a run can end.
    const OUTCOMES: Words;
    /// How many of the first outcomes are wins for the player's side.
    const WINS: usize = 1;
    /// The game's own means over runs.
    const METRICS: Words;
}

/// A saved game, to simulate or to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(bound = "")]
#[schemars(rename = "Matchup", bound = "S: Setup")]
pub struct Matchup<S: Setup> {
    pub id: Id,
    /// Its title in reports.
    pub name: Option<Text>,
    /// Whether `sim` runs it when given no matchup.
    #[serde(default)]
    pub default: bool,
    /// What is played.
    pub setup: S,
}

/// A test: a game, the steps to take in it, and what must then be true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(bound = "")]
#[schemars(rename = "Scenario", bound = "S: Setup")]
pub struct Scenario<S: Setup> {
    pub id: Id,
    /// What it shows.
    pub name: Option<Text>,
    /// What is played.
    pub setup: S,
    /// Decides shuffles, and any roll that is not given.
    #[serde(default)]
    pub seed: u32,
    /// What the dice show while the game is set up, in order.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub rolls: Vec<u8>,
    /// Changes to make once it is set up, each `NAME == NUMBER`, `NAME` or `not NAME`.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub given: Vec<Condition>,
    /// Each is taken by whoever is to act.
    #[serde(default)]
    pub steps: Vec<Step<S>>,
    /// What must be true at the end.
    #[schemars(extend("x-single" = true))]
    #[schemars(length(min = 1))]
    pub expect: Vec<Condition>,
}

/// One action. With no `do`, it is what the `scripted` policy would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(bound = "")]
#[schemars(rename = "Step", bound = "S: Setup", extend("x-short" = "do"))]
pub struct Step<S: Setup> {
    /// What to do.
    #[serde(rename = "do")]
    pub verb: Option<S::Verb>,
    /// What to do it with.
    pub with: Option<Ref<S::Piece>>,
    /// The places that it is aimed at, counted from 1.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub at: Vec<u8>,
    /// What the dice show during it, in order. A chance is a die of 100 that succeeds at or under it.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub rolls: Vec<u8>,
    /// Whether the rules must forbid it.
    #[serde(default)]
    pub refused: bool,
    /// What must be true after it.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub expect: Vec<Condition>,
}

impl<S: Setup> Entry for Matchup<S> {
    const KIND: &'static str = "matchups";
    const NOUN: &'static str = "matchup";
}

impl<S: Setup> Entry for Scenario<S> {
    const KIND: &'static str = "scenarios";
    const NOUN: &'static str = "scenario";
    const EXPORTED: bool = false;
}

/// A pack has one entry of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SettingsId {
    /// The only id.
    Rules,
}

impl SettingsId {
    pub const ID: &str = "rules";
}

pub(crate) fn add_play<S: Setup>(model: ModelBuilder) -> ModelBuilder {
    model.kind::<Matchup<S>>().kind::<Scenario<S>>()
}

pub(crate) const SCENARIOS: &[&str] = &["scenarios"];
const TARGETS: &[&str] = &["targets"];

/// The names that every such game has.
pub(crate) const fn families<S: Setup>() -> [Family; 4] {
    const COMMON: Words = &[
        ("win_rate", "The share of runs that the player's side wins."),
        ("rounds", "How many rounds a run lasts."),
        ("win_rounds", "The same, in the runs that are won."),
        ("cards_played", "The cards played, or the actions taken, in a run."),
    ];
    [
        Family { numbers: &[("rounds", "The rounds begun so far.")], conditions: S::OUTCOMES, ..Family::of(SCENARIOS) },
        Family { numbers: COMMON, ..Family::of(TARGETS) },
        Family { numbers: S::OUTCOMES, suffix: "_rate", ..Family::of(TARGETS) },
        Family { numbers: S::METRICS, ..Family::of(TARGETS) },
    ]
}

pub(crate) fn hundred() -> u16 {
    100
}
