//! Playing runs, and summing their metrics.

use std::ops::Range;

use dossier_schema::{did_you_mean, with_article};

use super::stats::Moments;
use crate::harness::in_parallel;
use crate::{Progress, SetupError, SimOptions, Simulation};

impl Simulation {
    pub(super) fn check_metric(&self, name: &str) -> Result<(), SetupError> {
        let lacking = || {
            SetupError(format!(
                "`{name}` is not measured in {}; {}",
                with_article(self.noun),
                did_you_mean(name, self.metrics)
            ))
        };
        if self.game.has_metric(name) { Ok(()) } else { Err(lacking()) }
    }

    pub(super) fn usual_metrics(&self) -> Vec<String> {
        self.metrics.iter().map(|&name| name.to_owned()).collect()
    }

    /// One sum for each metric, over these runs.
    pub(super) fn measure(
        &self,
        options: &SimOptions,
        numbers: Range<u64>,
        metrics: &[String],
        progress: &Progress,
    ) -> Option<Vec<Moments<2>>> {
        let start = || {
            let mut sampler = self.game.sampler(options, metrics);
            let play = move |number, sums: &mut Vec<Moments<2>>| {
                for (sum, &quantity) in sums.iter_mut().zip(sampler.sample(number).1) {
                    sum.take(quantity);
                }
            };
            (vec![Moments::default(); metrics.len()], play)
        };
        in_parallel(numbers, (self.game.batch(options), options.threads, progress), start, |sums, more| {
            merge_all(sums, &more)
        })
    }

    /// The same for this and `after`, each run of which is played on both.
    pub(super) fn measure_against(
        &self,
        after: &Self,
        options: &SimOptions,
        metrics: &[String],
        progress: &Progress,
    ) -> Option<Vec<Moments<4>>> {
        let start = || {
            let mut before = self.game.sampler(options, metrics);
            let mut after = after.game.sampler(options, metrics);
            let play = move |number, sums: &mut Vec<Moments<4>>| {
                let pairs = before.sample(number).1.iter().zip(after.sample(number).1);
                for (sum, (before, after)) in sums.iter_mut().zip(pairs) {
                    sum.add([before.0, before.1, after.0, after.1]);
                }
            };
            (vec![Moments::default(); metrics.len()], play)
        };
        in_parallel(1..options.runs + 1, (self.game.batch(options), options.threads, progress), start, |sums, more| {
            merge_all(sums, &more)
        })
    }
}

pub(super) fn merge_all<const N: usize>(sums: &mut [Moments<N>], more: &[Moments<N>]) {
    for (sum, more) in sums.iter_mut().zip(more) {
        sum.merge(more);
    }
}

/// One run's own figures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RunRow {
    pub run: u64,
    pub outcome: &'static str,
    /// One for each metric, unless the run has nothing to say of it.
    pub figures: Vec<Option<f64>>,
}

/// Every run in order, a few thousand at a time, so that memory does not grow with their number. It stops if it is cancelled.
pub fn run_rows<'r>(
    simulation: &'r Simulation,
    options: &'r SimOptions,
    metrics: &'r [String],
    progress: &'r Progress,
) -> impl Iterator<Item = RunRow> + 'r {
    const AT_A_TIME: u64 = 4096;
    let start = || {
        let mut sampler = simulation.game.sampler(options, metrics);
        let play = move |run, rows: &mut Vec<RunRow>| {
            let (outcome, quantities) = sampler.sample(run);
            let figures =
                quantities.iter().map(|&(amount, out_of)| (out_of > 0).then(|| f64::from(amount) / f64::from(out_of)));
            rows.push(RunRow { run, outcome, figures: figures.collect() });
        };
        (Vec::new(), play)
    };
    let play_from = move |first: u64| {
        let numbers = first..(first + AT_A_TIME).min(options.runs + 1);
        let mut rows =
            in_parallel(numbers, (simulation.game.batch(options), options.threads, progress), start, |rows, more| {
                rows.extend(more)
            })?;
        rows.sort_unstable_by_key(|row| row.run);
        Some(rows)
    };
    (1..=options.runs).step_by(AT_A_TIME as usize).map_while(play_from).flatten()
}
