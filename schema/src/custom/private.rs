//! Fields that are for the team alone. Neither their values nor their names reach a bundle.

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use super::{ANY_DEPTH, ANY_KEY, ROOT, escaped, keys_of};
use crate::Shape;
use crate::json_schema::{collect_referents, referent};

const MARK: &str = "x-private";
/// Keywords whose schemas describe the same value as the schema that has them.
const SAME_VALUE: [&str; 7] = ["allOf", "anyOf", "oneOf", "if", "then", "else", "not"];

/// A `$comment` is a remark in data, as it is in a schema.
pub(super) fn drop_private(shape: Shape<'_>, value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|key, _| key != "$comment" && !shape.field(key).is_some_and(|field| field.private));
            for (key, inner) in map {
                drop_private(shape.under(key), inner);
            }
        }
        Value::Array(items) => {
            for item in items {
                drop_private(shape.inner(), item);
            }
        }
        _ => {}
    }
}

/// Pointers to the schema at `start`, and to each other one that describes the same value.
fn describing(definitions: &Value, start: String) -> Vec<String> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(pointer) = found.get(next).cloned() {
        next += 1;
        let Some(schema) = definitions.pointer(&pointer) else { continue };
        let mut more = Vec::new();
        if let Some(name) = referent(schema) {
            more.push(format!("/{}", escaped(name)));
        }
        for keyword in SAME_VALUE {
            match &schema[keyword] {
                Value::Array(branches) => {
                    more.extend((0..branches.len()).map(|at| format!("{pointer}/{keyword}/{at}")));
                }
                Value::Object(_) => more.push(format!("{pointer}/{keyword}")),
                _ => {}
            }
        }
        more.retain(|pointer| !found.contains(pointer));
        found.extend(more);
    }
    found
}

/// [`describing`], and the same for the items of any list among those, however deep.
fn through_lists(definitions: &Value, start: String) -> Vec<String> {
    let mut found = describing(definitions, start);
    let mut next = 0;
    while let Some(list) = found.get(next) {
        next += 1;
        let items = format!("{list}/items");
        if definitions.pointer(&items).is_some() {
            let mut more = describing(definitions, items);
            more.retain(|pointer| !found.contains(pointer));
            found.extend(more);
        }
    }
    found
}

/// Pointers to each field of a record, and to the values of a map.
fn members(definitions: &Value, record: &str) -> Vec<String> {
    let Some(schema) = definitions.pointer(record) else { return Vec::new() };
    let mut members = Vec::new();
    for keyword in ["properties", "patternProperties"] {
        let keys = schema[keyword].as_object().into_iter().flat_map(Map::keys);
        members.extend(keys.map(|key| format!("{record}/{keyword}/{}", escaped(key))));
    }
    if schema["additionalProperties"].is_object() {
        members.push(format!("{record}/additionalProperties"));
    }
    members
}

fn with_all_inside(definitions: &Value, records: Vec<String>) -> Vec<String> {
    let mut found: IndexSet<String> = records.into_iter().collect();
    let mut next = 0;
    while let Some(record) = found.get_index(next) {
        next += 1;
        let inside = members(definitions, record);
        found.extend(inside.into_iter().flat_map(|member| through_lists(definitions, member)));
    }
    found.into_iter().collect()
}

/// Marks the field at a declared path, through any lists on the way, in each branch that has it.
pub(super) fn mark(definitions: &mut Map<String, Value>, path: &str) {
    // Only a `Value` can follow a pointer.
    let mut all = Value::Object(std::mem::take(definitions));
    let mut fields = vec![format!("/{ROOT}")];
    for key in keys_of(path) {
        let records: Vec<String> = fields.drain(..).flat_map(|field| through_lists(&all, field)).collect();
        match key.as_str() {
            ANY_KEY => fields.extend(records.iter().flat_map(|record| members(&all, record))),
            ANY_DEPTH => fields = with_all_inside(&all, records),
            _ => fields.extend(records.iter().map(|record| format!("{record}/properties/{}", escaped(&key)))),
        }
        fields.retain(|field| all.pointer(field).is_some());
    }
    for field in fields {
        match all.pointer_mut(&field) {
            Some(schema @ Value::Object(_)) => schema[MARK] = json!(true),
            Some(schema @ Value::Bool(true)) => *schema = json!({ MARK: true }),
            _ => {}
        }
    }
    if let Value::Object(marked) = all {
        *definitions = marked;
    }
}

/// The definitions that a bundle may hold.
pub(super) fn without_private(definitions: &Map<String, Value>) -> Map<String, Value> {
    let mut all = Value::Object(definitions.clone());
    let mut records = Vec::new();
    find_schemas(&all, "", &mut records);

    // A field is private in every branch of a record if it is in one.
    let mut removals: Vec<(String, String)> = Vec::new();
    for record in records {
        let group = describing(&all, record);
        let fields = group.iter().filter_map(|pointer| all.pointer(pointer)?["properties"].as_object()).flatten();
        for (key, _) in fields.filter(|(_, field)| field[MARK] == true) {
            removals.extend(group.iter().map(|pointer| (pointer.clone(), key.clone())));
        }
    }
    for (pointer, key) in removals {
        let Some(schema) = all.pointer_mut(&pointer) else { continue };
        if let Some(Value::Object(fields)) = schema.get_mut("properties") {
            fields.shift_remove(&key);
        }
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required.retain(|name| *name != key);
        }
    }

    let Value::Object(mut shipped) = all else { return Map::new() };
    // A definition that only a private field used is private too.
    let mut used = Map::new();
    collect_referents(&json!({ "$ref": format!("#/$defs/{ROOT}") }), &shipped, &mut used);
    shipped.retain(|name, _| used.contains_key(name));
    shipped
}

/// Adds a pointer to each schema in `value` that has fields, or branches that may have some.
fn find_schemas(value: &Value, at: &str, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => {
            if map.keys().any(|key| key == "properties" || SAME_VALUE.contains(&key.as_str())) {
                found.push(at.to_owned());
            }
            for (key, inner) in map {
                find_schemas(inner, &format!("{at}/{}", escaped(key)), found);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                find_schemas(item, &format!("{at}/{index}"), found);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_under_a_wildcard_is_not_shipped() {
        let reward = json!({"properties": {"gold": {}, "twist": {"description": "The butler did it"}}});
        for path in ["rewards.*.twist", "**.twist"] {
            let mut definitions = Map::new();
            definitions.insert(ROOT.into(), json!({"properties": {"rewards": {"additionalProperties": reward}}}));

            mark(&mut definitions, path);

            let shipped = &without_private(&definitions)[ROOT]["properties"]["rewards"]["additionalProperties"];
            assert_eq!(shipped["properties"], json!({"gold": {}}), "{path}");
        }
    }

    #[test]
    fn a_field_in_a_list_of_lists_is_marked() {
        let cell = json!({"properties": {"note": {"type": "string"}}});
        let mut definitions = Map::new();
        definitions.insert(ROOT.into(), json!({"properties": {"grid": {"items": {"items": cell}}}}));

        mark(&mut definitions, "grid.note");

        assert_eq!(definitions[ROOT]["properties"]["grid"]["items"]["items"]["properties"]["note"][MARK], true);
    }
}
