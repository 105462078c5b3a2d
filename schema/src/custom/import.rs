//! A schema of any draft from 4 on, and the files that it refers to, as one set of draft 2020-12 definitions.

use std::collections::HashMap;
use std::rc::Rc;

use fluent_uri::{Uri, UriRef};
use serde_json::{Map, Value, json};

use super::{ROOT, SchemaSource, schema_id};
use crate::json_schema::referent;
use crate::pascal_case;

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

/// A message and a remedy.
type Fault = (String, String);

struct Importer<'i> {
    files: &'i mut dyn SchemaSource,
    documents: Vec<(String, Rc<Value>)>,
    /// By file and pointer.
    names: HashMap<(String, String), String>,
    pending: Vec<(String, String)>,
}

pub(super) fn import(location: &str, files: &mut dyn SchemaSource) -> Result<Map<String, Value>, Fault> {
    let mut importer = Importer { files, documents: Vec::new(), names: HashMap::new(), pending: Vec::new() };
    let mut start = importer.locate("", location)?;
    // The schema of a whole file, or one that only points on, stands for the entry's.
    for _ in 0..16 {
        let document = importer.document(&start.0)?;
        let schema = document.pointer(&start.1).unwrap_or(&Value::Null);

        let says_more = schema.get("properties").is_some()
            || !is_before_2019(&document)
                && ["required", "allOf", "anyOf", "oneOf", "not", "if", "dependentRequired", "unevaluatedProperties"]
                    .iter()
                    .any(|key| schema.get(key).is_some());
        start = match schema["$ref"].as_str().filter(|_| !says_more) {
            Some(target) => importer.locate(&start.0, target)?,
            None if schema["type"] == "array" && schema["items"].is_object() => (start.0, start.1 + "/items"),
            None => break,
        };
    }
    importer.names.insert(start.clone(), ROOT.to_owned());
    importer.pending.push(start);
    let mut definitions = Map::new();
    while let Some(place) = importer.pending.pop() {
        let document = importer.document(&place.0)?;

        let schema = importer.upgraded(
            &place.0,
            document.pointer(&place.1).unwrap_or(&Value::Null),
            is_before_2019(&document),
        )?;
        definitions.insert(importer.names[&place].clone(), schema);
    }
    if !definitions[ROOT].is_object() {
        return Err((
            format!("{location} is not a schema"),
            "describe one entry, as in `{\"type\": \"object\", \"properties\": {...}}`".into(),
        ));
    }
    check_for_circles(&definitions)?;
    Ok(definitions)
}

fn is_before_2019(document: &Value) -> bool {
    document["$schema"].as_str().is_some_and(|draft| draft.contains("draft-0"))
}

/// A schema may hold others, each with an `$id`. References to and inside those become pointers from the top of the file.
fn unbundled(mut document: Value) -> Value {
    fn each(value: &mut Value, at: &str, visit: &mut dyn FnMut(&str, &mut Value)) {
        visit(at, value);
        let below = |key: &str| format!("{at}/{}", key.replace('~', "~0").replace('/', "~1").replace('%', "%25"));
        match value {
            Value::Object(map) => {
                for (key, inner) in map.iter_mut() {
                    each(inner, &below(key), visit);
                }
            }
            Value::Array(items) => {
                for (index, inner) in items.iter_mut().enumerate() {
                    each(inner, &below(&index.to_string()), visit);
                }
            }
            _ => {}
        }
    }
    // Each with its whole address, outermost first.
    let mut held: Vec<(String, String)> = Vec::new();
    let top = schema_id(&document).unwrap_or_default().to_owned();
    let around = |held: &[(String, String)], at: &str| {
        held.iter().rfind(|(place, _)| format!("{at}/").starts_with(&format!("{place}/"))).cloned()
    };
    each(&mut document, "", &mut |at, schema| {
        if let Some(id) = schema.get("$id").and_then(Value::as_str).filter(|id| !at.is_empty() && !id.starts_with('#'))
        {
            let base = around(&held, at).map_or(top.clone(), |(_, base)| base);
            held.push((at.to_owned(), address_of(id.trim_end_matches('#'), &base)));
        }
    });
    each(&mut document, "", &mut |at, schema| {
        let Some(Value::String(reference)) = schema.get_mut("$ref") else { return };
        let (target, fragment) = reference.split_once('#').unwrap_or((reference.as_str(), ""));
        let own = around(&held, at);
        let address = address_of(target, own.as_ref().map_or(&top, |(_, base)| base));
        let home = if target.is_empty() { own.as_ref() } else { held.iter().find(|(_, id)| *id == address) };
        match home.filter(|_| fragment.is_empty() || fragment.starts_with('/')) {
            Some((place, _)) => *reference = format!("#{place}{fragment}"),
            None if own.is_some() && !target.is_empty() => *reference = format!("{address}#{fragment}"),
            None => {}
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
    fn document(&mut self, file: &str) -> Result<Rc<Value>, Fault> {
        if let Some((_, known)) = self.documents.iter().find(|(path, _)| path == file) {
            return Ok(Rc::clone(known));
        }
        let document = Rc::new(self.files.read(file).map(unbundled).map_err(|why| {
            (format!("cannot read {file}: {why}"), "give the path of a JSON or YAML schema inside the pack".to_owned())
        })?);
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
        let is_the_one = |schema: Rc<Value>| schema_id(&schema).is_none_or(|id| id == address);
        if by_path.as_ref().is_some_and(|path| self.document(path).is_ok_and(is_the_one)) {
            return by_path;
        }
        self.files.with_id(&address).or(by_path)
    }

    /// The file and the pointer that a reference in `from` leads to.
    fn locate(&mut self, from: &str, reference: &str) -> Result<(String, String), Fault> {
        let (target, fragment) = reference.split_once('#').unwrap_or((reference, ""));
        let file = if target.is_empty() { Some(from.to_owned()) } else { self.file_of(from, target) };
        let file = file.ok_or_else(|| {
            let help =
                "copy that schema into the pack, beside this one, and keep its `$id` or refer to it by a relative path";
            (format!("`{reference}` is outside the pack"), help.to_owned())
        })?;
        let document = self.document(&file)?;
        let fragment = decoded(fragment);
        let pointer = if fragment.is_empty() || fragment.starts_with('/') {
            document.pointer(&fragment).map(|_| fragment)
        } else {
            anchored(&document, &fragment)
        };
        Ok((
            file.clone(),
            pointer.ok_or_else(|| {
                (format!("`{reference}` leads to nothing in {file}"), "check the part after `#`".to_owned())
            })?,
        ))
    }

    fn reference(&mut self, from: &str, target: &str) -> Result<Value, Fault> {
        let place = self.locate(from, target)?;
        if !self.names.contains_key(&place) {
            if self.names.len() == MOST_DEFINITIONS {
                return Err((
                    format!("this schema has more than {MOST_DEFINITIONS} definitions"),
                    "point at the part that describes one entry".into(),
                ));
            }
            let last = |text: &str| {
                pascal_case(
                    text.rsplit('/')
                        .next()
                        .and_then(|name| name.split('.').next())
                        .unwrap_or_default()
                        .trim_start_matches("Entry"),
                )
            };
            let stem = format!(
                "{ROOT}{}",
                Some(last(if place.1.is_empty() { &place.0 } else { &place.1 }))
                    .filter(|stem| !stem.is_empty())
                    .unwrap_or("Part".into())
            );
            let free = std::iter::once(stem.clone())
                .chain((2..).map(|number| format!("{stem}{number}")))
                .find(|name| self.names.values().all(|taken| taken != name));
            self.names.insert(place.clone(), free.unwrap_or_default());
            self.pending.push(place.clone());
        }
        Ok(format!("#/$defs/{}", self.names[&place]).into())
    }

    /// Up to draft 7, which `is_old` means, a reference hides the keywords beside it.
    fn upgraded(&mut self, file: &str, schema: &Value, is_old: bool) -> Result<Value, Fault> {
        let Value::Object(keywords) = schema else { return Ok(schema.clone()) };
        let is_kept = |key: &str| {
            !SPENT.contains(&key)
                && (!is_old
                    || !keywords.contains_key("$ref")
                    || ["$ref", "description", "title"].contains(&key)
                    || key.starts_with("x-"))
        };
        let mut new = Map::new();
        for (key, inner) in keywords.iter().filter(|(key, _)| is_kept(key)) {
            let mut each = |schema: &Value| self.upgraded(file, schema, is_old);
            let (key, inner): (&str, Value) = match (key.as_str(), inner) {
                ("$ref" | "$dynamicRef" | "$recursiveRef", Value::String(target)) => {
                    ("$ref", self.reference(file, target)?)
                }
                ("items", Value::Array(items)) => ("prefixItems", items.iter().map(each).collect::<Result<_, _>>()?),
                ("additionalItems", _) if schema["items"].is_array() => ("items", each(inner)?),
                ("additionalItems", _) | ("exclusiveMinimum" | "exclusiveMaximum", Value::Bool(_)) => continue,
                ("minimum", _) if schema["exclusiveMinimum"] == true => ("exclusiveMinimum", inner.clone()),
                ("maximum", _) if schema["exclusiveMaximum"] == true => ("exclusiveMaximum", inner.clone()),
                ("dependencies", Value::Object(map)) => {
                    for (property, needs) in map {
                        let keyword = if needs.is_array() { "dependentRequired" } else { "dependentSchemas" };
                        let known = new.entry(keyword).or_insert(json!({})).as_object_mut();
                        if let Some((known, needs)) = known.zip(Some(each(needs)?)) {
                            known.insert(property.clone(), needs);
                        }
                    }
                    continue;
                }
                (key, _) if ONE.contains(&key) => (key, each(inner)?),
                (key, Value::Array(items)) if LIST.contains(&key) => {
                    (key, items.iter().map(each).collect::<Result<_, _>>()?)
                }
                (key, Value::Object(map)) if MAP.contains(&key) => (
                    key,
                    Value::Object(
                        map.iter()
                            .map(|(name, inner)| Ok((name.clone(), each(inner)?)))
                            .collect::<Result<_, Fault>>()?,
                    ),
                ),
                ("const" | "enum" | "default", _) => (key, inner.clone()),
                (key, _) => (key, without_comments(inner)),
            };
            new.insert(key.to_owned(), inner);
        }
        Ok(Value::Object(new))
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
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in Some(relative).filter(|path| !path.contains([':', '\\']) && !path.starts_with('/'))?.split('/') {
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
    let names_it = |key: &&str| {
        schema[key]
            .as_str()
            .is_some_and(|own| if key.ends_with("id") { own.strip_prefix('#') == Some(anchor) } else { own == anchor })
    };
    if ["$anchor", "$dynamicAnchor", "$id", "id"].iter().any(names_it) {
        return Some(String::new());
    }
    let below = |step: String, inner: &Value| {
        Some(format!("/{}{}", step.replace('~', "~0").replace('/', "~1"), anchored(inner, anchor)?))
    };
    match schema {
        Value::Object(map) => map.iter().find_map(|(key, inner)| below(key.clone(), inner)),
        Value::Array(items) => items.iter().enumerate().find_map(|(index, inner)| below(index.to_string(), inner)),
        _ => None,
    }
}

/// A schema that applies itself to the same value, or many others to it, would never finish checking.
fn check_for_circles(definitions: &Map<String, Value>) -> Result<(), Fault> {
    fn is_finite(schema: &Value, definitions: &Map<String, Value>, depth: usize, budget: &mut usize) -> bool {
        let target = referent(schema).and_then(|name| definitions.get(name));
        let single = ["not", "if", "then", "else"].into_iter().filter_map(|key| schema.get(key));
        let listed = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
        let dependent = schema["dependentSchemas"].as_object().into_iter().flat_map(Map::values);
        *budget = budget.saturating_sub(1);
        depth < 64
            && *budget > 0
            && target
                .into_iter()
                .chain(single)
                .chain(listed)
                .chain(dependent)
                .all(|inner| is_finite(inner, definitions, depth + 1, budget))
    }
    match definitions.iter().find(|(_, schema)| !is_finite(schema, definitions, 0, &mut 20_000)) {
        Some((name, _)) => Err((
            format!("the definition `{}` refers to itself without end", name.replace(ROOT, "")).replace(" ``", ""),
            "a `$ref` may lead back only from inside `properties` or `items`".into(),
        )),
        None => Ok(()),
    }
}
