//! Runs the manual's examples.

use crate::{Sandbox, repository};

#[test]
fn the_example_template_draws_the_cards_that_it_is_for() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new frost --extends expedition");
    let markdown = std::fs::read_to_string(repository().join("docs/templates.md")).unwrap();
    let (_, rest) = markdown.split_once("```yaml\n# face_templates/tarot.yaml").unwrap();
    sandbox.write("frost/face_templates/tarot.yaml", rest.split("```").next().unwrap());
    sandbox.expect(0, "validate frost --deny warnings");
    sandbox.expect(0, "render frost --out out --card phalanx,slash --type svg");
    // 120 mm, and then 3.5 inches, at 168 pixels to the inch.
    assert!(sandbox.read("out/cards/phalanx.svg").contains(r#"height="793.7"#));
    assert!(sandbox.read("out/cards/slash.svg").contains(r#"height="588""#));
}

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
