//! What simulating expeditions or campaigns found. Figures are means for one run unless named otherwise.

use dossier_schema::Entry;
use dossier_schema::expedition::campaign::{
    BossVariant, Campaign, Contract, Ending, Finish, GoldPlan, Hook, MAX_ESCALATION, PlannedSpending, StoryEvent,
};
use indexmap::IndexMap;

use super::figures::{CardReport, ContractReport, EventReport, HookReport, MissionReport, Report, SpendingReport};
use super::game::CampaignMatchup;
use super::ledger::{Count, Ledger};
use super::summary::{charts, highlights};
use super::world::World;
use crate::harness::{Details, Headline, mean};

const FINISHES: [(&str, Finish); 3] = [("win", Finish::Win), ("retreat", Finish::Retreat), ("defeat", Finish::Defeat)];
/// In the order of [`Count::Injuries`].
const INJURY_TIERS: &[&str] = &["minor", "serious", "grave"];
/// In the order of [`Count::Toll`].
const TOLLS: &[&str] = &["light", "several_minor", "serious", "grave"];

pub(super) fn details(matchup: &CampaignMatchup, totals: &Ledger) -> Details {
    let pack = &matchup.pack;
    let runs = totals.total(Count::Runs);
    let expeditions = totals.expeditions();
    let per_expedition = |count| mean(totals.total(count), expeditions);
    let counted = |count| totals.by_id(count).map(|(id, total)| (id.to_owned(), mean(total, runs))).collect();

    // A single expedition has neither missions, nor a plan, nor an ending.
    let mut plan = GoldPlan::default();
    let mut last_mission = 0;
    let mut endings = IndexMap::new();
    if matchup.contract.is_none() {
        last_mission = World::new(pack).map_or(0, |world| world.last_mission);
        plan = pack.get::<Campaign>(Campaign::ID).map(|rules| rules.gold_plan.clone()).unwrap_or_default();
        for ending in pack.all::<Ending>() {
            let share = mean(totals.of(Count::Ending, &ending.id), totals.total(Count::Ending));
            endings.insert(ending.id.to_string(), share);
        }
    }
    let mission_gold: u64 = (1..=last_mission).map(|mission| totals.total(Count::MissionPay(mission))).sum();
    let mut contracts: IndexMap<String, ContractReport> =
        pack.ids(Contract::KIND).map(|id| (id.to_owned(), contract_report(totals, id))).collect();
    contracts.retain(|_, contract| contract.taken > 0.0);

    let spent = |(id, _): (&str, u64)| (id.to_owned(), mean(totals.spent_on(id), runs));
    let mut spending: IndexMap<String, f64> = totals.by_id(Count::GoldSpent).map(spent).collect();
    spending.retain(|_, gold| *gold > 0.0);

    let report = Report {
        expeditions: mean(expeditions, runs),
        success_rate: per_expedition(Count::Expeditions(Finish::Win)),
        finishes: FINISHES.iter().map(|&(name, finish)| (name, per_expedition(Count::Expeditions(finish)))).collect(),
        injuries: breakdown(totals, INJURY_TIERS, Count::Injuries),
        toll: breakdown(totals, TOLLS, Count::Toll),
        gold_earned: per_run(totals, Count::GoldEarned, ""),
        gold_spent: spending.values().sum(),
        spending,
        planned_spending: plan.spending.iter().map(|line| spending_report(totals, line)).collect(),
        lost_at: shares(totals, Count::LostAt, Count::LostAt),
        lost_to: shares(totals, Count::LostTo, Count::LostAt),
        cards: card_reports(totals),
        factions: shares(totals, Count::FactionPlaces, Count::FactionPlaces),
        teammates: shares(totals, Count::Places, Count::Places),
        encounters: counted(Count::Met),
        mission_gold: mean(mission_gold, runs),
        missions: (1..=last_mission).map(|mission| mission_report(totals, mission, &plan)).collect(),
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
    // A lost mission is tried again, so nearly every campaign is won in the end. That says little.
    let headline = (last_mission > 0).then_some(Headline { label: "Expeditions won", rate: report.success_rate });
    Details { headline, ..Details::new(&report, highlights(&report), charts(&report)) }
}

/// Each id's part of `whole`, the largest first.
fn shares(totals: &Ledger, count: Count, whole: Count) -> IndexMap<String, f64> {
    let mut shares: IndexMap<String, f64> =
        totals.by_id(count).map(|(id, total)| (id.to_owned(), mean(total, totals.total(whole)))).collect();
    shares.sort_by(|_, a, _, b| b.total_cmp(a));
    shares
}

fn spending_report(totals: &Ledger, line: &PlannedSpending) -> SpendingReport {
    let spent = line.on.iter().map(|expense| totals.spent_on(&expense.0)).fold(0, u64::saturating_add);
    let gold = mean(spent, totals.total(Count::Runs));
    SpendingReport { name: line.name.to_string(), gold, min: line.gold.min, max: line.gold.max }
}

fn card_reports(totals: &Ledger) -> IndexMap<String, CardReport> {
    let report = |(id, _): (&str, u64)| {
        let [offered, taken, added] =
            [Count::Offered, Count::Taken, Count::Decked].map(|count| per_run(totals, count, id));
        (id.to_owned(), CardReport { offered, taken, added })
    };
    totals.by_id(Count::Offered).chain(totals.by_id(Count::Decked)).map(report).collect()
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

fn mission_report(totals: &Ledger, mission: i32, plan: &GoldPlan) -> MissionReport {
    let attempts = totals.total(Count::Attempts(mission));
    let wins = totals.total(Count::Wins(mission));
    let per_win = |count| mean(totals.total(count), wins);
    MissionReport {
        mission,
        reached_rate: mean(wins, totals.total(Count::Runs)),
        success_rate: mean(wins, attempts),
        attempts: mean(attempts, totals.total(Count::Runs)),
        level: mean(totals.total(Count::LevelAt(mission)), attempts),
        planned_gold: plan.missions.get(mission as usize - 1).copied(),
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
