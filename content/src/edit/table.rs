//! Changing the rows of a CSV or TSV file, cell by cell.

use std::ops::Range;

use dossier_schema::{Shape, plain_text};
use serde_json::Value;

use super::request::EditError;
use crate::yaml::{Cell, Node, delimiter_of, rows};
use crate::{File, Site};

/// A row can hold only single values, each under a heading.
fn check_fits(file: &File, headings: &[String], entry: &Value) -> Result<(), EditError> {
    for (key, value) in entry.as_object().into_iter().flatten() {
        if !headings.contains(key) {
            let message = format!("{} has no column `{key}`", file.label());
            return Err(EditError::new(message, "add that heading to the file first"));
        }
        if value.is_array() || value.is_object() {
            let message = format!("a cell of {} cannot hold a list or a map, as `{key}` is", file.label());
            return Err(EditError::new(message, "give it a text or a number"));
        }
    }
    Ok(())
}

/// An empty text and null are both written as an empty cell, which reads as no value.
pub(super) fn as_read_back(entry: &Value) -> Value {
    let mut entry = entry.clone();
    if let Value::Object(fields) = &mut entry {
        fields.retain(|_, value| !value.is_null() && *value != "");
    }
    entry
}

fn cell_for(value: &Value, delimiter: char, was_quoted: bool) -> String {
    let text = if value.is_null() { String::new() } else { plain_text(value) };
    let needs_quotes = text.contains([delimiter, '"', '\r', '\n']) || text.trim_matches(' ') != text;
    if needs_quotes || was_quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn with_replaced(text: &str, span: Range<usize>, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}

/// The file's text, with the row at `site` changed in the cells that differ.
pub(super) fn rewrite(site: &Site, shape: Shape<'_>, wanted: &Value) -> Result<String, EditError> {
    let file = &site.file;
    let text = file.text();
    let headings = file.columns();
    check_fits(file, &headings, wanted)?;
    let delimiter = delimiter_of(text);
    let span = site.node().span();
    let old = site.value(shape);
    let cells: Vec<Cell> = rows(text, span.start).next().unwrap_or_default();

    let mut row: Vec<String> = cells.iter().map(|cell| text[cell.span.clone()].to_owned()).collect();
    for (column, key) in headings.iter().enumerate().filter(|(_, key)| old[*key] != wanted[*key]) {
        // A row may stop short of its last empty cells.
        row.resize(row.len().max(column + 1), String::new());
        let written = row[column].trim_start_matches(' ');
        let padding = row[column].strip_suffix(written).unwrap_or_default();
        row[column] = padding.to_owned() + &cell_for(&wanted[key], delimiter, written.starts_with('"'));
    }
    Ok(with_replaced(text, span, &row.join(&delimiter.to_string())))
}

pub(super) fn remove(file: &File, row: Node<'_>) -> String {
    let Range { start, end } = row.span();
    let rest = &file.text()[end..];
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|line_end| rest.starts_with(line_end)).unwrap_or_default();
    with_replaced(file.text(), start..end + line_end.len(), "")
}

pub(super) fn append(file: &File, shape: Shape<'_>, entries: &[&Value]) -> Result<String, EditError> {
    let mut text = file.text().to_owned();
    if text.trim().is_empty() {
        let is_ours = |key: &&str| ["aliases", "notes", "allow", "patch", "remove"].contains(key);
        let keys: Vec<&str> = shape.fields().map(|field| field.key).filter(|key| !is_ours(key)).collect();
        let delimiter = if file.path().to_lowercase().ends_with(".tsv") { '\t' } else { ',' };
        let cells: Vec<String> = keys.into_iter().map(|key| cell_for(&key.into(), delimiter, false)).collect();
        text = cells.join(&delimiter.to_string());
    }
    let headings = file.with_text(text.clone()).columns();
    let delimiter = delimiter_of(&text);
    if !text.ends_with(['\n', '\r']) {
        text.push_str(file.line_break());
    }
    for entry in entries {
        check_fits(file, &headings, entry)?;
        let cells: Vec<String> = headings.iter().map(|key| cell_for(&entry[key], delimiter, false)).collect();
        text.push_str(&cells.join(&delimiter.to_string()));
        text.push_str(file.line_break());
    }
    Ok(text)
}
