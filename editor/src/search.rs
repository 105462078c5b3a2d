//! Finding entries and commands: loosely by name and id, and exactly in all of their text.

use std::cmp::Reverse;

use dossier_content::{Project, SourceEntry};
use dossier_schema::{Address, Kind, sentence_case};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use crate::commands::{Action, Command};
use crate::page::{Page, View};
use crate::scene::name_of;

const MOST_HITS: usize = 200;
/// Typed first, it leaves only commands.
pub(crate) const COMMANDS_ONLY: &str = ">";

// The scores that do not come from the matcher. Tests are named after what they test, and would bury it.
const SCORE_OF_ADDRESS: u32 = u32::MAX;
const SCORE_OF_TEXT: u32 = 2;
const SCORE_OF_TEST_NAME: u32 = 1;
const SCORE_OF_TEST_TEXT: u32 = 0;

// Among equal scores, tests come after other entries, and files come last.
const TEST_PENALTY: usize = 100;
const FILE_PENALTY: usize = 1000;

pub(crate) struct Hit {
    pub text: String,
    pub note: String,
    pub category: Category,
    pub command: Command,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Category {
    Command,
    Page,
    Table,
    File,
    /// With its kind's noun.
    Entry(String),
}

impl Category {
    pub(crate) fn label(&self) -> &str {
        match self {
            Self::Command => "command",
            Self::Page => "page",
            Self::Table => "table",
            Self::File => "file",
            Self::Entry(noun) => noun,
        }
    }
}

/// The best sorts first: the highest score, and then the shortest name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Reverse<u32>,
    length: usize,
}

/// An entry that matches. Only the best become hits, which spares thousands of copies in a large pack.
struct Candidate<'p> {
    rank: Rank,
    entry: &'p SourceEntry,
    kind: &'p Kind,
    note: &'p str,
}

struct Scorer {
    pattern: Pattern,
    matcher: Matcher,
    buffer: Vec<char>,
    /// Letters strewn thinly over a long name are no match that anyone meant.
    least: u32,
}

impl Scorer {
    fn new(words: &str) -> Self {
        const LEAST_FOR_A_LETTER: u32 = 14;
        let letters = words.chars().filter(|c| !c.is_whitespace()).count() as u32;
        Self {
            pattern: Pattern::new(words, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy),
            matcher: Matcher::new(Config::DEFAULT),
            buffer: Vec::new(),
            least: LEAST_FOR_A_LETTER * letters,
        }
    }

    fn score(&mut self, text: &str) -> Option<u32> {
        let score = self.pattern.score(Utf32Str::new(text, &mut self.buffer), &mut self.matcher)?;
        (score >= self.least).then_some(score)
    }
}

/// Everything that can be found, other than entries.
fn places(project: &Project) -> Vec<Hit> {
    let mut hits = Vec::new();
    let mut add = |text: String, category: Category, command: Command| {
        hits.push(Hit { text, note: String::new(), category, command });
    };
    for action in Action::all() {
        add(action.label().into(), Category::Command, Command::Do(action));
    }
    add("Pack settings".into(), Category::Page, Command::Go(Page::Manifest));
    for kind in project.model().kinds() {
        let table = Page::Entries(Address::new(&kind.name, ""), View::Table);
        add(sentence_case(&kind.name), Category::Table, Command::Go(table));
        let new = Command::New { kind: kind.name.clone(), start: None };
        add(format!("New {}…", kind.noun), Category::Command, new);
    }
    for file in project.own().files() {
        let page = Page::File(file.path().to_owned());
        add(file.path().to_owned(), Category::File, Command::Go(page));
    }
    hits
}

/// Whether `words` spell the start of this address, as `cards.sl` does of `cards.slash`.
fn starts_address(words: &str, kind: &str, id: &str) -> bool {
    let start_of_id = words.strip_prefix(kind).and_then(|rest| rest.strip_prefix('.'));
    start_of_id.is_some_and(|start| id.starts_with(start))
}

fn line_with<'e>(entry: &'e SourceEntry, lowercase: &str) -> Option<&'e str> {
    let mut lines = entry.sites().flat_map(|site| site.text().lines());
    let line = lines.find(|line| line.to_lowercase().contains(lowercase))?;
    Some(line.trim().trim_start_matches("- "))
}

fn best_entries<'p>(project: &'p Project, words: &str, scorer: &mut Scorer) -> Vec<Candidate<'p>> {
    let lowercase = words.to_lowercase();
    let mut candidates = Vec::new();
    let mut found_in_text = 0;
    for kind in project.model().kinds() {
        let is_test = !kind.exported;
        for entry in project.entries_of(&kind.name) {
            let name = entry.name().unwrap_or_default();
            let id = entry.address.id.as_str();
            let mut note = id;
            let score = if starts_address(&lowercase, &kind.name, id) {
                SCORE_OF_ADDRESS
            } else if let Some(score) = scorer.score(&format!("{name} {id} {}", kind.noun)) {
                if is_test && id != lowercase { SCORE_OF_TEST_NAME } else { score }
            } else if found_in_text < MOST_HITS
                && let Some(line) = line_with(entry, &lowercase)
            {
                found_in_text += 1;
                note = line;
                if is_test { SCORE_OF_TEST_TEXT } else { SCORE_OF_TEXT }
            } else {
                continue;
            };
            let mut length = if name.is_empty() { id.len() } else { name.len() };
            if is_test {
                length += TEST_PENALTY;
            }
            let rank = Rank { score: Reverse(score), length };
            candidates.push(Candidate { rank, entry, kind, note });
        }
    }
    candidates.sort_by_key(|candidate| candidate.rank);
    candidates.truncate(MOST_HITS);
    candidates
}

/// Best first.
pub(crate) fn search(project: &Project, typed: &str) -> Vec<Hit> {
    let is_commands_only = typed.starts_with(COMMANDS_ONLY);
    let words = typed.strip_prefix(COMMANDS_ONLY).unwrap_or(typed).trim();
    let mut scorer = Scorer::new(words);
    let mut hits: Vec<(Rank, Hit)> = Vec::new();
    for hit in places(project) {
        if is_commands_only && hit.category != Category::Command {
            continue;
        }
        let Some(score) = scorer.score(&hit.text) else { continue };
        let length = match hit.category {
            // With nothing typed, they keep the order of the menus.
            _ if words.is_empty() => 0,
            Category::File => hit.text.len() + FILE_PENALTY,
            _ => hit.text.len(),
        };
        hits.push((Rank { score: Reverse(score), length }, hit));
    }
    if !is_commands_only && !words.is_empty() {
        for Candidate { rank, entry, kind, note } in best_entries(project, words, &mut scorer) {
            let hit = Hit {
                text: name_of(entry),
                note: note.to_owned(),
                category: Category::Entry(kind.noun.clone()),
                command: Command::Go(Page::form(&entry.address)),
            };
            hits.push((rank, hit));
        }
    }
    hits.sort_by_key(|(rank, _)| *rank);
    hits.into_iter().take(MOST_HITS).map(|(_, hit)| hit).collect()
}
