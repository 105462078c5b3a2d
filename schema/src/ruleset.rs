//! The list of games: the one place outside their own modules where this crate names them.

use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::expr::{Names, Vocabulary};
use crate::model::ModelBuilder;
use crate::{Model, Pack, Path, expedition};

/// A game that Dossier knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    /// Squad card combat with three factions.
    #[default]
    Expedition,
    /// Any game: it has only the kinds that the pack declares.
    Custom,
}

impl Ruleset {
    pub const ALL: &[Self] = &[Self::Expedition, Self::Custom];

    pub fn name(self) -> &'static str {
        match self {
            Self::Expedition => "expedition",
            Self::Custom => "custom",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ruleset| ruleset.name() == name)
    }

    fn game(self) -> &'static dyn Game {
        match self {
            Self::Expedition => &expedition::Expedition,
            Self::Custom => &NoGame,
        }
    }

    /// The game's kinds, with their schemas.
    pub fn model(self) -> Arc<Model> {
        static MODELS: [OnceLock<Arc<Model>>; Ruleset::ALL.len()] = [const { OnceLock::new() }; Ruleset::ALL.len()];
        Arc::clone(MODELS[self as usize].get_or_init(|| Arc::new(self.game().kinds(ModelBuilder::new()).build())))
    }

    /// The names on offer to the expression at `path` in `entry`.
    pub fn names_at<'p>(self, pack: &'p Pack, kind: &str, entry: &Value, path: &Path) -> Box<dyn Names + 'p> {
        self.game().names_at(pack, kind, entry, path)
    }

    /// The kind that the ids declared under this key of an entry stand in for.
    pub fn local_kind(self, key: &str) -> &str {
        self.game().local_kind(key)
    }

    /// Ids of `wanted` things that `entry` can refer to although the pack has no such entry, such
    /// as the cards that a scenario defines inline. `None` if a fault elsewhere hides them.
    pub fn local_ids(self, pack: &Pack, entry: &Value, wanted: &str) -> Option<Vec<String>> {
        self.game().local_ids(pack, entry, wanted)
    }
}

/// What a game says of its content. Each method serves the one of [`Ruleset`] that has its name.
pub(crate) trait Game {
    fn kinds(&self, model: ModelBuilder) -> ModelBuilder {
        model
    }

    fn names_at<'p>(&self, _pack: &'p Pack, _kind: &str, _entry: &Value, _path: &Path) -> Box<dyn Names + 'p> {
        Box::new(Vocabulary::default())
    }

    fn local_kind<'k>(&self, key: &'k str) -> &'k str {
        key
    }

    fn local_ids(&self, _pack: &Pack, _entry: &Value, _wanted: &str) -> Option<Vec<String>> {
        Some(Vec::new())
    }
}

struct NoGame;

impl Game for NoGame {}
