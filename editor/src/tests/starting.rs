//! Finding one's way, and starting from something.

use dossier_schema::{Code, Ruleset, Severity};
use serde_json::json;

use super::*;
use crate::expedition::KIND_GROUPS;
use crate::games;
use crate::patterns::NewEntry;

#[test]
fn every_pattern_makes_entries_with_no_problems() {
    for parent in ["expedition", "deckbuilder"] {
        let manifest = LAYER.1.replace("extends: expedition", &format!("extends: {parent}"));
        let project = Folders::new(&[("pack.yaml", &manifest)]).project();
        for kind in project.model().kinds() {
            for pattern in games::patterns(&project, &kind.name) {
                let new = NewEntry { project: &project, kind: &kind.name, id: "fresh", name: "Fresh", beside: None };
                let edit = new.edit(Some(pattern), project.placement(&kind.name).file_for("fresh"));
                let checked = dossier_validator::check(&project.apply(&edit).unwrap());
                // A new status cannot be in use yet.
                let is_excused = |code| kind.name == "statuses" && code == Code::UnobtainableEntry;
                let faults = checked
                    .diagnostics
                    .iter()
                    .filter(|found| found.severity > Severity::Info && !is_excused(found.code));
                let messages: Vec<_> = faults.map(|found| &found.message).collect();
                assert!(messages.is_empty(), "{parent}, {}: {messages:?}", pattern.name);
            }
        }
    }
}

#[test]
fn the_kinds_in_front_are_the_seven_that_designers_author_most() {
    let model = Ruleset::Expedition.model();
    let grouped: Vec<&str> = KIND_GROUPS.iter().flat_map(|(_, kinds)| kinds.iter().copied()).collect();
    let mut in_front: Vec<&str> = model.kinds().iter().map(|kind| kind.name.as_str()).collect();
    // Templates are listed last, apart from the content.
    in_front.retain(|kind| !grouped.contains(kind) && *kind != "face_templates");
    in_front.sort_unstable();
    assert_eq!(in_front, ["boss_traits", "cards", "enemies", "events", "gear", "node_tables", "trials"]);
    assert!(grouped.iter().all(|kind| model.kind(kind).is_some()));
}

#[test]
fn only_mine_leaves_out_what_is_inherited() {
    let folders = Folders::layer();
    folders.write("tags/all.yaml", "- {id: frost, name: Frost, group: card}\n");
    let mut window = folders.open();
    assert!(window.shows("List the enemies"));
    window.click("Only mine");
    assert!(!window.shows("List the enemies"));
    assert!(window.shows("List the tags"));
}

#[test]
fn a_new_faction_comes_with_all_that_its_page_shows() {
    let folders = Folders::layer();
    let mut window = folders.open();
    window.command(Key::N);
    window.pick("What to add", "faction");
    window.type_text("Ember");
    window.key(Key::Enter);
    for part in ["Ember Resolve", "Ember Surge", "Ember Starter: ", "× Ember Strike", "× Ember Guard"] {
        assert!(window.shows(part), "{part}");
    }
    window.click("New card for this faction");
    window.type_text("Flare");
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.entry("cards", "flare")["faction"], "ember");
}

#[test]
fn effects_are_found_by_what_they_do_and_a_picker_creates_what_is_missing() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.pick("Add to effects", "block");
    window.pick("Add to effects", "when");
    window.pick("Add to effects", "apply");
    window.pick("effects[4].apply.status", "deep chill");
    window.save();
    let effects = &folders.entry("cards", "jab")["effects"];
    assert!(effects[2]["armor"].is_number());
    assert_eq!(effects[3]["grant"]["triggers"][0]["when"], "attack_made");
    assert!(effects[4].to_string().contains("deep_chill"));
    assert_eq!(folders.entry("statuses", "deep_chill")["name"], "Deep Chill");
}

#[test]
fn a_rename_takes_the_name_along_unless_told_not_to() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.key(Key::F2);
    window.type_text("quick_poke");
    window.key(Key::Enter);
    window.key(Key::F2);
    window.type_text("prod");
    window.click("Change its name too, to");
    window.click("Rename");
    window.save();
    assert_eq!(folders.entry("cards", "prod")["name"], json!("Quick Poke"));
}

#[test]
fn the_palette_opens_over_a_list() {
    let mut window = Folders::small().open();
    window.click("rarity");
    window.go("smash");
    assert!(window.is_on("cards.smash"));
    assert!(!window.shows("Unsaved edits"));
}

#[test]
fn tab_goes_through_a_form_in_reading_order() {
    let mut window = Folders::small().open();
    window.click("name");
    let last = window.node("flavor").rect();
    let mut before = window.node("name").rect();
    while before != last {
        window.key(Key::Tab);
        let focused = window.0.get_by(|node| node.is_focused() && node.role() != egui::Role::Window);
        let now = focused.rect();
        let is_same_line = now.y_range().contains(before.center().y);
        let is_later = if is_same_line { now.left() > before.left() } else { now.center().y > before.top() };
        assert!(is_later, "{:?} at {now:?} follows {before:?}", focused.accesskit_node().label());
        before = now;
    }
}

#[test]
fn typing_on_a_shut_picker_opens_it_and_filters() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.node("rarity").focus();
    window.settle();
    window.type_text("e");
    window.type_text("pi");
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.entry("cards", "jab")["rarity"], "epic");
}
