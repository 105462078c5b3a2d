//! Everything outside a single fight: the hub, expeditions and the story.
//!
//! [`Campaign`] has the rules. `run.rs` strings them together into decisions, and `style.rs` is the simulated player.

mod battle;
mod board;
mod checkpoint;
mod choices;
mod consequences;
mod decisions;
mod event_preview;
mod figures;
mod game;
mod given;
mod goods;
mod hooks;
mod injuries;
mod kit;
mod ledger;
mod levels;
mod line_preview;
mod lists;
mod member;
mod moments;
mod nodes;
mod outfitter;
mod preview;
mod reading;
mod report;
mod run;
mod scenario;
mod scenes;
mod services;
mod shop;
mod sightings;
mod state;
mod story;
mod style;
mod summary;
mod telling;
mod view;
mod visit;
mod wording;
mod world;

pub(crate) use battle::leader_of;
use std::cell::RefCell;
use std::rc::Rc;

use dossier_schema::expr::Condition;

pub use event_preview::{
    Eligibility, EventSetup, OfferedChoice, PlayedBeat, PlayedEvent, Reason, eligibility, play_event, roll_story,
};
pub(super) use game::simulation;
pub use given::{StartingState, situation_faults};
pub use line_preview::{Passage, bark_passages, contract_passages};
pub use preview::{Board, BoardHook, Posting, StateValue, Stock, StockItem, roll_board, roll_shop, state_values};
pub(super) use scenario::run_scenario;
pub use sightings::{Sightings, sightings};

use crate::SetupError;
use crate::events::Events;
use crate::rng::Rng;
use ledger::Ledger;
use reading::Scope;
use state::State;
use world::World;

/// Reactions can set each other off, so one visit gets only so many consequences.
const FUEL: u32 = 20_000;

/// One campaign in progress. The files beside this one each add a part of the rules.
#[derive(Clone)]
pub(crate) struct Campaign<'p> {
    world: Rc<World<'p>>,
    state: State<'p>,
    rng: Rng,
    /// For what is only shown, so that a run is the same whether or not anyone is listening.
    chatter: Rng,
    memory: RefCell<telling::Memory>,
    events: Events,
    ledger: Ledger,
    watch: Option<sightings::Watch<'p>>,
    fuel: u32,
    depth: u8,
}

impl<'p> Campaign<'p> {
    fn new(world: Rc<World<'p>>) -> Self {
        let state = State::new(&world);
        Self::unheard(world, state, Rng::for_run(0, 0))
    }

    fn unheard(world: Rc<World<'p>>, state: State<'p>, rng: Rng) -> Self {
        let chatter = rng.clone();
        let memory = RefCell::default();
        Self {
            world,
            state,
            rng,
            chatter,
            memory,
            events: Events::default(),
            ledger: Ledger::default(),
            watch: None,
            fuel: FUEL,
            depth: 0,
        }
    }

    fn seed(&mut self, mut rng: Rng) {
        self.chatter = rng.fork();
        self.memory.get_mut().seed = self.chatter.below(1 << 30) as u64;
        self.rng = rng;
    }

    /// A copy to try something on. It has chance of its own, so it learns nothing of the real rolls.
    fn trial_run(&self, rng: Rng) -> Self {
        Self::unheard(Rc::clone(&self.world), self.state.clone(), rng)
    }

    fn check_fuel(&self) -> Result<(), SetupError> {
        if self.fuel == 0 {
            return Err(SetupError::content(
                "reactions set each other off without end",
                "give one of them a condition",
            ));
        }
        Ok(())
    }

    fn allows(&self, condition: &Option<Condition>, scope: &Scope<'p>) -> bool {
        condition.as_ref().is_none_or(|condition| self.holds(condition, scope))
    }
}
