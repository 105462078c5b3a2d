//! A JSON Schema from the entries that there are.
//!
//! It says what type each field has, and little more: a rule that merely happens to hold so far would turn the next
//! card into an error.

use std::collections::BTreeSet;

use dossier_schema::snake_case;
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::references::Ids;
use super::{Draft, Object, figures};

/// Fields that hold one of a few words, by the last word of their names.
const CATEGORIES: [&str; 5] = ["type", "rarity", "class", "faction", "side"];
const MOST_CHOICES: usize = 20;
/// How many entries there must be for each word, before the list is taken to be whole.
const ENTRIES_PER_CHOICE: usize = 20;
/// Past this, objects under new keys are just objects.
const MOST_RECORDS: usize = 500;

/// What has been seen at one place.
#[derive(Default)]
struct Seen {
    types: BTreeSet<&'static str>,
    items: Option<Box<Seen>>,
    /// A map's values.
    values: Option<Box<Seen>>,
    /// The definition of the records here.
    record: Option<String>,
}

type Record = IndexMap<String, Seen>;

/// Objects under one key share a definition wherever they are, so an effect may hold effects to any depth.
struct Inference<'i> {
    ids: &'i Ids,
    records: IndexMap<String, Vec<&'i Object>>,
}

impl<'i> Inference<'i> {
    fn see(&mut self, seen: &mut Seen, name: &str, value: &'i Value) {
        let kind = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(number) if number.is_f64() => "number",
            Value::Number(_) => "integer",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        };
        seen.types.insert(kind);
        match value {
            Value::Array(items) => {
                for item in items {
                    self.see(seen.items.get_or_insert_default(), name, item);
                }
            }
            Value::Object(map) if self.ids.are_keys_of(map) => {
                for inner in map.values() {
                    self.see(seen.values.get_or_insert_default(), &format!("{name}_value"), inner);
                }
            }
            Value::Object(fields) if !fields.is_empty() => {
                let name = Some(snake_case(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "part".to_owned());
                if self.records.len() < MOST_RECORDS || self.records.contains_key(&name) {
                    self.records.entry(name.clone()).or_default().push(fields);
                    seen.record = Some(name);
                }
            }
            _ => {}
        }
    }

    fn see_fields(&mut self, record: &mut Record, fields: &'i Object) {
        for (key, value) in fields {
            self.see(record.entry(key.clone()).or_default(), key, value);
        }
    }

    /// Goes through the records that have been met, and those that are met on the way.
    fn definitions(&mut self) -> IndexMap<String, Record> {
        let mut definitions: IndexMap<String, Record> = IndexMap::new();
        while let Some((name, waiting)) = self.records.iter_mut().find(|(_, waiting)| !waiting.is_empty()) {
            let record = definitions.entry(name.clone()).or_default();
            for fields in std::mem::take(waiting) {
                self.see_fields(record, fields);
            }
        }
        definitions
    }
}

fn schema_of(seen: &Seen) -> Value {
    let mut types: Vec<&str> = seen.types.iter().copied().collect();
    if types.contains(&"number") {
        types.retain(|name| *name != "integer");
    }
    let mut branches = Vec::new();
    if let (Some(name), None) = (&seen.record, &seen.values) {
        types.retain(|name| *name != "object");
        branches.push(json!({ "$ref": format!("#/$defs/{name}") }));
    }
    let mut plain = match types.as_slice() {
        // A field that has only ever been null may come to hold anything.
        [] | ["null"] if branches.is_empty() => return json!({}),
        [] => return branches.remove(0),
        [only] => json!({ "type": only }),
        several => json!({ "type": several }),
    };
    if let Some(items) = &seen.items {
        plain["items"] = schema_of(items);
    }
    if let (None, Some(values)) = (&seen.record, &seen.values) {
        plain["additionalProperties"] = schema_of(values);
    }
    branches.push(plain);
    if branches.len() == 1 { branches.remove(0) } else { json!({ "anyOf": branches }) }
}

fn record_schema(record: &Record) -> Value {
    let properties: Object = record.iter().map(|(key, seen)| (key.clone(), schema_of(seen))).collect();
    json!({ "type": "object", "properties": properties })
}

/// The words of a field such as `rarity`, if there are so many entries that no more words are likely.
fn choices<'d>(draft: &'d Draft, key: &'d str) -> Option<BTreeSet<&'d str>> {
    let is_a_category = snake_case(key).rsplit('_').next().is_some_and(|word| CATEGORIES.contains(&word));
    if !is_a_category || draft.declaration.references.contains_key(key) {
        return None;
    }
    let written = draft.entries.iter().filter_map(|entry| entry.fields.get(key));
    let words: BTreeSet<&str> = written.map(Value::as_str).collect::<Option<_>>()?;
    let is_whole =
        (2..=MOST_CHOICES).contains(&words.len()) && draft.values(key).count() >= words.len() * ENTRIES_PER_CHOICE;
    is_whole.then_some(words)
}

pub(super) fn infer(draft: &Draft, ids: &Ids) -> Value {
    let mut inference = Inference { ids, records: IndexMap::new() };
    let mut root: Record = draft.columns.iter().map(|heading| (heading.clone(), Seen::default())).collect();
    for entry in &draft.entries {
        inference.see_fields(&mut root, &entry.fields);
    }
    let own = &draft.declaration;
    for (key, seen) in &mut root {
        // A cell has no type of its own, and a card may well be called 1984.
        let is_words = *key == own.id || *key == own.name || own.references.contains_key(key);
        if is_words && !draft.columns.is_empty() {
            seen.types = BTreeSet::from(["string"]);
        } else if figures::needs_number_type(draft, key) {
            seen.types = BTreeSet::from(["number"]);
        }
    }

    let mut schema = json!({ "$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object" });
    schema["properties"] = record_schema(&root)["properties"].take();
    for key in root.keys() {
        if let Some(words) = choices(draft, key) {
            schema["properties"][key]["enum"] = json!(words);
        }
    }
    let definitions = inference.definitions();
    if !definitions.is_empty() {
        schema["$defs"] = definitions.iter().map(|(name, record)| (name.clone(), record_schema(record))).collect();
    }
    schema
}
