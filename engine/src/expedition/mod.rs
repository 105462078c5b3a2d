//! Expedition's fights, maps and campaigns.

pub mod campaign;
mod card_program;
mod compile;
mod fight;
mod formula;
mod game;
mod kits;
mod lab;
mod lineup;
mod map;
mod metrics;
mod program;
#[cfg(test)]
pub(crate) mod random_cards;
mod report;
mod request;
mod saving;
mod scaling;
mod scenario;
mod survey;
mod transcript;
mod upgrades;

use dossier_schema::expedition::Matchup;
use dossier_schema::{Address, Pack, Path, not_in_a_game};
use serde_json::Value;

pub use lineup::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
pub use map::{LaneOdds, Map, lane_odds, roll_map};
pub use scaling::{ScaledEnemy, enemy_by_act};

use crate::kit::DeckBuilding;
use crate::rules::Rules;
use crate::scenarios::Verdict;
use crate::session::Transcript;
use crate::{Armory, Axis, Candidate, Grid, Kit, MatchupRequest, Probe, SetupError, SetupSlot, Simulation};

pub(crate) struct Expedition;

impl Rules for Expedition {
    fn setup_slots(&self) -> &'static [SetupSlot] {
        request::SLOTS
    }

    fn simulations(&self, pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
        request::Request::read(request)?.simulations(pack)
    }

    fn matchup_ids<'p>(&self, pack: &'p Pack) -> Vec<&'p str> {
        pack.all::<Matchup>().filter(|matchup| matchup.is_fight()).map(|matchup| &*matchup.id).collect()
    }

    fn run_scenario(&self, pack: &Pack, id: &str, is_logged: bool) -> Verdict {
        not_in_a_game();
        scenario::run_scenario(pack, id, is_logged)
    }

    fn scenario_of(&self, pack: &Pack, request: &MatchupRequest, transcript: Transcript) -> Option<Value> {
        not_in_a_game();
        transcript::scenario_of(pack, request, transcript)
    }

    fn matchup_of(&self, pack: &Pack, request: &MatchupRequest) -> Result<Value, SetupError> {
        not_in_a_game();
        saving::matchup_of(pack, request)
    }

    fn sides_of(&self, pack: &Pack, request: &MatchupRequest) -> Option<MatchupRequest> {
        not_in_a_game();
        saving::sides_of(pack, request)
    }

    fn rule_parts(&self) -> &'static [&'static str] {
        &["Effect", "Trigger", "Modifier"]
    }

    fn mend_after_removal(&self, entry: &mut Value, removed: &Path) {
        not_in_a_game();
        upgrades::mend_after_removal(entry, removed);
    }

    fn probes(&self, pack: &Pack, entry: &Address) -> Vec<Probe> {
        not_in_a_game();
        lab::probes(pack, entry)
    }

    fn candidates(&self, pack: &Pack) -> Vec<Candidate> {
        not_in_a_game();
        lab::candidates(pack)
    }

    fn proving_grounds(&self, pack: &Pack) -> Vec<MatchupRequest> {
        not_in_a_game();
        lab::proving_grounds(pack)
    }

    fn deck_building(&self) -> Option<&'static (dyn DeckBuilding + Sync)> {
        not_in_a_game();
        Some(&Self)
    }

    fn is_tunable(&self, entry: &Address, field: &Path) -> bool {
        not_in_a_game();
        lab::is_tunable(entry, field)
    }

    fn matrix_axes(&self) -> &'static [Axis] {
        lab::AXES
    }

    fn matrix_grid(&self, pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
        not_in_a_game();
        Ok(lab::matrix_grid(pack, axis, request))
    }
}

impl DeckBuilding for Expedition {
    fn builders(&self, pack: &Pack) -> Vec<String> {
        kits::deck_builders(pack)
    }

    fn toughest_enemy(&self, pack: &Pack) -> Option<String> {
        kits::toughest_enemy(pack)
    }

    fn armory(&self, pack: &Pack, player: &str, level: Option<u16>) -> Result<Armory, SetupError> {
        kits::armory(pack, player, level)
    }

    fn request(&self, armory: &Armory, kit: &Kit, base: &MatchupRequest) -> MatchupRequest {
        kits::request_with(armory, kit, base)
    }

    fn entries(&self, armory: &Armory, kit: &Kit, id: &str, name: &str) -> Vec<(&'static str, Value)> {
        kits::entries_for(armory, kit, id, name)
    }
}

#[cfg(test)]
mod tests;
