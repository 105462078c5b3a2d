//! A pack's words to and from a translator, as gettext PO or XLSX.

mod base;
mod catalog;
mod export;
mod import;
mod reading;
mod returned;
mod store;
mod workbook;

pub use catalog::{Tally, tally};
pub use export::{export, export_own_to, export_to};
pub use import::{Import, import};
pub use reading::language_of;

use crate::Clash;
use crate::sheet::SheetError;

/// Why nothing was written or taken in. The text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StringsError {
    #[error("{0}")]
    Unusable(String),
    /// Each starts with its line or its cell.
    #[error("{}", .0.join("\n"))]
    Messages(Vec<String>),
    /// Each needs a side picked.
    #[error("{}", .0.iter().map(|clash| format!("{}: {clash}", clash.cell)).collect::<Vec<_>>().join("\n"))]
    Clashes(Vec<Clash>),
}

impl From<SheetError> for StringsError {
    fn from(error: SheetError) -> Self {
        match error {
            SheetError::Cells(faults) => Self::Messages(faults.iter().map(ToString::to_string).collect()),
            SheetError::Clashes(clashes) => Self::Clashes(clashes),
            SheetError::Unusable(why) => Self::Unusable(why),
        }
    }
}

#[cfg(test)]
mod tests;
