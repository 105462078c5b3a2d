//! The pack's pages, its kinds and their entries.

use std::collections::HashSet;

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
        let pages = [
            ("Overview", Page::Overview),
            ("Settings", Page::Manifest),
            ("Playtest", Page::Playtest),
            ("Lab", Page::Lab),
            ("Lines", Page::Lines),
            ("Graph", Page::Graph),
            ("Campaign", Page::Campaign),
        ];
        let pages: Vec<_> =
            pages.into_iter().filter(|(_, page)| games::has_page(scene.project.manifest().ruleset, page)).collect();
        for pair in pages.chunks(2) {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.columns(2, |columns| {
                for (ui, (text, page)) in columns.iter_mut().zip(pair) {
                    page_ui(ui, scene, text, page.clone());
                }
            });
        }
        ui.add(egui::Separator::default().spacing(12.0));

        // Stepping through a table's rows leaves the tree alone.
        let current = scene.page.entry().filter(|_| scene.page.view() == Some(View::Form));
        let sought = current.filter(|&entry| self.followed.as_ref() != Some(entry));
        self.open_kinds.extend(sought.map(|entry| entry.kind.clone()));
        self.followed = current.cloned();
        let kinds = scene.project.model().kinds();
        let listed: Vec<usize> = kinds
            .iter()
            .map(
                |kind| {
                    if self.open_kinds.contains(&kind.name) { scene.project.entries_of(&kind.name).len() } else { 0 }
                },
            )
            .collect();
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            kinds.len() + listed.iter().sum::<usize>(),
            |ui, visible| {
                let top = ui.cursor().min;
                let mut first = 0;
                for (kind, listed) in kinds.iter().zip(listed) {
                    let entries = || scene.project.entries_of(&kind.name).take(listed);
                    if let Some(position) = sought
                        .filter(|entry| entry.kind == kind.name)
                        .and_then(|sought| entries().position(|entry| entry.address == *sought))
                    {
                        let row = Rect::from_min_size(
                            top + vec2(0.0, ((first + 1 + position) as f32 - visible.start as f32) * ROW),
                            vec2(1.0, ROW),
                        );
                        ui.scroll_to_rect(row.expand2(vec2(0.0, ROW)), None);
                    }
                    if visible.contains(&first) {
                        self.kind_ui(ui, scene, kind);
                    }
                    let shown = entries()
                        .take(visible.end.saturating_sub(first + 1))
                        .skip(visible.start.saturating_sub(first + 1));
                    for entry in shown {
                        entry_ui(ui, scene, entry);
                    }
                    first += 1 + listed;
                }
            },
        );
    }

    fn kind_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, kind: &Kind) {
        let name = sentence_case(&kind.name);
        let is_open = self.open_kinds.contains(&kind.name);
        let is_current = scene.page.kind() == Some(&kind.name);
        let row = Row {
            text: &name,
            end: &scene.project.entries_of(&kind.name).len().to_string(),
            badge: badge(ui, scene.analysis.tally_of_kind(&kind.name)),
            indent: TWISTY_WIDTH - GAP,
            is_strong: true,
            is_selected: is_current && (!is_open || scene.page.entry().is_none()),
            is_unsaved: scene
                .document
                .unsaved()
                .iter()
                .any(|path| scene.project.own().kind_of(path) == Some(&kind.name)),
            ..Row::default()
        }
        .show(ui);
        let twisty = twisty_ui(ui, &row, is_open);
        describe(&twisty, egui::Role::Button, || format!("List the {}", name.to_lowercase()));
        if (twisty.clicked() || row.double_clicked()) && !self.open_kinds.remove(&kind.name) {
            self.open_kinds.insert(kind.name.clone());
        }
        let view = scene.page.view().filter(|&view| view != View::Form).unwrap_or(View::Table);
        scene.send_if(row.clicked(), || {
            Command::Go(Page::Entries(
                scene.page.entry().filter(|_| is_current).cloned().unwrap_or(Address::new(&kind.name, "")),
                view,
            ))
        });
        row.context_menu(|ui| {
            scene.send_if(ui.button(format!("New {}…", kind.noun)).clicked(), || Command::New {
                kind: kind.name.clone(),
                start: None,
            })
        });
    }
}

fn page_ui(ui: &mut Ui, scene: &Scene<'_>, text: &str, page: Page) {
    let is_manifest = page == Page::Manifest;
    let badge = badge(ui, scene.analysis.tally_of_kind(MANIFEST_FILE).filter(|_| is_manifest));
    let is_unsaved = is_manifest && scene.document.unsaved().contains(MANIFEST_FILE);
    let row =
        Row { text, badge, is_unsaved, is_strong: true, is_selected: *scene.page == page, ..Row::default() }.show(ui);
    if is_manifest {
        named(ui, &row, "Pack settings");
    }
    scene.send_if(row.clicked(), || Command::Go(page));
}

fn twisty_ui(ui: &Ui, row: &Response, is_open: bool) -> Response {
    let twisty =
        ui.interact(row.rect.with_max_x(row.rect.left() + TWISTY_WIDTH), row.id.with("twisty"), Sense::click());
    let corners =
        if is_open { [(-4.0, -2.0), (4.0, -2.0), (0.0, 3.0)] } else { [(-2.0, -4.0), (3.0, 0.0), (-2.0, 4.0)] };
    let color = if twisty.hovered() || twisty.has_focus() { Palette::of(ui).accent } else { Palette::of(ui).subdued };
    ui.painter().add(egui::Shape::convex_polygon(
        corners.map(|(x, y)| twisty.rect.center() + vec2(x, y)).to_vec(),
        color,
        egui::Stroke::NONE,
    ));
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
    let view = scene.page.view().filter(|&view| view == View::Yaml).unwrap_or_default();
    scene.send_if(row.clicked() || row.secondary_clicked(), || Command::Go(Page::Entries(entry.address.clone(), view)));
    row.context_menu(|ui| {
        for action in Action::ON_AN_ENTRY {
            scene.do_if(action.menu_ui(ui, true), action);
        }
    });
}
