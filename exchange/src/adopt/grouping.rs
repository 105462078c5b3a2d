//! Which files hold entries of one kind: those in one folder whose entries have the same keys.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::data::{holder_in, is_keyed, members};
use super::face::looks_like_cards;
use super::scan::DataFile;
use super::{Object, is_share, key_counts};

/// The keys that most of a file's entries have.
type Keys = BTreeSet<String>;

pub(super) struct Group {
    /// What its folder or its files are called.
    pub name: String,
    pub home: String,
    pub globs: Vec<String>,
    pub files: Vec<DataFile>,
}

struct Sample {
    file: DataFile,
    keys: Keys,
    /// Whether the whole file is one entry.
    is_single: bool,
}

impl Sample {
    fn of(file: DataFile) -> Self {
        let holder = holder_in(&file.root).map_or(&file.root, |key| &file.root[key]);
        let is_single = holder.is_object() && !is_keyed(holder);
        let records: Vec<&Object> = match holder {
            Value::Object(only) if is_single => vec![only],
            _ => members(holder).filter_map(Value::as_object).collect(),
        };
        let usual = key_counts(&records).into_iter().filter(|(_, count)| is_share(*count, records.len(), 50));
        let mut keys: Keys = usual.map(|(key, _)| key.to_owned()).collect();
        keys.extend(file.columns.iter().filter(|heading| !heading.is_empty()).cloned());
        // What looks like a wrapper may be an entry with a list in it, as its neighbors are.
        if let Value::Object(outer) = &file.root
            && !is_keyed(&file.root)
        {
            keys.extend(outer.keys().cloned());
        }
        let is_single = is_single || records.len() == 1 && !file.is_table();
        Self { file, keys, is_single }
    }
}

/// The keys that two sets share, in hundredths of those that either has.
fn likeness(a: &Keys, b: &Keys) -> usize {
    let shared = a.intersection(b).count();
    shared * 100 / (a.len() + b.len() - shared).max(1)
}

/// The folder directly inside `home` that a file is under. It is empty for a file of `home` itself.
fn subfolder<'s>(sample: &'s Sample, home: &str) -> &'s str {
    let below = sample.file.folder()[home.len()..].trim_start_matches('/');
    below.split('/').next().unwrap_or_default()
}

/// Whether all that is under a folder is of one kind. A file that is empty or does not read goes with the others.
fn is_one_kind(samples: &[Sample], home: &str) -> bool {
    let read: Vec<&Sample> = samples.iter().filter(|sample| !sample.keys.is_empty()).collect();
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    for key in read.iter().flat_map(|sample| &sample.keys) {
        *counts.entry(key).or_default() += 1;
    }
    let core: Keys =
        counts.into_iter().filter(|(_, count)| is_share(*count, read.len(), 60)).map(|(key, _)| key.clone()).collect();
    let are_single = is_share(read.iter().filter(|sample| sample.is_single).count(), read.len(), 80);
    let are_tables = read.iter().filter(|sample| sample.file.is_table()).count();
    // Lists of quite different things all have an id and a name.
    let is_telling = core.len() > 2 || are_single;
    if samples.len() < 2 || !is_telling || ![0, read.len()].contains(&are_tables) {
        return false;
    }
    let fits = |sample: &Sample| {
        let has_the_core = is_share(sample.keys.intersection(&core).count(), core.len(), 50);
        has_the_core && (are_single || likeness(&sample.keys, &core) >= 35)
    };
    let mut parts: BTreeMap<&str, Vec<bool>> = BTreeMap::new();
    for sample in read {
        parts.entry(subfolder(sample, home)).or_default().push(fits(sample));
    }
    parts.values().all(|part| is_share(part.iter().filter(|fits| **fits).count(), part.len(), 80))
}

fn shared_folder(samples: &[Sample]) -> String {
    let mut steps: Vec<&str> = samples[0].file.folder().split('/').collect();
    for sample in samples {
        let shared = steps.iter().zip(sample.file.folder().split('/')).take_while(|(a, b)| **a == *b).count();
        steps.truncate(shared);
    }
    steps.join("/")
}

fn whole_folder(samples: Vec<Sample>, home: String) -> Group {
    let start = if home.is_empty() { String::new() } else { format!("{}/", globset::escape(&home)) };
    let depth = if samples.iter().all(|sample| sample.file.folder() == home) { "" } else { "**/" };
    let extensions: BTreeSet<&str> = samples.iter().map(|sample| sample.file.extension()).collect();
    let globs = extensions.iter().map(|extension| format!("{start}{depth}*.{extension}")).collect();
    Group { name: home.clone(), home, globs, files: samples.into_iter().map(|sample| sample.file).collect() }
}

/// The word that a file's name starts with.
fn first_word(sample: &Sample) -> &str {
    sample.file.stem().split(['-', '_', ' ', '.']).next().unwrap_or_default()
}

/// The whole words that some files' names all start with.
fn shared_start(samples: &[Sample]) -> &str {
    let first = samples[0].file.stem();
    let mut starts = first.rmatch_indices(['-', '_', ' ', '.']).map(|(end, _)| &first[..end]);
    starts.find(|start| samples.iter().all(|sample| sample.file.stem().starts_with(start))).unwrap_or(first)
}

fn are_cards(sample: &Sample) -> bool {
    looks_like_cards(sample.keys.iter().map(String::as_str))
}

/// In a folder of several kinds, files go together if they are alike, and are named alike or hold cards.
fn file_by_file(samples: Vec<Sample>, home: &str) -> Vec<Group> {
    let mut clusters: Vec<Vec<Sample>> = Vec::new();
    let mut by_name: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for sample in samples {
        let name = if are_cards(&sample) { "cards" } else { first_word(&sample) };
        let namesakes = by_name.entry(name.to_owned()).or_default();
        let is_kin = |first: &Sample| {
            sample.keys.len() > 3
                && likeness(&first.keys, &sample.keys) >= 60
                && first.file.is_table() == sample.file.is_table()
        };
        if let Some(&kin) = namesakes.iter().take(super::MOST_KINDS).find(|&&index| is_kin(&clusters[index][0])) {
            clusters[kin].push(sample);
        } else {
            namesakes.push(clusters.len());
            clusters.push(vec![sample]);
        }
    }
    let group = |cluster: Vec<Sample>| {
        let name = match cluster.as_slice() {
            [only] => only.file.stem(),
            several if are_cards(&several[0]) => "cards",
            several => shared_start(several),
        };
        let name = format!("{home}/{name}");
        let globs = cluster.iter().map(|sample| globset::escape(&sample.file.path)).collect();
        Group { name, home: home.to_owned(), globs, files: cluster.into_iter().map(|sample| sample.file).collect() }
    };
    clusters.into_iter().map(group).collect()
}

fn divide(samples: Vec<Sample>, groups: &mut Vec<Group>) {
    if samples.is_empty() {
        return;
    }
    let home = shared_folder(&samples);
    // A glob for the top would take in the files of tools too.
    let is_alone_in_a_folder = samples.len() == 1 && (samples[0].is_single || are_cards(&samples[0]));
    if !home.is_empty() && (is_alone_in_a_folder || is_one_kind(&samples, &home)) {
        groups.push(whole_folder(samples, home));
        return;
    }
    let mut parts: BTreeMap<String, Vec<Sample>> = BTreeMap::new();
    for sample in samples {
        parts.entry(subfolder(&sample, &home).to_owned()).or_default().push(sample);
    }
    groups.extend(file_by_file(parts.remove("").unwrap_or_default(), &home));
    for part in parts.into_values() {
        divide(part, groups);
    }
}

pub(super) fn groups(files: Vec<DataFile>) -> Vec<Group> {
    let mut groups = Vec::new();
    divide(files.into_iter().map(Sample::of).collect(), &mut groups);
    groups
}
