//! The bundled fonts, and a pack's own for other scripts. No system font is ever used, so a face
//! looks the same everywhere.

use std::sync::{Arc, LazyLock};

use dossier_schema::xml_escaped;
use resvg::usvg::fontdb::{Database, Source};

use super::markup::{Emphasis, Style};

/// The extension for a font's file, if these bytes are one.
pub fn font_extension(bytes: &[u8]) -> Option<&'static str> {
    rustybuzz::Face::from_slice(bytes, 0).map(|_| if bytes.starts_with(b"OTTO") { "otf" } else { "ttf" })
}

/// A face of IBM Plex Sans or IBM Plex Sans Condensed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Strong,
    Italic,
    Condensed,
}

impl Font {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Strong, Self::Italic, Self::Condensed];

    /// The TrueType file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../fonts/IBMPlexSans-Regular.ttf"),
            Self::Strong => include_bytes!("../../fonts/IBMPlexSans-SemiBold.ttf"),
            Self::Italic => include_bytes!("../../fonts/IBMPlexSans-Italic.ttf"),
            Self::Condensed => include_bytes!("../../fonts/IBMPlexSansCondensed-SemiBold.ttf"),
        }
    }

    fn description(self) -> Description<'static> {
        match self {
            Self::Regular => Description { family: "IBM Plex Sans", weight: 400, style: "normal" },
            Self::Strong => Description { family: "IBM Plex Sans", weight: 600, style: "normal" },
            Self::Italic => Description { family: "IBM Plex Sans", weight: 400, style: "italic" },
            Self::Condensed => Description { family: "IBM Plex Sans Condensed", weight: 600, style: "normal" },
        }
    }

    /// What a template calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "sans",
            Self::Strong => "bold",
            Self::Italic => "italic",
            Self::Condensed => "condensed",
        }
    }

    fn metrics(self) -> Option<&'static Metrics> {
        static METRICS: LazyLock<[Option<Metrics>; 4]> = LazyLock::new(|| Font::ALL.map(Metrics::of));
        METRICS[self as usize].as_ref()
    }

    /// A character's width at a size of 1, if the font has it. Kerning is left out, which is what
    /// makes measuring cheap; it moves a line's width by less than the padding around it.
    pub(super) fn advance(self, c: char) -> Option<f32> {
        let metrics = self.metrics()?;
        match metrics.latin_advances.get(c as usize) {
            Some(advance) => *advance,
            None => advance_in(&metrics.face, c),
        }
    }
}

/// How SVG and CSS name a font.
struct Description<'d> {
    family: &'d str,
    weight: u16,
    style: &'static str,
}

/// A bundled font, with the widths of the commonest characters looked up ahead.
struct Metrics {
    face: rustybuzz::Face<'static>,
    latin_advances: [Option<f32>; 256],
}

impl Metrics {
    fn of(font: Font) -> Option<Self> {
        let face = rustybuzz::Face::from_slice(font.bytes(), 0)?;
        let latin_advances = std::array::from_fn(|code| advance_in(&face, char::from(code as u8)));
        Some(Self { face, latin_advances })
    }
}

fn advance_in(face: &rustybuzz::Face<'_>, c: char) -> Option<f32> {
    let glyph = face.glyph_index(c)?;
    let advance = face.glyph_hor_advance(glyph)?;
    Some(f32::from(advance) / face.units_per_em() as f32)
}

fn bundled_width(text: &str, font: Font) -> f32 {
    const MISSING_GLYPH: f32 = 0.6;
    text.chars().map(|c| if is_invisible(c) { 0.0 } else { font.advance(c).unwrap_or(MISSING_GLYPH) }).sum()
}

/// The font that some characters are really set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typeface {
    Bundled(Font),
    /// One of the pack's, by position.
    Added(usize),
}

/// The fonts for one box's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Family {
    pub regular: Typeface,
    pub bold: Option<Typeface>,
    pub italic: Option<Typeface>,
}

impl Family {
    pub(super) fn of(regular: Typeface) -> Self {
        let (bold, italic) = match regular {
            Typeface::Bundled(Font::Regular) => (Some(Font::Strong), Some(Font::Italic)),
            Typeface::Bundled(Font::Italic) => (None, Some(Font::Italic)),
            Typeface::Bundled(heavy) => (Some(heavy), None),
            Typeface::Added(_) => (None, None),
        };
        Self { regular, bold: bold.map(Typeface::Bundled), italic: italic.map(Typeface::Bundled) }
    }

    pub(super) fn typeface(self, style: Style) -> Typeface {
        let bold = self.bold.filter(|_| style.is_heavy());
        let italic = self.italic.filter(|_| style.italic);
        bold.or(italic).unwrap_or(self.regular)
    }
}

impl Style {
    pub(super) fn is_heavy(self) -> bool {
        self.bold || self.emphasis != Emphasis::Plain
    }
}

type ShapingFace<'b> = rustybuzz::Face<'b>;

self_cell::self_cell!(
    struct ParsedFont {
        owner: Arc<Vec<u8>>,
        #[covariant]
        dependent: ShapingFace,
    }
);

struct AddedFont {
    file: String,
    family: String,
    /// Whether it supplies the characters that other fonts lack.
    is_fallback: bool,
    parsed: ParsedFont,
}

impl AddedFont {
    fn has(&self, c: char) -> bool {
        self.parsed.borrow_dependent().glyph_index(c).is_some()
    }
}

fn shaped_width(face: &rustybuzz::Face<'_>, text: &str) -> f32 {
    let mut buffer = rustybuzz::UnicodeBuffer::new();
    buffer.push_str(text);
    let shaped = rustybuzz::shape(face, &[], buffer);
    let advance: f32 = shaped.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum();
    advance / face.units_per_em() as f32
}

/// A font as it goes beside an SVG file.
pub(super) struct FontFile<'f> {
    pub name: String,
    pub bytes: &'f [u8],
    /// The CSS rule that loads it from `../fonts/`.
    pub css: String,
}

pub(super) struct Fonts {
    added: Vec<AddedFont>,
    pub database: Arc<Database>,
}

/// Characters that take no room and need no glyph.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ad}')
}

impl Fonts {
    pub(super) fn bundled() -> Self {
        static DATABASE: LazyLock<Arc<Database>> = LazyLock::new(|| {
            let mut database = Database::new();
            for font in Font::ALL {
                database.load_font_source(Source::Binary(Arc::new(font.bytes())));
            }
            Arc::new(database)
        });
        Self { added: Vec::new(), database: Arc::clone(&DATABASE) }
    }

    /// Returns whether the bytes are a font.
    pub(super) fn add(&mut self, file: &str, bytes: Vec<u8>, is_fallback: bool) -> bool {
        let bytes = Arc::new(bytes);
        let mut own = Database::new();
        own.load_font_source(Source::Binary(bytes.clone()));
        let Some(mut face) = own.faces().next().cloned() else { return false };
        let Ok(parsed) = ParsedFont::try_new(bytes, |bytes| rustybuzz::Face::from_slice(bytes, 0).ok_or(())) else {
            return false;
        };
        // A family name of our own keeps it from standing in for a bundled font, or breaking the SVG.
        let family = format!("Pack Font {}", self.added.len() + 1);
        for (name, _) in &mut face.families {
            name.clone_from(&family);
        }
        Arc::make_mut(&mut self.database).push_face_info(face);
        self.added.push(AddedFont { file: file.to_owned(), family, is_fallback, parsed });
        true
    }

    /// A bundled font by its name, or one of the pack's by its file.
    pub(super) fn named(&self, name: &str) -> Option<Typeface> {
        match Font::ALL.into_iter().find(|font| font.name() == name) {
            Some(font) => Some(Typeface::Bundled(font)),
            None => self.added.iter().position(|added| added.file == name).map(Typeface::Added),
        }
    }

    fn has(&self, typeface: Typeface, c: char) -> bool {
        match typeface {
            Typeface::Bundled(font) => font.advance(c).is_some(),
            Typeface::Added(index) => self.added[index].has(c),
        }
    }

    /// The first font that has `c`: the one asked for, a bundled one, then the pack's.
    pub(super) fn typeface_for(&self, c: char, wanted: Typeface) -> Option<Typeface> {
        if is_invisible(c) {
            return Some(wanted);
        }
        let bundled = if matches!(wanted, Typeface::Added(_)) { Font::Regular } else { Font::Strong };
        let fallbacks = (0..self.added.len()).filter(|&index| self.added[index].is_fallback).map(Typeface::Added);
        [wanted, Typeface::Bundled(bundled)].into_iter().chain(fallbacks).find(|&typeface| self.has(typeface, c))
    }

    /// `text` in stretches of one typeface each.
    pub(super) fn stretches<'t>(&self, text: &'t str, wanted: Typeface) -> Vec<(&'t str, Typeface)> {
        if text.is_ascii() && matches!(wanted, Typeface::Bundled(_)) {
            return vec![(text, wanted)];
        }
        let mut stretches: Vec<(&str, Typeface)> = Vec::new();
        let mut start = 0;
        for (at, c) in text.char_indices() {
            let last = stretches.last().map(|(_, typeface)| *typeface);
            let typeface = match last {
                Some(last) if is_invisible(c) => last,
                // Spaces stay with the words around them, so that a line of another script is shaped as one.
                Some(last @ Typeface::Added(_)) if c == ' ' && self.has(last, c) => last,
                _ => self.typeface_for(c, wanted).unwrap_or(wanted),
            };
            if last == Some(typeface) {
                // The last stretch is put back below, one character longer.
                stretches.pop();
            } else {
                start = at;
            }
            stretches.push((&text[start..at + c.len_utf8()], typeface));
        }
        stretches
    }

    /// The width of `text` at a size of 1. Other scripts may join or stack their letters, so they are shaped.
    pub(super) fn width(&self, text: &str, wanted: Typeface) -> f32 {
        let width = |(text, typeface): (&str, Typeface)| match typeface {
            Typeface::Bundled(font) => bundled_width(text, font),
            Typeface::Added(_) => self.exact_width(text, typeface),
        };
        if text.is_ascii() && matches!(wanted, Typeface::Bundled(_)) {
            return width((text, wanted));
        }
        self.stretches(text, wanted).into_iter().map(width).sum()
    }

    /// The same with kerning, for a stretch that is all in this typeface.
    pub(super) fn exact_width(&self, text: &str, typeface: Typeface) -> f32 {
        match typeface {
            Typeface::Bundled(font) => font.metrics().map_or(0.0, |metrics| shaped_width(&metrics.face, text)),
            Typeface::Added(index) => shaped_width(self.added[index].parsed.borrow_dependent(), text),
        }
    }

    fn description(&self, typeface: Typeface) -> Description<'_> {
        match typeface {
            Typeface::Bundled(font) => font.description(),
            Typeface::Added(index) => Description { family: &self.added[index].family, weight: 400, style: "normal" },
        }
    }

    /// A stretch as an SVG span, escaped, which names its font.
    pub(super) fn span(&self, text: &str, typeface: Typeface, attributes: &str) -> String {
        let Description { family, weight, style } = self.description(typeface);
        format!(
            r#"<tspan font-family="'{family}', sans-serif" font-weight="{weight}" font-style="{style}" {attributes}>{}</tspan>"#,
            xml_escaped(text)
        )
    }

    pub(super) fn files(&self) -> impl Iterator<Item = FontFile<'_>> {
        let bundled = Font::ALL.into_iter().map(Typeface::Bundled);
        let added = (0..self.added.len()).map(Typeface::Added);
        bundled.chain(added).map(move |typeface| self.file(typeface))
    }

    fn file(&self, typeface: Typeface) -> FontFile<'_> {
        let bytes = match typeface {
            Typeface::Bundled(font) => font.bytes(),
            Typeface::Added(index) => self.added[index].parsed.borrow_owner().as_slice(),
        };
        let Description { family, weight, style } = self.description(typeface);
        let name = format!("{}-{weight}-{style}.ttf", family.replace(' ', ""));
        let css = format!(
            "@font-face{{font-family:'{family}';font-weight:{weight};font-style:{style};src:url(../fonts/{name})}}"
        );
        FontFile { name, bytes, css }
    }
}
