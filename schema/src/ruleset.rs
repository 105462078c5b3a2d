//! The list of games: the one place outside their own modules where this crate names them.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::expr::Names;
use crate::{Model, Pack, Path, expedition};

/// A game that Dossier knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    /// Squad card combat with three factions.
    #[default]
    Expedition,
}

impl Ruleset {
    pub const ALL: &[Self] = &[Self::Expedition];

    pub fn name(self) -> &'static str {
        match self {
            Self::Expedition => "expedition",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ruleset| ruleset.name() == name)
    }

    /// The game's kinds, with their schemas.
    pub fn model(self) -> Arc<Model> {
        static EXPEDITION: LazyLock<Arc<Model>> = LazyLock::new(|| Arc::new(expedition::model()));
        match self {
            Self::Expedition => Arc::clone(&EXPEDITION),
        }
    }

    /// The names on offer to the expression at `path` in `entry`.
    pub fn names_at<'p>(self, pack: &'p Pack, kind: &str, entry: &Value, path: &Path) -> Box<dyn Names + 'p> {
        match self {
            Self::Expedition => expedition::names_at(pack, kind, entry, path),
        }
    }

    /// The kind that the ids declared under this key of an entry stand in for.
    pub fn local_kind(self, key: &str) -> &str {
        match (self, key) {
            (Self::Expedition, "cast") => "teammates",
            _ => key,
        }
    }

    /// Ids of `wanted` things that `entry` can refer to although the pack has no such entry, such
    /// as the cards that a scenario defines inline. `None` if a fault elsewhere hides them.
    pub fn local_ids(self, pack: &Pack, entry: &Value, wanted: &str) -> Option<Vec<String>> {
        match self {
            Self::Expedition => expedition::local_ids(pack, entry, wanted),
        }
    }
}
