//! A layer's list of assets, and the bytes of those that an edit has touched.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Origin, folder};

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

    pub(crate) fn in_memory(&self, path: &str) -> Option<Arc<[u8]>> {
        let key = (path.to_owned(), *self.stamps.get(path)?);
        self.held.lock().unwrap_or_else(PoisonError::into_inner).get(&key).cloned()
    }

    pub(crate) fn hold(&self, path: &str, stamp: u64, bytes: Arc<[u8]>) {
        self.held.lock().unwrap_or_else(PoisonError::into_inner).insert((path.to_owned(), stamp), bytes);
    }
}

/// The stamp of a version that is not on disk yet.
pub(crate) fn stamp_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
