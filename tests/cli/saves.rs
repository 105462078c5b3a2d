//! A campaign that is saved with one version of a pack, and loaded with another.

use serde_json::{Value, json};

use crate::play::answers;
use crate::{Sandbox, repository};

/// Marcus starts with a card, a piece of gear and a tag that are this layer's own.
fn layer() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    let card = "{id: jab, name: Jab, faction: neutral, type: attack, rarity: starter, cost: 1, effects: [{damage: 9}]}";
    sandbox.write("p/cards/a.yaml", card);
    sandbox.write("p/decks/a.yaml", "{id: aegis_starter, patch: true, cards: {jab: 2}}");
    sandbox
}

/// The frames of a campaign up to its first one in `phase` on mission 2, and a save of that.
fn saved_at(sandbox: &Sandbox, phase: &str) -> Vec<Value> {
    let auto = |count| vec![json!({"auto": "scripted"}); count];
    let mut frames = answers(sandbox, "play p --campaign --seed 5", &auto(200));
    let is_there = |frame: &Value| frame["phase"] == phase && frame["view"]["figures"]["mission"] == 2;
    let decisions = frames.iter().position(is_there).unwrap();
    let requests = [auto(decisions), vec![json!({"save": true})]].concat();
    sandbox.write("a.save", &answers(sandbox, "play p --campaign --seed 5", &requests).pop().unwrap().to_string());
    frames.truncate(decisions + 1);
    frames
}

fn loaded(sandbox: &Sandbox) -> Value {
    answers(sandbox, "play p --load a.save", &[]).remove(0)
}

fn copies_of(frame: &Value, card: &str) -> u64 {
    let decks = frame["view"]["units"].as_array().unwrap().iter().flat_map(|unit| unit["deck"].as_array().unwrap());
    decks.filter(|item| item["id"] == card).map(|item| item["copies"].as_u64().unwrap()).sum()
}

fn event<'f>(frame: &'f Value, kind: &str) -> Option<&'f Value> {
    frame["events"].as_array().unwrap().iter().find(|event| event["type"] == kind)
}

#[test]
fn a_campaign_outlasts_new_numbers_a_rename_and_a_removal() {
    let sandbox = layer();
    let saved = saved_at(&sandbox, "hub").pop().unwrap();
    let jabs = copies_of(&saved, "jab");
    assert!(jabs >= 2);
    assert_eq!(loaded(&sandbox), saved);

    // Every fight so far would now go another way.
    sandbox.expect(0, "set p settings.combat.stamina_per_turn 1");
    sandbox.expect(0, "rename p cards.jab poke --alias");
    let renamed = loaded(&sandbox);
    assert_eq!(renamed["view"]["figures"], saved["view"]["figures"]);
    assert_eq!(renamed["actions"], saved["actions"]);
    assert_eq!(copies_of(&renamed, "poke"), jabs);
    assert_eq!(event(&renamed, "gone"), None);

    sandbox.write("p/cards/a.yaml", "[]");
    sandbox.write("p/decks/a.yaml", "[]");
    let removed = loaded(&sandbox);
    assert_eq!(removed["view"]["figures"], saved["view"]["figures"]);
    assert_eq!(copies_of(&removed, "jab"), 0);
    assert_eq!(event(&removed, "gone").unwrap()["entries"], json!(["cards.jab"]));
}

#[test]
fn a_saved_action_follows_the_alias_of_its_own_kind() {
    let sandbox = layer();
    sandbox.write("p/decks/b.yaml", "{id: jab, name: Jabs, faction: aegis, cards: {jab: 10}}");
    let requests = [json!({"act": "play_card:jab:enemy"}), json!({"save": true})];
    let fought = answers(&sandbox, "play p --player decks.jab --enemy the_bulwark", &requests);
    sandbox.write("a.save", &fought[2].to_string());

    sandbox.expect(0, "rename p cards.jab poke --alias");
    sandbox.expect(0, "rename p decks.jab pokes --alias");
    let frame = loaded(&sandbox);
    assert_eq!(event(&frame, "played").unwrap()["card"], "poke");
    assert_eq!(event(&frame, "pack_changed"), None);
}

#[test]
fn a_fight_that_an_edit_rules_out_is_taken_back_and_the_rest_is_kept() {
    let sandbox = layer();
    saved_at(&sandbox, "fight");
    let fought = answers(&sandbox, "play p --load a.save", &[json!({"auto": "scripted"}), json!({"save": true})]);
    sandbox.write("a.save", &fought[2].to_string());
    let decision = fought[2]["save"]["actions"].as_array().unwrap().last().unwrap().as_str().unwrap();
    let card = decision.strip_prefix("play_card:").unwrap().split([':', '+']).next().unwrap();

    sandbox.expect(0, &format!("set p cards.{card}.unplayable true"));
    let frame = loaded(&sandbox);
    assert_eq!(frame["phase"], "fight");
    assert_eq!(frame["view"]["figures"], fought[0]["view"]["figures"]);
    assert_eq!(event(&frame, "decisions_lost").unwrap()["count"], 1);
}

/// The fixture is never made again, whatever becomes of the rules or the built-in pack.
#[test]
fn the_first_formats_save_loads_and_can_be_played_to_the_end() {
    let sandbox = Sandbox::new();
    let text = std::fs::read_to_string(repository().join("tests/fixtures/saves/campaign_1.save")).unwrap();
    sandbox.write("a.save", &text);
    let frames = answers(&sandbox, "play --load a.save", &vec![json!({"auto": "scripted"}); 6000]);
    let save: Value = serde_json::from_str(&text).unwrap();
    let stored = &save["checkpoints"][1]["state"];
    assert_eq!(frames[0]["phase"], "hub");
    assert_eq!(frames[0]["view"]["figures"]["mission"], stored["mission"]);
    assert_eq!(frames[0]["view"]["figures"]["gold"], stored["gold"]);
    assert_eq!(event(&frames[0], "gone"), None);
    assert!(frames.iter().any(|frame| frame["outcome"] == "win"));
}
