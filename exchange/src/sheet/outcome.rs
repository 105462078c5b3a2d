//! What importing a sheet would change.

use std::collections::HashSet;

use serde::Serialize;

use dossier_content::{Diagnostic, Project};
use dossier_schema::Severity;
use dossier_validator::Checked;

use super::Book;

/// What taking a sheet in would do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Import {
    /// The project afterwards. Nothing is saved yet.
    #[serde(skip)]
    pub project: Project,
    pub rows: usize,
    pub changes: Vec<CellChange>,
    /// The ids of the new entries.
    pub added: Vec<String>,
    /// Whether the sheet says what it was exported from, so that only its own edits were applied.
    pub has_base: bool,
    /// How many cells the pack has changed since the export, and keeps.
    pub kept: usize,
    /// The headings that name no field.
    pub ignored_columns: Vec<String>,
    pub ignored_tabs: Vec<String>,
    /// The cells and rows that were not applied.
    pub skipped: Vec<Skipped>,
    pub guessed_encoding: Option<&'static str>,
}

impl Import {
    pub(super) fn of_nothing(project: &Project, book: &Book) -> Self {
        Self {
            project: project.clone(),
            rows: 0,
            changes: Vec::new(),
            added: Vec::new(),
            has_base: false,
            kept: 0,
            ignored_columns: Vec::new(),
            ignored_tabs: book.skipped_tabs.clone(),
            skipped: Vec::new(),
            guessed_encoding: book.guessed_encoding,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CellChange {
    pub cell: String,
    pub entry: String,
    pub column: String,
    pub old: String,
    pub new: String,
}

/// Something in a file that was not applied, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    pub cell: String,
    pub message: String,
}

/// The errors that an import would bring in.
pub(crate) fn new_errors<'c>(before: &Checked, after: &'c Checked) -> Vec<&'c Diagnostic> {
    let known: HashSet<_> = before.diagnostics.iter().map(|found| (found.code, &found.entry, &found.path)).collect();
    let is_new = |found: &&Diagnostic| {
        found.severity == Severity::Error && !known.contains(&(found.code, &found.entry, &found.path))
    };
    after.diagnostics.iter().filter(is_new).collect()
}
