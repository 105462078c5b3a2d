//! Finding entries and commands: loosely by name and id, and exactly in all of their text.

use dossier_content::Project;
use dossier_schema::{Address, sentence_case};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use crate::commands::{Action, Command};
use crate::page::{Page, View};
use crate::scene::name_of;

const MOST_HITS: usize = 200;
/// Typed first, it leaves only commands.
pub(crate) const COMMANDS_ONLY: &str = ">";

pub(crate) struct Hit {
    pub text: String,
    pub note: String,
    pub sort: String,
    pub command: Command,
}

fn places(project: &Project) -> Vec<Hit> {
    let hit = |text: String, sort: &str, command| Hit { text, note: String::new(), sort: sort.into(), command };
    let mut hits: Vec<Hit> =
        Action::all().map(|action| hit(action.label().into(), "command", Command::Do(action))).collect();
    hits.push(hit("Pack settings".into(), "page", Command::Go(Page::Manifest)));
    for kind in project.model().kinds() {
        hits.push(hit(
            sentence_case(&kind.name),
            "table",
            Command::Go(Page::Entries(Address::new(&kind.name, ""), View::Table)),
        ));
        hits.push(hit(format!("New {}…", kind.noun), "command", Command::New { kind: kind.name.clone(), start: None }));
    }
    hits.extend(
        project
            .own()
            .files()
            .map(|file| hit(file.path().to_owned(), "file", Command::Go(Page::File(file.path().to_owned())))),
    );
    hits
}

/// Best first.
pub(crate) fn search(project: &Project, typed: &str) -> Vec<Hit> {
    let (words, is_commands_only) =
        typed.strip_prefix(COMMANDS_ONLY).map_or((typed.trim(), false), |rest| (rest.trim(), true));
    let pattern = Pattern::new(words, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
    let mut matcher = Matcher::new(Config::DEFAULT);
    let mut buffer = Vec::new();
    let lower = words.to_lowercase();
    // Letters strewn thinly over a long name are no match that anyone meant.
    let least = 14 * words.chars().filter(|c| !c.is_whitespace()).count() as u32;
    let mut score =
        |text: &str| pattern.score(Utf32Str::new(text, &mut buffer), &mut matcher).filter(|&score| score >= least);
    let mut hits: Vec<((u32, usize), Hit)> = Vec::new();
    for hit in places(project).into_iter().filter(|hit| !is_commands_only || hit.sort == "command") {
        let rank = if words.is_empty() { 0 } else { hit.text.len() + if hit.sort == "file" { 1000 } else { 0 } };
        hits.extend(score(&hit.text).map(|score| ((score, rank), hit)));
    }
    let mut entries = Vec::new();
    let mut in_text = 0;
    for kind in project.model().kinds().iter().filter(|_| !is_commands_only && !words.is_empty()) {
        for entry in project.entries_of(&kind.name) {
            let name = entry.name().unwrap_or_default();
            let id = &entry.address.id;
            let length = if name.is_empty() { id.len() } else { name.len() };
            let rank = length + if kind.exported { 0 } else { 100 };
            if lower
                .strip_prefix(&kind.name)
                .and_then(|rest| rest.strip_prefix('.'))
                .is_some_and(|start| id.starts_with(start))
            {
                entries.push(((u32::MAX, rank), entry, kind, id.as_str()));
            } else if let Some(score) = score(&format!("{name} {id} {}", kind.noun)) {
                // Tests are named after what they test, and would bury it.
                entries.push(((if kind.exported || *id == lower { score } else { 1 }, rank), entry, kind, id.as_str()));
            } else if in_text < MOST_HITS
                && let Some(line) =
                    entry.sites().flat_map(|site| site.text().lines()).find(|line| line.to_lowercase().contains(&lower))
            {
                entries.push((
                    (if kind.exported { 2 } else { 0 }, rank),
                    entry,
                    kind,
                    line.trim().trim_start_matches("- "),
                ));
                in_text += 1;
            }
        }
    }
    entries.sort_by_key(|((score, rank), ..)| (std::cmp::Reverse(*score), *rank));
    hits.extend(entries.into_iter().take(MOST_HITS).map(|(order, entry, kind, note)| {
        (
            order,
            Hit {
                text: name_of(entry),
                note: note.to_owned(),
                sort: kind.noun.clone(),
                command: Command::Go(Page::form(&entry.address)),
            },
        )
    }));
    hits.sort_by_key(|((score, rank), _)| (std::cmp::Reverse(*score), *rank));
    hits.into_iter().take(MOST_HITS).map(|(_, hit)| hit).collect()
}
