//! A translator's file, as it comes back.

use dossier_render::language::{Message, PluralRule, PoFile};

use super::base::Bases;

pub(crate) struct Returned {
    /// The one that the file says it is in.
    pub language: Option<String>,
    pub rule: PluralRule,
    /// Each with its place: a line, or a cell.
    pub messages: Vec<(String, Message)>,
    /// `None` if the file was not exported with them.
    pub bases: Option<Bases>,
    pub po: Option<PoFile>,
    /// Columns and tabs that were not read.
    pub ignored: Vec<String>,
    /// What it has that no import takes in, as words that go on from its name.
    pub loss: Option<&'static str>,
}
