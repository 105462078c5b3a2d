//! The JSON Schema of `bundle.json`. It describes the long form, which is the only one that a bundle has.

use dossier_schema::expr::Op;
use dossier_schema::{BUNDLE_FORMAT, Form, Kind, Model, Role, Shape};
use serde_json::{Map, Value, json};

const UNEXPORTED: [&str; 4] = ["notes", "allow", "patch", "remove"];

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn map_of(values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values })
}

fn array_of(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn string() -> Value {
    json!({ "type": "string" })
}

/// An object with these fields and no others.
fn closed_record(fields: Value, required: &[&str]) -> Value {
    json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": false })
}

fn with_help(mut schema: Value, help: &str) -> Value {
    schema["description"] = help.into();
    schema
}

/// Whether a variant has the field `key`. The last variant owns the keys that mark none.
fn variant_has(variants: &[String], variant: &str, key: &str) -> bool {
    let is_last = variants.last().is_some_and(|last| last == variant);
    let marks_a_variant = variants.iter().any(|other| other == key);
    key == variant || (is_last && !marks_a_variant)
}

struct Describer<'m> {
    model: &'m Model,
    definitions: Map<String, Value>,
}

impl<'m> Describer<'m> {
    /// Records and lists of words get a definition. The rest is written in place.
    fn describe(&mut self, shape: Shape<'_>) -> Value {
        let gets_a_definition = shape.form() == Form::Record || !shape.choices().is_empty();
        match shape.name() {
            Some(name) if gets_a_definition => {
                self.define(name, shape);
                reference(name)
            }
            _ => self.in_full(shape),
        }
    }

    fn define(&mut self, name: &str, shape: Shape<'_>) {
        if self.definitions.contains_key(name) {
            return;
        }
        // The name is taken first, since a shape may contain itself.
        self.definitions.insert(name.to_owned(), Value::Null);
        let schema = self.in_full(shape);
        self.definitions[name] = with_help(schema, shape.help());
    }

    fn in_full(&mut self, shape: Shape<'_>) -> Value {
        let schema = match shape.form() {
            Form::Any => return json!({}),
            Form::Flag => json!({ "type": "boolean" }),
            Form::Integer => json!({ "type": "integer" }),
            Form::Number => json!({ "type": "number" }),
            Form::String if shape.choices().is_empty() => string(),
            Form::String => json!({ "enum": shape.choices().iter().map(|choice| &choice.value).collect::<Vec<_>>() }),
            Form::Expression(_) => reference("Expression"),
            Form::List => array_of(self.describe(shape.inner())),
            Form::Map => map_of(self.describe(shape.inner())),
            Form::Record if shape.branches().next().is_some() => {
                json!({ "anyOf": shape.branches().map(|branch| self.branch(shape, branch)).collect::<Vec<_>>() })
            }
            Form::Record if shape.variants().is_empty() => self.record(shape, None),
            Form::Record => {
                let variants: Vec<Value> =
                    shape.variants().iter().map(|variant| self.record(shape, Some(variant.as_str()))).collect();
                json!({ "anyOf": variants })
            }
        };
        if shape.is_nullable() { json!({ "anyOf": [schema, { "type": "null" }] }) } else { schema }
    }

    /// The kind whose entries have this shape.
    fn kind_of(&self, shape: Shape<'_>) -> Option<&'m Kind> {
        let name = shape.name()?;
        let model = self.model;
        model.kinds().iter().find(|kind| model.shape(&kind.name).name() == Some(name))
    }

    /// One member of a tagged union: the fields that all have, and its own.
    fn branch(&mut self, whole: Shape<'_>, branch: Shape<'_>) -> Value {
        let mut record = self.record(whole, None);
        if !branch.is_open() {
            record["additionalProperties"] = json!(false);
        }
        for field in whole.fields().filter(|field| !field.private) {
            let is_of_others = !field.required && whole.branches().any(|other| other.field(field.key).is_some());
            match branch.field(field.key) {
                Some(own) => {
                    if own.shape.form() != Form::Any {
                        record["properties"][own.key] = with_help(self.describe(own.shape), own.help);
                    }
                    if let Value::Array(required) = &mut record["required"]
                        && own.required
                        && !required.contains(&own.key.into())
                    {
                        required.push(own.key.into());
                    }
                }
                None if is_of_others && (whole.is_open() || !branch.is_open()) => {
                    record["properties"].as_object_mut().map(|fields| fields.shift_remove(field.key));
                }
                None => {}
            }
        }
        record
    }

    /// A whole record, or one variant of it.
    fn record(&mut self, shape: Shape<'_>, variant: Option<&str>) -> Value {
        let kind = self.kind_of(shape);
        let mut fields = Map::new();
        let mut required = Vec::new();
        for field in shape.fields() {
            let is_in_variant = variant.is_none_or(|variant| variant_has(shape.variants(), variant, field.key));
            let is_exported = kind.is_none_or(|kind| !UNEXPORTED.contains(&field.key) || kind.keys.is_own(field.key));
            if !is_in_variant || !is_exported || field.private {
                continue;
            }
            let is_tiers = kind.is_some() && *field.shape.inner().role() == Role::Changes;
            let schema = if is_tiers {
                with_help(array_of(self.describe(shape)), "The whole entry at each tier.")
            } else {
                with_help(self.describe(field.shape), field.help)
            };
            fields.insert(field.key.to_owned(), schema);
            // A bundle has its defaults filled in.
            if field.required || field.default.is_some() || variant == Some(field.key) {
                required.push(field.key);
            }
        }
        if kind.is_some_and(|kind| kind.custom.is_none()) {
            fields.insert("rules_text".into(), with_help(string(), "What its rules say, if it has any."));
        }
        json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": shape.is_open() })
    }
}

fn expression_definition() -> Value {
    let name = closed_record(json!({ "name": string() }), &["name"]);
    let operators: Vec<&str> = Op::ALL.iter().map(|op| op.symbol()).chain(["not"]).collect();
    let operation_fields = json!({ "op": { "enum": operators }, "args": array_of(reference("Expression")) });
    let operation = closed_record(operation_fields, &["op", "args"]);
    json!({
        "description": "A parsed expression.",
        "anyOf": [{ "type": "integer" }, { "type": "boolean" }, name, operation],
    })
}

fn bundle_definition() -> Value {
    let pack_keys = ["id", "name", "version", "ruleset"];
    let pack_fields: Value = pack_keys.into_iter().map(|key| (key, string())).collect();
    let fields = json!({
        "format": { "enum": [BUNDLE_FORMAT] },
        "pack": closed_record(pack_fields, &pack_keys),
        "hash": with_help(string(), "The SHA-256, in hex, of `content` in RFC 8785 canonical form."),
        "source_hash": with_help(string(), "In a translated bundle, the `hash` of the untranslated one."),
        "language": with_help(string(), "The language of its words, if they are translated."),
        "languages": with_help(map_of(string()), "The file of the same bundle in each other language."),
        "phrases": with_help(map_of(string()), "The game's own words in that language, each under its English."),
        "keywords": with_help(map_of(string()), "What each word means that rules use and no entry is named."),
    "faces": with_help(
            map_of(map_of(string())),
            "Card images, by kind and id. An upgrade's id has a `+` for each tier."
        ),
        "art": with_help(map_of(map_of(string())), "Pictures, by kind and id."),
        "assets": with_help(map_of(string()), "Where each file of the pack that an entry shows has been put."),
        "kinds": with_help(map_of(json!({})), "The declaration and the schema of each custom kind."),
        "order": with_help(
            map_of(array_of(string())),
            "The ids, in the pack's order, of each kind that has one which is a number."
        ),
        "extensions": with_help(map_of(json!({})), "The `fields` and the `choices` that the pack adds to the game's own kinds."),
    "content": reference("Content"),
    });
    closed_record(fields, &["format", "pack", "hash", "content"])
}

pub(crate) fn bundle_schema(model: &Model) -> Value {
    let mut describer = Describer { model, definitions: Map::new() };
    let mut kinds = Map::new();
    for kind in model.kinds().iter().filter(|kind| kind.exported) {
        let entry = describer.describe(model.shape(&kind.name));
        kinds.insert(kind.name.clone(), map_of(entry));
    }
    let kind_names: Vec<&str> = kinds.keys().map(String::as_str).collect();
    let content = closed_record(json!(kinds), &kind_names);

    let mut definitions = Map::new();
    definitions.insert("Bundle".into(), bundle_definition());
    definitions.insert("Content".into(), with_help(content, "Entries by kind, then by id."));
    definitions.insert("Expression".into(), expression_definition());
    describer.definitions.sort_keys();
    definitions.extend(describer.definitions);
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Dossier bundle",
        "$ref": "#/$defs/Bundle",
        "$defs": definitions,
    })
}
