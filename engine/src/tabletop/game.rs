//! A rulebook as a game, and the figures of its runs.

use dossier_schema::expr::Words;
use dossier_schema::sentence_case;
use dossier_schema::tabletop::Setup;
use serde_json::{Map, Value, json};

use super::{Flow, Rulebook};
use crate::Unit;
use crate::harness::{Details, Quantity, mean};
use crate::interface::{Audience, Game};
use crate::rng::Rng;

/// What is asked about a card whose worth is being measured.
const WATCHED: [&str; 3] = ["drawn_rate", "drawn_win_rate", "played_rate"];

pub(crate) const fn outcome_names<const N: usize>(outcomes: Words) -> [&'static str; N] {
    assert!(outcomes.len() == N);
    let mut names = [""; N];
    let mut index = 0;
    while index < N {
        names[index] = outcomes[index].0;
        index += 1;
    }
    names
}

/// Some names with their values, as a recording has them.
pub(crate) fn snapshot(pinned: Vec<(String, i32)>) -> Value {
    pinned.into_iter().collect()
}

/// The same as conditions, after the outcome if there is one.
pub(crate) fn expectations(outcome: Option<&str>, pinned: Vec<(String, i32)>) -> Vec<String> {
    let pins = pinned.into_iter().map(|(name, value)| format!("{name} == {value}"));
    outcome.map(str::to_owned).into_iter().chain(pins).collect()
}

/// A metric's amounts over many runs, and what they are out of.
#[derive(Clone, Copy, Default)]
struct Sum {
    amount: u64,
    out_of: u64,
}

pub(crate) struct Totals {
    /// In the order of the game's metrics.
    sums: Vec<Sum>,
    narration: Vec<Value>,
}

impl<R: Rulebook> Game for R {
    type State<'g> = R::State<'g>;
    type Totals = Totals;
    type Metric = &'static str;

    const OUTCOMES: &'static [&'static str] = R::OUTCOMES;
    const WINS: usize = R::Setup::WINS;
    const BATCH: u64 = 32;

    fn start(&self, rng: Rng, audience: Audience) -> R::State<'_> {
        Rulebook::start(self, Flow::new(rng, audience, R::Setup::WINS))
    }

    fn blank_totals(&self) -> Totals {
        Totals { sums: vec![Sum::default(); R::Setup::METRICS.len()], narration: Vec::new() }
    }

    fn record(&self, state: &R::State<'_>, totals: &mut Totals) {
        for (sum, (metric, _)) in totals.sums.iter_mut().zip(R::Setup::METRICS) {
            let (amount, out_of) = <R as Rulebook>::measure(state, metric).unwrap_or_default();
            sum.amount += u64::from(amount);
            sum.out_of += u64::from(out_of);
        }
        totals.narration.extend_from_slice(R::narration(state));
    }

    fn merge(&self, totals: &mut Totals, more: &Totals) {
        for (sum, more) in totals.sums.iter_mut().zip(&more.sums) {
            sum.amount += more.amount;
            sum.out_of += more.out_of;
        }
    }

    fn details(&self, totals: &Totals) -> Details {
        let mut json = Map::new();
        let mut highlights = Vec::new();
        for ((metric, _), sum) in R::Setup::METRICS.iter().zip(&totals.sums) {
            let figure = (sum.out_of > 0).then(|| mean(sum.amount, sum.out_of));
            json.insert((*metric).to_owned(), json!(figure));
            if let Some(figure) = figure {
                highlights.push((label_of(metric), Unit::of_metric(metric).show(figure)));
            }
        }
        if !totals.narration.is_empty() {
            json.insert("narration".to_owned(), json!(totals.narration));
        }
        Details { json, headline: None, highlights, charts: Vec::new() }
    }

    fn metric(&self, name: &str) -> Option<&'static str> {
        R::Setup::METRICS.iter().map(|(metric, _)| *metric).chain(WATCHED).find(|metric| *metric == name)
    }

    fn measure(&self, state: &R::State<'_>, metric: &&'static str) -> Quantity {
        <R as Rulebook>::measure(state, metric).unwrap_or_default()
    }
}

/// `ending_hp` becomes `Ending HP`.
fn label_of(metric: &str) -> String {
    let word = |word: &str| if ["hp", "xp"].contains(&word) { word.to_uppercase() } else { word.to_owned() };
    sentence_case(&metric.split('_').map(word).collect::<Vec<_>>().join(" "))
}
