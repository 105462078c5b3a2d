//! What each game supplies to be set up and played.

use serde_json::Value;

use dossier_schema::{Address, AnyEntry, Pack, Path};

use crate::kit::DeckBuilding;
use crate::scenarios::Verdict;
use crate::session::Transcript;
use crate::{Axis, Candidate, Grid, MatchupRequest, Probe, SetupError, SetupSlot, Simulation};

fn unplayable() -> SetupError {
    SetupError::request("a pack with `ruleset: custom` has no rules to play", "it can be checked, drawn and exported")
}

/// How a game gets from a pack to something that can be played. Each method serves the function in `games.rs` with its name.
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
