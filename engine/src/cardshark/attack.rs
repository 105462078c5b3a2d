//! Attack rolls, damage and afflictions.

use dossier_schema::cardshark::{Affliction, Moment, Splash};

use dossier_schema::{Argument, Noun, word_for};

use super::battle::{Battle, FinalBlow, LastAttack, Presence, named_status};
use super::lineup::HEROES;

const TURN: Noun = Noun::new("turn", "turns");

impl Battle<'_> {
    pub(super) fn defense(&self, unit: usize) -> i32 {
        let bracing = if self.units[unit].is_defending { i32::from(self.lineup.settings.defend_bonus) } else { 0 };
        self.own(unit).stats.defense + bracing + self.status_total(unit, |status| status.defense.into())
    }

    pub(super) fn armor(&self, unit: usize) -> i32 {
        (self.own(unit).stats.armor + self.status_total(unit, |status| status.armor.into())).max(0)
    }

    pub(super) fn attack_stat(&self, unit: usize) -> i32 {
        self.own(unit).stats.attack + self.status_total(unit, |status| status.attack.into())
    }

    pub(super) fn is_ranged(&self, unit: usize) -> bool {
        self.own(unit).weapon.as_ref().is_some_and(|weapon| weapon.ranged)
    }

    pub(super) fn reaches(&self, unit: usize, target: usize) -> bool {
        self.own(unit)
            .weapon
            .as_ref()
            .and_then(|weapon| weapon.reach)
            .is_none_or(|reach| self.distance(unit, target) <= reach.into())
    }

    fn attack_bonus(&self, unit: usize, target: usize) -> i32 {
        let settings = &self.lineup.settings;
        let mut bonus = self.attack_stat(unit);
        if self.neighbors(unit).next().is_some() {
            bonus += i32::from(settings.ally_bonus);
        }
        if self.is_ranged(unit) && self.distance(unit, target) <= 1 {
            bonus -= i32::from(settings.close_penalty);
        }
        bonus
    }

    /// In percent.
    pub(super) fn hit_chance(&self, unit: usize, target: usize) -> i32 {
        (21 + self.attack_bonus(unit, target) - self.defense(target)).clamp(0, 20) * 5
    }

    pub(super) fn after_armor(&self, damage: i32, target: usize) -> i32 {
        (damage - self.armor(target)).max(self.lineup.settings.least_damage.into())
    }

    /// Those beside the target whom a splash reaches.
    pub(super) fn splashed(&self, splash: Option<Splash>, target: usize) -> Vec<usize> {
        match splash {
            None => Vec::new(),
            Some(Splash::Adjacent) => self.neighbors(target).collect(),
            Some(Splash::Row) => self.row(self.own(target).side).filter(|&other| other != target).collect(),
        }
    }

    pub(super) fn attack(&mut self, unit: usize, target: usize, penalty: i32) {
        let own = self.own(unit);
        let settings = &self.lineup.settings;
        let roll = self.flow.rng.die(20);
        let bonus = self.attack_bonus(unit, target) - penalty;
        let defense = self.defense(target);
        let margin = roll + bonus - defense;
        let hp = self.units[target].hp;
        let damage = if margin < 0 { 0 } else { self.after_armor(own.stats.damage, target) };
        let quality = match margin {
            ..0 => Moment::Miss,
            _ if own.stats.damage > 2 && damage <= 1 => Moment::ArmorSoak,
            _ if margin >= settings.crushing_margin.into() => Moment::Crushing,
            _ if margin >= settings.solid_margin.into() => Moment::Solid,
            _ => Moment::Marginal,
        };
        let finish = if damage < hp {
            None
        } else if damage >= 2 * hp {
            Some(Moment::Overkill)
        } else {
            Some(Moment::KillingBlow)
        };
        self.last_attack = LastAttack { quality: Some(quality), finish };
        let (hits, attacks) = &mut self.tally.aim[own.side];
        *attacks += 1;
        if margin >= 0 {
            *hits += 1;
        }
        event!(self.flow.events, Step "attack", "{unit} attacks {target}: {roll}{bonus} against {defense}, {quality}.", unit = self.named(unit), target = self.named(target), roll, bonus = Argument::signed(bonus), defense, quality = Argument::named(&word_for(&quality), &word_for(&quality).replace('_', " ")));
        self.tell_attack(unit, target, damage);
        if margin < 0 {
            return;
        }
        let others = self.splashed(own.weapon.as_ref().and_then(|weapon| weapon.splash), target);
        self.wound(Some(unit), target, damage);
        self.afflict(target, &own.inflicts);
        for other in others {
            let splash = own.stats.damage * i32::from(settings.splash_percent.min(100)) / 100;
            self.wound(Some(unit), other, self.after_armor(splash, other));
        }
    }

    pub(super) fn wound(&mut self, source: Option<usize>, target: usize, damage: i32) {
        let own = self.own(target);
        let unit = &mut self.units[target];
        let lost = damage.clamp(0, unit.hp);
        unit.hp -= lost;
        unit.had_close_call |= unit.hp * 4 <= own.stats.hp;
        self.tally.lost[own.side] = self.tally.lost[own.side].saturating_add(lost);
        if let Some(source) = source {
            self.units[source].dealt = self.units[source].dealt.saturating_add(lost);
        }
        event!(self.flow.events, Detail "damage", "{unit} takes {amount}, leaving {hp} HP.", unit = self.named(target), amount = damage, hp = self.units[target].hp);
        if self.units[target].hp == 0 {
            self.units[target].presence = Presence::Down;
            self.last_blow = Some(FinalBlow { dealer: source, target, overkill: damage - lost });
            if own.side == HEROES {
                self.tally.knockouts += 1;
                event!(self.flow.events, Detail "down", "{unit} is knocked out.", unit = self.named(target));
            } else {
                event!(self.flow.events, Detail "down", "{unit} dies.", unit = self.named(target));
            }
            self.tell_fall(source, target);
        }
    }

    pub(super) fn afflict(&mut self, target: usize, afflictions: &[Affliction]) {
        for affliction in afflictions {
            let Some(status) = self.lineup.status(&affliction.status) else { continue };
            let takes_hold = self.is_standing(target) && self.flow.rng.chance(affliction.chance.into());
            if takes_hold {
                // The turn that is under way does not count.
                let turns = affliction.turns.saturating_add((target == self.active).into());
                self.units[target].statuses[status] = self.units[target].statuses[status].max(turns);
                event!(self.flow.events, Detail "status_gained", "{unit} has {status} for {turns} {noun}.", unit = self.named(target), status = named_status(&self.lineup.statuses[status]), turns = affliction.turns, noun = TURN.after(affliction.turns));
            }
        }
    }
}
