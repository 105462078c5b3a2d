use std::fs;

use dossier_content::{Origin, Project};
use dossier_schema::Severity;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;

fn folder_of(files: &[(&str, String)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let file = folder.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

/// The manifest, and the message of each error in the pack.
fn adopted(files: &[(&str, String)]) -> (Value, Vec<String>) {
    let folder = folder_of(files);
    let adoption = Adoption::study(folder.path()).unwrap();
    adoption.write().unwrap();
    for (path, text) in files {
        assert_eq!(&fs::read_to_string(folder.path().join(path)).unwrap(), text);
    }
    let checked = dossier_validator::check(&Project::open(Origin::Folder(folder.path().to_owned())).unwrap());
    let errors = checked.diagnostics.iter().filter(|found| found.severity == Severity::Error);
    (adoption.manifest(), errors.map(|found| found.message.clone()).collect())
}

const NO_ERRORS: [&str; 0] = [];

fn card(code: &str, set: &str) -> Value {
    json!({ "code": code, "title": format!("Card {code}"), "set_code": set, "cost": 2, "power": 3, "position": 1, "text": "Gain 1[coin]." })
}

#[test]
fn lists_in_a_folder_are_one_kind_and_lists_beside_each_other_are_several() {
    let (manifest, errors) = adopted(&[
        ("pack/core.json", json!([card("01", "core"), card("02", "core")]).to_string()),
        ("pack/it.json", json!([card("03", "it"), card("04", "it")]).to_string()),
        ("sets.json", json!([{ "code": "core", "name": "Core" }, { "code": "it", "name": "It" }]).to_string()),
        ("sides.json", json!([{ "code": "sun", "name": "Sun" }, { "code": "moon", "name": "Moon" }]).to_string()),
        (
            "decks.json",
            json!([{ "code": "a", "cards": { "01": 3, "04": 1 } }, { "code": "b", "cards": { "02": 2 } }]).to_string(),
        ),
        ("i18n/fr/core.fr.json", json!([{ "code": "01", "title": "Une" }]).to_string()),
        ("package.json", json!({ "name": "tool", "version": "1" }).to_string()),
    ]);
    assert_eq!(errors, NO_ERRORS);
    let cards = json!({
        "schema": "schemas/cards.json",
        "id": "code",
        "name": "title",
        "files": "pack/*.json",
        "new_file": "pack/{set_code}.json",
        "translations": "i18n/*/*.*.json",
        "references": { "set_code": "sets" },
        "face": { "cost": "cost", "rules": "text", "stats": { "Power": "power" }, "footer": "{set_code}" },
    });
    assert_eq!(manifest["kinds"]["cards"], cards);
    assert_eq!(manifest["kinds"]["decks"]["references"], json!({ "cards": "cards" }));
    assert_eq!(manifest["kinds"].as_object().unwrap().len(), 4);
    assert_eq!(manifest["icons"], json!({ "[coin]": "coin" }));
}

#[test]
fn entries_are_found_in_wrappers_maps_single_files_and_under_nested_ids() {
    let (manifest, errors) = adopted(&[
        ("sets/a.json", json!({ "name": "A", "cards": [card("01", "a"), card("02", "a")] }).to_string()),
        ("sets/b.json", json!({ "name": "B", "cards": [card("03", "b"), card("04", "b")] }).to_string()),
        ("relics.yaml", "orb: {name: Orb, weight: 1}\nrod: {name: Rod, weight: 2}\n".into()),
        ("heroes/north/ada.json", json!({ "name": "Ada", "hp": 3 }).to_string()),
        ("heroes/south/bo.json", json!({ "name": "Bo", "hp": 4 }).to_string()),
        ("towns.json", json!([{ "meta": { "id": "x" }, "size": 1 }, { "meta": { "id": "y" }, "size": 1 }]).to_string()),
    ]);
    assert_eq!(errors, NO_ERRORS);
    let kinds = &manifest["kinds"];
    assert_eq!(kinds["cards"]["entries"], "cards");
    assert_eq!(kinds["relics"]["id_from"], "key");
    assert_eq!(kinds["heroes"]["id_from"], "file_name");
    assert_eq!(kinds["heroes"]["files"], "heroes/**/*.json");
    assert_eq!(kinds["towns"]["id_from"], "meta.id");
}

#[test]
fn tables_stay_the_source_and_a_column_of_lists_is_no_reference() {
    let (manifest, errors) = adopted(&[
        (
            "csv/english/card.csv",
            "Unique ID\tName\tCost\tTypes\tText\n007\tOrb\t1\tItem\tx\n8\t1984\tX\tItem, Ally\ty\n9\tAx\t2\tAlly\tz\n"
                .into(),
        ),
        ("csv/english/type.csv", "Name\nItem\nAlly\n".into()),
        ("csv/french/card.csv", "Unique ID\tName\n007\tOrbe\n".into()),
        ("json/card.json", json!([{ "id": "007" }, { "id": "8" }, { "id": "9" }]).to_string()),
    ]);
    assert_eq!(errors, NO_ERRORS);
    let cards = &manifest["kinds"]["cards"];
    assert_eq!(cards["id"], "Unique ID");
    assert_eq!(cards["translations"], "csv/{french}/card.csv");
    assert_eq!(cards["references"], Value::Null);
    assert_eq!(manifest["ignore"], json!(["/json"]));
}

#[test]
fn a_column_of_numbers_is_one_however_a_spreadsheet_wrote_them() {
    let table = "id;price;tiny;rule;code;bonus;weight\na;0.50;5E-01;1.1;007;+1;0,5\nb;2.0;3;1.10;12;2;2\n";
    let folder = folder_of(&[("cards.csv", table.into())]);
    let adoption = Adoption::study(folder.path()).unwrap();
    assert!(adoption.to_text().contains("read as text: weight, for the comma in `0,5`"));
    adoption.write().unwrap();
    let project = Project::open(Origin::Folder(folder.path().to_owned())).unwrap();
    let cards: Vec<Value> = project.entries_of("cards").map(|card| card.value(project.model())).collect();
    let first =
        json!({ "id": "a", "price": 0.5, "tiny": 0.5, "rule": 1.1, "code": "007", "bonus": "+1", "weight": "0,5" });
    assert_eq!(cards[0], first);
    assert_eq!(cards[1]["price"], 2.0);
    assert_eq!(cards[1]["rule"], "1.10");
}

#[test]
fn the_databases_own_schema_is_used_and_its_true_errors_are_reported() {
    let mut cards: Vec<Value> = (10..40).map(|code| card(&code.to_string(), "core")).collect();
    cards[0]["cost"] = json!(-1);
    cards[1]["set_code"] = json!("croe");
    cards[2] = json!({ "code": "99", "reprint_of": "20" });
    let fields = json!({ "code": {}, "title": {}, "set_code": { "type": "string" }, "cost": { "minimum": 0 }, "power": {}, "text": {} });
    let (manifest, errors) = adopted(&[
        ("cards.json", json!(cards).to_string()),
        ("sets.json", json!([{ "code": "core", "name": "Core" }]).to_string()),
        ("card.schema.json", json!({ "type": "object", "required": ["title"], "properties": fields }).to_string()),
    ]);
    assert_eq!(manifest["kinds"]["cards"]["schema"], "card.schema.json");
    assert_eq!(manifest["kinds"]["cards"]["inherits"], "reprint_of");
    assert_eq!(errors.len(), 2, "{errors:?}");
    assert!(errors[0].contains("`cost`"), "{errors:?}");
    assert!(errors[1].contains("croe"), "{errors:?}");
}

#[test]
fn an_id_is_found_at_any_depth_of_a_structure_that_holds_itself() {
    let spell =
        |depth: usize, card: &str| (0..depth).fold(json!({ "card": card }), |inner, _| json!({ "then": inner }));
    let files: Vec<(String, String)> = (1..=6)
        .map(|depth| {
            let target = ["c1", "c1", "c2", "c2", "ANY_CARD", "gone"][depth - 1];
            (format!("cards/c{depth}.json"), json!({ "name": "N", "spell": spell(depth, target) }).to_string())
        })
        .collect();
    let (manifest, errors) =
        adopted(&files.iter().map(|(path, text)| (path.as_str(), text.clone())).collect::<Vec<_>>());
    assert_eq!(manifest["kinds"]["cards"]["references"], json!({ "**.card": "cards" }));
    assert_eq!(manifest["kinds"]["cards"]["not_ids"], json!(["ANY_CARD"]));
    assert_eq!(errors.len(), 1, "{errors:?}");
}

#[test]
fn nothing_is_replaced_and_a_folder_with_no_entries_says_why() {
    let folder =
        folder_of(&[("cards.json", json!([card("01", "a")]).to_string()), ("schemas/cards.json", "mine".into())]);
    let adoption = Adoption::study(folder.path()).unwrap();
    assert_eq!(adoption.kinds[0].declaration.schema, "schemas/cards-2.json");
    fs::write(folder.path().join("pack.yaml"), "theirs").unwrap();
    assert!(matches!(adoption.write(), Err(AdoptError::AlreadyAPack(_))));
    assert!(matches!(Adoption::study(folder.path()), Err(AdoptError::AlreadyAPack(_))));

    let broken = folder_of(&[("cards.json", "[{\"id\": 1},\n{\"id\": ".into())]);
    let refusal = Adoption::study(broken.path()).unwrap_err().to_string();
    assert!(refusal.contains("cards.json: at line"), "{refusal}");
}
