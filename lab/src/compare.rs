//! What an edit does: two packs on the same seeds.

use dossier_schema::Pack;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::measure::Measure;
use crate::stats::Estimate;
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

/// From `before` to the lab's pack, in its matchup or else in every saved fight.
pub(crate) fn compare(before: &Pack, lab: &Lab<'_>) -> Cancellable<Comparison> {
    if before.manifest.ruleset != lab.pack.manifest.ruleset {
        return Err(SetupError::request("the two packs are for different games", "compare two of one"));
    }
    let ids: IndexSet<&str> = matchup_ids(lab.pack).chain(matchup_ids(before)).collect();
    let requests: Vec<MatchupRequest> = if lab.names_a_matchup() {
        vec![lab.request.clone()]
    } else {
        ids.iter().map(|id| lab.request.on(id)).collect()
    };
    let mut pairs = Vec::<(Simulation, Simulation)>::new();
    let mut skipped = IndexMap::new();
    for request in requests {
        let in_pack = |pack, which: &str| {
            simulations(pack, &request).map_err(|error| error.within(format_args!("the {which} pack")))
        };
        match in_pack(before, "first").and_then(|before| Ok((before, in_pack(lab.pack, "second")?))) {
            Ok((mut before, after)) => pairs.extend(after.into_iter().filter_map(|after| {
                Some((before.remove(before.iter().position(|known| known.id == after.id)?), after))
            })),
            Err(error) if lab.names_a_matchup() => return Err(error),
            Err(error) => {
                skipped.insert(request.matchup.unwrap_or_default(), error.to_string());
            }
        }
    }
    if pairs.is_empty() {
        return Err(SetupError::no_matchup("the packs share no matchup that can be played"));
    }
    lab.progress.expect(pairs.iter().map(|(_, after)| lab.options.for_simulation(after).runs).sum());
    let change = |(before, after): &(Simulation, Simulation)| {
        let options = lab.options.for_simulation(after);
        let names = after.usual_metrics();
        let sums = before.measure_against(after, &options, &names, lab.progress)?;
        let metrics = names.into_iter().zip(sums).filter_map(|(name, sum)| {
            let change = sum.difference()?.within(Unit::of_metric(&name));
            Some((
                name,
                MetricChange {
                    before: sum.ratio(0)?,
                    after: sum.ratio(2)?,
                    change,
                    moved: change.is_clear(),
                    is_same: sum.never_differs(),
                },
            ))
        });
        Some(MatchupChange {
            id: after.id.clone(),
            name: after.name.clone(),
            runs: options.runs,
            metrics: metrics.collect(),
        })
    };
    Ok(pairs.iter().map(change).collect::<Option<_>>().map(|matchups| Comparison {
        seed: lab.options.seed,
        matchups,
        skipped,
    }))
}
