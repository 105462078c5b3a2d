//! The report as JSON, for other programs.

use dossier_content::{Diagnostic, Place};
use dossier_schema::{Code, Severity};
use indexmap::IndexMap;
use serde::Serialize;

use super::{REPORT_FORMAT, Report};

#[derive(Serialize)]
pub(super) struct Document<'d> {
    format: u32,
    passed: bool,
    errors: usize,
    warnings: usize,
    entries: &'d IndexMap<String, usize>,
    diagnostics: Vec<Item<'d>>,
}

#[derive(Serialize)]
struct Item<'d> {
    code: Code,
    severity: Severity,
    message: &'d str,
    #[serde(flatten)]
    position: Position<'d>,
    entry: Option<String>,
    path: Option<String>,
    help: &'d str,
    related: Vec<Related<'d>>,
    fix: Option<Fix<'d>>,
}

#[derive(Serialize)]
struct Position<'d> {
    file: &'d str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Serialize)]
struct Related<'d> {
    message: &'d str,
    #[serde(flatten)]
    position: Position<'d>,
}

#[derive(Serialize)]
struct Fix<'d> {
    title: &'d str,
    safe: bool,
}

fn position(place: &Place) -> Position<'_> {
    let (line, column) = place.start();
    let (end_line, end_column) = place.end();
    Position { file: place.file.label(), line, column, end_line, end_column }
}

fn item(diagnostic: &Diagnostic) -> Item<'_> {
    Item {
        code: diagnostic.code,
        severity: diagnostic.severity,
        message: &diagnostic.message,
        position: position(&diagnostic.place),
        entry: diagnostic.entry.as_ref().map(ToString::to_string),
        path: (!diagnostic.path.is_empty()).then(|| diagnostic.path.to_string()),
        help: &diagnostic.help,
        related: diagnostic
            .related
            .iter()
            .map(|(place, message)| Related { message, position: position(place) })
            .collect(),
        fix: diagnostic.fix.as_ref().map(|fix| Fix { title: &fix.title, safe: fix.safe }),
    }
}

pub(super) fn document<'r>(report: &Report<'r>) -> Document<'r> {
    let checked = report.checked;
    Document {
        format: REPORT_FORMAT,
        passed: report.passes(),
        errors: checked.count(Severity::Error),
        warnings: checked.count(Severity::Warning),
        entries: &checked.entries,
        diagnostics: checked.diagnostics.iter().map(item).collect(),
    }
}
