//! `build`: validate, test, simulate and export in one go.

use std::path::Path;

use dossier_content::Project;
use dossier_engine::{MatchupReport, MatchupRequest, Progress, SimOptions, TestReport, run_scenarios, simulations};
use dossier_validator::Checked;

use crate::{ExportError, ExportOptions, Exported, export};

/// The scenarios that the pack itself defines or patches. A parent's test the parent's numbers.
pub fn own_scenarios(project: &Project) -> Vec<&str> {
    project.entries_of("scenarios").filter(|entry| entry.is_own()).map(|entry| entry.address.id.as_str()).collect()
}

/// What each stage of a build gave. A stage runs only if those before it passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    pub checked: Checked,
    pub tests: Option<TestReport>,
    pub matchups: Option<Vec<MatchupReport>>,
    pub exported: Option<Exported>,
}

pub fn build(project: &Project, folder: &Path, options: &ExportOptions) -> Result<Build, ExportError> {
    let mut build = Build { checked: dossier_validator::check(project), tests: None, matchups: None, exported: None };
    let pack = &build.checked.pack;
    if build.checked.has_errors() || build.tests.insert(run_scenarios(pack, &own_scenarios(project))).failed > 0 {
        return Ok(build);
    }
    let simulations = simulations(pack, &MatchupRequest::default())?;
    build.matchups =
        simulations.iter().map(|simulation| simulation.run(&SimOptions::default(), &Progress::default())).collect();
    build.exported = Some(export(project, &build.checked, folder, options)?);
    Ok(build)
}
