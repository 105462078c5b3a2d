//! Playing a fight to break it: for a turn that never ends, or one that wins from nothing.
//!
//! A hunt is no player. It tries one deal after another, and needs only one of them to work.

use dossier_schema::Address;

use crate::interface::{Audience, Game, PLAYER, State, Turn};
use crate::rng::Rng;

/// How many of the player's turns a try lasts. The first few can set the last one up.
const TURNS: usize = 4;
/// Far more than any game's own limit on a turn that is worth setting.
const MOST_ACTIONS: usize = 2_000;

/// What to hunt with.
#[derive(Clone, Copy, Debug)]
pub struct Hunt<'h> {
    /// The cards that are played whenever they can be.
    pub favored: &'h [Address],
    /// Those that are never played.
    pub barred: &'h [Address],
    /// Try N is run 1 of this seed plus N, which is what `dossier play` deals for that seed.
    pub seed: u64,
    pub tries: u64,
}

/// What a hunt came upon.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Quarry {
    /// The shortest way to each.
    pub endless: Option<Trail>,
    pub kill: Option<Trail>,
    /// The most that any one turn came to, which says where to look further.
    pub longest_turn: usize,
    pub heaviest_turn: i64,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trail {
    pub seed: u64,
    /// The ids of the player's decisions.
    pub decisions: Vec<String>,
    /// The cards that they play, each once.
    pub cards: Vec<Address>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Catch {
    Endless,
    Kill,
}

/// How one try goes about it.
struct Approach {
    rng: Rng,
    /// So many turns are passed at first, to gather cards.
    patience: usize,
    /// One decision in so many is any legal one.
    whim: usize,
}

pub(crate) fn hunt<G: Game>(game: &G, hunt: &Hunt<'_>) -> Quarry {
    let mut quarry = Quarry::default();
    let mut shortest: [Option<(usize, u64)>; 2] = [None; 2];
    let mut state = game.start(Rng::for_run(0, 0), Audience::Nobody);
    for seed in hunt.seed..hunt.seed + hunt.tries {
        game.restart(&mut state, Rng::for_run(seed, 1));
        let mut length = 0;
        let Some(catch) = try_once::<G>(&mut state, hunt, seed, &mut quarry, |_, _| length += 1) else { continue };
        let best = &mut shortest[catch as usize];
        if best.is_none_or(|(least, _)| length < least) {
            *best = Some((length, seed));
        }
    }
    // Words are dear, so only the tries that are kept are played again for them.
    let [endless, kill] = shortest.map(|best| best.map(|(_, seed)| trail_of(game, hunt, seed)));
    Quarry { endless, kill, ..quarry }
}

fn trail_of<G: Game>(game: &G, hunt: &Hunt<'_>, seed: u64) -> Trail {
    let mut trail = Trail { seed, decisions: Vec::new(), cards: Vec::new() };
    let mut state = game.start(Rng::for_run(seed, 1), Audience::Nobody);
    try_once::<G>(&mut state, hunt, seed, &mut Quarry::default(), |state, action| {
        trail.decisions.push(state.describe(action).id);
        if let Some(card) = state.card_of(action)
            && !trail.cards.contains(card)
        {
            trail.cards.push(card.clone());
        }
    });
    trail
}

/// `note` is shown each decision that a person would have to make.
fn try_once<'g, G: Game>(
    state: &mut G::State<'g>,
    hunt: &Hunt<'_>,
    seed: u64,
    quarry: &mut Quarry,
    mut note: impl FnMut(&G::State<'g>, <G::State<'g> as State>::Action),
) -> Option<Catch> {
    // As in a game that is played by hand, so that the decisions lead to the same place there.
    let mut enemy_rng = Rng::for_policy(seed, 1, 1 - PLAYER);
    let mut rng = Rng::for_policy(seed, 1, PLAYER);
    let mut approach =
        Approach { patience: rng.below(2) * rng.below(TURNS), whim: [3, 10, usize::MAX][rng.below(3)], rng };
    let full_health = state.health_of(1 - PLAYER);
    let mut health_before = full_health;
    let mut round = state.rounds();
    let mut actions = 0;
    let mut legal = Vec::new();
    while let Turn::Side(side) = state.turn() {
        if state.rounds() > TURNS || actions > MOST_ACTIONS {
            return None;
        }
        if state.rounds() != round {
            round = state.rounds();
            actions = 0;
        }
        if side != PLAYER || state.is_forced() {
            let rng = if side == PLAYER { &mut approach.rng } else { &mut enemy_rng };
            state.apply(state.scripted(rng));
            continue;
        }
        if actions == 0 {
            health_before = state.health_of(1 - PLAYER);
        }
        legal.clear();
        state.worth_trying(&mut legal);
        let action = choose(state, &legal, hunt, &mut approach);
        note(state, action);
        state.apply(action);
        actions += 1;
        quarry.longest_turn = quarry.longest_turn.max(actions);
        quarry.heaviest_turn = quarry.heaviest_turn.max(health_before - state.health_of(1 - PLAYER));
    }
    match state.turn() {
        Turn::Over(outcome) if G::OUTCOMES[outcome] == "loop" => Some(Catch::Endless),
        Turn::Over(outcome) if outcome < G::WINS && actions > 0 && health_before >= full_health => Some(Catch::Kill),
        _ => None,
    }
}

/// A favored card, or else anything but another card, or else another card, or else the end of the turn.
fn choose<S: State>(state: &S, legal: &[S::Action], hunt: &Hunt<'_>, approach: &mut Approach) -> S::Action {
    let is_whim = approach.whim != usize::MAX && approach.rng.below(approach.whim) == 0;
    let is_waiting = state.rounds() <= approach.patience;
    let rank = |action: S::Action| match state.card_of(action) {
        _ if state.ends_turn(action) => i32::from(is_waiting) * 9,
        Some(card) if hunt.barred.contains(card) => -1,
        _ if is_whim => 1,
        Some(card) if hunt.favored.contains(card) => 3,
        None => 2,
        Some(_) => 1,
    };
    let best = legal.iter().map(|&action| rank(action)).max().unwrap_or(0);
    let mut preferred = legal.iter().copied().filter(|&action| rank(action) == best);
    let place = approach.rng.below(preferred.clone().count());
    preferred.nth(place).unwrap_or_else(|| state.scripted(&mut approach.rng))
}
