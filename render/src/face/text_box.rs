//! A box of text: the size at which it fits, and whether it does. Drawing and the fit check share all of it.

use std::borrow::Cow;
use std::ops::Range;

use dossier_schema::{TemplateAlign, TemplateLayer};

use super::Font;
use super::fonts::{Family, Typeface};
use super::layout::{Lines, Paragraph, height_of, most_lines, most_width};
use super::line::{Lettering, directions_of};
use super::markup::{ICON, Styled, may_have_markup};
use super::palette::Usage;
use super::pen::{Area, stroke};
use super::placing::Painter;
use super::template::PIXELS_PER_POINT;
use super::zones::Zones;

const USUAL_POINTS: f32 = 8.0;
const LEAST_POINTS: f32 = 5.0;
/// Rather than lose words, a box goes down to this share of its least size.
const FLOOR: f32 = 0.75;
/// Between the words and the flavor, as a share of the flavor's size.
const FLAVOR_GAP: f32 = 4.0 / 7.0;

/// A way in which some words do not fit their box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Trouble {
    /// Some of them are not shown.
    Cut,
    /// They fit only at this size, which is under the least that the box allows. Both are in points.
    TooSmall { size: f32, least: f32 },
    /// The main words leave no room for these.
    LeftOut,
    /// No font has this character.
    Glyph(char),
}

/// What a layer says of its words, in pixels.
pub(super) struct TextBox<'b> {
    layer: &'b TemplateLayer,
    area: Area,
    pub family: Family,
    pub size: f32,
    pub least: f32,
    pub spacing: f32,
    leading: f32,
}

/// The same, laid out.
pub(super) struct Setting {
    words: Paragraph,
    flavor: Paragraph,
    size: f32,
    lines: Lines,
    flavor_size: f32,
    flavor_lines: Lines,
    pub trouble: Option<Trouble>,
}

impl TextBox<'_> {
    fn most_lines(&self) -> usize {
        self.layer.lines.map_or(usize::MAX, usize::from)
    }

    fn is_one_line(&self) -> bool {
        self.most_lines() == 1
    }

    fn flavor_height(&self, lines: f32, size: f32) -> f32 {
        if lines == 0.0 { 0.0 } else { size * (lines * self.leading + FLAVOR_GAP) }
    }

    fn lines_at(&self, paragraph: &Paragraph, size: f32) -> Lines {
        paragraph.lines(self.area.width / size, self.spacing / size)
    }

    /// From the largest down to `last`.
    fn sizes(&self, last: f32) -> impl Iterator<Item = f32> {
        let step = (self.size / 40.0).max(1.0);
        let above = (0..).map(move |steps| self.size - step * steps as f32).take_while(move |&size| size > last);
        above.chain([last])
    }
}

impl<'p> Painter<'p> {
    pub(super) fn text_box<'b>(&self, layer: &'b TemplateLayer, area: Area) -> TextBox<'b> {
        let size = self.text_size(layer.size).unwrap_or(USUAL_POINTS * PIXELS_PER_POINT);
        TextBox {
            layer,
            area,
            family: self.family(layer.font.as_deref().unwrap_or(Font::Regular.name())),
            size,
            least: self.text_size(layer.least).unwrap_or(LEAST_POINTS * PIXELS_PER_POINT).min(size),
            spacing: self.length(layer.spacing).unwrap_or(0.0),
            leading: layer.leading.unwrap_or(1.3) as f32,
        }
    }

    fn text_size(&self, given: Option<f64>) -> Option<f32> {
        Some(given? as f32 * self.zones.face.template.text_unit())
    }

    fn family(&self, name: &str) -> Family {
        let template = &self.zones.face.template;
        let named = |name: &str| {
            let font = template.font(name)?;
            self.supplies.fonts.named(self.zones.chosen(font.by.as_ref(), &font.values).unwrap_or(&font.font))
        };
        let regular = named(name).or_else(|| self.supplies.fonts.named(name));
        let mut family = Family::of(regular.unwrap_or(Typeface::Bundled(Font::Regular)));
        if template.own().is_some() {
            family.bold = named(&format!("{name}_bold")).or(family.bold);
            family.italic = named(&format!("{name}_italic")).or(family.italic);
        }
        family
    }

    pub(super) fn styled(&self, layer: &TemplateLayer, text: &str) -> Styled {
        let mut styled = Styled::read(text, &self.icon_tokens);
        if layer.caps == Some(true) {
            styled = styled.mapped(char::to_uppercase);
        }
        if layer.lines == Some(1) || layer.badges.is_some() {
            styled = styled.mapped(|c| std::iter::once(if c == '\n' { ' ' } else { c }));
        }
        styled
    }

    /// A layer's words and its flavor, with their fields filled in.
    pub(super) fn words_of<'t>(&self, layer: &'t TemplateLayer) -> [Cow<'t, str>; 2]
    where
        'p: 't,
    {
        [&layer.text, &layer.flavor].map(|text| text.as_deref().map(|text| self.zones.filled(text)).unwrap_or_default())
    }

    fn paragraphs(&self, text_box: &TextBox<'_>) -> [Paragraph; 2] {
        let layer = text_box.layer;
        let face = self.zones.face;
        let [words, flavor] = self.words_of(layer);
        let mut words = self.styled(layer, &words);
        if layer.highlight.is_some() {
            words.highlight(face);
        }
        if let (Some(base), Some(text), false) = (&face.base, &layer.text, text_box.is_one_line()) {
            words.mark_changes(&Zones { face: base, ..self.zones }.filled(text));
        }
        let mut flavor = self.styled(layer, &flavor);
        for style in &mut flavor.styles {
            style.italic = !style.italic;
        }
        [words, flavor].map(|styled| Paragraph::new(styled, text_box.family, &self.supplies.fonts))
    }

    /// Both shrink first. Then the flavor gives way, and only then do the words go under their least size.
    pub(super) fn set(&self, text_box: &TextBox<'_>) -> Setting {
        let [words, flavor] = self.paragraphs(text_box);
        let TextBox { area, least, leading, .. } = *text_box;
        let lines = Lines::default;
        let mut setting = Setting {
            words,
            flavor,
            size: least,
            lines: lines(),
            flavor_size: 0.0,
            flavor_lines: lines(),
            trouble: None,
        };
        if text_box.is_one_line() {
            self.set_one_line(text_box, &mut setting);
            if setting.trouble.is_none() && !setting.flavor.styled.text.is_empty() {
                setting.trouble = Some(Trouble::LeftOut);
            }
            return setting;
        }
        let fits = |setting: &Setting| {
            let flavor = text_box.flavor_height(setting.flavor_lines.height(), setting.flavor_size);
            let height = setting.lines.height() * setting.size * leading + flavor;
            let is_whole = setting.lines.every_word_fits && !setting.words.styled.is_cut;
            is_whole && setting.lines.ranges.len() <= text_box.most_lines() && height <= area.height + 0.01
        };

        let has_flavor = !setting.flavor.styled.text.is_empty();
        let largest_flavor = self.text_size(text_box.layer.flavor_size).unwrap_or(0.8 * text_box.size);
        for size in text_box.sizes(least).filter(|_| has_flavor) {
            setting.size = size;
            setting.lines = text_box.lines_at(&setting.words, size);
            setting.flavor_size = largest_flavor.min((0.9 * size).max(least));
            setting.flavor_lines = text_box.lines_at(&setting.flavor, setting.flavor_size);
            if setting.flavor_lines.every_word_fits && fits(&setting) {
                return setting;
            }
        }
        setting.flavor_lines = lines();
        for size in text_box.sizes(least).chain(text_box.sizes(FLOOR * least).filter(|&size| size < least)) {
            setting.size = size;
            setting.lines = text_box.lines_at(&setting.words, size);
            if fits(&setting) {
                let too_small = Trouble::TooSmall { size: size / PIXELS_PER_POINT, least: least / PIXELS_PER_POINT };
                setting.trouble = if size < least { Some(too_small) } else { has_flavor.then_some(Trouble::LeftOut) };
                return setting;
            }
        }
        setting.trouble = Some(Trouble::Cut);
        setting
    }

    fn set_one_line(&self, text_box: &TextBox<'_>, setting: &mut Setting) {
        let text = &setting.words.styled.text;
        // The room between letters is the same at any size, so only the letters scale.
        let room = text_box.area.width - text_box.spacing * text.chars().count() as f32;
        let letters = setting.words.width(0..text.len(), &self.supplies.fonts).max(0.01);
        setting.size = (room / letters).min(text_box.area.height).clamp(text_box.least, text_box.size);
        setting.lines = Lines { ranges: std::iter::once(0..text.len()).collect(), every_word_fits: true };
        if letters * setting.size > room + 0.5 || setting.size > text_box.area.height + 0.5 {
            setting.trouble = Some(Trouble::Cut);
        }
    }

    /// Most boxes have room to spare, and need not be set to show it.
    pub(super) fn surely_fits(&self, text_box: &TextBox<'_>, words: &str, flavor: &str) -> bool {
        let TextBox { area, least, spacing, leading, family, layer, .. } = *text_box;
        let is_bundled = [Some(family.regular), family.bold, family.italic]
            .into_iter()
            .flatten()
            .all(|it| matches!(it, Typeface::Bundled(_)));
        if !is_bundled || !self.icon_tokens.is_empty() || may_have_markup(words) || may_have_markup(flavor) {
            return false;
        }
        if text_box.is_one_line() {
            let most_width = most_width(words, layer.caps == Some(true), spacing / least);
            return most_width.is_some_and(|width| width * least <= area.width) && least <= area.height;
        }
        if spacing > 0.0 || layer.caps == Some(true) {
            return false;
        }
        let Some(lines) = most_lines(words, area.width / least) else { return false };
        let Some(flavor_lines) = most_lines(flavor, area.width / least) else { return false };
        let height = lines as f32 * least * leading + text_box.flavor_height(flavor_lines as f32, least);
        lines <= text_box.most_lines() && height <= area.height
    }

    /// The first character that no font has.
    pub(super) fn missing_glyph(&self, text: &str, family: Family) -> Option<char> {
        let is_missing =
            |c: char| !c.is_ascii() && c != ICON && self.supplies.fonts.typeface_for(c, family.regular).is_none();
        // Reading the markup is slow, and only an entity can bring in a character that is not written.
        if !text.contains('&') && (text.is_ascii() || !text.contains(is_missing)) {
            return None;
        }
        Styled::read(text, &self.icon_tokens).text.chars().find(|&c| is_missing(c))
    }

    /// As much of a line as fits before an ellipsis.
    fn shortened(&self, paragraph: &Paragraph, line: Range<usize>, lettering: &Lettering<'_>) -> Styled {
        let fonts = &self.supplies.fonts;
        let mut room = lettering.width - lettering.size - lettering.spacing;
        let mut short = Styled::default();
        for (at, character) in paragraph.styled.text[line.clone()].char_indices() {
            let at = line.start + at;
            room -= paragraph.width(at..at + character.len_utf8(), fonts) * lettering.size + lettering.spacing;
            if room < 0.0 {
                break;
            }
            short.text.push(character);
            short.styles.resize(short.text.len(), paragraph.styled.styles[at]);
        }
        short.text.push('…');
        short.styles.resize(short.text.len(), Default::default());
        short
    }

    fn lines_from(
        &self,
        paragraph: &Paragraph,
        lines: &[Range<usize>],
        lettering: &Lettering<'_>,
        place: (f32, f32),
        is_cut: bool,
    ) -> String {
        let (mut top, leading) = place;
        let styled = &paragraph.styled;
        let directions = directions_of(&styled.text);
        let mut svg = String::new();
        for (index, line) in lines.iter().enumerate() {
            let baseline = top + lettering.size * (leading / 2.0 + 0.35);
            let is_too_wide = || paragraph.width(line.clone(), &self.supplies.fonts) * lettering.size > lettering.width;
            if is_cut && (index + 1 == lines.len() || is_too_wide()) {
                let short = self.shortened(paragraph, line.clone(), lettering);
                svg +=
                    &self.line(&short, directions_of(&short.text).as_ref(), 0..short.text.len(), lettering, baseline);
            } else {
                svg += &self.line(styled, directions.as_ref(), line.clone(), lettering, baseline);
            }
            top += height_of(line) * lettering.size * leading;
        }
        svg
    }

    pub(super) fn text(&self, layer: &TemplateLayer, area: Area) -> String {
        let text_box = self.text_box(layer, area);
        let Setting { words, flavor, size, mut lines, flavor_size, flavor_lines, trouble } = self.set(&text_box);
        let leading = text_box.leading;
        let is_cut = trouble == Some(Trouble::Cut);
        while is_cut
            && lines.ranges.len() > 1
            && (lines.ranges.len() > text_box.most_lines() || lines.height() * size * leading > area.height)
        {
            lines.ranges.pop();
        }

        let zones = self.zones;
        let color = &zones.color(layer.color.as_deref().unwrap_or("black"), Usage::Words);
        let color_or =
            |given: &Option<String>| given.as_ref().map_or(color.clone(), |it| zones.color(it, Usage::Words));
        let lettering = Lettering {
            family: text_box.family,
            size,
            spacing: text_box.spacing,
            align: layer.align.unwrap_or(TemplateAlign::Start),
            left: area.x,
            width: area.width,
            color,
            highlight: &color_or(&layer.highlight),
            changed: &zones.color_or("changed", "#17753a", Usage::Words),
        };
        let flavor_height = text_box.flavor_height(flavor_lines.height(), flavor_size);
        let spare = area.height - flavor_height - lines.height() * size * leading;
        let usual = if text_box.is_one_line() { TemplateAlign::Middle } else { TemplateAlign::Start };
        let above = match layer.valign.unwrap_or(usual) {
            TemplateAlign::Start => 0.0,
            TemplateAlign::Middle => spare / 2.0,
            TemplateAlign::End => spare,
        };
        let mut svg = self.lines_from(&words, &lines.ranges, &lettering, (area.y + above, leading), is_cut);
        if flavor_height > 0.0 {
            let top = area.bottom() - flavor_height;
            let gap = FLAVOR_GAP * flavor_size;
            let rule = format!("M{},{} h{}", area.x, top + gap / 2.0, 2.0 * flavor_size);
            svg += &stroke(&rule, &zones.color_or("line", "#a0a0a0", Usage::Line), 1.0, 1.0);
            let lettering = Lettering { size: flavor_size, color: &color_or(&layer.flavor_color), ..lettering };
            svg += &self.lines_from(&flavor, &flavor_lines.ranges, &lettering, (top + gap, leading), false);
        }
        svg
    }
}
