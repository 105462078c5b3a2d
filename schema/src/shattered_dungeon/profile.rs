//! How a side decides.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Category, Resource};
use crate::expr::{Amount, Condition};
use crate::{Id, Text};

/// A way to play. Each card scores its category's weight, scaled by what it would do now, and the best set that the Energy allows is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// A category with no weight above 0 is never played.
    pub weights: Vec<Weight>,
    /// The reducers that it prefers to Strike.
    #[serde(default)]
    pub targets: Vec<Resource>,
    /// Which member of a party it Strikes.
    #[serde(default)]
    pub focus: Focus,
    /// While this holds it never Strikes, and shows restraint.
    pub cooperates_if: Option<Condition>,
    /// When a visitor flees, if it can.
    pub flees_if: Option<Condition>,
}

/// How much a profile likes one category.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weight {
    /// Which. Energy needs none.
    pub category: Category,
    /// About 10 is usual. An expression lets it change with the board.
    pub weight: Amount,
}

/// Which member of a party to Strike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    /// The one with the least Vitality.
    #[default]
    Weakest,
    /// One who can restore others, or else the weakest.
    Healer,
    /// The one whose Strikes have the most power.
    Threat,
}
