//! What can be done to a block of cells: filling it, and copying and pasting it as a spreadsheet does.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use dossier_content::{Edit, Placement, Project};
use dossier_exchange::sheet::{Column, RowEdit, Source, guarded, unguarded};
use dossier_schema::{Address, Pack, Path, count_of, did_you_mean};

use super::formula::Input;
use super::listing::Listing;
use super::query::cells_of;
use crate::blank;
use crate::ids::free_id_beside;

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
    let summary = if added > 0 && added == edits.len() {
        format!("Added {}.", count_of(added, "entry"))
    } else if added > 0 {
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

    /// Each with its position in the listing.
    fn selected_rows(&self) -> impl Iterator<Item = (usize, (Address, RowEdit<'_>))> {
        self.rows.iter().filter_map(|&row| Some((row, self.row(self.listing.ids.get(row)?)?)))
    }

    /// Gives every cell what was typed: a value, or arithmetic.
    pub(crate) fn fill(&self, text: &str) -> Planned {
        let shape = self.project.model().shape(&self.listing.kind);
        let all = &self.listing.all_columns;
        let mut inputs = Vec::new();
        for column in self.selected_columns().iter().filter(|column| column.is_editable()) {
            let input = Input::new(text, column, all, shape).map_err(|why| format!("in `{}`, {why}", column.key))?;
            inputs.push((column, input));
        }
        if inputs.is_empty() {
            return Err("these cells cannot be typed in; F2 renames an entry, and the form changes its rules".into());
        }
        let mut edits = Vec::new();
        let mut passed_over = 0;
        for (position, (address, mut row)) in self.selected_rows() {
            let mut cells = cells_of(all, shape, &row.value);
            for (cell, column) in
                cells.iter_mut().zip(all).filter(|(_, column)| matches!(column.source, Source::Worked(_)))
            {
                *cell = self.listing.worked_value(position, column);
            }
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

    /// Gives every row what the top one has.
    pub(crate) fn fill_down(&self) -> Planned {
        let (_, (_, top)) = self.selected_rows().next().ok_or("select the cell to copy, and those below it")?;
        let text = |column: &Column| guarded(column.text(top.shape, &column.read(top.shape, &top.value).0));
        let line: Vec<String> = self.selected_columns().iter().map(text).collect();
        self.paste_into(&self.rows, &vec![line; self.rows.len()])
    }

    /// Tab-separated. With the id and more, it has a heading, so that it can be pasted back in any order.
    pub(crate) fn copy(&self, pack: &Pack) -> String {
        let columns = self.selected_columns();
        let mut lines: Vec<Vec<String>> = Vec::new();
        if columns.len() > 1 && columns[0].source == Source::Id {
            lines.push(columns.iter().map(|column| column.key.clone()).collect());
        }
        for (position, (_, row)) in self.selected_rows() {
            let cell = |column: &Column| {
                let (value, _) = self.listing.read(pack, position, column, row.shape, &row.value);
                guarded(column.text(row.shape, &value))
            };
            lines.push(columns.iter().map(cell).collect());
        }
        tab_separated(&lines).unwrap_or_default()
    }

    pub(crate) fn paste(&self, text: &str) -> Planned {
        let lines = read_lines(text)?;
        match lines.as_slice() {
            [first, rest @ ..] if self.is_heading(first) => self.paste_under(first, rest),
            _ => self.paste_in_place(&lines),
        }
    }

    /// Whether a line names the id column or that of names, and at least one more.
    fn is_heading(&self, line: &[String]) -> bool {
        let shape = self.project.model().shape(&self.listing.kind);
        let names = |key: &str| line.iter().any(|cell| cell.trim().eq_ignore_ascii_case(key));
        line.len() > 1 && (names(shape.id_key()) || names(shape.name_key()))
    }

    fn is_name(&self, column: &Column) -> bool {
        column.source == Source::Field(Path::of(self.project.model().shape(&self.listing.kind).name_key()))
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
        let mut additions = Additions::new(self);
        let name_column = columns.iter().position(|column| self.is_name(column));
        for (&row, line) in rows.iter().zip(lines) {
            if let Some((address, mut row)) = self.listing.ids.get(row).and_then(|id| self.row(id)) {
                write_line(&mut row, &address, columns.iter(), line)?;
                edits.extend(row.edits(&address));
                continue;
            }
            let name = cell_of(line, name_column);
            if name.is_empty() {
                return Err("what was copied runs past the last row; to add entries, copy their names too".into());
            }
            let id = additions.free_id(name);
            additions.add(&id, columns.iter(), line)?;
        }
        Ok(additions.after(edits))
    }

    /// Each line updates the entry with its id, or if it has none with its name, or else adds one.
    fn paste_under(&self, heading: &[String], lines: &[Vec<String>]) -> Planned {
        let columns = columns_named(heading, &self.listing.all_columns)?;
        let id_column = columns.iter().position(|column| column.source == Source::Id);
        let name_column = columns.iter().position(|column| self.is_name(column));
        let by_name = self.ids_by_name();
        let mut edits = Vec::new();
        let mut additions = Additions::new(self);
        let mut seen = HashSet::new();
        // The heading is line 1.
        for (line, number) in lines.iter().zip(2..).filter(|(line, _)| !line.iter().all(String::is_empty)) {
            let name = cell_of(line, name_column);
            let id = match (cell_of(line, id_column), by_name.get(&name.to_lowercase()).map(Vec::as_slice)) {
                ("", _) if name.is_empty() => return Err(format!("line {number} has no name and no id; give it one")),
                ("", None) => additions.free_id(name),
                ("", Some([only])) => (*only).to_owned(),
                ("", Some(_)) => {
                    return Err(format!("in line {number}, several entries are called `{name}`; add an `id` column"));
                }
                (id, _) => id.to_owned(),
            };
            let key = if cell_of(line, id_column).is_empty() { name.to_lowercase() } else { id.clone() };
            let is_first = seen.insert(key.clone());
            if !is_first {
                return Err(format!("line {number} has `{key}` again; keep one line for each entry"));
            }
            if let Some((address, mut row)) = self.row(&id) {
                write_line(&mut row, &address, columns.iter().copied(), line)?;
                edits.extend(row.edits(&address));
            } else {
                self.project
                    .check_new_id(&self.listing.kind, &id)
                    .map_err(|error| format!("in line {number}, {error}"))?;
                additions.add(&id, columns.iter().copied(), line)?;
            }
        }
        Ok(additions.after(edits))
    }

    /// Names are in lower case.
    fn ids_by_name(&self) -> HashMap<String, Vec<&str>> {
        let mut ids: HashMap<String, Vec<&str>> = HashMap::new();
        for entry in self.project.entries_of(&self.listing.kind) {
            if let Some(name) = entry.name() {
                ids.entry(name.to_lowercase()).or_default().push(&entry.address.id);
            }
        }
        ids
    }
}

fn cell_of(line: &[String], column: Option<usize>) -> &str {
    column.and_then(|index| line.get(index)).map_or("", |cell| unguarded(cell).trim())
}

/// The entries that a paste adds.
struct Additions<'b> {
    project: &'b Project,
    kind: &'b str,
    placement: Placement<'b>,
    ids: HashSet<String>,
    edits: Vec<Edit>,
}

impl<'b> Additions<'b> {
    fn new(block: &'b Block) -> Self {
        let kind = &block.listing.kind;
        Self {
            project: &block.project,
            kind,
            placement: block.project.placement(kind),
            ids: HashSet::new(),
            edits: Vec::new(),
        }
    }

    fn free_id(&self, name: &str) -> String {
        free_id_beside(self.project, self.kind, name, &self.ids)
    }

    fn add<'c>(&mut self, id: &str, columns: impl Iterator<Item = &'c Column>, line: &[String]) -> Result<(), String> {
        let mut row = RowEdit::new(self.project, self.kind, blank::entry(self.project, self.kind, None, id, ""));
        write_line(&mut row, &Address::new(self.kind, id), columns, line)?;
        self.ids.insert(id.to_owned());
        self.edits.push(Edit::Add { file: self.placement.file_for_entry(&row.value), entry: row.value });
        Ok(())
    }

    fn after(self, mut changes: Vec<Edit>) -> (Edit, String) {
        let added = self.edits.len();
        changes.extend(self.edits);
        changed(changes, added)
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

fn with_empty_cells_quoted(column: &str) -> String {
    let mut quoted = String::new();
    let mut is_in_quotes = false;
    for line in column.lines() {
        quoted += if line.is_empty() && !is_in_quotes { "\"\"" } else { line };
        quoted.push('\n');
        if is_in_quotes || line.starts_with('"') {
            is_in_quotes ^= line.matches('"').count() % 2 == 1;
        }
    }
    quoted
}

fn read_lines(text: &str) -> Result<Vec<Vec<String>>, String> {
    // The reader skips an empty line, which in a single column is an empty cell.
    let text = if text.contains('\t') { text.to_owned() } else { with_empty_cells_quoted(text) };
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

#[cfg(test)]
mod tests {
    use super::read_lines;

    #[test]
    fn a_column_keeps_its_empty_cells_beside_quoted_ones() {
        let cells = read_lines("5\" nail\r\n\r\n\"two\n\nlines\"\r\n\r\nlast\r\n").unwrap().concat();
        assert_eq!(cells, ["5\" nail", "", "two\n\nlines", "", "last"]);
    }
}
