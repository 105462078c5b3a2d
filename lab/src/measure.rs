//! Playing runs, and summing their metrics.

use std::ops::Range;

use dossier_engine::{Progress, SimOptions, Simulation, Workload, in_parallel};

use crate::Lab;

use crate::stats::Moments;

/// What the lab does with a simulation. `None` means that it was cancelled.
pub(crate) trait Measure {
    fn usual_metrics(&self) -> Vec<String>;

    /// One sum for each metric, over these runs.
    fn measure(
        &self,
        options: &SimOptions,
        numbers: Range<u64>,
        metrics: &[String],
        progress: &Progress,
    ) -> Option<Vec<Moments<2>>>;

    /// The same for this and `after`, each run of which is played on both.
    fn measure_against(
        &self,
        after: &Self,
        options: &SimOptions,
        metrics: &[String],
        progress: &Progress,
    ) -> Option<Vec<Moments<4>>>;
}

impl Measure for Simulation {
    fn usual_metrics(&self) -> Vec<String> {
        self.metrics.iter().map(|&name| name.to_owned()).collect()
    }

    fn measure(
        &self,
        options: &SimOptions,
        numbers: Range<u64>,
        metrics: &[String],
        progress: &Progress,
    ) -> Option<Vec<Moments<2>>> {
        let start = || {
            let mut sampler = self.sampler(options, metrics);
            let play = move |number, sums: &mut Vec<Moments<2>>| {
                let (_, quantities) = sampler.sample(number);
                for (sum, &quantity) in sums.iter_mut().zip(quantities) {
                    sum.take(quantity);
                }
            };
            (vec![Moments::default(); metrics.len()], play)
        };
        in_parallel(numbers, self.workload(options, progress), start, |sums, more| merge_all(sums, &more))
    }

    fn measure_against(
        &self,
        after: &Self,
        options: &SimOptions,
        metrics: &[String],
        progress: &Progress,
    ) -> Option<Vec<Moments<4>>> {
        let start = || {
            let mut before = self.sampler(options, metrics);
            let mut after = after.sampler(options, metrics);
            let play = move |number, sums: &mut Vec<Moments<4>>| {
                let (_, before) = before.sample(number);
                let (_, after) = after.sample(number);
                for (sum, (before, after)) in sums.iter_mut().zip(before.iter().zip(after)) {
                    sum.add([before.0, before.1, after.0, after.1]);
                }
            };
            (vec![Moments::default(); metrics.len()], play)
        };
        in_parallel(1..options.runs + 1, self.workload(options, progress), start, |sums, more| merge_all(sums, &more))
    }
}

/// About how long a run takes, in the time of one card. Budgets are counted in these, so that results repeat.
pub(crate) fn steps_of(rounds: u64, cards_played: u64) -> u64 {
    10 + 3 * rounds + cards_played
}

/// Does a job for each item on the lab's threads, and gives the results in order. `None` if it was cancelled.
pub(crate) fn each_in_parallel<T: Sync, R: Send>(
    lab: &Lab<'_>,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
) -> Option<Vec<R>> {
    let work = |number: u64, done: &mut Vec<(u64, R)>| done.push((number, job(&items[number as usize])));
    let workload = Workload::of_jobs(lab.options.threads, lab.progress);
    let mut done = in_parallel(0..items.len() as u64, workload, || (Vec::new(), &work), Extend::extend)?;
    done.sort_by_key(|(number, _)| *number);
    Some(done.into_iter().map(|(_, result)| result).collect())
}

pub(crate) fn merge_all<const N: usize>(sums: &mut [Moments<N>], more: &[Moments<N>]) {
    for (sum, more) in sums.iter_mut().zip(more) {
        sum.merge(more);
    }
}

/// One run's own figures.
pub(crate) struct RunRow {
    pub run: u64,
    pub outcome: &'static str,
    /// One for each metric, unless the run has nothing to say of it.
    pub figures: Vec<Option<f64>>,
}

/// Every run in order, a few thousand at a time, so that memory does not grow with their number. It stops if it is cancelled.
pub(crate) fn run_rows<'r>(
    simulation: &'r Simulation,
    options: &'r SimOptions,
    metrics: &'r [String],
    progress: &'r Progress,
) -> impl Iterator<Item = RunRow> + 'r {
    const AT_A_TIME: u64 = 4096;
    let start = || {
        let mut sampler = simulation.sampler(options, metrics);
        let play = move |run, rows: &mut Vec<RunRow>| {
            let (outcome, quantities) = sampler.sample(run);
            let figure = |&(amount, out_of): &(u32, u32)| (out_of > 0).then(|| f64::from(amount) / f64::from(out_of));
            rows.push(RunRow { run, outcome, figures: quantities.iter().map(figure).collect() });
        };
        (Vec::new(), play)
    };
    let play_from = move |first: u64| {
        let numbers = first..(first + AT_A_TIME).min(options.runs + 1);
        let mut rows =
            in_parallel(numbers, simulation.workload(options, progress), start, |rows, more| rows.extend(more))?;
        rows.sort_unstable_by_key(|row| row.run);
        Some(rows)
    };
    (1..=options.runs).step_by(AT_A_TIME as usize).map_while(play_from).flatten()
}
