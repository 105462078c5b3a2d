//! The list of games: the one place outside their own modules where this crate names them.

use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::expr::{Family, Glossary, Names};
use crate::model::ModelBuilder;
use crate::{Address, Model, Pack, Path, cardshark, expedition, forward, shattered_dungeon};

/// A game that Dossier knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    /// Squad card combat with three factions.
    #[default]
    Expedition,
    /// A solo walk through a deck of face-down cards, with dice.
    Forward,
    /// Party tactics on two rows of five slots.
    Cardshark,
    /// A dungeon's duel of cards with whatever walks in.
    ShatteredDungeon,
    /// Any game: it has only the kinds that the pack declares.
    Custom,
}

impl Ruleset {
    pub const ALL: &[Self] = &[Self::Expedition, Self::Forward, Self::Cardshark, Self::ShatteredDungeon, Self::Custom];

    pub fn name(self) -> &'static str {
        match self {
            Self::Expedition => "expedition",
            Self::Forward => "forward",
            Self::Cardshark => "cardshark",
            Self::ShatteredDungeon => "shattered_dungeon",
            Self::Custom => "custom",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ruleset| ruleset.name() == name)
    }

    fn game(self) -> &'static dyn Game {
        match self {
            Self::Expedition => &expedition::Expedition,
            Self::Forward => &forward::Forward,
            Self::Cardshark => &cardshark::Cardshark,
            Self::ShatteredDungeon => &shattered_dungeon::ShatteredDungeon,
            Self::Custom => &NoGame,
        }
    }

    /// The game's kinds, with their schemas.
    pub fn model(self) -> Arc<Model> {
        static MODELS: [OnceLock<Arc<Model>>; Ruleset::ALL.len()] = [const { OnceLock::new() }; Ruleset::ALL.len()];
        let build = || Arc::new(self.game().kinds(ModelBuilder::new()).build(self));
        Arc::clone(MODELS[self as usize].get_or_init(build))
    }

    pub(crate) fn ready_made_definitions(self) -> &'static str {
        match self {
            Self::Expedition => include_str!("../shapes/expedition.json"),
            Self::Forward => include_str!("../shapes/forward.json"),
            Self::Cardshark => include_str!("../shapes/cardshark.json"),
            Self::ShatteredDungeon => include_str!("../shapes/shattered_dungeon.json"),
            Self::Custom => include_str!("../shapes/custom.json"),
        }
    }

    /// The names that expressions can use, for a game that lists them.
    pub fn glossary(self) -> &'static [Family] {
        self.game().glossary()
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

    /// The entries whose numbers players must never see.
    pub fn hidden_from_players(self, pack: &Pack) -> Vec<Address> {
        self.game().hidden_from_players(pack)
    }

    /// The fields that rules text is written from, the likeliest first.
    pub fn rules_fields(self) -> &'static [&'static str] {
        self.game().rules_fields()
    }

    /// The fields that a face's flavor line may come from, the likeliest first.
    pub fn flavor_fields(self) -> &'static [&'static str] {
        self.game().flavor_fields()
    }

    /// Whether a rule goes by the order in which a kind's entries are listed.
    pub fn follows_order_of(self, kind: &str) -> bool {
        self.game().follows_order_of(kind)
    }
}

/// What a game says of its content. Each method serves the one of [`Ruleset`] that has its name.
pub(crate) trait Game {
    fn kinds(&self, model: ModelBuilder) -> ModelBuilder {
        model
    }

    fn glossary(&self) -> &'static [Family] {
        &[]
    }

    fn names_at<'p>(&self, pack: &'p Pack, kind: &str, _entry: &Value, _path: &Path) -> Box<dyn Names + 'p> {
        Box::new(Glossary::new(pack, self.glossary(), kind))
    }

    fn local_kind<'k>(&self, key: &'k str) -> &'k str {
        key
    }

    fn local_ids(&self, _pack: &Pack, _entry: &Value, _wanted: &str) -> Option<Vec<String>> {
        Some(Vec::new())
    }

    fn hidden_from_players(&self, _pack: &Pack) -> Vec<Address> {
        Vec::new()
    }

    fn rules_fields(&self) -> &'static [&'static str] {
        &["effects"]
    }

    fn flavor_fields(&self) -> &'static [&'static str] {
        &["flavor", "description"]
    }

    fn follows_order_of(&self, _kind: &str) -> bool {
        false
    }
}

struct NoGame;

impl Game for NoGame {}
