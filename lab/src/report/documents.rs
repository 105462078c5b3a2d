//! Targets, comparisons and sweeps as documents, and the cells that other reports share with them.

use crate::{
    BalanceReport, Comparison, Estimate, Knob, MatchupChange, MetricChange, Sweep, SweepPoint, SweptMatchup,
    TargetReport, Verdict,
};
use dossier_engine::Unit;
use dossier_schema::{Address, BalanceTarget, Entry, count_of, list_of};

use super::words::span;
use super::{Block, Cell, Curves, Document, HeatMap, Link, Table, Tile, Tone};

/// A gauge's band that marks 0.
pub(super) const NO_CHANGE: Option<[f64; 2]> = Some([0.0; 2]);

/// A rate's change is in points.
pub(super) fn signed(unit: Unit, change: f64) -> String {
    let size = unit.show(change.abs());
    let rounds_to_zero = !size.contains(|digit| ('1'..='9').contains(&digit));
    let sign = if rounds_to_zero {
        ""
    } else if change < 0.0 {
        "-"
    } else {
        "+"
    };
    format!("{sign}{}", size.trim_end_matches('%'))
}

pub(super) fn change_cells(unit: Unit, change: Estimate, tone: Tone) -> [Cell; 2] {
    let [low, high] = change.interval.map(|end| signed(unit, end));
    [Cell::figure(signed(unit, change.value), tone), Cell::figure(format!("{low} to {high}"), Tone::Quiet)]
}

fn verdict_cell(target: &TargetReport) -> Cell {
    match target.verdict {
        Verdict::Met => Cell::words("met", Tone::Good),
        Verdict::Undecided => Cell::words("undecided", Tone::Wary),
        Verdict::Missed if target.is_new_miss() => Cell::words("MISSED", Tone::Bad),
        Verdict::Missed => Cell::words("known miss", Tone::Wary),
    }
}

fn wanted_text(unit: Unit, bounds: [Option<f64>; 2]) -> String {
    match bounds {
        [Some(least), Some(most)] => span(unit, [least, most]),
        [Some(least), None] => format!("over {}", unit.show(least)),
        [None, Some(0.0)] => "none".to_owned(),
        [None, Some(most)] => format!("under {}", unit.show(most)),
        [None, None] => String::new(),
    }
}

/// What was found of one metric, and a gauge of it against its bounds.
fn found_cells(unit: Unit, estimate: Estimate, [least, most]: [Option<f64>; 2]) -> [Cell; 3] {
    let highest_bound = most.or(least).unwrap_or(0.0);
    let top = if unit == Unit::Share { 1.0 } else { 1.2 * estimate.interval[1].max(highest_bound) };
    let is_bounded = least.is_some() || most.is_some();
    let band = is_bounded.then_some([least.unwrap_or(0.0), most.unwrap_or(top)]);
    let is_inside = band.is_none_or(|[least, most]| (least..=most).contains(&estimate.value));
    let tone = if is_inside { Tone::Good } else { Tone::Bad };
    [
        Cell::figure(unit.show(estimate.value), Tone::Plain),
        Cell::figure(span(unit, estimate.interval), Tone::Quiet),
        Cell::gauge([0.0, top], estimate, band, tone),
    ]
}

/// One row for each of a target's metrics. Only the first names the target.
fn target_rows(target: &TargetReport) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for ((metric, estimate), &bounds) in target.metrics.iter().zip(&target.bands) {
        let unit = Unit::of_metric(metric);
        let mut row = if rows.is_empty() {
            vec![verdict_cell(target), Cell::entry(&target.name, Address::new(BalanceTarget::KIND, &target.id))]
        } else {
            vec![Cell::default(); 2]
        };
        row.push(Cell::words(metric, Tone::Quiet));
        row.push(Cell::figure(wanted_text(unit, bounds), Tone::Quiet));
        match *estimate {
            Some(count) if target.combos.is_some() => row.push(Cell::figure(count.value.to_string(), Tone::Plain)),
            Some(estimate) => row.extend(found_cells(unit, estimate, bounds)),
            None => row.push(Cell::figure("no runs", Tone::Quiet)),
        }
        rows.push(row);
    }
    if rows.is_empty() {
        rows.push(vec![verdict_cell(target), Cell::words(&target.name, Tone::Plain)]);
    }
    rows
}

/// How many runs the targets took. Each stops as soon as it is decided.
fn runs_text(targets: &[TargetReport]) -> String {
    let runs = targets.iter().map(|target| target.runs);
    let fewest = runs.clone().min().unwrap_or(0);
    let most = runs.max().unwrap_or(0);
    if fewest == most { count_of(most as usize, "run") } else { format!("{fewest} to {most} runs") }
}

/// The reason for each known miss that is still missed.
fn known_misses(targets: &[TargetReport]) -> Vec<Block> {
    let mut paragraphs = Vec::new();
    for target in targets {
        if target.verdict == Verdict::Missed
            && let Some(why) = &target.known_miss
        {
            paragraphs.push(Block::Paragraph(format!("{}: {}", target.name, why.trim()), Tone::Quiet));
        }
    }
    paragraphs
}

pub(super) fn targets_table(targets: &[TargetReport]) -> Table {
    Table::new(&["", "Target", "Metric", "Wanted", "Found", "Interval", ""], targets.iter().flat_map(target_rows))
}

fn with_repair_buttons(targets: &[TargetReport]) -> Table {
    let mut table = targets_table(&[]);
    for target in targets {
        let mut rows = target_rows(target);
        if target.verdict == Verdict::Missed && target.is_of_one_fight {
            rows[0].resize(table.headings.len(), Cell::default());
            rows[0].push(Cell::button(Link::Repair(target.id.clone())));
        }
        table.rows.extend(rows);
    }
    table
}

impl From<&BalanceReport> for Document {
    fn from(report: &BalanceReport) -> Self {
        let BalanceReport { seed, met, missed, new_misses, undecided, targets, .. } = report;
        let mut document = Self::titled("Balance");
        let tone = if *new_misses > 0 {
            Tone::Bad
        } else if *met == targets.len() {
            Tone::Good
        } else {
            Tone::Plain
        };
        document.say(tone, format!("{met} met, {missed} missed ({new_misses} new), {undecided} undecided."));
        document.list("", with_repair_buttons(targets));
        let runs = runs_text(targets);
        document.say(
            Tone::Quiet,
            format!("Seed {seed}, {runs}. Each interval holds, at 95%, however early the sampling stops."),
        );
        for target in targets.iter().filter(|target| target.verdict == Verdict::Met && target.known_miss.is_some()) {
            document.say(Tone::Good, format!("`{}` is met now; take away its `known_miss`.", target.id));
        }
        for target in targets {
            let combos: Vec<String> = target.combos.iter().flatten().map(super::words::cards_in_words).collect();
            if !combos.is_empty() {
                document.say(Tone::Wary, format!("`{}` forbids: {}.", target.id, combos.join("; ")));
            }
        }
        let reasons = known_misses(targets);
        if !reasons.is_empty() {
            document.blocks.push(Block::Heading("Known misses".into()));
            document.blocks.extend(reasons);
        }
        document
    }
}

/// How far from 0 a change's gauge reaches. Wherever one metric has moved, its gauges share a scale.
fn gauge_reach(comparison: &Comparison, name: &str, change: Estimate) -> f64 {
    let in_each_matchup = comparison.matchups.iter().filter_map(|matchup| matchup.metrics.get(name));
    let ends = in_each_matchup.filter(|metric| metric.moved).flat_map(|metric| metric.change.interval);
    ends.chain(change.interval).map(f64::abs).fold(0.0, f64::max)
}

/// One row for each metric that has moved, and for the win rate. Only the first names the matchup.
fn comparison_rows(comparison: &Comparison, matchup: &MatchupChange) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for (name, metric) in &matchup.metrics {
        let MetricChange { before, after, change, moved, .. } = *metric;
        if !moved && name != "win_rate" {
            continue;
        }
        let unit = Unit::of_metric(name);
        let tone = if moved { Tone::Wary } else { Tone::Quiet };
        let label = if rows.is_empty() { matchup.name.as_str() } else { "" };
        let reach = gauge_reach(comparison, name, change);
        let mut row = vec![
            Cell::words(label, Tone::Plain),
            Cell::words(name, Tone::Quiet),
            Cell::figure(unit.show(before), Tone::Plain),
            Cell::figure(unit.show(after), Tone::Plain),
        ];
        row.extend(change_cells(unit, change, tone));
        row.push(Cell::gauge([-reach, reach], change, NO_CHANGE, tone));
        rows.push(row);
    }
    rows
}

fn comparison_summary(comparison: &Comparison, moved: usize) -> String {
    let total = count_of(comparison.matchups.len(), "matchup");
    let is_same = comparison.matchups.iter().flat_map(|matchup| matchup.metrics.values()).all(|metric| metric.is_same);
    match moved {
        0 if is_same => format!("No change: every run of {total} came out the same."),
        0 => format!("Nothing moved by more than chance in {total}. More runs can show a smaller change."),
        _ => format!("Something moved in {moved} of {total}."),
    }
}

impl From<&Comparison> for Document {
    fn from(comparison: &Comparison) -> Self {
        let mut document = Self::titled("Comparison");
        let (moved, still): (Vec<&MatchupChange>, Vec<&MatchupChange>) =
            comparison.matchups.iter().partition(|matchup| matchup.metrics.values().any(|metric| metric.moved));
        document.say(Tone::Plain, comparison_summary(comparison, moved.len()));
        let rows = moved.iter().flat_map(|matchup| comparison_rows(comparison, matchup));
        document.list("", Table::new(&["Matchup", "Metric", "Before", "After", "Change", "95% interval", ""], rows));
        if !moved.is_empty() && !still.is_empty() {
            let names: Vec<&String> = still.iter().map(|matchup| &matchup.name).collect();
            document.say(Tone::Quiet, format!("No clear change: {}.", list_of(&names, "and")));
        }
        for (id, why) in &comparison.skipped {
            document.say(Tone::Wary, format!("`{id}` was left out: {why}"));
        }
        let runs = comparison.matchups.first().map_or(0, |matchup| matchup.runs);
        let seed = comparison.seed;
        let note = format!("Both packs played the same {runs} runs of seed {seed}. A rate's change is in points.");
        document.say(Tone::Quiet, note);
        document
    }
}

/// A sweep of one number.
fn sweep_curves(sweep: &Sweep, knob: &Knob) -> Curves {
    let mut series = Vec::new();
    for matchup in &sweep.matchups {
        let points = matchup.points.iter().filter_map(|point| Some((point.values[0] as f64, point.estimate?)));
        series.push((matchup.name.clone(), points.collect()));
    }
    Curves {
        x_label: knob.label.clone(),
        unit: Unit::of_metric(&sweep.metric),
        current: Some(knob.current as f64),
        series,
    }
}

/// One matchup in a sweep of two numbers.
fn sweep_map(sweep: &Sweep, matchup: &SweptMatchup) -> HeatMap {
    let unit = Unit::of_metric(&sweep.metric);
    let down = &sweep.vary[0];
    let across = &sweep.vary[1];
    let figures = || matchup.points.iter().filter_map(|point| Some(point.estimate?.value));
    let least = if unit == Unit::Share { 0.0 } else { figures().fold(f64::MAX, f64::min) };
    let most = if unit == Unit::Share { 1.0 } else { figures().fold(f64::MIN, f64::max) };
    let tile = |point: &SweepPoint| {
        let is_current = point.values == [down.current, across.current];
        let Some(estimate) = point.estimate else {
            return Tile { text: "-".into(), is_current, ..Tile::default() };
        };
        let heat = if most > least { (estimate.value - least) / (most - least) } else { 0.5 };
        Tile {
            text: unit.show(estimate.value),
            tip: format!("95% interval {}", span(unit, estimate.interval)),
            heat: Some(heat),
            is_current,
            link: None,
        }
    };
    let mut rows = Vec::new();
    for (value, points) in down.values.iter().zip(matchup.points.chunks(across.values.len())) {
        rows.push((value.to_string(), points.iter().map(tile).collect()));
    }
    HeatMap { columns: across.values.iter().map(i64::to_string).collect(), rows }
}

impl From<&Sweep> for Document {
    fn from(sweep: &Sweep) -> Self {
        let mut document = Self::titled("Sweep");
        let Sweep { metric, seed, .. } = sweep;
        if let [knob] = sweep.vary.as_slice() {
            let summary = format!("`{metric}` as `{}` changes. It is {} now.", knob.label, knob.current);
            document.say(Tone::Plain, summary);
            document.blocks.push(Block::Curves(sweep_curves(sweep, knob)));
        } else if let [down, across] = sweep.vary.as_slice() {
            let summary = format!(
                "`{metric}`, with `{}` down and `{}` across. They are {} and {} now.",
                down.label, across.label, down.current, across.current
            );
            document.say(Tone::Plain, summary);
            for matchup in &sweep.matchups {
                document.blocks.push(Block::Heading(matchup.name.clone()));
                document.blocks.push(Block::HeatMap(sweep_map(sweep, matchup)));
            }
        }
        let runs = sweep.matchups.first().map_or(0, |matchup| matchup.runs);
        let note = format!("Every point played the same {runs} runs of seed {seed}. Intervals are at 95%.");
        document.say(Tone::Quiet, note);
        document
    }
}
