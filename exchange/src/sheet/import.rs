//! A sheet's rows as one edit to a pack.

use std::cell::LazyCell;
use std::collections::HashMap;

use dossier_content::{Edit, Project};
use dossier_schema::{Address, Pack, Path, Shape, count_of, plain_text};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::base::{Base, Bases};
use super::book::Wanted;
use super::cell::{is_same, parse_single};
use super::columns::sheet_columns;
use super::entry_cells::rules_text;
use super::headings::Table;
use super::merge::Merger;
use super::outcome::{CellChange, Import, Skipped, new_errors};
use super::row::Filler;
use super::stored_row::Row;
use super::{ALL_LINES, Book, CellFault, Column, ReadOptions, RowEdit, SheetError, Source, lines, require_kind};
use crate::{Choices, Clash, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportOptions {
    pub read: ReadOptions,
    pub choices: Choices,
}

/// What one row comes to.
struct RowPlan<'p> {
    table: &'p Table<'p>,
    row: &'p Row,
    entry: Address,
    has_base: bool,
    /// The position and text of its rules cell, unless that is blank or as it was exported.
    new_rules: Option<(usize, &'p str)>,
    outcome: Outcome,
}

enum Outcome {
    Update {
        edits: Vec<Edit>,
        changes: Vec<CellChange>,
        kept: usize,
    },
    Add(Value),
    /// The pack has removed the entry since the export.
    StaysRemoved,
    Clashes(Vec<Clash>),
}

struct Importer<'i> {
    project: &'i Project,
    kind: &'i str,
    shape: Shape<'i>,
    all: &'i [Column],
    bases: Bases,
    /// The base of a row that was added to an exported sheet.
    nothing: Base,
    choices: &'i Choices,
    /// Each id by what a spreadsheet may make of it: lower case, with no zeros in front.
    by_plain_id: HashMap<String, &'i str>,
    /// Each old id, with the entry that has taken its place.
    heirs: HashMap<String, &'i Address>,
}

fn plain_id(id: &str) -> String {
    id.to_lowercase().trim_start_matches('0').trim_end_matches(".0").to_owned()
}

impl<'i> Importer<'i> {
    fn new(project: &'i Project, kind: &'i str, all: &'i [Column], bases: Bases, choices: &'i Choices) -> Self {
        let mut heirs = HashMap::new();
        for entry in project.entries_of(kind) {
            if entry.keys.is_own("aliases") || !entry.may_hold("aliases") {
                continue;
            }
            let value = entry.value(project.model());
            let aliases = value["aliases"].as_array().into_iter().flatten();
            heirs.extend(aliases.map(|alias| (plain_text(alias), &entry.address)));
        }
        let ids = project.entries_of(kind).map(|entry| entry.address.id.as_str());
        let by_plain_id = ids.map(|id| (plain_id(id), id)).collect();
        let shape = project.model().shape(kind);
        Self { project, kind, shape, all, bases, nothing: Base::default(), choices, by_plain_id, heirs }
    }

    /// The entry that a row names, as the sheet has its id.
    fn named_by(&self, table: &Table<'_>, row: &Row) -> Result<Address, CellFault> {
        let fault = |column: usize, why: String| CellFault::new(table.grid.cell_name(row.position, column), why);
        let mut past_headings = table.grid.headings.len()..row.width();
        if let Some(extra) = past_headings.find(|&position| row.filled(position).is_some()) {
            let why = "this is past the last heading; if a cell holds the separator, put it in quotes";
            return Err(fault(extra, why.into()));
        }
        let cell = row.cell(table.id_column).unwrap_or(Ok(""));
        let typed = cell.map_err(|why| fault(table.id_column, why.into()))?.trim().to_owned();
        let id =
            parse_single(self.shape.under(self.shape.id_key()), &typed).map_or(typed.clone(), |id| plain_text(&id));
        if id.is_empty() {
            return Err(fault(table.id_column, "this row has no id; give it one, or delete the row".into()));
        }

        let is_known = |address: &Address| self.project.entry(address).is_some() || self.bases.of(address).is_some();
        if let Some(known) = [&typed, &id].into_iter().map(|id| Address::new(self.kind, id)).find(is_known) {
            return Ok(known);
        }
        // A spreadsheet takes `01002` for a number. The base shows which entry the row was exported as.
        let meant = self.by_plain_id.get(&plain_id(&id)).map(|meant| Address::new(self.kind, meant));
        match meant {
            Some(meant) if self.is_exported_as(table, row, &meant) => Ok(meant),
            Some(meant) => {
                let hint = "A spreadsheet keeps an id as it is only in a column of text";
                Err(fault(table.id_column, format!("there is no `{id}`; did you mean `{}`? {hint}", meant.id)))
            }
            None => {
                self.project.check_new_id(self.kind, &id).map_err(|error| fault(table.id_column, error.to_string()))?;
                Ok(Address::new(self.kind, &id))
            }
        }
    }

    fn is_exported_as(&self, table: &Table<'_>, row: &Row, entry: &Address) -> bool {
        let Some(Ok(cell)) = table.base_column.and_then(|column| row.cell(column)) else { return false };
        let mut own = Bases::default();
        own.add(cell);
        own.of(entry).is_some()
    }

    fn plan<'p>(&self, table: &'p Table<'p>, row: &'p Row) -> Result<RowPlan<'p>, CellFault> {
        let named = self.named_by(table, row)?;
        let exported = self.bases.of(&named);
        let entry = match self.heirs.get(&named.id) {
            Some(&heir) if self.project.entry(&named).is_none() => heir.clone(),
            _ => named,
        };
        let base = if self.bases.is_empty() { None } else { Some(exported.unwrap_or(&self.nothing)) };
        let merger = Merger { table, row, entry: &entry, shape: self.shape, all: self.all };

        let outcome = match (self.project.entry(&entry), exported) {
            (Some(source), _) => self.update(&merger, source.value(self.project.model()), base)?,
            (None, Some(exported)) if merger.is_edited(exported) => {
                let cell = table.grid.cell_name(row.position, table.id_column);
                let clash = Clash { cell, subject: entry.to_string(), pack: None, file: "The edited row".into() };
                match self.choices.side_for(&clash) {
                    None => Outcome::Clashes(vec![clash]),
                    Some(Side::Pack) => Outcome::StaysRemoved,
                    Some(Side::File) => self.add(&merger)?,
                }
            }
            (None, Some(_)) => Outcome::StaysRemoved,
            (None, None) => self.add(&merger)?,
        };
        Ok(RowPlan { table, row, entry, has_base: base.is_some(), new_rules: new_rules(table, row, base), outcome })
    }

    fn update(&self, merger: &Merger<'_>, value: Value, base: Option<&Base>) -> Result<Outcome, CellFault> {
        let merged = merger.merge(&value, base, self.choices)?;
        if !merged.clashes.is_empty() {
            return Ok(Outcome::Clashes(merged.clashes));
        }
        let mut filler = Filler::new(RowEdit::new(self.project, self.kind, value), merger.entry, self.all);
        filler.fill(&merged.cells)?;
        Ok(Outcome::Update {
            edits: filler.edit.edits(merger.entry).collect(),
            changes: filler.changes,
            kept: merged.kept,
        })
    }

    fn add(&self, merger: &Merger<'_>) -> Result<Outcome, CellFault> {
        let id_key = self.shape.id_key();
        let blank = json!({ id_key: self.shape.under(id_key).id_value(&merger.entry.id) });
        let merged = merger.merge(&blank, None, self.choices)?;
        let mut filler = Filler::new(RowEdit::new(self.project, self.kind, blank), merger.entry, self.all);
        filler.fill(&merged.cells)?;
        let mut value = filler.edit.value;
        for field in self.shape.fields().filter(|field| self.shape.is_null_when_unset(field.key)) {
            if value.get(field.key).is_none() {
                value[field.key] = Value::Null;
            }
        }
        Ok(Outcome::Add(value))
    }
}

fn new_rules<'r>(table: &Table<'_>, row: &'r Row, base: Option<&Base>) -> Option<(usize, &'r str)> {
    let &(position, column) = table.fields.iter().find(|(_, column)| column.source == Source::Rules)?;
    let text = row.filled(position)?.ok()?;
    let was_exported = base.is_some_and(|base| base.matches_typed(column, text, false));
    (!was_exported).then_some((position, text))
}

impl RowPlan<'_> {
    fn cell_name(&self, column: usize) -> String {
        self.table.grid.cell_name(self.row.position, column)
    }

    /// The cell that a value of the entry is in.
    fn cell_of(&self, shape: Shape<'_>, path: &Path, entry: &Value) -> String {
        let depth_of = |column: &Column| {
            let own = shape.as_written(entry, &column.path(shape, entry)?);
            path.starts_with(&own).then_some(own.len())
        };
        // Of the columns that hold the value, the deepest is the nearest to it.
        let holders = self.table.fields.iter().filter_map(|(position, column)| Some((depth_of(column)?, *position)));
        let position = holders.max().map_or(self.table.id_column, |(_, position)| position);
        self.cell_name(position)
    }

    /// The rules cell, if it says something that the entry's rules do not say in this pack, and did not at the export.
    fn rewritten_rules(&self, pack: &Pack) -> Option<String> {
        let (position, text) = self.new_rules?;
        let is_true = is_same(&rules_text(pack, &self.entry), text, false);
        (!is_true).then(|| self.cell_name(position))
    }
}

fn read_book(project: &Project, kind: &str, bytes: &[u8], options: &ReadOptions) -> Result<Book, SheetError> {
    require_kind(project, kind)?;
    let kinds = project.model().kinds().iter().map(|kind| kind.name.as_str());
    let wanted = Wanted {
        name: kind,
        key: project.model().shape(kind).id_key(),
        others: kinds.filter(|other| *other != kind).collect(),
    };
    Book::read(bytes, &wanted, options)
}

fn read_bases(tables: &[Table<'_>]) -> Result<Bases, SheetError> {
    let mut bases = Bases::default();
    let mut faults = Vec::new();
    for table in tables {
        let Some(column) = table.base_column else { continue };
        for row in &table.grid.rows {
            let Some(cell) = row.filled(column) else { continue };
            let is_intact = match cell {
                Ok(text) => bases.add(text),
                Err(_) => false,
            };
            if !is_intact {
                let why = "this is not what the export wrote; empty the cell, or copy it from the exported file";
                faults.push(CellFault::new(table.grid.cell_name(row.position, column), why));
            }
        }
    }
    if faults.is_empty() { Ok(bases) } else { Err(SheetError::Cells(faults)) }
}

/// Each row updates the entry that has its id, or adds one. With any fault or open clash, nothing is changed.
pub fn import(
    project: &Project,
    kind: &str,
    bytes: impl AsRef<[u8]>,
    options: &ImportOptions,
) -> Result<Import, SheetError> {
    if kind == ALL_LINES {
        return lines::import(project, &lines::read_book(bytes.as_ref(), &options.read)?, &options.choices);
    }
    let book = read_book(project, kind, bytes.as_ref(), &options.read)?;
    drop(bytes);
    import_book(project, kind, &book, &options.choices)
}

fn import_book(project: &Project, kind: &str, book: &Book, choices: &Choices) -> Result<Import, SheetError> {
    let all = sheet_columns(project, kind);
    let tables: Result<Vec<Table<'_>>, _> = book.grids.iter().map(|grid| Table::new(grid, &all)).collect();
    let tables = tables.map_err(SheetError::Cells)?;
    let importer = Importer::new(project, kind, &all, read_bases(&tables)?, choices);
    let mut plans = plan_rows(&importer, &tables)?;

    let mut report = Import {
        rows: plans.len(),
        has_base: !importer.bases.is_empty(),
        ignored_columns: tables.iter().flat_map(|table| table.ignored.clone()).collect(),
        ..Import::of_nothing(project, book)
    };
    // The bases are large, and checking the result needs the room.
    drop(importer);
    let edits = gather_edits(project, kind, &mut plans, &mut report)?;
    report.project = project.apply(&Edit::Many(edits)).map_err(|error| SheetError::Unusable(error.to_string()))?;
    check_result(project, &plans, &mut report)?;
    Ok(report)
}

fn plan_rows<'p>(importer: &Importer<'_>, tables: &'p [Table<'p>]) -> Result<Vec<RowPlan<'p>>, SheetError> {
    // A row that holds only a base is one whose cells were cleared, or were sorted without it.
    let is_filled = |table: &Table<'_>, row: &Row| {
        (0..row.width()).any(|column| Some(column) != table.base_column && row.filled(column).is_some())
    };
    let rows = tables.iter().flat_map(|table| table.grid.rows.iter().map(move |row| (table, row)));
    let rows: Vec<(&Table<'_>, &Row)> = rows.filter(|(table, row)| is_filled(table, row)).collect();
    let outcomes: Vec<_> = rows.into_par_iter().map(|(table, row)| importer.plan(table, row)).collect();

    let mut plans: Vec<RowPlan<'_>> = Vec::new();
    let mut faults = Vec::new();
    let mut first_rows: HashMap<Address, usize> = HashMap::new();
    for outcome in outcomes {
        match outcome {
            Err(fault) => faults.push(fault),
            Ok(plan) if let Some(first) = first_rows.get(&plan.entry).map(|&first| &plans[first]) => {
                let why = if std::ptr::eq(first.table, plan.table) {
                    format!("`{}` is in row {} too; keep one of them", plan.entry.id, first.row.position + 1)
                } else {
                    format!(
                        "`{}` is in {} too; keep one of them, or import one tab",
                        plan.entry.id,
                        first.cell_name(first.table.id_column)
                    )
                };
                faults.push(CellFault::new(plan.cell_name(plan.table.id_column), why));
            }
            Ok(plan) => {
                first_rows.insert(plan.entry.clone(), plans.len());
                plans.push(plan);
            }
        }
    }
    if faults.is_empty() { Ok(plans) } else { Err(SheetError::Cells(faults)) }
}

fn gather_edits(
    project: &Project,
    kind: &str,
    plans: &mut [RowPlan<'_>],
    report: &mut Import,
) -> Result<Vec<Edit>, SheetError> {
    let mut placement = project.placement(kind);
    let mut updates = Vec::new();
    let mut additions = Vec::new();
    let mut clashes = Vec::new();
    for plan in plans {
        match &mut plan.outcome {
            Outcome::Update { edits, changes, kept } => {
                updates.append(edits);
                report.changes.append(changes);
                report.kept += *kept;
            }
            Outcome::Add(value) => {
                additions.push(Edit::Add { file: placement.file_for_entry(value), entry: value.take() });
                report.added.push(plan.entry.id.clone());
            }
            Outcome::StaysRemoved => report.skipped.push(Skipped {
                cell: plan.cell_name(plan.table.id_column),
                message: format!(
                    "`{}` has been removed or renamed since the export, and was not brought back",
                    plan.entry
                ),
            }),
            Outcome::Clashes(found) => clashes.append(found),
        }
    }
    if !clashes.is_empty() {
        return Err(SheetError::Clashes(clashes));
    }
    updates.append(&mut additions);
    Ok(updates)
}

/// Refuses the errors that the import would bring, and edits to the rules. Errors that the pack already has do not stop it.
fn check_result(project: &Project, plans: &[RowPlan<'_>], report: &mut Import) -> Result<(), SheetError> {
    let after = dossier_validator::check(&report.project);
    // It is needed only to explain away what looks wrong afterwards, and a large pack is costly to hold twice.
    let before = LazyCell::new(|| dossier_validator::check(project));
    let errors = if after.has_errors() { new_errors(&before, &after) } else { Vec::new() };
    let by_entry: HashMap<&Address, &RowPlan<'_>> = plans.iter().map(|plan| (&plan.entry, plan)).collect();

    let mut faults = Vec::new();
    for found in errors {
        let own_cell = || {
            let entry = report.project.entry(found.entry.as_ref()?)?;
            let plan = by_entry.get(&entry.address)?;
            let model = report.project.model();
            Some(plan.cell_of(model.shape(&entry.address.kind), &found.path, &entry.value(model)))
        };
        let cell = own_cell().or_else(|| report.changes.first().map(|change| change.cell.clone())).unwrap_or_default();
        let subject = found.entry.as_ref().map(|entry| format!("in `{entry}`, ")).unwrap_or_default();
        faults.push(CellFault::new(cell, format!("{subject}{}; {}", found.message, found.help)));
    }

    for plan in plans.iter().filter(|plan| !matches!(plan.outcome, Outcome::StaysRemoved)) {
        let Some(cell) = plan.rewritten_rules(&after.pack).and_then(|_| plan.rewritten_rules(&before.pack)) else {
            continue;
        };
        let message = format!(
            "the `rules` of `{}` are written from its effects, so this cell is not imported; change the effects, or put your own words in `text`",
            plan.entry
        );
        // Only a base shows that it is an edit, and not the words of an older version or of a row that was copied.
        if plan.has_base && matches!(plan.outcome, Outcome::Update { .. }) {
            faults.push(CellFault::new(cell, message));
        } else {
            report.skipped.push(Skipped { cell, message });
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(SheetError::Cells(faults)) }
}

/// What a new export would destroy in a sheet, as words that go on from the file's name.
pub(super) fn loss_in(project: &Project, kind: &str, bytes: &[u8]) -> Option<String> {
    let Ok(book) = read_book(project, kind, bytes, &ReadOptions::default()) else {
        return Some(format!("is not a sheet of {kind}"));
    };
    if let Some(loss) = book.loss() {
        return Some(loss.into());
    }
    match import_book(project, kind, &book, &Choices::default()) {
        Ok(import) if !import.changes.is_empty() || !import.added.is_empty() => {
            let count = import.changes.len() + import.added.len();
            Some(format!("holds {} that the pack does not have", count_of(count, "edit")))
        }
        Ok(import) if !import.ignored_columns.is_empty() => {
            Some(format!("has a column of its own, `{}`", import.ignored_columns[0]))
        }
        Ok(import) if !import.has_base && !import.skipped.is_empty() => {
            Some("holds rules text that the pack does not have".into())
        }
        Ok(_) => None,
        Err(_) => Some("holds rows that the pack does not have".into()),
    }
}
