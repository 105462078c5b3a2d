//! A CSV, TSV or XLSX file as tables of text: where their headings are, and which of a workbook's tabs are read.

use std::collections::HashSet;

use dossier_schema::did_you_mean;

use super::{Row, SheetError, cell_name, folded};

/// Rows past this many are not searched for the headings.
pub(super) const MOST_TITLE_ROWS: usize = 50;

/// How to read a file, where that should not be worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// That of a CSV or TSV file with no byte order mark, such as `windows-1251`.
    pub encoding: Option<String>,
    /// The tabs of a workbook to read.
    pub tabs: Vec<String>,
}

/// The encodings that spreadsheets commonly save in, each with who uses it.
pub fn encodings() -> &'static [(&'static str, &'static str)] {
    &[
        ("UTF-8", "Any language"),
        ("windows-1252", "Western European"),
        ("windows-1250", "Central European"),
        ("windows-1251", "Cyrillic"),
        ("windows-1253", "Greek"),
        ("windows-1254", "Turkish"),
        ("windows-1255", "Hebrew"),
        ("windows-1256", "Arabic"),
        ("windows-1257", "Baltic"),
        ("macintosh", "Western European, on a Mac"),
        ("Shift_JIS", "Japanese"),
        ("EUC-KR", "Korean"),
        ("GBK", "Simplified Chinese"),
        ("Big5", "Traditional Chinese"),
        ("UTF-16LE", "Any language"),
    ]
}

/// One tab as it is stored.
pub(super) struct Tab {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Vec<Row>,
}

/// A table's headings, and the rows below them.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// Set if several tabs are read, so that a cell's name must say which it is on.
    tab: Option<String>,
    pub heading_row: usize,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
    pub has_title: bool,
}

impl Grid {
    /// The headings are the first row that has `key`.
    pub(super) fn find(mut rows: Vec<Row>, key: &str) -> Option<Self> {
        let has_key = |row: &Row| row.cells().flatten().any(|cell| folded(cell) == folded(key));
        // A title may be just that word.
        let is_alone = |row: &Row| row.cells().flatten().filter(|cell| !cell.trim().is_empty()).count() < 2;
        rows.retain(|row| !row.is_blank());
        let candidates = rows.iter().take(MOST_TITLE_ROWS).enumerate().filter(|(_, row)| has_key(row));
        let (start, _) = candidates.min_by_key(|(_, row)| is_alone(row))?;
        let headings = rows.drain(..=start).next_back()?;
        // Pasting one sheet below another repeats them.
        rows.retain(|row| row.cells().ne(headings.cells()));
        Some(Self {
            tab: None,
            heading_row: headings.position,
            headings: headings.cells().map(|cell| cell.unwrap_or_default().trim().to_owned()).collect(),
            rows,
            has_title: start > 0,
        })
    }

    pub(crate) fn cell_name(&self, row: usize, column: usize) -> String {
        match &self.tab {
            Some(tab) => format!("{tab}!{}", cell_name(row, column)),
            None => cell_name(row, column),
        }
    }

    /// Whether most of its headings are another's, so that it goes on with the same table.
    fn continues(&self, first: &Self) -> bool {
        let names = |grid: &Self| -> HashSet<String> {
            grid.headings.iter().map(|heading| folded(heading)).filter(|name| !name.is_empty()).collect()
        };
        let own = names(self);
        2 * own.intersection(&names(first)).count() > own.len()
    }
}

/// What is read of a file, and what is not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Book {
    pub grids: Vec<Grid>,
    /// The tabs that hold something and are not read.
    pub skipped_tabs: Vec<String>,
    /// Set if the text is not UTF-8, and nothing said what it is.
    pub guessed_encoding: Option<&'static str>,
    /// Whether it has formulas, comments or pictures, which no import takes in.
    pub has_extras: bool,
}

/// The table that a file is searched for.
pub(crate) struct Wanted<'w> {
    /// The name of the tab that is tried first.
    pub name: &'w str,
    /// A heading that it must have.
    pub key: &'w str,
    /// The names of tabs that hold other tables.
    pub others: Vec<&'w str>,
}

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MARK) || bytes.starts_with(OLD_OFFICE_MARK)
}

impl Book {
    pub(super) fn of_tabs(mut tabs: Vec<Tab>, wanted: &Wanted<'_>, picked: &[String]) -> Result<Self, SheetError> {
        let is_named = |tab: &Tab, name: &str| folded(&tab.name) == folded(name);
        if let Some(unknown) = picked.iter().find(|name| !tabs.iter().any(|tab| is_named(tab, name))) {
            let help = did_you_mean(unknown, tabs.iter().map(|tab| &tab.name));
            return Err(SheetError::Unusable(format!("there is no tab `{unknown}`; {help}")));
        }
        let is_another_table = |tab: &Tab| tab.is_hidden || wanted.others.iter().any(|other| is_named(tab, other));
        tabs.retain(|tab| tab.rows.iter().any(|row| !row.is_blank()));
        // The tab with the wanted name comes first, and those of other tables last.
        tabs.sort_by_key(|tab| (!is_named(tab, wanted.name), is_another_table(tab)));

        let mut book = Self::default();
        for tab in tabs {
            let is_picked = picked.iter().any(|name| is_named(&tab, name));
            let is_apart = is_another_table(&tab);
            let is_read = |grid: &Grid| {
                if !picked.is_empty() {
                    return is_picked;
                }
                book.grids.first().is_none_or(|first| !is_apart && grid.continues(first))
            };
            match Grid::find(tab.rows, wanted.key).filter(is_read) {
                Some(grid) => book.grids.push(Grid { tab: Some(tab.name), ..grid }),
                None => book.skipped_tabs.push(tab.name),
            }
        }
        if let [only] = book.grids.as_mut_slice() {
            only.tab = None;
        }
        Ok(book)
    }

    /// What a new export in this file's place would destroy, beside its rows.
    pub(crate) fn loss(&self) -> Option<&'static str> {
        if !self.skipped_tabs.is_empty() || self.grids.len() > 1 {
            Some("has other tabs")
        } else if self.has_extras {
            Some("has formulas, comments or pictures")
        } else if self.grids.iter().any(|grid| grid.has_title) {
            Some("has rows above its headings")
        } else {
            None
        }
    }
}

pub(crate) const ZIP_MARK: &[u8] = b"PK\x03\x04";

pub(crate) const OLD_OFFICE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";
