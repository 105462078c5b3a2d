//! Bar charts of counts.

use egui::{RichText, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark};

use super::plots::still_plot;
use super::{describe, swatch_ui, title};
use crate::theme::Palette;

/// One color of a chart: its name, and a count for each bar.
pub(crate) type Series = (String, Vec<usize>);

/// A bar for each label, with the series stacked.
pub(crate) fn bar_chart(ui: &mut Ui, heading: &str, labels: &[String], series: &[Series], height: f32) {
    const MOST_LABELS: usize = 12;
    let palette = Palette::of(ui);
    let totals: Vec<usize> = (0..labels.len()).map(|bar| series.iter().map(|(_, counts)| counts[bar]).sum()).collect();
    let highest = totals.iter().copied().max().unwrap_or(0).max(1) as f64;
    title(ui, heading, 13.5);
    let marks = |_| {
        let shown = (0..labels.len()).step_by(labels.len().div_ceil(MOST_LABELS).max(1));
        shown.map(|bar| GridMark { value: bar as f64, step_size: labels.len() as f64 }).collect()
    };
    let plot = still_plot(heading, height)
        .show_grid(false)
        .show_axes([true, false])
        .set_margin_fraction(vec2(0.02, 0.0))
        .include_y(0.0)
        .include_y(highest * (1.0 + 22.0 / f64::from(height)))
        .x_grid_spacer(marks)
        .x_axis_formatter(|mark, _| labels.get(mark.value as usize).cloned().unwrap_or_default());
    let shown = plot.show(ui, |plot| {
        let mut tops = vec![0.0; labels.len()];
        for (index, (name, counts)) in series.iter().enumerate() {
            let bar = |(bar, (&count, top)): (usize, (&usize, &mut f64))| {
                *top += count as f64;
                Bar::new(bar as f64, count as f64)
                    .base_offset(*top - count as f64)
                    .width(0.7)
                    .fill(palette.series(index))
                    .stroke(egui::Stroke::NONE)
            };
            let bars = counts.iter().zip(&mut tops).enumerate().map(bar).collect();
            let label = name.clone();
            plot.bar_chart(
                BarChart::new(name, bars).element_formatter(Box::new(move |bar, _| format!("{label}: {}", bar.value))),
            );
        }
    });
    for (bar, &total) in totals.iter().enumerate().filter(|(_, total)| **total > 0 && labels.len() <= 2 * MOST_LABELS) {
        let top = shown.transform.position_from_point(&[bar as f64, total as f64].into());
        ui.painter().text(
            top - vec2(0.0, 1.0),
            egui::Align2::CENTER_BOTTOM,
            total,
            egui::FontId::proportional(11.5),
            palette.text,
        );
    }
    describe(&shown.response, egui::Role::Image, || {
        format!(
            "{heading}: {}",
            labels
                .iter()
                .zip(&totals)
                .map(|(label, total)| format!("{total} at {label}"))
                .collect::<Vec<_>>()
                .join(", ")
        )
    });
    if series.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for (index, (name, _)) in series.iter().enumerate().take(MOST_LABELS) {
                swatch_ui(ui, palette.series(index), RichText::new(name).small().weak());
            }
        });
    }
}
