//! What a simulation found. Runs are summed as integers, so the thread count cannot show.

use crate::{LogLine, Policy};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Map, Value};

use super::SimOptions;
use super::binomial::wilson_interval;

/// The results of one matchup, as `sim --format json` prints them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatchupReport {
    pub id: String,
    pub name: String,
    pub runs: u64,
    pub seed: u64,
    pub policy: Policy,
    pub enemy_policy: Policy,
    /// How many runs ended each way.
    pub outcomes: IndexMap<&'static str, u64>,
    pub win_rate: f64,
    /// The Wilson score interval, widened where wins or losses are few.
    pub win_rate_ci95: [f64; 2],
    pub rounds: Rounds,
    /// What a round is called in this game.
    #[serde(skip)]
    pub round_noun: &'static str,
    /// The rounds of the won runs alone, if there are any.
    pub win_rounds: Option<Rounds>,
    /// In all runs, by both sides.
    pub cards_played: u64,
    /// The first run that ended each way, to replay.
    pub first_runs: IndexMap<&'static str, u64>,
    /// The game's own metrics.
    #[serde(flatten)]
    pub details: Map<String, Value>,
    /// The same for people, as labels and lines.
    #[serde(skip)]
    pub highlights: Vec<(String, String)>,
    /// The same again, to plot.
    #[serde(skip)]
    pub charts: Vec<Chart>,
    #[serde(skip)]
    pub headline: Option<Headline>,
}

/// The figure that a report leads with, where the win rate would mislead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Headline {
    pub label: &'static str,
    pub rate: f64,
}

impl MatchupReport {
    /// Whether no run was stopped by a fault in the content.
    pub fn is_sound(&self) -> bool {
        self.outcomes.get("fault").is_none_or(|&count| count == 0)
    }

    /// Why the content stopped some runs, where the game says.
    pub fn faults(&self) -> impl Iterator<Item = &str> {
        self.details.get("faults").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
    }

    /// Whether any run was stopped because its rules would have gone on for ever.
    pub fn has_loops(&self) -> bool {
        self.outcomes.get("loop").is_some_and(|&count| count > 0)
    }

    /// A figure by its path in the JSON, such as `rounds.mean`.
    pub fn metric(&self, name: &str) -> Option<f64> {
        serde_json::to_value(self).ok()?.pointer(&format!("/{}", name.replace('.', "/")))?.as_f64()
    }
}

/// What a chart's figures are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// From 0 to 1.
    Share,
}

impl Unit {
    /// A metric is a share if its name ends in `_rate`, as `win_rate` and `mana_rate.3` do.
    pub fn of_metric(name: &str) -> Self {
        let family = name.split('.').next().unwrap_or(name);
        if family.ends_with("_rate") { Self::Share } else { Self::Count }
    }

    pub fn show(self, figure: f64) -> String {
        match self {
            Self::Share => format!("{:.1}%", figure * 100.0),
            Self::Count if figure.abs() >= 100.0 => format!("{figure:.0}"),
            Self::Count => format!("{figure:.2}"),
        }
    }
}

/// Some of a report's figures, each with its label.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    pub title: &'static str,
    pub unit: Unit,
    /// Whether the labels are steps along one axis, so that a line suits them.
    pub is_sequence: bool,
    pub points: Vec<(String, f64)>,
}

impl Chart {
    pub(crate) fn across(title: &'static str, unit: Unit, points: impl Iterator<Item = (String, f64)>) -> Self {
        Self { title, unit, is_sequence: false, points: points.collect() }
    }

    pub(crate) fn along(title: &'static str, unit: Unit, points: impl Iterator<Item = (String, f64)>) -> Self {
        Self { is_sequence: true, ..Self::across(title, unit, points) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rounds {
    pub mean: f64,
    pub median: f64,
    pub min: usize,
    pub max: usize,
}

/// One run, step by step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Replay {
    pub id: String,
    pub run: u64,
    pub seed: u64,
    pub outcome: &'static str,
    pub rounds: usize,
    pub cards_played: u64,
    #[serde(flatten)]
    pub details: Map<String, Value>,
    #[serde(skip)]
    pub highlights: Vec<(String, String)>,
    pub log: Vec<LogLine>,
}

/// A game's own part of a report.
pub(crate) struct Details {
    pub json: Map<String, Value>,
    pub highlights: Vec<(String, String)>,
    pub charts: Vec<Chart>,
    pub headline: Option<Headline>,
}

impl Details {
    /// Highlights with nothing to say are left out.
    pub(crate) fn new(report: &impl Serialize, highlights: Vec<(&str, String)>, charts: Vec<Chart>) -> Self {
        let json = if let Ok(Value::Object(json)) = serde_json::to_value(report) { json } else { Map::new() };
        let said = highlights.into_iter().filter(|(_, line)| !line.is_empty());
        Self { json, highlights: said.map(|(label, line)| (label.to_owned(), line)).collect(), charts, headline: None }
    }
}

pub(crate) fn mean(total: u64, count: u64) -> f64 {
    if count == 0 { 0.0 } else { total as f64 / count as f64 }
}

/// How many runs lasted each number of rounds.
#[derive(Clone, Debug, Default)]
struct Histogram(Vec<u64>);

impl Histogram {
    fn add(&mut self, rounds: usize, runs: u64) {
        if rounds >= self.0.len() {
            self.0.resize(rounds + 1, 0);
        }
        self.0[rounds] += runs;
    }

    fn merge(&mut self, other: &Self) {
        for (rounds, &runs) in other.0.iter().enumerate() {
            self.add(rounds, runs);
        }
    }

    fn summary(&self) -> Option<Rounds> {
        let runs: u64 = self.0.iter().sum();
        let nth =
            |position: u64| crate::rng::position_among(self.0.iter().map(|&count| count as usize), position as usize);
        let last = runs.checked_sub(1)?;
        Some(Rounds {
            mean: mean(self.0.iter().zip(0..).map(|(count, rounds)| count * rounds).sum(), runs),
            median: (nth(last / 2)? + nth(runs / 2)?) as f64 / 2.0,
            min: nth(0)?,
            max: nth(last)?,
        })
    }
}

pub(super) struct Tally {
    /// For each outcome, its count and its first run.
    outcomes: Vec<(u64, u64)>,
    /// How many of those are wins.
    wins: usize,
    rounds: Histogram,
    win_rounds: Histogram,
    cards_played: u64,
}

impl Tally {
    pub(super) fn new(outcomes: usize, wins: usize) -> Self {
        Self {
            wins,
            outcomes: vec![(0, u64::MAX); outcomes],
            rounds: Histogram::default(),
            win_rounds: Histogram::default(),
            cards_played: 0,
        }
    }

    pub(super) fn add(&mut self, number: u64, outcome: usize, rounds: usize, cards_played: u64) {
        let (count, first) = self.outcomes[outcome];
        self.outcomes[outcome] = (count + 1, first.min(number));
        self.rounds.add(rounds, 1);
        self.win_rounds.add(rounds, u64::from(outcome < self.wins));
        self.cards_played += cards_played;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (ours, theirs) in self.outcomes.iter_mut().zip(&other.outcomes) {
            *ours = (ours.0 + theirs.0, ours.1.min(theirs.1));
        }
        self.rounds.merge(&other.rounds);
        self.win_rounds.merge(&other.win_rounds);
        self.cards_played += other.cards_played;
    }

    pub(super) fn report(&self, options: &SimOptions, names: &[&'static str], details: Details) -> MatchupReport {
        let outcomes = names.iter().copied().zip(&self.outcomes);
        let wins = self.outcomes[..self.wins].iter().map(|(count, _)| count).sum();
        MatchupReport {
            id: String::new(),
            name: String::new(),
            round_noun: "round",
            runs: options.runs,
            seed: options.seed,
            policy: options.policy,
            enemy_policy: options.enemy_policy,
            outcomes: outcomes.clone().map(|(name, &(count, _))| (name, count)).collect(),
            win_rate: mean(wins, options.runs),
            win_rate_ci95: wilson_interval(wins, options.runs),
            rounds: self.rounds.summary().unwrap_or_default(),
            win_rounds: self.win_rounds.summary(),
            cards_played: self.cards_played,
            first_runs: outcomes
                .filter(|(_, (count, _))| *count > 0)
                .map(|(name, &(_, first))| (name, first))
                .collect(),
            details: details.json,
            highlights: details.highlights,
            charts: details.charts,
            headline: details.headline,
        }
    }
}

/// What one run adds to a metric: an amount, and how many it is out of. The metric is the ratio of their totals.
pub type Quantity = (u32, u32);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_lies_between() {
        let mut histogram = Histogram::default();
        for rounds in [1, 2, 3, 10] {
            histogram.add(rounds, 1);
        }
        assert_eq!(histogram.summary(), Some(Rounds { mean: 4.0, median: 2.5, min: 1, max: 10 }));
    }
}
