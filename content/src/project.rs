//! A pack together with its parents.

use std::sync::Arc;

use dossier_schema::{Address, Code, MANIFEST_FILE, Manifest, Model, Path, Problem, Ruleset};

use crate::entry_nodes::entry_nodes;
use crate::kinds::model_of;
use crate::origin::joined;
use crate::resolve::Resolved;
use crate::{Diagnostic, Edit, File, Layer, OpenError, Origin, Site, SourceEntry};

/// The longest chain of `extends`.
const MAX_ANCESTRY: usize = 64;

/// A pack as it is at one moment, valid or not. Cloning is cheap, so a clone is an undo point.
#[derive(Clone, Debug)]
pub struct Project {
    /// In the order that they apply.
    parents: Vec<Arc<Layer>>,
    own: Arc<Layer>,
    model: Arc<Model>,
    ancestry_faults: Vec<Diagnostic>,
    resolved: Arc<Resolved>,
}

impl Project {
    /// # Errors
    /// Only if there is no `pack.yaml` to read. Bad content opens, with diagnostics.
    pub fn open(origin: Origin) -> Result<Self, OpenError> {
        Self::read(origin, None)
    }

    /// Reads the pack again. Files that have not changed are shared with this copy.
    pub fn reload(&self) -> Result<Self, OpenError> {
        Self::read(self.origin().clone(), Some(self))
    }

    /// Reads the pack as it lies, and finishes no save that was cut off, so that nothing is written. Files that have not
    /// changed are shared with `earlier`.
    pub fn open_untouched(origin: Origin, earlier: Option<&Self>) -> Result<Self, OpenError> {
        let earlier_own = earlier.map(Self::own);
        let mut own = Layer::open(origin, String::new(), earlier_own)?;
        let (ancestry, model) = Ancestry::of(&own, earlier);
        own.read_content(&model, earlier_own);
        Ok(Self::resolve(ancestry.parents, own, model, ancestry.faults))
    }

    /// Reads only what the pack inherits and declares, and none of its own entries. Nothing is written.
    pub fn open_without_content(origin: Origin) -> Result<Self, OpenError> {
        let own = Layer::open(origin, String::new(), None)?;
        let (ancestry, model) = Ancestry::of(&own, None);
        Ok(Self::resolve(ancestry.parents, own, model, ancestry.faults))
    }

    /// What the pack would make of these bytes at one of its paths.
    pub fn file_from(&self, path: &str, bytes: Vec<u8>) -> File {
        File::loose(path, Ok(bytes)).arranged(self.own.arrangement_of(path))
    }

    fn read(origin: Origin, earlier: Option<&Self>) -> Result<Self, OpenError> {
        if let Some(folder) = origin.folder() {
            crate::recover(folder).map_err(|error| OpenError::new(error.to_string(), ""))?;
        }
        Self::open_untouched(origin, earlier)
    }

    fn resolve(parents: Vec<Arc<Layer>>, own: Layer, model: Arc<Model>, ancestry_faults: Vec<Diagnostic>) -> Self {
        let resolved = Arc::new(Resolved::of(parents.iter().map(Arc::as_ref).chain([&own]), &model));
        Self { parents, own: Arc::new(own), model, ancestry_faults, resolved }
    }

    /// This project with its own layer replaced.
    pub(crate) fn with_own(&self, mut own: Layer) -> Self {
        if Arc::ptr_eq(own.manifest_file(), self.own.manifest_file()) {
            return match self.resolved_with(&own) {
                Some(resolved) => Self { own: Arc::new(own), resolved: Arc::new(resolved), ..self.clone() },
                None => Self::resolve(self.parents.clone(), own, Arc::clone(&self.model), self.ancestry_faults.clone()),
            };
        }
        // The manifest has changed, and with it perhaps the parents and the kinds.
        own.diagnostics.retain(|diagnostic| !Arc::ptr_eq(&diagnostic.place.file, self.own.manifest_file()));
        own.read_manifest();
        own.ignored();
        own.rearrange();
        let (ancestry, model) = Ancestry::of(&own, Some(self));
        Self::resolve(ancestry.parents, own, model, ancestry.faults)
    }

    /// The short way, for edits that change only values.
    fn resolved_with(&self, own: &Layer) -> Option<Resolved> {
        if !own.files.keys().eq(self.own.files.keys()) {
            return None;
        }
        let mut resolved = Resolved::clone(&self.resolved);
        for (old, new) in self.own.files().zip(own.files()) {
            if !Arc::ptr_eq(old, new) {
                let kind = self.model.kind(own.kind_of(old.path())?)?;
                resolved = resolved.with_file(kind, old, new)?;
            }
        }
        Some(resolved)
    }

    /// This project as it would be if a text editor saved `text` to `file`, which may be a parent's. A file that is
    /// none of the pack's changes nothing, and neither does a parent's manifest.
    #[must_use]
    pub fn with_unsaved_text(&self, file: &std::path::Path, text: &str) -> Self {
        let path_in =
            |layer: &Layer| Some(file.strip_prefix(layer.origin.folder()?).ok()?.to_str()?.replace('\\', "/"));
        for (position, parent) in self.parents.iter().enumerate() {
            let Some(path) = path_in(parent).filter(|path| path != MANIFEST_FILE) else { continue };
            let Some(old) = parent.file(&path).filter(|old| old.text() != text) else { continue };
            let mut parents = self.parents.clone();
            Arc::make_mut(&mut parents[position]).files.insert(path, Arc::new(old.with_text(text.to_owned())));
            return Self::resolve(parents, self.own().clone(), Arc::clone(&self.model), self.ancestry_faults.clone());
        }
        let Some(path) = path_in(&self.own) else { return self.clone() };
        let edit = if crate::file::is_catalog(&path) {
            Edit::Asset { path, bytes: Some(text.as_bytes().into()) }
        } else if self.own.file(&path).is_some() || !file.exists() {
            Edit::Text { file: path, text: text.to_owned() }
        } else {
            // It is on disk and was not read, so the pack ignores it.
            return self.clone();
        };
        self.apply(&edit).unwrap_or_else(|_| self.clone())
    }

    /// The layer that a file of this project is in.
    pub fn layer_of(&self, file: &File) -> &Layer {
        let prefix = file.label().strip_suffix(file.path()).unwrap_or_default();
        self.layers().rfind(|layer| layer.prefix == prefix).unwrap_or(&self.own)
    }

    pub fn origin(&self) -> &Origin {
        &self.own.origin
    }

    pub fn manifest(&self) -> &Manifest {
        &self.own.manifest
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// The pack's own files, the only ones that edits change.
    pub fn own(&self) -> &Layer {
        &self.own
    }

    /// Parents first, the pack's own layer last.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.parents.iter().chain([&self.own]).map(Arc::as_ref)
    }

    /// The last layer that has this asset, which is the one whose file counts.
    pub fn asset_layer(&self, path: &str) -> Option<&Layer> {
        self.layers().rfind(|layer| layer.assets().contains_key(path))
    }

    /// The entries of one kind, in the order that the layers declare them.
    pub fn entries_of(&self, kind: &str) -> impl ExactSizeIterator<Item = &SourceEntry> {
        self.resolved.kinds.get(kind).map(|entries| entries.values()).unwrap_or_default().map(Arc::as_ref)
    }

    pub fn entries(&self) -> impl Iterator<Item = &SourceEntry> {
        self.resolved.kinds.values().flat_map(|entries| entries.values()).map(Arc::as_ref)
    }

    pub fn entry(&self, address: &Address) -> Option<&SourceEntry> {
        self.resolved.kinds.get(&address.kind)?.get(address.id.as_str()).map(Arc::as_ref)
    }

    /// The entry that is written at or just before a byte of one of the pack's own files.
    pub fn entry_at(&self, file: &str, offset: usize) -> Option<&SourceEntry> {
        let nodes: Vec<_> = entry_nodes(self.own.file(file)?).collect();
        // An entry's span starts after its dash, which counts as a part of it here.
        let started = nodes.partition_point(|node| node.span().start <= offset + "- ".len());
        let node = nodes[..started].last()?;
        let kind = self.model.kind(self.own.kind_of(file)?)?;
        self.entry(&Address::new(&kind.name, self.own.file(file)?.id_of(*node, &kind.keys.id)))
    }

    /// Where a layer removes this entry, if that is why it is gone.
    pub fn removal(&self, address: &Address) -> Option<&Site> {
        self.resolved.removed.get(address)
    }

    /// Each entry that is gone because a layer removes it, with where.
    pub fn removals(&self) -> impl Iterator<Item = (&Address, &Site)> {
        self.resolved.removed.iter()
    }

    /// Things written where an entry belongs that take no part in the pack: they have no id, or
    /// reuse one.
    pub fn strays(&self) -> &[SourceEntry] {
        &self.resolved.strays
    }

    /// Entries that exist in text that does not parse.
    pub fn hidden_entries(&self) -> &[Address] {
        &self.resolved.hidden
    }

    /// Whether entries may exist that could not be seen, so that an unknown id proves nothing.
    pub fn has_gaps(&self) -> bool {
        !self.ancestry_faults.is_empty() || self.resolved.hides_entries || self.layers().any(|layer| layer.has_gaps)
    }

    /// The faults found in reading and layering the files.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let of_layers = self.layers().flat_map(|layer| {
            let of_files = layer.files().flat_map(|file| file.diagnostics().chain(file.json_diagnostic()));
            let of_layout = layer.diagnostics.iter().chain(&layer.declared.diagnostics);
            of_files.chain(of_layout.cloned())
        });
        of_layers.chain(self.ancestry_faults.iter().chain(&self.resolved.diagnostics).cloned())
    }
}

/// Why an item of `extends` gives no parent.
struct ParentFault {
    code: Code,
    problem: Problem,
}

impl ParentFault {
    fn new(code: Code, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, problem: Problem::new(message, help) }
    }
}

/// The search for a pack's parents, and theirs.
struct Ancestry<'e> {
    /// The parents of an earlier reading, whose unchanged files are not parsed again.
    earlier: &'e [Arc<Layer>],
    /// The packs that lead from the open one to the one being read.
    chain: Vec<Origin>,
    parents: Vec<Arc<Layer>>,
    faults: Vec<Diagnostic>,
}

impl<'e> Ancestry<'e> {
    /// The parents of `own`, and the kinds that they all come to.
    fn of(own: &Layer, earlier: Option<&'e Project>) -> (Self, Arc<Model>) {
        let mut ancestry = Self {
            earlier: earlier.map_or(&[], |earlier| &earlier.parents),
            chain: Vec::new(),
            parents: Vec::new(),
            faults: Vec::new(),
        };
        ancestry.add_parents_of(own);
        let model = ancestry.model_with(own, earlier.map(Project::model));
        (ancestry, model)
    }

    fn model_with(&self, last: &Layer, earlier: Option<&Arc<Model>>) -> Arc<Model> {
        model_of(last.manifest.ruleset, self.parents.iter().map(Arc::as_ref).chain([last]), earlier)
    }

    fn add_parents_of(&mut self, child: &Layer) {
        self.chain.push(child.origin.clone());
        for (index, name) in child.manifest.extends.iter().enumerate() {
            if let Err(ParentFault { code, problem }) = self.add(child, name) {
                let place = child.manifest_place(&Path::of("extends").index(index));
                self.faults.push(Diagnostic::new(code, place, problem.message, problem.help));
            }
        }
        self.chain.pop();
    }

    fn add(&mut self, child: &Layer, name: &str) -> Result<(), ParentFault> {
        let origin = child
            .origin
            .parent(name)
            .map_err(|OpenError(problem)| ParentFault { code: Code::UnknownParent, problem })?;
        if self.chain.contains(&origin) {
            let message = format!("`{name}` leads back to this pack");
            return Err(ParentFault::new(Code::ExtendsCycle, message, "remove one link of the circle from `extends`"));
        }
        if self.chain.len() == MAX_ANCESTRY {
            let message = format!("packs extend each other more than {MAX_ANCESTRY} deep");
            return Err(ParentFault::new(Code::LimitExceeded, message, "merge some of them"));
        }
        if self.parents.iter().any(|parent| parent.origin == origin) {
            return Ok(());
        }
        let prefix = if let Origin::Builtin(_) = origin { format!("{origin}/") } else { joined(&child.prefix, name) };
        let earlier = self.earlier.iter().find(|layer| layer.origin == origin).map(Arc::as_ref);
        let Ok(mut layer) = Layer::open(origin, prefix, earlier) else {
            let help = "give the path of a folder with a pack.yaml, from this pack's folder";
            return Err(ParentFault::new(Code::UnknownParent, format!("there is no pack at `{name}`"), help));
        };
        let theirs = layer.manifest.ruleset;
        let ours = child.manifest.ruleset;
        // With gaps, a manifest's ruleset may be only a stand-in.
        if theirs != ours && theirs != Ruleset::Custom && !child.has_gaps && !layer.has_gaps {
            let message = format!("`{name}` is for `{}`, and this pack is for `{}`", theirs.name(), ours.name());
            let help = format!("set `ruleset: {}`, or extend another pack", theirs.name());
            return Err(ParentFault::new(Code::UnknownParent, message, help));
        }
        self.add_parents_of(&layer);
        layer.read_content(&self.model_with(&layer, None), earlier);
        self.parents.push(Arc::new(layer));
        Ok(())
    }
}
