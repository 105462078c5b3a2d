//! Writing to disk: only changed files, and all of them or none.

use std::collections::{HashMap, HashSet};
use std::io::{self};
use std::path::Path;

use dossier_schema::MANIFEST_FILE;

use crate::atomic::{SaveError, other_error, write_atomically};
use crate::journal::write_together_if;
use crate::walk::Walk;
use crate::{Origin, Project, folder};

impl Project {
    /// Whether any of the pack's own files differs from what it is in `other`.
    pub fn differs_from(&self, other: &Self) -> bool {
        !self.own().differences(other.own()).is_empty()
    }

    /// Whether two readings found the same, in the parents and the schemas too.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let faults = |project: &Self| {
            project.diagnostics().map(|found| (found.place.to_string(), found.message)).collect::<Vec<_>>()
        };
        std::sync::Arc::ptr_eq(self.model(), other.model())
            && self.layers().count() == other.layers().count()
            && self.layers().zip(other.layers()).all(|(ours, theirs)| ours.differences(theirs).is_empty())
            && faults(self) == faults(other)
    }

    /// One of the pack's own files as it would be written. `None` if the pack has no such file.
    fn bytes_of(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        match self.own().file(path) {
            Some(file) => Ok(Some(file.bytes())),
            None if self.own().assets().contains_key(path) => self.own().read_asset(path).map(Some),
            None => Ok(None),
        }
    }

    /// Writes what has changed since `saved`, the project as it is on disk. Returns the files' paths.
    pub fn save(&self, saved: &Self) -> Result<Vec<String>, SaveError> {
        let root = self.origin().folder().ok_or_else(|| SaveError::NoFolder(self.origin().to_string()))?;
        let mut changes: Vec<(&str, Option<Vec<u8>>)> = Vec::new();
        for path in self.own().differences(saved.own()) {
            let bytes = self.bytes_of(path).map_err(|source| SaveError::Io { path: root.join(path), source })?;
            changes.push((path, bytes));
        }
        // Nothing is deleted until everything that replaces it is written. But where case is ignored, a name that changes
        // only in case is one file, so the old name goes first. Its new bytes are in a draft by then.
        let written: HashSet<String> =
            changes.iter().filter(|(_, new)| new.is_some()).map(|(path, _)| path.to_lowercase()).collect();
        changes.sort_by_key(|(path, new)| match new {
            None if written.contains(&path.to_lowercase()) => 0,
            Some(_) => 1,
            None => 2,
        });
        self.check_for_twins(saved, &changes)?;
        let had_folder = root.exists();
        // If the pack's folder is gone, it is made again, and there is nothing in it to lose.
        let check = || if had_folder { saved.check_unchanged(root, &changes) } else { Ok(()) };
        write_together_if(root, &changes, check)?;
        Ok(changes.into_iter().map(|(path, _)| path.to_owned()).collect())
    }

    /// Each file that is about to change must be as it was read, or already as it is meant to be.
    fn check_unchanged(&self, root: &Path, changes: &[(&str, Option<Vec<u8>>)]) -> Result<(), SaveError> {
        for (path, new) in changes {
            let io_error = |source| SaveError::Io { path: root.join(path), source };
            let on_disk = match folder::read(root, path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    // A new file must not be written through a link that leads outside.
                    folder::contained_to_be(root, path).map_err(io_error)?;
                    None
                }
                read => Some(read.map_err(io_error)?),
            };
            if on_disk != *new && on_disk != self.bytes_of(path).ok().flatten() {
                return Err(SaveError::ChangedOnDisk(root.join(path)));
            }
        }
        Ok(())
    }

    /// A new file's name must differ from every other by more than case.
    fn check_for_twins(&self, saved: &Self, changes: &[(&str, Option<Vec<u8>>)]) -> Result<(), SaveError> {
        let all = self.own().files().map(|file| file.path()).chain(self.own().assets().keys().map(String::as_str));
        let is_new = |path: &str| saved.own().file(path).is_none() && !saved.own().assets().contains_key(path);
        let mut by_lower_case: HashMap<String, Vec<&str>> = HashMap::new();
        for path in all {
            by_lower_case.entry(path.to_lowercase()).or_default().push(path);
        }
        for (path, _) in changes.iter().filter(|(path, new)| new.is_some() && is_new(path)) {
            if let Some(twin) = by_lower_case[&path.to_lowercase()].iter().find(|other| *other != path) {
                return Err(SaveError::Other(format!(
                    "{path} and {twin} would be one file on Windows and macOS; use {twin}, or another name"
                )));
            }
        }
        Ok(())
    }

    /// Writes the whole pack, edits included, into a new or empty folder, and opens it there.
    pub fn save_as(&self, destination: &Path) -> Result<Self, SaveError> {
        let destination = folder::real_path(destination);
        let project = self.with_parents_seen_from(&destination)?;
        let source = self.origin().fetched().map_err(other_error)?;
        let already_there = Walk::of_all(&Origin::Folder(destination.clone())).list("");
        if !already_there.is_empty() {
            return Err(SaveError::NotEmpty(destination));
        }

        // What is not held in memory, such as a README or a schema, is copied from where the pack was read.
        let all = Walk::of_all(&source).files("");
        let is_held = |path: &str| project.own().file(path).is_some_and(|file| file.is_fully_read());
        let saved = Self::open_untouched(self.origin().clone(), Some(self)).ok();
        // An edit that is not saved yet may have deleted or renamed one of these.
        let is_accounted_for = |path: &str| {
            let has = |one: &Self| {
                one.own().assets().contains_key(path) || one.own().file(path).is_some_and(|file| file.is_fully_read())
            };
            has(&project) || saved.as_ref().is_some_and(has)
        };
        let others = all.iter().filter(|path| !path.starts_with("dist/") && !is_accounted_for(path));
        let assets = project.own().assets().keys().map(|path| (path, project.own().read_asset(path)));
        for (path, bytes) in others.map(|path| (path, source.read(path))).chain(assets) {
            match bytes {
                Ok(bytes) => write_atomically(&destination.join(path), &bytes)?,
                // The folder may be gone, and this the only way to keep what is open.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => {
                    return Err(SaveError::Other(format!("cannot copy {path}: {error}; move it out of the pack")));
                }
            }
        }
        // The manifest goes last: until it is there, a half-written folder is not a pack.
        let (manifest, content): (Vec<_>, Vec<_>) =
            project.own().files().filter(|file| is_held(file.path())).partition(|file| file.path() == MANIFEST_FILE);
        for file in content.into_iter().chain(manifest) {
            write_atomically(&destination.join(file.path()), &file.bytes())?;
        }
        Self::open(Origin::Folder(destination)).map_err(other_error)
    }
}
