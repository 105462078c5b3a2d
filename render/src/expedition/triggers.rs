//! Triggers in words, and the filters that they share with modifiers.

use dossier_schema::expedition::{Event, Filter, Period, Source, Trigger, Whose};
use dossier_schema::{Joint, Noun, Phrase, phrase};

use super::grammar::{APPLY, BE, GAIN, HAVE, LOSE, RECEIVE, REGAIN, TAKE, USE, Verb, ordinal};
use super::{Person, Writer};
use crate::wording::{CARD, ITEM, MOVE, TIME, any_of, with_article, words};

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
        if let Some(limit) = filter.limit {
            let period = words(match limit.per {
                Period::Turn => "turn",
                Period::Round => "round",
                Period::Fight => "fight",
            });
            parts.push(match limit.times {
                1 => phrase!("once per {period}", period),
                times => phrase!("up to {times} per {period}", times = TIME.counted(times), period),
            });
        }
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
        let status = filter.map_or(words("a status"), |filter| self.statuses(filter));
        match event {
            Event::FightStart => words("the fight starts"),
            Event::RoundStart => words("a round starts"),
            Event::TurnStart | Event::TurnReady => phrase!("{whose} turn starts", whose = who.possessive()),
            Event::TurnEnd => phrase!("{whose} turn ends", whose = who.possessive()),
            Event::Tick => who.does(TAKE, words("damage from a status")),
            Event::CardPlayed => who.does(Verb("play", "plays"), source.clone().unwrap_or(words("a card"))),
            Event::AbilityUsed => who.does(USE, words("an ability")),
            Event::ItemUsed => who.does(USE, words("an item")),
            Event::AttackMade if filter.is_none() => who.does(HAVE, words("attacked")),
            Event::AttackMade => who.with(Verb("attack", "attacks")),
            Event::HitDealt => by("with", who.with(Verb("hit", "hits"))),
            Event::HitTaken => by("by", who.does(BE, words("hit"))),
            Event::HpLost => by("to", who.does(LOSE, words("HP"))),
            Event::ArmorGained => by("from", who.does(GAIN, words("Armor"))),
            Event::Healed => by("from", who.does(REGAIN, words("HP"))),
            Event::StatusGiven => by("with", who.does(APPLY, status)),
            Event::StatusReceived => by("from", who.does(RECEIVE, status)),
            Event::StatusEnded => who.does(Verb("run out of", "runs out of"), status),
            Event::PhaseStart => who.does(Verb("enter", "enters"), words("a phase")),
            Event::Kill => by("with", who.with(Verb("kill", "kills"))),
            Event::Downed => who.with(Verb("fall", "falls")),
        }
    }

    pub(super) fn trigger(&self, trigger: &Trigger, card: Option<&Phrase>) -> Phrase {
        let (who, mut writer) = self.subject(trigger.of);
        writer.event = Some(trigger.when);
        if trigger.when == Event::HitTaken && trigger.of == Whose::Own {
            writer.target = ATTACKER;
        }
        let moment = self.moment(trigger, who, card);
        writer.qualified(&trigger.filter(), Some(moment), writer.joined(&trigger.effects))
    }

    /// When a trigger acts, such as `at the start of your turn`.
    fn moment(&self, trigger: &Trigger, who: Person, card: Option<&Phrase>) -> Phrase {
        let every = trigger.every.map(|every| phrase!("every {nth}", nth = ordinal(every.into())));
        let which_turn = match &every {
            Some(every) if trigger.of == Whose::Own => every.clone(),
            _ => who.possessive(),
        };
        match trigger.when {
            Event::FightStart => words("at the start of the fight"),
            Event::RoundStart => phrase!("at the start of {which} round", which = every.unwrap_or(words("each"))),
            Event::TurnStart | Event::TurnReady => phrase!("at the start of {which_turn} turn", which_turn),
            Event::TurnEnd => phrase!("at the end of {which_turn} turn", which_turn),
            event => {
                let mut moment = phrase!("when {event}", event = self.happening(event, who, Some(&trigger.filter())));
                if let Some(card) = card {
                    moment = phrase!("{moment} with {card}", moment, card = card.clone());
                }
                if let Some(every) = every {
                    moment = phrase!("{moment} in {every} turn", moment, every);
                }
                moment
            }
        }
    }
}
