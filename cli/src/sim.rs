//! `sim`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use dossier_engine::{Chart, MAX_SEED, MatchupReport, Replay, Simulation, simulations};
use dossier_exporter::lab::{Document, is_html_report, is_runs_report, write_runs};
use dossier_schema::{count_of, sentence_case};
use serde_json::json;

use crate::arguments::{Common, Force};
use crate::console::{Failure, Verdict};
use crate::lab::{check_report_file, write_html};
use crate::loaded::Loaded;
use crate::matchup::{MatchupFlags, RunFlags};
use crate::progress::with_progress;

#[derive(Args)]
pub(crate) struct Sim {
    #[command(flatten)]
    pub common: Common,
    /// Print the log of this one run, counted from 1
    #[arg(long, value_name = "RUN", value_parser = value_parser!(u64).range(1..=MAX_SEED))]
    replay: Option<u64>,
    /// Also plot an expedition's or a campaign's figures
    #[arg(long, conflicts_with = "replay")]
    plots: bool,
    /// Also write the report, with its plots, as one HTML file
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    html: Option<PathBuf>,
    /// Also write each run's own figures
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    matchup: MatchupFlags,
    #[command(flatten)]
    running: RunFlags,
}

pub(crate) fn sim(arguments: &Sim) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    check_report_file(arguments.csv.as_deref(), &arguments.force, &loaded, is_runs_report)?;
    check_report_file(arguments.html.as_deref(), &arguments.force, &loaded, is_html_report)?;
    let simulations =
        match simulations(&loaded.checked.pack, &arguments.matchup.request()) {
            Ok(none) if none.is_empty() => return loaded.give_up(
                "this pack has no default matchup; give --player and --enemy, or add a matchup with `default: true`",
            ),
            Ok(simulations) => simulations,
            Err(error) => return loaded.give_up(&error.0),
        };
    let options = |simulation| arguments.running.options().for_simulation(simulation);
    if let Some(run) = arguments.replay {
        let replays: Vec<Replay> =
            simulations.iter().map(|simulation| simulation.replay(&options(simulation), run)).collect();
        let texts: Vec<String> =
            replays.iter().zip(&simulations).map(|(replay, simulation)| replay_text(replay, simulation)).collect();
        return loaded.finish(true, json!({ "replays": replays }), &texts.join("\n"));
    }
    let total = simulations.iter().map(|simulation| options(simulation).runs).fold(0, u64::saturating_add);
    let reports: Vec<MatchupReport> = with_progress(|progress| {
        progress.expect(total);
        simulations.iter().filter_map(|simulation| simulation.run(&options(simulation), progress)).collect()
    });
    if let Some(file) = &arguments.csv {
        let runs: Vec<_> = simulations.iter().map(|simulation| (simulation, options(simulation))).collect();
        with_progress(|progress| {
            progress.expect(total);
            write_runs(file, &runs, progress)
        })?;
    }
    write_html(arguments.html.as_deref(), &Document::from(reports.as_slice()), &loaded)?;
    let text = |(report, simulation): (&MatchupReport, &Simulation)| {
        report_text(report, simulation)
            + &report.charts.iter().filter(|_| arguments.plots).map(chart_text).collect::<String>()
    };
    let texts: Vec<String> = reports.iter().zip(&simulations).map(text).collect();
    let is_sound = reports.iter().all(MatchupReport::is_sound);
    loaded.finish(is_sound, json!({ "matchups": reports }), &texts.join("\n"))
}

fn chart_text(chart: &Chart) -> String {
    const LONGEST_BAR: f64 = 40.0;
    let width = chart.points.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let highest = chart.points.iter().map(|(_, figure)| *figure).fold(f64::MIN_POSITIVE, f64::max);
    let line = |(label, figure): &(String, f64)| {
        let bar = "█".repeat((figure / highest * LONGEST_BAR).round() as usize);
        format!("    {label:width$} {:>7} {bar}", chart.unit.show(*figure)).trim_end().to_owned() + "\n"
    };
    format!("\n  {}\n{}", chart.title, chart.points.iter().map(line).collect::<String>())
}

fn rows(rows: impl IntoIterator<Item = (String, String)>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = rows.iter().map(|(label, _)| label.chars().count() + 2).fold(15, usize::max);
    rows.into_iter().map(|(label, line)| format!("  {label:width$}{line}\n")).collect()
}

fn win_rate(report: &MatchupReport) -> String {
    let [low, high] = report.win_rate_ci95.map(|bound| bound * 100.0);
    format!("{:.1}% (95% interval {low:.1} to {high:.1})", report.win_rate * 100.0)
}

fn report_text(report: &MatchupReport, simulation: &Simulation) -> String {
    let MatchupReport { name, id, runs, seed, rounds, .. } = report;
    let outcomes = report
        .outcomes
        .iter()
        .filter(|(_, count)| **count > 0)
        .map(|(outcome, count)| format!("{outcome} {count} (first in run {})", report.first_runs[outcome]));
    let wins = report.win_rounds.map(|wins| format!("; wins take {} to {}", wins.min, wins.max)).unwrap_or_default();
    let common = [
        ("Win rate".to_owned(), win_rate(report)),
        ("Outcomes".to_owned(), outcomes.collect::<Vec<_>>().join(", ")),
        (
            format!("{}s", sentence_case(simulation.round_noun)),
            format!("mean {:.1}, median {}, {} to {}{wins}", rounds.mean, rounds.median, rounds.min, rounds.max),
        ),
    ];
    let heading = format!(
        "{name} ({id}): {}, seed {seed}, {} policy. Figures are means for one {}.\n",
        count_of(*runs as usize, "run"),
        report.policy.name(),
        simulation.noun
    );
    heading + &rows(common.into_iter().chain(report.highlights.clone()))
}

/// One line for each matchup.
pub(crate) fn summary_text(reports: &[MatchupReport]) -> String {
    let width = reports.iter().map(|report| report.name.chars().count()).max().unwrap_or(0);
    let line = |report: &MatchupReport| {
        format!(
            "  {:width$}  wins {}, in {:.1} {}s\n",
            report.name,
            win_rate(report),
            report.rounds.mean,
            report.round_noun
        )
    };
    let heading = reports
        .first()
        .map(|first| format!("Simulated {}, {} runs each:\n", count_of(reports.len(), "matchup"), first.runs));
    heading.into_iter().chain(reports.iter().map(line)).chain(reports.iter().map(stopped_text)).collect()
}

/// A line for each way in which the content stopped some of a matchup's runs.
fn stopped_text(report: &MatchupReport) -> String {
    let mut text = String::new();
    for outcome in ["fault", "loop"] {
        let Some(first) = report.first_runs.get(outcome) else { continue };
        let MatchupReport { id, runs, .. } = report;
        let count = report.outcomes[outcome];
        text += &format!(
            "FAILED {id}: {count} of {runs} runs end in a {outcome}. `dossier sim --matchup {id} --replay {first}` shows one.\n"
        );
    }
    text
}

fn replay_text(replay: &Replay, simulation: &Simulation) -> String {
    let heading = format!(
        "Run {} of {}, seed {}: {} in {}.\n",
        replay.run,
        replay.id,
        replay.seed,
        replay.outcome,
        count_of(replay.rounds, simulation.round_noun)
    );
    format!("{}\n\n{heading}{}", replay.log.join("\n"), rows(replay.highlights.clone()))
}
