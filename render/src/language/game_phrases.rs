//! The words that the engine and the game's page say themselves. A test gathers them from the source.

use std::sync::LazyLock;

use dossier_schema::Ruleset;
use indexmap::IndexMap;

/// Under `common`, or the name of the game that has them.
static PHRASES: LazyLock<IndexMap<String, Vec<String>>> =
    LazyLock::new(|| serde_json::from_str(include_str!("game_phrases.json")).unwrap_or_default());

pub(super) fn of(ruleset: Ruleset) -> impl Iterator<Item = &'static str> {
    let groups = if ruleset == Ruleset::Custom { Vec::new() } else { vec!["common", ruleset.name()] };
    groups.into_iter().filter_map(|group| PHRASES.get(group)).flatten().map(String::as_str)
}
