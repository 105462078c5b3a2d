//! Which readings of an earlier check still hold.

use std::collections::HashMap;

use dossier_content::{Project, SourceEntry};
use dossier_schema::Address;

use crate::games::lints;
use crate::reader::Reading;

/// Past this many ids, looking for their users costs more than checking everything.
const MOST_TOUCHED: usize = 32;

pub(crate) struct Changes {
    /// For each entry now, its position before and how it has changed.
    origins: Vec<Option<(usize, Change)>>,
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
        let is_context = |entry: &SourceEntry| lints.context_kinds().contains(&entry.address.kind.as_str());
        let mut positions: Option<HashMap<&Address, usize>> = None;
        let mut origins = Vec::with_capacity(before.len());
        let mut is_matched = vec![false; before.len()];
        let mut changed: Vec<(Option<&SourceEntry>, Option<&SourceEntry>)> = Vec::new();
        for (position, entry) in new.entries().enumerate() {
            let is_in_place =
                before.get(position).is_some_and(|old| std::ptr::eq(*old, entry) || old.address == entry.address);
            let by_address = || before.iter().enumerate().map(|(position, old)| (&old.address, position)).collect();
            let origin = if is_in_place {
                Some(position)
            } else {
                positions.get_or_insert_with(by_address).get(&entry.address).copied()
            };
            let origin = origin.map(|position| match before[position] {
                old if std::ptr::eq(old, entry) || old == entry => (position, Change::None),
                old => (position, if old.reads_like(entry) { Change::Moved } else { Change::Edited }),
            });
            match origin {
                None => changed.push((None, Some(entry))),
                Some((position, Change::Edited)) if is_context(entry) => {
                    changed.push((Some(before[position]), Some(entry)))
                }
                Some(_) => {}
            }
            for (position, _) in origin {
                is_matched[position] = true;
            }
            origins.push(origin);
        }
        changed.extend(
            before.iter().zip(is_matched).filter(|(_, is_matched)| !is_matched).map(|(gone, _)| (Some(*gone), None)),
        );
        if changed.iter().any(|&(old, new)| lints.reaches_everything(old, new)) {
            return None;
        }
        let mut touched: Vec<String> =
            changed.iter().filter_map(|(old, new)| old.or(*new)).map(|entry| entry.address.id.clone()).collect();
        if old.hidden_entries() != new.hidden_entries() {
            touched.extend(old.hidden_entries().iter().chain(new.hidden_entries()).map(|hidden| hidden.id.clone()));
        }
        // A template that uses a changed one has changed too.
        let mut next = 0;
        while let Some(id) = touched.get(next).filter(|_| touched.len() <= MOST_TOUCHED).cloned() {
            let users =
                lints.context_kinds().iter().flat_map(|kind| new.entries_of(kind)).filter(|user| user.may_hold(&id));
            let users: Vec<String> =
                users.map(|user| user.address.id.clone()).filter(|id| !touched.contains(id)).collect();
            touched.extend(users);
            next += 1;
        }
        let unexported =
            new.model().kinds().iter().filter(|kind| !kind.exported).map(|kind| kind.name.clone()).collect();
        (touched.len() <= MOST_TOUCHED).then_some(Self {
            origins,
            touched,
            unexported,
            has_same_order: positions.is_none(),
        })
    }

    /// Whether the ids, their order and the context entries are all as before.
    pub(crate) fn keeps_context(&self) -> bool {
        self.touched.is_empty() && self.has_same_order
    }

    /// Takes out of `old` each reading that still holds, with whether its places have moved.
    pub(crate) fn kept(&self, sources: &[&SourceEntry], old: &mut [Reading]) -> Vec<Option<(Reading, bool)>> {
        let is_touched = |source: &SourceEntry| {
            !self.touched.is_empty()
                && (self.unexported.contains(&source.address.kind) || self.touched.iter().any(|id| source.may_hold(id)))
        };
        let keep = |(source, origin): (&&SourceEntry, &Option<(usize, Change)>)| {
            let (position, change) = origin.filter(|(_, change)| *change != Change::Edited)?;
            let reading = &mut old[position];
            // A fault's remedy may name any id, and its related places may be in any file.
            let is_standalone = || reading.diagnostics.iter().all(|found| found.related.is_empty());
            let holds = reading.is_sound || change == Change::None && self.keeps_context() && is_standalone();
            (holds && !is_touched(source)).then(|| {
                let has_moved =
                    change == Change::Moved || reading.diagnostics.iter().any(|found| !found.related.is_empty());
                (std::mem::take(reading), has_moved)
            })
        };
        sources.iter().zip(&self.origins).map(keep).collect()
    }
}
