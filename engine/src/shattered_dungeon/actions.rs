//! What a side may do, and paying for it.

use dossier_schema::shattered_dungeon::{Category, Outcome, Play, Resource, Side, Verb};

use super::delve::Delve;
use crate::tabletop::Action;

/// Free cards that draw could otherwise go round for ever.
const MOST_ACTIONS: u32 = 60;

impl Delve<'_> {
    pub(super) fn cost(&self, side: Side, card: usize) -> i32 {
        let card = self.card(card);
        if card.play.category() == Category::Energy {
            return 0;
        }
        let discount = i32::from(self.stances[side].attuned.contains(&card.card_type));
        (i32::from(card.cost) - discount).max(0)
    }

    pub(super) fn category(&self, card: usize) -> Category {
        self.card(card).play.category()
    }

    /// Each card of a hand, once.
    pub(super) fn distinct(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        let hand = &self.piles[side].hand;
        hand.iter()
            .enumerate()
            .filter(|(place, held)| hand[..*place].iter().all(|earlier| earlier.card != held.card))
            .map(|(_, held)| held.card)
    }

    pub(super) fn reacts(&self, side: Side) -> impl Iterator<Item = usize> {
        self.distinct(side).filter(move |&card| {
            self.category(card) == Category::React && self.cost(side, card) <= self.stances[side].energy
        })
    }

    pub(super) fn is_spent(&self) -> bool {
        self.actions_this_turn >= MOST_ACTIONS
    }

    pub(super) fn can_restrain(&self) -> bool {
        !self.stances[self.turn].has_restrained
            && self.distinct(self.turn).all(|card| !matches!(self.category(card), Category::Offer | Category::Test))
    }

    pub(super) fn can_flee(&self) -> bool {
        let stance = &self.stances[Side::Visitor];
        let most = i32::from(self.layout.settings.flee_percent);
        self.turn == Side::Visitor
            && !stance.is_pinned
            && !stance.is_entangled
            && (1..=most).contains(&self.health(Side::Visitor))
    }

    /// The members that a card can be aimed at. Empty if it needs no aim.
    pub(super) fn aims(&self, card: usize) -> Vec<usize> {
        match &self.card(card).play {
            Play::Strike(strike) if strike.target == Resource::Vitality && self.layout.is_party() => {
                let keywords = self.keywords_for(self.turn, card, strike);
                if keywords.focused || keywords.cleave { Vec::new() } else { self.standing().collect() }
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn list_legal(&self, into: &mut Vec<Action<Verb>>) {
        let side = self.decider();
        if self.pending.is_some() {
            into.extend(self.reacts(side).map(|card| Action::new(Verb::Play).with(card)));
            into.push(Action::new(Verb::Pass));
            return;
        }
        if !self.is_spent() {
            self.list_card_actions(side, into);
        }
        if self.can_flee() {
            into.push(Action::new(Verb::Flee));
        }
        into.push(Action::new(Verb::EndTurn));
    }

    fn list_card_actions(&self, side: Side, into: &mut Vec<Action<Verb>>) {
        for card in self.distinct(side) {
            if self.category(card) == Category::React || self.cost(side, card) > self.stances[side].energy {
                continue;
            }
            let play = Action::new(Verb::Play).with(card);
            let aims = self.aims(card);
            if aims.is_empty() {
                into.push(play);
            } else {
                into.extend(aims.into_iter().map(|member| play.at(member)));
            }
        }
        for card in self.distinct(side) {
            if self.category(card) != Category::Energy {
                into.push(Action::new(Verb::Activate).with(card));
            }
        }
        for card in self.distinct(side) {
            if self.category(card) == Category::Strike && self.can_restrain() {
                into.push(Action::new(Verb::Restrain).with(card));
            }
        }
    }

    fn play(&mut self, side: Side, card: usize, aim: Option<usize>) {
        let cost = self.cost(side, card);
        let own = self.card(card);
        let held = self.take_from_hand(side, card);
        let stance = &mut self.stances[side];
        stance.energy -= cost;
        // A discount uses up the attunement that gave it.
        let is_discounted = cost < i32::from(own.cost) && own.play.category() != Category::Energy;
        if is_discounted && let Some(place) = stance.attuned.iter().position(|attuned| *attuned == own.card_type) {
            stance.attuned.remove(place);
        }
        self.flow.plays += 1;
        self.tally.has_played_watched |= Some(card) == self.layout.watched;
        self.resolve(side, held, aim);
        self.stances[side].last_type = Some(own.card_type);
    }

    pub(super) fn take(&mut self, action: Action<Verb>) {
        let side = self.decider();
        let card = action.with.unwrap_or(0);
        self.actions_this_turn += 1;
        if action.verb != Verb::EndTurn {
            self.tally.decisions += 1;
        }
        match action.verb {
            Verb::Play => self.play(side, card, action.at.iter().next()),
            Verb::Activate | Verb::Restrain => {
                let held = self.take_from_hand(side, card);
                self.discard(side, held);
                if action.verb == Verb::Activate {
                    self.stances[side].energy += 1;
                    event!(self.flow.events, Step "activated", "{side} activates {card} for 1 Energy.", side = self.named(side), card = self.named_card(card));
                } else {
                    self.stances[side].has_restrained = true;
                    event!(self.flow.events, Step "restrained", "{side} holds back {card}.", side = self.named(side), card = self.named_card(card));
                    self.gain(side.promoter(), 1, None);
                }
            }
            Verb::Pass => {
                if let Some(blow) = self.pending.take() {
                    self.land(&blow);
                }
            }
            Verb::Flee => {
                let has_room_ended = self.check_defeats();
                if !has_room_ended {
                    event!(self.flow.events, Step "fled", "{side} flees.", side = self.named(side));
                    self.leave(Outcome::Survive, true);
                }
            }
            Verb::EndTurn => self.end_turn(),
        }
    }
}
