//! A campaign's report for people: its highlights and its charts, with what a designer asks first at the top.

use std::fmt::Display;

use indexmap::IndexMap;

use super::figures::{HookReport, MissionReport, Report, SpendingReport};
use crate::harness::{Chart, Unit};

/// How many of a long list a line names.
const MOST_NAMED: usize = 5;
/// A card that is offered less often than this in a run says nothing by being passed over.
const FEWEST_OFFERS: f64 = 0.5;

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

pub(super) fn highlights(report: &Report) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    if !report.missions.is_empty() {
        lines.push(("They end in", listed(report.finishes.iter(), percent)));
        lines.push(("By mission", by_mission(&report.missions)));
    }
    lines.push(("Lost at", listed(report.lost_at.iter(), percent)));
    lines.push(("Lost to", listed(report.lost_to.iter().take(MOST_NAMED), percent)));
    lines.push(("Injuries", format!("{} in an expedition", listed(report.injuries.iter(), decimal))));
    lines.push(("Gold", gold(report)));
    lines.push(("Spent on", report.planned_spending.iter().map(spending).collect::<Vec<_>>().join(", ")));
    lines.push(("Squad places", listed(report.factions.iter(), percent)));
    if !report.missions.is_empty() {
        let mut taken = take_rates(report);
        lines.push(("Most taken", listed(taken.iter().take(MOST_NAMED), percent)));
        taken.reverse();
        lines.push(("Least taken", listed(taken.iter().take(MOST_NAMED), percent)));
    }
    lines.extend(story(report));
    lines.push(("Stalemates", listed(report.stalemates.iter(), decimal)));
    lines.push(("Stopped", report.faults.join("; ")));
    lines
}

fn by_mission(missions: &[MissionReport]) -> String {
    let tried = missions.iter().filter(|mission| mission.attempts > 0.0);
    let rates: Vec<String> =
        tried.map(|mission| format!("{}: {:.0}%", mission.mission, mission.success_rate * 100.0)).collect();
    rates.join(", ")
}

fn gold(report: &Report) -> String {
    let mut line = format!("{:.0} earned, {:.0} spent", report.gold_earned, report.gold_spent);
    let planned: u32 = report.missions.iter().filter_map(|mission| mission.planned_gold).map(u32::from).sum();
    if planned > 0 {
        line += &format!("; the missions paid {:.0}, against a plan of {planned}", report.mission_gold);
    }
    line
}

fn spending(line: &SpendingReport) -> String {
    format!("{} {:.0} (plan {} to {})", line.name, line.gold, line.min, line.max)
}

/// The share of its offers at which each card is taken, highest first.
fn take_rates(report: &Report) -> IndexMap<&str, f64> {
    let offered = report.cards.iter().filter(|(_, card)| card.offered >= FEWEST_OFFERS);
    let mut rates: IndexMap<&str, f64> = offered.map(|(id, card)| (id.as_str(), card.taken / card.offered)).collect();
    rates.sort_by(|_, a, _, b| b.total_cmp(a));
    rates
}

fn story(report: &Report) -> Vec<(&'static str, String)> {
    let raised: f64 = report.hooks.values().map(|hook| hook.raised).sum();
    let peaked: f64 = report.hooks.values().map(|hook| hook.escalations[2]).sum();
    let broken: f64 = report.hooks.values().map(|hook| hook.breaking_points).sum();
    let reached = report.endings.iter().filter(|(_, share)| **share > 0.0);
    let mut lines = vec![
        ("Hooks", format!("{raised:.1} raised, {peaked:.1} rose to level 3, {broken:.1} breaking points")),
        ("Endings", listed(reached, percent)),
    ];
    if !report.missions.is_empty() {
        let unseen = report.events.iter().filter(|(_, event)| event.seen == 0.0);
        let ids: Vec<&str> = unseen.map(|(id, _)| id.as_str()).collect();
        lines.push(("Never seen", ids.join(", ")));
    }
    if report.short_of_story_rate > 0.0 {
        lines.push(("No event", format!("in {} of expeditions", percent(report.short_of_story_rate))));
    }
    lines
}

pub(super) fn charts(report: &Report) -> Vec<Chart> {
    let by_mission = |title, unit, figure: fn(&MissionReport) -> Option<f64>| {
        let point = |mission: &MissionReport| Some((mission.mission.to_string(), figure(mission)?));
        Chart::along(title, unit, report.missions.iter().filter(|mission| mission.attempts > 0.0).filter_map(point))
    };
    let by_hook = |title, figure: fn(&HookReport) -> f64| {
        Chart::across(title, Unit::Count, report.hooks.iter().map(|(id, hook)| (id.clone(), figure(hook))))
    };
    let charts = [
        by_mission("Success by mission", Unit::Share, |mission| Some(mission.success_rate)),
        by_id("Losses, by the node where they end", Unit::Share, &report.lost_at),
        by_id("Losses, by the fight that ends them", Unit::Share, &report.lost_to),
        by_id("Expeditions by worst injury", Unit::Share, &report.toll),
        by_mission("Gold by mission", Unit::Count, |mission| Some(mission.gold)),
        by_mission("Gold by mission, as planned", Unit::Count, |mission| mission.planned_gold.map(f64::from)),
        by_mission("Gold in hand after each mission", Unit::Count, |mission| Some(mission.gold_held)),
        by_id("Gold spent", Unit::Count, &report.spending),
        by_mission("Level by mission", Unit::Count, |mission| Some(mission.level)),
        by_id("Cards taken when offered", Unit::Share, &take_rates(report)),
        by_id("Endings", Unit::Share, &report.endings),
        by_hook("Hooks raised", |hook| hook.raised),
        by_hook("Hooks that rose to level 3", |hook| hook.escalations[2]),
        Chart::across("Events seen", Unit::Count, report.events.iter().map(|(id, event)| (id.clone(), event.seen))),
    ];
    charts.into_iter().filter(|chart| !chart.points.is_empty()).collect()
}

fn by_id<K: Display>(title: &'static str, unit: Unit, figures: &IndexMap<K, f64>) -> Chart {
    Chart::across(title, unit, figures.iter().map(|(id, &figure)| (id.to_string(), figure)))
}
