//! Which readings of an earlier check still hold.

use std::collections::HashMap;

use dossier_content::{Project, SourceEntry};
use dossier_schema::{Address, Entry, FaceTemplate};
use rayon::prelude::*;

use crate::games::{context_kinds, lints};
use crate::reader::Reading;

/// Past this many ids, looking for their users costs more than checking everything.
const MOST_TOUCHED: usize = 32;

pub(crate) struct Changes {
    /// For each entry now, what it was before. `None` for a new one.
    origins: Vec<Option<Origin>>,
    /// The ids that have come or gone, and those of context entries whose meaning may have changed.
    touched: Vec<String>,
    /// The kinds that may depend on any context entry, as a scenario does on every enemy's moves.
    unexported: Vec<String>,
    has_same_order: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    None,
    /// The same text, in another version of its file.
    Moved,
    Edited,
}

#[derive(Clone, Copy)]
struct Origin {
    /// Among the entries of the earlier check.
    position: usize,
    change: Change,
}

/// An entry that has come or gone, or a context entry that was edited.
struct Difference<'p> {
    old: Option<&'p SourceEntry>,
    new: Option<&'p SourceEntry>,
}

/// A reading that still holds.
pub(crate) struct Kept {
    pub reading: Reading,
    /// Whether its findings need their places found again.
    pub has_moved: bool,
}

impl Change {
    /// `None` if they are different entries.
    fn in_place(old: &SourceEntry, new: &SourceEntry) -> Option<Self> {
        let is_same_entry = std::ptr::eq(old, new) || old.address == new.address;
        is_same_entry.then(|| Self::between(old, new))
    }

    fn between(old: &SourceEntry, new: &SourceEntry) -> Self {
        if std::ptr::eq(old, new) || old == new {
            Self::None
        } else if old.reads_like(new) {
            Self::Moved
        } else {
            Self::Edited
        }
    }
}

/// Adds the context entries that use a touched one, since a template that uses a changed one has changed too.
fn add_users(project: &Project, touched: &mut Vec<String>) {
    let context_kinds = context_kinds(project);
    let mut next = 0;
    while next < touched.len() && touched.len() <= MOST_TOUCHED {
        let id = &touched[next];
        let context = context_kinds.iter().flat_map(|kind| project.entries_of(kind));
        let new_users = context.filter(|user| user.may_hold(id) && !touched.contains(&user.address.id));
        let ids: Vec<String> = new_users.map(|user| user.address.id.clone()).collect();
        touched.extend(ids);
        next += 1;
    }
}

impl Changes {
    /// `None` if nothing can be kept.
    pub(crate) fn between(old: &Project, new: &Project) -> Option<Self> {
        let ruleset = new.manifest().ruleset;
        if old.manifest().ruleset != ruleset
            || old.has_gaps() != new.has_gaps()
            || old.manifest().set_code != new.manifest().set_code
        {
            return None;
        }
        let lints = lints(ruleset);
        let before = old.entries().collect::<Vec<_>>();
        let context_kinds = context_kinds(new);
        let is_context = |entry: &SourceEntry| context_kinds.contains(&entry.address.kind.as_str());
        // It is made only when an entry is out of place, which most edits do not cause.
        let mut positions: Option<HashMap<&Address, usize>> = None;
        let mut origins = Vec::with_capacity(before.len());
        let mut is_matched = vec![false; before.len()];
        let mut differences = Vec::new();
        let after = new.entries().collect::<Vec<_>>();
        // An edit to a large file moves every entry in it, and each is compared as text.
        let changes_in_place: Vec<Option<Change>> =
            before.par_iter().zip(&after).map(|(old, new)| Change::in_place(old, new)).collect();
        for (position, &entry) in after.iter().enumerate() {
            let change_in_place = changes_in_place.get(position).copied().flatten();
            let by_address = || before.iter().enumerate().map(|(position, old)| (&old.address, position)).collect();
            let old_position = if change_in_place.is_some() {
                Some(position)
            } else {
                positions.get_or_insert_with(by_address).get(&entry.address).copied()
            };
            let Some(old_position) = old_position else {
                differences.push(Difference { old: None, new: Some(entry) });
                origins.push(None);
                continue;
            };
            let change = change_in_place.unwrap_or_else(|| Change::between(before[old_position], entry));
            if change == Change::Edited && is_context(entry) {
                differences.push(Difference { old: Some(before[old_position]), new: Some(entry) });
            }
            is_matched[old_position] = true;
            origins.push(Some(Origin { position: old_position, change }));
        }
        for (&entry, is_matched) in before.iter().zip(is_matched) {
            if !is_matched {
                differences.push(Difference { old: Some(entry), new: None });
            }
        }
        let is_a_template =
            |it: &Difference<'_>| it.old.or(it.new).is_some_and(|entry| entry.address.kind == FaceTemplate::KIND);
        if differences.iter().any(|it| is_a_template(it) || lints.reaches_everything(it.old, it.new)) {
            return None;
        }

        let changed = differences.iter().filter_map(|difference| difference.old.or(difference.new));
        let mut touched: Vec<String> = changed.map(|entry| entry.address.id.clone()).collect();
        if old.hidden_entries() != new.hidden_entries() {
            touched.extend(old.hidden_entries().iter().chain(new.hidden_entries()).map(|hidden| hidden.id.clone()));
        }
        add_users(new, &mut touched);
        if touched.len() > MOST_TOUCHED {
            return None;
        }
        let unexported =
            new.model().kinds().iter().filter(|kind| !kind.exported).map(|kind| kind.name.clone()).collect();
        Some(Self { origins, touched, unexported, has_same_order: positions.is_none() })
    }

    /// Whether the ids, their order and the context entries are all as before.
    pub(crate) fn keeps_context(&self) -> bool {
        self.touched.is_empty() && self.has_same_order
    }

    /// Takes out of `old` each reading that still holds, in the order of `sources`.
    pub(crate) fn kept(&self, sources: &[&SourceEntry], old: &mut [Reading]) -> Vec<Option<Kept>> {
        let mut kept = Vec::with_capacity(sources.len());
        for (source, origin) in sources.iter().zip(&self.origins) {
            kept.push(match *origin {
                Some(Origin { position, change }) => self.take_if_current(source, change, &mut old[position]),
                None => None,
            });
        }
        kept
    }

    fn take_if_current(&self, source: &SourceEntry, change: Change, reading: &mut Reading) -> Option<Kept> {
        if change == Change::Edited || self.touches(source) {
            return None;
        }
        // A fault's remedy may name any id, and its related places may be in any file.
        let has_related = reading.diagnostics.iter().any(|found| !found.related.is_empty());
        let are_faults_current = change == Change::None && self.keeps_context() && !has_related;
        if !reading.is_sound && !are_faults_current {
            return None;
        }
        let has_moved = change == Change::Moved || has_related;
        Some(Kept { reading: std::mem::take(reading), has_moved })
    }

    fn touches(&self, source: &SourceEntry) -> bool {
        if self.touched.is_empty() {
            return false;
        }
        self.unexported.contains(&source.address.kind) || self.touched.iter().any(|id| source.may_hold(id))
    }
}
