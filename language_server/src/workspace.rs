//! The packs that the client can see, each as its open texts make it, and checked.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use dossier_content::{File, Layer, Origin, Place, Project, Watcher};
use dossier_schema::MANIFEST_FILE;
use dossier_validator::{Checked, Checker};

use crate::protocol::{Location, builtin_uri, range_in, uri_of};

/// A pack that lies deeper in the workspace is found when one of its files is opened.
const DEEPEST_SEARCH: usize = 4;

/// One pack at one moment.
pub(crate) struct Analysis {
    pub project: Project,
    pub checked: Checked,
}

fn path_inside(folder: &Path, file: &Path) -> Option<String> {
    Some(file.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"))
}

impl Analysis {
    /// A file's path in the pack, if it is the pack's own.
    pub(crate) fn path_of(&self, file: &Path) -> Option<String> {
        path_inside(self.project.origin().folder()?, file)
    }
}

/// For each open file, the latest analysis in which it parsed. Completion works from that while a line is half typed.
#[derive(Clone, Default)]
pub(crate) struct LastReadable(Arc<Mutex<HashMap<PathBuf, Arc<Analysis>>>>);

impl LastReadable {
    pub(crate) fn get(&self, file: &Path) -> Option<Arc<Analysis>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(file).cloned()
    }

    fn set(&self, file: &Path, analysis: Option<&Arc<Analysis>>) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let old = match analysis {
            Some(analysis) => all.insert(file.to_owned(), Arc::clone(analysis)),
            None => all.remove(file),
        };
        // Freeing a large pack takes a while, and must not hold up completion.
        drop(all);
        drop(old);
    }
}

#[derive(Default)]
struct OpenPack {
    checker: Checker,
    analysis: Option<Arc<Analysis>>,
    watcher: Option<Watcher>,
    needs_rereading: bool,
    /// The open files that have been typed in since the analysis.
    edited: HashSet<PathBuf>,
}

struct Buffer {
    /// As the client spells it.
    uri: String,
    text: Arc<String>,
}

pub(crate) struct Workspace {
    /// By folder.
    packs: BTreeMap<PathBuf, OpenPack>,
    buffers: HashMap<PathBuf, Buffer>,
    last_readable: LastReadable,
    /// Is called, on another thread, with the folder of a pack whose files have changed.
    on_change: Arc<dyn Fn(PathBuf) + Send + Sync>,
}

fn pack_around(file: &Path) -> Option<&Path> {
    file.ancestors().find(|folder| folder.join(MANIFEST_FILE).is_file())
}

impl Workspace {
    pub(crate) fn new(last_readable: LastReadable, on_change: Arc<dyn Fn(PathBuf) + Send + Sync>) -> Self {
        Self { packs: BTreeMap::new(), buffers: HashMap::new(), last_readable, on_change }
    }

    fn add_pack(&mut self, folder: &Path) {
        self.packs
            .entry(folder.to_owned())
            .or_insert_with(|| OpenPack { needs_rereading: true, ..OpenPack::default() });
    }

    pub(crate) fn search(&mut self, folder: &Path) {
        let is_worth_a_look = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_a_tools = name.starts_with('.') || ["node_modules", "target", "dist"].contains(&&*name);
            entry.depth() == 0 || entry.file_type().is_dir() && !is_a_tools
        };
        let folders = walkdir::WalkDir::new(folder).max_depth(DEEPEST_SEARCH).into_iter().filter_entry(is_worth_a_look);
        for found in folders.flatten().filter(|found| found.path().join(MANIFEST_FILE).is_file()) {
            self.add_pack(found.path());
        }
    }

    pub(crate) fn forget(&mut self, folder: &Path) {
        self.packs.retain(|pack, _| !pack.starts_with(folder));
    }

    /// With no text, the file has been closed.
    pub(crate) fn set_text(&mut self, file: &Path, uri: String, text: Option<Arc<String>>) {
        let Some(text) = text else {
            self.buffers.remove(file);
            self.last_readable.set(file, None);
            return self.reread(file);
        };
        let is_new = self.buffers.insert(file.to_owned(), Buffer { uri, text }).is_none();
        if is_new && let Some(folder) = pack_around(file) {
            self.add_pack(folder);
        }
        for pack in self.packs_that_read(file) {
            pack.edited.insert(file.to_owned());
        }
    }

    /// Has each pack that reads this file or folder read from the disk again.
    pub(crate) fn reread(&mut self, path: &Path) {
        if let Some(folder) = pack_around(path) {
            self.add_pack(folder);
        }
        for pack in self.packs_that_read(path) {
            pack.needs_rereading = true;
        }
    }

    fn packs_that_read(&mut self, path: &Path) -> impl Iterator<Item = &mut OpenPack> {
        let holds = move |layer: &Layer| layer.origin.folder().is_some_and(|folder| path.starts_with(folder));
        self.packs.iter_mut().filter_map(move |(folder, pack)| {
            let is_inherited = pack.analysis.as_ref().is_some_and(|analysis| analysis.project.layers().any(holds));
            (path.starts_with(folder) || is_inherited).then_some(pack)
        })
    }

    /// Checks each pack that has changed.
    pub(crate) fn refresh(&mut self) {
        let stale = self.packs.iter().filter(|(_, pack)| pack.needs_rereading || !pack.edited.is_empty());
        let folders: Vec<PathBuf> = stale.map(|(folder, _)| folder.clone()).collect();
        for folder in &folders {
            let Some(pack) = self.packs.remove(folder) else { continue };
            // A pack whose manifest is gone is dropped, and found again with the next file that is opened or saved.
            if let Some(pack) = self.refreshed(folder, pack) {
                self.packs.insert(folder.clone(), pack);
            }
        }
    }

    fn refreshed(&self, folder: &Path, mut pack: OpenPack) -> Option<OpenPack> {
        let earlier = pack.analysis.as_ref().map(|analysis| &analysis.project);
        let mut project = match earlier {
            Some(earlier) if !pack.needs_rereading => earlier.clone(),
            _ => Project::open_untouched(Origin::Folder(folder.to_owned()), earlier).ok()?,
        };
        for (file, buffer) in &self.buffers {
            if pack.needs_rereading || pack.edited.contains(file) {
                project = project.with_unsaved_text(file, &buffer.text);
            }
        }
        if pack.watcher.as_ref().is_none_or(|watcher| !watcher.covers(&project)) {
            let on_change = Arc::clone(&self.on_change);
            let folder = folder.to_owned();
            // Without a watch, the pack is still read again at each save.
            pack.watcher = Watcher::new(&project, move || on_change(folder.clone())).ok();
        }
        let analysis = Arc::new(Analysis { checked: pack.checker.check(&project), project });
        for file in self.buffers.keys().filter(|file| self.owner_of(file).is_none_or(|owner| folder.starts_with(owner)))
        {
            let Some(path) = analysis.path_of(file) else { continue };
            let is_readable = analysis.project.own().file(&path).is_none_or(|file| file.is_well_formed());
            if is_readable || self.last_readable.get(file).is_none() {
                self.last_readable.set(file, Some(&analysis));
            }
        }
        Some(OpenPack { analysis: Some(analysis), needs_rereading: false, edited: HashSet::new(), ..pack })
    }

    /// The folder of the innermost pack that holds a file.
    fn owner_of<'f>(&self, file: &'f Path) -> Option<&'f Path> {
        file.ancestors().find(|folder| self.packs.contains_key(*folder))
    }

    pub(crate) fn analyses(&self) -> impl Iterator<Item = &Arc<Analysis>> {
        self.packs.values().filter_map(|pack| pack.analysis.as_ref())
    }

    pub(crate) fn analysis_of(&self, file: &Path) -> Option<&Arc<Analysis>> {
        self.packs.get(self.owner_of(file)?)?.analysis.as_ref()
    }

    pub(crate) fn text_of(&self, file: &Path) -> Option<&str> {
        self.buffers.get(file).map(|buffer| buffer.text.as_str())
    }

    /// The address of a file of this layer.
    pub(crate) fn uri_in(&self, layer: &Layer, path: &str) -> String {
        match &layer.origin {
            Origin::Builtin(id) => builtin_uri(id, path),
            origin => {
                let file = origin.folder().unwrap_or(Path::new("")).join(path);
                self.buffers.get(&file).map_or_else(|| uri_of(&file), |buffer| buffer.uri.clone())
            }
        }
    }

    pub(crate) fn uri_of(&self, project: &Project, file: &File) -> String {
        self.uri_in(project.layer_of(file), file.path())
    }

    pub(crate) fn location(&self, project: &Project, place: &Place) -> Location {
        Location { uri: self.uri_of(project, &place.file), range: range_in(&place.file, &place.span) }
    }
}
