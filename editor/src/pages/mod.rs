//! The middle of the window.

mod changes;
mod entries;
mod graph;
mod lines;
mod overview;
mod welcome;

use dossier_schema::MANIFEST_FILE;
use egui::{Label, RichText, ScrollArea, Ui};

pub(crate) use welcome::ui as welcome_ui;

use crate::commands::Command;
use crate::form::{self, ArtPreview};
use crate::games::GamePages;
use crate::lab::LabPage;
use crate::page::Page;
use crate::playtest::{self, Sitting};
use crate::scene::Scene;
use crate::table::Table;
use crate::thumbnails::Thumbnails;
use crate::widgets::{empty_state, quiet, title, title_line};
use crate::yaml::YamlView;

/// The pages that have state of their own.
pub(crate) struct Pages {
    pub table: Table,
    pub playtest: Sitting,
    /// The game on the Play page.
    pub campaign: Sitting,
    pub thumbnails: Thumbnails,
    pub game_pages: GamePages,
    pub lab: LabPage,
    pub changes: changes::ChangesPage,
    lines: lines::LinesPage,
    graph: graph::GraphPage,
    yaml: YamlView,
}

impl Pages {
    pub(crate) fn new(context: &egui::Context) -> Self {
        Self {
            table: Table::new(context),
            playtest: Sitting::new(context),
            campaign: Sitting::new(context),
            thumbnails: Thumbnails::new(context),
            game_pages: GamePages::default(),
            lab: LabPage::default(),
            changes: changes::ChangesPage::new(context),
            lines: lines::LinesPage::default(),
            graph: graph::GraphPage::default(),
            yaml: YamlView::default(),
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, art: Option<&ArtPreview>) {
        match scene.page {
            Page::Welcome | Page::Overview => overview::ui(ui, scene),
            Page::Playtest => playtest::ui(ui, scene, &mut self.playtest, &mut self.thumbnails),
            Page::Play => self.game_pages.play_ui(ui, scene, &mut self.campaign, &mut self.thumbnails),
            Page::Campaign => self.game_pages.campaign_ui(ui, scene),
            Page::Changes => self.changes.ui(ui, scene, &mut self.thumbnails),
            Page::Lab => self.lab.ui(ui, scene),
            Page::Lines => self.lines.ui(ui, scene),
            Page::Graph => self.graph.ui(ui, scene),
            Page::Entries(current, view) => self.entries_ui(ui, scene, current, *view, art),
            Page::Manifest => self.manifest_ui(ui, scene),
            Page::File(path) => self.file_ui(ui, scene, path),
        }
    }

    /// The game that Undo and Redo act on, if the page has one.
    pub(crate) fn sitting(&self, page: &Page) -> Option<&Sitting> {
        match page {
            Page::Playtest => Some(&self.playtest),
            Page::Play => Some(&self.campaign),
            _ => None,
        }
    }

    pub(crate) fn sitting_mut(&mut self, page: &Page) -> Option<&mut Sitting> {
        match page {
            Page::Playtest => Some(&mut self.playtest),
            Page::Play => Some(&mut self.campaign),
            _ => None,
        }
    }

    fn manifest_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let is_well_formed = scene.project.own().manifest_site().is_some_and(|site| site.file.is_well_formed());
        if !is_well_formed {
            self.file_ui(ui, scene, MANIFEST_FILE);
            return;
        }
        let as_text = title_line(ui, "Pack settings", 20.0, |ui| ui.add(quiet("Edit as text")));
        if as_text.clicked() {
            scene.send(Command::Go(Page::File(MANIFEST_FILE.into())));
        }
        ui.separator();
        form_ui(ui, scene, None, None);
    }

    fn file_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, path: &str) {
        let Some(file) = scene.project.own().file(path) else {
            let guidance = "It holds none of the pack's entries, so there is nothing in it to edit here.";
            empty_state(ui, path, guidance, |_| {});
            return;
        };
        title(ui, path, 20.0);
        subtitle_ui(ui, if file.is_well_formed() { "The file as text." } else { UNPARSED });
        self.yaml.ui(ui, scene, file, None);
    }
}

const UNPARSED: &str = "This file does not parse, so it can only be edited as text.";

/// What an entry of a kind is called where there is little room.
fn short_noun<'s>(scene: &Scene<'s>, kind: &str) -> &'s str {
    scene.project.model().kind(kind).map_or("", |kind| kind.noun.trim_start_matches("set of "))
}

fn subtitle_ui(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(12.0).weak()).truncate());
}

fn form_ui(ui: &mut Ui, scene: &Scene<'_>, entry: Option<&dossier_schema::Address>, art: Option<&ArtPreview>) {
    const WIDEST: f32 = 900.0;
    ScrollArea::vertical().id_salt(entry).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width().min(WIDEST) - 12.0);
        form::ui(ui, scene, entry, art);
    });
}
