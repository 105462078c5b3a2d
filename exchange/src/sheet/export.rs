//! A kind's entries as rows.

use std::path::Path as FilePath;

use dossier_content::{Project, SourceEntry};
use dossier_schema::{Address, Pack, Path, Shape, plain_text};
use rayon::prelude::*;
use serde_json::Value;

use super::columns::sheet_columns;
use super::import::loss_in;
use super::{ALL_LINES, Column, SheetError, SheetType, Source, base, lines, require_kind};
use crate::files::write_guarded;
use crate::{Overwrite, WriteError};

/// Stands, in a list of effects, for the amount that has a column of its own. No number is then in two cells.
pub(super) fn marker(column: &Column) -> String {
    format!("${}", column.key)
}

/// Where an amount's column has its cell, as the entry is written.
pub(super) fn amount_path(column: &Column, shape: Shape<'_>, entry: &Value) -> Option<Path> {
    if !matches!(column.source, Source::Effect { .. }) {
        return None;
    }
    let path = column.path(shape, entry)?;
    shape.get(entry, &path)?;
    Some(shape.as_written(entry, &path))
}

/// What an entry's cells hold, but for its rules. A default shows, so that it can be changed where it stands.
pub(super) fn cells<'c>(
    columns: impl Iterator<Item = &'c Column> + Clone,
    shape: Shape<'_>,
    entry: &Value,
) -> Vec<Value> {
    let mut marked = entry.clone();
    for column in columns.clone() {
        if let Some(amount) = amount_path(column, shape, entry).and_then(|path| path.find_mut(&mut marked)) {
            *amount = marker(column).into();
        }
    }
    let cell = |column: &Column| match column.source {
        Source::Field(_) => column.cell(shape, &marked),
        _ => column.cell(shape, entry),
    };
    columns.map(cell).collect()
}

pub(super) fn rules_text(pack: &Pack, entry: &Address) -> String {
    let typed = pack.entry(&entry.kind, &entry.id);
    typed.and_then(|typed| dossier_render::rules_text(pack, &entry.kind, typed)).unwrap_or_default()
}

/// The file's bytes, and how many entries it has. `pack` is the project, checked.
pub fn export(
    project: &Project,
    pack: &Pack,
    kind: &str,
    sheet_type: SheetType,
) -> Result<(Vec<u8>, usize), SheetError> {
    if kind == ALL_LINES {
        return lines::export(project, sheet_type);
    }
    require_kind(project, kind)?;
    let shape = project.model().shape(kind);
    let entries: Vec<&SourceEntry> = project.entries_of(kind).collect();
    let values: Vec<Value> = entries.par_iter().map(|entry| entry.value(project.model())).collect();
    let mut columns = sheet_columns(project, kind);
    let is_set_anywhere = |column: &Column| {
        values.iter().any(|value| {
            let (_, is_set) = column.read(shape, value);
            is_set
        })
    };
    columns.retain(|column| !column.is_optional() || is_set_anywhere(column));
    let rules_at = columns.iter().position(|column| column.source == Source::Rules);

    let row = |(entry, value): (&&SourceEntry, Value)| {
        let mut row = cells(columns.iter(), shape, &value);
        if let Some(at) = rules_at {
            row[at] = rules_text(pack, &entry.address).into();
        }
        let texts = columns.iter().zip(&row).filter(|(column, _)| column.source != Source::Id);
        let base = base::cell_for(&entry.address, texts.map(|(column, cell)| (column, plain_text(cell))));
        row.push(base.into());
        row
    };
    let headings: Vec<Value> = columns.iter().map(Column::heading).chain([base::HEADING]).map(Value::from).collect();
    let mut rows = vec![headings];
    rows.par_extend(entries.par_iter().zip(values).map(row));
    Ok((sheet_type.write(kind, &rows)?, entries.len()))
}

/// Writes the sheet, of the type that the file's name gives. Returns how many entries it has.
pub fn export_to(
    project: &Project,
    pack: &Pack,
    kind: &str,
    file: &FilePath,
    overwrite: Overwrite,
) -> Result<usize, WriteError> {
    let made = SheetType::of(file).and_then(|sheet_type| export(project, pack, kind, sheet_type));
    let (bytes, rows) = made.map_err(|error| WriteError::Unusable(error.to_string()))?;
    write_guarded(file, &bytes, overwrite, |old| {
        if kind == ALL_LINES { lines::loss_in(project, old) } else { loss_in(project, kind, old) }
    })?;
    Ok(rows)
}
