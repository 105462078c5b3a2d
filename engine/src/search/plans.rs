//! Imagined games, and what they teach about the decisions that come up in them again and again.
//!
//! A decision is known by all that the player can see at it, so nothing is learned that needs a hidden card. It starts with
//! the scripted answer. Now and then another answer is played out beside that one, on the very same deal, and takes its
//! place once it has clearly done better. Such a trial never counts toward the game that it branched from.

use std::collections::HashMap;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::Foresight;
use super::evidence::Evidence;
use crate::Policy;
use crate::interface::{State, Turn};
use crate::rng::Rng;

/// A decision is not worth trials until it has come up this often.
const FAMILIAR: u32 = 2;
/// One trial in so many holds trials of its own, which finds two steps that are good only together.
const NESTED_ONE_IN: usize = 4;
const DEEPEST_TRIAL: u8 = 2;
/// A game is nearly solved once one imagined game in so many meets no new decision.
const KNOWN_ONE_IN: usize = 8;
/// In actions still to come. The early leads count for nothing in a short game, and in a long one for this, in percent.
const SHORT_GAME: i64 = 26;
const LONG_GAME: i64 = 34;
const LEAD_WEIGHT: i64 = 600;

/// What is known of one decision. Answers go by their [`State::meaning`].
#[derive(Default)]
struct Decision {
    visits: u32,
    /// With none, the script answers.
    favorite: Option<u64>,
    trials: Vec<(u64, Evidence)>,
}

impl Decision {
    fn evidence(&self, answer: u64) -> Evidence {
        self.trials.iter().find(|(known, _)| *known == answer).map(|(_, lead)| *lead).unwrap_or_default()
    }

    fn learn(&mut self, answer: u64, lead: i64) {
        let mut evidence = self.evidence(answer);
        evidence.add(lead);
        self.trials.retain(|(known, _)| *known != answer);
        self.trials.push((answer, evidence));
        if evidence.is_convincing() {
            self.favorite = Some(answer);
            self.trials.clear();
        }
    }
}

/// Another answer that was played out, and waits for the score of the game that it branched from.
struct Trial {
    decision: u64,
    answer: u64,
    score: i64,
}

/// How far one imagined game has come.
#[derive(Clone)]
struct Line {
    /// For the policies.
    rng: Rng,
    /// Every action so far, as one number.
    path: u64,
    actions: usize,
    /// It ends at the first decision that is new.
    is_on_known_ground: bool,
    holds_trials: bool,
    /// The sum of the player's leads as each of the first rounds ended, and how many those are.
    early_leads: i64,
    early_rounds: usize,
    depth: u8,
}

/// So many imagined actions, in so many games.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub steps: usize,
    pub games: usize,
}

pub(super) struct Ending {
    pub score: i64,
    pub is_win: bool,
}

pub(super) struct Plans<'r, S: State> {
    real: &'r S,
    side: usize,
    policies: [Policy; 2],
    foresight: Foresight,
    decisions: HashMap<u64, Decision, FixedState>,
    /// How much the early leads count, in percent.
    lead_weight: i64,
    work: Work,
    /// How many games were on known ground all the way, and how many were won.
    known_games: usize,
    wins: usize,
    /// Whether the scripted action has won on every deal.
    is_easy: bool,
    /// States to imagine in, kept for their memory.
    spares: Vec<S>,
    options: Vec<S::Action>,
}

impl<'r, S: State> Plans<'r, S> {
    pub(super) fn new(real: &'r S, side: usize, policies: [Policy; 2], foresight: Foresight) -> Self {
        let decisions = HashMap::default();
        Self {
            real,
            side,
            policies,
            foresight,
            decisions,
            lead_weight: 0,
            work: Work::default(),
            known_games: 0,
            wins: 0,
            is_easy: true,
            spares: Vec::new(),
            options: Vec::new(),
        }
    }

    /// The longer a game has to run, the more its end is down to luck and to the script's mistakes, and the more the
    /// early leads must stand in for it. Near its end, only the end counts.
    pub(super) fn weigh_leads(&mut self, action: S::Action, rng: &mut Rng) {
        const GAMES: usize = 3;
        if self.foresight.early_rounds == 0 {
            return;
        }
        for _ in 0..GAMES {
            self.play(action, rng.fork());
        }
        let beyond = (self.work.steps / GAMES) as i64 - SHORT_GAME;
        self.lead_weight = LEAD_WEIGHT * beyond.clamp(0, LONG_GAME - SHORT_GAME) / (LONG_GAME - SHORT_GAME);
    }

    pub(super) fn work(&self) -> Work {
        self.work
    }

    pub(super) fn note_par(&mut self, is_win: bool) {
        self.is_easy &= is_win;
    }

    pub(super) fn is_easy(&self) -> bool {
        self.is_easy
    }

    /// Whether the game is in doubt, and so small that its decisions keep coming up again.
    pub(super) fn is_nearly_solved(&self) -> bool {
        let is_in_doubt = !self.is_easy && self.wins > 0;
        is_in_doubt && self.known_games * KNOWN_ONE_IN >= self.work.games
    }

    /// Imagines the game going on from the real one with `action`.
    pub(super) fn play(&mut self, action: S::Action, mut deal: Rng) -> Ending {
        let mut state = self.copy_of(self.real);
        state.redeal(self.side, deal.fork());
        let is_on_known_ground = !self.foresight.is_wary;
        let line = Line {
            rng: deal,
            path: 0,
            actions: 0,
            is_on_known_ground,
            holds_trials: true,
            early_leads: 0,
            early_rounds: 0,
            depth: 0,
        };
        let score = self.play_out(&mut state, action, line);
        let is_win = state.has_gone_well(self.real, self.side);
        self.spares.push(state);
        Ending { score, is_win }
    }

    fn copy_of(&mut self, state: &S) -> S {
        let mut copy = self.spares.pop().unwrap_or_else(|| state.clone());
        state.copy_to(&mut copy);
        copy
    }

    fn play_out(&mut self, state: &mut S, mut action: S::Action, mut line: Line) -> i64 {
        let last_round = self.real.rounds() + self.foresight.rounds;
        self.work.games += 1;
        let mut trials = Vec::new();
        loop {
            if line.is_on_known_ground {
                line.path = FixedState::default().hash_one((line.path, state.meaning(action)));
            }
            state.apply(action);
            line.actions += 1;
            self.work.steps += 1;

            let Turn::Side(side) = state.turn() else { break };
            if line.early_rounds < self.foresight.early_rounds.min(state.rounds() - self.real.rounds()) {
                line.early_rounds += 1;
                line.early_leads += state.lead(self.side);
            }
            if line.actions >= self.foresight.actions || state.is_past(self.real, last_round) {
                break;
            }
            let is_random = self.policies[side] == Policy::Random;
            action = if is_random { state.random(&mut line.rng) } else { state.scripted(&mut line.rng) };
            if side == self.side && line.is_on_known_ground {
                action = self.planned(state, action, &mut line, &mut trials);
            }
        }

        let rounds_unplayed = (self.foresight.early_rounds - line.early_rounds) as i64;
        let early_leads = line.early_leads + rounds_unplayed * state.lead(self.side);
        let score = state.standing(self.side) + early_leads * self.lead_weight / 100;
        self.known_games += usize::from(line.is_on_known_ground);
        self.wins += usize::from(state.has_gone_well(self.real, self.side));
        for trial in trials {
            self.decisions.entry(trial.decision).or_default().learn(trial.answer, trial.score - score);
        }
        score
    }

    /// The best answer that is known here. It may play another out first.
    fn planned(&mut self, state: &S, scripted: S::Action, line: &mut Line, trials: &mut Vec<Trial>) -> S::Action {
        self.options.clear();
        state.worth_trying(&mut self.options);
        if self.options.len() < 2 {
            return scripted;
        }
        let key = state.outlook(self.side).unwrap_or(line.path);
        let decision = self.decisions.entry(key).or_default();
        decision.visits += 1;
        line.is_on_known_ground = decision.visits > 1;

        let options = self.options.iter().copied();
        let favorite = decision.favorite.and_then(|answer| options.clone().find(|&it| state.meaning(it) == answer));
        let chosen = favorite.unwrap_or(scripted);
        if !line.holds_trials || decision.visits <= FAMILIAR {
            return chosen;
        }
        let rivals = options.filter(|&option| option != chosen);
        let Some(rival) = rivals.min_by_key(|&rival| decision.evidence(state.meaning(rival)).attention_had()) else {
            return chosen;
        };

        let is_nested = line.depth + 1 < DEEPEST_TRIAL && line.rng.clone().below(NESTED_ONE_IN) == 0;
        let branch = Line { holds_trials: is_nested, depth: line.depth + 1, ..line.clone() };
        let mut copy = self.copy_of(state);
        let score = self.play_out(&mut copy, rival, branch);
        self.spares.push(copy);
        trials.push(Trial { decision: key, answer: state.meaning(rival), score });
        chosen
    }
}
