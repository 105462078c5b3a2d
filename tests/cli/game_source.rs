//! What is gathered from the source of the engine and of the game's page: its words, for translators, and its events' types.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use dossier_schema::expedition::{Resource, ResourceNames};
use dossier_schema::{Noun, Piece, Ruleset, pieces, plain_text, sentence_case};
use proc_macro2::{TokenStream, TokenTree};

use crate::generated::assert_current;
use crate::repository;

/// An event's fields hold text or an id, but for these. `.ci/web` holds the types against whole games.
const NUMBERS: &str = "after amount armor base before bonus chance change choice cost count damage defense enemy_die \
    enemy_hp energy essence gold hp knowledge level lux mana mission most needed now number other own percent phase \
    pool power price risk roll round slot stacks stamina supplies total turns visit vitality ward xp";
const LISTS: &str = "cards changes entries order squad";
/// An event's type, one of its fields, and what that holds there.
const EXCEPTIONS: [(&str, &str, &str); 7] = [
    ("modified", "changes", "string"),
    ("peeked", "place", "number"),
    ("rerolled", "dice", "number[]"),
    ("rolled", "dice", "number[]"),
    ("shuffled_back", "cards", "string"),
    ("stopped", "defense", "string"),
    ("warning", "risk", "string"),
];

const EVENTS_START: &str = r#"// Generated from the engine's source, by `DOSSIER_UPDATE=1 cargo test --test cli`.

/** One thing that happened. A later release may add types, so show the `text` of one that you do not know. */
export type GameEvent = {
  text: string;
  /** How a log sets it. An author wrote the words of a `story`. */
  style: "heading" | "subheading" | "step" | "detail" | "story";
} & EventFields;

export type EventFields =
"#;

/// The lists of words in each game's schema that the engine says as they are, and those that it gives a capital.
const SAID: [(Ruleset, &[&str], &[&str]); 2] = [
    (Ruleset::Expedition, &["Stat", "Row", "Slot", "GearRarity", "DropKind", "InjuryTier"], &["Node", "Finish"]),
    (Ruleset::ShatteredDungeon, &[], &["Resource", "Outcome"]),
];

/// A macro or a function, with its arguments.
struct Call {
    name: String,
    arguments: Vec<Vec<TokenTree>>,
}

impl Call {
    /// Those of its arguments that are text as written, wherever that is in them.
    fn texts(&self, argument: usize) -> Vec<String> {
        let tokens = self.arguments.get(argument).into_iter().flatten();
        tokens.filter_map(|token| serde_json::from_str(&token.to_string()).ok()).collect()
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "random_play") {
            continue;
        }
        if path.is_dir() { files.extend(files_in(&path)) } else { files.push(path) }
    }
    files.sort();
    files
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn gather_calls(stream: TokenStream, calls: &mut Vec<Call>) {
    let mut name = String::new();
    for token in stream {
        match token {
            TokenTree::Ident(word) if name.ends_with("::") => name += &word.to_string(),
            TokenTree::Ident(word) => name = word.to_string(),
            TokenTree::Punct(mark) if "!:".contains(mark.as_char()) => name.push(mark.as_char()),
            TokenTree::Group(group) => {
                let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
                let arguments = tokens.split(|token| is_mark(token, ',')).map(<[_]>::to_vec).collect();
                calls.push(Call { name: std::mem::take(&mut name), arguments });
                gather_calls(group.stream(), calls);
            }
            _ => name.clear(),
        }
    }
}

fn calls_in(file: &Path) -> Vec<Call> {
    let source = fs::read_to_string(file).unwrap();
    let without_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut calls = Vec::new();
    gather_calls(without_tests.parse().unwrap(), &mut calls);
    calls
}

fn words_in(call: &Call) -> Vec<String> {
    match call.name.as_str() {
        "phrase!" | "label" | "Phrase::plain" => call.texts(0),
        "aside!" | "Figure::new" | "Status::helpful" | "Status::harmful" => call.texts(1),
        "event!" => call.texts(2),
        "Noun::new" => {
            let [one, many] = [0, 1].map(|argument| &*call.texts(argument).concat().leak());
            vec![Noun::new(one, many).message()]
        }
        _ => Vec::new(),
    }
}

fn game_of(file: &Path) -> &'static str {
    let folders = file.strip_prefix(repository()).unwrap();
    let is_in = |name: &str| folders.iter().any(|folder| folder == name);
    let game = Ruleset::ALL.iter().map(|ruleset| ruleset.name()).find(|name| is_in(name));
    game.unwrap_or(if is_in("campaign") { "expedition" } else { "common" })
}

#[test]
fn translators_are_asked_for_all_that_the_game_says() {
    let mut by_game = BTreeMap::<&str, BTreeSet<String>>::new();
    let glossary = repository().join("render/src/expedition/glossary.rs");
    for file in files_in(&repository().join("engine/src")).into_iter().chain([glossary]) {
        by_game.entry(game_of(&file)).or_default().extend(calls_in(&file).iter().flat_map(words_in));
    }
    for file in files_in(&repository().join("runtime/web/game")) {
        let source = fs::read_to_string(&file).unwrap();
        let calls = source.match_indices("t(\"").filter(|(at, _)| !source[..*at].ends_with(char::is_alphanumeric));
        let words = calls.map(|(at, _)| source[at..].split('"').nth(1).unwrap().to_owned());
        by_game.entry(game_of(&file)).or_default().extend(words);
    }
    for (ruleset, plain, capital) in SAID {
        let definitions: serde_json::Value = serde_json::from_str(&ruleset.model().ready_made()).unwrap();
        let words_of = |name: &&str| definitions[name]["enum"].as_array().expect(name).iter().map(plain_text);
        let phrases = by_game.entry(ruleset.name()).or_default();
        phrases.extend(plain.iter().flat_map(words_of).map(|word| word.replace('_', " ")));
        phrases.extend(capital.iter().flat_map(words_of).map(|word| sentence_case(&word)));
    }
    let hits = ["miss", "marginal", "solid", "crushing", "armor soak"];
    by_game.entry("cardshark").or_default().extend(hits.map(str::to_owned));
    let resources = [Resource::Armor, Resource::Stamina, Resource::Mana];
    by_game
        .entry("expedition")
        .or_default()
        .extend(resources.map(|resource| ResourceNames::default().of(resource).into()));
    let common = by_game["common"].clone();
    let has_words = |text: &String| {
        let is_words = |piece: &Piece<'_>| matches!(piece, Piece::Text(part) if part.contains(char::is_alphabetic));
        text.contains("plural") || pieces(text).iter().any(is_words)
    };
    for (game, phrases) in &mut by_game {
        phrases.retain(|text| has_words(text) && (*game == "common" || !common.contains(text)));
    }
    assert_current("render/src/language/game_phrases.json", &format!("{:#}\n", serde_json::json!(by_game)));
}

fn type_of(event: &str, field: &str) -> &'static str {
    let is_among = |names: &str| names.split_whitespace().any(|name| name == field);
    match EXCEPTIONS.iter().find(|exception| (exception.0, exception.1) == (event, field)) {
        Some(exception) => exception.2,
        None if is_among(NUMBERS) => "number",
        None if is_among(LISTS) => "string[]",
        None => "string",
    }
}

#[test]
fn the_types_of_events_are_current() {
    // For each type, the fields of each place that tells of it.
    let mut events = BTreeMap::<String, Vec<BTreeSet<String>>>::new();
    for call in files_in(&repository().join("engine/src")).iter().flat_map(|file| calls_in(file)) {
        let position = match call.name.as_str() {
            "event!" => 1,
            "aside!" => 0,
            _ => continue,
        };
        let fields = call.arguments[position + 2..].iter().filter_map(|tokens| Some(tokens.first()?.to_string()));
        events.entry(call.texts(position).concat()).or_default().push(fields.collect());
    }
    let mut text = EVENTS_START.to_owned();
    for (event, places) in &events {
        text += &format!("  | {{ type: \"{event}\"");
        for field in places.iter().flatten().collect::<BTreeSet<_>>() {
            let mark = if places.iter().all(|fields| fields.contains(field)) { "" } else { "?" };
            text += &format!("; {field}{mark}: {}", type_of(event, field));
        }
        text += " }\n";
    }
    assert_current("runtime/web/dossier-events.d.ts", &(text.trim_end().to_owned() + ";\n"));
}
