//! Hits, and the loss of HP.

use dossier_schema::expedition::{Event, Resource, Stat, Target};
use dossier_schema::{Phrase, phrase};

use super::effects::other_than;
use super::unit::slots_in;
use super::{Cause, Context, Fight, UnitId};
use crate::expedition::program::{ActionId, Strike};

/// What a loss of HP came to.
#[derive(Clone, Copy, Default)]
pub(super) struct Wound {
    pub lost: i32,
    pub downed: bool,
}

impl Fight<'_> {
    #[inline(never)]
    pub(super) fn strike(&mut self, strike: &Strike, mut defender: UnitId, context: &mut Context) {
        // A unit that falls in the middle of its own card still finishes it.
        let attacker =
            if strike.by == Target::Own { Some(context.me) } else { self.select(strike.by, context).first() };
        let Some(attacker) = attacker else { return };
        for _ in 0..self.amount(&strike.hits, context) {
            if !self.alive.contains(defender) {
                if !strike.retarget {
                    return;
                }
                let Some(next) = self.opponents_in_reach(attacker).first() else { return };
                defender = next;
                context.target = Some(next);
            }
            let base = self.amount(&strike.amount, context);
            if base == 0 || !self.has_budget() {
                return;
            }
            self.hit(attacker, defender, base, self.amount(&strike.pierce, context), context);
        }
    }

    fn hit(&mut self, attacker: UnitId, defender: UnitId, base: i32, pierce: i32, context: &mut Context) {
        let cause = context.cause;
        event!(self.events, Step "hit", "{unit} hits {target} with a base of {base}.", unit = self.named(attacker), target = self.named(defender), base);
        let is_critical = self.is_critical(cause.action, attacker, defender);
        let dealt = self.transfer((Stat::DamageDealt, Stat::DamageIncoming), attacker, defender, cause, base);
        let mut left = self.adjust(Stat::DamageBonus, attacker, Some(defender), cause, dealt);

        let program = self.program;
        let shields = self.unit(defender).now.statuses & program.absorbing;
        let mut broken = 0;
        if shields != 0 {
            left = self.absorb(defender, shields, left);
            broken = shields & !self.unit(defender).now.statuses;
        }

        let armor = self.unit(defender).now.armor;
        let blocked = left.min((armor - pierce).max(0));
        if armor > 0 && left > 0 {
            event!(self.events, Step "blocked", "{stage}{ignoring}: {before} -{amount} = {after}, leaving {armor} {resource}", stage = program.settings.names.of(Resource::Armor).to_lowercase(), resource = program.resource(Resource::Armor), ignoring = piercing(pierce, armor), before = left, amount = blocked, after = left - blocked, armor = armor - blocked, unit = self.named(defender));
            self.unit_mut(defender).now.armor -= blocked;
            self.metrics.sides[defender.side()].blocked += blocked as u64;
            left -= blocked;
        }
        if left > 0 {
            left = self.adjust(Stat::DamageTaken, defender, Some(attacker), cause, left);
        }

        if left > 0 && defender.side() != attacker.side() {
            self.note_blow(defender, is_critical);
        }
        let wound = self.lose_hp(defender, left, Some(attacker), cause);
        context.damage = context.damage.saturating_add(wound.lost);
        for slot in slots_in(broken) {
            self.fire(Event::StatusEnded, defender, Some(attacker), Cause { status: Some(slot), ..cause }, 0);
        }
        self.fire(Event::HitDealt, attacker, Some(defender), cause, wound.lost);
        self.fire(Event::HitTaken, defender, Some(attacker), cause, wound.lost);
        self.credit(attacker, defender, wound, context);
    }

    /// Returns what is left of a hit once the statuses in these slots have taken their share.
    #[inline(never)]
    fn absorb(&mut self, defender: UnitId, shields: u64, mut left: i32) -> i32 {
        let program = self.program;
        for slot in slots_in(shields) {
            let had = self.unit(defender).stacks(slot);
            let absorbed = left.min(had);
            self.unit_mut(defender).set_status(slot, had - absorbed, program);
            event!(self.events, Step "absorbed", "{status}: {before} -{amount} = {after}, leaving {stacks}", status = program.named_slot(slot), before = left, amount = absorbed, after = left - absorbed, stacks = had - absorbed, unit = self.named(defender));
            left -= absorbed;
        }
        left
    }

    #[inline]
    pub(super) fn is_critical(&self, action: Option<ActionId>, attacker: UnitId, defender: UnitId) -> bool {
        let condition = action.and_then(|action| self.program.action(action).critical_if.as_ref());
        condition.is_some()
            && self.holds(condition, &Context { me: attacker, target: Some(defender), ..Context::default() })
    }

    /// Keeps what a campaign needs to know of a hit that is about to take HP.
    #[inline]
    pub(super) fn note_blow(&mut self, id: UnitId, is_critical: bool) {
        let now = &mut self.unit_mut(id).now;
        if now.lowest_when_hit == 0 || now.hp < now.lowest_when_hit {
            now.lowest_when_hit = now.hp;
        }
        if is_critical {
            now.critical_hits = now.critical_hits.saturating_add(1);
            event!(self.events, Step "critical_hit", "It is a critical hit on {unit}.", unit = self.named(id));
        }
    }

    /// HP loss from an effect, with no Armor. Only what an opponent does counts as damage, which a modifier can change.
    pub(super) fn drain(&mut self, id: UnitId, mut amount: i32, context: &mut Context) {
        if context.me.side() != id.side() {
            amount = self.adjust(Stat::DirectDamage, id, Some(context.me), context.cause, amount);
        }
        let wound = self.lose_hp(id, amount, other_than(id, context), context.cause);
        self.credit(context.me, id, wound, context);
    }

    #[inline(always)]
    fn credit(&mut self, attacker: UnitId, victim: UnitId, wound: Wound, context: &mut Context) {
        if attacker.side() != victim.side() {
            self.metrics.saw_damage(attacker.side(), context.cause.action, wound.lost);
        }
        if wound.downed && attacker != victim {
            context.kills += 1;
            self.fire(Event::Kill, attacker, Some(victim), context.cause, 0);
        }
    }

    #[inline]
    pub(super) fn lose_hp(&mut self, id: UnitId, amount: i32, by: Option<UnitId>, cause: Cause) -> Wound {
        let lost = amount.min(self.unit(id).now.hp);
        if lost == 0 {
            return Wound::default();
        }
        self.take_hp(id, lost);
        if self.unit(id).now.hp > 0 {
            self.fire(Event::HpLost, id, by, cause, lost);
        } else {
            self.fire(Event::Downed, id, by, cause, 0);
            if self.unit(id).now.hp == 0 {
                self.alive = self.alive.without(id);
                self.note_fall(id, by);
                self.unit_mut(id).intents.clear();
                event!(self.events, Step "down", "{unit} is down.", unit = self.named(id));
                return Wound { lost, downed: true };
            }
        }
        if !self.unit(id).def.phases.is_empty() {
            self.enter_phases(id);
        }
        Wound { lost, downed: false }
    }

    #[inline(always)]
    pub(super) fn take_hp(&mut self, id: UnitId, lost: i32) {
        let now = &mut self.unit_mut(id).now;
        now.hp -= lost;
        now.hp_lost = now.hp_lost.saturating_add(lost);
        self.metrics.sides[id.side()].damage_taken += lost as u64;
        event!(self.events, Step "damage", "{unit} loses {amount} HP, and has {hp}.", unit = self.named(id), amount = lost, hp = self.unit(id).now.hp);
        if self.program.settings.has_mana {
            self.gain_mana_for_pain(id, lost);
        }
    }

    fn gain_mana_for_pain(&mut self, id: UnitId, lost: i32) {
        let hp_per_mana = self.peek(Stat::HpPerMana, id, Cause::default(), self.program.settings.hp_per_mana.into());
        let pain = self.unit(id).now.pain.saturating_add(lost);
        if hp_per_mana > 0 {
            self.unit_mut(id).now.pain = pain % hp_per_mana;
            self.gain_mana(id, pain / hp_per_mana);
        }
    }

    pub(super) fn revive(&mut self, id: UnitId, hp: i32) {
        let now = &mut self.unit_mut(id).now;
        if now.hp == 0 {
            now.hp = hp.min(now.max_hp);
            event!(self.events, Step "revived", "{unit} gets back up with {hp} HP.", unit = self.named(id), hp = self.unit(id).now.hp);
        }
    }

    #[inline(never)]
    fn enter_phases(&mut self, id: UnitId) {
        while self.alive.contains(id)
            && let Some(phase) = self.unit(id).def.phases.get(self.unit(id).now.phase)
        {
            let now = &mut self.unit_mut(id).now;
            if i64::from(now.hp) * 100 > i64::from(now.max_hp) * i64::from(phase.at_hp_percent) {
                return;
            }
            now.phase += 1;
            event!(self.events, Step "phase", "{unit} enters phase {phase}: {name}.", unit = self.named(id), phase = self.unit(id).now.phase + 1, name = &phase.name);
            self.fire_alone(Event::PhaseStart, id);
            self.announce(id);
        }
    }
}

/// What a hit ignores of some Armor, as a remark.
fn piercing(pierce: i32, armor: i32) -> Phrase {
    if pierce > 0 {
        phrase!(" (ignoring {ignored} of {armor})", ignored = pierce.min(armor), armor)
    } else {
        Phrase::default()
    }
}
