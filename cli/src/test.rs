//! `test`.

use dossier_content::Project;
use dossier_engine::{Coverage, TestReport, coverage, run_scenarios, scenario_ids};
use dossier_exporter::own_scenarios;
use dossier_schema::{Address, Path, count_of};
use serde_json::{Value, json};

use crate::arguments::Test;
use crate::console::{Failure, Verdict};
use crate::loaded::{Loaded, base_of};
use crate::progress::busy;

pub(crate) fn test(arguments: &Test) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    let Loaded { project, checked, .. } = &loaded;
    let mut ids = if arguments.inherited { scenario_ids(&checked.pack).collect() } else { own_scenarios(project) };
    if let Some(filter) = &arguments.filter {
        ids.retain(|id| id.contains(filter));
        if ids.is_empty() {
            return Err(Failure(format!(
                "no scenario's id contains `{filter}`; check the spelling, or add --inherited"
            )));
        }
    }
    let report = busy("Running the scenarios", || run_scenarios(&checked.pack, &ids));
    let coverage = arguments.coverage.then(|| {
        let entries: Vec<Address> = project
            .entries()
            .filter(|entry| arguments.inherited || entry.is_own())
            .map(|entry| entry.address.clone())
            .collect();
        // A parent's scenarios still cover what a patch leaves as it was.
        let scenarios = if arguments.filter.is_some() { ids.clone() } else { scenario_ids(&checked.pack).collect() };
        busy("Measuring coverage", || coverage(&checked.pack, &entries, &scenarios))
    });
    let mut json = to_json(project, &report)?;
    let mut text = to_text(project, &report);
    if ids.is_empty() && scenario_ids(&checked.pack).next().is_some() {
        text += "This pack has no scenarios of its own. To run its parents' too, add --inherited.\n";
    }
    if let Some(coverage) = &coverage {
        json["coverage"] = coverage_json(project, coverage);
        text += &coverage_text(project, coverage);
    }
    loaded.finish(report.failed == 0, json, &text)
}

fn place(project: &Project, entry: &Address, path: &Path) -> Option<dossier_content::Place> {
    Some(project.entry(entry)?.find(path).head())
}

fn shown(project: &Project, entry: &Address, path: &Path) -> String {
    let base = |place: &dossier_content::Place| {
        if place.file.label().starts_with("builtin:") { String::new() } else { base_of(project) }
    };
    place(project, entry, path).map(|place| format!("{}{place}", base(&place))).unwrap_or_default()
}

fn locate(item: &mut Value, project: &Project, entry: &Address, path: &Path) {
    if let Some(place) = place(project, entry, path) {
        item["file"] = place.file.label().into();
        item["line"] = place.start().0.into();
        item["column"] = place.start().1.into();
    }
}

pub(crate) fn to_json(project: &Project, report: &TestReport) -> Result<Value, Failure> {
    let mut document = serde_json::to_value(report)?;
    for (index, failure) in report.failures.iter().enumerate() {
        locate(&mut document["failures"][index], project, &Address::new("scenarios", &failure.id), &failure.path);
    }
    Ok(document)
}

pub(crate) fn to_text(project: &Project, report: &TestReport) -> String {
    let mut text = String::new();
    for failure in &report.failures {
        text += &format!(
            "FAILED {} at {}\n",
            failure.id,
            shown(project, &Address::new("scenarios", &failure.id), &failure.path)
        );
        text.extend(failure.message.lines().map(|line| format!("  {line}\n")));
        text.extend(failure.log.iter().map(|line| format!("    | {line}\n")));
        text += "\n";
    }
    text + &format!(
        "Ran {}: {} passed, {} failed.\n",
        count_of(report.passed + report.failed, "scenario"),
        report.passed,
        report.failed
    )
}

fn coverage_json(project: &Project, coverage: &Coverage) -> Value {
    let item = |part: &dossier_engine::Uncovered| {
        let mut item = json!({ "entry": part.entry.to_string(), "path": part.path.to_string(), "part": part.part });
        locate(&mut item, project, &part.entry, &part.path);
        item
    };
    json!({ "total": coverage.total, "covered": coverage.total - coverage.uncovered.len(), "uncovered": coverage.uncovered.iter().map(item).collect::<Vec<_>>() })
}

fn coverage_text(project: &Project, coverage: &Coverage) -> String {
    let line = |part: &dossier_engine::Uncovered| {
        format!(
            "No scenario depends on the {} {} at {}\n",
            part.part,
            part.entry.to(&part.path),
            shown(project, &part.entry, &part.path)
        )
    };
    let covered = coverage.total - coverage.uncovered.len();
    coverage.uncovered.iter().map(line).collect::<String>()
        + &format!("Coverage: {covered} of {} parts of rules.\n", coverage.total)
}
