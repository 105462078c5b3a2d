//! A problem in a pack, as data. Nothing here prints.

use std::ops::Range;
use std::sync::Arc;

use dossier_schema::{Address, Code, Path, Severity};

use crate::{Edit, File};

/// Some bytes of a file.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: Arc<File>,
    pub span: Range<usize>,
}

impl Place {
    pub fn new(file: &Arc<File>, span: Range<usize>) -> Self {
        Self { file: Arc::clone(file), span }
    }

    /// The 1-based line and column, in characters, where it starts.
    pub fn start(&self) -> (usize, usize) {
        self.file.line_and_column(self.span.start)
    }

    /// The line and column just past its end.
    pub fn end(&self) -> (usize, usize) {
        self.file.line_and_column(self.span.end)
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (line, column) = self.start();
        write!(f, "{}:{line}:{column}", self.file.label())
    }
}

/// An edit that would mend a problem.
#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    /// Whether it can only mean one thing, so that `--fix` may apply it unasked.
    pub safe: bool,
    pub edit: Edit,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    /// The remedy.
    pub help: String,
    pub place: Place,
    /// Other places that matter, each with a few words on why.
    pub related: Vec<(Place, String)>,
    pub entry: Option<Address>,
    /// The value at fault inside the entry, as it is written.
    pub path: Path,
    pub fix: Option<Box<Fix>>,
}

impl Diagnostic {
    pub fn new(code: Code, place: Place, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            code,
            severity: code.default_severity(),
            message: message.into(),
            help: help.into(),
            place,
            related: Vec::new(),
            entry: None,
            path: Path::default(),
            fix: None,
        }
    }

    #[must_use]
    pub fn about(self, entry: &Address) -> Self {
        Self { entry: Some(entry.clone()), ..self }
    }

    #[must_use]
    pub fn also_at(mut self, place: Place, why: &str) -> Self {
        self.related.push((place, why.to_owned()));
        self
    }
}
