//! The balance lab: whether a pack meets its targets, what an edit does, and what to change.
//!
//! Runs are summed as integers, and `libm` does the rest, so a result is the same on any threads and any platform.
//! A function that returns `None` was cancelled.

mod balance;
mod bans;
mod combos;
mod compare;
mod decks;
mod experiment;
mod fights;
mod impact;
mod knob;
mod locks;
mod matrix;
mod measure;
mod playtests;
mod repair;
pub mod report;
mod skill;
mod stats;
mod sweep;
mod tune;

use dossier_engine::{MatchupRequest, Policy, Progress, SetupError, SimOptions, Simulation, matchup_ids, simulations};
use dossier_schema::Pack;

pub use balance::{BalanceReport, TargetReport, Verdict};
pub use combos::{Combo, ComboReport, Replay, SynergyMatrix};
pub use compare::{Comparison, MatchupChange, MetricChange, compare};
pub use decks::{DeckReport, FoundDeck};
pub use experiment::{Experiment, Findings, Targets, judge_targets, write_layer};
pub use fights::telling_fights;
pub use impact::{ExpertImpact, Impact, ImpactReport, Outlier};
pub use knob::{Knob, number_in_words, numbers, usual_range};
pub use matrix::{Cell, Matrix};
pub use playtests::{LeftOut, Pick, PlayedGame, PlaytestReport, Reason, Records, Tally};
pub use skill::ExpertPlay;
pub use stats::Estimate;
pub use sweep::{Sweep, SweepPoint, SweptMatchup};
pub use tune::{Change, Influence, Repair, Tuning, USUAL_TRIES};

/// `Ok(None)` if it was cancelled.
pub type Cancellable<T> = Result<Option<T>, SetupError>;

/// How to play. What is left out is up to the matchup or the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabOptions {
    pub runs: Option<u64>,
    pub seed: u64,
    /// 0 is one for each core. It never changes a result.
    pub threads: usize,
    pub policy: Option<Policy>,
    pub enemy_policy: Option<Policy>,
    /// Whether a report names a number in words, and not by the address that the command line takes.
    pub names_in_words: bool,
}

impl Default for LabOptions {
    fn default() -> Self {
        Self {
            runs: None,
            seed: SimOptions::default().seed,
            threads: 0,
            policy: None,
            enemy_policy: None,
            names_in_words: false,
        }
    }
}

impl LabOptions {
    pub fn for_simulation(&self, simulation: &Simulation) -> SimOptions {
        const SEARCH_SHARE: u64 = 5;
        let policy = self.policy.unwrap_or_default();
        let enemy_policy = self.enemy_policy.unwrap_or_default();
        let is_searching = policy == Policy::Search || enemy_policy == Policy::Search;
        let usual = if is_searching { simulation.usual_runs / SEARCH_SHARE } else { simulation.usual_runs };
        SimOptions { runs: self.runs.unwrap_or(usual), seed: self.seed, threads: self.threads, policy, enemy_policy }
    }
}

/// What every experiment is given.
#[derive(Clone, Copy)]
pub struct Lab<'l> {
    pub pack: &'l Pack,
    /// The matchup to use, or else what to add to each one that the experiment picks.
    pub request: &'l MatchupRequest,
    pub options: &'l LabOptions,
    pub progress: &'l Progress,
}

impl Lab<'_> {
    fn names_a_matchup(&self) -> bool {
        self.request.names_a_matchup(self.pack.manifest.ruleset)
    }

    /// What a search has found is confirmed on this seed, which it did not use.
    fn fresh_seed(&self) -> u64 {
        self.options.seed.wrapping_add(1) & dossier_engine::MAX_SEED
    }

    /// Whether expert play is to be set beside the casual. Naming a policy asks for that one alone.
    fn wants_an_expert(&self) -> bool {
        self.options.policy.is_none()
    }

    /// The matchup that was asked for, or else each saved fight.
    fn requests(&self) -> Vec<MatchupRequest> {
        if self.names_a_matchup() {
            vec![self.request.clone()]
        } else {
            matchup_ids(self.pack).map(|id| self.request.on(id)).collect()
        }
    }
}

/// The one of a request's simulations that has this id.
fn simulation(pack: &Pack, request: &MatchupRequest, id: &str) -> Result<Simulation, SetupError> {
    simulations(pack, request)?
        .into_iter()
        .find(|simulation| simulation.id == id)
        .ok_or_else(|| SetupError::unknown(format!("there is no matchup `{id}`"), "pick one that the pack has"))
}

#[cfg(test)]
mod tests;
