//! Which events set and read which tags, vows and hooks: setters, then subjects, then readers.

use std::collections::{BTreeMap, BTreeSet};

use dossier_schema::{Address, Pack};
use dossier_validator::{Touch, story_links};
use egui::epaint::CubicBezierShape;
use egui::{Color32, FontId, Pos2, Rect, RichText, ScrollArea, Sense, Stroke, Ui, pos2, vec2};

use super::short_noun;
use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, describe, empty_state, fitted, quiet, swatch_ui, tabs, title_line};

const PITCH: f32 = 25.0;
const NODE_HEIGHT: f32 = 21.0;
const EVENTS: &str = "events";
/// With events as the subject, the page draws arcs.
const SUBJECT_TABS: [(Option<&str>, &str); 5] = [
    (Some(EVENTS), "Arcs"),
    (Some("tags"), "Story tags"),
    (Some("vows"), "Vows only"),
    (Some("hooks"), "Hooks only"),
    (None, "All"),
];
const GUIDANCE: &str = "Point at a box to follow its lines, and click to see only what it touches. A dot marks what other content sets too.";

#[derive(Clone, PartialEq)]
pub(super) struct GraphPage {
    /// The kind of subject that is shown, or `None` for all.
    subject_kind: Option<&'static str>,
    has_other_kinds: bool,
    focus: Option<Address>,
}

impl Default for GraphPage {
    fn default() -> Self {
        Self { subject_kind: Some(EVENTS), has_other_kinds: false, focus: None }
    }
}

/// From left to right.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Setters,
    Subjects,
    Readers,
}

impl Column {
    const ALL: [Self; 3] = [Self::Setters, Self::Subjects, Self::Readers];

    /// Where an entry goes that does this to a subject.
    fn of(touch: Touch) -> Self {
        if touch == Touch::Reads { Self::Readers } else { Self::Setters }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Setters => "Setter",
            Self::Subjects => "Subject",
            Self::Readers => "Reader",
        }
    }
}

/// What an entry does to a subject, however many of its fields do it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    entry: Address,
    subject: Address,
    touch: Touch,
}

struct Edge {
    entry_row: usize,
    subject_row: usize,
    touch: Touch,
}

struct Graph {
    columns: [Vec<Address>; 3],
    edges: Vec<Edge>,
    /// Subjects that are set by something that is not shown.
    set_elsewhere: BTreeSet<Address>,
}

impl Graph {
    fn new(pack: &Pack, page: &GraphPage) -> Self {
        let all: BTreeSet<Link> = story_links(pack)
            .into_iter()
            .map(|link| Link { entry: link.entry, subject: link.subject, touch: link.touch })
            .collect();
        let near_focus: BTreeSet<&Address> =
            all.iter().filter(|link| page.touches_focus(link)).map(|link| &link.subject).collect();
        let (shown, hidden): (Vec<&Link>, Vec<&Link>) = all.iter().partition(|link| page.shows(link, &near_focus));

        let subjects: BTreeSet<&Address> = shown.iter().map(|link| &link.subject).collect();
        let subjects: Vec<Address> = subjects.into_iter().cloned().collect();
        let setters = entries_in(Column::Setters, &shown, &subjects);
        let readers = entries_in(Column::Readers, &shown, &subjects);
        let mut edges = Vec::new();
        for link in shown {
            let entries = if Column::of(link.touch) == Column::Readers { &readers } else { &setters };
            edges.push(Edge {
                entry_row: row_of(entries, &link.entry),
                subject_row: row_of(&subjects, &link.subject),
                touch: link.touch,
            });
        }
        let set_elsewhere =
            hidden.iter().filter(|link| link.touch == Touch::Sets).map(|link| link.subject.clone()).collect();
        Self { columns: [setters, subjects, readers], edges, set_elsewhere }
    }

    fn nodes(&self, column: Column) -> &[Address] {
        &self.columns[column as usize]
    }
}

fn row_of(column: &[Address], node: &Address) -> usize {
    column.iter().position(|known| known == node).unwrap_or(0)
}

/// Each entry goes level with the middle of its subjects, which keeps the lines short.
fn entries_in(column: Column, links: &[&Link], subjects: &[Address]) -> Vec<Address> {
    let mut subject_rows: BTreeMap<&Address, Vec<usize>> = BTreeMap::new();
    for link in links {
        if Column::of(link.touch) == column {
            subject_rows.entry(&link.entry).or_default().push(row_of(subjects, &link.subject));
        }
    }
    let mut entries: Vec<_> = subject_rows.into_iter().collect();
    entries.sort_by_key(|(_, rows)| rows.iter().sum::<usize>() * 100 / rows.len());
    entries.into_iter().map(|(entry, _)| entry.clone()).collect()
}

fn color_of(touch: Touch, palette: Palette) -> Color32 {
    match touch {
        Touch::Sets => palette.accent,
        Touch::Ends => palette.good,
        Touch::Reads => palette.blue,
    }
}

/// A graph with its place on the screen.
struct Canvas<'g> {
    graph: &'g Graph,
    area: Rect,
    node_width: f32,
}

impl<'g> Canvas<'g> {
    fn allocate(ui: &mut Ui, graph: &'g Graph) -> Self {
        let rows = graph.columns.iter().map(Vec::len).max().unwrap_or(0);
        let size = vec2(ui.available_width() - 12.0, rows as f32 * PITCH);
        let (area, _) = ui.allocate_exact_size(size, Sense::hover());
        Self { graph, area, node_width: (area.width() * 0.2).min(230.0) }
    }

    /// Each column spreads its nodes over the whole height.
    fn rect_of(&self, column: Column, row: usize) -> Rect {
        let left = self.area.left() + (self.area.width() - self.node_width) * f32::from(column as u8) / 2.0;
        let pitch = self.area.height() / self.graph.nodes(column).len() as f32;
        let top = self.area.top() + pitch * (row as f32 + 0.5) - NODE_HEIGHT / 2.0;
        Rect::from_min_size(pos2(left, top), vec2(self.node_width, NODE_HEIGHT))
    }

    fn node_under_pointer(&self, ui: &Ui) -> Option<&'g Address> {
        for column in Column::ALL {
            for (row, node) in self.graph.nodes(column).iter().enumerate() {
                if ui.rect_contains_pointer(self.rect_of(column, row)) {
                    return Some(node);
                }
            }
        }
        None
    }

    /// The edges of `pointed` stand out, and the rest fade. Returns the nodes at the ends of those that stand out.
    fn paint_edges(&self, ui: &Ui, pointed: Option<&Address>) -> BTreeSet<&'g Address> {
        let palette = Palette::of(ui);
        let mut lit = BTreeSet::new();
        for edge in &self.graph.edges {
            let column = Column::of(edge.touch);
            let entry = &self.graph.nodes(column)[edge.entry_row];
            let subject = &self.graph.nodes(Column::Subjects)[edge.subject_row];
            let is_lit = pointed == Some(entry) || pointed == Some(subject);
            let color = color_of(edge.touch, palette);
            let stroke = if is_lit {
                lit.insert(entry);
                lit.insert(subject);
                Stroke::new(2.0, color)
            } else if pointed.is_some() {
                Stroke::new(1.0, color.gamma_multiply(0.22))
            } else {
                Stroke::new(1.0, color.gamma_multiply(0.55))
            };
            let entry_rect = self.rect_of(column, edge.entry_row);
            let subject_rect = self.rect_of(Column::Subjects, edge.subject_row);
            if column == Column::Readers {
                paint_curve(ui, subject_rect.right_center(), entry_rect.left_center(), stroke);
            } else {
                paint_curve(ui, entry_rect.right_center(), subject_rect.left_center(), stroke);
            }
        }
        lit
    }

    /// Returns whether it was clicked.
    fn node_ui(&self, ui: &Ui, scene: &Scene<'_>, column: Column, row: usize, is_lit: bool) -> bool {
        let palette = Palette::of(ui);
        let node = &self.graph.nodes(column)[row];
        let rect = self.rect_of(column, row);
        let id = ui.scope_id().with((column as usize, node));
        let response = ui.interact(rect, id, Sense::click()).on_hover_text(node.to_string());
        describe(&response, egui::Role::Button, || format!("{} {node}", column.noun()));

        let is_subject = column == Column::Subjects;
        let radius = if is_subject { 10.0 } else { 4.0 };
        let fill = if is_subject { palette.control } else { palette.block };
        let outline = if is_lit || response.has_focus() { palette.accent } else { palette.edge };
        ui.painter().rect(rect, radius, fill, (1.0, outline), egui::StrokeKind::Inside);

        // Most entries here are events, so only the others say what they are.
        let noun = if node.kind == EVENTS { "" } else { short_noun(scene, &node.kind) };
        let noun = fitted(ui, noun, FontId::proportional(10.5), palette.subdued, self.node_width / 2.0);
        let name_width = self.node_width - 26.0 - noun.size().x;
        let name = fitted(ui, &scene.name_of(node), FontId::proportional(12.5), palette.text, name_width);
        let noun_position = rect.right_center() - vec2(noun.size().x + 8.0, noun.size().y / 2.0);
        let name_position = rect.left_center() + vec2(9.0, -name.size().y / 2.0);
        ui.painter().galley(noun_position, noun, palette.subdued);
        ui.painter().galley(name_position, name, palette.text);
        if is_subject && self.graph.set_elsewhere.contains(node) {
            ui.painter().circle_filled(rect.left_center(), 3.0, palette.accent);
        }
        response.clicked()
    }
}

fn paint_curve(ui: &Ui, from: Pos2, to: Pos2, stroke: Stroke) {
    let bend = vec2((to.x - from.x) / 2.0, 0.0);
    let points = [from, from + bend, to - bend, to];
    ui.painter().add(CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke));
}

impl GraphPage {
    fn touches_focus(&self, link: &Link) -> bool {
        self.focus.as_ref().is_some_and(|focus| link.entry == *focus || link.subject == *focus)
    }

    /// `near_focus` are the subjects of the links that touch the focus.
    fn shows(&self, link: &Link, near_focus: &BTreeSet<&Address>) -> bool {
        let is_entry_wanted = self.has_other_kinds || link.entry.kind == EVENTS;
        if self.focus.is_some() {
            near_focus.contains(&link.subject) && (is_entry_wanted || self.touches_focus(link))
        } else {
            is_entry_wanted && self.subject_kind.is_none_or(|kind| link.subject.kind == kind)
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        title_line(ui, "Story graph", 20.0, |ui| {
            let is_changed = tabs(ui, &mut self.subject_kind, &SUBJECT_TABS);
            if is_changed {
                self.focus = None;
            }
            if self.subject_kind != Some(EVENTS) {
                ui.checkbox(&mut self.has_other_kinds, "Contracts, barks and the rest too");
            }
        });
        if self.subject_kind == Some(EVENTS) {
            return crate::expedition::arcs::ui(ui, scene);
        }
        ui.horizontal(|ui| self.legend_ui(ui, scene));
        ui.separator();
        let Some(graph) = scene.derived(ui, "story graph", self.clone(), Graph::new) else { return };
        if graph.edges.is_empty() {
            empty_state(ui, "Nothing to draw", "No event sets or reads any of these yet.", |_| {});
            return;
        }
        let area = ScrollArea::vertical().id_salt(&self.focus).auto_shrink(false);
        area.show(ui, |ui| self.graph_ui(ui, scene, &graph));
    }

    fn legend_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let palette = Palette::of(ui);
        for (touch, name) in [(Touch::Sets, "sets"), (Touch::Ends, "ends"), (Touch::Reads, "reads")] {
            swatch_ui(ui, color_of(touch, palette), RichText::new(name).small().weak());
        }
        ui.add_space(12.0);
        let Some(focus) = &self.focus else {
            caption(ui, GUIDANCE);
            return;
        };
        if ui.add(quiet(format!("Open {}", scene.name_of(focus)))).clicked() {
            scene.send(Command::Go(Page::form(focus)));
        }
        if ui.add(quiet("Show everything")).clicked() {
            self.focus = None;
        }
    }

    fn graph_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, graph: &Graph) {
        let canvas = Canvas::allocate(ui, graph);
        let pointed = canvas.node_under_pointer(ui).or(self.focus.as_ref());
        let lit = canvas.paint_edges(ui, pointed);
        for column in Column::ALL {
            for (row, node) in graph.nodes(column).iter().enumerate() {
                let is_clicked = canvas.node_ui(ui, scene, column, row, lit.contains(node));
                if is_clicked {
                    self.toggle_focus(node);
                }
            }
        }
    }

    fn toggle_focus(&mut self, node: &Address) {
        let has_focus = self.focus.as_ref() == Some(node);
        self.focus = if has_focus { None } else { Some(node.clone()) };
    }
}
