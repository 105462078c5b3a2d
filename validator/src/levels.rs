//! Which diagnostics a pack hears, and how loudly.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use dossier_content::{Change, Diagnostic, Project, SourceEntry};
use dossier_schema::{Address, Code, Level, Path, Severity};
use rayon::prelude::*;
use serde_json::Value;

use crate::blame::move_to_causes;
use crate::finding::{Finding, Mark, ProposedFix};
use crate::reader::Reading;

/// The codes that judge an entry's design, and not whether it can be read.
const DESIGN_ADVICE: [Code; 5] =
    [Code::PowerBudget, Code::StrictlyWorseCard, Code::ZeroCostLoop, Code::TextMismatch, Code::UnobtainableEntry];

pub(crate) struct Levels<'l> {
    project: &'l Project,
    levels: HashMap<Code, Level>,
    allowed: Vec<(&'l SourceEntry, Code)>,
}

impl<'l> Levels<'l> {
    pub(crate) fn new(project: &'l Project, sources: &[&'l SourceEntry], readings: &[Reading]) -> Self {
        let stated = project.layers().flat_map(|layer| layer.manifest.checks.clone());
        let levels = stated.filter(|(code, _)| code.is_adjustable()).collect();
        let mut allowed = Vec::new();
        for (&source, reading) in sources.iter().zip(readings) {
            for &code in &reading.allowed {
                if code.is_adjustable() {
                    allowed.push((source, code));
                }
            }
        }
        Self { project, levels, allowed }
    }

    /// Drops what is allowed, switched off or another pack's business, sets each severity, and sorts.
    pub(crate) fn apply(&self, found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut is_used: HashMap<(&Address, Code), bool> =
            self.allowed.iter().map(|(entry, code)| ((&entry.address, *code), false)).collect();
        // Advice on the design of an entry that cannot be read as written would rest on a guess.
        let broken: HashSet<Address> =
            found.iter().filter(|found| !found.code.is_adjustable()).filter_map(|found| found.entry.clone()).collect();
        let is_guess = |found: &Diagnostic| {
            DESIGN_ADVICE.contains(&found.code) && found.entry.as_ref().is_some_and(|entry| broken.contains(entry))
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
            for &(entry, code) in &self.allowed {
                if code != Code::UnusedAllow && !is_used[&(&entry.address, code)] {
                    diagnostics.extend(self.leveled(unused_allow(entry, code)));
                }
            }
        }
        move_to_causes(self.project, &mut diagnostics);
        sorted_without_repeats(diagnostics)
    }

    /// The diagnostic at the severity that the pack gives its code. `None` if the pack is not to hear it.
    fn leveled(&self, diagnostic: Diagnostic) -> Option<Diagnostic> {
        let severity = match self.levels.get(&diagnostic.code) {
            Some(level) => level.severity()?,
            None => diagnostic.severity,
        };
        let address = diagnostic.entry.as_ref();
        let is_own_entry = || address.and_then(|address| self.project.entry(address)).is_some_and(SourceEntry::is_own);
        let kind = address.and_then(|address| self.project.model().kind(&address.kind));
        let is_exported = kind.is_none_or(|kind| kind.exported);
        // A parent answers for its own style and its own scenarios; only what breaks this pack is shown.
        let breaks_this_pack = diagnostic.code.default_severity() == Severity::Error && is_exported;
        let is_ours = if diagnostic.place.file.is_inherited() {
            is_own_entry() && diagnostic.code != Code::UnusedAllow
        } else {
            is_exported || is_own_entry() || diagnostic.code != Code::UnknownReference
        };
        if is_ours || breaks_this_pack { Some(Diagnostic { severity, ..diagnostic }) } else { None }
    }
}

/// In order of file and position.
fn sorted_without_repeats(diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    // A diagnostic is large, so their positions are sorted and each is moved once.
    let mut order: Vec<usize> = (0..diagnostics.len()).collect();
    order.par_sort_by_key(|&index| {
        let Diagnostic { place, code, .. } = &diagnostics[index];
        (place.file.label(), place.span.start, *code)
    });
    // A value shared through an anchor is checked once for each entry that uses it.
    let mut seen = HashSet::with_capacity_and_hasher(order.len(), foldhash::fast::RandomState::default());
    order.retain(|&index| {
        let Diagnostic { place, message, .. } = &diagnostics[index];
        seen.insert((Arc::as_ptr(&place.file), &place.span, message))
    });
    drop(seen);
    let mut unplaced = diagnostics.into_iter().map(Some).collect::<Vec<_>>();
    let mut placed = Vec::with_capacity(order.len());
    for index in order {
        placed.extend(unplaced[index].take());
    }
    placed
}

fn unused_allow(entry: &SourceEntry, code: Code) -> Diagnostic {
    let path = Path::of("allow").key(code.name());
    let found = entry.find(&path);
    let message = format!("`{code}` does not fire on this entry");
    let mut finding = Finding::new(Code::UnusedAllow, path, message, "remove it from `allow`").marking(Mark::Key);
    finding.fix = Some(ProposedFix { change: Change::Set(Value::Null), title: "Remove it".into(), safe: false });
    finding.located(&found, Some(&entry.address))
}
