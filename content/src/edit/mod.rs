//! The one edit path. The editor, `set`, `rename` and `--fix` all change a pack through [`Project::apply`].

mod batch;
mod entry;
mod kin;
mod lists;
mod mend_json;
mod patch;
mod relocate;
mod restore;
pub(crate) mod rewrite;
mod table;
mod transfer;

use std::sync::Arc;

use dossier_schema::{Address, MANIFEST_FILE, Model, Path, PathError, Problem, Segment, Shape, did_you_mean};
use serde_json::{Value, json};

use crate::arrangement::entry_nodes;
use crate::layer::is_plain_path;
use crate::{File, Project, Site, SourceEntry};

/// A change to one value.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Null unsets a key, or removes an item.
    Set(Value),
    /// Writes null itself, in a place that may hold it.
    SetNull,
    /// Adds an item at this position of the list.
    Insert(usize, Value),
    /// Moves an item of the list from one position to another.
    Move(usize, usize),
    /// Gives the value another key.
    RenameKey(String),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Changes a value of an entry, or of `pack.yaml` if `entry` is `None`. Changing an inherited
    /// entry writes a patch.
    Value { entry: Option<Address>, path: Path, change: Change },
    /// Adds an entry at the end of a file, which is created if need be.
    Add { file: String, entry: Value },
    /// Deletes an entry. For an inherited one, that writes `remove: true`.
    Delete(Address),
    /// Replaces a file's text.
    Text { file: String, text: String },
    /// Moves what this pack writes of an entry, with its comments, to the end of another file.
    Move { entry: Address, file: String },
    /// Moves an item of one of an entry's lists, with its comments, to a position in another as that is now.
    Transfer { entry: Address, from: Path, to: Path },
    /// Makes a patch or a removal in this file speak of another id.
    Readdress { file: String, from: String, to: String },
    /// Gives a content file another path.
    RenameFile { from: String, to: String },
    /// Makes a `.json` file valid JSON, with the same data.
    MendJson { file: String },
    /// Adds, replaces or (with `None`) deletes a file under `assets/` or `locales/`.
    Asset { path: String, bytes: Option<Arc<[u8]>> },
    /// These edits in order, all or nothing.
    Many(Vec<Edit>),
}

impl Edit {
    pub fn set(entry: &Address, path: Path, value: Value) -> Self {
        Self::Value { entry: Some(entry.clone()), path, change: Change::Set(value) }
    }

    /// The entry that it changes in place or deletes.
    fn entry(&self) -> Option<&Address> {
        match self {
            Self::Value { entry: Some(address), .. } | Self::Delete(address) => Some(address),
            _ => None,
        }
    }

    fn sets_an_id(&self, model: &Model) -> bool {
        let Self::Value { entry: Some(entry), path, .. } = self else { return false };
        let id_key = model.shape(&entry.kind).id_key();
        // An empty path sets the whole entry, id and all.
        path.first().is_none_or(|step| step.as_key() == Some(id_key))
    }
}

/// Why an edit was refused, and the remedy. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EditError(pub Problem);

impl EditError {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Problem::new(message, help))
    }
}

impl From<PathError> for EditError {
    fn from(error: PathError) -> Self {
        Self(error.0)
    }
}

impl Change {
    /// Makes the change in plain data: what the text must mean afterwards.
    pub fn apply(&self, shape: Shape<'_>, value: &mut Value, path: &Path) -> Result<(), PathError> {
        match self {
            Self::Set(new) => shape.set(value, path, new.clone()),
            Self::SetNull => shape.set_null(value, path),
            Self::Insert(at, item) => {
                let mut items = items_at(shape, value, path)?;
                if *at > items.len() {
                    return Err(no_such_position(path));
                }
                items.insert(*at, item.clone());
                shape.set(value, path, Value::Array(items))
            }
            Self::Move(from, to) => {
                let mut items = items_at(shape, value, path)?;
                if *from >= items.len() || *to >= items.len() {
                    return Err(no_such_position(path));
                }
                let item = items.remove(*from);
                items.insert(*to, item);
                shape.set(value, path, Value::Array(items))
            }
            Self::RenameKey(new) => rename_key(shape, value, path, new),
        }
    }
}

fn no_such_position(path: &Path) -> PathError {
    PathError::new(format!("`{path}` has no such position"), "check the path")
}

/// A copy of the list at `path`. One that is not set is empty.
fn items_at(shape: Shape<'_>, value: &Value, path: &Path) -> Result<Vec<Value>, PathError> {
    let mut list = shape.get(value, path).cloned().unwrap_or(json!([]));
    shape.at(path).expand_here(&mut list);
    match list {
        Value::Array(items) => Ok(items),
        _ => Err(PathError::new(format!("`{path}` is not a list"), "check the path")),
    }
}

fn rename_key(shape: Shape<'_>, value: &mut Value, path: &Path, new: &str) -> Result<(), PathError> {
    let written = shape.as_written(value, path);
    let Some((parent, Segment::Key(old))) = written.split_last() else { return Err(no_such_position(path)) };
    let Some(Value::Object(map)) = parent.find_mut(value) else { return Err(no_such_position(path)) };
    if !map.contains_key(old) {
        return Err(no_such_position(path));
    }
    if new != old.as_str() && map.contains_key(new) {
        return Err(PathError::new(format!("there is already a `{new}` here"), "change that one instead"));
    }
    // The map is built again, so that the key keeps its place.
    for (key, inner) in std::mem::take(map) {
        let key = if key == *old { new.to_owned() } else { key };
        map.insert(key, inner);
    }
    Ok(())
}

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
