//! What an earlier release stored must open, whole.

use serde_json::json;

use crate::{Sandbox, repository};

/// Each line of the list is a command, and the JSON pointers that its report has been released with.
#[test]
fn no_report_loses_a_key() {
    let sandbox = Sandbox::new();
    let fixtures = repository().join("tests/fixtures");
    let copy = sandbox.command(".", "new pack --from").arg(fixtures.join("format_1/pack")).output().unwrap();
    assert!(copy.status.success());
    sandbox.write("typed.csv", "id,cost\njab,1\n");
    sandbox.write("database/cards.json", r#"[{"id": "a", "name": "A"}, {"id": "b", "name": "B"}]"#);
    for line in std::fs::read_to_string(fixtures.join("report_keys.txt")).unwrap().lines() {
        let (command, pointers) = line.split_once(": ").unwrap();
        let printed = sandbox.run_in(".", &format!("{command} --format json")).stdout;
        let report: serde_json::Value = serde_json::from_str(&printed).unwrap();
        for pointer in pointers.split(' ') {
            assert!(report.pointer(pointer).is_some(), "`{command}` has lost {pointer}");
        }
    }
}

#[test]
fn format_1_opens_whole() {
    let sandbox = Sandbox::new();
    let run = |arguments: &str| {
        let output = sandbox
            .command(".", &format!("{arguments} --format json"))
            .current_dir(repository().join("tests/fixtures/format_1"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    assert_eq!(run("validate pack --deny warnings")["entries"]["sounds"], 1);
    assert_eq!(run("diff bundle.json pack")["entries"], json!([]));
    assert_eq!(run("strings status pack")["languages"]["de"]["translated"], 1);
    // Three Jabs deal 12, and the fourth waits for the second round.
    assert_eq!(run("sim pack --runs 3")["matchups"][0]["win_rounds"]["max"], 2);
    for sheet in ["cards.csv", "cards.xlsx"] {
        let report = run(&format!("sheet import pack {sheet} --kind cards --dry-run"));
        assert_eq!(
            (&report["rows"], &report["changes"], &report["ignored_columns"]),
            (&json!(1), &json!([]), &json!([]))
        );
    }
}

fn with_additions(sandbox: &Sandbox, arguments: &str) -> std::process::Command {
    let mut command = sandbox.command(".", arguments);
    command.current_dir(repository().join("tests/fixtures/format_1_additions"));
    command
}

#[test]
fn a_stored_sheet_changes_only_what_was_edited_in_it() {
    let sandbox = Sandbox::new();
    let import = |arguments: &str| {
        let output = with_additions(&sandbox, &format!("{arguments} --dry-run --format json")).output().unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    // Without its base, each sheet would also give Jab its old name back.
    assert_eq!(
        import("sheet import layer cards.csv --kind cards")["changes"],
        json!([{"cell": "F2", "entry": "cards.jab", "column": "cost", "old": "1", "new": "2"}])
    );
    assert_eq!(import("sheet import layer cards.xlsx --kind cards")["changes"], json!([]));
    assert_eq!(
        import("sheet import layer lines.csv --lines")["changes"],
        json!([{"cell": "C7", "entry": "enemies.rat", "column": "moves[0].name", "old": "Bite", "new": "Gnaw"}])
    );
    assert_eq!(import("strings import layer de.po --lang de")["updated"], 1);
}

#[test]
fn a_stored_record_replays() {
    let output = with_additions(&Sandbox::new(), "play layer --replay fight.record").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    // Three Jabs deal 12 of the Rat's 13 HP.
    assert!(String::from_utf8_lossy(&output.stdout).contains("The fight ends in round 2: win"));
}

#[test]
fn a_stored_template_draws() {
    let sandbox = Sandbox::new();
    assert!(with_additions(&sandbox, "validate layer --deny warnings").output().unwrap().status.success());
    let mut render = with_additions(&sandbox, "render layer --card jab --type svg --out");
    assert!(render.arg(sandbox.path("out")).output().unwrap().status.success());
    let svg = sandbox.read("out/cards/jab.svg");
    // Two inches, at 168 pixels to the inch.
    assert!(svg.contains(r#"width="336" height="336""#));
    assert!(svg.contains(r##"fill="#aa0000""##));
    assert!(svg.contains("Quick Jab"));
}
