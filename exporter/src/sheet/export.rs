//! A kind's entries as rows.

use dossier_content::Project;
use dossier_schema::{Form, Pack, Path, Shape};
use rayon::prelude::*;
use serde_json::Value;

use super::columns::sheet_columns;
use super::{Column, SheetError, SheetType, Source, require_kind};

/// Stands, in a list of effects, for the amount that has a column of its own. No number is then in two cells.
pub(super) fn marker(column: &Column) -> String {
    format!("${}", column.key)
}

/// Where an amount's column has its cell, as the entry is written.
pub(super) fn amount_path(column: &Column, shape: Shape<'_>, entry: &Value) -> Option<Path> {
    let path = column.path(shape, entry).filter(|_| matches!(column.source, Source::Effect { .. }))?;
    shape.get(entry, &path).map(|_| shape.as_written(entry, &path))
}

/// What an entry's cells hold. A default shows, so that it can be changed where it stands.
pub(super) fn cells<'c>(
    columns: impl Iterator<Item = &'c Column> + Clone,
    shape: Shape<'_>,
    entry: &Value,
) -> Vec<Value> {
    let mut marked = entry.clone();
    for column in columns.clone() {
        amount_path(column, shape, entry)
            .and_then(|path| path.find_mut(&mut marked))
            .into_iter()
            .for_each(|amount| *amount = marker(column).into());
    }
    let cell = |column: &Column| match column
        .read(shape, if matches!(column.source, Source::Field(_)) { &marked } else { entry })
    {
        (Value::Array(items), _) if items.is_empty() => Value::Null,
        (Value::Object(_), false) => Value::Null,
        (value @ (Value::Null | Value::Bool(_) | Value::Number(_)), _)
            if column.shape(shape).form() != Form::String =>
        {
            value
        }
        (value, _) => column.text(shape, &value).into(),
    };
    columns.map(cell).collect()
}

/// The file's bytes, and how many entries it has. `pack` is the project, checked.
pub fn export(
    project: &Project,
    pack: &Pack,
    kind: &str,
    sheet_type: SheetType,
) -> Result<(Vec<u8>, usize), SheetError> {
    require_kind(project, kind)?;
    let (shape, entries) = (project.model().shape(kind), project.entries_of(kind).collect::<Vec<_>>());
    let values: Vec<Value> = entries.par_iter().map(|entry| entry.value(project.model())).collect();
    let mut columns = sheet_columns(shape);
    columns.retain(|column| !column.is_optional() || values.iter().any(|value| column.read(shape, value).1));
    let rules_at = columns.iter().position(|column| column.source == Source::Rules);
    let row = |(entry, value): (&&dossier_content::SourceEntry, &Value)| {
        let (mut row, typed) = (cells(columns.iter(), shape, value), pack.entry(kind, &entry.address.id));
        rules_at
            .into_iter()
            .for_each(|at| row[at] = typed.and_then(|typed| dossier_render::rules_text(pack, kind, typed)).into());
        row
    };
    let mut rows = vec![columns.iter().map(|column| Value::from(column.key.as_str())).collect()];
    rows.par_extend(entries.par_iter().zip(&values).map(row));
    Ok((sheet_type.write(kind, &rows)?, entries.len()))
}
