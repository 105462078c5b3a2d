//! A fight as one side sees it, and what the playtest table offers. Nothing here changes the fight.

use dossier_schema::expedition::{Pile, Row};
use dossier_schema::{Phrase, phrase};

use super::questions::{Question, Work};
use super::{Action, Choice, Fight, UnitId, unit};
use crate::events::Events;
use crate::interface::{PLAYER, State};
use crate::log::Log;
use crate::rng::Rng;
use crate::view::offers_of;
use crate::{Figure, Group, HeldCard, Intent, Offer, Seat, Status, View};

impl Fight<'_> {
    pub(super) fn view_for(&self, side: usize) -> View {
        let question = self.question().map(|Question { unit, pile }| match pile {
            Pile::Hand => phrase!("Which card does {unit} discard?", unit = self.named(unit)),
            _ => phrase!("Which card does {unit} take back?", unit = self.named(unit)),
        });
        let seats = self.present.iter().map(|id| self.seat(id, side)).collect();
        View { phase: "fight", round: self.round.into(), question, seats, ..View::default() }
    }

    fn seat(&self, id: UnitId, side: usize) -> Seat {
        let unit = self.unit(id);
        let mut figures = vec![Figure::new("armor", "Armor", unit.now.armor)];
        if unit.piles.iter().any(|pile| !pile.is_empty()) {
            let size = |pile| unit.pile(pile).len() as i32;
            figures.push(Figure::new("stamina", "Stamina", unit.now.stamina));
            figures.push(Figure::new("mana", "Mana", unit.now.mana));
            if id.side() != side {
                figures.push(Figure::new("hand", "Hand", size(Pile::Hand)));
            }
            figures.push(Figure::new("draw_pile", "Draw", size(Pile::Draw)));
            figures.push(Figure::new("discard_pile", "Discard", size(Pile::Discard)));
        }
        let status = |slot| {
            let def = self.program.slot(slot);
            let label = self.program.label(def.label);
            Status { is_harmful: def.harmful, ..Status::helpful(&label.address.id, &label.name, unit.stacks(slot)) }
        };
        let is_going_on = self.outcome.is_none();
        let intents = if is_going_on { unit.intents.as_slice() } else { &[] };
        Seat {
            id: id.to_string(),
            name: self.name(id),
            is_player: id.side() == PLAYER,
            is_active: id == self.active && is_going_on,
            position: if unit.now.row == Row::Back { "Back row".into() } else { String::new() },
            hp: unit.now.hp,
            max_hp: unit.now.max_hp,
            figures,
            statuses: unit.statuses().map(status).collect(),
            intents: intents.iter().map(|&intent| self.shown_intent(id, intent, side)).collect(),
            hand: if id.side() == side { self.hand_of(id) } else { Vec::new() },
            ..Seat::default()
        }
    }

    fn hand_of(&self, id: UnitId) -> Vec<HeldCard> {
        let mut hand = Vec::new();
        for (position, card) in self.unit(id).pile(Pile::Hand).iter().enumerate() {
            let def = self.program.action(card.action);
            hand.push(HeldCard {
                id: def.id.clone(),
                name: def.name.clone(),
                cost: Some(self.card_cost(id, position)),
            });
        }
        hand
    }

    fn shown_intent(&self, id: UnitId, intent: unit::Intent, side: usize) -> Intent {
        let known = self.move_of(id, intent.position);
        let target = if known.side.is_some() { intent.target } else { None };
        let mut forecast = Vec::new();
        let mut damage = 0;
        if self.question().is_none() {
            // It is tried on a deal of its own, so that it tells nothing of the real one.
            let mut trial = self.trial();
            trial.deal_again(side, Rng::for_run(0, 0));
            trial.rng.tape();
            let lost = trial.make_move_now(id, intent.position, intent.target);
            let is_sure = trial.rng.tape().seen.rolls.is_empty();
            damage = if is_sure { lost } else { 0 };
            forecast = Log::of(&trial.events.take());
        }
        let intent = known.named();
        let phrase: Phrase = match (target.map(|target| self.named(target)), damage) {
            (None, 0) => phrase!("{intent}", intent),
            (None, _) => phrase!("{intent}, to take {damage} HP", intent, damage),
            (Some(target), 0) => phrase!("{intent} at {target}", intent, target),
            (Some(target), _) => phrase!("{intent} at {target}, to take {damage} HP", intent, target, damage),
        };
        Intent { phrase, forecast }
    }

    /// A copy to try something on, which tells only of that.
    fn trial(&self) -> Self {
        let mut trial = self.clone();
        trial.events = Events::new(true);
        trial
    }

    /// Makes a move out of turn. Returns the HP that the other side loses.
    pub(in crate::expedition) fn make_move_now(&mut self, id: UnitId, position: usize, target: Option<UnitId>) -> u64 {
        let other_side = 1 - id.side();
        let lost_before = self.metrics.sides[other_side].damage_taken;
        self.active = id;
        self.actions_this_turn = 0;
        let legal = self.legal_targets(id, self.move_of(id, position));
        let target = target.filter(|&target| legal.contains(target)).or(legal.first());
        self.do_work(Work::Act(Action::Use(Choice::Move(position), target)));
        self.metrics.sides[other_side].damage_taken - lost_before
    }

    /// Unlike the legal actions, these have each copy of a card, and what cannot be used now.
    pub(super) fn list_offers(&self) -> Vec<Offer> {
        if let Some(question) = self.question() {
            let unit = self.unit(question.unit);
            let positions = 0..unit.pile(question.pile).len();
            return positions
                .flat_map(|position| self.offer(&[Action::Pick(unit.first_alike(question.pile, position))]))
                .collect();
        }
        let mut offers = Vec::new();
        if self.check(Action::FollowIntent).is_ok() {
            offers.extend(self.offer(&[Action::FollowIntent]));
        }
        for choice in self.choices() {
            let choice = self.first_alike(choice);
            let mut uses = Vec::new();
            self.add_uses(choice, &mut uses);
            offers.extend(self.offer(&uses));
        }
        offers.extend(self.offer(&[Action::EndTurn]));
        offers.extend(self.offer(&[Action::Retreat]));
        offers
    }

    /// `actions` are the ways to do one thing.
    fn offer(&self, actions: &[Action]) -> Option<Offer> {
        let mut offer = offers_of(actions.iter().map(|&action| self.described(action))).pop()?;
        if let Err(refusal) = self.check(*actions.first()?) {
            return Some(Offer { refusal: Some(refusal.to_string()), ways: Vec::new(), ..offer });
        }
        if offer.group != Group::EndTurn && self.question().is_none() {
            for (way, &action) in offer.ways.iter_mut().zip(actions) {
                let mut trial = self.trial();
                trial.apply(action);
                way.forecast = Log::of(&trial.events.take());
            }
        }
        Some(offer)
    }
}
