//! Adding, moving and removing blocks. Upgrades and rules text name blocks by position, so they follow.

use dossier_content::{Change, Edit};
use dossier_schema::{Path, Piece, Role, Segment, pieces};
use serde_json::{Map, Value};

use super::Form;

/// Each path is an item's. A destination is a position in the lists as they are now.
pub(crate) enum Reorder {
    Insert(Path, Value),
    Remove(Path),
    Move(Path, Path),
}

fn in_list(item: &Path) -> (Path, usize) {
    match item.split_last() {
        Some((list, &Segment::Index(index))) => (list, index),
        _ => (item.clone(), 0),
    }
}

/// `path` once every item from `first` on, in its list, has moved by `by`.
fn shifted(path: &Path, first: &Path, by: isize) -> Path {
    let (list, first) = in_list(first);
    let mut path = path.clone();
    if path.starts_with(&list)
        && let Some(Segment::Index(index)) = path.0.get_mut(list.len())
        && *index >= first
    {
        *index = index.saturating_add_signed(by);
    }
    path
}

impl Reorder {
    /// Where the value at `path` ends up. `None` if it is removed.
    fn follow(&self, path: &Path) -> Option<Path> {
        match self {
            Self::Insert(at, _) => Some(shifted(path, at, 1)),
            Self::Remove(item) => (!path.starts_with(item)).then(|| shifted(path, item, -1)),
            Self::Move(from, to) => {
                // A move is an insertion at `to`, and then a removal from where that leaves `from`.
                let inserted = if path.starts_with(from) { to.join(&path[from.len()..]) } else { shifted(path, to, 1) };
                Self::Remove(shifted(from, to, 1)).follow(&inserted)
            }
        }
    }

    /// The same for a path that is written as text, from `owner`. `None` also if the value leaves the owner.
    /// A path that names nothing now, such as the next free position, moves with the list too.
    fn follow_text(&self, owner: &Path, text: &str) -> Option<String> {
        let Ok(path) = text.parse::<Path>() else { return Some(text.to_owned()) };
        let moved_owner = self.follow(owner)?;
        let moved = self.follow(&owner.join(&path))?;
        if !moved.starts_with(&moved_owner) {
            return None;
        }
        let relative = Path(moved[moved_owner.len()..].to_vec());
        // A path that has not moved keeps its spelling.
        Some(if relative == path { text.to_owned() } else { relative.to_string() })
    }

    /// A change to a removed block goes with it.
    fn follow_changes(&self, owner: &Path, changes: &Map<String, Value>) -> Map<String, Value> {
        changes.iter().filter_map(|(key, value)| Some((self.follow_text(owner, key)?, value.clone()))).collect()
    }

    fn follow_placeholders(&self, owner: &Path, text: &str) -> String {
        let mut new = text.to_owned();
        // From the end, so that the spans still to come stay true.
        for piece in pieces(text).into_iter().rev() {
            if let Piece::Placeholder(name, span) = piece {
                // The number of a removed block must not become its neighbor's, so the placeholder is left empty.
                let name = self.follow_text(owner, name).unwrap_or_default();
                new.replace_range(span, &format!("{{{name}}}"));
            }
        }
        new
    }
}

impl Form<'_> {
    /// A value as it is written.
    pub(super) fn value_at(&self, path: &Path) -> Value {
        let value = match self.graft_at(path) {
            Some(graft) => graft.shape.get(&graft.value, &path[graft.path.len()..]),
            None => self.shape.get(self.written, path),
        };
        value.cloned().unwrap_or_default()
    }

    pub(crate) fn reorder(&self, reorder: Reorder) {
        let mut edits = if self.graft.is_none() { self.followers(&reorder) } else { Vec::new() };
        match reorder {
            Reorder::Insert(at, value) => edits.push(self.insertion(&at, value)),
            Reorder::Remove(item) => edits.push(self.removal(&item)),
            Reorder::Move(from, to) => edits.extend(self.movement(from, to)),
        }
        self.scene.edit(Edit::Many(edits));
    }

    fn insertion(&self, at: &Path, value: Value) -> Edit {
        let (list, index) = in_list(at);
        self.edit_for(&list, Change::Insert(index, value))
    }

    fn removal(&self, item: &Path) -> Edit {
        self.edit_for(item, Change::Set(Value::Null))
    }

    fn movement(&self, from: Path, to: Path) -> Vec<Edit> {
        let (from_list, from_index) = in_list(&from);
        let (to_list, to_index) = in_list(&to);
        if from_list == to_list {
            // `Change::Move` counts positions without the item that moves.
            let destination = if to_index > from_index { to_index - 1 } else { to_index };
            return vec![self.edit_for(&from_list, Change::Move(from_index, destination))];
        }
        if self.graft.is_none()
            && let Some(entry) = self.entry
        {
            return vec![Edit::Transfer { entry: entry.clone(), from, to }];
        }
        vec![self.insertion(&to, self.value_at(&from)), self.removal(&shifted(&from, &to, 1))]
    }

    /// The edits that keep each path in the entry pointing at the same block.
    fn followers(&self, reorder: &Reorder) -> Vec<Edit> {
        let mut edits = Vec::new();
        self.shape.walk(self.written, &mut |at, shape, value| {
            let is_removed = reorder.follow(at).is_none();
            if is_removed {
                return;
            }
            let owner = at.owner();
            let new = match (shape.role(), value) {
                (Role::Changes, Value::Object(changes)) => Value::Object(reorder.follow_changes(&owner, changes)),
                (Role::RulesText, Value::String(text)) => Value::String(reorder.follow_placeholders(&owner, text)),
                _ => return,
            };
            if new != *value {
                edits.push(self.edit_for(at, Change::Set(new)));
            }
        });
        edits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_follow_a_block_into_another_list() {
        let path = |text: &str| text.parse::<Path>().unwrap();
        let into_branch = Reorder::Move(path("effects[0]"), path("effects[2].then[0]"));
        for (old, new) in [
            ("effects[0].damage", "effects[1].then[0].damage"),
            ("effects[1].armor", "effects[0].armor"),
            ("effects[2].then[0].heal", "effects[1].then[1].heal"),
            ("cost", "cost"),
        ] {
            assert_eq!(into_branch.follow(&path(old)), Some(path(new)));
        }
        assert_eq!(Reorder::Remove(path("effects[1]")).follow(&path("effects[1].armor")), None);
    }
}
