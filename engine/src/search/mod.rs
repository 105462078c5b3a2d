//! The `search` policy: a player that knows only the rules, and looks ahead on deals that it imagines.
//!
//! Its options race each other on the same deals, and the worse half drops out until one is left. Meanwhile [`Plans`]
//! learns what is best at the decisions that follow, so that an option is judged by the whole turn that it begins.

mod evidence;
mod plans;

use crate::Policy;
use crate::interface::State;
use crate::rng::Rng;
use evidence::Evidence;
use plans::{Plans, Work};

/// How `search` looks ahead from a state.
#[derive(Clone, Copy)]
pub(crate) struct Foresight {
    /// How many actions it imagines for one decision. Counting these, and not time, makes a result repeat.
    pub steps: usize,
    /// A small decision needs fewer steps. It gets this many imagined games for each of its options, and for two more.
    pub games: usize,
    /// An imagined game is scored as it stands after this many more rounds.
    pub rounds: usize,
    /// The lead at the end of so many rounds counts too. What a rough player makes of the later ones is mostly noise.
    pub early_rounds: usize,
    /// Or after this many actions.
    pub actions: usize,
    /// The most options that race, beside the scripted one.
    pub rivals: usize,
    /// Whether an imagined game is so dear, and so left to luck, that only clear evidence overrules the script.
    pub is_wary: bool,
}

impl Foresight {
    /// For a game whose rounds are short.
    pub(crate) const fn new(steps: usize, rounds: usize) -> Self {
        Self { steps, games: 28, rounds, early_rounds: 0, actions: 120, rivals: 64, is_wary: false }
    }
}

/// A game that it has all but solved gets this many times as much again.
const TO_SOLVE: Work = Work { steps: 5, games: 22 };
/// While it wins every game that it imagines, it thinks for only this share of its steps.
const EASY_SHARE: usize = 8;

/// An option, and how it has done beside the scripted one.
struct Contender<A> {
    action: A,
    lead: Evidence,
}

/// The scripted action wins ties, so that chance alone seldom overrules it.
#[inline(never)]
pub(crate) fn search<S: State>(state: &S, side: usize, policies: [Policy; 2], rng: &mut Rng) -> S::Action {
    let foresight = state.foresight();
    let scripted = state.scripted(rng);
    let mut options = Vec::new();
    state.worth_trying(&mut options);
    options.retain(|&action| action != scripted);
    if options.len() > foresight.rivals {
        rng.shuffle(&mut options);
        options.truncate(foresight.rivals);
    }
    if options.is_empty() {
        return scripted;
    }

    let mut plans = Plans::new(state, side, policies, foresight);
    plans.weigh_leads(scripted, rng);
    let mut budget = Work { steps: foresight.steps, games: foresight.games * (options.len() + 3) };
    let mut winner = race(&mut plans, scripted, &options, budget, rng);
    // What it has learned of so small a game is worth going on with. The race is run again, as early heats knew little.
    if plans.is_nearly_solved() {
        budget = Work { steps: budget.steps * TO_SOLVE.steps, games: budget.games * TO_SOLVE.games };
        winner = race(&mut plans, scripted, &options, budget, rng);
    }
    let is_better = |it: &Contender<_>| if foresight.is_wary { it.lead.is_convincing() } else { it.lead.total() > 0 };
    winner.filter(is_better).map_or(scripted, |winner| winner.action)
}

/// The best of the options, unless all are clearly worse than the scripted action.
fn race<S: State>(
    plans: &mut Plans<'_, S>,
    scripted: S::Action,
    options: &[S::Action],
    budget: Work,
    rng: &mut Rng,
) -> Option<Contender<S::Action>> {
    let mut rivals: Vec<_> = options.iter().map(|&action| Contender { action, lead: Evidence::default() }).collect();
    let heats = rivals.len().next_power_of_two().ilog2() as usize + 1;
    let start = plans.work();
    for heat in 1..=heats {
        loop {
            let deal = rng.fork();
            let par = plans.play(scripted, deal.clone());
            for rival in &mut rivals {
                rival.lead.add(plans.play(rival.action, deal.clone()).score - par.score);
            }
            plans.note_par(par.is_win);
            let share = if plans.is_easy() { EASY_SHARE } else { 1 };
            let is_spent = |spent: usize, budget: usize| spent * share * heats >= budget * heat;
            let done = plans.work();
            if is_spent(done.steps - start.steps, budget.steps) || is_spent(done.games - start.games, budget.games) {
                break;
            }
        }
        rivals.sort_by_key(|rival| -rival.lead.total());
        rivals.truncate(rivals.len().div_ceil(2));
        rivals.retain(|rival| !rival.lead.is_hopeless());
        if rivals.is_empty() {
            break;
        }
    }
    rivals.into_iter().next()
}
