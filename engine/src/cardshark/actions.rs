//! The seven actions: when each is legal, and what it does.

use dossier_schema::cardshark::{ItemTarget, Verb};

use dossier_schema::Argument;

use super::battle::{Battle, Presence, ROW};
use crate::tabletop::Action;

/// Overwatch and fleeing cost this, as does moving past an ally.
const FULL_COST: i32 = 2;

impl Battle<'_> {
    pub(super) fn side(&self) -> usize {
        self.own(self.active).side
    }

    pub(super) fn is_at_edge(&self, unit: usize) -> bool {
        [0, ROW - 1].contains(&self.units[unit].slot)
    }

    /// The row that an item is used on.
    pub(super) fn side_for(&self, item: usize) -> usize {
        if self.lineup.items[item].target == ItemTarget::Ally { self.side() } else { 1 - self.side() }
    }

    pub(super) fn cost(&self, action: Action<Verb>) -> i32 {
        match action.verb {
            Verb::Move => self.units[self.active].slot.abs_diff(action.place()) as i32,
            Verb::Swap | Verb::Use | Verb::Defend => 1,
            Verb::Overwatch | Verb::Flee => FULL_COST,
            Verb::Attack => self.units[self.active].ap,
            Verb::EndTurn => 0,
        }
    }

    pub(super) fn list_legal(&self, into: &mut Vec<Action<Verb>>) {
        let me = self.active;
        let side = self.side();
        let from = self.units[self.active].slot;
        let on = |verb, unit: usize| Action::new(verb).at(self.units[unit].slot);
        for target in self.row(1 - side).filter(|&target| self.reaches(me, target)) {
            into.push(on(Verb::Attack, target));
        }
        let is_way_clear = |to: usize| {
            to.abs_diff(from) == 1 || to.abs_diff(from) == 2 && self.unit_at(side, to.midpoint(from)).is_some()
        };
        for to in 0..ROW {
            if self.unit_at(side, to).is_none() && is_way_clear(to) {
                into.push(Action::new(Verb::Move).at(to));
            }
        }
        into.extend(self.neighbors(me).map(|ally| on(Verb::Swap, ally)));
        into.extend([Verb::Defend, Verb::Overwatch].map(Action::new));
        for item in (0..self.lineup.items.len()).filter(|item| self.units[me].items.contains(item)) {
            into.extend(self.row(self.side_for(item)).map(|target| on(Verb::Use, target).with(item)));
        }
        if self.is_at_edge(me) {
            into.push(Action::new(Verb::Flee));
        }
        into.push(Action::new(Verb::EndTurn));
        into.retain(|&action| self.cost(action) <= self.units[me].ap);
    }

    pub(super) fn take(&mut self, action: Action<Verb>) {
        let me = self.active;

        let place = action.place();
        self.units[me].ap -= self.cost(action);
        if action.verb != Verb::EndTurn {
            self.flow.plays += 1;
        }
        let is_exposed = matches!(action.verb, Verb::Attack | Verb::Move | Verb::Swap);
        if is_exposed {
            self.draw_fire();
        }
        match action.verb {
            // Overwatch has felled it before it could act.
            _ if !self.is_standing(me) => {}
            Verb::Attack => {
                if let Some(target) = self.unit_at(1 - self.side(), place) {
                    self.attack(me, target, 0);
                }
            }
            Verb::Move | Verb::Swap => {
                let from = self.units[me].slot;
                match self.unit_at(self.side(), place) {
                    Some(ally) => {
                        self.units[ally].slot = from;
                        event!(self.flow.events, Step "swapped", "{unit} swaps with {ally}, to slot {slot}.", unit = self.named(me), ally = self.named(ally), slot = place + 1);
                    }
                    None => {
                        event!(self.flow.events, Step "moved", "{unit} moves to slot {slot}.", unit = self.named(me), slot = place + 1);
                    }
                }
                self.units[me].slot = place;
            }
            Verb::Defend => {
                self.units[me].is_defending = true;
                event!(self.flow.events, Step "defending", "{unit} defends.", unit = self.named(me));
            }
            Verb::Overwatch => {
                self.units[me].is_watching = true;
                event!(self.flow.events, Step "overwatch", "{unit} goes on overwatch.", unit = self.named(me));
            }
            Verb::Use => self.use_item(action.with.unwrap_or(0), place),
            Verb::Flee => self.flee(),
            Verb::EndTurn => {}
        }
        if is_exposed {
            let is_over = self.check_ending();
            if !is_over {
                self.suffer(me, |status| status.action_damage);
            }
        }
        let goes_on =
            matches!(action.verb, Verb::Move | Verb::Swap | Verb::Use) && self.units[me].ap > 0 && self.is_standing(me);
        let is_over = self.check_ending();
        if !is_over && !goes_on {
            self.end_turn();
        }
    }

    /// Every watcher in reach fires once, in the order of initiative, before the action.
    fn draw_fire(&mut self) {
        let me = self.active;
        for place in 0..self.order.len() {
            let watcher = self.order[place];
            if self.units[watcher].is_watching
                && self.own(watcher).side != self.side()
                && self.is_standing(watcher)
                && self.is_standing(me)
                && self.reaches(watcher, me)
            {
                self.units[watcher].is_watching = false;
                event!(self.flow.events, Step "reacted", "{unit} reacts from overwatch.", unit = self.named(watcher));
                self.attack(watcher, me, self.lineup.settings.overwatch_penalty.into());
            }
        }
    }

    fn use_item(&mut self, index: usize, slot: usize) {
        let me = self.active;
        let item = &self.lineup.items[index];
        let Some(target) = self.unit_at(self.side_for(index), slot) else { return };
        if let Some(place) = self.units[me].items.iter().position(|&held| held == index) {
            self.units[me].items.remove(place);
        }
        if target == me {
            event!(self.flow.events, Step "used", "{unit} uses {item} on itself.", unit = self.named(me), item = Argument::named(&item.id, &item.name));
        } else {
            event!(self.flow.events, Step "used", "{unit} uses {item} on {target}.", unit = self.named(me), item = Argument::named(&item.id, &item.name), target = self.named(target));
        }
        let lookup = |name: &str| self.unit_value(me, name);
        let heal = item.heal.as_ref().map(|amount| amount.bounded(&lookup));
        let damage = item.damage.as_ref().map(|amount| amount.bounded(&lookup));
        for target in std::iter::once(target).chain(self.splashed(item.splash, target)) {
            if let Some(heal) = heal {
                let healed = heal.min(self.own(target).stats.hp - self.units[target].hp).max(0);
                self.units[target].hp += healed;
                event!(self.flow.events, Detail "healed", "{unit} regains {amount}, to {hp} HP.", unit = self.named(target), amount = healed, hp = self.units[target].hp);
            }
            if let Some(damage) = damage {
                self.wound(Some(me), target, self.after_armor(damage, target));
            }
            for status in item.cures.iter().filter_map(|id| self.lineup.status(id)) {
                self.units[target].statuses[status] = 0;
            }
            self.afflict(target, &item.inflicts);
        }
    }

    /// The least roll with which the active unit gets away.
    pub(super) fn flee_roll(&self) -> i32 {
        let fastest = self.row(1 - self.side()).map(|enemy| self.own(enemy).stats.speed).max().unwrap_or(0);
        i32::from(self.lineup.settings.flee_target) + fastest - self.own(self.active).stats.speed
    }

    fn flee(&mut self) {
        let roll = self.flow.rng.die(20);
        let needed = self.flee_roll();
        let has_fled = roll >= needed;
        if has_fled {
            self.units[self.active].presence = Presence::Fled;
            event!(self.flow.events, Step "fled", "{unit} tries to flee: {roll}, needing {needed}, and gets away.", unit = self.named(self.active), roll, needed);
        } else {
            event!(self.flow.events, Step "flight_failed", "{unit} tries to flee: {roll}, needing {needed}, and stays.", unit = self.named(self.active), roll, needed);
        }
        self.tell_flight(has_fled);
    }
}
