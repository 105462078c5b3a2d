//! The parser's errors in a designer's words.

use std::ops::Range;

use dossier_schema::Code;
use granit_parser::{ErrorKind, ScanError};

use super::{MAX_DEPTH, scan};
use crate::fault::Fault;

pub(super) fn too_deep(span: Range<usize>) -> Fault {
    let message = format!("values nest more than {MAX_DEPTH} deep here");
    Fault::new(Code::LimitExceeded, span, message, "flatten them, or move a part into a template")
}

pub(super) fn syntax_fault(text: &str, error: &ScanError) -> Fault {
    let mut at = text.floor_char_boundary(error.marker().byte_offset().unwrap_or(0));
    // An error at the end of the text is shown on the last thing that is written.
    if text[at..].trim().is_empty() {
        at = text.floor_char_boundary(text.trim_end().len().saturating_sub(1));
    }
    let span = at..text.ceil_char_boundary(at + 1);
    if let Some(fault) = invisible_culprit(text, at, error) {
        return fault;
    }
    let before = &text[scan::line_start(text, at)..at];
    let (message, help) = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return too_deep(span),
        ErrorKind::UnknownAnchor => {
            let help = "define it first with `&name`, or put text that starts with `*` in quotes";
            return Fault {
                lacks_anchor: true,
                ..Fault::new(Code::YamlSyntax, span, "this alias has no anchor", help)
            };
        }
        ErrorKind::UnclosedFlowCollection { open } => {
            (format!("this `{open}` is never closed"), "close it, or put the text in quotes")
        }
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => (
            "this quote is never closed".into(),
            "close it; to start text with a quote mark, wrap it all in the other kind of quotes",
        ),
        ErrorKind::SimpleKeyExpected => {
            ("this line has no `: ` after its key".into(), "write `key: value`, with a space after the colon")
        }
        _ if has_value_in_braces(before) => {
            ("text that starts with `{` is read as a map".into(), "put the whole value in quotes")
        }
        _ if text[at..].starts_with(':') && before.contains(": ") => {
            ("this value holds `: `, which starts a key".into(), "put the whole value in quotes")
        }
        _ if text[at..].starts_with(':') => (
            "this key does not line up with the one before it".into(),
            "indent it like its neighbors, and check that the line above has `: ` after its key",
        ),
        ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry | ErrorKind::InvalidIndentation
            if scan::starts_line(text, at) =>
        {
            ("this line does not line up with the ones above it".into(), "indent it like its neighbors")
        }
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => (
            "a comma or a closing bracket is missing before this".into(),
            "add it, or put text that holds `[ ] { } ,` in quotes",
        ),
        _ => (
            format!("this is not valid YAML: {}", error.info()),
            "check the indentation, and put text that holds punctuation in quotes",
        ),
    };
    Fault::new(Code::YamlSyntax, span, message, help)
}

/// Whether the line's value starts like `{name} says`, which is text and not a map.
fn has_value_in_braces(line: &str) -> bool {
    let Some((_, value)) = line.split_once(": ") else { return false };
    value.starts_with('{') && !value.contains(':') && value.contains('}')
}

/// A tab or an odd space near the error, which the eye cannot see and the parser does not name.
fn invisible_culprit(text: &str, at: usize, error: &ScanError) -> Option<Fault> {
    // The parser blames a tab on the value before it, and may notice an odd space only on the next line.
    let from = scan::previous_line(text, at).unwrap_or(0);
    let blames_tab = error.info().contains("tab");
    let last_start = if blames_tab { text.len() } else { scan::next_line(text, at) };
    for (offset, line) in scan::lines(&text[from..]) {
        let start = from + offset;
        if start > last_start {
            break;
        }
        if let Some((column, odd)) = odd_space_in(line) {
            return Some(odd_space_fault(start + column, odd));
        }
    }
    None
}

/// The first odd space in a line's indent or just after its key's colon, with its offset.
fn odd_space_in(line: &str) -> Option<(usize, char)> {
    if line.trim().is_empty() {
        return None;
    }
    let is_special_space = |c: char| !c.is_ascii() && (c.is_whitespace() || c == '\u{feff}');
    let content = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '\u{feff}'));
    let indent = &line[..line.len() - content.len()];
    if let Some(found) = indent.char_indices().find(|&(_, c)| c == '\t' || is_special_space(c)) {
        return Some(found);
    }
    let after_colon = line.find(':')? + 1;
    let next = line[after_colon..].chars().next()?;
    is_special_space(next).then_some((after_colon, next))
}

fn odd_space_fault(at: usize, odd: char) -> Fault {
    let span = at..at + odd.len_utf8();
    match odd {
        '\t' => {
            let help = "YAML is indented with spaces; replace each tab";
            Fault::new(Code::TabIndentation, span, "this line is indented with a tab", help)
        }
        '\u{feff}' => {
            let message = "there is an invisible byte order mark here, as when two files are joined";
            Fault::new(Code::YamlSyntax, span, message, "delete it")
        }
        _ => {
            let message = format!("this is a special space (U+{:04X}), as pasted text has", u32::from(odd));
            Fault::new(Code::YamlSyntax, span, message, "type an ordinary space in its place")
        }
    }
}

/// JSON is read as YAML, whose advice would mislead in a `.json` file.
pub(crate) fn json_fault(text: &str) -> Option<Fault> {
    let error = serde_json::from_str::<serde::de::IgnoredAny>(text).err()?;
    let (start, line) = scan::lines(text).nth(error.line().saturating_sub(1)).or(scan::lines(text).last())?;
    let at = start + line.floor_char_boundary(error.column().saturating_sub(1));
    // The library ends its text with the position, which a diagnostic shows in its own way.
    let full_text = error.to_string();
    let reason = full_text.split(" at line").next().unwrap_or_default();
    let message = format!("this is not valid JSON: {reason}");
    let help = "check the commas, quotes and brackets; JSON has no comments";
    Some(Fault::new(Code::YamlSyntax, at..text.ceil_char_boundary(at + 1), message, help))
}
