//! The one edit path. The form, `set` and `--fix` all change a pack through [`Project::apply`].

mod patch;
mod rewrite;

use std::sync::Arc;

use dossier_schema::{Address, MANIFEST_FILE, Path, PathError, Segment, Shape, did_you_mean};
use serde_json::{Value, json};

use crate::layer::{is_content, is_dropping};
use crate::{File, Project, Site, SourceEntry};

/// A change to one value.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Null unsets a key, or removes an item.
    Set(Value),
    /// Adds an item at this position of the list.
    Insert(usize, Value),
    /// Moves an item of the list from one position to another.
    Move(usize, usize),
    /// Gives the value another key.
    RenameKey(String),
}

#[derive(Clone, Debug, PartialEq)]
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
}

impl Edit {
    pub fn set(entry: &Address, path: Path, value: Value) -> Self {
        Self::Value { entry: Some(entry.clone()), path, change: Change::Set(value) }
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
        let file = match edit {
            Edit::Value { entry: Some(address), path, change } => {
                self.change_entry(self.require(address)?, path, change)?
            }
            Edit::Value { entry: None, path, change } => {
                let site = self
                    .own()
                    .manifest_site()
                    .ok_or_else(|| EditError(format!("{MANIFEST_FILE} cannot be read; mend it as text first")))?;
                change_in_place(&site, self.model().manifest_shape(), path, change)?
            }
            Edit::Add { file, entry } => self.append(file, entry)?,
            Edit::Delete(address) => self.delete(self.require(address)?)?,
            Edit::Text { file, text } => match self.own_file(file)? {
                old if old.is_fully_read() => old.with_text(text.clone()),
                _ => {
                    return Err(EditError(format!(
                        "{file} could not be read in full, so editing it here would lose the rest; mend it in a text editor"
                    )));
                }
            },
        };
        if self.own().file(file.path()).map_or("", |old| old.text()) == file.text() {
            return Ok(self.clone());
        }
        let mut own = self.own().clone();
        own.files.insert(file.path().to_owned(), Arc::new(file));
        Ok(self.with_own(own))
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
    fn own_file(&self, path: &str) -> Result<Arc<File>, EditError> {
        let in_a_kind = path.split_once('/').is_some_and(|(kind, _)| self.model().kind(kind).is_some());
        let is_plain =
            path.split('/').all(|name| !name.is_empty() && !is_dropping(name) && !name.contains(['\\', ':']));
        match self.own().file(path) {
            Some(file) => Ok(Arc::clone(file)),
            None if in_a_kind && is_plain && is_content(path) => Ok(Arc::new(File::unread("", path))),
            None => Err(EditError(format!(
                "`{path}` is no place for content; name a .yaml file inside a kind's folder, such as cards/new.yaml"
            ))),
        }
    }

    fn append(&self, path: &str, entry: &Value) -> Result<File, EditError> {
        let kind = path.split('/').next().unwrap_or(path);
        rewrite::append(&*self.own_file(path)?, self.model().shape(kind), entry)
    }

    /// Adds a patch or a removal to the file that this pack keeps them in.
    fn append_override(&self, address: &Address, entry: &Value) -> Result<File, EditError> {
        self.append(&format!("{}/patches.yaml", address.kind), entry)
    }

    fn change_entry(&self, entry: &SourceEntry, path: &Path, change: &Change) -> Result<File, EditError> {
        let shape = self.model().shape(&entry.address.kind);
        if !entry.definition.file.is_inherited() {
            return change_in_place(&entry.definition, shape, path, change);
        }
        let own_patch = entry.patches.last().filter(|site| !site.file.is_inherited());
        let inherited = SourceEntry {
            patches: entry.patches.iter().filter(|site| site.file.is_inherited()).cloned().collect(),
            ..entry.clone()
        };
        let bare = json!({ "id": entry.address.id, "patch": true });
        let old_patch = own_patch.map_or_else(|| bare.clone(), |site| site.value(shape));
        let new_patch = patch::revised(shape, &inherited.value(self.model()), &old_patch, path, change)?;
        match own_patch {
            Some(site) if new_patch == bare && !site.file.text()[site.node().span()].contains('#') => {
                rewrite::remove(site, shape)
            }
            Some(site) => rewrite::rewrite(site, shape, &new_patch, Some((path, change))),
            None if new_patch == bare => Ok(File::unread("", "")),
            None => self.append_override(&entry.address, &new_patch),
        }
    }

    fn delete(&self, entry: &SourceEntry) -> Result<File, EditError> {
        let removal = json!({ "id": entry.address.id, "remove": true });
        match entry.patches.last().filter(|site| !site.file.is_inherited()) {
            _ if !entry.definition.file.is_inherited() => {
                rewrite::remove(&entry.definition, self.model().shape(&entry.address.kind))
            }
            Some(patch) => rewrite::rewrite(patch, self.model().shape(&entry.address.kind), &removal, None),
            None => self.append_override(&entry.address, &removal),
        }
    }
}

fn change_in_place(site: &Site, shape: Shape<'_>, path: &Path, change: &Change) -> Result<File, EditError> {
    let mut wanted = site.value(shape);
    let written = shape.as_written(&wanted, path);
    change.apply(shape, &mut wanted, path)?;
    rewrite::rewrite(site, shape, &wanted, Some((&written, change)))
}
