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

/// Text with some stretches marked, measured once so that it can be broken at any size.
pub(super) struct Paragraph<'t> {
    text: &'t str,
    font: Font,
    /// In order, and apart.
    marks: Vec<(Range<usize>, Emphasis)>,
    words: Vec<Word>,
}

/// What lies between two places where a line may break.
struct Word {
    end: usize,
    /// At a size of 1, without and with the spaces that follow.
    width: (f32, f32),
    ends_line: bool,
}

impl<'t> Paragraph<'t> {
    pub(super) fn new(text: &'t str, font: Font, marks: Vec<(Range<usize>, Emphasis)>, fonts: &Fonts) -> Self {
        let mut paragraph = Self { text: &text[..text.floor_char_boundary(MAX_BYTES)], font, marks, words: Vec::new() };
        let mut start = 0;
        for (end, opportunity) in linebreaks(paragraph.text) {
            let visible = start + text[start..end].trim_end().len();
            if opportunity == BreakOpportunity::Allowed && paragraph.parts_a_keyword_from_its_number(visible, end) {
                continue;
            }
            let width: f32 = paragraph.runs(start..visible).map(|(text, font, _)| fonts.width(text, font)).sum();
            let spaced = width + fonts.width(&text[visible..end], font);
            paragraph.words.push(Word {
                end,
                width: (width, spaced),
                ends_line: opportunity == BreakOpportunity::Mandatory,
            });
            start = end;
        }
        paragraph
    }

    /// "Poison 2" and "5 Armor" each stay on one line.
    fn parts_a_keyword_from_its_number(&self, before: usize, after: usize) -> bool {
        let next = self.marks.partition_point(|(mark, _)| mark.start < after);
        let is_between_marks = next > 0
            && self.marks[next - 1].0.end == before
            && self.marks.get(next).is_some_and(|(mark, _)| mark.start == after);
        let is_digit = |c: char| c.is_ascii_digit();
        is_between_marks && self.text[..before].ends_with(is_digit) != self.text[after..].starts_with(is_digit)
    }

    /// Some bytes of the text, in stretches of one emphasis.
    pub(super) fn runs(&self, range: Range<usize>) -> impl Iterator<Item = (&'t str, Font, Emphasis)> {
        let mut at = range.start;
        std::iter::from_fn(move || {
            let next_mark = self.marks.get(self.marks.partition_point(|(mark, _)| mark.end <= at));
            let (end, font, emphasis) = match next_mark {
                Some((mark, emphasis)) if mark.start <= at => (mark.end, Font::Strong, *emphasis),
                other => (other.map_or(range.end, |(mark, _)| mark.start), self.font, Emphasis::Plain),
            };
            let start = std::mem::replace(&mut at, end.min(range.end));
            (start < range.end).then(|| (&self.text[start..at], font, emphasis))
        })
    }

    /// The bytes of each line, when lines are `width` wide at a size of 1. Also whether every word fits a line.
    pub(super) fn lines(&self, width: f32) -> (Vec<Range<usize>>, bool) {
        let mut lines: Vec<Range<usize>> = Vec::new();
        let mut start = 0;
        let mut used = None;
        for word in &self.words {
            let visible_end = start + self.text[start..word.end].trim_end().len();
            let so_far = used.filter(|used| used + word.width.0 <= width);
            match lines.last_mut().filter(|_| so_far.is_some()) {
                Some(line) => line.end = visible_end,
                None => lines.push(start..visible_end),
            }
            start = word.end;
            used = (!word.ends_line).then_some(so_far.unwrap_or(0.0) + word.width.1);
        }
        (lines, self.words.iter().all(|word| word.width.0 <= width))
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
            word += widths.get(usize::from(byte.checked_sub(b' ')?))?;
            let may_break = matches!(
                line[at.saturating_sub(1)..],
                [b'a'..=b'z' | b'.' | b',', b' ', b'a'..=b'z' | b'A'..=b'Z', ..]
            );
            if word > width {
                return None;
            } else if used + word > width {
                lines = lines + 1;
                used = 0.0;
            }
            if may_break && at > 0 {
                used = used + word;
                word = 0.0;
            }
        }
    }
    Some(lines)
}
