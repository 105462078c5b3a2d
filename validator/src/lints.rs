//! What each game supplies to check its entries.

use serde_json::Value;

use dossier_content::SourceEntry;
use dossier_schema::{AnyEntry, Pack, Path, Shape};

use crate::finding::Finding;
use crate::story_links::Link;
use crate::survey::{Findings, Survey};

/// A game's own checks.
pub(crate) trait Lints: Sync {
    /// The kinds that the checks of a single entry look into. They are read first.
    fn context_kinds(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a change to a context entry, or its coming or going, can affect entries that do not name it.
    fn reaches_everything(&self, _old: Option<&SourceEntry>, _new: Option<&SourceEntry>) -> bool {
        false
    }

    /// The kind whose unknown ids are undeclared tags.
    fn tag_kind(&self) -> &'static str {
        ""
    }

    /// Checks one value of an entry that may be invalid elsewhere.
    fn check_value(
        &self,
        _pack: &Pack,
        _owner: Owner<'_>,
        _path: &Path,
        _shape: Shape<'_>,
        _value: &Value,
        _findings: &mut Vec<Finding>,
    ) {
    }

    /// Checks an entry that is valid in itself. `check_variant` runs the general checks on another form of it.
    fn check_entry(
        &self,
        _pack: &Pack,
        _entry: &dyn AnyEntry,
        _check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding> {
        Vec::new()
    }

    /// Which entries set and read what the story remembers.
    fn story_links(&self, _pack: &Pack) -> Vec<Link> {
        Vec::new()
    }

    /// Checks what only the whole pack shows.
    fn check_pack(&self, _survey: &Survey<'_>) -> Findings {
        Vec::new()
    }
}

/// The entry that a value is in.
#[derive(Clone, Copy)]
pub(crate) struct Owner<'o> {
    pub kind: &'o str,
    pub entry: &'o Value,
}
