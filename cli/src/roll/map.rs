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

pub(super) fn maps(pack: &Pack, arguments: &RollMap) -> Rolled {
    report(find(pack, &arguments.table)?, arguments)
        .map_err(|error| SetupError(format!("in `{}`, {error}", arguments.table)))
}

fn report(table: &NodeTable, arguments: &RollMap) -> Rolled {
    let maps = arguments.sampling.draw(|seed, number| roll_map(table, seed, number))?;
    let mut json = json!({ "maps": maps });
    let mut parts = maps.iter().map(map_text).collect::<Vec<_>>();
    for lane in Lane::ALL.into_iter().filter(|_| arguments.odds) {
        let odds = lane_odds(table, lane)?;
        let possible = |chances: &[f64; 8]| {
            Node::ALL
                .into_iter()
                .zip(*chances)
                .filter(|(_, chance)| *chance > 0.0)
                .map(|(node, chance)| (node.name(), chance))
                .collect()
        };
        json["odds"][lane.name()] =
            json!({ "acceptance": odds.acceptance, "steps": odds.steps.iter().map(possible).collect::<Vec<Value>>() });
        parts.push(odds_text(lane, &odds));
    }
    Ok((json, parts.join("\n")))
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
    let mut text = format!(
        "The {} lane is rolled again {:.1}% of the time.\n{:16}",
        lane.name(),
        (100.0 - odds.acceptance * 100.0).max(0.0),
        "step"
    );
    text.extend((1..=odds.steps.len()).map(|step| format!("{step:>8}")));
    for node in Node::ALL.into_iter().filter(|&node| odds.steps.iter().any(|chances| chances[node as usize] > 0.0)) {
        let cell = |chances: &[f64; 8]| {
            if chances[node as usize] > 0.0 {
                format!("{:>7.1}%", chances[node as usize] * 100.0)
            } else {
                format!("{:>8}", "-")
            }
        };
        text += &format!("\n{:16}{}", node.name(), odds.steps.iter().map(cell).collect::<String>());
    }
    text + "\n"
}
