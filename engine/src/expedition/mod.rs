//! Expedition's combat.

mod compile;
mod fight;
mod game;
mod lineup;
mod metrics;
mod program;
mod report;
mod request;
mod scenario;

pub use lineup::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
pub(crate) use request::simulations;
pub(crate) use scenario::run_scenario;

#[cfg(test)]
mod tests;
