//! Choosing the reader or the writer for a file.

use std::path::Path;

use serde_json::Value;

use super::book::{Book, OLD_OFFICE_MARK, ReadOptions, Wanted, ZIP_MARK};
use super::{SheetError, delimited, workbook};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetType {
    Csv,
    Tsv,
    Xlsx,
}

impl SheetType {
    pub fn of(file: &Path) -> Result<Self, SheetError> {
        match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "tsv" | "tab" | "txt" => Ok(Self::Tsv),
            "xlsx" | "xlsm" => Ok(Self::Xlsx),
            _ => Err(SheetError::Unusable(format!(
                "{} is not a kind of sheet that is known; use .csv, .tsv or .xlsx",
                file.display()
            ))),
        }
    }

    /// `rows` starts with the headings, and its last column is the base.
    pub(crate) fn write(self, name: &str, rows: impl IntoIterator<Item = Vec<Value>>) -> Result<Vec<u8>, SheetError> {
        let rows = &mut rows.into_iter();
        let written = match self {
            Self::Csv => delimited::write(rows, b',').map_err(|error| error.to_string()),
            Self::Tsv => delimited::write(rows, b'\t').map_err(|error| error.to_string()),
            Self::Xlsx => workbook::write(name, rows).map_err(|error| error.to_string()),
        };
        written.map_err(|why| SheetError::Unusable(format!("cannot make the sheet: {why}; try another type of file")))
    }
}

impl Book {
    pub(crate) fn read(bytes: &[u8], wanted: &Wanted<'_>, options: &ReadOptions) -> Result<Self, SheetError> {
        if bytes.starts_with(OLD_OFFICE_MARK) {
            let why = "this is an old or a locked Excel file; save it as XLSX, with no password";
            return Err(SheetError::Unusable(why.into()));
        }
        let book = if bytes.starts_with(ZIP_MARK) {
            let (tabs, has_extras) = workbook::read(bytes)?;
            Self { has_extras, ..Self::of_tabs(tabs, wanted, &options.tabs)? }
        } else {
            delimited::read(bytes, wanted.key, options.encoding.as_deref())?
        };
        if book.grids.is_empty() {
            let key = wanted.key;
            return Err(SheetError::Unusable(format!(
                "no row has the heading `{key}`; export a sheet, and keep its headings"
            )));
        }
        Ok(book)
    }
}
