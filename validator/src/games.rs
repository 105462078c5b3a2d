//! The list of games: the one place outside their own modules where this crate names them.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use dossier_content::SourceEntry;

use dossier_schema::{Address, AnyEntry, Code, Entry, Pack, Path, Ruleset, Shape};
use serde_json::Value;

use crate::finding::Finding;
use crate::links::Link;
use crate::{cardshark, expedition, forward, shattered_dungeon};

/// What is known of the whole pack once every entry has been read.
pub(crate) struct Survey<'s> {
    pub pack: &'s Pack,
    /// Whether another entry, scenarios aside, refers to one. `None` if broken entries may hide some.
    pub is_mentioned: Option<&'s dyn Fn(&Address) -> bool>,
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

/// What a check found in a group of entries, kept while none of them is edited.
#[derive(Default)]
pub(crate) struct Memo {
    /// By where the group's entries are in memory, with whether this check has asked for it.
    groups: RefCell<HashMap<Vec<usize>, (Findings, bool)>>,
}

impl Memo {
    pub(crate) fn of_group<T: ?Sized>(&self, group: &[&T], check: impl FnOnce() -> Findings) -> Findings {
        let mut groups = self.groups.borrow_mut();
        let (findings, is_used) = groups
            .entry(group.iter().map(|&entry| std::ptr::from_ref(entry).addr()).collect())
            .or_insert_with(|| (check(), true));
        *is_used = true;
        findings.clone()
    }

    /// Called before the entries that only the last check held are freed.
    pub(crate) fn forget_unused(&mut self) {
        self.groups.get_mut().retain(|_, (_, is_used)| std::mem::take(is_used));
    }
}

/// A game's own checks.
pub(crate) trait Lints: Sync {
    /// The kinds that the checks of a single entry look into. They are read first.
    fn context_kinds(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a change to a context entry, or its coming or going, can affect entries that do not name it.
    fn reaches_everything(&self, _old: Option<&SourceEntry>, _new: Option<&SourceEntry>) -> bool {
        false
    }

    /// The kind whose unknown ids are undeclared tags.
    fn tag_kind(&self) -> &'static str {
        ""
    }

    /// Checks one value of an entry that may be invalid elsewhere.
    fn check_value(
        &self,
        _pack: &Pack,
        _kind: &str,
        _path: &Path,
        _shape: Shape<'_>,
        _value: &Value,
        _findings: &mut Vec<Finding>,
    ) {
    }

    /// Checks an entry that is valid in itself. `check_variant` runs the general checks on another form of it.
    fn check_entry(
        &self,
        _pack: &Pack,
        _entry: &dyn AnyEntry,
        _check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding> {
        Vec::new()
    }

    /// Which entries set and read what the story remembers.
    fn story_links(&self, _pack: &Pack) -> Vec<Link> {
        Vec::new()
    }

    /// Checks what only the whole pack shows.
    fn check_pack(&self, _survey: &Survey<'_>) -> Findings {
        Vec::new()
    }
}

struct NoLints;

impl Lints for NoLints {}

pub(crate) fn lints(ruleset: Ruleset) -> &'static dyn Lints {
    match ruleset {
        Ruleset::Expedition => &expedition::Expedition,
        Ruleset::Forward => &forward::Forward,
        Ruleset::Cardshark => &cardshark::Cardshark,
        Ruleset::ShatteredDungeon => &shattered_dungeon::ShatteredDungeon,
        Ruleset::Custom => &NoLints,
    }
}
