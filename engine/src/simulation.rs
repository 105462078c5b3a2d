//! What to play, and a matchup that is ready to be played.

use dossier_schema::Address;

use crate::harness::AnyGame;
use crate::rng::Rng;
use crate::{Film, MatchupReport, Policy, Progress, Recording, Replay, SimOptions};

/// Which fights to simulate. With no matchup and no sides, it means the pack's default matchups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchupRequest {
    pub matchup: Option<String>,
    /// Ids, or `kind.id` where an id is of several kinds.
    pub players: Vec<String>,
    pub enemies: Vec<String>,
    /// Cards to add to the deck of each player unit that may hold them.
    pub cards: Vec<String>,
    /// Gear or loadouts for each player unit.
    pub gear: Vec<String>,
    pub injuries: Vec<String>,
    pub items: Vec<String>,
    /// Boss traits for the enemy's boss, or else its first unit.
    pub traits: Vec<String>,
    pub trials: Vec<String>,
    pub intrusions: Vec<String>,
    pub level: Option<u16>,
    pub act: Option<u16>,
    /// A contract to play one expedition on.
    pub contract: Option<String>,
    /// Whether to play the whole campaign.
    pub campaign: bool,
    /// Who plays the expedition or the campaign. Each of the pack's styles by default.
    pub styles: Vec<String>,
    pub situation: Option<String>,
    /// Further settings of the campaign's state, such as `gold == 500`.
    pub given: Vec<String>,
    /// An entry to measure: the fight has it in (`true`) or out (`false`), and is otherwise as it would be.
    pub(crate) swap: Option<(Address, bool)>,
}

/// One matchup, compiled.
pub struct Simulation {
    pub id: String,
    pub name: String,
    /// The entries that take part, as `kind.id`.
    pub entries: Vec<String>,
    /// What one run is, such as `fight`.
    pub noun: &'static str,
    /// Whether one run is a single game that could be played by hand, and not a series of them.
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
        Some(MatchupReport {
            id: self.id.clone(),
            name: self.name.clone(),
            round_noun: self.round_noun,
            ..self.game.simulate(options, progress)?
        })
    }

    /// Plays run `number` of seed 1, and writes down every draw. `None` if it runs to hundreds of actions.
    pub fn record(&self, policy: Policy, number: u64) -> Option<Recording> {
        Some(Recording { matchup: self.id.clone(), ..self.game.recording(policy, Rng::for_run(1, number))? })
    }

    /// Plays a recording again, with its draws in place of chance. The error says where the two first differ.
    pub fn verify(&self, recording: &Recording) -> Result<(), String> {
        self.game.verify(recording)
    }

    /// Plays run `number` an action at a time.
    pub fn film(&self, options: &SimOptions, number: u64) -> Film {
        self.game.film(options, number)
    }

    /// Plays run `number` of [`Simulation::run`], counted from 1, with a log.
    pub fn replay(&self, options: &SimOptions, number: u64) -> Replay {
        Replay { id: self.id.clone(), ..self.game.replay(options, number) }
    }
}

/// A fight with one entry brought into it, and if there is one, the same fight without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    pub with: MatchupRequest,
    pub without: Option<MatchupRequest>,
}

/// One thing that a request can name, for a game's set-up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SetupSlot {
    pub label: &'static str,
    /// The kinds that it takes.
    pub kinds: &'static [&'static str],
    pub list: fn(&mut MatchupRequest) -> &mut Vec<String>,
}

impl SetupSlot {
    pub(crate) const fn new(
        label: &'static str,
        kinds: &'static [&'static str],
        list: fn(&mut MatchupRequest) -> &mut Vec<String>,
    ) -> Self {
        Self { label, kinds, list }
    }
}
