//! The differences between two states of a pack, and carrying them over to a third. Undo, reloading and
//! recovery after a crash are each a case of that.

use std::collections::BTreeSet;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dossier_schema::MANIFEST_FILE;
use serde::{Deserialize, Serialize};

use crate::{Edit, EditError, Layer, Project};

/// A file that two sides changed in different ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub path: String,
    /// The text that both started from. `None` for a file that is new or is not content.
    pub base: Option<String>,
}

/// Unsaved changes, in a form that can be stored away from the pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Draft(Vec<DraftFile>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum DraftFile {
    Content { path: String, saved: Option<String>, text: Option<String> },
    Asset { path: String, base64: Option<String> },
}

impl Layer {
    /// The paths of the content files and assets that differ in `other`, or that only one of the two has.
    pub fn differences<'l>(&'l self, other: &'l Self) -> BTreeSet<&'l str> {
        let differs = |path: &&str| !self.agrees_on(path, other);
        let files = self.files.keys().chain(other.files.keys());
        let mut paths: BTreeSet<&str> = files.map(String::as_str).filter(differs).collect();
        // The stamps are shared until an asset changes, which spares comparing each of them.
        if !Arc::ptr_eq(&self.assets.stamps, &other.assets.stamps) {
            let assets = self.assets().keys().chain(other.assets().keys());
            paths.extend(assets.map(String::as_str).filter(differs));
        }
        paths
    }

    fn agrees_on(&self, path: &str, other: &Self) -> bool {
        match (self.file(path), other.file(path)) {
            (Some(ours), Some(theirs)) => Arc::ptr_eq(ours, theirs) || ours.text() == theirs.text(),
            (None, None) => self.assets().get(path) == other.assets().get(path),
            _ => false,
        }
    }

    fn text_of(&self, path: &str) -> Option<String> {
        self.file(path).map(|file| file.text().to_owned())
    }

    /// Makes one file as it is in `other`.
    fn take(&mut self, path: &str, other: &Self) {
        if let Some(file) = other.file(path) {
            self.files.insert(path.to_owned(), Arc::clone(file));
        } else if let Some(&stamp) = other.assets().get(path) {
            // An asset that cannot be read stays as it is, which loses nothing.
            if let Ok(bytes) = other.read_asset(path) {
                let _ = self.set_asset(path, Some((stamp, bytes.into())));
            }
        } else if self.files.contains_key(path) {
            self.remove_file(path);
        } else {
            let _ = self.set_asset(path, None);
        }
    }

    /// The manifest stays, since every layer must have one.
    fn remove_file(&mut self, path: &str) {
        if path != MANIFEST_FILE {
            self.files.remove(path);
        }
    }
}

impl Project {
    /// This project with the changes that lead from `from` to `to`. Where it had changed the same file in
    /// another way, `to` wins and the file is listed.
    pub fn carry(&self, from: &Layer, to: &Layer) -> (Self, Vec<Clash>) {
        let mut paths = Vec::new();
        let mut clashes = Vec::new();
        for path in from.differences(to) {
            if self.own().agrees_on(path, to) {
                continue;
            }
            if !self.own().agrees_on(path, from) {
                clashes.push(Clash { path: path.to_owned(), base: from.text_of(path) });
            }
            paths.push(path);
        }
        (self.with_files_of(to, &paths), clashes)
    }

    /// This project with some files as they are in `other`.
    #[must_use]
    pub fn with_files_of(&self, other: &Layer, paths: &[&str]) -> Self {
        let mut own = self.own().clone();
        for path in paths {
            own.take(path, other);
        }
        self.with_own(own)
    }

    /// What has changed since `saved`.
    pub fn draft(&self, saved: &Self) -> Draft {
        let now = self.own();
        let saved = saved.own();
        let file = |path: &str| match (saved.text_of(path), now.text_of(path)) {
            (None, None) => DraftFile::Asset {
                path: path.to_owned(),
                base64: now.read_asset(path).ok().map(|bytes| STANDARD.encode(bytes)),
            },
            (saved, text) => DraftFile::Content { path: path.to_owned(), saved, text },
        };
        Draft(now.differences(saved).into_iter().map(file).collect())
    }

    /// This project with a draft's changes, as [`Project::carry`] would give it.
    pub fn restore(&self, draft: &Draft) -> Result<(Self, Vec<Clash>), EditError> {
        let mut own = self.own().clone();
        let mut clashes = Vec::new();
        let mut assets = Vec::new();
        for file in &draft.0 {
            match file {
                DraftFile::Content { path, saved, text } => {
                    let current = own.text_of(path);
                    if current != *saved && current != *text {
                        clashes.push(Clash { path: path.clone(), base: saved.clone() });
                    }
                    match text {
                        Some(text) => {
                            let restored = self.own_file(path)?.with_text(text.clone());
                            own.files.insert(path.clone(), Arc::new(restored));
                        }
                        None => own.remove_file(path),
                    }
                }
                DraftFile::Asset { path, base64 } => {
                    let bytes = base64.as_ref().map(|text| STANDARD.decode(text)).transpose();
                    let bytes = bytes
                        .map_err(|_| EditError::new(format!("the copy of {path} is damaged"), "add that file again"))?;
                    if own.read_asset(path).ok() != bytes {
                        assets.push(Edit::Asset { path: path.clone(), bytes: bytes.map(Into::into) });
                    }
                }
            }
        }
        let restored = self.with_own(own).apply(&Edit::Many(assets))?;
        Ok((restored, clashes))
    }
}
