//! Expeditions and campaigns as the harness plays them.

use super::*;
use crate::Simulation;

/// One walker, whose ten Strikes end any fight in round 1, on a road of two fights and a boss. Each Biter moves first.
const ROAD: [(&str, &str); 7] = [
    ("decks/a.yaml", "{id: strikes, name: Strikes, faction: specter, cards: {strike: 10}}"),
    ("teammates/a.yaml", "{id: aa, name: Walker, deck: strikes}"),
    ("campaigns/a.yaml", "{id: main, patch: true, squad_size: 1, shop: null, expedition: {events: {min: 0, max: 0}}}"),
    (
        "enemies/a.yaml",
        "{id: biter, name: Biter, hp: 1, speed: 9, loot: {gold: {min: 10, max: 10}}, moves: [{id: bite, name: Bite, weight: 100, effects: [{lose_hp: {amount: 9, target: all_enemies}}]}]}",
    ),
    ("encounters/a.yaml", "{id: biter, name: Biter, enemies: [biter], node: combat, weight: 1000000}"),
    (
        "node_tables/a.yaml",
        "{id: road, name: Road, steps: [{both: {combat: 1}}, {both: {combat: 1}}, {both: {boss: 1}}]}",
    ),
    (
        "contracts/a.yaml",
        "{id: road, name: Road, offered: enabler, table: road, boss: biter, gold: 100, lines: {offer: a, win: b, retreat: c, defeat: d}}",
    ),
];

fn on_the_road(style: &str) -> (MatchupReport, String) {
    let style = format!("{{id: walker, name: Walker, deploy: 'when(who.is.aa, 1)', {style}}}");
    let pack = pack(&[&ROAD[..], &[("styles/a.yaml", &style)]].concat());
    let request = MatchupRequest::default().with("contract", "road").with("style", "walker");
    let simulation = simulations(&pack, &request).unwrap().remove(0);
    let options = SimOptions { runs: 1, ..SimOptions::default() };
    (simulation.run(&options, &Progress::default()).unwrap(), simulation.replay(&options, 1).log.join("\n"))
}

#[test]
fn wounds_are_carried_from_node_to_node() {
    // 25 HP, less 9 a fight, does not last a third.
    let (report, log) = on_the_road("");
    assert!(log.contains("Walker enters: 16/25 HP"), "{log}");
    assert!(log.contains("Walker enters: 7/25 HP"), "{log}");
    assert_eq!(
        (report.outcomes["loss"], report.metric("injuries.minor"), report.metric("gold_earned")),
        (1, Some(1.0), Some(0.0))
    );
}

#[test]
fn a_rest_heals_for_supplies_and_a_win_pays_loot_waves_and_the_contract() {
    // At 7 HP, a quick rest gives 30% of 25.
    let (report, log) = on_the_road("services: [{service: quick_rest, if: squad.least.hp < 10}]");
    assert!(log.contains("Walker enters: 14/25 HP"), "{log}");
    assert_eq!((report.outcomes["win"], report.metric("gold_earned")), (1, Some(f64::from(3 * 10 + 5 + 5 + 15 + 100))));
}

#[test]
fn a_retreat_keeps_a_share_by_progress_and_raises_a_hook() {
    for (steps, kept) in [(1, (15 + 100) * 20 / 100), (2, (30 + 100) * 80 / 100)] {
        let (report, log) = on_the_road(&format!("retreat_if: step == {steps}"));
        assert_eq!((report.outcomes["retreat"], report.metric("gold_earned")), (1, Some(f64::from(kept))));
        assert!(log.split_once("-- Retreat").unwrap().1.contains("Hook raised"));
    }
}

fn last_act(pack: &Pack) -> Simulation {
    let request = MatchupRequest::default().with("campaign", "true").with("style", "random");
    simulations(pack, &request.with("given", "mission == 14")).unwrap().remove(0)
}

#[test]
fn a_campaign_is_the_same_on_any_threads_and_in_its_replay_and_each_expedition_has_its_story() {
    let simulation = last_act(&pack(&[("campaigns/a.yaml", "{id: main, patch: true, visit_limit: 12}")]));
    let on = |threads| {
        simulation.run(&SimOptions { runs: 6, threads, ..SimOptions::default() }, &Progress::default()).unwrap()
    };
    let report = on(1);
    assert_eq!(report, on(3));
    let replays: Vec<_> = (1..=6).map(|number| simulation.replay(&SimOptions::default(), number)).collect();
    assert_eq!(replays.iter().map(|replay| replay.cards_played).sum::<u64>(), report.cards_played);
    for replay in replays {
        let log = replay.log.join("\n");
        assert!(
            log.split("== Visit").skip(1).all(|visit| (1..=2).contains(&visit.matches("\nEvent: ").count())),
            "{log}"
        );
        assert_eq!(log.contains("== Ending"), replay.outcome == "win");
        assert!(!log.contains('{'));
    }
}

#[test]
fn content_that_cannot_be_played_stops_the_run_and_says_why() {
    let looping = "- {id: a, when: vow_made, effects: [{break_vow: no_retreat}]}\n- {id: b, when: vow_broken, effects: [{make_vow: no_retreat}]}\n- {id: c, when: departure, effects: [{make_vow: no_retreat}]}";
    let report = last_act(&pack(&[("reactions/a.yaml", looping)]))
        .run(&SimOptions { runs: 2, ..SimOptions::default() }, &Progress::default())
        .unwrap();
    assert_eq!(report.outcomes["fault"], 2);
    assert!(report.details["faults"][0].as_str().unwrap().contains("without end"));
}
