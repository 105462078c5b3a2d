//! The list of games: the one place outside their own modules where this crate names them.

use dossier_content::{Project, SourceEntry};
use dossier_schema::{AnyEntry, Entry, FaceTemplate, Form, Pack, Path, Role, Ruleset, Shape};
use serde_json::Value;

use crate::finding::Finding;
use crate::story_links::Link;
use crate::survey::{Findings, Survey};
use crate::{cardshark, expedition, forward, shattered_dungeon};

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
        _kind: &str,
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

/// The game's context kinds, the face templates, and the custom kinds whose names or fields a face may show.
pub(crate) fn context_kinds(project: &Project) -> Vec<&str> {
    let model = project.model();
    let mut kinds = lints(project.manifest().ruleset).context_kinds().to_vec();
    kinds.push(FaceTemplate::KIND);
    let has_templates = project.entries_of(FaceTemplate::KIND).len() > 0;
    for user in model.custom_kinds().filter(|kind| has_templates || kind.declaration.face.is_some()) {
        for field in model.shape(&user.name).fields() {
            let shape = if field.shape.form() == Form::List { field.shape.inner() } else { field.shape };
            if let Role::Ref { kind, .. } = shape.role()
                && *kind != user.name
                && !kinds.contains(&kind.as_str())
            {
                kinds.push(kind);
            }
        }
    }
    kinds
}

struct NoLints;

impl Lints for NoLints {}

pub(crate) fn lints(ruleset: Ruleset) -> &'static dyn Lints {
    match ruleset {
        Ruleset::Expedition => &expedition::Expedition,
        Ruleset::Forward => &forward::Forward,
        Ruleset::Cardshark => &cardshark::Cardshark,
        Ruleset::ShatteredDungeon => &shattered_dungeon::ShatteredDungeon,
        Ruleset::Custom => &NoLints,
    }
}
