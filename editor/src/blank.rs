//! The values that new entries, blocks and fields start with.

use dossier_content::Project;
use dossier_schema::{Address, Role, Shape, sentence_case};
use serde_json::{Value, json};

/// The smallest value of a shape.
pub(crate) fn value(project: &Project, shape: Shape<'_>) -> Value {
    filled_in(project, shape, shape.blank())
}

/// `blank` with its empty references pointing at something that exists, and its empty ids and names given one.
pub(crate) fn filled_in(project: &Project, shape: Shape<'_>, mut blank: Value) -> Value {
    let mut words = Vec::new();
    let id = format!("new_{}", shape.name().filter(|name| *name != "Id").unwrap_or("name").to_lowercase());
    let first_id = |kind: &str| project.entries_of(kind).next().map(|entry| entry.address.id.clone());
    shape.walk(&blank, &mut |path, shape, value| {
        let word = match shape.role() {
            Role::Ref { kind, .. } if value.is_number() => first_id(kind),
            _ if value != "" => None,
            Role::Ref { kind, also, .. } => also.first().cloned().or_else(|| first_id(kind)),
            Role::Id => Some(id.clone()),
            Role::Text { .. } if path.keys().next_back() == Some("name") => Some(sentence_case(&id)),
            _ => None,
        };
        if let Some(word) = word {
            words.push((path.clone(), shape.id_value(&word)));
        }
    });
    for (path, word) in words {
        if let Some(value) = path.find_mut(&mut blank) {
            *value = word;
        }
    }
    blank
}

/// An entry with this id as its first key, and this name if its kind has names.
pub(crate) fn entry(project: &Project, kind: &str, start: Option<Value>, id: &str, name: &str) -> Value {
    let shape = project.model().shape(kind);
    let id_key = shape.id_key();
    let name_key = shape.name_key();
    let mut entry = json!({ id_key: shape.under(id_key).id_value(id) });
    if shape.field(name_key).is_some() && name_key != id_key {
        entry[name_key] = json!(if name.is_empty() { sentence_case(id) } else { name.to_owned() });
    }
    let start = start.unwrap_or_else(|| value(project, shape));
    // An alias stands for just one entry, so a copy leaves them behind.
    let left_behind = [id_key, name_key, "aliases"];
    if let Value::Object(fields) = start {
        for (key, value) in fields {
            if !left_behind.contains(&key.as_str()) {
                entry[key.as_str()] = value;
            }
        }
    }
    entry
}

/// The first of `stem`, `stem_2` and so on that is free.
pub(crate) fn unused(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number: u64| format!("{stem}_{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}

/// The fields that say which file an entry belongs in, as the entry that is being looked at has them. A new one starts
/// with those, so that it agrees with the file that it joins.
pub(crate) fn placing_fields(project: &Project, kind: &str, beside: Option<&Address>) -> Value {
    let pattern = project.manifest().kinds.get(kind).and_then(|declared| declared.new_file.as_deref());
    let neighbor = beside.filter(|address| address.kind == kind).and_then(|address| project.entry(address));
    let (Some(pattern), Some(neighbor)) = (pattern, neighbor) else { return json!({}) };
    let shape = project.model().shape(kind);
    let Value::Object(mut fields) = neighbor.value(project.model()) else { return json!({}) };
    fields.retain(|key, _| key != shape.id_key() && key != shape.name_key() && pattern.contains(&format!("{{{key}}}")));
    Value::Object(fields)
}

/// The file of the entry that is being looked at, if a new entry may join it there.
pub(crate) fn file_beside(project: &Project, kind: &str, beside: Option<&Address>) -> Option<String> {
    let neighbor = beside.filter(|address| address.kind == kind)?;
    let file = &project.entry(neighbor)?.definition.file;
    let has_room = !file.is_inherited() && file.is_well_formed() && !project.is_for_one_entry(file);
    has_room.then(|| file.path().to_owned())
}
