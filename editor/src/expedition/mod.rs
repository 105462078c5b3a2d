//! Expedition's purpose-built views.

mod campaign;
mod deck;
mod effects;
mod enemy;
mod event;
mod hub;
mod overview;
mod receipts;
mod runs;
mod state;
mod terminal;
mod weights;

use dossier_schema::expedition::campaign::StoryEvent;
use dossier_schema::expedition::{BossTrait, Deck, Enemy, NodeTable};
use dossier_schema::{Address, Entry};

pub(crate) use campaign::CampaignPage;
pub(crate) use effects::block_start;
pub(crate) use overview::overview_ui;

use crate::games::{FieldView, PageView, Placement};
use crate::scene::Scene;

/// An entry too broken to read gets the plain form, which can mend it.
pub(crate) fn field_view(scene: &Scene<'_>, entry: &Address, key: &str) -> Option<(Placement, FieldView)> {
    let view: (Placement, FieldView) = match (entry.kind.as_str(), key) {
        (Deck::KIND, "cards") => (Placement::Instead, deck::ui),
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
