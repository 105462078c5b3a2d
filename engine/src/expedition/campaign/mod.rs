//! Everything outside a single fight: the hub, expeditions and the story.

/// Adds a line to the log. With the log off, nothing is formatted.
macro_rules! note {
    ($play:expr, $($format:tt)*) => {
        if $play.log.is_some() {
            let line = format!($($format)*);
            $play.log.iter_mut().for_each(|log| log.push(line.clone()));
        }
    };
}

mod battle;
mod board;
mod consequences;
mod game;
mod given;
mod hooks;
mod injuries;
mod kit;
mod ledger;
mod moments;
mod pilot;
mod preview;
mod reading;
mod rehearsal;
mod report;
mod services;
mod shop;
mod state;
mod story;
mod trek;
mod visit;
mod world;

use std::collections::VecDeque;
use std::rc::Rc;

use dossier_schema::expr::Condition;

pub(super) use game::simulation;
pub use given::{Premise, situation_faults};
pub use preview::{
    Board, BoardHook, Dial, Eligibility, Posting, Reason, Staging, Stock, StockItem, Telling, ToldChoice, dials,
    eligibility, play_event, roll_board, roll_shop, roll_story,
};
pub(super) use rehearsal::rehearse;

use crate::SetupError;
use crate::rng::Rng;
use ledger::Ledger;
use reading::Scope;
use state::State;
use world::World;

/// Reactions can set each other off, so one visit gets only so many consequences.
const FUEL: u32 = 20_000;

/// One campaign in progress. The files beside this one each add a part of the rules.
pub(crate) struct Play<'p> {
    world: Rc<World<'p>>,
    state: State<'p>,
    rng: Rng,
    /// For what is only shown, so that a run is the same with its log on.
    chatter: Rng,
    /// A scenario's results for chances.
    rolls: Option<VecDeque<u8>>,
    /// Lines that the player sees start with `>`.
    log: Option<Vec<String>>,
    ledger: Ledger,
    fuel: u32,
    depth: u8,
}

impl<'p> Play<'p> {
    fn new(world: Rc<World<'p>>, logged: bool) -> Self {
        let state = State::new(&world);
        Self { log: logged.then(Vec::new), ..Self::silent(world, state, Rng::for_run(0, 0)) }
    }

    fn silent(world: Rc<World<'p>>, state: State<'p>, rng: Rng) -> Self {
        Self {
            world,
            state,
            chatter: rng.clone(),
            rng,
            rolls: None,
            log: None,
            ledger: Ledger::default(),
            fuel: FUEL,
            depth: 0,
        }
    }

    fn seed(&mut self, mut rng: Rng) {
        self.chatter = rng.fork();
        self.rng = rng;
    }

    /// A copy to try something on. It has its own dice, so it learns nothing of the real rolls.
    fn trial_run(&mut self) -> Self {
        Self::silent(Rc::clone(&self.world), self.state.clone(), self.rng.fork())
    }

    fn check_fuel(&self) -> Result<(), SetupError> {
        if self.fuel > 0 {
            Ok(())
        } else {
            Err(SetupError("reactions set each other off without end; give one of them a condition".into()))
        }
    }

    fn chance(&mut self, percent: i32) -> bool {
        match &mut self.rolls {
            _ if !(1..100).contains(&percent) => percent > 0,
            Some(rolls) => rolls.pop_front().is_some_and(|roll| i32::from(roll) <= percent),
            None => (self.rng.below(100) as i32) < percent,
        }
    }

    fn allows(&self, condition: &Option<Condition>, scope: &Scope<'p>) -> bool {
        condition.as_ref().is_none_or(|condition| self.holds(condition, scope))
    }
}
