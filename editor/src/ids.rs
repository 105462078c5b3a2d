//! Ids for new entries.

use std::collections::HashSet;

use dossier_content::Project;
use dossier_schema::{Address, Id};

use crate::blank;

/// An id for a new entry with this name: the first that the schema lists, the next number, or the name as an id.
pub(crate) fn free_id(project: &Project, kind: &str, name: &str) -> String {
    free_id_beside(project, kind, name, &HashSet::new())
}

/// The same, where the ids in `planned` are about to be added too.
pub(crate) fn free_id_beside(project: &Project, kind: &str, name: &str, planned: &HashSet<String>) -> String {
    let is_taken = |id: &str| planned.contains(id) || project.entry(&Address::new(kind, id)).is_some();
    let shape = project.model().shape(kind);
    let id_shape = shape.under(shape.id_key());
    if let Some(first) = id_shape.choices().first() {
        return first.value.clone();
    }
    let is_numbered = id_shape.id_value("1").is_number();
    if is_numbered {
        let ids = project.entries_of(kind).map(|entry| &*entry.address.id).chain(planned.iter().map(String::as_str));
        let highest = ids.filter_map(|id| id.parse::<i64>().ok()).max().unwrap_or(0);
        return highest.saturating_add(1).to_string();
    }
    blank::unused(&id_stem(project, kind, name), is_taken)
}

/// A name that makes no id by itself may make one after the kind's noun.
pub(crate) fn id_stem(project: &Project, kind: &str, name: &str) -> String {
    let after_noun = || Id::from_name(&format!("{} {name}", project.model().kind(kind)?.noun));
    Id::from_name(name).or_else(after_noun).map_or("entry".to_owned(), |id| id.0)
}
