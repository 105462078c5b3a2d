//! The parser's errors in a designer's words.

use std::ops::Range;

use dossier_schema::Code;
use granit_parser::{ErrorKind, ScanError};

use super::{MAX_DEPTH, scan};
use crate::diagnostic::Fault;

/// Tells an alias with no anchor from other faults, since a broken entry can hide an anchor.
pub(super) const NO_ANCHOR: &str = "this alias has no anchor";

pub(super) fn too_deep(span: Range<usize>) -> Fault {
    Fault::new(
        Code::LimitExceeded,
        span,
        format!("values nest more than {MAX_DEPTH} deep here"),
        "flatten them, or move a part into a template",
    )
}

pub(super) fn syntax_fault(text: &str, error: &ScanError) -> Fault {
    let mut at = text.floor_char_boundary(error.marker().byte_offset().unwrap_or(0));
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
            (NO_ANCHOR.into(), "define it first with `&name`, or put text that starts with `*` in quotes")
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
        _ if before
            .split_once(": ")
            .is_some_and(|(_, value)| value.starts_with('{') && !value.contains(':') && value.contains('}')) =>
        {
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

/// A tab or an odd space near the error, which the eye cannot see and the parser does not name.
fn invisible_culprit(text: &str, at: usize, error: &ScanError) -> Option<Fault> {
    // The parser blames a tab on the value before it, and may notice an odd space only on the next line.
    let from = scan::previous_line(text, at).unwrap_or(0);
    let blames_tab = error.info().contains("tab");
    let nearby =
        scan::lines(&text[from..]).take_while(|(start, _)| blames_tab || from + start <= scan::next_line(text, at));
    nearby.filter(|(_, line)| !line.trim().is_empty()).find_map(|(start, line)| {
        let indent =
            line.len() - line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '\u{feff}')).len();
        let after_colon = line
            .find(':')
            .map(|colon| colon + 1)
            .and_then(|at| Some((at, line[at..].chars().next()?)))
            .filter(|(_, c)| !c.is_ascii());
        let is_odd = |c: char| c == '\t' || !c.is_ascii() && (c.is_whitespace() || c == '\u{feff}');
        let (offset, odd) = line[..indent].char_indices().chain(after_colon).find(|(_, c)| is_odd(*c))?;
        let span = from + start + offset..from + start + offset + odd.len_utf8();
        Some(match odd {
            '\t' => Fault::new(
                Code::TabIndentation,
                span,
                "this line is indented with a tab",
                "YAML is indented with spaces; replace each tab",
            ),
            '\u{feff}' => Fault::new(
                Code::YamlSyntax,
                span,
                "there is an invisible byte order mark here, as when two files are joined",
                "delete it",
            ),
            _ => Fault::new(
                Code::YamlSyntax,
                span,
                format!("this is a special space (U+{:04X}), as pasted text has", u32::from(odd)),
                "type an ordinary space in its place",
            ),
        })
    })
}

/// JSON is read as YAML, whose advice would mislead in a `.json` file.
pub(crate) fn json_fault(text: &str) -> Option<Fault> {
    let error = serde_json::from_str::<serde::de::IgnoredAny>(text).err()?;
    let (start, line) = scan::lines(text).nth(error.line().saturating_sub(1)).or(scan::lines(text).last())?;
    let at = start + line.floor_char_boundary(error.column().saturating_sub(1));
    let message = format!("this is not valid JSON: {}", error.to_string().split(" at line").next().unwrap_or_default());
    Some(Fault::new(
        Code::YamlSyntax,
        at..text.ceil_char_boundary(at + 1),
        message,
        "check the commas, quotes and brackets; JSON has no comments",
    ))
}
