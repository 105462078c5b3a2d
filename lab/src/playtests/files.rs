//! Which files there are to count.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use dossier_engine::{Save, SetupError, simulations};
use dossier_schema::Pack;
use walkdir::{DirEntry, WalkDir};

/// The files in and below each folder, in order of name, and each other path as it is.
pub(super) fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, SetupError> {
    let is_hidden = |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            let entry = entry.map_err(|error| {
                let place = error.path().unwrap_or(path).display();
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                SetupError::request(format!("cannot read {place}: {cause}"), "check the name")
            })?;
            if !entry.file_type().is_dir() {
                files.push(entry.into_path());
            }
        }
    }
    if files.is_empty() {
        return Err(SetupError::request("there are no records", "give the files that players have downloaded"));
    }
    Ok(files)
}

/// A fingerprint of the game before its first decision, and after each.
fn fingerprints(record: &Save) -> Vec<u64> {
    let mut hasher = DefaultHasher::new();
    format!("{:?} {:?}", record.request(), record.options()).hash(&mut hasher);
    let mut prints = vec![hasher.finish()];
    for decision in record.decisions() {
        decision.hash(&mut hasher);
        prints.push(hasher.finish());
    }
    prints
}

/// For each file whose game another holds too, that other. Both are given by position.
///
/// A campaign's record also repeats one that goes on from it. A fight's does not: two people who are dealt the same hand
/// may well begin alike.
pub(super) fn repeats(pack: &Pack, count: usize, read: impl Fn(usize) -> Option<Save>) -> HashMap<usize, usize> {
    let mut endings: HashMap<u64, usize> = HashMap::new();
    let mut repeats = HashMap::new();
    for file in 0..count {
        let Some(ending) = read(file).and_then(|record| fingerprints(&record).pop()) else { continue };
        let first = *endings.entry(ending).or_insert(file);
        if first != file {
            repeats.insert(file, first);
        }
    }
    for file in 0..count {
        let Some(record) = read(file) else { continue };
        let mut prints = fingerprints(&record);
        prints.pop();
        let earlier: Vec<usize> = prints.iter().filter_map(|print| endings.get(print).copied()).collect();
        let is_long = || simulations(pack, record.request()).is_ok_and(|games| games.iter().all(|it| !it.is_single));
        if !earlier.is_empty() && is_long() {
            repeats.extend(earlier.into_iter().map(|earlier| (earlier, file)));
        }
    }
    repeats
}
