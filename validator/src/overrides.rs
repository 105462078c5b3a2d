//! Whether an authored `text` agrees with what its entry really does.

use std::ops::Range;

use dossier_schema::{AnyEntry, Code, Pack, Path, Piece, pieces};

use crate::finding::{Finding, Mark};

/// A number in a text.
struct Number<'t> {
    digits: &'t str,
    span: Range<usize>,
    /// The word after it, in lower case. It may be empty.
    word: String,
}

fn numbers(text: &str) -> Vec<Number<'_>> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(offset) = text[at..].find(|c: char| c.is_ascii_digit()) {
        let start = at + offset;
        at = text[start..].find(|c: char| !c.is_ascii_digit()).map_or(text.len(), |length| start + length);
        let after = text[at..].strip_prefix(' ').unwrap_or_default();
        let word = after.chars().take_while(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
        found.push(Number { digits: &text[start..at], span: start..at, word });
    }
    found
}

pub(crate) fn check_text(pack: &Pack, entry: &dyn AnyEntry, text: &str) -> Option<Finding> {
    let generated = dossier_render::generated_text(pack, entry)?;
    let true_numbers = numbers(&generated);
    // Generated text spells some numbers out, and may give a percentage as a change.
    let value = entry.to_value();
    let effects: String = pack.manifest.ruleset.rules_fields().iter().map(|key| value[key].to_string()).collect();
    let stated = numbers(&effects);
    let in_placeholder =
        |at: usize| pieces(text).iter().any(|piece| matches!(piece, Piece::Placeholder(_, span) if span.contains(&at)));
    let is_true = |number: &Number<'_>| {
        // `6 damage` must match a number of damage, if the generated text has one.
        let same_word: Vec<&str> = true_numbers
            .iter()
            .filter(|known| !number.word.is_empty() && known.word == number.word)
            .map(|known| known.digits)
            .collect();
        if same_word.is_empty() {
            true_numbers.iter().chain(&stated).any(|known| known.digits == number.digits)
        } else {
            same_word.contains(&number.digits)
        }
    };
    let wrong = numbers(text).into_iter().find(|number| !is_true(number) && !in_placeholder(number.span.start))?;
    let message = format!("the text says {}, and the effects do not", wrong.digits);
    let help = format!(
        "they read: \"{}\" Correct the number, or show it with a placeholder such as `{{effects[0].damage.amount}}`",
        generated.replace('\n', " ")
    );
    Some(Finding::new(Code::TextMismatch, Path::of("text"), message, help).marking(Mark::Part(wrong.span)))
}
