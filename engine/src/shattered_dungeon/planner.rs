//! The `scripted` policy: the best set of cards that the Energy allows, in an order that lets them help each other.

use std::cmp::Reverse;

use dossier_schema::shattered_dungeon::{Category, Focus, Play, Side, Verb};

use super::delve::Delve;
use crate::tabletop::Action;

/// Every set of this many of the best cards is weighed.
const MOST_WEIGHED: usize = 6;
/// Added for an Empower with a Strike, and for a Trap with an Offer.
const COMBO: i32 = 30;
/// What it costs to activate a card, beside half of its score.
const ACTIVATION: i32 = 20;
const ORDER: [Category; 8] = [
    Category::Counter,
    Category::Reshape,
    Category::Trap,
    Category::Disrupt,
    Category::Empower,
    Category::Test,
    Category::Offer,
    Category::Strike,
];

#[derive(Clone, Copy)]
struct Prospect {
    card: usize,
    category: Category,
    score: i32,
    cost: i32,
}

impl Delve<'_> {
    pub(super) fn scripted_choice(&self) -> Action<Verb> {
        let side = self.decider();
        let play = |card| Action::new(Verb::Play).with(card);
        if self.pending.is_some() {
            return self.scripted_reaction(side);
        }
        if self.can_flee()
            && self.profile(side).flees_if.as_ref().is_some_and(|condition| self.holds(side, Some(condition)))
        {
            return Action::new(Verb::Flee);
        }
        if self.is_spent() {
            return Action::new(Verb::EndTurn);
        }
        let mut bursts = Vec::new();
        let mut prospects = Vec::new();
        for card in self.piles[side].hand.iter().map(|held| held.card) {
            match &self.card(card).play {
                Play::Energy(energy) if self.is_lasting(side, energy) => return play(card),
                Play::Energy(energy) => bursts.push((card, i32::from(energy.amount))),
                other => prospects.push(Prospect {
                    card,
                    category: other.category(),
                    score: self.score(side, card),
                    cost: self.cost(side, card),
                }),
            }
        }
        let held_back = prospects
            .iter()
            .find(|prospect| prospect.category == Category::Strike && self.is_cooperating(side) && self.can_restrain());
        if let Some(strike) = held_back {
            return Action::new(Verb::Restrain).with(strike.card);
        }
        // Reacts go last, so that the cards to weigh come first.
        prospects.sort_by_key(|prospect| (prospect.category == Category::React, Reverse(prospect.score)));
        let energy = self.stances[side].energy;
        let from_bursts: i32 = bursts.iter().map(|(_, amount)| amount).sum();
        let (chosen, spare) = best_set(&prospects, energy + from_bursts);
        let first = chosen.iter().min_by_key(|prospect| {
            (ORDER.iter().position(|category| *category == prospect.category), !self.sets_up(prospect.card))
        });
        let Some(first) = first else { return Action::new(Verb::EndTurn) };
        if first.cost <= energy {
            self.aimed(side, first.card)
        } else if let Some(&(burst, _)) = bursts.first() {
            play(burst)
        } else if let Some(card) = spare {
            Action::new(Verb::Activate).with(card)
        } else {
            Action::new(Verb::EndTurn)
        }
    }

    /// The strongest React, if the profile gives Reacts any weight.
    fn scripted_reaction(&self, side: Side) -> Action<Verb> {
        let power = |&card: &usize| match &self.card(card).play {
            Play::React(react) => i32::from(react.power) + self.bonus(side, &react.bonuses),
            _ => 0,
        };
        match self.reacts(side).max_by_key(power) {
            Some(card) if self.weight(side, Category::React) > 0 => Action::new(Verb::Play).with(card),
            _ => Action::new(Verb::Pass),
        }
    }

    fn sets_up(&self, card: usize) -> bool {
        matches!(&self.card(card).play, Play::Strike(strike) if strike.keywords.entangle)
    }

    fn aimed(&self, side: Side, card: usize) -> Action<Verb> {
        let play = Action::new(Verb::Play).with(card);
        let walkers = &self.layout.walkers;
        let interest = |member: usize| match self.profile(side).focus {
            Focus::Weakest => 0,
            Focus::Healer => walkers[member].can_restore.into(),
            Focus::Threat => walkers[member].threat,
        };
        self.aims(card)
            .into_iter()
            .min_by_key(|&member| (-interest(member), self.bodies[member].vitality.now))
            .map_or(play, |member| play.at(member))
    }
}

/// The cards to play, and the one to activate first if the Energy runs out. What `budget` does not cover is paid by activating.
fn best_set(prospects: &[Prospect], budget: i32) -> (Vec<Prospect>, Option<usize>) {
    let weighed = prospects
        .iter()
        .take(MOST_WEIGHED)
        .take_while(|prospect| prospect.score > 0 && prospect.category != Category::React)
        .count();
    let mut cheapest: Vec<usize> = (0..prospects.len()).collect();
    cheapest.sort_by_key(|&place| prospects[place].score);
    // A set has a bit for each of the prospects that are weighed.
    let members = |set: usize| (0..weighed).filter(move |place| set >> place & 1 == 1).map(|place| prospects[place]);
    let spares = |set: usize| {
        cheapest.iter().filter(move |&&place| place >= weighed || set >> place & 1 == 0).map(|&place| prospects[place])
    };
    let value = |set: usize| {
        let mut score = 0;
        let mut cost = 0;
        let mut categories: i32 = 0;
        for member in members(set) {
            score += member.score;
            cost += member.cost;
            categories |= 1 << member.category as u16;
        }
        let has = |category: Category| categories >> category as u16 & 1 == 1;
        let mut spares = spares(set);
        for _ in budget..cost {
            score -= ACTIVATION + spares.next()?.score / 2;
        }
        if has(Category::Empower) && has(Category::Strike) {
            score += COMBO;
        }
        if has(Category::Trap) && has(Category::Offer) {
            score += COMBO;
        }
        Some(score)
    };
    let best = (0..1 << weighed).rev().max_by_key(|&set| value(set)).unwrap_or(0);
    (members(best).collect(), spares(best).next().map(|spare| spare.card))
}
