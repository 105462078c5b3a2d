//! Spreadsheets, translations and custom kinds.

use super::*;

#[test]
fn a_sheet_goes_out_and_comes_back_as_one_step() {
    let folders = Folders::small();
    let mut window = folders.open();
    let file = folders.beside("cards.csv");
    let run = |window: &mut Window, command: &str| {
        window.go(command);
        window.fill("File", file.to_str().unwrap());
        window.key(Key::Enter);
    };
    run(&mut window, ">export this kind");
    let sheet = fs::read_to_string(&file).unwrap();
    fs::write(&file, sheet.replace("Hold fast.", "Hold.").replace("rare,3", "rare,3.5")).unwrap();
    run(&mut window, ">import a spreadsheet");
    assert!(window.shows("is not a whole number"));
    fs::write(&file, sheet.replace("Hold fast.", "Hold.")).unwrap();
    window.click("Import");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("Hold fast.", "Hold."));
    window.command(Key::Z);
    window.save();
    assert_eq!(folders.cards(), CARDS);
}

#[test]
fn the_preview_shows_another_language() {
    let folders = Folders::small();
    folders.write("locales/de.po", "msgctxt \"cards.jab.name\"\nmsgid \"Jab\"\nmsgstr \"Stoß\"\n");
    let mut window = folders.open();
    window.pick("Language", "de");
    assert!(window.shows("Card face of Stoß"));
}

#[test]
fn a_json_database_is_edited_where_it_lies() {
    let schema = r#"{"properties": {"code": {"type": "string"}, "title": {"type": "string"}, "weight": {"type": ["number", "null"]}, "next": {"type": "string"}}}"#;
    let cards = "[\n    {\n        \"code\": \"01001\",\n        \"title\": \"Noise\",\n        \"weight\": 1.5,\n        \"next\": \"01001\"\n    }\n]\n";
    let kinds = "kinds: {cards: {schema: card.json, id: code, name: title, files: sets/*.json, references: {next: cards}, face: {cost: weight}}}";
    let folders = Folders::new(&[
        ("pack.yaml", &format!("format: 1\nid: db\nname: Db\nversion: '1'\nruleset: custom\n{kinds}")),
        ("card.json", schema),
        ("sets/core.json", cards),
    ]);
    let mut window = folders.open();
    assert!(window.shows("Card face of Noise"));
    window.fill("weight", "2.25");
    window.key(Key::F2);
    window.type_text("01002");
    window.key(Key::Enter);
    window.save();
    assert_eq!(folders.read("sets/core.json"), cards.replace("1.5", "2.25").replace("01001", "01002"));
    window.command(Key::N);
    window.key(Key::Enter);
    window.save();
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&folders.read("sets/core.json")).unwrap()[1]["title"],
        "New card"
    );
}

fn run_on(window: &mut Window, command: &str, file: &std::path::Path) {
    window.go(command);
    window.fill("File", file.to_str().unwrap());
    window.key(Key::Enter);
}

#[test]
fn a_sheet_with_edits_is_not_replaced_unasked_and_a_clash_waits_for_a_side() {
    let folders = Folders::small();
    let mut window = folders.open();
    let file = folders.beside("cards.csv");
    run_on(&mut window, ">export this kind", &file);
    let edited = fs::read_to_string(&file).unwrap().replace("starter,1", "starter,3").replace("Hold fast.", "Hold.");
    fs::write(&file, &edited).unwrap();
    window.fill("cost", "2");

    run_on(&mut window, ">export this kind", &file);
    assert!(window.shows("Replace this file?"));
    window.key(Key::Enter);
    assert_eq!(fs::read_to_string(&file).unwrap(), edited);

    run_on(&mut window, ">import a spreadsheet", &file);
    assert!(window.shows("1 value changed on both sides"));
    window.key(Key::Enter);
    assert!(window.shows("1 still to pick"));
    window.click("Keep the pack's F2");
    window.click("Import");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("cost: 1", "cost: 2").replace("Hold fast.", "Hold."));
}

#[test]
fn a_guessed_encoding_is_shown_and_can_be_changed() {
    let folders = Folders::small();
    let mut window = folders.open();
    let file = folders.beside("cards.csv");
    fs::write(&file, b"id,name\njab,Caf\xe9\n").unwrap();
    run_on(&mut window, ">import a spreadsheet", &file);
    window.pick("Encoding", "1253");
    assert!(window.shows("Cafι"));
    window.click("Import");
    window.save();
    assert_eq!(folders.cards(), CARDS.replace("Jab", "Cafι"));
}
