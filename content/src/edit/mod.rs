//! The one edit path. The editor, `set`, `rename` and `--fix` all change a pack through [`Project::apply`].

mod batch;
mod entry;
mod kin;
mod lists;
mod mend_json;
mod patch;
mod relocate;
mod request;
mod restore;
pub(crate) mod rewrite;
mod table;
mod transfer;

pub use request::{Change, Edit, EditError};
use std::sync::Arc;

use dossier_schema::{Address, MANIFEST_FILE, Path, Shape, did_you_mean};

use crate::entry_nodes::entry_nodes;
use crate::names::is_plain_path;
use crate::{File, Project, Site, SourceEntry};

impl Project {
    /// The project after an edit. Nothing is written until [`Project::save`].
    pub fn apply(&self, edit: &Edit) -> Result<Self, EditError> {
        let edits = if let Edit::Many(edits) = edit { edits } else { std::slice::from_ref(edit) };
        // A run of like edits is applied at once. A new id ends the run, since later edits may name it.
        let go_together = |a: &Edit, b: &Edit| match (a, b) {
            (Edit::Add { .. }, Edit::Add { .. }) => true,
            _ => a.entry().is_some() && b.entry().is_some() && !a.sets_an_id(self.model()),
        };
        let mut project = self.clone();
        for run in edits.chunk_by(go_together) {
            project = project.apply_run(run)?;
        }
        Ok(project)
    }

    fn apply_run(&self, run: &[Edit]) -> Result<Self, EditError> {
        match &run[0] {
            Edit::Value { entry: Some(_), .. } | Edit::Delete(_) => self.change_entries(run),
            Edit::Value { entry: None, path, change } => self.change_manifest(path, change),
            Edit::Add { .. } => Ok(self.with_files(self.add_entries(run)?)),
            Edit::Text { file, text } => self.with_file_text(file, text),
            Edit::Move { entry, file } => {
                let files = self.relocate(self.require(entry)?, file)?;
                Ok(self.with_entries_in(files))
            }
            Edit::Transfer { entry, from, to } => self.transfer(entry, from, to),
            Edit::RenameFile { from, to } => self.with_file_renamed(from, to),
            Edit::Readdress { file, from, to } => Ok(self.with_files(vec![self.readdressed(file, from, to)?])),
            Edit::MendJson { file } => self.with_json_mended(file),
            Edit::Asset { path, bytes } => self.with_asset(path, bytes.clone()),
            many @ Edit::Many(_) => self.apply(many),
        }
    }

    fn change_manifest(&self, path: &Path, change: &Change) -> Result<Self, EditError> {
        let Some(site) = self.own().manifest_site() else {
            return Err(EditError::new(format!("{MANIFEST_FILE} cannot be read"), "mend it as text first"));
        };
        let file = entry::change_in_place(&site, self.model().manifest_shape(), path, change)?;
        Ok(self.with_files(vec![file]))
    }

    fn readdressed(&self, path: &str, from: &str, to: &str) -> Result<File, EditError> {
        let file = self.own_file(path)?;
        let shape = self.shape_in(path);
        let key = shape.id_key();
        let Some(node) = entry_nodes(&file).find(|&node| file.id_of(node, key) == from) else {
            return Err(EditError::new(format!("{path} has no `{from}`"), "check the pack again"));
        };
        let change = Change::Set(shape.under(key).id_value(to));
        entry::change_in_place(&Site::new(&file, node), shape, &Path::of(key), &change)
    }

    fn with_file_text(&self, path: &str, text: &str) -> Result<Self, EditError> {
        let old = self.own_file(path)?;
        if !old.is_fully_read() {
            let message = format!("{path} could not be read in full, so editing it here would lose the rest");
            return Err(EditError::new(message, "mend it in a text editor"));
        }
        Ok(self.with_files(vec![old.with_text(text.to_owned())]))
    }

    fn with_files(&self, mut files: Vec<File>) -> Self {
        files.retain(|file| self.own().file(file.path()).map_or("", |old| old.text()) != file.text());
        if files.is_empty() {
            return self.clone();
        }
        let mut own = self.own().clone();
        own.files.extend(files.into_iter().map(|file| (file.path().to_owned(), Arc::new(file))));
        self.with_own(own)
    }

    /// The same, but a file that was one entry's own goes when its entry does, unless it has comments to keep.
    fn with_entries_in(&self, files: Vec<File>) -> Self {
        let is_spent = |file: &File| {
            matches!(file.text().trim(), "" | "[]")
                && self.own().file(file.path()).is_some_and(|old| self.is_for_one_entry(old))
        };
        let (spent, kept): (Vec<File>, Vec<File>) = files.into_iter().partition(is_spent);
        let project = self.with_files(kept);
        if spent.is_empty() {
            return project;
        }
        let mut own = project.own().clone();
        for file in spent {
            own.files.remove(file.path());
        }
        project.with_own(own)
    }

    fn with_file_renamed(&self, from: &str, to: &str) -> Result<Self, EditError> {
        if self.own().file(to).is_some() {
            return Err(EditError::new(format!("{to} already exists"), "move or rename that file, or pick another id"));
        }
        let old = self.own_file(from)?;
        // This fails unless `to` is a place for content.
        let target = self.own_file(to)?;
        let renamed = old.with_path(target.path());
        let mut own = self.own().clone();
        own.files.remove(from);
        own.files.insert(to.to_owned(), Arc::new(renamed));
        Ok(self.with_own(own))
    }

    fn shape_in(&self, file: &str) -> Shape<'_> {
        self.model().shape(self.own().kind_of(file).unwrap_or_default())
    }

    /// The entry, or why there is none.
    pub fn require(&self, address: &Address) -> Result<&SourceEntry, EditError> {
        self.entry(address).ok_or_else(|| self.why_missing(address))
    }

    fn why_missing(&self, address: &Address) -> EditError {
        let Address { kind, id } = address;
        if self.model().kind(kind).is_none() {
            let kinds = self.model().kinds().iter().map(|kind| &kind.name);
            return EditError::new(format!("there is no kind `{kind}`"), did_you_mean(kind, kinds));
        }
        if self.hidden_entries().contains(address) {
            let message = format!("`{address}` is in text that does not parse");
            return EditError::new(message, "mend the problem in that text first");
        }
        let ids = self.entries_of(kind).map(|entry| &entry.address.id);
        EditError::new(format!("there is no `{address}`"), did_you_mean(id, ids))
    }

    /// The pack's own file at `path`, or an empty one if that is a place for content.
    pub(crate) fn own_file(&self, path: &str) -> Result<Arc<File>, EditError> {
        let kind = self.own().kind_of(path).or_else(|| self.own().kind_translated_in(path));
        let in_a_kind = kind.is_some_and(|kind| self.model().kind(kind).is_some());
        match self.own().file(path) {
            Some(file) => Ok(Arc::clone(file)),
            None if in_a_kind && is_plain_path(path) => {
                Ok(Arc::new(File::unread("", path).arranged(self.own().arrangement_of(path))))
            }
            None => {
                let help = "name a .yaml file inside a kind's folder, such as cards/new.yaml";
                Err(EditError::new(format!("`{path}` is no place for content"), help))
            }
        }
    }
}
