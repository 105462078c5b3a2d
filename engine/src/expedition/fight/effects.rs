//! Running effects.

use dossier_schema::expedition::{Event, Resource, Stat, Target};

use super::unit::{Granted, Uses};
use super::{Cause, Context, Fight, UnitId};
use crate::expedition::program::{GrantDef, Instruction, Slot, Summoning, UnitEffect, Verb};
use crate::rng::Dice;

/// The most effects that one action, or one change of turn, may run.
pub(super) const EFFECT_BUDGET: u32 = 10_000;
/// Keeps nested effects and triggers well inside a thread's stack.
const MAX_EFFECT_DEPTH: u16 = 160;
/// The most granted rules that a unit holds at once.
const MAX_GRANTED: usize = 2_000;

impl<'p> Fight<'p> {
    /// Counts one step of work. False once the fight has ended in a loop.
    #[inline]
    pub(super) fn has_budget(&mut self) -> bool {
        match self.effects_left.checked_sub(1) {
            Some(left) => self.effects_left = left,
            None => self.end_in_loop("effects keep running"),
        }
        self.effects_left > 0 || self.outcome.is_none()
    }

    #[inline(always)]
    pub(super) fn run(&mut self, code: &'p [Instruction], context: &mut Context) {
        if self.effect_depth == MAX_EFFECT_DEPTH {
            return self.end_in_loop("effects nest too deep");
        }
        self.effect_depth += 1;
        for instruction in code {
            if !self.has_budget() {
                break;
            }
            self.execute(instruction, context);
        }
        self.effect_depth -= 1;
    }

    /// [`Fight::run`], for the places that are not worth a copy of it.
    #[inline(never)]
    pub(super) fn run_nested(&mut self, code: &'p [Instruction], context: &mut Context) {
        self.run(code, context);
    }

    /// Most effects go straight to one unit.
    #[inline(always)]
    fn execute(&mut self, instruction: &'p Instruction, context: &mut Context) {
        let (unit, unit_effect) = match instruction {
            Instruction::To(Target::Own, unit_effect) => (Some(context.me), unit_effect),
            Instruction::To(Target::Target, unit_effect) => (context.target, unit_effect),
            _ => return self.execute_any(instruction, context),
        };
        if let Some(unit) = unit.filter(|&unit| self.alive.contains(unit)) {
            let chosen = context.target;
            self.affect_unit(unit_effect, unit, context);
            context.target = chosen;
        }
    }

    #[inline(never)]
    fn execute_any(&mut self, instruction: &'p Instruction, context: &mut Context) {
        let chosen = context.target;
        match instruction {
            Instruction::To(target, unit_effect) => {
                for unit in self.select(*target, context).iter() {
                    context.target = if *target == Target::Own { chosen } else { Some(unit) };
                    if self.alive.contains(unit) {
                        self.affect_unit(unit_effect, unit, context);
                    }
                }
            }
            Instruction::ForEach(target, code) => {
                for unit in self.select(*target, context).iter() {
                    context.target = Some(unit);
                    self.run_nested(code, context);
                }
            }
            Instruction::If(condition, then, otherwise) => {
                let branch = if self.holds(Some(condition), context) { then } else { otherwise };
                self.run_nested(branch, context);
            }
            Instruction::Chance(percent, code) => {
                let succeeds = self.roll_chance(self.amount(percent, context));
                if succeeds {
                    self.run_nested(code, context);
                }
            }
            Instruction::OneOf(options) => {
                let weights = options.iter().map(|option| option.0);
                if let Some(picked) = self.weighted_roll(Dice::Any, weights) {
                    self.run_nested(&options[picked].1, context);
                }
            }
            Instruction::ChooseOne(options) => self.choose_one(options, context),
            Instruction::Repeat(times, code) => {
                for _ in 0..self.amount(times, context) {
                    if !self.has_budget() {
                        break;
                    }
                    self.run_nested(code, context);
                }
            }
            Instruction::Call(template, arguments) => {
                let arguments = arguments.each_ref().map(|argument| self.value(argument, context));
                let outer = std::mem::replace(&mut context.arguments, arguments);
                self.run_nested(&self.program.templates[*template], context);
                context.arguments = outer;
            }
            Instruction::Summon(summoning) => self.summon_several(summoning, context),
            Instruction::LoseSupplies(amount) => {
                let amount = self.amount(amount, context);
                self.metrics.supplies_lost += amount as u64;
                event!(self.events, Step "supplies_lost", "The squad loses supplies: {amount}.", amount);
            }
            Instruction::Raise(hook) => self.raise(*hook),
        }
        context.target = chosen;
    }

    fn roll_chance(&mut self, percent: i32) -> bool {
        let roll = self.roll(100) as i32 + 1;
        let succeeds = roll <= percent;
        if succeeds {
            event!(self.events, Step "chance", "A {percent}% chance succeeds on a roll of {roll}.", percent, roll);
        } else {
            event!(self.events, Step "chance", "A {percent}% chance fails on a roll of {roll}.", percent, roll);
        }
        succeeds
    }

    fn summon_several(&mut self, summoning: &Summoning, context: &Context) {
        let hp = summoning.hp.as_ref().map(|hp| self.amount(hp, context).max(1));
        for _ in 0..self.amount(&summoning.count, context) {
            if !self.has_budget() {
                return;
            }
            let had_room = self.summon(summoning.summon, hp, context.me);
            if !had_room {
                return;
            }
        }
    }

    /// The commonest effects are picked out first, since the function that has all the others is dear to enter.
    #[inline(always)]
    fn affect_unit(&mut self, unit_effect: &'p UnitEffect, unit: UnitId, context: &mut Context) {
        match unit_effect {
            UnitEffect::Damage(strike) => self.strike(strike, unit, context),
            UnitEffect::Plain(Verb::Armor, amount) => self.gain_armor(unit, self.amount(amount, context), context),
            _ => self.affect_unit_anyhow(unit_effect, unit, context),
        }
    }

    /// Any effect. The two commonest are also above, where they are inlined.
    #[inline(never)]
    fn affect_unit_anyhow(&mut self, unit_effect: &'p UnitEffect, unit: UnitId, context: &mut Context) {
        let limit = |fight: &Self, max: &Option<_>| max.as_ref().map_or(i32::MAX, |max| fight.amount(max, context));
        match unit_effect {
            UnitEffect::Damage(strike) => self.strike(strike, unit, context),
            UnitEffect::Plain(verb, amount) => self.do_verb(*verb, unit, self.amount(amount, context), context),
            UnitEffect::Apply { slot, stacks, max } => {
                self.apply_status(unit, *slot, self.amount(stacks, context), limit(self, max), context);
            }
            UnitEffect::Remove(slots, stacks) => {
                let most = limit(self, stacks);
                let mut removed: i32 = 0;
                for &slot in slots {
                    removed = removed.saturating_add(self.remove_status(unit, slot, most, context));
                }
                context.removed = removed;
            }
            UnitEffect::Cleanse => {
                let mut removed = 0;
                for slot in self.unit(unit).statuses() {
                    if self.program.slot(slot).harmful {
                        removed += self.remove_status(unit, slot, i32::MAX, context);
                    }
                }
                context.removed = removed;
            }
            UnitEffect::Double(slots, max) => {
                let max = limit(self, max);
                for slot in slots {
                    let had = slot.map_or(self.unit(unit).now.armor, |slot| self.unit(unit).stacks(slot));
                    let gain = had.min(max - had).max(0);
                    match slot {
                        Some(slot) => self.apply_status(unit, *slot, gain, i32::MAX, context),
                        None => self.gain_armor(unit, gain, context),
                    }
                }
            }
            UnitEffect::MoveTo(row) => self.move_to(unit, *row),
            UnitEffect::Swap => {
                let mine = self.unit(context.me).now.row;
                let theirs = self.unit(unit).now.row;
                self.move_to(context.me, theirs);
                self.move_to(unit, mine);
            }
            UnitEffect::Guard => {
                let guarding = &mut self.unit_mut(context.me).now.guarding;
                *guarding = guarding.with(unit);
                event!(self.events, Step "guard", "{unit} guards {ally}.", unit = self.named(context.me), ally = self.named(unit));
            }
            UnitEffect::Shuffle => self.shuffle_piles_together(unit),
            UnitEffect::Replan => self.replan(unit),
            UnitEffect::Grant(grant) => self.grant(grant, unit, context),
            UnitEffect::Cards(effect) => self.affect_cards(effect, unit, context),
            UnitEffect::AddCards(addition) => self.add_cards(addition, unit, context),
            UnitEffect::Count { slot, value, replaces } => {
                let kept = if *replaces { 0 } else { self.unit(unit).stacks(*slot) };
                let total = self.value(value, context).saturating_add(kept);
                self.unit_mut(unit).stacks[usize::from(*slot)] = total;
                event!(self.events, Step "counter", "{unit}'s {counter} is {total}.", unit = self.named(unit), counter = self.program.named_slot(*slot), total);
            }
        }
    }

    fn do_verb(&mut self, verb: Verb, id: UnitId, amount: i32, context: &mut Context) {
        if amount == 0 {
            return;
        }
        let now = &mut self.units[id.index()].now;
        let (noun, stock) = match verb {
            Verb::Armor => return self.gain_armor(id, amount, context),
            Verb::Heal => return self.heal(id, amount, context),
            Verb::LoseHp => return self.drain(id, amount, context),
            Verb::Revive => return self.revive(id, amount),
            Verb::MaxHp => return self.gain_max_hp(id, amount),
            Verb::Draw => return self.draw(id, amount),
            Verb::Discard | Verb::DiscardAtRandom => {
                context.cards = self.discard(id, amount, verb == Verb::DiscardAtRandom);
                return;
            }
            Verb::Recall => return self.recall(id, amount),
            Verb::Stamina => {
                self.gain_stamina(id, amount);
                event!(self.events, Step "stamina_gained", "{unit} gains {resource}, and has {stamina}.", unit = self.named(id), resource = self.program.resource(Resource::Stamina), stamina = self.unit(id).now.stamina);
                return;
            }
            Verb::Mana | Verb::LoseMana if !self.program.settings.has_mana => return,
            Verb::Mana => {
                self.gain_mana(id, amount);
                event!(self.events, Step "mana_gained", "{unit} gains {resource}, and has {mana}.", unit = self.named(id), resource = self.program.resource(Resource::Mana), mana = self.unit(id).now.mana);
                return;
            }
            Verb::Stress => {
                now.stress = now.stress.saturating_add(amount);
                event!(self.events, Step "stress", "{unit} gains {amount} stress.", unit = self.named(id), amount);
                return;
            }
            Verb::LoseArmor => (Resource::Armor, &mut now.armor),
            Verb::LoseStamina => (Resource::Stamina, &mut now.stamina),
            Verb::LoseMana => (Resource::Mana, &mut now.mana),
        };
        let lost = amount.min(*stock);
        *stock -= lost;
        event!(self.events, Step "resource_lost", "{unit} loses {amount} {resource}.", unit = self.named(id), amount = lost, resource = self.program.resource(noun));
    }

    pub(super) fn gain_stamina(&mut self, id: UnitId, amount: i32) {
        let room = (self.cap(Stat::StaminaCap, id) - self.unit(id).now.stamina).max(0);
        self.unit_mut(id).now.stamina += amount.min(room);
    }

    /// Returns the Mana really gained.
    #[inline(always)]
    pub(super) fn gain_mana(&mut self, id: UnitId, amount: i32) -> i32 {
        if !self.program.settings.has_mana {
            return 0;
        }
        let gained = amount.min(self.cap(Stat::ManaCap, id) - self.unit(id).now.mana).max(0);
        self.unit_mut(id).now.mana += gained;
        self.metrics.sides[id.side()].mana_gained += gained as u64;
        if id.side() == 0 && self.unit(id).now.mana > self.unit(id).now.mana_peak {
            self.note_mana_peak(id);
        }
        gained
    }

    /// Mana that comes outside the unit's turn is first of use in its next.
    #[inline(never)]
    fn note_mana_peak(&mut self, id: UnitId) {
        let now = &mut self.units[id.index()].now;
        let turn = (now.turn + u16::from(id != self.active)).max(1);
        let reached = now.mana_peak as usize..(now.mana as usize).min(self.mana_turns.len());
        now.mana_peak = now.mana;
        for mana in reached {
            if self.mana_turns[mana] == 0 {
                self.mana_turns[mana] = turn;
            }
        }
    }

    fn gain_armor(&mut self, id: UnitId, amount: i32, context: &Context) {
        let offered = self.transfer((Stat::ArmorGiven, Stat::ArmorGained), context.me, id, context.cause, amount);
        let gained = offered.min(self.cap(Stat::ArmorCap, id) - self.unit(id).now.armor);
        if gained > 0 {
            self.unit_mut(id).now.armor += gained;
            self.metrics.saw_armor(id.side(), self.unit(id).now.armor);
            event!(self.events, Step "armor_gained", "{unit} gains {amount} {resource}, and has {armor}.", unit = self.named(id), resource = self.program.resource(Resource::Armor), amount = gained, armor = self.unit(id).now.armor);
            self.note_rescue(context.me, id);
            self.fire(Event::ArmorGained, id, other_than(id, context), context.cause, gained);
        }
    }

    fn gain_max_hp(&mut self, id: UnitId, amount: i32) {
        let now = &mut self.unit_mut(id).now;
        now.max_hp = now.max_hp.saturating_add(amount);
        // A unit that is falling gets back up only by `revive`.
        if now.hp > 0 {
            now.hp = now.hp.saturating_add(amount);
        }
        event!(self.events, Step "max_hp_gained", "{unit} gains {amount} max HP, and has {hp} of {most}.",
        unit = self.named(id), amount, hp = self.unit(id).now.hp, most = self.unit(id).now.max_hp);
    }

    fn heal(&mut self, id: UnitId, amount: i32, context: &Context) {
        let offered = self.transfer((Stat::HealingGiven, Stat::HealingReceived), context.me, id, context.cause, amount);
        let now = &mut self.unit_mut(id).now;
        let healed = if now.hp > 0 { offered.min(now.max_hp - now.hp) } else { 0 };
        if healed > 0 {
            now.hp += healed;
            event!(self.events, Step "healed", "{unit} restores {amount} HP, and has {hp}.", unit = self.named(id), amount = healed, hp = self.unit(id).now.hp);
            self.note_rescue(context.me, id);
            self.fire(Event::Healed, id, other_than(id, context), context.cause, healed);
        }
    }

    fn apply_status(&mut self, id: UnitId, slot: Slot, stacks: i32, max: i32, context: &Context) {
        let program = self.program;
        let cause = Cause { status: Some(slot), ..context.cause };
        let offered = self.transfer((Stat::StatusGiven, Stat::StatusReceived), context.me, id, cause, stacks);
        if offered == 0 && stacks > 0 {
            self.fire(Event::StatusBlocked, id, Some(context.me), cause, 0);
        }
        if offered == 0 || !self.alive.contains(id) {
            return;
        }
        let had = self.unit(id).stacks(slot);
        self.unit_mut(id).set_status(slot, had.saturating_add(offered).min(max).max(had), program);
        let has = self.unit(id).stacks(slot);
        self.metrics.saw_stacks(id.side(), slot, has);
        event!(self.events, Step "status_gained", "{unit} gains {amount} {status}, and has {stacks}.", unit = self.named(id), amount = has - had, status = program.named_slot(slot), stacks = has);
        self.fire(Event::StatusGiven, context.me, Some(id), cause, has - had);
        self.fire(Event::StatusReceived, id, Some(context.me), cause, has - had);
    }

    /// Returns the stacks really removed.
    fn remove_status(&mut self, id: UnitId, slot: Slot, most: i32, context: &Context) -> i32 {
        let program = self.program;
        let had = self.unit(id).stacks(slot);
        let removed = had.min(most);
        if removed > 0 {
            self.unit_mut(id).set_status(slot, had - removed, program);
            event!(self.events, Step "status_lost", "{unit} loses {amount} {status}, and has {stacks}.", unit = self.named(id), amount = removed, status = program.named_slot(slot), stacks = had - removed);
            if removed == had {
                let cause = Cause { status: Some(slot), ..context.cause };
                self.fire(Event::StatusEnded, id, other_than(id, context), cause, 0);
            }
        }
        removed
    }

    fn grant(&mut self, grant: &GrantDef, id: UnitId, context: &Context) {
        let mut copy = None;
        if let Some(pick) = grant.card {
            copy = self.pick_card(id, pick);
            // With no card to fall on, nothing is granted.
            if copy.is_none() {
                return;
            }
        }
        if self.unit(id).granted.len() > MAX_GRANTED {
            return self.end_in_loop("grants keep piling up");
        }
        let program = self.program;
        let serial = self.grants_made;
        self.grants_made = serial.saturating_add(1);
        let turns_left = grant.turns.as_ref().map(|turns| self.amount(turns, context));
        let target = context.target.filter(|target| target.side() != id.side());
        let unit = self.unit_mut(id);
        for &rule in &grant.rules {
            let granted = Granted {
                rule,
                serial,
                turns_left,
                until: grant.until,
                ended: false,
                copy,
                target,
                arguments: context.arguments,
                uses: Uses::default(),
            };
            unit.set_hooks(unit.now.hooks | granted.hooks(program), program);
            unit.granted.push(granted);
        }
        if let Some(&rule) = grant.rules.first() {
            event!(self.events, Step "granted", "{unit} is now under {rule}.", unit = self.named(id), rule = program.label(program.rules[rule].label).named());
        }
    }
}

/// The acting unit, unless that is `id` itself.
pub(super) fn other_than(id: UnitId, context: &Context) -> Option<UnitId> {
    if context.me == id { None } else { Some(context.me) }
}
