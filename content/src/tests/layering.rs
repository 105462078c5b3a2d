use dossier_schema::{Address, Code};
use serde_json::{Value, json};

use super::{MANIFEST, change, project, text_of, value_at};
use crate::{Change, Edit, Origin, Project};

#[test]
fn a_patch_merges_maps_replaces_lists_and_unsets() {
    let cards = "- {id: slash, patch: true, flavor: null, tags: [aoe], set: {\"effects[0].damage.amount\": 7}}\n- {id: rend, remove: true}";
    let pack = project(
        true,
        &[
            ("cards/a.yaml", cards),
            ("decks/a.yaml", "{id: eclipse_starter, patch: true, cards: {slash: 4, prepare: null}}"),
        ],
    );
    assert_eq!(pack.diagnostics().count(), 0);
    assert_eq!(value_at(&pack, "cards.slash.effects[0].damage.amount"), 7);
    assert_eq!(value_at(&pack, "cards.slash.cost"), 1);
    assert_eq!(value_at(&pack, "cards.slash.flavor"), Value::Null);
    assert_eq!(value_at(&pack, "cards.slash.tags"), json!(["aoe"]));
    assert_eq!(
        value_at(&pack, "decks.eclipse_starter.cards"),
        json!({"slash": 4, "quick_strike": 2, "execution": 1, "defend": 2, "strike": 1})
    );
    assert_eq!(pack.entries_of("cards").len(), 68);
}

#[test]
fn each_value_is_found_in_the_layer_that_sets_it() {
    let pack =
        project(true, &[("cards/a.yaml", "- id: slash\n  patch: true\n  set:\n    effects[0].damage.amount: 7\n")]);
    let place = |path: &str| {
        pack.entry(&Address::new("cards", "slash")).unwrap().find(&path.parse::<dossier_schema::Path>().unwrap()).value
    };
    assert_eq!(place("effects[0].damage").to_string(), "cards/a.yaml:4:31");
    assert_eq!(place("cost").file.label(), "builtin:expedition/cards/eclipse.yaml");
}

#[test]
fn parents_apply_in_order_and_a_shared_ancestor_once() {
    let extending = |parents: &str| format!("{MANIFEST}extends: {parents}\n");
    let top = extending("[../left, ../right]");
    let middle = extending("[expedition@1]");
    let files = [
        ("pack.yaml", top.as_str()),
        ("../left/pack.yaml", &middle),
        ("../left/cards/a.yaml", "{id: slash, patch: true, cost: 2, name: Left}"),
        ("../right/pack.yaml", &middle),
        ("../right/cards/a.yaml", "{id: slash, patch: true, cost: 3}"),
    ];
    let pack = Project::open(Origin::memory(files)).unwrap();
    assert_eq!(pack.layers().count(), 4);
    assert_eq!(pack.diagnostics().count(), 0);
    assert_eq!(value_at(&pack, "cards.slash.cost"), 3);
    assert_eq!(value_at(&pack, "cards.slash.name"), "Left");
}

#[test]
fn reusing_an_id_names_both_places() {
    let found: Vec<_> = project(true, &[("cards/a.yaml", "- id: slash\n")]).diagnostics().collect();
    assert_eq!(found.len(), 1);
    assert_eq!(found[0].code, Code::DuplicateId);
    assert_eq!(found[0].place.to_string(), "cards/a.yaml:1:7");
    assert_eq!(found[0].related[0].0.file.label(), "builtin:expedition/cards/eclipse.yaml");
}

#[test]
fn patches_go_by_the_parents_file_and_order() {
    let mut pack = project(true, &[("cards/eclipse.yaml", "# Ours\n- {id: own, name: Own}\n")]);
    let parents: Vec<String> = pack
        .entries_of("cards")
        .filter(|card| card.definition.file.label().ends_with("/eclipse.yaml"))
        .map(|card| card.address.id.clone())
        .collect();
    for position in [4, 1, 6, 2] {
        pack = change(&pack, &format!("cards.{}.cost", parents[position]), Change::Set(json!(9))).unwrap();
    }
    let patches = [1, 2, 4, 6].map(|position| format!("\n- id: {}\n  patch: true\n  cost: 9\n", parents[position]));
    assert_eq!(text_of(&pack, "cards/eclipse.yaml"), format!("# Ours\n- {{id: own, name: Own}}\n{}", patches.concat()));
}

#[test]
fn editing_an_inherited_entry_writes_the_least_patch() {
    let set = |pack: &Project, path: &str, value: Value| change(pack, path, Change::Set(value)).unwrap();
    let pack =
        set(&set(&project(true, &[]), "cards.slash.cost", json!(2)), "cards.slash.effects[0].damage.amount", json!(7));
    assert_eq!(
        text_of(&pack, "cards/eclipse.yaml"),
        "- id: slash\n  patch: true\n  cost: 2\n  set: {\"effects[0].damage.amount\": 7}\n"
    );

    let moved = change(&pack, "cards.slash.effects", Change::Move(0, 1)).unwrap();
    assert_eq!(value_at(&moved, "cards.slash.effects[1].damage"), 7);

    let restored = set(&set(&pack, "cards.slash.cost", json!(1)), "cards.slash.effects[0].damage.amount", json!(6));
    assert_eq!(text_of(&restored, "cards/eclipse.yaml"), "");
    let removed = pack.apply(&Edit::Delete(Address::new("cards", "slash"))).unwrap();
    assert_eq!(text_of(&removed, "cards/eclipse.yaml"), "- id: slash\n  remove: true\n");
}
