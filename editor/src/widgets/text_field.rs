//! What a text box is asked to do.

use egui::FontId;

use dossier_schema::Choice;
use dossier_validator::Speller;

#[derive(Default)]
pub(crate) struct TextField<'f> {
    /// What screen readers call it. No two fields on a page have the same.
    pub name: &'f str,
    pub stored: &'f str,
    pub hint: &'f str,
    /// All the room there is by default.
    pub width: Option<f32>,
    pub is_multiline: bool,
    pub is_code: bool,
    /// A number is replaced more often than it is mended, so the first click in it selects all of it.
    pub is_number: bool,
    pub is_invalid: bool,
    /// Whether Tab is left to the caller, and does not move the focus.
    pub keeps_tab: bool,
    /// The words on offer. It is called only while one is being typed.
    pub words: Option<&'f dyn Fn() -> Vec<Choice>>,
    /// Makes it prose: it wraps, and its placeholders and misspellings are marked.
    pub speller: Option<&'f Speller>,
    /// Words to highlight in prose, in any case.
    pub searched: &'f str,
    /// The font of prose, if it is not the usual one.
    pub font: Option<FontId>,
    /// Whether it has no box until it is pointed at.
    pub is_bare: bool,
}
