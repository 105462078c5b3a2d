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

struct Describer<'m> {
    model: &'m Model,
    definitions: Map<String, Value>,
}

impl Describer<'_> {
    /// Records and lists of words get a definition. The rest is written in place.
    fn describe(&mut self, shape: Shape<'_>) -> Value {
        let Some(name) = shape.name().filter(|_| shape.form() == Form::Record || !shape.choices().is_empty()) else {
            return self.in_full(shape);
        };
        if !self.definitions.contains_key(name) {
            self.definitions.insert(name.to_owned(), Value::Null);
            self.definitions[name] = self.in_full(shape);
            self.definitions[name]["description"] = shape.help().into();
        }
        reference(name)
    }

    fn in_full(&mut self, shape: Shape<'_>) -> Value {
        let schema = match shape.form() {
            Form::Any => return json!({}),
            Form::Flag => json!({ "type": "boolean" }),
            Form::Integer => json!({ "type": "integer" }),
            Form::Number => json!({ "type": "number" }),
            Form::String if shape.choices().is_empty() => json!({ "type": "string" }),
            Form::String => json!({ "enum": shape.choices().iter().map(|choice| &choice.value).collect::<Vec<_>>() }),
            Form::Expression(_) => reference("Expression"),
            Form::List => json!({ "type": "array", "items": self.describe(shape.inner()) }),
            Form::Map => map_of(self.describe(shape.inner())),
            Form::Record if shape.variants().is_empty() => self.record(shape, |_| true, None),
            // The last variant owns the keys that mark none.
            Form::Record => {
                let has = |variant: &String, key: &str| {
                    key == variant
                        || shape.variants().last() == Some(variant) && shape.variants().iter().all(|other| other != key)
                };
                json!({ "anyOf": shape.variants().iter().map(|variant| self.record(shape, |key| has(variant, key), Some(variant))).collect::<Vec<_>>() })
            }
        };
        if shape.is_nullable() { json!({ "anyOf": [schema, { "type": "null" }] }) } else { schema }
    }

    fn record(&mut self, shape: Shape<'_>, has: impl Fn(&str) -> bool, variant: Option<&String>) -> Value {
        let kind: Option<&Kind> = self
            .model
            .kinds()
            .iter()
            .find(|kind| shape.name().is_some() && self.model.shape(&kind.name).name() == shape.name());
        let is_exported = |key: &str| kind.is_none_or(|kind| !UNEXPORTED.contains(&key) || kind.keys.is_own(key));
        let mut fields = Map::new();
        let mut required = Vec::new();
        for field in shape.fields().filter(|field| has(field.key) && is_exported(field.key) && !field.private) {
            let is_tiers = kind.is_some() && *field.shape.inner().role() == Role::Changes;
            let mut schema = if is_tiers {
                json!({ "type": "array", "items": self.describe(shape) })
            } else {
                self.describe(field.shape)
            };
            schema["description"] = if is_tiers { "The whole entry at each tier." } else { field.help }.into();
            fields.insert(field.key.to_owned(), schema);
            required.extend(
                (field.required || field.default.is_some() || variant.is_some_and(|variant| variant == field.key))
                    .then_some(field.key),
            );
        }
        if kind.is_some_and(|kind| kind.custom.is_none()) {
            fields.insert(
                "rules_text".into(),
                json!({ "type": "string", "description": "What its rules say, if it has any." }),
            );
        }
        json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": shape.is_open() })
    }
}

pub(crate) fn bundle_schema(model: &Model) -> Value {
    let mut describer = Describer { model, definitions: Map::new() };
    let text = |help: &str| json!({ "type": "string", "description": help });
    let kinds: Map<String, Value> = model
        .kinds()
        .iter()
        .filter(|kind| kind.exported)
        .map(|kind| (kind.name.clone(), map_of(describer.describe(model.shape(&kind.name)))))
        .collect();
    let record = |fields: Value, required: &[&str]| json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": false });
    let operators: Vec<&str> = Op::ALL.iter().map(|op| op.symbol()).chain(["not"]).collect();
    let operation = record(
        json!({ "op": { "enum": operators }, "args": { "type": "array", "items": reference("Expression") } }),
        &["op", "args"],
    );
    let expression = json!({ "description": "A parsed expression.", "anyOf": [{ "type": "integer" }, { "type": "boolean" }, record(json!({ "name": { "type": "string" } }), &["name"]), operation] });
    let helped = |mut schema: Value, help: &str| {
        schema["description"] = help.into();
        schema
    };
    let path = || json!({ "type": "string" });
    let pack = ["id", "name", "version", "ruleset"];
    let fields = json!({
        "format": { "enum": [BUNDLE_FORMAT] },
        "pack": record(pack.into_iter().map(|key| (key, path())).collect(), &pack),
        "hash": text("The SHA-256, in hex, of `content` in RFC 8785 canonical form."),
        "language": text("The language of its words, if they are translated."),
        "languages": helped(map_of(path()), "The file of the same bundle in each other language."),
        "faces": helped(map_of(map_of(path())), "Card images, by kind and id. An upgrade's id has a `+` for each tier."),
        "art": helped(map_of(map_of(path())), "Pictures, by kind and id."),
        "assets": helped(map_of(path()), "Where each file of the pack that an entry shows has been put."),
        "kinds": helped(map_of(json!({})), "The declaration and the schema of each custom kind."),
        "order": helped(map_of(json!({ "type": "array", "items": path() })), "The ids, in the pack's order, of each kind that has one which is a number."),
        "content": reference("Content"),
    });
    let names: Vec<&str> = kinds.keys().map(String::as_str).collect();
    let own = [
        ("Bundle", record(fields, &["format", "pack", "hash", "content"])),
        ("Content", helped(record(json!(kinds), &names), "Entries by kind, then by id.")),
        ("Expression", expression),
    ];
    describer.definitions.sort_keys();
    let definitions: Map<String, Value> =
        own.into_iter().map(|(name, schema)| (name.to_owned(), schema)).chain(describer.definitions).collect();
    json!({ "$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Dossier bundle", "$ref": "#/$defs/Bundle", "$defs": definitions })
}
