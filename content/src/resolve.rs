//! Layers to entries: who defines each id, who patches it, and who removes it.

use std::sync::Arc;

use dossier_schema::{Address, Code, Kind, Model, closest};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use rayon::prelude::*;

use crate::contents::{Contents, Role, could_be_entry, entry_nodes};
use crate::yaml::Node;
use crate::{Diagnostic, File, Layer, Place, Site, SourceEntry};

/// Shared, so that an edit copies little.
type Entries = Arc<IndexMap<Arc<str>, Arc<SourceEntry>, RandomState>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Resolved {
    pub kinds: IndexMap<String, Entries>,
    pub strays: Vec<SourceEntry>,
    pub hidden: Vec<Address>,
    pub diagnostics: Vec<Diagnostic>,
    pub removed: IndexMap<Address, Site, RandomState>,
    /// Whether some entries may be wrapped in something that keeps them from being read.
    pub hides_entries: bool,
    has_gaps: bool,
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
        let before: Vec<_> = entry_nodes(old).collect();
        let after: Vec<_> = entry_nodes(new).collect();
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
        let of_a_kind = |file| Some((file, model.kind(layer.kind_of(File::path(Arc::as_ref(file)))?)?));
        let files: Vec<(&Arc<File>, &Kind)> = layer.files().filter_map(of_a_kind).collect();
        let contents: Vec<Contents> = files.into_par_iter().map(|(file, kind)| Contents::of(file, kind)).collect();
        let mut definitions: Vec<Arc<SourceEntry>> =
            Vec::with_capacity(contents.iter().map(|file| file.entries.len()).sum());
        let mut removals = Vec::new();
        let mut patches = Vec::new();
        for contents in contents {
            self.hides_entries |= contents.hides_entries;
            self.hidden.extend(contents.hidden);
            self.diagnostics.extend(contents.diagnostics);
            for (role, entry) in contents.entries {
                match role {
                    Role::Stray => self.strays.push(Arc::unwrap_or_clone(entry)),
                    Role::Removal => removals.push(Arc::unwrap_or_clone(entry)),
                    Role::Patch => patches.push(Arc::unwrap_or_clone(entry)),
                    Role::Definition => definitions.push(entry),
                }
            }
        }
        // Removals go first, so that a pack can remove an id and define it anew.
        for removal in removals {
            self.remove(removal);
        }
        for entries in self.kinds.values_mut().filter(|_| !self.removed.is_empty()) {
            Arc::make_mut(entries).retain(|_, entry| !self.removed.contains_key(&entry.address));
        }
        for alike in definitions.chunk_by(|a, b| Arc::ptr_eq(&a.keys, &b.keys)) {
            for entries in self.kinds.get_mut(&alike[0].address.kind) {
                Arc::make_mut(entries).reserve(alike.len());
            }
        }
        for definition in definitions {
            self.define(definition, layer);
        }
        for patch in patches {
            self.patch(patch, layer);
        }
    }

    fn existing(&mut self, address: &Address) -> Option<&mut SourceEntry> {
        Arc::make_mut(self.kinds.get_mut(&address.kind)?).get_mut(address.id.as_str()).map(Arc::make_mut)
    }

    fn remove(&mut self, removal: SourceEntry) {
        let keys = removal.definition.node().resolved().own_pairs().map(|(key, _)| key);
        for key in keys.filter(|key| ![&removal.keys.id, "remove", "notes"].contains(&key.as_str())) {
            let place = Place::new(&removal.definition.file, key.span());
            let message = format!("`{}` has no use beside `remove: true`", key.as_str());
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

    fn define(&mut self, entry: Arc<SourceEntry>, layer: &Layer) {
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
                    self.strays.push(Arc::unwrap_or_clone(entry));
                }
            }
            None => {
                self.removed.swap_remove(&entry.address);
                if let Some(entries) = self.kinds.get_mut(&entry.address.kind) {
                    Arc::make_mut(entries).insert(entry.address.id.as_str().into(), entry);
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
        // So many faults have a common cause, and a search for each would cost the square of their number.
        const MOST_SEARCHES: usize = 100;
        let entries = self.kinds.get(&entry.address.kind).filter(|_| self.diagnostics.len() < MOST_SEARCHES);
        let near = entries.and_then(|entries| closest(&entry.address.id, entries.keys()));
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

fn is_in(site: &Site, layer: &Layer) -> bool {
    layer.file(site.file.path()).is_some_and(|file| Arc::ptr_eq(file, &site.file))
}
