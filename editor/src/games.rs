//! The list of games: the one place outside their own modules where this crate names them.

use dossier_content::{Edit, Project};
use dossier_exchange::sheet::Column;
use dossier_schema::{Address, Choice, Entry, FaceTemplate, Pack, Ruleset, Shape};
use egui::Ui;
use serde_json::Value;

use crate::expedition;
use crate::game_views::{FieldView, PageView, Placement};
use crate::page::Page;
use crate::patterns::{NewEntry, Pattern};
use crate::playtest::Sitting;
use crate::scene::Scene;
use crate::thumbnails::Thumbnails;

pub(crate) fn field_view(scene: &Scene<'_>, entry: &Address, key: &str) -> Option<(Placement, FieldView)> {
    if is_expedition(scene) { expedition::field_view(scene, entry, key) } else { None }
}

pub(crate) fn page_view(scene: &Scene<'_>, entry: &Address) -> Option<PageView> {
    if crate::looks::is_template(entry) {
        return Some(|form, ui, root| form.template_ui(ui, root));
    }
    if is_expedition(scene) { expedition::page_view(entry) } else { None }
}

/// The navigator's groups, each with its kinds. A kind in none stands in front of them.
pub(crate) fn kind_groups(scene: &Scene<'_>) -> &'static [(&'static str, &'static [&'static str])] {
    match scene.project.manifest().ruleset {
        Ruleset::Expedition => expedition::KIND_GROUPS,
        Ruleset::Custom => &[],
        _ => &[("Testing", &["matchups", "scenarios", "targets"])],
    }
}

pub(crate) fn patterns(project: &Project, kind: &str) -> &'static [Pattern] {
    if kind == FaceTemplate::KIND {
        return crate::looks::PATTERNS;
    }
    if project.manifest().ruleset == Ruleset::Expedition { expedition::patterns(kind) } else { &[] }
}

/// `known` are the columns that the schema gives.
pub(crate) fn extra_columns(project: &Project, kind: &str, known: &[Column]) -> Vec<Column> {
    if project.manifest().ruleset == Ruleset::Expedition {
        expedition::extra_columns(project, kind, known)
    } else {
        Vec::new()
    }
}

/// The value of one of those columns that the entry does not hold.
pub(crate) fn worked_value(pack: &Pack, key: &str, id: &str) -> Option<Value> {
    if pack.manifest.ruleset == Ruleset::Expedition { expedition::worked_value(pack, key, id) } else { None }
}

/// Whether the lab can measure what entries of a kind are worth.
pub(crate) fn can_have_impact(project: &Project, kind: &str) -> bool {
    project.manifest().ruleset != Ruleset::Custom && ["cards", "gear"].contains(&kind)
}

/// Which side a list of units is: 0 for the player's. `None` for a list of anything else.
pub(crate) fn side_of(scene: &Scene<'_>, list: &str, item: Shape<'_>) -> Option<usize> {
    let is_unit = is_expedition(scene) && matches!(item.name(), Some("Fighter" | "ScenarioUnit"));
    is_unit.then_some(usize::from(list != "players"))
}

/// What a list of blocks offers to add. `variants` are those that its schema has.
pub(crate) fn block_choices(scene: &Scene<'_>, block: Shape<'_>, variants: Vec<Choice>) -> Vec<Choice> {
    if is_expedition(scene) { expedition::block_choices(block, variants) } else { variants }
}

/// What one of those starts as, unless that is the smallest value that its schema allows.
pub(crate) fn block_start(scene: &Scene<'_>, block: Shape<'_>, variant: &str) -> Option<Value> {
    if is_expedition(scene) { expedition::block_start(block, variant) } else { None }
}

fn is_expedition(scene: &Scene<'_>) -> bool {
    scene.project.manifest().ruleset == Ruleset::Expedition
}

pub(crate) fn has_page(ruleset: Ruleset, page: &Page) -> bool {
    match page {
        Page::Play | Page::Campaign | Page::Graph => ruleset == Ruleset::Expedition,
        Page::Playtest | Page::Lab => ruleset != Ruleset::Custom,
        _ => true,
    }
}

/// What each game's own pages and panels remember.
#[derive(Default)]
pub(crate) struct GamePages {
    expedition: expedition::CampaignPage,
    play: expedition::PlayPage,
}

impl GamePages {
    pub(crate) fn campaign_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if is_expedition(scene) {
            self.expedition.campaign_ui(ui, scene);
        }
    }

    pub(crate) fn play_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        sitting: &mut Sitting,
        thumbnails: &mut Thumbnails,
    ) {
        if is_expedition(scene) {
            self.play.ui(ui, scene, sitting, thumbnails);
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

impl NewEntry<'_> {
    /// The same from the kind's first pattern, in the usual file.
    pub(crate) fn usual_edit(&self) -> Edit {
        let pattern = patterns(self.project, self.kind).first();
        self.edit(pattern, self.project.placement(self.kind).file_for(self.id))
    }
}
