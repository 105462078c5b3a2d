//! Which pictures and fonts differ.

use std::collections::{BTreeMap, BTreeSet};

use dossier_content::Project;
use rayon::prelude::*;

use super::{FileChange, Source, Status};

/// A bundle holds its pictures only if it was asked to, and then not byte for byte. So it is compared only with its like.
pub(super) fn changes(before: &Source, after: &Source) -> Vec<FileChange> {
    match (before, after) {
        (Source::Project(before), Source::Project(after)) => {
            let bytes = |project: &Project, file: &str| project.asset_layer(file)?.read_asset(file).ok();
            compare(&files_of(before), &files_of(after), |file| bytes(before, file) == bytes(after, file))
        }
        (Source::Bundle { main: before, .. }, Source::Bundle { main: after, .. }) => {
            let [before, after] = [before, after].map(|bundle| {
                bundle.assets.iter().map(|(file, hashed)| (file.as_str(), hashed)).collect::<BTreeMap<_, _>>()
            });
            let old: BTreeSet<&str> = before.keys().copied().collect();
            let new: BTreeSet<&str> = after.keys().copied().collect();
            compare(&old, &new, |file| before[file] == after[file])
        }
        _ => Vec::new(),
    }
}

fn files_of(project: &Project) -> BTreeSet<&str> {
    let all = project.layers().flat_map(|layer| layer.assets().keys());
    all.map(String::as_str).filter(|file| file.starts_with("assets/")).collect()
}

fn compare(before: &BTreeSet<&str>, after: &BTreeSet<&str>, is_same: impl Fn(&str) -> bool + Sync) -> Vec<FileChange> {
    let change = |file: &str| {
        let status = match (before.contains(file), after.contains(file)) {
            (false, _) => Status::Added,
            (_, false) => Status::Removed,
            _ if is_same(file) => return None,
            _ => Status::Changed,
        };
        Some(FileChange { file: file.to_owned(), status })
    };
    let all: Vec<&str> = before.union(after).copied().collect();
    all.into_par_iter().filter_map(change).collect()
}
