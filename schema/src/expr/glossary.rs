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

    fn look_up(&self, pack: &Pack, name: &str) -> Option<(Type, &'static str, Option<Address>)> {
        let name = name.strip_suffix(self.suffix)?;
        self.prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix)).find_map(|rest| {
            let among =
                |words: Words, sort| words.iter().find(|(word, _)| *word == rest).map(|(_, help)| (sort, *help, None));
            let counted = |(start, kind, help): &(&str, &str, &'static str)| {
                let id = rest.strip_prefix(start).filter(|id| pack.declares(kind, id))?;
                Some((Type::Number, *help, Some(Address::new(kind, id))))
            };
            among(self.numbers, Type::Number)
                .or_else(|| among(self.conditions, Type::Condition))
                .or_else(|| self.counts.iter().find_map(counted))
        })
    }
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

    fn look_up(&self, name: &str) -> Option<(Type, &'static str, Option<Address>)> {
        self.families.iter().find_map(|family| family.look_up(self.pack, name))
    }
}

impl Names for Glossary<'_> {
    fn type_of(&self, name: &str) -> Option<Type> {
        self.look_up(name).map(|(sort, ..)| sort)
    }

    fn all(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (family, prefix) in
            self.families.iter().flat_map(|family| family.prefixes.iter().map(move |prefix| (family, prefix)))
        {
            names.extend(
                family
                    .numbers
                    .iter()
                    .chain(family.conditions)
                    .map(|(word, _)| format!("{prefix}{word}{}", family.suffix)),
            );
            names.extend(
                family
                    .counts
                    .iter()
                    .flat_map(|(start, kind, _)| self.pack.ids(kind).map(move |id| format!("{prefix}{start}{id}"))),
            );
        }
        names
    }

    fn remedy(&self, name: &str) -> String {
        did_you_mean(name, self.all())
    }

    fn mentions(&self, name: &str) -> Option<Address> {
        self.look_up(name)?.2
    }

    fn parse(&self, text: &str) -> Result<Term, ExprError> {
        if self.has_decimals { parse_with_decimals(text) } else { parse(text) }
    }

    fn help(&self, name: &str) -> Option<&'static str> {
        self.look_up(name).map(|(_, help, _)| help)
    }

    fn bounds(&self, _name: &str) -> (i32, i32) {
        (i32::MIN, i32::MAX)
    }
}
