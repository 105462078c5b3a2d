//! A kind as a spreadsheet, and back.

mod cell;
mod columns;
mod export;
mod file;
mod import;

pub use cell::{guarded, unguarded};
pub use columns::{Column, RowEdit, Source, columns};
pub use export::export;
pub use file::{Grid, SheetType};
pub use import::{CellChange, Import, import};

/// Why a sheet cannot be written or taken in. Nothing has changed, and the text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// The file or the kind.
    #[error("{0}")]
    Unusable(String),
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Cells(Vec<CellFault>),
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[error("{cell}: {message}")]
#[non_exhaustive]
pub struct CellFault {
    /// Such as `C12`.
    pub cell: String,
    pub message: String,
}

impl CellFault {
    /// Both count from 0.
    pub(crate) fn at(row: usize, column: usize, message: impl Into<String>) -> Self {
        Self { cell: cell_name(row, column), message: message.into() }
    }
}

pub(crate) fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", rust_xlsxwriter::column_number_to_name(column.min(16_383) as u16), row + 1)
}

/// Headings match whatever their case and spacing.
pub(crate) fn folded(heading: &str) -> String {
    heading.split(|c: char| c.is_whitespace() || matches!(c, '_' | '-')).collect::<String>().to_lowercase()
}

fn require_kind(project: &dossier_content::Project, kind: &str) -> Result<(), SheetError> {
    let kinds = project.model().kinds().iter().map(|kind| &kind.name);
    let unknown =
        || SheetError::Unusable(format!("there is no kind `{kind}`; {}", dossier_schema::did_you_mean(kind, kinds)));
    project.model().kind(kind).map(drop).ok_or_else(unknown)
}

#[cfg(test)]
mod tests;
