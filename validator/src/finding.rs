//! A problem named by its path in an entry. Checks make these; positions are found afterwards.

use std::ops::Range;

use dossier_content::{Change, Diagnostic, Edit, Fix, Found};
use dossier_schema::{Address, Code, Path, closest, did_you_mean};
use serde_json::Value;

/// What to underline.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Value,
    Key,
    /// Some bytes of a string.
    Part(Range<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub code: Code,
    pub path: Path,
    pub mark: Mark,
    pub message: String,
    pub help: String,
    pub fix: Option<ProposedFix>,
    pub related: Option<Related>,
}

/// A change at a finding's path that would mend it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProposedFix {
    pub change: Change,
    pub title: String,
    /// Whether it can only mean one thing, so that it may be applied unasked.
    pub safe: bool,
}

/// Another entry that matters to a finding.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Related {
    pub entry: Address,
    pub why: &'static str,
}

impl Finding {
    pub(crate) fn new(code: Code, path: Path, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, path, mark: Mark::Value, message: message.into(), help: help.into(), fix: None, related: None }
    }

    pub(crate) fn marking(self, mark: Mark) -> Self {
        Self { mark, ..self }
    }

    pub(crate) fn related_to(self, entry: Address, why: &'static str) -> Self {
        Self { related: Some(Related { entry, why }), ..self }
    }

    pub(crate) fn fixed_by(self, value: Value, safe: bool) -> Self {
        let title = match &value {
            Value::String(text) => format!("Change to {text}"),
            other => format!("Change to {other}"),
        };
        Self { fix: Some(ProposedFix { change: Change::Set(value), title, safe }), ..self }
    }

    /// An unknown word, as a key or a value, with the likely spelling as its remedy and its fix.
    /// The fix is safe only if the two differ in nothing but case and separators.
    pub(crate) fn misspelt(
        code: Code,
        path: Path,
        mark: Mark,
        message: String,
        typed: &str,
        candidates: &[&str],
    ) -> Self {
        let letters = |word: &str| word.to_lowercase().replace(['_', '-', ' '], "");
        let same_letters = candidates.iter().filter(|candidate| letters(candidate) == letters(typed)).count();
        let fix = closest(typed, candidates).map(|near| {
            let change =
                if mark == Mark::Key { Change::RenameKey((*near).to_owned()) } else { Change::Set(Value::from(*near)) };
            ProposedFix { change, title: format!("Change to {near}"), safe: same_letters == 1 }
        });
        Self { mark, fix, ..Self::new(code, path, message, did_you_mean(typed, candidates)) }
    }

    /// `entry` is `None` for `pack.yaml`.
    pub(crate) fn located(self, found: &Found, entry: Option<&Address>) -> Diagnostic {
        let place = match self.mark {
            Mark::Value => found.head(),
            Mark::Key => found.key.clone().unwrap_or_else(|| found.head()),
            Mark::Part(part) => found.within(part),
        };
        let is_editable_file = !place.file.is_inherited() && place.file.is_well_formed();
        // An edit finds its entry by id.
        let lacks_id = entry.is_some_and(|entry| entry.id.is_empty());
        let entry = if lacks_id { None } else { entry.cloned() };
        let fix = match self.fix {
            Some(ProposedFix { change, title, safe }) if is_editable_file && !lacks_id => {
                let edit = Edit::Value { entry: entry.clone(), path: self.path.clone(), change };
                Some(Box::new(Fix { title, safe, edit }))
            }
            _ => None,
        };
        Diagnostic { entry, path: self.path, fix, ..Diagnostic::new(self.code, place, self.message, self.help) }
    }
}

/// Authored text, short enough to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let ellipsis = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("`{shown}{ellipsis}`")
}
