//! Bar charts of counts.

use egui::{RichText, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark};

use super::plots::still_plot;
use super::{describe, swatch_ui, title};
use crate::theme::Palette;

const MOST_LABELS: usize = 12;

/// One color of a chart: its name, and a count for each bar.
pub(crate) type Series = (String, Vec<usize>);

/// A bar for each label, with the series stacked.
pub(crate) fn bar_chart(ui: &mut Ui, heading: &str, labels: &[String], series: &[Series], height: f32) {
    let palette = Palette::of(ui);
    let totals: Vec<usize> = (0..labels.len()).map(|bar| series.iter().map(|(_, counts)| counts[bar]).sum()).collect();
    let highest = totals.iter().copied().max().unwrap_or(0).max(1) as f64;
    // The tallest bar leaves room above it for its total.
    let top = highest * (1.0 + 22.0 / f64::from(height));
    title(ui, heading, 13.5);
    let plot = still_plot(heading, height)
        .show_grid(false)
        .show_axes([true, false])
        .set_margin_fraction(vec2(0.02, 0.0))
        .include_y(0.0)
        .include_y(top)
        .x_grid_spacer(|_| label_marks(labels.len()))
        .x_axis_formatter(|mark, _| labels.get(mark.value as usize).cloned().unwrap_or_default());
    let shown = plot.show(ui, |plot| {
        let mut tops = vec![0.0; labels.len()];
        for (index, (name, counts)) in series.iter().enumerate() {
            let bars = stack_bars(counts, &mut tops, palette.series(index));
            let label = name.clone();
            plot.bar_chart(
                BarChart::new(name, bars).element_formatter(Box::new(move |bar, _| format!("{label}: {}", bar.value))),
            );
        }
    });
    let has_room_for_totals = labels.len() <= 2 * MOST_LABELS;
    for (bar, &total) in totals.iter().enumerate() {
        if has_room_for_totals && total > 0 {
            let top = shown.transform.position_from_point(&[bar as f64, total as f64].into());
            let font = egui::FontId::proportional(11.5);
            ui.painter().text(top - vec2(0.0, 1.0), egui::Align2::CENTER_BOTTOM, total, font, palette.text);
        }
    }
    describe(&shown.response, egui::Role::Image, || {
        let bars: Vec<String> =
            labels.iter().zip(&totals).map(|(label, total)| format!("{total} at {label}")).collect();
        format!("{heading}: {}", bars.join(", "))
    });
    if series.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for (index, (name, _)) in series.iter().enumerate().take(MOST_LABELS) {
                swatch_ui(ui, palette.series(index), RichText::new(name).small().weak());
            }
        });
    }
}

/// Marks for evenly spaced bars, few enough for their labels to fit.
fn label_marks(bars: usize) -> Vec<GridMark> {
    let step = bars.div_ceil(MOST_LABELS).max(1);
    (0..bars).step_by(step).map(|bar| GridMark { value: bar as f64, step_size: bars as f64 }).collect()
}

/// One series' bars, which stand on `tops` and raise them.
fn stack_bars(counts: &[usize], tops: &mut [f64], color: egui::Color32) -> Vec<Bar> {
    let mut bars = Vec::with_capacity(counts.len());
    for (position, (&count, top)) in counts.iter().zip(tops).enumerate() {
        let bar = Bar::new(position as f64, count as f64).base_offset(*top);
        bars.push(bar.width(0.7).fill(color).stroke(egui::Stroke::NONE));
        *top += count as f64;
    }
    bars
}
