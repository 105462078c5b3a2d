//! Which events set and read which tags, vows and hooks: setters, then subjects, then readers.

use std::collections::{BTreeMap, BTreeSet};

use dossier_schema::{Address, Pack};
use dossier_validator::{Touch, story_links};
use egui::epaint::CubicBezierShape;
use egui::{Color32, FontId, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, describe, empty_state, fitted, quiet, split, swatch_ui, tabs, title};

const PITCH: f32 = 25.0;
const EVENTS: &str = "events";

#[derive(Clone, PartialEq)]
pub(super) struct GraphPage {
    /// The kind of subject that is shown, or with an empty word all.
    subjects: &'static str,
    has_other_kinds: bool,
    focus: Option<Address>,
}

impl Default for GraphPage {
    fn default() -> Self {
        Self { subjects: "tags", has_other_kinds: false, focus: None }
    }
}

struct Graph {
    columns: [Vec<Address>; 3],
    /// Each as the row of its entry, the row of its subject, and what the one does to the other.
    edges: Vec<(usize, usize, Touch)>,
    /// Subjects that are set only by what is not shown.
    set_elsewhere: BTreeSet<Address>,
}

fn side_of(touch: Touch) -> usize {
    if touch == Touch::Reads { 2 } else { 0 }
}

fn laid_out(pack: &Pack, view: &GraphPage) -> Graph {
    let all: BTreeSet<(Address, Address, Touch)> =
        story_links(pack).into_iter().map(|link| (link.entry, link.subject, link.touch)).collect();
    let near: BTreeSet<&Address> = all
        .iter()
        .filter(|(entry, subject, _)| [Some(entry), Some(subject)].contains(&view.focus.as_ref()))
        .map(|(_, subject, _)| subject)
        .collect();
    let is_shown = |(entry, subject, _): &&(Address, Address, Touch)| match &view.focus {
        Some(focus) => {
            near.contains(subject)
                && (view.has_other_kinds || entry.kind == EVENTS || entry == focus || subject == focus)
        }
        None => {
            (view.has_other_kinds || entry.kind == EVENTS)
                && (view.subjects.is_empty() || subject.kind == view.subjects)
        }
    };
    let links: Vec<_> = all.iter().filter(is_shown).collect();
    let subjects: Vec<Address> =
        links.iter().map(|(_, subject, _)| subject.clone()).collect::<BTreeSet<_>>().into_iter().collect();
    let row = |column: &[Address], node: &Address| column.iter().position(|known| known == node).unwrap_or(0);
    // Each entry goes level with the middle of its subjects, which keeps the lines short.
    let entries = |side: usize| {
        let mut rows: BTreeMap<&Address, Vec<usize>> = BTreeMap::new();
        for (entry, subject, _) in links.iter().filter(|(.., touch)| side_of(*touch) == side) {
            rows.entry(entry).or_default().push(row(&subjects, subject));
        }
        let mut entries: Vec<_> = rows.into_iter().collect();
        entries.sort_by_key(|(_, rows)| rows.iter().sum::<usize>() * 100 / rows.len());
        entries.into_iter().map(|(entry, _)| entry.clone()).collect::<Vec<_>>()
    };
    let columns = [entries(0), subjects.clone(), entries(2)];
    let edges = links
        .iter()
        .map(|(entry, subject, touch)| (row(&columns[side_of(*touch)], entry), row(&subjects, subject), *touch))
        .collect();
    let set_elsewhere = all
        .iter()
        .filter(|link| link.2 == Touch::Sets && !is_shown(link))
        .map(|(_, subject, _)| subject.clone())
        .collect();
    Graph { columns, edges, set_elsewhere }
}

fn color_of(touch: Touch, palette: Palette) -> Color32 {
    match touch {
        Touch::Sets => palette.accent,
        Touch::Ends => palette.good,
        Touch::Reads => palette.blue,
    }
}

impl GraphPage {
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let palette = Palette::of(ui);
        split(
            ui,
            |ui| {
                title(ui, "Story graph", 20.0);
            },
            |ui| {
                if tabs(
                    ui,
                    &mut self.subjects,
                    &[("tags", "Story tags"), ("vows", "Vows only"), ("hooks", "Hooks only"), ("", "All")],
                ) {
                    self.focus = None;
                }
                ui.checkbox(&mut self.has_other_kinds, "Contracts, barks and the rest too");
            },
        );
        ui.horizontal(|ui| {
            for (touch, name) in [(Touch::Sets, "sets"), (Touch::Ends, "ends"), (Touch::Reads, "reads")] {
                swatch_ui(ui, color_of(touch, palette), RichText::new(name).small().weak());
            }
            ui.add_space(12.0);
            match self.focus.clone() {
                Some(focus) => {
                    scene.send_if(ui.add(quiet(format!("Open {}", scene.name_of(&focus)))).clicked(), || Command::Go(Page::form(&focus)));
                    self.focus.take_if(|_| ui.add(quiet("Show everything")).clicked());
                }
                None => { caption(ui, "Point at a box to follow its lines, and click to see only what it touches. A dot marks what other content sets too."); },
            }
        });
        ui.separator();
        match scene.derived(ui, "story graph", self.clone(), laid_out) {
            Some(graph) if graph.edges.is_empty() => {
                empty_state(ui, "Nothing to draw", "No event sets or reads any of these yet.", |_| {})
            }
            Some(graph) => {
                ScrollArea::vertical()
                    .id_salt(&self.focus)
                    .auto_shrink(false)
                    .show(ui, |ui| self.graph_ui(ui, scene, &graph));
            }
            None => {}
        }
    }

    fn graph_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, graph: &Graph) {
        let palette = Palette::of(ui);
        let rows = graph.columns.iter().map(Vec::len).max().unwrap_or(0);
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width() - 12.0, rows as f32 * PITCH), Sense::hover());
        let width = (area.width() * 0.2).min(230.0);
        let rect_of = |column: usize, row: usize| {
            let left = area.left() + (area.width() - width) * column as f32 / 2.0;
            let pitch = area.height() / graph.columns[column].len() as f32;
            Rect::from_min_size(pos2(left, area.top() + pitch * (row as f32 + 0.5) - 10.5), vec2(width, 21.0))
        };
        let nodes = || {
            graph
                .columns
                .iter()
                .enumerate()
                .flat_map(|(column, nodes)| nodes.iter().enumerate().map(move |(row, node)| (column, row, node)))
        };
        let pointed = nodes()
            .find(|(column, row, _)| ui.rect_contains_pointer(rect_of(*column, *row)))
            .map(|(.., node)| node)
            .or(self.focus.as_ref())
            .cloned();
        let mut lit: BTreeSet<&Address> = BTreeSet::new();
        for &(row, subject_row, touch) in &graph.edges {
            let entry = rect_of(side_of(touch), row);
            let subject = rect_of(1, subject_row);
            let (from, to) = if touch == Touch::Reads {
                (subject.right_center(), entry.left_center())
            } else {
                (entry.right_center(), subject.left_center())
            };
            let ends = [&graph.columns[side_of(touch)][row], &graph.columns[1][subject_row]];
            let is_lit = pointed.as_ref().map(|pointed| ends.contains(&pointed));
            lit.extend(ends.into_iter().filter(|_| is_lit == Some(true)));
            let bend = vec2((to.x - from.x) / 2.0, 0.0);
            let (thickness, strength) =
                is_lit.map_or((1.0, 0.55), |is_lit| if is_lit { (2.0, 1.0) } else { (1.0, 0.22) });
            let stroke = egui::Stroke::new(thickness, color_of(touch, palette).gamma_multiply(strength));
            ui.painter().add(CubicBezierShape::from_points_stroke(
                [from, from + bend, to - bend, to],
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
        }
        for (column, row, node) in nodes() {
            let rect = rect_of(column, row);
            let name = scene.name_of(node);
            let response =
                ui.interact(rect, ui.scope_id().with((column, node)), Sense::click()).on_hover_text(node.to_string());
            describe(&response, egui::Role::Button, || format!("{} {node}", ["Setter", "Subject", "Reader"][column]));
            let edge = if lit.contains(node) || response.has_focus() { palette.accent } else { palette.edge };
            ui.painter().rect(
                rect,
                if column == 1 { 10.0 } else { 4.0 },
                if column == 1 { palette.control } else { palette.block },
                (1.0, edge),
                egui::StrokeKind::Inside,
            );
            let noun = scene
                .project
                .model()
                .kind(&node.kind)
                .filter(|_| node.kind != EVENTS)
                .map_or("", |kind| kind.noun.trim_start_matches("set of "));
            let noun = fitted(ui, noun, FontId::proportional(10.5), palette.subdued, width / 2.0);
            let text = fitted(ui, &name, FontId::proportional(12.5), palette.text, width - 26.0 - noun.size().x);
            ui.painter().galley(
                rect.right_center() - vec2(noun.size().x + 8.0, noun.size().y / 2.0),
                noun,
                palette.subdued,
            );
            ui.painter().galley(rect.left_center() + vec2(9.0, -text.size().y / 2.0), text, palette.text);
            if column == 1 && graph.set_elsewhere.contains(node) {
                ui.painter().circle_filled(rect.left_center(), 3.0, palette.accent);
            }
            if response.clicked() {
                self.focus = Some(node.clone()).filter(|node| self.focus.as_ref() != Some(node));
            }
        }
    }
}
