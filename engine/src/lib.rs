//! The rules of each game, and one harness that simulates any of them.
//!
//! Rules use no files, clock, threads, floats or hash order, and know no content: a pack, a seed and
//! a run's number decide everything.

mod coverage;
pub mod expedition;
mod games;
mod harness;
pub mod lab;
mod playtest;
mod rng;
mod simulation;
mod testing;

use dossier_schema::{Address, Entry, Pack, did_you_mean};

pub use coverage::{Coverage, Uncovered, coverage};
pub use dossier_schema::Policy;
pub use games::{matchup_ids, matrix_axes, probes, simulations};
pub use harness::{Chart, Film, Frame, MAX_SEED, MatchupReport, Progress, Replay, Rounds, SimOptions, Unit};
pub use harness::{RecordedStep, Recording};
pub use playtest::{Decision, Offer, Playtest, Seat, Table, Way};
pub use simulation::{MatchupRequest, Probe, Simulation};
pub use testing::{Failure, TestReport, replay_scenario, run_scenarios, scenario_ids};

/// Why a fight cannot be set up. The text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub String);

/// An entry, or why it cannot be had.
pub fn find<'p, T: Entry>(pack: &'p Pack, id: &str) -> Result<&'p T, SetupError> {
    pack.get::<T>(id).ok_or_else(|| {
        SetupError(if pack.declares(T::KIND, id) {
            format!("`{}` has errors; run `dossier validate`", Address::new(T::KIND, id))
        } else {
            format!("there is no {} `{id}`; {}", T::NOUN, did_you_mean(id, pack.ids(T::KIND)))
        })
    })
}
