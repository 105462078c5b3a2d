//! The small parts that every game's rules text is made of.

use dossier_schema::{Argument, Entry, Joint, Noun, Pack, Phrase, article_for, phrase, sentence_case, word_for};
use indexmap::IndexMap;

pub(crate) const CARD: Noun = Noun::new("card", "cards");
pub(crate) const DIE: Noun = Noun::new("die", "dice");
pub(crate) const ITEM: Noun = Noun::new("item", "items");
pub(crate) const MOVE: Noun = Noun::new("move", "moves");
pub(crate) const REROLL: Noun = Noun::new("reroll", "rerolls");
pub(crate) const ROUND: Noun = Noun::new("round", "rounds");
pub(crate) const SLOT: Noun = Noun::new("slot", "slots");
pub(crate) const STACK: Noun = Noun::new("stack", "stacks");
pub(crate) const SUPPLY: Noun = Noun::new("supply", "supplies");
pub(crate) const TIME: Noun = Noun::new("time", "times");
pub(crate) const TURN: Noun = Noun::new("turn", "turns");

/// Fixed words.
pub(crate) const fn words(words: &'static str) -> Phrase {
    Phrase::plain(words)
}

/// A counted noun that is plural whatever its number, as in `1 or more cards`.
pub(crate) fn plural(noun: Noun) -> Argument {
    Argument::Noun(noun, true)
}

/// `a, b and c`.
pub(crate) fn all_of<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Phrase {
    Phrase::list(items, Joint::AND)
}

/// `a, b or c`.
pub(crate) fn any_of<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Phrase {
    Phrase::list(items, Joint::OR)
}

/// A noun after `a` or `an`.
pub(crate) fn with_article(noun: Phrase) -> Phrase {
    let article = words(article_for(&noun.to_string()));
    phrase!("{article} {noun}", article, noun)
}

/// A clause, or an empty one.
pub(crate) fn only_if(holds: bool, clause: Phrase) -> Phrase {
    if holds { clause } else { Phrase::default() }
}

/// How one of an enum's values is shown.
pub(crate) fn label(word: &impl serde::Serialize) -> String {
    sentence_case(&word_for(word))
}

/// An entry's name, or its id tidied if there is no such entry.
pub(crate) fn name_of<T: Entry>(pack: &Pack, id: &str, name: fn(&T) -> &str) -> String {
    match pack.get(id) {
        Some(entry) => name(entry).to_owned(),
        None => sentence_case(id),
    }
}

/// Names with their counts, as in `Goblin ×2, Ogre`. It is empty if there are none.
pub(crate) fn tally(names: impl IntoIterator<Item = (String, usize)>) -> Phrase {
    let mut counts: IndexMap<String, usize> = IndexMap::new();
    for (name, count) in names {
        *counts.entry(name).or_default() += count;
    }
    let item = |(name, count): (&String, &usize)| match count {
        1 => Phrase::of(name),
        _ => phrase!("{name}\u{a0}×{count}", name, count = *count),
    };
    only_if(!counts.is_empty(), Phrase::list(counts.iter().map(item), Joint::COMMA))
}
