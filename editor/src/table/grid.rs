//! Drawing the table. Only the cells in view are read.

use dossier_content::{Diagnostic, SourceEntry};
use dossier_exchange::sheet::{Column, Source};
use dossier_schema::{Address, Form, Role, Shape};
use egui::{
    Align, FontId, Key, Layout, Modifiers, Pos2, Rangef, Rect, Response, ScrollArea, Sense, StrokeKind, Ui, pos2, vec2,
};
use egui_extras::TableBuilder;
use serde_json::Value;

use super::keys::Move;
use super::layout::figure;
use super::listing::{GridLine, Group};
use super::query::Order;
use super::{CELL, Listing, Table};
use crate::commands::Command;
use crate::form::choices;
use crate::scene::Scene;
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{TextField, Typed, describe, fitted};

const INSET: f32 = 6.0;
/// The totals stand under the headings, where they are always in view.
const TOTAL_HEIGHT: f32 = 16.0;
const HEADING_HEIGHT: f32 = ROW + TOTAL_HEIGHT;

/// One row's entry.
struct Line<'l> {
    index: usize,
    entry: &'l SourceEntry,
    value: Value,
    shape: Shape<'l>,
    diagnostics: Vec<&'l Diagnostic>,
    listing: &'l Listing,
}

impl Line<'_> {
    /// The first problem in a cell. The id stands for the whole entry.
    fn problem_in(&self, column: &Column, is_id: bool) -> Option<&Diagnostic> {
        let first = *self.diagnostics.first()?;
        if is_id {
            return Some(first);
        }
        let path = column.path(self.shape, &self.value)?;
        let written = self.shape.as_written(&self.value, &path);
        self.diagnostics.iter().copied().find(|found| found.path.starts_with(&written))
    }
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
fn paint_frozen_id(ui: &Ui, cell: Rect, rows: Rangef, id: &str, is_selected: bool) {
    let palette = Palette::of(ui);
    let painter = ui.painter().with_clip_rect(Rect::from_x_y_ranges(cell.x_range(), rows));
    let color = if is_selected { palette.accent } else { palette.text };
    let text = fitted(ui, id, FontId::proportional(13.0), color, cell.width() - 2.0 * INSET);
    painter.rect_filled(cell, 0.0, palette.panel);
    painter.vline(cell.right() - 0.5, cell.y_range(), (1.0, palette.edge));
    painter.galley(pos2(cell.left() + INSET, cell.center().y - text.size().y / 2.0), text, color);
}

/// Numbers line up on the right, and everything else on the left.
fn text_position(cell: Rect, text: egui::Vec2, is_numeric: bool) -> Pos2 {
    let x = if is_numeric { cell.right() - INSET - text.x } else { cell.left() + INSET };
    pos2(x, cell.center().y - text.y / 2.0)
}

/// Returns the cell's tooltip: its problem, or else its text if that is cut short.
fn paint_value(
    ui: &Ui,
    scene: &Scene<'_>,
    rect: Rect,
    line: &Line<'_>,
    column: &Column,
    is_id: bool,
) -> Option<String> {
    let palette = Palette::of(ui);
    let (value, is_set) = line.listing.read(scene.pack, line.index, column, line.shape, &line.value);
    let problem = line.problem_in(column, is_id);
    let color = match problem {
        Some(found) => palette.severity(found.severity),
        None if is_set => palette.text,
        None => palette.subdued,
    };
    let text = match value.as_bool() {
        Some(true) => "✓".to_owned(),
        Some(false) => String::new(),
        None if matches!(column.source, Source::Worked(_)) => value.as_f64().map(figure).unwrap_or_default(),
        None => column.text(line.shape, &value),
    };
    let is_unsaved = is_id && scene.document.is_unsaved(line.entry);
    let dot_width = if is_unsaved { 8.0 } else { 0.0 };
    let galley = fitted(ui, &text, FontId::proportional(13.0), color, rect.width() - 2.0 * INSET - dot_width);
    let is_cut = galley.elided;
    let position = text_position(rect, galley.size(), column.is_numeric(line.shape));
    ui.painter().galley(position, galley, color);
    if is_unsaved {
        ui.painter().circle_filled(rect.right_center() - vec2(8.0, 0.0), 3.0, palette.accent);
    }
    match problem {
        Some(found) => Some(format!("{}; {}", found.message, found.help)),
        None => is_cut.then_some(text),
    }
}

/// One cell of a group's own line. Its label stands in the first.
fn paint_group(ui: &Ui, group: &Group, column: usize) {
    let palette = Palette::of(ui);
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, 0.0, palette.control);
    let text = if column == 0 { group_label(group) } else { group.totals[column].map(figure).unwrap_or_default() };
    let galley = fitted(ui, &text, strong_font(12.5), palette.strong, rect.width() - INSET);
    ui.painter().galley(text_position(rect, galley.size(), column > 0), galley, palette.strong);
    let response = ui.interact(rect, ui.unique_id(), Sense::hover());
    describe(&response, egui::Role::Label, || format!("{}: {text}", group.label));
}

fn group_label(group: &Group) -> String {
    format!("{} ({})", if group.label.is_empty() { "none" } else { &group.label }, group.size)
}

fn is_pointed_at(cell: &Response) -> bool {
    cell.contains_pointer() && (cell.hovered() || cell.clicked())
}

fn table_builder<'u>(ui: &'u mut Ui, columns: &[Column], shape: Shape<'_>) -> TableBuilder<'u> {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    ui.visuals_mut().faint_bg_color = palette.block;
    ui.visuals_mut().widgets.noninteractive.bg_stroke.color = palette.line.gamma_multiply(0.5);
    // Each set of columns keeps its own widths.
    let keys: Vec<&str> = columns.iter().map(|column| column.key.as_str()).collect();
    let mut table = TableBuilder::new(ui)
        .id_salt(&keys)
        .striped(true)
        .cell_margin(0)
        .resizable(true)
        .auto_shrink(false)
        .animate_scrolling(false)
        .cell_layout(Layout::left_to_right(Align::Center));
    for column in columns {
        table = table.column(egui_extras::Column::initial(width_of(column, shape)).at_least(32.0).clip(true));
    }
    table
}

/// Where a key that ends the typing in a cell sends the cursor. The list of suggestions has had its pick of the keys.
fn move_after_typing(ui: &Ui, typed: &Typed) -> Option<Move> {
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let step = if ui.input(|input| input.modifiers.shift) { -1 } else { 1 };
    let is_one_line = !typed.text.contains('\n');
    if typed.is_entered {
        Some(Move::Rows(step))
    } else if pressed(Key::Tab) {
        Some(Move::Columns(step))
    } else if is_one_line && pressed(Key::ArrowDown) {
        Some(Move::Rows(1))
    } else if is_one_line && pressed(Key::ArrowUp) {
        Some(Move::Rows(-1))
    } else {
        None
    }
}

impl Table {
    pub(super) fn grid_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing) {
        let follows_cursor = std::mem::take(&mut self.scroll_to_cursor);
        let corner = pos2(ui.cursor().left(), ui.cursor().top());
        let area = ScrollArea::horizontal().id_salt(&listing.kind).auto_shrink(false);
        area.show(ui, |ui| self.rows_ui(ui, scene, listing, corner, follows_cursor));
        // A cell that has scrolled out of view loses the focus unseen.
        if !follows_cursor && ui.memory(|memory| memory.focused().is_none()) {
            self.finish_typing(scene.project);
        }
    }

    /// `corner` is the top left of the view, which stays put as the table scrolls sideways.
    fn rows_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, corner: Pos2, follows_cursor: bool) {
        let model = scene.project.model();
        let shape = model.shape(&listing.kind);
        let is_scrolled = ui.cursor().left() < corner.x - 0.5;
        let mut table = table_builder(ui, &listing.columns, shape);
        if follows_cursor && let Some(row) = self.selection.cursor_row(&listing.ids) {
            table = table.scroll_to_row(listing.line_of(row), None);
        }
        let mut cursor_heading = None;
        let table = table.header(HEADING_HEIGHT, |mut header| {
            for (index, column) in listing.columns.iter().enumerate() {
                let (rect, _) = header.col(|ui| self.heading_ui(ui, scene, column, listing.totals[index]));
                if index == self.selection.cursor.column {
                    cursor_heading = Some(rect);
                }
            }
        });
        let mut drawn_rows = Vec::new();
        let mut id_width = 0.0;
        let body = table.body(|body| {
            id_width = body.widths()[0];
            body.rows(ROW, listing.line_count(), |mut row| {
                let index = match listing.line(row.index()) {
                    GridLine::Row(index) => index,
                    GridLine::Group(group) => {
                        for column in 0..listing.columns.len() {
                            row.col(|ui| paint_group(ui, group, column));
                        }
                        return drawn_rows.push((row.response().rect.y_range(), group_label(group)));
                    }
                };
                let address = Address::new(&listing.kind, &listing.ids[index]);
                let Some(entry) = scene.project.entry(&address) else { return };
                let diagnostics = scene.analysis.of_entry(&entry.address).collect();
                let line = Line { index, entry, value: entry.value(model), shape, diagnostics, listing };
                for column in 0..listing.columns.len() {
                    row.col(|ui| self.cell_ui(ui, scene, listing, &line, column));
                }
                drawn_rows.push((row.response().rect.y_range(), entry.address.id.clone()));
            });
        });
        self.frozen_until = corner.x + id_width;
        if is_scrolled {
            let id_cell = |y_range: Rangef| Rect::from_x_y_ranges(corner.x..=corner.x + id_width, y_range);
            let heading = id_cell((corner.y..=corner.y + HEADING_HEIGHT).into());
            paint_frozen_id(ui, heading, heading.y_range(), &listing.columns[0].key, false);
            for (y_range, id) in drawn_rows {
                paint_frozen_id(ui, id_cell(y_range), body.inner_rect.y_range(), &id, self.selection.has_row(&id));
            }
        }
        if follows_cursor && let Some(rect) = cursor_heading {
            // Room is left for the frozen ids, which would cover the cursor.
            let left = rect.left() - width_of(&listing.columns[0], shape);
            ui.scroll_to_rect(rect.with_min_x(left), None);
        }
    }

    fn heading_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, column: &Column, total: Option<f64>) {
        let palette = Palette::of(ui);
        let shape = scene.project.model().shape(&self.query.kind);
        let (whole, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        let (rect, below) = whole.split_top_bottom_at_y(whole.top() + ROW);
        let total = if column.source == Source::Id {
            Some(self.query.layout.total.label().to_owned())
        } else {
            total.map(figure)
        };
        if let Some(total) = total {
            let text = fitted(ui, &total, FontId::proportional(11.5), palette.subdued, below.width() - INSET);
            let position = text_position(below.translate(vec2(0.0, -3.0)), text.size(), column.source != Source::Id);
            ui.painter().galley(position, text, palette.subdued);
            let label = ui.interact(below, response.id.with("total"), Sense::hover());
            describe(&label, egui::Role::Label, || format!("Total of {}: {total}", column.key));
        }
        response.context_menu(|ui| self.heading_menu_ui(ui, scene, column));
        describe(&response, egui::Role::Button, || format!("Sort by {}", column.key));
        let order = self.query.order_of(column);
        let arrow = match order {
            Some(Order::Ascending) => " ↑",
            Some(Order::Descending) => " ↓",
            None => "",
        };
        let color = if order.is_some() || response.hovered() { palette.accent } else { palette.subdued };
        let text = fitted(ui, &format!("{}{arrow}", column.key), strong_font(12.5), color, rect.width() - INSET);
        let position = text_position(rect, text.size(), column.is_numeric(shape));
        ui.painter().galley(position, text, color);
        let response = response.on_hover_ui(|ui| {
            ui.label(column.help(shape));
        });
        if response.clicked() {
            self.query.cycle_sort(column);
        }
    }

    fn heading_menu_ui(&self, ui: &mut Ui, scene: &Scene<'_>, column: &Column) {
        let mut layout = self.query.layout.clone();
        ui.add_enabled_ui(column.source != Source::Id, |ui| {
            if ui.button("Hide this column").clicked() {
                layout.show(&column.key, false);
            }
            if ui.button("Group by this column").clicked() {
                layout.group_by = Some(column.key.clone());
            }
        });
        scene.send_if(layout != self.query.layout, || Command::KeepLayout(self.query.kind.clone(), layout));
    }

    fn cell_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, line: &Line<'_>, index: usize) {
        let id = &line.entry.address.id;
        let column = &listing.columns[index];
        let is_cursor = self.selection.is_cursor(id, index);
        if is_cursor && self.editing.is_some() {
            self.editor_ui(ui, scene, listing, line, column);
            return;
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
        let tooltip = paint_value(ui, scene, rect, line, column, index == 0);

        let is_pressed = ui.input(|input| input.pointer.primary_pressed());
        let is_dragged_over =
            ui.ctx().dragged_id().is_some() && self.is_selecting && response.contains_pointer() && !is_cursor;
        if is_pressed && is_pointed_at(&response) {
            self.press_cell(ui, scene, listing, line.index, index);
        } else if is_dragged_over {
            self.selection.pick(&listing.ids, line.index, index, Modifiers::SHIFT);
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.is_selecting = false;
        }
        if response.double_clicked() {
            self.open_cell(ui, scene, listing, None);
        }
        if (response.secondary_clicked() || response.context_menu_opened())
            && let Some(number) = column.read(line.shape, &line.value).0.as_i64()
            && let Some(path) = column.path(line.shape, &line.value)
        {
            response.context_menu(|ui| crate::lab::number_menu_ui(ui, scene, &line.entry.address, &path, number));
        }
        if let Some(tooltip) = tooltip {
            response.on_hover_text(tooltip);
        }
    }

    fn press_cell(&mut self, ui: &Ui, scene: &Scene<'_>, listing: &Listing, row: usize, column: usize) {
        // What was typed in another cell belongs to the selection that it was typed over.
        self.finish_typing(scene.project);
        ui.memory_mut(|memory| memory.stop_text_input());
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let is_on_frozen_id = pointer.is_some_and(|pointer| pointer.x < self.frozen_until);
        let column = if is_on_frozen_id { 0 } else { column };
        let modifiers = ui.input(|input| input.modifiers);
        self.selection.pick(&listing.ids, row, column, modifiers);
        self.is_selecting = true;
    }

    fn editor_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, line: &Line<'_>, column: &Column) {
        let own = column.shape(line.shape);
        let words = || match own.form() {
            Form::List => choices(scene, own.inner(), &line.value),
            _ if column.is_numeric(line.shape) => self.column_words(),
            _ => choices(scene, own, &line.value),
        };
        let stored = self.editing.as_deref().unwrap_or_default();
        let field = TextField {
            name: CELL,
            stored,
            is_multiline: stored.contains('\n'),
            keeps_tab: true,
            words: Some(&words),
            ..TextField::default()
        };
        let typed = field.show(ui);
        let onward = move_after_typing(ui, &typed);
        // The response would say no while another window is in front.
        let has_focus = ui.memory(|memory| memory.has_focus(typed.response.id));
        let is_still_typing = has_focus && onward.is_none();
        self.editing = is_still_typing.then(|| typed.text.clone());
        if typed.is_finished || onward.is_some() {
            typed.response.surrender_focus();
            self.fill(scene.project, typed.text);
            // Moving would drop a selection of several rows.
            if self.selection.row_count() == 1
                && let Some(by) = onward
            {
                self.move_by(listing, by, Modifiers::NONE);
            }
        }
    }
}
