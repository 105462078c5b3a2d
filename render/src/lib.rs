//! Rules text from effects, and card faces from entries. One renderer serves the editor and every file.

mod cardshark;
mod custom;
mod expedition;
mod expressions;
mod face;
mod fields;
mod forward;
mod games;
mod generated;
pub mod language;
mod placeholders;
mod presentation;
mod shattered_dungeon;
mod text;
mod wording;

pub use face::{
    ART_BUDGET_BYTES, Area, ArtFault, Badge, CARD_HEIGHT, CARD_WIDTH, Face, Font, Frame, INSPECT_SCALE, Image,
    LayerBox, Layout, Look, MAX_ART_BYTES, MAX_SCALE, Misfit, PIXELS_PER_MM, RenderError, Size, State, Studio,
    Template, TemplateFault, Trouble, ZONES, art_extension, builtin_template, drawing_extension, font_extension,
    icon_image, parse_color, shipped_asset, stand_in_color,
};
pub use fields::field_values;
pub use games::{Sketch, deck_contents, face, generated_text, has_faces, keywords, upgraded_face, upgrades};
pub use placeholders::placeholder_value;
pub use text::rules_text;

/// The terms of the bundled fonts, which go wherever the fonts do.
pub const FONT_LICENSE: &str = include_str!("../fonts/OFL.txt");
