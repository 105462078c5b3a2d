//! The effect language as a whole: that each of its words is tested, that it agrees with another engine, and what a pack
//! can add to it.

use std::collections::BTreeSet;

use dossier_schema::Ruleset;
use serde_json::{Value, json};

use crate::{Sandbox, repository};

/// The parts of the language whose words each need a scenario.
const VOCABULARY: [&str; 8] = ["Effect", "Stat", "Event", "Target", "CardSource", "Pick", "Destination", "Lasts"];

fn run_on(pack: &str, arguments: &str) -> Value {
    let fixture = repository().join("tests/fixtures").join(pack);
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(".", &format!("{arguments} --format json"));
    let output = if fixture.exists() { command.arg(fixture) } else { command.arg(pack) }.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    if sandbox.path("bundle.json").exists() {
        report["bundle"] = serde_json::from_str(&sandbox.read("bundle.json")).unwrap();
    }
    report
}

/// Each word that a pack's entries use, as `Event.shuffled`.
fn words_used(pack: &str) -> BTreeSet<String> {
    let model = Ruleset::Expedition.model();
    let report = run_on(pack, "export --out .");
    let mut words = BTreeSet::new();
    for (kind, entries) in report["bundle"]["content"].as_object().unwrap() {
        for entry in entries.as_object().unwrap().values() {
            model.shape(kind).walk(entry, &mut |_, shape, value| {
                let part = shape.name().unwrap_or_default();
                words.extend(value.as_str().map(|word| format!("{part}.{word}")));
                words.extend(value.as_object().into_iter().flatten().map(|(key, _)| format!("{part}.{key}")));
            });
        }
    }
    words
}

/// With full coverage, an entry's word is one that some scenario fails without.
#[test]
fn every_effect_stat_event_and_selector_has_a_scenario() {
    let report = run_on("rare_words", "test --coverage");
    assert_eq!(report["coverage"]["uncovered"], json!([]));
    let packs = ["expedition_veterans", "deckbuilder", "rare_words"];
    let used: BTreeSet<String> = packs.into_iter().flat_map(words_used).collect();

    let model = Ruleset::Expedition.model();
    let shapes = model.shape("cards").reachable();
    let mut unused = Vec::new();
    for part in VOCABULARY {
        let shape = shapes.iter().find(|shape| shape.name() == Some(part)).unwrap();
        let words = shape.variants().iter().chain(shape.choices().iter().map(|choice| &choice.value));
        let words: Vec<String> = words.map(|word| format!("{part}.{word}")).collect();
        assert!(words.len() >= 4, "{part}");
        unused.extend(words.into_iter().filter(|word| !used.contains(word)));
    }
    assert_eq!(unused, [""; 0]);
}

/// The figures are those of sts_lightspeed, from 200,000 fights each.
#[test]
fn random_play_of_the_reference_fights_agrees_with_another_engine() {
    const RUNS: f64 = 40_000.0;
    for (matchup, hp_left, rounds, cards) in [("biter", 64.04, 5.43, 14.53), ("chanter", 67.62, 5.09, 13.35)] {
        let report = run_on("reference_fights", &format!("sim --matchup {matchup} --policy random --runs {RUNS}"));
        let result = &report["matchups"][0];
        let number = |value: &Value| value.as_f64().unwrap_or_else(|| panic!("{result}"));
        assert!(number(&result["win_rate"]) > 0.999);
        // About four standard errors, at standard deviations of 8 HP, 1.2 rounds and 3.5 cards.
        assert!((number(&result["player"]["hp_left"]) - hp_left).abs() < 0.18, "{result}");
        assert!((number(&result["rounds"]["mean"]) - rounds).abs() < 0.03, "{result}");
        assert!((number(&result["cards_played"]) / RUNS - cards).abs() < 0.08, "{result}");
    }
}

#[test]
fn a_packs_own_fields_reach_sheets_and_the_bundle() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new mine --from deckbuilder");
    sandbox.expect(0, r#"set mine pack.fields.cards.fee {"type":"integer","x-private":true}"#);
    sandbox.expect(0, "set mine cards.jab.fee 731");
    sandbox.expect(0, "sheet export mine --kind cards --out cards.csv");
    sandbox.write("cards.csv", &sandbox.read("cards.csv").replace("pole_jab", "0042"));
    sandbox.expect(0, "sheet import mine cards.csv --kind cards");

    sandbox.expect(0, "export mine --out out");
    let text = sandbox.read("out/bundle.json");
    let cards = serde_json::from_str::<Value>(&text).unwrap()["content"]["cards"].take();
    assert_eq!([&cards["jab"]["sfx"], &cards["jab"]["upgrades"][0]["sfx"]], ["0042", "0042"]);
    assert_eq!([&cards["jab"]["vfx"], &cards["brace"]["vfx"]], ["slash", "none"]);
    assert!(!text.contains("\"fee\""));
    assert!(sandbox.read("out/bundle.d.ts").contains("\"burden\""));
    assert!(dossier_schema::Bundle::from_json(text.as_bytes()).unwrap().to_pack().is_ok());
}

#[test]
fn a_word_or_a_value_that_the_pack_does_not_declare_is_an_error() {
    let card = "{id: a, name: Ash, faction: neutral, cost: 1, effects: [{damage: 6}]";
    let cases = [
        ("cards/a.yaml", format!("{card}, type: curse, rarity: rare}}"), "curse"),
        ("cards/a.yaml", format!("{card}, type: attack, rarity: ultimate}}"), "ultimate"),
        ("cards/a.yaml", format!("{card}, type: attack, rarity: rare, vfx: sparkle}}"), "sparkle"),
        ("cards/a.yaml", format!("{card}, type: attack, rarity: rare, upgrades: [{{vfx: sparkle}}]}}"), "sparkle"),
        ("cards/a.yaml", format!("{card}, type: attack, rarity: rare, requires: card.type.curse}}"), "card.type.curse"),
        ("statuses/a.yaml", "{id: a, name: Ash, max_stacks: 1, sentence: 'Burn {amount}'}".to_owned(), "amount"),
    ];
    for (file, text, culprit) in cases {
        let sandbox = Sandbox::new();
        sandbox.expect(0, "new mine --extends deckbuilder");
        sandbox.write(&format!("mine/{file}"), &text);
        let report = sandbox.json(1, "validate mine");
        assert!(report["diagnostics"][0]["message"].as_str().unwrap().contains(culprit), "{report}");
    }
}
