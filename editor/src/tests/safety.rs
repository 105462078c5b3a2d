//! No work is lost.

use super::*;

fn change_outside(folders: &Folders, window: &mut Window, old: &str, new: &str) {
    folders.write("cards/cards.yaml", &folders.cards().replace(old, new));
    window.wait_for("changed on disk");
    window.settle();
}

fn wait_for_journal(folders: &Folders, window: &mut Window, text: &str) {
    let holds = |entry: fs::DirEntry| {
        entry.path().extension().is_some_and(|end| end == "json")
            && fs::read_to_string(entry.path()).is_ok_and(|journal| journal.contains(text))
    };
    window.wait_until(|_| fs::read_dir(folders.beside("home/journal")).into_iter().flatten().flatten().any(holds));
}

#[test]
fn a_typed_word_or_a_drag_is_one_step() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.click("flavor");
    for letter in "Go on".chars() {
        window.type_text(&letter.to_string());
    }
    let start = window.node("Raise cost").rect().center();
    window.drag("Raise cost", &[10.0, 18.0, 26.0].map(|x| start + egui::vec2(x, 0.0)));
    assert_eq!(window.node("cost").value().unwrap(), "4");
    window.command(Key::Z);
    window.command(Key::Z);
    assert_eq!(
        (window.node("cost").value().unwrap(), window.node("flavor").value().unwrap()),
        ("1".into(), "Go ".into())
    );
    window.command(Key::Z);
    assert!(!window.shows("Unsaved edits"));
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.node("flavor").value().unwrap(), "Go ");
}

#[test]
fn invalid_content_saves_and_a_failed_save_keeps_the_edits() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("cost", "lots");
    let file = folders.path("cards/cards.yaml");
    let writable = fs::metadata(folders.path("cards/cards.yaml")).unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    fs::set_permissions(&file, locked).unwrap();
    window.save();
    assert!(window.shows("The pack was not saved"));
    assert!(window.shows("the file is read-only"));
    assert!(folders.cards() == CARDS);
    fs::set_permissions(&file, writable).unwrap();
    window.click("Try again");
    assert!(window.shows("1 error"));
    assert!(folders.cards() == CARDS.replace("cost: 1", "cost: lots"));
}

#[test]
fn closing_asks_first_and_a_pack_with_no_folder_asks_for_one() {
    let folders = Folders::new(&[]);
    let mut window = folders.open_on(Project::open(Origin::memory(SMALL_GAME)).unwrap());
    window.click("Raise cost");
    window.0.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
    window.settle();
    window.click("Save edits");
    window.type_text(folders.beside("pack").to_str().unwrap());
    window.key(Key::Enter);
    assert_eq!(folders.cards(), CARDS.replace("cost: 1", "cost: 2"));
}

#[test]
fn unsaved_work_comes_back_after_a_crash_and_not_after_a_discard() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("name", "Poke");
    wait_for_journal(&folders, &mut window, "Poke");
    assert!(!folders.open().shows("Unsaved edits"), "a running editor's journal is its own");
    drop(window);

    folders.write("cards/cards.yaml", &CARDS.replace("Hold fast", "Stand firm"));
    let mut window = folders.open();
    assert!(window.shows("Restored your unsaved edits to cards/cards.yaml"));

    window.save();
    assert_eq!(folders.cards(), CARDS.replace("'Jab'", "'Poke'").replace("Hold fast", "Stand firm"));

    window.fill("name", "Prod");
    wait_for_journal(&folders, &mut window, "Prod");
    window.command(Key::Q);
    window.click("Discard edits");
    drop(window);
    assert!(!folders.open().shows("Unsaved edits"));
}

#[test]
fn outside_changes_reload_and_a_collision_is_the_users_choice() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("cost", "0");
    folders.write("tags/all.yaml", "- {id: slow, name: Slow, group: card}\n");
    window.wait_for("Reloaded tags/all.yaml");

    change_outside(&folders, &mut window, "cost: 1", "cost: 4");
    window.save();
    assert!(folders.cards().contains("cost: 4"), "nothing is saved before the choice");
    window.click("Jab: cost. Theirs: 4");
    window.click("Keep these");
    assert!(!window.shows("Unsaved edits"));
    window.command(Key::Z);
    folders.write("cards/cards.yaml", &folders.cards().replace("Hold fast", "Stand firm"));
    window.wait_for("Your unsaved edits are kept too.");
    window.save();
    let both = CARDS.replace("Hold fast", "Stand firm");
    assert_eq!(folders.cards(), both.replace("cost: 1", "cost: 0"));

    window.fill("cost", "1");
    window.save();
    window.fill("cost", "2");
    window.save();
    folders.write("cards/cards.yaml", &folders.cards().replace("name: Smash", "name: Theirs"));
    window.wait_for("Reloaded cards/cards.yaml");
    window.command(Key::Z);
    window.save();
    assert_eq!(folders.cards(), both.replace("name: Smash", "name: Theirs"), "undo leaves another program's change");
}

#[test]
fn clashes_in_one_file_are_settled_field_by_field() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("cost", "0");
    window.fill("effects[0].damage.amount", "5");
    window.fill("name", "Poke");
    // The clashes are named after their own card, and not the one in view.
    window.go("cards.smash");
    let theirs = CARDS.replace("cost: 1", "cost: 4").replace("damage: 4", "damage: 9").replace("armor: 2", "armor: 1");
    change_outside(&folders, &mut window, CARDS, &theirs);
    assert!(window.shows("2 values also changed on disk"));
    window.click("Poke: cost. Mine: 0");
    assert!(window.shows("1 still to pick"));
    window.click("Poke: damage. Theirs: 9");
    window.click("Keep these");
    window.save();
    assert_eq!(folders.cards(), theirs.replace("cost: 4", "cost: 0").replace("'Jab'", "'Poke'"));
}

#[test]
fn a_file_that_git_left_in_conflict_is_shown_as_choices() {
    let folders = Folders::small();
    let git = |arguments: &str| {
        let mut command = std::process::Command::new("git");
        command.current_dir(folders.path("")).args(["-c", "user.name=A", "-c", "user.email=a@example.com"]);
        command.args(arguments.split(' ')).output().unwrap().status.success()
    };
    let commit = |text: &str| {
        folders.write("cards/cards.yaml", text);
        assert!(git("add ."));
        assert!(git("commit -m change"));
    };
    let mine = CARDS.replace("cost: 1", "cost: 0").replace("'Jab'", "'Poke'");
    assert!(git("init -b main"));
    commit(CARDS);
    assert!(git("switch -c other"));
    commit(&CARDS.replace("cost: 1", "cost: 4"));
    assert!(git("switch main"));
    commit(&mine);
    assert!(!git("merge other"));

    let mut window = folders.open();
    window.click("Choose…");
    assert!(window.shows("1 conflict in cards/cards.yaml"));
    window.click("Poke: cost. Theirs: 4");
    window.click("Keep these");
    window.save();
    assert_eq!(folders.cards(), mine.replace("cost: 0", "cost: 4"));

    window.wait_for("Set up merging by entry");
    window.click("Set up merging by entry");
    assert!(git("config merge.dossier.driver"));
    window.wait_for("Git now merges");
}

#[test]
fn a_file_that_does_not_parse_opens_as_text_and_is_never_overwritten() {
    let folders = Folders::small();
    let broken = CARDS.replace("flavor: Hold", "flavor: [Hold");
    folders.write("cards/cards.yaml", &broken);
    let mut window = folders.open();
    assert!(window.shows("does not parse"));
    assert!(window.0.query_by_label("cost").is_none());
    window.click("Table");
    window.click("cost of jab");
    window.type_text("3");
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.cards(), broken);
}

#[test]
fn half_typed_states_leave_no_trace_in_the_file() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.go("block");
    window.fill("flavor", "x");
    window.key(Key::Backspace);
    for letter in "No way".chars() {
        window.type_text(&letter.to_string());
    }
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("Hold fast.", "No way"));
}

#[test]
fn settings_and_journals_that_do_not_parse_are_kept_and_named() {
    let folders = Folders::small();
    let settings = "{\"hide_preview\": true,";
    let journal = "{\"format\": 1, \"pack\": \"half a";
    fs::create_dir_all(folders.beside("home/journal")).unwrap();
    fs::write(folders.beside("home/settings.json"), settings).unwrap();
    fs::write(folders.beside("home/journal/1.json"), journal).unwrap();
    let window = folders.open();
    assert!(window.shows("settings.json.damaged"));
    assert!(window.shows("1.json.damaged"));
    assert_eq!(fs::read_to_string(folders.beside("home/settings.json.damaged")).unwrap(), settings);
    assert_eq!(fs::read_to_string(folders.beside("home/journal/1.json.damaged")).unwrap(), journal);
    assert!(!folders.open().shows("damaged"));
}
