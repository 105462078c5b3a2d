//! The figures in a campaign's report. They are means for one run unless named otherwise.

use indexmap::IndexMap;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Report {
    pub expeditions: f64,
    /// The share of expeditions that are won.
    pub success_rate: f64,
    /// The share that end each way.
    pub finishes: IndexMap<&'static str, f64>,
    /// Of the expeditions that are not won, the share that end at each node, and in a fight with each encounter.
    pub lost_at: IndexMap<String, f64>,
    pub lost_to: IndexMap<String, f64>,
    /// For one expedition.
    pub injuries: IndexMap<&'static str, f64>,
    /// The share of expeditions by their worst result.
    pub toll: IndexMap<&'static str, f64>,
    pub gold_earned: f64,
    pub gold_spent: f64,
    /// What the won main contracts paid.
    pub mission_gold: f64,
    /// By service, or by what a shop sells.
    pub spending: IndexMap<String, f64>,
    pub planned_spending: Vec<SpendingReport>,
    pub missions: Vec<MissionReport>,
    pub cards: IndexMap<String, CardReport>,
    /// Shares of the places in squads.
    pub factions: IndexMap<String, f64>,
    pub teammates: IndexMap<String, f64>,
    pub encounters: IndexMap<String, f64>,
    pub contracts: IndexMap<String, ContractReport>,
    pub hooks: IndexMap<String, HookReport>,
    /// Shares of the runs that reached one.
    pub endings: IndexMap<String, f64>,
    pub boss_variants: IndexMap<String, f64>,
    pub events: IndexMap<String, EventReport>,
    pub services: IndexMap<String, f64>,
    /// The share of expeditions for which too few events were eligible.
    pub short_of_story_rate: f64,
    /// Fights that could not end, by encounter.
    pub stalemates: IndexMap<String, f64>,
    pub faults: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct MissionReport {
    pub mission: i32,
    /// The share of runs that won it.
    pub reached_rate: f64,
    /// The share of attempts that won.
    pub success_rate: f64,
    pub attempts: f64,
    /// The highest on the roster, as it is tried.
    pub level: f64,
    pub planned_gold: Option<u16>,
    /// The last three are means over its wins.
    pub gold: f64,
    pub gold_earned: f64,
    pub gold_held: f64,
}

#[derive(Serialize)]
pub(crate) struct SpendingReport {
    pub name: String,
    pub gold: f64,
    pub min: u16,
    pub max: u16,
}

#[derive(Serialize)]
pub(crate) struct CardReport {
    /// In drafts and shops.
    pub offered: f64,
    pub taken: f64,
    /// How often it is put in a deck, wherever it came from.
    pub added: f64,
}

#[derive(Serialize)]
pub(crate) struct ContractReport {
    pub taken: f64,
    pub success_rate: f64,
}

#[derive(Serialize)]
pub(crate) struct HookReport {
    pub raised: f64,
    /// How often one rose to level 1, 2 and 3.
    pub escalations: Vec<f64>,
    pub breaking_points: f64,
}

#[derive(Serialize)]
pub(crate) struct EventReport {
    pub seen: f64,
    /// The share of runs that saw it at all.
    pub seen_rate: f64,
}
