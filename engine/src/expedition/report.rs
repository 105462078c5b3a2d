//! Expedition's own part of a simulation's report. Figures are means for one fight unless named otherwise.

use dossier_schema::Entry;
use dossier_schema::expedition::{Enemy, Resource, Settings, Source};
use indexmap::IndexMap;
use serde::Serialize;

use super::metrics::{ActionMetrics, Metrics};
use super::program::Program;
use crate::harness::{Details, mean};

#[derive(Serialize)]
struct Report {
    player: SideReport,
    enemy: SideReport,
    gold: f64,
    drops: f64,
    supplies_lost: f64,
    hooks: IndexMap<String, f64>,
    loop_entries: Vec<String>,
}

#[derive(Serialize)]
struct SideReport {
    hp_left: f64,
    /// In the fights that the player's side won.
    hp_left_in_wins: f64,
    damage_dealt: f64,
    tick_damage_dealt: f64,
    damage_taken: f64,
    armor_blocked: f64,
    mana_generated: f64,
    mana_spent: f64,
    max_armor: f64,
    /// The most stacks on one unit of this side.
    max_statuses: IndexMap<String, f64>,
    most_played_card: Option<String>,
    highest_damage_card: Option<String>,
    most_efficient_card: Option<String>,
    cards: IndexMap<String, Usage>,
    abilities: IndexMap<String, Usage>,
    items: IndexMap<String, Usage>,
    moves: IndexMap<String, Usage>,
}

#[derive(Serialize)]
struct Usage {
    name: String,
    uses: f64,
    /// The share of fights in which it was used.
    usage_rate: f64,
    damage: f64,
    /// Damage for each point of Stamina or Mana paid, if any was.
    damage_per_cost: Option<f64>,
}

pub(super) fn details(program: &Program, totals: &Metrics) -> Details {
    let per_fight = |total| mean(total, totals.fights);
    let raised = program.raisable.iter().zip(&totals.raised).filter(|(_, count)| **count > 0);
    let report = Report {
        player: side_report(program, totals, 0),
        enemy: side_report(program, totals, 1),
        gold: per_fight(totals.gold),
        drops: per_fight(totals.drops),
        supplies_lost: per_fight(totals.supplies_lost),
        hooks: raised.map(|(id, &count)| (id.clone(), per_fight(count))).collect(),
        loop_entries: totals.looping.iter().map(|&label| program.label(label).address.to_string()).collect(),
    };
    Details::new(&report, highlights(&report, &program.settings), Vec::new())
}

fn side_report(program: &Program, totals: &Metrics, side: usize) -> SideReport {
    let per_fight = |total| mean(total, totals.fights);
    let sums = &totals.sides[side];
    let statuses = program.slots.iter().zip(&totals.max_stacks).filter(|(slot, most)| slot.is_status && most[side] > 0);
    let cards = usages(program, totals, side, Source::Card);
    SideReport {
        hp_left: per_fight(sums.hp_left),
        hp_left_in_wins: mean(sums.hp_left_in_wins, totals.wins),
        damage_dealt: per_fight(sums.damage_dealt),
        tick_damage_dealt: per_fight(totals.sides[1 - side].tick_damage_taken),
        damage_taken: per_fight(sums.damage_taken),
        armor_blocked: per_fight(sums.blocked),
        mana_generated: per_fight(sums.mana_gained),
        mana_spent: per_fight(sums.mana_spent),
        max_armor: per_fight(sums.max_armor),
        max_statuses: statuses
            .map(|(slot, most)| (program.label(slot.label).address.id.clone(), per_fight(most[side])))
            .collect(),
        most_played_card: top_card(&cards, |usage| usage.uses),
        highest_damage_card: top_card(&cards, |usage| usage.damage),
        most_efficient_card: top_card(&cards, |usage| usage.damage_per_cost.unwrap_or(0.0)),
        abilities: usages(program, totals, side, Source::Ability),
        items: usages(program, totals, side, Source::Item),
        moves: usages(program, totals, side, Source::Move),
        cards,
    }
}

/// The id of the card with the highest score above 0, and of equals the first.
fn top_card(cards: &IndexMap<String, Usage>, score: fn(&Usage) -> f64) -> Option<String> {
    let mut top = None;
    let mut top_score = 0.0;
    for (id, usage) in cards {
        if score(usage) > top_score {
            top = Some(id);
            top_score = score(usage);
        }
    }
    top.cloned()
}

/// What the side started with or used, most used first. An enemy's own cards and moves are `ENEMY.ID`.
fn usages(program: &Program, totals: &Metrics, side: usize, source: Source) -> IndexMap<String, Usage> {
    let units = program.sides[side].iter().map(|&unit| &program.units[unit]);
    let held: Vec<usize> = units
        .flat_map(|unit| [&unit.deck, &unit.abilities, &unit.items, &unit.moves])
        .flatten()
        .map(|&id| id.into())
        .collect();
    let mut usages: IndexMap<String, Usage> = IndexMap::new();
    for (id, (action, counts)) in program.actions.iter().zip(&totals.actions).enumerate() {
        let ActionMetrics { uses, fights, damage, paid } = counts[side];
        let took_part = uses > 0 || held.contains(&id);
        if !action.is(source) || !took_part {
            continue;
        }
        let owner = &program.label(action.label).address;
        let key = if owner.kind == Enemy::KIND { format!("{}.{}", owner.id, action.id) } else { action.id.clone() };
        let usage = Usage {
            name: action.name.clone(),
            uses: mean(uses, totals.fights),
            usage_rate: mean(fights, totals.fights),
            damage: mean(damage, totals.fights),
            damage_per_cost: (paid > 0).then(|| mean(damage, paid)),
        };
        usages.insert(key, usage);
    }
    usages.sort_by(|_, a, _, b| b.uses.total_cmp(&a.uses));
    usages
}

fn highlights(report: &Report, settings: &Settings) -> Vec<(&'static str, String)> {
    let Report { player, enemy, .. } = report;
    let hp_left =
        format!("player {:.1} ({:.1} in wins), enemy {:.1}", player.hp_left, player.hp_left_in_wins, enemy.hp_left);
    let damage = format!(
        "{:.1} dealt, {:.1} by ticks, {:.1} taken, {:.1} blocked",
        player.damage_dealt, player.tick_damage_dealt, player.damage_taken, player.armor_blocked
    );
    let loot =
        if report.gold > 0.0 { format!("{:.1} gold, {:.2} drops", report.gold, report.drops) } else { String::new() };
    let mana = format!("{:.1} gained, {:.1} spent", player.mana_generated, player.mana_spent);
    let armor = settings.names.of(Resource::Armor).to_lowercase();
    vec![
        ("HP left", hp_left),
        ("Damage", damage),
        ("Mana", if settings.has_mana { mana } else { String::new() }),
        ("Player peaks", peaks(player, &armor)),
        ("Enemy peaks", peaks(enemy, &armor)),
        ("Most played", most_played(player)),
        ("Best cards", best_cards(player, settings.names.of(Resource::Stamina))),
        ("Abilities", usage_rates(&player.abilities)),
        ("Items", usage_rates(&player.items)),
        ("Loot", loot),
        ("Hooks", joined(report.hooks.iter().map(|(id, count)| format!("{id} {count:.2}")))),
        ("Loops through", report.loop_entries.join(", ")),
    ]
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// Those that would show as 0.0 are left out.
fn peaks(side: &SideReport, armor: &str) -> String {
    let statuses = side.max_statuses.iter().map(|(id, most)| (id.as_str(), *most));
    let all = std::iter::once((armor, side.max_armor)).chain(statuses);
    joined(all.filter(|(_, most)| *most >= 0.05).map(|(id, most)| format!("{id} {most:.1}")))
}

fn most_played(side: &SideReport) -> String {
    let played = side.cards.values().take(4).filter(|usage| usage.uses > 0.0);
    joined(played.map(|usage| format!("{} {:.1}", usage.name, usage.uses)))
}

fn best_cards(side: &SideReport, stamina: &str) -> String {
    let mut parts = Vec::new();
    if let Some(id) = &side.highest_damage_card {
        let usage = &side.cards[id];
        parts.push(format!("{} deals the most ({:.1})", usage.name, usage.damage));
    }
    if let Some(id) = &side.most_efficient_card {
        let usage = &side.cards[id];
        parts.push(format!("{} the most per {stamina} ({:.1})", usage.name, usage.damage_per_cost.unwrap_or(0.0)));
    }
    parts.join(", ")
}

fn usage_rates(usages: &IndexMap<String, Usage>) -> String {
    joined(usages.values().map(|usage| format!("{} in {:.0}%", usage.name, usage.usage_rate * 100.0)))
}
