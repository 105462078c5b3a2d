//! `diff`.

use std::path::Path;

use clap::{Args, ValueEnum};
use dossier_exchange::Version;
use dossier_exporter::BUNDLE_FILE;
use dossier_schema::{Bundle, MANIFEST_FILE, is_language_code};
use serde_json::json;

use crate::console::{Failure, Verdict, print, print_json, printable, remark};
use crate::flags::ReportFormat;
use crate::loaded::{at_the_place_of, check_once, open};
use crate::progress::busy;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Deny {
    Removed,
}

#[derive(Args)]
pub(crate) struct Diff {
    /// Before: a pack's folder, a built-in pack's id, git:REV[:PATH], or a bundle's file or folder
    #[arg(value_name = "A")]
    before: String,
    /// After [default: the pack around this folder]
    #[arg(value_name = "B")]
    after: Option<String>,
    /// Fail if an id is gone with no alias
    #[arg(long, value_enum)]
    deny: Option<Deny>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    pub format: ReportFormat,
}

fn unreadable(file: &Path, why: impl std::fmt::Display) -> Failure {
    Failure(format!("cannot read {}: {why}", file.display()))
}

fn read_bundle(file: &Path) -> Result<Bundle, Failure> {
    let bytes = std::fs::read(file).map_err(|error| unreadable(file, error))?;
    Bundle::from_json(&bytes).map_err(|error| unreadable(file, error))
}

fn bundle_version(file: &Path) -> Result<Version, Failure> {
    // An export that was cut off may have left the folder half replaced.
    if let Some(folder) = file.parent() {
        dossier_content::recover(folder)?;
    }
    let mut main = read_bundle(file)?;
    let mut translated = Vec::new();
    // A translated bundle's own words are already its content, and a copy under another name has no others beside it.
    if main.language.is_some() || !file.ends_with(BUNDLE_FILE) {
        main.languages.clear();
    }
    for code in main.languages.keys().filter(|code| is_language_code(code)) {
        let other = file.with_file_name(format!("bundle.{code}.json"));
        if other.is_file() {
            translated.push(read_bundle(&other)?);
        }
    }
    Version::of_bundle(main, translated).map_err(|error| unreadable(file, error))
}

/// One of the two things that are compared.
struct Side {
    version: Version,
    /// Whether all of it could be read.
    is_sound: bool,
}

fn side(name: Option<&str>) -> Result<Side, Failure> {
    let path = Path::new(name.unwrap_or_default());
    let is_export_folder = path.is_dir() && !path.join(MANIFEST_FILE).exists();
    let file = if is_export_folder { path.join(BUNDLE_FILE) } else { path.to_owned() };
    if file.is_file() && !file.ends_with(MANIFEST_FILE) {
        return Ok(Side { version: bundle_version(&file)?, is_sound: true });
    }
    let project = open(name)?;
    let checked = check_once(&project);
    let is_sound = !checked.has_errors();
    if !is_sound {
        let warning = format!("{} has errors, so this may be incomplete; run `dossier validate`.", project.origin());
        remark(&printable(&warning));
    }
    Ok(Side { version: Version::of_project(project, checked.pack), is_sound })
}

pub(crate) fn diff(arguments: &Diff) -> Result<Verdict, Failure> {
    let before_name = at_the_place_of(&arguments.before, arguments.after.as_deref());
    let before = side(Some(&before_name))?;
    let after = side(arguments.after.as_deref())?;
    let diff = busy("Comparing", || dossier_exchange::diff(&before.version, &after.version));
    match arguments.format {
        ReportFormat::Human => print(&diff.to_text())?,
        ReportFormat::Markdown => {
            let notes = dossier_exchange::diff_for_players(&before.version, &after.version);
            if notes != diff {
                remark(
                    "These notes leave out changes to what the game hides from players. The other formats show them.",
                );
            }
            print(&notes.to_markdown())?;
        }
        ReportFormat::Json => print_json(json!(diff))?,
    }
    let is_denied = arguments.deny.is_some() && !diff.removed.is_empty();
    Ok(Verdict::of(after.is_sound && !is_denied))
}
