//! `diff`.

use std::path::Path;

use clap::{Args, ValueEnum};
use dossier_exchange::Version;
use dossier_exporter::BUNDLE_FILE;
use dossier_schema::{Bundle, MANIFEST_FILE, is_language_code};
use serde_json::json;

use crate::arguments::ReportFormat;
use crate::console::{Failure, Verdict, print, print_json, printable, remark};
use crate::loaded::{at_the_place_of, check, open};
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

fn read_bundle(file: &Path) -> Result<Bundle, Failure> {
    let refused = |why: &dyn std::fmt::Display| Failure(format!("cannot read {}: {why}", file.display()));
    let bytes = std::fs::read(file).map_err(|error| refused(&error))?;
    Bundle::from_json(&bytes).map_err(|error| refused(&error))
}

fn bundle_version(file: &Path) -> Result<Version, Failure> {
    file.parent().map(dossier_content::recover).transpose()?;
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
    Version::of_bundle(main, translated).map_err(|error| Failure(format!("cannot read {}: {error}", file.display())))
}

/// Also says whether all of it could be read.
fn side(name: Option<&str>) -> Result<(Version, bool), Failure> {
    let path = Path::new(name.unwrap_or_default());
    let file =
        if path.is_dir() && !path.join(MANIFEST_FILE).exists() { path.join(BUNDLE_FILE) } else { path.to_owned() };
    if file.is_file() && !file.ends_with(MANIFEST_FILE) {
        return Ok((bundle_version(&file)?, true));
    }
    let project = open(name)?;
    let checked = check(&mut dossier_validator::Checker::default(), &project);
    let is_sound = !checked.has_errors();
    if !is_sound {
        remark(&printable(&format!(
            "{} has errors, so this may be incomplete; run `dossier validate`.",
            project.origin()
        )));
    }
    Ok((Version::of_project(project, checked.pack), is_sound))
}

pub(crate) fn diff(arguments: &Diff) -> Result<Verdict, Failure> {
    let (before, _) = side(Some(&at_the_place_of(&arguments.before, arguments.after.as_deref())))?;
    let (after, is_sound) = side(arguments.after.as_deref())?;
    let diff = busy("Comparing", || dossier_exchange::diff(&before, &after));
    match arguments.format {
        ReportFormat::Human => print(&diff.to_text()),
        ReportFormat::Markdown => {
            let notes = dossier_exchange::diff_for_players(&before, &after);
            if notes != diff {
                remark(
                    "These notes leave out changes to what the game hides from players. The other formats show them.",
                );
            }
            print(&notes.to_markdown())
        }
        ReportFormat::Json => print_json(json!(diff)),
    }?;
    Ok(Verdict::of(is_sound && (arguments.deny.is_none() || diff.removed.is_empty())))
}
