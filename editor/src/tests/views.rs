//! The purpose-built views, and the playtest table.

use super::*;
use crate::commands::Command;
use crate::page::Page;

#[test]
fn a_deck_is_built_from_the_library_and_charted() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.go("jabs deck");
    window.click("Add Smash to the deck");
    window.click("Remove a copy of jab");
    window.click("Upgrade a copy of jab");
    assert!(window.shows("Cost curve: 0 at 0, 9 at 1, 0 at 2, 1 at 3"));
    window.save();
    assert!(folders.read("decks/all.yaml").ends_with("    jab: 8\n    smash: 1\n    jab+: 1\n"));
    window.click("Overview");
    assert!(window.shows("Cards by rarity: 1 at Starter, 1 at Common, 1 at Rare, 0 at Epic"));
    assert!(window.shows("Cards by unlock level: 3 at 1"));
}

#[test]
fn an_enemy_shows_its_odds_and_scaling_and_a_trait_its_terminal() {
    let folders = Folders::small();
    let act = "{id: late, name: Late, number: 2, missions: {min: 1, max: 2}, modifiers: [{adjust: max_hp, percent: 200}, {adjust: damage_dealt, add: 2}]}";
    folders.write("acts/all.yaml", act);
    folders.write(
        "boss_traits/all.yaml",
        "{id: grim, name: Grim, risk_score: 1, telegraph: It glares., receipt_lines: {win: Done.}}",
    );
    let mut window = folders.open();
    window.go("rat enemy");
    assert!(["self.hp < 5", "100%", "26 HP, 0 Armor", "11 damage"].iter().all(|part| window.shows(part)));
    window.go("grim");
    window.fill("receipt_lines.win[0]", "{trait} fell in {rou");
    window.key(Key::Enter);
    assert!(window.shows("> Grim fell in 6"));
}

#[test]
fn a_fight_is_played_by_hand_taken_back_and_saved_as_a_passing_scenario() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.click("Playtest");
    assert!(window.shows("Bite at Red, to take 9 HP"));
    window.click("Play Jab");
    window.click("Play Jab");

    assert!(window.shows("5/13 HP"));
    assert!(window.shows("Bite at Red, to take 5 HP"));
    window.command(Key::Z);
    window.click("End turn");
    assert!(window.shows("armor: 9 -2 = 7"));
    assert!(window.shows("13/20 HP"));
    assert!(window.shows("Timeout in round 1"));
    window.click("Save as a scenario…");
    window.type_text("by_hand");
    window.key(Key::Enter);
    window.save();
    assert!(folders.read("scenarios/scenarios.yaml").contains("player.hp == 13 and player.armor == 0"));
    window.wait_for("All 2 pass");
}

#[test]
fn a_weight_typed_in_the_grid_changes_the_exact_odds_and_one_number_on_disk() {
    let folders = Folders::small();
    let table = "id: walk\nname: Walk\nsteps:\n  - both: {combat: 1, rest: 1}\n  - both: {combat: 1, rest: 1}\n  - both: {boss: 1}\nrequires:\n  - {nodes: rest, at_least: 1}\n";
    folders.write("node_tables/all.yaml", table);
    let mut window = folders.open();
    window.go("walk");
    // Of four even lanes, one has no rest, and two of the other three start with one.
    assert!(window.shows("Rolled again 25.0% of the time"));
    assert!(window.shows("66.7%"));
    assert!(window.shows("Sample 1, risk step 3: boss"));
    window.fill("Weight of rest at step 1", "3");
    assert!(window.shows("Rolled again 12.5% of the time"));
    assert!(window.shows("85.7%"));
    window.save();
    assert_eq!(folders.read("node_tables/all.yaml"), table.replacen("rest: 1", "rest: 3", 1));
}

#[test]
fn each_other_game_opens_on_every_kind_and_is_played_by_hand() {
    for (game, sign_of_play) in [("forward", "== Card 1"), ("cardshark", " against "), ("shattered_dungeon", " plays ")]
    {
        let folders = Folders::new(&[(
            "pack.yaml",
            &format!("format: 1\nid: mine\nname: Mine\nversion: '1'\nruleset: {game}\nextends: [{game}]"),
        )]);
        let project = folders.project();
        let mut window = folders.open();
        for entry in project.model().kinds().iter().filter_map(|kind| project.entries_of(&kind.name).next()) {
            window.0.state_mut().execute(Command::Go(Page::form(&entry.address)));
            window.settle();
            assert!(window.shows(&entry.address.id), "{}", entry.address);
        }
        window.click("Playtest");
        for _ in 0..3 {
            window.click("Auto");
        }
        assert!(window.shows(sign_of_play), "{game}");
    }
}
