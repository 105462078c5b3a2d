//! What the table does that a designer would otherwise need a spreadsheet for.

use serde_json::json;

use super::*;

fn table(folders: &Folders) -> Window {
    let mut window = folders.open();
    window.command(Key::B);
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::B);
    window.click("Table");
    window
}

fn type_in(window: &mut Window, cell: &str, text: &str) {
    window.click(cell);
    window.type_text(text);
    window.key(Key::Enter);
}

#[test]
fn stacks_branches_and_upgrades_have_cells() {
    let folders = Folders::small();
    let effects = "- apply: {status: dazed, stacks: 2}\n    - if: self.hp < 5\n      then: [{damage: 3}]";
    let original = CARDS.replace("- armor: 5", effects);
    folders.write("cards/cards.yaml", &original);
    let mut window = table(&folders);
    type_in(&mut window, "dazed of block", "+1");
    type_in(&mut window, "then.damage of block", "8");
    type_in(&mut window, "upgrade1.damage of jab", "*1.2");
    type_in(&mut window, "dazed of smash", "1");
    window.save();
    let changed = original.replace("stacks: 2", "stacks: 3").replace("damage: 3", "damage: 8").replace(": 6}", ": 7}");
    assert_eq!(folders.entry("cards", "smash")["effects"][1], json!({"apply": {"status": "dazed", "stacks": 1}}));
    assert_eq!(folders.cards().split("# A slow").next(), changed.split("# A slow").next());
    assert_eq!(folders.cards().split("id: block").last(), changed.split("id: block").last());
}

#[test]
fn columns_are_hidden_worked_out_grouped_and_summed_and_stay_so() {
    let folders = Folders::small();
    let mut window = table(&folders);
    assert!(window.shows("Total of cost: 6"));
    window.click(&window.labels_with("Columns").remove(0));
    window.click("Show rarity");
    window.fill("Its heading", "Value");
    window.fill("Its formula", "armor / cost");
    window.click("Add the column");
    window.pick("Group by", "faction");
    window.pick("Totals", "mean");
    drop(window);

    let mut window = folders.open();
    window.click("Table");
    assert!(!window.shows("Sort by rarity"));
    // Jab has 2 for 1, and Block 5 for 2. Smash has none, and a blank counts for nothing in a mean.
    assert!(window.shows("Total of value: 2.25"), "{:?}", window.labels_with("Total of"));
    assert!(window.shows("red: red (2)"));
    assert!(window.shows("neutral: 2.5"));
    assert!(!window.shows("Unsaved edits"));
}

#[test]
fn the_top_row_is_filled_down() {
    let folders = Folders::small();
    let mut window = table(&folders);
    window.click("cost of jab");
    window.click_with(Modifiers::SHIFT, "cost of block");
    window.command(Key::D);
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("cost: 3", "cost: 1").replace("cost: 2", "cost: 1"));
}

#[test]
fn rows_with_no_ids_are_pasted_by_name() {
    let folders = Folders::small();
    let mut window = table(&folders);
    window.click("cost of jab");
    window.send(Event::Paste("Name\tCost\tDamage\nJAB\t2\t4\nLow Blow\t0\t3\n".into()));
    window.save();
    assert_eq!(folders.entry("cards", "jab")["cost"], 2);
    let added = folders.entry("cards", "low_blow");
    assert_eq!((&added["name"], &added["cost"]), (&json!("Low Blow"), &json!(0)));
    assert_eq!(added["effects"], json!([{"damage": 3}]));

    window.send(Event::Paste("Name\tCost\nNew\t1\nnew\t2\n".into()));
    assert_eq!(window.labels_with("Line 3 has new again").len(), 2, "in the status bar, and as a toast");
    assert!(!window.shows("Unsaved edits"));
}

#[test]
fn impact_is_simulated_for_the_listed_rows() {
    let folders = Folders::layer();
    let card = "{id: nova, name: Nova, faction: neutral, type: attack, rarity: rare, cost: 1, effects: [{damage: 40}]}";
    folders.write("cards/nova.yaml", card);
    let mut window = table(&folders);
    window.command(Key::M);
    window.click("Simulate impact");
    window.wait_for("Total of impact");
    let total = |column: &str| -> f64 {
        let label = window.labels_with(&format!("Total of {column}: ")).remove(0);
        label.rsplit(' ').next().unwrap().parse().unwrap()
    };
    assert!(total("impact") > 5.0);
    assert!(total("budget") > 300.0);
}
