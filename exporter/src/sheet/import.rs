//! A sheet's rows as one edit to a pack.

use std::collections::{HashMap, HashSet};

use dossier_content::{Edit, Project};
use dossier_schema::{Address, Path, Severity, Shape, closest, plain_text};
use dossier_validator::Checker;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::cell::parse_single;
use super::columns::sheet_columns;
use super::export::{amount_path, cells, marker};
use super::{CellFault, Column, Grid, RowEdit, SheetError, Source, cell_name, folded, require_kind};

/// What taking a sheet in would do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Import {
    /// The project afterwards. Nothing is saved yet.
    #[serde(skip)]
    pub project: Project,
    pub rows: usize,
    pub changes: Vec<CellChange>,
    /// The ids of the new entries.
    pub added: Vec<String>,
    /// The headings that name no field.
    pub ignored_columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CellChange {
    pub cell: String,
    pub entry: String,
    pub column: String,
    pub old: String,
    pub new: String,
}

struct Importer<'i> {
    project: &'i Project,
    kind: &'i str,
    shape: Shape<'i>,
    all: Vec<Column>,
    /// For each of the sheet's columns, which of `all` it is.
    places: Vec<Option<usize>>,
}

/// Whether a spreadsheet could have made one of the other by itself: by spaces, or by taking text for a number.
fn is_same(exported: &Value, typed: &str) -> bool {
    let (old, new) = (plain_text(exported).replace('\r', "\n"), typed.trim());
    let is_mangled = |number: f64| old.parse() == Ok(number) && old.len() > new.len() && new == number.to_string();
    old.trim() == new || exported.is_string() && new.parse().is_ok_and(is_mangled)
}

impl<'i> Importer<'i> {
    /// Also returns the headings that are ignored. One that is nearly a field's is a fault, since its edits would be lost.
    fn new(project: &'i Project, kind: &'i str, grid: &Grid) -> Result<(Self, Vec<String>), SheetError> {
        let shape = project.model().shape(kind);
        let (all, mut faults, mut ignored) = (sheet_columns(shape), Vec::new(), Vec::new());
        let find = |heading: &String| {
            all.iter()
                .position(|column| column.key == *heading)
                .or_else(|| all.iter().position(|column| folded(&column.key) == folded(heading)))
        };
        let places: Vec<Option<usize>> = grid.headings.iter().map(find).collect();
        for (position, heading) in grid.headings.iter().enumerate().filter(|(_, heading)| !heading.is_empty()) {
            let absent = all
                .iter()
                .enumerate()
                .filter(|(place, _)| !places.contains(&Some(*place)))
                .map(|(_, column)| &column.key);
            let fault = match (places[position], closest(heading, absent)) {
                (Some(_), _) if places[..position].contains(&places[position]) => {
                    format!("there are two columns for `{heading}`; keep one")
                }
                (Some(_), _) => continue,
                (None, Some(near)) => format!(
                    "there is no field `{heading}`; did you mean `{near}`? To leave the column out, give it another heading"
                ),
                (None, None) => {
                    ignored.push(heading.clone());
                    continue;
                }
            };
            faults.push(CellFault::at(grid.heading_row, position, fault));
        }
        if faults.is_empty() {
            Ok((Self { project, kind, shape, all, places }, ignored))
        } else {
            Err(SheetError::Cells(faults))
        }
    }

    /// The sheet's columns that are fields, each with its position.
    fn columns(&self) -> impl Iterator<Item = (usize, &Column)> + Clone {
        self.places.iter().enumerate().filter_map(|(position, place)| Some((position, &self.all[(*place)?])))
    }

    fn id_column(&self) -> usize {
        self.columns().find(|(_, column)| column.source == Source::Id).map_or(0, |(position, _)| position)
    }

    /// Puts the entry's own amounts in place of the markers in a list of effects.
    fn unmarked(&self, list: &Column, effects: Value, before: &Value) -> (Value, Vec<&Column>) {
        let (mut holder, mut spelled_out) = (json!({ &list.key: effects }), Vec::new());
        for column in self
            .all
            .iter()
            .filter(|column| matches!(&column.source, Source::Effect { list: own, .. } if *own == list.key))
        {
            match amount_path(column, self.shape, &holder).and_then(|path| path.find_mut(&mut holder)) {
                Some(amount) if *amount == marker(column) => {
                    *amount = Some(column.read(self.shape, before).0).filter(|old| !old.is_null()).unwrap_or(json!(1))
                }
                Some(_) => spelled_out.push(column),
                None => {}
            }
        }
        (holder[&list.key].take(), spelled_out)
    }

    fn fill(
        &self,
        row: usize,
        texts: &[Result<String, &str>],
        address: &Address,
        before: &Value,
    ) -> Result<(RowEdit<'i>, Vec<CellChange>), CellFault> {
        let (shape, mut edit) = (self.shape, RowEdit::new(self.project, self.kind, before.clone()));
        let exported = cells(self.columns().map(|(_, column)| column), shape, before);
        let mut given: Vec<_> = self
            .columns()
            .zip(exported)
            .filter(|((_, column), _)| column.is_editable())
            .filter_map(|((position, column), old)| Some((position, column, old, texts.get(position)?)))
            .collect();
        // An amount goes into the list of effects as this row has that.
        given.sort_by_key(|(_, column, ..)| matches!(column.source, Source::Effect { .. }));
        let (mut changes, mut spelled_out) = (Vec::new(), Vec::new());
        for (position, column, old, text) in given {
            let fault =
                |why: String| CellFault::at(row, position, format!("in `{}` of `{address}`, {why}", column.key));
            let text = text.as_ref().map_err(|why| fault((*why).to_owned()))?;
            let is_dropped =
                matches!(column.source, Source::Effect { .. }) && column.path(shape, &edit.value).is_none();
            if is_same(&old, text) && !spelled_out.contains(&column) && !is_dropped
                || text.trim().is_empty() && spelled_out.contains(&column)
            {
                continue;
            }
            let (new, more) = self.unmarked(column, column.parse(shape, text).map_err(fault)?, before);
            if spelled_out.contains(&column) && new != column.read(shape, &edit.value).0 {
                return Err(fault(format!(
                    "the list of effects has another amount; write `{}` there, or empty this cell",
                    marker(column)
                )));
            } else if is_dropped && is_same(&old, text) && !new.is_null() {
                return Err(fault(format!(
                    "the list of effects no longer has `{}`; empty this cell too",
                    marker(column)
                )));
            }
            spelled_out.extend(more);
            let earlier = edit.value.clone();
            edit.set(column, new).map_err(fault)?;
            let change = || CellChange {
                cell: cell_name(row, position),
                entry: address.to_string(),
                column: column.key.clone(),
                old: plain_text(&old),
                new: text.clone(),
            };
            changes.extend((edit.value != earlier).then(change));
        }
        Ok((edit, changes))
    }

    fn id_of(
        &self,
        row: usize,
        texts: &[Result<String, &str>],
        padded: &HashMap<&str, &str>,
    ) -> Result<Address, CellFault> {
        let fault = |why: String| CellFault::at(row, self.id_column(), why);
        if let Some(extra) = (self.places.len()..texts.len())
            .find(|&position| texts[position].as_ref().is_ok_and(|text| !text.trim().is_empty()))
        {
            return Err(CellFault::at(
                row,
                extra,
                "this is past the last heading; if a cell holds the separator, put it in quotes",
            ));
        }
        let text =
            texts.get(self.id_column()).cloned().unwrap_or(Ok(String::new())).map_err(|why| fault(why.into()))?;
        let id =
            plain_text(&parse_single(self.shape.under(self.shape.id_key()), text.trim()).unwrap_or(json!(text.trim())));
        let address = [text.trim(), &id]
            .map(|id| Address::new(self.kind, id))
            .into_iter()
            .rev()
            .max_by_key(|address| self.project.entry(address).is_some());
        match (
            address.unwrap_or_else(|| Address::new(self.kind, &id)),
            padded.get(id.to_lowercase().trim_start_matches('0').trim_end_matches(".0")),
        ) {
            _ if id.is_empty() => Err(fault("this row has no id; give it one, or delete the row".into())),
            (address, _) if self.project.entry(&address).is_some() => Ok(address),
            (_, Some(meant)) => Err(fault(format!(
                "there is no `{id}`; did you mean `{meant}`? A spreadsheet keeps an id as it is only in a column of text"
            ))),
            (address, None) => {
                self.project.check_new_id(self.kind, &address.id).map(|()| address).map_err(|error| fault(error.0))
            }
        }
    }

    /// The cell that a value is in.
    fn column_of(&self, path: &Path, entry: &Value) -> usize {
        let reach = |column: &Column| {
            column
                .path(self.shape, entry)
                .map(|own| self.shape.as_written(entry, &own))
                .filter(|own| path.starts_with(own))
                .map(|own| own.len())
        };
        self.columns()
            .filter_map(|(position, column)| Some((reach(column)?, position)))
            .max()
            .map_or(self.id_column(), |(_, position)| position)
    }

    /// The errors that the edit would bring. Those that the pack already has do not stop it.
    fn new_errors(&self, after: &Project, rows: &HashMap<Address, usize>, changes: &[CellChange]) -> Vec<CellFault> {
        let mut checker = Checker::default();
        let known: HashSet<_> = checker
            .check(self.project)
            .diagnostics
            .into_iter()
            .map(|found| (found.code, found.entry, found.path))
            .collect();
        let errors = checker.check(after).diagnostics.into_iter().filter(|found| {
            found.severity == Severity::Error && !known.contains(&(found.code, found.entry.clone(), found.path.clone()))
        });
        let fault = |found: dossier_content::Diagnostic| {
            let (subject, entry) = (
                found.entry.as_ref().map(|entry| format!("in `{entry}`, ")).unwrap_or_default(),
                found.entry.as_ref().and_then(|entry| after.entry(entry)),
            );
            let own = entry.and_then(|entry| {
                Some(cell_name(*rows.get(&entry.address)?, self.column_of(&found.path, &entry.value(after.model()))))
            });
            CellFault {
                cell: own.or_else(|| changes.first().map(|change| change.cell.clone())).unwrap_or_default(),
                message: format!("{subject}{}; {}", found.message, found.help),
            }
        };
        errors.map(fault).collect()
    }
}

/// Each row updates the entry that has its id, or adds one. With any fault, nothing is changed.
pub fn import(project: &Project, kind: &str, bytes: &[u8]) -> Result<Import, SheetError> {
    require_kind(project, kind)?;
    let (model, id_key) = (project.model(), project.model().shape(kind).id_key());
    let grid = Grid::read(bytes, kind, id_key)?;
    let (importer, ignored_columns) = Importer::new(project, kind, &grid)?;
    let lowered: Vec<(String, &str)> =
        project.entries_of(kind).map(|entry| (entry.address.id.to_lowercase(), entry.address.id.as_str())).collect();
    let padded = lowered.iter().map(|(lower, id)| (lower.trim_start_matches('0'), *id)).collect();
    let read = |(row, texts): &(usize, Vec<Result<String, &'static str>>)| {
        let address = importer.id_of(*row, texts, &padded)?;
        let blank = || json!({ id_key: importer.shape.under(id_key).id_value(&address.id) });
        let (edit, changes) = importer.fill(
            *row,
            texts,
            &address,
            &project.entry(&address).map_or_else(blank, |entry| entry.value(model)),
        )?;
        Ok((*row, address, edit, changes))
    };
    let (mut faults, mut rows, mut edits, mut additions) = (Vec::new(), HashMap::new(), Vec::new(), Vec::new());
    let (mut report, file) = (
        Import {
            project: project.clone(),
            rows: grid.rows.len(),
            changes: Vec::new(),
            added: Vec::new(),
            ignored_columns,
        },
        project.file_for(kind),
    );
    for outcome in grid.rows.par_iter().map(read).collect::<Vec<Result<_, CellFault>>>() {
        let Ok((row, address, edit, changes)) = outcome.map_err(|fault| faults.push(fault)) else { continue };
        if let Some(first) = rows.insert(address.clone(), row) {
            faults.push(CellFault::at(
                row,
                importer.id_column(),
                format!("`{}` is in row {} too; keep one of them", address.id, first + 1),
            ));
        } else if project.entry(&address).is_some() {
            edits.extend(edit.edits(&address));
            report.changes.extend(changes);
        } else {
            additions.push(Edit::Add { file: file.clone(), entry: edit.value });
            report.added.push(address.id);
        }
    }
    edits.append(&mut additions);
    if faults.is_empty() && !edits.is_empty() {
        report.project = project.apply(&Edit::Many(edits)).map_err(|error| SheetError::Unusable(error.0))?;
        faults = importer.new_errors(&report.project, &rows, &report.changes);
    }
    if faults.is_empty() { Ok(report) } else { Err(SheetError::Cells(faults)) }
}
