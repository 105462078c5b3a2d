//! The simulated players. They stand outside the rules, and see a game only through [`State`].

use crate::Policy;
use crate::interface::{Action, State, Turn};
use crate::rng::Rng;

/// An imagined game is scored as it stands after this many actions, whatever its round.
const MOST_IMAGINED_ACTIONS: usize = 120;

/// How far `search` looks ahead in a game.
#[derive(Clone, Copy)]
pub(crate) struct Foresight {
    /// How many imagined deals each option is first played out on. The better half then gets twice as many.
    pub deals: usize,
    /// An imagined game is scored as it stands after this many more rounds.
    pub rounds: usize,
}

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

/// An action, and the sum of its scores so far.
struct Contender<A> {
    action: A,
    total: i64,
}

/// Plays each option out on the same imagined deals, and drops the worse half until one is left. The scripted action
/// stays in to the end and wins ties, so that chance alone seldom overrules it.
#[inline(never)]
fn search<S: State>(state: &S, side: usize, policies: [Policy; 2], rng: &mut Rng) -> S::Action {
    let mut scripted = Contender { action: state.scripted(rng), total: 0 };
    let mut actions = Vec::new();
    state.worth_trying(&mut actions);
    actions.retain(|&action| action != scripted.action);
    if actions.is_empty() {
        return scripted.action;
    }

    let mut rivals: Vec<_> = actions.into_iter().map(|action| Contender { action, total: 0 }).collect();
    let mut imagination = Imagination { real: state, imagined: state.clone(), side, policies };
    let mut deals = S::FORESIGHT.deals;
    while !rivals.is_empty() {
        for _ in 0..deals {
            let deal = rng.fork();
            for contender in std::iter::once(&mut scripted).chain(&mut rivals) {
                contender.total += imagination.score(contender.action, deal.clone());
            }
        }
        rivals.sort_by_key(|rival| -rival.total);
        let is_confirmed = rivals.len() == 1 && deals > S::FORESIGHT.deals;
        if is_confirmed {
            break;
        }
        rivals.truncate(rivals.len().div_ceil(2));
        rivals.retain(|rival| rival.total > scripted.total);
        deals = 2 * S::FORESIGHT.deals;
    }
    match rivals.first() {
        Some(best) if best.total > scripted.total => best.action,
        _ => scripted.action,
    }
}

/// A real state, and one to try actions in.
struct Imagination<'r, S> {
    real: &'r S,
    imagined: S,
    side: usize,
    policies: [Policy; 2],
}

impl<S: State> Imagination<'_, S> {
    fn score(&mut self, action: S::Action, mut deal: Rng) -> i64 {
        let imagined = &mut self.imagined;
        self.real.copy_to(imagined);
        imagined.redeal(self.side, deal.fork());
        imagined.apply(action);
        let last_round = self.real.rounds() + S::FORESIGHT.rounds;
        for _ in 0..MOST_IMAGINED_ACTIONS {
            let Turn::Side(side) = imagined.turn() else { break };
            if imagined.rounds() > last_round {
                break;
            }
            let is_random = self.policies[side] == Policy::Random;
            let next = if is_random { imagined.random(&mut deal) } else { imagined.scripted(&mut deal) };
            imagined.apply(next);
        }
        imagined.standing(self.side)
    }
}
