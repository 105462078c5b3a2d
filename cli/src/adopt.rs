//! `adopt`: a card database becomes a pack where it lies.

use std::path::PathBuf;

use clap::Args;
use dossier_exchange::Adoption;
use dossier_schema::{MANIFEST_FILE, Severity, count_of};
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::Reporting;
use crate::loaded::{check_once, open, summary};
use crate::progress::busy;

#[derive(Args)]
pub(crate) struct Adopt {
    /// The folder that holds the database
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Say what would be written, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    pub report: Reporting,
}

pub(crate) fn adopt(arguments: &Adopt) -> Result<Verdict, Failure> {
    let adoption = busy("Reading the database", || Adoption::study(&arguments.dir))?;
    let files: Vec<String> = adoption.files().into_iter().map(|(path, _)| path).collect();
    let what = match files.len() - 1 {
        0 => MANIFEST_FILE.to_owned(),
        schemas => format!("{MANIFEST_FILE} and {}", count_of(schemas, "schema")),
    };
    let mut text = adoption.to_text();
    let mut json = adoption.to_json();
    if arguments.dry_run {
        json["written"] = json!([]);
        text += &format!("Without --dry-run, this writes {what}.\n");
        return arguments.report.print(json, &text);
    }

    adoption.write()?;
    // A folder may have the name of a built-in pack, or start as a revision does.
    let folder =
        if arguments.dir.is_absolute() { arguments.dir.clone() } else { PathBuf::from(".").join(&arguments.dir) };
    let project = open(Some(&folder.to_string_lossy()))?;
    let checked = check_once(&project);
    json["written"] = json!(files);
    json["errors"] = json!(checked.count(Severity::Error));
    json["warnings"] = json!(checked.count(Severity::Warning));
    text += &format!("Wrote {what}, and changed no other file. Correct any wrong guess in {MANIFEST_FILE}.\n");
    text += &summary(&project, &checked);
    arguments.report.print(json, &text)
}
