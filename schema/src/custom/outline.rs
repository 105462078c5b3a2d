//! What forms, tables and types need to know of any schema: one type for each value, and every key that it may have.

use serde_json::{Map, Value, json};

use super::ROOT;
use crate::json_schema::referent;

type Object = Map<String, Value>;

/// Past these, a value is taken to be anything.
const DEEPEST: usize = 24;
const MOST_STEPS: usize = 200_000;

struct Outliner<'o> {
    definitions: &'o Object,
    steps: usize,
}

/// One for the entry, and for each definition that is a record. Anything else is written where it is used.
pub(super) fn outlines(definitions: &Object) -> Object {
    let mut outliner = Outliner { definitions, steps: 0 };
    let mut outlines = Object::new();
    for (name, schema) in definitions {
        let mut flat = outliner.flattened(schema);
        if name == ROOT {
            flat.insert("type".into(), json!("object"));
            flat.entry("properties").or_insert(json!({}));
        }
        if has_fields(&flat) {
            outlines.insert(name.clone(), outliner.outline_of_flat(&flat, 0));
        }
    }
    outlines
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// The types that a schema states, or else those that its other keywords imply. They are sorted.
fn types(flat: &Object) -> Vec<&str> {
    let mut types: Vec<&str> = match (flat.get("type"), flat.get("enum").and_then(Value::as_array)) {
        (Some(Value::Array(names)), _) => names.iter().filter_map(Value::as_str).collect(),
        (Some(name), _) => name.as_str().into_iter().collect(),
        (None, Some(values)) => values.iter().map(type_of).collect(),
        (None, None) => {
            let mut implied = Vec::new();
            if flat.contains_key("properties") {
                implied.push("object");
            }
            if flat.contains_key("items") {
                implied.push("array");
            }
            implied
        }
    };
    types.sort_unstable();
    types.dedup();
    types
}

/// Whether it is a record, or may be one.
fn has_fields(flat: &Object) -> bool {
    flat.get("properties").is_some_and(Value::is_object) && types(flat).contains(&"object")
}

/// Whether some field has words in each branch that it has in no other, and so tells them apart.
fn is_tagged(branches: &[&Object]) -> bool {
    let is_a_tag = |key: &String| {
        let mut seen: Vec<&Value> = Vec::new();
        branches.iter().all(|branch| {
            let Some(field) = branch.get("properties").and_then(|fields| fields.get(key)) else { return false };
            let words = field
                .get("const")
                .into_iter()
                .chain(field["enum"].as_array().into_iter().flatten())
                .collect::<Vec<_>>();
            let is_new = !words.is_empty() && words.iter().all(|word| word.is_string() && !seen.contains(word));
            seen.extend(words);
            is_new
        })
    };
    let first = branches[0].get("properties").and_then(Value::as_object);
    first.is_some_and(|fields| fields.keys().any(is_a_tag))
}

fn is_record(flat: &Object) -> bool {
    flat.get("properties").is_some_and(Value::is_object)
        && types(flat).iter().all(|name| matches!(*name, "object" | "null"))
}

fn listed<'v>(flat: &'v Object, key: &str) -> &'v [Value] {
    flat.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Adds `more`'s properties. One that both have is joined under `keyword`.
fn join_properties(flat: &mut Object, more: &Object, keyword: &str) {
    let Some(Value::Object(added)) = more.get("properties") else { return };
    for (key, field) in added {
        let Value::Object(fields) = flat.entry("properties").or_insert(json!({})) else { return };
        let known = fields.entry(key).or_insert_with(|| field.clone());
        if *known != *field {
            let earlier = known.take();
            *known = json!({ keyword: [earlier, field] });
        }
    }
}

/// A default that only some branches give is not every entry's. The validator fills it in where its branch holds.
fn forget_default(field: &mut Value) {
    if field.is_object() {
        field["default"] = Value::Null;
    }
}

/// Gives the joined `field` a default only if every branch has that field with the same one.
fn settle_default(key: &str, field: &mut Value, branches: &[&Object]) {
    let versions: Vec<Option<&Value>> =
        branches.iter().map(|branch| branch.get("properties").and_then(|fields| fields.get(key))).collect();
    let is_the_same_field = versions.iter().all(|version| version.is_some_and(|own| *own == *field));
    if is_the_same_field {
        return;
    }
    let defaults: Vec<Option<&Value>> = versions.iter().map(|version| version.map(|own| &own["default"])).collect();
    let is_shared = defaults.iter().all(|default| *default == defaults[0]);
    match defaults[0] {
        Some(shared) if is_shared && field.is_object() => field["default"] = shared.clone(),
        _ => forget_default(field),
    }
}

/// Adds to `flat` what two or more alternatives allow between them.
fn join_alternatives(flat: &mut Object, branches: &[&Object]) {
    for branch in branches {
        join_properties(flat, branch, "anyOf");
    }
    if let Some(Value::Object(fields)) = flat.get_mut("properties") {
        for (key, field) in fields {
            settle_default(key, field, branches);
        }
    }
    if branches.iter().any(|branch| branch.get("x-private") == Some(&json!(true))) {
        flat.insert("x-private".into(), json!(true));
    }
    let mut required = listed(branches[0], "required").to_vec();
    required.retain(|key| branches.iter().all(|branch| listed(branch, "required").contains(key)));
    flat.insert("required".into(), Value::Array(required));
    if branches.iter().all(|branch| branch.contains_key("enum")) {
        let words: Value = branches.iter().flat_map(|branch| listed(branch, "enum")).cloned().collect();
        flat.insert("enum".into(), words);
    }
}

impl Outliner<'_> {
    /// The schema with its references and combinations worked in.
    fn flattened(&mut self, schema: &Value) -> Object {
        self.steps += 1;
        let mut flat = match schema {
            Value::Object(keywords) if self.steps < MOST_STEPS => keywords.clone(),
            _ => Object::new(),
        };
        if let Some(only) = flat.remove("const") {
            flat.insert("enum".into(), json!([only]));
        }
        let target = referent(schema).and_then(|name| self.definitions.get(name));
        let mut parts = Vec::new();
        for part in target.into_iter().chain(listed(&flat, "allOf")) {
            parts.push(self.flattened(part));
        }
        parts.push(self.either(listed(&flat, "anyOf")));
        parts.push(self.either(listed(&flat, "oneOf")));
        flat.retain(|key, _| !["$ref", "allOf", "anyOf", "oneOf"].contains(&key.as_str()));
        for part in parts {
            join_properties(&mut flat, &part, "allOf");
            let required = [listed(&flat, "required"), listed(&part, "required")].concat();
            for (key, value) in part {
                flat.entry(key).or_insert(value);
            }
            flat.insert("required".into(), required.into());
        }
        // A key that only some entries have is still a key.
        let branches = [flat.remove("then"), flat.remove("else")];
        for branch in branches.into_iter().flatten() {
            let mut branch = self.flattened(&branch);
            if let Some(Value::Object(fields)) = branch.get_mut("properties") {
                fields.retain(|key, _| flat.get("properties").is_none_or(|known| known.get(key).is_none()));
                for field in fields.values_mut() {
                    forget_default(field);
                }
            }
            join_properties(&mut flat, &branch, "anyOf");
        }
        flat
    }

    /// What several alternatives come to between them.
    fn either(&mut self, branches: &[Value]) -> Object {
        let all: Vec<Object> = branches.iter().map(|branch| self.flattened(branch)).collect();
        let not_null: Vec<&Object> = all.iter().filter(|branch| types(branch) != ["null"]).collect();
        let mut flat = if let [only] = not_null.as_slice() { (*only).clone() } else { Object::new() };
        if !all.is_empty() && all.iter().all(|branch| !types(branch).is_empty()) {
            flat.insert("type".into(), all.iter().flat_map(types).collect());
        }
        if not_null.len() > 1 {
            join_alternatives(&mut flat, &not_null);
            if is_tagged(&not_null) {
                flat.insert("x-branches".into(), json!(not_null));
            }
        }
        flat
    }

    fn outline_of(&mut self, schema: &Value, depth: usize) -> Value {
        let flat = if depth < DEEPEST { self.flattened(schema) } else { Object::new() };
        let is_reference = referent(schema).is_some_and(|name| self.definitions.contains_key(name));
        let adds_keys = ["properties", "allOf", "anyOf", "oneOf"].iter().any(|key| schema.get(key).is_some());
        // A record has an outline of its own, so a plain reference to one stays a reference.
        if is_reference && !adds_keys && has_fields(&flat) {
            return json!({
                "$ref": schema["$ref"],
                "description": schema["description"],
                "x-private": flat.get("x-private"),
            });
        }
        self.outline_of_flat(&flat, depth)
    }

    fn outline_of_flat(&mut self, flat: &Object, depth: usize) -> Value {
        const KEPT: [&str; 9] =
            ["default", "minimum", "maximum", "minItems", "required", "x-ref", "x-prose", "x-asset", "x-private"];
        let mut kinds = types(flat);
        let is_nullable = kinds.contains(&"null");
        kinds.retain(|name| *name != "null");
        let kind = match kinds.as_slice() {
            [only] => *only,
            ["integer", "number"] => "number",
            _ => "any",
        };
        let description = flat.get("description").or(flat.get("title"));
        let mut outline = json!({ "type": kind, "x-nullable": is_nullable, "description": description });
        let under = |key: &str| flat.get(key).unwrap_or(&Value::Null);
        for key in KEPT {
            if !under(key).is_null() {
                outline[key] = under(key).clone();
            }
        }
        outline["x-text"] = json!(*under("x-text") == true);
        match kind {
            "string" => {
                outline["enum"] = listed(flat, "enum").iter().filter(|word| word.is_string()).cloned().collect();
            }
            "array" if !flat.contains_key("prefixItems") => {
                outline["items"] = self.outline_of(under("items"), depth + 1);
            }
            // Only a definition of its own can hold itself without end.
            "object" | "any" if is_record(flat) || depth == 0 && has_fields(flat) => {
                let mut fields = Object::new();
                for (key, field) in under("properties").as_object().into_iter().flatten() {
                    fields.insert(key.clone(), self.outline_of(field, depth + 1));
                }
                let is_open = *under("additionalProperties") != false || flat.contains_key("patternProperties");
                outline["properties"] = Value::Object(fields);
                // This is what tells a record from a map. Whether it allows other keys is under `x-open`.
                outline["additionalProperties"] = json!(false);
                outline["x-open"] = json!(is_open);
                let branches = listed(flat, "x-branches").iter().filter_map(Value::as_object);
                outline["x-branches"] = branches.map(|branch| self.outline_of_flat(branch, depth + 1)).collect();
            }
            "object" => {
                let mut values: Vec<&Value> =
                    under("patternProperties").as_object().into_iter().flat_map(Map::values).collect();
                if values.is_empty() || under("additionalProperties").is_object() {
                    values.push(under("additionalProperties"));
                }
                let value = if let [only] = values.as_slice() { (*only).clone() } else { json!({ "anyOf": values }) };
                outline["additionalProperties"] = self.outline_of(&value, depth + 1);
                outline["propertyNames"] = json!({ "type": "string", "x-ref": under("propertyNames")["x-ref"] });
            }
            "any" if has_fields(flat) => outline["x-may-be-record"] = json!(true),
            _ => {}
        }
        outline
    }
}
