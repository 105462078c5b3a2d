//! A pack's own text stays text in each output format.

use serde_json::{Value, json};

use super::{CARD, project};
use crate::{Format, Report, check};

fn render(format: Format, deny_warnings: bool) -> String {
    let hostile = CARD.replace("  cost: 1\n", "  cost: 1\n  \"é\\n::error::<a>&[x](y){0}%\": 1\n");
    let strong = CARD.replace("cut", "gash").replace("damage: 6", "damage: 60").replace("epic", "rare");
    let checked = check(&project(false, &[("cards/a, b:c.yaml", &hostile), ("cards/z.yaml", &strong)]));
    Report { checked: &checked, base: "packs/frost/", deny_warnings }.render(format)
}

#[test]
fn github_commands_are_one_line_each() {
    let text = render(Format::Github, false);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines.len(), 2);
    assert!(lines[0].starts_with("::error file=packs/frost/cards/a%2C b%3Ac.yaml,line=7,endLine=7,col=3,endColumn=30,title=unknown_key::unknown key `é ::error::<a>&[x](y){0}%25`%0A"), "{}", lines[0]);
    assert!(lines[1].starts_with("::warning file=packs/frost/cards/z.yaml,line=6,"));
}

#[test]
fn sarif_has_rules_regions_and_escaped_messages() {
    let document: Value = serde_json::from_str(&render(Format::Sarif, false)).unwrap();
    let run = &document["runs"][0];
    let result = &document["runs"][0]["results"][0];
    assert_eq!(run["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize]["id"], result["ruleId"]);
    let location = json!({"artifactLocation": {"uri": "packs/frost/cards/a%2C%20b%3Ac.yaml"}, "region": {"startLine": 7, "startColumn": 3, "endLine": 7, "endColumn": 31}});
    assert_eq!(result["locations"][0]["physicalLocation"], location);
    assert!(result["message"]["text"].as_str().unwrap().contains(r"\[x\](y){{0}}"));
}

#[test]
fn junit_fails_what_fails_the_run() {
    assert!(render(Format::Junit, false).contains(r#"tests="2" failures="1""#));
    let denied = render(Format::Junit, true);
    assert!(denied.contains(r#"tests="2" failures="2""#));
    assert!(denied.contains("&lt;a&gt;&amp;"));
    assert!(!denied.contains("<a>"));
}
