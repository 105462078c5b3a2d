//! Sheets that come back to a pack which has moved on, and workbooks with more in them than values.

use dossier_content::{Edit, Origin, Project};
use dossier_schema::{Address, Path};
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use serde_json::{Value, json};

use super::*;
use crate::{Choices, Side};

const SCHEMA: &str = r#"{"required": ["id"], "properties": {"id": {"type": "string"}, "name": {"type": "string"},
    "cost": {"type": ["integer", "null"]}, "Rules Text": {"type": "string"}}}"#;
const CARDS: &str =
    "- {id: a, name: Ash, cost: 1, back: '002'}\n- {id: b, name: Bolt, cost: 2}\n- {id: c, name: Coal, cost: 3}\n";

fn project() -> Project {
    let manifest = "{format: 1, id: x, name: X, version: '1', ruleset: custom, kinds: {cards: card.json}}";
    Project::open(Origin::memory([("pack.yaml", manifest), ("card.json", SCHEMA), ("cards/all.yaml", CARDS)])).unwrap()
}

fn exported(project: &Project) -> String {
    String::from_utf8(export(project, &dossier_validator::check(project).pack, "cards", SheetType::Csv).unwrap().0)
        .unwrap()
}

fn with(project: &Project, id: &str, key: &str, value: Value) -> Project {
    project.apply(&Edit::set(&Address::new("cards", id), Path::of(key), value)).unwrap()
}

fn imported(project: &Project, bytes: impl AsRef<[u8]>, choices: Choices) -> Result<Import, SheetError> {
    import(project, "cards", bytes.as_ref(), &ImportOptions { choices, ..ImportOptions::default() })
}

fn text_after(project: &Project, bytes: impl AsRef<[u8]>) -> String {
    let done = imported(project, bytes, Choices::default()).unwrap();
    done.project.own().file("cards/all.yaml").unwrap().text().to_owned()
}

#[test]
fn only_the_sheets_own_edits_are_applied_however_it_is_sorted() {
    let sheet = exported(&project()).replace("Ash", "Ashes");
    let moved_on = with(&with(&project(), "a", "cost", json!(9)), "b", "name", json!("Blitz"));
    let moved_on = moved_on.apply(&Edit::Delete(Address::new("cards", "c"))).unwrap();
    let wanted = "- {id: a, name: Ashes, cost: 9, back: '002'}\n- {id: b, name: Blitz, cost: 2}\n";
    assert_eq!(text_after(&moved_on, &sheet), wanted);

    let mut lines: Vec<&str> = sheet.lines().collect();
    lines[1..].reverse();
    assert_eq!(text_after(&moved_on, lines.join("\r\n")), wanted);

    // People often sort without the last column, and a spreadsheet takes `002` for a number.
    let mut rows: Vec<(&str, &str)> = sheet.lines().map(|line| line.rsplit_once(',').unwrap()).collect();
    (rows[1].0, rows[2].0) = (rows[2].0, rows[1].0);
    let torn: String = rows.iter().map(|(cells, base)| format!("{},{base}\n", cells.replace("002", "2"))).collect();
    assert_eq!(text_after(&moved_on, torn), wanted);
}

#[test]
fn a_cell_that_changed_on_both_sides_waits_for_a_choice() {
    let sheet = exported(&project()).replace("Bolt,2", "Bolt,5").replace("Coal", "Coke");
    let moved_on = with(&project(), "b", "cost", json!(7));
    let Err(SheetError::Clashes(clashes)) = imported(&moved_on, &sheet, Choices::default()) else { panic!("no clash") };
    assert_eq!(
        clashes.iter().map(|clash| format!("{}: {clash}", clash.cell)).collect::<Vec<_>>(),
        ["C3: `cards.b.cost` has `5` here, and has since become `7` in the pack"]
    );
    for (side, cost) in [(Side::Pack, "7"), (Side::File, "5")] {
        let choices = Choices { by_cell: [("C3".to_owned(), side)].into(), otherwise: None };
        let done = imported(&moved_on, &sheet, choices).unwrap().project;
        assert_eq!(
            done.own().file("cards/all.yaml").unwrap().text(),
            CARDS.replace("cost: 2", &format!("cost: {cost}")).replace("Coal", "Coke")
        );
    }
    let agreed = with(&project(), "b", "cost", json!(5));
    assert_eq!(text_after(&agreed, &sheet), CARDS.replace("cost: 2", "cost: 5").replace("Coal", "Coke"));
}

#[test]
fn an_edited_row_of_a_removed_entry_is_a_clash() {
    let sheet = exported(&project()).replace("Coal", "Coke");
    let moved_on = project().apply(&Edit::Delete(Address::new("cards", "c"))).unwrap();
    assert!(matches!(imported(&moved_on, &sheet, Choices::default()), Err(SheetError::Clashes(_))));
    assert_eq!(imported(&moved_on, &sheet, Choices::all(Side::File)).unwrap().added, ["c"]);
    assert_eq!(imported(&moved_on, &sheet, Choices::all(Side::Pack)).unwrap().added, [""; 0]);
}

#[test]
fn a_typed_sheet_is_read_as_it_was_meant() {
    for (sheet, old, new) in [
        ("id, name, cost\na, \"Ash, cold\", 1\n", "name: Ash", "name: \"Ash, cold\""),
        ("id,Rules Text\nb,New.\n", "cost: 2", "cost: 2, Rules Text: New."),
        ("id,cost\nb,7.000000000000001\n", "cost: 2", "cost: 7"),
        ("id,cost\nb,null\n", "cost: 2", "cost: null"),
        ("id,back\na,01002\n", "'002'", "'01002'"),
    ] {
        assert_eq!(text_after(&project(), sheet), CARDS.replace(old, new), "{sheet}");
    }
    assert!(imported(&project(), "id,cost\nb,7.5\n", Choices::default()).is_err());
}

#[test]
fn an_encoding_is_guessed_and_named_or_else_given() {
    let name = "Быстрый удар по врагу";
    let bytes = encoding_rs::WINDOWS_1251.encode(&format!("id;name\r\na;{name}\r\n")).0.into_owned();
    assert_eq!(text_after(&project(), &bytes), CARDS.replace("Ash", name));
    assert_eq!(imported(&project(), &bytes, Choices::default()).unwrap().guessed_encoding, Some("windows-1251"));

    let read = ReadOptions { encoding: Some("windows-1253".into()), tabs: Vec::new() };
    let done =
        import(&project(), "cards", b"id,name\na,\xe1\n", &ImportOptions { read, ..ImportOptions::default() }).unwrap();
    assert_eq!(done.changes[0].new, "α");
    assert_eq!(done.guessed_encoding, None);
}

fn tab(name: &str, rows: &[&[&str]]) -> Worksheet {
    let mut tab = Worksheet::new();
    tab.set_name(name).unwrap().write_row_matrix(0, 0, rows.iter().map(|row| row.to_vec())).unwrap();
    tab
}

fn workbook(tabs: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for tab in tabs {
        workbook.push_worksheet(tab);
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_merged_cell_or_a_formula_with_no_result_deletes_nothing() {
    let mut merged = tab("cards", &[&["id", "cost"], &["a"], &["b"]]);
    merged.merge_range(1, 1, 2, 1, "4", &Format::new()).unwrap();
    assert_eq!(
        text_after(&project(), workbook([merged])),
        CARDS.replace("cost: 1", "cost: 4").replace("cost: 2", "cost: 4")
    );

    let mut unworked = tab("cards", &[&["id", "cost"], &["a"]]);
    unworked.set_formula_result_default("").write_formula(1, 1, Formula::new("=1+1")).unwrap();
    let refusal = imported(&project(), workbook([unworked]), Choices::default()).unwrap_err().to_string();
    assert!(refusal.starts_with("B2: "), "{refusal}");
}

#[test]
fn every_tab_is_read_or_named() {
    let tabs = [
        tab("Fire", &[&["id", "cost"], &["a", "5"]]),
        tab("Notes", &[&["Ask about Bolt"]]),
        tab("Air", &[&["id", "cost"], &["b", "6"]]),
    ];
    let done = imported(&project(), workbook(tabs), Choices::default()).unwrap();
    assert_eq!(done.changes.iter().map(|change| change.cell.as_str()).collect::<Vec<_>>(), ["Fire!B2", "Air!B2"]);
    assert_eq!(done.ignored_tabs, ["Notes"]);
}
