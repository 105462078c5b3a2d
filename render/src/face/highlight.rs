//! What stands out in rules text: numbers, keywords, and the labels of a long entry's lines.

use std::ops::Range;

use super::markup::{Emphasis, Styled};
use super::{Face, Layout};

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The bytes of each number in `text`.
fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let digits = text.match_indices(is_digit).map(|(at, _)| at);
    let first_digits = digits.filter(move |&at| !text[..at].ends_with(is_digit));
    first_digits.map(move |at| number_at(text, at))
}

/// The number whose first digit is at `at`, with its sign and its `%`.
fn number_at(text: &str, at: usize) -> Range<usize> {
    // The dash in `1-3` is no sign.
    let is_signed = text[..at].strip_suffix(['+', '-']).is_some_and(|before| !before.ends_with(char::is_alphanumeric));
    let start = if is_signed { at - 1 } else { at };
    let after_digits = text[at..].trim_start_matches(is_digit);
    let rest = after_digits.strip_prefix('%').unwrap_or(after_digits);
    start..text.len() - rest.len()
}

fn keywords(text: &str, face: &Face) -> Vec<Range<usize>> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let mut found = Vec::new();
    for keyword in face.keywords.iter().filter(|keyword| !keyword.is_empty()) {
        for (start, _) in text.match_indices(keyword.as_str()) {
            let end = start + keyword.len();
            if !text[..start].ends_with(is_letter) && !text[end..].starts_with(is_letter) {
                found.push(start..end);
            }
        }
    }
    found
}

/// A line's label is what comes before its first colon, unless that has a comma or a full stop in it.
fn labels(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if let Some(colon) = line.find(": ")
            && !line[..colon].contains([',', '.'])
        {
            found.push(start..start + colon + 1);
        }
        start += line.len();
    }
    found
}

impl Styled {
    fn emphasize(&mut self, ranges: Vec<Range<usize>>, emphasis: Emphasis) {
        for at in ranges.into_iter().flatten() {
            self.styles[at].emphasis = emphasis;
        }
    }

    pub(super) fn highlight(&mut self, face: &Face) {
        let mut ranges: Vec<Range<usize>> = numbers(&self.text).collect();
        ranges.extend(keywords(&self.text, face));
        if face.layout == Layout::File {
            ranges.extend(labels(&self.text));
        }
        self.emphasize(ranges, Emphasis::Strong);
    }

    /// `before` is the same text on the card that this is an upgrade of.
    pub(super) fn mark_changes(&mut self, before: &str) {
        let before: Vec<&str> = numbers(before).map(|range| &before[range]).collect();
        let now: Vec<Range<usize>> = numbers(&self.text).collect();
        // Numbers pair up by position unless the upgrade adds or drops some.
        let pair_up = before.len() == now.len();
        let mut changed = Vec::new();
        for (index, range) in now.into_iter().enumerate() {
            let number = &self.text[range.clone()];
            let is_changed = if pair_up { before[index] != number } else { !before.contains(&number) };
            if is_changed {
                changed.push(range);
            }
        }
        self.emphasize(changed, Emphasis::Changed);
    }
}
