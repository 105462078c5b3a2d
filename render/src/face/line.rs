//! One line of text as SVG: its pieces in the order that they are seen, with any icons among them.

use std::ops::Range;

use dossier_schema::TemplateAlign;
use unicode_bidi::BidiInfo;

use super::fonts::{Family, Typeface};
use super::layout::ICON_WIDTH;
use super::markup::{Emphasis, Style, Styled};
use super::placing::Painter;

/// How the lines of a box are drawn.
pub(super) struct Lettering<'l> {
    pub family: Family,
    pub size: f32,
    pub spacing: f32,
    pub align: TemplateAlign,
    pub left: f32,
    pub width: f32,
    pub color: &'l str,
    pub highlight: &'l str,
    pub changed: &'l str,
}

/// A stretch of one style, one typeface and one direction.
struct Piece {
    text: String,
    style: Style,
    typeface: Typeface,
    runs_leftward: bool,
}

impl Piece {
    /// Whether it is slanted by hand, as its font has no italics.
    fn is_slanted(&self, family: Family) -> bool {
        let is_a_fallback = self.typeface != family.typeface(self.style);
        self.style.italic && Some(self.typeface) != family.italic && !is_a_fallback
    }

    /// Whether SVG's own layout of a line can be trusted with it.
    fn is_ordinary(&self, family: Family) -> bool {
        self.style.icon.is_none() && !self.runs_leftward && !self.is_slanted(family)
    }
}

/// The directions in a text, if any of it runs from right to left.
pub(super) fn directions_of(text: &str) -> Option<BidiInfo<'_>> {
    if text.is_ascii() { None } else { Some(BidiInfo::new(text, None)).filter(BidiInfo::has_rtl) }
}

impl Painter<'_> {
    fn pieces(&self, styled: &Styled, range: Range<usize>, family: Family, runs_leftward: bool) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (text, style) in styled.runs(range) {
            // Each span costs the renderer a shaping of the whole line, so "Poison 2" is made one.
            if let Some(last) = pieces.last_mut()
                && last.style.emphasis == Emphasis::Strong
                && last.style.icon.is_none()
                && (text == " " || style == last.style && text.is_ascii() && last.text.is_ascii())
            {
                last.text.push_str(text);
                continue;
            }
            for (text, typeface) in self.supplies.fonts.stretches(text, family.typeface(style)) {
                pieces.push(Piece { text: text.to_owned(), style, typeface, runs_leftward });
            }
        }
        if runs_leftward {
            pieces.reverse();
        }
        pieces
    }

    fn span(&self, piece: &Piece, lettering: &Lettering<'_>) -> String {
        let Piece { text, style, typeface, runs_leftward } = piece;
        let color = match style.emphasis {
            Emphasis::Plain => lettering.color,
            Emphasis::Strong => lettering.highlight,
            Emphasis::Changed => lettering.changed,
        };
        let mut paint = format!(r#"fill="{color}""#);
        if style.underline || style.emphasis == Emphasis::Changed {
            paint += r#" text-decoration="underline""#;
        }
        if style.is_heavy() && Some(*typeface) != lettering.family.bold {
            paint += &format!(r#" stroke="{color}" stroke-width="{:.2}""#, lettering.size / 30.0);
        }
        // The marks give the piece's own punctuation its direction.
        let text = if *runs_leftward { &format!("\u{200f}{text}\u{200f}") } else { text };
        self.supplies.fonts.span(text, *typeface, &paint)
    }

    fn text_element(&self, pieces: &[Piece], lettering: &Lettering<'_>, (x, y): (f32, f32), anchor: &str) -> String {
        let Lettering { size, spacing, family, .. } = lettering;
        let spans: String = pieces.iter().map(|piece| self.span(piece, lettering)).collect();
        let place = if pieces.iter().any(|piece| piece.is_slanted(*family)) {
            format!(r#"transform="translate({x:.1} {y:.1}) skewX(-11)""#)
        } else {
            format!(r#"x="{x:.1}" y="{y:.1}""#)
        };
        let spacing = if *spacing > 0.0 { format!(r#" letter-spacing="{spacing:.2}""#) } else { String::new() };
        format!(
            r#"<text {place} font-size="{size:.1}"{spacing} text-anchor="{anchor}" xml:space="preserve">{spans}</text>"#
        )
    }

    fn width_of(&self, piece: &Piece, lettering: &Lettering<'_>) -> f32 {
        if piece.style.icon.is_some() {
            return ICON_WIDTH * lettering.size;
        }
        let letters = self.supplies.fonts.exact_width(&piece.text, piece.typeface) * lettering.size;
        letters + lettering.spacing * piece.text.chars().count() as f32
    }

    pub(super) fn line(
        &self,
        styled: &Styled,
        directions: Option<&BidiInfo<'_>>,
        range: Range<usize>,
        lettering: &Lettering<'_>,
        baseline: f32,
    ) -> String {
        let family = lettering.family;
        let paragraph = directions
            .and_then(|bidi| Some((bidi, bidi.paragraphs.iter().find(|it| it.range.contains(&range.start))?)));
        let mut pieces = Vec::new();
        match paragraph {
            _ if range.is_empty() => return String::new(),
            Some((bidi, paragraph)) => {
                let (levels, runs) = bidi.visual_runs(paragraph, range);
                for run in runs {
                    pieces.extend(self.pieces(styled, run.clone(), family, levels[run.start].is_rtl()));
                }
            }
            None => pieces = self.pieces(styled, range, family, false),
        }

        let starts_at_right = paragraph.is_some_and(|(_, paragraph)| paragraph.level.is_rtl());
        let (share, anchor) = match (lettering.align, starts_at_right) {
            (TemplateAlign::Middle, _) => (0.5, "middle"),
            (TemplateAlign::Start, false) | (TemplateAlign::End, true) => (0.0, "start"),
            (TemplateAlign::Start, true) | (TemplateAlign::End, false) => (1.0, "end"),
        };
        if pieces.iter().all(|piece| piece.is_ordinary(family)) {
            return self.text_element(&pieces, lettering, (lettering.left + share * lettering.width, baseline), anchor);
        }
        self.placed_by_hand(&pieces, lettering, share, baseline)
    }

    /// `share` is how much of the spare room goes before the line.
    fn placed_by_hand(&self, pieces: &[Piece], lettering: &Lettering<'_>, share: f32, baseline: f32) -> String {
        let Lettering { family, size, .. } = *lettering;
        let segments: Vec<&[Piece]> = pieces.chunk_by(|a, b| a.is_ordinary(family) && b.is_ordinary(family)).collect();
        let width_of = |segment: &&[Piece]| segment.iter().map(|piece| self.width_of(piece, lettering)).sum::<f32>();
        let widths: Vec<f32> = segments.iter().map(width_of).collect();
        let mut x = lettering.left + share * (lettering.width - widths.iter().sum::<f32>());
        let mut svg = String::new();
        for (segment, width) in segments.into_iter().zip(widths) {
            svg += &match segment[0].style.icon {
                Some(icon) => {
                    self.text_icon(icon.into(), (x + width / 2.0, baseline - 0.35 * size), size, lettering.color)
                }
                None => self.text_element(segment, lettering, (x, baseline), "start"),
            };
            x += width;
        }
        svg
    }
}
