//! What the `search` policy needs of a fight.

use std::hash::{BuildHasher, Hash, Hasher};

use dossier_schema::expedition::Pile;
use foldhash::quality::FixedState;

use super::questions::Answer;
use super::{Action, CardCopy, Choice, Fight, Outcome, Unit, UnitSet};
use crate::events::Events;
use crate::expedition::program::ActionId;
use crate::interface::PLAYER;
use crate::rng::Rng;

/// Outweighs any difference in HP.
const WIN: i64 = 4000;

impl Unit<'_> {
    /// The same for two copies that nothing tells apart.
    fn identity_of(&self, card: CardCopy) -> u64 {
        FixedState::default().hash_one((card.action, self.is_singled_out(card).then_some(card.copy)))
    }
}

impl Fight<'_> {
    pub(super) fn list_worth_trying(&self, into: &mut Vec<Action>) {
        // A unit that has moves follows its intents.
        if self.question().is_none() && !self.unit(self.active).def.moves.is_empty() {
            return;
        }
        self.list_legal(into);
        into.retain(|&action| action != Action::Retreat);
    }

    /// Reuses the copy's memory. It counts its own figures, from 0.
    pub(super) fn copy_for_search(&self, copy: &mut Self) {
        copy.copy_rules_from(self);
        copy.pause = self.pause.as_ref().map(|pause| Box::new(pause.unheard()));
        copy.rng.copy_generator(&self.rng);
        copy.is_directed = false;
        copy.events = Events::default();
        copy.metrics.clear();
        copy.dropped.clear();
    }

    /// The hidden cards are sorted before they are shuffled, so that their real order cannot show.
    pub(super) fn deal_again(&mut self, side: usize, mut rng: Rng) {
        for id in self.alive.iter() {
            let [hand, draw, ..] = &mut self.units[id.index()].piles;
            let unseen = if id.side() == side { 0 } else { hand.len() };
            draw.extend(hand.drain(..unseen));
            draw.sort_unstable_by_key(|card| card.copy);
            rng.shuffle(draw);
            hand.extend(draw.drain(draw.len() - unseen..));
        }
        self.rng = rng;
    }

    pub(super) fn meaning_of(&self, action: Action) -> u64 {
        let hash = FixedState::default();
        match action {
            Action::Use(Choice::Card(position), target) => {
                let unit = self.unit(self.active);
                hash.hash_one((unit.identity_of(unit.pile(Pile::Hand)[position]), target))
            }
            Action::Pick(position)
                if let (Some(question), Answer::Card(card)) = (self.question(), self.answer_at(position)) =>
            {
                self.unit(question.unit).identity_of(card)
            }
            _ => hash.hash_one(action),
        }
    }

    /// It leaves out the order of every pile, so that two ways to the same table are one.
    pub(super) fn outlook_of(&self, side: usize) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        (self.round, self.active, self.question().map(|_| self.answer_count())).hash(&mut hasher);
        for id in self.alive.iter() {
            let unit = self.unit(id);
            let now = &unit.now;
            (id, now.hp, now.armor, now.stamina, now.mana, unit.granted.len(), unit.items.len()).hash(&mut hasher);
            unit.stacks[..self.program.slots.len()].hash(&mut hasher);
            for intent in &unit.intents {
                (intent.position, intent.target).hash(&mut hasher);
            }
            let seen: &[Pile] = if id.side() == side { &[Pile::Hand, Pile::Discard] } else { &[Pile::Discard] };
            for &pile in seen {
                let cards = unit.pile(pile).iter().map(|&card| unit.identity_of(card));
                cards.fold(0, u64::wrapping_add).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Thousandths of a side's HP, with Armor as half a point.
    fn health(&self, side: usize) -> i64 {
        let mut left = 0;
        let mut most = 0;
        for id in self.present.within(UnitSet::side(side)).iter() {
            let now = &self.unit(id).now;
            most += i64::from(now.max_hp);
            if now.hp > 0 {
                left += 2 * i64::from(now.hp) + i64::from(now.armor.min(now.max_hp));
            }
        }
        left * 500 / most.max(1)
    }

    pub(super) fn standing_of(&self, side: usize) -> i64 {
        let winner = match self.outcome {
            Some(Outcome::Win) => Some(PLAYER),
            Some(Outcome::Loss) => Some(1 - PLAYER),
            _ => None,
        };
        // A fight that ends with no winner is no better than lost, or stalling would pay.
        let result = match self.outcome {
            None => 0,
            Some(_) if winner == Some(side) => WIN,
            Some(_) => -WIN,
        };
        // An early win is better than a late one, and a late loss better than an early one.
        let delay = result.signum() * i64::from(self.round);
        result + self.lead_of(side) - delay
    }

    /// Harm to the other side counts for more, or two walls would stare at each other.
    pub(super) fn lead_of(&self, side: usize) -> i64 {
        self.health(side) / 2 - self.health(1 - side)
    }

    /// Whether any copy of a card has left a player unit's draw pile.
    pub(in crate::expedition) fn has_drawn(&self, action: ActionId) -> bool {
        self.present.within(UnitSet::side(PLAYER)).iter().map(|id| self.unit(id)).any(|unit| {
            let holds = |pile| unit.pile(pile).iter().any(|card| card.action == action);
            let is_out = [Pile::Hand, Pile::Discard, Pile::Exhaust].into_iter().any(holds);
            is_out || (unit.now.has_reshuffled && holds(Pile::Draw))
        })
    }
}
