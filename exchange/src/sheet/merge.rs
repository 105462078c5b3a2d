//! Which of a row's cells were edited in the file, and whether the pack has changed them too.

use dossier_schema::{Address, Shape, plain_text};
use serde_json::Value;

use super::base::Base;
use super::cell::{has_become_a_date, is_same};
use super::columns::NULL;
use super::entry_cells::{cells, marker};
use super::headings::Table;
use super::stored_row::Row;
use super::{CellFault, Column, Source};
use crate::{Choices, Clash, Side};

/// One cell of a field.
pub(super) struct Given<'g> {
    pub column: &'g Column,
    /// Such as `C12`.
    pub name: String,
    pub text: String,
    /// What an export would put there now.
    pub current: String,
    /// Whether `text` is to be applied. If not, the pack's value stands.
    pub is_edit: bool,
}

#[derive(Default)]
pub(super) struct Merged<'g> {
    pub cells: Vec<Given<'g>>,
    pub clashes: Vec<Clash>,
    /// How many cells the pack has changed since the export, and keeps.
    pub kept: usize,
}

/// What becomes of one cell.
enum Verdict {
    /// It says what the pack does.
    Same,
    /// The file's text is to be applied.
    Edit,
    /// The pack has changed it since the export, and that value stands.
    PackKept,
    /// Both have changed it, and no side has been picked.
    Clash(Clash),
}

/// A row, and the entry that it is for.
pub(super) struct Merger<'m> {
    pub table: &'m Table<'m>,
    pub row: &'m Row,
    pub entry: &'m Address,
    pub shape: Shape<'m>,
    /// Every column that the kind has.
    pub all: &'m [Column],
}

impl<'m> Merger<'m> {
    fn fault(&self, position: usize, column: &Column, why: &str) -> CellFault {
        let cell = self.table.grid.cell_name(self.row.position, position);
        CellFault::new(cell, format!("in `{}` of `{}`, {why}", column.heading(), self.entry))
    }

    /// Whether any cell differs from the base.
    pub(super) fn is_edited(&self, base: &Base) -> bool {
        let mut fields = self.table.fields.iter().filter(|(_, column)| column.is_editable());
        fields.any(|&(position, column)| match self.row.cell(position) {
            Some(Ok(text)) => !base.matches_typed(column, text, column.is_numeric(self.shape)),
            Some(Err(_)) => true,
            None => false,
        })
    }

    /// With no base, every cell that differs from the pack is an edit.
    pub(super) fn merge(&self, value: &Value, base: Option<&Base>, choices: &Choices) -> Result<Merged<'m>, CellFault> {
        // An export marks every amount that has a column. A sheet that was typed by hand marks those that it has.
        let columns: Vec<&Column> = if base.is_some() {
            self.all.iter().collect()
        } else {
            self.table.fields.iter().map(|(_, column)| *column).collect()
        };
        let current = cells(columns.iter().copied(), self.shape, value);

        let mut merged = Merged::default();
        for &(position, column) in self.table.fields.iter().filter(|(_, column)| column.is_editable()) {
            let Some(cell) = self.row.cell(position) else { continue };
            let text = cell.map_err(|why| self.fault(position, column, why))?.to_owned();
            let at = columns.iter().position(|known| std::ptr::eq(*known, column));
            let current = at.map(|at| plain_text(&current[at])).unwrap_or_default();
            let name = self.table.grid.cell_name(self.row.position, position);
            let mut given = Given { column, name, text, current, is_edit: false };
            match self.judge(&given, base, choices) {
                Verdict::Same => {}
                Verdict::Edit => given.is_edit = true,
                Verdict::PackKept => merged.kept += 1,
                Verdict::Clash(clash) => merged.clashes.push(clash),
            }
            if given.is_edit && has_become_a_date(&given.current, &given.text) {
                let why =
                    format!("`{}` has become a date; format the column as text, and type it again", given.current);
                return Err(self.fault(position, column, &why));
            }
            merged.cells.push(given);
        }
        restore_amounts(&mut merged.cells);
        Ok(merged)
    }

    fn judge(&self, given: &Given<'_>, base: Option<&Base>, choices: &Choices) -> Verdict {
        let Given { column, text, current, .. } = given;
        let is_numeric = column.is_numeric(self.shape);
        if is_same(current, text, is_numeric) {
            return Verdict::Same;
        }
        let Some(base) = base else {
            // Whoever types a sheet by hand leaves a cell empty for null.
            let stays_null = current == NULL && text.trim().is_empty();
            return if stays_null { Verdict::Same } else { Verdict::Edit };
        };
        if base.matches_typed(column, text, is_numeric) {
            return Verdict::PackKept;
        }
        if base.matches_current(column, current) {
            return Verdict::Edit;
        }
        if self.means_the_same(column, text, current) {
            return Verdict::Same;
        }
        let clash = Clash {
            cell: given.name.clone(),
            subject: format!("{}.{}", self.entry, column.key),
            pack: Some(current.clone()),
            file: text.clone(),
        };
        match choices.side_for(&clash) {
            None => Verdict::Clash(clash),
            Some(Side::Pack) => Verdict::PackKept,
            Some(Side::File) => Verdict::Edit,
        }
    }

    /// An edit that was imported before comes back in the spelling that was typed, such as `Rare` for `rare`.
    fn means_the_same(&self, column: &Column, text: &str, current: &str) -> bool {
        let meaning = |text: &str| {
            let mut value = column.parse(self.shape, text).ok()?;
            column.shape(self.shape).expand(&mut value);
            Some(value)
        };
        meaning(text).is_some_and(|typed| Some(typed) == meaning(current))
    }
}

/// A list of effects that is taken from the file needs the file's amounts, where the pack has since dropped them.
fn restore_amounts(cells: &mut [Given<'_>]) {
    let lists: Vec<String> = cells.iter().filter(|cell| cell.is_edit).map(|cell| cell.text.clone()).collect();
    for amount in cells.iter_mut().filter(|cell| matches!(cell.column.source, Source::Effect { .. })) {
        let is_marked = lists.iter().any(|list| list.contains(&marker(amount.column)));
        if is_marked && amount.current.is_empty() && !amount.text.trim().is_empty() {
            amount.is_edit = true;
        }
    }
}
