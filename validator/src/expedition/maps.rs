//! Node tables that cannot be rolled, or whose weights say little of what is rolled.

use dossier_engine::expedition::{LaneOdds, lane_odds};
use dossier_schema::expedition::{Lane, Node, NodeTable};
use dossier_schema::{Code, Path, count_of, list_of};

use crate::finding::Finding;

/// A weight that keeps less of its chance than this is as good as overridden.
const LEAST_KEPT: f64 = 0.1;

pub(super) fn check(table: &NodeTable) -> Vec<Finding> {
    let faults = check_rules(table);
    if !faults.is_empty() {
        return faults;
    }
    let mut findings = Vec::new();
    for lane in Lane::ALL {
        match lane_odds(table, lane) {
            Ok(odds) => findings.extend(check_lane(table, lane, &odds)),
            Err(error) => {
                let dossier_schema::Problem { message, help } = error.problem;
                findings.push(Finding::new(Code::ImpossibleMap, Path::of("steps"), message, help));
            }
        }
        // Whatever makes one lane impossible most often does the same to the other.
        if findings.iter().any(|finding| finding.code == Code::ImpossibleMap) {
            break;
        }
    }
    findings
}

fn check_rules(table: &NodeTable) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, rule) in table.rules.iter().enumerate() {
        let at = Path::of("rules").index(index);
        if usize::from(rule.step) > table.steps.len() {
            let steps = count_of(table.steps.len(), "step");
            let message = format!("there is no step {}: this table has {steps}", rule.step);
            findings.push(Finding::new(Code::ImpossibleMap, at.key("step"), message, "name one of those"));
        } else if rule.force.is_some() == rule.clamp.is_some() {
            let message = "a rule is either a force or a clamp";
            findings.push(Finding::new(Code::ImpossibleMap, at, message, "give it just one of `force` and `clamp`"));
        }
    }
    findings
}

fn check_lane(table: &NodeTable, lane: Lane, odds: &LaneOdds) -> Vec<Finding> {
    let name = lane.name();
    if odds.acceptance == 0.0 {
        let at = Path::of("requires").index(first_impossible_requirement(table, lane));
        let message = format!("the {name} lane can never meet this requirement");
        let help = "loosen it, or give its nodes weight in more steps";
        return vec![Finding::new(Code::ImpossibleMap, at, message, help)];
    }
    if let Some(last) = odds.steps.last()
        && Node::ALL.into_iter().any(|node| node != Node::Boss && last[node as usize] > 0.0)
    {
        let at = Path::of("steps").index(odds.steps.len() - 1);
        let message = format!("the {name} lane can end without a boss");
        return vec![Finding::new(Code::ImpossibleMap, at, message, "make the last step `both: {boss: 100}`")];
    }
    let mut findings = overridden_weights(table, lane, odds);
    if odds.acceptance < 0.5 {
        let percent = 100.0 * (1.0 - odds.acceptance);
        let message = format!("the {name} lane is rolled again {percent:.0}% of the time, so its weights mislead");
        let help = "bring the weights nearer to what is required, or add a force";
        findings.push(Finding::new(Code::FrequentReroll, Path::of("requires"), message, help));
    }
    findings
}

/// The position of the first one that cannot be met together with those before it.
fn first_impossible_requirement(table: &NodeTable, lane: Lane) -> usize {
    let fails_by = |&last: &usize| {
        let shortened = NodeTable { requires: table.requires[..=last].to_vec(), ..table.clone() };
        lane_odds(&shortened, lane).is_ok_and(|odds| odds.acceptance == 0.0)
    };
    (0..table.requires.len()).find(fails_by).unwrap_or(0)
}

fn overridden_weights(table: &NodeTable, lane: Lane, odds: &LaneOdds) -> Vec<Finding> {
    let clamps = table.rules.iter().filter(|rule| rule.force.is_none()).cloned().collect();
    let without_forces = NodeTable { rules: clamps, requires: Vec::new(), ..table.clone() };
    let Ok(unforced) = lane_odds(&without_forces, lane) else { return Vec::new() };
    let mut findings = Vec::new();
    for (step, (before, after)) in unforced.attempted.iter().zip(&odds.attempted).enumerate() {
        let lost: Vec<Node> =
            Node::ALL.into_iter().filter(|&node| after[node as usize] < LEAST_KEPT * before[node as usize]).collect();
        let Some(first) = lost.first() else { continue };
        let how_often = if lost.iter().all(|&node| after[node as usize] == 0.0) { "always" } else { "almost always" };
        let names: Vec<String> = lost.iter().map(|node| format!("`{}`", node.name())).collect();
        let names = list_of(&names, "and");
        let message = format!("a force {how_often} overrides {names} at step {} of the {} lane", step + 1, lane.name());
        let (lane_key, _) = table.steps[step].weights(lane);
        let at = Path::of("steps").index(step).key(lane_key).key(first.name());
        let help = "narrow the force's `if`, or remove the weight";
        findings.push(Finding::new(Code::OverriddenWeight, at, message, help));
    }
    findings
}
