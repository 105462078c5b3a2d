//! The rules of each game, and one harness that simulates any of them.
//!
//! Rules use no files, clock, threads, floats or hash order, and know no content: a pack, a seed and
//! a run's number decide everything.

#[macro_use]
mod tabletop;

mod cardshark;
mod coverage;
#[doc(hidden)]
pub mod expedition;
mod forward;
mod games;
mod harness;
#[doc(hidden)]
pub mod lab;
mod playtest;
mod rng;
mod scenarios;
mod shattered_dungeon;
mod simulation;

use dossier_schema::{Address, Entry, Pack, did_you_mean, list_of};

pub use coverage::{Coverage, Uncovered, coverage};
pub use dossier_schema::Policy;
pub use games::{matchup_ids, matrix_axes, probes, setup_fault, setup_slots, simulations};
pub use harness::{Chart, Film, Frame, MAX_SEED, MatchupReport, Progress, Replay, Rounds, SimOptions, Unit};
pub use harness::{RecordedStep, Recording};
pub use playtest::{Decision, Offer, Playtest, Seat, Table, Way};
pub use scenarios::{Failure, TestReport, replay_scenario, run_scenarios, scenario_ids};
pub use simulation::{MatchupRequest, Probe, SetupSlot, Simulation};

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

/// Which of `kinds` an id is in. The text may be `kind.id`.
fn resolve<'t>(pack: &Pack, text: &'t str, kinds: &[&'static str]) -> Result<(&'static str, &'t str), SetupError> {
    let (wanted, id) = text.split_once('.').map_or((None, text), |(kind, id)| (Some(kind), id));
    let found: Vec<&str> = kinds
        .iter()
        .copied()
        .filter(|kind| wanted.is_none_or(|wanted| wanted == *kind) && pack.declares(kind, id))
        .collect();
    match found.as_slice() {
        [kind] => Ok((kind, id)),
        [] => {
            let remedy = did_you_mean(id, kinds.iter().flat_map(|kind| pack.ids(kind)));
            Err(SetupError(format!("there is no `{text}` in {}; {remedy}", list_of(kinds, "or"))))
        }
        _ => {
            let choices: Vec<String> = found.iter().map(|kind| format!("`{kind}.{id}`")).collect();
            Err(SetupError(format!("`{id}` is ambiguous; write {}", list_of(&choices, "or"))))
        }
    }
}
