//! New values as YAML, in the style of hand-written packs.

use std::fmt::Write;

use serde_json::Value;

use super::tree::plain_value;

const WIDTH: usize = 100;

/// A value as a whole YAML document.
pub fn to_yaml(value: &Value) -> String {
    block(value, 0) + "\n"
}

/// A value on one line.
pub fn to_flow_yaml(value: &Value) -> String {
    inline(value, false, false)
}

/// A value as JSON on one line, with the spaces that people write.
pub(crate) fn to_json_line(value: &Value) -> String {
    inline(value, true, true)
}

/// Whether any YAML reader, one for version 1.1 too, reads `text` unquoted as this same string.
fn can_be_plain(text: &str, in_flow: bool) -> bool {
    const KEYWORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    starts_like_text(text)
        && !text.ends_with([' ', ':'])
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(text))
        && plain_value(text).is_none()
        && !text.contains(": ")
        && !text.contains(" #")
        && !text.contains(needs_escape)
        && !(in_flow && text.contains([',', '[', ']', '{', '}', ':', '?']))
}

fn starts_like_text(text: &str) -> bool {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        // It must be a formula, a version or a phrase. Anything else might be read as a number, a date or a time.
        let is_formula = text.contains(['*', '/', '<', '>']);
        let is_version = text.matches('.').count() > 1;
        let is_phrase = text.contains(' ') && !text.contains(':');
        return is_formula || is_version || is_phrase;
    }
    let is_path = text.starts_with("./") || text.starts_with("../");
    is_path || text.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '('))
}

fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Valid as both YAML and JSON.
pub(super) fn double_quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted.push_str("\\n"),
            '\t' => quoted.push_str("\\t"),
            _ if needs_escape(c) => {
                // Writing to a string cannot fail.
                let _ = write!(quoted, "\\u{:04x}", u32::from(c));
            }
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

pub(super) fn single_quoted(text: &str) -> Option<String> {
    (!text.contains(needs_escape)).then(|| format!("'{}'", text.replace('\'', "''")))
}

/// `text` as a `|` or `>` block, if it is simple enough to read back the same.
pub(super) fn block_scalar(text: &str, folded: bool, indent: usize) -> Option<String> {
    let body = text.strip_suffix('\n').unwrap_or(text);
    let is_simple = |line: &str| line.trim() == line && !line.contains(needs_escape);
    if body.trim() != body || body.is_empty() || !body.split('\n').all(is_simple) {
        return None;
    }
    let folded = folded && !body.contains('\n') && !body.contains("  ");
    let mut lines: Vec<String> = Vec::new();
    for piece in body.split(if folded { ' ' } else { '\n' }) {
        match lines.last_mut() {
            Some(line) if folded && indent + line.len() + piece.len() < WIDTH => line.extend([" ", piece]),
            _ => lines.push(piece.to_owned()),
        }
    }
    let mut written = String::from(if folded { '>' } else { '|' });
    if !text.ends_with('\n') {
        written.push('-');
    }
    let padding = " ".repeat(indent);
    for line in &lines {
        written.push('\n');
        if !line.is_empty() {
            written.push_str(&padding);
            written.push_str(line);
        }
    }
    Some(written)
}

pub(super) fn string(text: &str, in_flow: bool) -> String {
    if can_be_plain(text, in_flow) { text.to_owned() } else { double_quoted(text) }
}

/// A value on one line.
pub(super) fn inline(value: &Value, in_flow: bool, json: bool) -> String {
    let quote = |text: &str, in_flow| if json { double_quoted(text) } else { string(text, in_flow) };
    match value {
        Value::String(text) => quote(text, in_flow),
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| inline(item, true, json)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(map) => {
            let pairs = map.iter().map(|(key, value)| format!("{}: {}", quote(key, true), inline(value, true, json)));
            format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// Whether a key's value reads best on the key's own line.
pub(super) fn fits_inline(value: &Value, indent: usize) -> bool {
    let is_scalar = |value: &Value| !value.is_array() && !value.is_object();
    let is_flat = match value {
        Value::Array(items) => items.iter().all(is_scalar),
        Value::Object(map) => map.values().all(is_scalar),
        _ => return true,
    };
    let length = inline(value, false, false).len();
    let is_empty = length == "[]".len();
    is_flat && (is_empty || indent + length < WIDTH)
}

/// `key: value`, starting at column `indent`. Only the later lines carry their indentation.
pub(super) fn pair(key: &str, value: &Value, indent: usize) -> String {
    let key = string(key, false);
    if fits_inline(value, indent + key.len()) {
        format!("{key}: {}", inline(value, false, false))
    } else {
        format!("{key}:\n{:pad$}{}", "", block(value, indent + 2), pad = indent + 2)
    }
}

pub(super) fn item(value: &Value, indent: usize) -> String {
    format!("- {}", block(value, indent + 2))
}

pub(super) fn block(value: &Value, indent: usize) -> String {
    let lines: Vec<String> = match value {
        Value::Array(items) if !items.is_empty() => items.iter().map(|value| item(value, indent)).collect(),
        Value::Object(map) if !map.is_empty() => map.iter().map(|(key, value)| pair(key, value, indent)).collect(),
        _ => return inline(value, false, false),
    };
    lines.join(&format!("\n{:indent$}", ""))
}

/// JSON over several lines, with the indent of the first line in `model` that has one.
pub(crate) fn json_indented_like(model: &str, value: &Value) -> String {
    let indents =
        model.lines().filter(|line| !line.trim().is_empty()).map(|line| &line[..line.len() - line.trim_start().len()]);
    let indent = indents.into_iter().find(|indent| !indent.is_empty()).unwrap_or("  ");
    let formatter = serde_json::ser::PrettyFormatter::with_indent(indent.as_bytes());
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), formatter);
    // Writing a value to memory cannot fail.
    let _ = serde::Serialize::serialize(value, &mut serializer);
    String::from_utf8_lossy(&serializer.into_inner()).into_owned()
}
