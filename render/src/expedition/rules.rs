//! Modifiers and triggers in words.

use dossier_schema::expedition::{Event, Filter, Modifier, Period, Source, Stat, Trigger, Whose};
use dossier_schema::{list_of, with_article};

use super::quantities::Quantity;
use super::{Person, Writer, ordinal};

const HIT: Person = Person::named("the attacker", "the attacker's");

impl Writer<'_> {
    /// `card` names the one card that the rules are tied to, if they are.
    pub(super) fn rules(&self, modifiers: &[Modifier], triggers: &[Trigger], card: Option<&str>) -> Vec<String> {
        modifiers
            .iter()
            .map(|modifier| self.modifier(modifier, card))
            .chain(triggers.iter().map(|trigger| self.trigger(trigger, card)))
            .collect()
    }

    /// Whose number or event a rule is about, and a writer for its condition and effects.
    fn subject(&self, of: Whose) -> (Person, Self) {
        match of {
            Whose::Own => (self.me, self.clone()),
            Whose::Allies => {
                (Person::named("an ally", "an ally's"), self.aiming_at(Person::named("that ally", "that ally's")))
            }
            Whose::Enemies => {
                (Person::named("an enemy", "an enemy's"), self.aiming_at(Person::named("that enemy", "that enemy's")))
            }
        }
    }

    /// The sorts of action that a filter lets through, as singular nouns. Empty for all or nearly all.
    fn sources(&self, filter: &Filter<'_>) -> Vec<String> {
        let tag = filter.tag.map(|id| format!("{} ", self.name_of("tags", id))).unwrap_or_default();
        let noun = |source: &Source| match source {
            Source::Attack => "Attack",
            Source::Skill => "Skill",
            Source::Power => "Power",
            Source::Card => "card",
            Source::Move => "move",
            Source::Ability => "ability",
            Source::Item => "item",
            Source::Trigger => "triggered effect",
        };
        let is_nearly_all =
            [Source::Card, Source::Ability, Source::Move].iter().all(|source| filter.from.contains(source));
        let listed: Vec<&str> = filter.from.iter().filter(|_| !is_nearly_all).map(noun).collect();
        let nouns = if listed.is_empty() && !tag.is_empty() { vec!["card"] } else { listed };
        nouns.into_iter().map(|noun| format!("{tag}{noun}")).collect()
    }

    fn status_words(&self, filter: &Filter<'_>) -> String {
        match (filter.status, filter.harmful) {
            (Some(id), _) => self.status(id),
            (None, Some(true)) => "a harmful status".into(),
            (None, Some(false)) => "a helpful status".into(),
            (None, None) => "a status".into(),
        }
    }

    /// Wraps a rule's body in its limit and its condition.
    fn qualified(&self, filter: &Filter<'_>, lead: Option<String>, body: &str) -> String {
        let limit = filter.limit.map(|limit| {
            let times = if limit.times == 1 { "once".to_owned() } else { format!("up to {} times", limit.times) };
            let period = match limit.per {
                Period::Turn => "turn",
                Period::Round => "round",
                Period::Fight => "fight",
            };
            format!("{times} per {period}")
        });
        let condition = filter.condition.map(|condition| self.proviso(&self.term(condition)));
        limit.into_iter().chain(lead).chain(condition).chain([body.to_owned()]).collect::<Vec<_>>().join(", ")
    }

    /// A clause for an event, such as `you gain Armor`.
    pub(super) fn happening(&self, event: Event, who: Person, filter: Option<&Filter<'_>>) -> String {
        let sources = filter
            .map(|filter| self.sources(filter))
            .filter(|sources| !sources.is_empty())
            .map(|sources| with_article(&list_of(&sources, "or")));
        let by =
            |preposition: &str| sources.as_ref().map(|sources| format!(" {preposition} {sources}")).unwrap_or_default();
        let status = filter.map_or("a status".into(), |filter| self.status_words(filter));
        match event {
            Event::FightStart => "the fight starts".into(),
            Event::RoundStart => "a round starts".into(),
            Event::TurnStart | Event::TurnReady => format!("{} turn starts", who.possessive),
            Event::TurnEnd => format!("{} turn ends", who.possessive),
            Event::Tick => who.does("take damage from a status"),
            Event::CardPlayed => who.does(&format!("play {}", sources.as_deref().unwrap_or("a card"))),
            Event::AbilityUsed => who.does("use an ability"),
            Event::ItemUsed => who.does("use an item"),
            Event::AttackMade if filter.is_none() => who.does("have attacked"),
            Event::AttackMade => who.does("attack"),
            Event::HitDealt => who.does(&format!("hit{}", by("with"))),
            Event::HitTaken => who.does(&format!("be hit{}", by("by"))),
            Event::HpLost => who.does(&format!("lose HP{}", by("to"))),
            Event::ArmorGained => who.does(&format!("gain Armor{}", by("from"))),
            Event::Healed => who.does(&format!("regain HP{}", by("from"))),
            Event::StatusGiven => who.does(&format!("apply {status}{}", by("with"))),
            Event::StatusReceived => who.does(&format!("receive {status}{}", by("from"))),
            Event::StatusEnded => who.does(&format!("run out of {status}")),
            Event::PhaseStart => who.does("enter a phase"),
            Event::Kill => who.does(&format!("kill{}", by("with"))),
            Event::Downed => who.does("fall"),
        }
    }

    fn trigger(&self, trigger: &Trigger, card: Option<&str>) -> String {
        let filter = trigger.filter();
        let (who, mut writer) = self.subject(trigger.of);
        writer.event_amount = match trigger.when {
            Event::ArmorGained => "the Armor gained",
            Event::Healed => "the HP regained",
            Event::HitDealt | Event::AttackMade => "the HP taken",
            Event::HitTaken | Event::HpLost | Event::Tick => "the HP lost",
            Event::CardPlayed | Event::AbilityUsed => "the cost paid",
            _ => "the stacks added",
        };
        if trigger.when == Event::HitTaken && trigger.of == Whose::Own {
            writer.target = HIT;
        }
        let every = trigger.every.map(|every| format!("every {}", ordinal(every.into())));
        let turn = match (&every, trigger.of) {
            (Some(every), Whose::Own) => format!("{every} turn"),
            _ => format!("{} turn", who.possessive),
        };
        let lead = match trigger.when {
            Event::FightStart => "at the start of the fight".to_owned(),
            Event::RoundStart => format!("at the start of {} round", every.as_deref().unwrap_or("each")),
            Event::TurnStart | Event::TurnReady => format!("at the start of {turn}"),
            Event::TurnEnd => format!("at the end of {turn}"),
            event => {
                let with = card.map(|card| format!(" with {card}")).unwrap_or_default();
                let during = every.map(|every| format!(" in {every} turn")).unwrap_or_default();
                format!("when {}{with}{during}", self.happening(event, who, Some(&filter)))
            }
        };
        writer.qualified(&filter, Some(lead), &writer.joined(&trigger.effects))
    }

    fn modifier(&self, modifier: &Modifier, card: Option<&str>) -> String {
        let mut filter = modifier.filter();
        let (who, writer) = self.subject(modifier.of);
        // A condition on the card alone reads best as part of the subject: `cards that cost 3 or more`.
        let narrowed = filter
            .condition
            .filter(|_| filter.from.is_empty() && filter.tag.is_none())
            .and_then(|condition| self.cards_that(&self.term(condition)));
        filter.condition = filter.condition.filter(|_| narrowed.is_none());
        let quantity =
            |amount: &Option<dossier_schema::expr::Amount>| amount.as_ref().map(|amount| writer.quantity(amount));
        let change = Change {
            add: quantity(&modifier.add),
            percent: quantity(&modifier.percent),
            set: quantity(&modifier.set),
            bounds: [("min", &modifier.min), ("max", &modifier.max)]
                .into_iter()
                .filter_map(|(word, bound)| Some(format!(" ({word} {})", quantity(bound)?)))
                .collect(),
        };
        let sources: Vec<String> =
            self.sources(&filter).iter().map(|noun| dossier_schema::count_of(2, noun)[2..].to_owned()).collect();
        let actions = narrowed.or((!sources.is_empty()).then(|| list_of(&sources, "and")));
        let body = writer.modifier_body(
            modifier.adjust,
            who,
            &change,
            (actions.as_deref(), card),
            &self.status_words(&filter),
        );
        let is_one_turn =
            filter.condition.is_some_and(|condition| writer.proviso(&writer.term(condition)).ends_with(" turn"));
        writer.qualified(&filter, None, body.strip_suffix(" a turn").filter(|_| is_one_turn).unwrap_or(&body))
    }

    fn modifier_body(
        &self,
        stat: Stat,
        who: Person,
        change: &Change,
        (actions, card): (Option<&str>, Option<&str>),
        status: &str,
    ) -> String {
        let from = actions.map(|actions| format!(" from {actions}")).unwrap_or_default();
        // `your Attacks deal`, `a random card deals`, or `you deal`.
        let giver = |verb: &str, all: Option<&str>| match (card, actions.or(all)) {
            (Some(card), _) => format!("{card} {}", &Person::IT.does(verb)[3..]),
            (None, Some(actions)) => format!("{} {actions} {}", who.possessive, &Person::YOU.does(verb)[4..]),
            (None, None) => who.does(verb),
        };
        let is_zero = change.set == Some(Quantity::Fixed(0));
        let can = if is_zero || change.add.as_ref().is_some_and(|add| matches!(add, Quantity::Fixed(..0))) {
            "cannot"
        } else {
            "can"
        };
        match stat {
            Stat::DamageDealt | Stat::DamageBonus => giver(&format!("deal {}", change.of("damage")), None),
            Stat::DamageIncoming => who.does(&format!("take {}{from} before Armor", change.of("damage"))),
            Stat::DamageTaken => who.does(&format!("take {} from each hit{from}", change.of("damage"))),
            Stat::DirectDamage => who.does(&format!("take {} from what ignores Armor{from}", change.of("damage"))),
            Stat::TickDamage => match &change.add {
                Some(varying @ Quantity::Words(_)) if change.percent.is_none() && change.set.is_none() => {
                    format!("at the start of {} turn, lose {}{}", who.possessive, varying.of("HP"), change.bounds)
                }
                _ => who.does(&format!("take {} from statuses", change.of("damage"))),
            },
            Stat::ArmorGiven => giver(&format!("give {}", change.of("Armor")), None),
            Stat::ArmorGained => who.does(&format!("get {} from each gain{from}", change.of("Armor"))),
            Stat::HealingGiven => giver(&format!("restore {}", change.of("HP")), None),
            Stat::HealingReceived => who.does(&format!("regain {} from healing{from}", change.of("HP"))),
            Stat::StatusGiven => giver(&format!("apply {} of {status}", change.counting("stack")), None),
            Stat::StatusReceived if is_zero => who.does(&format!("cannot receive {status}{from}")),
            Stat::StatusReceived => who.does(&format!("receive {} of {status}{from}", change.counting("stack"))),
            Stat::CardCost => giver(&format!("cost {}", change.of("Stamina")), Some("cards")),
            Stat::CanPlayCard => giver(&format!("{can} be played"), Some("cards")),
            Stat::CanStandInFront => who.does(&format!("{can} stand in the front row")),
            Stat::CanRetreat => who.does(&format!("{can} retreat")),
            Stat::ItemsPerTurn if is_zero => who.does("cannot use items"),
            Stat::ItemsPerTurn => who.does(&format!("can use {} a turn", change.counting("item"))),
            Stat::MaxHp => change.stat(who, "max HP"),
            Stat::Speed => change.stat(who, "Speed"),
            Stat::ArmorCap => change.stat(who, "Armor cap"),
            Stat::ManaCap => change.stat(who, "Mana cap"),
            Stat::StaminaCap => change.stat(who, "Stamina cap"),
            Stat::HandLimit => change.stat(who, "hand limit"),
            Stat::StartingHp => who.does(&format!("start with {}", change.of("HP"))),
            Stat::StartingArmor => who.does(&format!("start with {}", change.of("Armor"))),
            Stat::StartingMana => who.does(&format!("start with {}", change.of("Mana"))),
            Stat::OpeningHand => who.does(&format!("start with {} in hand", change.counting("card"))),
            Stat::StaminaPerTurn => who.does(&format!("gain {} a turn", change.of("Stamina"))),
            Stat::ManaPerTurn => who.does(&format!("gain {} a turn", change.of("Mana"))),
            Stat::DrawPerTurn => who.does(&format!("draw {} a turn", change.counting("card"))),
            Stat::MovesPerTurn => who.does(&format!("make {} a turn", change.counting("move"))),
            Stat::HpPerMana => who.does(&format!("gain 1 Mana for every {} lost", change.of("HP"))),
        }
    }
}

/// What a modifier does to its number.
struct Change {
    add: Option<Quantity>,
    percent: Option<Quantity>,
    set: Option<Quantity>,
    bounds: String,
}

impl Change {
    /// `2 more Armor`, `25% less damage`, `40 Armor`.
    fn worded(&self, one: &str, many: &str, less: &str) -> String {
        let noun = |count: i32| if count.unsigned_abs() == 1 { one } else { many };
        let direction = |difference: i32| if difference < 0 { less } else { "more" };
        let add = self.add.as_ref().map(|add| match add {
            Quantity::Fixed(add) => format!("{} {} {}", add.unsigned_abs(), direction(*add), noun(*add)),
            Quantity::Words(words) => match words.strip_prefix("minus ") {
                Some(words) => format!("{less} {many} by {words}"),
                None => format!("extra {many} equal to {words}"),
            },
        });
        let percent = self.percent.as_ref().map(|percent| match percent {
            Quantity::Fixed(percent) => {
                format!("{}% {} {many}", percent.abs_diff(100), direction(percent.saturating_sub(100)))
            }
            varying => format!("a percentage of the {}", varying.of(many)),
        });
        let parts: Vec<String> = match &self.set {
            Some(Quantity::Fixed(exactly)) => vec![format!("{exactly} {}", noun(*exactly))],
            Some(varying) => vec![varying.of(many)],
            None => add.into_iter().chain(percent).collect(),
        };
        format!("{}{}", if parts.is_empty() { many.to_owned() } else { parts.join(", then ") }, self.bounds)
    }

    fn of(&self, noun: &str) -> String {
        self.worded(noun, noun, "less")
    }

    fn counting(&self, noun: &str) -> String {
        self.worded(noun, &format!("{noun}s"), "fewer")
    }

    /// A standing stat: `+3 max HP`, `your Armor cap is 40`.
    fn stat(&self, who: Person, noun: &str) -> String {
        match (&self.set, &self.add, &self.percent) {
            (Some(value), ..) => format!("{} {noun} is {value}", who.possessive),
            (None, Some(Quantity::Fixed(add)), None) if [Person::YOU, Person::IT].contains(&who) => {
                format!("{add:+} {noun}{}", self.bounds)
            }
            _ => who.does(&format!("have {}", self.of(noun))),
        }
    }
}
