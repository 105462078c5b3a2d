//! The results of the lab's experiments as documents.

use dossier_engine::Unit;
use dossier_engine::lab::{
    BalanceReport, Comparison, Estimate, Impact, ImpactReport, MetricChange, Outlier, Sweep, SweptMatchup,
    TargetReport, Tuning, Verdict, unit_of,
};
use dossier_schema::{Address, BalanceTarget, Entry, count_of, list_of, sentence_case, word_for};

use super::{Block, Cell, Curves, Document, HeatMap, Table, Tile, Tone};

pub(super) fn span(unit: Unit, [low, high]: [f64; 2]) -> String {
    format!("{} to {}", unit.show(low).trim_end_matches('%'), unit.show(high))
}

/// A rate's change is in points.
fn signed(unit: Unit, change: f64) -> String {
    let size = unit.show(change.abs());
    let sign = if !size.contains(|digit| ('1'..='9').contains(&digit)) {
        ""
    } else if change < 0.0 {
        "-"
    } else {
        "+"
    };
    format!("{sign}{}", size.trim_end_matches('%'))
}

fn change_cells(unit: Unit, change: Estimate, tone: Tone) -> [Cell; 2] {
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

/// One row for each of a target's metrics.
fn target_rows(target: &TargetReport) -> Vec<Vec<Cell>> {
    type Measured<'m> = ((&'m String, &'m Option<Estimate>), &'m [Option<f64>; 2]);
    let row = |(position, ((metric, estimate), &[least, most])): (usize, Measured<'_>)| {
        let unit = unit_of(metric);
        let wanted = match (least, most) {
            (Some(least), Some(most)) => span(unit, [least, most]),
            (Some(least), None) => format!("over {}", unit.show(least)),
            (None, Some(most)) => format!("under {}", unit.show(most)),
            (None, None) => String::new(),
        };
        let mut cells = match position {
            0 => vec![verdict_cell(target), Cell::entry(&target.name, Address::new(BalanceTarget::KIND, &target.id))],
            _ => vec![Cell::default(); 2],
        };
        cells.extend([Cell::words(metric, Tone::Quiet), Cell::figure(wanted, Tone::Quiet)]);
        let Some(estimate) = *estimate else { return [cells, vec![Cell::figure("no runs", Tone::Quiet)]].concat() };
        let top = if unit == Unit::Share { 1.0 } else { 1.2 * estimate.interval[1].max(most.or(least).unwrap_or(0.0)) };
        let band = least.or(most).map(|_| [least.unwrap_or(0.0), most.unwrap_or(top)]);
        let is_inside = band.is_none_or(|[least, most]| (least..=most).contains(&estimate.value));
        cells.extend([
            Cell::figure(unit.show(estimate.value), Tone::Plain),
            Cell::figure(span(unit, estimate.interval), Tone::Quiet),
            Cell::gauge([0.0, top], estimate, band, if is_inside { Tone::Good } else { Tone::Bad }),
        ]);
        cells
    };
    let rows: Vec<Vec<Cell>> = target.metrics.iter().zip(&target.bands).enumerate().map(row).collect();
    if rows.is_empty() { vec![vec![verdict_cell(target), Cell::words(&target.name, Tone::Plain)]] } else { rows }
}

fn targets_table(targets: &[TargetReport]) -> Table {
    Table::new(&["", "Target", "Metric", "Wanted", "Found", "Interval", ""], targets.iter().flat_map(target_rows))
}

impl From<&BalanceReport> for Document {
    fn from(report: &BalanceReport) -> Self {
        let BalanceReport { seed, met, missed, new_misses, undecided, targets, .. } = report;
        let mut document = Self::titled("Balance");
        let tone = if *new_misses > 0 {
            Tone::Bad
        } else if met == &targets.len() {
            Tone::Good
        } else {
            Tone::Plain
        };
        document.say(tone, format!("{met} met, {missed} missed ({new_misses} new), {undecided} undecided."));
        document.list("", targets_table(targets));
        let runs = targets.iter().map(|target| target.runs);
        let fewest = runs.clone().min().unwrap_or(0);
        let most = runs.max().unwrap_or(0);
        let runs = if fewest == most { count_of(most as usize, "run") } else { format!("{fewest} to {most} runs") };
        document.say(
            Tone::Quiet,
            format!("Seed {seed}, {runs}. Each interval holds, at 95%, however early the sampling stops."),
        );
        for target in targets.iter().filter(|target| target.verdict == Verdict::Met && target.known_miss.is_some()) {
            document.say(Tone::Good, format!("`{}` is met now; take away its `known_miss`.", target.id));
        }
        let known = targets
            .iter()
            .filter(|target| target.verdict == Verdict::Missed)
            .filter_map(|target| Some((&target.name, target.known_miss.as_ref()?)));
        let reasons: Vec<Block> =
            known.map(|(name, why)| Block::Paragraph(format!("{name}: {}", why.trim()), Tone::Quiet)).collect();
        document
            .blocks
            .extend((!reasons.is_empty()).then(|| Block::Heading("Known misses".into())).into_iter().chain(reasons));
        document
    }
}

impl From<&Tuning> for Document {
    fn from(tuning: &Tuning) -> Self {
        let mut document = Self::titled("Tuning");
        let tried = count_of(tuning.tried, "setting");
        let changes = count_of(tuning.changes.len(), "change");
        match (tuning.met, tuning.changes.is_empty()) {
            (true, true) => document.say(Tone::Good, "The targets are met as the pack is."),
            (true, false) => document.say(Tone::Good, format!("The targets are met with {changes}, found in {tried}.")),
            (false, true) => document
                .say(Tone::Bad, format!("None of {tried} comes nearer than the pack as it is. Vary other numbers.")),
            (false, false) if tuning.after.iter().all(|target| target.verdict != Verdict::Missed) => document.say(
                Tone::Wary,
                format!("The nearest of {tried} misses no target, but is too near the edge of one to be sure of it."),
            ),
            (false, false) => document.say(
                Tone::Bad,
                format!(
                    "None of {tried} meets every target. This came nearest; widen the ranges, or vary other numbers."
                ),
            ),
        }
        let row = |change: &dossier_engine::lab::Change| {
            vec![
                Cell::entry(&change.path, change.entry.clone()),
                Cell::figure(change.old.to_string(), Tone::Quiet),
                Cell::figure(change.new.to_string(), Tone::Plain),
            ]
        };
        document.list("", Table::new(&["Number", "Now", "New"], tuning.changes.iter().map(row)));
        if !tuning.changes.is_empty() {
            document
                .list(&format!("After, on the fresh seed {}", tuning.confirmation_seed), targets_table(&tuning.after));
        }
        document.list("As it is", targets_table(&tuning.before));
        document
    }
}

impl From<&Comparison> for Document {
    fn from(comparison: &Comparison) -> Self {
        let mut document = Self::titled("Comparison");
        let all = || comparison.matchups.iter().flat_map(|matchup| &matchup.metrics).filter(|(_, metric)| metric.moved);
        let mut rows = Vec::new();
        let (moved, still): (Vec<_>, Vec<_>) =
            comparison.matchups.iter().partition(|matchup| matchup.metrics.values().any(|metric| metric.moved));
        for matchup in &moved {
            for (position, (name, metric)) in
                matchup.metrics.iter().filter(|(name, metric)| metric.moved || *name == "win_rate").enumerate()
            {
                let unit = unit_of(name);
                let MetricChange { before, after, change, .. } = *metric;
                let reach = all()
                    .filter(|(other, _)| *other == name)
                    .flat_map(|(_, other)| other.change.interval)
                    .chain(change.interval)
                    .map(f64::abs)
                    .fold(0.0, f64::max);
                let tone = if metric.moved { Tone::Wary } else { Tone::Quiet };
                let mut row = vec![
                    Cell::words(if position == 0 { &matchup.name } else { "" }, Tone::Plain),
                    Cell::words(name, Tone::Quiet),
                ];
                row.extend([before, after].map(|figure| Cell::figure(unit.show(figure), Tone::Plain)));
                row.extend(change_cells(unit, change, tone));
                row.push(Cell::gauge([-reach, reach], change, Some([0.0; 2]), tone));
                rows.push(row);
            }
        }
        let total = count_of(comparison.matchups.len(), "matchup");
        let is_same =
            comparison.matchups.iter().flat_map(|matchup| matchup.metrics.values()).all(|metric| metric.is_same);
        document.say(
            Tone::Plain,
            match moved.len() {
                0 if is_same => format!("No change: every run of {total} came out the same."),
                0 => format!("Nothing moved by more than chance in {total}. More runs can show a smaller change."),
                count => format!("Something moved in {count} of {total}."),
            },
        );
        document.list("", Table::new(&["Matchup", "Metric", "Before", "After", "Change", "95% interval", ""], rows));
        if !moved.is_empty() && !still.is_empty() {
            document.say(
                Tone::Quiet,
                format!(
                    "No clear change: {}.",
                    list_of(&still.iter().map(|matchup| &matchup.name).collect::<Vec<_>>(), "and")
                ),
            );
        }
        for (id, why) in comparison.skipped.iter() {
            document.say(Tone::Wary, format!("`{id}` was left out: {why}"));
        }
        let runs = comparison.matchups.first().map_or(0, |matchup| matchup.runs);
        document.say(
            Tone::Quiet,
            format!(
                "Both packs played the same {runs} runs of seed {}. A rate's change is in points.",
                comparison.seed
            ),
        );
        document
    }
}

fn sweep_map(sweep: &Sweep, matchup: &SweptMatchup) -> HeatMap {
    let unit = unit_of(&sweep.metric);
    let down = &sweep.vary[0];
    let across = &sweep.vary[1];
    let figures = || matchup.points.iter().filter_map(|point| Some(point.estimate?.value));
    let [least, most] = if unit == Unit::Share {
        [0.0, 1.0]
    } else {
        [figures().fold(f64::MAX, f64::min), figures().fold(f64::MIN, f64::max)]
    };
    let tile = |point: &dossier_engine::lab::SweepPoint| Tile {
        text: point.estimate.map_or("-".into(), |estimate| unit.show(estimate.value)),
        tip: point
            .estimate
            .map(|estimate| format!("95% interval {}", span(unit, estimate.interval)))
            .unwrap_or_default(),
        heat: point.estimate.map(|estimate| if most > least { (estimate.value - least) / (most - least) } else { 0.5 }),
        is_current: point.values == [down.current, across.current],
        link: None,
    };
    let rows = down
        .values
        .iter()
        .zip(matchup.points.chunks(across.values.len()))
        .map(|(value, points)| (value.to_string(), points.iter().map(tile).collect()));
    HeatMap { columns: across.values.iter().map(i64::to_string).collect(), rows: rows.collect() }
}

impl From<&Sweep> for Document {
    fn from(sweep: &Sweep) -> Self {
        let mut document = Self::titled("Sweep");
        if let [knob] = sweep.vary.as_slice() {
            document.say(
                Tone::Plain,
                format!("`{}` as `{}` changes. It is {} now.", sweep.metric, knob.path, knob.current),
            );
            let points = |matchup: &SweptMatchup| {
                matchup.points.iter().filter_map(|point| Some((point.values[0] as f64, point.estimate?))).collect()
            };
            let series = sweep.matchups.iter().map(|matchup| (matchup.name.clone(), points(matchup))).collect();
            document.blocks.push(Block::Curves(Curves {
                x_label: knob.path.clone(),
                unit: unit_of(&sweep.metric),
                current: Some(knob.current as f64),
                series,
            }));
        } else if let [down, across] = sweep.vary.as_slice() {
            document.say(
                Tone::Plain,
                format!(
                    "`{}`, with `{}` down and `{}` across. They are {} and {} now.",
                    sweep.metric, down.path, across.path, down.current, across.current
                ),
            );
            document.blocks.extend(
                sweep.matchups.iter().flat_map(|matchup| {
                    [Block::Heading(matchup.name.clone()), Block::HeatMap(sweep_map(sweep, matchup))]
                }),
            );
        }
        let runs = sweep.matchups.first().map_or(0, |matchup| matchup.runs);
        document.say(
            Tone::Quiet,
            format!("Every point played the same {runs} runs of seed {}. Intervals are at 95%.", sweep.seed),
        );
        document
    }
}

fn impact_table(entries: &[Impact]) -> Table {
    let ends = || entries.iter().flat_map(|entry| entry.effect.interval);
    let scale = [ends().fold(0.0, f64::min), ends().fold(0.0, f64::max)];
    let has_draws = entries.iter().any(|entry| entry.drawn_rate.is_some());
    let row = |entry: &Impact| {
        let (flag, tone) = match (entry.outlier, entry.never_played) {
            (_, true) => ("never played".into(), Tone::Bad),
            (Some(outlier), _) => (
                format!("{}; peers {}", word_for(&outlier), signed(Unit::Share, entry.expected.unwrap_or(0.0))),
                if outlier == Outlier::Strong { Tone::Wary } else { Tone::Bad },
            ),
            _ => (String::new(), if entry.effect.is_clear() { Tone::Plain } else { Tone::Quiet }),
        };
        let cost = entry.cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        let mut row = vec![
            Cell::entry(&entry.name, Address::new(&entry.kind, &entry.id)),
            Cell::words(format!("{}{cost}", entry.rarity), Tone::Quiet),
        ];
        row.extend(change_cells(Unit::Share, entry.effect, tone));
        row.push(Cell::gauge(scale, entry.effect, Some([0.0; 2]), tone));
        let rates = [entry.win_rate_when_drawn, entry.played_rate]
            .map(|rate| Cell::figure(rate.map_or("-".into(), |rate| Unit::Share.show(rate)), Tone::Plain));
        row.extend(rates.into_iter().filter(|_| has_draws).chain([Cell::words(flag, tone)]));
        row
    };
    let draws: &[&str] = if has_draws { &["Won if drawn", "Played in"] } else { &[] };
    Table::new(&[&["", "", "Effect", "95% interval", ""], draws, &[""]].concat(), entries.iter().map(row))
}

impl From<&ImpactReport> for Document {
    fn from(report: &ImpactReport) -> Self {
        let mut document = Self::titled("Impact");
        document.say(Tone::Plain, "The points of win rate that each adds: one copy of a card in place of another, or a piece of gear in place of an empty slot.");
        let mut name = |lead: &str, is_one: &dyn Fn(&Impact) -> bool| {
            let names: Vec<&String> =
                report.entries.iter().filter(|entry| is_one(entry)).map(|entry| &entry.name).collect();
            if !names.is_empty() {
                document.say(Tone::Wary, format!("{lead}: {}.", list_of(&names, "and")));
            }
        };
        name("Strong for their cost and rarity", &|entry| entry.outlier == Some(Outlier::Strong));
        name("Weak for their cost and rarity", &|entry| entry.outlier == Some(Outlier::Weak));
        name("Drawn but never played", &|entry| entry.never_played);
        for entries in report.entries.chunk_by(|a, b| a.kind == b.kind) {
            document.list(&sentence_case(&entries[0].kind), impact_table(entries));
        }
        if !report.unmeasured.is_empty() {
            document.say(Tone::Quiet, format!("No fight could hold {}.", list_of(&report.unmeasured, "or")));
        }
        let mut fights: Vec<&String> = report.entries.iter().flat_map(|entry| &entry.matchups).collect();
        fights.sort_unstable();
        fights.dedup();
        document.say(
            Tone::Quiet,
            format!(
                "Seed {}, {} runs with and without, in whichever of these can hold it: {}.",
                report.seed,
                report.runs,
                list_of(&fights, "and")
            ),
        );
        document
    }
}
