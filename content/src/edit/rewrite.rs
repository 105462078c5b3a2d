//! Makes a file's text mean new data, one small splice at a time, and proves that it does.

use dossier_schema::{Path, Segment, Shape};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::lists::{Step, next_step};
use super::{Change, EditError};
use crate::contents::entry_nodes;
use crate::yaml::{Node, Splice, Splicer};
use crate::{File, Site};

/// The change that was asked for, which says which of two equal items is meant.
type Hint<'h> = Option<(&'h Path, &'h Change)>;

/// Rewrites the entry at `site` to mean `wanted`. Entries that shared the changed value through an
/// anchor are given their own copy of the old one, so that they still mean what they did.
pub(super) fn rewrite(site: &Site, shape: Shape<'_>, wanted: &Value, hint: Hint<'_>) -> Result<File, EditError> {
    let old = editable(&site.file)?;
    let target = position_of(site);
    let copy = old.with_text(old.text().to_owned());
    let mut file = converge(copy, target, shape, wanted, hint).ok_or_else(|| unfaithful(old))?;
    // An alias comes after its anchor, so only later entries can have changed too.
    for (position, node) in entry_nodes(old).enumerate().skip(target + 1) {
        if node.holds_alias() {
            let meant = node.to_value(Some(shape));
            file = converge(file, position, shape, &meant, None).ok_or_else(|| shared(&Site::new(&site.file, node)))?;
        }
    }
    verified(old, file, shape, |entries| entries[target] = wanted.clone())
}

/// Splices until the entry at `position` means `wanted`.
fn converge(mut file: File, position: usize, shape: Shape<'_>, wanted: &Value, mut hint: Hint<'_>) -> Option<File> {
    const MAX_SPLICES: usize = 10_000;
    for _ in 0..MAX_SPLICES {
        let node = entry_nodes(&file).nth(position)?;
        let value = node.to_value(Some(shape));
        if value == *wanted {
            return Some(file);
        }
        let mut splicer = Splicer::new(file.text(), file.is_json());
        // The hint speaks of the text as it was, so it holds only for the first splice.
        let planner = Planner { hint: hint.take(), json: file.is_json() };
        if let Some((parent, splice)) = planner.plan(node, &value, wanted, shape, &Path::default()) {
            splicer.apply(parent, &splice)?;
        } else if let Some((list, at)) = holder(&file, node) {
            splicer.apply(list, &Splice::Replace(at, wanted.clone()))?;
        } else {
            splicer.replace_document(node, wanted);
        }
        let text = splicer.finish()?;
        if text == file.text() {
            return None;
        }
        file = file.with_text(text);
        if !file.is_well_formed() {
            return None;
        }
    }
    None
}

pub(super) fn remove(site: &Site, shape: Shape<'_>) -> Result<File, EditError> {
    let old = editable(&site.file)?;
    let mut splicer = Splicer::new(old.text(), old.is_json());
    match holder(old, site.node()) {
        Some((list, at)) => splicer.apply(list, &Splice::Remove(at)).ok_or_else(|| unfaithful(old))?,
        None => splicer.remove_document(site.node()),
    }
    let file = old.with_text(splicer.finish().ok_or_else(|| unfaithful(old))?);
    verified(old, file, shape, |entries| {
        entries.remove(position_of(site));
    })
}

/// Only a block list takes several entries at once.
pub(super) fn append(old: &File, shape: Shape<'_>, new: &[&Value]) -> Result<File, EditError> {
    editable(old)?;
    let mut splicer = Splicer::new(old.text(), old.is_json());
    for &entry in new {
        match old.documents().last().filter(|document| !document.is_null()) {
            Some(list) if list.is_list() && list.children().next().is_none() => {
                splicer.replace_document(list, &json!([entry]));
            }
            Some(list) if list.is_list() => {
                let at_end = Splice::Insert(list.children().count(), None, entry.clone());
                splicer.apply(list, &at_end).ok_or_else(|| unfaithful(old))?;
            }
            Some(only) if old.is_json() => splicer.replace_document(only, &json!([only.to_value(None), entry])),
            Some(_) => splicer.append_document(entry, false),
            None => splicer.append_document(&json!([entry]), old.documents().next().is_none()),
        }
    }
    let file = old.with_text(splicer.finish().ok_or_else(|| unfaithful(old))?);
    verified(old, file, shape, |entries| entries.extend(new.iter().copied().cloned()))
}

fn editable(file: &File) -> Result<&File, EditError> {
    if file.is_well_formed() {
        return Ok(file);
    }
    let message = format!("{} does not parse, so it can only be changed as text", file.label());
    Err(EditError::new(message, "validate the pack to see why"))
}

fn position_of(site: &Site) -> usize {
    entry_nodes(&site.file).take_while(|node| node.index != site.index).count()
}

/// The top-level list that holds an entry, and the entry's position in it.
fn holder<'f>(file: &'f File, entry: Node<'_>) -> Option<(Node<'f>, usize)> {
    for list in file.documents().filter(|document| document.is_list()) {
        if let Some(position) = list.children().position(|item| item.index == entry.index) {
            return Some((list, position));
        }
    }
    None
}

fn shared(other: &Site) -> EditError {
    let message = format!("the entry at {} shares this through a YAML anchor, and would change too", other.place());
    EditError::new(message, "edit the file as text")
}

fn unfaithful(file: &File) -> EditError {
    let cause = if file.text().contains(['&', '*']) {
        "it may be shared through a YAML anchor or merge key"
    } else {
        "the layout there is unusual"
    };
    let message = format!("this value cannot be changed without changing something else in {}: {cause}", file.label());
    EditError::new(message, "edit the file as text")
}

/// Keeps `new` only if its entries are the old ones after `change`, and a second parser agrees.
fn verified(old: &File, new: File, shape: Shape<'_>, change: impl FnOnce(&mut Vec<Value>)) -> Result<File, EditError> {
    let mut meant: Vec<Value> = entry_nodes(old).map(|node| node.to_value(Some(shape))).collect();
    change(&mut meant);
    let is_faithful = new.is_well_formed() && entry_nodes(&new).map(|node| node.to_value(Some(shape))).eq(meant);
    // The two parsers differ on a few rare spellings, so only a new disagreement counts.
    if is_faithful && (second_parser_agrees(&new) || !second_parser_agrees(old)) {
        Ok(new)
    } else {
        Err(unfaithful(old))
    }
}

fn second_parser_agrees(file: &File) -> bool {
    let mut theirs = serde_yaml::Deserializer::from_str(file.text()).map(|document| {
        let mut value = serde_yaml::Value::deserialize(document).ok()?;
        value.apply_merge().ok()?;
        serde_json::to_value(value).ok()
    });
    file.documents().all(|ours| theirs.next().flatten() == Some(ours.to_value(None)))
}

/// A new key goes after the last one that the schema lists before it. `position` says where a key is written.
fn place_for_key(shape: Shape<'_>, key: &str, position: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    let is_listed = shape.field(key).is_some();
    if !is_listed {
        return None;
    }
    let earlier = shape.fields().map(|field| field.key).take_while(|listed| *listed != key);
    // These may be written anywhere in an entry, so they say nothing of the order.
    let earlier = earlier.filter(|listed| !matches!(*listed, "aliases" | "notes" | "allow"));
    let last = earlier.chain(["patch"]).filter_map(position).max()?;
    Some(last + 1)
}

struct Planner<'h> {
    hint: Hint<'h>,
    json: bool,
}

impl Planner<'_> {
    /// The next splice that brings `node` from `old` toward `new`, with the list or map to make it in.
    /// `None` means that the node itself must be replaced.
    fn plan<'t>(
        &self,
        node: Node<'t>,
        old: &Value,
        new: &Value,
        shape: Shape<'_>,
        path: &Path,
    ) -> Option<(Node<'t>, Splice)> {
        // `[]` and `{}` are written anew when they gain or lose their last member, to get the layout right.
        let keeps_members = |old: usize, new: usize| node.is_flow() && (self.json || new == 0) || old > 0 && new > 0;
        match (old, new) {
            (Value::Object(old), Value::Object(new)) if node.is_map() && keeps_members(old.len(), new.len()) => {
                self.plan_map(node, old, new, shape, path)
            }
            (Value::Array(old), Value::Array(new)) if node.is_list() && keeps_members(old.len(), new.len()) => {
                self.plan_list(node, old, new, shape, path)
            }
            _ => None,
        }
    }

    fn plan_map<'t>(
        &self,
        map: Node<'t>,
        old: &Map<String, Value>,
        new: &Map<String, Value>,
        shape: Shape<'_>,
        path: &Path,
    ) -> Option<(Node<'t>, Splice)> {
        let pairs: Vec<(Node<'t>, Node<'t>)> = map.own_pairs().collect();
        let position = |key: &str| pairs.iter().position(|(written, _)| written.as_str() == key);
        if let Some((renamed, Change::RenameKey(key))) = self.hint
            && let Some((parent, Segment::Key(from))) = renamed.split_last()
            && parent == *path
            && let Some(at) = position(from)
        {
            return Some((map, Splice::RenameKey(at, key.clone())));
        }
        // Keys are added before others are removed, so that a block never stands empty.
        let Some((key, value)) = new.iter().find(|(key, value)| old.get(*key) != Some(value)) else {
            let unwanted = old.keys().find(|key| !new.contains_key(*key))?;
            // A merged key cannot be removed; the empty splice is then refused.
            return Some((map, position(unwanted).map_or(Splice::Move(0, 0), Splice::Remove)));
        };
        if let Some(at) = position(key) {
            let (_, written) = pairs[at];
            let inner = self.plan(written, &old[key], value, shape.under(key), &path.key(key));
            return Some(inner.unwrap_or((map, Splice::Replace(at, value.clone()))));
        }
        let at = place_for_key(shape, key, position).unwrap_or(pairs.len());
        Some((map, Splice::Insert(at, Some(key.clone()), value.clone())))
    }

    fn plan_list<'t>(
        &self,
        list: Node<'t>,
        old: &[Value],
        new: &[Value],
        shape: Shape<'_>,
        path: &Path,
    ) -> Option<(Node<'t>, Splice)> {
        match self.hint {
            Some((here, &Change::Move(from, to))) if here == path => return Some((list, Splice::Move(from, to))),
            Some((here, Change::Insert(at, item))) if here == path => {
                return Some((list, Splice::Insert(*at, None, item.clone())));
            }
            Some((item, Change::Set(Value::Null))) if item.len() == path.len() + 1 && item.starts_with(path) => {
                if let Some(&Segment::Index(at)) = item.last() {
                    return Some((list, Splice::Remove(at)));
                }
            }
            _ => {}
        }
        let splice = match next_step(shape.inner(), old, new) {
            Step::Remove(at) => Splice::Remove(at),
            Step::Insert(at) => Splice::Insert(at, None, new[at].clone()),
            Step::Move { from, to } => Splice::Move(from, to),
            Step::Change(at) => {
                let item = list.children().nth(at)?;
                if let Some(inner) = self.plan(item, &old[at], &new[at], shape.inner(), &path.index(at)) {
                    return Some(inner);
                }
                Splice::Replace(at, new[at].clone())
            }
        };
        Some((list, splice))
    }
}
