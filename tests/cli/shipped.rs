//! What is exported is what the source says, and no more.

use serde_json::{Value, json};

use crate::Sandbox;
use crate::writes::{CARD, database};

fn bundle(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_str(&sandbox.read(file)).unwrap()
}

#[test]
fn an_entry_gets_the_defaults_of_its_own_branch_and_keeps_its_secrets() {
    let schema = json!({ "$comment": "secret remark", "properties": { "id": { "type": "string" }, "artist_fee": { "x-private": true } }, "oneOf": [
    { "required": ["type"], "properties": { "type": { "const": "unit" }, "power": { "default": 1 } } },
    { "required": ["type"], "properties": { "type": { "const": "spell" }, "speed": { "default": "slow" } } },
] });
    let cards = "- {id: bear, type: unit, artist_fee: secret sum}\n- {id: zap, type: spell, code: 9007199254740993, rate: 1.0}\n";
    let sandbox = database(&schema.to_string(), &[("all.yaml", cards)]);
    let files = sandbox.json(0, "export p --out dist")["files"].take();
    assert_eq!(
        bundle(&sandbox, "dist/bundle.json")["content"]["cards"],
        json!({
            "bear": { "id": "bear", "type": "unit", "power": 1 },
            "zap": { "id": "zap", "type": "spell", "speed": "slow", "code": 9_007_199_254_740_993_u64, "rate": 1.0 },
        })
    );
    for file in files.as_array().unwrap() {
        let text = sandbox.read(&format!("dist/{}", file.as_str().unwrap()));
        assert!(!text.contains("secret"), "{file}");
        assert!(!text.contains("artist_fee"), "{file}");
    }
}

#[test]
fn a_reference_finds_a_schema_by_its_id() {
    let card = r#"{"$id": "https://example.invalid/card", "properties": {"id": {"type": "string"}, "cost": {"$ref": "amount"}}}"#;
    let sandbox = database(card, &[("all.yaml", "- {id: a, cost: 10}\n")]);
    sandbox.write(
        "p/schemas/number.json",
        r#"{"$id": "https://example.invalid/amount", "type": "integer", "maximum": 9}"#,
    );
    assert_eq!(sandbox.json(1, "validate p")["diagnostics"][0]["code"], "out_of_range");
}

#[test]
fn an_export_counts_what_is_untranslated_and_leaves_nothing_stale() {
    let sandbox = database(CARD, &[("all.yaml", "- {id: a, name: Ash, aliases: [old]}\n- {id: b, name: Bolt}\n")]);
    sandbox.write("p/locales/fr.po", "msgctxt \"cards.old.name\"\nmsgid \"Ash\"\nmsgstr \"Cendre\"\n");
    let report = sandbox.json(0, "export p --out p/out --lang fr --zip");
    assert_eq!(report["languages"]["fr"]["translated"], 1);
    assert_eq!(report["languages"]["fr"]["missing"], report["languages"]["fr"]["total"].as_u64().unwrap() - 1);
    assert_eq!(bundle(&sandbox, "p/out/bundle.fr.json")["content"]["cards"]["a"]["name"], "Cendre");
    sandbox.expect(0, "validate p --deny warnings");

    sandbox.write("p/out/bundle.kept.json", &sandbox.read("p/out/bundle.fr.json"));
    assert_eq!(sandbox.json(0, "export p --out p/out")["removed"], json!(["bundle.fr.json", "bundle.zip"]));
    assert!(!sandbox.path("p/out/bundle.fr.json").exists());
    assert!(sandbox.path("p/out/bundle.kept.json").exists());
}

#[test]
fn a_new_version_keeps_the_names_of_the_faces() {
    let sandbox = database(CARD, &[("all.yaml", "- {id: a, name: Ash}\n")]);
    sandbox.expect(0, r#"set p pack.kinds.cards {"schema":"card.json","face":{"cost":"cost"}}"#);
    sandbox.expect(0, "export p --out a --faces");
    sandbox.expect(0, "set p pack.version 2.0.0");
    sandbox.expect(0, "export p --out b --faces");
    let face = |folder: &str| {
        bundle(&sandbox, &format!("{folder}/bundle.json"))["faces"]["cards"]["a"].as_str().unwrap().to_owned()
    };
    assert_eq!(face("a"), face("b"));
}
