//! What can be done to a block of cells: filling it, and copying and pasting it as a spreadsheet does.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use dossier_content::{Edit, Project};
use dossier_exchange::sheet::{Column, RowEdit, Source, columns, guarded, unguarded};
use dossier_schema::{Address, Pack, count_of, did_you_mean};

use super::formula::Input;
use super::query::{Listing, cells_of, rules_of};
use crate::blank;

/// Some rows of a listing, in order, and a span of its columns.
pub(crate) struct Block {
    pub project: Project,
    pub listing: Arc<Listing>,
    pub rows: Vec<usize>,
    pub columns: RangeInclusive<usize>,
}

/// An edit, and what it does in words.
pub(crate) type Planned = Result<(Edit, String), String>;

/// `added` of the edits add an entry, and each of the rest changes a cell.
fn changed(edits: Vec<Edit>, added: usize) -> (Edit, String) {
    let cells = count_of(edits.len() - added, "cell");
    let summary = if added > 0 {
        format!("Changed {cells}, and added {}.", count_of(added, "entry"))
    } else {
        format!("Changed {cells}.")
    };
    (Edit::Many(edits), summary)
}

impl Block {
    fn selected_columns(&self) -> &[Column] {
        self.listing.columns.get(self.columns.clone()).unwrap_or_default()
    }

    fn row(&self, id: &str) -> Option<(Address, RowEdit<'_>)> {
        let address = Address::new(&self.listing.kind, id);
        let value = self.project.entry(&address)?.value(self.project.model());
        Some((address, RowEdit::new(&self.project, &self.listing.kind, value)))
    }

    fn selected_rows(&self) -> impl Iterator<Item = (Address, RowEdit<'_>)> {
        self.rows.iter().filter_map(|&row| self.row(self.listing.ids.get(row)?))
    }

    /// Gives every cell what was typed: a value, or arithmetic.
    pub(crate) fn fill(&self, text: &str) -> Planned {
        let shape = self.project.model().shape(&self.listing.kind);
        let all = columns(&self.project, &self.listing.kind);
        let mut inputs = Vec::new();
        for column in self.selected_columns().iter().filter(|column| column.is_editable()) {
            let input = Input::new(text, column, &all, shape).map_err(|why| format!("in `{}`, {why}", column.key))?;
            inputs.push((column, input));
        }
        if inputs.is_empty() {
            return Err("these cells cannot be typed in; F2 renames an entry, and the form changes its rules".into());
        }
        let mut edits = Vec::new();
        let mut passed_over = 0;
        for (address, mut row) in self.selected_rows() {
            let cells = cells_of(&all, shape, &row.value);
            let in_entry = |why: String| format!("in `{address}`, {why}");
            for (column, input) in &inputs {
                match input {
                    Input::Text(text) => row.type_in(column, text).map_err(in_entry)?,
                    Input::Formula(formula) => match formula.result_for(column, &cells).map_err(in_entry)? {
                        Some(number) => row.set(column, number).map_err(in_entry)?,
                        None => passed_over += 1,
                    },
                }
            }
            edits.extend(row.edits(&address));
        }
        let (edit, mut summary) = changed(edits, 0);
        if passed_over > 0 {
            summary += &format!(" Left {} alone, with no number to work from.", count_of(passed_over, "cell"));
        }
        Ok((edit, summary))
    }

    /// Tab-separated. With the id and more, it has a heading, so that it can be pasted back in any order.
    pub(crate) fn copy(&self, pack: &Pack) -> String {
        let columns = self.selected_columns();
        let mut lines: Vec<Vec<String>> = Vec::new();
        if columns.len() > 1 && columns[0].source == Source::Id {
            lines.push(columns.iter().map(|column| column.key.clone()).collect());
        }
        for (address, row) in self.selected_rows() {
            let cell = |column: &Column| {
                let value = if column.source == Source::Rules {
                    rules_of(pack, &address.kind, &address.id)
                } else {
                    column.read(row.shape, &row.value).0
                };
                guarded(column.text(row.shape, &value))
            };
            lines.push(columns.iter().map(cell).collect());
        }
        tab_separated(&lines).unwrap_or_default()
    }

    pub(crate) fn paste(&self, text: &str) -> Planned {
        let lines = read_lines(text)?;
        match lines.as_slice() {
            [first, rest @ ..] if self.is_heading(first) => self.paste_by_id(first, rest),
            _ => self.paste_in_place(&lines),
        }
    }

    /// Whether a line names the id column and at least one more.
    fn is_heading(&self, line: &[String]) -> bool {
        line.len() > 1 && line.iter().any(|key| key.trim().eq_ignore_ascii_case(&self.listing.columns[0].key))
    }

    /// One cell fills the block. More go in from its first cell on.
    fn paste_in_place(&self, lines: &[Vec<String>]) -> Planned {
        if let [line] = lines
            && let [cell] = line.as_slice()
        {
            let line = vec![cell.clone(); self.selected_columns().len()];
            let lines = vec![line; self.rows.len()];
            return self.paste_into(&self.rows, &lines);
        }
        let first_row = self.rows.first().copied().unwrap_or(0);
        let rows: Vec<usize> = (first_row..first_row + lines.len()).collect();
        self.paste_into(&rows, lines)
    }

    /// Writes a line to each row, from the block's first column on.
    fn paste_into(&self, rows: &[usize], lines: &[Vec<String>]) -> Planned {
        let first_column = *self.columns.start();
        let width = lines.iter().map(Vec::len).max().unwrap_or(0);
        let columns = self.listing.columns.get(first_column..first_column + width);
        let columns = columns.ok_or("what was copied runs past the last column; paste further left")?;
        let mut edits = Vec::new();
        for (&row, line) in rows.iter().zip(lines) {
            let row = self.listing.ids.get(row).and_then(|id| self.row(id));
            let (address, mut row) = row.ok_or(
                "what was copied runs past the last row; to add entries, copy a heading line with an `id` column too",
            )?;
            write_line(&mut row, &address, columns.iter(), line)?;
            edits.extend(row.edits(&address));
        }
        Ok(changed(edits, 0))
    }

    /// Each line updates the entry with its id, or adds one.
    fn paste_by_id(&self, heading: &[String], lines: &[Vec<String>]) -> Planned {
        let kind = &self.listing.kind;
        let all = columns(&self.project, kind);
        let mut placement = self.project.placement(kind);
        let columns = columns_named(heading, &all)?;
        let id_column = columns.iter().position(|column| column.source == Source::Id);
        let mut edits = Vec::new();
        let mut added = Vec::new();
        let mut seen = HashSet::new();
        // The heading is line 1.
        for (line, number) in lines.iter().zip(2..) {
            if line.iter().all(String::is_empty) {
                continue;
            }
            let id = id_column.and_then(|index| line.get(index)).map_or("", |id| id.trim());
            let is_first = seen.insert(id);
            if !is_first {
                return Err(format!("line {number} has the id `{id}` again; keep one line for each entry"));
            }
            if let Some((address, mut row)) = self.row(id) {
                write_line(&mut row, &address, columns.iter().copied(), line)?;
                edits.extend(row.edits(&address));
                continue;
            }
            self.project.check_new_id(kind, id).map_err(|error| format!("in line {number}, {error}"))?;
            let entry = blank::entry(&self.project, kind, None, id, "");
            let mut row = RowEdit::new(&self.project, kind, entry);
            write_line(&mut row, &Address::new(kind, id), columns.iter().copied(), line)?;
            added.push(Edit::Add { file: placement.file_for(id), entry: row.value });
        }
        let count = added.len();
        edits.append(&mut added);
        Ok(changed(edits, count))
    }
}

fn columns_named<'c>(heading: &[String], all: &'c [Column]) -> Result<Vec<&'c Column>, String> {
    // A spreadsheet's selection often takes in empty columns at its end.
    let width = heading.iter().rposition(|key| !key.trim().is_empty()).map_or(0, |last| last + 1);
    let mut named = Vec::new();
    for typed in &heading[..width] {
        let Some(column) = all.iter().find(|column| column.answers_to(typed)) else {
            let key = typed.trim().to_lowercase().replace(' ', "_");
            let help = did_you_mean(&key, all.iter().map(|column| &column.key));
            return Err(format!("there is no column `{typed}`; {help}"));
        };
        named.push(column);
    }
    Ok(named)
}

fn tab_separated(lines: &[Vec<String>]) -> Option<String> {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    for line in lines {
        writer.write_record(line).ok()?;
    }
    let bytes = writer.into_inner().ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn read_lines(text: &str) -> Result<Vec<Vec<String>>, String> {
    // The reader skips an empty line, which in a single column is an empty cell.
    if !text.contains(['\t', '"']) {
        return Ok(text.lines().map(|line| vec![line.to_owned()]).collect());
    }
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut lines: Vec<Vec<String>> = Vec::new();
    for record in reader.records() {
        let record =
            record.map_err(|error| format!("the clipboard cannot be read as cells: {error}; copy them again"))?;
        lines.push(record.iter().map(str::to_owned).collect());
    }
    Ok(lines)
}

fn write_line<'c>(
    row: &mut RowEdit<'_>,
    entry: &Address,
    columns: impl Iterator<Item = &'c Column>,
    line: &[String],
) -> Result<(), String> {
    for (column, text) in columns.zip(line).filter(|(column, _)| column.is_editable()) {
        row.type_in(column, unguarded(text)).map_err(|why| format!("in `{}` of `{entry}`, {why}", column.key))?;
    }
    Ok(())
}
