//! Every deck against every opponent.

use dossier_schema::{Address, Pack, did_you_mean};
use indexmap::IndexMap;
use serde::Serialize;

use crate::measure::each_in_parallel;
use crate::{Cancellable, ExpertPlay, Lab};
use dossier_engine::{MatchupRequest, SetupError, SimOptions, Simulation, simulations};
use dossier_engine::{matrix_axes, matrix_grid};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matrix {
    pub seed: u64,
    pub runs: u64,
    pub against: &'static str,
    /// The next three have ids, with their names. `enemies` are those in every fight, if the columns are not the enemy.
    pub rows: IndexMap<String, String>,
    pub columns: IndexMap<String, String>,
    pub enemies: IndexMap<String, String>,
    /// Row by row.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    pub row: String,
    pub column: String,
    /// `None` if the fight cannot be set up, for the reason in `error`.
    pub win_rate: Option<f64>,
    pub win_rate_ci95: Option<[f64; 2]>,
    /// Unless a policy is named, or the casual player is all but sure to win.
    pub expert: Option<ExpertPlay>,
    /// Whether the expert does so differently that `win_rate` says more of its pilot than of the cards.
    pub is_pilot: bool,
    pub rounds: Option<f64>,
    pub outcomes: IndexMap<&'static str, u64>,
    /// The first run that ended each way, to replay.
    pub first_runs: IndexMap<&'static str, u64>,
    pub error: Option<String>,
    #[serde(skip)]
    pub request: MatchupRequest,
    #[serde(skip)]
    pub options: SimOptions,
}

pub(crate) fn named(pack: &Pack, ids: &[String]) -> IndexMap<String, String> {
    let name = |id: &str| {
        let entry = Address::split(id).ok().and_then(|(entry, _)| pack.entry(&entry.kind, &entry.id));
        let entry = entry.or_else(|| pack.model().kinds().iter().find_map(|kind| pack.entry(&kind.name, id)));
        entry.and_then(|entry| Some(entry.to_value()["name"].as_str()?.to_owned()))
    };
    let mut names = IndexMap::new();
    for id in ids {
        let fallback = if id.is_empty() { "None" } else { id.as_str() };
        names.insert(id.clone(), name(id).unwrap_or_else(|| fallback.to_owned()));
    }
    names
}

impl Cell {
    /// `None` if it was cancelled. `cells` is how many the matrix has, for the progress bar.
    fn played(mut self, lab: &Lab<'_>, simulation: &Simulation, cells: u64) -> Option<Self> {
        self.options = lab.options.for_simulation(simulation);
        lab.progress.expect(self.options.runs.saturating_mul(cells));
        let report = simulation.run(&self.options, lab.progress)?;
        Some(Self {
            win_rate: Some(report.win_rate),
            win_rate_ci95: Some(report.win_rate_ci95),
            rounds: Some(report.rounds.mean),
            outcomes: report.outcomes,
            first_runs: report.first_runs,
            ..self
        })
    }

    /// A few runs settle a fight that an expert never wins either, or always does.
    fn expert_play(&self, lab: &Lab<'_>) -> Option<ExpertPlay> {
        const SURE: f64 = 0.99;
        const FIRST_RUNS: u64 = 8;
        const MOST_RUNS: u64 = 32;
        let casual = self.win_rate.filter(|&rate| rate < SURE)?;
        let fight = simulations(lab.pack, &self.request).ok()?.pop()?;
        let options = SimOptions { threads: 1, ..self.options };
        let first = ExpertPlay::default().played_on(&fight, &options, FIRST_RUNS.min(options.runs), lab.progress)?;
        let is_settled = (first.win_rate == 0.0 && casual == 0.0) || first.shows_up(casual, self.win_rate_ci95?);
        match MOST_RUNS.min(options.runs) - first.runs {
            more @ 1.. if !is_settled || first.win_rate.fract() != 0.0 => {
                first.played_on(&fight, &options, more, lab.progress)
            }
            _ => Some(first),
        }
    }
}

/// `preview` is shown the matrix while the expert's figures come in.
pub(crate) fn matrix(lab: &Lab<'_>, against: &str, preview: &dyn Fn(&Matrix)) -> Cancellable<Matrix> {
    const CELLS_AT_A_TIME: usize = 8;
    let Some(mut matrix) = casual_matrix(lab, against)? else { return Ok(None) };
    if !lab.wants_an_expert() {
        return Ok(Some(matrix));
    }
    lab.progress.expect(0);
    let positions: Vec<usize> = (0..matrix.cells.len()).collect();
    for batch in positions.chunks(CELLS_AT_A_TIME) {
        preview(&matrix);
        let Some(plays) = each_in_parallel(lab, batch, |&cell| matrix.cells[cell].expert_play(lab)) else {
            return Ok(None);
        };
        for (&position, expert) in batch.iter().zip(plays) {
            let cell = &mut matrix.cells[position];
            let casual = cell.win_rate.zip(cell.win_rate_ci95);
            cell.is_pilot =
                expert.zip(casual).is_some_and(|(expert, (rate, interval))| expert.shows_up(rate, interval));
            cell.expert = expert;
        }
    }
    Ok(Some(matrix))
}

fn casual_matrix(lab: &Lab<'_>, against: &str) -> Cancellable<Matrix> {
    let axes = matrix_axes(lab.pack.manifest.ruleset);
    let Some(axis) = axes.iter().find(|axis| axis.name == against) else {
        let help = did_you_mean(against, axes.iter().map(|axis| axis.name));
        return Err(SetupError::request(format!("a matrix cannot be against `{against}`"), help));
    };
    let grid = matrix_grid(lab.pack, axis, lab.request)?;
    let rows = named(lab.pack, &grid.rows);
    let columns = named(lab.pack, &grid.columns);
    let count = (rows.len() * columns.len()) as u64;

    let mut cells = Vec::new();
    let mut first_error = None;
    for row in rows.keys() {
        for column in columns.keys() {
            let cell =
                Cell { row: row.clone(), column: column.clone(), request: grid.cell(row, column), ..Cell::default() };
            match simulations(lab.pack, &cell.request).map(|mut all| all.pop()) {
                Ok(Some(simulation)) => {
                    let Some(played) = cell.played(lab, &simulation, count) else { return Ok(None) };
                    cells.push(played);
                }
                Ok(None) => cells.push(cell),
                Err(error) => {
                    cells.push(Cell { error: Some(error.to_string()), ..cell });
                    first_error.get_or_insert(error);
                }
            }
        }
    }
    let Some(played) = cells.iter().rfind(|cell| cell.win_rate.is_some()) else {
        return Err(first_error
            .unwrap_or_else(|| SetupError::content(format!("a matrix needs decks and {against}"), "add some")));
    };
    let runs = played.options.runs;
    let enemies = named(lab.pack, if columns.contains_key("") { &grid.base.enemies } else { &[] });
    Ok(Some(Matrix { seed: lab.options.seed, runs, against: axis.name, rows, columns, enemies, cells }))
}
