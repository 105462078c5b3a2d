//! Effects in words. Each gives clauses: sentences with no capital and no full stop.

use std::mem::discriminant;

use dossier_schema::expedition::{
    Apply, Branch, Count, Damage, Double, Effect, EffectTemplate, FightValue, Grant, Name, OneOf, PickCard,
    Quantity as Given, Remove, Repeat, Row, Summon, Target, UnitValue, Use, Who,
};
use dossier_schema::expr::Amount;
use dossier_schema::{Joint, Phrase, phrase, plural_of, sentence_case};

use super::grammar::{DEAL, DRAW, GAIN, LOSE, RESTORE, Verb};
use super::modifiers::Rule;
use super::{Person, Quantity, Writer};
use crate::wording::{CARD, SUPPLY, TIME, TURN, all_of, any_of, only_if, plural, with_article, words};

/// The most letters that a template's argument is spelled out in, so that it cannot grow with each template that it
/// passes through.
const LONGEST_ARGUMENT: usize = 200;

/// Clauses as the rest of one sentence.
fn joined(clauses: Vec<Phrase>) -> Phrase {
    if clauses.is_empty() { words("do nothing") } else { all_of(clauses) }
}

impl Writer<'_> {
    pub(super) fn clauses(&self, effects: &[Effect]) -> Vec<Phrase> {
        let mut clauses = Vec::new();
        for effect in effects {
            self.add_effect(effect, &mut clauses);
        }
        clauses
    }

    /// Several effects as the rest of one sentence.
    pub(super) fn joined(&self, effects: &[Effect]) -> Phrase {
        joined(self.clauses(effects))
    }

    fn whom(&self, target: Target) -> Person {
        match target {
            Target::Own => self.me,
            Target::Target => self.target,
            Target::AllEnemies => Person::named("each enemy", "each enemy's"),
            Target::AllAllies => Person::named("each ally", "each ally's"),
            Target::Squad => Person::named("the whole squad", "the whole squad's"),
            Target::Everyone => Person::named("every unit on both sides", "every unit's"),
            Target::RandomEnemy => Person::named("a random enemy", "a random enemy's"),
            Target::RandomAlly => Person::named("a random ally", "a random ally's"),
            Target::LowestHpEnemy => Person::named("the enemy with the least HP", "the weakest enemy's"),
            Target::MostWoundedEnemy => Person::named("the most wounded enemy", "the most wounded enemy's"),
            Target::MostWoundedAlly => Person::named("the most wounded ally", "the most wounded ally's"),
        }
    }

    /// A writer for the numbers of an effect that lands on `target`.
    fn landing_on(&self, target: Target) -> Self {
        match target {
            Target::Own | Target::Target => self.clone(),
            _ => self.aiming_at(Person::EACH),
        }
    }

    /// ` to each enemy`, or nothing for a card's own chosen target.
    fn toward(&self, target: Target) -> Phrase {
        let person = self.whom(target);
        only_if(person != Person::TARGET, phrase!(" to {whom}", whom = person.object()))
    }

    /// `gain 5 Armor` for the acting unit, and `the target gains 5 Armor` for another.
    fn subject_does(&self, target: Target, verb: Verb, rest: Phrase) -> Phrase {
        if target == Target::Own {
            phrase!("{verb} {rest}", verb = verb.plain(), rest)
        } else {
            self.whom(target).does(verb, rest)
        }
    }

    fn amount_for(&self, target: Target, amount: &Amount) -> Quantity {
        self.landing_on(target).quantity(amount)
    }

    fn stock_change(&self, verb: Verb, stock: UnitValue<'_>, given: &Given) -> Phrase {
        let noun = self.stock(stock, false);
        let owner = if given.target == Target::Own { Who::Own } else { Who::Target };
        let is_all = verb == LOSE && self.is_just(&given.amount, Name::Unit(owner, stock));
        let amount =
            if is_all { phrase!("all {noun}", noun) } else { self.amount_for(given.target, &given.amount).of(noun) };
        self.subject_does(given.target, verb, amount)
    }

    fn card_change(&self, target: Target, verb: Verb, amount: &Amount, adjective: &'static str) -> Phrase {
        self.subject_does(target, verb, self.amount_for(target, amount).counting(adjective, CARD))
    }

    fn ceiling(&self, max: Option<&Amount>) -> Phrase {
        max.map(|max| phrase!(" (max {max})", max = self.quantity(max).alone())).unwrap_or_default()
    }

    fn add_effect(&self, effect: &Effect, clauses: &mut Vec<Phrase>) {
        let clause = match effect {
            Effect::Damage(damage) => return clauses.extend(self.damage(damage)),
            Effect::If(branch) => return clauses.extend(self.branch(branch)),
            Effect::Grant(grant) => return clauses.extend(self.grant(grant)),
            Effect::Use(call) => return clauses.extend(self.template(call)),
            Effect::Armor(given) => self.stock_change(GAIN, UnitValue::Armor, given),
            Effect::Heal(given) => self.stock_change(RESTORE, UnitValue::Hp, given),
            Effect::LoseHp(given) => self.stock_change(LOSE, UnitValue::Hp, given),
            Effect::LoseArmor(given) => self.stock_change(LOSE, UnitValue::Armor, given),
            Effect::Stamina(given) => self.stock_change(GAIN, UnitValue::Stamina, given),
            Effect::LoseStamina(given) => self.stock_change(LOSE, UnitValue::Stamina, given),
            Effect::Mana(given) => self.stock_change(GAIN, UnitValue::Mana, given),
            Effect::LoseMana(given) => self.stock_change(LOSE, UnitValue::Mana, given),
            Effect::Stress(given) => self.stock_change(GAIN, UnitValue::Stress, given),
            Effect::Revive(given) => self.stock_change(Verb("revive with", "revives with"), UnitValue::Hp, given),
            Effect::Draw(given) => self.card_change(given.target, DRAW, &given.amount, ""),
            Effect::Discard(discard) => {
                let adjective = if discard.random { "random " } else { "" };
                self.card_change(discard.target, Verb("discard", "discards"), &discard.amount, adjective)
            }
            Effect::Recall(given) => {
                let returns = self.card_change(given.target, Verb("return", "returns"), &given.amount, "discarded ");
                phrase!("{returns} to hand", returns)
            }
            Effect::Apply(apply) => self.apply(apply),
            Effect::Remove(remove) => self.remove(remove),
            Effect::Cleanse(cleanse) => self.subject_does(cleanse.target, LOSE, words("all harmful statuses")),
            Effect::Double(double) => self.double(double),
            Effect::MoveTo(step) => {
                let row = if step.row == Row::Front { "to the front row" } else { "to the back row" };
                self.subject_does(step.target, Verb("move", "moves"), words(row))
            }
            Effect::Swap(partner) => phrase!("swap rows with {whom}", whom = self.whom(partner.target).object()),
            Effect::Guard(partner) => {
                phrase!("take the next attack aimed at {whom}", whom = self.whom(partner.target).object())
            }
            Effect::Summon(summon) => phrase!("summon {units}", units = self.summoned(summon)),
            Effect::Count(count) => self.count(count),
            Effect::Chance(chance) => {
                let percent = self.quantity(&chance.percent).alone();
                phrase!("{percent}% of the time, {effects}", percent, effects = self.joined(&chance.effects))
            }
            Effect::OneOf(options) => self.one_of(options),
            Effect::Repeat(repeat) => self.repeat(repeat),
            Effect::ForEach(each) => {
                let effects = self.landing_on(each.target).joined(&each.effects);
                phrase!("for {whom}: {effects}", whom = self.whom(each.target).object(), effects)
            }
            Effect::LoseSupplies(amount) => {
                phrase!("the squad loses {supplies}", supplies = self.quantity(amount).counting("", SUPPLY))
            }
            Effect::RaiseHook(hook) => phrase!("raise the {hook} hook", hook = self.name_of("hooks", hook)),
        };
        clauses.push(clause);
    }

    fn apply(&self, apply: &Apply) -> Phrase {
        let status = self.status(&apply.status);
        let stacks = match self.amount_for(apply.target, &apply.stacks) {
            Quantity::Fixed(stacks) => phrase!("{status} {stacks}", status, stacks),
            varying => varying.of(Phrase::of(status)),
        };
        let ceiling = self.ceiling(apply.max.as_ref());
        if apply.target == Target::Own {
            phrase!("gain {stacks}{ceiling}", stacks, ceiling)
        } else {
            phrase!("apply {stacks}{toward}{ceiling}", stacks, toward = self.toward(apply.target), ceiling)
        }
    }

    fn remove(&self, remove: &Remove) -> Phrase {
        let statuses = all_of(remove.status.iter().map(|id| self.status(id)));
        let amount = match &remove.stacks {
            Some(stacks) => self.amount_for(remove.target, stacks).of(statuses),
            None => phrase!("all {statuses}", statuses),
        };
        if remove.target == Target::Own {
            phrase!("lose {amount}", amount)
        } else {
            phrase!("remove {amount} from {whom}", amount, whom = self.whom(remove.target).object())
        }
    }

    fn double(&self, double: &Double) -> Phrase {
        let stocks =
            double.of.iter().map(|of| self.stock(of.status().map_or(UnitValue::Armor, UnitValue::Status), false));
        let whose = self.whom(double.target).possessive();
        phrase!(
            "double {whose} {stocks}{ceiling}",
            whose,
            stocks = all_of(stocks),
            ceiling = self.ceiling(double.max.as_ref())
        )
    }

    fn summoned(&self, summon: &Summon) -> Phrase {
        let name = self.name_of("enemies", &summon.enemy);
        match self.quantity(&summon.count) {
            Quantity::Fixed(1) => with_article(Phrase::of(name)),
            count => count.of(Phrase::of(plural_of(&name))),
        }
    }

    fn count(&self, count: &Count) -> Phrase {
        let whose = self.whom(count.target).possessive();
        let counter = phrase!("{whose} {name}", whose, name = self.name_of("counters", &count.counter));
        if let Some(value) = &count.set {
            return phrase!("set {counter} to {value}", counter, value = self.amount_for(count.target, value).alone());
        }
        match self.amount_for(count.target, &count.add) {
            Quantity::Fixed(change @ ..0) => {
                phrase!("lower {counter} by {amount}", counter, amount = change.unsigned_abs())
            }
            change => phrase!("raise {counter} by {amount}", counter, amount = change.alone()),
        }
    }

    fn repeat(&self, repeat: &Repeat) -> Phrase {
        let effects = self.joined(&repeat.effects);
        if self.is_just(&repeat.times, Name::Fight(FightValue::Kills)) {
            return phrase!("for each kill, {effects}", effects);
        }
        match self.times(&repeat.times) {
            Some(times) => phrase!("{effects}, {times}", effects, times),
            None => effects,
        }
    }

    /// `None` for once.
    fn times(&self, count: &Amount) -> Option<Phrase> {
        match self.quantity(count) {
            Quantity::Fixed(1) => None,
            Quantity::Fixed(2) => Some(words("twice")),
            Quantity::Fixed(count) => Some(TIME.counted(count)),
            varying => Some(phrase!("as many times as {count}", count = varying.alone())),
        }
    }

    fn damage(&self, damage: &Damage) -> Vec<Phrase> {
        let writer = self.landing_on(damage.target);
        let toward = self.toward(damage.target);
        let mut hit = match (writer.quantity(&damage.amount), writer.times(&damage.hits)) {
            (Quantity::Fixed(amount), None) => phrase!("{amount} damage{toward}", amount, toward),
            (Quantity::Fixed(amount), Some(times)) => phrase!("{amount} damage{toward} {times}", amount, toward, times),
            (varying, None) => phrase!("damage{toward} equal to {amount}", toward, amount = varying.alone()),
            (varying, Some(times)) => {
                phrase!("damage{toward} equal to {amount}, {times}", toward, amount = varying.alone(), times)
            }
        };
        match writer.quantity(&damage.pierce) {
            Quantity::Fixed(..=0) => {}
            _ if writer.is_just(&damage.pierce, Name::Unit(Who::Target, UnitValue::Armor)) => {
                hit = phrase!("{hit}, ignoring Armor", hit);
            }
            ignored => hit = phrase!("{hit}, ignoring {armor}", hit, armor = ignored.of(words("Armor"))),
        }

        let mut clauses = vec![self.subject_does(damage.by, DEAL, hit)];
        if damage.retarget {
            clauses.push(words("spare hits move to the next enemy"));
        }
        clauses
    }

    fn branch(&self, branch: &Branch) -> Vec<Phrase> {
        let condition = self.condition(&self.term(&branch.condition));
        let then = self.joined(&branch.then);
        if branch.otherwise.is_empty() {
            return vec![phrase!("if {condition}, {then}", condition, then)];
        }
        let otherwise = self.joined(&branch.otherwise);
        let is_the_same_but_better = match (branch.then.as_slice(), branch.otherwise.as_slice()) {
            ([better], [plain @ (Effect::Damage(_) | Effect::Armor(_) | Effect::Heal(_))]) => {
                discriminant(better) == discriminant(plain)
            }
            _ => false,
        };
        if is_the_same_but_better {
            vec![otherwise, phrase!("if {condition}, {then} instead", condition, then)]
        } else {
            vec![phrase!("if {condition}, {then}; otherwise, {otherwise}", condition, then, otherwise)]
        }
    }

    fn one_of(&self, options: &[OneOf]) -> Phrase {
        let total: u32 = options.iter().map(|option| u32::from(option.weight)).sum();
        let is_even = options.iter().all(|option| option.weight == options[0].weight);
        // Then the verb is said once: `summon a Scout or a Drone`.
        let all_summon = options.iter().all(|option| matches!(option.effects.first(), Some(Effect::Summon(_))));
        let worded = |option: &OneOf| {
            let mut clauses = self.clauses(&option.effects);
            if all_summon && let Some(Effect::Summon(summon)) = option.effects.first() {
                clauses[0] = self.summoned(summon);
            }
            let effects = joined(clauses);
            let percent = u32::from(option.weight) * 100 / total.max(1);
            if is_even { effects } else { phrase!("{effects} ({percent}%)", effects, percent) }
        };
        let options = any_of(options.iter().map(worded));
        if all_summon {
            phrase!("at random, summon {options}", options)
        } else {
            phrase!("at random, {options}", options)
        }
    }

    fn grant(&self, grant: &Grant) -> Vec<Phrase> {
        const AND_THEN: Joint = Joint(", and ", ", and ");
        let holder = self.whom(grant.target);
        let writer = Self { me: holder, ..self.clone() };
        let card = grant.card.map(|pick| {
            let pile = words(if pick == PickCard::RandomInHand { "hand" } else { "deck" });
            phrase!("a random card in {whose} {pile}", whose = holder.possessive(), pile)
        });
        let rules = writer.rules(&grant.modifiers, &grant.triggers, card.as_ref());
        let turns = grant.turns.as_ref().map(|turns| self.quantity(turns));

        // This turn's Stamina, Mana and draw are already past, so such a grant acts just once.
        if turns == Some(Quantity::Fixed(1)) && grant.until.is_none() && rules.iter().all(|rule| rule.is_each_turn) {
            return vec![phrase!(
                "next turn, {rules}",
                rules = Phrase::list(rules.into_iter().map(|rule| rule.words), AND_THEN)
            )];
        }

        let mut parts = Vec::new();
        parts.extend(turns.map(|turns| duration(&turns, holder)));
        parts.extend(grant.until.map(|event| phrase!("until {event}", event = writer.happening(event, holder, None))));
        let rules = rules.into_iter().map(Rule::whole);
        if parts.is_empty() {
            return rules.collect();
        }
        parts.push(Phrase::list(rules, AND_THEN));
        vec![Phrase::list(parts, Joint::COMMA)]
    }

    fn template(&self, call: &Use) -> Vec<Phrase> {
        let is_open = self.templates.iter().any(|open| **open == *call.template);
        let template = match self.pack.get::<EffectTemplate>(&call.template) {
            Some(template) if !is_open && self.templates_left.get() > 0 => template,
            _ => return vec![Phrase::of(sentence_case(&call.template).to_lowercase())],
        };
        self.templates_left.set(self.templates_left.get() - 1);

        let mut writer = Self { arguments: Vec::new(), ..self.clone() };
        for (parameter, amount) in &call.with {
            let mut argument = self.quantity(amount);
            if argument.alone().to_string().chars().count() > LONGEST_ARGUMENT {
                argument = Quantity::Varying(words("that number"));
            }
            writer.arguments.push((parameter.clone(), argument));
        }
        writer.templates.push(template.id.to_string());
        writer.clauses(&template.effects)
    }
}

fn duration(turns: &Quantity, holder: Person) -> Phrase {
    match *turns {
        Quantity::Fixed(..=0) => words("this turn"),
        Quantity::Fixed(1) => phrase!("through {whose} next turn", whose = holder.possessive()),
        Quantity::Fixed(count) => phrase!("for the next {count} {turns}", count, turns = plural(TURN)),
        _ => phrase!("for {turns}", turns = turns.counting("", TURN)),
    }
}
