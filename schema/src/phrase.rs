//! Words that are not finished yet: a template with named arguments. They become text only when they are shown.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// Makes a [`Phrase`], as in `phrase!("{unit} loses {amount} HP", unit = name, amount)`.
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::new(
            $template,
            vec![$((stringify!($name), $crate::Argument::from($crate::phrase!(@value $name $($value)?)))),*],
        )
    };
}

/// A sentence, or a part of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    template: &'static str,
    /// It may have more than its template shows, for programs to read.
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(i64),
    /// A number that always shows its sign.
    Signed(i64),
    /// What an author wrote.
    Text(String),
    /// Something that people know by its name, and programs by its id.
    Named {
        id: String,
        name: String,
    },
    /// A noun that a number before it counts, and whether English makes it plural.
    Noun(Noun, bool),
    Phrase(Phrase),
    List(Vec<Argument>, Joint),
}

/// A noun that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noun {
    pub one: &'static str,
    pub many: &'static str,
}

/// What goes between the items of a list, and between its last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joint(pub &'static str, pub &'static str);

impl Joint {
    pub const COMMA: Self = Self(", ", ", ");
    pub const AND: Self = Self(", ", " and ");
    pub const OR: Self = Self(", ", " or ");
    pub const SPACE: Self = Self(" ", " ");
    pub const NONE: Self = Self("", "");
}

/// One stretch of a phrase, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'p> {
    /// Dossier's own words.
    Words(&'static str),
    /// An author's.
    Text(&'p str),
    Number(u64),
    Noun(Noun, bool),
}

impl Noun {
    pub const fn new(one: &'static str, many: &'static str) -> Self {
        Self { one, many }
    }

    pub const fn form(self, is_plural: bool) -> &'static str {
        if is_plural { self.many } else { self.one }
    }

    /// How a translator is asked for it.
    pub fn message(self) -> String {
        format!("{{count, plural, one {{{}}} other {{{}}}}}", self.one, self.many)
    }

    /// The noun alone, as it reads after `count`.
    pub fn after(self, count: impl Into<i64>) -> Argument {
        Argument::Noun(self, count.into() != 1)
    }

    /// Such as `1 card` or `3 cards`.
    pub fn counted(self, count: impl Into<i64>) -> Phrase {
        let count: i64 = count.into();
        phrase!("{count} {noun}", count, noun = self.after(count))
    }
}

impl Phrase {
    pub fn new(template: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { template, arguments }
    }

    /// Words with no arguments.
    pub const fn plain(words: &'static str) -> Self {
        Self { template: words, arguments: Vec::new() }
    }

    /// One argument, and nothing else.
    pub fn of(argument: impl Into<Argument>) -> Self {
        phrase!("{argument}", argument = argument.into())
    }

    pub fn list<T: Into<Argument>>(items: impl IntoIterator<Item = T>, joint: Joint) -> Self {
        Self::of(Argument::list(items, joint))
    }

    pub fn is_empty(&self) -> bool {
        self.template.is_empty()
    }

    pub fn template(&self) -> &'static str {
        self.template
    }

    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// Hands `visit` the id and the name of each [`Argument::Named`], in reading order.
    pub fn visit_names(&mut self, visit: &mut dyn FnMut(&str, &mut String)) {
        let template = self.template;
        self.arguments.sort_by_cached_key(|(name, _)| template.find(&format!("{{{name}}}")));
        for (_, argument) in &mut self.arguments {
            argument.visit_names(visit);
        }
    }

    /// Hands each stretch to `visit`.
    pub fn walk<'p>(&'p self, visit: &mut dyn FnMut(Part<'p>)) {
        let mut rest = self.template;
        while let Some((words, after_brace)) = rest.split_once('{')
            && let Some((name, after_name)) = after_brace.split_once('}')
        {
            visit(Part::Words(words));
            let found = self.arguments.iter().find(|(known, _)| *known == name);
            debug_assert!(found.is_some(), "`{}` is given no `{name}`", self.template);
            if let Some((_, argument)) = found {
                argument.walk(visit);
            }
            rest = after_name;
        }
        visit(Part::Words(rest));
    }
}

impl Argument {
    pub fn named(id: &str, name: &str) -> Self {
        Self::Named { id: id.to_owned(), name: name.to_owned() }
    }

    pub fn signed(number: impl Into<i64>) -> Self {
        Self::Signed(number.into())
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>, joint: Joint) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), joint)
    }

    /// As a program wants it: a number, an id, a list of those, or else the words.
    pub fn to_value(&self) -> Value {
        match self {
            Self::Number(number) | Self::Signed(number) => (*number).into(),
            Self::Text(text) | Self::Named { id: text, .. } => text.as_str().into(),
            Self::Noun(noun, is_plural) => noun.form(*is_plural).into(),
            Self::Phrase(phrase) => phrase.to_string().into(),
            Self::List(items, _) => items.iter().map(Self::to_value).collect(),
        }
    }

    fn visit_names(&mut self, visit: &mut dyn FnMut(&str, &mut String)) {
        match self {
            Self::Named { id, name } => visit(id, name),
            Self::Phrase(phrase) => phrase.visit_names(visit),
            Self::List(items, _) => {
                for item in items {
                    item.visit_names(visit);
                }
            }
            Self::Number(_) | Self::Signed(_) | Self::Text(_) | Self::Noun(..) => {}
        }
    }

    fn walk<'p>(&'p self, visit: &mut dyn FnMut(Part<'p>)) {
        match self {
            Self::Number(number) | Self::Signed(number) => {
                if *number < 0 {
                    visit(Part::Words("-"));
                } else if matches!(self, Self::Signed(_)) {
                    visit(Part::Words("+"));
                }
                visit(Part::Number(number.unsigned_abs()));
            }
            Self::Text(text) | Self::Named { name: text, .. } => visit(Part::Text(text)),
            Self::Noun(noun, is_plural) => visit(Part::Noun(*noun, *is_plural)),
            Self::Phrase(phrase) => phrase.walk(visit),
            Self::List(items, Joint(between, before_last)) => {
                for (position, item) in items.iter().enumerate() {
                    if position > 0 {
                        let is_last = position + 1 == items.len();
                        visit(Part::Words(if is_last { before_last } else { between }));
                    }
                    item.walk(visit);
                }
            }
        }
    }
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Words(text) => f.write_str(text),
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => write!(f, "{number}"),
            Self::Noun(noun, is_plural) => f.write_str(noun.form(is_plural)),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        self.walk(&mut |part| result = result.and_then(|()| part.fmt(f)));
        result
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

macro_rules! from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, i8, i16, i32, i64);

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&crate::Text> for Argument {
    fn from(text: &crate::Text) -> Self {
        Self::Text(text.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_get_words_and_programs_get_values() {
        let cards =
            Argument::list([Argument::named("a", "Axe"), Argument::named("b", "Bow"), "{c}".into()], Joint::AND);
        let times = Noun::new("time", "times").counted(2);
        let phrase = phrase!("Draw {cards}, {times}, at {change}.", cards, times, change = Argument::signed(-3));
        assert_eq!(phrase.to_string(), "Draw Axe, Bow and {c}, 2 times, at -3.");
        assert_eq!(phrase.arguments()[0].1.to_value(), serde_json::json!(["a", "b", "{c}"]));
        assert_eq!(phrase.arguments()[2].1.to_value(), -3);
    }
}
