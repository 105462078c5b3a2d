//! The list of games: the one place outside their own modules where this crate names them.

use std::collections::HashSet;

use dossier_schema::{Address, AnyEntry, Code, Pack, Path, Ruleset, Shape};
use serde_json::Value;

use crate::expedition;
use crate::finding::Finding;

/// What is known of the whole pack once every entry has been read.
pub(crate) struct Survey<'s> {
    pub pack: &'s Pack,
    /// The entries that other entries, scenarios aside, refer to. `None` if broken entries may hide some.
    pub mentioned: Option<HashSet<&'s Address>>,
    /// The codes that entries allow.
    pub allowed: HashSet<(&'s Address, Code)>,
    /// Whether the open pack defines or patches an entry.
    pub is_own: &'s (dyn Fn(&Address) -> bool + Sync),
}

/// A game's own checks.
pub(crate) trait Lints: Sync {
    /// The kinds that the checks of a single entry look into. They are read first.
    fn context_kinds(&self) -> &'static [&'static str];

    /// The kind whose unknown ids are undeclared tags.
    fn tag_kind(&self) -> &'static str;

    /// Checks one value of an entry that may be invalid elsewhere.
    fn check_value(
        &self,
        pack: &Pack,
        kind: &str,
        path: &Path,
        shape: Shape<'_>,
        value: &Value,
        findings: &mut Vec<Finding>,
    );

    /// Checks an entry that is valid in itself. `check_variant` runs the general checks on another form of it.
    fn check_entry(
        &self,
        pack: &Pack,
        entry: &dyn AnyEntry,
        check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding>;

    /// Checks what only the whole pack shows.
    fn check_pack(&self, survey: &Survey<'_>) -> Vec<(Address, Finding)>;
}

pub(crate) fn lints(ruleset: Ruleset) -> &'static dyn Lints {
    match ruleset {
        Ruleset::Expedition => &expedition::Expedition,
    }
}
