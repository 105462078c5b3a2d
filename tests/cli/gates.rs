//! What CI runs does not pass broken content, and a pack's text cannot command it.

use serde_json::{Value, json};

use crate::Sandbox;
use crate::writes::{CARD, database};

fn layer(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    for (path, text) in files {
        sandbox.write(&format!("p/{path}"), text);
    }
    sandbox
}

/// Each diagnostic as its code and its file.
fn found(report: &Value) -> Vec<String> {
    let each = |found: &Value| format!("{} {}", found["code"], found["file"]).replace('"', "");
    report["diagnostics"].as_array().unwrap().iter().map(each).collect()
}

#[test]
fn a_build_whose_runs_loop_exports_nothing() {
    let sandbox = layer(&[]);
    sandbox.expect(0, "set p settings.combat.action_limit 1");
    let report = sandbox.json(1, "build p --out dist");
    assert_eq!(report["sim"]["matchups"][0]["win_rate"], 0.0);
    assert!(!sandbox.path("dist").exists());
}

#[test]
fn what_a_layer_changes_in_its_parents_scenarios_is_told() {
    let sandbox = layer(&[]);
    sandbox.expect(0, r#"set p cards.cleanse.effects [{"draw":1}]"#);
    let report = sandbox.json(0, "build p --out dist --conformance");
    let failed: Vec<&Value> =
        report["inherited_test"]["failures"].as_array().unwrap().iter().map(|failure| &failure["id"]).collect();
    assert!(failed.contains(&&json!("card_cleanse")), "{failed:?}");
    let left_out = report["export"]["left_out"].as_array().unwrap();
    assert!(left_out.iter().any(|part| part["entry"] == "scenarios.card_cleanse"));
}

#[test]
fn a_target_that_no_run_can_measure_is_missed() {
    let sandbox = layer(&[("targets/a.yaml", "- {id: quick, matchup: aegis_vs_aegis, expect: win_rounds < 5}")]);
    sandbox.expect(0, "set p settings.combat.round_limit 1");
    assert_eq!(sandbox.json(1, "balance p --target quick --runs 20")["targets"][0]["verdict"], "missed");
}

#[test]
fn a_unit_with_no_tactics_plays_its_cards() {
    let sandbox = layer(&[
        ("factions/a.yaml", "- {id: pyre, name: Pyre, hp: 99, speed: 9, starter_deck: pyre}"),
        ("decks/a.yaml", "- {id: pyre, name: Pyre, faction: pyre, cards: {strike: 10}}"),
    ]);
    sandbox.expect(0, "set p settings.combat.tactics null");
    assert_eq!(sandbox.json(0, "sim p --player factions.pyre --enemy scout --runs 5")["matchups"][0]["win_rate"], 1.0);
}

#[test]
fn json_is_held_to_json_and_can_be_mended() {
    let files = [
        ("a.json", "{\"id\": \"a\", \"cost\": 1,}\n"),
        ("b.json", "{id: \"b\"}\n"),
        ("c.json", "{\"id\": \"c\", \"name\": 1984}\n"),
    ];
    let sandbox = database(CARD, &files);
    let report = sandbox.json(1, "validate p");
    assert_eq!(report["entries"]["cards"], 3);
    assert_eq!(found(&report), ["not_json cards/a.json", "not_json cards/b.json", "wrong_type cards/c.json"]);
    sandbox.expect(0, "validate p --fix");
    let mended =
        files.map(|(name, _)| serde_json::from_str::<Value>(&sandbox.read(&format!("p/cards/{name}"))).unwrap());
    assert_eq!(mended, [json!({ "id": "a", "cost": 1 }), json!({ "id": "b" }), json!({ "id": "c", "name": "1984" })]);
}

#[test]
fn nothing_is_skipped_or_cut_short_without_a_word() {
    let sandbox = layer(&[
        ("cards/a.yaml", "- id: slash\n  patch: true\n  flavor: Our #1 rule\n"),
        ("cards/ice", "- {id: ice}"),
        ("locales/fr/messages.po", "msgid \"a\"\nmsgstr \"b\"\n"),
        ("locales/de.po", "msgctxt \"cards.nobody.name\"\nmsgid \"a\"\nmsgstr \"b\"\n"),
    ]);
    assert_eq!(
        found(&sandbox.json(1, "validate p")),
        [
            "text_cut_short cards/a.yaml",
            "stray_file cards/ice",
            "unused_translation locales/de.po",
            "stray_file locales/fr/messages.po"
        ]
    );
}

#[test]
fn an_error_that_a_layer_causes_is_placed_in_the_layer() {
    for patch in
        [("statuses/a.yaml", "- {id: poison, remove: true}"), ("meters/a.yaml", "- {id: stress, remove: true}")]
    {
        let report = layer(&[patch]).json(1, "validate p");
        let elsewhere: Vec<String> = found(&report).into_iter().filter(|found| !found.ends_with(patch.0)).collect();
        assert_eq!(elsewhere, [""; 0]);
    }
}

#[test]
fn a_packs_text_never_reads_as_a_workflow_command() {
    let name = r#""Cut\n::warning::boo\r  ::error::x ##[error]y""#;
    let sandbox = layer(&[
        ("cards/a.yaml", &format!("- {{id: slash, patch: true, name: {name}}}")),
        ("enemies/a.yaml", &format!("- {{id: scout, patch: true, name: {name}}}")),
        ("tags/a.yaml", &format!("- {{id: t, name: T, group: card, {name}: 1}}")),
    ]);
    for command in [
        "validate p",
        "validate p --format junit",
        "lines p",
        "diff expedition p",
        "sim p --replay 1",
        "sim p --replay 1 --format json",
    ] {
        let outcome = sandbox.run_in(".", command);
        let printed = outcome.stdout + &outcome.stderr;
        assert!(printed.contains("boo"), "{command}");
        assert_eq!(
            printed.split(['\n', '\r']).find(|line| line.trim_start().starts_with("::") || line.contains("##[")),
            None,
            "{command}"
        );
    }
}

#[cfg(unix)]
fn git(sandbox: &Sandbox, folder: &str, arguments: &str) {
    let settings = ["-c", "user.name=a", "-c", "user.email=a@example.invalid", "-c", "protocol.file.allow=always"];
    let output = std::process::Command::new("git")
        .current_dir(sandbox.path(folder))
        .args(settings)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "git {arguments}: {output:?}");
}

#[cfg(unix)]
fn commit_all(sandbox: &Sandbox, folder: &str) {
    for arguments in ["init -q", "add .", "commit -qm change"] {
        git(sandbox, folder, arguments);
    }
}

#[cfg(unix)]
#[test]
fn a_revision_has_its_links_and_its_submodules_as_they_were() {
    if std::process::Command::new("git").arg("--version").output().is_err() {
        return;
    }
    let sandbox = database(CARD, &[("a.yaml", "- {id: a, cost: 1}\n")]);
    commit_all(&sandbox, "p");
    sandbox
        .write("game/layer/pack.yaml", "{format: 1, id: l, name: L, version: '1', ruleset: custom, extends: ../base}");
    sandbox.write("game/layer/cards/.shared.yaml", "- {id: b, cost: 1}\n");
    std::os::unix::fs::symlink(".shared.yaml", sandbox.path("game/layer/cards/b.yaml")).unwrap();
    git(&sandbox, "game", "init -q");
    git(&sandbox, "game", "submodule -q add ../p base");
    commit_all(&sandbox, "game");
    sandbox.expect(0, "set game/base cards.a.cost 2");
    commit_all(&sandbox, "game/base");
    assert_eq!(sandbox.run_in("game", "diff git:HEAD layer").stdout, "Cards\n  a: cost 1 → 2\n");
}

#[test]
fn a_wrong_leaf_deep_under_a_recursive_choice_is_found() {
    let branch = |op| json!({ "type": "object", "required": ["op"], "properties": { "op": { "const": op }, "of": { "$ref": "#/$defs/e" } } });
    let branches: Vec<Value> =
        ["a", "b", "c", "d"].map(branch).into_iter().chain([json!({ "type": "integer" })]).collect();
    let schema = json!({ "properties": { "id": { "type": "string" }, "e": { "$ref": "#/$defs/e" } }, "$defs": { "e": { "oneOf": branches } } });
    // Trying each branch at each level would take 4 ^ 30 steps.
    let deep = (0..30).fold(json!("x"), |inner, _| json!({ "of": inner, "op": "d" }));
    let sandbox = database(&schema.to_string(), &[("a.json", &json!({ "id": "a", "e": deep }).to_string())]);
    assert_eq!(sandbox.json(1, "validate p")["diagnostics"][0]["path"], format!("e{}", ".of".repeat(30)));
}
