//! A row's edited cells as changes to its entry.

use dossier_schema::Address;
use serde_json::{Value, json};

use super::entry_cells::{amount_path, marker};
use super::merge::Given;
use super::{CellChange, CellFault, Column, RowEdit, Source};

/// Makes a row's changes, and keeps a list of effects in step with the amounts that have columns of their own.
pub(super) struct Filler<'f> {
    pub edit: RowEdit<'f>,
    pub changes: Vec<CellChange>,
    entry: &'f Address,
    all: &'f [Column],
    before: Value,
    /// The amounts that an edited list writes out, in place of their markers.
    spelled_out: Vec<&'f Column>,
}

impl<'f> Filler<'f> {
    pub(super) fn new(edit: RowEdit<'f>, entry: &'f Address, all: &'f [Column]) -> Self {
        Self { before: edit.value.clone(), edit, changes: Vec::new(), entry, all, spelled_out: Vec::new() }
    }

    pub(super) fn fill(&mut self, cells: &[Given<'_>]) -> Result<(), CellFault> {
        let is_amount = |cell: &&Given<'_>| matches!(cell.column.source, Source::Effect { .. });
        // An amount goes into the list of effects as this row has that.
        let fields = cells.iter().filter(|cell| !is_amount(cell));
        let amounts = cells.iter().filter(is_amount);
        for cell in fields.chain(amounts) {
            let earlier = cell.is_edit.then(|| self.edit.value.clone());
            let outcome = if is_amount(&cell) { self.fill_amount(cell) } else { self.fill_field(cell, cells) };
            if let Err(why) = outcome {
                let message = format!("in `{}` of `{}`, {why}", cell.column.heading(), self.entry);
                return Err(CellFault::new(cell.name.clone(), message));
            }
            if earlier.is_some_and(|earlier| earlier != self.edit.value) {
                self.changes.push(CellChange {
                    cell: cell.name.clone(),
                    entry: self.entry.to_string(),
                    column: cell.column.key.clone(),
                    old: cell.current.clone(),
                    new: cell.text.clone(),
                });
            }
        }
        Ok(())
    }

    fn fill_field(&mut self, cell: &Given<'_>, row: &[Given<'_>]) -> Result<(), String> {
        if !cell.is_edit {
            return Ok(());
        }
        let shape = self.edit.shape;
        let list = &cell.column.key;
        let is_in_list = |column: &&Column| matches!(&column.source, Source::Effect { list: own, .. } if own == list);
        if !self.all.iter().any(|column| is_in_list(&column)) {
            return self.edit.type_in(cell.column, &cell.text);
        }

        let mut holder = json!({ list: cell.column.parse(shape, &cell.text)? });
        for column in self.all.iter().filter(is_in_list) {
            let Some(amount) = amount_path(column, shape, &holder).and_then(|path| path.find_mut(&mut holder)) else {
                continue;
            };
            if *amount != marker(column) {
                self.spelled_out.push(column);
                continue;
            }
            let typed = row.iter().find(|cell| cell.column == column && cell.is_edit);
            *amount = match column.read(shape, &self.before).0 {
                // The amount's own cell replaces this, and is the place for a fault in it.
                Value::Null if typed.is_some() => json!(0),
                Value::Null => {
                    return Err(format!(
                        "`{}` stands for no amount; fill in the column `{}`",
                        marker(column),
                        column.key
                    ));
                }
                old => old,
            };
        }
        self.edit.set(cell.column, holder[list].take())
    }

    fn fill_amount(&mut self, cell: &Given<'_>) -> Result<(), String> {
        let shape = self.edit.shape;
        let column = cell.column;
        let text = if cell.is_edit { &cell.text } else { &cell.current };
        if self.spelled_out.contains(&column) {
            if text.trim().is_empty() || column.parse(shape, text)? == column.read(shape, &self.edit.value).0 {
                return Ok(());
            }
            return Err(format!(
                "the list of effects has another amount; write `{}` there, or empty this cell",
                marker(column)
            ));
        }
        if cell.is_edit {
            return self.edit.set(column, column.parse(shape, text)?);
        }
        let is_dropped = column.path(shape, &self.edit.value).is_none();
        if is_dropped && !text.trim().is_empty() && !cell.text.trim().is_empty() {
            return Err(format!("the list of effects no longer has `{}`; empty this cell too", marker(column)));
        }
        Ok(())
    }
}
