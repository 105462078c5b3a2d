//! TypeScript types, from the bundle's schema.

use std::collections::HashSet;

use dossier_schema::{BundleEntry, Model};
use serde_json::{Map, Value};

use super::{Outgoing, bundle_schema};

/// Where the loader gives a `bigint`, since a JavaScript number would round what the bundle holds.
#[derive(Clone, Copy)]
struct Wide<'w> {
    fields: &'w HashSet<String>,
    is_inside_one: bool,
}

fn is_too_wide_for_javascript(value: &Value) -> bool {
    const LARGEST_EXACT: u128 = (1 << 53) - 1;
    let whole = value.as_number().and_then(|number| number.as_i128());
    whole.is_some_and(|whole| whole.unsigned_abs() > LARGEST_EXACT)
}

fn wide_fields(model: &Model, bundle: &Outgoing) -> HashSet<String> {
    let mut fields = HashSet::new();
    for kind in bundle.kinds.keys() {
        let Some(entries) = bundle.content.get(kind) else { continue };
        for entry in entries.values() {
            model.shape(kind).walk(&entry.value(), &mut |path, _, value| {
                if is_too_wide_for_javascript(value) {
                    // A map's own keys are no fields, so the one above counts too.
                    fields.extend(path.keys().rev().take(2).map(str::to_owned));
                }
            });
        }
    }
    fields
}

/// A pack's words must not end the comment that they are in.
fn comment(schema: &Value, indent: &str) -> String {
    let help = schema["description"]
        .as_str()
        .unwrap_or_default()
        .replace("*/", "*\\/")
        .replace('@', "\\@")
        .replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
    if help.trim().is_empty() { String::new() } else { format!("{indent}/** {} */\n", help.trim()) }
}

/// A long union takes a line for each part.
fn union_of(parts: &[String], indent: &str) -> String {
    let length: usize = parts.iter().map(String::len).sum();
    if length < 90 { parts.join(" | ") } else { parts.iter().map(|part| format!("\n{indent}  | {part}")).collect() }
}

fn type_of(schema: &Value, indent: &str, wide: Wide<'_>) -> String {
    if let Some(name) = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
        return name.to_owned();
    }
    if let Some(values) = schema["enum"].as_array() {
        let literals: Vec<String> = values.iter().map(Value::to_string).collect();
        return union_of(&literals, indent);
    }
    if let Some(branches) = schema["anyOf"].as_array() {
        let inner = format!("{indent}    ");
        let types: Vec<String> = branches.iter().map(|branch| type_of(branch, &inner, wide)).collect();
        return union_of(&types, indent);
    }
    match schema["type"].as_str() {
        Some("integer" | "number") if wide.is_inside_one => "number | bigint".into(),
        Some("integer" | "number") => "number".into(),
        Some(plain @ ("string" | "boolean" | "null")) => plain.into(),
        Some("array") => {
            let item = type_of(&schema["items"], indent, wide);
            if item.contains(" | ") { format!("({item})[]") } else { format!("{item}[]") }
        }
        Some("object") => match schema["properties"].as_object() {
            Some(fields) => record_type(schema, fields, indent, wide),
            None => format!("{{ [key: string]: {} }}", type_of(&schema["additionalProperties"], indent, wide)),
        },
        _ => "unknown".into(),
    }
}

fn record_type(schema: &Value, fields: &Map<String, Value>, indent: &str, wide: Wide<'_>) -> String {
    let inner = format!("{indent}  ");
    let mut body = String::new();
    for (key, field) in fields {
        let is_required = schema["required"].as_array().is_some_and(|keys| keys.iter().any(|known| known == key));
        let optional = if is_required { "" } else { "?" };
        let wide = Wide { is_inside_one: wide.fields.contains(key), ..wide };
        body += &comment(field, &inner);
        body += &format!("{inner}{}{optional}: {};\n", property_name(key), type_of(field, &inner, wide));
    }
    if schema["additionalProperties"].as_bool() == Some(true) {
        body += &format!("{inner}[key: string]: unknown;\n");
    }
    format!("{{\n{body}{indent}}}")
}

/// A key that is no plain identifier goes in quotes.
fn property_name(key: &str) -> String {
    let is_plain = key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_plain { key.to_owned() } else { Value::from(key).to_string() }
}

fn declaration(name: &str, schema: &Value, wide: Wide<'_>) -> String {
    let comment = comment(schema, "");
    let body = type_of(schema, "", wide);
    if schema.get("properties").is_some() {
        format!("\n{comment}export interface {name} {body}\n")
    } else {
        format!("\n{comment}export type {name} = {body};\n")
    }
}

/// The text of `bundle.d.ts`.
pub(crate) fn typescript(model: &Model, bundle: &Outgoing) -> String {
    let wide = Wide { fields: &wide_fields(model, bundle), is_inside_one: false };
    let schema = bundle_schema(model);
    let definitions = schema["$defs"].as_object().into_iter().flatten();
    let declarations: String = definitions.map(|(name, schema)| declaration(name, schema, wide)).collect();
    // A long union starts on the next line, which leaves a space at the end of this one.
    let declarations = declarations.replace(" \n", "\n");
    format!("// The types of bundle.json. `dossier export` writes this file.\n{declarations}")
}
