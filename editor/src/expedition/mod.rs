//! Expedition's purpose-built views.

mod campaign;
mod deck;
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
use dossier_schema::expedition::{
    BossTrait, Card, Deck, Encounter, Enemy, Faction, Gear, Injury, Intrusion, Item, Loadout, NodeTable, Trial,
};
use dossier_schema::{Address, Entry};

pub(crate) use campaign::Desk;
pub(crate) use overview::overview_ui;

use crate::games::{FieldView, PageView, Placement, SetupSlot};
use crate::scene::Scene;

pub(crate) const SETUP_SLOTS: &[SetupSlot] = &[
    ("Player", &[Faction::KIND, Deck::KIND], |request| &mut request.players),
    ("Enemy", &[Enemy::KIND, Encounter::KIND, Faction::KIND, Deck::KIND], |request| &mut request.enemies),
    ("Card", &[Card::KIND], |request| &mut request.cards),
    ("Gear", &[Gear::KIND, Loadout::KIND], |request| &mut request.gear),
    ("Item", &[Item::KIND], |request| &mut request.items),
    ("Injury", &[Injury::KIND], |request| &mut request.injuries),
    ("Trait", &[BossTrait::KIND], |request| &mut request.traits),
    ("Trial", &[Trial::KIND], |request| &mut request.trials),
    ("Intrusion", &[Intrusion::KIND], |request| &mut request.intrusions),
];

/// An entry too broken to read gets the plain form, which can mend it.
pub(crate) fn field_view(scene: &Scene<'_>, entry: &Address, key: &str) -> Option<(Placement, FieldView)> {
    let view: (Placement, FieldView) = match (entry.kind.as_str(), key) {
        (Deck::KIND, "cards") => (Placement::Instead, deck::ui),
        (Enemy::KIND, "row") => (Placement::Below, enemy::ui),
        (BossTrait::KIND, "receipt_lines") => (Placement::Below, receipts::ui),
        (NodeTable::KIND, "name") => (Placement::Below, weights::ui),
        _ => return None,
    };
    scene.pack.entry(&entry.kind, &entry.id).map(|_| view)
}

pub(crate) fn page_view(entry: &Address) -> Option<PageView> {
    (entry.kind == StoryEvent::KIND).then_some(event::page_ui)
}
