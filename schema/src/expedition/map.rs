//! The tables that an expedition's map is rolled from.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Id, Range, Text};

/// A stop on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Node {
    /// An ordinary fight.
    Combat,
    /// A harder fight, which may offer a trial.
    Elite,
    /// A story event or an incident.
    Event,
    /// A place to recover.
    Rest,
    /// Loot or supplies, which may be trapped.
    Cache,
    /// A shop or a service.
    Shop,
    /// The rival interferes.
    RivalIntrusion,
    /// The last fight.
    Boss,
}

impl Node {
    pub const ALL: [Self; 8] =
        [Self::Combat, Self::Elite, Self::Event, Self::Rest, Self::Cache, Self::Shop, Self::RivalIntrusion, Self::Boss];

    pub fn name(self) -> &'static str {
        match self {
            Self::Combat => "combat",
            Self::Elite => "elite",
            Self::Event => "event",
            Self::Rest => "rest",
            Self::Cache => "cache",
            Self::Shop => "shop",
            Self::RivalIntrusion => "rival_intrusion",
            Self::Boss => "boss",
        }
    }
}

/// One of a map's two routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    /// It leans toward rests, events and shops.
    Safe,
    /// It leans toward elites and caches.
    Risk,
}

impl Lane {
    pub const ALL: [Self; 2] = [Self::Safe, Self::Risk];

    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Risk => "risk",
        }
    }
}

/// How a map is rolled. Each lane rolls its steps, follows the rules in order, and starts over until its requirements hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NodeTable {
    pub id: Id,
    /// What designers call it.
    pub name: Text,
    /// How often a cache is trapped, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub trap_percent: u8,
    /// What high rival heat adds to that.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub heat_trap_percent: u8,
    /// How often an elite offers a trial, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub trial_percent: u8,
    /// The weights of each step, in order. The last must be the boss.
    #[schemars(length(min = 1, max = 24))]
    pub steps: Vec<MapStep>,
    /// Clamps and forces, applied in order once every step is rolled.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub rules: Vec<MapRule>,
    /// What must hold of each lane, walked straight through.
    #[serde(default)]
    pub requires: Vec<NodeCount>,
}

/// Each node's weight at one step. A node's chance is its share of the total.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MapStep {
    /// For a lane with no weights of its own. Each lane still rolls alone.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Node>()))]
    pub both: IndexMap<Node, u16>,
    /// For the safe lane.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Node>()))]
    pub safe: IndexMap<Node, u16>,
    /// For the risk lane.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Node>()))]
    pub risk: IndexMap<Node, u16>,
}

impl MapStep {
    /// The weights that a lane rolls on, and the key that they are under.
    pub fn weights(&self, lane: Lane) -> (&'static str, &IndexMap<Node, u16>) {
        let own = if lane == Lane::Safe { &self.safe } else { &self.risk };
        if own.is_empty() { ("both", &self.both) } else { (lane.name(), own) }
    }
}

/// A change to one step: a `force` or a `clamp`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapRule {
    /// The step that it changes, counted from 1.
    #[schemars(range(min = 1))]
    pub step: u16,
    /// The lane that it is for. Both by default.
    pub lane: Option<Lane>,
    /// When it applies, judged on the lane as the earlier rules left it. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<NodeCount>,
    /// The step becomes this node.
    pub force: Option<Node>,
    /// The step is rolled again, with one node's chance capped and the others scaled up.
    pub clamp: Option<Clamp>,
}

/// A cap on one node's chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "node"))]
pub struct Clamp {
    pub node: Node,
    /// The most that its chance can be, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub percent: u8,
}

/// A test of how many of a lane's steps are certain nodes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NodeCount {
    /// The nodes that count.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub nodes: Vec<Node>,
    /// The fewest.
    #[serde(default)]
    pub at_least: u8,
    /// The most. Any number by default.
    pub at_most: Option<u8>,
    /// The steps that are looked at, counted from 1. All by default.
    pub steps: Option<Range>,
}

impl NodeCount {
    /// Whether this node, at this step counted from 0, is one of those counted.
    pub fn counts(&self, step: usize, node: Node) -> bool {
        self.nodes.contains(&node)
            && self.steps.is_none_or(|steps| u16::try_from(step + 1).is_ok_and(|step| steps.contains(step)))
    }

    pub fn allows(&self, count: usize) -> bool {
        count >= self.at_least.into() && self.at_most.is_none_or(|most| count <= most.into())
    }
}
