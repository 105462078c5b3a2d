//! Hurried clicks and keys, none of which may destroy anything.

use super::*;
use crate::commands::Command;
use crate::page::Page;

fn with(path: &str, text: &str) -> Folders {
    let folders = Folders::small();
    folders.write(path, text);
    folders
}

/// Each key with the text that it types, as a keyboard sends them.
fn type_keys(window: &mut Window, text: &str) {
    for word in text.split_inclusive(' ') {
        window.type_text(word.trim_end());
        if word.ends_with(' ') {
            window.0.key_press(Key::Space);
            window.type_text(" ");
        }
    }
}

#[test]
fn add_on_a_list_of_lines_starts_a_new_line() {
    let barks = "- id: bye\n  when: departure\n  lines:\n    - First.\n    - Second.\n";
    let folders = with("barks/all.yaml", barks);
    let mut window = folders.open();
    window.go("barks.bye");
    window.click("Add to lines");
    window.type_text("Third.");
    window.save();
    assert_eq!(folders.read("barks/all.yaml"), format!("{barks}    - Third.\n"));
}

#[test]
fn tab_leads_from_a_choice_to_its_outcome_and_typing_never_deletes() {
    let event = "- id: toll\n  name: Toll\n  type: loyalty_test\n  prompt: A door.\n  choices:\n    - text: Pay.\n    - text: Leave.\n";
    let folders = with("events/all.yaml", event);
    let mut window = folders.open();
    window.go("events.toll");
    window.click("choices[0].text");
    window.key(Key::Tab);
    type_keys(&mut window, "It opens at last.");
    window.node("Delete choices[1]").focus();
    type_keys(&mut window, "a b c ");
    window.key(Key::Enter);
    window.save();
    let written = event.replace("Pay.\n", "Pay.\n      outcome: It opens at last.\n");
    assert_eq!(folders.read("events/all.yaml"), written);

    window.node("Delete choices[1]").focus();
    window.settle();
    window.key(Key::Delete);
    window.save();
    assert_eq!(folders.read("events/all.yaml"), written.replace("    - text: Leave.\n", ""));
}

#[test]
fn a_click_in_a_number_selects_it() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.click("cost");
    window.type_text("2");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("cost: 1", "cost: 2"));
}

#[test]
fn undo_and_redo_stay_with_the_pack_after_an_edit_made_on_the_playtest() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("cost", "2");
    window.0.state_mut().execute(Command::Go(Page::Playtest));
    window.command(Key::N);
    window.key(Key::Enter);
    window.command(Key::Z);
    window.command(Key::Z);
    assert!(!window.shows("Unsaved edits"));
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("cost: 1", "cost: 2"));
}

fn fill_column(folders: &Folders, first_cell: &str, typed: &str) -> Window {
    let mut window = folders.open();
    window.command(Key::B);
    window.click("Table");
    window.click(first_cell);
    window.command(Key::A);
    window.type_text(typed);
    window.key(Key::Enter);
    window
}

#[test]
fn a_formula_changes_only_the_cells_that_hold_a_number() {
    for (typed, result) in [("=damage+3", "7"), ("*1.6", "6")] {
        let folders = Folders::small();
        let mut window = fill_column(&folders, "damage of jab", typed);
        assert!(window.shows("Left 2 cells alone"), "{typed}");
        window.save();
        assert_eq!(folders.cards(), CARDS.replace("damage: 4", &format!("damage: {result}")));
    }
}

#[test]
fn a_formula_keeps_fractions_and_large_numbers() {
    let schema = r#"{"properties": {"id": {"type": "string"}, "weight": {"type": "number"}}}"#;
    let folders = Folders::new(&[
        ("pack.yaml", "{format: 1, id: db, name: Db, version: '1', ruleset: custom, kinds: {cards: card.json}}"),
        ("card.json", schema),
        ("cards/cards.yaml", "- {id: a, weight: 0.1}\n- {id: b, weight: 9007199254740993}\n"),
    ]);
    fill_column(&folders, "weight of a", "*3").save();
    assert_eq!(folders.cards(), "- {id: a, weight: 0.3}\n- {id: b, weight: 27021597764222979}\n");
}
