//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::{Address, AnyEntry, Pack, Path, Ruleset};
use serde_json::Value;

use crate::kit::DeckBuilding;
use crate::scenarios::Verdict;
use crate::session::Transcript;
use crate::tabletop::Tabletop;
use crate::{
    Axis, Candidate, Grid, MatchupRequest, Probe, SetupError, SetupSlot, Simulation, cardshark, expedition, forward,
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
    SetupError::request("a pack with `ruleset: custom` has no rules to play", "it can be checked, drawn and exported")
}

/// How a game gets from a pack to something that can be played. Each method serves the function below with its name.
pub(crate) trait Rules {
    fn setup_slots(&self) -> &'static [SetupSlot] {
        &[]
    }

    fn simulations(&self, _pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
        if *request == MatchupRequest::default() { Ok(Vec::new()) } else { Err(unplayable()) }
    }

    fn matchup_ids<'p>(&self, _pack: &'p Pack) -> Vec<&'p str> {
        Vec::new()
    }

    fn setup_fault(&self, _pack: &Pack, _entry: &dyn AnyEntry) -> Option<SetupError> {
        None
    }

    fn run_scenario(&self, _pack: &Pack, _id: &str, _is_logged: bool) -> Verdict {
        Verdict::unplayable(Path::default(), &unplayable())
    }

    /// A scenario that plays a transcript again. `None` for what scenarios cannot say.
    fn scenario_of(&self, _pack: &Pack, _request: &MatchupRequest, _transcript: Transcript) -> Option<Value> {
        None
    }

    fn matchup_of(&self, _pack: &Pack, _request: &MatchupRequest) -> Result<Value, SetupError> {
        Err(unplayable())
    }

    fn sides_of(&self, _pack: &Pack, _request: &MatchupRequest) -> Option<MatchupRequest> {
        None
    }

    /// The schema definitions whose list items `coverage` removes one at a time.
    fn rule_parts(&self) -> &'static [&'static str] {
        &[]
    }

    /// Mends what pointed into an entry's list, now that the item at `removed` is gone.
    fn mend_after_removal(&self, _entry: &mut Value, _removed: &Path) {}

    fn probes(&self, _pack: &Pack, _entry: &Address) -> Vec<Probe> {
        Vec::new()
    }

    fn candidates(&self, _pack: &Pack) -> Vec<Candidate> {
        Vec::new()
    }

    fn proving_grounds(&self, _pack: &Pack) -> Vec<MatchupRequest> {
        Vec::new()
    }

    fn deck_building(&self) -> Option<&'static (dyn DeckBuilding + Sync)> {
        None
    }

    fn is_tunable(&self, _entry: &Address, _field: &Path) -> bool {
        true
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

/// What a request can name. The two sides come first.
pub fn setup_slots(ruleset: Ruleset) -> &'static [SetupSlot] {
    rules(ruleset).setup_slots()
}

/// Compiles the matchups that `request` asks for. A pack with no default matchup gives none.
pub fn simulations(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
    rules(pack.manifest.ruleset).simulations(pack, request)
}

/// The ids of the pack's saved matchups that are single fights.
pub fn matchup_ids(pack: &Pack) -> impl Iterator<Item = &str> {
    rules(pack.manifest.ruleset).matchup_ids(pack).into_iter()
}

/// Why a matchup's or a scenario's `setup` cannot be played, unless it is that something it names is missing or broken.
pub fn setup_fault(pack: &Pack, entry: &dyn AnyEntry) -> Option<SetupError> {
    rules(pack.manifest.ruleset).setup_fault(pack, entry)
}

pub(crate) fn run_scenario(pack: &Pack, id: &str, is_logged: bool) -> Verdict {
    rules(pack.manifest.ruleset).run_scenario(pack, id, is_logged)
}

/// A request as an entry of `matchups`, without an id.
pub fn matchup_of(pack: &Pack, request: &MatchupRequest) -> Result<Value, SetupError> {
    rules(pack.manifest.ruleset).matchup_of(pack, request)
}

/// Who is on each side of a saved matchup, without what they carry.
pub fn sides_of(pack: &Pack, matchup: &str) -> Option<MatchupRequest> {
    rules(pack.manifest.ruleset).sides_of(pack, &MatchupRequest::of_matchup(matchup))
}

/// Matchups that could show what `entry` does. Some may turn out not to allow it.
pub fn probes(pack: &Pack, entry: &Address) -> Vec<Probe> {
    rules(pack.manifest.ruleset).probes(pack, entry)
}

/// The entries whose worth can be measured.
pub fn candidates(pack: &Pack) -> Vec<Candidate> {
    rules(pack.manifest.ruleset).candidates(pack)
}

/// Matchups that they could be measured in.
pub fn proving_grounds(pack: &Pack) -> Vec<MatchupRequest> {
    rules(pack.manifest.ruleset).proving_grounds(pack)
}

/// Whether a number is a part of the game, and not of how it is simulated.
pub fn is_tunable(ruleset: Ruleset, entry: &Address, field: &Path) -> bool {
    rules(ruleset).is_tunable(entry, field)
}

/// What a matrix's columns can be.
pub fn matrix_axes(ruleset: Ruleset) -> &'static [Axis] {
    rules(ruleset).matrix_axes()
}

/// A matrix's matchups. The request's sides narrow them.
pub fn matrix_grid(pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
    let mut without_sides = request.clone();
    without_sides.players.clear();
    without_sides.enemies.clear();
    if without_sides.names_a_matchup(pack.manifest.ruleset) {
        return Err(SetupError::request("a matrix makes its own matchups", "narrow it by its players and its enemies"));
    }
    rules(pack.manifest.ruleset).matrix_grid(pack, axis, request)
}
