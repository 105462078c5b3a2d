//! Ids for new entries.

use dossier_content::Project;
use dossier_schema::{Address, Id};

use crate::blank;

/// An id for a new entry with this name: the first that the schema lists, the next number, or the name as an id.
pub(crate) fn free_id(project: &Project, kind: &str, name: &str) -> String {
    let shape = project.model().shape(kind);
    let id_shape = shape.under(shape.id_key());
    if let Some(first) = id_shape.choices().first() {
        return first.value.clone();
    }
    let is_numbered = id_shape.id_value("1").is_number();
    if is_numbered {
        let numbers = project.entries_of(kind).filter_map(|entry| entry.address.id.parse::<i64>().ok());
        let highest = numbers.max().unwrap_or(0);
        return highest.saturating_add(1).to_string();
    }
    blank::unused(&id_stem(project, kind, name), |id| project.entry(&Address::new(kind, id)).is_some())
}

/// A name that makes no id by itself may make one after the kind's noun.
pub(crate) fn id_stem(project: &Project, kind: &str, name: &str) -> String {
    let after_noun = || Id::from_name(&format!("{} {name}", project.model().kind(kind)?.noun));
    Id::from_name(name).or_else(after_noun).map_or("entry".to_owned(), |id| id.0)
}
