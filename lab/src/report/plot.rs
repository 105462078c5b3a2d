//! Gauges and curves as SVG. Their colors come from the page.

use crate::Estimate;
use dossier_engine::Unit;
use dossier_schema::xml_escaped;

use super::{Curves, Gauge};

// The edges of the area that curves are plotted in.
const LEFT: f64 = 56.0;
const RIGHT: f64 = 740.0;
const TOP: f64 = 18.0;
const BOTTOM: f64 = 260.0;
/// How many `series` classes the page has colors for.
const SERIES_COLORS: usize = 4;

pub(super) fn gauge(gauge: Gauge) -> String {
    let x = |place: f64| 5.0 + place * 150.0;
    let bar = |[from, to]: [f64; 2], class: &str, height: f64| {
        let left = x(from);
        let top = 7.0 - height / 2.0;
        let width = (x(to) - left).max(1.5);
        format!(r#"<rect class="{class}" x="{left:.1}" y="{top}" width="{width:.1}" height="{height}"/>"#)
    };
    let track = bar([0.0, 1.0], "track", 2.0);
    let band = gauge.band.map(|band| bar(band, "band", 14.0)).unwrap_or_default();
    let interval = bar(gauge.interval, "", 3.0);
    let dot = format!(r#"<circle cx="{:.1}" cy="7" r="3.5"/>"#, x(gauge.value));
    format!(r#"<svg width="160" height="14" aria-hidden="true">{track}{band}{interval}{dot}</svg>"#)
}

/// 1, 2 or 5 times a power of ten, so that about `count` steps cover `range`.
pub fn round_step(range: f64, count: f64) -> f64 {
    let rough = range.max(1e-6) / count;
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power).find(|&step| step >= rough * 0.999).unwrap_or(10.0 * power)
}

/// What the two axes of a plot cover.
struct Axes {
    unit: Unit,
    first_step: f64,
    last_step: f64,
    /// The figures between one grid line and the next.
    rise: f64,
    /// The number of grid lines above 0.
    levels: f64,
}

impl Axes {
    /// `None` if there are no points.
    fn of(curves: &Curves) -> Option<Self> {
        let steps = || curves.series.iter().flat_map(|(_, points)| points).map(|(step, _)| *step);
        let first_step = steps().reduce(f64::min)?;
        let last_step = steps().reduce(f64::max)?;
        let rise = round_step(curves.top(), 5.0);
        // A rounding error must not add a grid line.
        let levels = (curves.top() / rise - 1e-9).ceil();
        Some(Self { unit: curves.unit, first_step, last_step, rise, levels })
    }

    fn x(&self, step: f64) -> f64 {
        let range = (self.last_step - self.first_step).max(1.0);
        LEFT + (step - self.first_step) / range * (RIGHT - LEFT)
    }

    fn y(&self, figure: f64) -> f64 {
        BOTTOM - figure / (self.levels * self.rise) * (BOTTOM - TOP)
    }

    fn grid_lines(&self) -> String {
        let mut svg = String::new();
        for level in 0..=self.levels as u32 {
            let figure = f64::from(level) * self.rise;
            let label = if self.unit == Unit::Share {
                format!("{:.0}%", figure * 100.0)
            } else {
                // Three times 0.1 is to read 0.3.
                ((figure * 1e6).round() / 1e6).to_string()
            };
            let y = self.y(figure);
            svg += &format!(r#"<path class="grid" d="M{LEFT} {y:.1}H{RIGHT}"/>"#);
            svg += &format!(r#"<text x="{}" y="{y:.1}" dy="4" text-anchor="end">{label}</text>"#, LEFT - 8.0);
        }
        svg
    }

    fn step_labels(&self) -> String {
        let stride = round_step(self.last_step - self.first_step, 15.0).max(1.0);
        let first = (self.first_step / stride).ceil() as i64;
        let last = (self.last_step / stride).floor() as i64;
        let mut svg = String::new();
        for count in first..=last {
            let step = count as f64 * stride;
            svg +=
                &format!(r#"<text x="{:.1}" y="{}" text-anchor="middle">{step}</text>"#, self.x(step), BOTTOM + 18.0);
        }
        svg
    }

    /// One series: the area of its intervals, its line and its dots.
    fn series(&self, points: &[(f64, Estimate)]) -> String {
        let corner = |step: f64, figure: f64| format!("{:.1},{:.1} ", self.x(step), self.y(figure));
        let lows: String = points.iter().map(|(step, estimate)| corner(*step, estimate.interval[0])).collect();
        let highs: String = points.iter().rev().map(|(step, estimate)| corner(*step, estimate.interval[1])).collect();
        let line: String = points.iter().map(|(step, estimate)| corner(*step, estimate.value)).collect();
        let mut svg = format!(r#"<polygon points="{lows}{highs}"/><polyline points="{line}"/>"#);
        for (step, estimate) in points {
            let x = self.x(*step);
            let y = self.y(estimate.value);
            let figure = self.unit.show(estimate.value);
            svg += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3"><title>{step}: {figure}</title></circle>"#);
        }
        svg
    }
}

pub(super) fn curves(curves: &Curves) -> String {
    let Some(axes) = Axes::of(curves) else { return String::new() };
    let mut svg = axes.grid_lines() + &axes.step_labels();
    if let Some(now) = curves.current
        && (axes.first_step..=axes.last_step).contains(&now)
    {
        let x = axes.x(now);
        svg += &format!(r#"<path class="now" d="M{x:.1} {TOP}V{BOTTOM}"/>"#);
        svg += &format!(r#"<text x="{x:.1}" y="11" text-anchor="middle">now</text>"#);
    }
    let middle = f64::midpoint(LEFT, RIGHT);
    let x_label = xml_escaped(&curves.x_label);
    svg += &format!(r#"<text x="{middle}" y="{}" text-anchor="middle">{x_label}</text>"#, BOTTOM + 38.0);

    let mut legend = String::new();
    for (index, (name, points)) in curves.series.iter().enumerate() {
        let color = index % SERIES_COLORS;
        svg += &format!(r#"<g class="series{color}">{}</g>"#, axes.series(points));
        legend += &format!(r#"<span class="series{color}">● {}</span> "#, xml_escaped(name));
    }
    let caption = if curves.x_label.is_empty() { String::new() } else { format!("<figcaption>{legend}</figcaption>") };
    format!(r#"<figure><svg viewBox="0 0 760 304" role="img">{svg}</svg>{caption}</figure>"#)
}
