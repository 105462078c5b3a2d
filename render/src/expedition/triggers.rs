//! Triggers in words, and the filters that they share with modifiers.

use dossier_schema::expedition::{
    Event, Filter, Limit, Name, Period, Resource, Source, Trigger, UnitValue, Who, Whose,
};
use dossier_schema::expr::Op;
use dossier_schema::{Joint, Noun, Phrase, phrase};

use super::grammar::{APPLY, BE, DRAW, GAIN, HAVE, LOSE, RECEIVE, REGAIN, TAKE, USE, Verb, ordinal};
use super::{Person, Writer};
use crate::wording::{CARD, ITEM, MOVE, TIME, any_of, with_article, words};

const ENTER: Verb = Verb("enter", "enters");
const ATTACKER: Person = Person::named("the attacker", "the attacker's");

fn noun_for(source: Source) -> Noun {
    match source {
        Source::Attack => Noun::new("Attack", "Attacks"),
        Source::Skill => Noun::new("Skill", "Skills"),
        Source::Power => Noun::new("Power", "Powers"),
        Source::Card => CARD,
        Source::Move => MOVE,
        Source::Ability => Noun::new("ability", "abilities"),
        Source::Item => ITEM,
        Source::Trigger => Noun::new("triggered effect", "triggered effects"),
    }
}

impl Writer<'_> {
    /// Whose number or event a rule is about, and a writer for its condition and effects.
    pub(super) fn subject(&self, of: Whose) -> (Person, Self) {
        match of {
            Whose::Own => (self.me, self.clone()),
            Whose::Allies => {
                (Person::named("an ally", "an ally's"), self.aiming_at(Person::named("that ally", "that ally's")))
            }
            Whose::Enemies if self.is_hostile => (
                Person::named("one of your units", "one of your units'"),
                self.aiming_at(Person::named("that unit", "that unit's")),
            ),
            Whose::Enemies => {
                (Person::named("an enemy", "an enemy's"), self.aiming_at(Person::named("that enemy", "that enemy's")))
            }
        }
    }

    /// The sorts of action that a filter lets through. Empty for all or nearly all.
    pub(super) fn sources(&self, filter: &Filter<'_>, is_plural: bool) -> Vec<Phrase> {
        let is_nearly_all =
            [Source::Card, Source::Ability, Source::Move].iter().all(|source| filter.from.contains(source));
        let mut sources = if is_nearly_all { Vec::new() } else { filter.from.to_vec() };
        let tag = filter.tag.map(|id| self.name_of("tags", id));
        if tag.is_some() && sources.is_empty() {
            sources.push(Source::Card);
        }
        let worded = |source: Source| {
            let noun = words(noun_for(source).form(is_plural));
            match &tag {
                Some(tag) => phrase!("{tag} {noun}", tag, noun),
                None => noun,
            }
        };
        sources.into_iter().map(worded).collect()
    }

    pub(super) fn statuses(&self, filter: &Filter<'_>) -> Phrase {
        match (filter.status, filter.harmful) {
            (Some(id), _) => Phrase::of(self.status(id)),
            (None, Some(true)) => words("a harmful status"),
            (None, Some(false)) => words("a helpful status"),
            (None, None) => words("a status"),
        }
    }

    /// A rule's body, after its limit, its moment and its condition.
    pub(super) fn qualified(&self, filter: &Filter<'_>, moment: Option<Phrase>, body: Phrase) -> Phrase {
        let mut parts = Vec::new();
        parts.extend(filter.limit.map(|limit| phrase!("{first} only", first = first_times(limit))));
        parts.extend(moment);
        parts.extend(filter.condition.map(|condition| self.proviso(&self.term(condition))));
        parts.push(body);
        Phrase::list(parts, Joint::COMMA)
    }

    /// A clause for an event, such as `you gain Armor`.
    pub(super) fn happening(&self, event: Event, who: Person, filter: Option<&Filter<'_>>) -> Phrase {
        let sources = filter.map(|filter| self.sources(filter, false)).unwrap_or_default();
        let source = (!sources.is_empty()).then(|| with_article(any_of(sources)));
        let by = |preposition: &'static str, clause: Phrase| match source.clone() {
            Some(source) => {
                phrase!("{clause} {preposition} {source}", clause, preposition = words(preposition), source)
            }
            None => clause,
        };
        let card = source.clone().unwrap_or(words("a card"));
        let status = filter.map_or(words("a status"), |filter| self.statuses(filter));
        match event {
            Event::FightStart => words("the fight starts"),
            Event::RoundStart => words("a round starts"),
            Event::TurnStart | Event::TurnReady => phrase!("{whose} turn starts", whose = who.possessive()),
            Event::TurnEnd => phrase!("{whose} turn ends", whose = who.possessive()),
            Event::Tick => who.does(TAKE, words("damage from a status")),
            Event::CardPlayed => who.does(Verb("play", "plays"), card),
            Event::AbilityUsed => who.does(USE, words("an ability")),
            Event::ItemUsed => who.does(USE, words("an item")),
            Event::AttackMade if filter.is_none() => who.does(HAVE, words("attacked")),
            Event::AttackMade => who.with(Verb("attack", "attacks")),
            Event::HitDealt => by("with", who.with(Verb("hit", "hits"))),
            Event::HitTaken => by("by", who.does(BE, words("hit"))),
            Event::HpLost => by("to", who.does(LOSE, words("HP"))),
            Event::ArmorGained => by("from", who.does(GAIN, self.resource(Resource::Armor))),
            Event::Healed => by("from", who.does(REGAIN, words("HP"))),
            Event::StatusGiven => by("with", who.does(APPLY, status)),
            Event::StatusReceived => by("from", who.does(RECEIVE, status)),
            Event::StatusBlocked => by("from", who.does(Verb("resist", "resists"), status)),
            Event::StatusEnded => who.does(Verb("run out of", "runs out of"), status),
            Event::PhaseStart => who.does(ENTER, words("a phase")),
            Event::Kill => by("with", who.with(Verb("kill", "kills"))),
            Event::Downed => who.with(Verb("fall", "falls")),
            Event::CardDrawn => who.does(DRAW, card),
            // The discard at the end of a turn does not count.
            Event::CardDiscarded => phrase!("an effect discards {card} of {whose}", card, whose = who.own()),
            Event::CardExhausted => who.does(Verb("exhaust", "exhausts"), card),
            Event::CardCreated => who.does(BE, phrase!("given {card}", card)),
            Event::Shuffled => {
                who.does(Verb("shuffle", "shuffles"), phrase!("{whose} draw pile", whose = who.possessive()))
            }
            Event::RoundEnd => words("a round ends"),
            Event::FightEnd => words("the fight ends"),
        }
    }

    /// The one phase whose start a trigger waits for.
    fn phase_entered(&self, trigger: &Trigger) -> Option<i32> {
        if trigger.when != Event::PhaseStart || trigger.of != Whose::Own {
            return None;
        }
        match self.simple_comparison(&self.term(trigger.filter().condition?))? {
            (Name::Unit(Who::Own, UnitValue::Phase), Op::Equal, phase) => Some(phase),
            _ => None,
        }
    }

    /// Who `target` is in a trigger on the holder's own event.
    fn other_unit(&self, event: Event) -> Person {
        match event {
            Event::HitTaken => ATTACKER,
            Event::HpLost | Event::Downed | Event::StatusReceived | Event::StatusBlocked => {
                Person::named("whoever did it", "that unit's")
            }
            Event::CardPlayed
            | Event::AbilityUsed
            | Event::ItemUsed
            | Event::AttackMade
            | Event::HitDealt
            | Event::StatusGiven
            | Event::Kill => Person::TARGET,
            _ if self.is_granted => self.target,
            _ => self.first_in_reach(),
        }
    }

    pub(super) fn first_in_reach(&self) -> Person {
        self.by_side(
            Person::named("the first enemy in reach", "the first enemy's"),
            Person::named("your first unit in reach", "your first unit's"),
        )
    }

    pub(super) fn trigger(&self, trigger: &Trigger, card: Option<&Phrase>) -> Phrase {
        let mut filter = trigger.filter();
        let (who, mut writer) = self.subject(trigger.of);
        writer.event = Some(trigger.when);
        if trigger.of == Whose::Own {
            writer.target = self.other_unit(trigger.when);
        }
        if trigger.when.is_about_a_card() {
            writer.card = Person::THAT_CARD;
        }
        let effects = writer.joined(&trigger.effects);
        if let Some(moment) = fixed_moment(trigger, who) {
            return writer.qualified(&filter, Some(moment), effects);
        }

        let mut event = self.happening(trigger.when, who, Some(&filter));
        if let Some(phase) = self.phase_entered(trigger) {
            event = who.does(ENTER, phrase!("phase {phase}", phase));
            filter.condition = None;
        }
        if let Some(card) = card {
            event = phrase!("{event} with {card}", event, card = card.clone());
        }
        if let Some(every) = trigger.every {
            event = phrase!("{event} in every {nth} turn", event, nth = ordinal(every.into()));
        }
        let Some(limit) = filter.limit.take() else {
            return writer.qualified(&filter, Some(phrase!("when {event}", event)), effects);
        };
        // A limit counts only the times that the condition holds.
        if let Some(condition) = filter.condition {
            event = phrase!("{event} and {condition}", event, condition = writer.condition(&writer.term(condition)));
        }
        let is_next = self.is_granted && limit.per == Period::Fight && limit.times == 1;
        let first = if is_next { words("the next time") } else { first_times(limit) };
        phrase!("{first} that {event}, {effects}", first, event, effects)
    }
}

/// Such as `the first time each turn`.
fn first_times(limit: Limit) -> Phrase {
    let period = words(match limit.per {
        Period::Turn => "each turn",
        Period::Round => "each round",
        Period::Fight => "each fight",
    });
    match limit.times {
        1 => phrase!("the first time {period}", period),
        times => phrase!("the first {times} {period}", times = TIME.counted(times), period),
    }
}

/// When a trigger acts, if that is a set point such as `at the start of your turn`.
fn fixed_moment(trigger: &Trigger, who: Person) -> Option<Phrase> {
    let every = trigger.every.map(|every| phrase!("every {nth}", nth = ordinal(every.into())));
    let which_turn = match &every {
        Some(every) if trigger.of == Whose::Own => every.clone(),
        _ => who.possessive(),
    };
    let which_round = every.unwrap_or(words("each"));
    Some(match trigger.when {
        Event::FightStart => words("at the start of the fight"),
        Event::FightEnd => words("at the end of the fight"),
        Event::RoundStart => phrase!("at the start of {which_round} round", which_round),
        Event::RoundEnd => phrase!("at the end of {which_round} round", which_round),
        Event::TurnStart | Event::TurnReady => phrase!("at the start of {which_turn} turn", which_turn),
        Event::TurnEnd => phrase!("at the end of {which_turn} turn", which_turn),
        _ => return None,
    })
}
