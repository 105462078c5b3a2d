//! The list of games: the one place outside their own modules where this crate names them.

use dossier_content::Project;
use dossier_schema::{CustomKind, Entry, FaceTemplate, Form, Pack, Role, Ruleset};
use serde_json::json;

use crate::lints::Lints;
use crate::story_links::Link;
use crate::{cardshark, expedition, forward, shattered_dungeon};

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
                && (*kind != user.name || is_shown(project, user, field.key))
                && !kinds.contains(&kind.as_str())
            {
                kinds.push(kind);
            }
        }
    }
    kinds
}

/// Whether a face may show this field. A kind that is its own context is checked again whole after each edit, so it matters.
fn is_shown(project: &Project, kind: &CustomKind, field: &str) -> bool {
    let templates = project.entries_of(FaceTemplate::KIND).map(|template| template.value(project.model()));
    let mut written = templates.chain([json!(kind.declaration.face)]).map(|value| value.to_string());
    let spellings = [format!("{{{field}}}"), format!("{{{field}."), format!("\"{field}\""), format!("\"{field}.")];
    written.any(|text| spellings.iter().any(|spelling| text.contains(spelling)))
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

pub fn story_links(pack: &Pack) -> Vec<Link> {
    lints(pack.manifest.ruleset).story_links(pack)
}
