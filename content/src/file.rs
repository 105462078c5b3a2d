//! One file of a pack: its text, and what parsing it found.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use dossier_schema::Code;

use crate::arrangement::Arrangement;
use crate::encoding::{Decoded, Encoding};
use crate::fault::Fault;
use crate::folder::MAX_FILE_BYTES;
use crate::yaml::{self, Items, Node, Tree};

/// A file as it was at one moment. An edit makes a new one.
pub struct File {
    pub(crate) path: String,
    label: String,
    text: String,
    encoding: Encoding,
    tree: Tree,
    pub(crate) faults: Vec<Fault>,
    /// Where a `.json` file that reads as YAML is not JSON. It can still be used and edited.
    pub(crate) not_json: Option<Fault>,
    /// Ids seen in the parts that do not parse.
    pub(crate) hidden_ids: Vec<String>,
    arrangement: Option<Arc<Arrangement>>,
    line_starts: OnceLock<Vec<usize>>,
}

impl File {
    /// `prefix` leads from the open pack to the one that holds the file.
    pub(crate) fn from_bytes(prefix: &str, path: &str, bytes: std::io::Result<Vec<u8>>) -> Self {
        let Decoded { encoding, text, fault } = match bytes {
            Ok(bytes) => Encoding::decode(bytes),
            Err(error) => {
                Decoded { encoding: Encoding::default(), text: String::new(), fault: Some(read_fault(&error)) }
            }
        };
        Self::new(path.to_owned(), format!("{prefix}{path}"), text, encoding, fault)
    }

    /// A file that is not YAML, for a diagnostic to point into.
    pub(crate) fn plain(prefix: &str, path: &str, text: String) -> Self {
        Self { text, ..Self::unread(prefix, path) }
    }

    /// A file that is only pointed at, and never read.
    pub(crate) fn unread(prefix: &str, path: &str) -> Self {
        Self::from_bytes(prefix, path, Ok(Vec::new()))
    }

    /// The same file, with other text.
    #[must_use]
    pub fn with_text(&self, text: String) -> Self {
        let path = self.path.clone();
        let label = self.label.clone();
        let reparsed = if self.is_sound_yaml() { yaml::reparse(&self.text, &self.tree, &text) } else { None };
        let file = match reparsed {
            Some(tree) => Self { path, label, text, encoding: self.encoding, tree, ..Self::unread("", "") },
            None => Self::new(path, label, text, self.encoding, None),
        };
        file.arranged(self.arrangement.clone())
    }

    /// The same text, at another path of the open pack.
    pub(crate) fn with_path(&self, path: &str) -> Self {
        Self::new(path.to_owned(), path.to_owned(), self.text.clone(), self.encoding, None)
            .arranged(self.arrangement.clone())
    }

    /// Some bytes of the file, as a file of their own.
    pub(crate) fn part(&self, span: Range<usize>) -> Self {
        let part = Self::new(self.path.clone(), self.label.clone(), self.text[span].to_owned(), self.encoding, None);
        part.arranged(self.arrangement.clone())
    }

    pub(crate) fn arranged(self, arrangement: Option<Arc<Arrangement>>) -> Self {
        Self { arrangement, ..self }
    }

    pub(crate) fn arrangement(&self) -> Option<&Arrangement> {
        self.arrangement.as_deref()
    }

    /// A file that need not be in any pack.
    pub fn loose(path: &str, bytes: std::io::Result<Vec<u8>>) -> Self {
        Self::from_bytes("", path, bytes)
    }

    /// Each of its documents, or the first thing that is wrong with it.
    pub fn data(&self) -> Result<Vec<serde_json::Value>, String> {
        match self.faults.first() {
            Some(fault) => Err(format!("at line {}, {}", self.line_and_column(fault.span.start).0, fault.message)),
            None => Ok(self.documents().map(|document| document.to_value(None)).collect()),
        }
    }

    /// A table's headings. Any other file has none.
    pub fn columns(&self) -> Vec<String> {
        let headings = yaml::rows(&self.text, 0).next().filter(|_| self.is_table()).unwrap_or_default();
        headings.into_iter().map(|cell| cell.text.trim().to_owned()).collect()
    }

    /// Its entries, if each can be edited alone.
    pub(crate) fn items(&self) -> Option<Items<'_>> {
        if self.is_sound_yaml() && self.is_bare() { Items::of(&self.text, &self.tree) } else { None }
    }

    fn is_sound_yaml(&self) -> bool {
        self.is_well_formed() && !self.is_json() && !self.is_table() && !self.is_catalog()
    }

    /// The line end that it uses.
    pub fn line_break(&self) -> &'static str {
        let first_line = self.text.split_inclusive('\n').next().unwrap_or_default();
        if first_line.ends_with("\r\n") { "\r\n" } else { "\n" }
    }

    fn new(path: String, label: String, text: String, encoding: Encoding, fault: Option<Fault>) -> Self {
        let parsed = match fault {
            Some(fault) => yaml::Parsed::failed(&text, fault),
            None if is_table(&path) => match yaml::merge_conflict(&text) {
                Some(conflict) => yaml::Parsed::failed(&text, conflict),
                None => yaml::parse_table(&text),
            },
            None if is_catalog(&path) => {
                yaml::Parsed { tree: Tree::default(), faults: Vec::new(), hidden_ids: Vec::new() }
            }
            None => yaml::parse_file(&text, is_json(&path)),
        };
        let yaml::Parsed { mut tree, faults, hidden_ids } = parsed;
        tree.is_json = is_json(&path);
        let not_json = if tree.is_json && faults.is_empty() { yaml::json_fault(&text) } else { None };
        Self {
            path,
            label,
            text,
            encoding,
            tree,
            faults,
            not_json,
            hidden_ids,
            arrangement: None,
            line_starts: OnceLock::new(),
        }
    }

    /// Its path inside its own pack, with `/`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its path from the open pack, as diagnostics show it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Whether it belongs to a parent of the open pack.
    pub fn is_inherited(&self) -> bool {
        self.label != self.path
    }

    pub fn is_builtin(&self) -> bool {
        self.label.starts_with("builtin:")
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, in the encoding that it was read in.
    pub fn bytes(&self) -> Vec<u8> {
        self.encoding.encode(&self.text)
    }

    pub(crate) fn is_json(&self) -> bool {
        is_json(&self.path)
    }

    /// Whether it is CSV or TSV.
    pub fn is_table(&self) -> bool {
        is_table(&self.path)
    }

    /// Whether it is one of gettext's.
    pub fn is_catalog(&self) -> bool {
        is_catalog(&self.path)
    }

    /// The line that gives a table's cells their meaning. Any other file has none.
    pub(crate) fn headings(&self) -> &str {
        if self.is_table() { self.text.lines().find(|line| !line.is_empty()).unwrap_or_default() } else { "" }
    }

    /// Whether it parses in full. If not, only its text can be edited.
    pub fn is_well_formed(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether the text is all of the file. If not, saving the text would lose the rest.
    pub fn is_fully_read(&self) -> bool {
        let lost = |fault: &Fault| match fault.code {
            // A file that is too large has no text. One that only nests too deep has all of it.
            Code::LimitExceeded => self.text.is_empty(),
            code => matches!(code, Code::InvalidEncoding | Code::UnreadableFile),
        };
        !self.faults.iter().any(lost)
    }

    pub(crate) fn documents(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree.documents(&self.text)
    }

    pub(crate) fn node(&self, index: u32) -> Node<'_> {
        self.tree.node(&self.text, index)
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| line_starts(&self.text).collect())
    }

    /// The 1-based line and column, in characters, of a byte.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts().partition_point(|&start| start <= offset);
        let line_start = self.line_starts()[line - 1];
        let column = self.text[line_start..offset].chars().count() + 1;
        (line, column)
    }

    /// The bytes of a 1-based line, without its line end.
    pub fn line_span(&self, line: usize) -> Range<usize> {
        let start_of = |line: usize| self.line_starts().get(line).copied().unwrap_or(self.text.len());
        let start = start_of(line.saturating_sub(1));
        let content = self.text[start..start_of(line)].trim_end_matches(['\r', '\n']);
        start..start + content.len()
    }
}

/// The byte at which each line starts. A line ends with LF, CRLF or CR alone.
pub fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
    let line_ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(ends_line);
    std::iter::once(0).chain(line_ends.map(|at| at + 1))
}

fn read_fault(error: &std::io::Error) -> Fault {
    if error.kind() == std::io::ErrorKind::FileTooLarge {
        let message = format!("this file is over {} MiB", MAX_FILE_BYTES >> 20);
        return Fault::new(Code::LimitExceeded, 0..0, message, "split it into several files");
    }
    let help = "make it readable, or list it under `ignore` in pack.yaml";
    Fault::new(Code::UnreadableFile, 0..0, format!("cannot read this file: {error}"), help)
}

pub(crate) fn is_table(path: &str) -> bool {
    let Some((_, extension)) = path.rsplit_once('.') else { return false };
    extension.eq_ignore_ascii_case("csv") || extension.eq_ignore_ascii_case("tsv")
}

pub(crate) fn is_catalog(path: &str) -> bool {
    path.ends_with(".po") || path.ends_with(".pot")
}

fn is_json(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".json")
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.label)
    }
}
