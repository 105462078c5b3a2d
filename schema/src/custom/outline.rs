//! What forms, tables and types need to know of any schema: one type for each value, and every key that it may have.

use serde_json::{Map, Value, json};

use super::{DeclarationFault, KindDeclaration, ROOT};
use crate::json_schema::referent;
use crate::{Path, Piece, closest, did_you_mean, pieces};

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
        if is_record(&flat) {
            outlines.insert(name.clone(), outliner.of_flat(flat, 0));
        }
    }
    outlines
}

fn types(flat: &Object) -> Vec<&str> {
    let of_value = |value: &Value| match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) => {
            if number.is_f64() {
                "number"
            } else {
                "integer"
            }
        }
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let mut types: Vec<&str> = match (flat.get("type"), flat.get("enum").and_then(Value::as_array)) {
        (Some(Value::Array(names)), _) => names.iter().filter_map(Value::as_str).collect(),
        (Some(name), _) => name.as_str().into_iter().collect(),
        (None, Some(values)) => values.iter().map(of_value).collect(),
        (None, None) => [("properties", "object"), ("items", "array")]
            .into_iter()
            .filter(|(key, _)| flat.contains_key(*key))
            .map(|(_, name)| name)
            .collect(),
    };
    types.sort_unstable();
    types.dedup();
    types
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
    for (key, field) in more.get("properties").and_then(Value::as_object).into_iter().flatten() {
        if let Some(fields) = flat.entry("properties").or_insert(json!({})).as_object_mut() {
            fields
                .entry(key)
                .and_modify(|known| {
                    if known != field {
                        *known = json!({ keyword: [known.take(), field] })
                    }
                })
                .or_insert_with(|| field.clone());
        }
    }
}

fn fields_of(flat: &mut Object) -> impl Iterator<Item = &mut Value> {
    flat.get_mut("properties").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut)
}

/// A default that only some branches give is not every entry's. The validator fills it in where its branch holds.
fn forget_default(field: &mut Value) {
    if field.is_object() {
        field["default"] = Value::Null;
    }
}

impl Outliner<'_> {
    /// The schema with its references and combinations worked in.
    fn flattened(&mut self, schema: &Value) -> Object {
        self.steps += 1;
        let mut flat = schema.as_object().filter(|_| self.steps < MOST_STEPS).cloned().unwrap_or_default();
        if let Some(only) = flat.remove("const") {
            flat.insert("enum".into(), json!([only]));
        }
        let target = referent(schema).and_then(|name| self.definitions.get(name));
        let mut parts: Vec<Object> =
            target.into_iter().chain(listed(&flat, "allOf")).map(|part| self.flattened(part)).collect();
        parts.extend(["anyOf", "oneOf"].map(|key| self.either(listed(&flat, key))));
        flat.retain(|key, _| !["$ref", "allOf", "anyOf", "oneOf"].contains(&key.as_str()));
        for part in parts {
            join_properties(&mut flat, &part, "allOf");
            let required = [listed(&flat, "required"), listed(&part, "required")].concat();
            for (key, value) in part {
                _ = flat.entry(key).or_insert(value);
            }
            flat.insert("required".into(), required.into());
        }
        // A key that only some entries have is still a key.
        for branch in ["then", "else"].into_iter().filter_map(|key| flat.remove(key)).collect::<Vec<_>>() {
            let mut branch = self.flattened(&branch);
            for fields in branch.get_mut("properties").and_then(Value::as_object_mut) {
                fields.retain(|key, _| flat.get("properties").is_none_or(|known| known.get(key).is_none()));
            }
            for field in fields_of(&mut branch) {
                forget_default(field);
            }
            join_properties(&mut flat, &branch, "anyOf");
        }
        flat
    }

    /// What several alternatives come to between them.
    fn either(&mut self, branches: &[Value]) -> Object {
        let all: Vec<Object> = branches.iter().map(|branch| self.flattened(branch)).collect();
        let real: Vec<&Object> = all.iter().filter(|branch| types(branch) != ["null"]).collect();
        let mut flat = if let [only] = real.as_slice() { (*only).clone() } else { Object::new() };
        if all.iter().all(|branch| !types(branch).is_empty()) && !all.is_empty() {
            flat.insert("type".into(), all.iter().flat_map(types).collect());
        }
        if real.len() > 1 {
            for branch in &real {
                join_properties(&mut flat, branch, "anyOf");
            }
            if let Some(Value::Object(fields)) = flat.get_mut("properties") {
                for (key, field) in fields {
                    let own = |branch: &&Object| branch.get("properties").and_then(|fields| fields.get(key)).cloned();
                    let mut defaults = real.iter().map(|branch| own(branch).map(|own| own["default"].clone()));
                    let first = defaults.next().flatten();
                    let is_shared = defaults.all(|default| default == first);
                    let is_the_same_field = real.iter().all(|branch| own(branch).as_ref() == Some(field));
                    match first.filter(|_| is_shared) {
                        _ if is_the_same_field => {}
                        Some(shared) if field.is_object() => field["default"] = shared,
                        _ => forget_default(field),
                    }
                }
            }
            if real.iter().any(|branch| branch.get("x-private") == Some(&json!(true))) {
                flat.insert("x-private".into(), json!(true));
            }
            let always = listed(real[0], "required")
                .iter()
                .filter(|key| real.iter().all(|branch| listed(branch, "required").contains(key)));
            flat.insert("required".into(), always.cloned().collect());
            if real.iter().all(|branch| branch.contains_key("enum")) {
                flat.insert("enum".into(), real.iter().flat_map(|branch| listed(branch, "enum")).cloned().collect());
            }
        }
        flat
    }

    fn of(&mut self, schema: &Value, depth: usize) -> Value {
        let flat = if depth < DEEPEST { self.flattened(schema) } else { Object::new() };
        let is_plain_reference = |name: &&str| {
            let adds_keys = ["properties", "allOf", "anyOf", "oneOf"].iter().any(|key| schema.get(key).is_some());
            !adds_keys && self.definitions.contains_key(*name) && is_record(&flat)
        };
        match referent(schema).filter(is_plain_reference) {
            Some(_) => {
                json!({ "$ref": schema["$ref"], "description": schema["description"], "x-private": flat.get("x-private") })
            }
            None => self.of_flat(flat, depth),
        }
    }

    fn of_flat(&mut self, flat: Object, depth: usize) -> Value {
        let mut kinds = types(&flat);
        let is_nullable = kinds.contains(&"null");
        kinds.retain(|name| *name != "null");
        let kind = match kinds.as_slice() {
            [only] => *only,
            ["integer", "number"] => "number",
            _ => "any",
        };
        let mut outline = json!({ "type": kind, "x-nullable": is_nullable, "description": flat.get("description").or(flat.get("title")) });
        for key in ["default", "minimum", "maximum", "minItems", "required", "x-ref", "x-prose", "x-asset", "x-private"]
        {
            for value in flat.get(key).filter(|value| !value.is_null()) {
                outline[key] = value.clone();
            }
        }
        outline["x-text"] = json!(flat.get("x-text") == Some(&json!(true)));
        let under = |key: &str| flat.get(key).unwrap_or(&Value::Null);
        match kind {
            "string" => {
                outline["enum"] = listed(&flat, "enum").iter().filter(|word| word.is_string()).cloned().collect()
            }
            "array" if !flat.contains_key("prefixItems") => outline["items"] = self.of(under("items"), depth + 1),
            "object" if is_record(&flat) => {
                outline["properties"] = under("properties")
                    .as_object()
                    .into_iter()
                    .flatten()
                    .map(|(key, field)| (key.clone(), self.of(field, depth + 1)))
                    .collect();
                outline["additionalProperties"] = json!(false);
                outline["x-open"] =
                    json!(*under("additionalProperties") != false || flat.contains_key("patternProperties"));
            }
            "object" if !flat.contains_key("patternProperties") => {
                outline["additionalProperties"] = self.of(under("additionalProperties"), depth + 1);
                outline["propertyNames"] = json!({ "type": "string", "x-ref": under("propertyNames")["x-ref"] });
            }
            _ => {}
        }
        outline
    }
}

fn keys_of(path: &str) -> Vec<String> {
    path.parse::<Path>().unwrap_or_else(|_| Path::of(path)).keys().map(str::to_owned).collect()
}

/// Whether the field at a declared path, or one around it, is private.
pub(super) fn is_private(outlines: &Object, path: &str) -> bool {
    let mut outline = &outlines[ROOT];
    for key in keys_of(path) {
        while let Some(items) = outline.get("items") {
            outline = items;
        }
        outline = &referent(outline).and_then(|name| outlines.get(name)).unwrap_or(outline)["properties"][key];
        if outline["x-private"] == true {
            return true;
        }
    }
    false
}

/// The outline of a field, or else the keys that there are in place of the missing one. A record that allows other keys
/// gains the field, unless that looks like a misspelling of one that it has.
fn field<'o>(outlines: &'o mut Object, path: &str) -> Result<&'o mut Value, Vec<String>> {
    let mut name = ROOT.to_owned();
    let mut pointer = String::new();
    for key in keys_of(path) {
        pointer = items_of(outlines, &name, pointer);
        if let Some(target) = outlines.get(&name).and_then(|outline| outline.pointer(&pointer)).and_then(referent) {
            name = target.to_owned();
            pointer = String::new();
        }
        let record = outlines.get_mut(&name).and_then(|outline| outline.pointer_mut(&pointer)).ok_or_else(Vec::new)?;
        let known: Vec<String> = record["properties"].as_object().into_iter().flat_map(Map::keys).cloned().collect();
        if !known.contains(&key) {
            if record["x-open"] != true || closest(&key, &known).is_some() {
                return Err(known);
            }
            record["properties"][&key] = json!({ "type": "any" });
        }
        pointer += &format!("/properties/{}", key.replace('~', "~0").replace('/', "~1"));
    }
    outlines.get_mut(&name).and_then(|outline| outline.pointer_mut(&pointer)).ok_or_else(Vec::new)
}

/// `pointer`, through any lists that are there.
fn items_of(outlines: &Object, name: &str, mut pointer: String) -> String {
    while outlines.get(name).and_then(|outline| outline.pointer(&format!("{pointer}/items"))).is_some() {
        pointer += "/items";
    }
    pointer
}

/// Marks the id, the references and the words, as the declaration has them.
pub(super) fn annotate(outlines: &mut Object, declaration: &KindDeclaration) -> Vec<DeclarationFault> {
    let root = &mut outlines[ROOT];
    let id = &declaration.id;
    (root["x-id-key"], root["x-name-key"]) = (json!(id), json!(declaration.name));
    let is_open = root["x-open"] == true;
    if is_open && root["properties"].get(id).is_none() {
        root["properties"][id] = json!({ "type": "any" });
    }
    root["required"] = root["required"].as_array().into_iter().flatten().cloned().chain([json!(id)]).collect();
    let mut marks: Vec<(Path, String, Value)> = vec![(Path::of("id"), id.clone(), json!({ "x-id": true }))];
    marks.extend(
        root["properties"]
            .get(&declaration.name)
            .filter(|_| declaration.name != *id)
            .map(|_| (Path::of("name"), declaration.name.clone(), json!({ "x-text": true }))),
    );
    marks.extend(
        declaration
            .references
            .iter()
            .map(|(path, kind)| (Path::of("references").key(path), path.clone(), json!({ "x-ref": kind }))),
    );
    marks.extend(
        declaration
            .text
            .iter()
            .enumerate()
            .map(|(index, path)| (Path::of("text").index(index), path.clone(), json!({ "x-text": true }))),
    );
    let zones = serde_json::to_value(&declaration.face).unwrap_or_default();
    for (zone, source) in zones
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(zone, _)| *zone != "cost_label")
        .filter_map(|(zone, source)| Some((zone, source.as_str()?)))
    {
        let mark = match zone.as_str() {
            "title" | "flavor" if source != id => json!({ "x-text": true }),
            "rules" => json!({ "x-text": true, "x-prose": true }),
            _ => json!({}),
        };
        let braced = pieces(source)
            .into_iter()
            .filter_map(|piece| if let Piece::Placeholder(path, _) = piece { Some(path) } else { None });
        let paths: Vec<&str> = if source.contains('{') { braced.collect() } else { vec![source] };
        marks.extend(paths.into_iter().map(|path| (Path::of("face").key(zone), path.to_owned(), mark.clone())));
    }
    let private = declaration.private.iter().enumerate();
    let private =
        private.map(|(index, path)| (Path::of("private").index(index), path.clone(), json!({ "x-private": true })));
    let mut faults = Vec::new();
    for (at, path, keywords) in private.chain(marks) {
        let is_shown = matches!(at.keys().next(), Some("id" | "name" | "face"));
        if is_shown && is_private(outlines, &path) {
            let help = "make it public, or use another field here".to_owned();
            faults.push((at, format!("`{path}` is private, and players would see it"), help));
            continue;
        }
        match field(outlines, &path) {
            Ok(outline) => add_keywords(outline, &keywords),
            Err(keys) => {
                let help = did_you_mean(path.rsplit('.').next().unwrap_or(&path), keys);
                faults.push((at, format!("the schema has no field `{path}`"), help));
            }
        }
    }
    faults
}

/// A list is private as a whole. Anything else that is said of it is said of its items.
fn add_keywords(outline: &mut Value, keywords: &Value) {
    if keywords.get("x-private").is_none()
        && let Some(items) = outline.get_mut("items")
    {
        return add_keywords(items, keywords);
    }
    // A word from a fixed list is a value, and translating it would make the entry invalid.
    let is_free_text = matches!(outline["type"].as_str(), Some("string" | "any")) && outline["enum"][0].is_null();
    for (key, value) in keywords.as_object().into_iter().flatten() {
        if key != "x-text" || is_free_text {
            outline[key] = value.clone();
        }
    }
}
