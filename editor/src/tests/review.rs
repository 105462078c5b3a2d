//! The Changes page.

use super::*;

#[test]
fn each_change_shows_both_faces_and_is_reverted_alone() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("effects[0].damage.amount", "5");
    window.go("cards.block");
    window.fill("cost", "1");
    window.command(Key::N);
    window.type_text("Flick");
    window.key(Key::Enter);
    window.go("cards.smash");
    window.go(">delete");
    window.click("Delete");

    window.command(Key::R);
    for part in ["Before: Deal 4 damage", "Now: Deal 5 damage", "Card added", "Card removed"] {
        assert!(window.shows(part), "{part}");
    }
    for name in ["Jab", "Flick", "Smash"] {
        window.click(&format!("Revert {name}"));
    }
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("cost: 2", "cost: 1"));
    assert!(window.shows("No changes"));
}

#[test]
fn a_saved_patch_is_listed_against_the_parent() {
    let folders = Folders::layer();
    folders.write("enemies/patches.yaml", "- {id: scout, patch: true, hp: 99}\n");
    let mut window = folders.open();
    window.command(Key::R);
    assert!(window.shows("No changes"));
    window.click("The parent pack");
    assert!(window.shows("Enemy changed"));
    window.click("Revert Scout");
    window.save();
    assert_ne!(folders.entry("enemies", "scout")["hp"], 99);
}

#[test]
fn a_saved_edit_is_listed_against_the_last_commit() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.command(Key::R);
    window.click("The last commit in git");
    assert!(window.shows("Nothing to compare with"));

    let git = |arguments: &[&str]| {
        let mut command = std::process::Command::new("git");
        command.args(["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]);
        command.args(arguments).current_dir(folders.path("")).output().is_ok_and(|output| output.status.success())
    };
    // The tests need only Rust.
    if !git(&["init"]) {
        return;
    }
    assert!(git(&["add", "."]) && git(&["commit", "-m", "Start"]));
    window.go("cards.jab");
    window.fill("cost", "0");
    window.save();
    window.command(Key::R);
    window.click("Revert Jab");
    window.save();
    assert_eq!(folders.cards(), CARDS);
}
