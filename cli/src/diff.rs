//! `diff`.

use std::path::Path;

use clap::{Args, ValueEnum};
use dossier_exporter::BUNDLE_FILE;
use dossier_schema::{Bundle, MANIFEST_FILE, Pack};
use serde_json::json;

use crate::arguments::ReportFormat;
use crate::console::{Failure, Verdict, print, print_json, remark};
use crate::loaded::{check, open};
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

/// Also says whether all of it could be read.
fn side(name: Option<&str>) -> Result<(Pack, bool), Failure> {
    let path = Path::new(name.unwrap_or_default());
    let file =
        if path.is_dir() && !path.join(MANIFEST_FILE).exists() { path.join(BUNDLE_FILE) } else { path.to_owned() };
    if file.is_file() && !file.ends_with(MANIFEST_FILE) {
        file.parent().map(dossier_content::recover).transpose()?;
        let refused = |why: &dyn std::fmt::Display| Failure(format!("cannot read {}: {why}", file.display()));
        let bundle = Bundle::from_json(&std::fs::read(&file).map_err(|error| refused(&error))?);
        return Ok((bundle.and_then(|bundle| bundle.to_pack()).map_err(|error| refused(&error))?, true));
    }
    let project = open(name)?;
    let checked = check(&mut dossier_validator::Checker::default(), &project);
    let is_sound = !checked.has_errors();
    (!is_sound).then(|| {
        remark(&format!("{} has errors, so this may be incomplete; run `dossier validate`.", project.origin()))
    });
    Ok((checked.pack, is_sound))
}

pub(crate) fn diff(arguments: &Diff) -> Result<Verdict, Failure> {
    let ((before, _), (after, is_sound)) = (
        side(Some(&crate::loaded::at_the_place_of(&arguments.before, arguments.after.as_deref())))?,
        side(arguments.after.as_deref())?,
    );
    let diff = busy("Comparing", || dossier_exporter::diff(&before, &after));
    match arguments.format {
        ReportFormat::Human => print(&diff.to_text()),
        ReportFormat::Markdown => print(&diff.to_markdown()),
        ReportFormat::Json => print_json(json!(diff)),
    }?;
    Ok(Verdict::of(is_sound && (arguments.deny.is_none() || diff.removed.is_empty())))
}
