//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::expedition::Matchup;
use dossier_schema::{Address, Pack, Ruleset};

use crate::harness::AnyGame;
use crate::lab::{Axis, Candidate, Grid};
use crate::testing::Verdict;
use crate::{Film, MatchupReport, Playtest, Progress, Replay, SetupError, SimOptions, Table, expedition};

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
        Some(MatchupReport { id: self.id.clone(), name: self.name.clone(), ..self.game.simulate(options, progress)? })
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

/// Compiles the fights that `request` asks for. A pack with no default matchup gives none.
pub fn simulations(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::simulations(pack, request),
    }
}

/// A fight with one entry brought into it, and if there is one, the same fight without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    pub with: MatchupRequest,
    pub without: Option<MatchupRequest>,
}

/// Fights that could show what `entry` does. Some may turn out not to allow it.
pub fn probes(pack: &Pack, entry: &Address) -> Vec<Probe> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::probes(pack, entry),
    }
}

impl Playtest {
    /// Plays from the start, as far as the decisions go.
    pub fn table(&self, pack: &Pack) -> Result<Table, SetupError> {
        match pack.manifest.ruleset {
            Ruleset::Expedition => expedition::table(pack, self),
        }
    }
}

/// The ids of the pack's saved matchups that are single fights.
pub fn matchup_ids(pack: &Pack) -> impl Iterator<Item = &str> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => pack.all::<Matchup>().filter(|matchup| matchup.is_fight()).map(|matchup| &*matchup.id),
    }
}

pub(crate) fn run_scenario(pack: &Pack, id: &str, logged: bool) -> Verdict {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::run_scenario(pack, id, logged),
    }
}

/// The schema definitions whose list items `coverage` removes one at a time.
pub(crate) fn rule_parts(ruleset: Ruleset) -> &'static [&'static str] {
    match ruleset {
        Ruleset::Expedition => &["Effect", "Trigger", "Modifier"],
    }
}

/// What `impact` measures: each card and piece of gear.
pub(crate) fn candidates(pack: &Pack) -> Vec<Candidate> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::candidates(pack),
    }
}

/// Fights that `impact` could measure them in.
pub(crate) fn proving_grounds(pack: &Pack) -> Vec<MatchupRequest> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::proving_grounds(pack),
    }
}

/// What a matrix's columns can be.
pub fn matrix_axes(ruleset: Ruleset) -> &'static [Axis] {
    match ruleset {
        Ruleset::Expedition => expedition::AXES,
    }
}

pub(crate) fn matrix_grid(pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::matrix_grid(pack, axis, request),
    }
}
