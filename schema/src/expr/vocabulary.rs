//! Names that can simply be listed.

use indexmap::IndexMap;

use super::{ExprError, Names, Term, Type, parse, parse_with_decimals};
use crate::{Address, did_you_mean};

#[derive(Default)]
pub(crate) struct Vocabulary {
    /// Each with its type, its help, and the entry whose id ends it.
    names: IndexMap<String, (Type, &'static str, Option<Address>)>,
    has_decimals: bool,
}

impl Names for Vocabulary {
    fn type_of(&self, name: &str) -> Option<Type> {
        self.names.get(name).map(|(sort, ..)| *sort)
    }

    fn all(&self) -> Vec<String> {
        self.names.keys().cloned().collect()
    }

    fn remedy(&self, name: &str) -> String {
        did_you_mean(name, self.names.keys())
    }

    fn mentions(&self, name: &str) -> Option<Address> {
        self.names.get(name)?.2.clone()
    }

    fn parse(&self, text: &str) -> Result<Term, ExprError> {
        if self.has_decimals { parse_with_decimals(text) } else { parse(text) }
    }

    fn help(&self, name: &str) -> Option<&'static str> {
        self.names.get(name).map(|(_, help, _)| *help)
    }

    fn bounds(&self, _name: &str) -> (i32, i32) {
        (i32::MIN, i32::MAX)
    }
}
