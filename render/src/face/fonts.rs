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

    /// Its family, weight and style.
    fn description(self) -> (&'static str, u16, &'static str) {
        match self {
            Self::Regular => ("IBM Plex Sans", 400, "normal"),
            Self::Strong => ("IBM Plex Sans", 600, "normal"),
            Self::Italic => ("IBM Plex Sans", 400, "italic"),
            Self::Condensed => ("IBM Plex Sans Condensed", 600, "normal"),
        }
    }

    /// A character's width at a size of 1, if the font has it. Kerning is left out, which is what
    /// makes measuring cheap; it moves a line's width by less than the padding around it.
    pub(super) fn advance(self, c: char) -> Option<f32> {
        type Metrics = Option<(rustybuzz::Face<'static>, [Option<f32>; 128])>;
        fn look_up(face: &rustybuzz::Face<'_>, c: char) -> Option<f32> {
            Some(f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?) / face.units_per_em() as f32)
        }
        fn load(font: Font) -> Metrics {
            let face = rustybuzz::Face::from_slice(font.bytes(), 0)?;
            let ascii = std::array::from_fn(|code| look_up(&face, char::from(code as u8)));
            Some((face, ascii))
        }
        static METRICS: LazyLock<[Metrics; 4]> = LazyLock::new(|| Font::ALL.map(load));
        let (face, ascii) = METRICS[self as usize].as_ref()?;
        ascii.get(c as usize).copied().unwrap_or_else(|| look_up(face, c))
    }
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
        let Some(mut face) = own.faces().next().cloned().filter(|_| rustybuzz::Face::from_slice(&bytes, 0).is_some())
        else {
            return false;
        };
        // A family name of our own keeps it from standing in for a bundled font, or breaking the SVG.
        let family = format!("Pack Font {}", self.added.len() + 1);
        for (name, _) in face.families.iter_mut() {
            name.clone_from(&family);
        }
        Arc::make_mut(&mut self.database).push_face_info(face);
        self.added.push(AddedFont { family, bytes });
        true
    }

    /// The first font that has `c`: the one asked for, its wider sibling, then the pack's.
    pub(super) fn typeface_for(&self, c: char, font: Font) -> Option<Typeface> {
        let bundled = [font, Font::Strong].into_iter().find(|font| is_invisible(c) || font.advance(c).is_some());
        let has = |added: &AddedFont| {
            rustybuzz::ttf_parser::Face::parse(&added.bytes, 0).is_ok_and(|face| face.glyph_index(c).is_some())
        };
        bundled.map(Typeface::Bundled).or_else(|| self.added.iter().position(has).map(Typeface::Added))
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
            let typeface = last
                .filter(|_| is_invisible(c))
                .or_else(|| self.typeface_for(c, font))
                .unwrap_or(Typeface::Bundled(font));
            if last == Some(typeface) {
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
        const MISSING_GLYPH: f32 = 0.6;
        let bundled = |text: &str, font: Font| {
            text.chars().map(|c| if is_invisible(c) { 0.0 } else { font.advance(c).unwrap_or(MISSING_GLYPH) }).sum()
        };
        // Other scripts may join or stack their letters, so those are shaped.
        let shaped = |text: &str, bytes: &[u8]| {
            let face = rustybuzz::Face::from_slice(bytes, 0)?;
            let mut buffer = rustybuzz::UnicodeBuffer::new();
            buffer.push_str(text);
            Some(
                rustybuzz::shape(&face, &[], buffer)
                    .glyph_positions()
                    .iter()
                    .map(|glyph| glyph.x_advance as f32)
                    .sum::<f32>()
                    / face.units_per_em() as f32,
            )
        };
        if text.is_ascii() {
            return bundled(text, font);
        }
        let width = |(text, typeface)| match typeface {
            Typeface::Bundled(font) => bundled(text, font),
            Typeface::Added(index) => shaped(text, &self.added[index].bytes).unwrap_or(0.0),
        };
        self.stretches(text, font).into_iter().map(width).sum()
    }

    fn description(&self, typeface: Typeface) -> (&str, u16, &'static str) {
        match typeface {
            Typeface::Bundled(font) => font.description(),
            Typeface::Added(index) => (&self.added[index].family, 400, "normal"),
        }
    }

    /// `text` as SVG spans, escaped, each naming its font.
    pub(super) fn spans(&self, text: &str, font: Font, attributes: &str) -> String {
        let span = |(text, typeface)| {
            let (family, weight, style) = self.description(typeface);
            format!(
                r#"<tspan font-family="'{family}', sans-serif" font-weight="{weight}" font-style="{style}" {attributes}>{}</tspan>"#,
                xml_escaped(text)
            )
        };
        self.stretches(text, font).into_iter().map(span).collect()
    }

    /// Each font as a file name, its bytes, and the CSS rule that loads it from `../fonts/`.
    pub(super) fn files(&self) -> impl Iterator<Item = (String, &[u8], String)> {
        let added =
            self.added.iter().enumerate().map(|(index, added)| (Typeface::Added(index), added.bytes.as_slice()));
        Font::ALL.into_iter().map(|font| (Typeface::Bundled(font), font.bytes())).chain(added).map(|(typeface, bytes)| {
            let (family, weight, style) = self.description(typeface);
            let name = format!("{}-{weight}-{style}.ttf", family.replace(' ', ""));
            let rule = format!("@font-face{{font-family:'{family}';font-weight:{weight};font-style:{style};src:url(../fonts/{name})}}");
            (name, bytes, rule)
        })
    }
}
