mod agreement;
mod damage;
mod empty;
mod faces;
mod files;
mod formats;
mod messages;
mod pages;
mod story;

use dossier_content::{Edit, Origin, Project, builtin_ids};
use dossier_schema::{Address, Code, Path, Severity};

use crate::{Checked, Checker, check};

const MANIFEST: &str = "format: 1\nid: example\nname: Example\nversion: 0.1.0\nruleset: expedition\n";
const CARD: &str = "- id: cut\n  name: Cut\n  faction: neutral\n  type: attack\n  rarity: epic\n  cost: 1\n  effects:\n    - damage: 6\n";

/// A pack of these files, over the built-in pack if `layered`. They may include its manifest.
fn project(layered: bool, files: &[(&str, &str)]) -> Project {
    let manifest = format!("{MANIFEST}{}", if layered { "extends: [expedition]\n" } else { "" });
    Project::open(Origin::memory([("pack.yaml", manifest.as_str())].into_iter().chain(files.iter().copied()))).unwrap()
}

fn codes(checked: &Checked) -> Vec<Code> {
    checked.diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

#[test]
fn the_built_in_packs_have_no_diagnostic() {
    for id in builtin_ids() {
        assert_eq!(codes(&check(&Project::open(Origin::Builtin(id)).unwrap())), [], "{id}");
    }
}

#[test]
fn a_pack_sets_levels_and_an_entry_allows_by_name() {
    let strong = CARD.replace("damage: 6", "damage: 60");
    let severities = |checks: &str, card: &str| {
        let checked = check(&project(false, &[("pack.yaml", &format!("{MANIFEST}{checks}")), ("cards/a.yaml", card)]));
        checked.diagnostics.iter().map(|diagnostic| diagnostic.severity).collect::<Vec<_>>()
    };
    assert_eq!(severities("", &strong), [Severity::Warning]);
    assert_eq!(severities("checks: {power_budget: error}", &strong), [Severity::Error]);
    assert_eq!(severities("checks: {power_budget: off}", &strong), []);
    assert_eq!(severities("", &format!("{strong}  allow: {{power_budget: It is a test.}}")), []);
    assert_eq!(severities("", &format!("{strong}  allow: {{power_budget: ''}}")), [Severity::Error]);
    assert_eq!(severities("checks: {unknown_key: off}", CARD), [Severity::Error]);
}

#[test]
fn a_layer_does_not_answer_for_its_parents_warnings_or_scenarios() {
    let patch = "- {id: slash, patch: true, flavor: New}\n- {id: armageddon, remove: true}";
    assert_eq!(codes(&check(&project(true, &[("cards/a.yaml", patch)]))), []);
}

#[test]
fn a_patch_that_outclasses_an_inherited_card_is_told_so() {
    let patch = "{id: strike, patch: true, effects: [{damage: 7}]}";
    assert_eq!(codes(&check(&project(true, &[("cards/a.yaml", patch)]))), [Code::StrictlyWorseCard]);
}

#[test]
fn a_second_check_reads_only_what_changed_and_finds_what_a_first_would() {
    let before = project(true, &[("cards/a.yaml", CARD), ("cards/b.yaml", &CARD.replace("cut", "gash"))]);
    let mut checker = Checker::default();
    checker.check(&before);
    let after = before.apply(&Edit::set(&Address::new("cards", "cut"), Path::of("rarity"), "mythic".into())).unwrap();
    let again = checker.check(&after);
    assert_eq!(again.rechecked, 1);
    assert_eq!(codes(&again), [Code::UnknownValue]);

    let without_status = after.apply(&Edit::Delete(Address::new("statuses", "barrier"))).unwrap();
    let codes_again = codes(&checker.check(&without_status));
    assert!(codes_again.contains(&Code::UnknownReference));
    assert_eq!(codes_again, codes(&check(&without_status)));
}

#[test]
fn after_any_run_of_edits_a_kept_checker_says_what_a_new_one_would() {
    let worse = format!("{}  tags: [edge]\n", CARD.replace("cut", "nick").replace("damage: 6", "damage: 2"));
    let user = CARD.replace("cut", "mix").replace("damage: 6", "use: outer\n    - apply: {status: itch, stacks: 3}");
    let mut project = project(
        false,
        &[
            ("cards/a.yaml", &format!("{CARD}{worse}")),
            ("cards/b.yaml", &user),
            ("decks/a.yaml", "- {id: all, name: All, faction: red, cards: {cut: 1, nick: 1, gash: 1}}\n"),
            ("factions/a.yaml", "- {id: red, name: Red, hp: 9, speed: 1}\n"),
            ("statuses/a.yaml", "- {id: itch, name: Itch, max_stacks: 3, harmful: true}\n"),
            ("tags/a.yaml", "- {id: edge, name: Edge, group: card}\n"),
            (
                "effect_templates/a.yaml",
                "- {id: outer, effects: [{use: inner}]}\n- {id: inner, effects: [{draw: 1}]}\n",
            ),
        ],
    );
    let set = |address: &str, value: serde_json::Value| {
        Address::split(address).map(|(entry, path)| Edit::set(&entry, path, value)).unwrap()
    };
    let edits = [
        set("cards.cut.name", "A longer name, which moves what follows".into()),
        set("cards.cut.effects[0].damage", 1.into()),
        set("statuses.itch.max_stacks", 2.into()),
        set("cards.cut.id", "gash".into()),
        set("effect_templates.inner.effects[0].draw", "self.itch + nothing".into()),
        Edit::Move { entry: Address::new("cards", "gash"), file: "cards/b.yaml".into() },
        Edit::Delete(Address::new("tags", "edge")),
        Edit::Add {
            file: "tags/a.yaml".into(),
            entry: serde_json::json!({"id": "edges", "name": "E", "group": "card"}),
        },
        set("cards.nick.tags", serde_json::Value::Null),
        set("effect_templates.inner.effects[0].draw", 1.into()),
        set("cards.mix.effects[1]", serde_json::Value::Null),
        Edit::Text { file: "cards/b.yaml".into(), text: "- id: gash\n  name: [\n".into() },
        Edit::Text { file: "cards/b.yaml".into(), text: user.clone() },
    ];
    let told = |checked: Checked| crate::Report { checked: &checked, base: "", deny_warnings: false }.to_json();
    let mut checker = Checker::default();
    let mut last = told(checker.check(&project));
    for edit in edits {
        project = project.apply(&edit).unwrap();
        let now = told(checker.check(&project));
        assert_eq!(now, told(check(&project)), "{edit:?}");
        assert_ne!(now, last, "{edit:?} tests nothing");
        last = now;
    }
}
