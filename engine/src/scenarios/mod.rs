//! Running a pack's scenarios.

mod runner;
mod verdict;

use crate::LogLine;
use dossier_schema::{Pack, Path};
use rayon::prelude::*;
use serde::Serialize;
pub(crate) use verdict::{Fault, SCENARIOS, Verdict, without_blanks};

pub(crate) use runner::{Attempt, Reading, Script, ScriptStep, Stage, unused_results};

use crate::games::run_scenario;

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
    pub log: Vec<LogLine>,
}

/// The id of every scenario, inherited and broken ones too.
pub fn scenario_ids(pack: &Pack) -> impl Iterator<Item = &str> {
    pack.ids(SCENARIOS)
}

/// Plays one scenario with its log on. Returns what went wrong, if anything, and the log.
pub fn replay_scenario(pack: &Pack, id: &str) -> (Vec<String>, Vec<LogLine>) {
    let Verdict { faults, log, .. } = run_scenario(pack, id, true);
    (faults.into_iter().map(|fault| fault.message).collect(), log)
}

pub fn run_scenarios(pack: &Pack, ids: &[&str]) -> TestReport {
    // Only a failure is played again with its log on.
    let failing = ids.par_iter().filter(|id| !run_scenario(pack, id, false).faults.is_empty());
    let failures: Vec<Failure> = failing.map(|id| failure(pack, id)).collect();
    TestReport { passed: ids.len() - failures.len(), failed: failures.len(), failures }
}

fn failure(pack: &Pack, id: &str) -> Failure {
    let Verdict { faults, log, .. } = run_scenario(pack, id, true);
    let messages: Vec<&str> = faults.iter().map(|fault| fault.message.as_str()).collect();
    let path = faults.first().map(|fault| fault.path.clone()).unwrap_or_default();
    Failure { id: id.to_owned(), message: messages.join("\n"), path, log }
}
