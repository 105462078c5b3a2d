//! The table, the gallery and the YAML view.

use super::*;

fn table(folders: &Folders) -> Window {
    let mut window = folders.open();
    window.command(Key::B);
    window.click("Table");
    window
}

fn copied(window: &mut Window) -> String {
    window.0.event(Event::Copy);
    let text = |window: &Window| {
        let commands = &window.0.output().platform_output.commands;
        commands.iter().find_map(|command| {
            if let egui::OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        })
    };
    window.wait_until(|window| text(window).is_some());
    text(window).unwrap()
}

#[test]
fn a_filtered_column_takes_arithmetic_as_one_step() {
    let folders = Folders::small();
    let mut window = table(&folders);
    window.fill("Filter", "cots > 1");
    assert!(window.shows("There is no column cots; did you mean cost?"));
    window.fill("Filter", "cost >= 2 and rarity != starter");
    assert!(window.shows("2 of 3"));
    assert!(!window.shows("cost of jab"));
    window.click("cost of smash");
    window.click_with(Modifiers::SHIFT, "cost of block");
    window.fill("Change the selected cells", "*3/2");
    window.click("Change 2 cells");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("cost: 3", "cost: 4").replace("cost: 2", "cost: 3"));
    window.command(Key::Z);
    window.save();
    assert_eq!(folders.cards(), CARDS);
    window.click("Gallery");
    assert!(window.shows("Face of Smash"));
    assert!(!window.shows("Face of Jab"));
}

#[test]
fn cells_are_typed_over_in_sorted_order() {
    let folders = Folders::small();
    let mut window = table(&folders);
    window.click("Sort by rarity");
    // Starter, common, rare: the cell below Jab's is Block's.
    window.click("armor of jab");
    for typed in ["+1", "=cost * 4", "7"] {
        window.type_text(typed);
        window.key(Key::Enter);
    }
    window.click("type of jab");
    window.type_text("spell");
    window.key(Key::Enter);
    assert!(window.shows("spell is not allowed here"));
    window.save();
    assert_eq!(
        folders.cards(),
        CARDS
            .replace("armor: 2", "armor: 3")
            .replace("armor: 5", "armor: 8")
            .replace("dazed\n", "dazed\n    - armor: 7\n")
    );
}

#[test]
fn cells_go_to_a_spreadsheet_as_text_and_come_back_by_id() {
    let folders = Folders::small();
    let original = CARDS.replace("name: Block", "name: =1+1");
    folders.write("cards/cards.yaml", &original);
    let mut window = table(&folders);
    window.click("id of smash");
    window.click_with(Modifiers::SHIFT, "name of block");
    assert_eq!(copied(&mut window), "id\tname\nsmash\tSmash\nblock\t'=1+1\n");
    window.click("id of jab");
    window.command(Key::A);
    let everything = copied(&mut window);
    window.send(Event::Paste(everything));
    assert!(window.shows("Changed 0 cells."));

    window.send(Event::Paste("id\tcost\r\nblock\t1\r\njab\t0.5\r\n".into()));
    assert!(window.shows("In cost of cards.jab, 0.5 is not a whole number"));
    assert!(!window.shows("Unsaved edits"));
    window.send(Event::Paste("Cost\tID\tdamage\t\r\n1\tblock\t\r\n0\tflick\t2\r\n".into()));
    window.click("cost of jab");
    window.send(Event::Paste("2\n4\n".into()));
    window.save();
    let flick = "\n- id: flick\n  name: Flick\n  faction: neutral\n  type: attack\n  rarity: starter\n  cost: 0\n  effects:\n    - damage: 2\n";
    assert_eq!(
        folders.cards(),
        original
            .replace("cost: 3", "cost: 4")
            .replace("cost: 2", "cost: one")
            .replace("cost: 1", "cost: 2")
            .replace("cost: one", "cost: 1")
            + flick
    );
}

#[test]
fn the_yaml_is_in_step_with_the_form_and_keeps_its_line_ends() {
    let folders = Folders::small();
    folders.write("cards/cards.yaml", &CARDS.replace('\n', "\r\n"));
    let mut window = folders.open();
    window.click("Raise cost");
    window.click("YAML");
    assert_eq!(window.node("File text").value().unwrap(), CARDS.replace("cost: 1", "cost: 2"));
    window.click("File text");
    assert!(window.shows("Card face of Block"), "the entry under the cursor is the current one");
    window.type_text("  exhaust: true");
    window.key(Key::Enter);
    assert!(window.shows("Card face of Block: Gain 5 Armor. Exhaust."));
    window.save();
    assert_eq!(folders.cards(), (CARDS.replace("cost: 1", "cost: 2") + "  exhaust: true\n  ").replace('\n', "\r\n"));
}

#[test]
fn a_long_file_is_edited_a_part_at_a_time() {
    let folders = Folders::small();
    let tags: String = (0..2000).map(|number| format!("- {{id: tag_{number}, name: Tag, group: card}}\n")).collect();
    folders.write("tags/all.yaml", &tags.replace("tag_1000, name: Tag", "tag_1000, name: [Tag]"));
    let mut window = folders.open();
    window.go("tags/all.yaml");
    window.0.state_mut().execute(crate::commands::Command::Reveal(
        crate::page::Page::File("tags/all.yaml".into()),
        crate::commands::Spot { offset: tags.find("- {id: tag_1000"), ..Default::default() },
    ));
    window.settle();
    assert!(window.shows("of 2001"));
    assert!(window.node("File text").value().unwrap().len() < tags.len() / 2);
    window.type_text("# ");
    window.save();
    assert_eq!(
        folders.read("tags/all.yaml"),
        tags.replace("- {id: tag_1000, name: Tag", "# - {id: tag_1000, name: [Tag]")
    );
}

#[test]
fn a_cell_is_finished_by_tab_an_arrow_or_a_command() {
    let folders = Folders::small();
    let mut window = table(&folders);
    window.click("cost of jab");
    for (typed, key) in [("2", Key::Tab), ("5", Key::ArrowDown), ("/0", Key::Enter)] {
        window.type_text(typed);
        window.key(key);
    }
    assert!(window.shows("this divides by 0"), "and the cursor stays on that cell");
    window.type_text("7");
    window.save();
    let project = folders.project();
    let numbers = project
        .entries_of("cards")
        .map(|card| card.value(project.model()))
        .map(|card| (card["cost"].as_u64(), card["unlock_level"].as_u64()));
    assert_eq!(numbers.collect::<Vec<_>>(), [(Some(2), Some(5)), (Some(3), Some(7)), (Some(2), None)]);
}

#[test]
fn the_yaml_cursor_follows_an_undo_and_a_slip_keeps_the_entry() {
    let folders = Folders::small();
    let mut window = folders.open();
    window.click("YAML");
    window.click("File text");
    for key in [Key::ArrowUp, Key::ArrowUp, Key::End] {
        window.key(key);
    }
    window.type_text(": [oops");
    assert!(window.shows("does not parse"));
    assert!(!window.shows("Card face of Smash"));
    window.command(Key::Z);
    window.type_text("0");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("armor: 5", "armor: 50"));
}

#[test]
fn a_negative_number_stays_as_it_is_when_its_cell_is_opened() {
    let folders = Folders::small();
    folders.write("cards/cards.yaml", &CARDS.replace("cost: 1", "cost: -2"));
    let mut window = table(&folders);
    window.click("cost of jab");
    window.key(Key::Enter);
    window.key(Key::Enter);
    window.settle();
    assert!(!window.shows("Unsaved edits"));
    assert!(window.shows("Changed 0 cells."));
}

#[test]
fn a_cell_keeps_what_is_typed_while_another_window_is_in_front() {
    let folders = Folders::small();
    let mut window = table(&folders);
    window.click("cost of jab");
    window.type_text("2");
    for is_focused in [false, true] {
        window.0.input_mut().focused = is_focused;
        window.send(Event::WindowFocused(is_focused));
    }
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.entry("cards", "jab")["cost"], 2);
}
