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

pub(crate) use lab::{AXES, candidates, matrix_grid, proving_grounds};
pub use lineup::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
pub use map::{LaneOdds, Map, lane_odds, roll_map};
pub(crate) use playtest::table;
pub(crate) use probes::probes;
pub(crate) use request::simulations;
pub use scaling::{ScaledEnemy, enemy_by_act};
pub(crate) use scenario::run_scenario;

#[cfg(test)]
pub(crate) mod tests;
