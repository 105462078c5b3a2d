//! `review`: what a change to a pack does, with what matters most first.

mod html;
mod outline;
mod text;

use std::collections::HashSet;

use dossier_content::Project;
use dossier_engine::{MatchupRequest, Progress, SetupErrorKind, matchup_ids, run_scenarios, scenario_ids};
use dossier_exchange::{Diff, Status, Version, diff, value_in_words};
use dossier_lab::{Estimate, Lab, LabOptions, TargetReport, Targets, Verdict, compare, judge_targets};
use dossier_schema::{Address, BalanceTarget, Entry, Pack, Severity};
use dossier_validator::Checked;
use serde::Serialize;

/// One of the two packs that are compared.
#[derive(Clone, Copy)]
pub struct Reviewed<'r> {
    pub project: &'r Project,
    pub checked: &'r Checked,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Review {
    pub new_errors: Vec<NewProblem>,
    pub new_warnings: Vec<NewProblem>,
    /// The targets that the pack misses, and did not before.
    pub newly_missed: Vec<MissedTarget>,
    pub still_missed: Vec<MissedTarget>,
    /// The win rates that have moved beyond chance, the furthest first.
    pub win_rates: Vec<WinRate>,
    /// How many matchups have not moved.
    pub steady_matchups: usize,
    /// The scenarios that passed before, or are new, and now fail.
    pub scenarios: Vec<FailedScenario>,
    pub new_entries: Vec<NewEntry>,
    pub diff: Diff,
    /// What could not be played, and why.
    pub not_measured: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NewProblem {
    pub place: String,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MissedTarget {
    /// `None` for a target that is new.
    pub before: Option<TargetReport>,
    pub after: TargetReport,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WinRate {
    pub matchup: String,
    pub name: String,
    pub before: f64,
    pub after: f64,
    pub change: Estimate,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FailedScenario {
    pub id: String,
    /// Whether it is a parent's, which pins numbers that a layer may mean to change.
    pub inherited: bool,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NewEntry {
    pub kind: String,
    pub id: String,
    pub name: String,
    /// What its face says. Empty if it has none.
    pub rules: String,
    /// Each field, in words.
    pub fields: Vec<String>,
}

/// Both packs play on the same seeds. A part that is cancelled is left out.
pub fn review(before: Reviewed<'_>, after: Reviewed<'_>, options: &LabOptions, progress: &Progress) -> Review {
    let [old, new] = [before, after].map(|side| Version::of_project(side.project.clone(), side.checked.pack.clone()));
    let diff = diff(&old, &new);
    let added = diff.entries.iter().filter(|entry| entry.status == Status::Added);
    let mut review = Review {
        new_errors: new_problems(before.checked, after.checked, Severity::Error),
        new_warnings: new_problems(before.checked, after.checked, Severity::Warning),
        scenarios: failed_scenarios(before, after),
        new_entries: added.filter_map(|entry| new_entry(after, &Address::new(&entry.kind, &entry.id))).collect(),
        diff,
        ..Review::default()
    };
    let request = MatchupRequest::default();
    let lab = Lab { pack: &new.pack, request: &request, options, progress };
    review.add_targets(&old.pack, &lab);
    review.add_win_rates(&old.pack, &lab);
    review
}

fn new_problems(before: &Checked, after: &Checked, severity: Severity) -> Vec<NewProblem> {
    // Lines move, so a problem is known by what it says and what it is about.
    let old = before.diagnostics.iter().filter(|old| old.severity == severity);
    let known: HashSet<_> = old.map(|old| (&old.entry, &old.message)).collect();
    let mut problems = Vec::new();
    for found in after.diagnostics.iter().filter(|found| found.severity == severity) {
        if !known.contains(&(&found.entry, &found.message)) {
            problems.push(NewProblem { place: found.place.to_string(), message: found.message.clone() });
        }
    }
    problems
}

fn failed_scenarios(before: Reviewed<'_>, after: Reviewed<'_>) -> Vec<FailedScenario> {
    let ids: Vec<&str> = scenario_ids(&after.checked.pack).collect();
    let mut failures = run_scenarios(&after.checked.pack, &ids).failures;
    let failing = failures.iter().map(|failure| failure.id.as_str());
    let old_ids: Vec<&str> = failing.filter(|id| before.checked.pack.declares("scenarios", id)).collect();
    let old_failures = run_scenarios(&before.checked.pack, &old_ids).failures;
    // One that failed before counts again if it now comes out otherwise.
    let known: HashSet<_> = old_failures.iter().map(|old| (&old.id, &old.message)).collect();
    failures.retain(|failure| !known.contains(&(&failure.id, &failure.message)));

    let is_inherited =
        |id: &str| after.project.entry(&Address::new("scenarios", id)).is_some_and(|entry| !entry.is_own());
    let failed = failures.into_iter();
    failed.map(|it| FailedScenario { inherited: is_inherited(&it.id), id: it.id, message: it.message }).collect()
}

fn new_entry(after: Reviewed<'_>, address: &Address) -> Option<NewEntry> {
    let pack = &after.checked.pack;
    let source = after.project.entry(address)?;
    let shape = pack.model().shape(&address.kind);
    let mut fields = Vec::new();
    for (key, value) in source.value(pack.model()).as_object()? {
        if key != shape.id_key() && key != shape.name_key() {
            fields.push(format!("{}: {}", key.replace('_', " "), value_in_words(shape.under(key), value)));
        }
    }
    let face =
        pack.entry(&address.kind, &address.id).and_then(|entry| dossier_render::face(pack, &address.kind, entry));
    Some(NewEntry {
        kind: address.kind.clone(),
        id: address.id.clone(),
        name: source.name().unwrap_or(&address.id).to_owned(),
        rules: face.map(|face| face.rules).unwrap_or_default(),
        fields,
    })
}

impl Review {
    fn add_targets(&mut self, before: &Pack, lab: &Lab<'_>) {
        if lab.pack.ids(BalanceTarget::KIND).next().is_none() {
            return;
        }
        let mut missed = match judge_targets(lab, &Targets::default()) {
            Ok(report) => report.map(|report| report.targets).unwrap_or_default(),
            Err(error) => return self.not_measured.push(format!("Targets: {error}")),
        };
        missed.retain(|target| target.verdict == Verdict::Missed);
        // Only what is missed now needs playing on the old pack.
        let known = missed.iter().filter(|target| before.declares(BalanceTarget::KIND, &target.id));
        let targets = Targets { ids: known.map(|target| target.id.clone()).collect(), expect: None };
        let mut earlier = Vec::new();
        if !targets.ids.is_empty() {
            match judge_targets(&Lab { pack: before, ..*lab }, &targets) {
                Ok(report) => earlier.extend(report.into_iter().flat_map(|report| report.targets)),
                Err(error) => self.not_measured.push(format!("Targets, before the change: {error}")),
            }
        }
        for after in missed {
            let before = earlier.iter().find(|old| old.id == after.id).cloned();
            let was_missed = before.as_ref().map_or(after.known_miss.is_some(), |old| old.verdict == Verdict::Missed);
            let list = if was_missed { &mut self.still_missed } else { &mut self.newly_missed };
            list.push(MissedTarget { before, after });
        }
    }

    fn add_win_rates(&mut self, before: &Pack, lab: &Lab<'_>) {
        let comparison = match compare(before, lab) {
            Ok(Some(comparison)) => comparison,
            Ok(None) => return,
            Err(error) if error.kind == SetupErrorKind::NoMatchup && matchup_ids(lab.pack).next().is_none() => return,
            Err(error) => return self.not_measured.push(format!("Win rates: {error}")),
        };
        self.not_measured.extend(comparison.skipped.iter().map(|(id, why)| format!("The matchup {id}: {why}")));
        for matchup in comparison.matchups {
            match matchup.metrics.get("win_rate").filter(|rate| rate.moved) {
                Some(rate) => self.win_rates.push(WinRate {
                    before: rate.before,
                    after: rate.after,
                    change: rate.change,
                    matchup: matchup.id,
                    name: matchup.name,
                }),
                None => self.steady_matchups += 1,
            }
        }
        self.win_rates.sort_by(|a, b| b.change.value.abs().total_cmp(&a.change.value.abs()));
    }
}
