//! What an edit does: two packs on the same seeds.

use dossier_schema::Pack;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::measure::Measure;
use crate::stats::{Estimate, Moments};
use crate::{Cancellable, Lab};
use dossier_engine::{MatchupRequest, SetupError, Simulation, Unit, matchup_ids, simulations};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    pub seed: u64,
    pub matchups: Vec<MatchupChange>,
    /// The matchups that only one of the packs can play, each with why.
    pub skipped: IndexMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatchupChange {
    pub id: String,
    pub name: String,
    pub runs: u64,
    pub metrics: IndexMap<String, MetricChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MetricChange {
    pub before: f64,
    pub after: f64,
    pub change: Estimate,
    /// Whether the change's interval leaves out 0.
    pub moved: bool,
    /// Whether every run came out the same.
    #[serde(skip)]
    pub is_same: bool,
}

impl MetricChange {
    /// `None` if the runs of either pack had nothing to measure.
    fn new(sum: &Moments<4>, unit: Unit) -> Option<Self> {
        let change = sum.difference()?.within(unit);
        Some(Self {
            before: sum.ratio(0)?,
            after: sum.ratio(2)?,
            change,
            moved: change.is_clear(),
            is_same: sum.never_differs(),
        })
    }
}

/// From `before` to the lab's pack, in its matchup or else in every saved fight.
pub fn compare(before: &Pack, lab: &Lab<'_>) -> Cancellable<Comparison> {
    if before.manifest.ruleset != lab.pack.manifest.ruleset {
        return Err(SetupError::request("the two packs are for different games", "compare two of one"));
    }
    let ids: IndexSet<&str> = matchup_ids(lab.pack).chain(matchup_ids(before)).collect();
    let requests: Vec<MatchupRequest> = if lab.names_a_matchup() {
        vec![lab.request.clone()]
    } else {
        ids.iter().map(|id| lab.request.on(id)).collect()
    };
    let mut pairs = Vec::<Pair>::new();
    let mut skipped = IndexMap::new();
    for request in requests {
        match paired_simulations(before, lab.pack, &request) {
            Ok(more) => pairs.extend(more),
            Err(error) if lab.names_a_matchup() => return Err(error),
            Err(error) => {
                skipped.insert(request.matchup.unwrap_or_default(), error.to_string());
            }
        }
    }
    if pairs.is_empty() {
        return Err(SetupError::no_matchup("the packs share no matchup that can be played"));
    }
    lab.progress.expect(pairs.iter().map(|pair| lab.options.for_simulation(&pair.after).runs).sum());
    let mut matchups = Vec::new();
    for pair in &pairs {
        let Some(change) = measure_change(lab, pair) else { return Ok(None) };
        matchups.push(change);
    }
    Ok(Some(Comparison { seed: lab.options.seed, matchups, skipped }))
}

/// One matchup, as each of the two packs has it.
struct Pair {
    before: Simulation,
    after: Simulation,
}

/// Those of a request's simulations that both packs have.
fn paired_simulations(before: &Pack, after: &Pack, request: &MatchupRequest) -> Result<Vec<Pair>, SetupError> {
    let mut earlier = simulations(before, request).map_err(|error| error.within("the first pack"))?;
    let later = simulations(after, request).map_err(|error| error.within("the second pack"))?;
    let mut pairs = Vec::new();
    for after in later {
        if let Some(position) = earlier.iter().position(|known| known.id == after.id) {
            pairs.push(Pair { before: earlier.remove(position), after });
        }
    }
    Ok(pairs)
}

/// `None` if it was cancelled.
fn measure_change(lab: &Lab<'_>, pair: &Pair) -> Option<MatchupChange> {
    let Pair { before, after } = pair;
    let options = lab.options.for_simulation(after);
    let names = after.usual_metrics();
    let sums = before.measure_against(after, &options, &names, lab.progress)?;
    let mut metrics = IndexMap::new();
    for (name, sum) in names.into_iter().zip(sums) {
        if let Some(change) = MetricChange::new(&sum, Unit::of_metric(&name)) {
            metrics.insert(name, change);
        }
    }
    Some(MatchupChange { id: after.id.clone(), name: after.name.clone(), runs: options.runs, metrics })
}
