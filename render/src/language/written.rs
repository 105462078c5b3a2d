//! Finding the sentences and the numbers in what an author wrote, where it stands inside generated text or on a label.
//!
//! Translations are filed under what this finds, so a change here would cut some of them loose.

use std::ops::Range;

use dossier_schema::Noun;

use crate::wording::{CARD, DIE, ITEM, MOVE, REROLL, ROUND, SLOT, STACK, SUPPLY, TIME, TURN};

const COUNTED: [Noun; 14] = [
    CARD,
    DIE,
    ITEM,
    MOVE,
    REROLL,
    ROUND,
    SLOT,
    STACK,
    SUPPLY,
    TIME,
    TURN,
    Noun::new("point", "points"),
    Noun::new("upgrade", "upgrades"),
    Noun::new("use", "uses"),
];

/// A noun that comes after one of these is not what the number counts, as in `2 damage each turn`.
const ENDS_A_COUNT: [&str; 6] = ["a", "each", "per", "this", "to", "of"];

/// How many words after a number its noun may be.
const REACH: usize = 3;

/// The bytes of each run of letters and digits.
fn word_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text.char_indices().filter(|(_, letter)| letter.is_alphanumeric()) {
        let end = start + letter.len_utf8();
        match spans.last_mut() {
            Some(span) if span.end == start => span.end = end,
            _ => spans.push(start..end),
        }
    }
    spans
}

fn ends_with_a_number(tokens: &[Token]) -> bool {
    let is_gap = |token: &&Token| matches!(token, Token::Words(words) if words.trim().is_empty());
    matches!(tokens.iter().rev().find(|token| !is_gap(token)), Some(Token::Number(_)))
}

/// Adds a text. A number in it is one that stands by itself, as 4 does and `4th` does not.
pub(super) fn add_tokens(text: &str, tokens: &mut Vec<Token>) {
    let mut reach = if ends_with_a_number(tokens) { REACH } else { 0 };
    let mut copied = 0;
    for span in word_spans(text) {
        let gap = &text[copied..span.start];
        let word = &text[span.clone()];
        copied = span.end;
        if gap.contains(|letter| letter != ' ') || ENDS_A_COUNT.contains(&word) {
            reach = 0;
        }

        tokens.push(Token::Words(gap.to_owned()));
        let noun = COUNTED.into_iter().find(|noun| word == noun.one || word == noun.many);
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            tokens.push(Token::Number(word.to_owned()));
            reach = REACH;
        } else if let Some(noun) = noun.filter(|_| reach > 0) {
            tokens.push(Token::Noun(noun, word == noun.many));
            reach = 0;
        } else {
            tokens.push(Token::Words(word.to_owned()));
            reach = reach.saturating_sub(1);
        }
    }
    tokens.push(Token::Words(text[copied..].to_owned()));
}

/// The name that a line starts with, and the rest: `Bite: Deal 3 damage.`
pub(super) fn split_lead(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(": ")?;
    let is_lead = !name.contains(". ") && rest.starts_with(|letter: char| !letter.is_lowercase());
    is_lead.then_some((name, rest))
}

pub(super) fn sentences(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(". ").map(str::trim).filter(|sentence| !sentence.is_empty())
}

/// One stretch of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Words(String),
    Number(String),
    /// A noun that the last number counts, and whether it is plural here.
    Noun(Noun, bool),
}

impl Token {
    pub(super) fn english(&self) -> &str {
        match self {
            Self::Words(text) | Self::Number(text) => text,
            Self::Noun(noun, is_plural) => noun.form(*is_plural),
        }
    }
}
