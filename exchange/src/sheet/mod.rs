//! A kind as a spreadsheet, and back.

mod amounts;
mod base;
mod book;
mod cell;
mod columns;
mod delimited;
mod export;
mod headings;
mod import;
mod lines;
mod merge;
mod row;
mod stored_row;
mod workbook;

pub use amounts::{AmountAbout, AmountInBranch};
pub(crate) use base::{decode, encode, is_base_heading};
pub(crate) use book::{Book, Grid, Wanted};
pub use book::{ReadOptions, encodings};
pub use cell::{guarded, unguarded};
pub use columns::{Column, RowEdit, Source, columns, holds_text};
pub use delimited::doubtful_text;
pub use export::{export, export_to};
pub use import::{ImportOptions, import};
pub use open::SheetType;
pub use outcome::{CellChange, Import, Skipped};
pub(crate) use stored_row::Row;

pub use lines::ALL_LINES;

use crate::Clash;

/// Why a sheet cannot be written or taken in. Nothing has changed, and the text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// The file or the kind.
    #[error("{0}")]
    Unusable(String),
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Cells(Vec<CellFault>),
    /// Each needs a side picked.
    #[error("{}", .0.iter().map(|clash| format!("{}: {clash}", clash.cell)).collect::<Vec<_>>().join("\n"))]
    Clashes(Vec<Clash>),
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[error("{cell}: {message}")]
#[non_exhaustive]
pub struct CellFault {
    /// Such as `C12`, or `Fire!C12` if several tabs are read.
    pub cell: String,
    pub message: String,
}

impl CellFault {
    pub(crate) fn new(cell: String, message: impl Into<String>) -> Self {
        Self { cell, message: message.into() }
    }
}

/// It counts from 0.
fn column_name(column: usize) -> String {
    rust_xlsxwriter::column_number_to_name(column.min(16_383) as u16)
}

/// Both count from 0.
fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", column_name(column), row + 1)
}

/// Headings match whatever their case and spacing.
pub(crate) fn folded(heading: &str) -> String {
    heading.split(|c: char| c.is_whitespace() || matches!(c, '_' | '-')).collect::<String>().to_lowercase()
}

fn require_kind(project: &dossier_content::Project, kind: &str) -> Result<(), SheetError> {
    if project.model().kind(kind).is_some() {
        return Ok(());
    }
    let kinds = project.model().kinds().iter().map(|kind| &kind.name);
    Err(SheetError::Unusable(format!("there is no kind `{kind}`; {}", dossier_schema::did_you_mean(kind, kinds))))
}

mod entry_cells;
#[cfg(test)]
mod merge_tests;
mod open;
mod outcome;
#[cfg(test)]
mod tests;
