//! Bundles, reviews, sheets, translations and custom kinds.

use serde_json::{Value, json};

use crate::Sandbox;

#[test]
fn a_diff_speaks_a_designers_words_between_packs_and_bundles() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox.expect(0, "export p --out old");
    sandbox.expect(0, "set p cards.slash.effects[0].damage.amount 7");
    sandbox.write("p/cards/a.yaml", "- {id: brace, patch: true, cost: 2, name: '*Brace*', effects: [{draw: 1}, {armor: 8}]}\n- {id: dark_rite, remove: true}");
    let text = sandbox.run_in(".", "diff old p").stdout;
    assert!(text.contains("  Slash: damage 6 → 7\n"), "{text}");
    assert!(text.contains("cost 1 → 2; gains {draw: 1}"), "{text}");
    assert!(text.contains("cards.dark_rite: keep it"), "{text}");
    assert!(sandbox.run_in(".", "diff expedition p --format markdown").stdout.contains(r"- **\*Brace\***: "));
    assert_eq!(sandbox.json(1, "diff old/bundle.json p --deny removed")["removed"], json!(["cards.dark_rite"]));
    assert_eq!(sandbox.expect(0, "diff expedition old").stdout, "No changes.\n");
}

#[test]
fn an_export_is_the_same_each_time_and_leaves_other_files_alone() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --ruleset custom");
    sandbox.write("a/index.html", "mine");
    let files = sandbox.json(0, "export p --out a --faces --art --zip --lang pseudo")["files"].take();
    assert_eq!(files.as_array().unwrap().last().unwrap(), "bundle.json");
    sandbox.expect(0, "export p --out b --faces --art --zip --lang pseudo");
    let bytes = |path: &str| std::fs::read(sandbox.path(path)).unwrap();
    assert!(bytes("a/bundle.zip") == bytes("b/bundle.zip"));
    assert_eq!(sandbox.read("a/index.html"), "mine");
    let [plain, pseudo] = ["a/bundle.json", "a/bundle.pseudo.json"]
        .map(|path| serde_json::from_str::<Value>(&sandbox.read(path)).unwrap());
    assert_eq!(
        (&plain["content"]["cards"]["night_courier"]["rarity"], &pseudo["content"]["guilds"]["archivists"]["name"]),
        (&json!("common"), &json!("[Årçhîîvîîsts]"))
    );
    assert!(bytes(&format!("a/{}", plain["faces"]["cards"]["forged_seal"].as_str().unwrap())).starts_with(b"RIFF"));
    assert_eq!(sandbox.expect(0, "diff a p").stdout, "No changes.\n");
}

#[test]
fn export_watches_the_pack() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --ruleset custom");
    let mut watching =
        sandbox.command(".", "export p --out p/dist --watch").stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(watching.stdout.take().unwrap()));
    lines.next().unwrap().unwrap();
    sandbox.expect(0, "set p cards.forged_seal.name Zzz");
    lines.next().unwrap().unwrap();
    watching.kill().and_then(|()| watching.wait()).unwrap();
    assert!(sandbox.read("p/dist/bundle.json").contains("Zzz"));
}

/// A draft 4 schema over two files, numbers for ids, and fields called `patch` and `notes`.
fn database() -> Sandbox {
    let sandbox = Sandbox::new();
    let kinds = "kinds:\n  cards: {schema: 'meta/all.json#/definitions/card', id: code, name: title, files: pack/*.json, references: {set_id: sets}, face: {rules: text}}\n  sets: {schema: meta/set.json, files: sets.json}";
    sandbox.write("db/pack.yaml", &format!("format: 1\nid: db\nname: Db\nversion: '1'\nruleset: custom\n{kinds}\n"));
    sandbox.write("db/meta/all.json", r##"{"$schema": "http://json-schema.org/draft-04/schema#", "definitions": {
        "named": {"properties": {"code": {"type": "string", "pattern": "^[0-9A-Z/]+$"}, "title": {"type": "string"}}, "required": ["title"]},
        "card": {"allOf": [{"$ref": "#/definitions/named"}, {"properties": {"cost": {"type": ["integer", "null"], "minimum": 0, "exclusiveMinimum": true},
          "set_id": {"$ref": "set.json#/properties/id"}, "patch": {"type": "string"}, "notes": {"type": "string"}, "text": {"type": "string"},
          "effect": {"oneOf": [{"properties": {"do": {"enum": ["hit"]}, "for": {"type": "integer"}}, "required": ["do", "for"]}, {"properties": {"do": {"enum": ["run"]}}}]}}}]}}}"##);
    sandbox.write("db/meta/set.json", r#"{"type": "object", "properties": {"id": {"type": "integer"}, "name": {"type": "string"}}, "additionalProperties": false}"#);
    sandbox.write("db/sets.json", "[{\"id\": 7, \"name\": \"Core\"}]\n");
    sandbox.write("db/other/tool.json", "{}");
    sandbox.write("db/pack/core.json", "[\n\t{\n\t\t\"code\": \"01001\",\n\t\t\"title\": \"Noise\",\n\t\t\"cost\": null,\n\t\t\"set_id\": 7,\n\t\t\"patch\": \"1.2\",\n\t\t\"notes\": \"Kept\",\n\t\t\"odd\": [1]\n\t},\n\t{\"code\": \"A/B\", \"title\": \"Two\", \"cost\": 2}\n]\n");
    sandbox
}

#[test]
fn a_database_is_adopted_where_it_lies() {
    let sandbox = database();
    let before = sandbox.read("db/pack/core.json");
    assert_eq!(
        sandbox.json(0, "validate db --deny warnings")["entries"],
        json!({ "cards": 2, "sets": 1, "face_templates": 0 })
    );
    sandbox.expect(0, "rename db sets.7 8");
    sandbox.expect(0, "sheet export db --kind cards --out c.csv");
    sandbox.write("c.csv", &sandbox.read("c.csv").replace("Two,2", "Two,3"));
    assert_eq!(sandbox.json(0, "sheet import db c.csv --kind cards --dry-run")["changes"][0]["cell"], "C3");
    assert_eq!(sandbox.read("db/pack/core.json"), before.replace(": 7", ": 8"));
    sandbox.expect(0, "sheet import db c.csv --kind cards");
    assert_eq!(sandbox.read("db/pack/core.json"), before.replace(": 7", ": 8").replace(": 2", ": 3"));
    sandbox.write("c.csv", "code,cost\n1001,4");
    assert_eq!(sandbox.json(1, "sheet import db c.csv --kind cards")["faults"][0]["cell"], "A2");

    sandbox.expect(0, "build db --out out");
    let card = &serde_json::from_str::<Value>(&sandbox.read("out/bundle.json")).unwrap()["content"]["cards"]["01001"];
    assert_eq!(
        *card,
        json!({ "code": "01001", "title": "Noise", "cost": null, "set_id": 8, "patch": "1.2", "notes": "Kept", "odd": [1] })
    );
    assert!(sandbox.read("out/bundle.d.ts").contains("  cost?: number | null;\n"));
    assert!(
        sandbox.json(0, "render db --out faces --type svg")["files"][1]
            .as_str()
            .unwrap()
            .ends_with("cards/~41~2f~42.svg")
    );
    sandbox.expect(0, "strings export db --lang fr --out fr.po");
    assert!(sandbox.read("fr.po").contains("msgctxt \"cards[\\\"01001\\\"].title\"\nmsgid \"Noise\"\n"));
}

#[test]
fn a_custom_entrys_faults_are_told_once_each() {
    let sandbox = database();
    sandbox.write(
        "db/pack/more.json",
        r#"[{"code": "x", "cost": 0, "set_id": 9, "effect": {"do": "hit", "for": "two"}}, {"title": "No code"}]"#,
    );
    let found = sandbox.json(1, "validate db")["diagnostics"].take();
    let mut codes: Vec<String> = found
        .as_array()
        .unwrap()
        .iter()
        .map(|found| format!("{} {}", found["code"], found["path"]).replace('"', ""))
        .collect();
    codes.sort();
    assert_eq!(
        codes,
        [
            "invalid_value code",
            "invalid_value cost",
            "missing_key code",
            "missing_key null",
            "unknown_reference set_id",
            "wrong_type effect.for"
        ],
        "{found:#}"
    );
}

#[test]
fn a_schema_cannot_reach_outside_the_pack_or_go_round_forever() {
    let sandbox = database();
    sandbox.write("secret.json", "{}");
    sandbox.write("db/pack/core.json", "[]");
    for schema in [
        r#"{"$ref": "../../secret.json"}"#,
        r#"{"$ref": "file:///etc/hostname"}"#,
        r##"{"allOf": [{"$ref": "#"}]}"##,
        r#"{"properties": {"id": {"pattern": "("}}}"#,
        "[",
        "3",
    ] {
        sandbox.write("db/meta/set.json", schema);
        let found = sandbox.json(1, "validate db")["diagnostics"].take();
        assert!(
            found
                .as_array()
                .unwrap()
                .iter()
                .all(|found| found["code"] == "invalid_schema" && found["file"] == "pack.yaml"),
            "{schema}: {found:#}"
        );
    }
}

#[test]
fn any_pack_can_add_a_kind_and_a_layer_can_patch_it() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a/pack.yaml",
        "{format: 1, id: a, name: A, version: '1', ruleset: expedition, kinds: {sounds: schemas/sound.yaml}}",
    );
    sandbox.write(
        "a/schemas/sound.yaml",
        "properties: {id: {type: string}, volume: {type: number}, status: {type: string, x-ref: statuses}}",
    );
    sandbox.write("a/statuses/a.yaml", "{id: dazed, name: Dazed, max_stacks: 3}");
    sandbox.write("a/sounds/a.yaml", "- {id: Thud 1, volume: 0.5, status: dazed}\n");
    sandbox.expect(0, "rename a statuses.dazed dizzy");
    assert!(sandbox.read("a/sounds/a.yaml").contains("status: dizzy"));
    sandbox.expect(0, "new b --extends a");
    assert!(
        sandbox.command(".", "set b").args([r#"sounds["Thud 1"].volume"#, "0.75"]).output().unwrap().status.success()
    );
    assert_eq!(sandbox.expect(0, "diff a b").stdout, "Sounds\n  Thud 1: volume 0.5 → 0.75\n");
}

#[test]
fn a_custom_schema_means_what_the_standard_says() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "p/pack.yaml",
        "{format: 1, id: p, name: P, version: '1', ruleset: custom, kinds: {things: schemas/thing.json}}",
    );
    sandbox.write("p/things/a.yaml", "{id: a, size: big, notes: Mine.}");
    let record = |size: Value| json!({ "type": "object", "properties": { "id": { "type": "string" }, "size": size } });
    let mut closed = record(json!({}));
    let mut bundled = record(json!({ "$ref": "size" }));
    closed["additionalProperties"] = json!(false);
    bundled["$defs"] = json!({ "n": { "type": "string" }, "held": { "$id": "size", "$ref": "#/$defs/n", "$defs": { "n": { "type": "integer" } } } });
    let cases = [
        (
            json!({ "$ref": "#/$defs/base", "required": ["weight"], "$defs": { "base": record(json!({})) } }),
            json!("missing_key"),
        ),
        (bundled, json!("wrong_type")),
        (json!({ "allOf": [closed] }), Value::Null),
    ];
    for (schema, code) in cases {
        sandbox.write("p/schemas/thing.json", &schema.to_string());
        assert_eq!(sandbox.json(i32::from(!code.is_null()), "validate p")["diagnostics"][0]["code"], code, "{schema}");
    }
}

#[test]
fn a_broken_pack_fails_its_exports_and_a_flood_of_errors_is_told_in_brief() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --ruleset custom");
    let card = |number| format!("- {{id: c{number}, name: C, guild: archivists, type: plot, cost: banana}}\n");
    sandbox.write("p/cards/more.yaml", &(0..103).map(card).collect::<String>());
    for command in ["strings export p --lang de --out de.po", "sheet export p --kind cards --out cards.csv"] {
        assert_eq!(sandbox.json(1, command)["diagnostics"].as_array().unwrap().len(), 103);
    }
    let text = sandbox.expect(1, "validate p").stdout;
    let starting = |start: &str| text.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!((starting("error[wrong_type]"), starting("p/cards/more.yaml:")), (100, 3));
}
