use std::path::Path;

use dossier_content::{Edit, Origin, Project};
use dossier_render::language::{Message, PoFile, Translation};
use dossier_schema::{Address, Code};
use dossier_validator::check;
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::sheet::{Book, ReadOptions, SheetType, Wanted};
use crate::{Choices, Side};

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

fn sent(project: &Project, name: &str) -> Vec<u8> {
    export(project, &check(project).pack, "pl", Path::new(name)).unwrap().0
}

/// A file with these translations typed in, by their sources, and marked as reviewed.
fn filled_in(bytes: &[u8], forms: &[(&str, &[&str])]) -> Vec<u8> {
    let typed = |source: &str| forms.iter().find(|(known, _)| *known == source).map(|(_, forms)| *forms);
    if !bytes.starts_with(b"PK") {
        let mut po = PoFile::parse(std::str::from_utf8(bytes).unwrap(), "pl").unwrap();
        for (position, message) in po.messages().cloned().enumerate().collect::<Vec<_>>() {
            if let Some(forms) = typed(&message.source) {
                let forms = forms.iter().map(|&form| form.to_owned()).collect();
                po.replace(position, &Message { forms, is_stale: false, ..message });
            }
        }
        return po.to_text().into_bytes();
    }
    let wanted = Wanted { name: "strings", key: "key", others: Vec::new() };
    let grid = Book::read(bytes, &wanted, &ReadOptions::default()).unwrap().grids.remove(0);
    let mut rows = vec![grid.headings.clone()];
    for row in grid.rows {
        let mut cells: Vec<String> = row.cells().map(|cell| cell.unwrap().to_owned()).collect();
        cells.resize(grid.headings.len(), String::new());
        if let Some(forms) = typed(&cells[2]) {
            cells[1].clear();
            cells.splice(4..4 + forms.len(), forms.iter().map(|&form| form.to_owned()));
        }
        rows.push(cells);
    }
    let rows: Vec<Vec<_>> = rows.into_iter().map(|row| row.into_iter().map(|cell| json!(cell)).collect()).collect();
    SheetType::Xlsx.write("strings", rows).unwrap()
}

fn returned(project: &Project, bytes: &[u8], choices: &Choices) -> Result<Import, StringsError> {
    import(project, &check(project).pack, "pl", bytes, choices)
}

fn translated(project: &Project, forms: &[(&str, &[&str])], as_workbook: bool) -> Result<Import, StringsError> {
    let bytes = sent(project, if as_workbook { "pl.xlsx" } else { "pl.po" });
    returned(project, &filled_in(&bytes, forms), &Choices::default())
}

fn with_stored(text: &str) -> Project {
    project().apply(&Edit::Asset { path: "locales/pl.po".into(), bytes: Some(text.as_bytes().into()) }).unwrap()
}

fn stored(project: &Project) -> String {
    String::from_utf8(project.own().read_asset("locales/pl.po").unwrap()).unwrap()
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
        assert_eq!(untouched.updated, 0);
        assert_eq!(untouched.tally.stale, 1);
        assert_eq!(face(&project, "peek", 0).0, "Glance");
        let reviewed = translated(&project, &[("Glance", &["Rzut oka"])], as_workbook).unwrap();
        assert_eq!(reviewed.tally.stale, 0);
        assert_eq!(face(&reviewed.project, "peek", 0).0, "Rzut oka");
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
    assert_eq!(found.entry.unwrap().id, "glance");
    assert_eq!(&found.message[..8], "in `pl`,");
}

#[test]
fn a_wrong_placeholder_or_a_missing_form_is_refused_with_its_place() {
    let refusal = |forms: &[&str]| translated(&project(), &[("Draw {n} card.", forms)], true).unwrap_err().to_string();
    assert!(refusal(&["a", "{m}", "c"]).contains(": `{m}` is not in the source"));
    assert!(refusal(&["a", "{m}", "c"]).starts_with('E'));
    assert!(refusal(&["a", "b"]).contains("has 2 forms, and needs 3"));
}

#[test]
fn a_file_that_was_out_during_a_correction_keeps_it_or_clashes() {
    for name in ["pl.po", "pl.xlsx"] {
        let first = translated(&project(), &[("Peek", &["Rzut oak"])], false).unwrap().project;
        let out = sent(&first, name);
        let corrected = translated(&first, &[("Peek", &["Rzut oka"])], false).unwrap().project;

        let merged = returned(&corrected, &filled_in(&out, &[("Study", &["Nauka"])]), &Choices::default()).unwrap();
        assert_eq!(merged.updated, 1, "{name}");
        assert_eq!(merged.kept, 1, "{name}");
        assert_eq!(face(&merged.project, "peek", 0).0, "Rzut oka");
        assert_eq!(face(&merged.project, "study", 0).0, "Nauka");

        let both = filled_in(&out, &[("Peek", &["Zerk"])]);
        let Err(StringsError::Clashes(clashes)) = returned(&corrected, &both, &Choices::default()) else {
            panic!("{name}")
        };
        assert_eq!(clashes[0].pack.as_deref(), Some("Rzut oka"));
        assert_eq!(clashes[0].file, "Zerk");
        for (side, title) in [(Side::Pack, "Rzut oka"), (Side::File, "Zerk")] {
            assert_eq!(face(&returned(&corrected, &both, &Choices::all(side)).unwrap().project, "peek", 0).0, title);
        }
    }
}

const STORED: &str = r#"# Say "ty".
msgid ""
msgstr ""
"Language: pl\n"
"Last-Translator: Ola\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

# Checked with the designer.
#, max-length:12
msgctxt "cards.peek.name"
msgid "Peek"
msgstr "Rzut oka"

msgctxt "rules"
msgid "Draw {n} card."
msgid_plural "Draw {n} cards."
msgstr[0] "one"
msgstr[1] "few {n}"
msgstr[2] "many {n}"

#~ msgctxt "cards.old.name"
#~ msgid "Old"
#~ msgstr "Stary"
"#;

#[test]
fn an_import_keeps_every_line_that_it_does_not_update() {
    let file = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n\nmsgctxt \"cards.study.name\"\nmsgid \"Study\"\nmsgstr \"Nauka\"\n";
    let project = returned(&with_stored(STORED), file.as_bytes(), &Choices::default()).unwrap().project;
    let text = stored(&project);
    let mut lines = text.lines();
    for line in STORED.lines() {
        assert!(lines.any(|kept| kept == line), "{line} is gone from\n{text}");
    }
    assert_eq!(face(&project, "study", 0), ("Nauka".into(), "few 3 Gain 2 Armor.".into()));
}

#[test]
fn a_guess_does_not_replace_reviewed_text() {
    let guess = "#, fuzzy\nmsgctxt \"cards.peek.name\"\nmsgid \"Peek\"\nmsgstr \"Szczyt\"\n";
    let done = returned(&with_stored(STORED), guess.as_bytes(), &Choices::default()).unwrap();
    assert_eq!(stored(&done.project), STORED);
    assert_eq!(done.skipped.len(), 1);
}

#[test]
fn forms_for_another_plural_rule_are_converted_or_refused() {
    let file = |rule: &str, forms: &[&str]| {
        let forms: String =
            forms.iter().enumerate().map(|(at, form)| format!("msgstr[{at}] \"{form} {{n}}\"\n")).collect();
        let message = "msgctxt \"rules\"\nmsgid \"Draw {n} card.\"\nmsgid_plural \"Draw {n} cards.\"";
        format!("msgid \"\"\nmsgstr \"Plural-Forms: {rule}\\n\"\n\n{message}\n{forms}").into_bytes()
    };
    let backwards = "nplurals=3; plural=(n==1 ? 2 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 0);";
    let converted =
        returned(&with_stored(STORED), &file(backwards, &["M", "F", "O"]), &Choices::default()).unwrap().project;
    assert_eq!([0, 1].map(|tier| face(&converted, "peek", tier).1), ["O 1", "M 5"]);

    // The pack's rule has one form for 2 and 3, where this has two.
    let finer = file("nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);", &["a", "b", "c"]);
    assert!(
        returned(&with_stored(STORED), &finer, &Choices::default())
            .unwrap_err()
            .to_string()
            .contains("cannot be turned into")
    );
}

#[test]
fn a_file_for_another_language_or_script_is_refused() {
    let pack = check(&project()).pack;
    for name in ["a.po", "a.xlsx"] {
        for (out, back, is_taken) in [
            ("pt_BR", "pt-BR", true),
            ("zh-Hant", "zh-Hans", false),
            ("sr@latin", "sr-Latn", true),
            ("sr@latin", "sr", false),
            ("de", "fr", false),
        ] {
            let bytes = export(&project(), &pack, out, Path::new(name)).unwrap().0;
            assert_eq!(
                import(&project(), &pack, back, &bytes, &Choices::default()).is_ok(),
                is_taken,
                "{name}: {out} as {back}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_translation_survives_both_kinds_of_file(words in "[=a-zł\"]([ \n\t\\\\\"'a-zł語#0]{0,12}[a-z\n])?", first: bool, second: bool) {
        let forms = [words.as_str()];
        let project = translated(&project(), &[("Look.", &forms)], first).unwrap().project;
        let translation = Translation::load(&project, "pl");
        prop_assert_eq!(&translation.usable("cards.peek.flavor", "Look.").unwrap().message.forms[0], &words);
        prop_assert!(!translated(&project, &[], second).unwrap().project.differs_from(&project));
    }
}
