//! Which cells are selected. Rows are held by id, so that the selection follows them through a sort.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use egui::Modifiers;

#[derive(Default)]
pub(super) struct Selection {
    ids: HashSet<String>,
    /// The cell that keys act on, and the one that a range is stretched from: a row's id and a column.
    pub cursor: (String, usize),
    anchor: (String, usize),
    /// Set by a click in the id column, and by selecting all.
    has_whole_rows: bool,
}

impl Selection {
    pub(super) fn columns(&self, count: usize) -> RangeInclusive<usize> {
        let a = self.cursor.1;
        let b = self.anchor.1;
        let last = count.saturating_sub(1);
        if self.has_whole_rows { 0..=last } else { a.min(b).min(last)..=a.max(b).min(last) }
    }

    pub(super) fn has_row(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    pub(super) fn row_count(&self) -> usize {
        self.ids.len()
    }

    pub(super) fn rows(&self, ids: &[String]) -> Vec<usize> {
        (0..ids.len()).filter(|&row| self.has_row(&ids[row])).collect()
    }

    /// Forgets the rows that are no longer listed.
    pub(super) fn keep_within(&mut self, ids: &[String]) {
        self.ids = ids.iter().filter(|id| self.has_row(id)).cloned().collect();
    }

    /// Shift stretches the selection to the cell, and Ctrl adds or drops its row.
    pub(super) fn pick(&mut self, ids: &[String], row: usize, column: usize, modifiers: Modifiers) {
        let Some(id) = ids.get(row) else { return };
        self.cursor = (id.clone(), column);
        match ids.iter().position(|known| *known == self.anchor.0) {
            Some(from) if modifiers.shift => self.ids = ids[from.min(row)..=from.max(row)].iter().cloned().collect(),
            _ if modifiers.command => {
                self.ids.remove(id) || self.ids.insert(id.clone());
            }
            _ => {
                self.ids = HashSet::from([id.clone()]);
                self.anchor = self.cursor.clone();
            }
        }
        self.has_whole_rows = self.anchor.1 == 0 && column == 0;
    }

    /// Takes in every row of the selected columns, or if it has those already, every cell.
    pub(super) fn widen(&mut self, ids: &[String]) {
        self.has_whole_rows |= self.ids.len() == ids.len() || self.ids.is_empty();
        self.ids = ids.iter().cloned().collect();
    }
}
