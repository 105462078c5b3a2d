//! What an entry's row holds.

use serde_json::Value;

use dossier_schema::{Address, Pack, Path, Shape};

use super::{Column, Source};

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
pub(crate) fn cells<'c>(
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

pub(crate) fn rules_text(pack: &Pack, entry: &Address) -> String {
    let typed = pack.entry(&entry.kind, &entry.id);
    typed.and_then(|typed| dossier_render::rules_text(pack, &entry.kind, typed)).unwrap_or_default()
}
