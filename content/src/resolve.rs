//! Layers to entries: who defines each id, who patches it, and who removes it.

use std::sync::Arc;

use dossier_schema::{Address, Code, Kind, Model, closest};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use rayon::prelude::*;

use crate::contents::{Contents, Role, could_be_entry};
use crate::entry_nodes::entry_nodes;
use crate::inherit::{inheriting_field, link_bases};
use crate::source::Entries;
use crate::yaml::Node;
use crate::{Diagnostic, File, Layer, Place, Site, SourceEntry};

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
            let lacks_a_parent = layer.manifest.extends.len() > parents;
            resolved.has_gaps |= layer.has_gaps || lacks_a_parent;
            resolved.add_layer(layer, model);
        }
        for kind in model.kinds() {
            if let Some(field) = inheriting_field(kind) {
                resolved.diagnostics.extend(link_bases(&mut resolved.kinds[&kind.name], field));
            }
        }
        resolved
    }

    /// Points at `new` in place of `old`. `None` unless both hold the same entries in the same roles, with no fault.
    pub(crate) fn with_file(mut self, kind: &Kind, old: &Arc<File>, new: &Arc<File>) -> Option<Self> {
        if inheriting_field(kind).is_some() || self.points_into(old) || !old.is_well_formed() || !new.is_well_formed() {
            return None;
        }
        let before: Vec<_> = entry_nodes(old).collect();
        let after: Vec<_> = entry_nodes(new).collect();
        // A small file stays on this thread, which may be the window's.
        let pairs = before.par_iter().zip(&after).with_min_len(1000);
        let is_alike =
            before.len() == after.len() && pairs.all(|(&was, &now)| keeps_its_role(kind, old, was, new, now));
        if !is_alike {
            return None;
        }
        let entries = Arc::make_mut(self.kinds.get_mut(&kind.name)?);
        for entry in entries.values_mut().filter(|entry| entry.sites().any(|site| Arc::ptr_eq(&site.file, old))) {
            let entry = Arc::make_mut(entry);
            // Only the last layer is edited, so its site is the entry's last.
            let site = entry.patches.last_mut().unwrap_or(&mut entry.definition);
            let position = before.binary_search_by_key(&site.index, |node| node.index).ok()?;
            *site = Site::new(new, after[position]);
        }
        Some(self)
    }

    /// Whether a diagnostic, a stray or a removal is in this file.
    fn points_into(&self, file: &Arc<File>) -> bool {
        let is_here = |other: &Arc<File>| Arc::ptr_eq(other, file);
        let mentions_it = |found: &Diagnostic| {
            is_here(&found.place.file) || found.related.iter().any(|(place, _)| is_here(&place.file))
        };
        self.diagnostics.iter().any(mentions_it)
            || self.strays.iter().any(|stray| is_here(&stray.definition.file))
            || self.removed.values().any(|site| is_here(&site.file))
    }

    fn add_layer(&mut self, layer: &Layer, model: &Model) {
        let mut files: Vec<(&Arc<File>, &Kind)> = Vec::new();
        for file in layer.files() {
            if let Some(kind) = layer.kind_of(file.path()).and_then(|name| model.kind(name)) {
                files.push((file, kind));
            }
        }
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
        self.drop_removed();
        self.make_room_for(&definitions);
        for definition in definitions {
            self.define(definition, layer);
        }
        for patch in patches {
            self.patch(patch, layer);
        }
    }

    fn drop_removed(&mut self) {
        if self.removed.is_empty() {
            return;
        }
        for entries in self.kinds.values_mut() {
            Arc::make_mut(entries).retain(|_, entry| !self.removed.contains_key(&entry.address));
        }
    }

    fn make_room_for(&mut self, definitions: &[Arc<SourceEntry>]) {
        // Entries of one kind share their keys, which are quicker to compare than the kind's name.
        for alike in definitions.chunk_by(|a, b| Arc::ptr_eq(&a.keys, &b.keys)) {
            if let Some(entries) = self.kinds.get_mut(&alike[0].address.kind) {
                Arc::make_mut(entries).reserve(alike.len());
            }
        }
    }

    fn existing(&mut self, address: &Address) -> Option<&mut SourceEntry> {
        let entries = Arc::make_mut(self.kinds.get_mut(&address.kind)?);
        entries.get_mut(address.id.as_str()).map(Arc::make_mut)
    }

    fn remove(&mut self, removal: SourceEntry) {
        let keys = removal.definition.node().resolved().own_pairs().map(|(key, _)| key);
        for key in keys.filter(|key| ![&removal.keys.id, "remove", "notes"].contains(&key.as_str())) {
            let place = Place::new(&removal.definition.file, key.span());
            let message = format!("`{}` has no use beside `remove: true`", key.as_str());
            let help = "keep only `id`, `remove` and `notes`";
            self.diagnostics.push(Diagnostic::new(Code::ConflictingKeys, place, message, help).about(&removal.address));
        }
        if self.existing(&removal.address).is_some() {
            self.removed.insert(removal.address, removal.definition);
        } else if !self.removed.contains_key(&removal.address) {
            self.nothing_inherited(&removal, "remove");
        }
    }

    fn define(&mut self, entry: Arc<SourceEntry>, layer: &Layer) {
        let Some(first) = self.existing(&entry.address).map(|first| first.definition.clone()) else {
            self.removed.swap_remove(&entry.address);
            if let Some(entries) = self.kinds.get_mut(&entry.address.kind) {
                Arc::make_mut(entries).insert(entry.address.id.as_str().into(), entry);
            }
            return;
        };
        if is_in(&first, layer) {
            self.duplicate(&entry, &first, "give one of them another id");
            self.strays.push(Arc::unwrap_or_clone(entry));
        } else {
            // It is not kept as a stray: a patch that forgot to say so would seem to lack most of its fields.
            self.duplicate(&entry, &first, "add `patch: true` to change the inherited entry, or pick another id");
        }
    }

    fn patch(&mut self, patch: SourceEntry, layer: &Layer) {
        let Some(entry) = self.existing(&patch.address) else {
            self.nothing_inherited(&patch, "patch");
            return;
        };
        let own = entry.sites().find(|site| is_in(site, layer)).cloned();
        match own {
            Some(first) => {
                self.duplicate(&patch, &first, "make the change there; a pack writes each entry in one place");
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
        let help = if self.diagnostics.len() < MOST_SEARCHES
            && let Some(entries) = self.kinds.get(&entry.address.kind)
            && let Some(near) = closest(&entry.address.id, entries.keys())
        {
            format!("did you mean `{near}`?")
        } else {
            format!("check the id and `extends`, or drop `{verb}: true`")
        };
        let message = format!("there is no inherited `{}` to {verb}", entry.address);
        let place = entry.find(&entry.id_path()).head();
        self.diagnostics.push(Diagnostic::new(Code::NothingInherited, place, message, help).about(&entry.address));
    }
}

/// Whether `now`, in the file `new`, surely defines, patches or removes the same id as `was` does in `old`.
fn keeps_its_role(kind: &Kind, old: &Arc<File>, was: Node<'_>, new: &Arc<File>, now: Node<'_>) -> bool {
    // An alias can change its meaning while its text stays the same.
    if now.holds_alias() || old.headings() != new.headings() {
        return false;
    }
    if old.arrangement().is_some() && old.id_of(was, &kind.keys.id) != new.id_of(now, &kind.keys.id) {
        return false;
    }
    if was.source() == now.source() {
        return true;
    }
    let is_said_alike =
        |key: &str| was.pair(key).map(|(_, value)| value.source()) == now.pair(key).map(|(_, value)| value.source());
    could_be_entry(new, now, &kind.keys)
        && [kind.keys.id.as_str(), "patch", "remove"].into_iter().all(is_said_alike)
        && Site::new(old, was).misspells("patch") == Site::new(new, now).misspells("patch")
}

fn is_in(site: &Site, layer: &Layer) -> bool {
    layer.file(site.file.path()).is_some_and(|file| Arc::ptr_eq(file, &site.file))
}
