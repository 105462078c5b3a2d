//! Runs any game many times: threads, seeds, policies, cancelling and statistics.

mod any_game;
mod binomial;
mod recording;
mod report;
mod threads;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

pub(crate) use any_game::AnyGame;
pub use any_game::{Playback, PlaybackStep, Sampler};
pub use binomial::{Z_95, exact_interval};
pub use recording::{RecordedStep, Recording};
pub use report::{Chart, Headline, MatchupReport, Quantity, Replay, Rounds, Unit};
pub(crate) use report::{Details, mean};
pub use threads::{Workload, in_parallel};

use crate::Policy;

/// The largest seed, so that JSON readers hold it exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl SimOptions {
    fn policies(&self) -> [Policy; 2] {
        [self.policy, self.enemy_policy]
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

    /// For runs that are played one at a time.
    pub fn count(&self, runs: u64) {
        self.done.fetch_add(runs, Ordering::Relaxed);
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
