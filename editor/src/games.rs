//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::{Address, Ruleset, Shape};
use egui::Ui;
use serde_json::Value;

use crate::expedition;
use crate::form::{Form, Slot};
use crate::page::Page;
use crate::scene::Scene;

/// Where a purpose-built view goes in the form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    /// Below the field's own row.
    Below,
    Instead,
}

pub(crate) type FieldView = fn(&mut Ui, &Scene<'_>, &Address);

/// A layout that takes the place of the plain form.
pub(crate) type PageView = fn(&mut Form<'_>, &mut Ui, &Slot<'_>);

pub(crate) fn field_view(scene: &Scene<'_>, entry: &Address, key: &str) -> Option<(Placement, FieldView)> {
    if is_expedition(scene) { expedition::field_view(scene, entry, key) } else { None }
}

pub(crate) fn page_view(scene: &Scene<'_>, entry: &Address) -> Option<PageView> {
    if is_expedition(scene) { expedition::page_view(entry) } else { None }
}

/// What a new block starts as, where the smallest value that its schema allows would do nothing.
pub(crate) fn block_start(scene: &Scene<'_>, block: Shape<'_>, variant: &str) -> Option<Value> {
    if is_expedition(scene) { expedition::block_start(block, variant) } else { None }
}

fn is_expedition(scene: &Scene<'_>) -> bool {
    scene.project.manifest().ruleset == Ruleset::Expedition
}

pub(crate) fn has_page(ruleset: Ruleset, page: &Page) -> bool {
    match page {
        Page::Campaign | Page::Graph => ruleset == Ruleset::Expedition,
        Page::Playtest | Page::Lab => ruleset != Ruleset::Custom,
        _ => true,
    }
}

/// What each game's own pages and panels remember.
#[derive(Default)]
pub(crate) struct GamePages {
    expedition: expedition::CampaignPage,
}

impl GamePages {
    pub(crate) fn campaign_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if is_expedition(scene) {
            self.expedition.campaign_ui(ui, scene);
        }
    }

    /// Fills the panel beside an entry, if its kind has a preview of its own. Returns whether it has.
    pub(crate) fn preview_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, entry: &Address) -> bool {
        is_expedition(scene) && self.expedition.preview_ui(ui, scene, entry)
    }
}

/// Returns whether the game has an overview of its own.
pub(crate) fn overview_ui(ui: &mut Ui, scene: &Scene<'_>) -> bool {
    if !is_expedition(scene) {
        return false;
    }
    expedition::overview_ui(ui, scene);
    true
}
