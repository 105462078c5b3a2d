//! One row of a file, as text.

/// A cell's text, or why it has none that can be trusted.
pub(crate) type Cell<'r> = Result<&'r str, &'static str>;

pub(super) fn is_blank(cell: Cell<'_>) -> bool {
    cell.is_ok_and(|text| text.trim().is_empty())
}

/// It may be short of cells. Most cells are empty, and a string for each would take more memory than the pack does.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// From 0.
    pub position: usize,
    /// Every cell's text, end to end.
    text: Box<str>,
    /// Where each cell ends in the text. No file that is read is long enough to overflow these.
    ends: Box<[u32]>,
    /// The columns whose cells cannot be trusted, in order.
    faults: Box<[(usize, &'static str)]>,
}

impl Row {
    pub(super) fn new<'c>(position: usize, cells: impl Iterator<Item = Cell<'c>>) -> Self {
        let mut text = String::new();
        let mut ends = Vec::new();
        let mut faults = Vec::new();
        for (column, cell) in cells.enumerate() {
            match cell {
                Ok(words) => text.push_str(words),
                Err(why) => faults.push((column, why)),
            }
            ends.push(text.len() as u32);
        }
        Self { position, text: text.as_str().into(), ends: ends.as_slice().into(), faults: faults.into() }
    }

    pub(crate) fn width(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn cell(&self, column: usize) -> Option<Cell<'_>> {
        if let Ok(found) = self.faults.binary_search_by_key(&column, |&(column, _)| column) {
            return Some(Err(self.faults[found].1));
        }
        let end = *self.ends.get(column)?;
        let start = if column == 0 { 0 } else { self.ends[column - 1] };
        self.text.get(start as usize..end as usize).map(Ok)
    }

    /// The cell, unless it is blank.
    pub(super) fn filled(&self, column: usize) -> Option<Cell<'_>> {
        self.cell(column).filter(|&cell| !is_blank(cell))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        (0..self.width()).filter_map(|column| self.cell(column))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells().all(is_blank)
    }
}
