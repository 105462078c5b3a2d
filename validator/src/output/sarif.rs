//! SARIF 2.1.0, for code scanning.

use dossier_content::{Diagnostic, Place};
use dossier_schema::{Code, Severity};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::Report;
use crate::explain;

#[derive(Serialize)]
pub(super) struct Log<'r> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<'r>; 1],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run<'r> {
    tool: Value,
    column_kind: &'static str,
    #[serde(serialize_with = "write_results")]
    results: Report<'r>,
}

/// One at a time, since a large pack's would not all fit in memory as values.
fn write_results<S: Serializer>(report: &Report<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(report.checked.diagnostics.iter().map(|diagnostic| result(report, diagnostic)))
}

pub(super) fn document<'r>(report: &Report<'r>) -> Log<'r> {
    let rules: Vec<Value> = Code::ALL.iter().copied().map(rule).collect();
    let tool = json!({ "driver": { "name": "Dossier", "version": env!("CARGO_PKG_VERSION"), "rules": rules } });
    Log {
        schema: "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        version: "2.1.0",
        runs: [Run { tool, column_kind: "unicodeCodePoints", results: *report }],
    }
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    }
}

fn rule(code: Code) -> Value {
    let explanation = explain(code);
    json!({
        "id": code,
        "shortDescription": { "text": without_placeholders(explanation.summary) },
        "fullDescription": { "text": without_placeholders(explanation.summary) },
        "help": { "text": without_placeholders(explanation.page), "markdown": without_placeholders(explanation.page) },
        "defaultConfiguration": { "level": level(code.default_severity()) },
    })
}

fn result(report: &Report<'_>, diagnostic: &Diagnostic) -> Value {
    let related = diagnostic.related.iter().enumerate().map(|(index, (place, why))| {
        json!({ "id": index, "physicalLocation": location(report, place), "message": message(why) })
    });
    json!({
        "ruleId": diagnostic.code,
        "ruleIndex": Code::ALL.iter().position(|code| *code == diagnostic.code),
        "level": level(diagnostic.severity),
        "message": message(&format!("{}\n{}", diagnostic.message, diagnostic.help)),
        "locations": [{ "physicalLocation": location(report, &diagnostic.place) }],
        "relatedLocations": related.collect::<Vec<_>>(),
    })
}

/// In SARIF, braces mark a message's arguments unless they are doubled.
fn without_placeholders(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

/// Square brackets would make a link out of a pack's own text.
fn message(text: &str) -> Value {
    json!({ "text": without_placeholders(text).replace('[', "\\[").replace(']', "\\]") })
}

fn location(report: &Report<'_>, place: &Place) -> Value {
    let (line, column) = place.start();
    let (end_line, end_column) = place.end();
    json!({
        "artifactLocation": { "uri": uri(&report.path(place.file.label())) },
        "region": { "startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column },
    })
}

fn uri(path: &str) -> String {
    let encode = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    let (start, rest) = match path.as_bytes() {
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => (format!("file:///{}", &path[..2]), &path[2..]),
        [b'/', b'/', ..] => ("file:".to_owned(), path),
        [b'/', ..] => ("file://".to_owned(), path),
        _ => (String::new(), path),
    };
    start + &rest.bytes().map(encode).collect::<String>()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_sort_of_path_becomes_a_uri() {
        assert_eq!(
            ["a b/c", "/a", "C:/a", "//server/a"].map(super::uri),
            ["a%20b/c", "file:///a", "file:///C:/a", "file://server/a"]
        );
    }
}
