//! Moving cards between piles.

use dossier_schema::expedition::{PickCard, Pile};
use dossier_schema::{Argument, Joint};

use super::questions::Question;
use super::{CardCopy, Fight, Unit, UnitId};
use crate::interface::PLAYER;

impl Fight<'_> {
    fn named_card(&self, card: CardCopy) -> Argument {
        self.program.action(card.action).named()
    }

    /// The player does not see the other side's cards until they are played or discarded.
    fn hide_from_player(&mut self, holder: UnitId) {
        if holder.side() != PLAYER {
            self.events.hide_last();
        }
    }

    pub(super) fn draw(&mut self, id: UnitId, count: i32) {
        let held = self.unit(id).pile(Pile::Hand).len();
        for _ in 0..count {
            let Unit { piles: [hand, draw, discard, _], now, .. } = &mut self.units[id.index()];
            if draw.is_empty() {
                now.has_reshuffled = true;
                std::mem::swap(draw, discard);
                self.rng.shuffle(draw);
            }
            let Some(card) = draw.pop() else { break };
            hand.push(card);
        }
        if self.events.are_heard() && self.unit(id).pile(Pile::Hand).len() > held {
            let drawn = self.unit(id).pile(Pile::Hand)[held..].iter().map(|&card| self.named_card(card));
            let cards = Argument::list(drawn, Joint::COMMA);
            event!(self.events, Step "drew", "{unit} draws {cards}.", unit = self.named(id), cards);
            self.hide_from_player(id);
        }
    }

    pub(super) fn discard(&mut self, id: UnitId, count: i32, at_random: bool) {
        for _ in 0..self.unit(id).pile(Pile::Hand).len().min(count as usize) {
            let position = if at_random {
                self.roll(self.unit(id).pile(Pile::Hand).len())
            } else {
                self.ask(Question { unit: id, pile: Pile::Hand })
            };
            self.discard_at(id, position);
        }
    }

    pub(super) fn discard_at(&mut self, id: UnitId, position: usize) {
        let card = self.shift(id, Pile::Hand, position, Pile::Discard);
        event!(self.events, Step "discarded", "{unit} discards {card}.", unit = self.named(id), card = self.named_card(card));
    }

    pub(super) fn recall(&mut self, id: UnitId, count: i32) {
        for _ in 0..self.unit(id).pile(Pile::Discard).len().min(count as usize) {
            let position = self.ask(Question { unit: id, pile: Pile::Discard });
            let card = self.shift(id, Pile::Discard, position, Pile::Hand);
            event!(self.events, Step "recalled", "{unit} takes back {card}.", unit = self.named(id), card = self.named_card(card));
        }
    }

    fn shift(&mut self, id: UnitId, from: Pile, position: usize, to: Pile) -> CardCopy {
        let card = self.unit_mut(id).pile_mut(from).remove(position);
        self.unit_mut(id).pile_mut(to).push(card);
        card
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
