//! What people did in their recorded games, beside what the policies do.

mod files;
mod tally;

use std::path::{Path, PathBuf};

use dossier_content::read_small_file;
use dossier_engine::{MatchupRequest, PlayOptions, Policy, Save, Session, Workload, in_parallel};
use indexmap::IndexMap;
use serde::Serialize;

use crate::measure::each_in_parallel;
use crate::{Cancellable, Lab};
use tally::Watcher;
pub use tally::{Pick, Tally};

/// The policies' games are played with every event told, which is slow.
const USUAL_FIGHTS: u64 = 200;
const USUAL_SEARCHED_FIGHTS: u64 = 40;
const USUAL_CAMPAIGNS: u64 = 10;
const AT_A_TIME: usize = 64;

/// The records to read.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Files, and folders of them.
    pub paths: Vec<PathBuf>,
    /// The hash of the pack's bundle. With none, a record of another version counts if it still plays the same.
    pub content_hash: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlaytestReport {
    pub seed: u64,
    /// How many were counted.
    pub records: u64,
    /// One for each thing that people played, the commonest first.
    pub games: Vec<PlayedGame>,
    pub left_out: Vec<LeftOut>,
    /// Of the entries that people were offered, by address.
    #[serde(skip)]
    pub names: IndexMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayedGame {
    pub name: String,
    pub request: MatchupRequest,
    pub people: Tally,
    pub policies: IndexMap<&'static str, Tally>,
    #[serde(skip)]
    enemy_policy: Policy,
    #[serde(skip)]
    is_single: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    pub file: String,
    pub reason: Reason,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Damaged,
    OtherVersion,
    OtherPack,
    /// Another file holds the same game.
    Repeat,
}

fn read(lab: &Lab<'_>, records: &Records, file: &Path) -> Result<Save, (Reason, String)> {
    let text = read_small_file(file, Save::LARGEST_MB).map_err(|error| (Reason::Damaged, error.to_string()))?;
    let record = Save::from_json(&text).map_err(|error| (Reason::Damaged, format!("it is no record: {error}")))?;
    if let (Some(theirs), Some(ours)) = (record.content(), &records.content_hash)
        && theirs != ours
    {
        if record.pack() != &*lab.pack.manifest.id {
            return Err((Reason::OtherPack, format!("it is of the pack `{}`", record.pack())));
        }
        let short = |hash: &str| hash.chars().take(12).collect::<String>();
        return Err((Reason::OtherVersion, format!("its content is {}, and this is {}", short(theirs), short(ours))));
    }
    Ok(record)
}

fn replayed(lab: &Lab<'_>, records: &Records, record: &Save) -> Result<PlayedGame, (Reason, String)> {
    let mut watcher = Watcher::default();
    let session = Session::replay(lab.pack, record, |session| watcher.see(session)).map_err(|error| {
        let is_this_version = record.content().is_some() && record.content() == records.content_hash.as_deref();
        let reason = match record.pack() {
            _ if is_this_version => Reason::Damaged,
            id if id == &*lab.pack.manifest.id => Reason::OtherVersion,
            _ => Reason::OtherPack,
        };
        (reason, error.problem.message)
    })?;
    let simulation = session.simulation();
    Ok(PlayedGame {
        name: simulation.name.clone(),
        request: record.request().clone(),
        people: watcher.finish(&session),
        policies: IndexMap::new(),
        enemy_policy: record.options().enemy_policy,
        is_single: simulation.is_single,
    })
}

impl PlaytestReport {
    fn leave_out(&mut self, file: &Path, (reason, detail): (Reason, String)) {
        self.left_out.push(LeftOut { file: file.display().to_string(), reason, detail });
    }

    fn count(&mut self, game: PlayedGame) {
        self.records += 1;
        let is_same =
            |known: &&mut PlayedGame| known.request == game.request && known.enemy_policy == game.enemy_policy;
        match self.games.iter_mut().find(is_same) {
            Some(known) => known.people.merge(game.people),
            None => self.games.push(game),
        }
    }
}

/// `preview` is shown the report before the policies have played.
pub(crate) fn playtests(
    lab: &Lab<'_>,
    records: &Records,
    preview: &dyn Fn(&PlaytestReport),
) -> Cancellable<PlaytestReport> {
    let files = files::files_in(&records.paths)?;
    let readable =
        |position: usize| if lab.progress.is_cancelled() { None } else { read(lab, records, &files[position]).ok() };
    let repeats = files::repeats(lab.pack, files.len(), readable);
    let replay = |&(position, file): &(usize, &PathBuf)| match repeats.get(&position) {
        Some(&other) => Err((Reason::Repeat, format!("its game is in {} too", files[other].display()))),
        None => replayed(lab, records, &read(lab, records, file)?),
    };
    let mut report = PlaytestReport { seed: lab.options.seed, ..PlaytestReport::default() };
    // Only so many are held at once, however many there are.
    for batch in files.iter().enumerate().collect::<Vec<_>>().chunks(AT_A_TIME) {
        let Some(games) = each_in_parallel(lab, batch, replay) else { return Ok(None) };
        for ((_, file), game) in batch.iter().zip(games) {
            match game {
                Ok(game) => report.count(game),
                Err(why) => report.leave_out(file, why),
            }
        }
    }
    report.games.sort_by_key(|game| std::cmp::Reverse(game.people.games));
    let keys = report.games.iter().flat_map(|game| game.people.picks.keys());
    let subjects: Vec<String> = keys.filter_map(|key| Some(key.split_once(' ')?.1.to_owned())).collect();
    report.names = crate::matrix::named(lab.pack, &subjects);

    for position in 0..report.games.len() {
        let policies = match lab.options.policy {
            Some(policy) => vec![policy],
            None if report.games[position].is_single => vec![Policy::Scripted, Policy::Search],
            None => vec![Policy::Scripted],
        };
        for policy in policies {
            preview(&report);
            let Some(tally) = played_by(lab, &report.games[position], policy) else { return Ok(None) };
            report.games[position].policies.insert(policy.name(), tally);
        }
    }
    Ok(Some(report))
}

/// `None` if it was cancelled.
fn played_by(lab: &Lab<'_>, game: &PlayedGame, policy: Policy) -> Option<Tally> {
    let usual = match (game.is_single, policy) {
        (false, _) => USUAL_CAMPAIGNS,
        (true, Policy::Search) => USUAL_SEARCHED_FIGHTS,
        (true, _) => USUAL_FIGHTS,
    };
    let play = |run: u64, tally: &mut Tally| {
        let options = PlayOptions { seed: lab.options.seed, run, enemy_policy: game.enemy_policy, plays_enemy: false };
        let Ok(mut session) = Session::start(lab.pack, &game.request, options) else { return };
        let mut watcher = Watcher::default();
        watcher.see(&session);
        while !lab.progress.is_cancelled() && session.auto(policy).is_ok() {
            watcher.see(&session);
        }
        tally.merge(watcher.finish(&session));
    };
    let runs = 1..lab.options.runs.unwrap_or(usual) + 1;
    let workload = Workload::of_jobs(lab.options.threads, lab.progress);
    in_parallel(runs, workload, || (Tally::default(), play), Tally::merge)
}
