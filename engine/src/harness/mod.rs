//! Runs any game many times: threads, seeds, policies, cancelling and statistics.

mod report;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use serde::Serialize;

use crate::rng::Rng;
use report::Tally;
pub use report::{Chart, MatchupReport, Replay, Rounds, Unit};
pub(crate) use report::{Details, mean};

/// The largest seed, so that JSON readers hold it exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// How a side decides what to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Policy {
    /// By the priorities held in the pack.
    #[default]
    Scripted,
    /// Any option, evenly.
    Random,
}

impl Policy {
    pub const ALL: &[Self] = &[Self::Scripted, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Scripted => "scripted",
            Self::Random => "random",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SimOptions {
    pub runs: u64,
    pub seed: u64,
    /// 0 is one for each core. It never changes a result.
    pub threads: usize,
    pub policy: Policy,
    pub enemy_policy: Policy,
}

impl Default for SimOptions {
    fn default() -> Self {
        Self { runs: 1000, seed: 1, threads: 0, policy: Policy::default(), enemy_policy: Policy::default() }
    }
}

/// Lets another thread watch a simulation and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    expected: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn runs_done(&self) -> u64 {
        self.done.load(Ordering::Relaxed)
    }

    /// How many runs the work is known to need. 0 if it cannot say.
    pub fn runs_expected(&self) -> u64 {
        self.expected.load(Ordering::Relaxed)
    }

    pub fn expect(&self, runs: u64) {
        self.expected.store(runs, Ordering::Relaxed);
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// One matchup of a game, compiled and ready to play.
pub(crate) trait Game: Sync {
    type Run<'g>: Run
    where
        Self: 'g;
    /// Sums over runs. They must not depend on the order in which runs are added.
    type Totals: Send;

    /// Every way that a run can end. The first is a win for the player's side.
    const OUTCOMES: &'static [&'static str];

    /// How many runs a thread takes at a time. Progress and cancelling are no finer.
    const BATCH: u64 = 128;

    /// A state to set up again and again, so that runs allocate nothing.
    fn blank_run(&self, policies: [Policy; 2], logged: bool) -> Self::Run<'_>;
    fn blank_totals(&self) -> Self::Totals;
    fn record(&self, run: &Self::Run<'_>, totals: &mut Self::Totals);
    fn merge(&self, totals: &mut Self::Totals, more: &Self::Totals);
    fn details(&self, totals: &Self::Totals) -> Details;
}

/// The state of one run.
pub(crate) trait Run {
    type Action: Copy;

    fn set_up(&mut self, rng: Rng);
    fn rng(&mut self) -> &mut Rng;
    /// 0 for the player's side, 1 for the other.
    fn side_to_act(&self) -> usize;
    /// The legal actions that a pilot with no plan picks among, one for each thing that it can do. Never empty.
    fn options(&self, into: &mut Vec<Self::Action>);
    /// The legal ways to do one of the options, such as at each target. Never empty.
    fn variants(&self, option: Self::Action, into: &mut Vec<Self::Action>);
    fn scripted_action(&mut self) -> Self::Action;
    fn apply(&mut self, action: Self::Action);
    /// An index into [`Game::OUTCOMES`], once the run is over.
    fn outcome(&self) -> Option<usize>;
    fn rounds(&self) -> usize;
    fn cards_played(&self) -> u64;
    fn take_log(&mut self) -> Vec<String>;
}

/// Plays one run to its end, and returns its outcome.
fn play<R: Run>(run: &mut R, options: &SimOptions, number: u64, scratch: &mut Vec<R::Action>) -> usize {
    play_out(run, Rng::for_run(options.seed, number), [options.policy, options.enemy_policy], scratch)
}

pub(crate) fn play_out<R: Run>(run: &mut R, rng: Rng, policies: [Policy; 2], scratch: &mut Vec<R::Action>) -> usize {
    run.set_up(rng);
    loop {
        if let Some(outcome) = run.outcome() {
            return outcome;
        }
        let action = next_action(run, policies, scratch);
        run.apply(action);
    }
}

/// What the policy of the side to act does now.
#[inline]
pub(crate) fn next_action<R: Run>(run: &mut R, policies: [Policy; 2], scratch: &mut Vec<R::Action>) -> R::Action {
    match policies[run.side_to_act()] {
        Policy::Scripted => run.scripted_action(),
        Policy::Random => {
            scratch.clear();
            run.options(scratch);
            let option = scratch[run.rng().below(scratch.len())];
            scratch.clear();
            run.variants(option, scratch);
            scratch[run.rng().below(scratch.len())]
        }
    }
}

/// A [`Game`] of any type.
pub(crate) trait AnyGame: Send + Sync {
    /// `None` if it was cancelled.
    fn simulate(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport>;
    fn replay(&self, options: &SimOptions, number: u64) -> Replay;
}

impl<G: Game + Send> AnyGame for G {
    fn simulate(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport> {
        let next_batch = AtomicU64::new(0);
        let work = || {
            let mut run = self.blank_run([options.policy, options.enemy_policy], false);
            let (mut tally, mut totals, mut scratch) = (Tally::new(G::OUTCOMES.len()), self.blank_totals(), Vec::new());
            loop {
                let before = next_batch.fetch_add(G::BATCH, Ordering::Relaxed);
                if before >= options.runs || progress.is_cancelled() {
                    return (tally, totals);
                }
                let last = options.runs.min(before + G::BATCH);
                for number in before + 1..=last {
                    let outcome = play(&mut run, options, number, &mut scratch);
                    tally.add(number, outcome, run.rounds(), run.cards_played());
                    self.record(&run, &mut totals);
                }
                progress.done.fetch_add(last - before, Ordering::Relaxed);
            }
        };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads =
            (if options.threads == 0 { cores() } else { options.threads } as u64).min(options.runs.div_ceil(G::BATCH));
        let (tally, totals) = std::thread::scope(|scope| {
            // A thread that cannot start just leaves its batches to the others.
            let helpers: Vec<_> =
                (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            let (mut tally, mut totals) = work();
            for helper in helpers {
                let (more_tally, more_totals) = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                tally.merge(&more_tally);
                self.merge(&mut totals, &more_totals);
            }
            (tally, totals)
        });
        (!progress.is_cancelled()).then(|| tally.report(options, G::OUTCOMES, self.details(&totals)))
    }

    fn replay(&self, options: &SimOptions, number: u64) -> Replay {
        let mut run = self.blank_run([options.policy, options.enemy_policy], true);
        let outcome = play(&mut run, options, number, &mut Vec::new());
        let mut totals = self.blank_totals();
        self.record(&run, &mut totals);
        let Details { json: details, highlights, .. } = self.details(&totals);
        Replay {
            id: String::new(),
            run: number,
            seed: options.seed,
            outcome: G::OUTCOMES[outcome],
            rounds: run.rounds(),
            cards_played: run.cards_played(),
            details,
            highlights,
            log: run.take_log(),
        }
    }
}
