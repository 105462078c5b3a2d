//! The policies.

use super::Run;
use crate::Policy;
use crate::rng::Rng;

/// An imagined game is scored as it stands after this many actions, whatever its round.
const MOST_ACTIONS: usize = 120;

/// How a game lets `search` look ahead.
pub(crate) struct Foresight<R: Run> {
    /// How many imagined deals each option is first played out on. The better half then gets twice as many, and so on.
    pub deals: usize,
    /// An imagined game is scored as it stands after this many more rounds.
    pub rounds: usize,
    /// Every legal action that differs from the others.
    pub all_actions: fn(&R, &mut Vec<R::Action>),
    /// A state to imagine in. It keeps no log.
    pub blank: fn(&R) -> R,
    /// Makes the second a copy of the first, with all that the side to act cannot see dealt afresh.
    pub imagine: fn(&R, &mut R, Rng),
    /// How well a side is doing. Any win is above, and any loss below, every unfinished game.
    pub standing: fn(&R, usize) -> i64,
}

/// Plays both sides. It keeps what it allocates from one run to the next.
pub(crate) struct Pilot<R: Run> {
    policies: [Policy; 2],
    scratch: Vec<R::Action>,
    imagined: Option<Box<R>>,
}

impl<R: Run> Pilot<R> {
    pub(crate) fn new(policies: [Policy; 2]) -> Self {
        Self { policies, scratch: Vec::new(), imagined: None }
    }

    /// Plays one run to its end, and returns its outcome.
    pub(crate) fn play(&mut self, run: &mut R, rng: Rng) -> usize {
        run.set_up(rng);
        loop {
            if let Some(outcome) = run.outcome() {
                return outcome;
            }
            let action = self.next_action(run);
            run.apply(action);
        }
    }

    /// What the policy of the side to act does now.
    #[inline]
    pub(crate) fn next_action(&mut self, run: &mut R) -> R::Action {
        match self.policies[run.side_to_act()] {
            Policy::Random => run.random_action(&mut self.scratch),
            Policy::Search => self.search(run),
            _ => run.scripted_action(),
        }
    }

    /// Plays each option out on the same imagined deals, and drops the worse half until one is left. The scripted action
    /// stays in to the end and wins ties, so that chance alone seldom overrules it.
    #[inline(never)]
    fn search(&mut self, run: &mut R) -> R::Action {
        let scripted = run.scripted_action();
        let Some(foresight) = R::FORESIGHT else { return scripted };
        self.scratch.clear();
        (foresight.all_actions)(run, &mut self.scratch);
        let mut rivals: Vec<(i64, R::Action)> =
            self.scratch.iter().filter(|&&action| action != scripted).map(|&action| (0, action)).collect();
        let mut imagined = self.imagined.take().unwrap_or_else(|| Box::new((foresight.blank)(run)));
        let mut scripted_total = 0;
        let mut deals = foresight.deals;
        while !rivals.is_empty() {
            for _ in 0..deals {
                let deal = run.rng().fork();
                let mut try_out = |action| self.play_out(run, &mut imagined, action, deal.clone(), &foresight);
                scripted_total += try_out(scripted);
                for (total, action) in rivals.iter_mut() {
                    *total += try_out(*action);
                }
            }
            rivals.sort_by_key(|(total, _)| -total);
            if rivals.len() == 1 && deals > foresight.deals {
                break;
            }
            rivals.truncate(rivals.len().div_ceil(2));
            rivals.retain(|(total, _)| *total > scripted_total);
            deals = 2 * foresight.deals;
        }
        self.imagined = Some(imagined);
        rivals.first().filter(|(total, _)| *total > scripted_total).map_or(scripted, |(_, action)| *action)
    }

    fn play_out(&mut self, run: &R, imagined: &mut R, action: R::Action, deal: Rng, foresight: &Foresight<R>) -> i64 {
        (foresight.imagine)(run, imagined, deal);
        imagined.apply(action);
        for _ in 0..MOST_ACTIONS {
            if imagined.outcome().is_some() || imagined.rounds() > run.rounds() + foresight.rounds {
                break;
            }
            let is_random = self.policies[imagined.side_to_act()] == Policy::Random;
            let next = if is_random { imagined.random_action(&mut self.scratch) } else { imagined.scripted_action() };
            imagined.apply(next);
        }
        (foresight.standing)(imagined, run.side_to_act())
    }
}
