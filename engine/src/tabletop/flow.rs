//! What every run has: its chance, its events and its ending.

use crate::events::Events;
use crate::interface::{Audience, PLAYER, Turn};
use crate::rng::Rng;

/// Beyond any advantage in an unfinished run, which stays within 100,000 of 0.
const WIN: i64 = 200_000;

#[derive(Clone, Debug)]
pub(crate) struct Flow {
    pub rng: Rng,
    pub events: Events,

    pub outcome: Option<usize>,
    pub rounds: usize,
    pub plays: u64,
    /// How many of the first outcomes are wins for the player's side.
    wins: usize,
}

impl Flow {
    pub(super) fn new(rng: Rng, audience: Audience, wins: usize) -> Self {
        Self { rng, events: audience.events(), outcome: None, rounds: 0, plays: 0, wins }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// `side` is to act, unless the run is over.
    pub(crate) fn turn(&self, side: usize) -> Turn {
        self.outcome.map_or(Turn::Side(side), Turn::Over)
    }

    /// How well `side` is doing, given how well the player's side is.
    pub(crate) fn standing(&self, side: usize, advantage: i32) -> i64 {
        let result = match self.outcome {
            None => 0,
            Some(outcome) if outcome < self.wins => WIN,
            Some(_) => -WIN,
        };
        let for_player = result + i64::from(advantage);
        if side == PLAYER { for_player } else { -for_player }
    }
}
