//! `build`: validate, test, simulate and export in one go.

use std::path::Path;

use dossier_content::Project;
use dossier_engine::{
    MatchupReport, MatchupRequest, Progress, SimOptions, Simulation, TestReport, run_scenarios, simulations,
};
use dossier_validator::Checked;

use crate::{ExportError, ExportOptions, Exported, export};

/// The scenarios that the pack itself defines or patches. A parent's test the parent's numbers.
pub fn own_scenarios(project: &Project) -> Vec<&str> {
    project.entries_of("scenarios").filter(|entry| entry.is_own()).map(|entry| entry.address.id.as_str()).collect()
}

fn inherited_scenarios(project: &Project) -> Vec<&str> {
    project.entries_of("scenarios").filter(|entry| !entry.is_own()).map(|entry| entry.address.id.as_str()).collect()
}

/// What each stage of a build gave. A stage runs only if those before it passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    pub checked: Checked,
    pub tests: Option<TestReport>,
    /// The parents' scenarios on this pack's numbers. One that fails shows what the pack changes, and stops nothing.
    pub inherited_tests: Option<TestReport>,
    pub matchups: Option<Vec<MatchupReport>>,
    pub exported: Option<Exported>,
}

pub fn build(project: &Project, folder: &Path, options: &ExportOptions) -> Result<Build, ExportError> {
    let checked = dossier_validator::check(project);
    let mut build = Build { checked, tests: None, inherited_tests: None, matchups: None, exported: None };
    if build.checked.has_errors() {
        return Ok(build);
    }

    let pack = &build.checked.pack;
    let tests = run_scenarios(pack, &own_scenarios(project));
    let have_passed = tests.failed == 0;
    build.tests = Some(tests);
    if !have_passed {
        return Ok(build);
    }
    build.inherited_tests = Some(run_scenarios(pack, &inherited_scenarios(project)));

    let simulations = simulations(pack, &MatchupRequest::default())?;
    let run = |simulation: &Simulation| simulation.run(&SimOptions::default(), &Progress::default());
    let matchups: Vec<MatchupReport> = simulations.iter().filter_map(run).collect();
    let are_sound = matchups.iter().all(|report| report.is_sound() && !report.has_loops());
    build.matchups = Some(matchups);
    if are_sound {
        build.exported = Some(export(project, &build.checked, folder, options)?);
    }
    Ok(build)
}
