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
