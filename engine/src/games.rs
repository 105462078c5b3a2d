//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::expedition::Matchup;
use dossier_schema::{Address, Pack, Ruleset};

use crate::harness::AnyGame;
use crate::testing::Verdict;
use crate::{MatchupReport, Playtest, Progress, Replay, SetupError, SimOptions, Table, expedition};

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
    pub(crate) game: Box<dyn AnyGame>,
}

impl Simulation {
    /// Plays it many times. `None` if it was cancelled.
    pub fn run(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport> {
        Some(MatchupReport { id: self.id.clone(), name: self.name.clone(), ..self.game.simulate(options, progress)? })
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
