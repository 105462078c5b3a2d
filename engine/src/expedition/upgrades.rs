//! Keeping a card's upgrades pointed at the right effects when one is taken out.

use dossier_schema::{Path, Segment};
use serde_json::Value;

/// Upgrades point at effects by position. Left as they are, they would break, and fail scenarios for the wrong reason.
pub(super) fn mend_after_removal(entry: &mut Value, removed: &Path) {
    let Some(Value::Array(upgrades)) = entry.get_mut("upgrades") else { return };
    for changes in upgrades.iter_mut().filter_map(Value::as_object_mut) {
        for (path, new) in std::mem::take(changes) {
            if let Some(path) = after_removal(&path, removed) {
                changes.insert(path, new);
            }
        }
    }
}

/// Where `path` points once the list item at `removed` is gone, unless it pointed into that item.
fn after_removal(path: &str, removed: &Path) -> Option<String> {
    let mut path: Path = path.parse().ok()?;
    if path.starts_with(removed) {
        return None;
    }
    let (list, position) = removed.split_last()?;
    if path.starts_with(&list)
        && let Some(step) = path.0.get_mut(list.len()).filter(|step| **step > *position)
        && let Segment::Index(index) = step
    {
        *index -= 1;
    }
    Some(path.to_string())
}
