//! Expedition's purpose-built views.

pub(crate) mod arcs;
mod campaign;
mod columns;
mod deck;
mod effects;
mod enemy;
mod event;
mod faction;
mod hub;
mod overview;
mod passages;
mod patterns;
mod play;
mod receipts;
mod runs;
mod sightings;
mod state;
mod terminal;
mod weights;

use dossier_schema::expedition::campaign::StoryEvent;
use dossier_schema::expedition::{BossTrait, Deck, Enemy, Faction, NodeTable};
use dossier_schema::{Address, Entry};

pub(crate) use campaign::CampaignPage;
pub(crate) use columns::{extra_columns, worked_value};
pub(crate) use effects::{block_choices, block_start};
pub(crate) use overview::overview_ui;
pub(crate) use patterns::of_kind as patterns;
pub(crate) use play::PlayPage;

use crate::game_views::{FieldView, PageView, Placement};
use crate::scene::Scene;

/// That leaves cards, gear, enemies, boss traits, trials, node tables and events in front.
pub(crate) const KIND_GROUPS: &[(&str, &[&str])] = &[
    (
        "Cards and decks",
        &[
            "factions",
            "decks",
            "statuses",
            "abilities",
            "passives",
            "items",
            "loadouts",
            "tags",
            "effect_templates",
            "counters",
        ],
    ),
    ("Enemies and squads", &["encounters", "boss_variants", "intrusions", "acts"]),
    ("The campaign", &["campaigns", "contracts", "teammates", "injuries", "services", "shops", "reward_bundles"]),
    ("Story", &["incidents", "barks", "hooks", "vows", "endings", "meters", "reactions"]),
    ("Testing", &["matchups", "scenarios", "targets", "tactics", "styles", "situations"]),
    ("Rules", &["settings", "limits"]),
];

/// An entry too broken to read gets the plain form, which can mend it.
pub(crate) fn field_view(scene: &Scene<'_>, entry: &Address, key: &str) -> Option<(Placement, FieldView)> {
    let view: (Placement, FieldView) = match (entry.kind.as_str(), key) {
        (Deck::KIND, "cards") => (Placement::Instead, deck::ui),
        (Faction::KIND, "name") => (Placement::Below, faction::ui),
        (Enemy::KIND, "row") => (Placement::Below, enemy::ui),
        (BossTrait::KIND, "receipt_lines") => (Placement::Below, receipts::ui),
        (NodeTable::KIND, "name") => (Placement::Below, weights::ui),
        _ => return None,
    };
    let is_readable = scene.pack.entry(&entry.kind, &entry.id).is_some();
    is_readable.then_some(view)
}

pub(crate) fn page_view(entry: &Address) -> Option<PageView> {
    (entry.kind == StoryEvent::KIND).then_some(event::page_ui)
}
