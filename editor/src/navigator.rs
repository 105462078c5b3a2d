//! The pack's pages, its kinds and their entries.

use std::collections::HashSet;
use std::ops::Range;

use dossier_content::SourceEntry;
use dossier_schema::{Address, Kind, MANIFEST_FILE, sentence_case};
use egui::{Rect, Response, ScrollArea, Sense, Ui, vec2};

use crate::analysis::Tally;
use crate::commands::{Action, Command};
use crate::games;
use crate::page::{Page, View};
use crate::scene::{Scene, name_of};
use crate::theme::{GAP, Palette, ROW};
use crate::widgets::{Row, describe, named};

const TWISTY_WIDTH: f32 = 22.0;

#[derive(Default)]
pub(crate) struct Navigator {
    open_kinds: HashSet<String>,
    /// The entry that was last brought into view.
    followed: Option<Address>,
}

fn badge(ui: &Ui, tally: Option<Tally>) -> Option<(String, egui::Color32)> {
    tally.map(|(count, severity)| (count.to_string(), Palette::of(ui).severity(severity)))
}

impl Navigator {
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        pages_ui(ui, scene);
        ui.add(egui::Separator::default().spacing(12.0));

        // Stepping through a table's rows leaves the tree alone.
        let current = if scene.page.view() == Some(View::Form) { scene.page.entry() } else { None };
        let sought = current.filter(|&entry| self.followed.as_ref() != Some(entry));
        if let Some(entry) = sought {
            self.open_kinds.insert(entry.kind.clone());
        }
        self.followed = current.cloned();

        let kinds = scene.project.model().kinds();
        let rows: usize = kinds.iter().map(|kind| 1 + self.listed_count(scene, kind)).sum();
        let tree = ScrollArea::vertical().auto_shrink(false);
        tree.show_rows(ui, ROW, rows, |ui, visible| self.tree_ui(ui, scene, visible, sought));
    }

    /// How many rows of entries are under a kind's own row.
    fn listed_count(&self, scene: &Scene<'_>, kind: &Kind) -> usize {
        if self.open_kinds.contains(&kind.name) { scene.project.entries_of(&kind.name).len() } else { 0 }
    }

    /// Shows the rows that are `visible`, and scrolls to `sought`.
    fn tree_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, visible: Range<usize>, sought: Option<&Address>) {
        let top = ui.cursor().min;
        let mut kind_row = 0;
        for kind in scene.project.model().kinds() {
            let listed = self.listed_count(scene, kind);
            let entries = || scene.project.entries_of(&kind.name).take(listed);
            let first_entry_row = kind_row + 1;
            if let Some(sought) = sought
                && sought.kind == kind.name
                && let Some(position) = entries().position(|entry| entry.address == *sought)
            {
                let rows_down = (first_entry_row + position) as f32 - visible.start as f32;
                let row = Rect::from_min_size(top + vec2(0.0, rows_down * ROW), vec2(1.0, ROW));
                ui.scroll_to_rect(row.expand2(vec2(0.0, ROW)), None);
            }
            if visible.contains(&kind_row) {
                self.kind_ui(ui, scene, kind);
            }
            let start = visible.start.saturating_sub(first_entry_row);
            let end = visible.end.saturating_sub(first_entry_row);
            for entry in entries().take(end).skip(start) {
                entry_ui(ui, scene, entry);
            }
            kind_row = first_entry_row + listed;
        }
    }

    fn kind_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, kind: &Kind) {
        let name = sentence_case(&kind.name);
        let is_open = self.open_kinds.contains(&kind.name);
        let is_current = scene.page.kind() == Some(&kind.name);
        let is_of_kind = |path: &String| scene.project.own().kind_of(path) == Some(&kind.name);
        let row = Row {
            text: &name,
            end: &scene.project.entries_of(&kind.name).len().to_string(),
            badge: badge(ui, scene.analysis.tally_of_kind(&kind.name)),
            indent: TWISTY_WIDTH - GAP,
            is_strong: true,
            is_selected: is_current && (!is_open || scene.page.entry().is_none()),
            is_unsaved: scene.document.unsaved().iter().any(is_of_kind),
            ..Row::default()
        }
        .show(ui);
        let twisty = twisty_ui(ui, &row, is_open);
        describe(&twisty, egui::Role::Button, || format!("List the {}", name.to_lowercase()));
        if twisty.clicked() || row.double_clicked() {
            if is_open {
                self.open_kinds.remove(&kind.name);
            } else {
                self.open_kinds.insert(kind.name.clone());
            }
        }
        if row.clicked() {
            let view = scene.page.view().filter(|&view| view != View::Form).unwrap_or(View::Table);
            let entry = match scene.page.entry() {
                Some(entry) if is_current => entry.clone(),
                _ => Address::new(&kind.name, ""),
            };
            scene.send(Command::Go(Page::Entries(entry, view)));
        }
        row.context_menu(|ui| {
            if ui.button(format!("New {}…", kind.noun)).clicked() {
                scene.send(Command::New { kind: kind.name.clone(), start: None });
            }
        });
    }
}

/// The pages that this game has, two to a line.
fn pages_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let mut pages = vec![
        ("Overview", Page::Overview),
        ("Settings", Page::Manifest),
        ("Playtest", Page::Playtest),
        ("Lab", Page::Lab),
        ("Lines", Page::Lines),
        ("Graph", Page::Graph),
        ("Campaign", Page::Campaign),
    ];
    pages.retain(|(_, page)| games::has_page(scene.project.manifest().ruleset, page));
    ui.spacing_mut().item_spacing.x = 0.0;
    for pair in pages.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, (text, page)) in columns.iter_mut().zip(pair) {
                page_ui(ui, scene, text, page.clone());
            }
        });
    }
}

fn page_ui(ui: &mut Ui, scene: &Scene<'_>, text: &str, page: Page) {
    let is_manifest = page == Page::Manifest;
    let badge = if is_manifest { badge(ui, scene.analysis.tally_of_kind(MANIFEST_FILE)) } else { None };
    let is_unsaved = is_manifest && scene.document.unsaved().contains(MANIFEST_FILE);
    let row =
        Row { text, badge, is_unsaved, is_strong: true, is_selected: *scene.page == page, ..Row::default() }.show(ui);
    if is_manifest {
        named(ui, &row, "Pack settings");
    }
    scene.send_if(row.clicked(), || Command::Go(page));
}

fn twisty_ui(ui: &Ui, row: &Response, is_open: bool) -> Response {
    let rect = row.rect.with_max_x(row.rect.left() + TWISTY_WIDTH);
    let twisty = ui.interact(rect, row.id.with("twisty"), Sense::click());
    let corners =
        if is_open { [(-4.0, -2.0), (4.0, -2.0), (0.0, 3.0)] } else { [(-2.0, -4.0), (3.0, 0.0), (-2.0, 4.0)] };
    let color = if twisty.hovered() || twisty.has_focus() { Palette::of(ui).accent } else { Palette::of(ui).subdued };
    let points = corners.map(|(x, y)| twisty.rect.center() + vec2(x, y));
    ui.painter().add(egui::Shape::convex_polygon(points.to_vec(), color, egui::Stroke::NONE));
    twisty
}

fn entry_ui(ui: &mut Ui, scene: &Scene<'_>, entry: &SourceEntry) {
    let row = Row {
        text: &name_of(entry),
        badge: badge(ui, scene.analysis.tally_of_entry(&entry.address)),
        color: (!entry.is_own()).then_some(Palette::of(ui).subdued),
        indent: TWISTY_WIDTH,
        is_selected: scene.page.entry() == Some(&entry.address),
        is_unsaved: scene.document.is_unsaved(entry),
        ..Row::default()
    }
    .show(ui);
    named(ui, &row, &entry.address.to_string());
    let view = if scene.page.view() == Some(View::Yaml) { View::Yaml } else { View::Form };
    // A right click goes there too, since the menu's actions work on the current entry.
    scene.send_if(row.clicked() || row.secondary_clicked(), || Command::Go(Page::Entries(entry.address.clone(), view)));
    row.context_menu(|ui| {
        for action in Action::ON_AN_ENTRY {
            scene.do_if(action.menu_ui(ui, true), action);
        }
    });
}
