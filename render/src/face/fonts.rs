//! The bundled fonts. No system font is ever used, so a face looks the same everywhere.

use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, Source};

/// A face of IBM Plex Sans or IBM Plex Sans Condensed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Strong,
    Italic,
    Condensed,
}

const ALL: [Font; 4] = [Font::Regular, Font::Strong, Font::Italic, Font::Condensed];

impl Font {
    /// The TrueType file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../fonts/IBMPlexSans-Regular.ttf"),
            Self::Strong => include_bytes!("../../fonts/IBMPlexSans-SemiBold.ttf"),
            Self::Italic => include_bytes!("../../fonts/IBMPlexSans-Italic.ttf"),
            Self::Condensed => include_bytes!("../../fonts/IBMPlexSansCondensed-SemiBold.ttf"),
        }
    }

    pub(super) fn attributes(self) -> &'static str {
        match self {
            Self::Regular => r#"font-family="IBM Plex Sans""#,
            Self::Strong => r#"font-family="IBM Plex Sans" font-weight="600""#,
            Self::Italic => r#"font-family="IBM Plex Sans" font-style="italic""#,
            Self::Condensed => r#"font-family="IBM Plex Sans Condensed" font-weight="600""#,
        }
    }

    /// The width of `text` at a size of 1.
    pub(super) fn width(self, text: &str) -> f32 {
        static FACES: LazyLock<[Option<rustybuzz::Face<'static>>; 4]> =
            LazyLock::new(|| ALL.map(|font| rustybuzz::Face::from_slice(font.bytes(), 0)));
        let Some(face) = &FACES[self as usize] else { return 0.0 };
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(text);
        let advance: f32 =
            rustybuzz::shape(face, &[], buffer).glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum();
        advance / face.units_per_em() as f32
    }
}

pub(super) fn database() -> Arc<Database> {
    static DATABASE: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut database = Database::new();
        ALL.into_iter().for_each(|font| drop(database.load_font_source(Source::Binary(Arc::new(font.bytes())))));
        Arc::new(database)
    });
    Arc::clone(&DATABASE)
}
