//! Which member of one version of a list or map is which member of another.

use std::collections::{HashMap, HashSet, VecDeque};

use dossier_content::{Collection, Layout, Member};
use serde_json::Value;

use super::Versions;
use super::order::numbered;

/// What a member is known by in all three versions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// Its key in a map, or its id, and which repeat of that it is.
    Name(String, usize),
    /// Its position in the base.
    Old(usize),
    /// The data of an item that a side has added, and which repeat of that it is.
    New(String, usize),
}

/// `None` if the items of a list cannot be told apart well enough to merge them one by one.
pub(super) fn keys(collections: Versions<&Collection<'_>>) -> Option<Versions<Vec<Key>>> {
    let members = collections.map(|collection| collection.members.as_slice());
    if collections.ours.is_map {
        return Some(members.map(|members| names(members.iter().map(|member| member.key.unwrap_or_default()))));
    }
    let is_one_document = collections.ours.layout == Layout::Documents && members.all().iter().all(|all| all.len() < 2);
    if is_one_document {
        return Some(members.map(|members| members.iter().map(|_| Key::Old(0)).collect()));
    }
    match members.map(|members| members.iter().map(Member::id).collect::<Option<Vec<&str>>>()).transpose() {
        Some(ids) => Some(Versions {
            base: names(ids.base.iter().copied()),
            ours: names(former_ids(members.base, members.ours).into_iter()),
            theirs: names(former_ids(members.base, members.theirs).into_iter()),
        }),
        None => by_position(members.map(|members| members.iter().map(|member| member.value(None)).collect())),
    }
}

fn names<'n>(names: impl Iterator<Item = &'n str>) -> Vec<Key> {
    numbered(names).into_iter().map(|(name, repeat)| Key::Name(name.to_owned(), repeat)).collect()
}

/// The id that each item had in the base. One has been renamed if it has an id that is gone as an alias, or is
/// otherwise just what that item was.
fn former_ids<'f>(base: &[Member<'f>], side: &[Member<'f>]) -> Vec<&'f str> {
    let id_of = |member: &Member<'f>| member.id().unwrap_or_default();
    let without_id = |member: &Member<'f>| {
        let mut fields = member.value(None).as_object().cloned().unwrap_or_default();
        fields.retain(|_, value| dossier_schema::plain_text(value) != id_of(member));
        Value::Object(fields).to_string()
    };
    let old_ids: HashSet<&str> = base.iter().map(id_of).collect();
    let new_ids: HashSet<&str> = side.iter().map(id_of).collect();
    let gone: Vec<&Member<'f>> = base.iter().filter(|member| !new_ids.contains(id_of(member))).collect();
    let by_data: HashMap<String, &str> = gone.iter().map(|member| (without_id(member), id_of(member))).collect();
    let mut unclaimed: HashSet<&str> = gone.into_iter().map(id_of).collect();

    let former_id = |member: &Member<'f>| {
        let id = id_of(member);
        if old_ids.contains(id) || unclaimed.is_empty() {
            return id;
        }
        let value = member.value(None);
        let aliases = value["aliases"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mut candidates = aliases.chain(by_data.get(&without_id(member)).copied());
        candidates.find_map(|old| unclaimed.take(old)).unwrap_or(id)
    };
    side.iter().map(former_id).collect()
}

fn by_position(values: Versions<Vec<Value>>) -> Option<Versions<Vec<Key>>> {
    let base: Vec<Key> = (0..values.base.len()).map(Key::Old).collect();
    // A number in a list means what its position says.
    if values.as_ref().all().into_iter().flatten().any(Value::is_number) {
        let is_same_length = values.ours.len() == base.len() && values.theirs.len() == base.len();
        return is_same_length.then(|| values.map(|_| base.clone()));
    }
    let ours = keys_against(&values.base, &values.ours);
    let theirs = keys_against(&values.base, &values.theirs);

    // Both have put something else in the place of the same item.
    let kept: HashSet<&Key> = ours.iter().chain(&theirs).collect();
    let added = |keys: &[Key]| keys.iter().filter(|key| matches!(key, Key::New(..))).cloned().collect::<HashSet<_>>();
    let [added_by_us, added_by_them] = [added(&ours), added(&theirs)];
    let adds_differently = !added_by_us.is_empty() && !added_by_them.is_empty() && added_by_us != added_by_them;
    if adds_differently && base.iter().any(|key| !kept.contains(key)) {
        return None;
    }
    Some(Versions { base, ours, theirs })
}

/// What stays the same when an item with no id is edited: its first key, which is usually its verb.
fn sort_of(item: &Value) -> Option<&str> {
    item.as_object()?.keys().next().map(String::as_str)
}

/// For each item of `side`, the item of `base` that it was. The surest matches are made first.
fn keys_against(base: &[Value], side: &[Value]) -> Vec<Key> {
    let mut origins: Vec<Option<usize>> = vec![None; side.len()];
    let mut is_taken = vec![false; base.len()];
    let mut pair = |from: usize, to: usize| {
        let is_free = origins[to].is_none() && !is_taken[from];
        if is_free {
            origins[to] = Some(from);
            is_taken[from] = true;
        }
        is_free
    };
    let from_start = (0..base.len()).zip(0..side.len());
    let from_end = (0..base.len()).rev().zip((0..side.len()).rev());
    for (from, to) in from_start.chain(from_end).filter(|&(from, to)| base[from] == side[to]) {
        pair(from, to);
    }

    let mut left_by_data: HashMap<String, VecDeque<usize>> = HashMap::new();
    for from in (0..base.len()).filter(|&from| !is_taken[from]) {
        left_by_data.entry(base[from].to_string()).or_default().push_back(from);
    }
    for (origin, item) in origins.iter_mut().zip(side).filter(|(origin, _)| origin.is_none()) {
        *origin = left_by_data.get_mut(&item.to_string()).and_then(VecDeque::pop_front);
    }

    // What is left of one sort has been edited, if there are as many of that sort as there were.
    let mut left: Vec<usize> = left_by_data.into_values().flatten().collect();
    left.sort_unstable();
    let mut by_sort: HashMap<Option<&str>, [Vec<usize>; 2]> = HashMap::new();
    for from in left {
        by_sort.entry(sort_of(&base[from])).or_default()[0].push(from);
    }
    for to in (0..side.len()).filter(|&to| origins[to].is_none()) {
        by_sort.entry(sort_of(&side[to])).or_default()[1].push(to);
    }
    for [old, new] in by_sort.into_values().filter(|[old, new]| old.len() == new.len()) {
        for (from, to) in old.into_iter().zip(new) {
            origins[to] = Some(from);
        }
    }

    let data = side.iter().zip(&origins).map(|(item, origin)| origin.is_none().then(|| item.to_string()));
    let key = |(origin, (data, repeat)): (&Option<usize>, (Option<String>, usize))| match origin {
        Some(from) => Key::Old(*from),
        None => Key::New(data.unwrap_or_default(), repeat),
    };
    origins.iter().zip(numbered(data)).map(key).collect()
}

/// Whether one side moves the items of a list in this map, while the other starts to name one by its position, as an
/// upgrade does with `effects[0]`. Together they would change the wrong item.
pub(super) fn shifts_what_is_indexed(maps: Versions<&Value>) -> bool {
    let undermines = |mover: &Value, indexer: &Value| {
        let lists = mover.as_object().into_iter().flatten().filter(|(key, list)| is_shifted(&maps.base[key], list));
        lists.into_iter().any(|(key, _)| !indexes_of(key, indexer).is_subset(&indexes_of(key, maps.base)))
    };
    undermines(maps.ours, maps.theirs) || undermines(maps.theirs, maps.ours)
}

fn is_shifted(before: &Value, after: &Value) -> bool {
    let Some(after) = after.as_array() else { return false };
    let Some(before) = before.as_array() else { return true };
    let keys = keys_against(before, after);
    before.len() != after.len() || keys.iter().enumerate().any(|(at, key)| *key != Key::Old(at))
}

/// Each path into the list under `key` that is written anywhere in `value`, and which repeat of that path it is.
fn indexes_of(key: &str, value: &Value) -> HashSet<(String, usize)> {
    let text = value.to_string();
    let start = format!("{key}[");
    let paths = text.split(&start).skip(1).map(|rest| rest.split(['"', '}']).next().unwrap_or_default().to_owned());
    numbered(paths).into_iter().collect()
}
