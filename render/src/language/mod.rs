//! Translations: what there is to translate, the files that hold it, and entries and faces in another language.

mod cldr;
mod files;
mod message;
mod plural;
mod po;
mod pseudo;
mod sentences;
mod strings;
mod tag;
mod translation;

pub use files::{PSEUDO, catalog_path, catalog_paths, languages};
pub use message::Message;
pub use plural::{Conversion, PluralRule};
pub use po::{PoError, PoFile};
pub use strings::{LABEL, RULES, Source, sources};
pub use tag::{canonical_code, is_same_language};
pub use translation::{Stored, Translation};

#[cfg(test)]
mod tests;
