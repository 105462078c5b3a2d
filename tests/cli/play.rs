//! `play`, as a person and as a program use it.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::Sandbox;
use crate::generated::assert_current;

/// Ten Strikes of 6 against a post of 13 HP that does nothing.
fn post_and_strikes() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox.write("p/enemies/post.yaml", "{id: post, name: Post, hp: 13, speed: 1}");
    sandbox.write("p/decks/a.yaml", "{id: strikes, name: Strikes, faction: aegis, cards: {strike: 10}}");
    sandbox
}

const DUEL: &str = "play p --player strikes --enemy post";

fn typed(sandbox: &Sandbox, arguments: &str, input: &str) -> String {
    let mut child = sandbox.command(".", arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_owned();
    // The game may end before all of it is read.
    let typist = std::thread::spawn(move || stdin.write_all(input.as_bytes()).ok());
    let output = child.wait_with_output().unwrap();
    typist.join().unwrap();
    assert!(output.status.success(), "dossier {arguments}");
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn answers(sandbox: &Sandbox, arguments: &str, requests: &[Value]) -> Vec<Value> {
    let input: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let output = typed(sandbox, &format!("{arguments} --format json"), &input);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_forecast_tells_what_a_card_would_do_and_changes_nothing() {
    let sandbox = post_and_strikes();
    let gamble = "{id: strike, patch: true, effects: [{damage: 2}, {chance: {percent: 50, effects: [{damage: 3}]}}, {armor: 4}]}";
    sandbox.write("p/cards/a.yaml", gamble);
    let strike = json!({"act": "play_card:strike:enemy"});
    let asked = [json!({"forecast": "play_card:strike:enemy"}), json!({"advice": "scripted"}), strike.clone()];
    let frames = answers(&sandbox, DUEL, &asked);
    let [player, post] = &frames[1]["forecast"]["units"].as_array().unwrap()[..] else { panic!("{}", frames[1]) };
    assert_eq!(post["hp"], json!([-5, -2]));
    assert_eq!(player["figures"]["armor"], json!([4, 4]));
    assert!(frames[2]["advice"].is_string());
    assert_eq!(frames[3], answers(&sandbox, DUEL, &[strike])[1]);
}

#[test]
fn a_record_is_replayed_exactly_or_not_at_all() {
    let sandbox = post_and_strikes();
    let strike = json!({"act": "play_card:strike:enemy"});
    let played = answers(&sandbox, DUEL, &[strike.clone(), strike, json!({"record": true})]);
    sandbox.write("a.record", &played[3]["record"].to_string());
    assert_eq!(answers(&sandbox, "play p --replay a.record", &[]), played[..3]);
    assert!(sandbox.expect(0, "play p --replay a.record").stdout.contains("Post loses 6 HP, and has 1."));

    sandbox.expect(0, "set p enemies.post.hp 14");
    assert!(sandbox.expect(2, "play p --replay a.record").stderr.contains("now lead somewhere else"));
}

#[test]
fn a_program_wins_with_three_strikes_and_a_bad_request_changes_nothing() {
    let strike = json!({"act": "play_card:strike:enemy"});
    let requests =
        [strike.clone(), json!({"act": "play_card:brace"}), json!([1]), strike.clone(), strike.clone(), strike];
    let frames = answers(&post_and_strikes(), DUEL, &requests);

    let enemy_hp = |line: usize| frames[line]["view"]["units"][1]["hp"].clone();
    assert_eq!([0, 1, 4, 5].map(enemy_hp), [13, 7, 1, 0]);
    let damage = frames[1]["events"].as_array().unwrap().iter().find(|event| event["type"] == "damage").unwrap();
    assert_eq!(
        *damage,
        json!({"type": "damage", "text": "Post loses 6 HP, and has 7.", "style": "step", "unit": "enemy", "amount": 6, "hp": 7})
    );
    assert!(frames[2]["error"].as_str().unwrap().starts_with("`play_card:brace` is not a legal action now"));
    assert!(frames[3]["error"].as_str().unwrap().starts_with("that is no request"));
    assert_eq!(frames[5]["outcome"], "win");
    assert_eq!(frames[5]["actions"], json!([]));
    assert_eq!(frames[6], json!({"format": 1, "error": "the game is over"}));
}

#[test]
fn a_loaded_save_goes_on_as_its_game_did() {
    let sandbox = Sandbox::new();
    for what in ["expedition --campaign", "forward", "cardshark", "shattered_dungeon"] {
        let mut requests = vec![json!({"auto": "random"}); 30];
        requests[9] = json!({"save": true});
        let played = answers(&sandbox, &format!("play {what} --seed 4"), &requests);

        // The whole answer loads, and so does the save alone.
        for kept in [&played[10], &played[10]["save"]] {
            sandbox.write("kept.save", &kept.to_string());
            let resumed = answers(&sandbox, "play --load kept.save", &requests[10..]);
            assert_eq!(resumed[0], played[9], "{what}");
            assert_eq!(resumed[1..], played[11..], "{what}");
        }
    }
}

#[test]
fn a_save_that_the_pack_has_outgrown_is_refused_or_flagged() {
    let sandbox = post_and_strikes();
    typed(&sandbox, DUEL, "1\ns kept.save\nq\n");

    sandbox.expect(0, "set p enemies.post.hp 20");
    let frame = answers(&sandbox, "play p --load kept.save", &[]).remove(0);
    assert_eq!(frame["view"]["units"][1]["hp"], 14);
    assert_eq!(frame["events"].as_array().unwrap().last().unwrap()["type"], "pack_changed");

    sandbox.expect(0, "set p cards.strike.cost 4");
    let refusal = sandbox.expect(2, "play p --load kept.save").stderr;
    assert!(refusal.contains("decision 1 of this save is `play_card:strike:enemy`"), "{refusal}");
}

#[test]
fn a_person_undoes_and_saves_but_never_over_another_file() {
    let sandbox = post_and_strikes();
    sandbox.write("notes.txt", "mine");

    let screen = typed(&sandbox, DUEL, "1\n1\nu\n9\nq\ns notes.txt\ns kept.save\nq\n");

    assert_current("tests/golden/playthroughs/terminal.txt", &screen);
    assert_eq!(sandbox.read("notes.txt"), "mine");
    let frame = answers(&sandbox, "play p --load kept.save", &[]).remove(0);
    assert_eq!(frame["view"]["units"][1]["hp"], 7);
}

#[test]
fn a_whole_campaign_can_be_played() {
    let requests = vec![json!({"auto": "scripted"}); 5000];
    let frames =
        answers(&Sandbox::new(), "play expedition --campaign --style careful --given mission=15,gold=20000", &requests);
    let end = frames.iter().find(|frame| !frame["outcome"].is_null()).unwrap();
    assert_eq!(end["outcome"], "win");
    for phase in ["hub", "deploy", "lane", "fight"] {
        assert!(frames.iter().any(|frame| frame["phase"] == phase), "{phase}");
    }
}

fn deckbuilder_with(passive: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends deckbuilder");
    sandbox.write(
        "p/passives/a.yaml",
        &format!("{{id: sift, name: Sift, faction: lamplighter, unlock_level: 1, {passive}}}"),
    );
    sandbox
}

#[test]
fn a_trigger_whose_pick_is_declined_hides_no_later_event() {
    let sandbox = deckbuilder_with(
        "triggers: [{when: turn_end, effects: [{discard_cards: {from: hand, pick: chosen, count: 1, up_to: true}}]}]",
    );
    let frames = answers(&sandbox, "play p", &[json!({"act": "end_turn"}), json!({"act": "done"})]);
    assert!(frames[2]["events"][0]["text"].as_str().unwrap().contains("discards"), "{}", frames[2]["events"]);
}

#[test]
fn a_pick_in_a_later_round_hides_no_loop() {
    let sandbox = deckbuilder_with("triggers: [{when: turn_ready, if: round == 5, effects: [{discard: 1}]}]");
    let report = sandbox.json(0, "combos p --only tracing_paper");
    assert!(report["combos"].as_array().unwrap().iter().any(|combo| combo["kind"] == "loop"));
}

#[test]
fn a_signal_and_a_speed_may_read_each_other() {
    let sandbox = post_and_strikes();
    let rules =
        "modifiers: [{adjust: speed, add: 2, if: self.signals > 0}], signals: [{name: Fast, if: self.speed > 0}]";
    let words = "telegraph: It paces., receipt_lines: {preview: Seen., win: Won., retreat: Fled., defeat: Lost.}";
    sandbox
        .write("p/boss_traits/a.yaml", &format!("{{id: restless, name: Restless, risk_score: 5, {words}, {rules}}}"));
    let report = sandbox.json(0, "sim p --player strikes --enemy post --traits restless --runs 2");
    assert_eq!(report["matchups"][0]["win_rate"], 1.0);
}

#[test]
fn a_pick_that_closes_the_next_beat_ends_the_scene() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    let pay = "{text: Pay a card., effects: [{remove_card: wearer}], then: more}";
    let again = "{text: Again., if: wearer.cards >= 11, effects: [{gold: 1}]}";
    let scene = format!("choices: [{pay}, {pay}], beats: [{{id: more, prompt: More?, choices: [{again}, {again}]}}]");
    let drawn = "type: loyalty_test, cast: wearer, if: wearer.cards == 11, weight: 1000000";
    sandbox.write("p/events/a.yaml", &format!("{{id: toll, name: Toll, prompt: A toll., {drawn}, {scene}}}"));
    let requests = vec![json!({"auto": "scripted"}); 500];
    let frames = answers(&sandbox, "play p --campaign", &requests);
    assert!(frames.iter().any(|frame| frame["events"].to_string().contains("A toll.")));
    assert!(frames.iter().all(|frame| frame["actions"] != json!([])));
}
