//! Merging CSV and TSV files: rows by id, and cells by heading.

use std::collections::HashMap;

use dossier_content::{File, TableRow};
use dossier_schema::Path;
use serde_json::Value;

use super::order::{line_up, numbered};
use super::{Merge, Subject, Versions, merge_whole};

/// A heading, and which repeat of it this is.
type Column = (String, usize);

#[derive(Clone, Copy, Default)]
struct Cell<'f> {
    written: &'f str,
    text: &'f str,
}

type Row<'f> = HashMap<&'f Column, Cell<'f>>;

struct Table<'f> {
    columns: Vec<Column>,
    /// With the headings first.
    rows: Vec<TableRow<'f>>,
}

impl<'f> Table<'f> {
    fn of(file: &'f File) -> Self {
        Self { columns: numbered(file.columns().into_iter()), rows: file.table_rows() }
    }

    fn cells(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for row in &self.rows {
            let cells = row.cells.iter().map(|(written, text)| Cell { written, text });
            rows.push(self.columns.iter().zip(cells).collect());
        }
        rows
    }
}

pub(super) fn merge(files: Versions<&File>, id_key: &str) -> Merge {
    let has_one_delimiter = files.ours.delimiter() == files.theirs.delimiter();
    if files.map(File::text).winner().is_some() || !has_one_delimiter {
        return merge_whole(files);
    }
    merge_rows(files, id_key).unwrap_or_else(|| merge_whole(files))
}

fn merge_rows(files: Versions<&File>, id_key: &str) -> Option<Merge> {
    let tables = files.map(Table::of);
    let rows = tables.as_ref().map(Table::cells);
    let id_column = (id_key.to_owned(), 1);
    let id_of = |row: &Row<'_>| row.get(&id_column).map_or("", |cell| cell.text).to_owned();
    let ids = rows.as_ref().map(|rows| numbered(rows.iter().map(id_of)));
    let lined_up = line_up(ids.as_ref().map(Vec::as_slice));
    if lined_up.is_reordered_twice {
        return None;
    }

    let all_columns = tables.as_ref().map(|table| table.columns.as_slice());
    let mut columns = Vec::new();
    let mut dropped = Vec::new();
    for positions in line_up(all_columns).items {
        let column = positions.pick_from(all_columns);
        let is_dropped = column.base.is_some() && column.ours.and(column.theirs).is_none();
        let list = if is_dropped { &mut dropped } else { &mut columns };
        list.push(column.ours.or(column.theirs)?);
    }

    let writer = Writer { columns, delimiter: files.ours.delimiter().to_string(), line_break: files.ours.line_break() };
    let mut merge = Merge::default();
    for positions in lined_up.items {
        let row = positions.pick_from(rows.as_ref().map(Vec::as_slice));
        // One side has written in a column that the other has taken out.
        for column in &dropped {
            let texts = row.map(|row| cell_in(row, column).text);
            if [texts.ours, texts.theirs].iter().any(|text| !text.is_empty() && *text != texts.base) {
                return None;
            }
        }
        merge.append(writer.merge_row(id_of(row.ours.or(row.theirs)?), row));
    }
    Some(merge)
}

fn cell_in<'f>(row: Option<&Row<'f>>, column: &Column) -> Cell<'f> {
    row.and_then(|row| row.get(column)).copied().unwrap_or_default()
}

struct Writer<'w> {
    columns: Vec<&'w Column>,
    delimiter: String,
    line_break: &'static str,
}

impl Writer<'_> {
    fn line(&self, row: Option<&Row<'_>>) -> String {
        if row.is_none() {
            return String::new();
        }
        let cells: Vec<&str> = self.columns.iter().map(|column| cell_in(row, column).written).collect();
        cells.join(&self.delimiter) + self.line_break
    }

    fn merge_row(&self, id: String, rows: Versions<Option<&Row<'_>>>) -> Merge {
        let is_same = |one: &Option<&Row<'_>>, other: &Option<&Row<'_>>| {
            one.is_some() == other.is_some()
                && self.columns.iter().all(|column| cell_in(*one, column).text == cell_in(*other, column).text)
        };
        if let Some(pick) = rows.winner_by(is_same) {
            return Merge::agreed(&self.line(rows.side(pick)));
        }
        if rows.transpose().is_none() {
            let [ours, theirs] = [rows.ours, rows.theirs].map(|row| self.line(row));
            let value = |line: &str| if line.is_empty() { Value::Null } else { line.trim_end().into() };
            let subject =
                Subject::Value { entry: id, path: Path::default(), ours: value(&ours), theirs: value(&theirs) };
            return Merge::conflict(subject, &ours, &theirs);
        }
        let mut merge = Merge::default();
        for (position, column) in self.columns.iter().enumerate() {
            merge.push(if position > 0 { &self.delimiter } else { "" });
            let cells = rows.map(|row| cell_in(row, column));
            if let Some(pick) = cells.map(|cell| cell.text).winner() {
                merge.push(cells.side(pick).written);
                continue;
            }
            let Versions { ours, theirs, .. } = cells.map(|cell| Value::from(cell.text));
            let subject = Subject::Value { entry: id.clone(), path: Path::of(&column.0), ours, theirs };
            merge.append(Merge::conflict(subject, cells.ours.written, cells.theirs.written));
        }
        merge.push(self.line_break);
        merge
    }
}
