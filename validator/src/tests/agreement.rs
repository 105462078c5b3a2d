//! The published schemas and the loader give the same verdict.

use dossier_content::{Origin, Project, builtin_ids};
use dossier_schema::Ruleset;
use serde_json::Value;

use super::{CARD, MANIFEST, project};
use crate::check;

/// The verdict of another YAML parser and a published schema, with none of the loader's code.
fn schema_accepts(schema: &Value, text: &str) -> bool {
    jsonschema::draft202012::new(schema).unwrap().is_valid(&serde_yaml::from_str(text).unwrap())
}

#[test]
fn schema_and_loader_agree_on_good_and_bad_files() {
    let effect = |effect: &str| CARD.replace("damage: 6", effect);
    let good = [
        CARD.to_owned(),
        String::new(),
        "[]".into(),
        CARD.replace("neutral", "[aegis, eclipse]"),
        CARD.replace("cost: 1", "cost: 1.0\n  notes: Hello\n  patch: false"),
        effect("damage: {amount: self.hp, hits: 2, target: all_enemies}"),
        effect("{if: self.hp < 5, then: [{heal: 1}], else: []}"),
        effect("remove: [poison, bleeding]"),
        effect("grant: {turns: 1, modifiers: [{adjust: speed, add: 1, from: attack}]}"),
        "{id: slash, patch: true, cost: 2, flavor: null, set: {\"effects[0].damage.amount\": 7}}".into(),
        "- {id: armageddon, remove: true}".into(),
    ];
    let bad = [
        "just words".to_owned(),
        "[3]".into(),
        CARD.replace("  cost: 1\n", ""),
        CARD.replace("cost: 1", "cost: -1"),
        CARD.replace("cost: 1", "cost: 5000000000"),
        CARD.replace("cost: 1", "cost: 1.5"),
        CARD.replace("cost: 1", "cost: 1\n  flavor:"),
        CARD.replace("cost: 1", "cost: 1\n  set: {cost: 2}"),
        CARD.replace("cost: 1", "cost: 1\n  allow: {no_such_check: Why}"),
        CARD.replace("id: cut", "id: Cut"),
        CARD.replace("neutral", "[]"),
        CARD.replace("epic", "Epic"),
        effect("{}"),
        effect("damage: {hits: 2}"),
        effect("damage: {amuont: 2}"),
        effect("damage: true"),
        effect("{damage: 1, armor: 1}"),
        effect("{if: self.hp < 5}"),
        effect("{if: self.hp < 5, then: [], draw: 1}"),
        "{id: slash, patch: true, unlock_level: soon}".into(),
        "{id: slash, patch: true, name: null}".into(),
        "{id: slash, patch: true, bogus: null}".into(),
        "{id: slash, patch: true, set: 3}".into(),
        "{id: armageddon, remove: true, cost: 1}".into(),
    ];
    let model = Ruleset::Expedition.model();
    let schema = model.file_schema(model.kind("cards").unwrap());
    for (text, is_good) in good.iter().map(|text| (text, true)).chain(bad.iter().map(|text| (text, false))) {
        let loader_accepts = !check(&project(true, &[("cards/a.yaml", text)])).has_errors();
        assert_eq!(schema_accepts(&schema, text), is_good, "{text}");
        assert_eq!(loader_accepts, is_good, "{text}");
    }
    let manifests = [
        (MANIFEST.to_owned(), true),
        (format!("{MANIFEST}extend: []"), false),
        (MANIFEST.replace("format: 1", "format: 2"), false),
        (MANIFEST.replace("expedition", "chess"), false),
    ];
    for (text, is_good) in manifests {
        let loader_accepts = !check(&project(false, &[("pack.yaml", &text)])).has_errors();
        assert_eq!(schema_accepts(&model.manifest_schema(), &text), is_good, "{text}");
        assert_eq!(loader_accepts, is_good, "{text}");
    }
}

#[test]
fn every_built_in_file_passes_its_published_schema() {
    for project in builtin_ids().into_iter().map(|id| Project::open(Origin::Builtin(id)).unwrap()) {
        for kind in project.model().kinds() {
            let schema = project.model().file_schema(kind);
            assert!(jsonschema::draft202012::meta::is_valid(&schema), "{}", kind.name);
            for file in project.own().files().filter(|file| file.path().starts_with(&format!("{}/", kind.name))) {
                assert!(schema_accepts(&schema, file.text()), "{}", file.path());
            }
        }
    }
}
