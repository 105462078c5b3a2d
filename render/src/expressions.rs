//! Expressions in words, for the games whose names are plain.

use dossier_schema::expr::{Expr, Node, Op, Term};
use dossier_schema::{Phrase, phrase};

use crate::wording::words;

/// What one of a game's names stands for.
pub(crate) enum Meaning {
    Number(Phrase),
    /// A number that is a percentage.
    Share(Phrase),
    /// A pile, which stands for how many cards it holds.
    Pile(Phrase),
    /// A number that has clauses of its own for being 0, and for being more.
    Count {
        number: Phrase,
        none: Option<Phrase>,
        some: Phrase,
    },
    /// Something true or false. `opening` is its subject and verb, such as `you are`.
    State {
        opening: &'static str,
        state: Phrase,
    },
}

pub(crate) type Glossary<'g> = &'g dyn Fn(&str) -> Meaning;

pub(crate) fn expression_words(expr: &Expr, glossary: Glossary<'_>) -> Phrase {
    match expr.term() {
        Ok(term) => term_words(&term, glossary),
        Err(_) => Phrase::of(expr.to_string()),
    }
}

fn meaning_of(term: &Term, glossary: Glossary<'_>) -> Option<Meaning> {
    match &term.node {
        Node::Name(name) => Some(glossary(name)),
        _ => None,
    }
}

fn term_words(term: &Term, glossary: Glossary<'_>) -> Phrase {
    match &term.node {
        Node::Name(name) => match glossary(name) {
            Meaning::Number(number)
            | Meaning::Share(number)
            | Meaning::Pile(number)
            | Meaning::Count { number, .. } => number,
            Meaning::State { opening, state } => phrase!("{opening} {state}", opening = words(opening), state),
        },
        Node::Not(inner) => match meaning_of(inner, glossary) {
            Some(Meaning::State { opening, state }) => {
                phrase!("{opening} not {state}", opening = words(opening), state)
            }
            _ => phrase!("it is not so that {clause}", clause = term_words(inner, glossary)),
        },
        Node::Binary(op, left, right) if op.is_comparison() => comparison(*op, left, right, glossary),
        Node::Binary(op, left, right) => operation(*op, left, right, glossary),
        Node::Number(number) => Phrase::of(*number),
        _ => Phrase::of(term.to_string()),
    }
}

fn comparison(op: Op, subject: &Term, figure: &Term, glossary: Glossary<'_>) -> Phrase {
    let left = term_words(subject, glossary);
    let mut right = term_words(figure, glossary);
    let mut is = words("is");
    match (meaning_of(subject, glossary), op, &figure.node) {
        (Some(Meaning::Count { none: Some(none), .. }), Op::Equal, Node::Number(0)) => return none,
        (Some(Meaning::Count { some, .. }), Op::AtLeast, Node::Number(1)) => return some,
        (Some(Meaning::Pile(_)), Op::Less, _) => return phrase!("{left} has fewer cards than {right}", left, right),
        (Some(Meaning::Pile(_)), ..) => is = words("holds"),
        (Some(Meaning::Share(_)), ..) => right = phrase!("{right}%", right),
        _ => {}
    }
    match op {
        Op::Less => phrase!("{left} {is} below {right}", left, is, right),
        Op::AtMost => phrase!("{left} {is} {right} or less", left, is, right),
        Op::Greater => phrase!("{left} {is} above {right}", left, is, right),
        Op::AtLeast => phrase!("{left} {is} {right} or more", left, is, right),
        Op::NotEqual => phrase!("{left} {is} not {right}", left, is, right),
        _ => phrase!("{left} {is} {right}", left, is, right),
    }
}

fn operation(op: Op, left: &Term, right: &Term, glossary: Glossary<'_>) -> Phrase {
    let binds_tightly = matches!(op, Op::Multiply | Op::Divide | Op::And);
    let operand = |term: &Term| {
        let inner = term_words(term, glossary);
        let is_loose = matches!(term.node, Node::Binary(Op::Add | Op::Subtract | Op::Or, ..));
        if binds_tightly && is_loose { phrase!("({inner})", inner) } else { inner }
    };
    // `a - (b + c)` and `a / (b * c)` would mean something else without their brackets.
    let is_regrouped = matches!(
        (op, &right.node),
        (Op::Subtract, Node::Binary(Op::Add | Op::Subtract, ..))
            | (Op::Divide, Node::Binary(Op::Multiply | Op::Divide, ..))
            | (Op::Multiply, Node::Binary(Op::Divide, ..))
    );
    let left = operand(left);
    let right = if is_regrouped { phrase!("({inner})", inner = operand(right)) } else { operand(right) };
    match op {
        Op::Min => phrase!("{left} (max {right})", left, right),
        Op::Max => phrase!("{left} (at least {right})", left, right),
        Op::When => phrase!("{right} if {left}", left, right),
        Op::Multiply => phrase!("{left} × {right}", left, right),
        _ => phrase!("{left} {symbol} {right}", left, symbol = words(op.symbol()), right),
    }
}
