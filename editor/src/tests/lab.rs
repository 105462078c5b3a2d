//! The lab, on a game whose win rates are known.

use super::*;

/// Three Jabs deal 12, which is one short of the Rat's HP.
fn folders() -> Folders {
    let folders = Folders::small();
    folders.write(
        "targets/all.yaml",
        "- {id: beatable, name: The Rat can be beaten, matchup: cellar, expect: win_rate > 0.9}\n",
    );
    folders
}

fn run(window: &mut Window, tab: &str, awaited: &str) {
    window.click(tab);
    window.click("Run");
    window.wait_for(awaited);
}

#[test]
fn a_missed_target_is_tuned_compared_and_saved() {
    let folders = folders();
    let mut window = folders.open();
    window.click("Lab");
    run(&mut window, "Balance", "0 met, 1 missed (1 new)");
    window.click("Sweep");
    window.pick("Add a number", "rat.hp");
    run(&mut window, "Sweep", "100.0% at 12, 0.0% at 13");
    run(&mut window, "Tune", "The targets are met with 1 change");
    window.click("Apply");
    run(&mut window, "Compare", "+100.0");
    window.click("Save the report…");
    window.key(Key::Enter);
    assert!(folders.read("dist/comparison.html").contains("Something moved in 1 of 1 matchup."));
    window.save();
    assert!(folders.read("enemies/all.yaml").contains("hp: 12\n"));
}

#[test]
fn a_cell_of_the_matrix_replays_its_run_a_step_at_a_time() {
    let folders = folders();
    let mut window = folders.open();
    window.click("Lab");
    run(&mut window, "Matrix", "Rat, Jabs: 0% ! / 0%");
    window.click("Rat, Jabs: 0% ! / 0%");
    assert!(window.shows("13/13 HP"));
    assert!(window.shows("Ends in a timeout"));
    window.click("Next step");
    assert!(window.shows("9/13 HP"));
}

#[test]
fn a_missed_target_has_a_button_that_suggests_a_fix() {
    let folders = folders();
    let mut window = folders.open();
    window.click("Lab");
    run(&mut window, "Balance", "0 met, 1 missed (1 new)");
    window.click("Suggest a fix");
    window.wait_for("Repair 1");
    window.click("Apply");
    run(&mut window, "Balance", "1 met, 0 missed");
}

#[test]
fn one_click_saves_a_deck_that_was_found_and_a_second_adds_no_more() {
    let folders = folders();
    let mut window = folders.open();
    window.click("Lab");
    run(&mut window, "Decks", "The strongest legal decks");
    window.click("Save this deck");
    window.click("Save this deck");
    window.save();
    let found = |entry: &&dossier_content::SourceEntry| entry.address.id.contains("_lab_");
    assert_eq!(folders.project().entries().filter(found).count(), 1);
}

#[test]
fn the_quick_sim_adds_an_experts_figure() {
    let folders = folders();
    let mut window = folders.open();
    window.wait_for("An expert: ");
}
