//! Choosing the fights that say most about an entry, and playing them.

use dossier_engine::{
    MatchupReport, MatchupRequest, Progress, SimOptions, Simulation, matchup_ids, probes, simulations,
};
use dossier_schema::{Address, Pack};

use super::has_errors;
use crate::analysis::Analysis;

const MOST_SHOWN: usize = 4;
const MOST_CONSIDERED: usize = 24;
/// Enough to tell a close fight from a sure one.
const SCOUTING_RUNS: u64 = 40;

pub(super) struct Outcome {
    pub request: MatchupRequest,
    pub now: MatchupReport,
    /// The same fight on the same seeds, with the pack as last saved.
    pub saved: Option<MatchupReport>,
    /// The win rate without the entry, where it was added to the fight.
    pub without: Option<f64>,
    pub round_noun: &'static str,
    pub is_fight: bool,
}

impl Outcome {
    /// In points since the last save. `None` if it would show as 0.
    pub(super) fn win_rate_change(&self) -> Option<f64> {
        let change = self.now.win_rate * 100.0 - self.saved.as_ref()?.win_rate * 100.0;
        (change.abs() >= 0.05).then_some(change)
    }

    /// Since the last save. `None` if it would show as 0.
    pub(super) fn rounds_change(&self) -> Option<f64> {
        let change = self.now.rounds.mean - self.saved.as_ref()?.rounds.mean;
        (change.abs() >= 0.005).then_some(change)
    }
}

#[derive(Default)]
pub(super) struct Results {
    pub outcomes: Vec<Outcome>,
    pub caption: String,
}

struct Fight {
    with: MatchupRequest,
    /// The same without the entry, where it was added to the fight.
    without: Option<MatchupRequest>,
}

struct SavedReport {
    request: MatchupRequest,
    runs: u64,
    report: Option<MatchupReport>,
}

#[derive(Default)]
pub(super) struct Simulator {
    saved_revision: u64,
    /// What the saved pack gives stays true until the next save.
    saved_reports: Vec<SavedReport>,
}

fn compiled(pack: &Pack, request: &MatchupRequest) -> Option<Simulation> {
    simulations(pack, request).ok()?.pop()
}

fn play(pack: &Pack, request: &MatchupRequest, runs: u64, progress: &Progress) -> Option<MatchupReport> {
    let simulation = compiled(pack, request)?;
    // An expedition is several fights, and a campaign many more.
    let runs = if simulation.is_single { runs } else { (runs * simulation.usual_runs / 4000).max(1) };
    // The other cores are for the check and the face.
    let options = SimOptions { runs, threads: 1, ..SimOptions::default() };
    simulation.run(&options, progress)
}

/// The saved matchups that the entry takes part in.
fn saved_fights(pack: &Pack, entry: &Address) -> Vec<Fight> {
    let address = entry.to_string();
    let mut fights = Vec::new();
    for id in matchup_ids(pack) {
        let mut request = MatchupRequest::default();
        request.matchup = Some(id.to_owned());
        let Some(simulation) = compiled(pack, &request) else { continue };
        if simulation.entries.contains(&address) || address == format!("matchups.{}", simulation.id) {
            fights.push(Fight { with: request, without: None });
        }
        if fights.len() == MOST_CONSIDERED {
            break;
        }
    }
    fights
}

/// Fights that the entry is brought into.
fn probe_fights(pack: &Pack, entry: &Address) -> Vec<Fight> {
    probes(pack, entry)
        .into_iter()
        .filter(|probe| compiled(pack, &probe.with).is_some())
        .map(|probe| Fight { with: probe.with, without: probe.without })
        .collect()
}

fn why_no_fights(pack: &Pack) -> String {
    match simulations(pack, &MatchupRequest::default()) {
        Err(error) => format!("No fight can be set up: {error}."),
        Ok(_) if matchup_ids(pack).next().is_some() => "No saved matchup uses this.".into(),
        Ok(_) => "There is nothing to play yet. Add an entry under Matchups.".into(),
    }
}

impl Simulator {
    /// `None` if it was cancelled, or the last results should stay.
    pub(super) fn run(&mut self, analysis: &Analysis, entry: &Address, progress: &Progress) -> Option<Results> {
        let pack = &analysis.pack;
        if self.saved_revision != analysis.saved.revision {
            self.saved_revision = analysis.saved.revision;
            self.saved_reports.clear();
        }
        let mut fights = saved_fights(pack, entry);
        let mut is_brought_in = false;
        if fights.is_empty() {
            fights = probe_fights(pack, entry);
            is_brought_in = fights.iter().any(|fight| fight.without.is_some() || !fight.with.players.is_empty());
        }
        if fights.is_empty() {
            // While typing leaves the entry unplayable, its last results say more than other fights would.
            if has_errors(analysis, entry) {
                return None;
            }
            return Some(Results { outcomes: Vec::new(), caption: why_no_fights(pack) });
        }
        // A sure win stays one whatever is edited, so close fights come first.
        fights.sort_by_cached_key(|fight| self.points_from_even(analysis, fight, progress));
        let runs = SimOptions::default().runs;
        let mut outcomes = Vec::new();
        for fight in fights.into_iter().take(MOST_SHOWN) {
            outcomes.push(self.outcome(analysis, fight, runs, progress)?);
        }
        if progress.is_cancelled() {
            return None;
        }
        let runs = outcomes.first().map_or(runs, |first| first.now.runs);
        let remark = if is_brought_in { "No saved matchup uses this, so it is brought into these. " } else { "" };
        let caption = format!("{remark}{runs} runs each, with 95% intervals. Changes are since the last save.");
        Some(Results { outcomes, caption })
    }

    /// How far a fight's win rate is from 50%. The saved pack judges where it can, so that edits do not reorder fights.
    fn points_from_even(&mut self, analysis: &Analysis, fight: &Fight, progress: &Progress) -> u32 {
        let request = fight.without.as_ref().unwrap_or(&fight.with);
        let saved = self.saved_report(analysis, request, SCOUTING_RUNS, progress);
        let report = saved.or_else(|| play(&analysis.pack, &fight.with, SCOUTING_RUNS, progress));
        report.map_or(u32::MAX, |report| ((report.win_rate - 0.5).abs() * 100.0) as u32)
    }

    fn outcome(&mut self, analysis: &Analysis, fight: Fight, runs: u64, progress: &Progress) -> Option<Outcome> {
        let pack = &analysis.pack;
        let now = play(pack, &fight.with, runs, progress)?;
        let saved = self.saved_report(analysis, &fight.with, runs, progress);
        let without = fight.without.and_then(|request| play(pack, &request, runs, progress));
        let simulation = compiled(pack, &fight.with)?;
        Some(Outcome {
            request: fight.with,
            now,
            saved,
            without: without.map(|report| report.win_rate),
            round_noun: simulation.round_noun,
            is_fight: simulation.is_single,
        })
    }

    fn saved_report(
        &mut self,
        analysis: &Analysis,
        request: &MatchupRequest,
        runs: u64,
        progress: &Progress,
    ) -> Option<MatchupReport> {
        if let Some(known) = self.saved_reports.iter().find(|known| known.request == *request && known.runs == runs) {
            return known.report.clone();
        }
        let report = play(&analysis.saved.pack, request, runs, progress);
        if !progress.is_cancelled() {
            self.saved_reports.push(SavedReport { request: request.clone(), runs, report: report.clone() });
        }
        report
    }
}
