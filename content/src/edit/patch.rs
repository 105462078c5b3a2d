//! Turns a change to an inherited entry into the smallest change to this pack's patch of it.

use dossier_schema::{Path, Segment, Shape};
use serde_json::{Map, Value, json};

use super::{Change, EditError};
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
    let field =
        path.first().and_then(Segment::as_key).filter(|field| ![shape.id_key(), "patch", "remove"].contains(field));
    let field = field.ok_or_else(|| {
        EditError("an inherited entry keeps its id, and changes one field at a time; name another field".into())
    })?;

    let without_field = without(patch, field, &Path::of(field));
    let mut candidates = vec![without_field.clone(), without(patch, "", path)];
    let mut in_place = patch.clone();
    if patch.get(field).is_some() && change.apply(shape, &mut in_place, path).is_ok() {
        candidates.push(in_place);
    }
    if let (Change::Set(new), true) = (change, path.iter().any(|step| step.as_key().is_none())) {
        let mut by_path = patch.clone();
        if by_path.get("set").is_none_or(Value::is_object) && !new.is_null() {
            by_path["set"][path.to_string()] = new.clone();
            candidates.push(by_path);
        }
    }
    let mut whole_field = without_field;
    whole_field[field] = difference(&inherited[field], &wanted[field], shape.under(field));
    if let (Change::RenameKey(new), 1) = (change, path.len()) {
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
    found.ok_or_else(|| EditError("this change cannot be written as a patch; edit the patch as text".into()))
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
    let changed = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
    let changed = changed
        .map(|(key, value)| (key.clone(), difference(old.get(key).unwrap_or(&Value::Null), value, shape.under(key))));
    let unset = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    Value::Object(changed.chain(unset).collect::<Map<_, _>>())
}
