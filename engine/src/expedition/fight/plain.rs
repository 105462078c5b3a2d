//! A short cut for the commonest play of all: a fixed blow, some fixed Armor, and no rule that takes an interest.
//!
//! It must leave the fight exactly as the full rules would. A run that is listened to never comes this way, so the tests
//! that hold a replay to its simulated run hold this to them.

use dossier_schema::expedition::{Event, Pile, Stat, Target};

use super::{Choice, Fight, UnitId};
use crate::expedition::formula::Formula;
use crate::expedition::program::{ActionDef, ActionId, Hook, Instruction, UnitEffect, Verb};

/// All that an action does. Either may be 0.
#[derive(Clone, Copy, Debug)]
pub(in crate::expedition) struct PlainAction {
    damage: i32,
    armor: i32,
}

const OF_ANY_USE: u64 =
    Hook::stat(Stat::CardCost).bit() | Hook::event(Event::AttackMade).bit() | Hook::event(Event::CardPlayed).bit();
const OF_AN_ATTACKER: u64 =
    Hook::stat(Stat::DamageDealt).bit() | Hook::stat(Stat::DamageBonus).bit() | Hook::event(Event::HitDealt).bit();
const OF_A_DEFENDER: u64 = Hook::stat(Stat::DamageIncoming).bit()
    | Hook::stat(Stat::DamageTaken).bit()
    | Hook::event(Event::HitTaken).bit()
    | Hook::event(Event::HpLost).bit();
const OF_GAINING_ARMOR: u64 = Hook::stat(Stat::ArmorGiven).bit()
    | Hook::stat(Stat::ArmorGained).bit()
    | Hook::stat(Stat::ArmorCap).bit()
    | Hook::event(Event::ArmorGained).bit();

impl PlainAction {
    pub(in crate::expedition) fn of(def: &ActionDef) -> Option<Self> {
        let (damage, rest) = match def.code.split_first() {
            Some((first, rest)) if let Some(damage) = fixed_blow(first) => (damage, rest),
            _ => (0, def.code.as_slice()),
        };
        let armor = match rest {
            [] => 0,
            [Instruction::To(Target::Own, UnitEffect::Plain(Verb::Armor, Formula::Number(armor @ 1..)))] => *armor,
            _ => return None,
        };
        let is_special = !def.is_simply_playable || def.exhaust || def.critical_if.is_some();
        (!is_special && def.strikes == (damage > 0)).then_some(Self { damage, armor })
    }
}

fn fixed_blow(instruction: &Instruction) -> Option<i32> {
    let Instruction::To(Target::Target, UnitEffect::Damage(strike)) = instruction else { return None };
    match (&strike.amount, &strike.hits, &strike.pierce, strike.by) {
        (Formula::Number(damage @ 1..), Formula::Number(1), Formula::Number(0), Target::Own) => Some(*damage),
        _ => None,
    }
}

impl Fight<'_> {
    /// Plays a card or makes a move, if it is plain and so is all around it. Returns whether it did.
    #[inline(always)]
    pub(super) fn perform_plainly(&mut self, choice: Choice, target: Option<UnitId>) -> bool {
        let me = self.active;
        let (id, def) = self.action_of(choice);
        let (Some(plain), Some(target)) = (def.plain, target) else { return false };
        let is_card_or_move = matches!(choice, Choice::Card(_) | Choice::Move(_));
        if !is_card_or_move || self.events.are_heard() || !self.is_undisturbed(plain, me, target) {
            return false;
        }

        self.actions_this_turn += 1;
        self.remember(def.label);
        let card = self.take_up(choice);
        self.unit_mut(me).now.stamina -= def.cost;
        self.metrics.saw_action(me.side(), id, def.cost, card.is_some());
        if plain.damage > 0 {
            self.hit_plainly(id, target, plain.damage);
        }
        let now = &mut self.units[me.index()].now;
        let gained = plain.armor.min(i32::from(self.program.settings.armor_cap) - now.armor);
        if gained > 0 {
            now.armor += gained;
            self.metrics.saw_armor(me.side(), now.armor);
        }
        if let Some(card) = card {
            self.unit_mut(me).pile_mut(Pile::Discard).push(card);
            self.count_played_card(me);
        }
        true
    }

    #[inline(always)]
    fn is_undisturbed(&self, plain: PlainAction, me: UnitId, target: UnitId) -> bool {
        let of_armor = if plain.armor > 0 { OF_GAINING_ARMOR } else { 0 };
        let of_blow = if plain.damage > 0 { OF_AN_ATTACKER } else { 0 };
        if self.unit(me).now.hooked & (OF_ANY_USE | of_armor | of_blow) != 0 {
            return false;
        }
        let defender = self.unit(target);
        plain.damage == 0
            || (defender.now.hooked & OF_A_DEFENDER == 0
                && defender.now.statuses & self.program.absorbing == 0
                && defender.now.hp > plain.damage
                && defender.def.phases.is_empty()
                && target.side() != me.side()
                && self.allies(target).is_empty())
    }

    #[inline(always)]
    fn hit_plainly(&mut self, action: ActionId, defender: UnitId, damage: i32) {
        let now = &mut self.units[defender.index()].now;
        let blocked = damage.min(now.armor);
        now.armor -= blocked;
        self.metrics.sides[defender.side()].blocked += blocked as u64;
        let lost = damage - blocked;
        if lost > 0 {
            self.note_blow(defender, false);
            self.take_hp(defender, lost);
            self.metrics.saw_damage(1 - defender.side(), Some(action), lost);
        }
    }
}
