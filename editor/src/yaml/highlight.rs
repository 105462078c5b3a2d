//! Colors for YAML, a line at a time. It only has to look right; the parser has the last word.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, FontId, Stroke, TextFormat};

use crate::theme::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Key,
    Number,
    Words,
    Mark,
    Comment,
}

/// How long the scalar at the start of `rest` is.
fn scalar_length(rest: &str, in_flow: bool) -> usize {
    if let Some(quote) = rest.chars().next().filter(|first| matches!(first, '"' | '\'')) {
        let closes = |&(at, c): &(usize, char)| at > 0 && c == quote && (quote == '\'' || !rest[..at].ends_with('\\'));
        return rest.char_indices().find(closes).map_or(rest.trim_end().len(), |(at, _)| at + 1);
    }
    let ends = |&(at, c): &(usize, char)| match c {
        ':' => rest[at + 1..].chars().next().is_none_or(char::is_whitespace),
        '#' => rest[..at].ends_with(' '),
        ',' | ']' | '}' => in_flow,
        _ => false,
    };
    let end = rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at);
    rest[..end].trim_end().len()
}

/// What a scalar is, given the text that follows it.
fn scalar_token(word: &str, after: &str) -> Token {
    if after.starts_with(':') {
        Token::Key
    } else if word.parse::<i64>().is_ok() || ["true", "false", "null"].contains(&word) {
        Token::Number
    } else {
        Token::Words
    }
}

/// Each stretch of a line, by its length.
fn tokens(line: &str) -> Vec<(usize, Token)> {
    let mut found = Vec::new();
    let mut rest = line;
    let mut depth = 0usize;
    while let Some(first) = rest.chars().next() {
        let is_alone = rest[first.len_utf8()..].chars().next().is_none_or(char::is_whitespace);
        let is_mark = first.is_whitespace() || "{[]},".contains(first) || ("-:|>".contains(first) && is_alone);
        match first {
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let (length, token) = if first == '#' {
            (rest.len(), Token::Comment)
        } else if is_mark {
            (first.len_utf8(), Token::Mark)
        } else {
            let (word, after) = rest.split_at(scalar_length(rest, depth > 0));
            (word.len(), scalar_token(word, after))
        };
        match found.last_mut() {
            Some((known, last)) if *last == token => *known += length,
            _ => found.push((length, token)),
        }
        rest = &rest[length..];
    }
    found
}

/// `problems` are bytes to underline, in order.
pub(super) fn highlighted(
    text: &str,
    font: &FontId,
    palette: Palette,
    mut problems: &[(Range<usize>, Color32)],
) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut at = 0;
    job.sections.reserve(text.len() / 4);
    for (length, token) in text.split_inclusive('\n').flat_map(tokens) {
        let color = match token {
            Token::Key => palette.blue,
            Token::Number => palette.accent,
            Token::Words => palette.text,
            Token::Mark | Token::Comment => palette.subdued,
        };
        // Pass the problems that end before this token. An empty one counts as a byte long.
        while problems.first().is_some_and(|(span, _)| span.end.max(span.start + 1) <= at) {
            problems = &problems[1..];
        }
        let problem = problems.first().filter(|(span, _)| span.start < at + length);
        let underline = problem.map_or(Stroke::NONE, |(_, color)| Stroke::new(1.5, *color));
        job.append(&text[at..at + length], 0.0, TextFormat { underline, ..TextFormat::simple(font.clone(), color) });
        at += length;
    }
    job
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn a_line_splits_into_keys_values_and_a_comment() {
        let expected = [
            (2, Mark),
            (1, Key),
            (3, Mark),
            (1, Key),
            (2, Mark),
            (2, Number),
            (2, Mark),
            (3, Key),
            (2, Mark),
            (4, Words),
            (2, Mark),
            (4, Comment),
        ];
        assert_eq!(tokens("- a: {b: 12, 'c': é#d} # no"), expected);
    }

    #[test]
    fn any_line_is_covered_exactly() {
        for line in ["\"", "'a", "\"a\\", ":", "::a", "é:", "-", "}}a,", "a:\u{a0}b", "\r\n"] {
            assert_eq!(tokens(line).iter().map(|(length, _)| length).sum::<usize>(), line.len(), "{line:?}");
        }
    }
}
