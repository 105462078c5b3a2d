//! Every deck against every opponent.

use dossier_schema::{Address, Pack, did_you_mean};
use indexmap::IndexMap;
use serde::Serialize;

use super::{Cancellable, Lab};
use crate::games::{matrix_axes, rules};
use crate::{MatchupRequest, SetupError, SimOptions, simulations};

/// What a matrix's columns can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Axis {
    pub name: &'static str,
    pub kind: &'static str,
}

/// A matrix's fights. Rows and columns are ids; an empty column is the fight with nothing added.
pub(crate) struct Grid {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    pub base: MatchupRequest,
    pub place: fn(&mut MatchupRequest, String),
}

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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    pub row: String,
    pub column: String,
    /// `None` if the fight cannot be set up, for the reason in `error`.
    pub win_rate: Option<f64>,
    pub win_rate_ci95: Option<[f64; 2]>,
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

fn named(pack: &Pack, ids: &[String]) -> IndexMap<String, String> {
    let name = |id: &str| {
        let entry = Address::split(id).ok().and_then(|(entry, _)| pack.entry(&entry.kind, &entry.id));
        let entry = entry.or_else(|| pack.model().kinds().iter().find_map(|kind| pack.entry(&kind.name, id)));
        entry.and_then(|entry| Some(entry.to_value()["name"].as_str()?.to_owned()))
    };
    ids.iter()
        .map(|id| (id.clone(), name(id).unwrap_or_else(|| if id.is_empty() { "None".into() } else { id.clone() })))
        .collect()
}

pub fn matrix(lab: &Lab<'_>, against: &str) -> Cancellable<Matrix> {
    let axes = matrix_axes(lab.pack.manifest.ruleset);
    let unknown = || {
        SetupError(format!(
            "a matrix cannot be against `{against}`; {}",
            did_you_mean(against, axes.iter().map(|axis| axis.name))
        ))
    };
    let axis = axes.iter().find(|axis| axis.name == against).ok_or_else(unknown)?;
    let grid = rules(lab.pack.manifest.ruleset).matrix_grid(lab.pack, axis, lab.request)?;
    let rows = named(lab.pack, &grid.rows);
    let columns = named(lab.pack, &grid.columns);
    let mut cells = Vec::new();
    let mut runs = 0;
    for (row, column) in rows.keys().flat_map(|row| columns.keys().map(move |column| (row.clone(), column.clone()))) {
        let mut request = MatchupRequest { players: vec![row.clone()], ..grid.base.clone() };
        (grid.place)(&mut request, column.clone());
        let (outcomes, first_runs, options) = Default::default();
        let mut cell = Cell {
            row,
            column,
            win_rate: None,
            win_rate_ci95: None,
            rounds: None,
            outcomes,
            first_runs,
            error: None,
            request,
            options,
        };
        match simulations(lab.pack, &cell.request).map(|mut all| all.pop()) {
            Ok(Some(simulation)) => {
                cell.options = lab.options.for_simulation(&simulation);
                runs = cell.options.runs;
                lab.progress.expect(runs.saturating_mul((rows.len() * columns.len()) as u64));
                let Some(report) = simulation.run(&cell.options, lab.progress) else { return Ok(None) };
                cell.win_rate = Some(report.win_rate);
                cell.win_rate_ci95 = Some(report.win_rate_ci95);
                cell.rounds = Some(report.rounds.mean);
                cell.outcomes = report.outcomes;
                cell.first_runs = report.first_runs;
            }
            other => cell.error = other.err().map(|error| error.0),
        }
        cells.push(cell);
    }
    if runs == 0 {
        let none = || format!("a matrix needs decks and {against}; add some");
        return Err(SetupError(cells.into_iter().find_map(|cell| cell.error).unwrap_or_else(none)));
    }
    let enemies = named(lab.pack, if columns.contains_key("") { &grid.base.enemies } else { &[] });
    Ok(Some(Matrix { seed: lab.options.seed, runs, against: axis.name, rows, columns, enemies, cells }))
}
