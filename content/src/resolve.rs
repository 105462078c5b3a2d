//! Layers to entries: who defines each id, who patches it, and where each value is written.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use dossier_schema::{Address, Code, Form, Model, Path, PathError, Segment, Shape, closest};
use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::yaml::Node;
use crate::{Diagnostic, File, Layer, Place};

/// Where one definition or patch is written.
#[derive(Clone, Debug)]
pub struct Site {
    pub file: Arc<File>,
    pub(crate) index: u32,
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.index == other.index
    }
}

/// Where a value is written, or the nearest thing around it that is.
#[derive(Clone, Debug)]
pub struct Found {
    pub value: Place,
    /// Its key, if it is in a map.
    pub key: Option<Place>,
    /// Whether it is inside `{ }` or `[ ]`.
    pub in_flow: bool,
    site: Site,
}

impl Site {
    pub(crate) fn new(file: &Arc<File>, node: Node<'_>) -> Self {
        Self { file: Arc::clone(file), index: node.index }
    }

    pub(crate) fn node(&self) -> Node<'_> {
        self.file.node(self.index)
    }

    /// The data written here.
    pub fn value(&self, shape: Shape<'_>) -> Value {
        self.node().to_value(Some(shape))
    }

    pub(crate) fn place(&self) -> Place {
        Place::new(&self.file, self.node().span())
    }

    pub fn find(&self, path: &[Segment]) -> Found {
        self.descend(path).0
    }

    /// Follows `path` as far as it goes. Also says whether a map on the way, outside any list, lacks its key.
    fn descend(&self, path: &[Segment]) -> (Found, bool) {
        let (mut key, mut node, mut in_flow) = (None, self.node(), false);
        let mut is_absent = false;
        for (depth, step) in path.iter().enumerate() {
            let Some(child) = node.child(step) else {
                is_absent = node.resolved().is_map() && path[..depth].iter().all(|step| step.as_key().is_some());
                break;
            };
            in_flow = node.resolved().is_flow();
            (key, node) = child;
        }
        let place = |node: Node<'_>| Place::new(&self.file, node.span());
        (
            Found { value: place(node), key: key.map(place), in_flow, site: Self::new(&self.file, node.resolved()) },
            is_absent,
        )
    }

    fn misspells(&self, key: &str) -> bool {
        self.node()
            .own_pairs()
            .any(|(found, value)| value.as_str() == "true" && closest(found.as_str(), [key]).is_some())
    }

    fn says(&self, key: &str) -> bool {
        // Anything but a plain no shows the intent. If it is not `true`, that is a fault of its own.
        self.node()
            .pair(key)
            .is_some_and(|(_, value)| !["false", "no", "off"].contains(&value.as_str().to_lowercase().as_str()))
    }
}

impl Found {
    /// The place to underline for the value as a whole: a scalar itself, else its key or first line.
    pub fn head(&self) -> Place {
        let node = self.site.node();
        let file = &self.value.file;
        let first_line = file.line_span(self.value.start().0);
        match &self.key {
            Some(key) if self.value.span.is_empty() || !node.is_scalar() && self.value.span.end > first_line.end => {
                key.clone()
            }
            Some(key) if !node.is_scalar() && !node.is_flow() => key.clone(),
            _ => Place::new(
                file,
                self.value.span.start..self.value.span.end.min(first_line.end).max(self.value.span.start),
            ),
        }
    }

    /// The place of some bytes of a string's value.
    pub fn within(&self, part: Range<usize>) -> Place {
        let node = self.site.node();
        let (value, source) = (node.as_str(), &self.site.file.text()[node.span()]);
        let start = node.verbatim_span().map(|span| span.start + part.start).or_else(|| {
            // Escapes and folded lines shift positions, so the same occurrence is looked for in the source.
            let wanted = value.get(part.clone()).filter(|wanted| !wanted.is_empty())?;
            let earlier = value[..part.start].matches(wanted).count();
            Some(node.span().start + source.match_indices(wanted).nth(earlier)?.0)
        });
        match start.filter(|_| part.end <= value.len()) {
            Some(start) => Place::new(&self.site.file, start..start + part.len()),
            None => self.head(),
        }
    }
}

/// An entry as its layers write it: one definition, then any patches.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceEntry {
    pub address: Address,
    pub definition: Site,
    pub patches: Vec<Site>,
}

impl SourceEntry {
    /// The definition, then the patches.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = &Site> {
        std::iter::once(&self.definition).chain(&self.patches)
    }

    /// Whether the open pack defines or patches it.
    pub fn is_own(&self) -> bool {
        self.sites().any(|site| !site.file.is_inherited())
    }

    /// The data after every patch.
    pub fn value(&self, model: &Model) -> Value {
        self.merge(model).0
    }

    /// The data after every patch, with the faults in the patches' own paths.
    pub fn merge(&self, model: &Model) -> (Value, Vec<Diagnostic>) {
        let shape = model.shape(&self.address.kind);
        let mut value = self.definition.value(shape);
        let mut diagnostics = Vec::new();
        for site in &self.patches {
            for (path, code, error) in apply_patch(&mut value, site.value(shape), shape) {
                let found = site.find(&path);
                let (message, help) = error.0.split_once("; ").unwrap_or((&error.0, ""));
                diagnostics.push(
                    Diagnostic::new(code, found.key.clone().unwrap_or_else(|| found.head()), message, help)
                        .about(&self.address),
                );
            }
        }
        (value, diagnostics)
    }

    /// Where the value at `path` comes from: the last layer that sets it.
    pub fn find(&self, path: &[Segment]) -> Found {
        for site in self.patches.iter().rev() {
            let set = site.node().pair("set").into_iter().flat_map(|(_, set)| set.resolved().own_pairs());
            // A path as written may stop short of the long form that `set` names.
            let overlaps = |target: &Path| {
                path.starts_with(target) || target.split_last().is_some_and(|(parent, _)| *parent == *path)
            };
            if let Some((key, target)) =
                set.filter_map(|(key, _)| Some((key, key.as_str().parse().ok().filter(overlaps)?))).last()
            {
                return site
                    .find(&Path::of("set").key(key.as_str()).join(path.get(target.len()..).unwrap_or_default()));
            }
            if let (found, false) = site.descend(path) {
                return found;
            }
        }
        self.definition.find(path)
    }
}

/// Applies a patch as written. Returns its faults, each with its path in the patch.
pub(crate) fn apply_patch(value: &mut Value, patch: Value, shape: Shape<'_>) -> Vec<(Path, Code, PathError)> {
    let Value::Object(mut fields) = patch else { return Vec::new() };
    let mut faults = Vec::new();
    fields.shift_remove("patch");
    let set = fields.shift_remove("set");
    merge(value, Value::Object(fields), shape, &Path::default(), &mut faults);
    match set {
        Some(Value::Object(set)) => {
            for (key, new) in set {
                let done = key.parse::<Path>().and_then(|path| match path.keys().next() {
                    Some("id") => {
                        Err(PathError("a patch cannot change the id; remove the entry and add a new one".into()))
                    }
                    _ => shape.set(value, &path, as_wanted(new, shape.at(&path))),
                });
                faults.extend(done.err().map(|error| (Path::of("set").key(&key), Code::BadPath, error)));
            }
        }
        Some(_) => faults.push((
            Path::of("set"),
            Code::WrongType,
            PathError("`set` must be a map; write `set: {PATH: VALUE}`".into()),
        )),
        None => {}
    }
    faults
}

/// Under `set` the shape is known only once the path is, so a number as a name is mended here.
fn as_wanted(value: Value, shape: Shape<'_>) -> Value {
    match value {
        Value::Number(_) | Value::Bool(_) if shape.of_scalar().form() == Form::String => Value::from(value.to_string()),
        other => other,
    }
}

fn merge(base: &mut Value, patch: Value, shape: Shape<'_>, path: &Path, faults: &mut Vec<(Path, Code, PathError)>) {
    let Value::Object(fields) = patch else {
        *base = patch;
        return;
    };
    shape.expand_here(base);
    if !base.is_object() {
        *base = Value::Object(Map::new());
    }
    let Value::Object(map) = base else { return };
    for (key, value) in fields {
        if !value.is_null() {
            merge(map.entry(&key).or_insert(Value::Null), value, shape.under(&key), &path.key(&key), faults);
        } else if map.shift_remove(&key).is_none() && shape.form() == Form::Record && shape.field(&key).is_none() {
            let help = dossier_schema::did_you_mean(&key, shape.fields().map(|field| field.key));
            faults.push((path.key(&key), Code::UnknownKey, PathError(format!("unknown key `{key}`; {help}"))));
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Resolved {
    pub kinds: IndexMap<String, IndexMap<String, SourceEntry>>,
    pub strays: Vec<SourceEntry>,
    pub hidden: Vec<Address>,
    pub diagnostics: Vec<Diagnostic>,
    pub removed: HashMap<Address, Site>,
    /// Whether some entries may be wrapped in something that keeps them from being read.
    pub hides_entries: bool,
    has_gaps: bool,
}

/// The nodes that stand where entries belong: a document, or the items of one that is a list.
pub(crate) fn entry_nodes(file: &File) -> impl Iterator<Item = Node<'_>> {
    let documents = file.documents().filter(|document| !document.is_null());
    documents.flat_map(|document| if document.is_list() { document.children().collect() } else { vec![document] })
}

impl Resolved {
    pub(crate) fn of<'l>(layers: impl Iterator<Item = &'l Layer>, model: &Model) -> Self {
        let kinds = model.kinds().iter().map(|kind| (kind.name.clone(), IndexMap::new())).collect();
        let mut resolved = Self { kinds, ..Self::default() };
        for (parents, layer) in layers.enumerate() {
            resolved.has_gaps |= layer.has_gaps || layer.manifest.extends.len() > parents;
            resolved.add_layer(layer);
        }
        resolved
    }

    fn add_layer(&mut self, layer: &Layer) {
        let (mut removals, mut definitions, mut patches) = (Vec::new(), Vec::new(), Vec::new());
        for file in layer.files() {
            let Some((kind, _)) = file.path().split_once('/') else { continue };
            self.hides_entries |=
                entry_nodes(file).any(|node| node.resolved().children().next().is_some() && !could_be_entry(node));
            self.hidden.extend(file.hidden_ids.iter().map(|id| Address::new(kind, id)));
            let mut misfits = entry_nodes(file).filter(|node| !could_be_entry(*node));
            self.diagnostics.extend(misfits.next().map(|first| not_an_entry(file, first, misfits.count())));
            for node in entry_nodes(file).filter(|node| could_be_entry(*node)) {
                let id = node.pair("id").filter(|(_, id)| !id.is_null()).map_or("", |(_, id)| id.as_str());
                let entry = SourceEntry {
                    address: Address::new(kind, id),
                    definition: Site::new(file, node),
                    patches: Vec::new(),
                };
                self.diagnostics
                    .extend(["patch", "remove"].into_iter().filter_map(|key| not_plainly_true(&entry, key)));
                match &entry.definition {
                    _ if id.is_empty() => self.strays.push(entry),
                    site if site.says("remove") => removals.push(entry),
                    site if site.says("patch") || site.misspells("patch") => patches.push(entry),
                    _ => definitions.push(entry),
                }
            }
        }
        // Removals go first, so that a pack can remove an id and define it anew.
        removals.into_iter().for_each(|removal| self.remove(removal));
        for entries in self.kinds.values_mut().filter(|_| !self.removed.is_empty()) {
            entries.retain(|_, entry| !self.removed.contains_key(&entry.address));
        }
        definitions.into_iter().for_each(|definition| self.define(definition, layer));
        patches.into_iter().for_each(|patch| self.patch(patch, layer));
    }

    fn existing(&mut self, address: &Address) -> Option<&mut SourceEntry> {
        self.kinds.get_mut(&address.kind)?.get_mut(&address.id)
    }

    fn remove(&mut self, removal: SourceEntry) {
        let keys = removal.definition.node().resolved().own_pairs().map(|(key, _)| key);
        for key in keys.filter(|key| !matches!(key.as_str(), "id" | "remove" | "notes")) {
            let (place, message) = (
                Place::new(&removal.definition.file, key.span()),
                format!("`{}` has no use beside `remove: true`", key.as_str()),
            );
            self.diagnostics.push(
                Diagnostic::new(Code::ConflictingKeys, place, message, "keep only `id`, `remove` and `notes`")
                    .about(&removal.address),
            );
        }
        if self.existing(&removal.address).is_some() {
            self.removed.insert(removal.address, removal.definition);
        } else if !self.removed.contains_key(&removal.address) {
            self.nothing_inherited(&removal, "remove");
        }
    }

    fn define(&mut self, entry: SourceEntry, layer: &Layer) {
        match self.existing(&entry.address).map(|first| first.definition.clone()) {
            Some(first) => {
                let help = if is_in(&first, layer) {
                    "give one of them another id"
                } else {
                    "add `patch: true` to change the inherited entry, or pick another id"
                };
                self.duplicate(&entry, &first, help);
                // A patch that forgot to say so would seem to lack most of its fields.
                if is_in(&first, layer) {
                    self.strays.push(entry);
                }
            }
            None => {
                self.removed.remove(&entry.address);
                self.kinds.entry(entry.address.kind.clone()).or_default().insert(entry.address.id.clone(), entry);
            }
        }
    }

    fn patch(&mut self, patch: SourceEntry, layer: &Layer) {
        let Some(entry) = self.existing(&patch.address) else { return self.nothing_inherited(&patch, "patch") };
        let own = entry.sites().find(|site| is_in(site, layer)).cloned();
        match own {
            Some(first) => {
                self.duplicate(&patch, &first, "make the change there; a pack writes each entry in one place")
            }
            None => entry.patches.push(patch.definition),
        }
    }

    fn duplicate(&mut self, entry: &SourceEntry, first: &Site, help: &str) {
        let first = first.find(&Path::of("id")).head();
        let message = format!("`{}` is already defined at {first}", entry.address);
        let diagnostic = Diagnostic::new(Code::DuplicateId, entry.find(&Path::of("id")).head(), message, help);
        self.diagnostics.push(diagnostic.about(&entry.address).also_at(first, "first defined here"));
    }

    fn nothing_inherited(&mut self, entry: &SourceEntry, verb: &str) {
        if self.has_gaps || self.hidden.contains(&entry.address) {
            return;
        }
        let near = self.kinds.get(&entry.address.kind).and_then(|entries| closest(&entry.address.id, entries.keys()));
        let help = near.map_or_else(
            || format!("check the id and `extends`, or drop `{verb}: true`"),
            |near| format!("did you mean `{near}`?"),
        );
        let message = format!("there is no inherited `{}` to {verb}", entry.address);
        self.diagnostics.push(
            Diagnostic::new(Code::NothingInherited, entry.find(&Path::of("id")).head(), message, help)
                .about(&entry.address),
        );
    }
}

/// A map with no plain value at all is a wrapper around entries, such as `cards:`, and not one itself.
fn could_be_entry(node: Node<'_>) -> bool {
    let mut values = node.resolved().own_pairs().map(|(_, value)| value.resolved()).peekable();
    node.resolved().is_map() && (node.pair("id").is_some() || values.peek().is_none() || values.any(Node::is_scalar))
}

fn not_an_entry(file: &Arc<File>, node: Node<'_>, more: usize) -> Diagnostic {
    let place =
        Site::new(file, node.resolved().children().next().filter(|_| node.is_map()).unwrap_or(node)).find(&[]).head();
    let message = if more == 0 {
        "this is not an entry".to_owned()
    } else {
        format!("this is not an entry, and nor are {more} more in this file")
    };
    Diagnostic::new(
        Code::WrongType,
        place,
        message,
        "a file holds a list of entries with nothing around it; start each with `- id: `",
    )
}

fn not_plainly_true(entry: &SourceEntry, key: &str) -> Option<Diagnostic> {
    entry
        .definition
        .node()
        .pair(key)
        .filter(|(_, value)| entry.definition.says(key) && value.to_value(None) != true)?;
    let place = entry.find(&Path::of(key)).head();
    Some(
        Diagnostic::new(Code::WrongType, place, format!("`{key}` must be `true` or `false`"), "write `true`")
            .about(&entry.address),
    )
}

fn is_in(site: &Site, layer: &Layer) -> bool {
    layer.file(site.file.path()).is_some_and(|file| Arc::ptr_eq(file, &site.file))
}
