//! A built-in pack is sound, and cannot be edited. So a problem in its text is shown at the change that caused it.

use std::collections::HashMap;

use dossier_content::{Diagnostic, Origin, Place, Project, Site, SourceEntry};
use dossier_schema::Path;

/// The kinds whose entries bear on others without being named by them.
const GENERAL_KINDS: [&str; 2] = ["limits", "settings"];

fn is_built_in(place: &Place) -> bool {
    place.file.is_builtin()
}

fn id_place(site: &Site) -> Place {
    site.find(&Path::of("id")).head()
}

fn last_change(entry: &SourceEntry) -> Option<Place> {
    entry.sites().next_back().map(id_place).filter(|place| !is_built_in(place))
}

/// What the layers have done, by the ids that they did it to.
struct Changes<'p> {
    project: &'p Project,
    removed: HashMap<&'p str, Place>,
    written: HashMap<&'p str, Place>,
    general: Option<Place>,
}

impl<'p> Changes<'p> {
    fn of(project: &'p Project) -> Self {
        let removals = project.removals().map(|(address, site)| (address.id.as_str(), id_place(site)));
        let exported = project.model().kinds().iter().filter(|kind| kind.exported);
        let entries = exported.flat_map(|kind| project.entries_of(&kind.name));
        let general = GENERAL_KINDS.iter().find_map(|kind| {
            let removal = project.removals().find(|(address, _)| address.kind == *kind).map(|(_, site)| id_place(site));
            removal.or_else(|| project.entries_of(kind).find_map(last_change))
        });
        Self {
            project,
            removed: removals.filter(|(_, place)| !is_built_in(place)).collect(),
            written: entries.filter_map(|entry| Some((entry.address.id.as_str(), last_change(entry)?))).collect(),
            general,
        }
    }

    /// The likeliest cause: the nearer a change is to the text at fault, the likelier it is.
    fn cause_of(&self, found: &Diagnostic) -> Place {
        let entry = found.entry.as_ref().and_then(|address| self.project.entry(address));
        let file = &found.place.file;
        let (line_number, _) = found.place.start();
        let line = &file.text()[file.line_span(line_number)];
        let at_fault = &file.text()[found.place.span.clone()];
        let whole = entry.map_or("", |entry| entry.definition.text());
        let related = || found.related.iter().map(|(place, _)| place).find(|place| !is_built_in(place)).cloned();
        let limit = || if found.code.is_adjustable() { self.general.clone() } else { None };
        named_in(at_fault, &self.removed)
            .or_else(related)
            .or_else(|| entry.and_then(last_change))
            .or_else(|| named_in(line, &self.removed))
            .or_else(|| named_in(line, &self.written))
            .or_else(limit)
            .or_else(|| named_in(whole, &self.removed))
            .or_else(|| named_in(whole, &self.written))
            .or_else(|| self.general.clone())
            .or_else(|| self.only_change())
            .unwrap_or_else(|| self.project.own().manifest_place(&Path::of("extends")))
    }

    fn only_change(&self) -> Option<Place> {
        let mut all = self.removed.values().chain(self.written.values());
        match (all.next(), all.next()) {
            (Some(only), None) => Some(only.clone()),
            _ => None,
        }
    }
}

fn named_in(text: &str, changes: &HashMap<&str, Place>) -> Option<Place> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').find_map(|word| changes.get(word)).cloned()
}

pub(crate) fn move_to_causes(project: &Project, diagnostics: &mut [Diagnostic]) {
    if matches!(project.origin(), Origin::Builtin(_)) || !diagnostics.iter().any(|found| is_built_in(&found.place)) {
        return;
    }
    let changes = Changes::of(project);
    for found in diagnostics.iter_mut().filter(|found| is_built_in(&found.place)) {
        let cause = changes.cause_of(found);
        let inherited = std::mem::replace(&mut found.place, cause);
        let is_the_cause =
            |place: &Place| place.span == found.place.span && place.file.label() == found.place.file.label();
        found.related.retain(|(place, _)| !is_the_cause(place));
        found.related.insert(0, (inherited, "inherited from here".into()));
        if let Some(entry) = &found.entry {
            found.message = format!("in the inherited `{entry}`, {}", found.message);
        }
    }
}
