//! What a card would do, for tactics to judge it by.

use dossier_schema::expedition::Target;

use super::unit::Vitals;
use super::{Context, Fight};
use crate::expedition::program::{Instruction, Slot, UnitEffect, Verb};

/// What a card would do now, by its printed numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub damage: i32,
    pub pierce: i32,
    pub armor: i32,
    pub healing: i32,
    pub stacks: i32,
    pub cards: i32,
    steps: u32,
}

impl Estimate {
    pub(super) fn fells(self, target: &Vitals) -> bool {
        self.damage >= target.hp.saturating_add((target.armor - self.pierce).max(0))
    }

    /// A rough worth, for a choice that the tactics say nothing of.
    pub(super) fn total(self) -> i64 {
        i64::from(self.damage) + i64::from(self.armor) + i64::from(self.healing)
    }
}

/// Whether [`Fight::estimate_of`] reads nothing of the fight for these effects.
pub(in crate::expedition) fn is_estimate_fixed(code: &[Instruction]) -> bool {
    code.iter().all(|instruction| match instruction {
        Instruction::To(_, UnitEffect::Damage(strike)) => {
            strike.amount.is_number() && strike.hits.is_number() && strike.pierce.is_number()
        }
        Instruction::To(_, UnitEffect::Plain(_, amount) | UnitEffect::Apply { stacks: amount, .. }) => {
            amount.is_number()
        }
        Instruction::Repeat(count, code) => count.is_number() && is_estimate_fixed(code),
        Instruction::ForEach(_, code) => is_estimate_fixed(code),
        Instruction::To(_, UnitEffect::Double(..))
        | Instruction::If(..)
        | Instruction::ChooseOne(_)
        | Instruction::Call(..) => false,
        Instruction::To(..)
        | Instruction::Chance(..)
        | Instruction::OneOf(_)
        | Instruction::Summon(_)
        | Instruction::LoseSupplies(_)
        | Instruction::Raise(_) => true,
    })
}

impl Fight<'_> {
    /// Sums up the context's card. `status` is the one whose stacks are counted.
    pub(super) fn estimate(&self, context: &Context, status: Option<Slot>) -> Estimate {
        match context.card {
            Some(at) => self.estimate_of(&self.program.action(at.card.action).code, context, status),
            None => Estimate::default(),
        }
    }

    pub(super) fn estimate_of(&self, code: &[Instruction], context: &Context, status: Option<Slot>) -> Estimate {
        let mut estimate = Estimate::default();
        self.add_estimate(code, 1, context, status, &mut estimate);
        estimate
    }

    /// Whether these effects' printed damage is enough for the context's target, Armor and all.
    pub(super) fn would_fell(&self, code: &[Instruction], context: &Context) -> bool {
        context.target.is_some_and(|target| self.estimate_of(code, context, None).fells(&self.unit(target).now))
    }

    /// Adds the option that is worth most, as that is the one that `scripted` chooses.
    fn add_best_option(
        &self,
        options: &[usize],
        times: i32,
        context: &Context,
        status: Option<Slot>,
        sum: &mut Estimate,
    ) {
        let before = *sum;
        for &option in options {
            let mut with_it = Estimate { steps: sum.steps, ..before };
            self.add_estimate(&self.program.options[option].code, times, context, status, &mut with_it);
            if with_it.total() > sum.total() {
                *sum = with_it;
            }
            sum.steps = with_it.steps;
        }
    }

    fn add_estimate(
        &self,
        code: &[Instruction],
        times: i32,
        context: &Context,
        status: Option<Slot>,
        sum: &mut Estimate,
    ) {
        // Templates that each use the next twice would otherwise take forever to add up.
        const MAX_STEPS: u32 = 200;
        for instruction in code {
            sum.steps += 1;
            if sum.steps > MAX_STEPS {
                return;
            }
            let amount = |formula| self.amount(formula, context);
            let (total, more) = match instruction {
                Instruction::To(Target::Own | Target::AllAllies | Target::Squad, UnitEffect::Damage(_)) => continue,
                Instruction::To(_, UnitEffect::Damage(strike)) => {
                    sum.pierce = sum.pierce.max(amount(&strike.pierce));
                    (&mut sum.damage, amount(&strike.amount).saturating_mul(amount(&strike.hits)))
                }
                Instruction::To(_, UnitEffect::Plain(Verb::Armor, armor)) => (&mut sum.armor, amount(armor)),
                Instruction::To(_, UnitEffect::Plain(Verb::Heal, healing)) => (&mut sum.healing, amount(healing)),
                Instruction::To(Target::Own, UnitEffect::Plain(Verb::Draw, cards)) => (&mut sum.cards, amount(cards)),
                Instruction::To(_, UnitEffect::Double(slots, _)) if slots.contains(&None) => {
                    (&mut sum.armor, self.unit(context.me).now.armor)
                }
                Instruction::To(_, UnitEffect::Apply { slot, stacks, .. }) if Some(*slot) == status => {
                    (&mut sum.stacks, amount(stacks))
                }
                Instruction::If(condition, then, otherwise) => {
                    let branch = if self.holds(Some(condition), context) { then } else { otherwise };
                    self.add_estimate(branch, times, context, status, sum);
                    continue;
                }
                Instruction::Repeat(count, code) => {
                    self.add_estimate(code, times.saturating_mul(amount(count)), context, status, sum);
                    continue;
                }
                Instruction::ChooseOne(options) => {
                    self.add_best_option(options, times, context, status, sum);
                    continue;
                }
                Instruction::ForEach(_, code) => {
                    self.add_estimate(code, times, context, status, sum);
                    continue;
                }
                Instruction::Call(template, arguments) => {
                    let context = Context {
                        arguments: arguments.each_ref().map(|argument| self.value(argument, context)),
                        ..*context
                    };
                    self.add_estimate(&self.program.templates[*template], times, &context, status, sum);
                    continue;
                }
                _ => continue,
            };
            *total = total.saturating_add(more.saturating_mul(times));
        }
    }
}
