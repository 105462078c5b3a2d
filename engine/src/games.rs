//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::{Address, AnyEntry, Pack, Path, Ruleset};
use serde_json::Value;

use crate::request::SlotRole;
use crate::rules::Rules;
use crate::scenarios::Verdict;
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

impl MatchupRequest {
    /// The same, with `respell` applied to each value. It is told the kinds that the value's slot takes.
    pub(crate) fn respelled(&self, ruleset: Ruleset, respell: impl Fn(&str, &[&str]) -> String) -> Self {
        let matchup = self.matchup.as_deref().map(|id| respell(id, &["matchups"]));
        let mut request = Self { matchup, ..Self::default() };
        for (key, values) in self.slots() {
            let kinds = setup_slots(ruleset).iter().find(|slot| slot.key == key).map_or(&[][..], |slot| slot.kinds);
            request.set(key, values.iter().map(|value| respell(value, kinds)).collect());
        }
        request
    }

    /// Whether it says what to play, and not only what to add.
    pub fn names_a_matchup(&self, ruleset: Ruleset) -> bool {
        let has_sides = !self.players.is_empty() || !self.enemies.is_empty();
        let mut own_ways = setup_slots(ruleset).iter().filter(|slot| slot.role == SlotRole::Matchup);
        self.matchup.is_some() || has_sides || own_ways.any(|slot| !self.get(slot.key).is_empty())
    }
}
