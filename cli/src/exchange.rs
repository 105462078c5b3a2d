//! `sheet` and `strings`: files that leave the pack, and come back changed.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use dossier_content::{Project, write_atomically};
use dossier_exporter::sheet::{self, SheetError, SheetType};
use dossier_exporter::strings::{self, StringsError};
use dossier_render::language::languages;
use dossier_schema::{count_of, list_of};
use serde_json::{Map, Value, json};

use crate::arguments::{Common, Reporting};
use crate::console::{Failure, Verdict, printable, remark};
use crate::loaded::{Loaded, check, open};
use crate::progress::busy;

/// Past this, a list of faults or changes is cut short for people.
const MOST_LINES: usize = 200;

#[derive(Subcommand)]
pub(crate) enum Sheet {
    /// Write one kind as a .csv, .tsv or .xlsx file
    Export {
        #[command(flatten)]
        export: Outgoing,
        /// The kind, such as cards
        #[arg(long)]
        kind: String,
    },
    /// Update one kind from such a file, by id, all or nothing
    #[command(override_usage = "dossier sheet import [OPTIONS] [PACK] <FILE> --kind <KIND>")]
    Import {
        #[command(flatten)]
        import: Incoming,
        /// The kind, such as cards
        #[arg(long)]
        kind: String,
    },
}

#[derive(Subcommand)]
pub(crate) enum Strings {
    /// Write every text, with its translation so far, as a .po or .xlsx file
    Export {
        #[command(flatten)]
        export: Outgoing,
        /// The language, such as fr or pt-BR
        #[arg(long, value_name = "CODE")]
        lang: String,
    },
    /// Take a translator's file into locales/CODE.po, all or nothing
    #[command(override_usage = "dossier strings import [OPTIONS] [PACK] <FILE> --lang <CODE>")]
    Import {
        #[command(flatten)]
        import: Incoming,
        /// The language, such as fr or pt-BR
        #[arg(long, value_name = "CODE")]
        lang: String,
    },
    /// Count what is translated, missing and stale in each language
    Status(Common),
}

#[derive(Args)]
pub(crate) struct Outgoing {
    #[command(flatten)]
    common: Common,
    /// The file to write. Its extension gives its type
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Args)]
#[command(after_help = "PACK is a folder; by default, the pack around this one.")]
pub(crate) struct Incoming {
    #[arg(required = true, num_args = 1..=2, value_name = "FILE", hide = true)]
    words: Vec<String>,
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    report: Reporting,
}

impl Sheet {
    pub(crate) fn report(&self) -> &Reporting {
        match self {
            Self::Export { export, .. } => &export.common.report,
            Self::Import { import, .. } => &import.report,
        }
    }
}

impl Strings {
    pub(crate) fn report(&self) -> &Reporting {
        match self {
            Self::Export { export: Outgoing { common, .. }, .. } | Self::Status(common) => &common.report,
            Self::Import { import, .. } => &import.report,
        }
    }
}

fn some_of(lines: Vec<String>) -> String {
    let more = lines.len().checked_sub(MOST_LINES).filter(|&more| more > 0).map(|more| format!("and {more} more"));
    lines.into_iter().take(MOST_LINES).chain(more).map(|line| line + "\n").collect()
}

impl Incoming {
    fn read(&self) -> Result<(Project, &str, Vec<u8>), Failure> {
        let (file, pack) = self.words.split_last().ok_or_else(|| Failure("give a file".into()))?;
        let bytes =
            std::fs::read(file).map_err(|error| Failure(format!("cannot read {file}: {error}; check the path")))?;
        Ok((open(pack.first().map(String::as_str))?, file, bytes))
    }

    /// Saves, unless it is a dry run, and reports.
    fn finish(&self, (before, after): (&Project, &Project), mut json: Value, text: String) -> Result<Verdict, Failure> {
        let files = if self.dry_run || !after.differs_from(before) { Vec::new() } else { after.save(before)? };
        let last = match files.len() {
            0 if self.dry_run => "This was a dry run, so nothing was written.".to_owned(),
            0 => "Nothing had to be written.".to_owned(),
            1..=3 => format!("Wrote {}.", list_of(&files, "and")),
            count => format!("Wrote {count} files."),
        };
        (json["dry_run"], json["files"]) = (json!(self.dry_run), json!(files));
        self.report.print(json, &format!("{text} {last}\n"))
    }

    fn refuse(&self, file: &str, faults: Vec<String>, listed: Value) -> Result<Verdict, Failure> {
        let summary = format!("{file} has {}, so nothing was imported", count_of(faults.len(), "fault"));
        remark(&printable(&format!(
            "{}{summary}.",
            some_of(faults.iter().map(|fault| format!("{file}, {fault}")).collect())
        )));
        self.report.print(json!({ "error": summary, "faults": listed }), "").map(|_| Verdict::Failed)
    }
}

fn written(file: &Path, bytes: &[u8]) -> Result<String, Failure> {
    write_atomically(file, bytes)?;
    Ok(file.display().to_string())
}

pub(crate) fn sheet(command: &Sheet) -> Result<Verdict, Failure> {
    let (arguments, kind) = match command {
        Sheet::Import { import, kind } => (import, kind),
        Sheet::Export { export: Outgoing { common, out }, kind } => {
            let loaded = Loaded::open(common)?;
            let (project, pack) = (&loaded.project, &loaded.checked.pack);
            let (bytes, rows) = busy("Exporting", || sheet::export(project, pack, kind, SheetType::of(out)?))?;
            let file = written(out, &bytes)?;
            return loaded.finish(
                true,
                json!({ "file": file, "rows": rows }),
                &format!("Wrote {} to {file}.\n", count_of(rows, "row")),
            );
        }
    };
    let (project, file, bytes) = arguments.read()?;
    let import = match busy("Importing", || sheet::import(&project, kind, &bytes)) {
        Ok(import) => import,
        Err(SheetError::Cells(faults)) => {
            return arguments.refuse(file, faults.iter().map(|fault| format!("cell {fault}")).collect(), json!(faults));
        }
        Err(error) => return Err(Failure(format!("cannot import {file}: {error}"))),
    };
    let shown =
        |text: &str| if text.trim().is_empty() { "(empty)".to_owned() } else { text.trim().replace('\n', " / ") };
    let changes = import
        .changes
        .iter()
        .map(|change| format!("{}.{}: {} → {}", change.entry, change.column, shown(&change.old), shown(&change.new)));
    let ignored =
        import.ignored_columns.iter().map(|heading| format!("The column `{heading}` is no field, and was left out."));
    let lines = some_of(changes.chain(import.added.iter().map(|id| format!("{kind}.{id}: new"))).collect())
        + &some_of(ignored.collect());
    let text = format!(
        "{lines}{}: {} changed, {} added.",
        count_of(import.rows, "row"),
        count_of(import.changes.len(), "cell"),
        count_of(import.added.len(), "entry")
    );
    arguments.finish((&project, &import.project), json!(import), text)
}

pub(crate) fn strings(command: &Strings) -> Result<Verdict, Failure> {
    match command {
        Strings::Status(common) => {
            let loaded = Loaded::open(common)?;
            let (project, pack) = (&loaded.project, &loaded.checked.pack);

            let tallies = languages(project)
                .into_iter()
                .map(|code| Ok((code, strings::tally(project, pack, code)?)))
                .collect::<Result<Vec<_>, StringsError>>()?;
            let text: String = tallies.iter().map(|(code, tally)| format!("{code}: {tally}\n")).collect();
            let json: Map<String, Value> =
                tallies.iter().map(|(code, tally)| ((*code).to_owned(), json!(tally))).collect();
            loaded.finish(
                true,
                json!({ "languages": json }),
                if text.is_empty() {
                    "The pack has no translations; start one with `dossier strings export`.\n"
                } else {
                    &text
                },
            )
        }
        Strings::Export { export: Outgoing { common, out }, lang } => {
            let loaded = Loaded::open(common)?;
            let (project, pack) = (&loaded.project, &loaded.checked.pack);
            let (bytes, tally) = strings::export(project, pack, lang, out)?;
            let (file, mut json) = (written(out, &bytes)?, json!(tally));
            json["file"] = json!(file);
            loaded.finish(true, json, &format!("Wrote {file}: {tally}.\n"))
        }
        Strings::Import { import: arguments, lang } => {
            let (project, file, bytes) = arguments.read()?;
            let import = match strings::import(
                &project,
                &check(&mut dossier_validator::Checker::default(), &project).pack,
                lang,
                &bytes,
            ) {
                Ok(import) => import,
                Err(StringsError::Messages(faults)) => {
                    return arguments.refuse(
                        file,
                        faults.clone(),
                        faults.iter().map(|fault| json!({ "message": fault })).collect(),
                    );
                }
                Err(error) => return Err(Failure(format!("cannot import {file}: {error}"))),
            };
            let unknown = some_of(
                import
                    .unknown
                    .iter()
                    .map(|key| {
                        format!("The pack has no such text under `{key}`. Its translation is kept, and not used.")
                    })
                    .collect(),
            );
            arguments.finish(
                (&project, &import.project),
                json!(import),
                format!("{unknown}{} updated: {}.", count_of(import.updated, "text"), import.tally),
            )
        }
    }
}
