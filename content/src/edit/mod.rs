//! The one edit path. The editor, `set`, `rename` and `--fix` all change a pack through [`Project::apply`].

mod batch;
mod entry;
mod lists;
mod mend_json;
mod patch;
mod relocate;
mod rewrite;
mod transfer;

use std::sync::Arc;

use dossier_schema::{Address, MANIFEST_FILE, Model, Path, PathError, Segment, Shape, did_you_mean};
use serde_json::{Value, json};

use crate::layer::is_plain_path;
use crate::{File, Project, SourceEntry};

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
        matches!(self, Self::Value { entry: Some(entry), path, .. } if path.first().is_none_or(|step| step.as_key() == Some(model.shape(&entry.kind).id_key())))
    }
}

/// Why an edit was refused. Nothing has changed, and the text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EditError(pub String);

impl From<PathError> for EditError {
    fn from(error: PathError) -> Self {
        Self(error.0)
    }
}

impl Change {
    /// Makes the change in plain data: what the text must mean afterwards.
    pub fn apply(&self, shape: Shape<'_>, value: &mut Value, path: &Path) -> Result<(), PathError> {
        let nothing_there = || PathError(format!("`{path}` has no such position; check the path"));
        let items = |value: &Value| {
            let mut list = shape.get(value, path).cloned().unwrap_or(json!([]));
            shape.at(path).expand_here(&mut list);
            list.as_array().cloned().ok_or_else(|| PathError(format!("`{path}` is not a list; check the path")))
        };
        match self {
            Self::Set(new) => shape.set(value, path, new.clone()),
            Self::SetNull => shape.set_null(value, path),
            Self::Insert(at, item) => {
                let mut items = items(value)?;
                items.get(..*at).ok_or_else(nothing_there)?;
                items.insert(*at, item.clone());
                shape.set(value, path, Value::Array(items))
            }
            Self::Move(from, to) => {
                let mut items = items(value)?;
                items.get(*from.max(to)).ok_or_else(nothing_there)?;
                let item = items.remove(*from);
                items.insert(*to, item);
                shape.set(value, path, Value::Array(items))
            }
            Self::RenameKey(new) => {
                let written = shape.as_written(value, path);
                let Some((parent, Segment::Key(old))) = written.split_last() else { return Err(nothing_there()) };
                let map = parent
                    .find_mut(value)
                    .and_then(Value::as_object_mut)
                    .filter(|map| map.contains_key(old))
                    .ok_or_else(nothing_there)?;
                if new != old && map.contains_key(new) {
                    return Err(PathError(format!("there is already a `{new}` here; change that one instead")));
                }
                *map = std::mem::take(map)
                    .into_iter()
                    .map(|(key, value)| (if key == *old { new.clone() } else { key }, value))
                    .collect();
                Ok(())
            }
        }
    }
}

impl Project {
    /// The project after an edit. Nothing is written until [`Project::save`].
    pub fn apply(&self, edit: &Edit) -> Result<Self, EditError> {
        let edits = if let Edit::Many(edits) = edit { edits } else { std::slice::from_ref(edit) };
        let go_together = |a: &Edit, b: &Edit| match (a, b) {
            (Edit::Add { .. }, Edit::Add { .. }) => true,
            _ => a.entry().is_some() && b.entry().is_some() && !a.sets_an_id(self.model()),
        };
        edits.chunk_by(go_together).try_fold(self.clone(), |project, run| project.apply_run(run))
    }

    fn apply_run(&self, run: &[Edit]) -> Result<Self, EditError> {
        let files = match &run[0] {
            Edit::Value { entry: Some(_), .. } | Edit::Delete(_) => return self.change_entries(run),
            many @ Edit::Many(_) => return self.apply(many),
            Edit::Asset { path, bytes } => return self.with_asset(path, bytes.clone()),
            Edit::Value { entry: None, path, change } => {
                let site = self
                    .own()
                    .manifest_site()
                    .ok_or_else(|| EditError(format!("{MANIFEST_FILE} cannot be read; mend it as text first")))?;
                vec![entry::change_in_place(&site, self.model().manifest_shape(), path, change)?]
            }
            Edit::Add { .. } => self.add_entries(run)?,
            Edit::Move { entry, file } => return Ok(self.with_entries_in(self.relocate(self.require(entry)?, file)?)),
            Edit::Transfer { entry, from, to } => return self.transfer(entry, from, to),
            Edit::RenameFile { from, to } => return self.with_file_renamed(from, to),
            Edit::MendJson { file } => return self.with_json_mended(file),
            Edit::Text { file, text } => match self.own_file(file)? {
                old if old.is_fully_read() => vec![old.with_text(text.clone())],
                _ => {
                    return Err(EditError(format!(
                        "{file} could not be read in full, so editing it here would lose the rest; mend it in a text editor"
                    )));
                }
            },
        };
        Ok(self.with_files(files))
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
            return Err(EditError(format!("{to} already exists; move or rename that file, or pick another id")));
        }
        let renamed = self.own_file(from)?.with_path(self.own_file(to)?.path());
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
        self.entry(address).ok_or_else(|| {
            let Address { kind, id } = address;
            EditError(match self.model().kind(kind) {
                None => format!(
                    "there is no kind `{kind}`; {}",
                    did_you_mean(kind, self.model().kinds().iter().map(|kind| &kind.name))
                ),
                Some(_) if self.hidden_entries().contains(address) => format!(
                    "`{address}` is in text that does not parse; run `dossier validate`, and mend it as text first"
                ),
                Some(_) => format!(
                    "there is no `{address}`; {}",
                    did_you_mean(id, self.entries_of(kind).map(|entry| &entry.address.id))
                ),
            })
        })
    }

    /// The pack's own file at `path`, or an empty one if that is a place for content.
    pub(crate) fn own_file(&self, path: &str) -> Result<Arc<File>, EditError> {
        let in_a_kind = self.own().kind_of(path).is_some_and(|kind| self.model().kind(kind).is_some());
        match self.own().file(path) {
            Some(file) => Ok(Arc::clone(file)),
            None if in_a_kind && is_plain_path(path) => Ok(Arc::new(File::unread("", path))),
            None => Err(EditError(format!(
                "`{path}` is no place for content; name a .yaml file inside a kind's folder, such as cards/new.yaml"
            ))),
        }
    }
}
