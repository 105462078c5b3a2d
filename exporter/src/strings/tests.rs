use dossier_content::Origin;
use dossier_schema::{Address, Code};
use dossier_validator::check;
use proptest::prelude::*;
use serde_json::json;

use super::*;

const CARDS: &str = "
- {id: peek, name: Peek, faction: neutral, type: skill, rarity: common, cost: 1, flavor: Look., effects: [{draw: 1}], upgrades: [{'effects[0].draw.amount': 5}]}
- {id: study, name: Study, faction: neutral, type: skill, rarity: common, cost: 2, effects: [{draw: 3}, {armor: 2}]}";

fn project() -> Project {
    Project::open(Origin::memory([
        ("pack.yaml", "{format: 1, id: a, name: A, version: '1', ruleset: expedition}"),
        ("cards/a.yaml", CARDS),
    ]))
    .unwrap()
}

fn translated(project: &Project, forms: &[(&str, &[&str])], as_workbook: bool) -> Result<Import, StringsError> {
    let pack = check(project).pack;
    let mut catalog = current(project, &pack, "pl")?;
    for (source, forms) in forms {
        let message = catalog.messages.iter_mut().find(|message| message.source == *source).unwrap();
        (message.forms, message.is_stale) = (forms.iter().map(|&form| form.to_owned()).collect(), false);
    }
    import(project, &pack, "pl", &if as_workbook { workbook::write(&catalog)? } else { catalog.to_po().into_bytes() })
}

fn face(project: &Project, id: &str, tier: usize) -> (String, String) {
    let pack = check(project).pack;
    let face = Translation::load(project, "pl").face(&pack, "cards", pack.entry("cards", id).unwrap(), tier).unwrap();
    (face.title, face.rules)
}

#[test]
fn one_sentence_serves_every_card_in_each_plural_form() {
    let forms: [(&str, &[&str]); 2] =
        [("Peek", &["Rzut oka"]), ("Draw {n} card.", &["Dobierz kartę.", "Dobierz {n} karty.", "Dobierz {n} kart."])];
    let project = translated(&project(), &forms, false).unwrap().project;
    assert_eq!(face(&project, "peek", 0), ("Rzut oka".into(), "Dobierz kartę.".into()));
    assert_eq!(face(&project, "peek", 1), ("Rzut oka+".into(), "Dobierz 5 kart.".into()));
    assert_eq!(face(&project, "study", 0), ("Study".into(), "Dobierz 3 karty. Gain 2 Armor.".into()));
}

#[test]
fn a_changed_source_makes_its_translation_stale_until_it_is_reviewed() {
    for as_workbook in [false, true] {
        let project = translated(&project(), &[("Peek", &["Rzut oka"])], as_workbook).unwrap().project;
        let project = project
            .apply(&Edit::set(&Address::new("cards", "peek"), dossier_schema::Path::of("name"), json!("Glance")))
            .unwrap();
        let untouched = translated(&project, &[], as_workbook).unwrap();
        assert_eq!((untouched.updated, untouched.tally.stale, &face(&project, "peek", 0).0[..]), (0, 1, "Glance"));
        let reviewed = translated(&project, &[("Glance", &["Rzut oka"])], as_workbook).unwrap();
        assert_eq!((reviewed.tally.stale, &face(&reviewed.project, "peek", 0).0[..]), (0, "Rzut oka"));
    }
}

#[test]
fn a_translation_follows_a_rename_and_is_checked_for_fit() {
    let project = translated(&project(), &[("Peek", &[&"Bardzo długa nazwa ".repeat(4)])], false).unwrap().project;
    let rename = project.rename(&check(&project).pack, &Address::new("cards", "peek"), "glance", false).unwrap();
    let found = check(&project.apply(&rename.edit).unwrap())
        .diagnostics
        .into_iter()
        .find(|found| found.code == Code::NameOverflow)
        .unwrap();
    assert_eq!((found.entry.unwrap().id.as_str(), &found.message[..8]), ("glance", "in `pl`,"));
}

#[test]
fn a_wrong_placeholder_or_a_missing_form_is_refused_with_its_place() {
    let refusal = |forms: &[&str]| translated(&project(), &[("Draw {n} card.", forms)], true).unwrap_err().to_string();
    assert!(
        refusal(&["a", "{m}", "c"]).contains(": `{m}` is not in the source")
            && refusal(&["a", "{m}", "c"]).starts_with("row ")
    );
    assert!(refusal(&["a", "b"]).contains("has 2 forms, and needs 3"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_translation_survives_both_kinds_of_file(words in "[=a-zł\"]([ \n\t\\\\\"'a-zł語#0]{0,12}[a-z\n])?", first: bool, second: bool) {
        let forms = [words.as_str()];
let project = translated(&project(), &[("Look.", &forms)], first).unwrap().project;
        let translation = Translation::load(&project, "pl");
prop_assert_eq!(&translation.message("cards.peek.flavor", "Look.").unwrap().forms[0], &words);
        prop_assert!(!translated(&project, &[], second).unwrap().project.differs_from(&project));
    }
}
