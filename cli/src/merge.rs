//! `merge`: the driver that git calls, and its set-up.

use std::path::{Path, PathBuf};

use clap::Args;
use dossier_content::{MAX_FILE_BYTES, Origin, Project, install_merge_driver, merge_lines, write_atomically};
use dossier_exchange::merge::{Subject, Versions, merge_file};
use dossier_schema::{MANIFEST_FILE, count_of};
use serde_json::json;

use crate::console::{Failure, Verdict, print_json, printable, remark};
use crate::flags::Reporting;

#[derive(Args)]
pub(crate) struct Merge {
    /// Set up the git repository around this folder to merge packs and PO files by entry
    #[arg(long, conflicts_with_all = ["base", "marker_size"])]
    install: bool,
    /// The file as both sides began with it
    #[arg(required_unless_present = "install", requires = "theirs")]
    base: Option<PathBuf>,
    /// Our version, which the result replaces
    ours: Option<PathBuf>,
    /// Their version
    theirs: Option<PathBuf>,
    /// Where the file belongs, which says what pack and kind it is of [default: OURS]
    path: Option<PathBuf>,
    /// How long the markers around a conflict are
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..))]
    marker_size: u8,
    #[command(flatten)]
    pub report: Reporting,
}

pub(crate) fn merge(arguments: &Merge) -> Result<Verdict, Failure> {
    let (Some(base), Some(ours), Some(theirs)) = (&arguments.base, &arguments.ours, &arguments.theirs) else {
        return install(&arguments.report);
    };
    let path = arguments.path.as_ref().unwrap_or(ours);
    let marker_size = usize::from(arguments.marker_size);
    let files = Versions { base, ours, theirs }.map(PathBuf::as_path);
    let by_entry = merge_by_entry(files, path, marker_size)?;
    let is_clean = match &by_entry {
        Some(conflicts) => conflicts.is_empty(),
        None => merge_lines(base, ours, theirs, marker_size)
            .map_err(|error| Failure(format!("cannot run git to merge {} by lines: {error}", path.display())))?,
    };
    if arguments.report.is_json() {
        print_json(
            json!({ "clean": is_clean, "by_entry": by_entry.is_some(), "conflicts": by_entry.unwrap_or_default() }),
        )?;
    } else if let Some(conflicts) = by_entry.filter(|conflicts| !conflicts.is_empty()) {
        const MOST_NAMED: usize = 10;
        let named = conflicts[..conflicts.len().min(MOST_NAMED)].join(", ");
        let count = count_of(conflicts.len(), "conflict");
        remark(&printable(&format!("{}: {count} ({named}). The editor shows each as a choice.", path.display())));
    }
    Ok(Verdict::of(is_clean))
}

fn install(report: &Reporting) -> Result<Verdict, Failure> {
    let repository = install_merge_driver(&std::env::current_dir()?, &std::env::current_exe()?)
        .map_err(|error| Failure(format!("cannot set up merging: {error}; run this inside a git repository")))?;
    let text = format!(
        "Git now merges the packs and PO files in {} by entry. Each clone needs this once.\n",
        repository.display()
    );
    report.print(json!({ "repository": repository }), &text)
}

/// The pack that a file is in, and the file's path there.
fn pack_of(path: &Path) -> Option<(Project, String)> {
    let path = std::path::absolute(path).ok()?;
    let folder = path.ancestors().skip(1).find(|folder| folder.join(MANIFEST_FILE).is_file())?;
    let inside = path.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/");
    Some((Project::open_without_content(Origin::Folder(folder.to_owned())).ok()?, inside))
}

/// Writes the merge over ours, and says what each conflict is about. `None` if the file must be merged by lines.
fn merge_by_entry(files: Versions<&Path>, path: &Path, marker_size: usize) -> Result<Option<Vec<String>>, Failure> {
    let unreadable = |file: &Path, error| Failure(format!("cannot read {}: {error}", file.display()));
    for file in [files.base, files.ours, files.theirs] {
        if file.metadata().map_err(|error| unreadable(file, error))?.len() > MAX_FILE_BYTES {
            return Ok(None);
        }
    }
    let Some((project, inside)) = pack_of(path).or_else(|| loose_catalog(path)) else { return Ok(None) };
    let read = |file: &Path| match std::fs::read(file) {
        Ok(bytes) => Ok(project.file_from(&inside, bytes)),
        Err(error) => Err(unreadable(file, error)),
    };
    let versions = Versions { base: read(files.base)?, ours: read(files.ours)?, theirs: read(files.theirs)? };
    let Some(merge) = merge_file(&project, versions.as_ref()) else { return Ok(None) };

    let merged = versions.ours.with_text(merge.with_markers(marker_size));
    write_atomically(files.ours, &merged.bytes())?;
    let named = merge.conflicts().map(|conflict| match &conflict.subject {
        Subject::Value { entry, path, .. } if path.is_empty() => entry.clone(),
        Subject::Value { entry, path, .. } => format!("{entry}.{path}"),
        Subject::Lines => "some lines".to_owned(),
        Subject::File => "the whole file".to_owned(),
    });
    Ok(Some(named.collect()))
}

/// A PO file needs nothing of a pack, so one that is outside any merges as if it were in an empty one.
fn loose_catalog(path: &Path) -> Option<(Project, String)> {
    let name = path.file_name()?.to_str().filter(|name| name.ends_with(".po") || name.ends_with(".pot"))?;
    let empty = Project::open(Origin::memory([(MANIFEST_FILE, "ruleset: custom")])).ok()?;
    Some((empty, name.to_owned()))
}
