//! `sheet` and `strings`: files that leave the pack, and come back changed.

mod sheet;
mod strings;

use std::path::{Path, PathBuf};

use clap::Args;
use dossier_content::Project;
use dossier_exchange::sheet::Skipped;
use dossier_exchange::{Choices, Clash, Side, read_file};
use dossier_schema::{count_of, list_of};
use serde_json::{Value, json};

pub(crate) use sheet::{Sheet, sheet};
pub(crate) use strings::{Strings, strings};

use crate::console::{Failure, Verdict, printable, remark};
use crate::flags::{Common, Force, Reporting};
use crate::loaded::{open, until_saved};

/// Past this, a list of faults or changes is cut short for people.
const MOST_LINES: usize = 200;

#[derive(Args)]
pub(crate) struct Outgoing {
    #[command(flatten)]
    common: Common,
    /// The file to write. Its extension gives its type
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

#[derive(Args)]
#[command(after_help = "PACK is a folder; by default, the pack around this one.")]
pub(crate) struct Incoming {
    #[arg(required = true, num_args = 1..=2, value_name = "FILE", hide = true)]
    words: Vec<String>,
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Where both sides have changed a value, whose to keep: `pack` or `file`, or for one cell, such as C12=file
    #[arg(long, value_name = "[CELL=]SIDE", value_parser = parse_choice)]
    keep: Vec<Choice>,
    #[command(flatten)]
    report: Reporting,
}

#[derive(Clone)]
struct Choice {
    cell: Option<String>,
    side: Side,
}

fn parse_choice(typed: &str) -> Result<Choice, String> {
    let (cell, side) = match typed.rsplit_once('=') {
        Some((cell, side)) => (Some(cell.to_owned()), side),
        None => (None, typed),
    };
    match side {
        "pack" => Ok(Choice { cell, side: Side::Pack }),
        "file" => Ok(Choice { cell, side: Side::File }),
        _ => Err("write `pack` or `file`, after `CELL=` if it is for one cell".into()),
    }
}

/// The first [`MOST_LINES`] lines, and a count of the rest.
fn some_of(lines: impl IntoIterator<Item = String>) -> String {
    let mut lines = lines.into_iter();
    let mut text: String = lines.by_ref().take(MOST_LINES).map(|line| line + "\n").collect();
    let more = lines.count();
    if more > 0 {
        text += &format!("and {more} more\n");
    }
    text
}

fn skipped_text(skipped: &[Skipped]) -> String {
    some_of(skipped.iter().map(|skipped| format!("Left out {}: {}.", skipped.cell, skipped.message)))
}

/// Says how many of the pack's newer values the file has left as they are.
fn kept_text(kept: usize, noun: &str) -> String {
    if kept == 0 {
        String::new()
    } else {
        format!("Kept {} that the pack has changed since the export.\n", count_of(kept, noun))
    }
}

impl Incoming {
    fn pack(&self) -> Option<&str> {
        match self.words.as_slice() {
            [pack, _file] => Some(pack.as_str()),
            _ => None,
        }
    }

    fn file(&self) -> &str {
        self.words.last().map_or("", String::as_str)
    }

    fn choices(&self) -> Choices {
        let mut choices = Choices::default();
        for Choice { cell, side } in &self.keep {
            match cell {
                Some(cell) => {
                    choices.by_cell.insert(cell.clone(), *side);
                }
                None => choices.otherwise = Some(*side),
            }
        }
        choices
    }

    /// Calls `import` with the pack and the file's bytes.
    fn run(&self, import: impl Fn(&Project, Vec<u8>) -> Result<Verdict, Failure>) -> Result<Verdict, Failure> {
        until_saved(open(self.pack())?, |project| {
            let bytes = read_file(Path::new(self.file())).map_err(Failure)?;
            import(project, bytes)
        })
    }

    /// Saves, unless it is a dry run, and reports.
    fn finish(&self, before: &Project, after: &Project, mut json: Value, text: &str) -> Result<Verdict, Failure> {
        let saves = !self.dry_run && after.differs_from(before);
        let files = if saves { after.save(before)? } else { Vec::new() };
        let last = match files.len() {
            0 if self.dry_run => "This was a dry run, so nothing was written.".to_owned(),
            0 => "Nothing had to be written.".to_owned(),
            1..=3 => format!("Wrote {}.", list_of(&files, "and")),
            count => format!("Wrote {count} files."),
        };
        json["dry_run"] = json!(self.dry_run);
        json["files"] = json!(files);
        self.report.print(json, &format!("{text} {last}\n"))
    }

    fn unusable(&self, why: &dyn std::fmt::Display) -> Failure {
        Failure(format!("cannot import {}: {why}", self.file()))
    }

    fn refuse(&self, lines: &[String], summary: &str, mut json: Value) -> Result<Verdict, Failure> {
        let lines = some_of(lines.iter().map(|line| format!("{}, {line}", self.file())));
        remark(&printable(&format!("{lines}{summary}.")));
        json["error"] = json!(summary);
        self.report.print(json, "")?;
        Ok(Verdict::Failed)
    }

    fn refuse_faults(&self, lines: &[String], faults: Value) -> Result<Verdict, Failure> {
        let summary = format!("{} has {}, so nothing was imported", self.file(), count_of(lines.len(), "fault"));
        self.refuse(lines, &summary, json!({ "faults": faults }))
    }

    fn refuse_clashes(&self, clashes: &[Clash]) -> Result<Verdict, Failure> {
        let lines: Vec<String> = clashes.iter().map(|clash| format!("{}: {clash}", clash.cell)).collect();
        let example = clashes.first().map_or(String::new(), |clash| format!("{}=file", clash.cell));
        // A shell would take these characters for its own.
        let example = if example.contains([' ', '!']) { format!("'{example}'") } else { example };
        let summary = format!(
            "{} changed on both sides, so nothing was imported; add `--keep file` or `--keep pack`, or choose for one as in `--keep {example}`",
            count_of(clashes.len(), "value")
        );
        let faults: Value =
            clashes.iter().map(|clash| json!({ "cell": clash.cell, "message": clash.to_string() })).collect();
        self.refuse(&lines, &summary, json!({ "faults": faults, "clashes": clashes }))
    }
}
