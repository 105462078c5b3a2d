//! `roll map`.

use clap::Args;
use dossier_engine::expedition::{LaneOdds, Map, lane_odds, roll_map};
use dossier_engine::{SetupError, find};
use dossier_schema::Pack;
use dossier_schema::expedition::{Lane, Node, NodeTable};
use serde_json::{Value, json};

use super::{Rolled, Sampling};

#[derive(Args)]
pub(crate) struct RollMap {
    #[command(flatten)]
    pub sampling: Sampling,
    /// The node table
    #[arg(long, value_name = "ID")]
    table: String,
    /// Also give the exact chance of each node at each step
    #[arg(long)]
    odds: bool,
}

pub(super) fn maps(pack: &Pack, arguments: &RollMap) -> Result<Rolled, SetupError> {
    let table: &NodeTable = find(pack, &arguments.table)?;
    report(table, arguments).map_err(|error| error.within(format!("`{}`", arguments.table)))
}

fn report(table: &NodeTable, arguments: &RollMap) -> Result<Rolled, SetupError> {
    let maps = arguments.sampling.draw(|seed, number| roll_map(table, seed, number))?;
    let mut json = json!({ "maps": maps });
    let mut parts = maps.iter().map(map_text).collect::<Vec<_>>();
    if arguments.odds {
        for lane in Lane::ALL {
            let odds = lane_odds(table, lane)?;
            json["odds"][lane.name()] = odds_json(&odds);
            parts.push(odds_text(lane, &odds));
        }
    }
    Ok(Rolled { json, text: parts.join("\n") })
}

/// Each step lists only the nodes that can come there.
fn odds_json(odds: &LaneOdds) -> Value {
    let mut steps = Vec::new();
    for chances in &odds.steps {
        let mut step = json!({});
        for (node, &chance) in Node::ALL.into_iter().zip(chances) {
            if chance > 0.0 {
                step[node.name()] = json!(chance);
            }
        }
        steps.push(step);
    }
    json!({ "acceptance": odds.acceptance, "steps": steps })
}

fn map_text(map: &Map) -> String {
    let widths = || map.safe.iter().zip(&map.risk).map(|(safe, risk)| safe.name().len().max(risk.name().len()));
    let line = |lane: Lane, nodes: &[Node]| {
        let names: Vec<String> =
            nodes.iter().zip(widths()).map(|(node, width)| format!("{:width$}", node.name())).collect();
        format!("{}  {}\n", lane.name(), names.join(" > "))
    };
    line(Lane::Safe, &map.safe) + &line(Lane::Risk, &map.risk)
}

fn odds_text(lane: Lane, odds: &LaneOdds) -> String {
    let rejected_percent = (100.0 - odds.acceptance * 100.0).max(0.0);
    let mut text = format!("The {} lane is rolled again {rejected_percent:.1}% of the time.\n", lane.name());
    let step_numbers: String = (1..=odds.steps.len()).map(|step| format!("{step:>8}")).collect();
    text += &format!("{:16}{step_numbers}\n", "step");
    for node in Node::ALL {
        let chances = || odds.steps.iter().map(|chances| chances[node as usize]);
        if chances().any(|chance| chance > 0.0) {
            let cells: String = chances().map(chance_cell).collect();
            text += &format!("{:16}{cells}\n", node.name());
        }
    }
    text
}

fn chance_cell(chance: f64) -> String {
    if chance > 0.0 { format!("{:>7.1}%", chance * 100.0) } else { format!("{:>8}", "-") }
}
