//! Generated text as whole sentences with their numbers taken out, so that one translation serves every card that has it.

use dossier_schema::{Piece, pieces};

/// The nouns that generated text counts.
const COUNTED: [(&str, &str); 14] = [
    ("card", "cards"),
    ("stack", "stacks"),
    ("item", "items"),
    ("move", "moves"),
    ("supply", "supplies"),
    ("turn", "turns"),
    ("time", "times"),
    ("reroll", "rerolls"),
    ("upgrade", "upgrades"),
    ("round", "rounds"),
    ("die", "dice"),
    ("slot", "slots"),
    ("point", "points"),
    ("use", "uses"),
];

/// `{n}` is the number that picks the plural form. The others are `{2}`, `{3}` and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Template {
    pub singular: String,
    /// `None` if it has no number.
    pub plural: Option<String>,
    /// `{n}` first.
    numbers: Vec<String>,
}

/// The bytes of each number that stands by itself, as 4 does and `4th` does not.
fn numbers_in(text: &str) -> Vec<std::ops::Range<usize>> {
    let words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()));
    words
        .map(|word| word.as_ptr().addr() - text.as_ptr().addr())
        .map(|start| start..start + text[start..].bytes().take_while(u8::is_ascii_digit).count())
        .collect()
}

/// Where the noun that a number counts is in the words that follow it, with its two forms.
fn counted_noun(after: &str) -> Option<(std::ops::Range<usize>, (&'static str, &'static str))> {
    let phrase = &after[..after.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(after.len())];
    let mut words = phrase
        .split(' ')
        .filter(|word| !word.is_empty())
        .take(3)
        .take_while(|word| !["a", "each", "per", "this", "to", "of"].contains(word));
    words.find_map(|word| {
        let start = word.as_ptr().addr() - after.as_ptr().addr();
        Some((start..start + word.len(), *COUNTED.iter().find(|(one, many)| word == *one || word == *many)?))
    })
}

impl Template {
    pub(super) fn of(sentence: &str) -> Self {
        let spans = numbers_in(sentence);
        let escaped = |words: &str| words.replace('{', "{{").replace('}', "}}");
        let lead = spans.iter().position(|span| counted_noun(&sentence[span.end..]).is_some()).unwrap_or(0);
        let first = escaped(&sentence[..spans.first().map_or(sentence.len(), |span| span.start)]);
        let mut forms = [first.clone(), first];
        let mut numbers = Vec::new();
        for (position, span) in spans.iter().enumerate() {
            let after = &sentence[span.end..spans.get(position + 1).map_or(sentence.len(), |next| next.start)];
            let name = if position == lead {
                "n".to_owned()
            } else {
                (position + 1 + usize::from(position < lead)).to_string()
            };
            numbers.insert(if position == lead { 0 } else { numbers.len() }, sentence[span.clone()].to_owned());
            let afters = match counted_noun(after).filter(|_| position == lead) {
                Some((noun, (one, many))) => {
                    [one, many].map(|word| [&after[..noun.start], word, &after[noun.end..]].concat())
                }
                None => [after.to_owned(), after.to_owned()],
            };
            for (form, after) in forms.iter_mut().zip(afters) {
                *form += &format!("{{{name}}}{}", escaped(&after));
            }
        }
        let [singular, plural] = forms;
        Self { singular, plural: (!numbers.is_empty()).then_some(plural), numbers }
    }

    pub(super) fn count(&self) -> u64 {
        self.numbers.first().map_or(1, |number| number.parse().unwrap_or(u64::MAX))
    }

    /// A translation of this, with the numbers put back.
    pub(super) fn filled(&self, form: &str) -> String {
        let number =
            |name: &str| self.numbers.get(if name == "n" { 0 } else { name.parse::<usize>().ok()?.checked_sub(1)? });
        let piece = |piece: Piece<'_>| match piece {
            Piece::Text(words) => words.to_owned(),
            Piece::Placeholder(name, span) => number(name).map_or(&form[span], String::as_str).to_owned(),
            Piece::Stray(at) => form[at..=at].to_owned(),
        };
        pieces(form).into_iter().map(piece).collect()
    }
}

/// A line's sentences, after the name that it starts with, if it has one: `Bite: Deal 3 damage.`
pub(super) fn split(line: &str) -> (Option<&str>, impl Iterator<Item = &str>) {
    let named = line
        .split_once(": ")
        .filter(|(name, rest)| !name.contains(". ") && rest.starts_with(|c: char| !c.is_lowercase()));
    let rest = named.map_or(line, |(_, rest)| rest);
    (named.map(|(name, _)| name), rest.split_inclusive(". ").map(str::trim).filter(|sentence| !sentence.is_empty()))
}
