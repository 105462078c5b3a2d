//! What the checks of a whole pack work from.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dossier_schema::{Address, Code, Entry, Pack};

use crate::finding::Finding;

/// What is known of the whole pack once every entry has been read.
pub(crate) struct Survey<'s> {
    pub pack: &'s Pack,
    /// Whether another entry, scenarios aside, refers to one. `None` if broken entries may hide some.
    pub is_mentioned: Option<&'s (dyn Fn(&Address) -> bool + Sync)>,
    /// The codes that entries allow.
    pub allowed: HashSet<(&'s Address, Code)>,
    /// Whether the open pack defines or patches an entry.
    pub is_own: &'s (dyn Fn(&Address) -> bool + Sync),
    /// `None` if the pack is not to be checked again.
    pub memo: Option<&'s Memo>,
}

impl Survey<'_> {
    /// What `check` finds in a group of entries, or what it found before if none of them has been edited.
    pub(crate) fn remembering<T: ?Sized>(&self, group: &[&T], check: impl FnOnce() -> Findings) -> Findings {
        match self.memo {
            Some(memo) => memo.of_group(group, check),
            None => check(),
        }
    }
}

pub(crate) type Findings = Vec<(Address, Finding)>;

/// Runs `check` on every readable entry of a kind.
pub(crate) fn each<T: Entry, F: IntoIterator<Item = Finding>>(pack: &Pack, check: impl Fn(&T) -> F) -> Findings {
    let mut findings = Findings::new();
    for (id, entry) in pack.entries(T::KIND) {
        let Some(entry) = entry.downcast::<T>() else { continue };
        for finding in check(entry) {
            findings.push((Address::new(T::KIND, id), finding));
        }
    }
    findings
}

/// The same, but for a parent's scenarios, targets and the like. A pack never hears of those, so they are not checked.
pub(crate) fn each_heard<T: Entry, F: IntoIterator<Item = Finding>>(
    survey: &Survey<'_>,
    check: impl Fn(&T) -> F,
) -> Findings {
    let is_exported = survey.pack.model().kind(T::KIND).is_some_and(|kind| kind.exported);
    let mut findings = Findings::new();
    for (id, entry) in survey.pack.entries(T::KIND) {
        let address = Address::new(T::KIND, id);
        let Some(entry) = entry.downcast::<T>().filter(|_| is_exported || (survey.is_own)(&address)) else { continue };
        findings.extend(check(entry).into_iter().map(|finding| (address.clone(), finding)));
    }
    findings
}

struct Remembered {
    findings: Findings,
    /// Whether the present check has asked for it.
    is_used: bool,
}

/// By where a group's entries are in memory. An edit makes a new entry, and the checker holds the old one until
/// [`Memo::forget_unused`] has run, so no other entry can take an address that is still a key.
type Groups = HashMap<Vec<usize>, Remembered, foldhash::fast::RandomState>;

/// What a check found in a group of entries, kept while none of them is edited.
#[derive(Default)]
pub(crate) struct Memo(Mutex<Groups>);

impl Memo {
    fn groups(&self) -> MutexGuard<'_, Groups> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn of_group<T: ?Sized>(&self, group: &[&T], check: impl FnOnce() -> Findings) -> Findings {
        let key: Vec<usize> = group.iter().map(|&entry| std::ptr::from_ref(entry).addr()).collect();
        // The lock is not held during `check`, since groups are checked in parallel.
        let known = self.groups().remove(&key);
        let findings = match known {
            Some(known) => known.findings,
            None => check(),
        };
        self.groups().insert(key, Remembered { findings: findings.clone(), is_used: true });
        findings
    }

    /// Called before the entries that only the last check held are freed.
    pub(crate) fn forget_unused(&self) {
        let mut groups = self.groups();
        groups.retain(|_, group| group.is_used);
        for group in groups.values_mut() {
            group.is_used = false;
        }
    }
}
