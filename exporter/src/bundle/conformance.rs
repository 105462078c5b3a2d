//! Cases with which a game's own engine can show that it agrees with the simulator.

use dossier_engine::{MatchupRequest, Policy, Recording, matchup_ids, replay_scenario, scenario_ids, simulations};
use dossier_schema::expr::{Op, Term};
use dossier_schema::{BUNDLE_FORMAT, Bundle, Form, Pack};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::content::exported;

const EDGES: [i32; 9] = [0, 1, -1, 2, 7, -7, 100, i32::MAX, i32::MIN];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conformance {
    pub format: u32,
    /// That of the bundle that it goes with.
    pub hash: String,
    /// Each a `tree`, a value for each of its `names`, and its `value`.
    pub expressions: Vec<Value>,
    /// By id, in the bundle's form. Only those that pass are here.
    pub scenarios: IndexMap<String, Value>,
    /// The states that the scenarios and the matchups start from.
    pub situations: IndexMap<String, Value>,
    pub fights: Vec<Recording>,
    #[serde(default)]
    pub left_out: Vec<LeftOut>,
}

/// A scenario or a matchup that has no case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LeftOut {
    pub entry: String,
    pub why: String,
}

/// Each operation on every pair of edge values, and then each of the bundle's own expressions on three sets of them.
fn expressions(pack: &Pack, bundle: &Bundle) -> Vec<Value> {
    let case = |tree: Value, offset: usize| {
        let term = Term::from_json(&tree)?;
        let names: IndexMap<&str, i32> = term.names().into_iter().zip(EDGES.into_iter().cycle().skip(offset)).collect();
        Some(json!({ "value": term.evaluate(&|name| names.get(name).copied())?, "names": names, "tree": tree }))
    };
    let mut trees = IndexSet::new();
    for (kind, entry) in
        bundle.content.iter().flat_map(|(kind, entries)| entries.values().map(move |entry| (kind, entry)))
    {
        pack.model().shape(kind).walk(entry, &mut |_, shape, value| {
            trees.extend((value.is_object() && matches!(shape.form(), Form::Expression(_))).then(|| value.clone()))
        });
    }
    let pairs = Op::ALL.iter().flat_map(|op| {
        EDGES.into_iter().flat_map(move |left| EDGES.map(|right| json!({ "op": op.symbol(), "args": [left, right] })))
    });
    pairs
        .map(|tree| (tree, 0))
        .chain(trees.iter().flat_map(|tree| [0, 3, 6].map(|offset| (tree.clone(), offset))))
        .filter_map(|(tree, offset)| case(tree, offset))
        .collect()
}

fn request(matchup: &str) -> MatchupRequest {
    let mut request = MatchupRequest::default();
    request.matchup = Some(matchup.to_owned());
    request
}

/// Each saved matchup, played once by each of two policies.
fn fights(pack: &Pack, left_out: &mut Vec<LeftOut>) -> Vec<Recording> {
    let mut recordings = Vec::new();
    for id in matchup_ids(pack) {
        let mut leave_out = |why: String| left_out.push(LeftOut { entry: format!("matchups.{id}"), why });
        let simulations = simulations(pack, &request(id)).unwrap_or_else(|error| {
            leave_out(error.0);
            Vec::new()
        });
        for simulation in &simulations {
            for policy in [Policy::Scripted, Policy::Random] {
                match simulation.record(policy, 1) {
                    Some(recording) => recordings.push(recording),
                    None => leave_out(format!("its `{}` run is too long to record", policy.name())),
                }
            }
        }
    }
    recordings
}

pub(crate) fn conformance(pack: &Pack, bundle: &Bundle) -> Conformance {
    let written = |kind: &str, id: &str| Some((id.to_owned(), exported(pack, kind, pack.entry(kind, id)?, None)));
    let ids: Vec<&str> = scenario_ids(pack).collect();
    let faults: Vec<Vec<String>> = ids.par_iter().map(|id| replay_scenario(pack, id).0).collect();
    let mut scenarios = IndexMap::new();
    let mut left_out = Vec::new();
    for (id, faults) in ids.into_iter().zip(faults) {
        match faults.first() {
            None => scenarios.extend(written("scenarios", id)),
            Some(fault) => {
                left_out.push(LeftOut { entry: format!("scenarios.{id}"), why: format!("it fails: {fault}") })
            }
        }
    }
    Conformance {
        format: BUNDLE_FORMAT,
        hash: bundle.hash.clone(),
        expressions: expressions(pack, bundle),
        scenarios,
        situations: pack.ids("situations").filter_map(|id| written("situations", id)).collect(),
        fights: fights(pack, &mut left_out),
        left_out,
    }
}

impl Conformance {
    /// Plays every scenario and fight from the bundle alone. Returns a line for each that does not agree.
    pub fn replay(&self, bundle: &Bundle) -> Vec<String> {
        let mut whole = bundle.clone();
        whole.content.extend([
            ("scenarios".to_owned(), self.scenarios.clone()),
            ("situations".to_owned(), self.situations.clone()),
        ]);
        let pack = match whole.to_pack() {
            Ok(pack) if bundle.hash == self.hash => pack,
            Ok(_) => return vec!["this data is for another bundle; export both again".into()],
            Err(error) => return vec![error.to_string()],
        };
        let of_scenarios = self
            .scenarios
            .keys()
            .flat_map(|id| replay_scenario(&pack, id).0.into_iter().map(move |fault| format!("{id}: {fault}")));
        let replayed = |fight: &Recording| {
            simulations(&pack, &request(&fight.matchup))
                .map_err(|error| error.0)?
                .iter()
                .try_for_each(|simulation| simulation.verify(fight))
        };
        of_scenarios
            .chain(
                self.fights.iter().filter_map(|fight| Some(format!("{}: {}", fight.matchup, replayed(fight).err()?))),
            )
            .collect()
    }
}
