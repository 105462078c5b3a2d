//! Moving an item from one list of an entry to another, with its comments.

use dossier_schema::{Address, Path, Segment};
use serde_json::Value;

use super::request::{Change, Edit, EditError};
use crate::yaml::{ItemText, Node};
use crate::{Project, Site};

/// `path` once the items of `item`'s list, from `item` on, have moved by `by` places.
fn shifted(path: &Path, item: &Path, by: isize) -> Path {
    let mut path = path.clone();
    if let Some((list, &Segment::Index(first))) = item.split_last()
        && path.starts_with(&list)
        && let Some(Segment::Index(index)) = path.0.get_mut(list.len())
        && *index >= first
    {
        *index = index.saturating_add_signed(by);
    }
    path
}

impl Project {
    pub(super) fn transfer(&self, entry: &Address, from: &Path, to: &Path) -> Result<Self, EditError> {
        let shape = self.model().shape(&entry.kind);
        let value = self.require(entry)?.value(self.model());
        let (Some(item), Some((list, &Segment::Index(index)))) = (shape.get(&value, from), to.split_last()) else {
            let message = format!("`{from}` and `{to}` are not both places in lists");
            return Err(EditError::new(message, "check the paths"));
        };
        // The copy goes in first, which may push the original along its list.
        let pushed_along = shifted(from, to, 1);
        let by_value = Edit::Many(vec![
            Edit::Value { entry: Some(entry.clone()), path: list, change: Change::Insert(index, item.clone()) },
            Edit::set(entry, pushed_along.clone(), Value::Null),
        ]);
        let moved = self.apply(&by_value)?;

        let Some(site) = self.require(entry)?.own_site() else { return Ok(moved) };
        let Some(carried) = self.item_at(site, from).map(ItemText::of).filter(ItemText::has_comments) else {
            return Ok(moved);
        };

        // Moving the value loses its comments. So it is moved again without them, and they are put where it lands.
        let file = site.file.path().to_owned();
        let bare = self.apply(&Edit::Text { file: file.clone(), text: carried.without_comments_above() })?;
        let bare = bare.apply(&by_value)?;
        let final_path = shifted(to, &pushed_along, -1);
        let landed = bare.require(entry)?.own_site().and_then(|site| bare.item_at(site, &final_path));
        let meant = moved.require(entry)?.value(self.model());
        for text in landed.map(|landed| carried.put_at(landed)).unwrap_or_default() {
            let candidate = bare.apply(&Edit::Text { file: file.clone(), text })?;
            let is_sound = candidate.own_file(&file)?.is_well_formed();
            if is_sound && candidate.entry(entry).is_some_and(|entry| entry.value(self.model()) == meant) {
                return Ok(candidate);
            }
        }
        Err(EditError::new("moving this would drop its comments", format!("move it as text in {file}")))
    }

    fn item_at<'s>(&self, site: &'s Site, path: &Path) -> Option<Node<'s>> {
        let shape = self.shape_in(site.file.path());
        let written = shape.as_written(&site.value(shape), path);
        let mut node = site.node();
        for step in written.iter() {
            let (_, child) = node.child(step)?;
            node = child;
        }
        Some(node)
    }
}
