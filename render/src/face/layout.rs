//! Breaking text into lines, by the Unicode rules.

use std::ops::Range;
use std::sync::LazyLock;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Font;
use super::fonts::Fonts;

/// More than any zone shows. Text past it is not even measured.
const MAX_BYTES: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emphasis {
    Plain,
    /// A number, a keyword, or a line's label.
    Strong,
    /// A number that an upgrade has changed.
    Changed,
}

/// Some bytes of a text that stand out.
pub(super) struct Mark {
    pub range: Range<usize>,
    pub emphasis: Emphasis,
}

impl Mark {
    pub(super) fn strong(range: Range<usize>) -> Self {
        Self { range, emphasis: Emphasis::Strong }
    }
}

/// A stretch of one emphasis.
pub(super) struct Run<T> {
    pub text: T,
    pub font: Font,
    pub emphasis: Emphasis,
}

/// A paragraph, broken at some width.
pub(super) struct Lines {
    /// The bytes of each line.
    pub ranges: Vec<Range<usize>>,
    pub every_word_fits: bool,
}

/// Text with some stretches marked, measured once so that it can be broken at any size.
pub(super) struct Paragraph<'t> {
    text: &'t str,
    font: Font,
    /// In order, and apart.
    marks: Vec<Mark>,
    words: Vec<Word>,
}

/// What lies between two places where a line may break.
struct Word {
    end: usize,
    /// At a size of 1.
    width: f32,
    /// The same, with the spaces that follow.
    spaced_width: f32,
    ends_line: bool,
}

impl<'t> Paragraph<'t> {
    pub(super) fn new(text: &'t str, font: Font, marks: Vec<Mark>, fonts: &Fonts) -> Self {
        let text = &text[..text.floor_char_boundary(MAX_BYTES)];
        let mut paragraph = Self { text, font, marks, words: Vec::new() };
        let mut start = 0;
        for (end, opportunity) in linebreaks(text) {
            let visible = start + text[start..end].trim_end().len();
            if opportunity == BreakOpportunity::Allowed && paragraph.parts_a_keyword_from_its_number(visible, end) {
                continue;
            }
            let width: f32 = paragraph.runs(start..visible).map(|run| fonts.width(run.text, run.font)).sum();
            let spaced_width = width + fonts.width(&text[visible..end], font);
            let ends_line = opportunity == BreakOpportunity::Mandatory;
            paragraph.words.push(Word { end, width, spaced_width, ends_line });
            start = end;
        }
        paragraph
    }

    /// "Poison 2" and "5 Armor" each stay on one line.
    fn parts_a_keyword_from_its_number(&self, before: usize, after: usize) -> bool {
        let next = self.marks.partition_point(|mark| mark.range.start < after);
        let is_between_marks = next > 0
            && self.marks[next - 1].range.end == before
            && self.marks.get(next).is_some_and(|mark| mark.range.start == after);
        let is_digit = |c: char| c.is_ascii_digit();
        is_between_marks && self.text[..before].ends_with(is_digit) != self.text[after..].starts_with(is_digit)
    }

    /// Some bytes of the text, in stretches of one emphasis.
    pub(super) fn runs(&self, range: Range<usize>) -> impl Iterator<Item = Run<&'t str>> {
        let mut at = range.start;
        std::iter::from_fn(move || {
            if at >= range.end {
                return None;
            }
            let run = self.first_run(at..range.end);
            at += run.text.len();
            Some(run)
        })
    }

    fn first_run(&self, range: Range<usize>) -> Run<&'t str> {
        let text = self.text;
        let up_to = |end: usize| &text[range.start..end.min(range.end)];
        let next = self.marks.partition_point(|mark| mark.range.end <= range.start);
        match self.marks.get(next) {
            Some(mark) if mark.range.start <= range.start => {
                Run { text: up_to(mark.range.end), font: Font::Strong, emphasis: mark.emphasis }
            }
            Some(mark) => Run { text: up_to(mark.range.start), font: self.font, emphasis: Emphasis::Plain },
            None => Run { text: up_to(range.end), font: self.font, emphasis: Emphasis::Plain },
        }
    }

    /// Breaks it into lines that are `width` wide at a size of 1.
    pub(super) fn lines(&self, width: f32) -> Lines {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        let mut start = 0;
        let mut used = 0.0;
        let mut line_has_ended = true;
        for word in &self.words {
            let visible_end = start + self.text[start..word.end].trim_end().len();
            let joins_the_line = !line_has_ended && used + word.width <= width;
            if joins_the_line && let Some(line) = ranges.last_mut() {
                line.end = visible_end;
                used += word.spaced_width;
            } else {
                ranges.push(start..visible_end);
                used = word.spaced_width;
            }
            start = word.end;
            line_has_ended = word.ends_line;
        }
        Lines { ranges, every_word_fits: self.words.iter().all(|word| word.width <= width) }
    }
}

/// No fewer lines than a [`Paragraph`] takes, found far sooner: each character counts at its widest, and lines break
/// only where they surely may. `None` if the text is not plain enough to tell.
pub(super) fn most_lines(text: &str, width: f32) -> Option<usize> {
    static WIDEST: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let widest = |c: char| Font::ALL.into_iter().filter_map(|font| font.advance(c)).fold(0.0, f32::max);
        (' '..='~').map(widest).collect()
    });
    let mut lines = 0;
    let widths = &*WIDEST;
    for line in text.lines().map(str::as_bytes) {
        let mut used = 0.0;
        let mut word = 0.0;
        lines += 1;
        for (at, byte) in line.iter().enumerate() {
            let index = usize::from(byte.checked_sub(b' ')?);
            word += widths.get(index)?;
            if word > width {
                return None;
            }
            if used + word > width {
                lines += 1;
                used = 0.0;
            }
            if is_sure_break(line, at) {
                used += word;
                word = 0.0;
            }
        }
    }
    Some(lines)
}

/// Whether the byte at `at` is a space between two ordinary words.
fn is_sure_break(line: &[u8], at: usize) -> bool {
    at > 0 && matches!(line[at - 1..], [b'a'..=b'z' | b'.' | b',', b' ', b'a'..=b'z' | b'A'..=b'Z', ..])
}
