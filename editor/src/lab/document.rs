//! The lab's documents, in the window.

use dossier_lab::report::{Block, Cell, Curves, Document, Gauge, HeatMap, Link, Table, Tile, Tone};
use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Label, Rect, Response, RichText, Sense, StrokeKind, Ui, pos2, vec2,
};
use egui_plot::{FilledArea, Line, LineStyle, Points, VLine};

use crate::theme::Palette;
use crate::widgets::{axis_label, describe, fitted, fitted_message, still_plot, swatch_ui, title, with_code};

const TEXT: f32 = 12.5;
const ROW: f32 = 21.0;
const GAUGE: f32 = 130.0;
const GUTTER: f32 = 14.0;
const BUTTON_MARGINS: f32 = 16.0;

/// Returns the link that was clicked.
pub(super) fn ui(ui: &mut Ui, document: &Document) -> Option<Link> {
    let mut clicked = None;
    let width = ui.available_width() - GUTTER;
    for (position, block) in document.blocks.iter().enumerate() {
        ui.push_id(position, |ui| {
            ui.set_max_width(width);
            if let Some(link) = block_ui(ui, block) {
                clicked = Some(link.clone());
            }
        });
    }
    clicked
}

fn block_ui<'b>(ui: &mut Ui, block: &'b Block) -> Option<&'b Link> {
    match block {
        Block::Heading(words) => {
            ui.add_space(6.0);
            title(ui, words, 14.5);
        }
        Block::Paragraph(words, tone) => {
            let size = if *tone == Tone::Quiet { TEXT } else { 13.5 };
            let text = with_code(words, size, color(ui, *tone));
            ui.add(Label::new(text).wrap());
        }
        Block::Curves(curves) => curves_ui(ui, curves),
        Block::Table(table) => return table_ui(ui, table),
        Block::HeatMap(map) => return heat_map_ui(ui, map),
        _ => {}
    }
    None
}

fn color(ui: &Ui, tone: Tone) -> Color32 {
    let palette = Palette::of(ui);
    match tone {
        Tone::Plain => palette.text,
        Tone::Quiet => palette.subdued,
        Tone::Good => palette.good,
        Tone::Wary => palette.accent,
        Tone::Bad => palette.bad,
    }
}

/// A link with no words of its own is a button.
fn button_label(cell: &Cell) -> Option<&'static str> {
    match cell.link.as_ref().filter(|_| cell.text.is_empty())? {
        Link::Run(_) => Some("Watch"),
        Link::Play(_) => Some("Replay"),
        Link::Keep(_, label) => Some(label),
        Link::Repair(_) => Some("Suggest a fix"),
        _ => None,
    }
}

fn column_width(ui: &Ui, table: &Table, column: usize) -> f32 {
    // The longest in letters are nearly always the widest.
    const MEASURED: usize = 100;
    let mut cells: Vec<&Cell> = table.rows.iter().filter_map(|row| row.get(column)).collect();
    let mut width = if cells.iter().any(|cell| cell.gauge.is_some()) { GAUGE } else { 0.0 };
    cells.sort_by_key(|cell| std::cmp::Reverse(cell.text.len()));
    if let Some(label) = cells.iter().find_map(|cell| button_label(cell)) {
        return fitted_message(ui, label, TEXT, Color32::PLACEHOLDER, f32::INFINITY).size().x + BUTTON_MARGINS;
    }
    let longest = cells.iter().take(MEASURED).map(|cell| &cell.text);
    for text in longest.chain(table.headings.get(column)) {
        let galley = fitted_message(ui, text, TEXT, Color32::PLACEHOLDER, f32::INFINITY);
        width = f32::max(width, galley.size().x + 1.0);
    }
    width
}

/// How wide these columns are together, each with its gutter.
fn span_of(widths: &[f32]) -> f32 {
    widths.iter().map(|width| width + GUTTER).sum()
}

/// Each column's width. If they do not fit, the widest gives way.
fn widths(ui: &Ui, table: &Table) -> Vec<f32> {
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths: Vec<f32> = (0..columns).map(|column| column_width(ui, table, column)).collect();
    let excess = span_of(&widths) - ui.available_width();
    if excess > 0.0
        && let Some(widest) = widths.iter_mut().max_by(|a, b| a.total_cmp(b))
    {
        *widest = (*widest - excess).max(GAUGE);
    }
    widths
}

fn table_ui<'t>(ui: &mut Ui, table: &'t Table) -> Option<&'t Link> {
    let palette = Palette::of(ui);
    let widths = widths(ui, table);
    let size = vec2(span_of(&widths), ROW * (table.rows.len() + 1) as f32);
    let (area, _) = ui.allocate_exact_size(size, Sense::hover());
    // Row 0 holds the headings.
    let place = |row: usize, column: usize| {
        let offset = vec2(span_of(&widths[..column]), ROW * row as f32);
        Rect::from_min_size(area.min + offset, vec2(widths[column], ROW))
    };
    for (column, heading) in table.headings.iter().enumerate().take(widths.len()) {
        paint_text(ui, place(0, column), heading, palette.subdued, table.has_figures_in(column));
    }
    let mut clicked = None;
    for (cells, row) in table.rows.iter().zip(1..) {
        let line = place(row, 0).with_max_x(area.right());
        if !ui.is_rect_visible(line) {
            continue;
        }
        // A row that starts with no words carries on from the one above.
        if cells.first().is_some_and(|first| !first.text.is_empty()) {
            ui.painter().hline(area.x_range(), line.top(), (1.0, palette.line));
        }
        for (column, cell) in cells.iter().enumerate() {
            let rect = place(row, column);
            if let Some(gauge) = cell.gauge {
                gauge_ui(ui, rect, gauge, color(ui, cell.tone));
            } else if let Some(label) = button_label(cell) {
                if button_ui(ui, rect, ui.scope_id().with((row, column)), label).clicked() {
                    clicked = cell.link.as_ref();
                }
            } else if !cell.text.is_empty() {
                let id = ui.scope_id().with((row, column));
                clicked = cell_ui(ui, rect, id, cell).or(clicked);
            }
        }
    }
    clicked
}

fn button_ui(ui: &Ui, rect: Rect, id: egui::Id, label: &str) -> Response {
    let rect = rect.shrink2(vec2(0.0, 2.0));
    let response = ui.interact(rect, id, Sense::click());
    describe(&response, egui::Role::Button, || label.to_owned());
    let look = ui.style().interact(&response);
    ui.painter().rect(rect, 4.0, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, FontId::proportional(TEXT), look.text_color());
    response
}

/// Returns the cell's link if it was clicked.
fn cell_ui<'c>(ui: &mut Ui, rect: Rect, id: egui::Id, cell: &'c Cell) -> Option<&'c Link> {
    let is_link = cell.link.is_some();
    let sense = if is_link { Sense::click() } else { Sense::hover() };
    let role = if is_link { egui::Role::Link } else { egui::Role::Label };
    let mut response = ui.interact(rect, id, sense);
    // In a report for the terminal, such a cell has the flags that replay the run.
    let text = if matches!(cell.link, Some(Link::Run(_))) { "Watch this run" } else { &cell.text };
    describe(&response, role, || text.to_owned());
    if is_link && response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    let is_lit = is_link && (response.hovered() || response.has_focus());
    let color = if is_lit { Palette::of(ui).accent } else { color(ui, cell.tone) };
    let is_cut = paint_text(ui, rect, text, color, cell.is_figure);
    if is_cut {
        response = response.on_hover_text(text);
    }
    if response.clicked() { cell.link.as_ref() } else { None }
}

/// Returns whether the text was cut short.
fn paint_text(ui: &Ui, rect: Rect, text: &str, color: Color32, is_figure: bool) -> bool {
    let galley = fitted_message(ui, text, TEXT, color, rect.width());
    let side = if is_figure { Align::Max } else { Align::Min };
    let aligned = Align2([side, Align::Center]).align_size_within_rect(galley.size(), rect);
    let is_cut = galley.elided;
    ui.painter().galley(aligned.min, galley, color);
    is_cut
}

fn gauge_ui(ui: &Ui, rect: Rect, gauge: Gauge, color: Color32) {
    let palette = Palette::of(ui);
    let track = rect.shrink2(vec2(4.0, 0.0));
    let x = |place: f64| track.left() + track.width() * place as f32;
    let bar = |[from, to]: [f64; 2], height: f32, color: Color32| {
        let corner = pos2(x(from), rect.center().y - height / 2.0);
        let length = (x(to) - x(from)).max(1.5);
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(length, height)), 0.0, color);
    };
    bar([0.0, 1.0], 2.0, palette.line);
    if let Some(band) = gauge.band {
        bar(band, 13.0, palette.subdued.gamma_multiply(0.45));
    }
    bar(gauge.interval, 3.0, color);
    ui.painter().circle_filled(pos2(x(gauge.value), rect.center().y), 3.5, color);
}

fn curves_ui(ui: &mut Ui, curves: &Curves) {
    let palette = Palette::of(ui);
    let unit = curves.unit;
    let plot = still_plot("curves", 280.0)
        .include_y(0.0)
        .include_y(curves.top())
        .y_axis_min_width(40.0)
        .show_grid([false, true])
        .grid_color(palette.edge)
        .x_axis_label(RichText::new(&curves.x_label).small().weak())
        .x_axis_formatter(|mark, _| if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() })
        .y_axis_formatter(move |mark, _| axis_label(unit, mark.value));
    let shown = plot.show(ui, |plot| {
        if let Some(now) = curves.current {
            plot.vline(VLine::new("Now", now).color(palette.subdued).style(LineStyle::dashed_loose()));
        }
        for (index, (name, points)) in curves.series.iter().enumerate() {
            let color = palette.series(index);
            let steps: Vec<f64> = points.iter().map(|(step, _)| *step).collect();
            let low: Vec<f64> = points.iter().map(|(_, estimate)| estimate.interval[0]).collect();
            let high: Vec<f64> = points.iter().map(|(_, estimate)| estimate.interval[1]).collect();
            let line: Vec<[f64; 2]> = points.iter().map(|(step, estimate)| [*step, estimate.value]).collect();
            let band = FilledArea::new(name, &steps, &low, &high);
            plot.add(band.fill_color(color.gamma_multiply(0.18)).allow_hover(false));
            plot.line(Line::new(name, line.clone()).color(color).width(2.0));
            plot.points(Points::new(name, line).color(color).radius(3.0));
        }
    });
    describe(&shown.response, egui::Role::Image, || {
        let points = curves
            .series
            .iter()
            .flat_map(|(_, points)| points)
            .map(|(step, estimate)| format!("{} at {step}", unit.show(estimate.value)));
        points.collect::<Vec<_>>().join(", ")
    });
    ui.horizontal_wrapped(|ui| {
        for (index, (name, _)) in curves.series.iter().enumerate() {
            swatch_ui(ui, palette.series(index), name);
        }
    });
}

fn heat_map_ui<'m>(ui: &mut Ui, map: &'m HeatMap) -> Option<&'m Link> {
    const HEIGHT: f32 = 24.0;
    const WIDEST_NAME: f32 = 220.0;
    let palette = Palette::of(ui);
    let label = |ui: &Ui, text: &str, width: f32| fitted(ui, text, FontId::proportional(TEXT), palette.text, width);
    let name_widths = map.rows.iter().map(|(name, _)| label(ui, name, WIDEST_NAME).size().x);
    let margin = name_widths.fold(0.0, f32::max) + 10.0;
    let width = ((ui.available_width() - margin) / map.columns.len().max(1) as f32).clamp(52.0, 128.0);
    let size = vec2(margin + width * map.columns.len() as f32, HEIGHT * (map.rows.len() + 1) as f32);
    let (area, _) = ui.allocate_exact_size(size, Sense::hover());
    // Row 0 holds the headings.
    let place = |row: usize, column: usize| {
        let offset = vec2(margin + width * column as f32, HEIGHT * row as f32);
        Rect::from_min_size(area.min + offset, vec2(width, HEIGHT)).shrink(1.0)
    };
    for (column, name) in map.columns.iter().enumerate() {
        let text = label(ui, name, width - 4.0);
        ui.painter().galley(place(0, column).center() - text.size() / 2.0, text, palette.text);
    }
    let mut clicked = None;
    for ((name, tiles), row) in map.rows.iter().zip(1..) {
        let text = label(ui, name, WIDEST_NAME);
        let position = place(row, 0).left_center() - vec2(text.size().x + 8.0, text.size().y / 2.0);
        ui.painter().galley(position, text, palette.text);
        for (column, tile) in tiles.iter().enumerate() {
            let rect = place(row, column);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let id = ui.scope_id().with((row, column));
            let response = tile_ui(ui, rect, id, tile, || format!("{name}, {}: {}", map.columns[column], tile.text));
            if response.clicked() {
                clicked = tile.link.as_ref();
            }
        }
    }
    clicked
}

fn tile_ui(ui: &Ui, rect: Rect, id: egui::Id, tile: &Tile, name: impl Fn() -> String) -> Response {
    let palette = Palette::of(ui);
    let is_link = tile.link.is_some();
    let sense = if is_link { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, id, sense);
    describe(&response, egui::Role::Cell, name);
    let heat = tile.rgb().map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    ui.painter().rect_filled(rect, 3.0, heat.unwrap_or(palette.block));
    let is_lit = is_link && (response.hovered() || response.has_focus());
    if tile.is_current || is_lit {
        ui.painter().rect_stroke(rect, 3.0, (2.0, Palette::TERMINAL.accent), StrokeKind::Inside);
    }
    let text_color = if heat.is_some() { Color32::WHITE } else { palette.subdued };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &tile.text, FontId::proportional(TEXT), text_color);
    if tile.tip.is_empty() { response } else { response.on_hover_text(&tile.tip) }
}
