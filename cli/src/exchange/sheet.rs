//! `sheet`.

use clap::{Args, Subcommand};
use dossier_content::Project;
use dossier_exchange::sheet::{self, CellChange, Import, ImportOptions, ReadOptions, SheetError};
use dossier_schema::count_of;
use serde_json::json;

use super::{Incoming, Outgoing, kept_text, skipped_text, some_of};
use crate::console::{Failure, Verdict};
use crate::flags::Reporting;
use crate::loaded::Loaded;
use crate::progress::busy;

#[derive(Subcommand)]
pub(crate) enum Sheet {
    /// Write one kind, or every line that players read, as a .csv, .tsv or .xlsx file
    Export {
        #[command(flatten)]
        export: Outgoing,
        #[command(flatten)]
        rows: Rows,
    },
    /// Take in what was edited in such a file, by id, all or nothing
    #[command(override_usage = "dossier sheet import [OPTIONS] [PACK] <FILE> <--kind <KIND>|--lines>")]
    Import {
        #[command(flatten)]
        import: Incoming,
        #[command(flatten)]
        rows: Rows,
        /// The encoding of a .csv or .tsv file, such as windows-1251 [default: UTF-8, or else a guess]
        #[arg(long, value_name = "NAME")]
        encoding: Option<String>,
        /// Read only this tab of a workbook. Repeat it for several
        #[arg(long, value_name = "NAME")]
        tab: Vec<String>,
    },
}

/// What a sheet has a row for.
#[derive(Args)]
#[group(required = true, multiple = false)]
pub(crate) struct Rows {
    /// The kind, such as cards
    #[arg(long)]
    kind: Option<String>,
    /// Every line that players read, for a proofreader
    #[arg(long)]
    lines: bool,
}

impl Rows {
    fn kind(&self) -> &str {
        self.kind.as_deref().unwrap_or(sheet::ALL_LINES)
    }
}

impl Sheet {
    pub(crate) fn report(&self) -> &Reporting {
        match self {
            Self::Export { export, .. } => &export.common.report,
            Self::Import { import, .. } => &import.report,
        }
    }
}

pub(crate) fn sheet(command: &Sheet) -> Result<Verdict, Failure> {
    match command {
        Sheet::Export { export: arguments, rows } => export(arguments, rows.kind()),
        Sheet::Import { import: arguments, rows, encoding, tab } => {
            let read = ReadOptions { encoding: encoding.clone(), tabs: tab.clone() };
            let options = ImportOptions { read, choices: arguments.choices() };
            arguments.run(|project, bytes| import(arguments, project, rows.kind(), bytes, &options))
        }
    }
}

fn export(Outgoing { common, out, force }: &Outgoing, kind: &str) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(common)?;
    let written =
        busy("Exporting", || sheet::export_to(&loaded.project, &loaded.checked.pack, kind, out, force.overwrite()));
    let rows = written.map_err(Failure::of_exchange_file)?;
    let file = out.display().to_string();
    let text = format!("Wrote {} to {file}.\n", count_of(rows, "row"));
    loaded.finish(true, || json!({ "file": file, "rows": rows }), &text)
}

fn import(
    arguments: &Incoming,
    project: &Project,
    kind: &str,
    bytes: Vec<u8>,
    options: &ImportOptions,
) -> Result<Verdict, Failure> {
    match busy("Importing", || sheet::import(project, kind, bytes, options)) {
        Ok(import) => arguments.finish(project, &import.project, json!(import), &import_text(&import, kind)),
        Err(SheetError::Cells(faults)) => {
            let lines: Vec<String> = faults.iter().map(|fault| format!("cell {fault}")).collect();
            arguments.refuse_faults(&lines, json!(faults))
        }
        Err(SheetError::Clashes(clashes)) => arguments.refuse_clashes(&clashes),
        Err(error) => Err(arguments.unusable(&error)),
    }
}

/// A cell's text on one line.
fn shown(text: &str) -> String {
    let text = text.trim();
    if text.is_empty() { "(empty)".to_owned() } else { text.replace('\n', " / ") }
}

fn change_line(change: &CellChange) -> String {
    let dot = if change.column.starts_with('[') { "" } else { "." };
    format!("{}{dot}{}: {} → {}", change.entry, change.column, shown(&change.old), shown(&change.new))
}

fn import_text(import: &Import, kind: &str) -> String {
    let changes = import.changes.iter().map(change_line);
    let additions = import.added.iter().map(|id| format!("{kind}.{id}: new"));
    let mut text = some_of(changes.chain(additions));
    text += &some_of(
        import.ignored_columns.iter().map(|heading| format!("The column `{heading}` is no field, and was left out.")),
    );
    text += &some_of(import.ignored_tabs.iter().map(|tab| format!("The tab `{tab}` was not read.")));
    text += &skipped_text(&import.skipped);
    text += &kept_text(import.kept, "cell");
    if let Some(encoding) = import.guessed_encoding {
        text += &format!(
            "The file is not UTF-8, and was read as {encoding}. If its letters look wrong, give --encoding.\n"
        );
    }
    let rows = count_of(import.rows, "row");
    let changed = count_of(import.changes.len(), "cell");
    let added = count_of(import.added.len(), "entry");
    text + &format!("{rows}: {changed} changed, {added} added.")
}
