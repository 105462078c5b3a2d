//! Card databases that stay where they are, in the shapes that they come in.

use serde_json::json;

use crate::Sandbox;

/// A pack in the sandbox's own folder, whose one kind is declared so and allows any field.
fn pack_with(declaration: &str, files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let kinds = format!("kinds: {{cards: {{schema: schemas/card.json, {declaration}}}}}");
    sandbox.write("pack.yaml", &format!("format: 1\nid: db\nname: Db\nversion: '1'\nruleset: custom\n{kinds}\n"));
    sandbox.write(
        "schemas/card.json",
        r#"{"type": "object", "properties": {"name": {"type": "string"}, "cost": {"type": "integer"}}}"#,
    );
    for (path, text) in files {
        sandbox.write(path, text);
    }
    sandbox
}

#[test]
fn each_shape_is_edited_in_place() {
    let shapes = [
        (
            "files: a.json, entries: cards",
            "a.json",
            "{\n  \"set\": 1,\n  \"cards\": [\n    {\"id\": \"orb\", \"cost\": 7}\n  ]\n}\n",
        ),
        ("files: a.yaml, id_from: key", "a.yaml", "# Mine\norb:\n  cost: 7 # dear\nrod: {cost: 1}\n"),
        ("files: a.yaml, id_from: meta.code", "a.yaml", "- meta: {code: orb}\n  cost: 7\n"),
        ("files: a.csv", "a.csv", "\u{feff}id;name;cost\r\norb;\"A; \"\"b\"\"\nc\";7\r\nrod;Rod;\r\n"),
        ("files: a.csv", "a.csv", "name, id, text, cost\n  \nOrb, orb, \"a, b\", 7\n"),
        ("files: a.tsv", "a.tsv", "id\tcost\t\t\norb\t7\t\t\nrod\t1\t\t"),
    ];
    for (declaration, file, text) in shapes {
        let sandbox = pack_with(declaration, &[(file, text)]);
        sandbox.expect(0, "validate --deny warnings");
        sandbox.expect(0, "set cards.orb.cost 9");
        assert_eq!(sandbox.read(file), text.replace('7', "9"), "{declaration}");
        sandbox.expect(0, "rename cards.orb gem");
        assert_eq!(sandbox.read(file), text.replace('7', "9").replace("orb", "gem"), "{declaration}");
    }
}

#[test]
fn a_rename_reaches_file_names_map_keys_wildcards_and_translations() {
    let deck = "{\"parts\": {\"orb\": 2}, \"by_level\": {\"one\": {\"gives\": \"orb\"}}, \"note\": \"orb\"}\n";
    let sandbox = pack_with(
        "files: 'en/*.json', id_from: file_name, translations: 'fr/*.json', references: {parts: cards, 'by_level.*.gives': cards}",
        &[("en/orb.json", "{\"cost\": 1}\n"), ("en/kit.json", deck), ("fr/orb.json", "{\"name\": \"Orbe\"}\n")],
    );
    sandbox.expect(0, "rename cards.orb gem");
    assert_eq!(sandbox.read("en/gem.json"), "{\"cost\": 1}\n");
    assert_eq!(sandbox.read("fr/gem.json"), "{\"name\": \"Orbe\"}\n");
    assert_eq!(sandbox.read("en/kit.json"), deck.replacen("orb", "gem", 2));
    assert!(!sandbox.path("en/orb.json").exists());
    sandbox.expect(0, "validate --deny warnings");
}

#[test]
fn a_reprint_has_what_it_lacks_from_the_original_and_text_shows_its_own_numbers() {
    let cards = "- {id: orb, name: Orb, cost: 2, text: 'Pay {cost}.'}\n- {id: orb2, of: orb, cost: 3}\n";
    let sandbox = pack_with("inherits: of, face: text", &[("cards/a.yaml", cards)]);
    sandbox.expect(0, "export --out dist");
    let bundle: serde_json::Value = serde_json::from_str(&sandbox.read("dist/bundle.json")).unwrap();
    assert_eq!(bundle["content"]["cards"]["orb2"]["name"], "Orb");
    sandbox.expect(0, "render --out dist --card orb2 --type svg");
    assert!(sandbox.read("dist/cards/orb2.svg").contains("Pay 3."));

    sandbox.expect(0, "set cards.orb2.name Globe");
    assert_eq!(sandbox.read("cards/a.yaml").lines().next(), cards.lines().next());
    let circle = sandbox.expect(1, "set cards.orb.of orb2");
    assert!(circle.stdout.contains("circle"));
}

#[test]
fn adopt_says_what_it_found_and_other_commands_sum_up_the_problems() {
    let sandbox = Sandbox::new();
    let card = |id: u32| json!({ "id": format!("c{}", id.min(8)), "name": "A", "cost": 1, "text": "Draw." });
    sandbox.write("db/cards.json", &json!((0..10).map(card).collect::<Vec<_>>()).to_string());
    assert_eq!(sandbox.json(0, "adopt db --dry-run")["kinds"][0]["entries"], 10);
    assert!(!sandbox.path("db/pack.yaml").exists());

    let report = sandbox.json(0, "adopt db");
    assert_eq!(report["written"], json!(["schemas/cards.json", "pack.yaml"]));
    assert_eq!(report["errors"], 1);
    assert!(sandbox.expect(2, "adopt db").stderr.contains("is a pack already"));
    let rendered = sandbox.run_in(".", "render db --out out --card c1");
    assert_eq!(rendered.stderr.lines().count(), 1, "{}", rendered.stderr);
    assert!(rendered.stderr.starts_with("The pack has 1 error"));
}

/// A PNG's width and height.
fn size_of(sandbox: &Sandbox, path: &str) -> [u32; 2] {
    let bytes = std::fs::read(sandbox.path(path)).unwrap();
    [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()))
}

#[test]
fn a_count_field_and_a_second_side_reach_every_kind_of_print() {
    let cards = "- {id: orb, name: Orb, count: 3, text: A}\n- {id: rod, name: Rod, count: 2, text: B, night: C}\n";
    let sandbox = pack_with("face: {rules: text, back: night}", &[("cards/a.yaml", cards)]);

    sandbox.expect(0, "render --out dist/shop --sheet singles");
    for file in ["cards/orb", "cards/rod", "cards/rod.back", "back"] {
        assert_eq!(size_of(&sandbox, &format!("dist/shop/{file}.png")), [825, 1125]);
    }
    assert!(!sandbox.path("dist/shop/cards/orb.back.png").exists());

    sandbox.expect(
        0,
        "render --out dist/table --sheet tabletop --copies count --scale 0.1 --base-url https://example.com/x/",
    );
    let saved: serde_json::Value = serde_json::from_str(&sandbox.read("dist/table/tabletop.json")).unwrap();
    let deck = &saved["ObjectStates"][0];
    assert_eq!(deck["DeckIDs"], json!([100, 101, 102, 103, 104]));
    assert_eq!(deck["ContainedObjects"][3]["Nickname"], "Rod");
    assert_eq!(deck["CustomDeck"]["1"]["FaceURL"], "https://example.com/x/tabletop.png");
    assert_eq!(deck["CustomDeck"]["1"]["UniqueBack"], true);

    assert!(
        sandbox.expect(2, "render --out dist --sheet print --copies name").stderr.contains("a count is a whole number")
    );
}
