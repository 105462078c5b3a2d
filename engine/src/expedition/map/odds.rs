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

/// All that later steps need to know of a lane so far.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// Whether each rule is assumed to apply.
    applies: Vec<bool>,
    /// The count of each rule's condition, and then of each requirement.
    counts: Vec<u8>,
}

fn check_size(states: usize) -> Result<(), SetupError> {
    if states > MAX_STATES {
        return Err(SetupError::content("this table has too many rules and requirements to work out", "use fewer"));
    }
    Ok(())
}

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
        let ceiling = test.at_most.map_or(test.at_least, |most| most.saturating_add(1));
        *count = count.saturating_add(1).min(ceiling);
    }
}

impl LanePlan<'_> {
    /// Each way that a step can end up, by the counts after it and its node.
    fn step_outcomes(&self, step: usize, State { applies, counts }: &State) -> BTreeMap<(Vec<u8>, Node), f64> {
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

    /// Every way that the rules' verdicts could fall. A rule with no condition always applies.
    fn assumptions(&self) -> Result<Vec<Vec<bool>>, SetupError> {
        let mut assumptions: Vec<Vec<bool>> = vec![Vec::new()];
        for rule in &self.rules {
            let verdicts: &[bool] = if rule.condition.is_some() { &[false, true] } else { &[true] };
            for earlier in std::mem::take(&mut assumptions) {
                for &verdict in verdicts {
                    let mut longer = earlier.clone();
                    longer.push(verdict);
                    assumptions.push(longer);
                }
            }
            check_size(assumptions.len())?;
        }
        Ok(assumptions)
    }

    /// Every state that a lane can be in after its last step.
    fn final_states(&self) -> Result<BTreeMap<State, Mass>, SetupError> {
        let mut states: BTreeMap<State, Mass> = BTreeMap::new();
        for applies in self.assumptions()? {
            let counts = vec![0; self.rules.len() + self.requires.len()];
            states.insert(State { applies, counts }, Mass { total: 1.0, steps: Vec::new() });
        }
        for step in 0..self.steps.len() {
            for (state, mass) in std::mem::take(&mut states) {
                for ((counts, node), chance) in self.step_outcomes(step, &state) {
                    let next = states.entry(State { applies: state.applies.clone(), counts }).or_default();
                    next.add(&mass, chance);
                    next.steps.resize(step + 1, Chances::default());
                    next.steps[step][node as usize] += mass.total * chance;
                }
                check_size(states.len())?;
            }
        }
        Ok(states)
    }
}

pub fn lane_odds(table: &NodeTable, lane: Lane) -> Result<LaneOdds, SetupError> {
    let plan = LanePlan::new(table, lane)?;
    let states = plan.final_states()?;
    let mut attempted = Mass::default();
    let mut accepted = Mass::default();
    for (State { applies, counts }, mass) in &states {
        let (of_rules, of_requirements) = counts.split_at(plan.rules.len());
        let verdicts = plan
            .rules
            .iter()
            .zip(of_rules)
            .map(|(rule, &count)| rule.condition.is_none_or(|test| test.allows(count.into())));
        if verdicts.eq(applies.iter().copied()) {
            let is_met = plan.requires.iter().zip(of_requirements).all(|(test, &count)| test.allows(count.into()));
            attempted.add(mass, 1.0);
            // Adding none of it still gives `accepted` a row for each step.
            accepted.add(mass, if is_met { 1.0 } else { 0.0 });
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
