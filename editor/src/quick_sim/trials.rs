//! Choosing the fights that say most about an entry, and playing them.

use dossier_engine::{
    MatchupReport, MatchupRequest, Progress, SimOptions, Simulation, matchup_ids, probes, simulations,
};
use dossier_schema::{Address, Pack, Severity};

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

#[derive(Default)]
pub(super) struct Results {
    pub outcomes: Vec<Outcome>,
    pub caption: String,
}

/// A fight, and the same without the entry.
type Fight = (MatchupRequest, Option<MatchupRequest>);

#[derive(Default)]
pub(super) struct Simulator {
    saved_revision: u64,
    /// What the saved pack gives stays true until the next save.
    saved_reports: Vec<((MatchupRequest, u64), Option<MatchupReport>)>,
}

fn compiled(pack: &Pack, request: &MatchupRequest) -> Option<Simulation> {
    simulations(pack, request).ok()?.pop()
}

fn play(pack: &Pack, request: &MatchupRequest, runs: u64, progress: &Progress) -> Option<MatchupReport> {
    let mut options = SimOptions::default();
    let simulation = compiled(pack, request)?;
    // The other cores are for the check and the face.
    options.runs = runs;
    options.threads = 1;
    // An expedition is several fights, and a campaign many more.
    options.runs = if simulation.is_single { runs } else { (runs * simulation.usual_runs / 4000).max(1) };
    simulation.run(&options, progress)
}

/// The saved matchups that the entry takes part in, or else fights that it is brought into.
fn fights(pack: &Pack, entry: &Address) -> (Vec<Fight>, &'static str) {
    let saved = matchup_ids(pack).map(|id| {
        let mut request = MatchupRequest::default();
        request.matchup = Some(id.to_owned());
        request
    });
    let name = entry.to_string();
    let saved = saved.collect::<Vec<_>>();
    let takes_part = |fight: Simulation| fight.entries.contains(&name) || name == format!("matchups.{}", fight.id);
    let own = saved.iter().filter(|request| compiled(pack, request).is_some_and(takes_part)).take(MOST_CONSIDERED);
    let own: Vec<Fight> = own.map(|request| (request.clone(), None)).collect();
    if !own.is_empty() {
        return (own, "");
    }
    let added: Vec<Fight> = probes(pack, entry)
        .into_iter()
        .filter(|probe| compiled(pack, &probe.with).is_some())
        .map(|probe| (probe.with, probe.without))
        .collect();
    let is_brought_in = added.iter().any(|(with, without)| without.is_some() || !with.players.is_empty());
    (added, if is_brought_in { "No saved matchup uses this, so it is brought into these. " } else { "" })
}

impl Simulator {
    /// `None` if it was cancelled, or the last results should stay.
    pub(super) fn run(&mut self, analysis: &Analysis, entry: &Address, progress: &Progress) -> Option<Results> {
        let pack = &analysis.pack;
        let runs = SimOptions::default().runs;
        if std::mem::replace(&mut self.saved_revision, analysis.saved.revision) != self.saved_revision {
            self.saved_reports.clear();
        }
        let (mut fights, remark) = fights(pack, entry);
        // While typing leaves the entry unplayable, its last results say more than other fights would.
        if fights.is_empty() && analysis.tally_of_entry(entry).is_some_and(|(_, severity)| severity == Severity::Error)
        {
            return None;
        }
        if fights.is_empty() {
            let caption = match simulations(pack, &MatchupRequest::default()) {
                Err(error) => format!("No fight can be set up: {error}."),
                Ok(_) if matchup_ids(pack).next().is_some() => "No saved matchup uses this.".into(),
                Ok(_) => "There is nothing to play yet. Add an entry under Matchups.".into(),
            };
            return Some(Results { outcomes: Vec::new(), caption });
        }
        // A sure win stays one whatever is edited, so close fights come first. The saved pack judges, which keeps the order still.
        fights.sort_by_cached_key(|(with, without)| {
            let saved = self.as_saved(analysis, without.as_ref().unwrap_or(with), SCOUTING_RUNS, progress);
            saved
                .or_else(|| play(pack, with, SCOUTING_RUNS, progress))
                .map_or(u32::MAX, |report| ((report.win_rate - 0.5).abs() * 100.0) as u32)
        });
        let outcome = |(request, without): Fight| {
            let now = play(pack, &request, runs, progress)?;
            let saved = self.as_saved(analysis, &request, runs, progress);
            let without =
                without.and_then(|without| play(pack, &without, runs, progress)).map(|report| report.win_rate);
            let Simulation { is_single, round_noun, .. } = compiled(pack, &request)?;
            Some(Outcome { request, now, saved, without, round_noun, is_fight: is_single })
        };
        let outcomes: Vec<Outcome> = fights.into_iter().take(MOST_SHOWN).map(outcome).collect::<Option<_>>()?;
        let runs = outcomes.first().map_or(runs, |first| first.now.runs);
        let caption = format!("{remark}{runs} runs each, with 95% intervals. Changes are since the last save.");
        (!progress.is_cancelled()).then_some(Results { outcomes, caption })
    }

    fn as_saved(
        &mut self,
        analysis: &Analysis,
        request: &MatchupRequest,
        runs: u64,
        progress: &Progress,
    ) -> Option<MatchupReport> {
        let key = (request.clone(), runs);
        if let Some((_, report)) = self.saved_reports.iter().find(|(known, _)| *known == key) {
            return report.clone();
        }
        let report = play(&analysis.saved.pack, request, runs, progress);
        self.saved_reports.extend((!progress.is_cancelled()).then(|| (key, report.clone())));
        report
    }
}
