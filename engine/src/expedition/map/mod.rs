//! Rolling a map from a node table.

mod odds;

use dossier_schema::expedition::{Lane, MapRule, MapStep, Node, NodeCount, NodeTable};
use serde::Serialize;

pub use odds::{LaneOdds, lane_odds};

use crate::SetupError;
use crate::rng::{Rng, position_among};

/// A lane that has not met its requirements by then is given up.
const MAX_ATTEMPTS: usize = 100_000;

/// In the order of [`Node::ALL`].
type Weights = [usize; Node::ALL.len()];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Map {
    pub safe: Vec<Node>,
    pub risk: Vec<Node>,
}

/// One lane of a table, with each rule as the weights that it rolls its step on.
struct LanePlan<'t> {
    steps: Vec<Weights>,
    rules: Vec<LaneRule<'t>>,
    requires: &'t [NodeCount],
}

struct LaneRule<'t> {
    step: usize,
    condition: Option<&'t NodeCount>,
    weights: Weights,
}

/// `None` if the rule leaves the step as it is rolled.
fn weights_under(rule: &MapRule, printed: Weights) -> Option<Weights> {
    if let Some(forced) = rule.force {
        return Some(Node::ALL.map(|node| usize::from(node == forced)));
    }
    let clamp = rule.clamp.as_ref()?;
    let own = printed[clamp.node as usize];
    let total = printed.iter().sum::<usize>();
    let most = usize::from(clamp.percent.min(100));
    let is_within_clamp = own * 100 <= most * total;
    // A step with only that node has nothing to give its share to.
    if is_within_clamp || own == total {
        return None;
    }
    let capped =
        |node: Node| if node == clamp.node { most * (total - own) } else { (100 - most) * printed[node as usize] };
    Some(Node::ALL.map(capped))
}

impl<'t> LanePlan<'t> {
    fn new(table: &'t NodeTable, lane: Lane) -> Result<Self, SetupError> {
        let printed =
            |step: &MapStep| Node::ALL.map(|node| step.weights(lane).1.get(&node).map_or(0, |&weight| weight.into()));
        let steps: Vec<Weights> = table.steps.iter().map(printed).collect();
        if let Some(empty) = steps.iter().position(|weights| *weights == Weights::default()) {
            return Err(SetupError::content(
                format!("step {} of the {} lane has no weight", empty + 1, lane.name()),
                "give a node one",
            ));
        }
        let mut rules = Vec::new();
        for rule in &table.rules {
            if rule.lane.is_some_and(|only| only != lane) {
                continue;
            }
            let Some(step) = usize::from(rule.step).checked_sub(1) else { continue };
            let Some(&unruled) = steps.get(step) else { continue };
            if let Some(weights) = weights_under(rule, unruled) {
                rules.push(LaneRule { step, condition: rule.condition.as_ref(), weights });
            }
        }
        Ok(Self { steps, rules, requires: &table.requires })
    }

    /// `None` if the lane fails a requirement.
    fn attempt(&self, rng: &mut Rng) -> Option<Vec<Node>> {
        let holds = |count: &NodeCount, lane: &[Node]| {
            count.allows(lane.iter().enumerate().filter(|&(step, &node)| count.counts(step, node)).count())
        };
        let mut lane: Vec<Node> = self.steps.iter().map(|weights| roll(weights, rng)).collect();
        for rule in &self.rules {
            if rule.condition.is_none_or(|condition| holds(condition, &lane)) {
                lane[rule.step] = roll(&rule.weights, rng);
            }
        }
        let is_met = self.requires.iter().all(|count| holds(count, &lane));
        if is_met { Some(lane) } else { None }
    }
}

fn roll(weights: &Weights, rng: &mut Rng) -> Node {
    let roll = rng.below(weights.iter().sum());
    position_among(weights.iter().copied(), roll).map_or(Node::Boss, |position| Node::ALL[position])
}

pub(super) fn roll_lane(table: &NodeTable, lane: Lane, rng: &mut Rng) -> Result<Vec<Node>, SetupError> {
    let plan = LanePlan::new(table, lane)?;
    for _ in 0..MAX_ATTEMPTS {
        if let Some(nodes) = plan.attempt(rng) {
            return Ok(nodes);
        }
    }
    Err(SetupError::content(
        format!("the {} lane failed its requirements {MAX_ATTEMPTS} times", lane.name()),
        "loosen them, or change the weights",
    ))
}

/// Map `number` of a seed, counted from 1.
pub fn roll_map(table: &NodeTable, seed: u64, number: u64) -> Result<Map, SetupError> {
    let mut rng = Rng::for_run(seed, number);
    Ok(Map { safe: roll_lane(table, Lane::Safe, &mut rng)?, risk: roll_lane(table, Lane::Risk, &mut rng)? })
}
