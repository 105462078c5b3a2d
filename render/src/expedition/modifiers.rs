//! Modifiers in words.

use dossier_schema::expedition::{Modifier, Resource, Stat, Target, Trigger, Whose, resource_name};
use dossier_schema::expr::Amount;
use dossier_schema::{Argument, Joint, Noun, Pack, Phrase, phrase};

use super::grammar::{APPLY, CAN, CANNOT, COST, DEAL, DRAW, GAIN, HAVE, RECEIVE, REGAIN, RESTORE, START, TAKE, Verb};
use super::{Person, Quantity, Writer};
use crate::wording::{CARD, ITEM, MOVE, STACK, all_of, words};

/// A modifier or a trigger.
pub(super) struct Rule {
    pub words: Phrase,
    /// Whether it changes what a unit gets in each turn. The words do not say so yet.
    pub is_each_turn: bool,
}

impl Rule {
    pub(super) fn whole(self) -> Phrase {
        if self.is_each_turn { phrase!("{words} a turn", words = self.words) } else { self.words }
    }
}

impl Writer<'_> {
    /// `card` names the one card that the rules are tied to, if they are.
    pub(super) fn rules(&self, modifiers: &[Modifier], triggers: &[Trigger], card: Option<&Phrase>) -> Vec<Rule> {
        let mut rules: Vec<Rule> = modifiers.iter().map(|modifier| self.modifier(modifier, card)).collect();
        rules.extend(triggers.iter().map(|trigger| Rule { words: self.trigger(trigger, card), is_each_turn: false }));
        rules
    }

    fn modifier(&self, modifier: &Modifier, card: Option<&Phrase>) -> Rule {
        let mut filter = modifier.filter();
        let (_, writer) = self.subject(modifier.of);
        // A trigger waits for any one of a group, but a modifier holds for them all.
        let who = match modifier.of {
            Whose::Own => self.me,
            Whose::Allies => self.whom(Target::AllAllies),
            Whose::Enemies => self.whom(Target::AllEnemies),
        };
        let sources = self.sources(&filter, true);
        let mut actions = (!sources.is_empty()).then(|| all_of(sources));
        // A condition on the card alone reads best as part of the subject: `cards that cost 3 or more`.
        if filter.from.is_empty()
            && filter.tag.is_none()
            && let Some(condition) = filter.condition
            && let Some(cards) = self.cards_that(&self.term(condition))
        {
            actions = Some(cards);
            filter.condition = None;
        }

        let change = Change::of(modifier, &writer);
        let is_one_turn = filter.condition.is_some_and(|condition| writer.is_one_turn(&writer.term(condition)));
        let is_per_turn = match modifier.adjust {
            Stat::StaminaPerTurn | Stat::ManaPerTurn | Stat::DrawPerTurn | Stat::MovesPerTurn => true,
            Stat::ItemsPerTurn => !change.is_to_zero(),
            _ => false,
        };
        let subject = Subject { who, card: card.cloned(), actions, statuses: self.statuses(&filter) };
        let body = subject.adjusted(modifier.adjust, &change, self.pack);
        Rule { words: writer.qualified(&filter, None, body), is_each_turn: is_per_turn && !is_one_turn }
    }
}

/// What a modifier is about.
struct Subject {
    who: Person,
    card: Option<Phrase>,
    /// The sorts of action that it is limited to.
    actions: Option<Phrase>,
    statuses: Phrase,
}

impl Subject {
    /// `your Attacks deal`, `a random card deals`, or `you deal`.
    fn gives(&self, verb: Verb, rest: Phrase) -> Phrase {
        match (self.card.clone(), self.actions.clone()) {
            (Some(card), _) => phrase!("{card} {verb} {rest}", card, verb = verb.singular(), rest),
            (None, Some(actions)) => phrase!(
                "{whose} {actions} {verb} {rest}",
                whose = self.who.possessive(),
                actions,
                verb = verb.plain(),
                rest
            ),
            (None, None) => self.who.does(verb, rest),
        }
    }

    /// The same, for what only cards do.
    fn cards_do(self, verb: Verb, rest: Phrase) -> Phrase {
        Self { actions: self.actions.or(Some(words("cards"))), ..self }.gives(verb, rest)
    }

    fn adjusted(self, stat: Stat, change: &Change, pack: &Pack) -> Phrase {
        let [armor, stamina, mana] =
            [Resource::Armor, Resource::Stamina, Resource::Mana].map(|resource| resource_name(pack, resource));
        let who = self.who;
        let from = self.actions.clone().map(|actions| phrase!(" from {actions}", actions)).unwrap_or_default();
        let statuses = self.statuses.clone();
        let can = if change.forbids() { CANNOT } else { CAN };
        let damage = change.amount_of("damage");
        let hp = change.amount_of("HP");
        let stacks = change.count_of(STACK);
        match stat {
            Stat::DamageDealt | Stat::DamageBonus => self.gives(DEAL, damage),
            Stat::DamageIncoming => who.does(TAKE, phrase!("{damage}{from} before {armor}", damage, from, armor)),
            Stat::DamageTaken => who.does(TAKE, phrase!("{damage} from each hit{from}", damage, from)),
            Stat::DirectDamage => {
                who.does(TAKE, phrase!("{damage} from what ignores {armor}{from}", damage, from, armor))
            }
            Stat::TickDamage => change.tick_damage(who),
            Stat::ArmorGiven => self.gives(Verb("give", "gives"), change.amount_of(armor)),
            Stat::ArmorGained => who.does(
                Verb("get", "gets"),
                phrase!("{armor} from each gain{from}", armor = change.amount_of(armor), from),
            ),
            Stat::HealingGiven => self.gives(RESTORE, hp),
            Stat::HealingReceived => who.does(REGAIN, phrase!("{hp} from healing{from}", hp, from)),
            Stat::StatusGiven => self.gives(APPLY, phrase!("{stacks} of {statuses}", stacks, statuses)),
            Stat::StatusReceived if change.is_to_zero() => {
                who.does(CANNOT, phrase!("receive {statuses}{from}", statuses, from))
            }
            Stat::StatusReceived => who.does(RECEIVE, phrase!("{stacks} of {statuses}{from}", stacks, statuses, from)),
            Stat::CardCost => self.cards_do(COST, change.amount_of(stamina)),
            Stat::CanPlayCard => self.cards_do(can, words("be played")),
            Stat::CanStandInFront => who.does(can, words("stand in the front row")),
            Stat::CanDraw => who.does(can, words("draw cards")),
            Stat::CanRetreat => who.does(can, words("retreat")),
            Stat::ItemsPerTurn if change.is_to_zero() => who.does(CANNOT, words("use items")),
            Stat::ItemsPerTurn => who.does(CAN, phrase!("use {items}", items = change.count_of(ITEM))),
            Stat::MaxHp => change.standing(who, "max HP"),
            Stat::Speed => change.standing(who, "Speed"),
            Stat::ArmorCap => change.standing(who, &format!("{armor} cap")),
            Stat::ManaCap => change.standing(who, &format!("{mana} cap")),
            Stat::StaminaCap => change.standing(who, &format!("{stamina} cap")),
            Stat::HandLimit => change.standing(who, "hand limit"),
            Stat::ArmorKept => who.does(
                Verb("keep", "keeps"),
                phrase!("up to {armor} when it would run out", armor = change.kept(armor)),
            ),
            Stat::StartingHp => who.does(START, phrase!("with {hp}", hp)),
            Stat::StartingArmor => who.does(START, phrase!("with {armor}", armor = change.amount_of(armor))),
            Stat::StartingMana => who.does(START, phrase!("with {mana}", mana = change.amount_of(mana))),
            Stat::OpeningHand => who.does(START, phrase!("with {cards} in hand", cards = change.count_of(CARD))),
            Stat::StaminaPerTurn => who.does(GAIN, change.amount_of(stamina)),
            Stat::ManaPerTurn => who.does(GAIN, change.amount_of(mana)),
            Stat::DrawPerTurn => who.does(DRAW, change.count_of(CARD)),
            Stat::MovesPerTurn => who.does(Verb("make", "makes"), change.count_of(MOVE)),
            Stat::HpPerMana => who.does(GAIN, phrase!("{one} {mana} for every {hp} lost", one = 1, mana, hp)),
        }
    }
}

/// What a modifier does to its number.
struct Change {
    add: Option<Quantity>,
    percent: Option<Quantity>,
    set: Option<Quantity>,
    /// Such as ` (min 1)`.
    bounds: Phrase,
}

impl Change {
    fn of(modifier: &Modifier, writer: &Writer<'_>) -> Self {
        let quantity = |amount: &Option<Amount>| amount.as_ref().map(|amount| writer.quantity(amount));
        let min = quantity(&modifier.min).map(|min| phrase!(" (min {min})", min = min.alone()));
        let max = quantity(&modifier.max).map(|max| phrase!(" (max {max})", max = max.alone()));
        Self {
            add: quantity(&modifier.add),
            percent: quantity(&modifier.percent),
            set: quantity(&modifier.set),
            bounds: Phrase::list(min.into_iter().chain(max), Joint::NONE),
        }
    }

    fn is_to_zero(&self) -> bool {
        self.set == Some(Quantity::Fixed(0))
    }

    /// For a stat that is a permission.
    fn forbids(&self) -> bool {
        self.is_to_zero() || matches!(self.add, Some(Quantity::Fixed(..0)))
    }

    /// `2 more Armor`, `25% less damage`, `40 Armor`.
    fn amount_of(&self, noun: &str) -> Phrase {
        self.worded(noun, "less", &|_| noun.into())
    }

    /// `1 more card`, `2 fewer stacks`.
    fn count_of(&self, noun: Noun) -> Phrase {
        self.worded(noun.many, "fewer", &|count| noun.after(count))
    }

    /// `after_figure` is the noun as it follows a figure, and `many` as it stands anywhere else.
    fn worded(&self, many: &str, less: &'static str, after_figure: &dyn Fn(u32) -> Argument) -> Phrase {
        let noun = Phrase::of(many);
        let direction = |is_down: bool| words(if is_down { less } else { "more" });
        let added = |add: &Quantity| match add.clone() {
            Quantity::Fixed(add) => {
                let amount = add.unsigned_abs();
                phrase!(
                    "{amount} {direction} {noun}",
                    amount,
                    direction = direction(add < 0),
                    noun = after_figure(amount)
                )
            }
            Quantity::Negated(amount) => {
                phrase!("{less} {noun} by {amount}", less = words(less), noun = noun.clone(), amount)
            }
            varying => phrase!("extra {noun} equal to {amount}", noun = noun.clone(), amount = varying.alone()),
        };
        let scaled = |percent: &Quantity| match *percent {
            Quantity::Fixed(percent) => {
                let direction = direction(percent < 100);
                phrase!(
                    "{percent}% {direction} {noun}",
                    percent = percent.abs_diff(100),
                    direction,
                    noun = noun.clone()
                )
            }
            _ => phrase!("a percentage of the {amount}", amount = percent.of(noun.clone())),
        };

        let amount = match (&self.set, self.add.as_ref().map(added), self.percent.as_ref().map(scaled)) {
            (Some(Quantity::Fixed(exactly)), ..) => {
                phrase!("{exactly} {noun}", exactly = *exactly, noun = after_figure(exactly.unsigned_abs()))
            }
            (Some(varying), ..) => varying.of(noun),
            (None, Some(added), Some(scaled)) => phrase!("{added}, then {scaled}", added, scaled),
            (None, Some(only), None) | (None, None, Some(only)) => only,
            (None, None, None) => noun,
        };
        self.bounded(amount)
    }

    /// What is kept starts from 0, so what is added to it is all of it.
    fn kept(&self, noun: &str) -> Phrase {
        match &self.add {
            Some(add) if self.set.is_none() && self.percent.is_none() => self.bounded(add.of(Phrase::of(noun))),
            _ => self.amount_of(noun),
        }
    }

    fn bounded(&self, amount: Phrase) -> Phrase {
        phrase!("{amount}{bounds}", amount, bounds = self.bounds.clone())
    }

    /// A standing stat: `+3 max HP`, `your Armor cap is 40`.
    fn standing(&self, who: Person, stat: &str) -> Phrase {
        let is_own = who == Person::YOU || who == Person::IT;
        match (&self.set, &self.add, &self.percent) {
            (Some(value), ..) => {
                phrase!("{whose} {stat} is {value}", whose = who.possessive(), stat, value = value.alone())
            }
            (None, Some(Quantity::Fixed(add)), None) if is_own => {
                self.bounded(phrase!("{add} {stat}", add = Argument::signed(*add), stat))
            }
            _ => who.does(HAVE, self.amount_of(stat)),
        }
    }

    /// An amount that varies is the status's own damage, and a figure changes that of others.
    fn tick_damage(&self, who: Person) -> Phrase {
        match (&self.add, &self.percent, &self.set) {
            (Some(varying @ (Quantity::Varying(_) | Quantity::Negated(_))), None, None) => {
                let hp = self.bounded(varying.of(words("HP")));
                phrase!("at the start of {whose} turn, lose {hp}", whose = who.possessive(), hp)
            }
            _ => who.does(TAKE, phrase!("{damage} from statuses", damage = self.amount_of("damage"))),
        }
    }
}
