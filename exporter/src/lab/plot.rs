//! Gauges and curves as SVG. Their colors come from the page.

use dossier_engine::Unit;
use dossier_engine::lab::Estimate;
use dossier_schema::xml_escaped;

use super::{Curves, Gauge};

pub(super) fn gauge(gauge: Gauge) -> String {
    let x = |place: f64| 5.0 + place * 150.0;
    let bar = |[from, to]: [f64; 2], class: &str, height: f64| {
        format!(
            r#"<rect class="{class}" x="{:.1}" y="{}" width="{:.1}" height="{height}"/>"#,
            x(from),
            7.0 - height / 2.0,
            (x(to) - x(from)).max(1.5)
        )
    };
    let band = gauge.band.map(|band| bar(band, "band", 14.0)).unwrap_or_default();
    format!(
        r#"<svg width="160" height="14" aria-hidden="true">{}{band}{}<circle cx="{:.1}" cy="7" r="3.5"/></svg>"#,
        bar([0.0, 1.0], "track", 2.0),
        bar(gauge.interval, "", 3.0),
        x(gauge.value)
    )
}

/// 1, 2 or 5 times a power of ten, so that about `count` steps cover `range`.
pub fn round_step(range: f64, count: f64) -> f64 {
    let rough = range.max(1e-6) / count;
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power).find(|&step| step >= rough * 0.999).unwrap_or(10.0 * power)
}

pub(super) fn curves(curves: &Curves) -> String {
    const LEFT: f64 = 56.0;
    const RIGHT: f64 = 740.0;
    const TOP: f64 = 18.0;
    const BOTTOM: f64 = 260.0;
    let steps = || curves.series.iter().flat_map(|(_, points)| points).map(|(step, _)| *step);
    let (Some(first), Some(last)) = (steps().reduce(f64::min), steps().reduce(f64::max)) else { return String::new() };
    let rise = round_step(curves.top(), 5.0);
    let stride = round_step(last - first, 15.0).max(1.0);
    let levels = (curves.top() / rise - 1e-9).ceil();
    let x = |step: f64| LEFT + (step - first) / (last - first).max(1.0) * (RIGHT - LEFT);
    let y = |figure: f64| BOTTOM - figure / (levels * rise) * (BOTTOM - TOP);
    let mut svg = String::new();
    for figure in (0..=levels as u32).map(|level| f64::from(level) * rise) {
        let label = if curves.unit == Unit::Share {
            format!("{:.0}%", figure * 100.0)
        } else {
            ((figure * 1e6).round() / 1e6).to_string()
        };
        svg += &format!(
            r#"<path class="grid" d="M{LEFT} {0:.1}H{RIGHT}"/><text x="{1}" y="{0:.1}" dy="4" text-anchor="end">{label}</text>"#,
            y(figure),
            LEFT - 8.0
        );
    }
    for step in ((first / stride).ceil() as i64..=(last / stride).floor() as i64).map(|count| count as f64 * stride) {
        svg += &format!(r#"<text x="{:.1}" y="{}" text-anchor="middle">{step}</text>"#, x(step), BOTTOM + 18.0);
    }
    if let Some(now) = curves.current.filter(|now| (first..=last).contains(now)) {
        svg += &format!(
            r#"<path class="now" d="M{0:.1} {TOP}V{BOTTOM}"/><text x="{0:.1}" y="11" text-anchor="middle">now</text>"#,
            x(now)
        );
    }
    svg += &format!(
        r#"<text x="{}" y="{}" text-anchor="middle">{}</text>"#,
        f64::midpoint(LEFT, RIGHT),
        BOTTOM + 38.0,
        xml_escaped(&curves.x_label)
    );
    let mut legend = String::new();
    for ((name, points), color) in curves.series.iter().zip((0..4).cycle()) {
        let along = |figure: fn(&Estimate) -> f64| {
            points.iter().map(move |(step, estimate)| format!("{:.1},{:.1} ", x(*step), y(figure(estimate))))
        };
        let dot = |(step, estimate): &(f64, Estimate)| {
            format!(
                r#"<circle cx="{:.1}" cy="{:.1}" r="3"><title>{step}: {}</title></circle>"#,
                x(*step),
                y(estimate.value),
                curves.unit.show(estimate.value)
            )
        };
        svg += &format!(
            r#"<g class="series{color}"><polygon points="{}"/><polyline points="{}"/>{}</g>"#,
            along(|estimate| estimate.interval[0])
                .chain(along(|estimate| estimate.interval[1]).rev())
                .collect::<String>(),
            along(|estimate| estimate.value).collect::<String>(),
            points.iter().map(dot).collect::<String>()
        );
        legend += &format!(r#"<span class="series{color}">● {}</span> "#, xml_escaped(name));
    }
    let caption = if curves.x_label.is_empty() { String::new() } else { format!("<figcaption>{legend}</figcaption>") };
    format!(r#"<figure><svg viewBox="0 0 760 304" role="img">{svg}</svg>{caption}</figure>"#)
}
