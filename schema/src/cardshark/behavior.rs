//! How a unit decides.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::expr::Condition;
use crate::{Id, Text};

/// For each action, the first priority that holds and can be done. If none can, it attacks, closes in or defends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Behavior {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Whom it attacks, of those in reach.
    pub aim: Aim,
    /// In order.
    #[serde(default)]
    pub priorities: Vec<Priority>,
}

/// One thing to try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Priority {
    /// When. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What.
    #[serde(rename = "do")]
    pub intent: Intent,
}

/// What a unit can try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Attack by its aim.
    Attack,
    /// Defend.
    Defend,
    /// Go on overwatch.
    Overwatch,
    /// Use a healing item on the most hurt of its row.
    Heal,
    /// Use any other item for allies, on one whom it would change.
    Boost,
    /// Use an item for enemies, by its aim.
    Throw,
    /// If it stands alone, step next to an ally.
    Regroup,
    /// Step to where its target is not too close for a ranged weapon.
    KeepDistance,
    /// Swap with a healthier neighbor who is nearer the middle.
    Shelter,
    /// Flee, or else make for the nearest edge.
    Flee,
}

/// How a target is picked. Ties go to the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// The least HP.
    Weakest,
    /// The most damage.
    Strongest,
    /// The best chance to hit.
    Easiest,
    /// The nearest to straight ahead.
    Nearest,
    /// Any.
    Random,
}
