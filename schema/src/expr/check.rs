//! Type checking.

use super::{ExprError, Node, Op, Term};
use crate::{Address, Code};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Condition,
}

/// The names that one place in a pack offers to expressions.
pub trait Names {
    fn type_of(&self, name: &str) -> Option<Type>;

    /// Every name on offer, for completion.
    fn all(&self) -> Vec<String>;

    /// What to do about a name that is not on offer.
    fn remedy(&self, name: &str) -> String;

    /// Whether `count` can go through the cards of what this names.
    fn is_pile(&self, _name: &str) -> bool {
        false
    }

    /// [`Names::type_of`] in the condition of a `count`, where there is a card to ask about.
    fn type_in_count(&self, name: &str) -> Option<Type> {
        self.type_of(name)
    }

    /// The entry whose id ends the name, if there is one.
    fn mentions(&self, _name: &str) -> Option<Address> {
        None
    }

    /// Entries whose ids come earlier in the name, each with the byte that it ends at.
    fn owners(&self, _name: &str) -> Vec<(Address, usize)> {
        Vec::new()
    }

    /// The placeholders that stand for words and not for numbers, each with its help.
    fn word_placeholders(&self) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    /// Reads an expression as this place has them.
    fn parse(&self, text: &str) -> Result<Term, ExprError> {
        super::parse(text)
    }

    /// Whether players must never see its value.
    fn is_hidden(&self, _name: &str) -> bool {
        false
    }

    /// What a name stands for, in a sentence.
    fn help(&self, _name: &str) -> Option<&'static str> {
        None
    }

    /// The least and the most that a name can be worth.
    fn bounds(&self, name: &str) -> (i32, i32);

    /// Whether the rules keep one name at or below another, as they do HP and the most HP.
    fn never_exceeds(&self, _name: &str, _limit: &str) -> bool {
        false
    }
}

/// Every unknown name and misplaced type in `term`, which should give `wanted`.
pub fn check(term: &Term, text: &str, wanted: Type, names: &dyn Names) -> Vec<ExprError> {
    let mut checker = Checker { text, names, is_in_count: false, errors: Vec::new() };
    checker.expect(term, wanted);
    checker.errors
}

struct Checker<'c> {
    text: &'c str,
    names: &'c dyn Names,
    is_in_count: bool,
    errors: Vec<ExprError>,
}

impl Checker<'_> {
    fn expect(&mut self, term: &Term, wanted: Type) {
        let found = self.infer(term);
        if found.is_none_or(|found| found == wanted) {
            return;
        }
        let part = self.text.get(term.span.clone()).unwrap_or(self.text);
        let message = match wanted {
            Type::Number => format!("`{part}` is a condition, but a number is needed here"),
            Type::Condition => format!("`{part}` is a number, but a condition is needed here"),
        };
        let help = match wanted {
            Type::Number => format!("write `when({part}, 1)` for a number that is 0 unless it holds"),
            Type::Condition => format!("compare it, as in `{part} > 0`"),
        };
        self.errors.push(ExprError { code: Code::ExpressionType, span: term.span.clone(), message, help });
    }

    fn check_count(&mut self, count: &Term, pile: &Term, condition: &Term) {
        let fault = |term: &Term, message: &str, help: &str| ExprError {
            code: Code::ExpressionType,
            span: term.span.clone(),
            message: message.to_owned(),
            help: help.to_owned(),
        };
        if self.is_in_count {
            return self.errors.push(fault(
                count,
                "one `count` cannot be inside another",
                "compare the two outside it",
            ));
        }
        if !matches!(&pile.node, Node::Name(name) if self.names.is_pile(name)) {
            let help = "in a fight's rules, write it like `count(self.hand, card.attack)`";
            return self.errors.push(fault(pile, "this is not a pile whose cards can be counted here", help));
        }
        self.is_in_count = true;
        self.expect(condition, Type::Condition);
        self.is_in_count = false;
    }

    /// `None` stands for a fault already reported, which must not cause another.
    fn infer(&mut self, term: &Term) -> Option<Type> {
        match &term.node {
            Node::Number(_) | Node::Decimal(_) => Some(Type::Number),
            Node::Truth(_) => Some(Type::Condition),
            Node::Name(name) => {
                let found = if self.is_in_count { self.names.type_in_count(name) } else { self.names.type_of(name) };
                if found.is_none() {
                    let message = format!("unknown name `{name}`");
                    let help = self.names.remedy(name);
                    self.errors.push(ExprError { code: Code::UnknownName, span: term.span.clone(), message, help });
                }
                found
            }
            Node::Not(inner) => {
                self.expect(inner, Type::Condition);
                Some(Type::Condition)
            }
            Node::Binary(Op::Equal | Op::NotEqual, left, right) => {
                match self.infer(left) {
                    Some(both) => self.expect(right, both),
                    None => {
                        self.infer(right);
                    }
                }
                Some(Type::Condition)
            }
            Node::Binary(Op::Count, pile, condition) => {
                self.check_count(term, pile, condition);
                Some(Type::Number)
            }
            Node::Binary(Op::When, condition, amount) => {
                self.expect(condition, Type::Condition);
                self.expect(amount, Type::Number);
                Some(Type::Number)
            }
            Node::Binary(op, left, right) => {
                let operands = if matches!(op, Op::And | Op::Or) { Type::Condition } else { Type::Number };
                self.expect(left, operands);
                self.expect(right, operands);
                Some(if op.is_comparison() { Type::Condition } else { operands })
            }
        }
    }
}
