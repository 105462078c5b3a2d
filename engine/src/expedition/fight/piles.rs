//! Moving cards between piles.

use dossier_schema::expedition::{PickCard, Pile};

use super::{CardCopy, Fight, Unit, UnitId};
use crate::Policy;

impl Fight<'_> {
    fn card_name(&self, card: CardCopy) -> &str {
        &self.program.action(card.action).name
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
        if self.unit(id).pile(Pile::Hand).len() > held {
            let drawn =
                || self.unit(id).pile(Pile::Hand)[held..].iter().map(|&card| self.card_name(card)).collect::<Vec<_>>();
            note!(self, "{} draws {}.", self.name(id), drawn().join(", "));
        }
    }

    pub(super) fn discard(&mut self, id: UnitId, count: i32, at_random: bool) {
        for _ in 0..self.unit(id).pile(Pile::Hand).len().min(count as usize) {
            let position =
                if at_random { self.roll(self.unit(id).pile(Pile::Hand).len()) } else { self.choose(id, Pile::Hand) };
            let card = self.shift(id, Pile::Hand, position, Pile::Discard);
            note!(self, "{} discards {}.", self.name(id), self.card_name(card));
        }
    }

    pub(super) fn recall(&mut self, id: UnitId, count: i32) {
        for _ in 0..self.unit(id).pile(Pile::Discard).len().min(count as usize) {
            let position = self.choose(id, Pile::Discard);
            let card = self.shift(id, Pile::Discard, position, Pile::Hand);
            note!(self, "{} takes back {}.", self.name(id), self.card_name(card));
        }
    }

    fn shift(&mut self, id: UnitId, from: Pile, position: usize, to: Pile) -> CardCopy {
        let card = self.unit_mut(id).pile_mut(from).remove(position);
        self.unit_mut(id).pile_mut(to).push(card);
        card
    }

    /// The card that a unit gives up from its hand, or wants back from its discard pile.
    fn choose(&mut self, id: UnitId, pile: Pile) -> usize {
        if let Some(position) = self.improvised_choice(id, pile) {
            return position;
        }
        let cards = self.units[id.index()].pile(pile);
        if let Some(script) = &mut self.script {
            let Some(wanted) = script.choices.pop_front() else { return 0 };
            return cards.iter().position(|card| self.program.action(card.action).id == wanted).unwrap_or_else(|| {
                script.fault.get_or_insert(format!("`{wanted}` is not among the cards to choose from"));
                0
            });
        }
        let by_worth = (self.policies[id.side()] != Policy::Random).then(|| self.by_worth(id, pile)).flatten();
        by_worth.unwrap_or_else(|| self.rng.below(self.unit(id).pile(pile).len()))
    }

    /// A random card's copy number. The count runs through the hand, the draw pile from its top, then the discards.
    pub(super) fn pick_card(&mut self, id: UnitId, pick: PickCard) -> Option<u16> {
        let [hand, draw, discard, _] = &self.unit(id).piles;
        let position =
            self.roll(hand.len() + if pick == PickCard::RandomInDeck { draw.len() + discard.len() } else { 0 });
        let [hand, draw, discard, _] = &self.unit(id).piles;
        let rest = draw.iter().rev().chain(discard).filter(|_| pick == PickCard::RandomInDeck);
        let card = *hand.iter().chain(rest).nth(position)?;
        note!(self, "It falls on {}.", self.card_name(card));
        Some(card.copy)
    }
}
