//! Which cells are selected. Rows are held by id, so that the selection follows them through a sort.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use egui::Modifiers;

/// Where a cell is.
#[derive(Clone, Default)]
pub(super) struct Position {
    /// The id of its row.
    pub id: String,
    pub column: usize,
}

#[derive(Default)]
pub(super) struct Selection {
    ids: HashSet<String>,
    /// The cell that keys act on.
    pub cursor: Position,
    /// The cell that a range is stretched from.
    anchor: Position,
    /// Set by a click in the id column, and by selecting all.
    has_whole_rows: bool,
}

impl Selection {
    pub(super) fn columns(&self, count: usize) -> RangeInclusive<usize> {
        let last = count.saturating_sub(1);
        if self.has_whole_rows {
            return 0..=last;
        }
        let cursor = self.cursor.column.min(last);
        let anchor = self.anchor.column.min(last);
        cursor.min(anchor)..=cursor.max(anchor)
    }

    pub(super) fn cursor_row(&self, ids: &[String]) -> Option<usize> {
        ids.iter().position(|id| *id == self.cursor.id)
    }

    pub(super) fn is_cursor(&self, id: &str, column: usize) -> bool {
        self.cursor.id == id && self.cursor.column == column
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
        self.cursor = Position { id: id.clone(), column };
        let anchor_row = ids.iter().position(|known| *known == self.anchor.id);
        if modifiers.shift
            && let Some(from) = anchor_row
        {
            self.ids = ids[from.min(row)..=from.max(row)].iter().cloned().collect();
        } else if modifiers.command {
            self.toggle_row(id);
        } else {
            self.ids = HashSet::from([id.clone()]);
            self.anchor = self.cursor.clone();
        }
        self.has_whole_rows = self.anchor.column == 0 && column == 0;
    }

    fn toggle_row(&mut self, id: &str) {
        if self.has_row(id) {
            self.ids.remove(id);
        } else {
            self.ids.insert(id.to_owned());
        }
    }

    /// Takes in every row of the selected columns, or if it has those already, every cell.
    pub(super) fn widen(&mut self, ids: &[String]) {
        if self.ids.len() == ids.len() || self.ids.is_empty() {
            self.has_whole_rows = true;
        }
        self.ids = ids.iter().cloned().collect();
    }
}
