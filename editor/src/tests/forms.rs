//! The form.

use super::*;
use crate::commands::Command;
use crate::page::{Page, View};

#[test]
fn a_changed_number_reaches_the_face_the_sim_the_scenarios_and_one_line_on_disk() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.wait_for("All 1 pass");
    window.wait_for("0.0 to 0.4%");
    // Three Jabs of 4 leave the Rat 1 HP, and three of 5 always win.
    window.fill("effects[0].damage.amount", "5");
    assert!(window.shows("Card face of Jab: Deal 5 damage. Gain 2 Armor."));
    assert!(window.shows("Unsaved edits in 1 file"));
    window.wait_for("+100.0");
    window.wait_for("1 of 1 fail");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("damage: 4", "damage: 5"));
    window.wait_until(|window| !window.shows("+100.0"));
    window.click("one_jab");
    window.wait_for("Expected enemy.hp == 9, but enemy.hp is 8.");
}

#[test]
fn an_edit_that_changes_nothing_leaves_the_sim_and_the_scenarios_running() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.wait_for("0.0 to 0.4%");
    let amount = dossier_schema::Path::of("effects").index(0).key("damage");
    let set = || {
        Command::Edit(dossier_content::Edit::set(
            &dossier_schema::Address::new("cards", "jab"),
            amount.clone(),
            5.into(),
        ))
    };
    window.0.state_mut().execute(set());
    window.wait_for("Deal 5 damage");
    window.0.state_mut().execute(set());
    window.wait_for("+100.0");
    window.wait_for("1 of 1 fail");
}

#[test]
fn a_new_card_is_built_with_pickers_chips_completion_and_an_upgrade() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.click("New card");
    window.type_text("Low Blow");
    window.click("Start from: Blank");
    window.fill("Its file", "tricks");
    window.key(Key::Enter);
    window.pick("rarity", "epi");
    window.pick("Add to tags", "sw");
    window.pick("Add to effects", "damage");
    window.type_text("3 + self.arm");
    window.key(Key::Tab);
    window.pick("Set a field of effects[0]", "hits");
    window.key(Key::Backspace);
    window.type_text("2");
    window.click("Add to upgrades");
    window.pick("Add to upgrades[0]", "cost");
    window.type_text("0");
    window.save();
    let card = serde_json::json!({
        "id": "low_blow", "name": "Low Blow", "faction": "neutral", "type": "attack", "rarity": "epic", "cost": 1,
        "effects": [{"damage": {"amount": "3 + self.armor", "hits": 2}}], "tags": ["swift"],
        "upgrades": [{"effects[0].damage.hits": 2, "cost": 0}],
    });
    let project = folders.project();
    let entry = project.entry(&dossier_schema::Address::new("cards", "low_blow")).unwrap();
    assert_eq!((entry.definition.file.path(), entry.value(project.model())), ("cards/tricks.yaml", card));
}

#[test]
fn blocks_are_dragged_duplicated_and_deleted_and_upgrades_follow_them() {
    let folders = Folders::small();
    let mut window = folders.open();
    let below = window.node("Add to effects").rect().center();
    window.drag("Drag effects[0]", &[below - egui::vec2(0.0, 20.0), below]);
    window.save();
    assert_eq!(
        folders.cards(),
        CARDS.replace("damage: 4\n    - armor: 2", "armor: 2\n    - damage: 4").replace("effects[0]", "effects[1]")
    );

    window.click("Options of effects[0]");
    window.click("Duplicate block");
    assert!(window.shows("Gain 2 Armor. Gain 2 Armor. Deal 4 damage."));
    window.click("Delete effects[1]");
    window.pick("Add to effects", "if");
    let inside = window.node("Add to effects[2].then").rect().center();
    window.drag("Drag effects[1]", &[inside - egui::vec2(0.0, 20.0), inside]);
    window.save();
    assert!(
        folders.cards().contains("- armor: 2\n    - if: true\n      then:\n        - damage: 4\n"),
        "{}",
        folders.cards()
    );
    assert!(folders.cards().contains("{\"effects[1].then[0].damage.amount\": 6}"));
}

#[test]
fn an_inherited_value_is_patched_explained_and_reverted() {
    let folders = Folders::small();
    fs::rename(folders.beside("pack"), folders.beside("base")).unwrap();
    folders.write("pack.yaml", &format!("{}extends: [../base]\n", SMALL_GAME[0].1));
    let mut window = folders.open();
    window.click("Raise cost");
    assert!(window.shows("Changed here. It is 1 in the parent pack."));
    window.save();
    assert_eq!(folders.read("cards/cards.yaml"), "- id: jab\n  patch: true\n  cost: 2\n");
    window.click("Revert cost");
    window.save();
    assert_eq!(folders.read("cards/cards.yaml").trim(), "");
}

#[test]
fn a_dropped_picture_is_copied_in_and_cropped() {
    let folders = Folders::small();
    let picture = dossier_render::Image::sheet(40, 80, 128).unwrap().to_png().unwrap();
    fs::write(folders.beside("photo.jpg"), &picture).unwrap();
    fs::write(folders.beside("notes.png"), "words").unwrap();
    let mut window = folders.open();
    window.drop_file(folders.beside("notes.png"));
    assert!(window.shows("it is not a WebP, PNG or JPEG picture"));
    assert!(!window.shows("Unsaved edits"));
    window.drop_file(folders.beside("photo.jpg"));
    let crop = window.node("Crop of the picture").rect();
    window.drag("Crop of the picture", &[crop.center_bottom(), crop.lerp_inside([0.5, 0.25])]);
    window.save();
    assert_eq!(fs::read(folders.path("assets/cards/art/art_jab_v01.png")).unwrap(), picture);
    let project = folders.project();
    let art = &project.entries().next().unwrap().value(project.model())["art"];
    assert_eq!(*art, serde_json::json!({"file": "assets/cards/art/art_jab_v01.png", "focus_x": 50, "focus_y": 25}));
}

#[test]
fn every_view_of_every_kind_changes_nothing_by_being_shown() {
    let folders = Folders::new(&[]);
    let project = Project::open(Origin::Builtin("expedition")).unwrap();
    let mut window = folders.open_on(project.clone());
    window.command(Key::J);
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::B);
    for kind in project.model().kinds() {
        // The pack has no templates of its own.
        let longest = project.entries_of(&kind.name).max_by_key(|entry| entry.definition.text().len());
        let Some(entry) = longest else { continue };
        for (view, sign) in [
            (View::Form, "This pack's own".to_owned()),
            (View::Table, "Sort by id".into()),
            (View::Yaml, "File text".into()),
        ] {
            window.0.state_mut().execute(Command::Go(Page::Entries(entry.address.clone(), view)));
            window.wait_for(&sign);
            assert!(!window.shows("Unsaved edits"), "{}", entry.address);
        }
    }
}

#[test]
fn an_x_cost_is_typed_and_an_effect_on_cards_starts_as_one_that_works() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.fill("cost", "X");
    window.key(Key::Enter);
    for effect in ["move_cards", "transform_cards", "change_cards"] {
        window.pick("Add to effects", effect);
    }
    assert!(
        window.shows("Put a card from your discard pile into your hand. Transform a card in your hand into a Jab.")
    );
    assert!(!window.shows("error: "));
    window.save();
    assert!(folders.cards().contains("cost: X\n"));
}

#[test]
fn every_kind_can_be_started_and_each_of_its_lists_and_records_added_to() {
    let folders = Folders::small();
    let model = dossier_schema::Ruleset::Expedition.model();
    let mut window = folders.open();
    for key in [Key::B, Key::J] {
        window.command(key);
    }
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::B);
    let at_first = folders.project();
    // Every kind gets an entry first, since a reference needs something to pick.
    for kind in model.kinds().iter().filter(|kind| kind.name != "settings") {
        window.0.state_mut().execute(Command::New { kind: kind.name.clone(), start: None });
        window.settle();
        window.key(Key::Enter);
        assert!(window.shows(&format!("Added the {} ", kind.noun)), "{}", kind.name);
    }
    window.save();
    for kind in model.kinds().iter().filter(|kind| kind.name != "settings") {
        let project = folders.project();
        let entry =
            &project.entries_of(&kind.name).find(|entry| at_first.entry(&entry.address).is_none()).unwrap().address;
        window.0.state_mut().execute(Command::Go(Page::form(entry)));
        window.settle();
        for key in
            model.shape(&kind.name).fields().map(|field| field.key).filter(|key| !["aliases", "allow"].contains(key))
        {
            let Some(label) = [format!("Add to {key}"), format!("Add {key}")]
                .into_iter()
                .find(|label| window.0.query_by_label(label).is_some())
            else {
                continue;
            };
            window.node(&label).click_accesskit();
            window.settle();
            // A new enemy has no moves to open with or to go round.
            if ["opening", "cycle"].contains(&key) && window.shows("Nothing to choose from") {
                window.key(Key::Escape);
                continue;
            }
            if window.0.query_by_label("Filter the choices").is_some() {
                window.key(Key::Enter);
            }
            assert!(window.shows("Unsaved edits"), "{entry}: {label}");
            window.command(Key::Z);
        }
    }
}
