//! The runtime on exported bundles, and the game as it is exported and served. `.ci/web` plays it in a browser.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use dossier_runtime::{Game, Runtime};
use dossier_schema::{Bundle, Path, Ruleset};
use serde_json::{Value, json};

use crate::Sandbox;

fn exported(pack: &str, file: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.expect(0, &format!("export {pack} --out dist --lang pseudo"));
    sandbox.read(&format!("dist/{file}"))
}

/// Shows `watch` each frame, for as many decisions at most.
fn play(game: &mut Game, policy: &str, most: usize, mut watch: impl FnMut(&Value)) {
    let mut frame: Value = serde_json::from_str(&game.frame()).unwrap();
    for _ in 0..most {
        watch(&frame);
        if !frame["outcome"].is_null() {
            return;
        }
        frame = serde_json::from_str(&game.answer(&json!({ "auto": policy }).to_string())).unwrap();
    }
}

fn paths_in(value: &Value) -> Vec<Path> {
    let mut paths = Vec::new();
    Ruleset::Custom.model().shape("").walk(value, &mut |path, _, _| paths.push(path.clone()));
    paths
}

/// The pseudo language accents every vowel, so a word with a plain one has not been through translation.
fn gather_english(value: &Value, is_shown: bool, found: &mut BTreeSet<String>) {
    const SHOWN: [&str; 12] = [
        "text", "label", "labels", "hint", "section", "title", "name", "question", "position", "hp_name", "warnings",
        "signals",
    ];
    match value {
        Value::String(text) if is_shown => {
            let words = text.split(|c: char| !c.is_alphabetic());
            found.extend(words.filter(|word| word.contains(['a', 'e', 'i', 'o', 'u'])).map(str::to_owned));
        }
        Value::Array(items) => {
            for item in items {
                gather_english(item, is_shown, found);
            }
        }
        Value::Object(map) => {
            // An event's other fields are for programs.
            let is_event = map.contains_key("style");
            for (key, inner) in map.iter().filter(|(key, _)| !is_event || *key == "text") {
                gather_english(inner, is_shown || SHOWN.contains(&key.as_str()), found);
            }
        }
        _ => {}
    }
}

#[test]
fn every_word_of_a_frame_is_in_the_bundles_language() {
    let mut found = Vec::new();
    for pack in ["expedition", "deckbuilder", "forward", "cardshark", "shattered_dungeon"] {
        let text = exported(pack, "bundle.pseudo.json");
        let runtime = Runtime::open(text.as_bytes()).unwrap();
        let bundle = Bundle::from_json(text.as_bytes()).unwrap();
        let mut english = BTreeSet::new();
        for (seed, id) in bundle.content["matchups"].keys().enumerate() {
            let Ok(mut game) = runtime.start(&json!({ "matchup": id, "seed": seed }).to_string()) else { continue };
            let policy = if seed % 2 == 0 { "scripted" } else { "random" };
            play(&mut game, policy, 1500, |frame| gather_english(frame, false, &mut english));
        }
        // A translator chooses pronouns with a `select`, and the pseudo language keeps the source's placeholders.
        const PRONOUNS: &str = "she her hers herself he him his himself they them their theirs themself";
        english.retain(|word| !PRONOUNS.split(' ').any(|pronoun| word.eq_ignore_ascii_case(pronoun)));
        found.extend(english.into_iter().map(|word| format!("{pack}: {word}")));
    }
    assert_eq!(found, [""; 0]);
}

fn junk(number: usize) -> Value {
    let all =
        [json!(null), json!(-1), json!(0), json!(65_535), json!(i32::MAX), json!("nothing"), json!([]), json!({})];
    all[number % all.len()].clone()
}

#[test]
fn no_value_in_a_save_panics_the_runtime() {
    let runtime = Runtime::open(exported("expedition", "bundle.json").as_bytes()).unwrap();
    let mut game = runtime.start(r#"{"campaign": true, "seed": 2}"#).unwrap();
    play(&mut game, "scripted", 260, |_| {});
    let save: Value = serde_json::from_str(&game.answer(r#"{"save": true}"#)).unwrap();
    // One of each place, whatever its positions in lists.
    let mut seen = BTreeSet::new();
    let mut paths = paths_in(&save);
    paths.reverse();
    paths.retain(|path| {
        seen.insert(path.keys().filter(|key| key.parse::<u32>().is_err()).collect::<Vec<_>>().join("."))
    });
    let mut resumed = 0;
    for (number, path) in paths.iter().flat_map(|path| [path; 4]).enumerate() {
        let mut damaged = save.clone();
        *path.find_mut(&mut damaged).unwrap() = junk(number + number / 8);
        if let Ok(mut game) = runtime.resume(&damaged.to_string()) {
            play(&mut game, "scripted", 12, |_| {});
            resumed += 1;
        }
    }
    assert!((50..paths.len() * 4 - 50).contains(&resumed), "{resumed}");
}

#[test]
fn a_damaged_request_is_refused_and_leaves_the_game_as_it_was() {
    let runtime = Runtime::open(exported("deckbuilder", "bundle.json").as_bytes()).unwrap();
    let mut game = runtime.start("{}").unwrap();
    let frame = game.frame();
    let mut requests = vec!["[".repeat(100_000), "\0".into(), r#"{"act": "\ud800"}"#.into()];
    for key in ["act", "auto", "advice", "forecast", "save", "record", ""] {
        requests.extend((0..8).map(|number| json!({ key: junk(number) }).to_string()));
    }
    for action in serde_json::from_str::<Value>(&frame).unwrap()["actions"].as_array().unwrap() {
        let whole = json!({ "act": action["id"] }).to_string();
        requests.extend((0..whole.len()).map(|end| whole[..end].to_owned()));
        requests.push(whole.replace("\"}", ":é\"}"));
        requests.push(whole.replace('}', r#", "save": true}"#));
    }
    for request in requests {
        let answer: Value = serde_json::from_str(&game.answer(&request)).unwrap();
        assert!(answer["error"].is_string(), "{request}");
        assert_eq!(game.frame(), frame, "{request}");
    }
}

#[test]
fn no_setting_of_a_game_panics_the_runtime() {
    let runtime = Runtime::open(exported("expedition", "bundle.json").as_bytes()).unwrap();
    let mut started = 0;
    for slot in dossier_engine::setup_slots(Ruleset::Expedition) {
        for number in 0..8 {
            let mut options = json!({"player": "aegis", "enemy": "scout"});
            options[slot.key] = junk(number);
            if let Ok(mut game) = runtime.start(&options.to_string()) {
                play(&mut game, "scripted", 6, |_| {});
                started += 1;
            }
        }
    }
    assert!(started > 20, "{started}");
}

#[test]
fn what_is_not_a_bundle_a_game_or_a_save_is_refused_with_the_reason() {
    let refusal = |error: Option<dossier_runtime::Error>| error.unwrap().to_string();
    assert!(refusal(Runtime::open(b"<!doctype html>").err()).starts_with("this is not a bundle"));
    let runtime = Runtime::open(exported("forward", "bundle.json").as_bytes()).unwrap();
    assert!(refusal(runtime.start(r#"{"matchup": "nope"}"#).err()).contains("`nope`"));
    assert!(refusal(runtime.start(r#"{"sed": 7}"#).err()).contains("no `sed`"));
    assert!(refusal(runtime.start(r#"{"seed": -1}"#).err()).starts_with("this does not say what to play"));
    assert!(refusal(runtime.resume(r#"{"format": 2}"#).err()).contains("it has format 2"));
}

#[test]
fn a_game_is_exported_over_its_own_page_and_never_over_someone_elses() {
    let sandbox = Sandbox::new();
    let export = "export forward --out site --game --faces=heroes";
    sandbox.expect(0, export);
    let files = sandbox.json(0, export)["files"].clone();
    for file in ["index.html", "dossier-runtime.js", "dossier-runtime.wasm", "game/fonts/IBMPlexSans-400-normal.ttf"] {
        assert!(files.as_array().unwrap().contains(&json!(file)), "{file}");
    }
    sandbox.write("site/index.html", "<h1>My studio</h1>");
    assert!(sandbox.expect(2, export).stderr.contains("which Dossier did not write"));
    assert_eq!(sandbox.read("site/index.html"), "<h1>My studio</h1>");
}

struct Served {
    child: Child,
    address: String,
}

impl Served {
    fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command(".", "play p --web --port 0 --format json");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        Self { child, address: url.trim_start_matches("http://").trim_end_matches('/').to_owned() }
    }

    /// The status, and the body.
    fn get_as(&self, host: &str, path: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.get_as(&self.address, path).1).unwrap()
    }

    fn wait_until(&self, path: &str, holds: impl Fn(&Value) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !holds(&self.json(path)) {
            assert!(Instant::now() < deadline, "{path} never changed");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn the_served_game_follows_edits_and_gives_out_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends deckbuilder");
    let served = Served::start(&sandbox);
    assert!(served.address.starts_with("127.0.0.1:"));
    let status = |path: &str| served.get_as(&served.address, path).0;
    let face = served.json("/bundle.json")["faces"]["cards"]["pole_sweep"].as_str().unwrap().to_owned();
    assert_eq!(["/", &format!("/{face}"), "/pack.yaml", "/../p/pack.yaml"].map(status), [200, 200, 404, 404]);
    assert_eq!(served.get_as("game.example", "/bundle.json").0, 403);

    sandbox.expect(0, "set p cards.pole_sweep.cost 4");
    served.wait_until("/bundle.json", |bundle| bundle["content"]["cards"]["pole_sweep"]["cost"] == 4);
    assert_ne!(served.json("/bundle.json")["faces"]["cards"]["pole_sweep"], face);

    sandbox.write("p/cards/broken.yaml", "{id: broken}");
    served.wait_until("/live.json", |live| live["errors"] != 0);
    assert_eq!(served.json("/bundle.json")["content"]["cards"]["pole_sweep"]["cost"], 4);
}
