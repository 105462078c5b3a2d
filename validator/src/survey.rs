//! What the checks of a whole pack work from.

use crate::finding::Finding;
use dossier_schema::{Address, Code, Entry, Pack};
use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What is known of the whole pack once every entry has been read.
pub(crate) struct Survey<'s> {
    pub pack: &'s Pack,
    /// Whether another entry, scenarios aside, refers to one. `None` if broken entries may hide some.
    pub is_mentioned: Option<&'s (dyn Fn(&Address) -> bool + Sync)>,
    /// The codes that entries allow.
    pub allowed: HashSet<(&'s Address, Code)>,
    /// Whether the open pack defines or patches an entry.
    pub is_own: &'s (dyn Fn(&Address) -> bool + Sync),
    pub memo: &'s Memo,
}

pub(crate) type Findings = Vec<(Address, Finding)>;

/// Runs `check` on every readable entry of a kind.
pub(crate) fn each<T: Entry, F: IntoIterator<Item = Finding>>(pack: &Pack, check: impl Fn(&T) -> F) -> Findings {
    let entries = pack.entries(T::KIND).filter_map(|(id, entry)| Some((id, entry.downcast::<T>()?)));
    entries
        .flat_map(|(id, entry)| check(entry).into_iter().map(move |finding| (Address::new(T::KIND, id), finding)))
        .collect()
}

/// By where a group's entries are in memory, with whether this check has asked for it.
type Groups = HashMap<Vec<usize>, (Findings, bool), foldhash::fast::RandomState>;

/// What a check found in a group of entries, kept while none of them is edited.
#[derive(Default)]
pub(crate) struct Memo(Mutex<Groups>);

impl Memo {
    fn groups(&self) -> MutexGuard<'_, Groups> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn of_group<T: ?Sized>(&self, group: &[&T], check: impl FnOnce() -> Findings) -> Findings {
        let key: Vec<usize> = group.iter().map(|&entry| std::ptr::from_ref(entry).addr()).collect();
        let known = self.groups().remove(&key);
        let findings = known.map_or_else(check, |(findings, _)| findings);
        self.groups().insert(key, (findings.clone(), true));
        findings
    }

    /// Called before the entries that only the last check held are freed.
    pub(crate) fn forget_unused(&self) {
        self.groups().retain(|_, (_, is_used)| std::mem::take(is_used));
    }
}
