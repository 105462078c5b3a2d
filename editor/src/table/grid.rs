//! Drawing the table. Only the cells in view are read.

use dossier_content::{Diagnostic, SourceEntry};
use dossier_schema::{Address, Form, Role, Shape};
use egui::{Align, FontId, Key, Layout, Modifiers, ScrollArea, Sense, StrokeKind, Ui, pos2, vec2};
use egui_extras::TableBuilder;
use serde_json::Value;

use super::query::rules_of;
use super::{CELL, Listing, Table};
use crate::form::choices;
use crate::scene::Scene;
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{TextField, describe, fitted};
use dossier_exchange::sheet::{Column, Source};

const INSET: f32 = 6.0;

/// One row's entry.
struct Line<'l> {
    index: usize,
    entry: &'l SourceEntry,
    value: Value,
    shape: Shape<'l>,
    diagnostics: Vec<&'l Diagnostic>,
}

fn width_of(column: &Column, shape: Shape<'_>) -> f32 {
    let own = column.shape(shape);
    let content = match own.role() {
        _ if column.source == Source::Rules => 320.0,
        _ if column.is_numeric(shape) || own.form() == Form::Flag => 0.0,
        _ if own.is_prose() => 124.0,
        Role::Id | Role::Text { .. } => 124.0,
        _ if own.choices().is_empty() && own.short_step().is_none() => 120.0,
        _ => 72.0,
    };
    (column.key.len() as f32 * 6.4 + 26.0).max(content)
}

/// Keeps a row's id in view while the table is scrolled sideways.
fn paint_frozen_id(ui: &Ui, cell: egui::Rect, rows: egui::Rangef, id: &str, is_selected: bool) {
    let palette = Palette::of(ui);
    let painter = ui.painter().with_clip_rect(egui::Rect::from_x_y_ranges(cell.x_range(), rows));
    let color = if is_selected { palette.accent } else { palette.text };
    let text = fitted(ui, id, FontId::proportional(13.0), color, cell.width() - 2.0 * INSET);
    painter.rect_filled(cell, 0.0, palette.panel);
    painter.vline(cell.right() - 0.5, cell.y_range(), (1.0, palette.edge));
    painter.galley(pos2(cell.left() + INSET, cell.center().y - text.size().y / 2.0), text, color);
}

impl Table {
    pub(super) fn grid_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing) {
        let shape = scene.project.model().shape(&listing.kind);
        let cursor_row =
            self.scroll_to_cursor.then(|| listing.ids.iter().position(|id| *id == self.selection.cursor.0)).flatten();
        let follows_cursor = std::mem::take(&mut self.scroll_to_cursor);
        let mut cursor_heading = None;
        let left = ui.cursor().left();
        let top = ui.cursor().top();
        ScrollArea::horizontal().id_salt(&listing.kind).auto_shrink(false).show(ui, |ui| {
            let is_scrolled = ui.cursor().left() < left - 0.5;
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            ui.visuals_mut().faint_bg_color = Palette::of(ui).block;
            ui.visuals_mut().widgets.noninteractive.bg_stroke.color = Palette::of(ui).line.gamma_multiply(0.5);
            let keys: Vec<&str> = listing.columns.iter().map(|column| column.key.as_str()).collect();
            let mut table = TableBuilder::new(ui)
                .id_salt(&keys)
                .striped(true)
                .cell_margin(0)
                .resizable(true)
                .auto_shrink(false)
                .animate_scrolling(false)
                .cell_layout(Layout::left_to_right(Align::Center));
            for column in &listing.columns {
                table = table.column(egui_extras::Column::initial(width_of(column, shape)).at_least(32.0).clip(true));
            }
            if let Some(row) = cursor_row {
                table = table.scroll_to_row(row, None);
            }
            let table = table.header(ROW + 2.0, |mut header| {
                for (index, column) in listing.columns.iter().enumerate() {
                    let (rect, _) = header.col(|ui| self.heading_ui(ui, column, shape));
                    cursor_heading = cursor_heading.or((index == self.selection.cursor.1).then_some(rect));
                }
            });
            let mut lines = Vec::new();
            let mut id_width = 0.0;
            let body = table.body(|body| {
                id_width = body.widths()[0];
                body.rows(ROW, listing.ids.len(), |mut row| {
                    let Some(entry) = scene.project.entry(&Address::new(&listing.kind, &listing.ids[row.index()]))
                    else {
                        return;
                    };
                    let diagnostics = scene.analysis.of_entry(&entry.address).collect();
                    let line = Line {
                        index: row.index(),
                        entry,
                        value: entry.value(scene.project.model()),
                        shape,
                        diagnostics,
                    };
                    for column in 0..listing.columns.len() {
                        row.col(|ui| self.cell_ui(ui, scene, listing, &line, column));
                    }
                    lines.push((row.response().rect.y_range(), &entry.address.id));
                });
            });
            self.frozen_until = left + id_width;
            if is_scrolled {
                let cell = |rows: egui::Rangef| egui::Rect::from_x_y_ranges(left..=left + id_width, rows);
                let heading = cell((top..=top + ROW + 2.0).into());
                paint_frozen_id(ui, heading, heading.y_range(), &listing.columns[0].key, false);
                for (rows, id) in lines {
                    paint_frozen_id(ui, cell(rows), body.inner_rect.y_range(), id, self.selection.has_row(id));
                }
            }
            for rect in cursor_heading.filter(|_| follows_cursor) {
                ui.scroll_to_rect(rect.with_min_x(rect.left() - width_of(&listing.columns[0], shape)), None);
            }
        });
        // A cell that has scrolled out of view loses the focus unseen.
        self.editing.take_if(|_| !follows_cursor && ui.memory(|memory| memory.focused().is_none()));
    }

    fn heading_ui(&mut self, ui: &mut Ui, column: &Column, shape: Shape<'_>) {
        let palette = Palette::of(ui);
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        describe(&response, egui::Role::Button, || format!("Sort by {}", column.key));
        let order =
            self.query.sort.as_ref().filter(|(key, _)| *key == column.key).map(|(_, is_descending)| *is_descending);
        let arrow = order.map_or("", |is_descending| if is_descending { " ↓" } else { " ↑" });
        let color = if order.is_some() || response.hovered() { palette.accent } else { palette.subdued };
        let text = fitted(ui, &format!("{}{arrow}", column.key), strong_font(12.5), color, rect.width() - INSET);
        let x = if column.is_numeric(shape) { rect.right() - INSET - text.size().x } else { rect.left() + INSET };
        ui.painter().galley(pos2(x, rect.center().y - text.size().y / 2.0), text, color);
        if response
            .on_hover_ui(|ui| {
                ui.label(column.help(shape));
            })
            .clicked()
        {
            self.query.sort = (order != Some(true)).then(|| (column.key.clone(), order.is_some()));
        }
    }

    fn cell_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, line: &Line<'_>, index: usize) {
        let id = &line.entry.address.id;
        let column = &listing.columns[index];
        let is_cursor = self.selection.cursor.0 == *id && self.selection.cursor.1 == index;
        if is_cursor && self.editing.is_some() {
            return self.editor_ui(ui, scene, listing, line, column);
        }
        if !ui.is_rect_visible(ui.max_rect()) {
            return;
        }
        let palette = Palette::of(ui);
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        describe(&response, egui::Role::Cell, || format!("{} of {id}", column.key));
        if self.selection.has_row(id) && self.selection.columns(listing.columns.len()).contains(&index) {
            ui.painter().rect_filled(rect, 0.0, palette.selected);
        }
        if is_cursor {
            ui.painter().rect_stroke(rect, 0.0, (1.5, palette.accent), StrokeKind::Inside);
        }
        let (value, is_set) = if column.source == Source::Rules {
            (rules_of(scene.pack, &listing.kind, id), false)
        } else {
            column.read(line.shape, &line.value)
        };
        let problem = line.diagnostics.iter().find(|found| {
            index == 0
                || column
                    .path(line.shape, &line.value)
                    .is_some_and(|path| found.path.starts_with(&line.shape.as_written(&line.value, &path)))
        });
        let color = problem
            .map_or(if is_set { palette.text } else { palette.subdued }, |found| palette.severity(found.severity));
        let text = value
            .as_bool()
            .map_or_else(|| column.text(line.shape, &value), |truth| if truth { "✓".into() } else { String::new() });
        let is_unsaved = index == 0 && scene.document.is_unsaved(line.entry);
        let galley = fitted(
            ui,
            &text,
            FontId::proportional(13.0),
            color,
            rect.width() - 2.0 * INSET - if is_unsaved { 8.0 } else { 0.0 },
        );
        let x =
            if column.is_numeric(line.shape) { rect.right() - INSET - galley.size().x } else { rect.left() + INSET };
        let tooltip =
            problem.map(|found| format!("{}; {}", found.message, found.help)).or(galley.elided.then_some(text));
        ui.painter().galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, color);
        if is_unsaved {
            ui.painter().circle_filled(rect.right_center() - vec2(8.0, 0.0), 3.0, palette.accent);
        }

        let (is_pressed, modifiers) = ui.input(|input| (input.pointer.primary_pressed(), input.modifiers));
        let is_dragged_over =
            ui.ctx().dragged_id().is_some() && self.is_selecting && response.contains_pointer() && !is_cursor;
        if is_pressed && response.contains_pointer() && (response.hovered() || response.clicked()) {
            // What was typed in another cell belongs to the selection that it was typed over.
            self.finish_typing(scene.project);
            ui.memory_mut(|memory| memory.stop_text_input());
            let is_on_frozen_id =
                ui.input(|input| input.pointer.interact_pos()).is_some_and(|pointer| pointer.x < self.frozen_until);
            self.selection.pick(&listing.ids, line.index, if is_on_frozen_id { 0 } else { index }, modifiers);
            self.is_selecting = true;
        } else if is_dragged_over {
            self.selection.pick(&listing.ids, line.index, index, Modifiers::SHIFT);
        }
        self.is_selecting &= ui.input(|input| input.pointer.primary_down());
        if response.double_clicked() {
            self.open_cell(ui, scene, listing, None);
        }
        if let Some(tooltip) = tooltip {
            response.on_hover_text(tooltip);
        }
    }

    fn editor_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, line: &Line<'_>, column: &Column) {
        let own = column.shape(line.shape);
        let words = || match own.form() {
            Form::List => choices(scene, own.inner(), &line.value),
            _ if column.is_numeric(line.shape) => self.column_words(),
            _ => choices(scene, own, &line.value),
        };
        let stored = self.editing.as_deref().unwrap_or_default();
        let typed = TextField {
            name: CELL,
            stored,
            is_multiline: stored.contains('\n'),
            keeps_tab: true,
            words: Some(&words),
            ..TextField::default()
        }
        .show(ui);
        // The list of suggestions has had its pick of the keys.
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        let step = if ui.input(|input| input.modifiers.shift) { -1 } else { 1 };
        let is_one_line = !typed.text.contains('\n');
        let ways = [
            (typed.is_entered, (step, 0)),
            (pressed(Key::Tab), (0, step)),
            (is_one_line && pressed(Key::ArrowDown), (1, 0)),
            (is_one_line && pressed(Key::ArrowUp), (-1, 0)),
        ];
        let onward = ways.into_iter().find_map(|(is_taken, by)| is_taken.then_some(by));
        self.editing = (typed.response.has_focus() && onward.is_none()).then(|| typed.text.clone());
        if typed.is_finished || onward.is_some() {
            typed.response.surrender_focus();
            self.fill(scene.project, typed.text);
            for by in onward.filter(|_| self.selection.row_count() == 1) {
                self.move_by(listing, by, Modifiers::NONE);
            }
        }
    }
}
