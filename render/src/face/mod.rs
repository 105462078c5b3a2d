//! A card's face: what it says, and the template that draws that as SVG, from which it is rasterized.

mod art;
mod badges;
mod checks;
mod fit;
mod fonts;
mod highlight;
mod icons;
mod image;
mod layout;
mod line;
mod markup;
mod painter;
mod palette;
mod pen;
mod picture;
mod placing;
mod raster;
mod scenes;
mod states;
mod studio;
mod supplies;
mod template;
mod text_box;
mod zones;

use std::collections::BTreeMap;

use dossier_schema::{Art, Icon, Pack, field};
use serde_json::Value;
use sha2::{Digest, Sha256};

pub use art::{ART_BUDGET_BYTES, ArtFault, art_extension, drawing_extension, shipped_asset};
pub use checks::TemplateFault;
pub use dossier_schema::Frame;
pub use fit::{LayerBox, Misfit};
pub use fonts::{Font, font_extension};
pub use icons::icon_image;
pub use image::Image;
pub use palette::{parse_color, stand_in_color};
pub use pen::Area;
pub use picture::MAX_ART_BYTES;
pub use raster::MAX_SCALE;
pub use studio::Studio;
pub use template::{PIXELS_PER_MM, Size, Template, builtin_template};
pub use text_box::Trouble;
pub use zones::ZONES;
pub(crate) use zones::{FieldValues, Zones, is_zone, names_in};

/// The size of a poker card at scale 1, in pixels.
pub const CARD_WIDTH: u32 = 420;
pub const CARD_HEIGHT: u32 = 588;
/// The scale of the inspect view: 630 by 882.
pub const INSPECT_SCALE: f32 = 1.5;

/// How a face divides its room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// A large picture, and a few lines of rules.
    #[default]
    Card,
    /// A strip of picture, and many lines, for enemies and the like.
    File,
}

/// What the player is doing with a card, or what has just happened to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Idle,
    Hover,
    Selected,
    Disabled,
    Updated,
}

impl State {
    pub const ALL: &[Self] = &[Self::Idle, Self::Hover, Self::Selected, Self::Disabled, Self::Updated];

    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Hover => "hover",
            Self::Selected => "selected",
            Self::Disabled => "disabled",
            Self::Updated => "updated",
        }
    }
}

/// How to draw a face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub state: State,
    /// Black lines on white, for a home printer.
    pub low_ink: bool,
    pub grayscale: bool,
}

impl Look {
    fn is_gray(self) -> bool {
        self.grayscale || self.state == State::Disabled
    }
}

/// A word, with any icon that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Badge {
    pub text: String,
    pub icon: Option<Icon>,
}

impl Badge {
    pub(crate) fn new(text: &str, icon: Icon) -> Self {
        Self { text: text.to_owned(), icon: Some(icon) }
    }

    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), icon: None }
    }
}

pub(crate) fn chip(figure: impl ToString, unit: &str, icon: Icon) -> Option<(String, Badge)> {
    Some((figure.to_string(), Badge::new(unit, icon)))
}

/// What goes in each zone of a card.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Face {
    pub kind: String,
    pub id: String,
    pub title: String,
    /// The top right figure, and its unit.
    pub chip: Option<(String, Badge)>,
    pub stamps: Vec<Badge>,
    pub art: Option<Art>,
    pub type_line: Badge,
    /// The right end of the type strip.
    pub aside: String,
    pub frame: Frame,
    pub layout: Layout,
    pub chips: Vec<Badge>,
    pub rules: String,
    /// Words that stand out in the rules.
    pub keywords: Vec<String>,
    pub flavor: String,
    pub set_code: String,
    pub hash: String,
    pub build: String,
    /// For an upgrade, the face that its numbers are compared with.
    pub base: Option<Box<Face>>,
    /// Labelled figures.
    pub stats: Vec<Badge>,
    pub footer: String,
    /// A color, or a word that picks one.
    pub color: String,
    pub pack_name: String,
    pub template: Template,
    /// The entry's fields that the template names.
    pub(crate) fields: BTreeMap<String, FieldValues>,
    /// A second side, which is drawn as a front is.
    pub reverse: Option<Box<Face>>,
    /// Whether it is the template's back that is drawn.
    pub is_back: bool,
}

impl Face {
    /// Its type and its figures, on one line.
    pub fn headline(&self) -> String {
        let chip = self.chip.iter().map(|(figure, unit)| format!("{figure} {}", unit.text));
        let stats = self.stats.iter().map(|stat| stat.text.clone());
        let mut parts: Vec<String> = std::iter::once(self.type_line.text.clone()).chain(chip).chain(stats).collect();
        parts.retain(|part| !part.trim().is_empty());
        parts.join(" · ")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(String);

/// An entry's own `art`, which may be written in its short form.
fn art_of(pack: &Pack, kind: &str, entry: &Value) -> Option<Art> {
    let mut art = field(entry, "art").clone();
    if art.is_null() {
        return None;
    }
    pack.model().shape(kind).under("art").expand(&mut art);
    serde_json::from_value(art).ok()
}

impl Face {
    /// Its second side, or else the back that its template gives it.
    #[must_use]
    pub fn back(&self) -> Self {
        self.reverse.as_deref().cloned().unwrap_or_else(|| Self { is_back: true, ..self.clone() })
    }

    /// The zones that are copied from an entry, in its long form or as written.
    pub(crate) fn headed(pack: &Pack, kind: &str, entry: &Value) -> Self {
        let text = |key: &str| field(entry, key).as_str().unwrap_or_default().to_owned();

        Self {
            kind: kind.to_owned(),
            id: text("id"),
            title: text("name"),
            art: art_of(pack, kind, entry),
            type_line: Badge::new(pack.model().kind(kind).map_or(kind, |kind| &kind.noun), Icon::default()),
            flavor: text("flavor"),
            template: crate::face::template::usual_template(pack, kind),
            ..Self::default()
        }
    }

    /// The zones that every game fills the same way.
    pub(crate) fn plain(pack: &Pack, kind: &str, entry: &Value, generated: String) -> Self {
        let hash = Sha256::digest(entry.to_string());
        let rules = match entry["text"].as_str() {
            Some(text) => crate::placeholders::filled(text, pack.model().shape(kind), entry),
            None => generated,
        };
        Self {
            rules,
            set_code: Self::set_code(pack),
            hash: format!("{:02X}{:02X}", hash[0], hash[1]),
            build: pack.manifest.version.clone(),
            pack_name: pack.manifest.name.to_string(),
            ..Self::headed(pack, kind, entry)
        }
    }

    /// Picks out the keywords that the rules use, and gives a chip to each that has an icon.
    pub(crate) fn add_keywords<'w>(&mut self, words: impl IntoIterator<Item = (&'w str, Option<Icon>)>) {
        // Most words are absent, and their first letter is enough to show it.
        let mut has_byte = [false; 256];
        for byte in self.rules.bytes() {
            has_byte[usize::from(byte)] = true;
        }
        let mut used = Vec::new();
        for (word, icon) in words {
            let may_be_there = word.bytes().next().is_some_and(|first| has_byte[usize::from(first)]);
            if may_be_there && let Some(at) = find_word(&self.rules, word) {
                used.push((at, word, icon));
            }
        }
        used.sort_by_key(|(at, ..)| *at);
        self.keywords = used.iter().flat_map(|(_, word, _)| word.split(' ')).map(str::to_owned).collect();
        self.chips = used.into_iter().filter_map(|(_, word, icon)| Some(Badge::new(word, icon?))).collect();
    }

    fn set_code(pack: &Pack) -> String {
        pack.manifest.set_code.clone().unwrap_or_else(|| pack.manifest.id.chars().take(4).collect())
    }
}

/// Where `word` first comes in `text` with no letter or digit straight after it.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let first = word.bytes().next()?;
    let bytes = text.as_bytes();
    let starts_at = |at: usize| bytes[at] == first && bytes[at..].starts_with(word.as_bytes());
    let runs_on = |at: usize| text[at + word.len()..].starts_with(char::is_alphanumeric);
    (0..bytes.len()).find(|&at| starts_at(at) && !runs_on(at))
}

#[cfg(test)]
mod template_tests;
#[cfg(test)]
mod tests;
