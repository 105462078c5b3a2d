//! Cases with which a game's own engine can show that it agrees with the simulator.

use dossier_content::{Origin, Project};
use dossier_engine::{MatchupRequest, Policy, Recording, matchup_ids, replay_scenario, scenario_ids, simulations};
use dossier_schema::expr::{Op, Term};
use dossier_schema::{BUNDLE_FORMAT, Bundle, BundleEntry, Form, Pack, Ruleset};
use include_dir::{Dir, include_dir};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::content::{Outgoing, exported, of_pack};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<Kit>,
}

/// A small pack of Dossier's own, whose fights reach all of a game's language whatever the exported pack uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kit {
    pub bundle: Bundle,
    pub fights: Vec<Recording>,
}

static KIT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/kit");

pub(super) fn kit_pack() -> Option<Pack> {
    let files = KIT.files().chain(KIT.dirs().flat_map(Dir::files));
    let texts = files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    let project = Project::open(Origin::memory(texts)).ok()?;
    Some(dossier_validator::check(&project).pack)
}

fn kit(ruleset: Ruleset) -> Option<Kit> {
    let pack = kit_pack().filter(|kit| kit.manifest.ruleset == ruleset)?;
    Some(Kit { bundle: of_pack(&pack, None), fights: fights(&pack, &mut Vec::new()) })
}

/// A scenario or a matchup that has no case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LeftOut {
    pub entry: String,
    pub why: String,
}

/// Each operation on every pair of edge values, and then each of the bundle's own expressions on three sets of them.
fn expressions(pack: &Pack, bundle: &Outgoing) -> Vec<Value> {
    let mut cases = Vec::new();
    for op in Op::ALL {
        for left in EDGES {
            for right in EDGES {
                let tree = json!({ "op": op.symbol(), "args": [left, right] });
                cases.extend(expression_case(&tree, 0));
            }
        }
    }
    for tree in &expression_trees(pack, bundle) {
        for first_edge in [0, 3, 6] {
            cases.extend(expression_case(tree, first_edge));
        }
    }
    cases
}

/// Gives the tree's names the edge values in turn, from `first_edge` on. `None` if it then has no value.
fn expression_case(tree: &Value, first_edge: usize) -> Option<Value> {
    // A count needs cards, and a case has only numbers.
    let term = Term::from_json(tree).filter(|term| !term.has_count())?;
    let edges = EDGES.into_iter().cycle().skip(first_edge);
    let names: IndexMap<&str, i32> = term.names().into_iter().zip(edges).collect();
    let value = term.evaluate(&|name| names.get(name).copied())?;
    Some(json!({ "value": value, "names": names, "tree": tree }))
}

/// Each expression in the bundle that is more than a constant, once.
fn expression_trees(pack: &Pack, bundle: &Outgoing) -> IndexSet<Value> {
    let mut trees = IndexSet::new();
    for (kind, entries) in &bundle.content {
        for entry in entries.values() {
            pack.model().shape(kind).walk(&entry.value(), &mut |_, shape, value| {
                if value.is_object() && matches!(shape.form(), Form::Expression(_)) {
                    trees.insert(value.clone());
                }
            });
        }
    }
    trees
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
        let simulations = match simulations(pack, &request(id)) {
            Ok(simulations) => simulations,
            Err(error) => {
                leave_out(error.to_string());
                continue;
            }
        };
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

pub(crate) fn conformance(pack: &Pack, bundle: &Outgoing) -> Conformance {
    let written = |kind: &str, id: &str| Some((id.to_owned(), exported(pack, kind, pack.entry(kind, id)?, None)));
    let ids: Vec<&str> = scenario_ids(pack).collect();
    let faults: Vec<Vec<String>> = ids.par_iter().map(|id| replay_scenario(pack, id).0).collect();
    let mut scenarios = IndexMap::new();
    let mut left_out = Vec::new();
    for (id, faults) in ids.into_iter().zip(faults) {
        if let Some(fault) = faults.first() {
            left_out.push(LeftOut { entry: format!("scenarios.{id}"), why: format!("it fails: {fault}") });
        } else if let Some((id, scenario)) = written("scenarios", id) {
            scenarios.insert(id, scenario);
        }
    }
    let fights = fights(pack, &mut left_out);
    Conformance {
        format: BUNDLE_FORMAT,
        hash: bundle.hash.clone(),
        expressions: expressions(pack, bundle),
        scenarios,
        situations: pack.ids("situations").filter_map(|id| written("situations", id)).collect(),
        fights,
        left_out,
        kit: kit(pack.manifest.ruleset),
    }
}

impl Conformance {
    /// Plays every scenario and fight from the bundle alone. Returns a line for each that does not agree.
    pub fn replay(&self, bundle: &Bundle) -> Vec<String> {
        let mut whole = bundle.clone();
        whole.content.insert("scenarios".to_owned(), self.scenarios.clone());
        whole.content.insert("situations".to_owned(), self.situations.clone());
        let pack = match whole.to_pack() {
            Ok(pack) if bundle.hash == self.hash => pack,
            Ok(_) => return vec!["this data is for another bundle; export both again".into()],
            Err(error) => return vec![error.to_string()],
        };
        let mut lines = Vec::new();
        for id in self.scenarios.keys() {
            for fault in replay_scenario(&pack, id).0 {
                lines.push(format!("{id}: {fault}"));
            }
        }
        for fight in &self.fights {
            if let Err(fault) = replay_fight(&pack, fight) {
                lines.push(format!("{}: {fault}", fight.matchup));
            }
        }
        if let Some(kit) = &self.kit {
            let pack = kit.bundle.to_pack().map_err(|error| error.to_string());
            for fight in &kit.fights {
                if let Err(fault) = pack.as_ref().map_err(Clone::clone).and_then(|pack| replay_fight(pack, fight)) {
                    lines.push(format!("the kit's {}: {fault}", fight.matchup));
                }
            }
        }
        lines
    }
}

pub(super) fn replay_fight(pack: &Pack, fight: &Recording) -> Result<(), String> {
    let simulations = simulations(pack, &request(&fight.matchup)).map_err(|error| error.to_string())?;
    for simulation in &simulations {
        simulation.verify(fight)?;
    }
    Ok(())
}
