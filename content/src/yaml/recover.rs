//! Keeps what can be kept of a file that does not parse, so that one slip hides nothing else.

use std::ops::Range;

use dossier_schema::Code;
use serde_json::Value;

use super::explain::json_fault;
use super::parse::parse;
use super::{Tree, scan};
use crate::fault::Fault;

pub(crate) struct Parsed {
    pub tree: Tree,
    pub faults: Vec<Fault>,
    /// Ids seen in the parts that do not parse. References to them are not at fault.
    pub hidden_ids: Vec<String>,
}

impl Parsed {
    pub(crate) fn failed(text: &str, fault: Fault) -> Self {
        Self { tree: Tree::default(), faults: vec![fault], hidden_ids: ids_in(text).collect() }
    }
}

pub(crate) fn parse_file(text: &str, is_json: bool) -> Parsed {
    let fault = match parse(text) {
        Ok((tree, faults)) => return Parsed { tree, faults, hidden_ids: Vec::new() },
        Err(fault) => fault,
    };
    if let Some(conflict) = merge_conflict(text) {
        return Parsed::failed(text, conflict);
    }
    match fault.code {
        Code::YamlSyntax | Code::TabIndentation if is_json => {
            let in_json_terms = json_fault(text).or_else(|| control_character(text));
            Parsed::failed(text, in_json_terms.unwrap_or(fault))
        }
        Code::TabIndentation => Parsed::failed(text, Fault { mended: without_tabs(text), ..fault }),
        Code::YamlSyntax => entry_by_entry(text).unwrap_or_else(|| Parsed::failed(text, fault)),
        _ => Parsed::failed(text, fault),
    }
}

pub(crate) fn merge_conflict(text: &str) -> Option<Fault> {
    let (start, _) = scan::lines(text).find(|(_, line)| line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>"))?;
    let span = start..start + "<<<<<<<".len();
    let help = "keep one side of the conflict, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines";
    Some(Fault::new(Code::MergeConflict, span, "this file has an unresolved merge conflict", help))
}

/// One that JSON allows in a string, and YAML does not.
fn control_character(text: &str) -> Option<Fault> {
    let (at, c) = text.char_indices().find(|(_, c)| matches!(c, '\u{7f}'..='\u{84}' | '\u{86}'..='\u{9f}'))?;
    let message = format!("there is an invisible character here, U+{:04X}", u32::from(c));
    Some(Fault::new(Code::YamlSyntax, at..at + c.len_utf8(), message, "delete it, or write it as a `\\u` escape"))
}

/// Parses each top-level list item alone, then the file again with the broken ones blanked out.
fn entry_by_entry(text: &str) -> Option<Parsed> {
    let starts: Vec<usize> =
        scan::lines(text).filter(|(_, line)| line.starts_with("- ")).map(|(start, _)| start).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let mut broken: Vec<Range<usize>> = Vec::new();
    let mut uses_aliases = Vec::new();
    let mut faults = Vec::new();
    for item in starts.iter().zip(ends).map(|(&start, end)| start..end) {
        match parse(&text[item.clone()]) {
            Ok(_) => {}
            Err(fault) if fault.lacks_anchor => uses_aliases.push(item),
            Err(fault) => {
                faults.push(Fault { span: item.start + fault.span.start..item.start + fault.span.end, ..fault });
                broken.push(item);
            }
        }
    }
    if faults.is_empty() {
        return None;
    }
    let mut parsed = parse(&blanked(text, &broken));
    if parsed.is_err() {
        // An anchor may be in a broken item, so those that use aliases are left out too.
        broken.extend(uses_aliases);
        parsed = parse(&blanked(text, &broken));
    }
    let (tree, more_faults) = parsed.ok()?;
    faults.extend(more_faults);
    let hidden_ids = broken.into_iter().filter_map(|item| ids_in(&text[item]).next()).collect();
    Some(Parsed { tree, faults, hidden_ids })
}

/// Spaces in place of `parts`, so that everything else keeps its position.
fn blanked(text: &str, parts: &[Range<usize>]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for part in parts {
        for byte in bytes[part.clone()].iter_mut().filter(|byte| !matches!(byte, b'\n' | b'\r')) {
            *byte = b' ';
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// Whatever looks like the value of an `id` key, in YAML or JSON that does not parse.
fn ids_in(text: &str) -> impl Iterator<Item = String> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.match_indices("id").filter_map(move |(at, _)| {
        let value = text[at + 2..].trim_start_matches('"').strip_prefix(':')?.trim_start_matches([' ', '"', '\'']);
        let id = &value[..value.find(|c| !is_word(c)).unwrap_or(value.len())];
        (!id.is_empty() && !text[..at].ends_with(is_word)).then(|| id.to_owned())
    })
}

/// The text with spaces for its indenting tabs, if every tab width that parses gives the same data.
fn without_tabs(text: &str) -> Option<String> {
    let mut readings = [2, 4, 8].into_iter().filter_map(|width| {
        let spaced: String = scan::lines(text).map(|(_, line)| expand_indent(line, width)).collect();
        let (tree, _) = parse(&spaced).ok().filter(|(_, faults)| faults.is_empty())?;
        let data: Vec<Value> = tree.documents(&spaced).map(|document| document.to_value(None)).collect();
        Some((spaced, data))
    });
    let (spaced, data) = readings.next()?;
    readings.all(|(_, other)| other == data).then_some(spaced)
}

fn expand_indent(line: &str, width: usize) -> String {
    let (indent, rest) = line.split_at(line.len() - line.trim_start_matches([' ', '\t', '-']).len());
    let mut spaced = String::new();
    for c in indent.chars() {
        match c {
            '\t' => spaced.push_str(&" ".repeat(width - spaced.len() % width)),
            other => spaced.push(other),
        }
    }
    spaced + rest
}
