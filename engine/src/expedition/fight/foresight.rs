//! What the `search` policy needs of a fight.

use dossier_schema::expedition::Pile;

use super::{Action, Fight, Outcome, UnitSet};
use crate::events::Events;
use crate::expedition::program::ActionId;
use crate::interface::PLAYER;
use crate::rng::Rng;

/// Outweighs any difference in HP.
const WIN: i64 = 4000;

impl Fight<'_> {
    pub(super) fn list_worth_trying(&self, into: &mut Vec<Action>) {
        // A unit that has moves follows its intents. A waiting effect runs again on the real deal, which must not be seen.
        if self.question().is_some() || !self.unit(self.active).def.moves.is_empty() {
            return;
        }
        self.list_legal(into);
        into.retain(|&action| action != Action::Retreat);
    }

    /// Reuses the copy's memory. It counts its own figures, from 0.
    pub(super) fn copy_for_search(&self, copy: &mut Self) {
        copy.copy_rules_from(self);
        copy.pause = None;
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
        let for_player = match self.outcome {
            Some(Outcome::Win) => WIN,
            Some(Outcome::Loss) => -WIN,
            _ => 0,
        };
        let result = if side == PLAYER { for_player } else { -for_player };
        // Harm to the other side counts for more, or two walls would stare at each other.
        let lead = (self.health(side) - 2 * self.health(1 - side)) / 2;
        // An early win is better than a late one, and a late loss better than an early one.
        let delay = result.signum() * i64::from(self.round);
        result + lead - delay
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
