//! Layers to entries: who defines each id, who patches it, and who removes it.

use std::collections::HashMap;
use std::sync::Arc;

use dossier_schema::{Address, Code, Kind, Model, Path, closest};
use indexmap::IndexMap;

use crate::yaml::Node;
use crate::{Diagnostic, File, Layer, Place, Site, SourceEntry};

/// Shared, so that an edit copies little.
type Entries = Arc<IndexMap<Arc<str>, Arc<SourceEntry>>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Resolved {
    pub kinds: IndexMap<String, Entries>,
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
        let kinds = model.kinds().iter().map(|kind| (kind.name.clone(), Entries::default())).collect();
        let mut resolved = Self { kinds, ..Self::default() };
        for (parents, layer) in layers.enumerate() {
            resolved.has_gaps |= layer.has_gaps || layer.manifest.extends.len() > parents;
            resolved.add_layer(layer, model);
        }
        resolved
    }

    /// Points at `new` in place of `old`. `None` unless both hold the same entries in the same roles, with no fault.
    pub(crate) fn with_file(mut self, kind: &Kind, old: &Arc<File>, new: &Arc<File>) -> Option<Self> {
        let points_at_old = self
            .diagnostics
            .iter()
            .flat_map(|found| found.related.iter().map(|(place, _)| place).chain([&found.place]))
            .any(|place| Arc::ptr_eq(&place.file, old))
            || self
                .strays
                .iter()
                .map(|stray| &stray.definition)
                .chain(self.removed.values())
                .any(|site| Arc::ptr_eq(&site.file, old));
        let (before, after): (Vec<_>, Vec<_>) = (entry_nodes(old).collect(), entry_nodes(new).collect());
        let has_same_role = |(&a, &b): (&Node<'_>, &Node<'_>)| {
            let is_said_alike =
                |key| a.pair(key).map(|(_, value)| value.source()) == b.pair(key).map(|(_, value)| value.source());
            !b.holds_alias()
                && (a.source() == b.source()
                    || could_be_entry(b)
                        && [&kind.keys.id, "patch", "remove"].into_iter().all(is_said_alike)
                        && Site::new(old, a).misspells("patch") == Site::new(new, b).misspells("patch"))
        };
        let is_alike = before.len() == after.len() && before.iter().zip(&after).all(has_same_role);
        if points_at_old || !is_alike || !old.is_well_formed() || !new.is_well_formed() {
            return None;
        }
        let entries = Arc::make_mut(self.kinds.get_mut(&kind.name)?);
        for entry in entries.values_mut().filter(|entry| entry.sites().any(|site| Arc::ptr_eq(&site.file, old))) {
            let entry = Arc::make_mut(entry);
            let site = entry.patches.last_mut().unwrap_or(&mut entry.definition);
            *site = Site::new(new, after[before.binary_search_by_key(&site.index, |node| node.index).ok()?]);
        }
        Some(self)
    }

    fn add_layer(&mut self, layer: &Layer, model: &Model) {
        let (mut removals, mut definitions, mut patches) = (Vec::new(), Vec::new(), Vec::new());
        for file in layer.files() {
            let Some(Kind { name: kind, keys, .. }) = layer.kind_of(file.path()).and_then(|kind| model.kind(kind))
            else {
                continue;
            };
            self.hides_entries |=
                entry_nodes(file).any(|node| node.resolved().children().next().is_some() && !could_be_entry(node));
            self.hidden.extend(file.hidden_ids.iter().map(|id| Address::new(kind, id)));
            let mut misfits = entry_nodes(file).filter(|node| !could_be_entry(*node));
            self.diagnostics.extend(misfits.next().map(|first| not_an_entry(file, first, misfits.count())));
            for node in entry_nodes(file).filter(|node| could_be_entry(*node)) {
                let id = node.pair(&keys.id).filter(|(_, id)| !id.is_null()).map_or("", |(_, id)| id.as_str());
                let entry = SourceEntry {
                    address: Address::new(kind, id),
                    definition: Site::new(file, node),
                    patches: Vec::new(),
                    keys: Arc::clone(keys),
                };
                self.diagnostics.extend(
                    ["patch", "remove"]
                        .into_iter()
                        .filter(|key| !keys.is_own(key))
                        .filter_map(|key| not_plainly_true(&entry, key)),
                );
                match &entry.definition {
                    _ if id.is_empty() => self.strays.push(entry),
                    site if site.says("remove") && !keys.is_own("remove") => removals.push(entry),
                    site if site.says("patch") && !keys.is_own("patch")
                        || !keys.is_custom() && site.misspells("patch") =>
                    {
                        patches.push(entry)
                    }
                    _ => definitions.push(entry),
                }
            }
        }
        // Removals go first, so that a pack can remove an id and define it anew.
        removals.into_iter().for_each(|removal| self.remove(removal));
        for entries in self.kinds.values_mut().filter(|_| !self.removed.is_empty()) {
            Arc::make_mut(entries).retain(|_, entry| !self.removed.contains_key(&entry.address));
        }
        definitions.into_iter().for_each(|definition| self.define(definition, layer));
        patches.into_iter().for_each(|patch| self.patch(patch, layer));
    }

    fn existing(&mut self, address: &Address) -> Option<&mut SourceEntry> {
        Arc::make_mut(self.kinds.get_mut(&address.kind)?).get_mut(address.id.as_str()).map(Arc::make_mut)
    }

    fn remove(&mut self, removal: SourceEntry) {
        let keys = removal.definition.node().resolved().own_pairs().map(|(key, _)| key);
        for key in keys.filter(|key| ![&removal.keys.id, "remove", "notes"].contains(&key.as_str())) {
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
                if let Some(entries) = self.kinds.get_mut(&entry.address.kind) {
                    Arc::make_mut(entries).insert(entry.address.id.as_str().into(), Arc::new(entry));
                }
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
        let first = first.find(&entry.id_path()).head();
        let message = format!("`{}` is already defined at {first}", entry.address);
        let diagnostic = Diagnostic::new(Code::DuplicateId, entry.find(&entry.id_path()).head(), message, help);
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
            Diagnostic::new(Code::NothingInherited, entry.find(&entry.id_path()).head(), message, help)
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
