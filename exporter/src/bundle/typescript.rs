//! TypeScript types, from the bundle's schema.

use dossier_schema::Model;
use serde_json::Value;

use super::bundle_schema;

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

fn type_of(schema: &Value, indent: &str) -> String {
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
        return union(branches.iter().map(|branch| type_of(branch, &format!("{indent}    "))).collect());
    }
    match (schema["type"].as_str(), schema["properties"].as_object()) {
        (Some("integer" | "number"), _) => "number".into(),
        (Some(plain @ ("string" | "boolean" | "null")), _) => plain.into(),
        (Some("array"), _) => Some(type_of(&schema["items"], indent))
            .map(|item| if item.contains(" | ") { format!("({item})[]") } else { format!("{item}[]") })
            .unwrap_or_default(),
        (Some("object"), None) => format!("{{ [key: string]: {} }}", type_of(&schema["additionalProperties"], indent)),
        (Some("object"), Some(fields)) => {
            let inner = format!("{indent}  ");
            let field = |(key, field): (&String, &Value)| {
                let is_plain = key.starts_with(|c: char| c.is_ascii_alphabetic())
                    && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                let is_required =
                    schema["required"].as_array().is_some_and(|keys| keys.iter().any(|known| known == key));
                let key = if is_plain { key.clone() } else { Value::from(key.as_str()).to_string() };
                format!(
                    "{}{inner}{key}{}: {};\n",
                    comment(field, &inner),
                    if is_required { "" } else { "?" },
                    type_of(field, &inner)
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
pub(crate) fn typescript(model: &Model) -> String {
    let schema = bundle_schema(model);
    let declaration = |(name, schema): (&String, &Value)| match schema.get("properties") {
        Some(_) => format!("\n{}export interface {name} {}\n", comment(schema, ""), type_of(schema, "")),
        None => format!("\n{}export type {name} = {};\n", comment(schema, ""), type_of(schema, "")),
    };
    let declarations: String = schema["$defs"].as_object().into_iter().flatten().map(declaration).collect();
    format!("// The types of bundle.json. `dossier export` writes this file.\n{}", declarations.replace(" \n", "\n"))
}
