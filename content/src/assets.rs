//! The files of a pack that are not content: pictures, fonts and translations. They stay on disk until an edit touches them.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use crate::encoding::Encoding;
use crate::held_assets::stamp_of;
use crate::names::{ASSET_FOLDERS, is_plain_path};
use crate::{EditError, File, Layer, Project};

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
