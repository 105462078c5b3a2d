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
    let is_inside = path.starts_with(&list);
    if let Some(Segment::Index(index)) = path.0.get_mut(list.len()).filter(|_| is_inside)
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
                let inserted = if path.starts_with(from) { to.join(&path[from.len()..]) } else { shifted(path, to, 1) };
                Self::Remove(shifted(from, to, 1)).follow(&inserted)
            }
        }
    }
}

impl Form<'_> {
    /// A value as it is written.
    pub(super) fn value_at(&self, path: &Path) -> Value {
        match self.graft.as_ref().filter(|(at, ..)| path.starts_with(at)) {
            Some((at, shape, value)) => shape.get(value, &path[at.len()..]),
            None => self.shape.get(self.written, path),
        }
        .cloned()
        .unwrap_or_default()
    }

    pub(crate) fn reorder(&self, reorder: Reorder) {
        let mut edits = if self.graft.is_none() { self.followers(&reorder) } else { Vec::new() };
        let insert = |at: &Path, value: Value| {
            let (list, index) = in_list(at);
            self.edit_for(&list, Change::Insert(index, value))
        };
        match &reorder {
            Reorder::Insert(at, value) => edits.push(insert(at, value.clone())),
            Reorder::Remove(item) => edits.push(self.edit_for(item, Change::Set(Value::Null))),
            Reorder::Move(from, to) => match (in_list(from), in_list(to)) {
                ((list, from), (other, to)) if list == other => {
                    edits.push(self.edit_for(&list, Change::Move(from, to - usize::from(to > from))))
                }
                _ if let Some(entry) = self.entry.filter(|_| self.graft.is_none()) => {
                    edits.push(Edit::Transfer { entry: entry.clone(), from: from.clone(), to: to.clone() })
                }
                _ => edits.extend([
                    insert(to, self.value_at(from)),
                    self.edit_for(&shifted(from, to, 1), Change::Set(Value::Null)),
                ]),
            },
        }
        self.scene.edit(Edit::Many(edits));
    }

    /// The edits that keep each path in the entry pointing at the same block.
    fn followers(&self, reorder: &Reorder) -> Vec<Edit> {
        let mut edits = Vec::new();
        self.shape.walk(self.written, &mut |at, shape, value| {
            let owner = at.owner();
            // A path that names nothing now, such as the next free position, moves with the list too.
            let followed = |text: &str| match text.parse::<Path>() {
                Ok(path) => {
                    let (owner, moved) = (reorder.follow(&owner)?, reorder.follow(&owner.join(&path))?);
                    moved
                        .starts_with(&owner)
                        .then(|| Path(moved[owner.len()..].to_vec()))
                        .map(|moved| if moved == path { text.to_owned() } else { moved.to_string() })
                }
                Err(_) => Some(text.to_owned()),
            };
            let new = match (shape.role(), value) {
                _ if reorder.follow(at).is_none() => return,
                (Role::Changes, Value::Object(changes)) => Value::Object(
                    changes
                        .iter()
                        .filter_map(|(key, value)| Some((followed(key)?, value.clone())))
                        .collect::<Map<_, _>>(),
                ),
                (Role::RulesText, Value::String(text)) => {
                    let mut new = text.clone();
                    for piece in pieces(text).into_iter().rev() {
                        if let Piece::Placeholder(name, span) = piece {
                            // The number of a removed block must not become its neighbor's, so the placeholder is left empty.
                            new.replace_range(span, &followed(name).map_or("{}".into(), |name| format!("{{{name}}}")));
                        }
                    }
                    Value::String(new)
                }
                _ => return,
            };
            edits.extend((new != *value).then(|| self.edit_for(at, Change::Set(new))));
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
