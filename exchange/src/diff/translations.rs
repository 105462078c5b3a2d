//! Which translated texts differ.

use std::collections::{BTreeMap, HashMap, HashSet};

use dossier_content::Project;
use dossier_render::language::{PSEUDO, SHARED_KEYS, Translation, canonical_code, languages, sources};
use dossier_schema::{Address, Bundle, Pack, Path};
use indexmap::IndexMap;
use serde_json::Value;

use super::{EntryDiff, Source, Status, TextChange, Version};

/// What players read in one language, by [`TextChange::key`].
#[derive(Default)]
struct Texts {
    /// As the version spells it.
    code: String,
    of_entries: IndexMap<(Address, Path), String>,
    /// The places among those that hold an entry's rules text, or one of its upgrades.
    worked_out: HashSet<(Address, Path)>,
    /// By their source. A bundle holds only what they add up to.
    generated: IndexMap<String, String>,
}

impl Texts {
    fn add(&mut self, pack: &Pack, place: (Address, Path), words: String) {
        let (entry, path) = &place;
        let field = path.keys().next();
        if field == Some("rules_text") || field == pack.model().shape(&entry.kind).tiers_key() {
            self.worked_out.insert(place.clone());
        }
        self.of_entries.insert(place, words);
    }
}

fn of_project(project: &Project, pack: &Pack) -> Vec<Texts> {
    let codes = languages(project);
    let sources = if codes.is_empty() { Vec::new() } else { sources(pack) };
    let in_language = |code: &str| {
        let translation = Translation::load(project, code);
        let mut texts = Texts { code: code.to_owned(), ..Texts::default() };
        for source in &sources {
            let Some(stored) = translation.usable(&source.key, &source.text) else { continue };
            let words = stored.message.forms.join(" | ");
            if SHARED_KEYS.contains(&source.key.as_str()) {
                texts.generated.insert(source.text.clone(), words);
            } else if words != source.text
                && let Ok(place) = Address::split(&source.key)
            {
                texts.add(pack, place, words);
            }
        }
        texts
    };
    codes.into_iter().map(in_language).collect()
}

fn of_bundle(main: &Bundle, translated: &Bundle, pack: &Pack) -> Texts {
    let mut texts = Texts { code: translated.language.clone().unwrap_or_default(), ..Texts::default() };
    for (kind, entries) in &translated.content {
        for (id, entry) in entries {
            let Some(source) = main.content.get(kind).and_then(|entries| entries.get(id)) else { continue };
            pack.model().shape(kind).walk(entry, &mut |path, _, value| {
                if let Value::String(words) = value
                    && path.find(source) != Some(value)
                {
                    texts.add(pack, (Address::new(kind, id), path.clone()), words.clone());
                }
            });
        }
    }
    texts
}

/// By each language's canonical code.
fn texts_of(version: &Version) -> BTreeMap<String, Texts> {
    let all = match &version.source {
        Source::Project(project) => of_project(project, &version.pack),
        Source::Bundle { main, translated } => {
            translated.iter().map(|other| of_bundle(main, other, &version.pack)).collect()
        }
    };
    all.into_iter().filter(|texts| texts.code != PSEUDO).map(|texts| (canonical_code(&texts.code), texts)).collect()
}

pub(super) fn changes(before: &Version, after: &Version, entries: &[EntryDiff]) -> Vec<TextChange> {
    let is_bundle = |version: &Version| matches!(version.source, Source::Bundle { .. });
    let are_alike = is_bundle(before) == is_bundle(after);
    let mut fates = HashMap::new();
    for entry in entries {
        if let Some(old) = &entry.old_id {
            fates.insert(Address::new(&entry.kind, old), Some(Address::new(&entry.kind, &entry.id)));
        } else if entry.status == Status::Removed {
            fates.insert(Address::new(&entry.kind, &entry.id), None);
        }
    }
    let mut old_texts = texts_of(before);
    let mut pairs: Vec<(Option<Texts>, Option<Texts>)> = Vec::new();
    for (code, new) in texts_of(after) {
        let old = old_texts.remove(&code);
        pairs.push((old, Some(new)));
    }
    pairs.extend(old_texts.into_values().map(|old| (Some(old), None)));

    let mut changes = Vec::new();
    for (old, new) in pairs {
        // A bundle has only the languages that it was exported with.
        if (old.is_none() && is_bundle(before)) || (new.is_none() && is_bundle(after)) {
            continue;
        }
        let language = new.as_ref().or(old.as_ref()).map(|texts| texts.code.clone()).unwrap_or_default();
        let old = by_key(old.unwrap_or_default(), &fates, are_alike);
        let new = by_key(new.unwrap_or_default(), &HashMap::new(), are_alike);
        for (key, words) in &new {
            let earlier = old.get(key);
            if earlier != Some(words) {
                changes.push(TextChange {
                    language: language.clone(),
                    key: key.clone(),
                    old: earlier.cloned(),
                    new: Some(words.clone()),
                });
            }
        }
        for (key, words) in old {
            if !new.contains_key(&key) {
                changes.push(TextChange { language: language.clone(), key, old: Some(words), new: None });
            }
        }
    }
    changes
}

/// `fates` has the new address of each entry that was renamed, and `None` for one that was removed.
fn by_key(texts: Texts, fates: &HashMap<Address, Option<Address>>, has_generated: bool) -> IndexMap<String, String> {
    let mut by_key = IndexMap::new();
    for (place, words) in texts.of_entries {
        let is_generated = texts.worked_out.contains(&place);
        let (entry, path) = place;
        let present = fates.get(&entry).map_or(Some(&entry), Option::as_ref);
        if let Some(present) = present
            && (has_generated || !is_generated)
        {
            by_key.insert(present.to(&path).to_string(), words);
        }
    }
    if has_generated {
        by_key.extend(texts.generated);
    }
    by_key
}
