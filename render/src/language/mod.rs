//! Translations: what there is to translate, the files that hold it, and entries and faces in another language.

mod catalog;
mod plural;
mod po;
mod pseudo;
mod sentences;
mod strings;
mod translation;

pub use catalog::{Catalog, Message};
pub use plural::PluralRule;
pub use po::PoError;
pub use strings::{LABEL, RULES, Source, sources};
pub use translation::{PSEUDO, Translation, catalog_path, languages};

#[cfg(test)]
mod tests;
