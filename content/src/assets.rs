//! The files of a pack that are not content: pictures, fonts and translations. They stay on disk until an edit touches them.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use crate::encoding::Encoding;
use crate::layer::is_plain_path;
use crate::{EditError, File, Layer, Origin, Project, folder};

pub(crate) const ASSET_FOLDERS: [&str; 2] = ["assets", "locales"];

/// Versions by path and stamp.
type Held = HashMap<(String, u64), Arc<[u8]>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Assets {
    pub stamps: Arc<BTreeMap<String, u64>>,
    /// What edits have added or displaced. Every state of one pack shares it, so that undo works after a save.
    held: Arc<Mutex<Held>>,
}

impl Assets {
    pub(crate) fn note(&mut self, source: &Origin, paths: Vec<String>) {
        let stamps = Arc::make_mut(&mut self.stamps);
        for path in paths {
            let stamp = source.folder().map_or(0, |root| folder::stamp(root, &path));
            stamps.insert(path, stamp);
        }
    }

    /// Carries on from an earlier reading. A file that holds just what was saved keeps its stamp.
    pub(crate) fn follow(&mut self, earlier: &Self, source: &Origin) {
        self.held = Arc::clone(&earlier.held);
        for (path, stamp) in Arc::make_mut(&mut self.stamps) {
            let Some(held) = earlier.in_memory(path) else { continue };
            if source.read(path).is_ok_and(|bytes| *bytes == *held) {
                *stamp = earlier.stamps[path];
            }
        }
    }

    fn in_memory(&self, path: &str) -> Option<Arc<[u8]>> {
        let key = (path.to_owned(), *self.stamps.get(path)?);
        self.held.lock().unwrap_or_else(PoisonError::into_inner).get(&key).cloned()
    }

    fn hold(&self, path: &str, stamp: u64, bytes: Arc<[u8]>) {
        self.held.lock().unwrap_or_else(PoisonError::into_inner).insert((path.to_owned(), stamp), bytes);
    }
}

impl Layer {
    /// The paths of the files under `assets/` and `locales/`, each with a stamp that changes when the file does.
    pub fn assets(&self) -> &BTreeMap<String, u64> {
        &self.assets.stamps
    }

    /// The bytes of one of [`Layer::assets`]. No other path can be read.
    pub fn read_asset(&self, path: &str) -> io::Result<Vec<u8>> {
        match self.assets.in_memory(path) {
            Some(bytes) => Ok(bytes.to_vec()),
            None if self.assets().contains_key(path) => self.source.read(path),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// One of them as text. The bytes are kept, so that a save can tell whether the file has changed since this reading.
    pub fn asset_text(&self, path: &str) -> io::Result<Arc<File>> {
        let bytes = self.read_asset(path)?;
        self.assets.hold(path, self.assets()[path], bytes.as_slice().into());
        let decoded = Encoding::decode(bytes);
        if decoded.fault.is_some() {
            return Err(io::Error::other("it is not UTF-8"));
        }
        Ok(Arc::new(File::plain(&self.prefix, path, decoded.text)))
    }

    /// Gives `path` a version, or none. The version that it had is kept in memory.
    pub(crate) fn set_asset(&mut self, path: &str, version: Option<(u64, Arc<[u8]>)>) -> io::Result<()> {
        if let Some(&stamp) = self.assets().get(path) {
            self.assets.hold(path, stamp, self.read_asset(path)?.into());
        }
        match version {
            Some((stamp, bytes)) => {
                self.assets.hold(path, stamp, bytes);
                Arc::make_mut(&mut self.assets.stamps).insert(path.to_owned(), stamp);
            }
            None => {
                Arc::make_mut(&mut self.assets.stamps).remove(path);
            }
        }
        Ok(())
    }
}

impl Project {
    pub(crate) fn with_asset(&self, path: &str, bytes: Option<Arc<[u8]>>) -> Result<Self, EditError> {
        let is_in_asset_folder = path.split_once('/').is_some_and(|(top, _)| ASSET_FOLDERS.contains(&top));
        if !is_plain_path(path) || !is_in_asset_folder {
            return Err(EditError::new(format!("`{path}` is no place for a file"), "give a path under `assets/`"));
        }
        let version = bytes.map(|bytes| (stamp_of(&bytes), bytes));
        let mut own = self.own().clone();
        own.set_asset(path, version)
            .map_err(|error| EditError::new(format!("cannot read {path}: {error}"), "check the file, and try again"))?;
        Ok(self.with_own(own))
    }
}

/// The stamp of a version that is not on disk yet.
fn stamp_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
