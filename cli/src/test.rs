//! `test`.

use clap::Args;
use dossier_content::{Place, Project};
use dossier_engine::{Coverage, TestReport, Uncovered, coverage, run_scenarios, scenario_ids};
use dossier_exporter::own_scenarios;
use dossier_schema::{Address, Pack, Path, count_of};
use serde_json::{Value, json};

use crate::console::{Failure, Verdict};
use crate::flags::Common;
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

    let mut json = to_json(project, &report)?;
    let mut text = to_text(project, &report);
    if ids.is_empty() && scenario_ids(&checked.pack).next().is_some() {
        text += "This pack has no scenarios of its own. To run its parents' too, add --inherited.\n";
    }
    if arguments.coverage {
        let coverage = measure_coverage(arguments, project, &checked.pack, &ids);
        json["coverage"] = coverage_json(project, &coverage);
        text += &coverage_text(project, &coverage);
    }
    loaded.finish(report.failed == 0, || json, &text)
}

fn measure_coverage(arguments: &Test, project: &Project, pack: &Pack, ran: &[&str]) -> Coverage {
    let entries: Vec<Address> = project
        .entries()
        .filter(|entry| arguments.inherited || entry.is_own())
        .map(|entry| entry.address.clone())
        .collect();
    // A parent's scenarios still cover what a patch leaves as it was.
    let scenarios: Vec<&str> = if arguments.filter.is_some() { ran.to_vec() } else { scenario_ids(pack).collect() };
    busy("Measuring coverage", || coverage(pack, &entries, &scenarios))
}

fn place(project: &Project, entry: &Address, path: &Path) -> Option<Place> {
    Some(project.entry(entry)?.find(path).head())
}

/// A place as it can be opened from here. A built-in pack's file is in no folder.
fn place_text(project: &Project, entry: &Address, path: &Path) -> String {
    let Some(place) = place(project, entry, path) else { return String::new() };
    let is_builtin = place.file.is_builtin();
    if is_builtin { place.to_string() } else { format!("{}{place}", base_of(project)) }
}

/// Adds a place's file, line and column to an item of a JSON report.
fn locate(item: &mut Value, project: &Project, entry: &Address, path: &Path) {
    if let Some(place) = place(project, entry, path) {
        let (line, column) = place.start();
        item["file"] = place.file.label().into();
        item["line"] = line.into();
        item["column"] = column.into();
    }
}

pub(crate) fn to_json(project: &Project, report: &TestReport) -> Result<Value, Failure> {
    let mut document = serde_json::to_value(report)?;
    for (index, failure) in report.failures.iter().enumerate() {
        let scenario = Address::new("scenarios", &failure.id);
        locate(&mut document["failures"][index], project, &scenario, &failure.path);
    }
    Ok(document)
}

pub(crate) fn to_text(project: &Project, report: &TestReport) -> String {
    let mut text = String::new();
    for failure in &report.failures {
        let scenario = Address::new("scenarios", &failure.id);
        text += &format!("FAILED {} at {}\n", failure.id, place_text(project, &scenario, &failure.path));
        text.extend(failure.message.lines().map(|line| format!("  {line}\n")));
        text.extend(failure.log.iter().map(|line| format!("    | {line}\n")));
        text += "\n";
    }
    let scenarios = count_of(report.passed + report.failed, "scenario");
    text + &format!("Ran {scenarios}: {} passed, {} failed.\n", report.passed, report.failed)
}

fn uncovered_json(project: &Project, part: &Uncovered) -> Value {
    let mut item = json!({ "entry": part.entry.to_string(), "path": part.path.to_string(), "part": part.part });
    locate(&mut item, project, &part.entry, &part.path);
    item
}

fn coverage_json(project: &Project, coverage: &Coverage) -> Value {
    let covered = coverage.total - coverage.uncovered.len();
    let uncovered: Vec<Value> = coverage.uncovered.iter().map(|part| uncovered_json(project, part)).collect();
    json!({ "total": coverage.total, "covered": covered, "uncovered": uncovered })
}

fn coverage_text(project: &Project, coverage: &Coverage) -> String {
    let mut text = String::new();
    for part in &coverage.uncovered {
        let address = part.entry.to(&part.path);
        let place = place_text(project, &part.entry, &part.path);
        text += &format!("No scenario depends on the {} {address} at {place}\n", part.part);
    }
    let covered = coverage.total - coverage.uncovered.len();
    text + &format!("Coverage: {covered} of {} parts of rules.\n", coverage.total)
}

#[derive(Args)]
pub(crate) struct Test {
    #[command(flatten)]
    pub common: Common,
    /// Run only the scenarios whose ids contain this
    #[arg(long, value_name = "TEXT")]
    pub filter: Option<String>,
    /// Run the parents' scenarios too, to see what this pack changes
    #[arg(long)]
    pub inherited: bool,
    /// List each effect, trigger and modifier whose removal fails no scenario
    #[arg(long)]
    pub coverage: bool,
}
