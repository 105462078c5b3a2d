//! Hit chances against exact arithmetic, and the narrator.

use dossier_schema::cardshark::Moment;

use super::narrator::Narrator;
use crate::rng::Rng;
use crate::test_packs::pack;
use crate::{MatchupRequest, SimOptions, replay_scenario, simulations};

const UNITS: [(&str, &str); 4] = [
    ("behaviors/a.yaml", "{id: plain, name: Plain, aim: weakest}"),
    ("gear/a.yaml", "{id: test_bow, name: Bow, slot: weapon, ranged: true}"),
    (
        "heroes/a.yaml",
        "{id: tester, name: Tester, behavior: plain, sheet: {level: 1, base_hp: 90, base_defense: 8, base_speed: 10, base_attack: 3}}",
    ),
    (
        "enemies/a.yaml",
        "{id: post, name: Post, formation: melee, behavior: plain, sheet: {level: 2, base_hp: 90, base_defense: 10, base_speed: 1}}",
    ),
];

#[test]
fn of_the_twenty_rolls_exactly_the_right_number_hit() {
    // Defense is 2 * 2 + 10 = 14, so with +3 the rolls 11 to 20 hit.
    let alone = "[{hero: tester, slot: 1}]";
    let pair = "[{hero: tester, slot: 1}, {hero: tester, slot: 2}]";
    let cases = [
        (alone, "[]", 2, "[]", "attack", 10),
        (pair, "[]", 2, "[]", "attack", 11),
        (alone, "[test_bow]", 2, "[]", "attack", 8),
        (alone, "[test_bow]", 3, "[]", "attack", 10),
        (alone, "[]", 2, "[enemy1.defending]", "attack", 8),
        (pair, "[test_bow]", 1, "[enemy1.defending]", "attack", 7),
        (alone, "[]", 2, "[]", "overwatch", 9),
    ];
    let scenario = |(case, (heroes, gear, slot, given, verb, _)): (usize, &(&str, &str, i32, &str, &str, usize))| {
        let steps = |roll| {
            if *verb == "attack" {
                format!("[{{do: attack, rolls: {roll}}}]")
            } else {
                format!("[overwatch, {{do: move, at: 3, rolls: {roll}}}]")
            }
        };
        let setup = format!("{{heroes: {heroes}, gear: {gear}, enemies: [{{enemy: post, slot: {slot}}}]}}");
        (1..=20).map(|roll| format!("- {{id: c{case}_{roll}, setup: {setup}, rolls: [6, 1], given: {given}, steps: {}, expect: enemy1.hp < 110}}\n", steps(roll))).collect::<String>()
    };
    let scenarios: String = cases.iter().enumerate().map(scenario).collect();
    let pack = pack("cardshark", &[&UNITS[..], &[("scenarios/a.yaml", &scenarios)]].concat());
    for (case, (.., hits)) in cases.iter().enumerate() {
        let hitting: Vec<usize> =
            (1..=20).filter(|roll| replay_scenario(&pack, &format!("c{case}_{roll}")).0.is_empty()).collect();
        assert_eq!(hitting, (21 - hits..=20).collect::<Vec<_>>(), "case {case}");
    }
}

#[test]
fn the_narrator_tells_every_line_before_any_again_and_none_twice_running() {
    let mut narrator = Narrator::new(Rng::for_run(1, 1));
    let told: Vec<usize> = (0..400).map(|_| narrator.pick(Moment::Miss, 4).unwrap()).collect();
    assert!(told.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(told.chunks(4).all(|round| (0..4).all(|line| round.contains(&line))));
    assert_eq!(
        (narrator.pick(Moment::Solid, 0), narrator.pick(Moment::Victory, 1), narrator.pick(Moment::Victory, 1)),
        (None, Some(0), Some(0))
    );
}

#[test]
fn a_replay_has_the_narrators_lines_and_context() {
    let request = MatchupRequest::of_sides("tester", "post");
    let replay = simulations(&pack("cardshark", &UNITS), &request).unwrap()[0].replay(&SimOptions::default(), 1);
    let events = replay.details["narration"].as_array().unwrap();
    assert_eq!((&events[0]["event"], &events[1]["event"]), (&"combat_start".into(), &"attack_resolved".into()));
    assert_eq!(
        (&events[1]["context"]["attacker"]["name"], &events[1]["context"]["defender"]["max_hp"]),
        (&"Tester".into(), &110.into())
    );
    assert!(events.iter().all(|event| {
        event["line"]
            .as_str()
            .is_some_and(|line| !line.contains('{') && replay.log.iter().any(|shown| shown.text == format!("> {line}")))
    }));
}
