//! Moving cards between piles, and what that sets off.

use dossier_schema::expedition::{CardMoment, Destination, Event, PickCard, Pile, Stat};
use dossier_schema::{Argument, Joint};

use super::questions::{Answer, Purpose, Question};
use super::{CardCopy, Cause, Context, Fight, Unit, UnitId};
use crate::expedition::program::Hook;
use crate::interface::PLAYER;
use crate::phrasebook::label;

pub(super) fn place_words(to: Destination) -> Argument {
    let words = match to {
        Destination::Hand => label("in hand"),
        Destination::DrawPile => label("somewhere in the draw pile"),
        Destination::DrawTop => label("on top of the draw pile"),
        Destination::DrawBottom => label("at the bottom of the draw pile"),
        Destination::DiscardPile => label("in the discard pile"),
    };
    Argument::named(&dossier_schema::word_for(&to), words)
}

impl Unit<'_> {
    /// The copy with this number, in any pile or being played.
    pub(super) fn find_card(&self, copy: u16) -> Option<CardCopy> {
        self.piles.iter().flatten().chain(&self.in_play).copied().find(|card| card.copy == copy)
    }

    /// Takes a card from wherever it is.
    pub(super) fn take_card(&mut self, card: CardCopy) {
        for pile in self.piles.iter_mut().chain([&mut self.in_play]) {
            pile.retain(|other| other.copy != card.copy);
        }
    }

    pub(super) fn replace_card(&mut self, old: CardCopy, new: CardCopy) {
        let mut all = self.piles.iter_mut().flatten().chain(&mut self.in_play);
        if let Some(card) = all.find(|card| card.copy == old.copy) {
            *card = new;
        }
    }
}

impl Fight<'_> {
    pub(super) fn named_card(&self, card: CardCopy) -> Argument {
        self.program.action(card.action).named()
    }

    /// The player does not see the other side's cards until they are played or discarded.
    pub(super) fn hide_from_player(&mut self, holder: UnitId) {
        if holder.side() != PLAYER {
            self.events.hide_last();
        }
    }

    fn is_hand_full(&self, id: UnitId) -> bool {
        self.program.settings.hand_cap.is_some_and(|cap| self.unit(id).pile(Pile::Hand).len() >= cap.into())
    }

    pub(super) fn draw(&mut self, id: UnitId, count: i32) {
        if self.program.handles_cards || self.events.are_heard() {
            return self.draw_one_by_one(id, count);
        }
        let held = self.unit(id).pile(Pile::Hand).len();
        let room = self.program.settings.hand_cap.map_or(usize::MAX, |cap| usize::from(cap).saturating_sub(held));
        let mut wanted = room.min(count.max(0) as usize);
        loop {
            let Unit { piles: [hand, draw, discard, _], .. } = &mut self.units[id.index()];
            let taken = wanted.min(draw.len());
            hand.extend(draw.drain(draw.len() - taken..).rev());
            wanted -= taken;
            if wanted == 0 || discard.is_empty() {
                return;
            }
            self.reshuffle(id);
        }
    }

    #[inline]
    fn reshuffle(&mut self, id: UnitId) {
        let Unit { piles: [_, draw, discard, _], now, .. } = &mut self.units[id.index()];
        now.has_reshuffled = true;
        std::mem::swap(draw, discard);
        self.rng.shuffle(draw);
    }

    pub(super) fn shuffle_piles_together(&mut self, id: UnitId) {
        let Unit { piles: [_, draw, discard, _], .. } = &mut self.units[id.index()];
        discard.append(draw);
        self.reshuffle(id);
        event!(self.events, Step "shuffled", "{unit} shuffles the discard pile into the draw pile.", unit = self.named(id));
        self.fire_alone(Event::Shuffled, id);
    }

    /// For a fight in which drawing can set something off, or is told of.
    #[inline(never)]
    fn draw_one_by_one(&mut self, id: UnitId, count: i32) {
        // Cards that set nothing off are told of together.
        let mut untold = Vec::new();
        for _ in 0..count {
            let may_draw = self.alive.contains(id) && self.allows(Stat::CanDraw, id, Cause::default());
            let is_spent = self.program.handles_cards && !self.has_budget();
            if !may_draw || self.is_hand_full(id) || is_spent {
                break;
            }
            let unit = self.unit(id);
            if unit.pile(Pile::Draw).is_empty() && !unit.pile(Pile::Discard).is_empty() {
                self.tell_drawn(id, &mut untold);
                self.shuffle_piles_together(id);
            }
            if self.is_hand_full(id) {
                break;
            }
            let Some(card) = self.unit_mut(id).pile_mut(Pile::Draw).pop() else { break };
            self.unit_mut(id).pile_mut(Pile::Hand).push(card);
            if self.events.are_heard() {
                untold.push(card);
            }
            let reacts = !self.program.action(card.action).card.moments[CardMoment::Drawn as usize].is_empty();
            if reacts || self.is_hooked(id, Hook::event(Event::CardDrawn)) {
                self.tell_drawn(id, &mut untold);
                self.react(id, card, CardMoment::Drawn);
                self.fire(Event::CardDrawn, id, None, self.card_cause(card), 0);
            }
        }
        self.tell_drawn(id, &mut untold);
    }

    /// Empties `drawn`.
    fn tell_drawn(&mut self, id: UnitId, drawn: &mut Vec<CardCopy>) {
        if !drawn.is_empty() {
            let cards = Argument::list(drawn.drain(..).map(|card| self.named_card(card)), Joint::COMMA);
            event!(self.events, Step "drew", "{unit} draws {cards}.", unit = self.named(id), cards);
            self.hide_from_player(id);
        }
    }

    /// Runs a card's own effects for something that has happened to it. They count as a trigger.
    fn react(&mut self, holder: UnitId, card: CardCopy, moment: CardMoment) {
        let def = self.program.action(card.action);
        let code = &def.card.moments[moment as usize];
        if code.is_empty() || self.outcome.is_some() || !self.alive.contains(holder) {
            return;
        }
        let target = self.opponents_in_reach(holder).first();
        let context = Context { me: holder, target, cause: Cause::TRIGGER, ..Context::default() };
        let mut context = Context { paid: 0, ..self.about(&context, holder, card) };
        self.run_trigger(def.label, code, &mut context);
    }

    /// Returns how many cards went.
    pub(super) fn discard(&mut self, id: UnitId, count: i32, at_random: bool) -> i32 {
        let mut discarded = 0;
        for _ in 0..self.unit(id).pile(Pile::Hand).len().min(count as usize) {
            // What one card sets off may take the others.
            let held = self.unit(id).pile(Pile::Hand).len();
            if held == 0 {
                break;
            }
            let position =
                if at_random { self.roll(held) } else { self.ask_about_pile(id, Pile::Hand, Purpose::Discard) };
            self.discard_card(id, self.unit(id).pile(Pile::Hand)[position]);
            discarded += 1;
        }
        discarded
    }

    fn ask_about_pile(&mut self, unit: UnitId, pile: Pile, purpose: Purpose) -> usize {
        let answers = self.unit(unit).pile(pile).iter().copied().map(Answer::Card).collect();
        self.ask(Question { unit, purpose }, answers)
    }

    /// Discards a card by an effect, from wherever it is.
    pub(super) fn discard_card(&mut self, id: UnitId, card: CardCopy) {
        if self.unit(id).pile(Pile::Discard).contains(&card) {
            return;
        }
        self.drop_card(id, card);
        self.react(id, card, CardMoment::Discarded);
        self.fire(Event::CardDiscarded, id, None, self.card_cause(card), 0);
    }

    /// Discards a card without setting anything off.
    pub(super) fn drop_card(&mut self, id: UnitId, card: CardCopy) {
        let unit = self.unit_mut(id);
        match unit.pile(Pile::Hand).iter().position(|held| *held == card) {
            Some(position) => {
                unit.pile_mut(Pile::Hand).remove(position);
            }
            None => unit.take_card(card),
        }
        unit.pile_mut(Pile::Discard).push(card);
        event!(self.events, Step "discarded", "{unit} discards {card}.", unit = self.named(id), card = self.named_card(card));
    }

    pub(super) fn exhaust_card(&mut self, id: UnitId, card: CardCopy) {
        let unit = self.unit_mut(id);
        if unit.pile(Pile::Exhaust).contains(&card) {
            return;
        }
        unit.take_card(card);
        unit.pile_mut(Pile::Exhaust).push(card);
        event!(self.events, Step "exhausted", "{unit} exhausts {card}.", unit = self.named(id), card = self.named_card(card));
        self.react(id, card, CardMoment::Exhausted);
        self.fire(Event::CardExhausted, id, None, self.card_cause(card), 0);
    }

    pub(super) fn recall(&mut self, id: UnitId, count: i32) {
        for _ in 0..self.unit(id).pile(Pile::Discard).len().min(count as usize) {
            if self.is_hand_full(id) {
                break;
            }
            let position = self.ask_about_pile(id, Pile::Discard, Purpose::TakeBack);
            let card = self.unit_mut(id).pile_mut(Pile::Discard).remove(position);
            self.unit_mut(id).pile_mut(Pile::Hand).push(card);
            event!(self.events, Step "recalled", "{unit} takes back {card}.", unit = self.named(id), card = self.named_card(card));
        }
    }

    pub(super) fn move_card(&mut self, id: UnitId, card: CardCopy, to: Destination) {
        self.unit_mut(id).take_card(card);
        let to = self.put(id, card, to);
        event!(self.events, Step "card_moved", "{unit} puts {card} {place}.", unit = self.named(id), card = self.named_card(card), place = place_words(to));
        self.hide_from_player(id);
    }

    /// Puts a card that is in no pile into one. Returns where it went.
    pub(super) fn put(&mut self, id: UnitId, card: CardCopy, mut to: Destination) -> Destination {
        if to == Destination::Hand && self.is_hand_full(id) {
            to = Destination::DiscardPile;
        }
        let undrawn = self.unit(id).pile(Pile::Draw).len();
        let below = match to {
            Destination::Hand | Destination::DiscardPile => {
                let pile = if to == Destination::Hand { Pile::Hand } else { Pile::Discard };
                self.unit_mut(id).pile_mut(pile).push(card);
                return to;
            }
            Destination::DrawTop => undrawn,
            Destination::DrawBottom => 0,
            Destination::DrawPile => {
                self.placing_rolls += usize::from(undrawn > 0);
                undrawn - self.roll(undrawn + 1)
            }
        };
        self.unit_mut(id).pile_mut(Pile::Draw).insert(below, card);
        to
    }

    /// Puts the innate cards on top of the draw pile, in the order that they had.
    pub(super) fn lift_innate_cards(&mut self, id: UnitId) {
        let program = self.program;
        self.unit_mut(id).pile_mut(Pile::Draw).sort_by_key(|card| program.action(card.action).card.innate);
    }

    /// What becomes of the hand as a turn ends, ahead of the hand limit.
    #[inline(never)]
    pub(super) fn close_hand(&mut self, id: UnitId) {
        let program = self.program;
        let is_held = |fight: &Self, card: CardCopy| fight.unit(id).pile(Pile::Hand).contains(&card);
        for card in self.unit(id).pile(Pile::Hand).to_vec() {
            if is_held(self, card) {
                self.react(id, card, CardMoment::Held);
            }
        }
        for card in self.unit(id).pile(Pile::Hand).to_vec() {
            if program.action(card.action).card.ethereal && is_held(self, card) && self.outcome.is_none() {
                self.exhaust_card(id, card);
            }
        }
        if program.settings.discard_hand && self.outcome.is_none() {
            self.discard_hand(id);
        }
    }

    pub(super) fn discard_hand(&mut self, id: UnitId) {
        let program = self.program;
        let Unit { piles: [hand, _, discard, _], .. } = &mut self.units[id.index()];
        let before = discard.len();
        if program.handles_cards {
            discard.extend(hand.extract_if(.., |card| !program.action(card.action).card.retain));
        } else if !hand.is_empty() {
            discard.append(hand);
        }
        if self.events.are_heard() && self.unit(id).pile(Pile::Discard).len() > before {
            let gone = self.unit(id).pile(Pile::Discard)[before..].iter().map(|&card| self.named_card(card));
            let cards = Argument::list(gone, Joint::COMMA);
            event!(self.events, Step "hand_discarded", "{unit} discards {cards}.", unit = self.named(id), cards);
        }
    }

    /// A random card's copy number. The count runs through the hand, the draw pile from its top, then the discards.
    pub(super) fn pick_card(&mut self, id: UnitId, pick: PickCard) -> Option<u16> {
        let [hand, draw, discard, _] = &self.unit(id).piles;
        let count = match pick {
            PickCard::RandomInHand => hand.len(),
            PickCard::RandomInDeck => hand.len() + draw.len() + discard.len(),
        };
        if count == 0 {
            return None;
        }
        let position = self.roll(count);
        let [hand, draw, discard, _] = &self.unit(id).piles;
        let card = *hand.iter().chain(draw.iter().rev()).chain(discard).nth(position)?;
        event!(self.events, Step "card_marked", "It falls on {card}.", card = self.named_card(card), unit = self.named(id));
        self.hide_from_player(id);
        Some(card.copy)
    }
}
