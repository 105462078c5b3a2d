//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::{Address, AnyEntry, Pack, Ruleset};

use crate::lab::{Axis, Candidate, Grid};
use crate::scenarios::Verdict;
use crate::tabletop::Tabletop;
use crate::{
    MatchupRequest, Playtest, Probe, SetupError, SetupSlot, Simulation, Table, cardshark, expedition, forward,
    shattered_dungeon,
};

pub(crate) fn rules(ruleset: Ruleset) -> &'static dyn Rules {
    match ruleset {
        Ruleset::Expedition => &expedition::Expedition,
        Ruleset::Forward => &Tabletop::<forward::Trail>::RULES,
        Ruleset::Cardshark => &Tabletop::<cardshark::Lineup>::RULES,
        Ruleset::ShatteredDungeon => &Tabletop::<shattered_dungeon::Layout>::RULES,
        Ruleset::Custom => &NoRules,
    }
}

fn unplayable() -> SetupError {
    SetupError("a pack with `ruleset: custom` has no rules to play; it can be checked, drawn and exported".into())
}

/// What a game gives the harness, the lab and the playtest table.
pub(crate) trait Rules {
    fn simulations(&self, _pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
        if request.names_a_matchup() { Err(unplayable()) } else { Ok(Vec::new()) }
    }

    fn matchup_ids<'p>(&self, _pack: &'p Pack) -> Vec<&'p str> {
        Vec::new()
    }

    fn probes(&self, _pack: &Pack, _entry: &Address) -> Vec<Probe> {
        Vec::new()
    }

    fn table(&self, _pack: &Pack, _playtest: &Playtest) -> Result<Table, SetupError> {
        Err(unplayable())
    }

    fn run_scenario(&self, _pack: &Pack, _id: &str, _logged: bool) -> Verdict {
        Verdict { faults: vec![(Default::default(), unplayable().0)], ..Verdict::default() }
    }

    /// The schema definitions whose list items `coverage` removes one at a time.
    fn rule_parts(&self) -> &'static [&'static str] {
        &[]
    }

    /// What `impact` measures.
    fn candidates(&self, _pack: &Pack) -> Vec<Candidate> {
        Vec::new()
    }

    /// Fights that `impact` could measure them in.
    fn proving_grounds(&self, _pack: &Pack) -> Vec<MatchupRequest> {
        Vec::new()
    }

    fn setup_slots(&self) -> &'static [SetupSlot] {
        &[]
    }

    fn setup_fault(&self, _pack: &Pack, _entry: &dyn AnyEntry) -> Option<SetupError> {
        None
    }

    fn matrix_axes(&self) -> &'static [Axis] {
        &[]
    }

    fn matrix_grid(&self, _pack: &Pack, _axis: &Axis, _request: &MatchupRequest) -> Result<Grid, SetupError> {
        Err(unplayable())
    }
}

struct NoRules;

impl Rules for NoRules {}

/// Compiles the fights that `request` asks for. A pack with no default matchup gives none.
pub fn simulations(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
    rules(pack.manifest.ruleset).simulations(pack, request)
}

/// Fights that could show what `entry` does. Some may turn out not to allow it.
pub fn probes(pack: &Pack, entry: &Address) -> Vec<Probe> {
    rules(pack.manifest.ruleset).probes(pack, entry)
}

impl Playtest {
    /// Plays from the start, as far as the decisions go.
    pub fn table(&self, pack: &Pack) -> Result<Table, SetupError> {
        rules(pack.manifest.ruleset).table(pack, self)
    }
}

/// The ids of the pack's saved matchups that are single fights.
pub fn matchup_ids(pack: &Pack) -> impl Iterator<Item = &str> {
    rules(pack.manifest.ruleset).matchup_ids(pack).into_iter()
}

/// What a request can name. The two sides come first.
pub fn setup_slots(ruleset: Ruleset) -> &'static [SetupSlot] {
    rules(ruleset).setup_slots()
}

/// Why a matchup's or a scenario's `setup` cannot be played, unless it is that something it names is missing or broken.
pub fn setup_fault(pack: &Pack, entry: &dyn AnyEntry) -> Option<SetupError> {
    rules(pack.manifest.ruleset).setup_fault(pack, entry)
}

/// What a matrix's columns can be.
pub fn matrix_axes(ruleset: Ruleset) -> &'static [Axis] {
    rules(ruleset).matrix_axes()
}

pub(crate) fn run_scenario(pack: &Pack, id: &str, logged: bool) -> Verdict {
    rules(pack.manifest.ruleset).run_scenario(pack, id, logged)
}
