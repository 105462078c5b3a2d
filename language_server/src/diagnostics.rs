//! `validate`'s diagnostics, and their fixes.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use dossier_content::{Diagnostic, Project};
use dossier_schema::Severity;
use serde_json::{Value, json};

use crate::edits::{Abilities, WorkspaceEdit};
use crate::navigation::Question;
use crate::protocol::{Range, range_in};
use crate::workspace::Workspace;

/// Past this many in one file, the least serious are left out. Editors slow down on more, and show none of them.
const MOST_IN_A_FILE: usize = 1000;

/// A fingerprint of what the client has been told of each file.
#[derive(Default)]
pub(crate) struct Published(HashMap<String, u64>);

/// A diagnostic, with the project whose check found it.
type Found<'w> = (&'w Project, &'w Diagnostic);

impl Published {
    /// The notice for each file whose diagnostics have changed.
    pub(crate) fn updates(&mut self, workspace: &Workspace) -> Vec<Value> {
        let by_file = by_file(workspace);
        let mut updates = Vec::new();
        for (uri, _) in self.0.extract_if(|uri, _| !by_file.contains_key(uri)) {
            updates.push(json!({ "uri": uri, "diagnostics": [] }));
        }
        for (uri, mut found) in by_file {
            // Two packs that share a parent may both report a fault in it.
            let mut seen = HashSet::new();
            found.retain(|(_, it)| seen.insert((it.place.span.start, it.code, &it.message)));
            found.sort_by_key(|(_, diagnostic)| std::cmp::Reverse(diagnostic.severity));
            found.truncate(MOST_IN_A_FILE);
            let fingerprint = fingerprint(&found);
            let last_sent = self.0.insert(uri.clone(), fingerprint);
            if last_sent != Some(fingerprint) {
                let mut update = json!({ "uri": uri });
                update["diagnostics"] = found.iter().map(|&found| to_json(workspace, found)).collect();
                updates.push(update);
            }
        }
        updates
    }
}

fn by_file(workspace: &Workspace) -> BTreeMap<String, Vec<Found<'_>>> {
    let mut by_file: BTreeMap<String, Vec<Found<'_>>> = BTreeMap::new();
    for analysis in workspace.analyses() {
        let project = &analysis.project;
        for run in analysis.checked.diagnostics.chunk_by(|a, b| Arc::ptr_eq(&a.place.file, &b.place.file)) {
            let found = run.iter().map(|diagnostic| (project, diagnostic));
            by_file.entry(workspace.uri_of(project, &run[0].place.file)).or_default().extend(found);
        }
    }
    by_file
}

fn fingerprint(found: &[Found<'_>]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (_, Diagnostic { place, severity, message, help, related, .. }) in found {
        (place.start(), place.end(), *severity as u8, message, help).hash(&mut hasher);
        for (place, _) in related {
            place.start().hash(&mut hasher);
        }
    }
    hasher.finish()
}

fn to_json(workspace: &Workspace, (project, diagnostic): Found<'_>) -> Value {
    let severity = match diagnostic.severity {
        Severity::Error => 1,
        Severity::Warning => 2,
        _ => 3,
    };
    let related = diagnostic.related.iter();
    let related: Vec<Value> =
        related.map(|(place, why)| json!({ "location": workspace.location(project, place), "message": why })).collect();
    json!({
        "range": range_in(&diagnostic.place.file, &diagnostic.place.span),
        "severity": severity,
        "code": diagnostic.code,
        "source": "dossier",
        "message": format!("{}; {}", diagnostic.message, diagnostic.help),
        "relatedInformation": related,
    })
}

/// A code action for each fix in the lines of `range`.
pub(crate) fn fixes(question: &Question<'_>, range: Range, abilities: Abilities) -> Value {
    // Each is an edit that is made and checked, which is too slow to do for a whole file that is selected.
    const MOST_OFFERED: usize = 10;
    let project = &question.analysis.project;
    let is_in_range = |diagnostic: &&Diagnostic| {
        let place = &diagnostic.place;
        Arc::ptr_eq(&place.file, &question.file)
            && place.start().0 <= range.end.line + 1
            && place.end().0 > range.start.line
    };
    let action = |diagnostic: &Diagnostic| {
        let fix = diagnostic.fix.as_ref()?;
        let mut edit = WorkspaceEdit::new(question.workspace, abilities);
        edit.add(project, &project.apply(&fix.edit).ok()?).ok()?;
        Some(json!({
            "title": fix.title,
            "kind": "quickfix",
            "isPreferred": fix.safe,
            "diagnostics": [to_json(question.workspace, (project, diagnostic))],
            "edit": edit.to_json(),
        }))
    };
    question.analysis.checked.diagnostics.iter().filter(is_in_range).filter_map(action).take(MOST_OFFERED).collect()
}
