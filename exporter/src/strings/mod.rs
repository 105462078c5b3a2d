//! A pack's words to and from a translator, as gettext PO or XLSX.

mod workbook;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use dossier_content::{Edit, Project};
use dossier_render::language::{Catalog, LABEL, Message, PSEUDO, RULES, Source, Translation, catalog_path, sources};
use dossier_schema::Pack;
use serde::Serialize;

use crate::sheet::SheetError;

/// Why nothing was written or taken in. The text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StringsError {
    #[error("{0}")]
    Unusable(String),
    /// Each starts with its line or its cell.
    #[error("{}", .0.join("\n"))]
    Messages(Vec<String>),
}

impl From<SheetError> for StringsError {
    fn from(error: SheetError) -> Self {
        match error {
            SheetError::Cells(faults) => Self::Messages(faults.iter().map(ToString::to_string).collect()),
            SheetError::Unusable(why) => Self::Unusable(why),
        }
    }
}

/// How far a language has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    pub total: usize,
    pub translated: usize,
    pub missing: usize,
    /// Those whose source has changed since they were translated, or that are marked for review.
    pub stale: usize,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {} translated, {} missing, {} stale", self.translated, self.total, self.missing, self.stale)
    }
}

impl Tally {
    fn of(catalog: &Catalog) -> Self {
        let count = |is_one: fn(&Message) -> bool| catalog.messages.iter().filter(|message| is_one(message)).count();
        let (total, missing, stale) =
            (catalog.messages.len(), count(|message| !message.is_translated()), count(|message| message.is_stale));
        Self { total, translated: total - missing - stale, missing, stale }
    }
}

fn is_generated(key: &str) -> bool {
    [RULES, LABEL].contains(&key)
}

/// Every text of the pack as it is now, with what translation it has.
fn current(project: &Project, pack: &Pack, language: &str) -> Result<Catalog, StringsError> {
    Translation::check_code(language).map_err(StringsError::Unusable)?;
    let translation = Translation::load(project, language);
    let stored = &translation.catalog;
    if let Some(fault) = translation.diagnostics.first().filter(|_| stored.messages.is_empty()) {
        return Err(StringsError::Unusable(format!("at {}, {}; {}", fault.place, fault.message, fault.help)));
    }
    // Generated sentences share a key, so only the same words make one the same message.
    let by_key: HashMap<(&str, &str), &Message> = stored
        .messages
        .iter()
        .map(|message| ((&*message.key, if is_generated(&message.key) { &*message.source } else { "" }), message))
        .collect();
    let message = |Source { key, text, plural, context, .. }: Source| {
        let usable = translation.message(&key, &text);
        let earlier = usable
            .or_else(|| by_key.get(&(&*key, if is_generated(&key) { &*text } else { "" })).copied())
            .cloned()
            .unwrap_or_default();
        let is_stale = usable.is_none() && earlier.is_translated();
        let previous = Some(earlier.source.clone())
            .filter(|source| *source != text)
            .or(earlier.previous.clone())
            .filter(|_| is_stale);
        Message { key, source: text, plural, context, is_stale, previous, line: 0, ..earlier }
    };
    Ok(Catalog {
        language: language.to_owned(),
        plural_rule: stored.plural_rule.clone(),
        messages: sources(pack).into_iter().map(message).collect(),
    })
}

pub fn tally(project: &Project, pack: &Pack, language: &str) -> Result<Tally, StringsError> {
    Ok(Tally::of(&current(project, pack, language)?))
}

/// The bytes for `file`, whose extension gives its type. `pack` is the project, checked.
pub fn export(project: &Project, pack: &Pack, language: &str, file: &Path) -> Result<(Vec<u8>, Tally), StringsError> {
    let catalog = current(project, pack, language)?;
    let bytes = match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "po" | "pot" => catalog.to_po().into_bytes(),
        "xlsx" => workbook::write(&catalog)?,
        _ => {
            return Err(StringsError::Unusable(format!(
                "{} is not a kind of file that is known; use .po or .xlsx",
                file.display()
            )));
        }
    };
    Ok((bytes, Tally::of(&catalog)))
}

/// What taking a translator's file in would do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Import {
    /// The project afterwards. Nothing is saved yet.
    #[serde(skip)]
    pub project: Project,
    pub updated: usize,
    /// The keys of translations that are kept although the pack has no such text.
    pub unknown: Vec<String>,
    #[serde(flatten)]
    pub tally: Tally,
}

fn parse_po(bytes: &[u8], language: &str) -> Result<Catalog, StringsError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged {
        return Err(StringsError::Unusable("this file is not UTF-8; save it as UTF-8".into()));
    }
    Catalog::from_po(&text, language)
        .map_err(|error| StringsError::Messages(vec![format!("line {}: {error}", error.line)]))
}

/// Merges a file into `locales/CODE.po`. An empty translation leaves the stored one alone. With any fault, nothing is changed.
pub fn import(project: &Project, pack: &Pack, language: &str, bytes: &[u8]) -> Result<Import, StringsError> {
    let (now, path, is_workbook) =
        (current(project, pack, language)?, catalog_path(language), bytes.starts_with(b"PK"));
    let given = if is_workbook { workbook::read(bytes, &now)? } else { parse_po(bytes, language)? };
    let base = |code: &str| code.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    if base(&given.language) != base(language) || language == PSEUDO {
        return Err(StringsError::Unusable(format!(
            "this file is for `{}`; give that language, or another file",
            given.language
        )));
    }
    let rule = &given.plural_rule;
    let place = |message: &Message| format!("{} {}", if is_workbook { "row" } else { "line" }, message.line);
    let keyless = |message: &Message| {
        message.key.is_empty().then(|| "this has no key; translate a file that `strings export` wrote".to_owned())
    };
    let faulty = given.messages.iter().filter(|message| message.is_translated() && !message.is_stale);
    let faults: Vec<String> = faulty
        .filter_map(|message| {
            Some(format!("{}: {}", place(message), keyless(message).or_else(|| message.fault(rule))?))
        })
        .collect();
    if !faults.is_empty() {
        return Err(StringsError::Messages(faults));
    }
    let own = project.own().assets().contains_key(&path).then(|| {
        project
            .own()
            .read_asset(&path)
            .map_err(|error| StringsError::Unusable(format!("cannot read {path}: {error}; check the file")))
    });
    let mut stored = own.map_or(Ok(Catalog::default()), |bytes| {
        parse_po(&bytes?, language).map_err(|error| StringsError::Unusable(format!("in {path}, {error}")))
    })?;
    let identity = |message: &Message| {
        (message.key.clone(), if is_generated(&message.key) { message.source.clone() } else { String::new() })
    };
    let order: HashMap<_, usize> = now.messages.iter().map(identity).zip(0..).collect();
    let is_news = |message: &Message| {
        let known = order.get(&identity(message)).map(|&position| &now.messages[position]);
        // A file that was sent out before the source changed must not undo a newer translation.
        let is_outdated =
            known.is_some_and(|known| known.source != message.source && known.is_translated() && !known.is_stale);
        let says_the_same = |known: &Message| {
            (&known.forms, &known.comments) == (&message.forms, &message.comments)
                && (known.is_stale == (message.is_stale || known.source != message.source))
        };
        message.is_translated() && !is_outdated && !known.is_some_and(says_the_same)
    };
    let news: Vec<Message> = given
        .messages
        .iter()
        .filter(|message| is_news(message))
        .map(|message| Message { context: Vec::new(), ..message.clone() })
        .collect();
    let unknown = news
        .iter()
        .filter(|message| !order.contains_key(&identity(message)))
        .map(|message| message.key.clone())
        .collect();
    let (updated, replaced) = (news.len(), news.iter().map(identity).collect::<HashSet<_>>());
    // A translation that has followed its text to another key is stored there, before its old key is written over.
    let has_moved =
        |message: &&Message| message.is_translated() && !message.is_stale && !replaced.contains(&identity(message));
    let kept: HashSet<(&String, &String)> =
        stored.messages.iter().map(|message| (&message.key, &message.source)).collect();
    let displaced: HashSet<&String> = stored
        .messages
        .iter()
        .filter(|message| replaced.contains(&identity(message)))
        .map(|message| &message.source)
        .collect();
    let moved: Vec<Message> = now
        .messages
        .iter()
        .filter(has_moved)
        .filter(|message| displaced.contains(&message.source) && !kept.contains(&(&message.key, &message.source)))
        .cloned()
        .collect();
    stored.messages.retain(|message| !replaced.contains(&identity(message)));
    stored.messages.extend(moved.into_iter().chain(news));
    stored.messages.sort_by_cached_key(|message| order.get(&identity(message)).copied().unwrap_or(usize::MAX));
    (stored.language, stored.plural_rule) = (language.to_owned(), rule.clone());
    let edit = Edit::Asset { path, bytes: Some(stored.to_po().into_bytes().into()) };
    let project = if updated == 0 {
        project.clone()
    } else {
        project.apply(&edit).map_err(|error| StringsError::Unusable(error.0))?
    };
    Ok(Import { tally: tally(&project, pack, language)?, project, updated, unknown })
}

#[cfg(test)]
mod tests;
