//! A pack together with its parents.

use std::sync::Arc;

use dossier_schema::{Address, Code, Manifest, Model, Path, Ruleset};

use crate::contents::entry_nodes;
use crate::kinds::model_of;
use crate::origin::joined;
use crate::resolve::Resolved;
use crate::{Diagnostic, Layer, OpenError, Origin, Site, SourceEntry};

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

    fn read(origin: Origin, earlier: Option<&Self>) -> Result<Self, OpenError> {
        origin.folder().map(crate::recover).transpose().map_err(|error| OpenError(error.to_string()))?;
        let earlier_own = earlier.map(Self::own);
        let mut own = Layer::open(origin, String::new(), earlier_own)?;
        let (ancestry, model) = Ancestry::of(&own, earlier);
        own.read_content(&model, earlier_own);
        Ok(Self::resolve(ancestry.parents, own, model, ancestry.faults))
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
        own.diagnostics.retain(|diagnostic| !Arc::ptr_eq(&diagnostic.place.file, self.own.manifest_file()));
        own.read_manifest();
        let (ancestry, model) = Ancestry::of(&own, Some(self));
        Self::resolve(ancestry.parents, own, model, ancestry.faults)
    }

    /// The short way, for edits that change only values.
    fn resolved_with(&self, own: &Layer) -> Option<Resolved> {
        let is_same_files = own.files.keys().eq(self.own.files.keys());
        let mut changed = self.own.files().zip(own.files()).filter(|(old, new)| !Arc::ptr_eq(old, new));
        changed.try_fold(is_same_files.then(|| Resolved::clone(&self.resolved))?, |resolved, (old, new)| {
            resolved.with_file(self.model.kind(own.kind_of(old.path())?)?, old, new)
        })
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
        let node = nodes.get(nodes.partition_point(|node| node.span().start <= offset + "- ".len()).checked_sub(1)?)?;
        let kind = self.model.kind(self.own.kind_of(file)?)?;
        self.entry(&Address::new(&kind.name, node.pair(&kind.keys.id)?.1.as_str()))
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
            layer
                .files()
                .flat_map(|file| file.diagnostics().chain(file.json_diagnostic()))
                .chain(layer.diagnostics.iter().chain(&layer.declared.diagnostics).cloned())
        });
        of_layers.chain(self.ancestry_faults.iter().chain(&self.resolved.diagnostics).cloned())
    }
}

struct Ancestry<'e> {
    earlier: &'e [Arc<Layer>],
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
            if let Err((code, message, help)) = self.add(child, name) {
                self.faults.push(Diagnostic::new(
                    code,
                    child.manifest_place(&Path::of("extends").index(index)),
                    message,
                    help,
                ));
            }
        }
        self.chain.pop();
    }

    fn add(&mut self, child: &Layer, name: &str) -> Result<(), (Code, String, String)> {
        let unknown = |_| {
            (
                Code::UnknownParent,
                format!("there is no pack at `{name}`"),
                "give the path of a folder with a pack.yaml, from this pack's folder".into(),
            )
        };
        let origin = child.origin.parent(name).map_err(|error| {
            let (message, help) = error.0.split_once("; ").unwrap_or((&error.0, ""));
            (Code::UnknownParent, message.to_owned(), help.to_owned())
        })?;
        if self.chain.contains(&origin) {
            return Err((
                Code::ExtendsCycle,
                format!("`{name}` leads back to this pack"),
                "remove one link of the circle from `extends`".into(),
            ));
        }
        if self.chain.len() == MAX_ANCESTRY {
            return Err((
                Code::LimitExceeded,
                format!("packs extend each other more than {MAX_ANCESTRY} deep"),
                "merge some of them".into(),
            ));
        }
        if self.parents.iter().any(|parent| parent.origin == origin) {
            return Ok(());
        }
        let prefix = if let Origin::Builtin(_) = origin { format!("{origin}/") } else { joined(&child.prefix, name) };
        let earlier = self.earlier.iter().find(|layer| layer.origin == origin);
        let mut layer = Layer::open(origin, prefix, earlier.map(Arc::as_ref)).map_err(unknown)?;
        let theirs = layer.manifest.ruleset;
        let ours = child.manifest.ruleset;
        if theirs != ours && theirs != Ruleset::Custom && !child.has_gaps && !layer.has_gaps {
            let message = format!("`{name}` is for `{}`, and this pack is for `{}`", theirs.name(), ours.name());
            return Err((
                Code::UnknownParent,
                message,
                format!("set `ruleset: {}`, or extend another pack", theirs.name()),
            ));
        }
        self.add_parents_of(&layer);
        layer.read_content(&self.model_with(&layer, None), earlier.map(Arc::as_ref));
        self.parents.push(Arc::new(layer));
        Ok(())
    }
}
