//! Getting around, problems, and changes to whole entries.

use super::*;

#[test]
fn search_definitions_usages_and_the_way_back() {
    let mut window = Folders::small().open();
    window.go("smsh");
    assert!(window.is_on("cards.smash"));
    window.click("effects[0].damage.amount");
    window.key(Key::F12);
    assert!(window.is_on("statuses.dazed"));
    window.go("find usages");
    window.wait_for("Used at");
    window.click("Used at cards.smash.effects[0].damage");
    assert!(window.node("effects[0].damage.amount").is_focused());
    window.go("hold fast");
    assert!(window.is_on("cards.block"));
    window.key_with(Modifiers::ALT, Key::ArrowLeft);
    window.click("Go to faction[0]");
    assert!(window.is_on("factions.red"));
    window.click("Back");
    window.click("Forward");
    assert!(window.is_on("factions.red"));
}

#[test]
fn the_problems_are_those_of_validate_and_lead_to_their_fields_and_fixes() {
    let folders = Folders::small();
    folders.write("cards/cards.yaml", &CARDS.replace("flavor:", "flavour:").replace("cost: 3", "cost: lots"));
    let mut window = folders.open();
    let checked = dossier_validator::check(&folders.project());
    let labels: Vec<String> =
        checked.diagnostics.iter().map(|found| format!("{}: {}", found.severity, found.message)).collect();
    assert!(window.shows("2 errors"), "{labels:?}");
    assert!(labels.iter().all(|label| window.shows(label)), "{labels:?}");
    window.click(labels.iter().find(|label| label.contains("lots")).unwrap());
    window.type_text("3");
    window.click(&format!("Fix: {}", checked.diagnostics.iter().find_map(|found| found.fix.as_ref()).unwrap().title));
    window.save();
    assert_eq!(folders.cards(), CARDS);
}

#[test]
fn a_rename_is_one_step_that_reaches_expressions() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.go("statuses.dazed");
    window.key(Key::F2);
    window.type_text("hp");
    window.key(Key::Enter);
    assert!(window.shows("already means something else"));
    window.fill("Its id", "dizzy");
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("dazed", "dizzy"));
    window.command(Key::Z);
    window.save();
    assert!(window.is_on("statuses.dazed"));
    assert!(folders.cards() == CARDS);
    assert!(folders.read("statuses/all.yaml").contains("id: dazed"));

    window.go("rat");
    window.fill("moves[0].id", "Big Nip");
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.read("enemies/all.yaml").matches("big_nip").count(), 2);
}

#[test]
fn entries_are_duplicated_moved_and_deleted_with_a_warning() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.command(Key::D);
    window.key(Key::Enter);
    assert!(window.is_on("cards.jab_copy"));
    assert!(window.shows("Card face of Jab copy: Deal 4 damage."));
    window.click("cards.smash");
    window.go("move to another");
    window.type_text("heavy");
    window.key(Key::Enter);
    window.click("cards.jab");
    window.click("Entry actions");
    window.click("Delete…");
    assert!(window.shows("It is used in 3 places"));
    assert!(window.shows("Used at decks.jabs.cards.jab"));
    window.click("Delete");
    window.save();
    assert!(folders.read("cards/heavy.yaml").starts_with("# A slow one\n- id: smash\n"));
    let ids: Vec<String> = folders.project().entries_of("cards").map(|entry| entry.address.id.clone()).collect();
    assert_eq!(ids, ["block", "jab_copy", "smash"]);
}

#[test]
fn packs_are_started_reopened_dropped_and_exported() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.command(Key::E);
    window.key(Key::Enter);
    assert!(folders.read("dist/bundle.json").contains("\"jab\""));
    window.go("new pack");
    window.type_text(folders.beside("fresh").to_str().unwrap());
    window.click("Empty");
    window.click("Create");
    assert!(folders.beside("fresh/pack.yaml").exists());
    assert!(window.shows("None in 0 entries"));
    window.go("recent packs");
    window.click("Small");
    assert!(window.is_on("cards.jab"));
    window.command(Key::O);
    window.type_text(folders.beside("nowhere").to_str().unwrap());
    window.key(Key::Enter);
    assert!(window.shows("is neither a pack's folder nor a built-in pack"));
    window.key(Key::Escape);
    window.command(Key::J);
    window.drop_file(folders.beside("fresh"));
    assert!(window.shows("Fresh"));
    assert!(!window.shows("Problems"));
    assert!(!folders.open().shows("Problems"), "the layout is remembered");
}
