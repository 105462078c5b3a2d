//! The simulated players. They stand outside the rules, and see a game only through [`State`].

use crate::Policy;
use crate::interface::{Action, State, Turn};
use crate::rng::Rng;
use crate::search::search;

/// A policy for each side, each with chance of its own.
#[derive(Clone)]
pub(crate) struct Players {
    pub policies: [Policy; 2],
    pub rngs: [Rng; 2],
}

impl Players {
    pub(crate) fn for_run(policies: [Policy; 2], seed: u64, run: u64) -> Self {
        Self { policies, rngs: [0, 1].map(|side| Rng::for_policy(seed, run, side)) }
    }

    #[inline]
    pub(crate) fn decide<S: State>(&mut self, state: &S, side: usize) -> S::Action {
        state.decide(side, self.policies, &mut self.rngs[side])
    }

    /// Plays to the end, and returns the outcome.
    pub(crate) fn play_out<S: State>(&mut self, state: &mut S) -> usize {
        loop {
            match state.turn() {
                Turn::Side(side) => state.apply(self.decide(state, side)),
                Turn::Over(outcome) => return outcome,
            }
        }
    }
}

#[inline]
pub(crate) fn decide<S: State>(state: &S, side: usize, policies: [Policy; 2], rng: &mut Rng) -> S::Action {
    match policies[side] {
        Policy::Random => state.random(rng),
        Policy::Search => search(state, side, policies, rng),
        _ => state.scripted(rng),
    }
}

/// Any thing that can be done, and then any way to aim it. A card with many targets is no likelier than one with none.
pub(crate) fn any_option<S: State>(state: &S, rng: &mut Rng) -> S::Action {
    let legal = state.legal_actions();
    let mut options = legal.clone();
    options.dedup_by(|later, earlier| later.is_like(*earlier));
    let option = options[rng.below(options.len())];
    let ways: Vec<S::Action> = legal.into_iter().filter(|action| action.is_like(option)).collect();
    ways[rng.below(ways.len())]
}
