//! Running a pack's scenarios.

use dossier_schema::{Address, Pack, Path};
use rayon::prelude::*;
use serde::Serialize;

use crate::games::run_scenario;

pub(crate) const SCENARIOS: &str = "scenarios";

/// What running one scenario showed.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    /// Each thing that went wrong, with its path in the scenario.
    pub faults: Vec<(Path, String)>,
    pub log: Vec<String>,
    /// The entries that it was compiled from.
    pub entries: Vec<Address>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestReport {
    pub passed: usize,
    pub failed: usize,
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Failure {
    pub id: String,
    /// What went wrong, with the actual values: one line for each fault.
    pub message: String,
    /// The first step or expectation at fault.
    #[serde(skip)]
    pub path: Path,
    pub log: Vec<String>,
}

/// The id of every scenario, inherited and broken ones too.
pub fn scenario_ids(pack: &Pack) -> impl Iterator<Item = &str> {
    pack.ids(SCENARIOS)
}

/// Plays one scenario with its log on. Returns what went wrong, if anything, and the log.
pub fn replay_scenario(pack: &Pack, id: &str) -> (Vec<String>, Vec<String>) {
    let Verdict { faults, log, .. } = run_scenario(pack, id, true);
    (faults.into_iter().map(|(_, message)| message).collect(), log)
}

pub fn run_scenarios(pack: &Pack, ids: &[&str]) -> TestReport {
    // Only a failure is played again with its log on.
    let failing = ids.par_iter().filter(|id| !run_scenario(pack, id, false).faults.is_empty());
    let failures: Vec<Failure> = failing
        .map(|id| {
            let Verdict { faults, log, .. } = run_scenario(pack, id, true);
            let (paths, messages): (Vec<Path>, Vec<String>) = faults.into_iter().unzip();
            Failure {
                id: (*id).to_owned(),
                message: messages.join("\n"),
                path: paths.into_iter().next().unwrap_or_default(),
                log,
            }
        })
        .collect();
    TestReport { passed: ids.len() - failures.len(), failed: failures.len(), failures }
}
