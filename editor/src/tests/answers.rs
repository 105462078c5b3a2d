//! Fights that are chosen for the user, and the one picker of sides.

use serde_json::json;

use super::*;
use crate::commands::Command;

/// The quick sim's win rates, in percent.
fn win_rates(window: &mut Window) -> Vec<f64> {
    window.wait_until(|window| window.shows("runs each") && !window.shows("Running…"));
    let labels = window.labels_with("%");
    labels.iter().filter_map(|label| label.strip_suffix('%')?.parse().ok()).collect()
}

#[test]
fn whatever_is_new_shows_close_fights_with_no_setup() {
    let folders = Folders::layer();
    let mut window = folders.open();
    for kind in ["factions", "cards", "enemies", "gear", "boss_traits", "trials"] {
        window.0.state_mut().execute(Command::New { kind: kind.into(), start: None });
        window.settle();
        window.key(Key::Enter);
        let rates = win_rates(&mut window);
        let close = rates.iter().filter(|rate| (5.0..=95.0).contains(*rate)).count();
        assert!(close >= 2, "{kind}: {rates:?}");
    }
}

#[test]
fn sides_are_picked_by_name_and_saved_as_a_matchup() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.click("Playtest");
    window.pick("Add Enemy", "rat");
    window.click("Save as a matchup…");
    window.type_text("Two Rats");
    window.key(Key::Enter);
    assert!(window.is_on("matchups.two_rats"));
    window.pick("players[0]", "jabs");
    window.pick("Add to players", "red");
    window.save();
    let saved = folders.entry("matchups", "two_rats");
    assert_eq!(saved["players"], json!([{"deck": "jabs"}, {"faction": "red"}]));
    assert_eq!(saved["enemies"].as_array().unwrap().len(), 2);
    assert!(!window.shows("error"));
}

#[test]
fn a_right_click_on_a_number_sweeps_it() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.go("enemies.rat");
    window.node("hp").click_secondary();
    window.settle();
    window.click("Sweep this number");
    // Three Jabs deal 12.
    window.wait_for("100.0% at 12, 0.0% at 13");
    assert!(!window.shows("enemies.rat.hp"));
}

#[test]
fn a_power_shows_on_the_unit_that_played_it() {
    let folders = Folders::small();
    let power = "- grant: {triggers: [{when: attack_made, effects: [{armor: 1}]}]}";
    folders.write("cards/cards.yaml", &CARDS.replace("- armor: 2", power));
    let mut window = folders.open();
    window.click("Playtest");
    assert!(!window.shows("Power: Jab"));
    window.click("Play Jab");
    assert!(window.shows("Power: Jab"));
}
