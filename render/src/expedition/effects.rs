//! Effects in words. Each gives clauses: sentences with no capital and no full stop.

use dossier_schema::expedition::{
    Branch, Damage, Effect, EffectTemplate, Grant, OneOf, PickCard, Quantity as Given, Row, Target, Use,
};
use dossier_schema::expr::Amount;
use dossier_schema::{list_of, sentence_case, with_article};

use super::quantities::Quantity;
use super::{Person, Writer};

impl Writer<'_> {
    pub(super) fn clauses(&self, effects: &[Effect]) -> Vec<String> {
        effects.iter().flat_map(|effect| self.effect(effect)).collect()
    }

    /// Several effects as the rest of one sentence.
    pub(super) fn joined(&self, effects: &[Effect]) -> String {
        Some(list_of(&self.clauses(effects), "and"))
            .filter(|words| !words.is_empty())
            .unwrap_or_else(|| "do nothing".into())
    }

    /// Who `target` is, and a writer for the numbers of an effect that lands on them.
    fn whom(&self, target: Target) -> (Person, Self) {
        let person = match target {
            Target::Own => return (self.me, self.clone()),
            Target::Target => return (self.target, self.clone()),
            Target::AllEnemies => Person::named("each enemy", "each enemy's"),
            Target::AllAllies => Person::named("each ally", "each ally's"),
            Target::Squad => Person::named("the whole squad", "the whole squad's"),
            Target::Everyone => Person::named("every unit on both sides", "every unit's"),
            Target::RandomEnemy => Person::named("a random enemy", "a random enemy's"),
            Target::RandomAlly => Person::named("a random ally", "a random ally's"),
            Target::LowestHpEnemy => Person::named("the enemy with the least HP", "the weakest enemy's"),
            Target::MostWoundedEnemy => Person::named("the most wounded enemy", "the most wounded enemy's"),
            Target::MostWoundedAlly => Person::named("the most wounded ally", "the most wounded ally's"),
        };
        (person, self.aiming_at(Person::EACH))
    }

    /// ` to each enemy`, or nothing for a card's own chosen target.
    fn toward(&self, preposition: &str, target: Target) -> String {
        let person = self.whom(target).0;
        if person == Person::TARGET { String::new() } else { format!(" {preposition} {}", person.object) }
    }

    /// `gain 5 Armor` for the acting unit, and `the target gains 5 Armor` for another.
    fn subject_does(&self, target: Target, verb: &str, what: impl FnOnce(&Self) -> String) -> String {
        let (person, writer) = self.whom(target);
        let phrase = format!("{verb} {}", what(&writer));
        if target == Target::Own { phrase } else { person.does(&phrase) }
    }

    fn stock_change(&self, verb: &str, noun: &str, given: &Given) -> String {
        let own = || format!("{}.{}", if given.target == Target::Own { "self" } else { "target" }, noun.to_lowercase());
        self.subject_does(given.target, verb, |writer| match verb {
            "lose" if writer.is_name(&given.amount, &own()) => format!("all {noun}"),
            _ => writer.quantity(&given.amount).of(noun),
        })
    }

    fn effect(&self, effect: &Effect) -> Vec<String> {
        let cards = |amount: &Amount, noun: &'static str| {
            let amount = amount.clone();
            move |writer: &Self| writer.quantity(&amount).counting(noun)
        };
        let ceiling =
            |max: &Option<Amount>| max.as_ref().map(|max| format!(" (max {})", self.quantity(max))).unwrap_or_default();
        let clause = match effect {
            Effect::Damage(damage) => return self.damage(damage),
            Effect::If(branch) => return self.branch(branch),
            Effect::Grant(grant) => return self.grant(grant),
            Effect::Use(call) => return self.template(call),
            Effect::Armor(given) => self.stock_change("gain", "Armor", given),
            Effect::Heal(given) => self.stock_change("restore", "HP", given),
            Effect::LoseHp(given) => self.stock_change("lose", "HP", given),
            Effect::LoseArmor(given) => self.stock_change("lose", "Armor", given),
            Effect::Stamina(given) => self.stock_change("gain", "Stamina", given),
            Effect::LoseStamina(given) => self.stock_change("lose", "Stamina", given),
            Effect::Mana(given) => self.stock_change("gain", "Mana", given),
            Effect::LoseMana(given) => self.stock_change("lose", "Mana", given),
            Effect::Stress(given) => self.stock_change("gain", "stress", given),
            Effect::Revive(given) => self.stock_change("revive with", "HP", given),
            Effect::Draw(given) => self.subject_does(given.target, "draw", cards(&given.amount, "card")),
            Effect::Discard(discard) => self.subject_does(
                discard.target,
                "discard",
                cards(&discard.amount, if discard.random { "random card" } else { "card" }),
            ),
            Effect::Recall(given) => {
                self.subject_does(given.target, "return", cards(&given.amount, "discarded card")) + " to hand"
            }
            Effect::Apply(apply) => {
                let status = self.status(&apply.status);
                let writer = self.whom(apply.target).1;
                let stacks = match writer.quantity(&apply.stacks) {
                    Quantity::Fixed(stacks) => format!("{status} {stacks}"),
                    varying => varying.of(&status),
                };
                let verb = if apply.target == Target::Own {
                    format!("gain {stacks}")
                } else {
                    format!("apply {stacks}{}", self.toward("to", apply.target))
                };
                verb + &ceiling(&apply.max)
            }
            Effect::Remove(remove) => {
                let (person, writer) = self.whom(remove.target);
                let statuses = list_of(&remove.status.iter().map(|id| self.status(id)).collect::<Vec<_>>(), "and");
                let amount = remove
                    .stacks
                    .as_ref()
                    .map_or_else(|| format!("all {statuses}"), |stacks| writer.quantity(stacks).of(&statuses));
                if remove.target == Target::Own {
                    format!("lose {amount}")
                } else {
                    format!("remove {amount} from {}", person.object)
                }
            }
            Effect::Cleanse(cleanse) => self.subject_does(cleanse.target, "lose", |_| "all harmful statuses".into()),
            Effect::Double(double) => {
                let names: Vec<String> =
                    double.of.iter().map(|of| of.status().map_or("Armor".into(), |id| self.status(id))).collect();
                format!(
                    "double {} {}{}",
                    self.whom(double.target).0.possessive,
                    list_of(&names, "and"),
                    ceiling(&double.max)
                )
            }
            Effect::MoveTo(step) => self.subject_does(step.target, "move", |_| {
                format!("to the {} row", if step.row == Row::Front { "front" } else { "back" })
            }),
            Effect::Swap(partner) => format!("swap rows with {}", self.whom(partner.target).0.object),
            Effect::Guard(partner) => format!("take the next attack aimed at {}", self.whom(partner.target).0.object),
            Effect::Summon(summon) => match (self.quantity(&summon.count), self.name_of("enemies", &summon.enemy)) {
                (Quantity::Fixed(1), name) => format!("summon {}", with_article(&name)),
                (count, name) => format!("summon {}", count.counting(&name)),
            },
            Effect::Count(count) => {
                let (person, writer) = self.whom(count.target);
                let counter = format!("{} {}", person.possessive, self.name_of("counters", &count.counter));
                match (&count.set, writer.quantity(&count.add)) {
                    (Some(value), _) => format!("set {counter} to {}", writer.quantity(value)),
                    (None, Quantity::Fixed(less @ ..0)) => format!("lower {counter} by {}", less.unsigned_abs()),
                    (None, more) => format!("raise {counter} by {more}"),
                }
            }
            Effect::Chance(chance) => {
                format!("{}% of the time, {}", self.quantity(&chance.percent), self.joined(&chance.effects))
            }
            Effect::OneOf(options) => self.one_of(options),
            Effect::Repeat(repeat) if self.is_name(&repeat.times, "this.kills") => {
                format!("for each kill, {}", self.joined(&repeat.effects))
            }
            Effect::Repeat(repeat) => {
                format!("{}, {}", self.joined(&repeat.effects), self.times(&repeat.times).trim_start())
            }
            Effect::ForEach(each) => {
                let (person, writer) = self.whom(each.target);
                format!("for {}: {}", person.object, writer.joined(&each.effects))
            }
            Effect::LoseSupplies(amount) => format!("the squad loses {}", self.quantity(amount).counting("supply")),
            Effect::RaiseHook(hook) => format!("raise the {} hook", self.name_of("hooks", hook)),
        };
        vec![clause]
    }

    fn times(&self, count: &Amount) -> String {
        match self.quantity(count) {
            Quantity::Fixed(1) => String::new(),
            Quantity::Fixed(2) => " twice".into(),
            Quantity::Fixed(count) => format!(" {count} times"),
            Quantity::Words(words) => format!(" as many times as {words}"),
        }
    }

    fn damage(&self, damage: &Damage) -> Vec<String> {
        let writer = self.whom(damage.target).1;
        let piercing = match writer.quantity(&damage.pierce) {
            Quantity::Fixed(..=0) => String::new(),
            _ if writer.is_name(&damage.pierce, "target.armor") => ", ignoring Armor".into(),
            ignored => format!(", ignoring {}", ignored.of("Armor")),
        };
        let to = self.toward("to", damage.target);
        let times = writer.times(&damage.hits);
        let hit = match writer.quantity(&damage.amount) {
            Quantity::Fixed(amount) => format!("{amount} damage{to}{times}{piercing}"),
            Quantity::Words(words) => {
                format!("damage{to} equal to {words}{}{times}{piercing}", if times.is_empty() { "" } else { "," })
            }
        };
        let spill = damage.retarget.then(|| "spare hits move to the next enemy".to_owned());
        std::iter::once(self.subject_does(damage.by, "deal", |_| hit)).chain(spill).collect()
    }

    fn branch(&self, branch: &Branch) -> Vec<String> {
        let condition = self.condition(&self.term(&branch.condition));
        let then = self.joined(&branch.then);
        match (branch.then.as_slice(), branch.otherwise.as_slice()) {
            (_, []) => vec![format!("if {condition}, {then}")],
            ([better], [plain])
                if std::mem::discriminant(better) == std::mem::discriminant(plain)
                    && plain.nested().is_empty()
                    && matches!(plain, Effect::Damage(_) | Effect::Armor(_) | Effect::Heal(_)) =>
            {
                vec![self.joined(&branch.otherwise), format!("if {condition}, {then} instead")]
            }
            (_, otherwise) => vec![format!("if {condition}, {then}; otherwise, {}", self.joined(otherwise))],
        }
    }

    fn one_of(&self, options: &[OneOf]) -> String {
        let total: u32 = options.iter().map(|option| u32::from(option.weight)).sum();
        let is_even = options.iter().all(|option| option.weight == options[0].weight);
        let odds = |option: &OneOf| {
            if is_even { String::new() } else { format!(" ({}%)", u32::from(option.weight) * 100 / total.max(1)) }
        };
        let words: Vec<String> = options.iter().map(|option| self.joined(&option.effects) + &odds(option)).collect();
        let shared = if words.iter().all(|option| option.starts_with("summon ")) { "summon " } else { "" };
        format!(
            "at random, {shared}{}",
            list_of(&words.iter().map(|option| &option[shared.len()..]).collect::<Vec<_>>(), "or")
        )
    }

    fn grant(&self, grant: &Grant) -> Vec<String> {
        let holder = if grant.target == Target::Own { self.me } else { self.whom(grant.target).0 };
        let writer = Self { me: holder, ..self.clone() };
        let card = grant.card.map(|pick| {
            format!(
                "a random card in {} {}",
                holder.possessive,
                if pick == PickCard::RandomInHand { "hand" } else { "deck" }
            )
        });
        let turns = grant.turns.as_ref().map(|turns| match self.quantity(turns) {
            Quantity::Fixed(..=0) => "this turn".to_owned(),
            Quantity::Fixed(1) => format!("through {} next turn", holder.possessive),
            Quantity::Fixed(turns) => format!("for the next {turns} turns"),
            varying => format!("for {}", varying.of("turns")),
        });
        let until = grant.until.map(|event| format!("until {}", writer.happening(event, holder, None)));
        let lead: String = turns.into_iter().chain(until).map(|part| format!("{part}, ")).collect();
        let rules = writer.rules(&grant.modifiers, &grant.triggers, card.as_deref());
        // This turn's Stamina, Mana and draw are already past, so such a grant acts just once.
        let at_turn_start = |rule: &String| rule.strip_suffix(" a turn").map(str::to_owned);
        let next_turn =
            rules.iter().map(at_turn_start).collect::<Option<Vec<_>>>().filter(|_| lead.ends_with("next turn, "));
        if let Some(rules) = next_turn {
            vec![format!("next turn, {}", rules.join(", and "))]
        } else if lead.is_empty() {
            rules
        } else {
            vec![format!("{lead}{}", rules.join(", and "))]
        }
    }

    fn template(&self, call: &Use) -> Vec<String> {
        let template = self
            .pack
            .get::<EffectTemplate>(&call.template)
            .filter(|_| self.budget.get() > 0 && !self.templates.iter().any(|open| **open == *call.template));
        let Some(template) = template else { return vec![sentence_case(&call.template).to_lowercase()] };
        self.budget.set(self.budget.get() - 1);
        // An argument that varies is said in words, so that it cannot grow with each template that it passes through.
        let argument = |amount: &Amount| {
            let node = match self.quantity(amount) {
                Quantity::Fixed(number) => dossier_schema::expr::Node::Number(number),
                Quantity::Words(words) => dossier_schema::expr::Node::Name(words.chars().take(200).collect()),
            };
            dossier_schema::expr::Term { span: 0..0, node }
        };
        let mut writer = Self {
            arguments: call.with.iter().map(|(param, amount)| (param.clone(), argument(amount))).collect(),
            ..self.clone()
        };
        writer.templates.push(template.id.to_string());
        writer.clauses(&template.effects)
    }
}
