//! What the built-in packs play and look like, committed in `tests/golden` so that any change shows as a diff.

use crate::Sandbox;
use crate::generated::assert_current;

const PACKS: [&str; 5] = ["expedition_veterans", "deckbuilder", "forward", "cardshark", "shattered_dungeon"];

#[test]
fn each_game_plays_as_it_did() {
    let playthroughs = [
        ("duel", "expedition --matchup specter_vs_aegis"),
        ("squads", "expedition --matchup veterans_vs_reaper_wave"),
        ("expedition", "expedition --matchup first_mission"),
        ("campaign", "expedition --matchup careful_campaign"),
        ("deckbuilder", "deckbuilder --matchup ashes_vs_snuffer"),
        ("forward", "forward --matchup prism_carried"),
        ("cardshark", "cardshark --matchup thieves_table"),
        ("shattered_dungeon", "shattered_dungeon --matchup party"),
    ];
    for (name, what) in playthroughs {
        let log = Sandbox::new().expect(0, &format!("sim {what} --replay 1")).stdout;
        assert_current(&format!("tests/golden/playthroughs/{name}.txt"), &log);
    }
}

#[test]
fn every_entrys_rules_read_as_they_did() {
    for pack in PACKS {
        let sandbox = Sandbox::new();
        sandbox.expect(0, &format!("export {pack} --out ."));
        let bundle: serde_json::Value = serde_json::from_str(&sandbox.read("bundle.json")).unwrap();
        let mut listing = String::new();
        for (kind, entries) in bundle["content"].as_object().unwrap() {
            for (id, entry) in entries.as_object().unwrap() {
                if let Some(text) = entry["rules_text"].as_str() {
                    listing += &format!("{kind}.{id}\n    {}\n", text.replace('\n', "\n    "));
                }
            }
        }
        assert_current(&format!("tests/golden/rules/{pack}.txt"), &listing);
    }
}

/// Stored translations are filed under these words, so a line that goes from here is a translation that stops working.
#[test]
fn generated_sentences_keep_their_keys() {
    for pack in PACKS {
        let sandbox = Sandbox::new();
        sandbox.expect(0, &format!("strings export {pack} --lang fr --out fr.po"));
        let mut keys = String::new();
        for message in sandbox.read("fr.po").split("\n\n") {
            if message.contains("msgctxt \"rules\"") || message.contains("msgctxt \"label\"") {
                let source = message.lines().filter(|line| line.starts_with("msgid"));
                keys.extend(source.map(|line| format!("{line}\n")));
            }
        }
        assert_current(&format!("tests/golden/sentences/{pack}.txt"), &keys);
    }
}

#[test]
fn faces_look_as_they_did() {
    let faces = [
        ("expedition", "cards.slash"),
        ("expedition", "enemies.the_reaper"),
        ("expedition", "gear.iron_chestplate"),
        ("deckbuilder", "cards.look_ahead"),
        ("forward", "cards.hollow"),
        ("cardshark", "rooms.thieves_table"),
        ("shattered_dungeon", "visitors.thornback_boar"),
    ];
    for (pack, entry) in faces {
        let sandbox = Sandbox::new();
        let report = sandbox.json(0, &format!("render {pack} --card {entry} --type svg --out ."));
        let face = sandbox.read(report["files"][0].as_str().unwrap());
        // One shape to a line, so that a diff shows which one moved.
        assert_current(&format!("tests/golden/faces/{pack}.{entry}.svg"), &face.replace("/><", "/>\n<"));
    }
}
