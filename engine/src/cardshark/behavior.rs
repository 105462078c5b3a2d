//! The `scripted` policy: each unit's behavior.

use dossier_schema::cardshark::{Aim, Intent, Item, ItemTarget, Verb};

use super::battle::{Battle, ROW};
use crate::rng::Rng;
use crate::tabletop::{Action, holds};

/// A legal use of an item.
struct ItemUse<'l> {
    action: Action<Verb>,
    item: &'l Item,
    target: usize,
}

impl Battle<'_> {
    pub(super) fn scripted_choice(&self, rng: &mut Rng) -> Action<Verb> {
        let me = self.active;
        let mut legal = Vec::new();
        self.list_legal(&mut legal);
        let in_reach: Vec<usize> = self.row(1 - self.side()).filter(|&target| self.reaches(me, target)).collect();
        let targets = if in_reach.is_empty() { self.row(1 - self.side()).collect() } else { in_reach };
        let Some(target) = self.aim(&targets, rng) else { return Action::new(Verb::EndTurn) };
        let priorities = self
            .own(me)
            .behavior
            .priorities
            .iter()
            .filter(|priority| holds(priority.condition.as_ref(), &|name| self.unit_value(me, name)));
        let chosen = priorities
            .map(|priority| priority.intent)
            .chain([Intent::Attack])
            .find_map(|intent| self.action_for(intent, target, &legal));
        chosen
            .or_else(|| self.step(&legal, |slot| slot.abs_diff(self.units[target].slot)))
            .unwrap_or(Action::new(Verb::Defend))
    }

    fn aim(&self, targets: &[usize], rng: &mut Rng) -> Option<usize> {
        let me = self.active;
        let aim = self.own(self.active).behavior.aim;
        if aim == Aim::Random {
            return rng.pick(targets);
        }
        targets.iter().copied().min_by_key(|&target| match aim {
            Aim::Strongest => -self.own(target).stats.damage,
            Aim::Easiest => -self.hit_chance(me, target),
            Aim::Nearest => self.distance(me, target) as i32,
            Aim::Weakest | Aim::Random => self.units[target].hp,
        })
    }

    /// The move or swap that lowers `badness` most, if any does. A move wins a tie.
    fn step(&self, legal: &[Action<Verb>], badness: impl Fn(usize) -> usize) -> Option<Action<Verb>> {
        let steps = legal.iter().copied().filter(|action| matches!(action.verb, Verb::Move | Verb::Swap));
        steps
            .filter(|action| badness(action.place()) < badness(self.units[self.active].slot))
            .min_by_key(|action| badness(action.place()))
    }

    fn action_for(&self, intent: Intent, target: usize, legal: &[Action<Verb>]) -> Option<Action<Verb>> {
        let me = self.active;
        let side = self.side();
        let target_slot = self.units[target].slot;
        let of = |verb| legal.iter().copied().filter(move |action| action.verb == verb);
        let uses = |sort: ItemTarget| {
            of(Verb::Use).filter_map(move |action| self.item_use(action)).filter(move |using| using.item.target == sort)
        };
        // These leave an AP to attack with.
        let sidestep = |is_good: &dyn Fn(usize) -> bool| {
            of(Verb::Move).find(|&action| {
                !is_good(self.units[me].slot) && is_good(action.place()) && self.cost(action) < self.units[me].ap
            })
        };
        match intent {
            Intent::Attack => of(Verb::Attack).find(|action| action.place() == target_slot),
            Intent::Defend => of(Verb::Defend).next(),
            Intent::Overwatch => of(Verb::Overwatch).next(),
            Intent::Heal => {
                let heals = uses(ItemTarget::Ally)
                    .filter(|using| using.item.heal.is_some() && self.hp_percent(using.target) < 100);
                heals.min_by_key(|using| self.hp_percent(using.target)).map(|using| using.action)
            }
            Intent::Boost => {
                let boosts = uses(ItemTarget::Ally)
                    .filter(|using| using.item.heal.is_none() && self.would_change(using.item, using.target));
                // A unit boosts itself before an ally.
                boosts.min_by_key(|using| using.target != me).map(|using| using.action)
            }
            Intent::Throw => uses(ItemTarget::Enemy).find(|using| using.target == target).map(|using| using.action),
            Intent::Regroup => {
                sidestep(&|slot| self.row(side).any(|ally| ally != me && self.units[ally].slot.abs_diff(slot) == 1))
            }
            Intent::KeepDistance => sidestep(&|slot| slot.abs_diff(target_slot) > 1),
            Intent::Shelter => of(Verb::Swap).find(|action| {
                let is_healthier =
                    self.unit_at(side, action.place()).is_some_and(|ally| self.hp_percent(ally) > self.hp_percent(me));
                is_healthier && action.place().abs_diff(ROW / 2) < self.units[me].slot.abs_diff(ROW / 2)
            }),
            Intent::Flee => of(Verb::Flee).next().or_else(|| self.step(legal, |slot| slot.min(ROW - 1 - slot))),
        }
    }

    fn item_use(&self, action: Action<Verb>) -> Option<ItemUse<'_>> {
        let index = action.with?;
        let target = self.unit_at(self.side_for(index), action.place())?;
        Some(ItemUse { action, item: &self.lineup.items[index], target })
    }

    fn would_change(&self, item: &Item, unit: usize) -> bool {
        let has = |id: &str| self.statuses_of(unit).any(|status| *status.id == *id);
        item.cures.iter().any(|id| has(id)) || item.inflicts.iter().any(|affliction| !has(&affliction.status))
    }
}
