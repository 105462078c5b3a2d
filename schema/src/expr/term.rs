//! The parsed form of an expression, and its arithmetic.

use std::ops::Range;

use serde_json::{Value, json};

/// A part of an expression, with the bytes of the text that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub span: Range<usize>,
    pub node: Node,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Number(i32),
    /// In millionths. Only a balance target has one.
    Decimal(i64),
    Truth(bool),
    /// A dotted name, such as `target.hp`.
    Name(String),
    Not(Box<Term>),
    Binary(Op, Box<Term>, Box<Term>),
}

/// An operation on two values. `min` and `max` of more are chains of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    /// The right side if the left holds, and otherwise 0.
    When,
    /// How many cards of the pile on the left the right side holds for. Only a fight can tell them apart, so anywhere else
    /// it is all of them or none.
    Count,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    NotEqual,
    And,
    Or,
}

impl Op {
    /// Saturates at 32 bits. Division rounds down, and by zero gives 0. Truth is 1.
    #[inline]
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide if right == 0 => 0,
            Self::Divide => {
                let toward_zero = left.saturating_div(right);
                let is_inexact = left.wrapping_rem(right) != 0;
                let is_negative = (left < 0) != (right < 0);
                if is_inexact && is_negative { toward_zero - 1 } else { toward_zero }
            }
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::When if left != 0 => right,
            Self::Count if right != 0 => left,
            Self::When | Self::Count => 0,
            Self::Less => i32::from(left < right),
            Self::AtMost => i32::from(left <= right),
            Self::Greater => i32::from(left > right),
            Self::AtLeast => i32::from(left >= right),
            Self::Equal => i32::from(left == right),
            Self::NotEqual => i32::from(left != right),
            Self::And => i32::from(left != 0 && right != 0),
            Self::Or => i32::from(left != 0 || right != 0),
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Min => "min",
            Self::Max => "max",
            Self::When => "when",
            Self::Count => "count",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::And => "and",
            Self::Or => "or",
        }
    }

    pub fn is_comparison(self) -> bool {
        matches!(self, Self::Less | Self::AtMost | Self::Greater | Self::AtLeast | Self::Equal | Self::NotEqual)
    }

    /// The comparison that holds with the two sides swapped.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            other => other,
        }
    }
}

impl Term {
    /// The value, or `None` if `lookup` does not know one of the names.
    pub fn evaluate(&self, lookup: &dyn Fn(&str) -> Option<i32>) -> Option<i32> {
        match &self.node {
            Node::Number(number) => Some(*number),
            Node::Decimal(_) => None,
            Node::Truth(truth) => Some(i32::from(*truth)),
            Node::Name(name) => lookup(name),
            Node::Not(inner) => Some(i32::from(inner.evaluate(lookup)? == 0)),
            Node::Binary(op, left, right) => Some(op.apply(left.evaluate(lookup)?, right.evaluate(lookup)?)),
        }
    }

    /// Calls `visit` on this term and every term inside it, left to right.
    pub fn walk<'t>(&'t self, visit: &mut dyn FnMut(&'t Term)) {
        visit(self);
        match &self.node {
            Node::Not(inner) => inner.walk(visit),
            Node::Binary(_, left, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            _ => {}
        }
    }

    /// Whether it counts cards anywhere.
    pub fn has_count(&self) -> bool {
        let mut has_count = false;
        self.walk(&mut |term| has_count |= matches!(term.node, Node::Binary(Op::Count, ..)));
        has_count
    }

    /// The names used, each once, in order of appearance.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.walk(&mut |term| {
            if let Node::Name(name) = &term.node
                && !names.contains(&name.as_str())
            {
                names.push(name.as_str());
            }
        });
        names
    }

    /// The tree as a bundle holds it: a literal, `{"name"}` or `{"op", "args"}`.
    pub fn to_json(&self) -> Value {
        match &self.node {
            Node::Number(number) => json!(number),
            Node::Decimal(millionths) => json!(*millionths as f64 / 1e6),
            Node::Truth(truth) => json!(truth),
            Node::Name(name) => json!({ "name": name }),
            Node::Not(inner) => json!({ "op": "not", "args": [inner.to_json()] }),
            Node::Binary(op, left, right) => json!({ "op": op.symbol(), "args": [left.to_json(), right.to_json()] }),
        }
    }
}
