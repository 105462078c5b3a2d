//! The lab's documents, in the window.

use dossier_exporter::lab::{Block, Cell, Curves, Document, Gauge, HeatMap, Link, Table, Tile, Tone};
use egui::{Align, Align2, Color32, CursorIcon, FontId, Label, Rect, RichText, Sense, StrokeKind, Ui, pos2, vec2};
use egui_plot::{FilledArea, Line, LineStyle, Points, VLine};

use crate::theme::Palette;
use crate::widgets::{axis_label, describe, fitted, fitted_message, still_plot, swatch_ui, title, with_code};

const TEXT: f32 = 12.5;
const ROW: f32 = 21.0;
const GAUGE: f32 = 130.0;
const GUTTER: f32 = 14.0;

/// Returns the link that was clicked.
pub(super) fn ui(ui: &mut Ui, document: &Document) -> Option<Link> {
    let mut clicked = None;
    let width = ui.available_width() - GUTTER;
    for (position, block) in document.blocks.iter().enumerate() {
        ui.push_id(position, |ui| {
            ui.set_max_width(width);
            match block {
                Block::Heading(words) => {
                    ui.add_space(6.0);
                    title(ui, words, 14.5);
                }
                Block::Paragraph(words, tone) => {
                    ui.add(
                        Label::new(with_code(words, if *tone == Tone::Quiet { TEXT } else { 13.5 }, color(ui, *tone)))
                            .wrap(),
                    );
                }
                Block::Table(table) => clicked = table_ui(ui, table).or(clicked),
                Block::Curves(curves) => curves_ui(ui, curves),
                Block::HeatMap(map) => clicked = heat_map_ui(ui, map).or(clicked),
                _ => {}
            }
        });
    }
    clicked.cloned()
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

/// Each column's width. If they do not fit, the widest gives way.
fn widths(ui: &Ui, table: &Table) -> Vec<f32> {
    // The longest in letters are nearly always the widest.
    const MEASURED: usize = 100;
    let of_text = |text: &str| fitted_message(ui, text, TEXT, Color32::PLACEHOLDER, f32::INFINITY).size().x + 1.0;
    let column = |at: usize| {
        let mut cells: Vec<&Cell> = table.rows.iter().filter_map(|row| row.get(at)).collect();
        let gauge = if cells.iter().any(|cell| cell.gauge.is_some()) { GAUGE } else { 0.0 };
        cells.sort_by_key(|cell| std::cmp::Reverse(cell.text.len()));
        cells
            .iter()
            .take(MEASURED)
            .map(|cell| &cell.text)
            .chain(table.headings.get(at))
            .map(|text| of_text(text))
            .fold(gauge, f32::max)
    };
    let mut widths: Vec<f32> = (0..table.rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect();
    let excess = widths.iter().map(|width| width + GUTTER).sum::<f32>() - ui.available_width();
    if let Some(widest) = widths.iter_mut().max_by(|a, b| a.total_cmp(b)).filter(|_| excess > 0.0) {
        *widest = (*widest - excess).max(GAUGE);
    }
    widths
}

fn table_ui<'t>(ui: &mut Ui, table: &'t Table) -> Option<&'t Link> {
    let palette = Palette::of(ui);
    let widths = widths(ui, table);
    let mut clicked = None;
    let size = vec2(widths.iter().map(|width| width + GUTTER).sum(), ROW * (table.rows.len() + 1) as f32);
    let (area, _) = ui.allocate_exact_size(size, Sense::hover());
    let place = |row: usize, column: usize| {
        Rect::from_min_size(
            area.min + vec2(widths[..column].iter().map(|width| width + GUTTER).sum(), ROW * row as f32),
            vec2(widths[column], ROW),
        )
    };
    let write = |rect: Rect, text: &str, color: Color32, is_figure: bool| {
        let galley = fitted_message(ui, text, TEXT, color, rect.width());
        let at = Align2([if is_figure { Align::Max } else { Align::Min }, Align::Center])
            .align_size_within_rect(galley.size(), rect);
        let is_cut = galley.elided;
        ui.painter().galley(at.min, galley, color);
        is_cut
    };
    for (column, heading) in table.headings.iter().enumerate().take(widths.len()) {
        write(place(0, column), heading, palette.subdued, table.has_figures_in(column));
    }
    for (cells, row) in
        table.rows.iter().zip(1..).filter(|(_, row)| ui.is_rect_visible(place(*row, 0).with_max_x(area.right())))
    {
        // A row that starts with no words carries on from the one above.
        if let Some(_) = cells.first().filter(|first| !first.text.is_empty()) {
            ui.painter().hline(area.x_range(), place(row, 0).top(), (1.0, palette.line));
        }
        for (column, cell) in cells.iter().enumerate() {
            let rect = place(row, column);
            if let Some(gauge) = cell.gauge {
                gauge_ui(ui, rect, gauge, color(ui, cell.tone));
            } else if !cell.text.is_empty() {
                let response = ui.interact(
                    rect,
                    ui.scope_id().with((row, column)),
                    if cell.link.is_some() { Sense::click() } else { Sense::hover() },
                );
                describe(&response, if cell.link.is_some() { egui::Role::Link } else { egui::Role::Label }, || {
                    cell.text.clone()
                });
                let is_lit = cell.link.is_some() && (response.hovered() || response.has_focus());
                if is_lit && response.hovered() {
                    ui.set_cursor_icon(CursorIcon::PointingHand);
                }
                clicked = cell.link.as_ref().filter(|_| response.clicked()).or(clicked);
                if write(rect, &cell.text, if is_lit { palette.accent } else { color(ui, cell.tone) }, cell.is_figure) {
                    response.on_hover_text(&cell.text);
                }
            }
        }
    }
    clicked
}

fn gauge_ui(ui: &Ui, rect: Rect, gauge: Gauge, color: Color32) {
    let palette = Palette::of(ui);
    let track = rect.shrink2(vec2(4.0, 0.0));
    let x = |place: f64| track.left() + track.width() * place as f32;
    let bar = |[from, to]: [f64; 2], height: f32, color: Color32| {
        ui.painter().rect_filled(
            Rect::from_min_size(
                pos2(x(from), rect.center().y - height / 2.0),
                vec2((x(to) - x(from)).max(1.5), height),
            ),
            0.0,
            color,
        )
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
        for now in curves.current {
            plot.vline(VLine::new("Now", now).color(palette.subdued).style(LineStyle::dashed_loose()));
        }
        for (index, (name, points)) in curves.series.iter().enumerate() {
            let color = palette.series(index);
            let steps = points.iter().map(|(step, _)| *step).collect::<Vec<_>>();
            let [low, high] =
                [0, 1].map(|end| points.iter().map(|(_, estimate)| estimate.interval[end]).collect::<Vec<_>>());
            let line: Vec<[f64; 2]> = points.iter().map(|(step, estimate)| [*step, estimate.value]).collect();
            plot.add(
                FilledArea::new(name, &steps, &low, &high).fill_color(color.gamma_multiply(0.18)).allow_hover(false),
            );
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
    let palette = Palette::of(ui);
    let font = FontId::proportional(TEXT);
    let mut clicked = None;
    let label = |text: &str, width: f32| fitted(ui, text, font.clone(), palette.text, width);
    let margin = map.rows.iter().map(|(name, _)| label(name, 220.0).size().x).fold(0.0, f32::max) + 10.0;
    let width = ((ui.available_width() - margin) / map.columns.len().max(1) as f32).clamp(52.0, 128.0);
    let (area, _) = ui.allocate_exact_size(
        vec2(margin + width * map.columns.len() as f32, HEIGHT * (map.rows.len() + 1) as f32),
        Sense::hover(),
    );
    let place = |row: usize, column: usize| {
        Rect::from_min_size(area.min + vec2(margin + width * column as f32, HEIGHT * row as f32), vec2(width, HEIGHT))
            .shrink(1.0)
    };
    for (column, name) in map.columns.iter().enumerate() {
        let text = fitted(ui, name, font.clone(), palette.text, width - 4.0);
        ui.painter().galley(place(0, column).center() - text.size() / 2.0, text, palette.text);
    }
    for ((name, tiles), row) in map.rows.iter().zip(1..) {
        let text = fitted(ui, name, font.clone(), palette.text, 220.0);
        ui.painter().galley(
            place(row, 0).left_center() - vec2(text.size().x + 8.0, text.size().y / 2.0),
            text,
            palette.text,
        );
        for (column, tile) in tiles.iter().enumerate().filter(|(column, _)| ui.is_rect_visible(place(row, *column))) {
            if tile_ui(ui, place(row, column), (row, column), tile, || {
                format!("{name}, {}: {}", map.columns[column], tile.text)
            }) {
                clicked = tile.link.as_ref();
            }
        }
    }
    clicked
}

fn tile_ui(ui: &Ui, rect: Rect, place: (usize, usize), tile: &Tile, name: impl Fn() -> String) -> bool {
    let palette = Palette::of(ui);
    let fill = tile.rgb().map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    let response =
        ui.interact(rect, ui.scope_id().with(place), if tile.link.is_some() { Sense::click() } else { Sense::hover() });
    describe(&response, egui::Role::Cell, name);
    ui.painter().rect_filled(rect, 3.0, fill.unwrap_or(palette.block));
    if tile.is_current || tile.link.is_some() && (response.hovered() || response.has_focus()) {
        ui.painter().rect_stroke(rect, 3.0, (2.0, Palette::TERMINAL.accent), StrokeKind::Inside);
    }
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        &tile.text,
        FontId::proportional(TEXT),
        fill.map_or(palette.subdued, |_| Color32::WHITE),
    );
    if tile.tip.is_empty() { response } else { response.on_hover_text(&tile.tip) }.clicked()
}
