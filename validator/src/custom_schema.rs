//! A custom kind's schema, checked one level at a time.
//!
//! Whether a value fits a schema is quick to ask. Collecting the reasons why not is exponential in the depth of a
//! recursive `oneOf`. So each inner value whose schema has a `$ref` is only asked the quick question, and the reasons
//! are then fetched for the one branch that was meant.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use jsonschema::Validator;
use serde_json::{Value, json};

/// Holds the position in `inner_schemas` of what a `not` hides.
const HIDDEN: &str = "x-hidden-schema";
/// Keywords that apply one schema, a list of them or a map of them to the same value.
const IN_PLACE: [&str; 8] = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"];
/// And to the values inside it.
const INSIDE: [&str; 8] = [
    "properties",
    "patternProperties",
    "additionalProperties",
    "unevaluatedProperties",
    "items",
    "prefixItems",
    "unevaluatedItems",
    "contains",
];

pub(crate) struct CustomSchema {
    /// As it was written: `{KIND: entry}`, and the definitions.
    written: Value,
    /// With the schemas of inner values hidden.
    shallow: Value,
    inner_schemas: Vec<Value>,
    /// Whether a default stands inside a branch.
    has_branch_defaults: bool,
    /// Parts that have been compiled so far.
    compiled: Mutex<HashMap<Part, Option<Arc<Validator>>>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    Hidden(usize),
    /// A JSON pointer into the schema as written.
    Written(String),
}

fn holds(schema: &Value, keyword: &str) -> bool {
    match schema {
        Value::Object(map) => map.contains_key(keyword) || map.values().any(|inner| holds(inner, keyword)),
        Value::Array(items) => items.iter().any(|inner| holds(inner, keyword)),
        _ => false,
    }
}

/// The schemas that a keyword has.
fn schemas_of<'s>(schema: &'s mut Value, keyword: &str) -> Vec<&'s mut Value> {
    let is_map = matches!(keyword, "properties" | "patternProperties" | "dependentSchemas" | "$defs");
    match schema.get_mut(keyword) {
        Some(Value::Array(items)) => items.iter_mut().collect(),
        Some(map) if is_map => map.as_object_mut().into_iter().flat_map(|map| map.values_mut()).collect(),
        other => other.into_iter().collect(),
    }
}

fn hide_inner_schemas(schema: &mut Value, hidden: &mut Vec<Value>) {
    for keyword in IN_PLACE {
        for branch in schemas_of(schema, keyword) {
            hide_inner_schemas(branch, hidden);
        }
    }
    for keyword in INSIDE {
        for inner in schemas_of(schema, keyword).into_iter().filter(|inner| holds(inner, "$ref")) {
            hide_inner_schemas(inner, hidden);
            hidden.push(inner.clone());
            // Two `not`s change nothing, except that the validator gives no reasons from inside them.
            *inner = json!({ "not": { HIDDEN: hidden.len() - 1, "not": inner.take() } });
        }
    }
}

pub(crate) fn compile(schema: &Value) -> Result<Validator, String> {
    jsonschema::options().offline().build(schema).map_err(|error| error.to_string())
}

/// The JSON pointer that a schema's `$ref` gives, if that stays within the document.
fn referred_pointer(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix('#')
}

/// As a step of a JSON pointer.
fn escaped(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

impl CustomSchema {
    pub(crate) fn new(written: Value) -> Self {
        let mut shallow = written.clone();
        let mut inner_schemas = Vec::new();
        for definition in schemas_of(&mut shallow, "$defs") {
            hide_inner_schemas(definition, &mut inner_schemas);
        }
        let has_branches = ["oneOf", "anyOf", "if", "dependentSchemas"].iter().any(|keyword| holds(&written, keyword));
        let has_branch_defaults = has_branches && holds(&written, "default");
        Self { written, shallow, inner_schemas, has_branch_defaults, compiled: Mutex::default() }
    }

    /// The schema to take an entry's errors from.
    pub(crate) fn shallow(&self) -> &Value {
        &self.shallow
    }

    /// The validator of what a failed `not` hides, if it is one of ours.
    pub(crate) fn hidden_by(&self, negated: &Value) -> Option<Arc<Validator>> {
        self.part(Part::Hidden(negated[HIDDEN].as_u64()? as usize))
    }

    fn part(&self, part: Part) -> Option<Arc<Validator>> {
        let (schema, source) = match &part {
            Part::Hidden(position) => (self.inner_schemas.get(*position)?, &self.shallow),
            Part::Written(pointer) => (self.written.pointer(pointer)?, &self.written),
        };
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        let build = || compile(&json!({ "allOf": [schema], "$defs": source["$defs"] })).ok().map(Arc::new);
        compiled.entry(part).or_insert_with(build).clone()
    }

    /// Fills in the defaults of the branches that a valid entry fits.
    pub(crate) fn fill_branch_defaults(&self, kind: &str, entry: &mut Value) {
        if self.has_branch_defaults {
            self.fill(vec![format!("/properties/{}", escaped(kind))], entry);
        }
    }

    /// `pointers` lead to the schemas that describe `value`.
    fn fill(&self, pointers: Vec<String>, value: &mut Value) {
        if !value.is_object() && !value.is_array() {
            return;
        }
        let applying = self.applying(pointers, value);
        let below = |step: &str| -> Vec<String> {
            let candidates = applying.iter().map(|pointer| format!("{pointer}/{step}"));
            candidates.filter(|pointer| self.written.pointer(pointer).is_some_and(Value::is_object)).collect()
        };
        match value {
            Value::Object(map) => {
                for (key, inner) in map.iter_mut() {
                    let listed = below(&format!("properties/{}", escaped(key)));
                    self.fill(if listed.is_empty() { below("additionalProperties") } else { listed }, inner);
                }
                let fields =
                    applying.iter().filter_map(|pointer| self.written.pointer(pointer)?["properties"].as_object());
                for (key, field) in fields.flatten() {
                    if let Some(default) = self.default_of(field) {
                        map.entry(key).or_insert_with(|| default.clone());
                    }
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    let listed = below(&format!("prefixItems/{index}"));
                    self.fill(if listed.is_empty() { below("items") } else { listed }, item);
                }
            }
            _ => {}
        }
    }

    fn default_of<'s>(&'s self, field: &'s Value) -> Option<&'s Value> {
        if let Some(default) = field.get("default")
            && !default.is_null()
        {
            return Some(default);
        }
        let referred = self.written.pointer(referred_pointer(field)?)?;
        self.default_of(referred)
    }

    /// Those schemas, and each reference and branch of theirs that holds for `value`.
    fn applying(&self, mut pointers: Vec<String>, value: &Value) -> Vec<String> {
        let fits =
            |pointer: &String| self.part(Part::Written(pointer.clone())).is_some_and(|part| part.is_valid(value));
        let mut next = 0;
        while let Some(pointer) = pointers.get(next).cloned() {
            next += 1;
            let Some(schema) = self.written.pointer(&pointer) else { continue };
            let branches = |keyword: &str| -> Vec<String> {
                let count = schema[keyword].as_array().map_or(0, Vec::len);
                (0..count).map(|at| format!("{pointer}/{keyword}/{at}")).collect()
            };
            let mut more = branches("allOf");
            if let Some(target) = referred_pointer(schema) {
                more.push(target.to_owned());
            }
            more.extend(branches("oneOf").into_iter().find(fits));
            more.extend(branches("anyOf").into_iter().find(fits));
            if schema.get("if").is_some() {
                let taken = if fits(&format!("{pointer}/if")) { "then" } else { "else" };
                more.push(format!("{pointer}/{taken}"));
            }
            for (key, _) in schema["dependentSchemas"].as_object().into_iter().flatten() {
                if value.get(key).is_some() {
                    more.push(format!("{pointer}/dependentSchemas/{}", escaped(key)));
                }
            }
            more.retain(|pointer| !pointers.contains(pointer));
            pointers.extend(more);
        }
        pointers
    }
}
