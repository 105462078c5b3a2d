//! `lines`.

use clap::Args;
use dossier_schema::count_of;
use dossier_validator::{Line, Speller, word_count};
use serde_json::json;

use crate::arguments::Common;
use crate::console::{Failure, Verdict};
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

pub(crate) fn lines(arguments: &Lines) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    let project = &loaded.project;
    let wanted = arguments.filter.as_deref().unwrap_or_default().to_lowercase();
    let speller = Speller::new(project);
    let all = dossier_validator::lines(project);
    let unknown = |line: &Line| {
        speller.misspellings(&line.text).into_iter().map(|span| line.text[span].to_owned()).collect::<Vec<_>>()
    };
    let is_listed = |line: &&Line| {
        line.matches(&wanted) && (arguments.inherited || project.entry(&line.entry).is_some_and(|entry| entry.is_own()))
    };
    let mut listed: Vec<(&Line, Vec<String>)> =
        all.iter().filter(is_listed).map(|line| (line, unknown(line))).collect();
    listed.retain(|(_, unknown)| !arguments.misspelled || !unknown.is_empty());
    let words: usize = listed.iter().map(|(line, _)| word_count(&line.text)).sum();
    let as_json = |(line, unknown): &(&Line, Vec<String>)| json!({ "entry": line.entry.to_string(), "path": line.path.to_string(), "text": line.text, "misspelled": unknown });
    let as_text = |(line, unknown): &(&Line, Vec<String>)| {
        format!(
            "{}: {}\n",
            line.address(),
            if arguments.misspelled { unknown.join(", ") } else { line.text.replace('\n', " / ") }
        )
    };
    let text = if arguments.misspelled && listed.is_empty() {
        "No line has a misspelling.\n".to_owned()
    } else {
        format!(
            "{}{}, {}.\n",
            listed.iter().map(as_text).collect::<String>(),
            count_of(listed.len(), "line"),
            count_of(words, "word")
        )
    };
    let json = json!({ "lines": listed.iter().map(as_json).collect::<Vec<_>>(), "words": words });
    loaded.finish(!arguments.misspelled || listed.is_empty(), json, &text)
}
