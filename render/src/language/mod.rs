//! Translations: what there is to translate, and entries and faces in another language.

mod files;
mod game_phrases;
mod pseudo;
mod sentences;
mod strings;
mod translation;
mod written;

pub use dossier_content::gettext::{
    Conversion, GAME, LABEL, Message, PluralRule, PoError, PoFile, RULES, SHARED_KEYS, canonical_code, is_same_language,
};
pub use files::{PSEUDO, catalog_path, catalog_paths, languages};
pub use strings::{Source, sources, sources_of};
pub use translation::{Stored, Translation};

#[cfg(test)]
mod tests;
