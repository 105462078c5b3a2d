//! A report's charts, with several reports side by side.

use dossier_engine::{Chart, MatchupReport, Unit};
use dossier_lab::report::round_step;
use dossier_schema::sentence_case;
use egui::{Align2, FontId, Rect, RichText, Sense, Ui, pos2, vec2};
use egui_plot::{GridInput, GridMark, Line, Plot, Points};

use super::{block_frame, describe, fitted, title};
use crate::theme::Palette;

const NARROWEST: f32 = 340.0;

/// A plot that takes no scrolling or dragging from the page.
pub(crate) fn still_plot(name: &str, height: f32) -> Plot<'static> {
    Plot::new(name)
        .height(height)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .x_grid_spacer(|input| round_marks(&input, 80.0))
        .y_grid_spacer(|input| round_marks(&input, 28.0))
}

/// Marks at 1, 2 or 5 times a power of ten, at least `gap` pixels apart. Powers of ten alone often leave one label.
fn round_marks(input: &GridInput, gap: f64) -> Vec<GridMark> {
    const PIXELS_IN_BASE_STEP: f64 = 8.0;
    const MOST_MARKS: usize = 50;
    let step_size = round_step(input.base_step_size * gap, PIXELS_IN_BASE_STEP);
    let first = (input.bounds.0 / step_size).ceil();
    let values = (0..MOST_MARKS).map(|count| (first + count as f64) * step_size);
    values.take_while(|&value| value <= input.bounds.1).map(|value| GridMark { value, step_size }).collect()
}

pub(crate) fn axis_label(unit: Unit, value: f64) -> String {
    if unit == Unit::Share { format!("{:.0}%", value * 100.0) } else { ((value * 1e6).round() / 1e6).to_string() }
}

/// Each report has its own color, in the order of [`Palette::series`].
pub(crate) fn charts_ui(ui: &mut Ui, reports: &[MatchupReport]) {
    let Some(first) = reports.first() else { return };
    let count = ((ui.available_width() / NARROWEST) as usize).clamp(1, 3);
    ui.columns(count, |columns| {
        for chart in &first.charts {
            let alike: Vec<&Chart> = reports
                .iter()
                .filter_map(|report| report.charts.iter().find(|other| other.title == chart.title))
                .collect();
            // Each chart goes in the shortest column.
            let Some(ui) = columns.iter_mut().min_by_key(|column| column.cursor().top() as i32) else { return };
            block_frame(ui).show(ui, |ui| {
                ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| title(ui, chart.title, 13.5));
                if chart.is_sequence {
                    lines_ui(ui, &alike);
                } else {
                    bars_ui(ui, &alike);
                }
            });
        }
    });
}

/// Steps count from 1. A mark that is not on a step has no label.
fn step_label(labels: &[String], mark: f64) -> String {
    if mark < 1.0 || mark.fract() != 0.0 {
        return String::new();
    }
    labels.get(mark as usize - 1).cloned().unwrap_or_default()
}

fn lines_ui(ui: &mut Ui, charts: &[&Chart]) {
    let palette = Palette::of(ui);
    let first = charts[0];
    let unit = first.unit;
    let labels: Vec<String> = first.points.iter().map(|(label, _)| label.clone()).collect();
    let plot = still_plot(first.title, 150.0)
        .include_y(0.0)
        .include_y(if unit == Unit::Share { 1.0 } else { 0.0 })
        .show_grid([false, true])
        .y_axis_min_width(36.0)
        .x_axis_formatter(move |mark, _| step_label(&labels, mark.value))
        .y_axis_formatter(move |mark, _| axis_label(unit, mark.value));
    plot.show(ui, |plot| {
        for (index, chart) in charts.iter().enumerate() {
            let points: Vec<[f64; 2]> =
                chart.points.iter().zip(1..).map(|((_, figure), step)| [f64::from(step), *figure]).collect();
            plot.line(Line::new("", points.clone()).color(palette.series(index)).width(1.5));
            plot.points(Points::new("", points).color(palette.series(index)).radius(2.0));
        }
    });
}

fn bars_ui(ui: &mut Ui, charts: &[&Chart]) {
    const BAR: f32 = 11.0;
    const FIGURE_WIDTH: f32 = 44.0;
    let palette = Palette::of(ui);
    let unit = charts[0].unit;
    let all_figures = charts.iter().flat_map(|chart| &chart.points).map(|(_, figure)| *figure);
    let highest = all_figures.fold(f64::MIN_POSITIVE, f64::max);
    let row_height = (BAR * charts.len() as f32).max(16.0);
    ui.spacing_mut().item_spacing.y = 5.0;
    for (row, (label, _)) in charts[0].points.iter().enumerate() {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
        let figures = || charts.iter().map(|chart| chart.points.get(row).map_or(0.0, |(_, figure)| *figure));
        describe(&response, egui::Role::Label, || {
            let shown: Vec<_> = figures().map(|figure| unit.show(figure)).collect();
            format!("{label}: {}", shown.join(", "))
        });
        let text = fitted(ui, &sentence_case(label), FontId::proportional(12.5), palette.text, rect.width() * 0.37);
        ui.painter().galley(pos2(rect.left(), rect.center().y - text.size().y / 2.0), text, palette.text);
        let left = rect.left() + rect.width() * 0.38;
        let longest = rect.right() - left - FIGURE_WIDTH;
        for (index, figure) in figures().enumerate() {
            let top = rect.center().y + BAR * (index as f32 - charts.len() as f32 / 2.0);
            let length = (longest * (figure / highest) as f32).max(1.0);
            let bar = Rect::from_min_size(pos2(left, top + 1.5), vec2(length, BAR - 3.0));
            ui.painter().rect_filled(bar, 1.5, palette.series(index));
            let after_bar = bar.right_center() + vec2(4.0, 0.0);
            let font = FontId::proportional(10.5);
            ui.painter().text(after_bar, Align2::LEFT_CENTER, unit.show(figure), font, palette.subdued);
        }
    }
}

/// A colored square and its name.
pub(crate) fn swatch_ui(ui: &mut Ui, color: egui::Color32, name: impl Into<RichText>) {
    let (swatch, _) = ui.allocate_exact_size(vec2(9.0, 9.0), Sense::hover());
    ui.painter().rect_filled(swatch, 2.0, color);
    ui.label(name.into());
}
