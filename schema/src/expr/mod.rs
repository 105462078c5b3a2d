//! The expression language: whole numbers, arithmetic, comparisons and names. It cannot loop.

mod check;
mod glossary;
mod parse;
mod print;
mod term;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use check::{Names, Type, check};
pub(crate) use glossary::Glossary;
pub use glossary::{Family, Words};
pub use parse::{parse, parse_with_decimals};
pub use term::{Node, Op, Term};

use crate::Code;

/// A fault in an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ExprError {
    pub code: Code,
    /// The bytes of the expression's text that are at fault.
    pub span: std::ops::Range<usize>,
    pub message: String,
    pub help: String,
}

/// An expression as a pack holds it. One that does not parse still loads, and keeps its error.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr(Repr);

#[derive(Clone, Debug, PartialEq)]
enum Repr {
    Number(i32),
    Truth(bool),
    Text(Arc<Source>),
}

#[derive(Debug, PartialEq)]
struct Source {
    text: String,
    term: Result<Term, ExprError>,
}

impl Expr {
    pub fn new(text: &str) -> Self {
        let source = Source { text: text.to_owned(), term: parse(text) };
        Self(Repr::Text(Arc::new(source)))
    }

    pub fn term(&self) -> Result<Cow<'_, Term>, &ExprError> {
        let literal = |node| Ok(Cow::Owned(Term { span: 0..0, node }));
        match &self.0 {
            Repr::Number(number) => literal(Node::Number(*number)),
            Repr::Truth(truth) => literal(Node::Truth(*truth)),
            Repr::Text(source) => source.term.as_ref().map(Cow::Borrowed),
        }
    }

    /// The value, kept within 99,999 of 0 so that sums of such cannot overflow. With a fault or an unknown name it is 0.
    pub fn bounded(&self, lookup: &dyn Fn(&str) -> Option<i32>) -> i32 {
        let value = self.term().ok().and_then(|term| term.evaluate(lookup));
        value.unwrap_or(0).clamp(-99_999, 99_999)
    }

    /// The value, if it depends on no name. Truth is 1 and falsehood 0.
    pub fn constant(&self) -> Option<i32> {
        self.term().ok()?.evaluate(&|_| None)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Number(number) => number.fmt(f),
            Repr::Truth(truth) => truth.fmt(f),
            Repr::Text(source) => source.text.fmt(f),
        }
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Repr::Number(number) => serializer.serialize_i32(*number),
            Repr::Truth(truth) => serializer.serialize_bool(*truth),
            Repr::Text(source) => serializer.serialize_str(&source.text),
        }
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ExprVisitor)
    }
}

struct ExprVisitor;

impl Visitor<'_> for ExprVisitor {
    type Value = Expr;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number or an expression")
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Expr, E> {
        Ok(Expr(Repr::Truth(truth)))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Expr, E> {
        i32::try_from(number).map(|number| Expr(Repr::Number(number))).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Expr, E> {
        self.visit_i64(i64::try_from(number).map_err(E::custom)?)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Expr, E> {
        Ok(Expr::new(text))
    }
}

/// An expression that gives a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Amount(pub Expr);

/// An expression that is true or false.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Condition(pub Expr);

/// A whole number from 0 up, or an expression.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Natural(pub Expr);

impl Natural {
    /// The number, unless it depends on something.
    pub fn fixed(&self) -> Option<u16> {
        Some(self.0.constant()?.clamp(0, u16::MAX.into()) as u16)
    }
}

impl Default for Natural {
    fn default() -> Self {
        Self(Expr(Repr::Number(0)))
    }
}

impl std::ops::Deref for Natural {
    type Target = Expr;

    fn deref(&self) -> &Expr {
        &self.0
    }
}

impl JsonSchema for Natural {
    fn schema_name() -> Cow<'static, str> {
        "Natural".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A whole number from 0 up, or an expression.",
            "type": ["integer", "string"],
            "minimum": 0,
            "maximum": u16::MAX,
            "x-expression": "number",
        })
    }
}

impl Amount {
    pub const fn of(number: i32) -> Self {
        Self(Expr(Repr::Number(number)))
    }

    pub(crate) const fn zero() -> Self {
        Self::of(0)
    }

    pub(crate) const fn one() -> Self {
        Self::of(1)
    }
}

impl Condition {
    pub(crate) const fn never() -> Self {
        Self(Expr(Repr::Truth(false)))
    }
}

impl std::ops::Deref for Amount {
    type Target = Expr;

    fn deref(&self) -> &Expr {
        &self.0
    }
}

impl std::ops::Deref for Condition {
    type Target = Expr;

    fn deref(&self) -> &Expr {
        &self.0
    }
}

impl JsonSchema for Amount {
    fn schema_name() -> Cow<'static, str> {
        "Amount".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A whole number, or an expression such as `min(self.armor, 12)`.",
            "type": ["integer", "string"],
            "minimum": i32::MIN,
            "maximum": i32::MAX,
            "x-expression": "number",
        })
    }
}

impl JsonSchema for Condition {
    fn schema_name() -> Cow<'static, str> {
        "Condition".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "An expression that is true or false, such as `self.hp < 10`.",
            "type": ["boolean", "string"],
            "x-expression": "condition",
        })
    }
}

#[cfg(test)]
mod tests;
