//! Sentences, for the games whose expressions are plain names.

use dossier_schema::expr::{Expr, Node, Op, Term};
use dossier_schema::{Entry, Pack, sentence_case, word_for};

/// Says a name: a noun for a number, and a clause with ` is `, ` are ` or ` have ` for a condition.
pub(crate) type Namer<'n> = &'n dyn Fn(&str) -> String;

pub(crate) fn expression_text(expr: &Expr, namer: Namer<'_>) -> String {
    expr.term().map_or_else(|_| expr.to_string(), |term| term_text(&term, namer))
}

fn term_text(term: &Term, namer: Namer<'_>) -> String {
    let (op, left, right) = match &term.node {
        Node::Name(name) => return namer(name),
        Node::Not(inner) if matches!(inner.node, Node::Name(_)) => {
            return term_text(inner, namer).replacen(" is ", " is not ", 1).replacen(" are ", " are not ", 1);
        }
        Node::Not(inner) => return format!("it is not so that {}", term_text(inner, namer)),
        Node::Binary(op, left, right) => (*op, left, right),
        _ => return term.to_string(),
    };
    let is_sum = |term: &Term| matches!(term.node, Node::Binary(Op::Add | Op::Subtract | Op::Or, ..));
    let side = |term: &Term| {
        if is_sum(term) && matches!(op, Op::Multiply | Op::Divide | Op::And) {
            format!("({})", term_text(term, namer))
        } else {
            term_text(term, namer)
        }
    };
    let is_share = matches!(&left.node, Node::Name(name) if name.ends_with("percent") || name.ends_with("health"));
    let left = side(left);
    let right = side(right) + if is_share && op.is_comparison() { "%" } else { "" };
    match op {
        Op::Less => format!("{left} is below {right}"),
        Op::AtMost => format!("{left} is {right} or less"),
        Op::Greater => format!("{left} is above {right}"),
        Op::AtLeast => format!("{left} is {right} or more"),
        Op::Equal => format!("{left} is {right}"),
        Op::NotEqual => format!("{left} is not {right}"),
        Op::Min => format!("{left} (max {right})"),
        Op::Max => format!("{left} (at least {right})"),
        Op::When => format!("{right} if {left}"),
        Op::Multiply => format!("{left} × {right}"),
        _ => format!("{left} {} {right}", op.symbol()),
    }
}

/// Clauses as sentences on one line. Empty ones are left out.
pub(crate) fn sentences(clauses: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for clause in clauses.into_iter().filter(|clause| !clause.is_empty()) {
        let mut letters = clause.chars();
        text += if text.is_empty() { "" } else { " " };
        text.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        text.extend([letters.as_str(), "."]);
    }
    text
}

pub(crate) fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// A clause, or an empty one.
pub(crate) fn only_if(holds: bool, clause: impl Into<String>) -> String {
    if holds { clause.into() } else { String::new() }
}

pub(crate) fn label(word: &impl serde::Serialize) -> String {
    sentence_case(&word_for(word))
}

pub(crate) fn name_of<T: Entry>(pack: &Pack, id: &str, name: fn(&T) -> &str) -> String {
    pack.get(id).map_or_else(|| sentence_case(id), |entry| name(entry).to_owned())
}

/// Names with their counts, as in `Goblin ×2, Ogre`.
pub(crate) fn tally(names: impl IntoIterator<Item = (String, usize)>) -> String {
    let mut counts: indexmap::IndexMap<String, usize> = indexmap::IndexMap::new();
    for (name, count) in names {
        *counts.entry(name).or_default() += count;
    }
    counts
        .into_iter()
        .map(|(name, count)| if count == 1 { name } else { format!("{name}\u{a0}×{count}") })
        .collect::<Vec<_>>()
        .join(", ")
}
