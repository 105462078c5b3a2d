//! No command that writes destroys work.

use serde_json::json;

use crate::Sandbox;

fn layer() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox
}

/// One card to a file, under an open schema.
pub(crate) fn database(card_schema: &str, cards: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("p/pack.yaml", "{format: 1, id: p, name: P, version: '1', ruleset: custom, kinds: {cards: card.json}}");
    sandbox.write("p/card.json", card_schema);
    for (name, text) in cards {
        sandbox.write(&format!("p/cards/{name}"), text);
    }
    sandbox
}

pub(crate) const CARD: &str = r#"{"required": ["id"], "properties": {"id": {"type": "string"}, "name": {"type": "string"},
    "cost": {"type": ["integer", "null"]}, "rate": {"type": "number"}, "tags": {"type": "array", "items": {"type": "string"}}}}"#;

#[test]
fn edits_made_at_once_all_land() {
    let cards: String = (0..8).map(|number| format!("- {{id: c{number}, cost: 0}}\n")).collect();
    let sandbox = database(CARD, &[("all.yaml", &cards)]);
    let start = |number| {
        sandbox
            .command(".", &format!("set p cards.c{number}.cost 5"))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in (0..8).map(start).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(sandbox.read("p/cards/all.yaml"), cards.replace("cost: 0", "cost: 5"));
}

#[test]
fn a_file_that_holds_work_is_replaced_only_by_force() {
    let sandbox = layer();
    sandbox.write("p/locales/fr.po", "msgctxt \"cards.slash.name\"\nmsgid \"Slash\"\nmsgstr \"Taillade\"\n");
    sandbox.expect(0, "sheet export p --kind cards --out c.csv");
    sandbox.expect(0, "set p cards.slash.cost 2");
    sandbox.expect(0, "sheet export p --kind cards --out c.csv");
    sandbox.write("c.csv", &sandbox.read("c.csv").replace(",Bandage,", ",Gauze,"));
    sandbox.write("notes.html", "<p>Mine");
    for (command, file) in [
        ("sheet export p --kind cards --out", "c.csv"),
        ("strings export p --lang de --out", "p/locales/fr.po"),
        ("sim p --runs 1 --html", "notes.html"),
        ("sim p --runs 1 --csv", "p/pack.yaml"),
    ] {
        let before = sandbox.read(file);
        assert!(sandbox.expect(2, &format!("{command} {file}")).stderr.contains("--force"));
        assert_eq!(sandbox.read(file), before);
        sandbox.expect(0, &format!("{command} {file} --force"));
        assert_ne!(sandbox.read(file), before);
        sandbox.write(file, &before);
    }
    for _ in 0..2 {
        sandbox.expect(0, "sim p --runs 1 --csv runs.csv --html report.html");
    }
}

#[test]
fn a_clash_is_named_by_its_cell_and_waits_for_a_side() {
    let sandbox = database(CARD, &[("all.yaml", "- {id: a, cost: 1}\n- {id: b, cost: 1}\n")]);
    sandbox.expect(0, "sheet export p --kind cards --out c.csv");
    sandbox.write("c.csv", &sandbox.read("c.csv").replace(",1,", ",2,"));
    sandbox.write("p/cards/all.yaml", "- {id: a, cost: 3}\n- {id: b, cost: 3}\n");
    let report = sandbox.json(1, "sheet import p c.csv --kind cards --keep C2=file");
    assert_eq!(report["clashes"], json!([{ "cell": "C3", "subject": "cards.b.cost", "pack": "3", "file": "2" }]));
    assert_eq!(sandbox.read("p/cards/all.yaml"), "- {id: a, cost: 3}\n- {id: b, cost: 3}\n");
    sandbox.expect(0, "sheet import p c.csv --kind cards --keep C2=file --keep pack");
    assert_eq!(sandbox.read("p/cards/all.yaml"), "- {id: a, cost: 2}\n- {id: b, cost: 3}\n");
}

#[test]
fn a_database_with_a_file_for_each_card_stays_so() {
    let gust = "{\n  \"id\": \"gust\",\n  \"cost\": 1\n}\n";
    let sandbox = database(CARD, &[("gust.json", gust)]);
    sandbox.write("c.csv", "id,cost\nbolt,1\n");
    sandbox.expect(0, "sheet import p c.csv --kind cards");
    assert_eq!(sandbox.read("p/cards/gust.json"), gust);
    assert_eq!(sandbox.read("p/cards/bolt.json"), gust.replace("gust", "bolt"));
    sandbox.expect(0, "rename p cards.gust wind");
    assert_eq!(sandbox.read("p/cards/wind.json"), gust.replace("gust", "wind"));
    assert!(!sandbox.path("p/cards/gust.json").exists());
}

#[test]
fn set_writes_what_was_typed() {
    let card = "- id: a\n  cost: 1\n  rate: 2.5\n  back: '002'\n  tags:\n    - x  # first\n    # About y.\n    - y\n";
    for (typed, old, new) in [
        ("cost ~", "cost: 1", "cost: null"),
        ("cost null", "  cost: 1\n", ""),
        ("rate 1.0", "2.5", "1.0"),
        ("back 01002", "'002'", "'01002'"),
        ("tags [y,x]", "    - x  # first\n    # About y.\n    - y\n", "    # About y.\n    - y\n    - x  # first\n"),
    ] {
        let sandbox = database(CARD, &[("all.yaml", card)]);
        sandbox.expect(0, &format!("set p cards.a.{typed}"));
        assert_eq!(sandbox.read("p/cards/all.yaml"), card.replace(old, new), "{typed}");
    }
}

#[test]
fn no_run_depends_on_how_ids_sort() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --from expedition");
    let results = || {
        let campaigns = sandbox.json(0, "sim p --campaign --style careful --runs 3")["matchups"][0].take();
        let fights = sandbox.json(0, "sim p --runs 30")["matchups"].take();
        let all = fights.as_array().unwrap().iter().chain([&campaigns]);
        all.map(|report| json!([report["outcomes"], report["rounds"], report["cards_played"]])).collect::<Vec<_>>()
    };
    let before = results();
    for rename in ["teammates.kira zara", "cards.defend zz_defend", "statuses.bleeding wounded"] {
        sandbox.expect(0, &format!("rename p {rename}"));
    }
    assert_eq!(results(), before);
}

#[test]
fn a_rename_does_not_reorder_a_roster_that_has_a_file_for_each() {
    let sandbox = layer();
    for id in ["abe", "bea"] {
        sandbox.write(&format!("p/teammates/{id}.yaml"), &format!("id: {id}\nname: N\ndeck: aegis_starter\n"));
    }
    sandbox.expect(0, "export p --out before");
    sandbox.expect(0, "rename p teammates.abe zed --alias");
    assert_eq!(sandbox.json(0, "diff before p")["reordered"], json!([]));
}

#[test]
fn a_sheet_changes_many_entries_of_json_and_of_a_table_in_place() {
    let json =
        "[\n  {\"id\": \"a\", \"cost\": 1},\n  {\"id\": \"b\",  \"cost\": 2},\n  {\"id\": \"c\", \"cost\": 3}\n]\n";
    let sandbox = database(CARD, &[("all.json", json)]);
    sandbox.write("s.csv", "id,cost\nc,9\na,7\nd,4\ne,5\n");
    sandbox.expect(0, "sheet import p s.csv --kind cards");
    assert_eq!(sandbox.read("p/cards/all.json"), json.replace('1', "7").replace('3', "9"));
    assert_eq!(sandbox.json(0, "validate p")["entries"]["cards"], 5);

    sandbox.write("t/cards.csv", "id,name,cost\r\na,\"A, the\",1\r\nb,B,2\r\nc,C,3\r\n");
    sandbox.expect(0, "adopt t");
    sandbox.write("s.csv", "id,cost\nc,9\na,7\n");
    sandbox.expect(0, "sheet import t s.csv --kind cards");
    assert_eq!(sandbox.read("t/cards.csv"), "id,name,cost\r\na,\"A, the\",7\r\nb,B,2\r\nc,C,9\r\n");
}

#[test]
fn refreshing_a_translation_keeps_a_line_that_has_moved() {
    let sandbox = database(
        &CARD.replace(r#""items": {"#, r#""items": {"x-text": true, "#),
        &[("a.yaml", "{id: a, tags: [One, Two]}")],
    );
    let refresh = "strings export p --lang fr --out p/locales/fr.po";
    sandbox.expect(0, refresh);
    let blank = sandbox.read("p/locales/fr.po");
    let done = blank
        .replace("\"One\"\nmsgstr \"\"", "\"One\"\nmsgstr \"Un\"")
        .replace("\"Two\"\nmsgstr \"\"", "\"Two\"\nmsgstr \"Deux\"");
    sandbox.write("p/locales/fr.po", &done);
    sandbox.write("p/cards/a.yaml", "{id: a, tags: [Zero, One, Two]}");
    sandbox.expect(0, refresh);
    assert_eq!(sandbox.json(0, "strings status p")["languages"]["fr"]["translated"], 2);
}

#[test]
fn a_copy_has_the_ignored_files_and_an_export_spares_a_persons_types() {
    let sandbox = database(CARD, &[("a.yaml", "{id: a}")]);
    sandbox.expect(0, "set p pack.ignore ['*.psd']");
    sandbox.write("p/assets/a.psd", "layers");
    sandbox.expect(0, "new copy --from p");
    assert_eq!(sandbox.read("copy/assets/a.psd"), "layers");

    sandbox.expect(0, "export p --out out --types csharp");
    assert_eq!(sandbox.json(0, "export p --out out")["removed"], serde_json::json!(["Bundle.cs"]));
    sandbox.write("out/Bundle.cs", "// Mine");
    sandbox.expect(2, "export p --out out --types csharp");
    assert_eq!(sandbox.read("out/Bundle.cs"), "// Mine");
}

#[test]
fn what_is_left_out_of_a_database_hides_no_file_of_the_same_name() {
    let sandbox = Sandbox::new();
    sandbox.write("d/cards.json", "3");
    sandbox.write("d/data/cards.json", r#"[{"id": "a", "name": "A"}, {"id": "b", "name": "B"}]"#);
    sandbox.expect(0, "adopt d");
    let entries = sandbox.json(0, "validate d")["entries"].clone();
    assert_eq!(entries.as_object().unwrap().values().filter_map(serde_json::Value::as_u64).sum::<u64>(), 2);
}

#[test]
fn saving_elsewhere_leaves_out_a_file_that_an_edit_has_deleted() {
    use dossier_content::{Edit, Origin, Project};
    let sandbox = database(CARD, &[("a.yaml", "{id: a}"), ("b.yaml", "{id: b}")]);
    let project = Project::open(Origin::Folder(sandbox.path("p"))).unwrap();
    let edited = project.apply(&Edit::Delete(dossier_schema::Address::new("cards", "b"))).unwrap();
    assert_eq!(edited.save_as(&sandbox.path("copy")).unwrap().entries_of("cards").len(), 1);
}
