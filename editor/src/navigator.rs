//! The pack's pages, its kinds and their entries.

use std::collections::HashSet;

use dossier_content::SourceEntry;
use dossier_schema::{Address, Entry, FaceTemplate, Kind, MANIFEST_FILE, sentence_case};
use egui::{Rect, Response, ScrollArea, Sense, Ui, vec2};

use crate::analysis::Tally;
use crate::commands::{Action, Command};
use crate::games;
use crate::page::{Page, View};
use crate::scene::{Scene, name_of};
use crate::theme::{GAP, Palette, ROW};
use crate::widgets::{Row, describe, named, with_code};

const TWISTY_WIDTH: f32 = 22.0;
/// How far the kinds in a group stand in from its heading.
const GROUP_INDENT: f32 = 8.0;

#[derive(Default)]
pub(crate) struct Navigator {
    /// The groups and the kinds that are unfolded. A group's name has a capital, and a kind's has none.
    open: HashSet<String>,
    /// The entry that was last brought into view.
    followed: Option<Address>,
    has_arrived: bool,
}

/// A row of the tree. The numbers are indents.
enum Line<'l> {
    Group(&'static str, Vec<&'l Kind>),
    Kind(&'l Kind, usize, f32),
    Entry(&'l SourceEntry, f32),
}

fn badge(ui: &Ui, tally: Option<Tally>) -> Option<(String, egui::Color32)> {
    tally.map(|(count, severity)| (count.to_string(), Palette::of(ui).severity(severity)))
}

fn listed<'s>(scene: &Scene<'s>, kind: &Kind) -> impl Iterator<Item = &'s SourceEntry> {
    let is_only_mine = scene.is_only_mine();
    scene.project.entries_of(&kind.name).filter(move |entry| !is_only_mine || entry.is_own())
}

fn has_unsaved(scene: &Scene<'_>, kind: &Kind) -> bool {
    scene.document.unsaved().iter().any(|path| scene.project.own().kind_of(path) == Some(&kind.name))
}

impl Navigator {
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        pages_ui(ui, scene);
        ui.add(egui::Separator::default().spacing(8.0));
        only_mine_ui(ui, scene);

        // Stepping through a table's rows leaves the tree alone.
        let current = if scene.page.view() == Some(View::Form) { scene.page.entry() } else { None };
        let sought = current.filter(|&entry| self.followed.as_ref() != Some(entry));
        // On arrival the kinds say more than the entries of the first would.
        let is_arrival = !self.has_arrived;
        self.has_arrived = true;
        if let Some(entry) = sought.filter(|_| !is_arrival) {
            self.unfold(scene, &entry.kind);
        }
        self.followed = current.cloned();

        let lines = self.lines(scene);
        let is_sought = |line: &Line<'_>| matches!(line, Line::Entry(entry, _) if Some(&entry.address) == sought);
        let sought_row = sought.and_then(|_| lines.iter().position(is_sought));
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, lines.len(), |ui, visible| {
            if let Some(row) = sought_row {
                let top = ui.cursor().min + vec2(0.0, (row as f32 - visible.start as f32) * ROW);
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)).expand2(vec2(0.0, ROW)), None);
            }
            for line in &lines[visible] {
                match line {
                    Line::Group(name, kinds) => self.group_ui(ui, scene, name, kinds),
                    Line::Kind(kind, count, indent) => self.kind_ui(ui, scene, kind, *count, *indent),
                    Line::Entry(entry, indent) => entry_ui(ui, scene, entry, *indent),
                }
            }
        });
    }

    fn unfold(&mut self, scene: &Scene<'_>, kind: &str) {
        self.open.insert(kind.to_owned());
        let group = games::kind_groups(scene).iter().find(|(_, kinds)| kinds.contains(&kind));
        self.open.extend(group.map(|(name, _)| (*name).to_owned()));
    }

    fn toggle(&mut self, name: &str) {
        let was_open = self.open.remove(name);
        if !was_open {
            self.open.insert(name.to_owned());
        }
    }

    /// The kinds that are in no group come first. With only the pack's own entries listed, there are few enough for no groups.
    fn lines<'s>(&self, scene: &Scene<'s>) -> Vec<Line<'s>> {
        let model = scene.project.model();
        let groups = if scene.is_only_mine() { &[] } else { games::kind_groups(scene) };
        let mut lines = Vec::new();
        let is_loose = |kind: &&Kind| groups.iter().all(|(_, kinds)| !kinds.contains(&&*kind.name));
        let (templates, loose): (Vec<&Kind>, _) =
            model.kinds().iter().filter(is_loose).partition(|kind| kind.name == FaceTemplate::KIND);
        for kind in loose {
            self.add_kind(scene, kind, 0.0, &mut lines);
        }
        for (name, kinds) in groups {
            let kinds: Vec<&Kind> = kinds.iter().filter_map(|kind| model.kind(kind)).collect();
            if kinds.is_empty() {
                continue;
            }
            lines.push(Line::Group(name, kinds.clone()));
            if self.open.contains(*name) {
                for kind in kinds {
                    self.add_kind(scene, kind, GROUP_INDENT, &mut lines);
                }
            }
        }
        for kind in templates {
            self.add_kind(scene, kind, 0.0, &mut lines);
        }
        lines
    }

    fn add_kind<'s>(&self, scene: &Scene<'s>, kind: &'s Kind, indent: f32, lines: &mut Vec<Line<'s>>) {
        let count =
            if scene.is_only_mine() { listed(scene, kind).count() } else { scene.project.entries_of(&kind.name).len() };
        if count == 0 && scene.is_only_mine() {
            return;
        }
        lines.push(Line::Kind(kind, count, indent));
        if self.open.contains(&kind.name) {
            lines.extend(listed(scene, kind).map(|entry| Line::Entry(entry, indent)));
        }
    }

    fn group_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, name: &str, kinds: &[&Kind]) {
        let is_open = self.open.contains(name);
        let tallies = kinds.iter().filter_map(|kind| scene.analysis.tally_of_kind(&kind.name));
        let tally = tallies.reduce(|(count, worst), (more, severity)| (count + more, worst.max(severity)));
        let row = Row {
            text: name,
            color: Some(Palette::of(ui).subdued),
            badge: badge(ui, tally.filter(|_| !is_open)),
            indent: TWISTY_WIDTH - GAP,
            is_strong: true,
            is_unsaved: !is_open && kinds.iter().any(|kind| has_unsaved(scene, kind)),
            ..Row::default()
        }
        .show(ui);
        named(ui, &row, &format!("{name}, a group"));
        paint_twisty(ui, twisty_rect(&row, 0.0), is_open, row.hovered());
        let row = row.on_hover_ui(|ui| {
            ui.label(kinds.iter().map(|kind| sentence_case(&kind.name)).collect::<Vec<_>>().join(", "));
        });
        if row.clicked() {
            self.toggle(name);
        }
    }

    fn kind_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, kind: &Kind, count: usize, indent: f32) {
        let name = sentence_case(&kind.name);
        let is_open = self.open.contains(&kind.name);
        let is_current = scene.page.kind() == Some(&kind.name);
        let row = Row {
            text: &name,
            end: &count.to_string(),
            badge: badge(ui, scene.analysis.tally_of_kind(&kind.name)),
            indent: indent + TWISTY_WIDTH - GAP,
            is_strong: true,
            is_selected: is_current && (!is_open || scene.page.entry().is_none()),
            is_unsaved: has_unsaved(scene, kind),
            ..Row::default()
        }
        .show(ui);
        let twisty = ui.interact(twisty_rect(&row, indent), row.id.with("twisty"), Sense::click());
        paint_twisty(ui, twisty.rect, is_open, twisty.hovered() || twisty.has_focus());
        describe(&twisty, egui::Role::Button, || format!("List the {}", name.to_lowercase()));
        if twisty.clicked() || row.double_clicked() {
            self.toggle(&kind.name);
        }
        if row.clicked() {
            let view = scene.page.view().filter(|&view| view != View::Form).unwrap_or(View::Table);
            let entry = match scene.page.entry() {
                Some(entry) if is_current => entry.clone(),
                _ => Address::new(&kind.name, listed(scene, kind).next().map_or("", |first| &first.address.id)),
            };
            scene.send(Command::Go(Page::Entries(entry, view)));
        }
        let purpose = || scene.project.model().shape(&kind.name).help().replace('\n', " ");
        if row.hovered() || row.has_focus() {
            scene.explain(|| format!("{name}: {}", purpose()));
        }
        row.context_menu(|ui| {
            if ui.button(format!("New {}…", kind.noun)).clicked() {
                scene.send(Command::New { kind: kind.name.clone(), start: None });
            }
        });
        row.on_hover_ui(|ui| {
            ui.label(with_code(&purpose(), 13.5, Palette::of(ui).text));
        });
    }
}

fn only_mine_ui(ui: &mut Ui, scene: &Scene<'_>) {
    if scene.project.manifest().extends.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        let toggle = ui.checkbox(&mut scene.is_only_mine(), "Only mine");
        scene.do_if(toggle.on_hover_text("List only what this pack adds or changes").clicked(), Action::ToggleOnlyMine);
    });
}

/// The pages that this game has, two to a line.
fn pages_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let mut pages = vec![
        ("Overview", Page::Overview),
        ("Settings", Page::Manifest),
        ("Playtest", Page::Playtest),
        ("Play", Page::Play),
        ("Lab", Page::Lab),
        ("Campaign", Page::Campaign),
        ("Lines", Page::Lines),
        ("Graph", Page::Graph),
        ("Changes", Page::Changes),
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

fn twisty_rect(row: &Response, indent: f32) -> Rect {
    Rect::from_min_size(row.rect.min + vec2(indent, 0.0), vec2(TWISTY_WIDTH, ROW))
}

fn paint_twisty(ui: &Ui, rect: Rect, is_open: bool, is_lit: bool) {
    let corners =
        if is_open { [(-4.0, -2.0), (4.0, -2.0), (0.0, 3.0)] } else { [(-2.0, -4.0), (3.0, 0.0), (-2.0, 4.0)] };
    let color = if is_lit { Palette::of(ui).accent } else { Palette::of(ui).subdued };
    let points = corners.map(|(x, y)| rect.center() + vec2(x, y));
    ui.painter().add(egui::Shape::convex_polygon(points.to_vec(), color, egui::Stroke::NONE));
}

fn entry_ui(ui: &mut Ui, scene: &Scene<'_>, entry: &SourceEntry, indent: f32) {
    let row = Row {
        text: &name_of(entry),
        badge: badge(ui, scene.analysis.tally_of_entry(&entry.address)),
        color: (!entry.is_own()).then_some(Palette::of(ui).subdued),
        indent: indent + TWISTY_WIDTH,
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
