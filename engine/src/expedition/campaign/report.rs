//! What simulating expeditions or campaigns found. Figures are means for one run unless named otherwise.

use std::fmt::Display;

use dossier_schema::Entry;
use dossier_schema::expedition::campaign::{BossVariant, Contract, Ending, Finish, Hook, MAX_ESCALATION, StoryEvent};
use indexmap::IndexMap;
use serde::Serialize;

use super::game::CampaignMatchup;
use super::ledger::{Count, Ledger};
use super::world::World;
use crate::harness::{Chart, Details, Unit, mean};

const FINISHES: [(&str, Finish); 3] = [("win", Finish::Win), ("retreat", Finish::Retreat), ("defeat", Finish::Defeat)];
/// In the order of [`Count::Injuries`].
const INJURY_TIERS: &[&str] = &["minor", "serious", "grave"];
/// In the order of [`Count::Toll`].
const TOLLS: &[&str] = &["light", "several_minor", "serious", "grave"];

#[derive(Serialize)]
struct Report {
    expeditions: f64,
    /// The share of expeditions that are won.
    success_rate: f64,
    /// The share that end each way.
    finishes: IndexMap<&'static str, f64>,
    /// For one expedition.
    injuries: IndexMap<&'static str, f64>,
    /// The share of expeditions by their worst result.
    toll: IndexMap<&'static str, f64>,
    gold_earned: f64,
    gold_spent: f64,
    /// What the won main contracts paid.
    mission_gold: f64,
    missions: Vec<MissionReport>,
    contracts: IndexMap<String, ContractReport>,
    hooks: IndexMap<String, HookReport>,
    /// Shares of the runs that reached one.
    endings: IndexMap<String, f64>,
    boss_variants: IndexMap<String, f64>,
    events: IndexMap<String, EventReport>,
    services: IndexMap<String, f64>,
    /// The share of expeditions for which too few events were eligible.
    short_of_story_rate: f64,
    /// Fights that could not end, by encounter.
    stalemates: IndexMap<String, f64>,
    faults: Vec<String>,
}

#[derive(Serialize)]
struct MissionReport {
    mission: i32,
    /// The share of runs that won it.
    reached_rate: f64,
    /// The share of attempts that won.
    success_rate: f64,
    /// The last three are means over its wins.
    gold: f64,
    gold_earned: f64,
    gold_held: f64,
}

#[derive(Serialize)]
struct ContractReport {
    taken: f64,
    success_rate: f64,
}

#[derive(Serialize)]
struct HookReport {
    raised: f64,
    /// How often one rose to level 1, 2 and 3.
    escalations: Vec<f64>,
    breaking_points: f64,
}

#[derive(Serialize)]
struct EventReport {
    seen: f64,
    /// The share of runs that saw it at all.
    seen_rate: f64,
}

pub(super) fn details(matchup: &CampaignMatchup, totals: &Ledger) -> Details {
    let pack = &matchup.pack;
    let runs = totals.total(Count::Runs);
    let expeditions = totals.expeditions();
    let per_expedition = |count| mean(totals.total(count), expeditions);
    let counted = |count| totals.by_id(count).map(|(id, total)| (id.to_owned(), mean(total, runs))).collect();

    // A single expedition has neither missions nor an ending.
    let mut last_mission = 0;
    let mut endings = IndexMap::new();
    if matchup.contract.is_none() {
        last_mission = World::new(pack).map_or(0, |world| world.last_mission);
        for ending in pack.all::<Ending>() {
            let share = mean(totals.of(Count::Ending, &ending.id), totals.total(Count::Ending));
            endings.insert(ending.id.to_string(), share);
        }
    }
    let mission_gold: u64 = (1..=last_mission).map(|mission| totals.total(Count::MissionPay(mission))).sum();
    let mut contracts: IndexMap<String, ContractReport> =
        pack.ids(Contract::KIND).map(|id| (id.to_owned(), contract_report(totals, id))).collect();
    contracts.retain(|_, contract| contract.taken > 0.0);

    let report = Report {
        expeditions: mean(expeditions, runs),
        success_rate: per_expedition(Count::Expeditions(Finish::Win)),
        finishes: FINISHES.iter().map(|&(name, finish)| (name, per_expedition(Count::Expeditions(finish)))).collect(),
        injuries: breakdown(totals, INJURY_TIERS, Count::Injuries),
        toll: breakdown(totals, TOLLS, Count::Toll),
        gold_earned: per_run(totals, Count::GoldEarned, ""),
        gold_spent: per_run(totals, Count::GoldSpent, ""),
        mission_gold: mean(mission_gold, runs),
        missions: (1..=last_mission).map(|mission| mission_report(totals, mission)).collect(),
        contracts,
        hooks: pack.ids(Hook::KIND).map(|id| (id.to_owned(), hook_report(totals, id))).collect(),
        endings,
        boss_variants: pack
            .ids(BossVariant::KIND)
            .map(|id| (id.to_owned(), per_run(totals, Count::Variant, id)))
            .collect(),
        events: pack.ids(StoryEvent::KIND).map(|id| (id.to_owned(), event_report(totals, id))).collect(),
        services: counted(Count::Service),
        short_of_story_rate: per_expedition(Count::ShortOfStory),
        stalemates: counted(Count::Stalemate),
        faults: totals.by_id(Count::Fault).map(|(why, _)| why.to_owned()).collect(),
    };
    Details::new(&report, highlights(&report), charts(&report))
}

fn per_run(totals: &Ledger, count: Count, id: &str) -> f64 {
    mean(totals.of(count, id), totals.total(Count::Runs))
}

/// The mean for one expedition of each class of a count, by the class's name.
fn breakdown(totals: &Ledger, names: &[&'static str], count: fn(usize) -> Count) -> IndexMap<&'static str, f64> {
    let mut means = IndexMap::new();
    for (class, &name) in names.iter().enumerate() {
        means.insert(name, mean(totals.total(count(class)), totals.expeditions()));
    }
    means
}

fn mission_report(totals: &Ledger, mission: i32) -> MissionReport {
    let wins = totals.total(Count::Wins(mission));
    let per_win = |count| mean(totals.total(count), wins);
    MissionReport {
        mission,
        reached_rate: mean(wins, totals.total(Count::Runs)),
        success_rate: mean(wins, totals.total(Count::Attempts(mission))),
        gold: per_win(Count::MissionPay(mission)),
        gold_earned: per_win(Count::EarnedBy(mission)),
        gold_held: per_win(Count::HeldAt(mission)),
    }
}

fn contract_report(totals: &Ledger, id: &str) -> ContractReport {
    let taken: u64 = FINISHES.iter().map(|&(_, finish)| totals.of(Count::Contract(finish), id)).sum();
    let won = totals.of(Count::Contract(Finish::Win), id);
    ContractReport { taken: mean(taken, totals.total(Count::Runs)), success_rate: mean(won, taken) }
}

fn hook_report(totals: &Ledger, id: &str) -> HookReport {
    HookReport {
        raised: per_run(totals, Count::HookLevel(0), id),
        escalations: (1..=MAX_ESCALATION).map(|level| per_run(totals, Count::HookLevel(level), id)).collect(),
        breaking_points: per_run(totals, Count::BreakingPoint, id),
    }
}

fn event_report(totals: &Ledger, id: &str) -> EventReport {
    EventReport { seen: per_run(totals, Count::Event, id), seen_rate: per_run(totals, Count::RunsWithEvent, id) }
}

fn percent(rate: f64) -> String {
    format!("{:.1}%", rate * 100.0)
}

fn decimal(figure: f64) -> String {
    format!("{figure:.2}")
}

/// Such as `win 80.0%, retreat 20.0%`.
fn listed<'r, K: Display>(figures: impl Iterator<Item = (K, &'r f64)>, show: fn(f64) -> String) -> String {
    let parts: Vec<String> = figures.map(|(id, &figure)| format!("{id} {}", show(figure))).collect();
    parts.join(", ")
}

fn highlights(report: &Report) -> Vec<(&'static str, String)> {
    let is_campaign = !report.missions.is_empty();
    let mut lines = Vec::new();
    if is_campaign {
        lines.push(("They end in", listed(report.finishes.iter(), percent)));
    }
    lines.push(("Injuries", format!("{} in an expedition", listed(report.injuries.iter(), decimal))));
    lines.push(("Gold", format!("{:.0} earned, {:.0} spent", report.gold_earned, report.gold_spent)));

    let raised: f64 = report.hooks.values().map(|hook| hook.raised).sum();
    let peaked: f64 = report.hooks.values().map(|hook| hook.escalations[2]).sum();
    let broken: f64 = report.hooks.values().map(|hook| hook.breaking_points).sum();
    lines.push(("Hooks", format!("{raised:.1} raised, {peaked:.1} rose to level 3, {broken:.1} breaking points")));

    let reached = report.endings.iter().filter(|(_, share)| **share > 0.0);
    lines.push(("Endings", listed(reached, percent)));
    if is_campaign {
        let unseen = report.events.iter().filter(|(_, event)| event.seen == 0.0);
        let ids: Vec<&str> = unseen.map(|(id, _)| id.as_str()).collect();
        lines.push(("Never seen", ids.join(", ")));
    }
    if report.short_of_story_rate > 0.0 {
        lines.push(("No event", format!("in {} of expeditions", percent(report.short_of_story_rate))));
    }
    lines.push(("Stalemates", listed(report.stalemates.iter(), decimal)));
    lines.push(("Stopped", report.faults.join("; ")));
    lines
}

fn charts(report: &Report) -> Vec<Chart> {
    let by_mission = |title, unit, figure: fn(&MissionReport) -> f64| {
        Chart::along(title, unit, report.missions.iter().map(|mission| (mission.mission.to_string(), figure(mission))))
    };
    let by_hook = |title, figure: fn(&HookReport) -> f64| {
        Chart::across(title, Unit::Count, report.hooks.iter().map(|(id, hook)| (id.clone(), figure(hook))))
    };
    let charts = [
        by_mission("Success by mission", Unit::Share, |mission| mission.success_rate),
        by_mission("Gold by mission", Unit::Count, |mission| mission.gold),
        by_mission("Gold in hand after each mission", Unit::Count, |mission| mission.gold_held),
        Chart::across("Endings", Unit::Share, report.endings.iter().map(|(id, share)| (id.clone(), *share))),
        Chart::across(
            "Expeditions by worst injury",
            Unit::Share,
            report.toll.iter().map(|(toll, share)| ((*toll).to_owned(), *share)),
        ),
        by_hook("Hooks raised", |hook| hook.raised),
        by_hook("Hooks that rose to level 3", |hook| hook.escalations[2]),
        Chart::across("Events seen", Unit::Count, report.events.iter().map(|(id, event)| (id.clone(), event.seen))),
    ];
    charts.into_iter().filter(|chart| !chart.points.is_empty()).collect()
}
