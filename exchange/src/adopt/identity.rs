//! Where a group's entries lie in its files, and what their ids are.

use std::collections::HashSet;

use dossier_schema::{KindDeclaration, Path, snake_case};
use serde_json::Value;

use super::data::{NAME_NAMES, holder_in, is_keyed, members};
use super::grouping::Group;
use super::scan::{DataFile, stem_of};
use super::{Draft, Found, LeftOut, Object, as_id, is_share, key_counts, key_named};

const ID_NAMES: [&str; 11] =
    ["id", "code", "unique_id", "uuid", "guid", "key", "slug", "identifier", "card_id", "card_code", "shorthand"];
/// Those that no reference would be called, so that repeats in them are mistakes.
const SURE_ID_NAMES: usize = 3;

/// The key that most of the files have their entries under, unless each file is better taken for an entry itself.
fn wrapper_key(files: &[DataFile]) -> Option<String> {
    let key = files.iter().find_map(|file| holder_in(&file.root))?;
    let outer: Vec<&Object> = files.iter().filter_map(|file| file.root.as_object()).collect();
    let wrappers = files.iter().filter(|file| holder_in(&file.root) == Some(key)).count();
    let inner: Vec<&Object> =
        files.iter().flat_map(|file| members(&file.root[key])).filter_map(Value::as_object).collect();
    let has = |records: &[&Object], names: &[&str]| key_named(key_counts(records).into_keys(), names).is_some();
    // A deck lists cards, which other decks list too. A format lists dates, which have no names.
    let are_told_apart = files.iter().any(|file| is_keyed(&file.root[key]))
        || id_field(&inner).is_some()
        || unique_name(&inner).is_some();
    let are_things = has(&inner, &NAME_NAMES) || !has(&outer, &NAME_NAMES);
    let is_wrapper = is_share(wrappers, outer.len(), 60) && (files.len() == 1 || are_told_apart && are_things);
    is_wrapper.then(|| key.clone())
}

/// Whether at least this many hundredths of the records have a value there that no other has.
fn tells_apart(records: &[&Object], keys: &[&str], percent: usize) -> bool {
    let distinct: HashSet<String> = records.iter().filter_map(|record| id_at(record, keys)).collect();
    is_share(distinct.len(), records.len(), percent)
}

fn id_at(record: &Object, keys: &[&str]) -> Option<String> {
    let (first, rest) = keys.split_first()?;
    as_id(rest.iter().fold(record.get(*first)?, |value, key| &value[key]))
}

/// The keys that lead to a field which is named as ids are, at the top or one step down.
fn id_field<'r>(records: &[&'r Object]) -> Option<Vec<&'r str>> {
    let top = key_counts(records);
    let mut candidates: Vec<Vec<&str>> = top.keys().map(|key| vec![*key]).collect();
    for key in top.keys() {
        let inner: Vec<&Object> = records.iter().filter_map(|record| record.get(*key)?.as_object()).collect();
        candidates.extend(key_counts(&inner).into_keys().map(|inner| vec![*key, inner]));
    }
    let rank = |keys: &[&str]| {
        let word = snake_case(keys.last()?);
        let rank = ID_NAMES.iter().position(|name| *name == word)?;
        let percent = if rank < SURE_ID_NAMES && keys.len() == 1 { 66 } else { 98 };
        let is_sound = tells_apart(records, keys, 98);
        tells_apart(records, keys, percent).then_some((!is_sound, keys.len(), rank))
    };
    candidates.into_iter().filter_map(|keys| Some((rank(&keys)?, keys))).min().map(|(_, keys)| keys)
}

fn unique_name<'r>(records: &[&'r Object]) -> Option<&'r str> {
    key_named(key_counts(records).into_keys(), &NAME_NAMES).filter(|key| tells_apart(records, &[key], 100))
}

/// Any field that is a word or a number and never repeats, such as `No.` or `Ref`.
fn unique_field<'r>(records: &[&'r Object]) -> Option<&'r str> {
    let is_a_word = |key: &str| {
        records.iter().filter_map(|record| id_at(record, &[key])).all(|id| id.len() <= 40 && !id.contains(' '))
    };
    let first = key_counts(records).into_keys().next()?;
    (is_a_word(first) && tells_apart(records, &[first], 100)).then_some(first)
}

/// Sets each entry's id, and says in the declaration where it is written. `false` if nothing can be the id.
fn find_ids(draft: &mut Draft) -> bool {
    let records = draft.records();
    let is_one_to_a_file =
        draft.entries.len() <= draft.paths.len() && draft.entries.is_sorted_by(|a, b| a.file < b.file);
    let is_named_by_file = is_one_to_a_file && draft.columns.is_empty() && draft.declaration.files[0].contains('*');
    let named = id_field(&records);
    if named.is_none() && is_named_by_file {
        draft.declaration.id_from = Some("file_name".to_owned());
        for entry in &mut draft.entries {
            entry.id = stem_of(&draft.paths[entry.file]).to_owned();
        }
        return true;
    }
    let Some(keys) = named.or_else(|| Some(vec![unique_name(&records).or_else(|| unique_field(&records))?])) else {
        return false;
    };
    let ids: Vec<String> = records.iter().map(|record| id_at(record, &keys).unwrap_or_default()).collect();
    let keys: Vec<String> = keys.into_iter().map(str::to_owned).collect();
    match keys.as_slice() {
        [outer, inner] => draft.declaration.id_from = Some(Path::of(outer).key(inner).to_string()),
        _ => draft.declaration.id = keys.concat(),
    }
    for (entry, id) in draft.entries.iter_mut().zip(ids) {
        entry.id = id;
    }
    true
}

/// The pattern of the files' names, if each is named after a field of the entries in it.
fn new_file(draft: &Draft) -> Option<String> {
    let [glob] = draft.declaration.files.as_slice() else { return None };
    if draft.entries.len() <= draft.paths.len() || !glob.contains('*') || glob.contains("**") {
        return None;
    }
    let names_the_file = |key: &&str| {
        let is_so =
            |entry: &&Found| entry.fields.get(*key).is_some_and(|value| value == stem_of(&draft.paths[entry.file]));
        is_share(draft.entries.iter().filter(is_so).count(), draft.entries.len(), 90)
    };
    let key = key_counts(&draft.records()).into_keys().find(names_the_file)?;
    Some(glob.replace('*', &format!("{{{key}}}")))
}

/// A file's entries. Those of a map have their ids already.
pub(super) fn entries_of(holder: Value, file: usize, are_keyed: bool) -> Vec<Found> {
    let found = |(id, value): (String, Value)| match value {
        Value::Object(fields) => Some(Found { id, file, fields }),
        _ => None,
    };
    match holder {
        Value::Array(items) => items.into_iter().filter_map(|item| found((String::new(), item))).collect(),
        Value::Object(map) if are_keyed => map.into_iter().filter_map(found).collect(),
        only => found((String::new(), only)).into_iter().collect(),
    }
}

pub(super) fn identify(group: Group) -> Result<Draft, Vec<LeftOut>> {
    let Group { name, home, globs, files } = group;
    let refusal = |reason: &str| match files.as_slice() {
        [_, _, ..] if globs[0].contains('*') => vec![LeftOut { path: home.clone(), reason: reason.to_owned() }],
        files => files.iter().map(|file| file.left_out(reason)).collect(),
    };
    let without_entries = refusal("it holds no entries");
    let without_ids = refusal("no field tells its entries apart");

    let wrapper = wrapper_key(&files);
    let holder = |root: &mut Value| match &wrapper {
        Some(key) => root.get_mut(key).map(Value::take).unwrap_or_default(),
        None => root.take(),
    };
    let mut columns: Vec<String> = Vec::new();
    let mut paths = Vec::new();
    let mut holders = Vec::new();
    for mut file in files {
        file.columns.retain(|heading| !heading.is_empty() && !columns.contains(heading));
        columns.extend(file.columns);
        holders.push(holder(&mut file.root));
        paths.push(file.path);
    }
    let are_keyed = is_share(holders.iter().filter(|holder| is_keyed(holder)).count(), holders.len(), 50);
    let is_a_lone_object = matches!(holders.as_slice(), [Value::Object(_)]) && !are_keyed && !globs[0].contains('*');
    let entries: Vec<Found> =
        holders.into_iter().enumerate().flat_map(|(file, holder)| entries_of(holder, file, are_keyed)).collect();
    if entries.is_empty() || is_a_lone_object {
        return Err(without_entries);
    }

    let entries_path = wrapper.map(|key| Path::of(&key).to_string());
    let declaration = KindDeclaration { files: globs, entries: entries_path, ..KindDeclaration::of_schema("") };
    let mut draft = Draft { name, declaration, home, paths, columns, entries };
    if are_keyed {
        draft.declaration.id_from = Some("key".to_owned());
    } else if !find_ids(&mut draft) {
        return Err(without_ids);
    }
    let records = draft.records();
    let keys = key_counts(&records);
    let name = key_named(keys.keys().copied(), &NAME_NAMES)
        .filter(|key| draft.values(key).all(|value| as_id(value).is_some()));
    let name = name.map(str::to_owned);
    // An id that is written elsewhere is shown under a key of its own, which must not hide one of the entry's.
    let hides_a_field = draft.declaration.id_from.is_some() && keys.contains_key("id");
    if hides_a_field {
        "entry_id".clone_into(&mut draft.declaration.id);
    }
    if let Some(name) = name {
        draft.declaration.name = name;
    }
    draft.declaration.new_file = new_file(&draft);
    Ok(draft)
}
