//! Makes a file's text mean new data, one small splice at a time, and proves that it does.

use std::ops::Range;

use dossier_schema::{IdSource, Path, Segment, Shape, plain_text};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::lists::{Step, next_step};
use super::request::{Change, EditError};
use super::table;
use crate::entry_nodes::entry_nodes;
use crate::yaml::{Node, Splice, Splicer, cell_value};
use crate::{File, Site};

/// The change that was asked for, which says which of two equal items is meant.
type Hint<'h> = Option<(&'h Path, &'h Change)>;

/// Rewrites the entry at `site` to mean `wanted`. Entries that shared the changed value through an
/// anchor are given their own copy of the old one, so that they still mean what they did.
pub(crate) fn rewrite(site: &Site, shape: Shape<'_>, wanted: &Value, hint: Hint<'_>) -> Result<File, EditError> {
    let old = editable(&site.file)?;
    let target = position_of(site);
    if old.is_table() {
        let wanted = table::as_read_back(wanted);
        let file = old.with_text(table::rewrite(site, shape, &wanted)?);
        return verified(old, file, shape, |entries| entries[target] = as_cells(shape, &wanted));
    }
    let Parted { body, id } = parted(old, shape, wanted, Some(site))?;
    let copy = with_key(site, &id).ok_or_else(|| unfaithful(old))?;
    let mut file = converge(copy, target, shape, &body, hint).ok_or_else(|| unfaithful(old))?;
    // An alias comes after its anchor, so only later entries can have changed too.
    for (position, node) in entry_nodes(old).enumerate().skip(target + 1) {
        if node.holds_alias() {
            let meant = node.to_value(Some(shape));
            file = converge(file, position, shape, &meant, None).ok_or_else(|| shared(&Site::new(&site.file, node)))?;
        }
    }
    verified(old, file, shape, |entries| entries[target] = joined(old, shape, body, &id))
}

/// An entry as its file writes it, and its id if that is written apart from its fields.
struct Parted {
    body: Value,
    id: String,
}

/// `site` is where the entry is now, unless it is new.
fn parted(file: &File, shape: Shape<'_>, entry: &Value, site: Option<&Site>) -> Result<Parted, EditError> {
    let mut body = entry.clone();
    let key = shape.id_key();
    let (IdSource::Key | IdSource::FileName | IdSource::Nested(_), Value::Object(fields)) =
        (file.id_source(), &mut body)
    else {
        return Ok(Parted { body, id: String::new() });
    };
    let mut id = fields.shift_remove(key).as_ref().map(plain_text).unwrap_or_default();
    let old_id = site.map(|site| file.id_of(site.node(), key));
    match file.id_source() {
        IdSource::FileName if id != file.stem() => {
            let message = format!("an entry's id here is the name of its file, which is `{}`", file.stem());
            return Err(EditError::new(message, "rename the entry, and its file follows"));
        }
        // Whichever of the two has been changed counts.
        IdSource::Nested(path) if old_id == Some(&id) => id = path.find(&body).map(plain_text).unwrap_or_default(),
        IdSource::Nested(path) => shape.set(&mut body, path, shape.at(path).id_value(&id))?,
        _ => {}
    }
    // A file may repeat the id in a field of that name.
    if let Some((_, written)) = site.and_then(|site| site.node().pair(key)) {
        body[key] = if Some(written.as_str()) == old_id {
            shape.under(key).id_value(&id)
        } else {
            written.to_value(Some(shape.under(key)))
        };
    }
    Ok(Parted { body, id })
}

/// What [`parted`] is read back as.
fn joined(file: &File, shape: Shape<'_>, mut body: Value, id: &str) -> Value {
    if *file.id_source() != IdSource::Field && !id.is_empty() {
        body[shape.id_key()] = shape.under(shape.id_key()).id_value(id);
    }
    body
}

/// A cell does not say whether it is a text or a number, so it is what its column makes of it.
fn as_cells(shape: Shape<'_>, entry: &Value) -> Value {
    let fields = entry.as_object().into_iter().flatten();
    Value::Object(
        fields
            .map(|(key, value)| (key.clone(), cell_value(&plain_text(value), shape.under(key).of_scalar().form())))
            .collect(),
    )
}

/// A copy of the file. If the entry's id is its key, that is now `id`.
fn with_key(site: &Site, id: &str) -> Option<File> {
    let file = &site.file;
    let mut splicer = Splicer::new(file.text(), file.is_json());
    if *file.id_source() == IdSource::Key && file.id_of(site.node(), "") != id {
        let (map, at) = holder(file, site.node())?;
        splicer.apply(map, &Splice::RenameKey(at, id.to_owned()))?;
    }
    Some(file.with_text(splicer.finish()?))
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
        _ if old.is_table() => {}
        // A block with nothing left in it would be null, and its key alone would be left.
        Some((list, _)) if list.index > 0 && !list.is_flow() && entry_nodes(old).count() == 1 => splicer.empty(list),
        Some((list, at)) => splicer.apply(list, &Splice::Remove(at)).ok_or_else(|| unfaithful(old))?,
        None => splicer.remove_document(site.node()),
    }
    let text = if old.is_table() { Some(table::remove(old, site.node())) } else { splicer.finish() };
    let file = old.with_text(text.ok_or_else(|| unfaithful(old))?);
    verified(old, file, shape, |entries| {
        entries.remove(position_of(site));
    })
}

/// Only a block list, a table or JSON that has entries takes several entries at once.
pub(super) fn append(old: &File, shape: Shape<'_>, new: &[&Value]) -> Result<File, EditError> {
    editable(old)?;
    if old.is_table() {
        let rows: Vec<Value> = new.iter().map(|entry| table::as_read_back(entry)).collect();
        let file = old.with_text(table::append(old, shape, &rows.iter().collect::<Vec<_>>())?);
        return verified(old, file, shape, |entries| entries.extend(rows.iter().map(|row| as_cells(shape, row))));
    }
    let mut splicer = Splicer::new(old.text(), old.is_json());
    let mut meant = Vec::new();
    for &entry in new {
        let Parted { body, id } = parted(old, shape, entry, None)?;
        add_to_end(&mut splicer, old, &body, &id).ok_or_else(|| unfaithful(old))?;
        meant.push(joined(old, shape, body, &id));
    }
    let file = old.with_text(splicer.finish().ok_or_else(|| unfaithful(old))?);
    verified(old, file, shape, |entries| entries.extend(meant))
}

fn add_to_end<'t>(splicer: &mut Splicer<'t>, file: &'t File, entry: &Value, id: &str) -> Option<()> {
    let is_keyed = *file.id_source() == IdSource::Key;
    let alone = match file.id_source() {
        IdSource::Key => json!({ id: entry }),
        IdSource::FileName => entry.clone(),
        _ => json!([entry]),
    };
    let last =
        if file.is_bare() { file.documents().last().filter(|last| !last.is_null()) } else { file.holders().last() };
    match last {
        Some(holder) if (holder.is_list() || is_keyed) && holder.children().next().is_none() => {
            if holder.index == 0 || file.is_json() {
                splicer.replace_document(holder, &alone);
            } else {
                splicer.apply(holder, &Splice::Insert(0, is_keyed.then(|| id.to_owned()), entry.clone()))?;
            }
        }
        Some(map) if is_keyed => {
            splicer.apply(map, &Splice::Insert(map.own_pairs().count(), Some(id.to_owned()), entry.clone()))?;
        }
        Some(list) if list.is_list() => {
            splicer.apply(list, &Splice::Insert(list.children().count(), None, entry.clone()))?;
        }
        Some(only) if file.is_json() => splicer.replace_document(only, &json!([only.to_value(None), entry])),
        Some(_) => splicer.append_document(entry, false),
        None => {
            let keys =
                file.arrangement().into_iter().flat_map(|arrangement| arrangement.holder.keys()).collect::<Vec<_>>();
            let wrapped = keys.into_iter().rev().fold(alone, |inner, key| json!({ key: inner }));
            splicer.append_document(&wrapped, file.documents().next().is_none());
        }
    }
    Some(())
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

/// The list or map that holds an entry, and the entry's position in it.
fn holder<'f>(file: &'f File, entry: Node<'_>) -> Option<(Node<'f>, usize)> {
    for holder in file.holders().filter(|holder| holder.index != entry.index) {
        let per_member = if holder.is_map() { 2 } else { 1 };
        if let Some(position) = holder.children().position(|child| child.index == entry.index) {
            return Some((holder, position / per_member));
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
    let mut meant = old.values(shape);
    change(&mut meant);
    let is_faithful = new.is_well_formed() && new.values(shape) == meant && surroundings_agree(old, &new);
    // The two parsers differ on a few rare spellings, so only a new disagreement counts.
    if is_faithful && (old.is_table() || second_parser_agrees(&new) || !second_parser_agrees(old)) {
        Ok(new)
    } else {
        Err(unfaithful(old))
    }
}

/// Whether all that is around the entries is as it was.
fn surroundings_agree(old: &File, new: &File) -> bool {
    let Some(arrangement) = old.arrangement().filter(|it| !it.holder.is_empty() && !old.text().is_empty()) else {
        return true;
    };
    let around = |document: Node<'_>| {
        let mut value = document.to_value(None);
        arrangement.holder.find_mut(&mut value).map(Value::take);
        value
    };
    old.documents().map(around).eq(new.documents().map(around))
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

/// Adds entries at the end of a file.
pub(crate) fn append_all<'v>(
    file: &File,
    shape: Shape<'_>,
    mut entries: impl Iterator<Item = &'v Value>,
) -> Result<File, EditError> {
    if file.is_table() {
        return append(file, shape, &entries.collect::<Vec<_>>());
    }
    // Entries go in one at a time until the file is a plain list, or JSON with two, which takes all the rest at once.
    let mut grown: Option<File> = None;
    loop {
        let file = grown.as_ref().unwrap_or(file);
        if let Some(items) = file.items() {
            // Two items show how the file spaces its entries.
            let tail = items.span(items.len().saturating_sub(2)..items.len());
            let longer = append(&file.part(tail.clone()), shape, &entries.collect::<Vec<_>>())?;
            let head = &file.text()[..tail.start];
            let new_tail = with_line_breaks_of(file, &tail, &longer);
            return Ok(file.with_text(format!("{head}{new_tail}")));
        }
        if file.is_json() && entry_nodes(file).nth(1).is_some() {
            return append(file, shape, &entries.collect::<Vec<_>>());
        }
        let Some(entry) = entries.next() else { return Ok(file.with_text(file.text().to_owned())) };
        grown = Some(append(file, shape, &[entry])?);
    }
}

/// A file's last line may have no line end to copy, so new lines there take the file's.
pub(crate) fn with_line_breaks_of(file: &File, span: &Range<usize>, part: &File) -> String {
    if file.text()[span.clone()].contains('\n') {
        part.text().to_owned()
    } else {
        part.text().replace('\n', file.line_break())
    }
}
