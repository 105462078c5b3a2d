//! The rules box: what stands out, how it is set, and whether it fits. Drawing and the fit check share all of it.

use std::ops::Range;

use super::chrome::{SMALLEST_TITLE_SIZE, title_width};
use super::layout::{Emphasis, Mark, Paragraph, Run, most_lines};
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
    /// The sizes that rules are meant to be set at, largest first.
    fn rules_sizes(self) -> &'static [f32] {
        match self {
            Self::Card => &[20.0, 19.0, 18.0],
            Self::File => &[19.0, 18.0, 17.0, 16.0, 15.0],
        }
    }

    fn smallest_rules_size(self) -> f32 {
        let sizes = self.rules_sizes();
        sizes[sizes.len() - 1]
    }

    fn most_rules_lines(self) -> usize {
        match self {
            Self::Card => 6,
            Self::File => 13,
        }
    }
}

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

fn marks(face: &Face) -> Vec<Mark> {
    let mut marks = number_marks(face);
    mark_keywords(face, &mut marks);
    if face.layout == Layout::File {
        mark_labels(&face.rules, &mut marks);
    }
    // Of marks that overlap, the one that starts first is kept, and of those the longest.
    marks.sort_by_key(|mark| (mark.range.start, std::cmp::Reverse(mark.range.end)));
    marks.dedup_by(|later, earlier| later.range.start < earlier.range.end);
    marks
}

fn number_marks(face: &Face) -> Vec<Mark> {
    let mut marks: Vec<Mark> = numbers(&face.rules).map(Mark::strong).collect();
    let Some(base) = &face.base else { return marks };
    let before: Vec<&str> = numbers(&base.rules).map(|range| &base.rules[range]).collect();
    // Numbers pair up by position unless the upgrade adds or drops some.
    let pair_up = before.len() == marks.len();
    for (index, mark) in marks.iter_mut().enumerate() {
        let number = &face.rules[mark.range.clone()];
        let is_changed = if pair_up { before[index] != number } else { !before.contains(&number) };
        if is_changed {
            mark.emphasis = Emphasis::Changed;
        }
    }
    marks
}

fn mark_keywords(face: &Face, marks: &mut Vec<Mark>) {
    let text = face.rules.as_str();
    let is_letter = |c: char| c.is_ascii_alphabetic();
    for keyword in face.keywords.iter().filter(|keyword| !keyword.is_empty()) {
        for (start, _) in text.match_indices(keyword.as_str()) {
            let end = start + keyword.len();
            let is_inside_a_word = text[..start].ends_with(is_letter) || text[end..].starts_with(is_letter);
            if !is_inside_a_word {
                marks.push(Mark::strong(start..end));
            }
        }
    }
}

/// A line's label is what comes before its first colon, unless that has a comma or a full stop in it.
fn mark_labels(text: &str, marks: &mut Vec<Mark>) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if let Some(colon) = line.find(": ")
            && !line[..colon].contains([',', '.'])
        {
            marks.push(Mark::strong(start..start + colon + 1));
        }
        start += line.len();
    }
}

/// A size for the rules, and their lines at that size.
struct Fit {
    size: f32,
    lines: Vec<Range<usize>>,
}

/// The first of `sizes` at which the rules take no more than `most` lines and a height of `room`.
fn first_fit(rules: &Paragraph<'_>, sizes: &[f32], most: usize, room: f32) -> Option<Fit> {
    for &size in sizes {
        let lines = rules.lines(LINE_WIDTH / size);
        let count = lines.ranges.len();
        if lines.every_word_fits && count <= most && count as f32 * size * LEADING <= room {
            return Some(Fit { size, lines: lines.ranges });
        }
    }
    None
}

/// Rules that are too long are still shown, at whatever size holds them.
fn shrunk_fit(rules: &Paragraph<'_>, room: f32) -> Fit {
    const SIZES: [f32; 6] = [17.0, 16.0, 15.0, 14.0, 13.0, 12.0];
    first_fit(rules, &SIZES, usize::MAX, room)
        .unwrap_or_else(|| Fit { size: SMALLEST, lines: rules.lines(LINE_WIDTH / SMALLEST).ranges })
}

/// The rules box, laid out.
struct Setting<'f> {
    rules: Paragraph<'f>,
    fit: Fit,
    flavor: Paragraph<'f>,
    flavor_lines: Vec<Range<usize>>,
    misfit: Option<Misfit>,
}

/// Makes one run of "Poison 2", because each span costs the renderer a shaping of the whole line.
fn joined<'t>(runs: impl Iterator<Item = Run<&'t str>>) -> Vec<Run<String>> {
    let mut joined: Vec<Run<String>> = Vec::new();
    for Run { text, font, emphasis } in runs {
        let can_join = emphasis == Emphasis::Strong || text == " ";
        match joined.last_mut() {
            Some(last) if can_join && last.emphasis == Emphasis::Strong => last.text.push_str(text),
            _ => joined.push(Run { text: text.to_owned(), font, emphasis }),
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
        let sizes = face.layout.rules_sizes();
        let most = face.layout.most_rules_lines();
        let room = Self::room(face);

        let flavor_lines = flavor.lines(LINE_WIDTH / FLAVOR_SIZE);
        let room_above_flavor = room - flavor_height(flavor_lines.ranges.len());
        if flavor_lines.every_word_fits
            && let Some(fit) = first_fit(&rules, sizes, most, room_above_flavor)
        {
            return Setting { rules, fit, flavor, flavor_lines: flavor_lines.ranges, misfit: None };
        }
        if let Some(fit) = first_fit(&rules, sizes, most, room) {
            return Setting { rules, fit, flavor, flavor_lines: Vec::new(), misfit: Some(Misfit::Flavor) };
        }
        let lines = rules.lines(LINE_WIDTH / face.layout.smallest_rules_size()).ranges.len();
        let fit = shrunk_fit(&rules, room);
        Setting { rules, fit, flavor, flavor_lines: Vec::new(), misfit: Some(Misfit::Rules { lines, most }) }
    }

    pub(super) fn misfits(&self, face: &Face) -> Vec<Misfit> {
        let mut misfits = Vec::new();
        if self.label_width(&face.title, SMALLEST_TITLE_SIZE) > title_width(face) {
            misfits.push(Misfit::Name);
        }
        if !Self::surely_fits(face)
            && let Some(misfit) = self.set(face).misfit
        {
            misfits.push(misfit);
        }
        if let Some(character) = self.missing_glyph(face) {
            misfits.push(Misfit::Glyph(character));
        }
        misfits
    }

    /// The first character on the face that no font has.
    fn missing_glyph(&self, face: &Face) -> Option<char> {
        let badges = face.stamps.iter().chain(&face.chips).map(|badge| &badge.text);
        let artist = face.art.as_ref().and_then(|art| art.artist.as_ref());
        let texts = [&face.title, &face.rules, &face.flavor].into_iter().chain(badges).chain(artist);
        let mut characters = texts.filter(|text| !text.is_ascii()).flat_map(|text| text.chars());
        characters.find(|&c| self.fonts.typeface_for(c, Font::Regular).is_none())
    }

    /// Most faces have room to spare, and need not be set to show it.
    fn surely_fits(face: &Face) -> bool {
        let size = face.layout.smallest_rules_size();
        let Some(rules_lines) = most_lines(&face.rules, LINE_WIDTH / size) else { return false };
        let Some(flavor_lines) = most_lines(&face.flavor, LINE_WIDTH / FLAVOR_SIZE) else { return false };
        let room = Self::room(face) - flavor_height(flavor_lines);
        rules_lines <= face.layout.most_rules_lines() && rules_lines as f32 * size * LEADING <= room
    }

    pub(super) fn rules_box(&self, face: &Face) -> String {
        let Setting { rules, fit, flavor, flavor_lines, .. } = self.set(face);
        let Fit { size, mut lines } = fit;
        let top = face.layout.rules_box(!face.chips.is_empty()).y + MARGIN;
        let most = (Self::room(face) / (size * LEADING)) as usize;
        let is_cut = lines.len() > most || !rules.lines(LINE_WIDTH / size).every_word_fits;
        if is_cut {
            // The last line is for the warning.
            lines.truncate(most - 1);
        }
        let mut svg = self.paragraph(&rules, &lines, top, size, self.colors.ink);
        if is_cut {
            let at = (LEFT + PADDING, FLOOR - MARGIN);
            svg += &self.small("… too long for the card", at, "start", LINE_WIDTH, self.colors.warning);
        }
        if !flavor_lines.is_empty() {
            let top = FLOOR - MARGIN - flavor_height(flavor_lines.len());
            svg += &stroke(&format!("M{},{} h28", LEFT + PADDING, top + 4.0), self.colors.line, 1.0, 1.0);
            svg += &self.paragraph(&flavor, &flavor_lines, top + 8.0, FLAVOR_SIZE, self.colors.faint);
        }
        svg
    }

    fn paragraph(&self, paragraph: &Paragraph<'_>, lines: &[Range<usize>], top: f32, size: f32, color: &str) -> String {
        let x = LEFT + PADDING;
        let mut svg = String::new();
        for (index, line) in lines.iter().enumerate() {
            let y = top + size * (1.0 + LEADING * index as f32);
            let runs = joined(paragraph.runs(line.clone()));
            let spans: String = runs.iter().map(|run| self.spans(run, color)).collect();
            svg += &format!(r#"<text x="{x}" y="{y:.1}" font-size="{size}" xml:space="preserve">{spans}</text>"#);
        }
        svg
    }

    fn spans(&self, run: &Run<String>, color: &str) -> String {
        let paint = match run.emphasis {
            Emphasis::Plain => format!(r#"fill="{color}""#),
            Emphasis::Strong => format!(r#"fill="{}""#, self.colors.accent),
            Emphasis::Changed => format!(r#"fill="{}" text-decoration="underline""#, self.colors.changed),
        };
        self.fonts.spans(&run.text, run.font, &paint)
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
            let fonts = Fonts::bundled();
            let face = Face { rules, keywords: vec!["Armor".into()], ..Face::default() };
            let lines = Paragraph::new(&face.rules, Font::Regular, marks(&face), &fonts).lines(19.0);
            if let Some(most) = most_lines(&face.rules, 19.0) {
                prop_assert!(lines.every_word_fits);
                prop_assert!(most >= lines.ranges.len());
            }
            if Pen::surely_fits(&face) {
                prop_assert!(Pen::new(&fonts, Look::default()).set(&face).misfit.is_none());
            }
        }
    }
}
