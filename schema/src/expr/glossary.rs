//! Names that a game simply lists.

use super::{ExprError, Names, Term, Type, parse, parse_with_decimals};
use crate::{Address, BalanceTarget, Entry, Pack, did_you_mean};

/// Each word with what it means.
pub type Words = &'static [(&'static str, &'static str)];

/// Names that are on offer in the same places. Each is a prefix, a word and the suffix.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Family {
    /// The kinds whose expressions can use them.
    pub kinds: &'static [&'static str],
    pub prefixes: &'static [&'static str],
    pub suffix: &'static str,
    pub numbers: Words,
    pub conditions: Words,
    /// Numbers that end in an id: the words before it, the id's kind, and the meaning.
    pub counts: &'static [(&'static str, &'static str, &'static str)],
}

impl Family {
    pub(crate) const fn of(kinds: &'static [&'static str]) -> Self {
        Self { kinds, prefixes: &[""], suffix: "", numbers: &[], conditions: &[], counts: &[] }
    }

    fn look_up(&self, pack: &Pack, name: &str) -> Option<Meaning> {
        let name = name.strip_suffix(self.suffix)?;
        let mut words = self.prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix));
        words.find_map(|word| self.look_up_word(pack, word))
    }

    /// `word` is a name without its prefix and suffix.
    fn look_up_word(&self, pack: &Pack, word: &str) -> Option<Meaning> {
        for (words, value_type) in [(self.numbers, Type::Number), (self.conditions, Type::Condition)] {
            if let Some(&(_, help)) = words.iter().find(|(known, _)| *known == word) {
                return Some(Meaning { value_type, help, mentions: None });
            }
        }
        for &(start, kind, help) in self.counts {
            if let Some(id) = word.strip_prefix(start)
                && pack.declares(kind, id)
            {
                return Some(Meaning { value_type: Type::Number, help, mentions: Some(Address::new(kind, id)) });
            }
        }
        None
    }
}

/// What one name stands for.
struct Meaning {
    value_type: Type,
    help: &'static str,
    /// The entry whose id ends the name.
    mentions: Option<Address>,
}

/// The families that one kind can use.
pub(crate) struct Glossary<'p> {
    pack: &'p Pack,
    families: Vec<&'static Family>,
    has_decimals: bool,
}

impl<'p> Glossary<'p> {
    pub(crate) fn new(pack: &'p Pack, families: &'static [Family], kind: &str) -> Self {
        Self {
            pack,
            families: families.iter().filter(|family| family.kinds.contains(&kind)).collect(),
            has_decimals: kind == BalanceTarget::KIND,
        }
    }

    fn look_up(&self, name: &str) -> Option<Meaning> {
        self.families.iter().find_map(|family| family.look_up(self.pack, name))
    }
}

impl Names for Glossary<'_> {
    fn type_of(&self, name: &str) -> Option<Type> {
        self.look_up(name).map(|meaning| meaning.value_type)
    }

    fn all(&self) -> Vec<String> {
        let mut names = Vec::new();
        for family in &self.families {
            for prefix in family.prefixes {
                for (word, _) in family.numbers.iter().chain(family.conditions) {
                    names.push(format!("{prefix}{word}{}", family.suffix));
                }
                for (start, kind, _) in family.counts {
                    names.extend(self.pack.ids(kind).map(|id| format!("{prefix}{start}{id}")));
                }
            }
        }
        names
    }

    fn remedy(&self, name: &str) -> String {
        did_you_mean(name, self.all())
    }

    fn mentions(&self, name: &str) -> Option<Address> {
        self.look_up(name)?.mentions
    }

    fn parse(&self, text: &str) -> Result<Term, ExprError> {
        if self.has_decimals { parse_with_decimals(text) } else { parse(text) }
    }

    fn help(&self, name: &str) -> Option<&'static str> {
        self.look_up(name).map(|meaning| meaning.help)
    }

    fn bounds(&self, _name: &str) -> (i32, i32) {
        (i32::MIN, i32::MAX)
    }
}
