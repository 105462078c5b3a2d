//! Expeditions and campaigns as the harness plays them.

use super::*;
use crate::Simulation;

/// One walker, whose ten Strikes end any fight in round 1, on a road of two fights and a boss. Each Biter moves first.
const ROAD: [(&str, &str); 7] = [
    ("decks/a.yaml", "{id: strikes, name: Strikes, faction: specter, cards: {strike: 10}}"),
    ("teammates/a.yaml", "{id: aa, name: Walker, deck: strikes}"),
    (
        "campaigns/a.yaml",
        "{id: main, patch: true, squad_size: 1, company: {champion: false}, shop: null, expedition: {events: {min: 0, max: 0}}}",
    ),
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

/// The road's first fight, for a squad of these two. Whatever is in `biter` is set on the Biter.
fn fought_by_two(biter: &str, files: &[(&str, &str)]) -> String {
    fought_by_two_from("gold == 0", biter, files)
}

fn fought_by_two_from(given: &str, biter: &str, files: &[(&str, &str)]) -> String {
    let two = [
        ("teammates/b.yaml", "{id: bb, name: Friend, deck: strikes}"),
        ("campaigns/a.yaml", &ROAD[2].1.replace("squad_size: 1", "squad_size: 2")),
        ("enemies/a.yaml", &format!("{{id: biter, name: Biter, {biter}}}")),
        ("styles/a.yaml", "{id: two, name: Two, deploy: 'when(who.is.aa or who.is.bb, 1)', retreat_if: step == 1}"),
    ];
    let mut all = [&two, files].concat();
    let kept: Vec<_> = ROAD.into_iter().filter(|(name, _)| all.iter().all(|(own, _)| own != name)).collect();
    all.extend(kept);
    let request = MatchupRequest::default().with("contract", "road").with("style", "two").with("given", given);
    simulations(&pack(&all), &request).unwrap()[0].replay(&SimOptions::default(), 1).log.join("\n")
}

fn bite(damage: u16, more: &str) -> String {
    format!(
        "moves: [{{id: bite, name: Bite, weight: 100, aim: lowest_hp_enemy, {more} effects: [{{damage: {damage}}}]}}]"
    )
}

#[test]
fn felling_an_enemy_that_is_about_to_fell_a_teammate_raises_their_bond() {
    let marks_the_friend = ("teammates/b.yaml", "{id: bb, name: Friend, deck: slow}");
    // The Friend has less HP and no attack, so the Biter aims there and the Walker strikes.
    let slow = ("decks/b.yaml", "{id: slow, name: Slow, faction: eclipse, cards: {prepare: 10}}");
    for (damage, is_rescue) in [(99, true), (1, false)] {
        let log = fought_by_two(&format!("hp: 1, speed: 1, {}", bite(damage, "")), &[marks_the_friend, slow]);
        assert_eq!(log.contains("8 → 9"), is_rescue, "{log}");
    }
}

#[test]
fn a_fall_lowers_the_bond_with_whoever_was_left_standing() {
    let log = fought_by_two(&format!("hp: 1, speed: 9, {}", bite(99, "")), &[]);
    assert!(log.contains("is knocked out") && log.contains("8 → 7"), "{log}");
}

#[test]
fn a_critical_hit_injures_one_who_stays_standing() {
    for (condition, is_critical) in [("target.hp > 1", true), ("target.hp > 99", false)] {
        let critical = format!("critical_if: {condition},");
        let log = fought_by_two(&format!("hp: 1, speed: 9, {}", bite(9, &critical)), &[]);
        assert!(!log.contains("is knocked out"), "{log}");
        assert_eq!(log.contains("(minor)"), is_critical, "{log}");
    }
}

#[test]
fn someone_with_a_serious_injury_stands_in_the_back_row() {
    let biter = format!("hp: 1, speed: 9, {}", bite(3, ""));
    // The Biter goes for the weakest that it can reach.
    assert!(fought_by_two_from("aa.hp == 20", &biter, &[]).contains("Bite at Walker"));
    let hurt = ("reactions/a.yaml", "{id: hurt, when: departure, effects: [{hurt: {percent: 20, who: aa}}]}");
    assert!(fought_by_two_from("aa.serious_injuries == 1", &biter, &[hurt]).contains("Bite at Friend"));
}

#[test]
fn a_style_can_flee_in_the_middle_of_a_fight() {
    // The Walker starts the second fight's first turn with 25 - 9 - 9 HP.
    let (report, log) = on_the_road("flee_if: fight.hp == 7");
    assert_eq!((report.outcomes["retreat"], report.metric("gold_earned")), (1, Some(f64::from((15 + 100) * 20 / 100))));
    assert!(log.contains("Biter: retreat in round 1"), "{log}");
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
