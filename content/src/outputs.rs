//! Keeping what Dossier writes apart from what people write: its output is never content, and never replaces any.

use std::path::Path;

use dossier_schema::MANIFEST_FILE;

use crate::{Origin, Project, real_path};

/// Tells which files belong to the pack around a folder, whichever pack the command is about.
pub struct PackFiles(Option<Project>);

impl PackFiles {
    /// `open` spares a second reading if it is that pack.
    pub fn around(place: &Path, open: &Project) -> Self {
        let place = real_path(place);
        let Some(root) = place.ancestors().find(|above| above.join(MANIFEST_FILE).is_file()) else { return Self(None) };
        if open.origin().folder() == Some(root) {
            Self(Some(open.clone()))
        } else {
            Self(Project::open(Origin::Folder(root.to_owned())).ok())
        }
    }

    /// Whether the folder is in this very pack.
    pub fn is_of(&self, project: &Project) -> bool {
        self.0.as_ref().is_some_and(|around| around.origin() == project.origin())
    }

    /// The path that a file has, or would have, in the pack.
    pub fn place_of(&self, file: &Path) -> Option<String> {
        let root = self.0.as_ref()?.origin().folder()?;
        let real = real_path(file);
        let inside = real.strip_prefix(root).ok()?;
        Some(inside.to_string_lossy().replace('\\', "/"))
    }

    /// The same, if it is the manifest, content, a schema's source or an asset.
    pub fn path_of(&self, file: &Path) -> Option<String> {
        let own = self.0.as_ref()?.own();
        let path = self.place_of(file)?;
        let is_held = own.file(&path).is_some() || own.assets().contains_key(&path) || own.is_schema_source(&path);
        is_held.then_some(path)
    }
}
