//! Breaking text into lines, by the Unicode rules.

use std::ops::Range;
use std::sync::LazyLock;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Font;
use super::fonts::{Family, Fonts};
use super::markup::{Emphasis, ICON, Styled};

/// An icon's width with the room around it, at a size of 1.
pub(super) const ICON_WIDTH: f32 = 1.12;
/// A blank line parts two paragraphs by this share of a line.
const BLANK_LINE: f32 = 0.4;

/// A paragraph, broken at some width.
#[derive(Default)]
pub(super) struct Lines {
    /// The bytes of each line.
    pub ranges: Vec<Range<usize>>,
    pub every_word_fits: bool,
}

/// How much of a line's height these bytes take.
pub(super) fn height_of(line: &Range<usize>) -> f32 {
    if line.is_empty() { BLANK_LINE } else { 1.0 }
}

impl Lines {
    /// In lines.
    pub(super) fn height(&self) -> f32 {
        self.ranges.iter().map(height_of).sum()
    }
}

/// Text that is measured once, so that it can be broken at any size.
pub(super) struct Paragraph {
    pub styled: Styled,
    pub family: Family,
    words: Vec<Word>,
}

/// What lies between two places where a line may break.
struct Word {
    end: usize,
    /// At a size of 1.
    width: f32,
    /// The same, with the spaces that follow.
    spaced_width: f32,
    characters: usize,
    ends_line: bool,
}

impl Paragraph {
    pub(super) fn new(styled: Styled, family: Family, fonts: &Fonts) -> Self {
        let mut paragraph = Self { styled, family, words: Vec::new() };
        let text = &paragraph.styled.text;
        let mut words = Vec::new();
        let mut start = 0;
        for (end, opportunity) in linebreaks(text) {
            let visible = start + text[start..end].trim_end().len();
            if opportunity == BreakOpportunity::Allowed && paragraph.belongs_together(visible, end) {
                continue;
            }
            let width = paragraph.width(start..visible, fonts);
            words.push(Word {
                end,
                width,
                spaced_width: width + paragraph.width(visible..end, fonts),
                characters: text[start..end].chars().count(),
                ends_line: opportunity == BreakOpportunity::Mandatory,
            });
            start = end;
        }
        paragraph.words = words;
        paragraph
    }

    /// At a size of 1.
    pub(super) fn width(&self, range: Range<usize>, fonts: &Fonts) -> f32 {
        let mut width = 0.0;
        for (text, style) in self.styled.runs(range) {
            width += if style.icon.is_some() { ICON_WIDTH } else { fonts.width(text, self.family.typeface(style)) };
        }
        width
    }

    /// "Poison 2" and "5 Armor" each stay on one line, and so does an icon with what it touches.
    fn belongs_together(&self, before: usize, after: usize) -> bool {
        let Styled { text, styles, .. } = &self.styled;
        if before == after {
            return text[..before].ends_with(ICON) || text[after..].starts_with(ICON);
        }
        let stands_out = |at: usize| styles.get(at).is_some_and(|style| style.emphasis != Emphasis::Plain);
        let is_digit = |c: char| c.is_ascii_digit();
        let is_between_marks = before > 0 && stands_out(before - 1) && stands_out(after);
        is_between_marks && text[..before].ends_with(is_digit) != text[after..].starts_with(is_digit)
    }

    /// Breaks it into lines that are `width` wide, with `spacing` between letters. Both are at a size of 1.
    pub(super) fn lines(&self, width: f32, spacing: f32) -> Lines {
        let mut lines = Lines { ranges: Vec::new(), every_word_fits: true };
        let mut start = 0;
        let mut used = 0.0;
        let mut line_has_ended = true;
        for word in &self.words {
            let visible_end = start + self.styled.text[start..word.end].trim_end().len();
            let spaces = spacing * word.characters as f32;
            let joins_the_line = !line_has_ended && used + word.width + spaces <= width;
            if joins_the_line && let Some(line) = lines.ranges.last_mut() {
                line.end = visible_end;
            } else {
                lines.ranges.push(start..visible_end);
                used = 0.0;
            }
            used += word.spaced_width + spaces;
            lines.every_word_fits &= word.width + spaces <= width;
            start = word.end;
            line_has_ended = word.ends_line;
        }
        lines
    }
}

/// The width of each printable ASCII character in the bundled font that has it widest, at a size of 1.
static WIDEST: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let widest = |c: char| Font::ALL.into_iter().filter_map(|font| font.advance(c)).fold(0.0, f32::max);
    (' '..='~').map(widest).collect()
});

/// No less than the width of one line in a bundled font, at a size of 1. `None` if it is not plain enough to tell.
pub(super) fn most_width(text: &str, is_in_capitals: bool, spacing: f32) -> Option<f32> {
    let mut width = 0.0;
    for character in text.chars() {
        let drawn = match character {
            // Faces join their parts with these, and neither is wider.
            '·' | '—' => 'W',
            _ if is_in_capitals => character.to_ascii_uppercase(),
            _ => character,
        };
        width += WIDEST.get((drawn as usize).checked_sub(usize::from(b' '))?)? + spacing;
    }
    Some(width)
}

/// No fewer lines than a [`Paragraph`] takes, found far sooner: each character counts at its widest, and lines break
/// only where they surely may. `None` if the text is not plain enough to tell.
pub(super) fn most_lines(text: &str, width: f32) -> Option<usize> {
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
