//! Rules text from effects, and card faces from entries.

mod expedition;
mod face;
mod games;
mod text;

pub use face::{CARD_HEIGHT, CARD_WIDTH, Face, Font, Frame, Image, RenderError};
pub use games::{face, generated_text};
pub use text::{placeholder_value, rules_text};
