//! Effects to [`Instruction`]s, and modifiers and triggers to [`Rule`]s.

use dossier_schema::expedition::{
    Effect, EffectTemplate, Filter, Grant, MAX_PARAMS, Modifier, Quantity, Target, Trigger, Use,
};

use super::{Compiled, Compiler, Reach};
use crate::expedition::program::{
    Formula, Gate, GrantDef, Hook, Instruction, Operation, Rule, Strike, UnitEffect, Verb, source_bit,
};
use crate::find;

/// The longest chain of templates that use each other.
const MAX_TEMPLATE_DEPTH: usize = 16;

impl Compiler<'_> {
    pub(super) fn code(&mut self, effects: &[Effect]) -> Compiled<Vec<Instruction>> {
        effects.iter().map(|effect| self.instruction(effect)).collect()
    }

    /// Compiles something in which `target` means the units picked, unless it is the chosen target or `self`.
    fn aimed_at<T>(&mut self, target: Target, compile: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.reach.names_target |= target == Target::Target;
        let outer = self.reach;
        let compiled = compile(self)?;
        if !matches!(target, Target::Target | Target::Own) {
            self.reach = Reach { hits_anyone: self.reach.hits_anyone, ..outer };
        }
        Ok(compiled)
    }

    fn to(
        &mut self,
        target: Target,
        unit_effect: impl FnOnce(&mut Self) -> Compiled<UnitEffect>,
    ) -> Compiled<Instruction> {
        Ok(Instruction::To(target, self.aimed_at(target, unit_effect)?))
    }

    fn plain(&mut self, verb: Verb, quantity: &Quantity) -> Compiled<Instruction> {
        self.to(quantity.target, |c| Ok(UnitEffect::Plain(verb, c.formula(&quantity.amount)?)))
    }

    fn instruction(&mut self, effect: &Effect) -> Compiled<Instruction> {
        match effect {
            Effect::Damage(damage) => self.to(damage.target, |c| {
                c.reach.hits_anyone = true;
                c.reach.hits_target |= damage.target == Target::Target;
                c.reach.names_target |= damage.by == Target::Target;
                let amount = c.formula(&damage.amount)?;
                let hits = c.formula(&damage.hits)?;
                let pierce = c.formula(&damage.pierce)?;
                Ok(UnitEffect::Damage(Strike { amount, hits, pierce, by: damage.by, retarget: damage.retarget }))
            }),
            Effect::Armor(quantity) => self.plain(Verb::Armor, quantity),
            Effect::Heal(quantity) => self.plain(Verb::Heal, quantity),
            Effect::Draw(quantity) => self.plain(Verb::Draw, quantity),
            Effect::LoseHp(quantity) => self.plain(Verb::LoseHp, quantity),
            Effect::LoseArmor(quantity) => self.plain(Verb::LoseArmor, quantity),
            Effect::Stamina(quantity) => self.plain(Verb::Stamina, quantity),
            Effect::LoseStamina(quantity) => self.plain(Verb::LoseStamina, quantity),
            Effect::Mana(quantity) => self.plain(Verb::Mana, quantity),
            Effect::LoseMana(quantity) => self.plain(Verb::LoseMana, quantity),
            Effect::Recall(quantity) => self.plain(Verb::Recall, quantity),
            Effect::Revive(quantity) => self.plain(Verb::Revive, quantity),
            Effect::Stress(quantity) => self.plain(Verb::Stress, quantity),
            Effect::Discard(discard) => {
                let verb = if discard.random { Verb::DiscardAtRandom } else { Verb::Discard };
                self.to(discard.target, |c| Ok(UnitEffect::Plain(verb, c.formula(&discard.amount)?)))
            }
            Effect::Apply(apply) => self.to(apply.target, |c| {
                Ok(UnitEffect::Apply {
                    slot: c.status(&apply.status)?,
                    stacks: c.formula(&apply.stacks)?,
                    max: c.optional(apply.max.as_ref())?,
                })
            }),
            Effect::Remove(remove) => self.to(remove.target, |c| {
                let slots = remove.status.iter().map(|id| c.status(id)).collect::<Compiled<_>>()?;
                Ok(UnitEffect::Remove(slots, c.optional(remove.stacks.as_ref())?))
            }),
            Effect::Double(double) => self.to(double.target, |c| {
                let slots = double
                    .of
                    .iter()
                    .map(|of| of.status().map(|id| c.status(id)).transpose())
                    .collect::<Compiled<_>>()?;
                Ok(UnitEffect::Double(slots, c.optional(double.max.as_ref())?))
            }),
            Effect::Count(count) => self.to(count.target, |c| {
                let value = c.formula(count.set.as_ref().unwrap_or(&count.add))?;
                Ok(UnitEffect::Count { slot: c.counter(&count.counter)?, value, replaces: count.set.is_some() })
            }),
            Effect::Cleanse(cleanse) => self.to(cleanse.target, |_| Ok(UnitEffect::Cleanse)),
            Effect::MoveTo(step) => self.to(step.target, |_| Ok(UnitEffect::MoveTo(step.row))),
            Effect::Swap(partner) => self.to(partner.target, |_| Ok(UnitEffect::Swap)),
            Effect::Guard(partner) => self.to(partner.target, |_| Ok(UnitEffect::Guard)),
            Effect::Grant(grant) => self.to(grant.target, |c| c.grant(grant)),
            Effect::If(branch) => Ok(Instruction::If(
                self.formula(&branch.condition)?,
                self.code(&branch.then)?,
                self.code(&branch.otherwise)?,
            )),
            Effect::Chance(chance) => {
                Ok(Instruction::Chance(self.formula(&chance.percent)?, self.code(&chance.effects)?))
            }
            Effect::Repeat(repeat) => {
                Ok(Instruction::Repeat(self.formula(&repeat.times)?, self.code(&repeat.effects)?))
            }
            Effect::ForEach(each) => {
                Ok(Instruction::ForEach(each.target, self.aimed_at(each.target, |c| c.code(&each.effects))?))
            }
            Effect::OneOf(options) => options
                .iter()
                .map(|option| Ok((option.weight, self.code(&option.effects)?)))
                .collect::<Compiled<_>>()
                .map(Instruction::OneOf),
            Effect::Use(call) => self.call(call),
            Effect::Summon(summon) => Ok(Instruction::Summon(
                self.summons.insert_full(summon.enemy.to_string()).0,
                self.formula(&summon.count)?,
            )),
            Effect::LoseSupplies(amount) => Ok(Instruction::LoseSupplies(self.formula(amount)?)),
            Effect::RaiseHook(hook) => Ok(Instruction::Raise(self.raisable(hook))),
        }
    }

    fn grant(&mut self, grant: &Grant) -> Compiled<UnitEffect> {
        let turns = self.optional(grant.turns.as_ref())?;
        let outer = self.reach;
        let rules = self.rules(&grant.modifiers, &grant.triggers)?;
        // Its hits come later, and are not this card's; but it remembers this card's target.
        self.reach = Reach { names_target: self.reach.names_target, ..outer };
        Ok(UnitEffect::Grant(GrantDef { turns, until: grant.until, card: grant.card, rules }))
    }

    fn call(&mut self, call: &Use) -> Compiled<Instruction> {
        let template = find::<EffectTemplate>(self.pack, &call.template)?;
        let mut arguments = Box::new([const { Formula::Number(0) }; MAX_PARAMS]);
        for (argument, param) in arguments.iter_mut().zip(&template.params) {
            *argument =
                self.formula(call.with.get(&**param).ok_or_else(|| self.fault(&format!("`use` gives no `{param}`")))?)?;
        }
        let depth = self.templates.values().filter(|state| state.is_none()).count();
        let (index, reach) = match self.templates.get(&*template.id) {
            Some(Some(compiled)) => *compiled,
            Some(None) => return Err(self.fault(&format!("the template `{}` uses itself", template.id))),
            None if depth == MAX_TEMPLATE_DEPTH => {
                return Err(self.fault(&format!("templates nest more than {MAX_TEMPLATE_DEPTH} deep")));
            }
            None => {
                self.templates.insert(template.id.to_string(), None);
                let label =
                    self.label_of::<EffectTemplate>(&template.id, &dossier_schema::sentence_case(&template.id))?;
                let outer = (self.label, self.params, self.reach);
                self.label = label;
                self.params = &template.params[..template.params.len().min(MAX_PARAMS)];
                self.reach = Reach::default();
                let code = self.code(&template.effects)?;
                let compiled = (self.program.templates.len(), self.reach);
                (self.label, self.params, self.reach) = outer;
                self.program.templates.push(code);
                self.templates.insert(template.id.to_string(), Some(compiled));
                compiled
            }
        };
        self.reach.names_target |= reach.names_target;
        self.reach.hits_target |= reach.hits_target;
        self.reach.hits_anyone |= reach.hits_anyone;
        Ok(Instruction::Call(index, arguments))
    }

    pub(super) fn rules(&mut self, modifiers: &[Modifier], triggers: &[Trigger]) -> Compiled<Vec<usize>> {
        let mut rules = Vec::new();
        for modifier in modifiers {
            let Modifier { add, percent, min, max, set, .. } = modifier;
            let all = [
                (Operation::Add, add),
                (Operation::Percent, percent),
                (Operation::Min, min),
                (Operation::Max, max),
                (Operation::Set, set),
            ];
            let given = all.into_iter().filter_map(|(operation, amount)| Some((operation, amount.as_ref()?)));
            let changes =
                given.map(|(operation, amount)| Ok((operation, self.formula(amount)?))).collect::<Compiled<_>>()?;
            let rule = Rule { changes, ..self.bare_rule(Hook::stat(modifier.adjust), modifier.filter())? };
            rules.push(self.program.rules.len());
            self.program.rules.push(rule);
        }
        for trigger in triggers {
            let rule = Rule {
                code: self.code(&trigger.effects)?,
                every: trigger.every,
                ..self.bare_rule(Hook::event(trigger.when), trigger.filter())?
            };
            rules.push(self.program.rules.len());
            self.program.rules.push(rule);
        }
        Ok(rules)
    }

    fn bare_rule(&mut self, hook: Hook, filter: Filter<'_>) -> Compiled<Rule> {
        let limit = filter.limit.map(|limit| (limit, self.program.limited_rules));
        self.program.limited_rules += usize::from(limit.is_some());
        Ok(Rule {
            label: self.label,
            hook,
            gate: Gate::Open,
            of: filter.of,
            sources: filter.from.iter().fold(0, |mask, &source| mask | source_bit(source)),
            status: filter.status.map(|id| self.status(id)).transpose()?,
            harmful: filter.harmful,
            tag: filter.tag.map(|id| self.word(id)).transpose()?,
            every: None,
            condition: self.optional(filter.condition)?,
            limit,
            changes: Vec::new(),
            code: Vec::new(),
        })
    }
}
