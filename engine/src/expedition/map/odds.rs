//! The exact chance of each node at each step, once clamps, forces and rerolls have applied.
//!
//! A rule may look at steps after its own. So each rule's verdict is assumed at the start, the steps are
//! walked once while the counts are kept, and the assumptions that the counts contradict are dropped at the end.

use std::collections::BTreeMap;

use dossier_schema::expedition::{Lane, Node, NodeCount, NodeTable};

use super::{LanePlan, Weights};
use crate::SetupError;

const MAX_STATES: usize = 20_000;

/// In the order of [`Node::ALL`].
type Chances = [f64; Node::ALL.len()];

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LaneOdds {
    /// For each step, in a finished lane. All 0 if no lane can be finished.
    pub steps: Vec<Chances>,
    /// The same for one attempt, before the requirements reject any.
    pub attempted: Vec<Chances>,
    /// The chance that one attempt meets the requirements.
    pub acceptance: f64,
}

/// The lanes so far that no later step can tell apart: their chance, and how it is shared at each step.
#[derive(Clone, Default)]
struct Mass {
    total: f64,
    steps: Vec<Chances>,
}

impl Mass {
    fn add(&mut self, other: &Self, share: f64) {
        self.total += other.total * share;
        self.steps.resize(self.steps.len().max(other.steps.len()), Chances::default());
        for (sum, chance) in self.steps.iter_mut().flatten().zip(other.steps.iter().flatten()) {
            *sum += chance * share;
        }
    }
}

/// Whether each rule applies; then the count of each rule's condition, and of each requirement.
type State = (Vec<bool>, Vec<u8>);

fn outcomes(weights: &Weights) -> impl Iterator<Item = (Node, f64)> {
    let total = weights.iter().sum::<usize>() as f64;
    Node::ALL
        .into_iter()
        .zip(weights)
        .filter(|(_, weight)| **weight > 0)
        .map(move |(node, &weight)| (node, weight as f64 / total))
}

/// Counting stops where more can no longer change the verdict.
fn tally(count: &mut u8, test: Option<&NodeCount>, step: usize, node: Node) {
    if let Some(test) = test.filter(|test| test.counts(step, node)) {
        *count = count.saturating_add(1).min(test.at_most.map_or(test.at_least, |most| most.saturating_add(1)));
    }
}

impl LanePlan<'_> {
    /// Each way that a step can end up, by the counts after it and its node.
    fn step_outcomes(&self, step: usize, (applies, counts): &State) -> BTreeMap<(Vec<u8>, Node), f64> {
        let mut ways: BTreeMap<_, _> =
            outcomes(&self.steps[step]).map(|(node, chance)| ((counts.clone(), node), chance)).collect();
        let tests = self.rules.iter().map(|rule| rule.condition).chain(self.requires.iter().map(Some));
        for (index, test) in tests.enumerate() {
            let rerolled = self.rules.get(index).filter(|rule| rule.step == step && applies[index]);
            for ((mut counts, node), chance) in std::mem::take(&mut ways) {
                tally(&mut counts[index], test, step, node);
                match rerolled {
                    Some(rule) => {
                        for (node, share) in outcomes(&rule.weights) {
                            *ways.entry((counts.clone(), node)).or_default() += chance * share;
                        }
                    }
                    None => *ways.entry((counts, node)).or_default() += chance,
                }
            }
        }
        ways
    }
}

pub fn lane_odds(table: &NodeTable, lane: Lane) -> Result<LaneOdds, SetupError> {
    let plan = LanePlan::new(table, lane)?;
    let too_many = || SetupError::content("this table has too many rules and requirements to work out", "use fewer");
    let mut assumptions = vec![Vec::new()];
    for rule in &plan.rules {
        let verdicts = if rule.condition.is_some() { &[false, true][..] } else { &[true] };
        assumptions = assumptions
            .iter()
            .flat_map(|earlier: &Vec<bool>| verdicts.iter().map(move |&verdict| [earlier, &[verdict][..]].concat()))
            .collect();
        (assumptions.len() <= MAX_STATES).then_some(()).ok_or_else(too_many)?;
    }
    let start =
        |applies| ((applies, vec![0; plan.rules.len() + plan.requires.len()]), Mass { total: 1.0, steps: Vec::new() });
    let mut states: BTreeMap<State, Mass> = assumptions.into_iter().map(start).collect();
    for step in 0..plan.steps.len() {
        for (state, mass) in std::mem::take(&mut states) {
            for ((counts, node), chance) in plan.step_outcomes(step, &state) {
                let next = states.entry((state.0.clone(), counts)).or_default();
                next.add(&mass, chance);
                next.steps.resize(step + 1, Chances::default());
                next.steps[step][node as usize] += mass.total * chance;
            }
            (states.len() <= MAX_STATES).then_some(()).ok_or_else(too_many)?;
        }
    }
    let mut attempted = Mass::default();
    let mut accepted = Mass::default();
    for ((applies, counts), mass) in &states {
        let (of_rules, of_requirements) = counts.split_at(plan.rules.len());
        let verdicts = plan
            .rules
            .iter()
            .zip(of_rules)
            .map(|(rule, &count)| rule.condition.is_none_or(|test| test.allows(count.into())));
        if verdicts.eq(applies.iter().copied()) {
            let is_met = plan.requires.iter().zip(of_requirements).all(|(test, &count)| test.allows(count.into()));
            attempted.add(mass, 1.0);
            accepted.add(mass, f64::from(u8::from(is_met)));
        }
    }
    let finished =
        |chances: &Chances| chances.map(|chance| if accepted.total > 0.0 { chance / accepted.total } else { 0.0 });
    Ok(LaneOdds {
        steps: accepted.steps.iter().map(finished).collect(),
        attempted: attempted.steps,
        acceptance: accepted.total,
    })
}
