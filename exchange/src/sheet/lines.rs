//! Every line that players read as a sheet, for a proofreader, and back.

use std::collections::{HashMap, HashSet};

use dossier_content::{Edit, Project};
use dossier_schema::count_of;
use dossier_validator::{Checker, Line, lines};
use serde_json::Value;

use super::outcome::new_errors;
use super::{
    Book, CellChange, CellFault, Grid, Import, ReadOptions, SheetError, SheetType, Skipped, Wanted, base, folded,
};
use crate::clash::fingerprint;
use crate::{Choices, Clash, Side};

/// Stands for all lines wherever a sheet's kind is asked for. No kind can have this name.
pub const ALL_LINES: &str = "all lines";

const HEADINGS: [&str; 4] = ["line", "in", "text", base::HEADING];

type Print = [u8; 6];

fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").trim().to_owned()
}

fn print_of(text: &str) -> Print {
    fingerprint(&[&tidy(text)])
}

/// Whether it differs only as a file saved in a legacy code page does, with question marks for some letters.
fn has_lost_letters(ours: &str, typed: &str) -> bool {
    let marks = |text: &str| text.matches('?').count();
    marks(typed) > marks(ours) && ours.chars().any(|letter| super::cell::may_be_lost(letter) && !typed.contains(letter))
}

pub(super) fn export(project: &Project, sheet_type: SheetType) -> Result<(Vec<u8>, usize), SheetError> {
    let all = lines(project);
    let mut rows = vec![HEADINGS.map(Value::from).to_vec()];
    for line in &all {
        let name = project.entry(&line.entry).and_then(|entry| entry.name()).unwrap_or(&line.entry.id);
        let base = base::encode([print_of(&line.address()), print_of(&line.text)].concat());
        rows.push(vec![line.address().into(), name.into(), tidy(&line.text).into(), base.into()]);
    }
    Ok((sheet_type.write("lines", rows)?, all.len()))
}

pub(super) fn read_book(bytes: &[u8], options: &ReadOptions) -> Result<Book, SheetError> {
    Book::read(bytes, &Wanted { name: "lines", key: HEADINGS[0], others: Vec::new() }, options)
}

/// One row that names a line.
struct Returned {
    address: String,
    text: String,
    /// That of its text.
    cell: String,
}

/// The rows of a sheet, and by the print of each address, the print of its text as it was exported.
#[derive(Default)]
struct Sheet {
    rows: Vec<Returned>,
    bases: HashMap<Print, Print>,
    faults: Vec<CellFault>,
}

impl Sheet {
    fn read(&mut self, grid: &Grid) {
        let column = |name: &str| grid.headings.iter().position(|heading| folded(heading) == name);
        let base_column = grid.headings.iter().position(|heading| base::is_base_heading(heading));
        let (Some(line_column), Some(text_column)) = (column("line"), column("text")) else {
            let why = "no column is headed `text`; give the words their heading back";
            return self.faults.push(CellFault::new(grid.cell_name(grid.heading_row, 0), why));
        };
        for row in &grid.rows {
            let mut text_in = |column: usize| match row.filled(column)? {
                Ok(text) => Some(tidy(text)),
                Err(why) => {
                    self.faults.push(CellFault::new(grid.cell_name(row.position, column), why));
                    None
                }
            };
            let address = text_in(line_column);
            let text = text_in(text_column);
            if let Some((column, stored)) = base_column.zip(base_column.and_then(text_in)) {
                self.note_base(&stored, grid.cell_name(row.position, column));
            }
            let cell = grid.cell_name(row.position, text_column);
            match address {
                Some(address) => self.rows.push(Returned { address, text: text.unwrap_or_default(), cell }),
                None if text.is_some() => self.faults.push(CellFault::new(cell, "this row has no `line`; put it back")),
                None => {}
            }
        }
    }

    fn note_base(&mut self, stored: &str, cell: String) {
        let bytes = base::decode(stored).unwrap_or_default();
        if let ([address, text], []) = bytes.as_chunks() {
            self.bases.insert(*address, *text);
        } else {
            let why = "this is not what the export wrote; empty the cell, or copy it from the exported file";
            self.faults.push(CellFault::new(cell, why));
        }
    }
}

enum Verdict {
    Same,
    /// Only the pack has changed it, or the pack wins.
    Kept,
    Apply,
    Skip(&'static str),
    Fault(&'static str),
    Clash(Clash),
}

fn judge(row: &Returned, ours: Option<&Line>, base: Option<&Print>, choices: &Choices) -> Verdict {
    let ours = ours.map(|line| tidy(&line.text));
    let is_unedited = base == Some(&print_of(&row.text));
    match &ours {
        Some(ours) if *ours == row.text => return Verdict::Same,
        _ if is_unedited => return Verdict::Kept,
        _ if row.text.is_empty() => return Verdict::Skip("it is empty, so the line stays as it is"),
        Some(ours) if has_lost_letters(ours, &row.text) => {
            return Verdict::Fault("some letters have become `?`; save the sheet as XLSX or as UTF-8");
        }
        Some(ours) if base.is_none_or(|base| *base == print_of(ours)) => return Verdict::Apply,
        None if base.is_none() => return Verdict::Fault("the pack has no such line; correct its `line`"),
        _ => {}
    }
    let clash = Clash { cell: row.cell.clone(), subject: row.address.clone(), pack: ours, file: row.text.clone() };
    match choices.side_for(&clash) {
        None => Verdict::Clash(clash),
        Some(Side::Pack) => Verdict::Kept,
        Some(Side::File) if clash.pack.is_some() => Verdict::Apply,
        Some(Side::File) => Verdict::Skip("its line is gone, and a sheet of lines cannot bring it back"),
    }
}

pub(super) fn import(project: &Project, book: &Book, choices: &Choices) -> Result<Import, SheetError> {
    let mut sheet = Sheet::default();
    for grid in &book.grids {
        sheet.read(grid);
    }
    let Sheet { rows, bases, mut faults } = sheet;
    let ours: HashMap<String, Line> = lines(project).into_iter().map(|line| (line.address(), line)).collect();
    let mut report = Import { rows: rows.len(), has_base: !bases.is_empty(), ..Import::of_nothing(project, book) };
    let is_own_column = |heading: &&String| {
        !heading.is_empty() && !base::is_base_heading(heading) && !HEADINGS.contains(&folded(heading).as_str())
    };
    report.ignored_columns = book.grids.iter().flat_map(|grid| &grid.headings).filter(is_own_column).cloned().collect();

    let mut edits = Vec::new();
    let mut clashes = Vec::new();
    let mut changed = HashSet::new();
    for row in rows {
        let line = ours.get(&row.address);
        match (judge(&row, line, bases.get(&print_of(&row.address)), choices), line) {
            (Verdict::Apply, _) if !changed.insert(row.address.clone()) => {
                faults.push(CellFault::new(row.cell, "an earlier row changes this line too; keep one of them"));
            }
            (Verdict::Apply, Some(line)) => {
                // A block of YAML keeps its last line break.
                let ending = &line.text[line.text.trim_end().len()..];
                edits.push(Edit::set(&line.entry, line.path.clone(), format!("{}{ending}", row.text).into()));
                let entry = line.entry.to_string();
                let column = line.path.to_string();
                report.changes.push(CellChange { cell: row.cell, entry, column, old: tidy(&line.text), new: row.text });
            }
            (Verdict::Kept, _) => report.kept += 1,
            (Verdict::Skip(why), _) => report.skipped.push(Skipped { cell: row.cell, message: why.into() }),
            (Verdict::Fault(why), _) => faults.push(CellFault::new(row.cell, why)),
            (Verdict::Clash(clash), _) => clashes.push(clash),
            (Verdict::Same | Verdict::Apply, _) => {}
        }
    }
    if !faults.is_empty() {
        return Err(SheetError::Cells(faults));
    }
    if !clashes.is_empty() {
        return Err(SheetError::Clashes(clashes));
    }
    report.project = project.apply(&Edit::Many(edits)).map_err(|error| SheetError::Unusable(error.to_string()))?;
    check_result(project, &report)?;
    Ok(report)
}

/// A proofreader who breaks a placeholder is told which cell it is.
fn check_result(project: &Project, report: &Import) -> Result<(), SheetError> {
    let Some(first) = report.changes.first() else { return Ok(()) };
    let mut checker = Checker::default();
    let before = checker.check(project);
    let after = checker.check(&report.project);
    let by_line: HashMap<_, _> =
        report.changes.iter().map(|own| ((own.entry.clone(), own.column.clone()), own)).collect();
    let mut faults = Vec::new();
    for found in new_errors(&before, &after) {
        let own = found.entry.as_ref().and_then(|entry| by_line.get(&(entry.to_string(), found.path.to_string())));
        faults.push(CellFault::new(own.unwrap_or(&first).cell.clone(), format!("{}; {}", found.message, found.help)));
    }
    if faults.is_empty() { Ok(()) } else { Err(SheetError::Cells(faults)) }
}

/// What would be lost if this file were replaced.
pub(super) fn loss_in(project: &Project, bytes: &[u8]) -> Option<String> {
    let Ok(book) = read_book(bytes, &ReadOptions::default()) else { return Some("is not a sheet of lines".into()) };
    if let Some(loss) = book.loss() {
        return Some(loss.into());
    }
    match import(project, &book, &Choices::default()) {
        Ok(import) if !import.changes.is_empty() => {
            Some(format!("holds {} that the pack does not have", count_of(import.changes.len(), "edit")))
        }
        Ok(import) => import.ignored_columns.first().map(|heading| format!("has a column of its own, `{heading}`")),
        Err(_) => Some("holds rows that the pack does not have".into()),
    }
}
