//! Checks that the games share: that what is saved can be played, and that what is written can turn up.

use dossier_engine::{SetupError, setup_fault, target_fault};
use dossier_schema::{Address, BalanceTarget, Code, Entry, Path};

use crate::finding::Finding;
use crate::survey::{Findings, Survey, each_heard};

fn told(code: Code, key: &str, error: SetupError) -> Finding {
    Finding::new(code, Path::of(key), error.problem.message, error.problem.help)
}

pub(crate) fn check_targets(survey: &Survey<'_>) -> Findings {
    each_heard(survey, |target: &BalanceTarget| {
        target_fault(survey.pack, target).map(|fault| told(Code::ImpossibleTarget, "expect", fault))
    })
}

/// Targets, and the `setup` of each matchup and scenario.
pub(crate) fn check(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let saved = ["matchups", "scenarios"]
        .into_iter()
        .flat_map(|kind| pack.entries(kind).map(move |(id, entry)| (kind, id, entry)));
    let faults = saved.filter_map(|(kind, id, entry)| {
        Some((Address::new(kind, id), told(Code::ImpossibleSetup, "setup", setup_fault(pack, entry)?)))
    });
    faults.chain(check_targets(survey)).collect()
}

/// The open pack's own entries that nothing names, of those that need to be.
pub(crate) fn unused<T: Entry>(survey: &Survey<'_>, is_exempt: impl Fn(&T) -> bool, help: &str) -> Findings {
    let Some(is_mentioned) = survey.is_mentioned else { return Vec::new() };
    let mut findings = Findings::new();
    for (id, entry) in survey.pack.entries(T::KIND) {
        let Some(entry) = entry.downcast::<T>() else { continue };
        if is_exempt(entry) {
            continue;
        }
        let address = Address::new(T::KIND, id);
        if (survey.is_own)(&address) && !is_mentioned(&address) {
            let message = format!("this {} never turns up in play", T::NOUN);
            findings.push((address, Finding::new(Code::UnobtainableEntry, Path::of("id"), message, help)));
        }
    }
    findings
}

/// The position of each item that clashes with an earlier one.
pub(crate) fn repeats<T: PartialEq>(items: impl Iterator<Item = Option<T>>) -> Vec<usize> {
    let items: Vec<Option<T>> = items.collect();
    (0..items.len()).filter(|&place| items[place].is_some() && items[..place].contains(&items[place])).collect()
}
