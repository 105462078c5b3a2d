//! The narrator's lines.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Id;

/// Lines for one moment. None is told again until the others have been.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Narration {
    pub id: Id,
    /// When one is told.
    pub moment: Moment,
    /// A sentence or two each.
    #[schemars(length(min = 1))]
    pub lines: Vec<Line>,
}

/// Words for the narrator. Which placeholders it may have depends on its moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Line(#[schemars(extend("x-text" = true, "x-placeholders" = Line::PLACEHOLDERS))] pub String);

impl Line {
    /// Those that any moment has.
    pub const PLACEHOLDERS: &[&str] = &["room", "rounds", "actor", "target", "weapon", "damage"];
}

/// When the narrator speaks. Every line may name the `{room}` and the `{rounds}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// The fight begins.
    CombatStart,
    /// Every third round begins, with the `{actor}`.
    TurnStart,
    /// The `{actor}`'s `{weapon}` misses the `{target}`.
    Miss,
    /// It barely hits, for `{damage}`.
    Marginal,
    /// It hits well.
    Solid,
    /// It hits by far.
    Crushing,
    /// Armor takes nearly all of it.
    ArmorSoak,
    /// It fells the target.
    KillingBlow,
    /// It deals twice the HP that the target had.
    Overkill,
    /// A hero, the `{target}`, is knocked out.
    AllyDefeated,
    /// An enemy, the `{target}`, dies.
    EnemyDefeated,
    /// The `{actor}` gets away.
    FleeSuccess,
    /// The `{actor}` does not.
    FleeFailure,
    /// The party wins, and the `{actor}` dealt the most damage.
    Victory,
    /// The party falls, the `{actor}` last.
    Defeat,
}

impl Moment {
    pub const ALL: [Self; 15] = [
        Self::CombatStart,
        Self::TurnStart,
        Self::Miss,
        Self::Marginal,
        Self::Solid,
        Self::Crushing,
        Self::ArmorSoak,
        Self::KillingBlow,
        Self::Overkill,
        Self::AllyDefeated,
        Self::EnemyDefeated,
        Self::FleeSuccess,
        Self::FleeFailure,
        Self::Victory,
        Self::Defeat,
    ];

    pub fn placeholders(self) -> &'static [&'static str] {
        match self {
            Self::CombatStart => &["room", "rounds"],
            Self::TurnStart | Self::FleeSuccess | Self::FleeFailure | Self::Victory | Self::Defeat => {
                &["room", "rounds", "actor"]
            }
            Self::AllyDefeated | Self::EnemyDefeated => &["room", "rounds", "target"],
            _ => Line::PLACEHOLDERS,
        }
    }
}
