//! One edit to one entry: in place if the pack defines it, and as a patch if it is inherited.

use dossier_schema::{Model, Path, Shape};
use serde_json::json;

use super::request::{Change, Edit, EditError};
use super::{patch, rewrite};
use crate::{File, Site, SourceEntry};

/// The file that changes. A new patch or removal is added to `patches`. `None` if nothing has to change.
pub(super) fn edited(
    model: &Model,
    entry: &SourceEntry,
    edit: &Edit,
    patches: &File,
) -> Result<Option<File>, EditError> {
    let shape = model.shape(&entry.address.kind);
    let id_key = shape.id_key();
    let id = shape.under(id_key).id_value(&entry.address.id);
    let is_defined_here = !entry.definition.file.is_inherited();
    if !is_defined_here && let Some(key) = ["patch", "remove"].into_iter().find(|key| entry.keys.is_own(key)) {
        let message = format!("this kind has a field called `{key}`, so a layer cannot change its entries");
        return Err(EditError::new(message, "edit the pack that defines it"));
    }
    let Edit::Value { path, change, .. } = edit else {
        // The only other edit that names an entry deletes it.
        let removal = json!({ id_key: id, "remove": true });
        let file = match entry.own_site() {
            Some(site) if is_defined_here => rewrite::remove(site, shape)?,
            Some(site) => rewrite::rewrite(site, shape, &removal, None)?,
            None => rewrite::append(patches, shape, &[&removal])?,
        };
        return Ok(Some(file));
    };
    if is_defined_here && entry.lender_of(path).is_some() {
        return change_what_is_lent(model, entry, path, change).map(Some);
    }
    if is_defined_here {
        return change_in_place(&entry.definition, shape, path, change).map(Some);
    }
    let bare = json!({ id_key: id, "patch": true });
    let old_patch = entry.own_site().map_or_else(|| bare.clone(), |site| site.value(shape));
    let new_patch = patch::revised(shape, &entry.inherited().value(model), &old_patch, path, change)?;
    let file = match entry.own_site() {
        // A patch that changes nothing goes, unless it may have a comment to keep.
        Some(site) if new_patch == bare && !site.text().contains('#') => rewrite::remove(site, shape)?,
        Some(site) => rewrite::rewrite(site, shape, &new_patch, Some((path, change)))?,
        None if new_patch == bare => return Ok(None),
        None => rewrite::append(patches, shape, &[&new_patch])?,
    };
    Ok(Some(file))
}

/// The entry gets its own copy of the whole field, with the change.
fn change_what_is_lent(model: &Model, entry: &SourceEntry, path: &Path, change: &Change) -> Result<File, EditError> {
    let shape = model.shape(&entry.address.kind);
    let key = path.keys().next().unwrap_or_default();
    let mut whole = entry.value(model);
    change.apply(shape, &mut whole, path)?;
    let Some(field) = whole.get(key) else {
        let lender = entry.lender_of(path).unwrap_or(entry);
        let message = format!("`{key}` is inherited from `{}`, so it cannot be unset here", lender.address);
        return Err(EditError::new(message, "give it another value, or unset it there"));
    };
    let mut wanted = entry.definition.value(shape);
    wanted[key] = field.clone();
    rewrite::rewrite(&entry.definition, shape, &wanted, None)
}

pub(super) fn change_in_place(site: &Site, shape: Shape<'_>, path: &Path, change: &Change) -> Result<File, EditError> {
    let mut wanted = site.value(shape);
    let written = shape.as_written(&wanted, path);
    change.apply(shape, &mut wanted, path)?;
    rewrite::rewrite(site, shape, &wanted, Some((&written, change)))
}
