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
                let (message, help) = error.0.split_once("; ").unwrap_or((&error.0, ""));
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
    let fault = |(index, rule): (usize, &dossier_schema::expedition::MapRule)| {
        let at = Path::of("rules").index(index);
        if usize::from(rule.step) > table.steps.len() {
            let message =
                format!("there is no step {}: this table has {}", rule.step, count_of(table.steps.len(), "step"));
            return Some(Finding::new(Code::ImpossibleMap, at.key("step"), message, "name one of those"));
        }
        (rule.force.is_some() == rule.clamp.is_some()).then(|| {
            Finding::new(
                Code::ImpossibleMap,
                at,
                "a rule is either a force or a clamp",
                "give it just one of `force` and `clamp`",
            )
        })
    };
    table.rules.iter().enumerate().filter_map(fault).collect()
}

fn check_lane(table: &NodeTable, lane: Lane, odds: &LaneOdds) -> Vec<Finding> {
    let name = lane.name();
    if odds.acceptance == 0.0 {
        // The first that fails together with those before it.
        let fails_by = |count: &usize| {
            lane_odds(&NodeTable { requires: table.requires[..=*count].to_vec(), ..table.clone() }, lane)
                .is_ok_and(|odds| odds.acceptance == 0.0)
        };
        let at = Path::of("requires").index((0..table.requires.len()).find(fails_by).unwrap_or(0));
        return vec![Finding::new(
            Code::ImpossibleMap,
            at,
            format!("the {name} lane can never meet this requirement"),
            "loosen it, or give its nodes weight in more steps",
        )];
    }
    if odds
        .steps
        .last()
        .is_some_and(|last| Node::ALL.into_iter().any(|node| node != Node::Boss && last[node as usize] > 0.0))
    {
        let at = Path::of("steps").index(odds.steps.len() - 1);
        let message = format!("the {name} lane can end without a boss");
        return vec![Finding::new(Code::ImpossibleMap, at, message, "make the last step `both: {boss: 100}`")];
    }
    let mut findings = overridden_weights(table, lane, odds);
    if odds.acceptance < 0.5 {
        let message = format!(
            "the {name} lane is rolled again {:.0}% of the time, so its weights mislead",
            100.0 * (1.0 - odds.acceptance)
        );
        findings.push(Finding::new(
            Code::FrequentReroll,
            Path::of("requires"),
            message,
            "bring the weights nearer to what is required, or add a force",
        ));
    }
    findings
}

fn overridden_weights(table: &NodeTable, lane: Lane, odds: &LaneOdds) -> Vec<Finding> {
    let clamps = table.rules.iter().filter(|rule| rule.force.is_none()).cloned().collect();
    let Ok(unforced) = lane_odds(&NodeTable { rules: clamps, requires: Vec::new(), ..table.clone() }, lane) else {
        return Vec::new();
    };
    let at_step = |(step, (before, after)): (usize, (&[f64; 8], &[f64; 8]))| {
        let lost: Vec<Node> =
            Node::ALL.into_iter().filter(|&node| after[node as usize] < LEAST_KEPT * before[node as usize]).collect();
        let how_often = if lost.iter().all(|&node| after[node as usize] == 0.0) { "always" } else { "almost always" };
        let names: Vec<String> = lost.iter().map(|node| format!("`{}`", node.name())).collect();
        let message = format!(
            "a force {how_often} overrides {} at step {} of the {} lane",
            list_of(&names, "and"),
            step + 1,
            lane.name()
        );
        let at = Path::of("steps").index(step).key(table.steps[step].weights(lane).0).key(lost.first()?.name());
        Some(Finding::new(Code::OverriddenWeight, at, message, "narrow the force's `if`, or remove the weight"))
    };
    unforced.attempted.iter().zip(&odds.attempted).enumerate().filter_map(at_step).collect()
}
