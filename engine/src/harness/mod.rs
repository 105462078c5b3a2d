//! Runs any game many times: threads, seeds, policies, cancelling and statistics.

mod any_game;
mod binomial;
mod pilot;
mod recording;
mod report;
mod threads;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use serde_json::Value;

use crate::rng::Rng;
use crate::{Policy, Seat};
pub(crate) use any_game::{AnyGame, Quantity};
pub use any_game::{Film, Frame};
pub(crate) use binomial::{Z_95, exact_interval};
pub(crate) use pilot::{Foresight, Pilot};
pub use recording::{RecordedStep, Recording};
pub use report::{Chart, MatchupReport, Replay, Rounds, Unit};
pub(crate) use report::{Details, mean};
pub(crate) use threads::in_parallel;

/// The largest seed, so that JSON readers hold it exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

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

    /// One of the game's own metrics.
    type Metric: Sync;

    /// Every way that a run can end.
    const OUTCOMES: &'static [&'static str];
    /// How many of the first outcomes are wins for the player's side.
    const WINS: usize = 1;

    /// How many runs a thread takes at a time. Progress and cancelling are no finer.
    const BATCH: u64 = 128;

    /// A state to set up again and again, so that runs allocate nothing.
    fn blank_run(&self, policies: [Policy; 2], logged: bool) -> Self::Run<'_>;
    fn blank_totals(&self) -> Self::Totals;
    fn record(&self, run: &Self::Run<'_>, totals: &mut Self::Totals);
    fn merge(&self, totals: &mut Self::Totals, more: &Self::Totals);
    fn details(&self, totals: &Self::Totals) -> Details;
    fn metric(&self, name: &str) -> Option<Self::Metric>;
    fn measure(&self, run: &Self::Run<'_>, metric: &Self::Metric) -> Quantity;
}

/// The state of one run.
pub(crate) trait Run: Sized {
    type Action: Copy + PartialEq;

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
    /// The lines since the last call.
    fn take_log(&mut self) -> Vec<String>;

    /// The `random` policy: any option, then any way to do it. A game may do the same faster.
    fn random_action(&mut self, scratch: &mut Vec<Self::Action>) -> Self::Action {
        scratch.clear();
        self.options(scratch);
        let option = scratch[self.rng().below(scratch.len())];
        scratch.clear();
        self.variants(option, scratch);
        scratch[self.rng().below(scratch.len())]
    }

    /// What `search` needs. Without it, `search` plays as `scripted` does.
    const FORESIGHT: Option<Foresight<Self>> = None;

    /// Every action that is legal now, some of them more than once.
    fn legal_actions(&mut self) -> Vec<Self::Action> {
        let mut options = Vec::new();
        let mut all = vec![self.scripted_action()];
        self.options(&mut options);
        for option in options {
            self.variants(option, &mut all);
        }
        for foresight in Self::FORESIGHT {
            (foresight.all_actions)(self, &mut all);
        }
        all
    }

    /// An action that is legal now, as a recording has it.
    fn describe(&self, _action: Self::Action) -> Value {
        Value::Null
    }

    /// The state, as a recording has it.
    fn snapshot(&self) -> Value {
        Value::Null
    }

    /// The units, for a replay to show.
    fn seats(&mut self) -> Vec<Seat> {
        Vec::new()
    }
}
