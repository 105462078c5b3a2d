//! `sim`.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use dossier_engine::{MatchupReport, MatchupRequest, Progress, Replay, SimOptions, Simulation, simulations};
use dossier_schema::count_of;
use serde_json::json;

use crate::arguments::Sim;
use crate::console::{Failure, Loaded, Verdict, progress_bar};

pub(crate) fn sim(arguments: &Sim) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    let simulations =
        match simulations(&loaded.checked.pack, &request(arguments)) {
            Ok(none) if none.is_empty() => return loaded.give_up(
                "this pack has no default matchup; give --player and --enemy, or add a matchup with `default: true`",
            ),
            Ok(simulations) => simulations,
            Err(error) => return loaded.give_up(&error.0),
        };
    let mut options = SimOptions::default();
    (options.runs, options.seed, options.threads) =
        (arguments.runs, arguments.seed, arguments.threads.map_or(0, usize::from));
    (options.policy, options.enemy_policy) = (arguments.policy, arguments.enemy_policy);
    if let Some(run) = arguments.replay {
        let replays: Vec<Replay> = simulations.iter().map(|simulation| simulation.replay(&options, run)).collect();
        loaded.finish(
            true,
            json!({ "replays": replays }),
            &replays.iter().map(replay_text).collect::<Vec<_>>().join("\n"),
        )
    } else {
        let reports = run_all(&simulations, &options);
        loaded.finish(
            true,
            json!({ "matchups": reports }),
            &reports.iter().map(report_text).collect::<Vec<_>>().join("\n"),
        )
    }
}

fn request(arguments: &Sim) -> MatchupRequest {
    let mut request = MatchupRequest::default();
    (request.matchup, request.players, request.enemies) =
        (arguments.matchup.clone(), arguments.player.clone(), arguments.enemy.clone());
    (request.gear, request.injuries, request.items) =
        (arguments.gear.clone(), arguments.injuries.clone(), arguments.items.clone());
    (request.traits, request.trials, request.intrusions) =
        (arguments.traits.clone(), arguments.trials.clone(), arguments.intrusions.clone());
    (request.cards, request.level, request.act) = (arguments.cards.clone(), arguments.level, arguments.act);
    request
}

/// A bar appears on a terminal if the work takes more than a moment.
fn run_all(simulations: &[Simulation], options: &SimOptions) -> Vec<MatchupReport> {
    let progress = Progress::default();
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            let bar = progress_bar(options.runs.saturating_mul(simulations.len() as u64), "fights");
            while finished.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(progress.runs_done());
            }
            bar.finish_and_clear();
        });
        let reports = simulations.iter().filter_map(|simulation| simulation.run(options, progress)).collect();
        drop(running);
        reports
    })
}

fn rows(rows: impl IntoIterator<Item = (String, String)>) -> String {
    rows.into_iter().map(|(label, line)| format!("  {label:15}{line}\n")).collect()
}

fn win_rate(report: &MatchupReport) -> String {
    let [low, high] = report.win_rate_ci95.map(|bound| bound * 100.0);
    format!("{:.1}% (95% interval {low:.1} to {high:.1})", report.win_rate * 100.0)
}

fn report_text(report: &MatchupReport) -> String {
    let MatchupReport { name, id, runs, seed, rounds, .. } = report;
    let outcomes = report
        .outcomes
        .iter()
        .filter(|(_, count)| **count > 0)
        .map(|(outcome, count)| format!("{outcome} {count} (first in run {})", report.first_runs[outcome]));
    let wins = report.win_rounds.map(|wins| format!("; wins take {} to {}", wins.min, wins.max)).unwrap_or_default();
    let common = [
        ("Win rate", win_rate(report)),
        ("Outcomes", outcomes.collect::<Vec<_>>().join(", ")),
        (
            "Rounds",
            format!("mean {:.1}, median {}, {} to {}{wins}", rounds.mean, rounds.median, rounds.min, rounds.max),
        ),
    ];
    let heading = format!(
        "{name} ({id}): {}, seed {seed}, {} policy. Figures are means for one fight.\n",
        count_of(*runs as usize, "run"),
        report.policy.name()
    );
    heading + &rows(common.map(|(label, line)| (label.to_owned(), line)).into_iter().chain(report.highlights.clone()))
}

/// One line for each matchup.
pub(crate) fn summary_text(reports: &[MatchupReport]) -> String {
    let width = reports.iter().map(|report| report.name.chars().count()).max().unwrap_or(0);
    let line = |report: &MatchupReport| {
        format!("  {:width$}  wins {}, in {:.1} rounds\n", report.name, win_rate(report), report.rounds.mean)
    };
    let heading = reports
        .first()
        .map(|first| format!("Simulated {}, {} runs each:\n", count_of(reports.len(), "matchup"), first.runs));
    heading.into_iter().chain(reports.iter().map(line)).collect()
}

fn replay_text(replay: &Replay) -> String {
    let heading = format!(
        "Run {} of {}, seed {}: {} in {}.\n",
        replay.run,
        replay.id,
        replay.seed,
        replay.outcome,
        count_of(replay.rounds, "round")
    );
    format!("{}\n\n{heading}{}", replay.log.join("\n"), rows(replay.highlights.clone()))
}
