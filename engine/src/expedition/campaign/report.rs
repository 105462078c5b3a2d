//! What simulating expeditions or campaigns found. Figures are means for one run unless named otherwise.

use dossier_schema::Entry;
use dossier_schema::expedition::campaign::{BossVariant, Ending, Finish, Hook, MAX_ESCALATION, StoryEvent};
use indexmap::IndexMap;
use serde::Serialize;

use super::game::CampaignMatchup;
use super::ledger::{Count, Ledger};
use super::world::World;
use crate::harness::{Chart, Details, Unit, mean};

const FINISHES: [Finish; 3] = [Finish::Win, Finish::Retreat, Finish::Defeat];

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
    let per_run = |count, id: &str| mean(totals.of(count, id), runs);
    let per_expedition = |count| mean(totals.total(count), expeditions);
    let counted = |count| totals.by_id(count).map(|(id, total)| (id.to_owned(), mean(total, runs))).collect();
    let mission = |mission: i32| {
        let wins = totals.total(Count::Wins(mission));
        let per_win = |count| mean(totals.total(count), wins);
        MissionReport {
            mission,
            reached_rate: mean(wins, runs),
            success_rate: mean(wins, totals.total(Count::Attempts(mission))),
            gold: per_win(Count::MissionPay(mission)),
            gold_earned: per_win(Count::EarnedBy(mission)),
            gold_held: per_win(Count::HeldAt(mission)),
        }
    };
    let contract = |id: &str| {
        let taken = FINISHES.map(|finish| totals.of(Count::Contract(finish), id));
        let report =
            ContractReport { taken: mean(taken.iter().sum(), runs), success_rate: mean(taken[0], taken.iter().sum()) };
        (report.taken > 0.0).then(|| (id.to_owned(), report))
    };
    let hook = |id: &str| HookReport {
        raised: per_run(Count::HookLevel(0), id),
        escalations: (1..=MAX_ESCALATION).map(|level| per_run(Count::HookLevel(level), id)).collect(),
        breaking_points: per_run(Count::BreakingPoint, id),
    };
    let event =
        |id: &str| EventReport { seen: per_run(Count::Event, id), seen_rate: per_run(Count::RunsWithEvent, id) };
    let is_campaign = matchup.contract.is_none();
    let last = World::new(pack).ok().filter(|_| is_campaign).map_or(0, |world| world.last_mission);
    let missions: Vec<MissionReport> = (1..=last).map(mission).collect();
    let endings = pack.all::<Ending>().filter(|_| is_campaign);
    let report = Report {
        expeditions: mean(expeditions, runs),
        success_rate: per_expedition(Count::Expeditions(Finish::Win)),
        finishes: ["win", "retreat", "defeat"]
            .into_iter()
            .zip(FINISHES.map(|finish| per_expedition(Count::Expeditions(finish))))
            .collect(),
        injuries: ["minor", "serious", "grave"]
            .into_iter()
            .zip((0..).map(|tier| per_expedition(Count::Injuries(tier))))
            .collect(),
        toll: ["light", "several_minor", "serious", "grave"]
            .into_iter()
            .zip((0..).map(|toll| per_expedition(Count::Toll(toll))))
            .collect(),
        gold_earned: per_run(Count::GoldEarned, ""),
        gold_spent: per_run(Count::GoldSpent, ""),
        mission_gold: mean((1..=last).map(|mission| totals.total(Count::MissionPay(mission))).sum(), runs),
        missions,
        contracts: pack.ids(dossier_schema::expedition::campaign::Contract::KIND).filter_map(contract).collect(),
        hooks: pack.ids(Hook::KIND).map(|id| (id.to_owned(), hook(id))).collect(),
        endings: endings
            .map(|ending| {
                (ending.id.to_string(), mean(totals.of(Count::Ending, &ending.id), totals.total(Count::Ending)))
            })
            .collect(),
        boss_variants: pack.ids(BossVariant::KIND).map(|id| (id.to_owned(), per_run(Count::Variant, id))).collect(),
        events: pack.ids(StoryEvent::KIND).map(|id| (id.to_owned(), event(id))).collect(),
        services: counted(Count::Service),
        short_of_story_rate: per_expedition(Count::ShortOfStory),
        stalemates: counted(Count::Stalemate),
        faults: totals.by_id(Count::Fault).map(|(why, _)| why.to_owned()).collect(),
    };
    Details::new(&report, highlights(&report), charts(&report))
}

fn highlights(report: &Report) -> Vec<(&'static str, String)> {
    let listed = |figures: &mut dyn Iterator<Item = (&str, f64)>, show: fn(f64) -> String| {
        figures.map(|(id, figure)| format!("{id} {}", show(figure))).collect::<Vec<_>>().join(", ")
    };
    type Show = fn(f64) -> String;
    let percent: Show = |rate| format!("{:.1}%", rate * 100.0);
    let plain: Show = |mean| format!("{mean:.2}");
    let rates = report.finishes.iter().map(|(finish, share)| (*finish, *share));
    let hooks = |figure: fn(&HookReport) -> f64| report.hooks.values().map(figure).sum::<f64>();
    let unseen: Vec<&str> =
        report.events.iter().filter(|(_, event)| event.seen == 0.0).map(|(id, _)| id.as_str()).collect();
    let is_campaign = !report.missions.is_empty();
    vec![
        ("They end in", listed(&mut rates.filter(|_| is_campaign), percent)),
        (
            "Injuries",
            format!(
                "{} in an expedition",
                listed(&mut report.injuries.iter().map(|(tier, mean)| (*tier, *mean)), plain)
            ),
        ),
        ("Gold", format!("{:.0} earned, {:.0} spent", report.gold_earned, report.gold_spent)),
        (
            "Hooks",
            format!(
                "{:.1} raised, {:.1} rose to level 3, {:.1} breaking points",
                hooks(|hook| hook.raised),
                hooks(|hook| hook.escalations[2]),
                hooks(|hook| hook.breaking_points)
            ),
        ),
        (
            "Endings",
            listed(
                &mut report.endings.iter().filter(|(_, share)| **share > 0.0).map(|(id, share)| (id.as_str(), *share)),
                percent,
            ),
        ),
        ("Never seen", if is_campaign { unseen.join(", ") } else { String::new() }),
        (
            "No event",
            if report.short_of_story_rate > 0.0 {
                format!("in {} of expeditions", percent(report.short_of_story_rate))
            } else {
                String::new()
            },
        ),
        ("Stalemates", listed(&mut report.stalemates.iter().map(|(id, mean)| (id.as_str(), *mean)), plain)),
        ("Stopped", report.faults.join("; ")),
    ]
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
