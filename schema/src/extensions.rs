//! What a pack adds to its game's own kinds: more fields, and its own words for some of them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::custom::{CustomEntry, ROOT, with_prefix};
use crate::json_schema::{ENVELOPE, referent};
use crate::{AnyEntry, CustomKind, Id, Kind, Manifest, Model, Path, Problem, Shape, did_you_mean};

/// Marks an enum whose words a pack may declare.
const DECLARABLE: &str = "x-declarable";

/// The `fields` and the `choices` of a pack and its parents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extensions {
    /// By kind and then by name, each with its JSON Schema.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub fields: IndexMap<String, IndexMap<String, Value>>,
    /// By `KIND.FIELD`, each word with what it means.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub choices: IndexMap<String, IndexMap<String, String>>,
}

impl Extensions {
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.choices.is_empty()
    }

    /// Adds a later layer's. A field replaces the one of its name, and a list of words the whole list. What is at fault is
    /// left out.
    pub fn add(&mut self, manifest: &Manifest) {
        let model = manifest.ruleset.model();
        for (kind, fields) in &manifest.fields {
            for (name, schema) in fields {
                if field_fault(&model, kind, name, schema).is_none() {
                    self.fields.entry(kind.clone()).or_default().insert(name.clone(), schema.clone());
                }
            }
        }
        for (place, words) in &manifest.choices {
            if choices_fault(&model, place, words).is_none() {
                self.choices.insert(place.clone(), words.clone());
            }
        }
    }

    /// What is wrong with one manifest's own, each with its path there.
    pub fn faults(manifest: &Manifest) -> Vec<(Path, Problem)> {
        let mut faults = Vec::new();
        if manifest.fields.is_empty() && manifest.choices.is_empty() {
            return faults;
        }
        let model = manifest.ruleset.model();
        for (kind, fields) in &manifest.fields {
            for (name, schema) in fields {
                let path = Path::of("fields").key(kind).key(name);
                faults.extend(field_fault(&model, kind, name, schema).map(|problem| (path, problem)));
            }
        }
        for (place, words) in &manifest.choices {
            faults.extend(choices_fault(&model, place, words).map(|problem| (Path::of("choices").key(place), problem)));
        }
        faults
    }

    /// What a bundle holds of them, with no trace of a private field.
    pub(crate) fn shipped(&self) -> Self {
        let mut shipped = self.clone();
        for fields in shipped.fields.values_mut() {
            fields.retain(|_, schema| schema["x-private"] != true);
        }
        shipped.fields.retain(|_, fields| !fields.is_empty());
        shipped
    }

    /// Puts them into a game's schemas, and into the outlines that its shapes are read from.
    pub(crate) fn apply(&self, game: &Model, definitions: &mut Map<String, Value>, outlines: &mut Map<String, Value>) {
        for (kind, fields) in &self.fields {
            let Some(kind) = game.kind(kind) else { continue };
            let (read, _) = CustomKind::inline(&json!({ "type": "object", "properties": fields }));
            add_fields(definitions, kind, &read.definitions);
            add_fields(outlines, kind, &read.outlines);
        }
        for (place, words) in &self.choices {
            let Some(name) = declarable_at(game, place) else { continue };
            for all in [&mut *definitions, &mut *outlines] {
                all[name]["enum"] = words.keys().map(String::as_str).collect();
                all[name]["enumDescriptions"] = words.values().map(String::as_str).collect();
            }
        }
    }

    /// Takes a kind's extra fields out of an entry. They are as players get them: with defaults, and nothing private.
    pub(crate) fn take_fields(&self, kind: &str, shape: Shape<'_>, entry: &mut Value) -> Option<Map<String, Value>> {
        let declared = self.fields.get(kind)?;
        let written = entry.as_object_mut()?;
        let taken = declared.keys().filter_map(|name| written.shift_remove_entry(name)).collect();
        let Value::Object(mut fields) = CustomEntry::new(shape, Value::Object(taken)).to_value() else { return None };
        fields.retain(|name, _| declared.contains_key(name));
        Some(fields)
    }
}

/// `own` has the fields under [`ROOT`], and whatever they refer to.
fn add_fields(all: &mut Map<String, Value>, kind: &Kind, own: &Map<String, Value>) {
    let prefix = format!("{}Field", kind.definition);
    for (name, schema) in own {
        let schema = with_prefix(schema, &prefix);
        if name != ROOT {
            all.insert(name.replace(ROOT, &prefix), schema);
        } else if let Some(fields) = all[&kind.definition]["properties"].as_object_mut() {
            fields.extend(schema["properties"].as_object().cloned().unwrap_or_default());
        }
    }
}

fn field_fault(game: &Model, kind: &str, name: &str, schema: &Value) -> Option<Problem> {
    if game.kind(kind).is_none() {
        let help = did_you_mean(kind, game.kinds().iter().map(|known| &known.name));
        let help = format!("{help} A custom kind's fields go in its own schema");
        return Some(Problem::new(format!("`{kind}` is not one of the game's kinds"), help));
    }
    let is_reserved = ENVELOPE.contains(&name) || ["set", "rules_text", "text"].contains(&name);
    if is_reserved || game.shape(kind).field(name).is_some() {
        return Some(Problem::new(format!("`{kind}` already has a use for `{name}`"), "call the field something else"));
    }
    if !Id::is_valid(name) {
        return Some(Problem::new(format!("`{name}` cannot name a field"), "use lower-case letters, digits and `_`"));
    }
    if !schema.is_object() {
        return Some(Problem::new("this is not a schema", "describe the field, as in `{type: string}`"));
    }
    let (_, faults) = CustomKind::inline(&json!({ "type": "object", "properties": { name: schema } }));
    faults.into_iter().next().map(|(_, message, help)| Problem::new(message, help))
}

/// The definition of the enum at `KIND.FIELD`, if a pack may declare its words.
fn declarable_at<'m>(game: &'m Model, place: &str) -> Option<&'m str> {
    let (kind, field) = place.split_once('.')?;
    let name = referent(game.definitions[&game.kind(kind)?.definition]["properties"].get(field)?)?;
    (game.definitions[name][DECLARABLE] == true).then_some(name)
}

fn choices_fault(game: &Model, place: &str, words: &IndexMap<String, String>) -> Option<Problem> {
    if declarable_at(game, place).is_none() {
        let mut places = Vec::new();
        for kind in game.kinds() {
            places.extend(game.shape(&kind.name).fields().map(|field| format!("{}.{}", kind.name, field.key)));
        }
        places.retain(|place| declarable_at(game, place).is_some());
        let help = if places.is_empty() { "remove it".to_owned() } else { did_you_mean(place, &places) };
        return Some(Problem::new(format!("a pack cannot declare the words of `{place}`"), help));
    }
    if words.is_empty() {
        return Some(Problem::new("this has no words", "list each with what it means, as in `curse: Only hinders.`"));
    }
    let word = words.keys().find(|word| !Id::is_valid(word))?;
    Some(Problem::new(format!("`{word}` cannot be one of the words"), "use lower-case letters, digits and `_`"))
}

/// An entry of one of the game's kinds, with the fields that its pack adds.
#[derive(Debug)]
pub(crate) struct ExtendedEntry {
    pub typed: std::sync::Arc<dyn AnyEntry>,
    pub fields: Map<String, Value>,
}

impl AnyEntry for ExtendedEntry {
    fn to_value(&self) -> Value {
        let mut value = self.typed.to_value();
        if let Some(typed) = value.as_object_mut() {
            typed.extend(self.fields.clone());
        }
        value
    }

    fn as_any(&self) -> &dyn std::any::Any {
        self.typed.as_any()
    }
}
