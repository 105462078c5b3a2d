//! The effects on cards in words.

use dossier_schema::expedition::{
    AddCards, CardRef, CardSource, CardValue, Cards, ChangeCards, CopyCards, Destination, Effect, Lasts, Name, Options,
    Pick, Target, TransformCards, UpgradeCards,
};
use dossier_schema::expr::{Condition, Node, Term};
use dossier_schema::{Argument, Joint, Phrase, phrase, plural_of, sentence_case};

use super::conditions::bound;
use super::grammar::Verb;
use super::{Person, Quantity, Writer};
use crate::wording::{CARD, any_of, only_if, with_article, words};

/// Some cards, as a noun phrase.
struct Described {
    words: Phrase,
    is_plural: bool,
}

fn lasting(lasts: Lasts) -> Phrase {
    words(match lasts {
        Lasts::Turn => "this turn",
        Lasts::UntilPlayed => "until played",
        Lasts::Fight => "this fight",
        Lasts::Campaign => "permanently",
    })
}

fn named(name: String, is_plural: bool) -> Phrase {
    Phrase::of(if is_plural { plural_of(&name) } else { name })
}

impl Writer<'_> {
    /// `None` for an effect that is not about cards.
    pub(super) fn card_effect(&self, effect: &Effect) -> Option<Phrase> {
        if let Effect::AddCards(add) = effect {
            return Some(self.add_cards(add));
        }
        let (_, cards) = effect.cards()?;
        let simple = |verb: Verb, preposition| self.act_on(cards, verb, self.picked(cards, preposition).words);
        let clause = match effect {
            Effect::DiscardCards(_) => simple(Verb("discard", "discards"), "from"),
            Effect::ExhaustCards(_) => simple(Verb("exhaust", "exhausts"), "from"),
            Effect::PlayCards(_) => phrase!("{plays} for free", plays = simple(Verb("play", "plays"), "from")),
            Effect::MoveCards(movement) => {
                self.send(cards.target, self.picked(cards, "from").words, movement.to, false)
            }
            Effect::CopyCards(copy) => self.copy_cards(copy),
            Effect::TransformCards(transform) => self.transform_cards(transform),
            Effect::UpgradeCards(upgrade) => self.upgrade_cards(upgrade),
            Effect::ChangeCards(change) => self.change_cards(change),
            _ => simple(Verb("pick", "picks"), "in"),
        };
        Some(self.followed_by(clause, cards.target, &cards.then, self.picked(cards, "in").is_plural))
    }

    fn act_on(&self, cards: &Cards, verb: Verb, rest: Phrase) -> Phrase {
        self.subject_does(cards.target, verb, rest)
    }

    fn followed_by(&self, clause: Phrase, target: Target, then: &[Effect], is_plural: bool) -> Phrase {
        if then.is_empty() {
            return clause;
        }
        let effects = Self { card: Person::THAT_CARD, ..self.landing_on(target) }.joined(then);
        if is_plural {
            phrase!("{clause}; for each, {effects}", clause, effects)
        } else {
            phrase!("{clause}, then {effects}", clause, effects)
        }
    }

    /// A sort of card, such as `Attack` or `card that costs 2 or more`. `noun` is `card`, as its number needs it.
    pub(super) fn sort_of_card(&self, condition: Option<&Term>, noun: Argument, is_plural: bool) -> Phrase {
        let Some(term) = condition else { return Phrase::of(noun) };
        let type_name = |term: &Term| match self.read(term)? {
            Name::Card(CardValue::Attack) => Some("Attack".to_owned()),
            Name::Card(CardValue::Skill) => Some("Skill".to_owned()),
            Name::Card(CardValue::Power) => Some("Power".to_owned()),
            Name::Card(CardValue::Type(word)) => Some(sentence_case(word)),
            Name::Card(CardValue::Is(id)) => Some(self.name_of("cards", id)),
            _ => None,
        };
        if let Some(name) = type_name(term) {
            return named(name, is_plural);
        }
        if let Node::Not(inner) = &term.node
            && let Some(name) = type_name(inner)
        {
            return phrase!("non-{name} {noun}", name, noun);
        }
        if let Node::Not(inner) = &term.node
            && self.read(inner) == Some(Name::Card(CardValue::Playable))
        {
            return phrase!("unplayable {noun}", noun);
        }
        match (self.read(term), self.simple_comparison(term)) {
            (Some(Name::Card(CardValue::Tag(id))), _) => phrase!("{tag} {noun}", tag = self.name_of("tags", id), noun),
            (Some(Name::Card(CardValue::Rarity(word))), _) => {
                phrase!("{rarity} {noun}", rarity = sentence_case(word), noun)
            }
            (Some(Name::Card(CardValue::Upgraded)), _) => phrase!("upgraded {noun}", noun),
            (_, Some((Name::Card(CardValue::Cost | CardValue::CostNow), op, cost))) => {
                let costs = words(if is_plural { "cost" } else { "costs" });
                phrase!("{noun} that {costs} {bound}", noun, costs, bound = bound(op, cost))
            }
            _ => {
                let writer = Self { card: Person::THE_CARD, ..self.clone() };
                phrase!("{noun} (if {condition})", noun, condition = writer.condition(term))
            }
        }
    }

    /// Such as `a random Attack` or `2 cards`. `adjective` is empty, or ends with a space.
    fn so_many(&self, count: &Quantity, adjective: Phrase, condition: Option<&Condition>) -> Described {
        let term = condition.map(|condition| self.term(condition));
        let is_plural = *count != Quantity::Fixed(1);
        let noun = match count {
            Quantity::Fixed(count) if is_plural => CARD.after(*count),
            _ => words(CARD.form(is_plural)).into(),
        };
        let sort = phrase!("{adjective}{sort}", adjective, sort = self.sort_of_card(term.as_ref(), noun, is_plural));
        Described { words: if is_plural { count.of(sort) } else { with_article(sort) }, is_plural }
    }

    fn picked(&self, cards: &Cards, preposition: &'static str) -> Described {
        let writer = self.landing_on(cards.target);
        let pile = match cards.from {
            CardSource::Hand => "hand",
            CardSource::DrawPile => "draw pile",
            CardSource::DiscardPile => "discard pile",
            CardSource::ExhaustPile => "exhaust pile",
            CardSource::Deck => "deck",
            CardSource::This => return self.this_card(cards),
        };
        let whose = if cards.target == Target::Own { self.me.possessive() } else { words("their") };
        let mut place = phrase!("{whose} {pile}", whose, pile = words(pile));
        if let Some(look) = &cards.look {
            place = phrase!("the top {cards} of {place}", cards = writer.quantity(look).counting("", CARD), place);
        }

        let count = writer.quantity(&cards.count);
        let condition = cards.condition.as_ref();
        let term = condition.map(|condition| self.term(condition));
        let sort = |is_plural| writer.sort_of_card(term.as_ref(), words(CARD.form(is_plural)).into(), is_plural);
        let preposition = words(preposition);
        let mut some = match cards.pick {
            Pick::All => Described { words: phrase!("all {sort}", sort = sort(true)), is_plural: true },
            Pick::Random => writer.so_many(&count, words("random "), condition),
            Pick::Chosen if cards.up_to => {
                let is_plural = count != Quantity::Fixed(1);
                Described { words: phrase!("up to {cards}", cards = count.of(sort(is_plural))), is_plural }
            }
            Pick::Chosen => writer.so_many(&count, Phrase::default(), condition),
            Pick::Top | Pick::Bottom => {
                let end = match (cards.from == CardSource::Hand, cards.pick == Pick::Top) {
                    (true, true) => "newest",
                    (true, false) => "oldest",
                    (false, true) => "top",
                    (false, false) => "bottom",
                };
                let is_plural = count != Quantity::Fixed(1);
                let cards = if is_plural { count.of(sort(true)) } else { sort(false) };
                return Described {
                    words: phrase!("the {end} {cards} of {place}", end = words(end), cards, place),
                    is_plural,
                };
            }
        };
        some.words = phrase!("{cards} {preposition} {place}", cards = some.words, preposition, place);
        some
    }

    fn this_card(&self, cards: &Cards) -> Described {
        let mut card = self.card.object();
        if let Some(condition) = &cards.condition {
            card = phrase!("{card} (if {condition})", card, condition = self.condition(&self.term(condition)));
        }
        if cards.up_to && cards.pick == Pick::Chosen {
            card = phrase!("{card} (optional)", card);
        }
        Described { words: card, is_plural: false }
    }

    /// Puts cards somewhere. The owner of new cards is not the one who adds them.
    fn send(&self, target: Target, cards: Phrase, to: Destination, is_new: bool) -> Phrase {
        let is_by_owner = !is_new && target != Target::Own;
        let whose = if is_by_owner { words("their") } else { self.whom(target).possessive() };
        let put = Verb("put", "puts");
        let (verb, place) = match to {
            Destination::Hand if is_new => (Verb("add", "adds"), phrase!("to {whose} hand", whose)),
            Destination::DiscardPile if is_new => (Verb("add", "adds"), phrase!("to {whose} discard pile", whose)),
            Destination::Hand => (put, phrase!("into {whose} hand", whose)),
            Destination::DiscardPile => (put, phrase!("into {whose} discard pile", whose)),
            Destination::DrawPile => (Verb("shuffle", "shuffles"), phrase!("into {whose} draw pile", whose)),
            Destination::DrawTop => (put, phrase!("on top of {whose} draw pile", whose)),
            Destination::DrawBottom => (put, phrase!("at the bottom of {whose} draw pile", whose)),
        };
        self.subject_does(
            if is_by_owner { target } else { Target::Own },
            verb,
            phrase!("{cards} {place}", cards, place),
        )
    }

    fn card_name(&self, card: &CardRef) -> String {
        self.name_of("cards", card.id()) + &"+".repeat(card.tier())
    }

    /// So many of a pool's cards, each picked at random.
    fn of_pool(
        &self,
        listed: &[CardRef],
        tag: Option<&str>,
        condition: Option<&Condition>,
        count: &Quantity,
    ) -> Phrase {
        let is_plural = *count != Quantity::Fixed(1);
        let names = || any_of(listed.iter().map(|card| self.card_name(card)));
        let tagged = |id| phrase!("random {tag} ", tag = self.name_of("tags", id));
        match (listed, tag, condition) {
            ([only], None, None) if is_plural => {
                let name = plural_of(&self.name_of("cards", only.id())) + &"+".repeat(only.tier());
                count.of(Phrase::of(name))
            }
            ([only], None, None) => with_article(Phrase::of(self.card_name(only))),
            ([], Some(id), _) => self.so_many(count, tagged(id), condition).words,
            (_, None, _) => phrase!(
                "{cards} ({names})",
                cards = self.so_many(count, words("random "), condition).words,
                names = names()
            ),
            (_, Some(id), _) => phrase!(
                "{cards} (or {names})",
                cards = self.so_many(count, tagged(id), condition).words,
                names = names()
            ),
        }
    }

    fn add_cards(&self, add: &AddCards) -> Phrase {
        let writer = self.landing_on(add.target);
        let count = writer.quantity(&add.count);
        let is_plural = count != Quantity::Fixed(1);
        let of_pool = |count: &Quantity| writer.of_pool(&add.card, add.tag.as_deref(), add.condition.as_ref(), count);
        let clause = match &add.offer {
            None => self.send(add.target, of_pool(&count), add.to, true),
            Some(offer) => {
                let offered = phrase!("{one} of {cards}", one = 1, cards = of_pool(&writer.quantity(offer)));
                let chooses = self.subject_does(add.target, Verb("choose", "chooses"), offered);
                let once =
                    phrase!("{chooses} and {adds}", chooses, adds = self.send(add.target, words("it"), add.to, true));
                match self.times(&add.count) {
                    Some(times) => phrase!("{once}, {times}", once, times),
                    None => once,
                }
            }
        };
        self.followed_by(clause, add.target, &add.then, is_plural)
    }

    fn copy_cards(&self, copy: &CopyCards) -> Phrase {
        let copies = match self.landing_on(copy.cards.target).quantity(&copy.copies) {
            Quantity::Fixed(1) => words("a copy"),
            several => several.of(words("copies")),
        };
        let original = self.picked(&copy.cards, "in");
        let each = only_if(original.is_plural, words("each "));
        self.send(
            copy.cards.target,
            phrase!("{copies} {each}of {cards}", copies, each, cards = original.words),
            copy.to,
            true,
        )
    }

    fn transform_cards(&self, transform: &TransformCards) -> Phrase {
        let old = self.picked(&transform.cards, "in");
        let new = self.of_pool(&transform.into, transform.tag.as_deref(), None, &Quantity::Fixed(1));
        let each = only_if(old.is_plural, words(" each"));
        self.act_on(
            &transform.cards,
            Verb("transform", "transforms"),
            phrase!("{old} into {new}{each}", old = old.words, new, each),
        )
    }

    fn upgrade_cards(&self, upgrade: &UpgradeCards) -> Phrase {
        let cards = self.picked(&upgrade.cards, "in").words;
        let lasts = lasting(if upgrade.permanent { Lasts::Campaign } else { Lasts::Fight });
        self.act_on(&upgrade.cards, Verb("upgrade", "upgrades"), phrase!("{cards} {lasts}", cards, lasts))
    }

    fn change_cards(&self, change: &ChangeCards) -> Phrase {
        let picked = self.picked(&change.cards, "in");
        let what = match &change.counter {
            Some(id) => Phrase::of(self.name_of("counters", id)),
            None => words("cost"),
        };
        let number = match change.cards.from {
            CardSource::This if change.cards.condition.is_none() => {
                phrase!("{whose} {what}", whose = self.card.possessive(), what)
            }
            _ => phrase!("the {what} of {cards}", what, cards = picked.words),
        };
        let writer = Self {
            card: if change.cards.from == CardSource::This { self.card } else { Person::THAT_CARD },
            ..self.landing_on(change.cards.target)
        };
        let add = change.add.as_ref().map_or(Quantity::Fixed(0), |add| writer.quantity(add));
        let lower = Verb("lower", "lowers");
        let (verb, amount) = match (&change.set, add) {
            (Some(value), _) => (Verb("set", "sets"), phrase!("to {value}", value = writer.quantity(value).alone())),
            (None, Quantity::Fixed(less @ ..0)) => (lower, phrase!("by {amount}", amount = less.unsigned_abs())),
            (None, Quantity::Negated(amount)) => (lower, phrase!("by {amount}", amount)),
            (None, more) => (Verb("raise", "raises"), phrase!("by {amount}", amount = more.alone())),
        };
        self.act_on(
            &change.cards,
            verb,
            phrase!("{number} {amount} {lasts}", number, amount, lasts = lasting(change.lasts)),
        )
    }

    pub(super) fn choose_one(&self, options: &Options) -> Phrase {
        let options = options.0.iter().map(|option| self.joined(&option.effects));
        phrase!("choose one: {options}", options = Phrase::list(options, Joint("; ", "; or ")))
    }
}
