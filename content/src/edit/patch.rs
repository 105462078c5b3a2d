//! Turns a change to an inherited entry into the smallest change to this pack's patch of it.

use dossier_schema::{Path, Segment, Shape};
use serde_json::{Map, Value, json};

use super::request::{Change, EditError};
use crate::source::apply_patch;

/// The patch that, applied to `inherited`, gives what `patch` gives with `change` made.
pub(super) fn revised(
    shape: Shape<'_>,
    inherited: &Value,
    patch: &Value,
    path: &Path,
    change: &Change,
) -> Result<Value, EditError> {
    let outcome = |patch: &Value| {
        let mut value = inherited.clone();
        apply_patch(&mut value, patch.clone(), shape);
        value
    };
    let mut wanted = outcome(patch);
    change.apply(shape, &mut wanted, path)?;
    let field = match path.first().and_then(Segment::as_key) {
        Some(field) if ![shape.id_key(), "patch", "remove"].contains(&field) => field,
        _ => {
            let message = "an inherited entry keeps its id, and changes one field at a time";
            return Err(EditError::new(message, "name another field"));
        }
    };

    // The candidates go from the smallest to the largest, and the first that gives the wanted data is taken.
    // Saying less is enough when the change brings back what is inherited.
    let without_field = without(patch, field, &Path::of(field));
    let mut candidates = vec![without_field.clone(), without(patch, "", path)];

    // The patch may hold the value already.
    if patch.get(field).is_some() {
        let mut in_place = patch.clone();
        let applied = change.apply(shape, &mut in_place, path);
        if applied.is_ok() {
            candidates.push(in_place);
        }
    }

    // A patch replaces a list whole, so only `set` can reach inside one.
    let is_inside_a_list = path.iter().any(|step| step.as_key().is_none());
    if let Change::Set(new) = change
        && is_inside_a_list
        && !new.is_null()
        && patch.get("set").is_none_or(Value::is_object)
    {
        let mut by_path = patch.clone();
        by_path["set"][path.to_string()] = new.clone();
        candidates.push(by_path);
    }

    let mut whole_field = without_field;
    whole_field[field] = difference(&inherited[field], &wanted[field], shape.under(field));
    if let Change::RenameKey(new) = change
        && path.len() == 1
    {
        whole_field = without(&whole_field, field, path);
        whole_field[new] = wanted[new].clone();
    }
    candidates.push(whole_field);

    let expanded = |mut value: Value| {
        shape.expand(&mut value);
        value
    };
    let wanted = expanded(wanted);
    let found = candidates.into_iter().find(|candidate| expanded(outcome(candidate)) == wanted);
    found.ok_or_else(|| EditError::new("this change cannot be written as a patch", "edit the patch as text"))
}

/// `patch` without `field`, and without the paths in its `set` that start with `below`.
fn without(patch: &Value, field: &str, below: &Path) -> Value {
    let mut fields = patch.as_object().cloned().unwrap_or_default();
    fields.shift_remove(field);
    if let Some(Value::Object(set)) = fields.get_mut("set") {
        set.retain(|key, _| !key.parse::<Path>().is_ok_and(|path| path.starts_with(below)));
    }
    if fields.get("set") == Some(&json!({})) {
        fields.shift_remove("set");
    }
    Value::Object(fields)
}

/// What a patch must say to turn `old` into `new`.
fn difference(old: &Value, new: &Value, shape: Shape<'_>) -> Value {
    let mut old = old.clone();
    shape.expand_here(&mut old);
    let (Some(old), Some(new)) = (old.as_object(), new.as_object()) else { return new.clone() };
    let mut patch = Map::new();
    for (key, value) in new {
        let before = old.get(key);
        if before != Some(value) {
            patch.insert(key.clone(), difference(before.unwrap_or(&Value::Null), value, shape.under(key)));
        }
    }
    for key in old.keys() {
        if !new.contains_key(key) {
            patch.insert(key.clone(), Value::Null);
        }
    }
    Value::Object(patch)
}
