//! The lab's searches, on small packs with an answer planted in them, and with none.

use serde_json::{Value, json};

use crate::Sandbox;
use crate::play::answers;

fn card(id: &str, cost: u8, effects: &str) -> String {
    format!(
        "- {{id: {id}, name: {id}, faction: hero, type: skill, rarity: common, cost: {cost}, effects: {effects}}}\n"
    )
}

fn enemy(id: &str, hp: u16, damage: u16) -> String {
    let blow = format!("{{id: blow, name: Blow, weight: 100, effects: [{{damage: {damage}}}]}}");
    format!("- {{id: {id}, name: {id}, hp: {hp}, speed: 1, moves: [{blow}]}}\n")
}

/// A hero who draws five cards a turn and has 3 Stamina, and four cards of plain numbers.
fn plain() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("p/pack.yaml", "{format: 1, id: p, name: P, version: '1', ruleset: expedition}");
    sandbox.write(
        "p/settings/a.yaml",
        "{id: combat, has_mana: false, opener: players, opening_hand: 0, draw_per_turn: 5, discard_hand: true, \
         hand_limit: 10, armor_expires: turn_start, armor_cap: 99, stamina_per_turn: 3, stamina_cap: 9, \
         items_per_turn: 0, item_slots: 0, round_limit: 30, action_limit: 100, trigger_depth_limit: 32}",
    );
    let cards = card("poke", 1, "[{damage: 4}]")
        + &card("duck", 1, "[{armor: 4}]")
        + &card("tap", 1, "[{damage: 2}]")
        + &card("swing", 2, "[{damage: 8}]");
    sandbox.write("p/cards/a.yaml", &cards);
    sandbox.write("p/decks/a.yaml", "{id: first, name: First, faction: hero, cards: {poke: 6, duck: 4}}");
    sandbox.write("p/factions/a.yaml", "{id: hero, name: Hero, hp: 30, speed: 1, starter_deck: first}");
    sandbox.write("p/enemies/a.yaml", &enemy("ogre", 60, 12));
    sandbox.write("p/matchups/a.yaml", "{id: cave, default: true, players: [{faction: hero}], enemies: [ogre]}");
    sandbox
}

#[test]
fn decks_finds_the_card_and_the_gear_that_win_and_saves_them() {
    // The hero lasts three turns. Nine Comets deal 54, or 63 with the Lens; nothing else comes near.
    let sandbox = plain();
    sandbox.write("p/cards/b.yaml", &card("comet", 1, "[{damage: 6}]"));
    let gear =
        "- {id: lens, name: Lens, slot: weapon, rarity: common, price: 50, modifiers: [{adjust: damage_dealt, add: 1}]}
- {id: stick, name: Stick, slot: weapon, rarity: common, price: 50}";
    sandbox.write("p/gear/a.yaml", gear);

    let report = sandbox.json(0, "decks p --player hero --enemy ogre --apply");
    let best = &report["decks"][0];
    assert_eq!(best["win_rate"], 1.0);
    assert_eq!(best["gear"], json!(["lens"]));
    assert_eq!(report["starter"]["win_rate"], 0.0);
    assert!(report["in_every_strong_deck"].as_array().unwrap().contains(&json!("comet")));

    let saved = sandbox.json(0, "sim p --player hero_lab_1 --gear hero_lab_1 --enemy ogre --runs 50");
    assert_eq!(saved["matchups"][0]["win_rate"], 1.0);
}

#[test]
fn decks_names_no_staple_where_no_deck_wins() {
    let report = plain().json(0, "decks p --player hero --enemy ogre --strength 900");
    assert_eq!(report["decks"][0]["win_rate"], 0.0);
    assert_eq!(report["in_every_strong_deck"], json!([]));
}

#[test]
fn a_deck_that_is_found_keeps_to_the_packs_limits() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "decks expedition --player eclipse --enemy the_reaper --level 9 --runs 50 --out found");
    assert_eq!(sandbox.json(0, "validate found --deny warnings")["diagnostics"], json!([]));
}

fn with_combos() -> Sandbox {
    let sandbox = plain();
    let cards = card("spark", 1, "[{draw: 2}]")
        + &card("cell", 0, "[{stamina: 2}]")
        + &card("mark", 2, "[{apply: {status: marked, stacks: 1}}]")
        + &card("reap", 1, "[{damage: 1 + 59 * target.marked}]");
    sandbox.write("p/cards/b.yaml", &cards);
    sandbox.write("p/statuses/a.yaml", "{id: marked, name: Marked, max_stacks: 1}");
    sandbox
}

fn of_kind<'r>(report: &'r Value, kind: &str) -> Vec<&'r Value> {
    report["combos"].as_array().unwrap().iter().filter(|combo| combo["kind"] == kind).collect()
}

#[test]
fn combos_finds_a_loop_a_kill_and_a_pair_and_each_replay_shows_it() {
    let sandbox = with_combos();
    let report = sandbox.json(0, "combos p --records found");
    let cards = |kind| of_kind(&report, kind).into_iter().map(|combo| &combo["cards"]).collect::<Vec<_>>();
    assert_eq!(cards("loop"), [&json!(["spark", "cell"])]);
    assert_eq!(cards("kill"), [&json!(["mark", "reap"])]);
    assert_eq!(cards("synergy")[0], &json!(["mark", "reap"]));
    assert_eq!(of_kind(&report, "kill")[0]["replay"]["steps"], json!(["mark at ogre", "reap at ogre"]));

    assert!(sandbox.expect(0, "play p --replay found/1.save").stdout.ends_with("The game ended: loop.\n"));
    assert!(sandbox.expect(0, "play p --replay found/2.save").stdout.ends_with("The game ended: win.\n"));
    let command = of_kind(&report, "synergy")[0]["replay"]["command"].as_str().unwrap();
    assert!(sandbox.expect(0, &format!("{command} p")).stdout.contains("with a base of 60"));
}

#[test]
fn a_target_forbids_combos_and_plain_cards_have_none() {
    let target = "{id: fair, forbid: [loop, kill, synergy]}";
    let sandbox = plain();
    sandbox.write("p/targets/a.yaml", target);
    assert_eq!(sandbox.json(0, "combos p")["combos"], json!([]));
    assert_eq!(sandbox.json(0, "balance p")["targets"][0]["verdict"], "met");

    let sandbox = with_combos();
    sandbox.write("p/targets/a.yaml", target);
    assert!(sandbox.expect(1, "balance p").stdout.contains("spark + cell; mark + reap"));
    sandbox.write("p/targets/a.yaml", "{id: fair, matchup: cave}");
    assert!(sandbox.expect(1, "validate p").stdout.contains("it claims nothing"));
}

#[test]
fn combos_are_sought_in_a_matchup_as_it_is_written() {
    // Mark and Reap deal 60. At 400% the Ogre has 240 HP, which even Mark beforehand and three Reaps fall short of.
    let sandbox = with_combos();
    sandbox.write("p/cards/b.yaml", &sandbox.read("p/cards/b.yaml").lines().skip(2).collect::<Vec<_>>().join("\n"));
    sandbox.write("p/enemies/a.yaml", &enemy("ogre", 60, 999));
    assert_eq!(of_kind(&sandbox.json(0, "combos p --matchup cave"), "kill").len(), 1);
    sandbox.expect(0, "set p matchups.cave.strength 400");
    assert_eq!(of_kind(&sandbox.json(0, "combos p --matchup cave"), "kill").len(), 0);
}

/// Three Jabs deal 12 in the one turn that the hero has, which is one short of the Rat's HP.
fn one_short(locked: &str) -> Sandbox {
    let sandbox = plain();
    sandbox.write(
        "p/pack.yaml",
        &format!("{{format: 1, id: p, name: P, version: '1', ruleset: expedition, locked: {locked}}}"),
    );
    sandbox.write("p/cards/a.yaml", &card("jab", 1, "[{damage: 4 * self.turn}]"));
    sandbox.write("p/decks/a.yaml", "{id: first, name: First, faction: hero, cards: {jab: 10}}");
    sandbox.write("p/enemies/a.yaml", &(enemy("rat", 13, 999) + &enemy("mole", 15, 999)));
    let matchups = "[{id: cellar, players: [{faction: hero}], enemies: [rat]}, {id: lawn, players: [{faction: hero}], enemies: [mole]}]";
    sandbox.write("p/matchups/a.yaml", matchups);
    sandbox.write("p/targets/a.yaml", "{id: beatable, matchup: cellar, expect: win_rate > 0.9}");
    sandbox
}

fn repairs_in(report: &Value) -> Vec<&Value> {
    report["repairs"].as_array().unwrap().iter().map(|repair| &repair["changes"]).collect()
}

#[test]
fn tune_finds_a_number_inside_an_expression_and_leaves_the_locked_alone() {
    let sandbox = one_short("[enemies, settings.combat, 'cards.*.cost', 'cards.jab.effects[0].damage.hits']");
    let report = sandbox.json(0, "tune p --target beatable --apply");
    assert_eq!(repairs_in(&report), [&json!([{"path": "cards.jab.effects[0].damage.amount#1", "old": 4, "new": 5}])]);
    assert_eq!(report["ranking"][0]["path"], "cards.jab.effects[0].damage.amount#1");
    assert!(sandbox.read("p/cards/a.yaml").contains("{damage: 5 * self.turn}"));
    assert_eq!(sandbox.json(0, "tune p --target beatable")["changes"], json!([]));

    assert!(sandbox.expect(2, "tune p --vary enemies.rat.hp=1..20").stderr.contains("`enemies.rat.hp` is locked"));
    assert!(one_short("enemies.rta").expect(2, "tune p").stderr.contains("`enemies.rta`"));
}

#[test]
fn tune_offers_several_repairs_and_none_that_breaks_another_target() {
    let sandbox = one_short("[]");
    assert!(repairs_in(&sandbox.json(0, "tune p")).len() > 1);

    // Whatever makes the hero stronger deals 15 or more, and so fells the Mole too.
    sandbox.write("p/targets/b.yaml", "{id: hard, matchup: lawn, expect: win_rate < 0.1}");
    let report = sandbox.json(0, "tune p");
    assert_eq!(report["changes"], json!([{"path": "enemies.rat.hp", "old": 13, "new": 12}]));
    assert_eq!(report["kept_targets"], json!(["hard"]));
    let paths = repairs_in(&report).into_iter().flat_map(|changes| changes.as_array().unwrap());
    assert!(paths.into_iter().all(|change| change["path"].as_str().unwrap().starts_with("enemies.rat.")));
}

fn record(sandbox: &Sandbox, name: &str, actions: &[&str]) {
    let mut requests: Vec<Value> = actions.iter().map(|id| json!({"act": id})).collect();
    requests.push(json!({"record": true}));
    let answer = answers(sandbox, "play p --matchup cellar", &requests).pop().unwrap();
    sandbox.write(&format!("sent/{name}"), &answer["record"].to_string());
}

#[test]
fn playtests_counts_what_people_did_and_names_what_it_leaves_out() {
    const JAB: &str = "play_card:jab:enemy";
    let sandbox = one_short("[]");
    record(&sandbox, "old.json", &["end_turn"]);
    sandbox.expect(0, "set p enemies.rat.hp 12");
    record(&sandbox, "won.json", &[JAB; 3]);
    record(&sandbox, "lost.json", &[JAB, "end_turn"]);
    record(&sandbox, "left.json", &[JAB]);
    sandbox.write("sent/torn.json", &sandbox.read("sent/won.json")[..60]);

    sandbox.write("sent/z/again.json", &sandbox.read("sent/won.json"));

    let report = sandbox.json(0, "playtests p sent");
    let people = &report["games"][0]["people"];
    assert_eq!(people["games"], 3);
    assert_eq!(people["win_rate"], 0.5);
    assert_eq!(people["picks"], json!({"play_card cards.jab": {"offered": 6, "taken": 5}}));
    assert_eq!(people["deaths"], json!({"rat: Blow": 1}));
    assert_eq!(people["stops"], json!({"round 1": 1}));
    assert_eq!(report["games"][0]["policies"]["scripted"]["win_rate"], 1.0);
    let left_out: Vec<_> = report["left_out"].as_array().unwrap().iter().map(|it| &it["reason"]).collect();
    assert_eq!(left_out, ["other_version", "damaged", "repeat"]);

    assert_eq!(sandbox.json(0, "playtests p sent/won.json sent/lost.json")["left_out"], json!([]));
    assert_eq!(sandbox.json(1, "playtests p sent/torn.json")["records"], 0);
}

#[test]
fn playtests_counts_only_the_latest_record_of_a_campaign() {
    let sandbox = Sandbox::new();
    for (name, seed, decisions) in [("early", 3, 2), ("late", 3, 9), ("other", 4, 2)] {
        let mut requests = vec![json!({"auto": "scripted"}); decisions];
        requests.push(json!({"record": true}));
        let answer = answers(&sandbox, &format!("play expedition --campaign --seed {seed}"), &requests).pop().unwrap();
        sandbox.write(&format!("sent/{name}.json"), &answer["record"].to_string());
    }
    let report = sandbox.json(0, "playtests expedition sent --runs 1");
    assert_eq!(report["records"], 2);
    assert!(report["left_out"][0]["file"].as_str().unwrap().ends_with("early.json"));
}

#[test]
fn the_matrix_and_impact_say_when_it_is_the_pilot() {
    // Mark and then Reap wins at once. `scripted` spends its Stamina on Pokes first, and dies.
    let sandbox = with_combos();
    sandbox.write("p/enemies/a.yaml", &(enemy("ogre", 60, 999) + &enemy("titan", 900, 999)));
    sandbox.write("p/decks/a.yaml", "{id: first, name: First, faction: hero, cards: {poke: 6, mark: 2, reap: 2}}");
    sandbox.expect(0, "set p settings.combat.draw_per_turn 10");
    let cells = &sandbox.json(0, "matrix p")["cells"];
    assert_eq!([&cells[0]["win_rate"], &cells[0]["expert"]["win_rate"]], [0.0, 1.0]);
    assert_eq!([&cells[0]["is_pilot"], &cells[1]["is_pilot"]], [true, false]);
    assert_eq!(sandbox.json(0, "matrix p --policy scripted")["cells"][0]["expert"], Value::Null);

    sandbox.write("p/decks/a.yaml", "{id: first, name: First, faction: hero, cards: {poke: 8, reap: 2}}");
    let report = sandbox.json(0, "impact p --matchup cave --only mark --runs 60");
    assert_eq!(report["entries"][0]["is_pilot"], true);
}
