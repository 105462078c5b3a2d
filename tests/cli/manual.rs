//! Runs the manual's examples.

use crate::{Sandbox, repository};

#[test]
fn each_guides_files_make_a_layer_that_passes_with_full_coverage() {
    for (page, parent) in
        [("extending.md", "expedition"), ("scenarios.md", "expedition"), ("cookbook.md", "deckbuilder")]
    {
        let sandbox = Sandbox::new();
        sandbox.expect(0, &format!("new frost --extends {parent}"));
        let markdown = std::fs::read_to_string(repository().join("docs").join(page)).unwrap();
        for block in markdown.split("```yaml\n# ").skip(1) {
            let (file, rest) = block.split_once('\n').unwrap();
            sandbox.write(&format!("frost/{file}"), rest.split("```").next().unwrap());
        }
        sandbox.expect(0, "validate frost --deny warnings");
        let report = sandbox.json(0, "test frost --coverage");
        assert!(report["passed"].as_u64() > Some(0), "{page}");
        assert!(report["coverage"]["uncovered"] == serde_json::json!([]), "{page}");
        for flags in markdown.lines().filter_map(|line| line.strip_prefix("dossier sim frost")) {
            sandbox.expect(0, &format!("sim frost{flags}"));
        }
    }
}
