//! What an edit asks for, and what that does to a value.

use std::sync::Arc;

use serde_json::{Value, json};

use dossier_schema::{Address, Model, Path, PathError, Problem, Segment, Shape};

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
    pub(super) fn entry(&self) -> Option<&Address> {
        match self {
            Self::Value { entry: Some(address), .. } | Self::Delete(address) => Some(address),
            _ => None,
        }
    }

    pub(super) fn sets_an_id(&self, model: &Model) -> bool {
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
