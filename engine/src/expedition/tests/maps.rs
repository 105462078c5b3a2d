//! Maps and their odds.

use dossier_schema::expedition::{Lane, Node, NodeTable};

use super::pack;
use crate::expedition::{lane_odds, roll_map};

#[test]
fn odds_match_hand_calculations() {
    let pack = pack(&[]);
    let odds = |id: &str, lane| lane_odds(pack.get(id).unwrap(), lane).unwrap();
    let is_near = |found: f64, expected: f64| (found - expected).abs() < 1e-9;
    // The clamp takes the elite from 20% to 10%, so a cache goes from 25 of the other 80 to as much of 90.
    let short = odds("short", Lane::Risk).attempted[1];
    assert!(is_near(short[Node::Elite as usize], 0.1));
    assert!(is_near(short[Node::Cache as usize], 0.28125));
    // A shop survives both forces only after a rest at step 2 and an event at step 3.
    assert!(is_near(odds("standard", Lane::Safe).attempted[3][Node::Shop as usize], 0.15 * 0.25 * 0.25));
    // Two elites and two fights leave the safe lane one opening: an elite at 60%, then a fight at 75%.
    let power = odds("power", Lane::Safe);
    assert!(is_near(power.acceptance, 0.6 * 0.75));
    assert!(is_near(power.steps[1][Node::Elite as usize], 1.0));
}

#[test]
fn sampled_maps_keep_every_guarantee_and_agree_with_the_odds() {
    const MAPS: u64 = 3000;
    let pack = pack(&[]);
    assert_eq!(pack.all::<NodeTable>().count(), 8);
    for table in pack.all::<NodeTable>() {
        let maps: Vec<_> = (1..=MAPS).map(|number| roll_map(table, 7, number).unwrap()).collect();
        for lane in Lane::ALL {
            let lanes: Vec<&Vec<Node>> =
                maps.iter().map(|map| if lane == Lane::Safe { &map.safe } else { &map.risk }).collect();
            for nodes in &lanes {
                let [combat, elite, event, rest, _, shop, rival, boss] =
                    Node::ALL.map(|node| nodes.iter().filter(|known| **known == node).count());
                let holds = match &*table.id {
                    "intake" => combat == 2,
                    "short" => combat >= 2 && event + rest + shop >= 1,
                    "standard" => event >= 1 && rest >= 1 && combat >= 3 && elite <= 1,
                    "power" => elite >= 2 && event >= 1 && combat >= 2,
                    "recovery_short" | "recovery_standard" => elite == 0 && event + rest + shop >= 2,
                    _ => event >= 1 && rival == 1 && combat >= 3 && rest + shop >= 1,
                };
                assert!(holds, "{}: {nodes:?}", table.id);
                assert_eq!(boss, 1, "{}: {nodes:?}", table.id);
                assert!(nodes.last() == Some(&Node::Boss), "{}: {nodes:?}", table.id);
            }
            for (step, chances) in lane_odds(table, lane).unwrap().steps.iter().enumerate() {
                for (node, chance) in Node::ALL.into_iter().zip(chances) {
                    let share = lanes.iter().filter(|nodes| nodes[step] == node).count() as f64 / MAPS as f64;
                    let deviation = ((chance * (1.0 - chance)).abs() / MAPS as f64).sqrt();
                    assert!(
                        (share - chance).abs() <= 4.5 * deviation + 1e-9,
                        "{} {lane:?} {step} {node:?}: {share} for {chance}",
                        table.id
                    );
                }
            }
        }
    }
}
