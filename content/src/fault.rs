//! A problem that parsing finds, before there is a file to point at.

use std::ops::Range;

use dossier_schema::Code;

/// A problem that a file has on its own, before the file exists to be pointed at.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub code: Code,
    pub span: Range<usize>,
    pub message: String,
    pub help: String,
    pub first_seen: Option<Range<usize>>,
    /// The whole file, safely mended.
    pub mended: Option<String>,
    /// Whether it is an alias with no anchor, which a broken entry elsewhere in the file can cause.
    pub lacks_anchor: bool,
}

impl Fault {
    pub(crate) fn new(code: Code, span: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            code,
            span,
            message: message.into(),
            help: help.into(),
            first_seen: None,
            mended: None,
            lacks_anchor: false,
        }
    }
}
