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
    /// A change at `path` that would mend it, its title, and whether it is safe.
    pub fix: Option<(Change, String, bool)>,
    /// Another entry that matters, and why.
    pub related: Option<(Address, String)>,
}

impl Finding {
    pub(crate) fn new(code: Code, path: Path, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, path, mark: Mark::Value, message: message.into(), help: help.into(), fix: None, related: None }
    }

    pub(crate) fn marking(self, mark: Mark) -> Self {
        Self { mark, ..self }
    }

    pub(crate) fn fixed_by(self, value: Value, safe: bool) -> Self {
        let title = format!("Change to {}", value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        Self { fix: Some((Change::Set(value), title, safe)), ..self }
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
            (change, format!("Change to {near}"), same_letters == 1)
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
        let can_edit =
            !place.file.is_inherited() && place.file.is_well_formed() && entry.is_none_or(|entry| !entry.id.is_empty());
        let edit = |change| Edit::Value { entry: entry.cloned(), path: self.path.clone(), change };
        let fix = self
            .fix
            .filter(|_| can_edit)
            .map(|(change, title, safe)| Box::new(Fix { title, safe, edit: edit(change) }));
        let entry = entry.filter(|entry| !entry.id.is_empty()).cloned();
        Diagnostic { entry, path: self.path, fix, ..Diagnostic::new(self.code, place, self.message, self.help) }
    }
}

/// Authored text, short enough to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}
