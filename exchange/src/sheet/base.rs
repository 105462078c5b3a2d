//! The column that says what a row held when it was exported.
//!
//! Its cell is `b` and then, in base64, a fingerprint of the entry's address, and of each filled cell with its column.
//! It names its own entry and columns, so it still holds after rows are sorted without it, or columns are moved or deleted.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dossier_schema::Address;

use super::Column;
use super::cell::{saved_forms, typed_forms};
use crate::clash::fingerprint;

pub(super) const HEADING: &str = "dossier base (do not edit)";

type EntryPrint = [u8; 6];
type ColumnPrint = [u8; 3];
type TextPrint = [u8; 5];

pub(crate) fn is_base_heading(heading: &str) -> bool {
    super::folded(heading).starts_with("dossierbase")
}

fn entry_print(entry: &Address) -> EntryPrint {
    fingerprint(&[&entry.kind, &entry.id])
}

/// A check ends it, so that one which is cut short or typed in is not taken for a row with empty cells.
pub(crate) fn encode(mut bytes: Vec<u8>) -> String {
    let check: [u8; 2] = fingerprint(&[&URL_SAFE_NO_PAD.encode(&bytes)]);
    bytes.extend(check);
    format!("b{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(crate) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = URL_SAFE_NO_PAD.decode(text.trim().strip_prefix('b')?).ok()?;
    bytes.truncate(bytes.len().checked_sub(2)?);
    (encode(bytes.clone()) == text.trim()).then_some(bytes)
}

/// The cell for an entry whose other cells hold these texts.
pub(super) fn cell_for<'c>(entry: &Address, cells: impl Iterator<Item = (&'c Column, String)>) -> String {
    let mut bytes = entry_print(entry).to_vec();
    for (column, text) in cells.filter(|(_, text)| !text.trim().is_empty()) {
        let column: ColumnPrint = fingerprint(&[&column.key]);
        for form in saved_forms(&text) {
            let form: TextPrint = fingerprint(&[&form]);
            bytes.extend(column.into_iter().chain(form));
        }
    }
    encode(bytes)
}

/// One row as it was exported. The default is a row with nothing in it.
#[derive(Clone, Debug, Default)]
pub(super) struct Base(Vec<(ColumnPrint, TextPrint)>);

impl Base {
    fn prints(&self, column: &Column) -> impl Iterator<Item = TextPrint> {
        let wanted: ColumnPrint = fingerprint(&[&column.key]);
        self.0.iter().filter(move |(own, _)| *own == wanted).map(|(_, text)| *text)
    }

    /// Whether a returning cell is as it was exported, as far as a spreadsheet keeps it.
    pub(super) fn matches_typed(&self, column: &Column, typed: &str, is_numeric: bool) -> bool {
        if typed.trim().is_empty() {
            return self.prints(column).next().is_none();
        }
        let forms: Vec<TextPrint> = typed_forms(typed, is_numeric).iter().map(|form| fingerprint(&[form])).collect();
        self.prints(column).any(|print| forms.contains(&print))
    }

    /// Whether the pack's value is exactly the one that was exported.
    pub(super) fn matches_current(&self, column: &Column, current: &str) -> bool {
        let exact = (!current.trim().is_empty()).then(|| fingerprint(&[&saved_forms(current)[0]]));
        self.prints(column).next() == exact
    }
}

/// Every base in a file, whichever row it has ended up in.
#[derive(Default)]
pub(super) struct Bases(HashMap<EntryPrint, Base>);

impl Bases {
    /// Returns whether it was added. A cell that has been edited is not.
    pub(super) fn add(&mut self, cell: &str) -> bool {
        let Some(bytes) = decode(cell) else { return false };
        let Some((entry, rest)) = bytes.split_first_chunk() else { return false };
        let pair = |bytes: &[u8; 8]| Some((*bytes.first_chunk()?, *bytes.last_chunk()?));
        let base = Base(rest.as_chunks().0.iter().filter_map(pair).collect());
        self.0.insert(*entry, base);
        true
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn of(&self, entry: &Address) -> Option<&Base> {
        self.0.get(&entry_print(entry))
    }
}
