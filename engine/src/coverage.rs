//! Finds the parts of rules that no scenario would miss, by removing each in turn.

use std::collections::BTreeMap;

use dossier_schema::{Address, Pack, Path, Segment};
use rayon::prelude::*;
use serde_json::Value;

use crate::games::{rules, run_scenario};
use crate::scenarios::SCENARIOS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// How many effects, triggers and modifiers were tried.
    pub total: usize,
    pub uncovered: Vec<Uncovered>,
}

/// A part whose removal fails no scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Uncovered {
    pub entry: Address,
    pub path: Path,
    /// `effect`, `trigger` or `modifier`.
    pub part: String,
}

/// Tries each part of `entries` against those of `scenarios` that pass.
pub fn coverage(pack: &Pack, entries: &[Address], scenarios: &[&str]) -> Coverage {
    let verdicts: Vec<_> = scenarios.par_iter().map(|id| (*id, run_scenario(pack, id, false))).collect();
    let mut users: BTreeMap<&Address, Vec<&str>> = BTreeMap::new();
    for (id, verdict) in verdicts.iter().filter(|(_, verdict)| verdict.faults.is_empty()) {
        for entry in verdict.entries.iter() {
            users.entry(entry).or_default().push(id);
        }
    }
    let parts: Vec<Uncovered> =
        entries.iter().filter(|entry| entry.kind != SCENARIOS).flat_map(|entry| parts_of(pack, entry)).collect();
    let total = parts.len();
    let goes_unnoticed = |part: &Uncovered| {
        let Some(users) = users.get(&part.entry) else { return true };
        without(pack, part)
            .is_some_and(|mutant| users.iter().all(|id| run_scenario(&mutant, id, false).faults.is_empty()))
    };
    Coverage { total, uncovered: parts.into_par_iter().filter(goes_unnoticed).collect() }
}

fn parts_of(pack: &Pack, entry: &Address) -> Vec<Uncovered> {
    let mut parts = Vec::new();
    let value = pack.entry(&entry.kind, &entry.id).map(|entry| entry.to_value()).unwrap_or_default();
    pack.model().shape(&entry.kind).walk(&value, &mut |path, shape, _| {
        if let Some(name) = shape.name()
            && rules(pack.manifest.ruleset).rule_parts().contains(&name)
            && matches!(path.last(), Some(Segment::Index(_)))
        {
            parts.push(Uncovered { entry: entry.clone(), path: path.clone(), part: name.to_lowercase() });
        }
    });
    parts
}

fn without(pack: &Pack, part: &Uncovered) -> Option<Pack> {
    let Address { kind, id } = &part.entry;
    let mut value = pack.entry(kind, id)?.to_value();
    pack.model().shape(kind).set(&mut value, &part.path, Value::Null).ok()?;
    rules(pack.manifest.ruleset).mend_after_removal(&mut value, &part.path);
    let mut mutant = pack.clone();
    mutant.insert(kind, id, Some(pack.model().parse(kind, value).ok()?));
    Some(mutant)
}
