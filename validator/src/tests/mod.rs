mod agreement;
mod damage;
mod faces;
mod files;
mod formats;
mod messages;
mod pages;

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
    assert_eq!((again.rechecked, codes(&again)), (1, vec![Code::UnknownValue]));

    let without_status = after.apply(&Edit::Delete(Address::new("statuses", "barrier"))).unwrap();
    let codes_again = codes(&checker.check(&without_status));
    assert!(codes_again.contains(&Code::UnknownReference));
    assert_eq!(codes_again, codes(&check(&without_status)));
}
