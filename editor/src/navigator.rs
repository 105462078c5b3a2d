//! The list of kinds and their entries.

use std::collections::{HashMap, HashSet};

use dossier_content::Project;
use dossier_schema::{Address, Kind, Severity, sentence_case};
use dossier_validator::Checked;
use egui::{Align, Button, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::commands::{Command, Selection};
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{icon_button, named};

#[derive(Default)]
pub(crate) struct Navigator {
    search: String,
    open_kinds: HashSet<String>,
    scroll_to_selection: bool,
}

enum Row<'p> {
    Manifest,
    /// With how many entries it shows, and whether they are listed.
    Kind(&'p Kind, usize, bool),
    Entry(&'p Address),
}

impl Navigator {
    /// Brings a selection into view.
    pub(crate) fn show(&mut self, selection: &Selection) {
        if let Selection::Entry(address) = selection {
            self.open_kinds.insert(address.kind.clone());
            self.scroll_to_selection = true;
        }
    }

    fn rows<'p>(&self, project: &'p Project) -> Vec<Row<'p>> {
        let wanted = self.search.trim().to_lowercase().replace(' ', "_");
        let mut rows = vec![Row::Manifest];
        for kind in project.model().kinds() {
            let matches = || {
                project
                    .entries_of(&kind.name)
                    .map(|entry| &entry.address)
                    .filter(|address| address.id.contains(&wanted))
            };
            let (count, is_open) = (matches().count(), !wanted.is_empty() || self.open_kinds.contains(&kind.name));
            if count > 0 || wanted.is_empty() {
                rows.push(Row::Kind(kind, count, is_open));
                rows.extend(matches().take_while(|_| is_open).map(Row::Entry));
            }
        }
        rows
    }

    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        project: &Project,
        checked: Option<&Checked>,
        selection: &Selection,
        commands: &mut Vec<Command>,
    ) {
        let search = ui.add(
            TextEdit::singleline(&mut self.search)
                .hint_text("Search entries")
                .desired_width(f32::INFINITY)
                .margin(egui::Margin::symmetric(6, 4)),
        );
        named(ui, &search, "Search entries");
        let mut worst: HashMap<(&str, &str), Severity> = HashMap::new();
        for diagnostic in checked.iter().flat_map(|checked| &checked.diagnostics) {
            for key in diagnostic.entry.iter().flat_map(|entry| [(&*entry.kind, &*entry.id), (&*entry.kind, "")]) {
                worst
                    .entry(key)
                    .and_modify(|known| *known = diagnostic.severity.max(*known))
                    .or_insert(diagnostic.severity);
            }
        }
        let rows = self.rows(project);
        let is_selected = |row: &Row<'_>| match (row, selection) {
            (Row::Entry(address), Selection::Entry(selected)) => *address == selected,
            (row, selection) => matches!((row, selection), (Row::Manifest, Selection::Manifest)),
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(crate::theme::GAP);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, visible| {
            if let Some(position) =
                std::mem::take(&mut self.scroll_to_selection).then(|| rows.iter().position(is_selected)).flatten()
            {
                let top = ui.cursor().min + vec2(0.0, (position as f32 - visible.start as f32) * ROW);
                ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, ROW)), None);
            }
            for row in &rows[visible] {
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), ROW),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        self.row_ui(ui, row, is_selected(row), &worst, commands);
                    },
                );
            }
        });
    }

    fn row_ui(
        &mut self,
        ui: &mut Ui,
        row: &Row<'_>,
        is_selected: bool,
        worst: &HashMap<(&str, &str), Severity>,
        commands: &mut Vec<Command>,
    ) {
        let palette = Palette::of(ui);
        ui.spacing_mut().item_spacing.x = 0.0;
        let (name, indent, count, key) = match row {
            Row::Manifest => ("Pack settings".to_owned(), 14.0, String::new(), ("", "")),
            Row::Kind(kind, count, _) => (sentence_case(&kind.name), 14.0, count.to_string(), (&*kind.name, "")),
            Row::Entry(address) => (address.id.clone(), 22.0, String::new(), (&*address.kind, &*address.id)),
        };
        if let Row::Kind(kind, ..) = row
            && icon_button(ui, "+", &format!("New {}", kind.noun)).clicked()
        {
            commands.push(Command::Add { kind: kind.name.clone(), like: None });
        }
        let mut text = if matches!(row, Row::Entry(_)) {
            RichText::new(&name)
        } else {
            RichText::new(&name).font(strong_font(13.0))
        };
        if let Some(&severity) = worst.get(&key) {
            text = text.color(palette.severity(severity));
        }
        let badge = worst.get(&key).map_or(RichText::new(count).small().weak(), |&severity| {
            RichText::new("⚠").color(palette.severity(severity))
        });
        let content = (egui::Atom::custom(egui::IdSalt::new("indent"), vec2(indent - 8.0, 1.0)), text);
        let button = Button::selectable(is_selected, content)
            .right_text(badge)
            .truncate()
            .stroke(egui::Stroke::NONE)
            .min_size(vec2(ui.available_width(), ROW));
        let response = ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(button)).inner;
        named(ui, &response, &name);
        match row {
            Row::Kind(kind, _, is_open) => {
                let center = response.rect.left_center() + vec2(8.0, 0.0);
                let corners = if *is_open {
                    [(-4.0, -2.0), (4.0, -2.0), (0.0, 3.0)]
                } else {
                    [(-2.0, -4.0), (3.0, 0.0), (-2.0, 4.0)]
                };
                ui.painter().add(egui::Shape::convex_polygon(
                    corners.map(|(x, y)| center + vec2(x, y)).to_vec(),
                    palette.subdued,
                    egui::Stroke::NONE,
                ));
                if response.clicked() && !self.open_kinds.remove(&kind.name) {
                    self.open_kinds.insert(kind.name.clone());
                }
            }
            Row::Manifest => commands.extend(response.clicked().then_some(Command::Select(Selection::Manifest))),
            Row::Entry(address) => {
                commands.extend(response.clicked().then(|| Command::Select(Selection::Entry((*address).clone()))))
            }
        }
    }
}
