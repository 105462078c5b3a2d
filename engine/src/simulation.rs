//! A matchup that is ready to be played.

use dossier_schema::{did_you_mean, with_article};

use crate::harness::AnyGame;
use crate::{
    Hunt, MatchupReport, Playback, Policy, Progress, Quarry, Recording, Replay, Sampler, SetupError, SimOptions,
    Workload,
};

/// One matchup, compiled.
pub struct Simulation {
    pub id: String,
    pub name: String,
    /// The entries that take part, as `kind.id`.
    pub entries: Vec<String>,
    /// What one run is, such as `fight`.
    pub noun: &'static str,
    /// Whether one run is a single fight or the like, and not a series of them.
    pub is_single: bool,
    /// What a report's `rounds` count.
    pub round_noun: &'static str,
    /// How many runs take about as long as is comfortable to wait.
    pub usual_runs: u64,
    /// The metrics that say most about it.
    pub metrics: &'static [&'static str],
    pub(crate) game: Box<dyn AnyGame>,
}

impl Simulation {
    /// Plays it many times. `None` if it was cancelled.
    pub fn run(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport> {
        let report = self.game.simulate(options, progress)?;
        Some(MatchupReport { id: self.id.clone(), name: self.name.clone(), round_noun: self.round_noun, ..report })
    }

    /// Plays run `number` of [`Simulation::run`], counted from 1, with a log.
    pub fn replay(&self, options: &SimOptions, number: u64) -> Replay {
        Replay { id: self.id.clone(), ..self.game.replay(options, number) }
    }

    /// The same, with the table after each action.
    pub fn playback(&self, options: &SimOptions, number: u64) -> Playback {
        self.game.playback(options, number)
    }

    /// Plays run `number` of seed 1, and writes down every draw. `None` if it runs to hundreds of actions.
    pub fn record(&self, policy: Policy, number: u64) -> Option<Recording> {
        Some(Recording { matchup: self.id.clone(), ..self.game.record(policy, number)? })
    }

    /// Plays a recording again, with its draws in place of chance. The error says where the two first differ.
    pub fn verify(&self, recording: &Recording) -> Result<(), String> {
        self.game.verify(recording)
    }

    /// Looks for a turn that never ends, and for one that wins from the enemy's full HP.
    pub fn hunt(&self, hunt: &Hunt<'_>) -> Quarry {
        self.game.hunt(hunt)
    }

    pub fn check_metric(&self, name: &str) -> Result<(), SetupError> {
        if self.game.has_metric(name) {
            return Ok(());
        }
        let message = format!("`{name}` is not measured in {}", with_article(self.noun));
        Err(SetupError::request(message, did_you_mean(name, self.metrics)))
    }

    /// Plays single runs for one thread, and measures each. A metric that the game does not have is out of 0.
    pub fn sampler(&self, options: &SimOptions, metrics: &[String]) -> Box<dyn Sampler + '_> {
        self.game.sampler(options, metrics)
    }

    /// How its runs are best shared among threads.
    pub fn workload<'p>(&self, options: &SimOptions, progress: &'p Progress) -> Workload<'p> {
        self.game.workload(options, progress)
    }
}
