//! Putting an export's files in their folder.

use std::fs;
use std::io::Read;
use std::path::Path;

use dossier_content::{PackFiles, Project, is_output, recover, write_together};
use dossier_schema::Bundle;

use super::{BUNDLE_FILE, CONFORMANCE_FILE, Files, TypeLanguage, ZIP_FILE};
use crate::ExportError;

fn holds_types(name: &str) -> bool {
    TypeLanguage::ALL.iter().any(|language| language.file_name() == name)
}

/// Whether an export wrote the file under this very name. A copy that someone keeps as `bundle.old.json` is not.
fn is_left_by_an_export(folder: &Path, name: &str) -> bool {
    let bytes = || fs::read(folder.join(name)).unwrap_or_default();
    match name {
        CONFORMANCE_FILE => is_output(name, &bytes()),
        _ if holds_types(name) => String::from_utf8_lossy(&bytes()).contains("`dossier export` writes this file."),
        ZIP_FILE => {
            let Ok(archive) = zip::ZipArchive::new(std::io::Cursor::new(bytes())) else { return false };
            [BUNDLE_FILE, "dossier.js"].iter().all(|name| archive.index_for_name(name).is_some())
        }
        _ => {
            let Some(code) = name.strip_prefix("bundle.").and_then(|rest| rest.strip_suffix(".json")) else {
                return false;
            };
            Bundle::from_json(&bytes()).is_ok_and(|bundle| bundle.language.as_deref() == Some(code))
        }
    }
}

fn stale_files(folder: &Path, files: &Files) -> Vec<String> {
    let Ok(listed) = fs::read_dir(folder) else { return Vec::new() };
    let mut names: Vec<String> = listed.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    // Where case is ignored, `bundle.pt-br.json` is the file that is being written as `bundle.pt-BR.json`.
    let is_written = |name: &String| files.keys().any(|written| written.eq_ignore_ascii_case(name));
    names.retain(|name| !is_written(name) && is_left_by_an_export(folder, name));
    names.sort();
    names
}

/// Whether a file has just these bytes. A large one is not read whole.
fn holds(file: &Path, bytes: &[u8]) -> bool {
    const CHUNK: usize = 1 << 16;
    let Ok(mut opened) = fs::File::open(file) else { return false };
    let mut buffer = vec![0; CHUNK];
    let is_as_long = opened.metadata().is_ok_and(|about| about.len() == bytes.len() as u64);
    is_as_long
        && bytes.chunks(CHUNK).all(|chunk| {
            let read = &mut buffer[..chunk.len()];
            opened.read_exact(read).is_ok() && read == chunk
        })
}

/// Writes the files that differ, all or none. Returns the stale ones that it deleted.
pub(super) fn replace(project: &Project, folder: &Path, mut files: Files) -> Result<Vec<String>, ExportError> {
    recover(folder)?;
    let stale = stale_files(folder, &files);
    files.retain(|path, bytes| !holds(&folder.join(path), bytes));

    let is_someones =
        |name: &&String| holds_types(name) && folder.join(name).exists() && !is_left_by_an_export(folder, name);
    if let Some(name) = files.keys().find(is_someones) {
        let why = format!("that would replace {name}, which Dossier did not write; move it, or give another folder");
        return Err(ExportError::Choice(why));
    }

    let pack_files = PackFiles::around(folder, project);
    let mut in_the_way = files.keys().filter_map(|path| pack_files.path_of(&folder.join(path)));
    if let Some(own) = in_the_way.find(|path| !path.starts_with("assets/")) {
        return Err(ExportError::Choice(format!(
            "that would replace {own}, one of the pack's own files; give another folder"
        )));
    }

    let mut changes: Vec<(&str, Option<Vec<u8>>)> = stale.iter().map(|name| (name.as_str(), None)).collect();
    for (path, bytes) in &mut files {
        changes.push((path.as_str(), Some(std::mem::take(bytes))));
    }
    write_together(folder, &changes)?;
    Ok(stale)
}
