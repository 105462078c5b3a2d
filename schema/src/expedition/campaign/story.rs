//! Events, incidents, endings and the last boss's variants.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consequence, Pool};
use crate::expr::{Amount, Condition};
use crate::{Id, Passage, StoryLine, Text};

/// The most roles in one event.
pub const MAX_CAST: usize = 3;

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventType {
    /// Two teammates, and what is between them.
    Bond,
    /// One teammate's need, trust or stress.
    LoyaltyTest,
    /// A quarrel under stress.
    CampArgument,
    /// What an injury leaves behind.
    InjuryFallout,
    /// The rival works on the squad.
    RivalIntrusion,
}

/// A scene with a choice. An expedition has one or two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoryEvent {
    pub id: Id,
    /// Its title.
    pub name: Text,
    #[serde(rename = "type")]
    pub event_type: EventType,
    /// Its roles. Each goes to a different member of the squad, so that the conditions hold.
    #[serde(default)]
    #[schemars(length(max = MAX_CAST), extend("x-single" = true))]
    pub cast: Vec<Id>,
    /// What must all hold for it to be drawn.
    #[serde(default, rename = "if")]
    #[schemars(extend("x-single" = true))]
    pub conditions: Vec<Condition>,
    /// Its weight among the eligible events.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// Whether a campaign sees it at most once.
    #[serde(default)]
    pub once: bool,
    pub prompt: Passage,
    /// What the player can do.
    #[schemars(length(min = 2, max = 3))]
    pub choices: Vec<EventChoice>,
}

/// One answer to an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventChoice {
    /// What the player picks.
    pub text: StoryLine,
    /// When it is on offer. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What the player then reads.
    pub outcome: Option<Passage>,
    /// What it does.
    #[serde(default)]
    pub effects: Vec<Consequence>,
}

/// A small happening with no choice. `who` and `other` are two of the squad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Incident {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Where it can be drawn.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub pools: Vec<Pool>,
    /// When it can be drawn. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Its weight in its pools.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// What it does.
    pub effects: Vec<Consequence>,
}

/// How a campaign closes. It gets the first, by priority, whose condition holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// The lowest is tried first.
    pub priority: u16,
    /// When it is earned. The last ending needs none.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What the player reads.
    pub epilogue: Passage,
    /// What it does, such as receipts that depend on the vows.
    #[serde(default)]
    pub effects: Vec<Consequence>,
}

/// A way that the last mission's boss fights. Each phase gets the first, by priority, whose condition holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossVariant {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// The phase that it is for.
    #[schemars(range(min = 1))]
    pub phase: u16,
    /// The lowest is tried first.
    #[serde(default)]
    pub priority: u16,
    /// Whether it is picked apart from the phase's main variant, to go on top of it.
    #[serde(default)]
    pub overlay: bool,
    /// When it applies. `who` is the first of the squad for whom it holds.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What it does as the fight begins, such as `fortify` with a passive that tests `self.phase`.
    pub effects: Vec<Consequence>,
}
