//! Effects in words. Each gives clauses: sentences with no capital and no full stop.

use std::mem::discriminant;

use dossier_schema::expedition::{
    Apply, Branch, Count, Damage, Discard, Double, Effect, EffectTemplate, Event, FightValue, Grant, Name, OneOf,
    Period, PickCard, Quantity as Given, Remove, Repeat, Resource, Row, Summon, Target, UnitValue, Use, Who,
};
use dossier_schema::expr::Amount;
use dossier_schema::{Joint, Phrase, phrase, plural_of, sentence_case};

use super::grammar::{APPLY, DEAL, DRAW, GAIN, LOSE, RESTORE, Verb};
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
        for (position, effect) in effects.iter().enumerate() {
            match effect {
                Effect::If(branch) => clauses.extend(self.branch(branch, &effects[..position])),
                _ => self.add_effect(effect, &mut clauses),
            }
        }
        clauses
    }

    /// Several effects as the rest of one sentence.
    pub(super) fn joined(&self, effects: &[Effect]) -> Phrase {
        joined(self.clauses(effects))
    }

    pub(super) fn whom(&self, target: Target) -> Person {
        match target {
            Target::Own => self.me,
            Target::Target => self.target,
            Target::AllEnemies if self.is_hostile => Person::named("each of your units", "each of your units'"),
            Target::RandomEnemy if self.is_hostile => {
                Person::named("a random unit of yours", "a random unit of yours'")
            }
            Target::LowestHpEnemy if self.is_hostile => Person::named("your weakest unit", "your weakest unit's"),
            Target::MostWoundedEnemy if self.is_hostile => {
                Person::named("your most wounded unit", "your most wounded unit's")
            }
            Target::Squad if self.is_hostile => Person::named("every enemy", "every enemy's"),
            Target::AllAllies if self.is_hostile => Person::named("each of its allies", "each of its allies'"),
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
    pub(super) fn landing_on(&self, target: Target) -> Self {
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
    pub(super) fn subject_does(&self, target: Target, verb: Verb, rest: Phrase) -> Phrase {
        // In the trigger of another unit, an order would read as one to the player.
        let is_an_order = self.me == Person::YOU || self.event.is_none();
        if target == Target::Own && is_an_order {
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
        if is_all {
            return self.subject_does(given.target, verb, phrase!("all {noun}", noun));
        }
        let mut writer = self.landing_on(given.target);
        // After another subject, `its` would be read as that one's.
        if given.target != Target::Own && self.me == Person::IT {
            writer.me =
                self.by_side(Person::named("this unit", "this unit's"), Person::named("this enemy", "this enemy's"));
        }
        self.subject_does(given.target, verb, writer.quantity(&given.amount).of(noun))
    }

    fn card_change(&self, target: Target, verb: Verb, amount: &Amount, adjective: &'static str) -> Phrase {
        if self.is_just(amount, Name::Fight(FightValue::Cards)) {
            return self.subject_does(
                target,
                verb,
                phrase!("that many {adjective}cards", adjective = words(adjective)),
            );
        }
        self.subject_does(target, verb, self.amount_for(target, amount).counting(adjective, CARD))
    }

    fn ceiling(&self, max: Option<&Amount>) -> Phrase {
        max.map(|max| phrase!(" (max {max})", max = self.quantity(max).alone())).unwrap_or_default()
    }

    fn add_effect(&self, effect: &Effect, clauses: &mut Vec<Phrase>) {
        let clause = match effect {
            Effect::Damage(damage) => return clauses.extend(self.damage(damage)),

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
            Effect::MaxHp(given) => {
                phrase!("{gains} this fight", gains = self.stock_change(GAIN, UnitValue::MaxHp, given))
            }
            Effect::Shuffle(subject) => self.shuffle(subject.target),
            Effect::Replan(subject) => {
                self.subject_does(subject.target, Verb("choose", "chooses"), words("a new move"))
            }
            Effect::Revive(given) => self.stock_change(Verb("revive with", "revives with"), UnitValue::Hp, given),
            Effect::Draw(given) => self.card_change(given.target, DRAW, &given.amount, ""),
            Effect::Discard(discard) => self.discard(discard),
            Effect::Recall(given) => self.recall(given),
            Effect::Apply(apply) => self.apply(apply),
            Effect::Remove(remove) => self.remove(remove),
            Effect::Cleanse(cleanse) => self.subject_does(cleanse.target, LOSE, words("all harmful statuses")),
            Effect::Double(double) => self.double(double),
            Effect::MoveTo(step) => self.subject_does(step.target, Verb("move", "moves"), row_words(step.row)),
            Effect::Swap(partner) => phrase!("swap rows with {whom}", whom = self.whom(partner.target).object()),
            Effect::Guard(partner) => {
                phrase!("take the next attack aimed at {whom}", whom = self.whom(partner.target).object())
            }
            Effect::Summon(summon) => self.subject_does(Target::Own, Verb("summon", "summons"), self.summoned(summon)),
            Effect::Count(count) => self.count(count),
            Effect::Chance(chance) => {
                let percent = self.quantity(&chance.percent).alone();
                phrase!("{percent}% of the time, {effects}", percent, effects = self.joined(&chance.effects))
            }
            Effect::OneOf(options) => self.one_of(options),
            Effect::ChooseOne(options) => self.choose_one(options),
            Effect::Repeat(repeat) => self.repeat(repeat),
            Effect::ForEach(each) => {
                let effects = self.landing_on(each.target).joined(&each.effects);
                phrase!("for {whom}: {effects}", whom = self.whom(each.target).object(), effects)
            }
            Effect::LoseSupplies(amount) => {
                phrase!("the squad loses {supplies}", supplies = self.quantity(amount).counting("", SUPPLY))
            }
            Effect::RaiseHook(hook) => phrase!("the {hook} hook is raised", hook = self.name_of("hooks", hook)),
            _ => return clauses.extend(self.card_effect(effect)),
        };
        clauses.push(clause);
    }

    fn discard(&self, discard: &Discard) -> Phrase {
        let adjective = if discard.random { "random " } else { "" };
        self.card_change(discard.target, Verb("discard", "discards"), &discard.amount, adjective)
    }

    fn shuffle(&self, target: Target) -> Phrase {
        let whose = if target == Target::Own { self.me.possessive() } else { words("their") };
        let piles = phrase!("{whose} discard pile into {again} draw pile", whose = whose.clone(), again = whose);
        self.subject_does(target, Verb("shuffle", "shuffles"), piles)
    }

    fn recall(&self, given: &Given) -> Phrase {
        let returns = self.card_change(given.target, Verb("return", "returns"), &given.amount, "discarded ");
        phrase!("{returns} to hand", returns)
    }

    fn apply(&self, apply: &Apply) -> Phrase {
        let status = self.status(&apply.status);
        let stacks = match self.amount_for(apply.target, &apply.stacks) {
            Quantity::Fixed(stacks) => phrase!("{status} {stacks}", status, stacks),
            varying => varying.of(Phrase::of(status)),
        };
        let ceiling = self.ceiling(apply.max.as_ref());
        if let Some(sentence) = self.status_sentence(apply) {
            return phrase!("{sentence}{ceiling}", sentence, ceiling);
        }
        if apply.target == Target::Own {
            self.subject_does(Target::Own, GAIN, phrase!("{stacks}{ceiling}", stacks, ceiling))
        } else {
            self.subject_does(
                Target::Own,
                APPLY,
                phrase!("{stacks}{toward}{ceiling}", stacks, toward = self.toward(apply.target), ceiling),
            )
        }
    }

    fn remove(&self, remove: &Remove) -> Phrase {
        let statuses = all_of(remove.status.iter().map(|id| self.status(id)));
        let amount = match &remove.stacks {
            Some(stacks) => self.amount_for(remove.target, stacks).of(statuses),
            None => phrase!("all {statuses}", statuses),
        };
        if remove.target == Target::Own {
            self.subject_does(Target::Own, LOSE, amount)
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
        let units = match self.quantity(&summon.count) {
            Quantity::Fixed(1) => with_article(Phrase::of(name)),
            count => count.of(Phrase::of(plural_of(&name))),
        };
        match &summon.hp {
            Some(hp) => phrase!("{units} with {hp}", units, hp = self.quantity(hp).of(words("HP"))),
            None => units,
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
    pub(super) fn times(&self, count: &Amount) -> Option<Phrase> {
        match self.quantity(count) {
            Quantity::Fixed(1) => None,
            Quantity::Fixed(2) => Some(words("twice")),
            Quantity::Fixed(count) => Some(TIME.counted(count)),
            Quantity::X => Some(words("X times")),
            _ if self.is_just(count, Name::Fight(FightValue::Cards)) => Some(words("once for each of those cards")),
            varying => Some(phrase!("as many times as {count}", count = varying.alone())),
        }
    }

    fn damage(&self, damage: &Damage) -> Vec<Phrase> {
        let writer = self.landing_on(damage.target);
        let toward = self.toward(damage.target);
        let mut hit = match (writer.quantity(&damage.amount), writer.times(&damage.hits)) {
            (Quantity::Fixed(amount), None) => phrase!("{amount} damage{toward}", amount, toward),
            (Quantity::Fixed(amount), Some(times)) => phrase!("{amount} damage{toward} {times}", amount, toward, times),
            (Quantity::X, None) => phrase!("X damage{toward}", toward),
            (varying, None) => phrase!("damage{toward} equal to {amount}", toward, amount = varying.alone()),
            (varying, Some(times)) => {
                phrase!("damage{toward} equal to {amount}, {times}", toward, amount = varying.alone(), times)
            }
        };
        match writer.quantity(&damage.pierce) {
            Quantity::Fixed(..=0) => {}
            _ if writer.is_just(&damage.pierce, Name::Unit(Who::Target, UnitValue::Armor)) => {
                hit = phrase!("{hit}, ignoring {armor}", hit, armor = self.resource(Resource::Armor));
            }
            ignored => {
                hit = phrase!("{hit}, ignoring {armor}", hit, armor = ignored.of(self.resource(Resource::Armor)));
            }
        }

        let mut clauses = vec![self.subject_does(damage.by, DEAL, hit)];
        if damage.retarget {
            clauses.push(words("spare hits move to the next enemy"));
        }
        clauses
    }

    /// `earlier` are the effects ahead of it in its list.
    fn branch(&self, branch: &Branch, earlier: &[Effect]) -> Vec<Phrase> {
        let condition = self.condition(&self.term(&branch.condition));
        let then = self.joined(&branch.then);
        // `Deal 6 damage. If ..., deal 5 damage` could be taken for `instead`.
        let repeats = branch.then.iter().any(|effect| earlier.iter().any(|other| is_same_sort(effect, other)));
        if branch.otherwise.is_empty() && repeats {
            return vec![phrase!("if {condition}, {then} as well", condition, then)];
        }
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
        let writer = Self { me: holder, card: Person::THE_CARD, is_granted: true, ..self.clone() };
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
        let mut limits =
            grant.modifiers.iter().map(|rule| rule.limit).chain(grant.triggers.iter().map(|rule| rule.limit));
        let is_used_up = limits.all(|limit| limit.is_some_and(|limit| limit.per == Period::Fight));
        if parts.is_empty() && !is_used_up && self.event != Some(Event::FightStart) {
            parts.push(words("for the rest of the fight"));
        }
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
        self.note_template(template);
        if let Some(sentence) = writer.template_sentence(template) {
            return vec![sentence];
        }
        writer.templates.push(template.id.to_string());
        writer.clauses(&template.effects)
    }
}

/// Whether a reader could take the one for a replacement of the other.
fn is_same_sort(one: &Effect, other: &Effect) -> bool {
    match (one, other) {
        (Effect::Apply(one), Effect::Apply(other)) => one.status == other.status,
        (
            Effect::Damage(_)
            | Effect::Armor(_)
            | Effect::Heal(_)
            | Effect::Draw(_)
            | Effect::Stamina(_)
            | Effect::Mana(_),
            _,
        ) => discriminant(one) == discriminant(other),
        _ => false,
    }
}

fn row_words(row: Row) -> Phrase {
    words(if row == Row::Front { "to the front row" } else { "to the back row" })
}

fn duration(turns: &Quantity, holder: Person) -> Phrase {
    match *turns {
        Quantity::Fixed(..=0) => words("this turn"),
        Quantity::Fixed(1) => phrase!("through {whose} next turn", whose = holder.possessive()),
        Quantity::Fixed(count) => phrase!("for the next {count} {turns}", count, turns = plural(TURN)),
        _ => phrase!("for {turns}", turns = turns.counting("", TURN)),
    }
}
