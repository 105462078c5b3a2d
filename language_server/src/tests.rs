use std::fs;
use std::time::Duration;

use lsp_server::RequestId;

use super::*;
use crate::protocol::{Position, offset_of, uri_of, width_of};

const CARDS: &str = "game/cards/cards.yaml";
const JAB: &str = "- id: jab\n  name: Jab\n  type: attack\n  faction: neutral\n  rarity: common\n  cost: 1\n  effects:\n    - damage: 4\n    - apply: {status: chill, stacks: 1}\n";
const CHILL: &str = "- {id: chill, name: \"🧊 Chill\", max_stacks: 3}\n";

/// A client, and a workspace in which `mod` extends `game`, which extends the built-in pack.
struct Client {
    folder: tempfile::TempDir,
    connection: Connection,
    diagnostics: std::collections::HashMap<String, Value>,
}

impl Client {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let manifest = |id: &str, parent: &str| {
            format!("{{format: 1, id: {id}, name: P, version: '1', ruleset: expedition, extends: [{parent}]}}")
        };
        for (path, text) in [
            ("game/pack.yaml", manifest("game", "expedition").as_str()),
            (CARDS, JAB),
            ("game/statuses/all.yaml", CHILL),
            ("mod/pack.yaml", &manifest("mod", "../game")),
            ("mod/statuses/all.yaml", "- {id: chill, patch: true, max_stacks: 5}\n"),
            ("mod/cards/all.yaml", "- {id: slash, patch: true, effects: [{damage: 2 + target.chill}]}\n"),
        ] {
            fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), text).unwrap();
        }
        let (server, connection) = Connection::memory();
        std::thread::spawn(move || serve(server));
        let mut client = Self { folder, connection, diagnostics: Default::default() };
        let root = client.uri("");
        client.ask("initialize", json!({ "rootUri": root, "capabilities": {} })).unwrap();
        client.tell("initialized", json!({}));
        client
    }

    fn uri(&self, path: &str) -> String {
        uri_of(&dossier_content::real_path(self.folder.path()).join(path))
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.folder.path().join(path)).unwrap()
    }

    fn tell(&self, method: &str, params: Value) {
        self.connection.sender.send(Notification { method: method.into(), params }.into()).unwrap();
    }

    fn receive(&mut self) -> Option<Response> {
        match self.connection.receiver.recv_timeout(Duration::from_secs(120)).unwrap() {
            Message::Response(response) => return Some(response),
            Message::Notification(Notification { params, .. }) => {
                self.diagnostics.insert(params["uri"].as_str().unwrap().to_owned(), params["diagnostics"].clone());
            }
            Message::Request(request) => panic!("{request:?}"),
        }
        None
    }

    fn ask(&mut self, method: &str, params: Value) -> Result<Value, String> {
        self.connection.sender.send(Request { id: RequestId::from(1), method: method.into(), params }.into()).unwrap();
        loop {
            if let Some(response) = self.receive() {
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    /// Opens a file with this text, and asks about the place of its `^`.
    fn ask_at(&mut self, method: &str, path: &str, marked: &str, mut params: Value) -> Result<Value, String> {
        let before = &marked[..marked.find('^').unwrap()];
        let position =
            Position { line: before.matches('\n').count(), character: width_of(before.rsplit('\n').next().unwrap()) };
        self.tell(
            "textDocument/didOpen",
            json!({ "textDocument": { "uri": self.uri(path), "text": marked.replace('^', "") } }),
        );
        params["textDocument"] = json!({ "uri": self.uri(path) });
        params["position"] = json!(position);
        params["range"] = json!({ "start": position, "end": position });
        self.ask(&format!("textDocument/{method}"), params)
    }

    /// The text after picking `label` at the `^`. `None` if it is not offered.
    fn pick(&mut self, path: &str, marked: &str, label: &str) -> Option<String> {
        let list = self.ask_at("completion", path, marked, json!({})).unwrap();
        let item = list["items"].as_array()?.iter().find(|item| item["label"] == label)?;
        Some(edited(&marked.replace('^', ""), &json!([item["textEdit"]])))
    }

    /// Waits until a file's errors have these codes, and returns the errors.
    fn wait_for_errors(&mut self, path: &str, codes: &[&str]) -> Vec<Value> {
        loop {
            let all = self.diagnostics.get(&self.uri(path)).and_then(Value::as_array).cloned().unwrap_or_default();
            let errors: Vec<Value> = all.into_iter().filter(|found| found["severity"] == 1).collect();
            if errors.iter().map(|error| &error["code"]).eq(codes) {
                return errors;
            }
            self.receive();
        }
    }
}

fn edited(text: &str, edits: &Value) -> String {
    let mut text = text.to_owned();
    for edit in edits.as_array().unwrap().iter().rev() {
        let [start, end] =
            ["start", "end"].map(|end| offset_of(&text, serde_json::from_value(edit["range"][end].clone()).unwrap()));
        text.replace_range(start..end, edit["newText"].as_str().unwrap());
    }
    text
}

#[test]
fn diagnostics_follow_the_typing_in_utf16_columns_and_no_file_is_written() {
    let mut client = Client::new();
    let path = "game/statuses/all.yaml";
    let uri = client.uri(path);
    client.tell("textDocument/didOpen", json!({ "textDocument": { "uri": uri, "text": CHILL } }));
    // The ice is two units, so `max_stacks` starts at 32.
    let range = json!({ "start": { "line": 0, "character": 32 }, "end": { "line": 0, "character": 33 } });
    let change = json!({ "textDocument": { "uri": uri }, "contentChanges": [{ "range": range, "text": "M" }] });
    client.tell("textDocument/didChange", change);
    let errors = client.wait_for_errors(path, &["unknown_key"]);
    assert_eq!(
        errors[0]["range"],
        json!({ "start": { "line": 0, "character": 32 }, "end": { "line": 0, "character": 42 } })
    );

    let typed = CHILL.replace("max", "Max");
    let actions = client.ask_at("codeAction", path, &typed.replace("Max", "M^ax"), json!({})).unwrap();
    assert_eq!(edited(&typed, &actions[0]["edit"]["changes"][&uri]), CHILL);
    client.tell("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
    client.wait_for_errors(path, &[]);
    assert_eq!(client.read(path), CHILL);
}

#[test]
fn a_parents_unsaved_text_and_a_change_on_disk_both_reach_its_layer() {
    let mut client = Client::new();
    let uri = client.uri("game/statuses/all.yaml");
    client.tell(
        "textDocument/didOpen",
        json!({ "textDocument": { "uri": uri, "text": CHILL.replace("chill", "cold") } }),
    );
    client.wait_for_errors("mod/statuses/all.yaml", &["nothing_inherited"]);
    fs::write(client.folder.path().join("mod/statuses/all.yaml"), "- {id: cold, patch: true}\n").unwrap();
    client.wait_for_errors("mod/statuses/all.yaml", &[]);
}

#[test]
fn completion_works_in_flow_style_and_in_half_typed_text() {
    let mut client = Client::new();
    for (typed, label, result) in [
        ("  fla^", "flavor", "  flavor: "),
        ("    - dr^", "draw", "    - draw: "),
        ("    - apply: {status: chi^", "chill", "    - apply: {status: chill"),
        ("    - {apply: {status: chill, ^}}", "stacks", "    - {apply: {status: chill, stacks: }}"),
        ("    - apply: blee^", "bleeding", "    - apply: bleeding"),
        ("    - damage: 2 * target.ch^", "target.chill", "    - damage: 2 * target.chill"),
        ("  text: Deal {eff^}.", "{effects[0].damage.amount}", "  text: Deal {effects[0].damage.amount}."),
        ("  upgrades: [{^", "effects[0].damage.amount", "  upgrades: [{\"effects[0].damage.amount\": "),
        ("- id: sla^", "slash", "- id: slash"),
    ] {
        client.ask_at("hover", CARDS, &format!("^{JAB}"), json!({})).unwrap();
        assert_eq!(client.pick(CARDS, &format!("{JAB}{typed}"), label), Some(format!("{JAB}{result}")), "{typed}");
    }
    assert_eq!(client.pick(CARDS, &format!("{JAB}  ^"), "cost"), None);
    assert_eq!(client.pick("game/cards/new.json", "[{^}]", "id").as_deref(), Some("[{\"id\": }]"));
    assert_eq!(client.pick("game/pack.yaml", "ruleset: exp^", "expedition").as_deref(), Some("ruleset: expedition"));
}

#[test]
fn hover_gives_help_and_rules_text_as_text() {
    let mut client = Client::new();
    let mut hover = |marked: String| {
        client.ask_at("hover", CARDS, &marked, json!({})).unwrap()["contents"]["value"].as_str().unwrap().to_owned()
    };
    let card = hover(JAB.replace("jab", "j^ab").replace("Jab", "'[Jab](x)'"));
    assert!(card.starts_with(r"**\[Jab\](x)**"), "{card}");
    assert!(card.contains("Deal 4 damage"), "{card}");
    assert!(hover(JAB.replace("chill", "ch^ill")).starts_with("**🧊 Chill**"));
    let help = dossier_schema::Ruleset::Expedition.model().shape("cards").field("rarity").unwrap().help.to_owned();
    assert!(hover(JAB.replace("rarity", "rar^ity")).contains(help.split(['`', '.']).next().unwrap()));
}

#[test]
fn definitions_lead_into_parents_and_references_span_the_workspace() {
    let mut client = Client::new();
    let path = "mod/cards/all.yaml";
    let text = client.read(path);
    let chill = client.ask_at("definition", path, &text.replace("chill", "ch^ill"), json!({})).unwrap();
    assert_eq!(chill["uri"], client.uri("game/statuses/all.yaml"));
    assert_eq!(chill["range"]["start"], json!({ "line": 0, "character": 7 }));

    let slash = client.ask_at("definition", path, &text.replace("slash", "sl^ash"), json!({})).unwrap();
    let builtin = client.ask("workspace/textDocumentContent", json!({ "uri": slash["uri"] })).unwrap();
    let line = slash["range"]["start"]["line"].as_u64().unwrap() as usize;
    assert_eq!(builtin["text"].as_str().unwrap().lines().nth(line), Some("- id: slash"));

    let uses = client.ask_at("references", CARDS, &JAB.replace("chill", "ch^ill"), json!({})).unwrap();
    let files: Vec<&str> = uses.as_array().unwrap().iter().map(|found| found["uri"].as_str().unwrap()).collect();
    assert_eq!(files, [CARDS, path, "mod/statuses/all.yaml"].map(|path| client.uri(path)));

    let symbols = client.ask_at("documentSymbol", CARDS, &format!("^{JAB}"), json!({})).unwrap();
    assert_eq!(symbols[0]["name"], "jab");
    assert_eq!(
        client.ask("workspace/symbol", json!({ "query": "JAB" })).unwrap()[0]["location"]["uri"],
        client.uri(CARDS)
    );
}

#[test]
fn a_rename_reaches_the_packs_that_extend_this_one() {
    let mut client = Client::new();
    let marked = JAB.replace("chill", "ch^ill");
    let edit = client.ask_at("rename", CARDS, &marked, json!({ "newName": "frost" })).unwrap();
    for path in [CARDS, "game/statuses/all.yaml", "mod/statuses/all.yaml", "mod/cards/all.yaml"] {
        let text = client.read(path);
        assert_eq!(edited(&text, &edit["changes"][client.uri(path)]), text.replace("chill", "frost"));
    }
    let taken = client.ask_at("rename", CARDS, &marked, json!({ "newName": "bleeding" })).unwrap_err();
    assert!(taken.contains("already exists"), "{taken}");
    let inherited = client.ask_at("prepareRename", CARDS, &JAB.replace("chill", "blee^ding"), json!({})).unwrap_err();
    assert!(inherited.contains("builtin:expedition"), "{inherited}");
}

#[test]
fn a_request_that_makes_no_sense_is_refused_and_the_next_is_answered() {
    let mut client = Client::new();
    assert!(client.ask("textDocument/hover", json!({ "position": "here" })).is_err());
    assert!(client.ask("dance", Value::Null).is_err());
    let nowhere =
        json!({ "textDocument": { "uri": client.uri(CARDS) }, "position": { "line": 900, "character": 900 } });
    assert_eq!(client.ask("textDocument/definition", nowhere), Ok(Value::Null));
}
