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
    let line = scan::line_at(text, at);
    if let Some(tab) = line[..line.len() - line.trim_start_matches([' ', '\t', '-']).len()].find('\t') {
        let tab = scan::line_start(text, at) + tab;
        return Fault::new(
            Code::TabIndentation,
            tab..tab + 1,
            "this line is indented with a tab",
            "YAML is indented with spaces; replace each tab",
        );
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
