//! `sim`'s reports as a document.

use super::documents::span;
use super::{Block, Cell, Curves, Document, Table, Tone};
use dossier_engine::lab::Estimate;
use dossier_engine::{Chart, MatchupReport, Unit};

fn chart_block(chart: &Chart) -> Block {
    if chart.is_sequence {
        let points = chart
            .points
            .iter()
            .zip(1..)
            .map(|((label, figure), step)| (label.parse().unwrap_or(f64::from(step)), Estimate::exact(*figure)));
        return Block::Curves(Curves {
            x_label: String::new(),
            unit: chart.unit,
            current: None,
            series: vec![(chart.title.into(), points.collect())],
        });
    }
    let top = chart.points.iter().map(|(_, figure)| *figure).fold(f64::MIN_POSITIVE, f64::max);
    let row = |(label, figure): &(String, f64)| {
        let mut bar = Estimate::exact(*figure);
        bar.interval[0] = 0.0;
        vec![
            Cell::words(label, Tone::Plain),
            Cell::figure(chart.unit.show(*figure), Tone::Plain),
            Cell::gauge([0.0, top], bar, None, Tone::Wary),
        ]
    };
    Block::Table(Table::new(&[], chart.points.iter().map(row)))
}

impl From<&[MatchupReport]> for Document {
    fn from(reports: &[MatchupReport]) -> Self {
        let mut document = Self::titled("Simulation");
        let row = |report: &MatchupReport| {
            let mut rate = Estimate::exact(report.win_rate);
            rate.interval = report.win_rate_ci95;
            vec![
                Cell::words(&report.name, Tone::Plain),
                Cell::figure(Unit::Share.show(rate.value), Tone::Plain),
                Cell::figure(span(Unit::Share, rate.interval), Tone::Quiet),
                Cell::gauge([0.0, 1.0], rate, None, Tone::Wary),
                Cell::figure(Unit::Count.show(report.rounds.mean), Tone::Plain),
                Cell::words(
                    format!("{} runs of seed {}, {}", report.runs, report.seed, report.policy.name()),
                    Tone::Quiet,
                ),
            ]
        };
        document
            .list("", Table::new(&["Matchup", "Win rate", "95% interval", "", "Length", ""], reports.iter().map(row)));
        for report in reports {
            let outcomes = report
                .first_runs
                .iter()
                .map(|(outcome, run)| format!("{outcome} {} (first in run {run})", report.outcomes[outcome]));
            let lines = [("Outcomes".to_owned(), outcomes.collect::<Vec<_>>().join(", "))]
                .into_iter()
                .chain(report.highlights.clone());
            document.list(
                &report.name,
                Table::new(
                    &[],
                    lines.map(|(label, line)| vec![Cell::words(label, Tone::Quiet), Cell::words(line, Tone::Plain)]),
                ),
            );
            document.blocks.extend(
                report
                    .charts
                    .iter()
                    .flat_map(|chart| [Block::Paragraph(chart.title.into(), Tone::Plain), chart_block(chart)]),
            );
        }
        document
    }
}
