//! The bundled fonts, and a pack's own for other scripts. No system font is ever used, so a face
//! looks the same everywhere.

use std::sync::{Arc, LazyLock};

use dossier_schema::xml_escaped;
use resvg::usvg::fontdb::{Database, Source};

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

    /// A character's width at a size of 1, if the font has it. Kerning is left out, which is what
    /// makes measuring cheap; it moves a line's width by less than the padding around it.
    pub(super) fn advance(self, c: char) -> Option<f32> {
        static METRICS: LazyLock<[Option<Metrics>; 4]> = LazyLock::new(|| Font::ALL.map(Metrics::of));
        let metrics = METRICS[self as usize].as_ref()?;
        match metrics.ascii_advances.get(c as usize) {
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
    ascii_advances: [Option<f32>; 128],
}

impl Metrics {
    fn of(font: Font) -> Option<Self> {
        let face = rustybuzz::Face::from_slice(font.bytes(), 0)?;
        let ascii_advances = std::array::from_fn(|code| advance_in(&face, char::from(code as u8)));
        Some(Self { face, ascii_advances })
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

struct AddedFont {
    family: String,
    bytes: Arc<Vec<u8>>,
}

impl AddedFont {
    fn has(&self, c: char) -> bool {
        rustybuzz::ttf_parser::Face::parse(&self.bytes, 0).is_ok_and(|face| face.glyph_index(c).is_some())
    }

    /// Other scripts may join or stack their letters, so the text is shaped.
    fn width(&self, text: &str) -> f32 {
        let Some(face) = rustybuzz::Face::from_slice(&self.bytes, 0) else { return 0.0 };
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&face, &[], buffer);
        let advance: f32 = shaped.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum();
        advance / face.units_per_em() as f32
    }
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
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ad}')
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
    pub(super) fn add(&mut self, bytes: Vec<u8>) -> bool {
        let bytes = Arc::new(bytes);
        let mut own = Database::new();
        own.load_font_source(Source::Binary(bytes.clone()));
        let Some(mut face) = own.faces().next().cloned() else { return false };
        if rustybuzz::Face::from_slice(&bytes, 0).is_none() {
            return false;
        }
        // A family name of our own keeps it from standing in for a bundled font, or breaking the SVG.
        let family = format!("Pack Font {}", self.added.len() + 1);
        for (name, _) in &mut face.families {
            name.clone_from(&family);
        }
        Arc::make_mut(&mut self.database).push_face_info(face);
        self.added.push(AddedFont { family, bytes });
        true
    }

    /// The first font that has `c`: the one asked for, its wider sibling, then the pack's.
    pub(super) fn typeface_for(&self, c: char, font: Font) -> Option<Typeface> {
        for bundled in [font, Font::Strong] {
            if is_invisible(c) || bundled.advance(c).is_some() {
                return Some(Typeface::Bundled(bundled));
            }
        }
        self.added.iter().position(|added| added.has(c)).map(Typeface::Added)
    }

    /// `text` in stretches of one typeface each.
    pub(super) fn stretches<'t>(&self, text: &'t str, font: Font) -> Vec<(&'t str, Typeface)> {
        if text.is_ascii() {
            return vec![(text, Typeface::Bundled(font))];
        }
        let mut stretches: Vec<(&str, Typeface)> = Vec::new();
        let mut start = 0;
        for (at, c) in text.char_indices() {
            let last = stretches.last().map(|(_, typeface)| *typeface);
            let typeface = match last {
                Some(last) if is_invisible(c) => last,
                _ => self.typeface_for(c, font).unwrap_or(Typeface::Bundled(font)),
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

    /// The width of `text` at a size of 1.
    pub(super) fn width(&self, text: &str, font: Font) -> f32 {
        if text.is_ascii() {
            return bundled_width(text, font);
        }
        let width = |(text, typeface)| match typeface {
            Typeface::Bundled(font) => bundled_width(text, font),
            Typeface::Added(index) => self.added[index].width(text),
        };
        self.stretches(text, font).into_iter().map(width).sum()
    }

    fn description(&self, typeface: Typeface) -> Description<'_> {
        match typeface {
            Typeface::Bundled(font) => font.description(),
            Typeface::Added(index) => Description { family: &self.added[index].family, weight: 400, style: "normal" },
        }
    }

    /// `text` as SVG spans, escaped, each naming its font.
    pub(super) fn spans(&self, text: &str, font: Font, attributes: &str) -> String {
        let mut spans = String::new();
        for (stretch, typeface) in self.stretches(text, font) {
            let Description { family, weight, style } = self.description(typeface);
            spans += &format!(
                r#"<tspan font-family="'{family}', sans-serif" font-weight="{weight}" font-style="{style}" {attributes}>{}</tspan>"#,
                xml_escaped(stretch)
            );
        }
        spans
    }

    pub(super) fn files(&self) -> impl Iterator<Item = FontFile<'_>> {
        let bundled = Font::ALL.into_iter().map(Typeface::Bundled);
        let added = (0..self.added.len()).map(Typeface::Added);
        bundled.chain(added).map(move |typeface| self.file(typeface))
    }

    fn file(&self, typeface: Typeface) -> FontFile<'_> {
        let bytes = match typeface {
            Typeface::Bundled(font) => font.bytes(),
            Typeface::Added(index) => self.added[index].bytes.as_slice(),
        };
        let Description { family, weight, style } = self.description(typeface);
        let name = format!("{}-{weight}-{style}.ttf", family.replace(' ', ""));
        let css = format!(
            "@font-face{{font-family:'{family}';font-weight:{weight};font-style:{style};src:url(../fonts/{name})}}"
        );
        FontFile { name, bytes, css }
    }
}
