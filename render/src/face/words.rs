//! The rules box: what stands out, how it is set, and whether it fits. Drawing and the fit check share all of it.

use std::ops::Range;

use super::chrome::{TITLE_SIZES, title_width};
use super::layout::{Emphasis, Paragraph, most_lines};
use super::pen::{FLOOR, LEFT, PADDING, Pen, WIDTH, stroke};
use super::{Face, Font, Layout};

const LINE_WIDTH: f32 = WIDTH - 2.0 * PADDING;
const LEADING: f32 = 1.3;
const MARGIN: f32 = 9.0;
const FLAVOR_SIZE: f32 = 14.0;
const SMALLEST: f32 = 11.0;

/// A way in which a face's words do not fit it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misfit {
    /// The name is too wide at the smallest title size.
    Name,
    Rules {
        lines: usize,
        most: usize,
    },
    /// The rules fit, but leave no room for the flavor.
    Flavor,
    /// No font has this character.
    Glyph(char),
}

impl Layout {
    /// The sizes that rules are meant to be set at, largest first, and the most lines.
    fn rules_limits(self) -> (&'static [f32], usize) {
        match self {
            Self::Card => (&[20.0, 19.0, 18.0], 6),
            Self::File => (&[19.0, 18.0, 17.0, 16.0, 15.0], 13),
        }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(is_digit).filter(move |(at, _)| !text[..*at].ends_with(is_digit)).map(move |(at, _)| {
        let end = text.len() - text[at..].trim_start_matches(is_digit).len();
        let is_signed =
            text[..at].strip_suffix(['+', '-']).is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        at - usize::from(is_signed)..end + usize::from(text[end..].starts_with('%'))
    })
}

fn marks(face: &Face) -> Vec<(Range<usize>, Emphasis)> {
    let text = face.rules.as_str();
    let figures: Vec<Range<usize>> = numbers(text).collect();
    let before: Option<Vec<&str>> =
        face.base.as_ref().map(|base| numbers(&base.rules).map(|range| &base.rules[range]).collect());
    // Figures pair up by position unless the upgrade adds or drops some.
    let is_changed = |index: usize, figure: &str| {
        before.as_ref().is_some_and(|before| {
            if before.len() == figures.len() { before[index] != figure } else { !before.contains(&figure) }
        })
    };
    let emphasis = |index: usize, range: &Range<usize>| {
        if is_changed(index, &text[range.clone()]) { Emphasis::Changed } else { Emphasis::Strong }
    };
    let mut marks: Vec<_> =
        figures.iter().enumerate().map(|(index, range)| (range.clone(), emphasis(index, range))).collect();
    for (at, word) in
        face.keywords.iter().filter(|word| !word.is_empty()).flat_map(|word| text.match_indices(word.as_str()))
    {
        let is_inside_a_word = text[..at].ends_with(|c: char| c.is_ascii_alphabetic())
            || text[at + word.len()..].starts_with(|c: char| c.is_ascii_alphabetic());
        marks.extend((!is_inside_a_word).then_some((at..at + word.len(), Emphasis::Strong)));
    }
    let mut start = 0;
    for line in text.split_inclusive('\n').filter(|_| face.layout == Layout::File) {
        marks.extend(
            line.find(": ")
                .filter(|&colon| !line[..colon].contains([',', '.']))
                .map(|colon| (start..start + colon + 1, Emphasis::Strong)),
        );
        start += line.len();
    }
    marks.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    marks.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    marks
}

/// The rules box, laid out.
struct Setting<'f> {
    rules: Paragraph<'f>,
    size: f32,
    lines: Vec<Range<usize>>,
    flavor: Paragraph<'f>,
    flavor_lines: Vec<Range<usize>>,
    misfit: Option<Misfit>,
}

/// Makes one run of "Poison 2", because each span costs the renderer a shaping of the whole line.
fn joined<'t>(runs: impl Iterator<Item = (&'t str, Font, Emphasis)>) -> Vec<(String, Font, Emphasis)> {
    let mut joined: Vec<(String, Font, Emphasis)> = Vec::new();
    for (text, font, emphasis) in runs {
        match joined.last_mut() {
            Some((last, _, Emphasis::Strong)) if emphasis == Emphasis::Strong || text == " " => last.push_str(text),
            _ => joined.push((text.to_owned(), font, emphasis)),
        }
    }
    joined
}

fn flavor_height(lines: usize) -> f32 {
    if lines == 0 { 0.0 } else { lines as f32 * FLAVOR_SIZE * LEADING + 8.0 }
}

impl Pen<'_> {
    fn room(face: &Face) -> f32 {
        face.layout.rules_box(!face.chips.is_empty()).height - 2.0 * MARGIN
    }

    /// Flavor gives way before the rules shrink below their sizes, and either is a misfit.
    fn set<'f>(&self, face: &'f Face) -> Setting<'f> {
        let rules = Paragraph::new(&face.rules, Font::Regular, marks(face), self.fonts);
        let flavor = Paragraph::new(face.flavor.trim_end(), Font::Italic, Vec::new(), self.fonts);
        let (mut flavor_lines, flavor_fits) = flavor.lines(LINE_WIDTH / FLAVOR_SIZE);
        let (sizes, most) = face.layout.rules_limits();
        let fitting = |sizes: &[f32], most: usize, room: f32| {
            sizes.iter().map(|&size| (size, rules.lines(LINE_WIDTH / size))).find(|(size, (lines, fits))| {
                *fits && lines.len() <= most && lines.len() as f32 * size * LEADING <= room
            })
        };
        let mut misfit = None;
        let with_flavor =
            fitting(sizes, most, Self::room(face) - flavor_height(flavor_lines.len())).filter(|_| flavor_fits);
        let found = with_flavor.or_else(|| {
            flavor_lines.clear();
            misfit = Some(Misfit::Flavor);
            fitting(sizes, most, Self::room(face))
        });
        let (size, (lines, _)) = found.unwrap_or_else(|| {
            misfit = Some(Misfit::Rules { lines: rules.lines(LINE_WIDTH / sizes[sizes.len() - 1]).0.len(), most });
            fitting(&[17.0, 16.0, 15.0, 14.0, 13.0, 12.0], usize::MAX, Self::room(face))
                .unwrap_or_else(|| (SMALLEST, rules.lines(LINE_WIDTH / SMALLEST)))
        });
        Setting { rules, size, lines, flavor, flavor_lines, misfit }
    }

    pub(super) fn misfits(&self, face: &Face) -> Vec<Misfit> {
        let badges = face.stamps.iter().chain(&face.chips).map(|badge| &badge.text);
        let texts = [&face.title, &face.rules, &face.flavor]
            .into_iter()
            .chain(badges)
            .chain(face.art.iter().flat_map(|art| &art.artist));
        let mut characters = texts.filter(|text| !text.is_ascii()).flat_map(|text| text.chars());
        let glyph = characters.find(|&c| self.fonts.typeface_for(c, Font::Regular).is_none()).map(Misfit::Glyph);
        let name = (self.label_width(&face.title, TITLE_SIZES.0) > title_width(face)).then_some(Misfit::Name);
        let words = if Self::surely_fits(face) == Some(true) { None } else { self.set(face).misfit };
        [name, words, glyph].into_iter().flatten().collect()
    }

    /// Most faces have room to spare, and need not be set to show it.
    fn surely_fits(face: &Face) -> Option<bool> {
        let (sizes, most) = face.layout.rules_limits();
        let size = sizes.last()?;
        let rules = most_lines(&face.rules, LINE_WIDTH / size)?;
        let flavor = most_lines(&face.flavor, LINE_WIDTH / FLAVOR_SIZE)?;
        Some(rules <= most && rules as f32 * size * LEADING <= Self::room(face) - flavor_height(flavor))
    }

    pub(super) fn rules_box(&self, face: &Face) -> String {
        let Setting { rules, size, mut lines, flavor, flavor_lines, .. } = self.set(face);
        let top = face.layout.rules_box(!face.chips.is_empty()).y + MARGIN;
        let room = (Self::room(face) / (size * LEADING)) as usize;
        let is_cut = lines.len() > room || !rules.lines(LINE_WIDTH / size).1;
        lines.truncate(if is_cut { room - 1 } else { room });
        let mut svg = self.paragraph(&rules, &lines, top, size, self.colors.ink);
        if is_cut {
            svg += &self.small(
                "… too long for the card",
                (LEFT + PADDING, FLOOR - MARGIN),
                "start",
                LINE_WIDTH,
                self.colors.warning,
            );
        }
        if !flavor_lines.is_empty() {
            let top = FLOOR - MARGIN - flavor_height(flavor_lines.len());
            svg += &stroke(&format!("M{},{} h28", LEFT + PADDING, top + 4.0), self.colors.line, 1.0, 1.0);
            svg += &self.paragraph(&flavor, &flavor_lines, top + 8.0, FLAVOR_SIZE, self.colors.faint);
        }
        svg
    }

    fn paragraph(&self, paragraph: &Paragraph<'_>, lines: &[Range<usize>], top: f32, size: f32, color: &str) -> String {
        let span = |(text, font, emphasis): (String, Font, Emphasis)| {
            let paint = match emphasis {
                Emphasis::Plain => format!(r#"fill="{color}""#),
                Emphasis::Strong => format!(r#"fill="{}""#, self.colors.accent),
                Emphasis::Changed => format!(r#"fill="{}" text-decoration="underline""#, self.colors.changed),
            };
            self.fonts.spans(&text, font, &paint)
        };
        let line = |(index, line): (usize, &Range<usize>)| {
            let y = top + size * (1.0 + LEADING * index as f32);
            let spans = joined(paragraph.runs(line.clone())).into_iter().map(span).collect::<String>();
            format!(r#"<text x="{}" y="{y:.1}" font-size="{size}" xml:space="preserve">{spans}</text>"#, LEFT + PADDING)
        };
        lines.iter().enumerate().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::Look;
    use super::super::fonts::Fonts;
    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_quick_count_of_lines_is_never_too_low(rules in r#"(Armor |12 |[a-zW]{1,9}[.,]? |[(")/!-] ?|\n){0,50}"#) {
            let (fonts, face) = (Fonts::bundled(), Face { rules, keywords: vec!["Armor".into()], ..Face::default() });
            let (lines, fits) = Paragraph::new(&face.rules, Font::Regular, marks(&face), &fonts).lines(19.0);
            prop_assert!(most_lines(&face.rules, 19.0).is_none_or(|most| fits && most >= lines.len()));
            prop_assert!(Pen::surely_fits(&face) != Some(true) || Pen::new(&fonts, Look::default()).set(&face).misfit.is_none());
        }
    }
}
