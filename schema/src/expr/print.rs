//! From a tree back to text, and from a bundle's JSON back to a tree.

use std::fmt;

use serde_json::Value;

use super::{Node, Op, Term};

impl Op {
    pub const ALL: &[Self] = &[
        Self::Add,
        Self::Subtract,
        Self::Multiply,
        Self::Divide,
        Self::Min,
        Self::Max,
        Self::When,
        Self::Count,
        Self::Less,
        Self::AtMost,
        Self::Greater,
        Self::AtLeast,
        Self::Equal,
        Self::NotEqual,
        Self::And,
        Self::Or,
    ];
}

const ATOM: u8 = 7;

impl Term {
    /// The reverse of [`Term::to_json`].
    pub fn from_json(tree: &Value) -> Option<Self> {
        let inner = |tree| Self::from_json(tree).map(Box::new);
        let node = match (tree, tree["op"].as_str(), tree["args"].as_array().map(Vec::as_slice)) {
            (Value::Bool(truth), ..) => Node::Truth(*truth),
            (Value::Number(number), ..) => Node::Number(number.as_i64()?.try_into().ok()?),
            (_, Some("not"), Some([only])) => Node::Not(inner(only)?),
            (_, Some(symbol), Some([left, right])) => {
                let op = Op::ALL.iter().find(|op| op.symbol() == symbol)?;
                Node::Binary(*op, inner(left)?, inner(right)?)
            }
            _ => Node::Name(tree["name"].as_str()?.to_owned()),
        };
        Some(Self { span: 0..0, node })
    }

    /// How tightly it holds together. A looser term needs brackets inside a tighter one.
    fn precedence(&self) -> u8 {
        match &self.node {
            Node::Binary(Op::Or, ..) => 1,
            Node::Binary(Op::And, ..) => 2,
            Node::Not(_) => 3,
            Node::Binary(op, ..) if op.is_comparison() => 4,
            Node::Binary(Op::Add | Op::Subtract, ..) => 5,
            Node::Binary(Op::Multiply | Op::Divide, ..) => 6,
            _ => ATOM,
        }
    }

    fn write_within(&self, precedence: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.precedence() < precedence { write!(f, "({self})") } else { write!(f, "{self}") }
    }

    /// Writes a chain of one function, such as `min(min(a, b), c)`, as the arguments of a single call.
    fn write_arguments(&self, call: Op, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.node {
            Node::Binary(op, left, right) if *op == call => {
                left.write_arguments(call, f)?;
                write!(f, ", {right}")
            }
            _ => write!(f, "{self}"),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.node {
            Node::Number(number) => number.fmt(f),
            Node::Decimal(millionths) => (*millionths as f64 / 1e6).fmt(f),
            Node::Truth(truth) => truth.fmt(f),
            Node::Name(name) => name.fmt(f),
            Node::Not(inner) => {
                f.write_str("not ")?;
                inner.write_within(self.precedence(), f)
            }
            Node::Binary(Op::When, condition, amount) => write!(f, "when({condition}, {amount})"),
            Node::Binary(Op::Count, pile, condition) => write!(f, "count({pile}, {condition})"),
            Node::Binary(op @ (Op::Min | Op::Max), ..) => {
                write!(f, "{}(", op.symbol())?;
                self.write_arguments(*op, f)?;
                f.write_str(")")
            }
            Node::Binary(op, left, right) => {
                // Operators group from the left, but comparisons cannot be chained at all.
                let on_the_left = if op.is_comparison() { self.precedence() + 1 } else { self.precedence() };
                left.write_within(on_the_left, f)?;
                write!(f, " {} ", op.symbol())?;
                right.write_within(self.precedence() + 1, f)
            }
        }
    }
}
