//! Turns what `schemars` derives into the published schemas.
//!
//! They use no `oneOf` or `anyOf`: a failed branch of those makes validators and text editors
//! report every other branch too. Alternatives are told apart by `if` on the JSON type instead.

use serde_json::{Map, Value, json};

use crate::{EntryKeys, Kind, Model};

pub(crate) const MANIFEST: &str = "Manifest";
/// Keys that every entry may have, and that no game's type declares.
pub(crate) const ENVELOPE: [&str; 5] = ["aliases", "notes", "allow", "patch", "remove"];
const DRAFT: &str = "https://json-schema.org/draft/2020-12/schema";
const DEFINITIONS: &str = "#/$defs/";

type Object = Map<String, Value>;

pub(crate) fn finish(definitions: &mut Object, kinds: &[Kind]) {
    for schema in definitions.values_mut() {
        tidy(schema);
    }
    for kind in kinds {
        if let Some(Value::Object(fields)) = definitions[&kind.definition].get_mut("properties") {
            fields.extend(envelope());
        }
    }
}

/// Gives a custom kind's schema the keys that every entry may have, and makes it require its id.
pub(crate) fn add_envelope(schema: &mut Value, keys: &EntryKeys) {
    let Value::Object(keywords) = schema else { return };
    let mut added = envelope();
    added.retain(|key, _| !keys.is_own(key));
    // A branch that allows no other keys does not see those beside it.
    for keyword in ["allOf", "anyOf", "oneOf"] {
        let Some(Value::Array(branches)) = keywords.get_mut(keyword) else { continue };
        for branch in branches {
            if let Some(Value::Object(fields)) = branch.get_mut("properties") {
                fields.extend(added.clone());
            }
        }
    }
    if let Value::Object(fields) = keywords.entry("properties").or_insert(json!({})) {
        fields.extend(added);
    }
    if let Value::Array(required) = keywords.entry("required").or_insert(json!([]))
        && !required.iter().any(|key| *key == keys.id)
    {
        required.push(json!(keys.id));
    }
}

fn envelope() -> Object {
    let Value::Object(fields) = json!({
        "aliases": {
            "description": "Ids that this entry once had. The bundle lists them, so that a game can still read old saves.",
            "type": "array",
            "items": {"type": "string", "minLength": 1},
        },
        "notes": {"description": "Remarks for other designers. Never exported.", "type": "string", "x-prose": true},
        "allow": {
            "description": "Checks that this entry is excused from, each with the reason.",
            "type": "object",
            "propertyNames": reference("Check"),
            "additionalProperties": {"type": "string", "minLength": 1},
        },
        "patch": {"description": "Change an inherited entry: set just the fields listed here.", "type": "boolean", "x-hidden": true},
        "remove": {"description": "Delete an inherited entry.", "type": "boolean", "x-hidden": true},
    }) else {
        return Object::new();
    };
    fields
}

fn reference(definition: &str) -> Value {
    json!({ "$ref": format!("{DEFINITIONS}{definition}") })
}

pub(crate) fn referent(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix(DEFINITIONS)
}

fn tidy(schema: &mut Value) {
    let Value::Object(keywords) = schema else { return };
    drop_null(keywords);
    merge_alternatives(keywords);
    for (keyword, inner) in keywords.iter_mut() {
        match (keyword.as_str(), inner) {
            ("properties", Value::Object(fields)) => {
                for field in fields.values_mut() {
                    tidy(field);
                }
            }
            ("items" | "additionalProperties" | "propertyNames", inner) => tidy(inner),
            _ => {}
        }
    }
    if let Some(Value::String(description)) = keywords.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    // Rust's integer widths are not JSON Schema formats; their bounds say the same.
    let format = keywords.shift_remove("format");
    if format.is_some_and(|format| format == "uint32") {
        keywords.entry("maximum").or_insert(json!(u32::MAX));
    }
    allow_short_forms(keywords);
}

/// An optional field is left out, not set to null.
fn drop_null(keywords: &mut Object) {
    if let Some(Value::Array(branches)) = keywords.shift_remove("anyOf") {
        for branch in branches {
            if branch["type"] != "null"
                && let Value::Object(more) = branch
            {
                keywords.extend(more);
            }
        }
    }
    if let Some(Value::Array(types)) = keywords.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = types.as_slice() {
            keywords["type"] = only.clone();
        }
    }
    if keywords.get("default").is_some_and(Value::is_null) {
        keywords.shift_remove("default");
    }
}

/// A Rust enum of plain words becomes an `enum`, and one with data becomes a map of one key.
fn merge_alternatives(keywords: &mut Object) {
    let Some(Value::Array(branches)) = keywords.shift_remove("oneOf") else { return };
    if branches.iter().all(|branch| branch.get("const").is_some()) {
        merge_words(keywords, &branches);
    } else {
        merge_variants(keywords, &branches);
    }
}

fn merge_words(keywords: &mut Object, branches: &[Value]) {
    let words: Value = branches.iter().map(|branch| branch["const"].clone()).collect();
    let descriptions: Value = branches.iter().map(|branch| branch["description"].clone()).collect();
    keywords.insert("type".into(), json!("string"));
    keywords.insert("enum".into(), words);
    keywords.insert("enumDescriptions".into(), descriptions);
}

fn merge_variants(keywords: &mut Object, branches: &[Value]) {
    let mut fields = Object::new();
    for branch in branches {
        for (key, field) in branch["properties"].as_object().into_iter().flatten() {
            let mut field = field.clone();
            field["description"] = branch["description"].clone();
            fields.insert(key.clone(), field);
        }
    }
    let variants: Vec<String> = fields.keys().cloned().collect();
    // The one variant that is written as several keys side by side.
    let spread = keywords.shift_remove("x-spread").unwrap_or_default();
    fields.extend(spread["properties"].as_object().cloned().unwrap_or_default());
    let groups = variants.into_iter().map(Value::from).chain(spread["required"].get(0).cloned());
    keywords.insert("type".into(), json!("object"));
    keywords.insert("x-variants".into(), groups.collect());
    keywords.insert("additionalProperties".into(), json!(false));
    keywords.insert("minProperties".into(), json!(1));
    match spread["properties"].as_object() {
        Some(spread_fields) => {
            let keys: Vec<&String> = spread_fields.keys().collect();
            let only_spread = json!({ "propertyNames": { "enum": keys }, "minProperties": 1 });
            keywords.insert("if".into(), only_spread);
            keywords.insert("then".into(), json!({ "required": spread["required"] }));
            keywords.insert("else".into(), json!({ "maxProperties": 1 }));
        }
        None => {
            keywords.insert("maxProperties".into(), json!(1));
        }
    }
    keywords.insert("properties".into(), Value::Object(fields));
}

/// `x-short` names the field that may stand for its whole map; `x-single` lets one item stand for a list.
fn allow_short_forms(keywords: &mut Object) {
    let mut short = if let Some(field) = keywords.get("x-short").and_then(Value::as_str) {
        keywords["properties"][field].clone()
    } else if keywords.contains_key("x-single")
        && let Some(item) = keywords.get("items")
    {
        item.clone()
    } else {
        return;
    };
    if let Some(short) = short.as_object_mut() {
        short.shift_remove("default");
    }
    let long = keywords.shift_remove("type");
    keywords.insert("if".into(), json!({ "type": long }));
    keywords.insert("else".into(), short);
}

impl Model {
    /// A self-contained schema for a whole file of this kind: a list of entries, or one.
    pub fn file_schema(&self, kind: &Kind) -> Value {
        let mut definitions = self.definitions.clone();
        let says = |key: &str| {
            // A custom kind's own field of that name is only data.
            if kind.keys.is_own(key) {
                json!(false)
            } else {
                json!({ "type": "object", "properties": { key: { "const": true } }, "required": [key] })
            }
        };
        let patch = self.entry_patch(kind, &mut definitions);
        let entry = json!({
            "if": says("remove"),
            "then": removal(&kind.keys),
            "else": { "if": says("patch"), "then": patch, "else": reference(&kind.definition) },
        });
        definitions.insert("Entry".into(), entry);
        let file = json!({
            "items": reference("Entry"),
            "if": { "type": ["array", "null"] },
            "else": reference("Entry"),
        });
        standalone(&format!("Dossier {}", kind.name), file, &definitions)
    }

    pub fn manifest_schema(&self) -> Value {
        standalone("Dossier pack.yaml", reference(MANIFEST), &self.definitions)
    }

    /// Every published schema, as its file name and its text.
    pub fn schema_files(&self) -> Vec<(String, String)> {
        let kinds = self.kinds().iter().map(|kind| (kind.name.as_str(), self.file_schema(kind)));
        let all = kinds.chain([("pack", self.manifest_schema())]);
        all.map(|(name, schema)| (format!("{name}.schema.json"), format!("{schema:#}\n"))).collect()
    }

    /// One schema for `{KIND: entry}` and `{"pack": manifest}`, so that a validator compiles the
    /// shared definitions once.
    pub fn entries_schema(&self) -> Value {
        let built_in = self.kinds().iter().filter(|kind| kind.custom.is_none());
        let mut fields: Object = built_in.map(|kind| (kind.name.clone(), reference(&kind.definition))).collect();
        fields.insert("pack".into(), reference(MANIFEST));
        standalone("Dossier entries", json!({ "properties": fields }), &self.definitions)
    }

    /// The same for just one kind.
    pub fn entry_schema(&self, kind: &Kind) -> Value {
        let root = json!({ "properties": { &kind.name: reference(&kind.definition) } });
        standalone("Dossier entry", root, &self.definitions)
    }

    fn entry_patch(&self, kind: &Kind, definitions: &mut Object) -> Value {
        // Any keyword may be in a custom schema, so its patches are judged only once they are applied.
        if kind.custom.is_some() {
            return json!({ "required": [kind.keys.id] });
        }
        let mut patch = self.patch_of(&self.definitions[&kind.definition], definitions);
        patch["properties"]["id"] = self.definitions[&kind.definition]["properties"]["id"].clone();
        patch["properties"]["set"] = json!({
            "description": "Single values to change, by path, as in `effects[0].damage.amount: 7`.",
            "type": "object",
        });
        patch["required"] = json!(["id"]);
        patch
    }

    /// In a patch, maps merge by key and `null` unsets an optional one, so no key has to be listed.
    fn patch_of(&self, schema: &Value, definitions: &mut Object) -> Value {
        let mut patch = schema.clone();
        if let Some(name) = referent(schema)
            && self.definitions[name].get("additionalProperties").is_some()
        {
            let patch_name = format!("{name}Patch");
            if !definitions.contains_key(&patch_name) {
                // Taking the name first stops a definition that holds itself from recurring without end.
                definitions.insert(patch_name.clone(), Value::Null);
                definitions[&patch_name] = self.patch_of(&self.definitions[name], definitions);
            }
            patch["$ref"] = reference(&patch_name)["$ref"].take();
        }
        let Value::Object(keywords) = &mut patch else { return patch };
        let required = keywords.shift_remove("required").unwrap_or_default();
        let is_required = |key: &str| required.as_array().is_some_and(|keys| keys.iter().any(|known| known == key));
        for (keyword, inner) in keywords {
            match (keyword.as_str(), inner) {
                ("properties", Value::Object(fields)) => {
                    for (key, field) in fields {
                        let merged = self.patch_of(field, definitions);
                        *field = if is_required(key) { merged } else { or_null(merged) };
                    }
                }
                ("additionalProperties", values) if values.is_object() => {
                    *values = or_null(self.patch_of(values, definitions));
                }
                _ => {}
            }
        }
        patch
    }
}

fn or_null(schema: Value) -> Value {
    json!({ "if": { "type": "null" }, "else": schema })
}

fn removal(keys: &EntryKeys) -> Value {
    let id = if keys.is_custom() { json!(true) } else { json!({ "type": "string" }) };
    json!({
        "properties": { &keys.id: id, "remove": true, "notes": { "type": "string" } },
        "required": [keys.id],
        "additionalProperties": false,
    })
}

/// Wraps `root` with just the definitions that it reaches.
fn standalone(title: &str, root: Value, definitions: &Object) -> Value {
    let mut used = Object::new();
    collect_referents(&root, definitions, &mut used);
    used.sort_keys();
    let mut schema = json!({ "$schema": DRAFT, "title": title });
    for (keyword, value) in root.as_object().into_iter().flatten() {
        schema[keyword] = value.clone();
    }
    schema["$defs"] = Value::Object(used);
    schema
}

pub(crate) fn collect_referents(schema: &Value, definitions: &Object, used: &mut Object) {
    if let Some(name) = referent(schema)
        && !used.contains_key(name)
        && let Some(definition) = definitions.get(name)
    {
        used.insert(name.to_owned(), definition.clone());
        collect_referents(definition, definitions, used);
    }
    match schema {
        Value::Object(keywords) => {
            for inner in keywords.values() {
                collect_referents(inner, definitions, used);
            }
        }
        Value::Array(items) => {
            for inner in items {
                collect_referents(inner, definitions, used);
            }
        }
        _ => {}
    }
}
