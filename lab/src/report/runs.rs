//! One line of CSV for each run.

use std::path::Path;

use crate::measure::run_rows;
use dossier_content::{SaveError, stream_atomically};
use dossier_engine::{Progress, SimOptions, Simulation};
use indexmap::IndexSet;

/// Plays every run again, and writes its figures as it goes.
pub fn write_runs(
    file: &Path,
    simulations: &[(&Simulation, SimOptions)],
    progress: &Progress,
) -> Result<(), SaveError> {
    // A single run's rates only repeat its outcome.
    let is_figure = |name: &&&str| !name.ends_with("_rate") || **name == "success_rate";
    let names: IndexSet<&str> =
        simulations.iter().flat_map(|(simulation, _)| simulation.metrics).filter(is_figure).copied().collect();
    let metrics: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
    stream_atomically(file, |sink| {
        let mut csv = csv::Writer::from_writer(sink);
        csv.write_record(["matchup", "seed", "run", "outcome"].into_iter().chain(names))?;
        for (simulation, options) in simulations {
            for row in run_rows(simulation, options, &metrics, progress) {
                let figures =
                    row.figures.iter().map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
                csv.write_record(
                    [simulation.id.clone(), options.seed.to_string(), row.run.to_string(), row.outcome.to_owned()]
                        .into_iter()
                        .chain(figures),
                )?;
            }
        }
        csv.flush()
    })
}

/// Whether a file that starts like this is one that [`write_runs`] wrote.
pub fn is_runs_report(start: &[u8]) -> bool {
    start.starts_with(b"matchup,seed,run,outcome")
}
