//! Dealing and drawing, and the cards of members who are down.

use dossier_schema::shattered_dungeon::{Category, Side};

use super::delve::Delve;
use super::piles::{Held, Piles};

impl Delve<'_> {
    pub(super) fn is_energy(&self, held: Held) -> bool {
        self.card(held.card).play.category() == Category::Energy
    }

    pub(super) fn deal(&mut self, side: Side, deck: Vec<Held>) {
        let settings = &self.layout.settings;
        let given = &self.layout.hands[side as usize];
        self.piles[side] = Piles { draw: deck, ..Piles::default() };
        if self.tally.rooms == 1 && !given.is_empty() {
            self.flow.rng.shuffle(&mut self.piles[side].draw);
            self.piles[side].hand.clone_from(given);
            return;
        }
        let mut deck = std::mem::take(&mut self.piles[side].draw);
        let wanted = |energy: bool| usize::from(if energy { settings.hand_energy } else { settings.hand_actions });
        let top = deck.len().saturating_sub(settings.hand.into());
        let count = |delve: &Self, cards: &[Held], energy: bool| {
            cards.iter().filter(|&&held| delve.is_energy(held) == energy).count()
        };
        // Which sort a hand has too few of: `true` for Energy cards, and `false` for the others.
        let lacking = |delve: &Self, hand: &[Held]| {
            [true, false].into_iter().find(|&energy| count(delve, hand, energy) < wanted(energy))
        };
        for _ in 0..=settings.mulligans {
            self.flow.rng.shuffle(&mut deck);
            if lacking(self, &deck[top..]).is_none() {
                break;
            }
        }
        // If the mulligans did not mend the hand, trade its spare cards for the sort that it lacks.
        while let Some(energy) = lacking(self, &deck[top..])
            && count(self, &deck[top..], !energy) > wanted(!energy)
            && let Some(from) = deck[..top].iter().position(|&held| self.is_energy(held) == energy)
            && let Some(to) = deck[top..].iter().position(|&held| self.is_energy(held) != energy)
        {
            deck.swap(from, top + to);
        }
        self.piles[side].draw = deck;
        self.draw(side, settings.hand.into());
    }

    pub(super) fn draw(&mut self, side: Side, count: usize) {
        for _ in 0..count {
            let piles = &mut self.piles[side];
            if piles.draw.is_empty() {
                std::mem::swap(&mut piles.draw, &mut piles.discard);
                self.flow.rng.shuffle(&mut piles.draw);
            }
            let Some(held) = piles.draw.pop() else { return };
            piles.hand.push(held);
            self.tally.has_drawn_watched |= Some(held.card) == self.layout.watched;
        }
    }

    pub(super) fn take_from_hand(&mut self, side: Side, card: usize) -> Held {
        let hand = &mut self.piles[side].hand;
        match hand.iter().position(|held| held.card == card) {
            Some(place) => hand.remove(place),
            None => Held { card, owner: 0 },
        }
    }

    pub(super) fn discard(&mut self, side: Side, held: Held) {
        let is_benched = side == Side::Visitor && self.bodies[held.owner].is_down;
        let piles = &mut self.piles[side];
        if is_benched {
            piles.benched.push(held);
        } else {
            piles.discard.push(held);
        }
    }

    /// Sets aside the cards of members who are down, and discards those of members who are back.
    pub(super) fn sort_out_bench(&mut self, from_hand_too: bool) {
        let Piles { draw, hand, discard, benched, .. } = &mut self.piles[Side::Visitor];
        let bodies = &self.bodies;
        discard.extend(benched.extract_if(.., |held| !bodies[held.owner].is_down));
        let mut bench_from = |pile: &mut Vec<Held>| {
            benched.extend(pile.extract_if(.., |held| bodies[held.owner].is_down));
        };
        bench_from(draw);
        bench_from(discard);
        if from_hand_too {
            bench_from(hand);
        }
    }
}
