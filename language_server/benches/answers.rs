//! Times the language server's answers on 10,000 cards, in 100 files and in one. Each follows a change to the text.

use std::error::Error;
use std::time::Instant;

use dossier_content::{Origin, Project, to_yaml};
use dossier_language_server::{Connection, serve};
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

/// The program's own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const CARDS: usize = 10_000;
const ROUNDS: usize = 40;
const EDITED: &str = "- id: probe\n  name: Probe\n  type: attack\n  faction: neutral\n  rarity: common\n  cost: 1\n  effects:\n    - apply: bleeding\n";

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Client(Connection);

impl Client {
    fn tell(&self, method: &str, params: Value) -> Outcome<()> {
        Ok(self.0.sender.send(Notification { method: method.into(), params }.into())?)
    }

    fn ask(&self, method: &str, params: Value) -> Outcome<Value> {
        self.0.sender.send(Request { id: 1.into(), method: method.into(), params }.into())?;
        loop {
            if let Message::Response(response) = self.0.receiver.recv()? {
                return Ok(response.response_result.map_err(|error| error.message)?);
            }
        }
    }

    fn replace(&self, uri: &str, line: usize, columns: [usize; 2], text: &str) -> Outcome<()> {
        let [start, end] = columns.map(|character| json!({ "line": line, "character": character }));
        let change = json!({ "range": { "start": start, "end": end }, "text": text });
        self.tell("textDocument/didChange", json!({ "textDocument": { "uri": uri }, "contentChanges": [change] }))
    }

    /// Waits until the file has an error, or has none.
    fn wait_for_diagnostics(&self, uri: &str, has_error: bool) -> Outcome<()> {
        loop {
            if let Message::Notification(Notification { params, .. }) = self.0.receiver.recv()?
                && params["uri"] == uri
                && (params["diagnostics"][0]["severity"] == 1) == has_error
            {
                return Ok(());
            }
        }
    }
}

fn report(name: &str, mut round: impl FnMut(usize) -> Outcome<()>) -> Outcome<()> {
    let mut times = Vec::new();
    for number in 0..ROUNDS {
        let start = Instant::now();
        round(number)?;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        // A typist's pause, in which the server finishes what the round began.
        std::thread::sleep(std::time::Duration::from_millis(120));
    }
    times.sort_by(f64::total_cmp);
    println!("  {name:34} median {:6.1} ms, 95th percentile {:6.1} ms", times[ROUNDS / 2], times[ROUNDS * 95 / 100]);
    Ok(())
}

fn measure(cards: &[Value], files: usize) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let root = dossier_content::real_path(folder.path());
    std::fs::create_dir(root.join("cards"))?;
    std::fs::write(
        root.join("pack.yaml"),
        "{format: 1, id: large, name: Large, version: '1', ruleset: expedition, extends: [expedition]}",
    )?;
    let mut text = String::new();
    for (number, chunk) in cards.chunks(CARDS / files).enumerate().rev() {
        text = to_yaml(&chunk.into());
        std::fs::write(root.join(format!("cards/{number}.yaml")), &text)?;
    }
    let top = text.lines().count();
    let uri = url::Url::from_file_path(root.join("cards/0.yaml")).map_err(|()| "the path is not absolute")?.to_string();

    let (server, connection) = Connection::memory();
    std::thread::spawn(move || serve(server));
    let client = Client(connection);
    client.ask("initialize", json!({ "capabilities": {} }))?;
    client.tell("initialized", json!({}))?;
    let at = |line: usize, character: usize| json!({ "textDocument": { "uri": uri }, "position": { "line": top + line, "character": character }, "newName": "renamed" });
    let start = Instant::now();
    client.tell("textDocument/didOpen", json!({ "textDocument": { "uri": uri, "text": text + EDITED } }))?;
    client.ask("textDocument/hover", at(0, 7))?;
    println!("{CARDS} cards in {files} files: the first answer comes after {} ms", start.elapsed().as_millis());

    let retype_cost = |number: usize| client.replace(&uri, top + 5, [8, 9], ["2", "1"][number % 2]);
    report("diagnostics", |number| {
        client.replace(&uri, top + 5, [8, 9], ["x", "1"][number % 2])?;
        client.wait_for_diagnostics(&uri, number % 2 == 0)
    })?;
    for (method, line, character) in [
        ("completion", 7, 15),
        ("hover", 7, 15),
        ("definition", 7, 15),
        ("references", 0, 7),
        ("rename", 0, 7),
        ("documentSymbol", 0, 0),
    ] {
        report(method, |number| {
            retype_cost(number)?;
            let answer = client.ask(&format!("textDocument/{method}"), at(line, character))?;
            if answer.is_null() { Err(format!("{method} has no answer").into()) } else { Ok(()) }
        })?;
    }
    report("references to a much used status", |_| client.ask("textDocument/references", at(7, 15)).map(drop))?;
    client.replace(&uri, top + 7, [13, 13], "{status: ")?;
    report("completion, with a brace left open", |number| {
        retype_cost(number)?;
        client.ask("textDocument/completion", at(7, 24)).map(drop)
    })
}

fn main() -> Outcome<()> {
    let builtin = Project::open(Origin::Builtin("expedition"))?;
    let originals: Vec<Value> = builtin.entries_of("cards").map(|card| card.value(builtin.model())).collect();
    let mut cards: Vec<Value> = originals.iter().cycle().take(CARDS).cloned().collect();
    for (number, card) in cards.iter_mut().enumerate() {
        card["id"] = json!(format!("card_{number}"));
        card["name"] = json!(format!("Card {number}"));
    }
    measure(&cards, 100)?;
    measure(&cards, 1)
}
