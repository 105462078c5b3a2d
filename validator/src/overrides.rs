//! Whether an authored `text` agrees with what its entry really does.

use std::ops::Range;

use dossier_schema::{AnyEntry, Code, Pack, Path, Piece, pieces};

use crate::finding::{Finding, Mark};

/// Each number in `text`, with where it is and the word after it.
fn numbers(text: &str) -> Vec<(&str, Range<usize>, String)> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(offset) = text[at..].find(|c: char| c.is_ascii_digit()) {
        let start = at + offset;
        at = text[start..].find(|c: char| !c.is_ascii_digit()).map_or(text.len(), |length| start + length);
        let word = text[at..].strip_prefix(' ').unwrap_or_default().chars().take_while(|c| c.is_alphabetic());
        found.push((&text[start..at], start..at, word.flat_map(char::to_lowercase).collect()));
    }
    found
}

pub(crate) fn check_text(pack: &Pack, entry: &dyn AnyEntry, text: &str) -> Option<Finding> {
    let generated = dossier_render::generated_text(pack, entry)?;
    let true_numbers = numbers(&generated);
    // Generated text spells some numbers out, and may give a percentage as a change.
    let effects = ["effects", "modifiers", "triggers"].map(|key| entry.to_value()[key].to_string()).concat();
    let stated = numbers(&effects);
    let in_placeholder =
        |at: usize| pieces(text).iter().any(|piece| matches!(piece, Piece::Placeholder(_, span) if span.contains(&at)));
    let disagrees = |(number, span, word): &(&str, Range<usize>, String)| {
        let same_word: Vec<&str> = true_numbers
            .iter()
            .filter(|(.., other)| !word.is_empty() && other == word)
            .map(|(number, ..)| *number)
            .collect();
        let is_true = if same_word.is_empty() {
            true_numbers.iter().chain(&stated).any(|(known, ..)| known == number)
        } else {
            same_word.contains(number)
        };
        !is_true && !in_placeholder(span.start)
    };
    let (number, span, _) = numbers(text).into_iter().find(disagrees)?;
    let help = format!(
        "they read: \"{}\" Correct the number, or show it with a placeholder such as `{{effects[0].damage.amount}}`",
        generated.replace('\n', " ")
    );
    Some(
        Finding::new(
            Code::TextMismatch,
            Path::of("text"),
            format!("the text says {number}, and the effects do not"),
            help,
        )
        .marking(Mark::Part(span)),
    )
}
