//! The protocol's addresses and positions. Its columns count UTF-16 units, where Dossier's places count bytes.

use std::path::{Path, PathBuf};

use dossier_content::{File, Origin, line_starts};
use serde::{Deserialize, Serialize};
use url::Url;

/// The built-in packs are in no folder, so their files have addresses of their own: `dossier://builtin/PACK/FILE`.
pub(crate) const BUILTIN_SCHEME: &str = "dossier";
const BUILTIN_START: &str = "dossier://builtin/";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Location {
    pub uri: String,
    pub range: Range,
}

#[derive(Deserialize)]
pub(crate) struct Document {
    pub uri: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TextPosition {
    pub text_document: Document,
    #[serde(default)]
    pub position: Position,
}

/// The path that a `file:` address names, spelt as a pack's origin is.
pub(crate) fn path_of(uri: &str) -> Option<PathBuf> {
    let path = Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()?;
    Some(dossier_content::real_path(&path))
}

pub(crate) fn uri_of(path: &Path) -> String {
    Url::from_file_path(path).map(String::from).unwrap_or_default()
}

pub(crate) fn builtin_uri(pack: &str, file: &str) -> String {
    format!("{BUILTIN_START}{pack}/{file}")
}

/// The built-in pack that an address is in, and the file's path there.
pub(crate) fn builtin_file(uri: &str) -> Option<(Origin, &str)> {
    let (pack, file) = uri.strip_prefix(BUILTIN_START)?.split_once('/')?;
    Some((Origin::builtin(pack).ok()?, file))
}

/// A position past the end of its line, or of the text, means that end.
pub(crate) fn offset_of(text: &str, position: Position) -> usize {
    let start = line_starts(text).nth(position.line).unwrap_or(text.len());
    let mut units = 0;
    for (offset, letter) in text[start..].char_indices() {
        if units >= position.character || matches!(letter, '\n' | '\r') {
            return start + offset;
        }
        units += letter.len_utf16();
    }
    text.len()
}

pub(crate) fn width_of(text: &str) -> usize {
    text.encode_utf16().count()
}

fn position_in(file: &File, offset: usize) -> Position {
    let offset = file.text().floor_char_boundary(offset);
    let (line, _) = file.line_and_column(offset);
    Position { line: line - 1, character: width_of(&file.text()[file.line_span(line).start..offset]) }
}

pub(crate) fn range_in(file: &File, span: &std::ops::Range<usize>) -> Range {
    Range { start: position_in(file, span.start), end: position_in(file, span.end) }
}
