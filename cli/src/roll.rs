//! `roll`.

use clap::{Args, Subcommand, value_parser};
use dossier_engine::expedition::{LaneOdds, Map, lane_odds, roll_map};
use dossier_engine::{MAX_SEED, SetupError};
use dossier_schema::expedition::{Lane, Node, NodeTable};
use dossier_schema::{Entry, did_you_mean};
use serde_json::{Value, json};

use crate::arguments::Common;
use crate::console::{Failure, Loaded, Verdict};

#[derive(Subcommand)]
pub(crate) enum Roll {
    /// Draw maps from a node table
    Map(RollMap),
}

#[derive(Args)]
pub(crate) struct RollMap {
    #[command(flatten)]
    pub common: Common,
    /// The node table
    #[arg(long, value_name = "ID")]
    table: String,
    /// How many maps to draw
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(0..=1_000_000))]
    count: u64,
    /// The same seed gives the same maps
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: u64,
    /// Also give the exact chance of each node at each step
    #[arg(long)]
    odds: bool,
}

pub(crate) fn map(arguments: &RollMap) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    let (pack, id) = (&loaded.checked.pack, &arguments.table);
    let Some(table) = pack.get::<NodeTable>(id) else {
        return loaded.give_up(&match pack.declares(NodeTable::KIND, id) {
            true => format!("the node table `{id}` has errors; run `dossier validate`"),
            false => format!("there is no node table `{id}`; {}", did_you_mean(id, pack.ids(NodeTable::KIND))),
        });
    };
    match report(table, arguments) {
        Ok((json, text)) => loaded.finish(true, json, &text),
        Err(error) => loaded.give_up(&format!("in `{id}`, {error}")),
    }
}

fn report(table: &NodeTable, arguments: &RollMap) -> Result<(Value, String), SetupError> {
    let maps =
        (1..=arguments.count).map(|number| roll_map(table, arguments.seed, number)).collect::<Result<Vec<_>, _>>()?;
    let (mut json, mut parts) = (json!({ "maps": maps }), maps.iter().map(map_text).collect::<Vec<_>>());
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
