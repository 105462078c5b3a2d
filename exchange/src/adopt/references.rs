//! Which fields hold the ids of other entries.

use std::collections::{HashMap, HashSet};

use dossier_schema::{Path, snake_case};
use indexmap::IndexMap;
use serde_json::Value;

use super::{Draft, Object, as_id, is_share};

/// Fields that name the entry which this one is a reprint of.
const INHERITING: [&str; 6] = ["duplicate_of", "reprint_of", "copy_of", "inherits", "extends", "based_on"];
const STAND_INS: [&str; 5] = ["none", "any", "all", "self", "random"];
/// A key that is found in more places than this is part of a structure that holds itself.
const MOST_PLACES: usize = 3;
/// With more, the field is of some other sort, and only happens to hold ids.
const MOST_STAND_INS: usize = 2;

/// The ids of every kind.
pub(super) struct Ids(HashSet<String>);

impl Ids {
    pub(super) fn of(drafts: &[Draft]) -> Self {
        Self(drafts.iter().flat_map(|draft| &draft.entries).map(|entry| entry.id.clone()).collect())
    }

    /// Whether an object's keys are data, and not the names of fields.
    pub(super) fn are_keys_of(&self, object: &Object) -> bool {
        let is_data = |key: &&String| self.0.contains(*key) || key.starts_with(|c: char| c.is_ascii_digit());
        is_share(object.keys().filter(is_data).count(), object.len(), 66)
    }
}

/// The values at one place in a kind's entries, each with how often it is there.
#[derive(Default)]
struct Place {
    counts: HashMap<String, usize>,
    has_numbers: bool,
    /// Whether it also holds what no id can be.
    has_others: bool,
}

impl Place {
    fn add(&mut self, id: String, times: usize) {
        *self.counts.entry(id).or_default() += times;
    }
}

type Places = IndexMap<Vec<String>, Place>;

fn collect(value: &Value, keys: &mut Vec<String>, ids: &Ids, places: &mut Places) {
    match value {
        Value::Null => {}
        Value::Array(items) => {
            for item in items {
                collect(item, keys, ids, places);
            }
        }
        Value::Object(map) => {
            let is_a_map = ids.are_keys_of(map);
            for (key, inner) in map {
                if is_a_map {
                    places.entry(keys.clone()).or_default().add(key.clone(), 1);
                }
                keys.push(if is_a_map { "*".to_owned() } else { key.clone() });
                collect(inner, keys, ids, places);
                keys.pop();
            }
        }
        scalar => {
            let place = places.entry(keys.clone()).or_default();
            place.has_numbers |= scalar.is_number();
            match as_id(scalar) {
                Some(id) => place.add(id, 1),
                None => place.has_others = true,
            }
        }
    }
}

fn places_of(draft: &Draft, ids: &Ids) -> Places {
    let mut places = Places::new();
    for (key, value) in draft.entries.iter().flat_map(|entry| &entry.fields) {
        collect(value, &mut vec![key.clone()], ids, &mut places);
    }
    let mut spread: HashMap<String, usize> = HashMap::new();
    for last in places.keys().filter(|keys| keys.len() > 1).filter_map(|keys| keys.last()) {
        *spread.entry(last.clone()).or_default() += 1;
    }
    let mut merged = Places::new();
    for (keys, place) in places {
        let last = keys.last().cloned().unwrap_or_default();
        let is_anywhere = last != "*" && spread.get(&last).is_some_and(|count| *count > MOST_PLACES);
        let whole = merged.entry(if is_anywhere { vec!["**".to_owned(), last] } else { keys }).or_default();
        whole.has_numbers |= place.has_numbers;
        whole.has_others |= place.has_others;
        for (id, times) in place.counts {
            whole.add(id, times);
        }
    }
    merged
}

/// The words of a name, each without its plural's ending.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let singular = |word: &str| {
        word.strip_suffix("ies").map_or_else(|| word.trim_end_matches('s').to_owned(), |stem| format!("{stem}y"))
    };
    snake_case(name).split('_').filter(|word| !word.is_empty()).map(singular).collect()
}

/// How surely a field names entries of a kind. The greatest is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_named_after_it: bool,
    known: usize,
    shared_folders: usize,
    is_beside_it: bool,
    stand_ins: Vec<String>,
}

/// Whether a value that names no entry is meant so: it keeps coming, or is a word such as `none` or `ANY_CARD`.
fn is_a_stand_in(value: &str, times: usize, an_id: &str) -> bool {
    let is_shouted = |word: &str| word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    let is_a_word = value.chars().all(|c| c.is_alphabetic() || c == '_');
    is_a_word
        && (times > 3
            || STAND_INS.contains(&value.to_lowercase().as_str())
            || is_shouted(value) && an_id.contains(char::is_lowercase))
}

fn fit(keys: &[String], place: &Place, from: &Draft, target: &Draft, ids: &HashSet<&str>) -> Option<Fit> {
    let (hits, misses): (Vec<_>, Vec<_>) = place.counts.iter().partition(|(id, _)| ids.contains(id.as_str()));
    let (an_id, _) = hits.iter().min()?;
    // A value with a separator is a list, and no mistake.
    if place.has_others || misses.iter().any(|(id, _)| id.contains([',', ';', '|', '/'])) {
        return None;
    }
    let (stand_ins, mistakes): (Vec<_>, Vec<_>) =
        misses.into_iter().partition(|(id, times)| is_a_stand_in(id, **times, an_id));
    if stand_ins.len() > MOST_STAND_INS.min(hits.len()) {
        return None;
    }
    let known: usize = hits.iter().map(|(_, times)| **times).sum();
    let all = known + mistakes.iter().map(|(_, times)| **times).sum::<usize>();
    let words: Vec<String> = keys.iter().rev().take(2).flat_map(|key| words_of(key)).collect();
    let is_inheriting = from.name == target.name && INHERITING.contains(&snake_case(&keys.join("_")).as_str());
    let is_named_after_it = is_inheriting || words_of(&target.name).last().is_some_and(|noun| words.contains(noun));
    // Any count is some numbered entry's id, and any word may be the name of one.
    let is_sure = if is_named_after_it {
        let says_id = words.iter().any(|word| ["id", "code"].contains(&word.as_str()));
        is_share(known, all, if all < 20 { 60 } else { 90 }) && (says_id || !place.has_numbers)
    } else {
        is_share(known, all, 98)
            && hits.len() >= 5
            && !place.has_numbers
            && target.declaration.id != target.declaration.name
    };
    let shared_folders =
        from.home.split('/').zip(target.home.split('/')).take_while(|(a, b)| a == b && !a.is_empty()).count();
    let is_beside_it = target.home.is_empty() || shared_folders == target.home.split('/').count();
    let mut stand_ins: Vec<String> = stand_ins.into_iter().map(|(word, _)| word.clone()).collect();
    stand_ins.sort();
    is_sure.then_some(Fit { is_named_after_it, known, shared_folders, is_beside_it, stand_ins })
}

/// A place as a declaration writes it.
fn written(keys: &[String]) -> String {
    match keys {
        [only] => only.clone(),
        _ if keys.iter().any(|key| key.starts_with('*')) => keys.join("."),
        _ => keys.iter().fold(Path::default(), |path, key| path.key(key)).to_string(),
    }
}

/// Fills in each kind's `references` and `inherits`.
pub(super) fn link(drafts: &mut [Draft]) {
    let all_ids = Ids::of(drafts);
    let ids: Vec<HashSet<&str>> =
        drafts.iter().map(|draft| draft.entries.iter().map(|entry| entry.id.as_str()).collect()).collect();
    let mut links = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        let own = &draft.declaration;
        for (keys, place) in places_of(draft, &all_ids) {
            let path = written(&keys);
            if [Some(&own.id), Some(&own.name), own.id_from.as_ref()].contains(&Some(&path)) {
                continue;
            }
            // A field that repeats the entry's own id is no reference to it.
            let repeats_the_id =
                || draft.entries.iter().all(|entry| entry.fields.get(&path).is_some_and(|value| *value == *entry.id));
            let fits = drafts
                .iter()
                .zip(&ids)
                .filter_map(|(target, ids)| Some((fit(&keys, &place, draft, target, ids)?, &target.name)));
            if let Some((fit, target)) = fits.max().filter(|_| !repeats_the_id()) {
                links.push((index, path, target.clone(), fit.stand_ins));
            }
        }
    }
    for (index, path, target, mut stand_ins) in links {
        let draft = &mut drafts[index];
        stand_ins.retain(|word| !draft.declaration.not_ids.contains(word));
        draft.declaration.not_ids.extend(stand_ins);
        if target == draft.name && INHERITING.contains(&snake_case(&path).as_str()) {
            draft.declaration.inherits = Some(path);
        } else {
            draft.declaration.references.insert(path, target);
        }
    }
}
