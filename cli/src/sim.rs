//! `sim`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use dossier_engine::{Chart, Headline, MAX_SEED, MatchupReport, Replay, SimOptions, Simulation, Unit, simulations};
use dossier_lab::report::{Document, is_html_report, is_runs_report, write_runs};
use dossier_schema::{count_of, sentence_case};
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::{Common, Force};
use crate::loaded::Loaded;
use crate::matchup::{MatchupFlags, RunFlags};
use crate::progress::with_progress;
use crate::report_file::{check_report_file, write_html};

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

impl Sim {
    fn options_for(&self, simulation: &Simulation) -> SimOptions {
        self.running.options().for_simulation(simulation)
    }
}

pub(crate) fn sim(arguments: &Sim) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    check_report_file(arguments.csv.as_deref(), &arguments.force, &loaded, is_runs_report)?;
    check_report_file(arguments.html.as_deref(), &arguments.force, &loaded, is_html_report)?;
    let simulations = match simulations(&loaded.checked.pack, &arguments.matchup.request) {
        Ok(simulations) => simulations,
        Err(error) => return loaded.cannot_play(&error),
    };
    if simulations.is_empty() {
        let why = "this pack has no default matchup; give --player and --enemy, or add a matchup with `default: true`";
        return loaded.give_up(why);
    }
    match arguments.replay {
        Some(run) => replay_run(arguments, &loaded, &simulations, run),
        None => simulate(arguments, &loaded, &simulations),
    }
}

fn replay_run(arguments: &Sim, loaded: &Loaded, simulations: &[Simulation], run: u64) -> Result<Verdict, Failure> {
    let mut replays = Vec::new();
    let mut texts = Vec::new();
    for simulation in simulations {
        let replay = simulation.replay(&arguments.options_for(simulation), run);
        texts.push(replay_text(&replay, simulation));
        replays.push(replay);
    }
    loaded.finish(true, || json!({ "replays": replays }), &texts.join("\n"))
}

fn simulate(arguments: &Sim, loaded: &Loaded, simulations: &[Simulation]) -> Result<Verdict, Failure> {
    let planned: Vec<(&Simulation, SimOptions)> =
        simulations.iter().map(|simulation| (simulation, arguments.options_for(simulation))).collect();
    let total_runs = planned.iter().map(|(_, options)| options.runs).fold(0, u64::saturating_add);
    let reports: Vec<MatchupReport> = with_progress(|progress| {
        progress.expect(total_runs);
        planned.iter().filter_map(|(simulation, options)| simulation.run(options, progress)).collect()
    });
    if let Some(file) = &arguments.csv {
        with_progress(|progress| {
            progress.expect(total_runs);
            write_runs(file, &planned, progress)
        })?;
    }
    write_html(arguments.html.as_deref(), &Document::from(reports.as_slice()), loaded)?;

    let mut texts = Vec::new();
    for (report, simulation) in reports.iter().zip(simulations) {
        let mut text = report_text(report, simulation);
        if arguments.plots {
            text.extend(report.charts.iter().map(chart_text));
        }
        texts.push(text);
    }
    let is_sound = reports.iter().all(MatchupReport::is_sound);
    loaded.finish(is_sound, || json!({ "matchups": reports }), &texts.join("\n"))
}

fn chart_text(chart: &Chart) -> String {
    const LONGEST_BAR: f64 = 40.0;
    let width = chart.points.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let highest = chart.points.iter().map(|(_, figure)| *figure).fold(f64::MIN_POSITIVE, f64::max);
    let mut text = format!("\n  {}\n", chart.title);
    for (label, figure) in &chart.points {
        let bar = "█".repeat((figure / highest * LONGEST_BAR).round() as usize);
        let line = format!("    {label:width$} {:>7} {bar}", chart.unit.show(*figure));
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// Labels and their lines, in two columns.
fn rows_text(rows: &[(String, String)]) -> String {
    const NARROWEST: usize = 15;
    let width = rows.iter().map(|(label, _)| label.chars().count() + 2).fold(NARROWEST, usize::max);
    rows.iter().map(|(label, line)| format!("  {label:width$}{line}\n")).collect()
}

fn win_rate(report: &MatchupReport) -> String {
    let [low, high] = report.win_rate_ci95.map(|bound| bound * 100.0);
    format!("{:.1}% (95% interval {low:.1} to {high:.1})", report.win_rate * 100.0)
}

fn outcomes_text(report: &MatchupReport) -> String {
    let mut outcomes = Vec::new();
    for (outcome, &count) in &report.outcomes {
        if count > 0 {
            outcomes.push(format!("{outcome} {count} (first in run {})", report.first_runs[outcome]));
        }
    }
    outcomes.join(", ")
}

fn rounds_text(report: &MatchupReport) -> String {
    let rounds = &report.rounds;
    let wins = report.win_rounds.map(|wins| format!("; wins take {} to {}", wins.min, wins.max)).unwrap_or_default();
    format!("mean {:.1}, median {}, {} to {}{wins}", rounds.mean, rounds.median, rounds.min, rounds.max)
}

fn report_text(report: &MatchupReport, simulation: &Simulation) -> String {
    let MatchupReport { name, id, runs, seed, .. } = report;
    let totals = [
        ("Outcomes".to_owned(), outcomes_text(report)),
        (format!("{}s", sentence_case(simulation.round_noun)), rounds_text(report)),
    ];
    let rows = match report.headline {
        Some(Headline { label, rate }) => {
            [&[(label.to_owned(), Unit::Share.show(rate))], report.highlights.as_slice(), &totals].concat()
        }
        None => [&[("Win rate".to_owned(), win_rate(report))], totals.as_slice(), &report.highlights].concat(),
    };
    let heading = format!(
        "{name} ({id}): {}, seed {seed}, {} policy. Figures are means for one {}.\n",
        count_of(*runs as usize, "run"),
        report.policy.name(),
        simulation.noun
    );
    heading + &rows_text(&rows)
}

/// One line for each matchup.
pub(crate) fn summary_text(reports: &[MatchupReport]) -> String {
    let Some(first) = reports.first() else { return String::new() };
    let mut text = format!("Simulated {}, {} runs each:\n", count_of(reports.len(), "matchup"), first.runs);
    let width = reports.iter().map(|report| report.name.chars().count()).max().unwrap_or(0);
    for report in reports {
        let MatchupReport { name, rounds, round_noun, .. } = report;
        let result = match report.headline {
            Some(Headline { label, rate }) => format!("{} {}", label.to_lowercase(), Unit::Share.show(rate)),
            None => format!("wins {}", win_rate(report)),
        };
        text += &format!("  {name:width$}  {result}, in {:.1} {round_noun}s\n", rounds.mean);
    }
    for report in reports {
        text += &stopped_text(report);
    }
    text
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
    format!("{}\n\n{heading}{}", replay.log.join("\n"), rows_text(&replay.highlights))
}
