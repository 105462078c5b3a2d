//! Losing and gaining resources, knockouts, and the effects of cards.

use dossier_schema::shattered_dungeon::{Effect, Resource, Side};

use dossier_schema::{Argument, Phrase, phrase};

use super::delve::{Delve, Fortification, Gauge, named_resource};
use crate::phrasebook::label;
use crate::tabletop::percent_of;

/// Promoters stop here, so that no sum of them overflows.
const MOST: i32 = 99_999;

impl Delve<'_> {
    pub(super) fn gauge(&self, resource: Resource) -> Gauge {
        let add = |sum: Gauge, more: Gauge| Gauge { now: sum.now + more.now, most: sum.most + more.most, boost: 0 };
        if resource == Resource::Vitality {
            self.bodies.iter().map(|body| body.vitality).fold(Gauge::default(), add)
        } else {
            self.gauges[resource as usize]
        }
    }

    pub(super) fn gauge_mut(&mut self, resource: Resource, member: usize) -> &mut Gauge {
        if resource == Resource::Vitality {
            &mut self.bodies[member].vitality
        } else {
            &mut self.gauges[resource as usize]
        }
    }

    pub(super) fn weakest(&self) -> usize {
        self.standing().min_by_key(|&member| self.bodies[member].vitality.now).unwrap_or(0)
    }

    pub(super) fn health(&self, side: Side) -> i32 {
        side.reducers().into_iter().map(|resource| self.gauge(resource).percent()).min().unwrap_or(0)
    }

    fn tell_change(&mut self, resource: Resource, member: usize, change: i32) {
        if !self.flow.events.are_heard() || change == 0 {
            return;
        }
        let is_a_members = resource == Resource::Vitality && self.layout.is_party();
        let owner = if is_a_members {
            phrase!("{member}'s ", member = &self.layout.walkers[member].name)
        } else {
            Phrase::default()
        };
        let cause = self.cause.map(|cause| phrase!(" ({cause})", cause = Phrase::plain(cause))).unwrap_or_default();
        let now = self.gauge_mut(resource, member).now;
        event!(self.flow.events, Detail "resource", "{owner}{resource} {change}, to {now}{cause}.", owner, resource = named_resource(resource), change = Argument::signed(change), now, cause);
    }

    pub(super) fn because<T>(&mut self, cause: &'static str, act: impl FnOnce(&mut Self) -> T) {
        let outer = self.cause.replace(cause);
        act(self);
        self.cause = outer;
    }

    /// Nothing stops it. Vitality is `member`'s if that one stands, and otherwise the weakest's. Returns what was lost.
    pub(super) fn lose(&mut self, resource: Resource, amount: i32, member: Option<usize>) -> i32 {
        let member = member.filter(|&member| !self.bodies[member].is_down).unwrap_or_else(|| self.weakest());
        let gauge = self.gauge_mut(resource, member);
        let lost = amount.min(gauge.now).max(0);
        gauge.now -= lost;
        self.tell_change(resource, member, -lost);
        if resource == Resource::Vitality && lost > 0 {
            self.after_wound(member);
        }
        lost
    }

    fn after_wound(&mut self, member: usize) {
        let Gauge { now, most, .. } = self.bodies[member].vitality;
        if now == 0 && self.layout.is_party() {
            self.knock_out(member);
            return;
        }
        for (piece, _) in self.equipment(Side::Visitor) {
            let Some(rescue) = &piece.rescue else { continue };
            if now <= 0 || now * 100 >= most * i32::from(rescue.below_percent) {
                continue;
            }
            let is_fresh = self.use_once(Side::Visitor, piece);
            if is_fresh {
                self.because(label("a rescue"), |delve| {
                    delve.gain(Resource::Vitality, rescue.amount.into(), Some(member));
                });
            }
        }
    }

    fn knock_out(&mut self, member: usize) {
        self.bodies[member].is_down = true;
        self.tally.knockouts += 1;
        event!(self.flow.events, Detail "down", "{member} is knocked out.", member = &self.layout.walkers[member].name);
        self.sort_out_bench(false);
        let losses = &self.layout.settings.morale_losses;
        let loss = losses.get(self.knockouts() - 1).or(losses.last()).copied().unwrap_or(0);
        for resource in [Resource::Resolve, Resource::Nerve] {
            self.because(label("morale"), |delve| delve.lose(resource, loss.into(), None));
        }
    }

    /// Vitality is `member`'s, or else that of the most hurt who stands.
    pub(super) fn gain(&mut self, resource: Resource, amount: i32, member: Option<usize>) {
        let most_hurt = || self.standing().min_by_key(|&member| self.bodies[member].vitality.percent());
        let member = match member.or_else(most_hurt) {
            Some(member) => member,
            None if resource == Resource::Vitality => return,
            // No other resource belongs to a member.
            None => 0,
        };
        let Gauge { now, most, .. } = *self.gauge_mut(resource, member);
        let stance = &mut self.stances[resource.side()];
        let room = if resource.is_promoter() {
            (i32::from(self.layout.settings.promoter_cap) - stance.gained).min(MOST - now)
        } else {
            most - now
        };
        let gained = amount.min(room).max(0);
        if resource.is_promoter() {
            stance.gained += gained;
        }
        self.gauge_mut(resource, member).now += gained;
        self.tell_change(resource, member, gained);
    }

    /// What is left of damage from the opponent's card once Fortify, and then Ward, have had their share.
    pub(super) fn past_defenses(&mut self, resource: Resource, amount: i32) -> i32 {
        let stance = &mut self.stances[resource.side()];
        let fortified = stance
            .fortified
            .iter()
            .filter(|fortification| fortification.resource == resource)
            .map(|fortification| fortification.amount)
            .fold(0, i32::saturating_add);
        let past_walls = (amount - fortified).max(0);
        let mut left = 0;
        if past_walls > 0 {
            // Any damage that reaches a Ward uses all of it up.
            left = (past_walls - stance.ward).max(0);
            stance.ward = 0;
        }
        for (defense, stopped) in [(label("Fortify"), amount - past_walls), (label("Ward"), past_walls - left)] {
            if stopped > 0 {
                event!(self.flow.events, Detail "stopped", "{defense} stops {amount}.", defense = Phrase::plain(defense), amount = stopped);
            }
        }
        left
    }

    /// A loss that `side`'s card causes.
    pub(super) fn inflict(&mut self, side: Side, resource: Resource, amount: i32) {
        let amount = if resource.side() == side || resource.is_promoter() {
            amount
        } else {
            self.past_defenses(resource, amount)
        };
        self.lose(resource, amount, None);
    }

    pub(super) fn crash(&mut self) {
        for promoter in [Resource::Trust, Resource::Rapport] {
            self.lose(promoter, percent_of(self.gauge(promoter).now, self.layout.settings.crash_percent), None);
        }
    }

    pub(super) fn run_all(&mut self, side: Side, effects: &[Effect]) {
        for effect in effects.iter() {
            self.run(side, effect);
        }
    }

    fn run(&mut self, side: Side, effect: &Effect) {
        let other = side.other();
        if let Some((resource, amount)) = effect.change() {
            if amount < 0 {
                self.inflict(side, resource, -amount);
            } else {
                self.gain(resource, amount, None);
            }
            return;
        }
        match effect {
            Effect::Ward(amount) => {
                self.stances[side].ward += i32::from(*amount);
                event!(self.flow.events, Detail "ward", "{side} has Ward {ward}.", side = self.named(side), ward = self.stances[side].ward);
            }
            Effect::Fortify(fortify) => {
                self.stances[side].fortified.push(Fortification {
                    resource: fortify.resource,
                    amount: fortify.amount.into(),
                    turns_left: fortify.rounds.into(),
                });
                event!(self.flow.events, Detail "fortified", "{resource} is Fortified by {amount}.", resource = named_resource(fortify.resource), amount = fortify.amount);
            }
            Effect::Entangle(true) => self.entangle(other),
            Effect::Entangle(false) => {
                self.stances[side].is_entangled = false;
                self.stances[side].is_pinned = false;
            }
            Effect::Draw(count) => self.draw(side, (*count).into()),
            Effect::Dispel(count) => {
                let empowers = &mut self.stances[other].empowers;
                empowers.truncate(empowers.len().saturating_sub((*count).into()));
            }
            Effect::Reveal(count) => {
                for _ in 0..*count {
                    let Some((trap, _)) = self.stances[other].traps.pop() else { return };
                    event!(self.flow.events, Detail "trap_found", "{card} is found, and discarded.", card = self.named_card(trap.card));
                    self.discard(other, trap);
                }
            }
            Effect::Restore(percent) => self.restore(*percent),
            _ => {}
        }
    }

    pub(super) fn entangle(&mut self, side: Side) {
        self.stances[side].is_entangled = true;
        event!(self.flow.events, Detail "entangled", "{side} is Entangled.", side = self.named(side));
    }

    pub(super) fn restorable(&self) -> Option<usize> {
        self.bodies.iter().position(|body| body.is_down && !body.is_pierced)
    }

    fn restore(&mut self, percent: u8) {
        let Some(member) = self.restorable() else { return };
        let stance = &mut self.stances[Side::Visitor];
        if stance.is_restoration_blocked {
            stance.is_restoration_blocked = false;
            event!(self.flow.events, Detail "restoration_blocked", "The restoration is blocked.");
            return;
        }
        let body = &mut self.bodies[member];
        let mut percent = percent.min(100);
        if stance.is_restoration_weak {
            stance.is_restoration_weak = false;
            percent /= 2;
        }
        body.is_down = false;
        body.vitality.now = percent_of(body.vitality.most, percent).max(1);
        event!(self.flow.events, Detail "restored", "{member} is restored, with {vitality} Vitality.", member = &self.layout.walkers[member].name, vitality = self.bodies[member].vitality.now);
        self.sort_out_bench(false);
    }
}
