//! The dossier card: one layout for every game, drawn as SVG and rasterized from that.

mod art;
mod fonts;
mod layout;
mod svg;

use dossier_schema::Pack;
use resvg::{tiny_skia, usvg};
use serde_json::Value;
use sha2::{Digest, Sha256};

pub use fonts::Font;

/// The size of a face at scale 1, in pixels.
pub const CARD_WIDTH: u32 = 420;
pub const CARD_HEIGHT: u32 = 588;

/// How rarity shows. Each differs in shape and pips, so that it reads without color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Frame {
    #[default]
    Neutral,
    Stripe,
    Rail,
    DoubleRail,
    Corrupted,
}

/// The words in each zone of a card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Face {
    pub title: String,
    /// The top right figure, and its unit.
    pub chip: Option<(String, String)>,
    pub stamp: String,
    pub type_line: String,
    /// The right end of the type strip.
    pub aside: String,
    pub frame: Frame,
    pub rules: String,
    /// Words that stand out in the rules.
    pub keywords: Vec<String>,
    pub flavor: String,
    pub footer: String,
    /// Seeds the generated picture.
    pub id: String,
}

/// Pixels, row by row, as premultiplied RGBA.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot draw this face: {0}")]
pub struct RenderError(String);

impl Face {
    /// The zones that every game fills the same way.
    pub(crate) fn plain(pack: &Pack, entry: &Value, rules: String) -> Self {
        let text = |key: &str| entry[key].as_str().unwrap_or_default().to_owned();
        let set = pack.manifest.set_code.clone().unwrap_or_else(|| pack.manifest.id.chars().take(4).collect());
        let hash = Sha256::digest(entry.to_string());
        let footer =
            format!("{set} · {} · Hash {:02x}{:02x} · Build {}", text("id"), hash[0], hash[1], pack.manifest.version);
        Self { title: text("name"), flavor: text("flavor"), id: text("id"), footer, rules, ..Self::default() }
    }

    pub fn to_svg(&self) -> String {
        svg::draw(self)
    }

    pub fn to_image(&self, scale: f32) -> Result<Image, RenderError> {
        let no_files =
            usvg::ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..usvg::ImageHrefResolver::default() };
        let options =
            usvg::Options { fontdb: fonts::database(), image_href_resolver: no_files, ..usvg::Options::default() };
        let tree = usvg::Tree::from_str(&self.to_svg(), &options).map_err(|error| RenderError(error.to_string()))?;
        let [width, height] = [CARD_WIDTH, CARD_HEIGHT].map(|side| (side as f32 * scale).round() as u32);
        let pixmap = tiny_skia::Pixmap::new(width, height).filter(|_| scale <= 16.0);
        let mut pixmap = pixmap.ok_or_else(|| RenderError(format!("the scale {scale} is out of range")))?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(Image { width: width as usize, height: height as usize, rgba: pixmap.take() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn authored_text_stays_text() {
        let hostile = "</text><image href=\"/etc/passwd\"/> & \u{1}\u{ffff}".to_owned();
        let face = Face {
            title: hostile.clone(),
            rules: hostile.clone(),
            flavor: hostile.clone(),
            stamp: hostile.clone(),
            footer: hostile,
            ..Face::default()
        };
        assert!(!face.to_svg().contains("<image"));
        let image = face.to_image(0.5).unwrap();
        assert_eq!((image.width, image.height, image.rgba.len()), (210, 294, 210 * 294 * 4));
    }
}
