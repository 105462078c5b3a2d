//! Merging a translator's file into the pack's own.

use std::collections::{HashMap, HashSet};

use dossier_content::Project;
use dossier_render::language::{Message, PSEUDO, is_same_language};
use dossier_schema::{Pack, count_of};
use serde::Serialize;

use super::base::{Base, HEADER};
use super::catalog::{Catalog, Converter};
use super::returned::Returned;
use super::store::{Identity, Store, identity};
use super::{StringsError, Tally, tally};
use crate::sheet::Skipped;
use crate::{Choices, Clash, Side};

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
    /// How many translations the pack has changed since the export, and keeps.
    pub kept: usize,
    /// The edits that were not applied.
    pub skipped: Vec<Skipped>,
    /// A workbook's columns and tabs that were not read.
    pub ignored: Vec<String>,
    #[serde(flatten)]
    pub tally: Tally,
}

struct Merger<'m> {
    model: &'m dossier_schema::Model,
    catalog: &'m Catalog,
    returned: &'m Returned,
    choices: &'m Choices,
    /// Each text of the pack, and then each stored message that is for none.
    current: HashMap<Identity, &'m Message>,
    converter: Converter,
    found: Found,
}

#[derive(Default)]
struct Found {
    updates: Vec<Message>,
    kept: usize,
    skipped: Vec<Skipped>,
    clashes: Vec<Clash>,
    faults: Vec<String>,
    /// Whether the file has words that the pack will still lack afterwards.
    has_unapplied_words: bool,
}

impl Merger<'_> {
    fn skip(&mut self, place: &str, message: &Message, why: &str) {
        if message.is_translated() {
            self.found.has_unapplied_words = true;
        }
        self.found.skipped.push(Skipped { cell: place.to_owned(), message: format!("`{}` {why}", message.key) });
    }

    fn merge(&mut self, place: &str, given: &Message) {
        let base = self.returned.bases.as_ref().map(|bases| bases.of(given));
        let key = self.catalog.translation.present_key(&given.key);
        let given = Message { key, context: Vec::new(), references: Vec::new(), ..given.clone() };
        let nothing = Message { forms: Vec::new(), comments: Vec::new(), is_stale: false, ..given.clone() };
        let current = self.current.get(&identity(&given)).copied().unwrap_or(&nothing);

        let words = self.new_words(place, &given, current, base);
        let comments = merged_comments(&given, current, base);
        if words.is_none() && comments == current.comments {
            return;
        }
        if given.key.is_empty() {
            let fault = format!("{place}: this has no key; translate a file that `strings export` wrote");
            self.found.faults.push(fault);
            return;
        }
        let unchanged = || Message { context: Vec::new(), ..current.clone() };
        self.found.updates.push(Message { comments, ..words.unwrap_or_else(unchanged) });
    }

    /// The message to store, if the file's translation is to replace the pack's.
    fn new_words(&mut self, place: &str, given: &Message, current: &Message, base: Option<Base>) -> Option<Message> {
        let theirs = Base::of(given);
        let ours = Base::of(current);
        let is_as_exported = base.is_some_and(|base| base.forms == theirs.forms && base.is_stale == theirs.is_stale);
        if is_as_exported {
            if ours.forms != theirs.forms {
                self.found.kept += 1;
            }
            return None;
        }
        if !given.is_translated() {
            if base.is_some() && current.is_translated() {
                self.skip(place, given, "has been emptied, and an empty translation leaves the stored one alone");
            }
            return None;
        }
        let given = self.checked(place, given)?;
        // A cell of a workbook loses the spaces at its ends.
        let is_for_this_source = given.source.trim() == current.source.trim();
        let says_the_same =
            if base.is_some() { Base::of(&given).forms == ours.forms } else { given.forms == current.forms };
        if says_the_same && current.is_stale == (given.is_stale || !is_for_this_source) {
            return None;
        }
        if given.is_stale && self.has_reviewed_text(current) {
            self.skip(place, &given, "is marked for review, so it does not replace the reviewed translation");
            return None;
        }
        if !is_for_this_source && current.is_reviewed() {
            self.skip(place, &given, "is for an older source, and the pack has a translation of the new one");
            return None;
        }

        let has_changed = |base: Base| base.forms != ours.forms || (base.is_stale && current.is_reviewed());
        if base.is_some_and(has_changed) && !says_the_same {
            let winner = self.settle_clash(place, &given, current);
            if winner != Some(Side::File) {
                return None;
            }
        }
        let source = if is_for_this_source { current.source.clone() } else { given.source.clone() };
        let previous = if given.is_stale { given.previous.clone() } else { None };
        Some(Message { source, previous, ..given })
    }

    /// The side that wins a translation which both have changed. If none has been picked, the clash is noted.
    fn settle_clash(&mut self, place: &str, given: &Message, current: &Message) -> Option<Side> {
        let clash = Clash {
            cell: place.to_owned(),
            subject: given.key.clone(),
            pack: Some(current.forms.join("\n")),
            file: given.forms.join("\n"),
        };
        let winner = self.choices.side_for(&clash);
        match winner {
            Some(Side::File) => {}
            Some(Side::Pack) => self.found.kept += 1,
            None => self.found.clashes.push(clash),
        }
        winner
    }

    /// A translation of an older source was reviewed too, and is what the next translator starts from.
    fn has_reviewed_text(&self, current: &Message) -> bool {
        let was_reviewed = |source: &String| self.catalog.translation.usable(&current.key, source).is_some();
        current.is_reviewed() || was_reviewed(&current.source) || current.previous.as_ref().is_some_and(was_reviewed)
    }

    /// With its plural forms as the pack's rule has them. `None` if it is at fault.
    fn checked(&mut self, place: &str, given: &Message) -> Option<Message> {
        let rule = &self.returned.rule;
        let fault = match (given.fault(rule, self.model), self.converter.forms(given, rule)) {
            (_, Ok(forms) | Err(forms)) if given.is_stale => return Some(Message { forms, ..given.clone() }),
            (None, Ok(forms)) => return Some(Message { forms, ..given.clone() }),
            (Some(fault), _) => fault.to_string(),
            (None, Err(_)) => format!(
                "these plural forms are for `{rule}`, and cannot be turned into the pack's; translate them for `{}`",
                self.converter.rule
            ),
        };
        self.found.faults.push(format!("{place}: {fault}"));
        None
    }
}

/// A comment is never a clash: where both sides have changed them, all are kept.
fn merged_comments(given: &Message, current: &Message, base: Option<Base>) -> Vec<String> {
    let theirs = Base::of(given).comments;
    let ours = Base::of(current).comments;
    match base.map(|base| base.comments) {
        Some(base) if base == theirs => current.comments.clone(),
        Some(base) if base == ours => given.comments.clone(),
        _ => {
            let added = given.comments.iter().filter(|comment| !current.comments.contains(comment));
            current.comments.iter().chain(added).cloned().collect()
        }
    }
}

fn check_language(returned: &Returned, language: &str) -> Result<(), StringsError> {
    if language == PSEUDO {
        return Err(StringsError::Unusable(format!("`{PSEUDO}` is made by Dossier; give a real language")));
    }
    match &returned.language {
        Some(own) if !is_same_language(own, language) => {
            Err(StringsError::Unusable(format!("this file is for `{own}`; give that language, or another file")))
        }
        _ => Ok(()),
    }
}

fn merge(project: &Project, catalog: &Catalog, returned: &Returned, store: &mut Store, choices: &Choices) -> Found {
    let has_plurals = |message: &Message| message.plural.is_some() && message.is_translated();
    let is_rule_in_use = catalog.translation.stored().iter().any(|stored| has_plurals(&stored.message));
    // The first plural forms that a language gets bring their rule with them.
    if !is_rule_in_use && returned.messages.iter().any(|(_, message)| has_plurals(message)) && store.is_new {
        store.file.plural_rule = returned.rule.clone();
    }
    let known = store.messages.iter().chain(&catalog.messages);
    let mut merger = Merger {
        model: project.model(),
        catalog,
        returned,
        choices,
        current: known.map(|message| (identity(message), message)).collect(),
        converter: Converter::new(store.file.plural_rule.clone()),
        found: Found::default(),
    };
    let mut places: HashMap<Identity, &str> = HashMap::new();
    for (place, message) in &returned.messages {
        let count = merger.found.updates.len();
        merger.merge(place, message);
        let Some(update) = merger.found.updates.get(count) else { continue };
        let earlier = places.insert(identity(update), place);
        if let Some(first) = earlier {
            merger.found.faults.push(format!("{place}: `{}` is at {first} too; keep one of them", update.key));
        }
    }
    merger.found
}

/// Merges a file into `locales/CODE.po`. With any fault or open clash, nothing is changed.
pub fn import(
    project: &Project,
    pack: &Pack,
    language: &str,
    bytes: &[u8],
    choices: &Choices,
) -> Result<Import, StringsError> {
    let catalog = Catalog::of(project, pack, language)?;
    let mut returned = Returned::read(bytes, &catalog)?;
    check_language(&returned, language)?;
    let mut store = Store::open(project, &catalog)?;
    let found = merge(project, &catalog, &returned, &mut store, choices);
    if !found.faults.is_empty() {
        return Err(StringsError::Messages(found.faults));
    }
    if !found.clashes.is_empty() {
        return Err(StringsError::Clashes(found.clashes));
    }

    if store.is_new
        && let Some(po) = &returned.po
    {
        store.file.take_header_of(po);
        store.file.set_header(HEADER, None);
    }
    let known: HashSet<Identity> = catalog.messages.iter().map(identity).collect();
    let unknown = found.updates.iter().filter(|message| !known.contains(&identity(message)));
    let unknown = unknown.map(|message| message.key.clone()).collect();
    let updated = found.updates.len();
    for message in displaced(&catalog, &store, &found.updates).into_iter().chain(found.updates) {
        store.put(message);
    }
    let project = store.close(project, language)?;
    // Counting makes a new catalog, so what is large is freed first.
    let ignored = std::mem::take(&mut returned.ignored);
    drop((catalog, returned));
    let tally = tally(&project, pack, language)?;
    Ok(Import { project, updated, unknown, kept: found.kept, skipped: found.skipped, ignored, tally })
}

/// Translations that have followed their texts to other keys. They are stored there before their old keys are written over.
pub(super) fn displaced(catalog: &Catalog, store: &Store, updates: &[Message]) -> Vec<Message> {
    let updated: HashSet<Identity> = updates.iter().map(identity).collect();
    let mut sources: HashSet<&String> =
        updates.iter().filter_map(|update| store.get(update)).map(|old| &old.source).collect();
    let has_moved = |message: &&Message| {
        message.is_reviewed()
            && !updated.contains(&identity(message))
            && store.get(message).is_none_or(|stored| stored.source != message.source)
    };
    let mut waiting: Vec<&Message> = catalog.messages.iter().filter(has_moved).collect();
    let mut moved = Vec::new();
    // Storing one may write over the old key of another.
    while let Some(position) = waiting.iter().position(|message| sources.contains(&message.source)) {
        let message = waiting.swap_remove(position);
        sources.extend(store.get(message).map(|old| &old.source));
        moved.push(Message { context: Vec::new(), ..message.clone() });
    }
    moved
}

/// What a new export would destroy in a file, as words that go on from its name.
pub(super) fn loss_in(project: &Project, pack: &Pack, language: &str, bytes: &[u8]) -> Option<String> {
    let opened = Catalog::of(project, pack, language).and_then(|catalog| {
        let returned = Returned::read(bytes, &catalog)?;
        Ok((Store::open(project, &catalog)?, catalog, returned))
    });
    let Ok((mut store, catalog, returned)) = opened else {
        return Some(format!("is not a translation into `{language}`"));
    };
    if let Some(other) = returned.language.as_ref().filter(|own| !is_same_language(own, language)) {
        return Some(format!("is for another language, `{other}`"));
    }
    if let Some(loss) = returned.loss {
        return Some(loss.into());
    }
    if let Some(column) = returned.ignored.first() {
        return Some(format!("has a column of its own, `{column}`"));
    }
    let found = merge(project, &catalog, &returned, &mut store, &Choices::default());
    let mut count = found.updates.len() + found.clashes.len() + found.faults.len();
    if found.has_unapplied_words {
        count += 1;
    }
    (count > 0).then(|| format!("holds {} that the pack does not have", count_of(count, "edit")))
}
