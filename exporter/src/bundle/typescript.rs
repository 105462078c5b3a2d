//! TypeScript types, from the bundle's schema.

use std::collections::HashSet;

use dossier_schema::{Bundle, Model};
use serde_json::Value;

use super::bundle_schema;

/// Where the loader gives a `bigint`, since a JavaScript number would round what the bundle holds.
#[derive(Clone, Copy)]
struct Wide<'w> {
    fields: &'w HashSet<String>,
    is_inside_one: bool,
}

fn wide_fields(model: &Model, bundle: &Bundle) -> HashSet<String> {
    const EXACT: u128 = (1 << 53) - 1;
    let mut fields = HashSet::new();
    for kind in bundle.kinds.keys() {
        for entry in bundle.content.get(kind).into_iter().flat_map(|entries| entries.values()) {
            model.shape(kind).walk(entry, &mut |path, _, value| {
                if value
                    .as_number()
                    .and_then(|number| number.as_i128())
                    .is_some_and(|whole| whole.unsigned_abs() > EXACT)
                {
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

fn type_of(schema: &Value, indent: &str, wide: Wide<'_>) -> String {
    let union = |parts: Vec<String>| {
        if parts.iter().map(String::len).sum::<usize>() < 90 {
            parts.join(" | ")
        } else {
            parts.iter().map(|part| format!("\n{indent}  | {part}")).collect()
        }
    };
    if let Some(name) = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
        return name.to_owned();
    } else if let Some(values) = schema["enum"].as_array() {
        return union(values.iter().map(Value::to_string).collect());
    } else if let Some(branches) = schema["anyOf"].as_array() {
        return union(branches.iter().map(|branch| type_of(branch, &format!("{indent}    "), wide)).collect());
    }
    match (schema["type"].as_str(), schema["properties"].as_object()) {
        (Some("integer" | "number"), _) if wide.is_inside_one => "number | bigint".into(),
        (Some("integer" | "number"), _) => "number".into(),
        (Some(plain @ ("string" | "boolean" | "null")), _) => plain.into(),
        (Some("array"), _) => Some(type_of(&schema["items"], indent, wide))
            .map(|item| if item.contains(" | ") { format!("({item})[]") } else { format!("{item}[]") })
            .unwrap_or_default(),
        (Some("object"), None) => {
            format!("{{ [key: string]: {} }}", type_of(&schema["additionalProperties"], indent, wide))
        }
        (Some("object"), Some(fields)) => {
            let inner = format!("{indent}  ");
            let field = |(key, field): (&String, &Value)| {
                let wide = Wide { is_inside_one: wide.fields.contains(key), ..wide };
                let is_plain = key.starts_with(|c: char| c.is_ascii_alphabetic())
                    && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                let is_required =
                    schema["required"].as_array().is_some_and(|keys| keys.iter().any(|known| known == key));
                let key = if is_plain { key.clone() } else { Value::from(key.as_str()).to_string() };
                format!(
                    "{}{inner}{key}{}: {};\n",
                    comment(field, &inner),
                    if is_required { "" } else { "?" },
                    type_of(field, &inner, wide)
                )
            };
            let rest = if schema["additionalProperties"] == true {
                format!("{inner}[key: string]: unknown;\n")
            } else {
                String::new()
            };
            format!("{{\n{}{rest}{indent}}}", fields.iter().map(field).collect::<String>())
        }
        _ => "unknown".into(),
    }
}

/// The text of `bundle.d.ts`.
pub(crate) fn typescript(model: &Model, bundle: &Bundle) -> String {
    let wide = Wide { fields: &wide_fields(model, bundle), is_inside_one: false };
    let schema = bundle_schema(model);
    let declaration = |(name, schema): (&String, &Value)| match schema.get("properties") {
        Some(_) => format!("\n{}export interface {name} {}\n", comment(schema, ""), type_of(schema, "", wide)),
        None => format!("\n{}export type {name} = {};\n", comment(schema, ""), type_of(schema, "", wide)),
    };
    let declarations: String = schema["$defs"].as_object().into_iter().flatten().map(declaration).collect();
    format!("// The types of bundle.json. `dossier export` writes this file.\n{}", declarations.replace(" \n", "\n"))
}
