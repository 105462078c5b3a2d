//! Effects to [`Instruction`]s, and modifiers and triggers to [`Rule`]s.

use dossier_schema::expedition::{
    Apply, Branch, Count, Damage, Discard, Double, Effect, EffectTemplate, Filter, Grant, MAX_PARAMS, Modifier, OneOf,
    Quantity, Remove, Summon, Target, Trigger, Use,
};

use super::{Compiled, CompiledTemplate, Compiler, Reach};
use crate::expedition::card_program::CardVerb;
use crate::expedition::formula::Formula;
use crate::expedition::program::{
    Gate, GrantDef, Hook, Instruction, Operation, Rule, Strike, Summoning, UnitEffect, Verb, source_bit,
};
use crate::find;

/// The longest chain of templates that use each other.
const MAX_TEMPLATE_DEPTH: usize = 16;

impl<'p> Compiler<'p> {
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

    pub(super) fn to(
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
            Effect::Damage(damage) => self.to(damage.target, |c| c.damage(damage)),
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
            Effect::MaxHp(quantity) => self.plain(Verb::MaxHp, quantity),
            Effect::Stress(quantity) => self.plain(Verb::Stress, quantity),
            Effect::Discard(discard) => self.discard(discard),
            Effect::Apply(apply) => self.to(apply.target, |c| c.apply(apply)),
            Effect::Remove(remove) => self.to(remove.target, |c| c.remove(remove)),
            Effect::Double(double) => self.to(double.target, |c| c.double(double)),
            Effect::Count(count) => self.to(count.target, |c| c.count(count)),
            Effect::Cleanse(cleanse) => self.to(cleanse.target, |_| Ok(UnitEffect::Cleanse)),
            Effect::MoveTo(step) => self.to(step.target, |_| Ok(UnitEffect::MoveTo(step.row))),
            Effect::Shuffle(subject) => self.to(subject.target, |_| Ok(UnitEffect::Shuffle)),
            Effect::Replan(subject) => self.to(subject.target, |_| Ok(UnitEffect::Replan)),
            Effect::Swap(partner) => self.to(partner.target, |_| Ok(UnitEffect::Swap)),
            Effect::Guard(partner) => self.to(partner.target, |_| Ok(UnitEffect::Guard)),
            Effect::Grant(grant) => self.to(grant.target, |c| c.grant(grant)),
            Effect::AddCards(add) => self.to(add.target, |c| c.addition(add)),
            Effect::CopyCards(copy) => {
                self.on_cards(&copy.cards, |c| Ok(CardVerb::Copy(c.formula(&copy.copies)?, copy.to)))
            }
            Effect::MoveCards(movement) => self.on_cards(&movement.cards, |_| Ok(CardVerb::Move(movement.to))),
            Effect::DiscardCards(cards) => self.on_cards(cards, |_| Ok(CardVerb::Discard)),
            Effect::ExhaustCards(cards) => self.on_cards(cards, |_| Ok(CardVerb::Exhaust)),
            Effect::PlayCards(cards) => self.on_cards(cards, |_| Ok(CardVerb::Play)),
            Effect::PickCards(cards) => self.on_cards(cards, |_| Ok(CardVerb::Leave)),
            Effect::ChangeCards(change) => self.on_cards(&change.cards, |c| c.card_change(change)),
            Effect::UpgradeCards(upgrade) => {
                self.on_cards(&upgrade.cards, |_| Ok(CardVerb::Upgrade { is_permanent: upgrade.permanent }))
            }
            Effect::TransformCards(change) => {
                self.on_cards(&change.cards, |c| Ok(CardVerb::Transform(c.pool(&change.into, change.tag.as_ref()))))
            }
            Effect::If(branch) => self.branch(branch),
            Effect::Chance(chance) => {
                Ok(Instruction::Chance(self.formula(&chance.percent)?, self.code(&chance.effects)?))
            }
            Effect::Repeat(repeat) => {
                Ok(Instruction::Repeat(self.formula(&repeat.times)?, self.code(&repeat.effects)?))
            }
            Effect::ForEach(each) => {
                Ok(Instruction::ForEach(each.target, self.aimed_at(each.target, |c| c.code(&each.effects))?))
            }
            Effect::ChooseOne(options) => self.choose_one(options),
            Effect::OneOf(options) => self.one_of(options),
            Effect::Use(call) => self.call(call),
            Effect::Summon(summon) => self.summon(summon),
            Effect::LoseSupplies(amount) => Ok(Instruction::LoseSupplies(self.formula(amount)?)),
            Effect::RaiseHook(hook) => Ok(Instruction::Raise(self.raisable(hook))),
        }
    }

    fn discard(&mut self, discard: &Discard) -> Compiled<Instruction> {
        let verb = if discard.random { Verb::DiscardAtRandom } else { Verb::Discard };
        self.to(discard.target, |c| Ok(UnitEffect::Plain(verb, c.formula(&discard.amount)?)))
    }

    fn summon(&mut self, summon: &Summon) -> Compiled<Instruction> {
        let (index, _) = self.summons.insert_full(summon.enemy.to_string());
        let count = self.formula(&summon.count)?;
        let hp = self.optional(summon.hp.as_ref())?;
        Ok(Instruction::Summon(Summoning { summon: index, count, hp }))
    }

    fn branch(&mut self, branch: &Branch) -> Compiled<Instruction> {
        let condition = self.formula(&branch.condition)?;
        let then = self.code(&branch.then)?;
        let otherwise = self.code(&branch.otherwise)?;
        Ok(Instruction::If(condition, then, otherwise))
    }

    fn damage(&mut self, damage: &Damage) -> Compiled<UnitEffect> {
        self.reach.hits_anyone = true;
        self.reach.hits_target |= damage.target == Target::Target;
        self.reach.names_target |= damage.by == Target::Target;
        let amount = self.formula(&damage.amount)?;
        let hits = self.formula(&damage.hits)?;
        let pierce = self.formula(&damage.pierce)?;
        Ok(UnitEffect::Damage(Strike { amount, hits, pierce, by: damage.by, retarget: damage.retarget }))
    }

    fn apply(&mut self, apply: &Apply) -> Compiled<UnitEffect> {
        let slot = self.status(&apply.status)?;
        let stacks = self.formula(&apply.stacks)?;
        let max = self.optional(apply.max.as_ref())?;
        Ok(UnitEffect::Apply { slot, stacks, max })
    }

    fn remove(&mut self, remove: &Remove) -> Compiled<UnitEffect> {
        let slots = remove.status.iter().map(|id| self.status(id)).collect::<Compiled<_>>()?;
        let stacks = self.optional(remove.stacks.as_ref())?;
        Ok(UnitEffect::Remove(slots, stacks))
    }

    fn double(&mut self, double: &Double) -> Compiled<UnitEffect> {
        let mut slots = Vec::new();
        for doubled in double.of.iter() {
            let slot = doubled.status().map(|id| self.status(id)).transpose()?;
            slots.push(slot);
        }
        let max = self.optional(double.max.as_ref())?;
        Ok(UnitEffect::Double(slots, max))
    }

    fn count(&mut self, count: &Count) -> Compiled<UnitEffect> {
        let value = self.formula(count.set.as_ref().unwrap_or(&count.add))?;
        let slot = self.counter(&count.counter)?;
        Ok(UnitEffect::Count { slot, value, replaces: count.set.is_some() })
    }

    fn one_of(&mut self, options: &[OneOf]) -> Compiled<Instruction> {
        let mut weighted = Vec::new();
        for option in options {
            weighted.push((option.weight, self.code(&option.effects)?));
        }
        Ok(Instruction::OneOf(weighted))
    }

    fn grant(&mut self, grant: &Grant) -> Compiled<UnitEffect> {
        let turns = self.optional(grant.turns.as_ref())?;
        self.program.grants_until.extend(grant.until);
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
            let Some(given) = call.with.get(&**param) else {
                return Err(self.fault(&format!("`use` gives no `{param}`")));
            };
            *argument = self.formula(given)?;
        }
        let CompiledTemplate { index, reach } = self.template(template)?;
        self.reach.names_target |= reach.names_target;
        self.reach.hits_target |= reach.hits_target;
        self.reach.hits_anyone |= reach.hits_anyone;
        Ok(Instruction::Call(index, arguments))
    }

    /// Compiles a template the first time that it is used.
    fn template(&mut self, template: &'p EffectTemplate) -> Compiled<CompiledTemplate> {
        match self.templates.get(&*template.id) {
            Some(Some(compiled)) => return Ok(*compiled),
            Some(None) => return Err(self.fault(&format!("the template `{}` uses itself", template.id))),
            None => {}
        }
        let depth = self.templates.values().filter(|state| state.is_none()).count();
        if depth == MAX_TEMPLATE_DEPTH {
            return Err(self.fault(&format!("templates nest more than {MAX_TEMPLATE_DEPTH} deep")));
        }
        self.templates.insert(template.id.to_string(), None);

        let label = self.label_of::<EffectTemplate>(&template.id, &dossier_schema::sentence_case(&template.id))?;
        let params = &template.params[..template.params.len().min(MAX_PARAMS)];
        let outer_label = std::mem::replace(&mut self.label, label);
        let outer_params = std::mem::replace(&mut self.params, params);
        let outer_reach = std::mem::take(&mut self.reach);
        let code = self.code(&template.effects)?;
        let compiled = CompiledTemplate { index: self.program.templates.len(), reach: self.reach };
        self.label = outer_label;
        self.params = outer_params;
        self.reach = outer_reach;

        self.program.templates.push(code);
        self.templates.insert(template.id.to_string(), Some(compiled));
        Ok(compiled)
    }

    pub(super) fn rules(&mut self, modifiers: &[Modifier], triggers: &[Trigger]) -> Compiled<Vec<usize>> {
        let mut rules = Vec::new();
        for modifier in modifiers {
            self.may_set_a_cost = true;
            let changes = self.changes(modifier)?;
            let bare = self.bare_rule(Hook::stat(modifier.adjust), modifier.filter())?;
            self.may_set_a_cost = false;
            rules.push(self.program.rules.len());
            self.program.rules.push(Rule { changes, ..bare });
        }
        for trigger in triggers {
            let code = self.code(&trigger.effects)?;
            let bare = self.bare_rule(Hook::event(trigger.when), trigger.filter())?;
            rules.push(self.program.rules.len());
            self.program.rules.push(Rule { code, every: trigger.every, ..bare });
        }
        Ok(rules)
    }

    fn changes(&mut self, modifier: &Modifier) -> Compiled<Vec<(Operation, Formula)>> {
        let amounts = [
            (Operation::Add, &modifier.add),
            (Operation::Percent, &modifier.percent),
            (Operation::Min, &modifier.min),
            (Operation::Max, &modifier.max),
            (Operation::Set, &modifier.set),
        ];
        let mut changes = Vec::new();
        for (operation, amount) in amounts {
            if let Some(amount) = amount {
                changes.push((operation, self.formula(amount)?));
            }
        }
        Ok(changes)
    }

    fn bare_rule(&mut self, hook: Hook, filter: Filter<'_>) -> Compiled<Rule> {
        let limit = filter.limit.map(|limit| (limit, self.program.limited_rules));
        if limit.is_some() {
            self.program.limited_rules += 1;
        }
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
