//! What the `search` policy needs of a fight.

use dossier_schema::expedition::Pile;

use super::{Action, Choice, Fight, Outcome, UnitSet};
use crate::harness::Foresight;
use crate::rng::Rng;

/// Outweighs any difference in HP.
const WIN: i64 = 4000;

impl<'p> Fight<'p> {
    pub(in crate::expedition) const SEARCH: Foresight<Self> = Foresight {
        deals: 6,
        rounds: 8,
        all_actions: Self::distinct_actions,
        blank: |fight| Self::new(fight.program, fight.policies, false),
        imagine: Self::imagine,
        standing: Self::standing_of,
    };

    /// A unit that has moves follows its intents, and so has nothing to decide.
    fn distinct_actions(&self, into: &mut Vec<Action>) {
        let unit = self.unit(self.active);
        if !self.alive.contains(self.active) || !unit.def.moves.is_empty() {
            return;
        }
        let mut seen = Vec::new();
        for choice in self.choices().into_iter().filter(|&choice| self.usable(choice).is_ok()) {
            let (id, def) = self.action_of(choice);
            let cost = self.cost_of(choice);
            if !seen.contains(&(id, cost)) && !matches!(choice, Choice::Move(_)) {
                seen.push((id, cost));
                match self.legal_targets(self.active, def) {
                    legal if def.side.is_some() && !legal.is_empty() => {
                        into.extend(legal.iter().map(|target| Action::Use(choice, Some(target))))
                    }
                    _ => into.push(Action::Use(choice, self.default_target(self.active, def))),
                }
            }
        }
        into.push(Action::EndTurn);
    }

    /// The hidden cards are sorted before they are shuffled, so that their real order cannot show.
    fn imagine(&self, copy: &mut Self, mut rng: Rng) {
        self.copy_into(copy);
        let ours = UnitSet::side(self.active.side());
        for id in self.alive.iter() {
            let [hand, draw, ..] = &mut copy.units[id.index()].piles;
            let unseen = if ours.contains(id) { 0 } else { hand.len() };
            draw.extend(hand.drain(..unseen));
            draw.sort_unstable_by_key(|card| card.copy);
            rng.shuffle(draw);
            hand.extend(draw.drain(draw.len() - unseen..));
        }
        copy.rng = rng;
    }

    /// Reuses the copy's memory. Its log, script and figures stay its own.
    fn copy_into(&self, copy: &mut Self) {
        for id in self.present.iter() {
            copy.units[id.index()].copy_from(self.unit(id));
        }
        copy.lottery.clone_from(&self.lottery);
        copy.metrics.clear();
        copy.dropped.clear();
        let units = std::mem::take(&mut copy.units);
        let lottery = std::mem::take(&mut copy.lottery);
        let spare_weights = std::mem::take(&mut copy.spare_weights);
        let metrics = std::mem::take(&mut copy.metrics);
        let dropped = std::mem::take(&mut copy.dropped);
        *copy = Self {
            units,
            lottery,
            spare_weights,
            metrics,
            dropped,
            order: self.order.clone(),
            rng: self.rng.clone(),
            script: None,
            log: None,
            ..*self
        };
    }

    fn standing_of(&self, side: usize) -> i64 {
        // Thousandths of the side's HP, with Armor as half a point.
        let health = |side: usize| {
            let units = || self.present.within(UnitSet::side(side)).iter().map(|id| &self.unit(id).now);
            let left: i64 = units()
                .filter(|now| now.hp > 0)
                .map(|now| 2 * i64::from(now.hp) + i64::from(now.armor.min(now.max_hp)))
                .sum();
            left * 500 / units().map(|now| i64::from(now.max_hp)).sum::<i64>().max(1)
        };
        let result = match (self.outcome, side) {
            (Some(Outcome::Win), 0) | (Some(Outcome::Loss), 1) => WIN,
            (Some(Outcome::Win | Outcome::Loss), _) => -WIN,
            _ => 0,
        };
        // Harm to the other side counts for more, or two walls would stare at each other.
        result + (health(side) - 2 * health(1 - side)) / 2 - result.signum() * i64::from(self.round)
    }

    /// Whether any copy of a card has left a player unit's draw pile.
    pub(in crate::expedition) fn has_drawn(&self, action: crate::expedition::program::ActionId) -> bool {
        self.present.within(UnitSet::side(0)).iter().map(|id| self.unit(id)).any(|unit| {
            let holds = |pile| unit.pile(pile).iter().any(|card| card.action == action);
            [Pile::Hand, Pile::Discard, Pile::Exhaust].into_iter().any(holds)
                || unit.now.has_reshuffled && holds(Pile::Draw)
        })
    }
}
