//! The rules of each game, behind one interface. What is simulated, played by hand and tested is the same code.
//!
//! Rules use no files, clock, threads, floats or hash order, and know no content: a pack, a seed and the actions taken
//! decide everything.

#[macro_use]
mod events;

mod cardshark;
mod claim;
mod coverage;
mod error;
#[doc(hidden)]
pub mod expedition;
mod forecast;
mod forward;
mod games;
mod harness;
mod hunt;
mod interface;
mod kit;
mod log;
mod phrasebook;
mod playtest;
mod policy;
mod request;
mod rng;
mod scenarios;
mod search;
mod session;
mod shattered_dungeon;
mod simulation;
mod tabletop;
mod view;

pub use claim::{Claim, Span, UNKNOWN_SPAN, target_fault};
pub use coverage::{Coverage, Uncovered, coverage};
pub use dossier_schema::Policy;
pub use error::{SetupError, SetupErrorKind, find};
pub use events::Event;
pub use forecast::{Forecast, UnitForecast};
pub use games::{
    candidates, is_tunable, matchup_ids, matchup_of, matrix_axes, matrix_grid, probes, proving_grounds, setup_fault,
    setup_slots, sides_of, simulations,
};
pub use harness::{
    Chart, Headline, MAX_SEED, MatchupReport, Playback, PlaybackStep, Progress, Quantity, RecordedStep, Recording,
    Replay, Rounds, Sampler, SimOptions, Unit, Workload, Z_95, exact_interval, in_parallel,
};
pub use hunt::{Hunt, Quarry, Trail};
pub use kit::{Armory, DUMMY_KEY, Kit, Piece};
pub use log::{Emphasis, LogLine};
pub use phrasebook::Phrasebook;
pub use playtest::{Dealer, Playtest, Stretch, Table};
pub use request::{Axis, Candidate, Grid, MatchupRequest, Probe, STRENGTH_KEY, SetupSlot, SlotForm, SlotRole, Swap};
pub use rng::Rng;
pub use scenarios::{Failure, TestReport, replay_scenario, run_scenarios, scenario_ids};
pub use session::{Frame, PlayError, PlayOptions, Save, Session};
pub use simulation::Simulation;
pub use view::{
    Decision, Figure, Group, HeldCard, Intent, LegalAction, Listed, Listing, Offer, Power, Seat, Status, View, Way,
};
pub use workshop::Workshop;

#[cfg(test)]
mod random_play;
mod rules;
#[cfg(test)]
mod test_packs;
mod workshop;
