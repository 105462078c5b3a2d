//! `lines`.

use clap::Args;
use dossier_schema::count_of;
use dossier_validator::{Line, Speller, word_count};
use serde_json::{Value, json};

use crate::console::{Failure, Verdict};
use crate::flags::Common;
use crate::loaded::Loaded;

#[derive(Args)]
pub(crate) struct Lines {
    #[command(flatten)]
    pub common: Common,
    /// Only lines whose text or address contains this, in any case
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Only lines with a word that is in neither the dictionary nor the pack's `words`. Any such line fails the run
    #[arg(long)]
    misspelled: bool,
    /// List the parents' lines too
    #[arg(long)]
    inherited: bool,
}

struct Listed<'l> {
    line: &'l Line,
    misspelled: Vec<&'l str>,
}

impl Listed<'_> {
    fn to_json(&self) -> Value {
        json!({
            "entry": self.line.entry.to_string(),
            "path": self.line.path.to_string(),
            "text": self.line.text,
            "misspelled": self.misspelled,
        })
    }
}

pub(crate) fn lines(arguments: &Lines) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    let project = &loaded.project;
    let wanted = arguments.filter.as_deref().unwrap_or_default().to_lowercase();
    let speller = Speller::new(project);
    let all = dossier_validator::lines(project);
    let mut listed = Vec::new();
    for line in &all {
        if !line.matches(&wanted) {
            continue;
        }
        let is_own = project.entry(&line.entry).is_some_and(|entry| entry.is_own());
        if !is_own && !arguments.inherited {
            continue;
        }
        let misspelled: Vec<&str> = speller.misspellings(&line.text).into_iter().map(|span| &line.text[span]).collect();
        if arguments.misspelled && misspelled.is_empty() {
            continue;
        }
        listed.push(Listed { line, misspelled });
    }

    let words: usize = listed.iter().map(|listed| word_count(&listed.line.text)).sum();
    let text = to_text(arguments, &listed, words);
    let passed = !arguments.misspelled || listed.is_empty();
    loaded.finish(passed, || to_json(&listed, words), &text)
}

fn to_json(listed: &[Listed<'_>], words: usize) -> Value {
    let mut json = json!({ "lines": [], "words": words });
    json["lines"] = listed.iter().map(Listed::to_json).collect();
    json
}

fn to_text(arguments: &Lines, listed: &[Listed<'_>], words: usize) -> String {
    if arguments.misspelled && listed.is_empty() {
        return "No line has a misspelling.\n".to_owned();
    }
    let mut text = String::new();
    for Listed { line, misspelled } in listed {
        let shown = if arguments.misspelled { misspelled.join(", ") } else { line.text.replace('\n', " / ") };
        text += &format!("{}: {shown}\n", line.address());
    }
    text + &format!("{}, {}.\n", count_of(listed.len(), "line"), count_of(words, "word"))
}
