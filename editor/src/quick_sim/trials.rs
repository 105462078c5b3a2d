//! Playing the fights that say most about an entry.

use dossier_engine::{
    MatchupReport, MatchupRequest, Probe, Progress, STRENGTH_KEY, SimOptions, Simulation, simulations,
};
use dossier_lab::{Lab, LabOptions, telling_fights};
use dossier_schema::{Address, Pack};

use super::has_errors;
use crate::analysis::Analysis;

const MOST_SHOWN: usize = 4;
/// A fight that is won or lost this often no longer shows what an edit does.
const SURE: f64 = 0.97;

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

    fn is_sure(&self) -> bool {
        self.is_fight && self.now.win_rate.max(1.0 - self.now.win_rate) > SURE
    }
}

#[derive(Default)]
pub(super) struct Results {
    pub outcomes: Vec<Outcome>,
    pub caption: String,
}

struct SavedReport {
    request: MatchupRequest,
    report: Option<MatchupReport>,
}

#[derive(Default)]
pub(super) struct Simulator {
    saved_revision: u64,
    /// What the saved pack gives stays true until the next save.
    saved_reports: Vec<SavedReport>,
    /// An entry keeps its fights until then too, so that each edit is seen on the same ones.
    chosen: Option<(Address, Vec<Probe>)>,
}

fn compiled(pack: &Pack, request: &MatchupRequest) -> Option<Simulation> {
    simulations(pack, request).ok()?.pop()
}

fn play(pack: &Pack, request: &MatchupRequest, progress: &Progress) -> Option<MatchupReport> {
    let simulation = compiled(pack, request)?;
    let usual = SimOptions::default().runs;
    // An expedition is several fights, and a campaign many more.
    let runs = if simulation.is_single { usual } else { (usual * simulation.usual_runs / 4000).max(1) };
    // The other cores are for the check and the face.
    let options = SimOptions { runs, threads: 1, ..SimOptions::default() };
    simulation.run(&options, progress)
}

fn choose(pack: &Pack, entry: &Address, progress: &Progress) -> Vec<Probe> {
    let lab = Lab { pack, request: &MatchupRequest::default(), options: &LabOptions::default(), progress };
    telling_fights(&lab, entry, MOST_SHOWN)
}

fn why_no_fights(pack: &Pack) -> String {
    match simulations(pack, &MatchupRequest::default()) {
        Err(error) => format!("No fight can be set up: {error}."),
        Ok(_) if dossier_engine::proving_grounds(pack).is_empty() => {
            "There are no sides yet to fight each other.".into()
        }
        Ok(_) => "Nothing brings this into a fight.".into(),
    }
}

fn caption(outcomes: &[Outcome]) -> String {
    let mut caption = String::new();
    if outcomes.iter().any(|outcome| outcome.without.is_some()) {
        caption += "It is added to the fights that do not have it. ";
    }
    if outcomes.iter().any(|outcome| !outcome.request.get(STRENGTH_KEY).is_empty()) {
        caption += "“At 150%” scales the enemy's HP and damage, to make a sure fight close. ";
    }
    let runs = outcomes.first().map_or(0, |first| first.now.runs);
    format!("{caption}{runs} runs each, with 95% intervals. Changes are since the last save.")
}

impl Simulator {
    /// `None` if it was cancelled, or the last results should stay.
    pub(super) fn run(&mut self, analysis: &Analysis, entry: &Address, progress: &Progress) -> Option<Results> {
        let pack = &analysis.pack;
        if self.saved_revision != analysis.saved.revision {
            self.saved_revision = analysis.saved.revision;
            self.saved_reports.clear();
            self.chosen = None;
        }
        let kept = self.chosen.clone().filter(|(known, _)| known == entry).map(|(_, fights)| fights);
        let was_kept = kept.is_some();
        let mut fights = kept.unwrap_or_else(|| choose(pack, entry, progress));
        let mut outcomes = self.outcomes(analysis, &fights, progress);
        if was_kept && outcomes.iter().all(Outcome::is_sure) && !has_errors(analysis, entry) {
            // The first stays, to show how far the edits have gone.
            let fresh = choose(pack, entry, progress);
            fights.truncate(outcomes.len().min(1));
            fights.retain(|fight| !fresh.contains(fight));
            fights.extend(fresh);
            fights.truncate(MOST_SHOWN);
            outcomes = self.outcomes(analysis, &fights, progress);
        }
        if progress.is_cancelled() {
            return None;
        }
        if outcomes.is_empty() {
            // While typing leaves the entry unplayable, its last results say more than other fights would.
            return (!has_errors(analysis, entry)).then(|| Results { outcomes, caption: why_no_fights(pack) });
        }
        self.chosen = Some((entry.clone(), fights));
        Some(Results { caption: caption(&outcomes), outcomes })
    }

    fn outcomes(&mut self, analysis: &Analysis, fights: &[Probe], progress: &Progress) -> Vec<Outcome> {
        fights.iter().filter_map(|fight| self.outcome(analysis, fight, progress)).collect()
    }

    fn outcome(&mut self, analysis: &Analysis, fight: &Probe, progress: &Progress) -> Option<Outcome> {
        let pack = &analysis.pack;
        let now = play(pack, &fight.with, progress)?;
        let saved = self.saved_report(analysis, &fight.with, progress);
        let without = fight.without.as_ref().and_then(|request| play(pack, request, progress));
        let simulation = compiled(pack, &fight.with)?;
        Some(Outcome {
            request: fight.with.clone(),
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
        progress: &Progress,
    ) -> Option<MatchupReport> {
        if let Some(known) = self.saved_reports.iter().find(|known| known.request == *request) {
            return known.report.clone();
        }
        let report = play(&analysis.saved.pack, request, progress);
        if !progress.is_cancelled() {
            self.saved_reports.push(SavedReport { request: request.clone(), report: report.clone() });
        }
        report
    }
}
