//! Which diagnostics a pack hears, and how loudly.

use std::collections::{HashMap, HashSet};

use dossier_content::{Change, Diagnostic, Project, SourceEntry};
use dossier_schema::{Address, Code, Level, Path, Severity};
use rayon::prelude::*;
use serde_json::Value;

use crate::finding::{Finding, Mark};

pub(crate) struct Levels<'l> {
    project: &'l Project,
    levels: HashMap<Code, Level>,
    allowed: Vec<(&'l SourceEntry, Code)>,
}

impl<'l> Levels<'l> {
    pub(crate) fn new(project: &'l Project, allowed: impl Iterator<Item = (&'l SourceEntry, &'l [Code])>) -> Self {
        Self {
            project,
            levels: project
                .layers()
                .flat_map(|layer| layer.manifest.checks.clone())
                .filter(|(code, _)| code.is_adjustable())
                .collect(),
            allowed: allowed
                .flat_map(|(entry, codes)| {
                    codes.iter().filter(|code| code.is_adjustable()).map(move |&code| (entry, code))
                })
                .collect(),
        }
    }

    /// Drops what is allowed, switched off or another pack's business, sets each severity, and sorts.
    pub(crate) fn apply(&self, found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut is_used: HashMap<(&Address, Code), bool> =
            self.allowed.iter().map(|(entry, code)| ((&entry.address, *code), false)).collect();
        // Advice on the design of an entry that cannot be read as written would rest on a guess.
        let broken: HashSet<Address> =
            found.iter().filter(|found| !found.code.is_adjustable()).filter_map(|found| found.entry.clone()).collect();
        let is_guess = |found: &Diagnostic| {
            matches!(
                found.code,
                Code::PowerBudget
                    | Code::StrictlyWorseCard
                    | Code::ZeroCostLoop
                    | Code::TextMismatch
                    | Code::UnobtainableEntry
            ) && found.entry.as_ref().is_some_and(|entry| broken.contains(entry))
        };
        let allowing: HashSet<&Address> = self.allowed.iter().map(|(entry, _)| &entry.address).collect();
        let mut diagnostics = Vec::with_capacity(found.len());
        for diagnostic in found.into_iter().filter(|found| !is_guess(found)) {
            let address = diagnostic.entry.as_ref().and_then(|address| allowing.get(address)).copied();
            match address.and_then(|address| is_used.get_mut(&(address, diagnostic.code))) {
                Some(used) => *used = true,
                None => diagnostics.extend(self.leveled(diagnostic)),
            }
        }
        // An error can keep a check from running, which would make its `allow` look idle.
        if diagnostics.iter().all(|diagnostic| diagnostic.severity != Severity::Error) {
            let idle = self
                .allowed
                .iter()
                .filter(|(entry, code)| !is_used[&(&entry.address, *code)] && *code != Code::UnusedAllow);
            diagnostics.extend(idle.filter_map(|(entry, code)| self.leveled(unused_allow(entry, *code))));
        }
        crate::blame::move_to_causes(self.project, &mut diagnostics);
        // A diagnostic is large, so their positions are sorted and each is moved once.
        let mut order: Vec<usize> = (0..diagnostics.len()).collect();
        order.par_sort_by_key(|&index| {
            (diagnostics[index].place.file.label(), diagnostics[index].place.span.start, diagnostics[index].code)
        });
        // A value shared through an anchor is checked once for each entry that uses it.
        let mut seen = HashSet::with_capacity_and_hasher(order.len(), foldhash::fast::RandomState::default());
        order.retain(|&index| {
            let Diagnostic { place, message, .. } = &diagnostics[index];
            seen.insert((std::sync::Arc::as_ptr(&place.file), &place.span, message))
        });
        let mut unplaced = diagnostics.into_iter().map(Some).collect::<Vec<_>>();
        let mut placed = Vec::with_capacity(order.len());
        placed.extend(order.into_iter().filter_map(|index| unplaced[index].take()));
        placed
    }

    fn leveled(&self, diagnostic: Diagnostic) -> Option<Diagnostic> {
        let severity = self.levels.get(&diagnostic.code).map_or(Some(diagnostic.severity), |level| level.severity())?;
        let is_own_entry = || {
            diagnostic.entry.as_ref().and_then(|address| self.project.entry(address)).is_some_and(SourceEntry::is_own)
        };
        let is_exported = diagnostic
            .entry
            .as_ref()
            .and_then(|address| self.project.model().kind(&address.kind))
            .is_none_or(|kind| kind.exported);
        // A parent answers for its own style and its own scenarios; only what breaks this pack is shown.
        let breaks_this_pack = diagnostic.code.default_severity() == Severity::Error && is_exported;
        let is_ours = match diagnostic.place.file.is_inherited() {
            true => is_own_entry() && diagnostic.code != Code::UnusedAllow,
            false => is_exported || is_own_entry() || diagnostic.code != Code::UnknownReference,
        };
        (is_ours || breaks_this_pack).then_some(Diagnostic { severity, ..diagnostic })
    }
}

fn unused_allow(entry: &SourceEntry, code: Code) -> Diagnostic {
    let path = Path::of("allow").key(code.name());
    let found = entry.find(&path);
    let finding = Finding::new(
        Code::UnusedAllow,
        path,
        format!("`{code}` does not fire on this entry"),
        "remove it from `allow`",
    );
    let fix = Some((Change::Set(Value::Null), "Remove it".into(), false));
    Finding { fix, ..finding.marking(Mark::Key) }.located(&found, Some(&entry.address))
}
