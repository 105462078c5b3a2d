//! A kind's entries as rows.

use std::path::Path as FilePath;
use std::sync::atomic::{AtomicBool, Ordering};

use dossier_content::{Project, SourceEntry};
use dossier_schema::{Pack, plain_text};
use rayon::prelude::*;
use serde_json::Value;

use super::columns::sheet_columns;
use super::entry_cells::{cells, rules_text};
use super::import::loss_in;
use super::{ALL_LINES, Column, SheetError, SheetType, Source, base, lines, require_kind};
use crate::files::write_guarded;
use crate::{Overwrite, WriteError};

const ROWS_AT_ONCE: usize = 2000;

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
    let mut columns = sheet_columns(project, kind);
    // A large kind's values would not all fit in memory, so each is read once for the columns and once for its row.
    let is_wanted: Vec<AtomicBool> = columns.iter().map(|column| AtomicBool::new(!column.is_optional())).collect();
    entries.par_iter().for_each(|entry| {
        let value = entry.value(project.model());
        for (column, is_wanted) in columns.iter().zip(&is_wanted).filter(|(_, it)| !it.load(Ordering::Relaxed)) {
            let (_, is_set) = column.read(shape, &value);
            if is_set {
                is_wanted.store(true, Ordering::Relaxed);
            }
        }
    });
    let mut is_wanted = is_wanted.into_iter().map(AtomicBool::into_inner);
    columns.retain(|_| is_wanted.next() == Some(true));
    let rules_at = columns.iter().position(|column| column.source == Source::Rules);

    let row = |entry: &&SourceEntry| {
        let mut row = cells(columns.iter(), shape, &entry.value(project.model()));
        if let Some(at) = rules_at {
            row[at] = rules_text(pack, &entry.address).into();
        }
        let texts = columns.iter().zip(&row).filter(|(column, _)| column.source != Source::Id);
        let base = base::cell_for(&entry.address, texts.map(|(column, cell)| (column, plain_text(cell))));
        row.push(base.into());
        row
    };
    let headings: Vec<Value> = columns.iter().map(Column::heading).chain([base::HEADING]).map(Value::from).collect();
    let rows = entries.chunks(ROWS_AT_ONCE).flat_map(|chunk| chunk.par_iter().map(row).collect::<Vec<_>>());
    Ok((sheet_type.write(kind, std::iter::once(headings).chain(rows))?, entries.len()))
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
