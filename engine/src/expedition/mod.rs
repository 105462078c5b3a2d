//! Expedition's fights, maps and campaigns.

pub mod campaign;
mod compile;
mod fight;
mod game;
mod lab;
mod lineup;
mod map;
mod metrics;
mod playtest;
mod probes;
mod program;
mod report;
mod request;
mod scaling;
mod scenario;

pub use lineup::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
pub use map::{LaneOdds, Map, lane_odds, roll_map};
pub use scaling::{ScaledEnemy, enemy_by_act};

use dossier_schema::expedition::Matchup;
use dossier_schema::{Address, Pack};

use crate::games::Rules;
use crate::lab::{Axis, Candidate, Grid};
use crate::scenarios::Verdict;
use crate::{MatchupRequest, Playtest, Probe, SetupError, SetupSlot, Simulation, Table};

pub(crate) struct Expedition;

impl Rules for Expedition {
    fn simulations(&self, pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
        request::simulations(pack, request)
    }

    fn matchup_ids<'p>(&self, pack: &'p Pack) -> Vec<&'p str> {
        pack.all::<Matchup>().filter(|matchup| matchup.is_fight()).map(|matchup| &*matchup.id).collect()
    }

    fn probes(&self, pack: &Pack, entry: &Address) -> Vec<Probe> {
        probes::probes(pack, entry)
    }

    fn table(&self, pack: &Pack, playtest: &Playtest) -> Result<Table, SetupError> {
        playtest::table(pack, playtest)
    }

    fn run_scenario(&self, pack: &Pack, id: &str, logged: bool) -> Verdict {
        scenario::run_scenario(pack, id, logged)
    }

    fn rule_parts(&self) -> &'static [&'static str] {
        &["Effect", "Trigger", "Modifier"]
    }

    fn candidates(&self, pack: &Pack) -> Vec<Candidate> {
        lab::candidates(pack)
    }

    fn proving_grounds(&self, pack: &Pack) -> Vec<MatchupRequest> {
        lab::proving_grounds(pack)
    }

    fn setup_slots(&self) -> &'static [SetupSlot] {
        lab::SETUP_SLOTS
    }

    fn matrix_axes(&self) -> &'static [Axis] {
        lab::AXES
    }

    fn matrix_grid(&self, pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
        lab::matrix_grid(pack, axis, request)
    }
}

#[cfg(test)]
pub(crate) mod tests;
