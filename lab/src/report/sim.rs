//! `sim`'s reports as a document.

use crate::Estimate;
use dossier_engine::{Chart, MatchupReport, Unit};

use super::words::span;
use super::{Block, Cell, Curves, Document, Table, Tone};

/// A point whose label is no number is plotted at its position, counted from 1.
fn curve(chart: &Chart) -> Curves {
    let mut points = Vec::new();
    for (index, (label, figure)) in chart.points.iter().enumerate() {
        let step: f64 = label.parse().unwrap_or((index + 1) as f64);
        points.push((step, Estimate::exact(*figure)));
    }
    Curves { x_label: String::new(), unit: chart.unit, current: None, series: vec![(chart.title.into(), points)] }
}

fn bars(chart: &Chart) -> Table {
    let top = chart.points.iter().map(|(_, figure)| *figure).fold(f64::MIN_POSITIVE, f64::max);
    let mut rows = Vec::new();
    for (label, figure) in &chart.points {
        // A gauge whose interval starts at 0 looks like a bar.
        let mut bar = Estimate::exact(*figure);
        bar.interval[0] = 0.0;
        rows.push(vec![
            Cell::words(label, Tone::Plain),
            Cell::figure(chart.unit.show(*figure), Tone::Plain),
            Cell::gauge([0.0, top], bar, None, Tone::Wary),
        ]);
    }
    Table::new(&[], rows)
}

fn chart_block(chart: &Chart) -> Block {
    if chart.is_sequence { Block::Curves(curve(chart)) } else { Block::Table(bars(chart)) }
}

fn summary_row(report: &MatchupReport) -> Vec<Cell> {
    let mut rate = Estimate::exact(report.win_rate);
    rate.interval = report.win_rate_ci95;
    let mut interval = span(Unit::Share, rate.interval);
    if let Some(headline) = report.headline {
        rate = Estimate::exact(headline.rate);
        interval = headline.label.to_lowercase();
    }
    let sampling = format!("{} runs of seed {}, {}", report.runs, report.seed, report.policy.name());
    vec![
        Cell::words(&report.name, Tone::Plain),
        Cell::figure(Unit::Share.show(rate.value), Tone::Plain),
        Cell::figure(interval, Tone::Quiet),
        Cell::gauge([0.0, 1.0], rate, None, Tone::Wary),
        Cell::figure(Unit::Count.show(report.rounds.mean), Tone::Plain),
        Cell::words(sampling, Tone::Quiet),
    ]
}

/// One matchup's outcomes and highlights.
fn details(report: &MatchupReport) -> Table {
    let mut outcomes = Vec::new();
    for (outcome, run) in &report.first_runs {
        outcomes.push(format!("{outcome} {} (first in run {run})", report.outcomes[outcome]));
    }
    let row = |label: &str, line: &str| vec![Cell::words(label, Tone::Quiet), Cell::words(line, Tone::Plain)];
    let mut rows = vec![row("Outcomes", &outcomes.join(", "))];
    for (label, line) in &report.highlights {
        rows.push(row(label, line));
    }
    Table::new(&[], rows)
}

impl From<&[MatchupReport]> for Document {
    fn from(reports: &[MatchupReport]) -> Self {
        let mut document = Self::titled("Simulation");
        let headings = ["Matchup", "Win rate", "95% interval", "", "Length", ""];
        document.list("", Table::new(&headings, reports.iter().map(summary_row)));
        for report in reports {
            document.list(&report.name, details(report));
            for chart in &report.charts {
                document.say(Tone::Plain, chart.title);
                document.blocks.push(chart_block(chart));
            }
        }
        document
    }
}
