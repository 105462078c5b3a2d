//! The page for each code. The same pages make the manual's list, and their examples are tests.

use dossier_schema::Code;
use include_dir::{Dir, include_dir};

static PAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/explain");

/// What a code means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// One sentence.
    pub summary: &'static str,
    /// Markdown: the summary, why it matters, and a bad and a good example.
    pub page: &'static str,
}

pub fn explain(code: Code) -> Explanation {
    let page = PAGES.get_file(format!("{code}.md")).and_then(|file| file.contents_utf8()).unwrap_or_default();
    Explanation { summary: page.lines().next().unwrap_or_default(), page }
}
