//! A schema of any draft from 4 on, and the files that it refers to, as one set of draft 2020-12 definitions.

use std::collections::HashMap;
use std::rc::Rc;

use fluent_uri::{Uri, UriRef};
use serde_json::{Map, Value, json};

use super::{ROOT, SchemaSource, escaped, schema_id};
use crate::json_schema::referent;
use crate::{Problem, pascal_case};

const MOST_DEFINITIONS: usize = 2000;
/// Keywords that hold one schema, a list of them, and a map of them.
const ONE: [&str; 11] = [
    "items",
    "additionalItems",
    "additionalProperties",
    "contains",
    "propertyNames",
    "not",
    "if",
    "then",
    "else",
    "unevaluatedItems",
    "unevaluatedProperties",
];
const LIST: [&str; 4] = ["allOf", "anyOf", "oneOf", "prefixItems"];
const MAP: [&str; 3] = ["properties", "patternProperties", "dependentSchemas"];
/// Keywords that the definitions do without. A `$comment` is for the schema's authors, and must not reach a bundle.
const SPENT: [&str; 10] = [
    "$comment",
    "$schema",
    "$id",
    "id",
    "$anchor",
    "$dynamicAnchor",
    "$recursiveAnchor",
    "$vocabulary",
    "definitions",
    "$defs",
];

/// Where a schema is: a file of the pack, and a JSON pointer into it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Location {
    file: String,
    pointer: String,
}

impl Location {
    /// A name for the definition here, from the last step of the pointer or else from the file's name.
    fn suggested_name(&self) -> String {
        let source = if self.pointer.is_empty() { &self.file } else { &self.pointer };
        let last_step = source.rsplit('/').next().unwrap_or_default();
        let stem = last_step.split('.').next().unwrap_or_default();
        // A bundle writes `Entry` for the root's mark, and reading it back must give the same names.
        let name = pascal_case(stem.trim_start_matches("Entry"));
        if name.is_empty() { format!("{ROOT}Part") } else { format!("{ROOT}{name}") }
    }
}

struct Importer<'i> {
    files: &'i mut dyn SchemaSource,
    /// The files read so far, by path.
    documents: Vec<(String, Rc<Value>)>,
    /// The definition that each schema becomes.
    names: HashMap<Location, String>,
    /// Those that have a name, and no definition yet.
    pending: Vec<Location>,
}

pub(super) fn import(location: &str, files: &mut dyn SchemaSource) -> Result<Map<String, Value>, Problem> {
    let mut importer = Importer { files, documents: Vec::new(), names: HashMap::new(), pending: Vec::new() };
    let start = importer.locate_entry(location)?;
    importer.names.insert(start.clone(), ROOT.to_owned());
    importer.pending.push(start);
    let mut definitions = Map::new();
    while let Some(next) = importer.pending.pop() {
        let document = importer.document(&next.file)?;
        let written = document.pointer(&next.pointer).unwrap_or(&Value::Null);
        let schema = importer.upgraded(&next.file, written, is_before_2019(&document))?;
        definitions.insert(importer.names[&next].clone(), schema);
    }
    if !definitions[ROOT].is_object() {
        let help = "describe one entry, as in `{\"type\": \"object\", \"properties\": {...}}`";
        return Err(Problem::new(format!("{location} is not a schema"), help));
    }
    check_for_circles(&definitions)?;
    Ok(definitions)
}

/// Whether a schema describes an entry itself, beyond what its `$ref` leads to.
fn says_more_than_its_reference(schema: &Value, is_old: bool) -> bool {
    const CONSTRAINTS: [&str; 8] =
        ["required", "allOf", "anyOf", "oneOf", "not", "if", "dependentRequired", "unevaluatedProperties"];
    let has = |key: &str| schema.get(key).is_some();
    has("properties") || (!is_old && CONSTRAINTS.into_iter().any(has))
}

/// Up to draft 7, which `is_old` means, a reference hides the keywords beside it.
fn is_kept(key: &str, keywords: &Map<String, Value>, is_old: bool) -> bool {
    let is_annotation = matches!(key, "description" | "title") || key.starts_with("x-");
    let is_hidden = is_old && keywords.contains_key("$ref") && key != "$ref" && !is_annotation;
    !SPENT.contains(&key) && !is_hidden
}

fn is_before_2019(document: &Value) -> bool {
    document["$schema"].as_str().is_some_and(|draft| draft.contains("draft-0"))
}

/// Calls `visit` on `value` and everything in it, each with its pointer as a `$ref` would write it.
fn walk(value: &mut Value, at: &str, visit: &mut dyn FnMut(&str, &mut Value)) {
    visit(at, value);
    match value {
        Value::Object(map) => {
            for (key, inner) in map {
                let step = escaped(key).replace('%', "%25");
                walk(inner, &format!("{at}/{step}"), visit);
            }
        }
        Value::Array(items) => {
            for (index, inner) in items.iter_mut().enumerate() {
                walk(inner, &format!("{at}/{index}"), visit);
            }
        }
        _ => {}
    }
}

/// A schema that is inside another, and has an `$id` of its own.
struct Embedded {
    pointer: String,
    /// The `$id`, as a whole address.
    address: String,
}

/// The innermost schema that is at `at` or holds it. `embedded` has the outermost first.
fn enclosing<'e>(embedded: &'e [Embedded], at: &str) -> Option<&'e Embedded> {
    let inside = format!("{at}/");
    embedded.iter().rfind(|schema| inside.starts_with(&format!("{}/", schema.pointer)))
}

/// Whether what follows a `#` is a JSON pointer, and not an anchor.
fn is_pointer(fragment: &str) -> bool {
    fragment.is_empty() || fragment.starts_with('/')
}

/// A schema may hold others, each with an `$id`. References to and inside those become pointers from the top of the file.
fn unbundled(mut document: Value) -> Value {
    let top = schema_id(&document).unwrap_or_default().to_owned();
    let mut embedded: Vec<Embedded> = Vec::new();
    walk(&mut document, "", &mut |at, schema| {
        let Some(id) = schema.get("$id").and_then(Value::as_str) else { return };
        if at.is_empty() || id.starts_with('#') {
            return;
        }
        let base = enclosing(&embedded, at).map_or(&top, |outer| &outer.address);
        let address = address_of(id.trim_end_matches('#'), base);
        embedded.push(Embedded { pointer: at.to_owned(), address });
    });
    walk(&mut document, "", &mut |at, schema| {
        let Some(Value::String(reference)) = schema.get_mut("$ref") else { return };
        let (target, fragment) = reference.split_once('#').unwrap_or((reference.as_str(), ""));
        let outer = enclosing(&embedded, at);
        let base = outer.map_or(&top, |outer| &outer.address);
        let address = address_of(target, base);
        let home = if target.is_empty() { outer } else { embedded.iter().find(|other| other.address == address) };
        if let Some(home) = home
            && is_pointer(fragment)
        {
            *reference = format!("#{}{fragment}", home.pointer);
        } else if outer.is_some() && !target.is_empty() {
            *reference = format!("{address}#{fragment}");
        }
    });
    document
}

/// Where `target` leads from a schema whose `$id` is `base`. With no whole address to start from, it stays as it is.
fn address_of(target: &str, base: &str) -> String {
    let resolved = || UriRef::parse(target).ok()?.resolve_against(&Uri::parse(base).ok()?).ok();
    resolved().map_or_else(|| target.to_owned(), |address| address.into_string())
}

impl Importer<'_> {
    fn document(&mut self, file: &str) -> Result<Rc<Value>, Problem> {
        if let Some((_, known)) = self.documents.iter().find(|(path, _)| path == file) {
            return Ok(Rc::clone(known));
        }
        let written = self.files.read(file).map_err(|why| {
            Problem::new(format!("cannot read {file}: {why}"), "give the path of a JSON or YAML schema inside the pack")
        })?;
        let document = Rc::new(unbundled(written));
        self.documents.push((file.to_owned(), Rc::clone(&document)));
        Ok(document)
    }

    /// The schema whose `$id` is the target's address, or else the file at that path from `from`.
    fn file_of(&mut self, from: &str, target: &str) -> Option<String> {
        let by_path = beside(from, &decoded(target));
        let Some((_, own)) = self.documents.iter().find(|(path, _)| path == from) else { return by_path };
        let address = address_of(target, schema_id(own).unwrap_or_default());
        if let Some((known, _)) = self.documents.iter().find(|(_, document)| schema_id(document) == Some(&address)) {
            return Some(known.clone());
        }
        // The file that the path names is usually the one, which spares a search.
        if let Some(path) = &by_path {
            let document = self.document(path);
            if document.is_ok_and(|schema| schema_id(&schema).is_none_or(|id| id == address)) {
                return by_path;
            }
        }
        self.files.with_id(&address).or(by_path)
    }

    /// Where a reference in the file `from` leads.
    fn locate(&mut self, from: &str, reference: &str) -> Result<Location, Problem> {
        let (target, fragment) = reference.split_once('#').unwrap_or((reference, ""));
        let file = if target.is_empty() { Some(from.to_owned()) } else { self.file_of(from, target) };
        let Some(file) = file else {
            let help =
                "copy that schema into the pack, beside this one, and keep its `$id` or refer to it by a relative path";
            return Err(Problem::new(format!("`{reference}` is outside the pack"), help));
        };
        let document = self.document(&file)?;
        let fragment = decoded(fragment);
        let pointer = if is_pointer(&fragment) {
            document.pointer(&fragment).is_some().then_some(fragment)
        } else {
            anchored(&document, &fragment)
        };
        let Some(pointer) = pointer else {
            let message = format!("`{reference}` leads to nothing in {file}");
            return Err(Problem::new(message, "check the part after `#`"));
        };
        Ok(Location { file, pointer })
    }

    /// Where the schema of one entry is. That of a whole file, or one that only points on, stands for it.
    fn locate_entry(&mut self, declared: &str) -> Result<Location, Problem> {
        const MOST_HOPS: usize = 16;
        let mut location = self.locate("", declared)?;
        for _ in 0..MOST_HOPS {
            let document = self.document(&location.file)?;
            let schema = document.pointer(&location.pointer).unwrap_or(&Value::Null);
            if let Some(target) = schema["$ref"].as_str()
                && !says_more_than_its_reference(schema, is_before_2019(&document))
            {
                location = self.locate(&location.file, target)?;
            } else if schema["type"] == "array" && schema["items"].is_object() {
                location.pointer.push_str("/items");
            } else {
                break;
            }
        }
        Ok(location)
    }

    /// A reference to the definition that `target` becomes. One not met before is named, and waits its turn.
    fn reference(&mut self, from: &str, target: &str) -> Result<Value, Problem> {
        let location = self.locate(from, target)?;
        if !self.names.contains_key(&location) {
            if self.names.len() == MOST_DEFINITIONS {
                let message = format!("this schema has more than {MOST_DEFINITIONS} definitions");
                return Err(Problem::new(message, "point at the part that describes one entry"));
            }
            let name = self.free_name(&location.suggested_name());
            self.names.insert(location.clone(), name);
            self.pending.push(location.clone());
        }
        Ok(format!("#/$defs/{}", self.names[&location]).into())
    }

    /// `stem`, with a number after it if it is taken.
    fn free_name(&self, stem: &str) -> String {
        let mut name = stem.to_owned();
        let mut number = 1;
        while self.names.values().any(|taken| *taken == name) {
            number += 1;
            name = format!("{stem}{number}");
        }
        name
    }

    /// The schema in draft 2020-12. `is_old` says that it is written in draft 7 or earlier.
    fn upgraded(&mut self, file: &str, schema: &Value, is_old: bool) -> Result<Value, Problem> {
        let Value::Object(keywords) = schema else { return Ok(schema.clone()) };
        let mut new = Map::new();
        for (key, inner) in keywords.iter().filter(|(key, _)| is_kept(key, keywords, is_old)) {
            let mut upgrade = |schema: &Value| self.upgraded(file, schema, is_old);
            let (key, inner): (&str, Value) = match (key.as_str(), inner) {
                ("$ref" | "$dynamicRef" | "$recursiveRef", Value::String(target)) => {
                    ("$ref", self.reference(file, target)?)
                }
                ("items", Value::Array(items)) => ("prefixItems", items.iter().map(upgrade).collect::<Result<_, _>>()?),
                ("additionalItems", _) if schema["items"].is_array() => ("items", upgrade(inner)?),
                ("additionalItems", _) | ("exclusiveMinimum" | "exclusiveMaximum", Value::Bool(_)) => continue,
                // Draft 4 makes a bound exclusive with a flag beside it.
                ("minimum", _) if schema["exclusiveMinimum"] == true => ("exclusiveMinimum", inner.clone()),
                ("maximum", _) if schema["exclusiveMaximum"] == true => ("exclusiveMaximum", inner.clone()),
                ("dependencies", Value::Object(map)) => {
                    for (property, needs) in map {
                        add_dependency(&mut new, property, upgrade(needs)?);
                    }
                    continue;
                }
                (key, _) if ONE.contains(&key) => (key, upgrade(inner)?),
                (key, Value::Array(items)) if LIST.contains(&key) => {
                    (key, items.iter().map(upgrade).collect::<Result<_, _>>()?)
                }
                (key, Value::Object(map)) if MAP.contains(&key) => {
                    let mut schemas = Map::new();
                    for (name, named) in map {
                        schemas.insert(name.clone(), upgrade(named)?);
                    }
                    (key, Value::Object(schemas))
                }
                // These hold data, in which `$comment` is a key like any other.
                ("const" | "enum" | "default", _) => (key, inner.clone()),
                (key, _) => (key, without_comments(inner)),
            };
            new.insert(key.to_owned(), inner);
        }
        Ok(Value::Object(new))
    }
}

/// An old `dependencies` mixes lists of keys with schemas. Draft 2020-12 has a keyword for each.
fn add_dependency(keywords: &mut Map<String, Value>, property: &str, needs: Value) {
    let keyword = if needs.is_array() { "dependentRequired" } else { "dependentSchemas" };
    if let Value::Object(known) = keywords.entry(keyword).or_insert(json!({})) {
        known.insert(property.to_owned(), needs);
    }
}

fn without_comments(value: &Value) -> Value {
    match value {
        Value::Object(map) => {
            let kept = map.iter().filter(|(key, _)| *key != "$comment");
            Value::Object(kept.map(|(key, inner)| (key.clone(), without_comments(inner))).collect())
        }
        Value::Array(items) => items.iter().map(without_comments).collect(),
        other => other.clone(),
    }
}

/// `relative`, from the folder of `file`. `None` if it leaves the pack.
fn beside(file: &str, relative: &str) -> Option<String> {
    if relative.contains([':', '\\']) || relative.starts_with('/') {
        return None;
    }
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

fn decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The pointer to the schema that has this anchor.
fn anchored(schema: &Value, anchor: &str) -> Option<String> {
    let is_anchor = |key: &str| schema[key].as_str() == Some(anchor);
    // Older drafts write an anchor as an id that starts with `#`.
    let is_id = |key: &str| schema[key].as_str().and_then(|id| id.strip_prefix('#')) == Some(anchor);
    if is_anchor("$anchor") || is_anchor("$dynamicAnchor") || is_id("$id") || is_id("id") {
        return Some(String::new());
    }
    let below = |step: &str, inner: &Value| anchored(inner, anchor).map(|rest| format!("/{}{rest}", escaped(step)));
    match schema {
        Value::Object(map) => map.iter().find_map(|(key, inner)| below(key, inner)),
        Value::Array(items) => items.iter().enumerate().find_map(|(index, inner)| below(&index.to_string(), inner)),
        _ => None,
    }
}

/// A schema that applies itself to the same value, or many others to it, would never finish checking.
fn check_for_circles(definitions: &Map<String, Value>) -> Result<(), Problem> {
    const MOST_STEPS: usize = 20_000;
    for (name, schema) in definitions {
        let mut steps_left = MOST_STEPS;
        if is_finite(schema, definitions, 0, &mut steps_left) {
            continue;
        }
        let message = if name == ROOT {
            "the definition refers to itself without end".to_owned()
        } else {
            format!("the definition `{}` refers to itself without end", name.replace(ROOT, ""))
        };
        return Err(Problem::new(message, "a `$ref` may lead back only from inside `properties` or `items`"));
    }
    Ok(())
}

fn is_finite(schema: &Value, definitions: &Map<String, Value>, depth: usize, steps_left: &mut usize) -> bool {
    const DEEPEST: usize = 64;
    *steps_left = steps_left.saturating_sub(1);
    if depth >= DEEPEST || *steps_left == 0 {
        return false;
    }
    let target = referent(schema).and_then(|name| definitions.get(name));
    let single = ["not", "if", "then", "else"].into_iter().filter_map(|key| schema.get(key));
    let listed = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    let dependent = schema["dependentSchemas"].as_object().into_iter().flat_map(Map::values);
    let mut applied = target.into_iter().chain(single).chain(listed).chain(dependent);
    applied.all(|inner| is_finite(inner, definitions, depth + 1, steps_left))
}
