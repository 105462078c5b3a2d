//! What a new entry can start from, so that it works before it has been edited.

use dossier_content::{Edit, Project};
use dossier_schema::Address;
use serde_json::Value;

use crate::blank;

/// An entry that is about to be made.
pub(crate) struct NewEntry<'n> {
    pub project: &'n Project,
    pub kind: &'n str,
    pub id: &'n str,
    pub name: &'n str,
    /// The entry that was being looked at.
    pub beside: Option<&'n Address>,
}

/// Another entry that a pattern needs, such as a faction's deck.
pub(crate) struct Companion {
    pub kind: &'static str,
    pub id: String,
    pub name: String,
    pub fields: Value,
}

/// What a pattern makes. Any field that it leaves out and that is needed gets its smallest value.
pub(crate) struct Made {
    pub fields: Value,
    pub companions: Vec<Companion>,
}

impl From<Value> for Made {
    fn from(fields: Value) -> Self {
        Self { fields, companions: Vec::new() }
    }
}

pub(crate) struct Pattern {
    pub name: &'static str,
    pub help: &'static str,
    pub make: fn(&NewEntry<'_>) -> Made,
}

impl NewEntry<'_> {
    /// The edit that adds it to `file`, and its companions where they belong. With no pattern, it is blank.
    pub(crate) fn edit(&self, pattern: Option<&Pattern>, file: String) -> Edit {
        let plain = || match blank::placing_fields(self.project, self.kind, self.beside) {
            Value::Object(fields) if fields.is_empty() => Value::Null.into(),
            fields => fields.into(),
        };
        self.edit_from(pattern.map_or_else(plain, |pattern| (pattern.make)(self)), file)
    }

    pub(crate) fn edit_from(&self, made: Made, file: String) -> Edit {
        let mut edits = vec![Edit::Add { file, entry: self.completed(self.kind, self.id, self.name, made.fields) }];
        for Companion { kind, id, name, fields } in made.companions {
            let file = self.project.placement(kind).file_for(&id);
            edits.push(Edit::Add { file, entry: self.completed(kind, &id, &name, fields) });
        }
        Edit::Many(edits)
    }

    fn completed(&self, kind: &str, id: &str, name: &str, fields: Value) -> Value {
        let shape = self.project.model().shape(kind);
        let Value::Object(mut fields) = fields else { return blank::entry(self.project, kind, None, id, name) };
        if let Value::Object(needed) = shape.blank() {
            for (key, value) in needed {
                fields.entry(key).or_insert(value);
            }
        }
        fields.retain(|_, value| !value.is_null());
        let place = |key: &String| shape.fields().position(|field| field.key == key);
        let mut fields: Vec<(String, Value)> = fields.into_iter().collect();
        fields.sort_by_key(|(key, _)| place(key));
        let start = blank::filled_in(self.project, shape, fields.into_iter().collect());
        blank::entry(self.project, kind, Some(start), id, name)
    }
}
