//! The id that an unknown one was meant to be, at a cost that does not grow with the number of ids.

use std::collections::HashMap;
use std::sync::OnceLock;

use dossier_content::Project;
use dossier_schema::{Id, Pack};

/// With up to this many ids, every one is a candidate.
const FEW: usize = 300;
/// With more, this many on each side of where the typed id would stand in order.
const NEIGHBORS: usize = 6;

pub(crate) struct Suggestions<'p> {
    project: &'p Project,
    pack: &'p Pack,
    by_kind: HashMap<&'p str, Index>,
}

/// Each part is made when it is first asked for, since an edit with one mistake seldom needs them all.
#[derive(Default)]
struct Index {
    sorted: OnceLock<Sorted>,
    /// What the ids that are not valid were meant to be, sorted.
    misdeclared: OnceLock<Vec<String>>,
    /// The id that each alias stands for.
    renamed: OnceLock<HashMap<String, String>>,
}

/// A slip leaves either the start or the end of a word as it was, so the ids are sorted from both ends.
struct Sorted {
    /// Each id, after the key that it is sorted by.
    forwards: Vec<(String, String)>,
    backwards: Vec<(String, String)>,
}

fn aliases_in(project: &Project, kind: &str) -> HashMap<String, String> {
    let mut renamed = HashMap::new();
    for entry in project.entries_of(kind).filter(|entry| entry.may_hold("aliases") && !entry.keys.is_own("aliases")) {
        let value = entry.value(project.model());
        for alias in value["aliases"].as_array().into_iter().flatten().filter_map(|alias| alias.as_str()) {
            renamed.insert(alias.to_owned(), entry.address.id.clone());
        }
    }
    renamed
}

fn misdeclared_in(pack: &Pack, kind: &str) -> Vec<String> {
    let invalid = pack.ids(kind).filter(|id| !Id::is_valid(id));
    let mut misdeclared: Vec<String> = invalid.filter_map(Id::from_name).map(|meant| meant.0).collect();
    misdeclared.sort_unstable();
    misdeclared
}

fn letters(id: &str) -> String {
    id.to_lowercase().replace(['_', '-', ' '], "")
}

fn reversed(id: &str) -> String {
    letters(id).chars().rev().collect()
}

fn sorted_by<'p>(ids: impl Iterator<Item = &'p str>, key: fn(&str) -> String) -> Vec<(String, String)> {
    let mut sorted: Vec<(String, String)> = ids.map(|id| (key(id), id.to_owned())).collect();
    sorted.sort_unstable();
    sorted
}

fn neighbors<'s>(sorted: &'s [(String, String)], key: &str) -> impl Iterator<Item = &'s str> + use<'s> {
    let at = sorted.partition_point(|(own, _)| own.as_str() < key);
    let start = at.saturating_sub(NEIGHBORS);
    let end = sorted.len().min(at + NEIGHBORS);
    sorted[start..end].iter().map(|(_, id)| id.as_str())
}

impl<'p> Suggestions<'p> {
    pub(crate) fn new(project: &'p Project, pack: &'p Pack) -> Self {
        Self {
            project,
            pack,
            by_kind: pack.model().kinds().iter().map(|kind| (kind.name.as_str(), Index::default())).collect(),
        }
    }

    /// The ids of a kind that are worth comparing with `typed`.
    pub(crate) fn candidates(&self, kind: &str, typed: &str) -> Vec<&str> {
        let ids = || self.pack.ids(kind);
        let Some(index) = self.by_kind.get(kind).filter(|_| ids().nth(FEW).is_some()) else {
            return ids().collect();
        };
        let sort = || Sorted { forwards: sorted_by(ids(), letters), backwards: sorted_by(ids(), reversed) };
        let sorted = index.sorted.get_or_init(sort);
        let mut near: Vec<&str> = neighbors(&sorted.forwards, &letters(typed)).collect();
        near.extend(neighbors(&sorted.backwards, &reversed(typed)));
        near.sort_unstable();
        near.dedup();
        near
    }

    /// The id of the entry that has this alias.
    pub(crate) fn renamed_to(&self, kind: &str, alias: &str) -> Option<&str> {
        let renamed = self.by_kind.get(kind)?.renamed.get_or_init(|| aliases_in(self.project, kind));
        renamed.get(alias).map(String::as_str)
    }

    /// Whether an entry was meant to have this id, and misspells it.
    pub(crate) fn is_misdeclared(&self, kind: &str, id: &str) -> bool {
        let Some(index) = self.by_kind.get(kind) else { return false };
        let misdeclared = index.misdeclared.get_or_init(|| misdeclared_in(self.pack, kind));
        misdeclared.binary_search_by(|meant| meant.as_str().cmp(id)).is_ok()
    }
}
