//! The bundle's schema as classes, for languages that have no unions.

use std::collections::HashSet;

use dossier_schema::pascal_case;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Any,
    Flag,
    Integer,
    Number,
    Text,
    List(Box<Type>),
    Map(Box<Type>),
    Class(String),
}

pub(super) struct Field {
    pub key: String,
    pub help: String,
    pub of: Type,
    /// Whether it is always there, and never null.
    pub is_sure: bool,
}

pub(super) struct Class {
    pub name: String,
    pub help: String,
    pub fields: Vec<Field>,
}

/// Gives out names that are valid, and each only once.
pub(super) struct Names(HashSet<String>);

impl Names {
    pub(super) fn apart_from(taken: &[&str]) -> Self {
        Self(taken.iter().map(|&name| name.to_owned()).collect())
    }

    /// `spare` starts a name that would otherwise be empty, or start with a digit.
    pub(super) fn fresh(&mut self, wanted: &str, spare: &str) -> String {
        let mut name: String = wanted.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name.insert_str(0, spare);
        }
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }
}

/// A pack's words must stay on their comment's line.
fn help_of(schema: &Value) -> String {
    let help = schema["description"].as_str().unwrap_or_default();
    help.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ").trim().to_owned()
}

/// What it may be, apart from null.
fn alternatives(schema: &Value) -> Vec<&Value> {
    match schema["anyOf"].as_array() {
        Some(branches) => branches.iter().flat_map(alternatives).collect(),
        None if schema["type"] == "null" => Vec::new(),
        None => vec![schema],
    }
}

fn may_be_null(schema: &Value) -> bool {
    schema["type"] == "null" || schema["anyOf"].as_array().is_some_and(|branches| branches.iter().any(may_be_null))
}

struct Builder<'b> {
    definitions: &'b Value,
    names: Names,
    classes: Vec<Class>,
}

impl Builder<'_> {
    fn is_a_class(schema: &Value) -> bool {
        let branches = alternatives(schema);
        !branches.is_empty() && branches.iter().all(|branch| branch["properties"].is_object())
    }

    /// `place` names a record that has no name of its own.
    fn type_of(&mut self, schema: &Value, place: &str) -> Type {
        if Self::is_a_class(schema) {
            let name = self.names.fresh(place, "Part");
            self.add_class(&name, schema);
            return Type::Class(name);
        }
        let [schema] = alternatives(schema)[..] else { return Type::Any };
        if let Some(name) = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
            let target = &self.definitions[name];
            let has_a_class = name == "Expression" || Self::is_a_class(target);
            return if has_a_class { Type::Class(name.to_owned()) } else { self.type_of(target, name) };
        }
        match schema["type"].as_str() {
            Some("boolean") => Type::Flag,
            Some("integer") => Type::Integer,
            Some("number") => Type::Number,
            Some("string") => Type::Text,
            Some("array") => Type::List(Box::new(self.type_of(&schema["items"], &format!("{place}Item")))),
            Some("object") => {
                Type::Map(Box::new(self.type_of(&schema["additionalProperties"], &format!("{place}Item"))))
            }
            _ if schema["enum"][0].is_string() => Type::Text,
            _ if schema["enum"][0].is_i64() => Type::Integer,
            _ => Type::Any,
        }
    }

    /// A union of records is one class, with the fields of them all.
    fn add_class(&mut self, name: &str, schema: &Value) {
        let branches = alternatives(schema);
        let mut fields: Vec<Field> = Vec::new();
        let mut seen: Vec<&Value> = Vec::new();
        for (key, field) in branches.iter().filter_map(|branch| branch["properties"].as_object()).flatten() {
            let position = fields.iter().position(|known| known.key == *key);
            if position.is_some_and(|position| seen[position] == field) {
                continue;
            }
            let of = self.type_of(field, &format!("{name}{}", pascal_case(key)));
            if let Some(position) = position {
                let known = &mut fields[position];
                known.of = if known.of == of { of } else { Type::Any };
                known.is_sure &= !may_be_null(field);
                continue;
            }
            let is_required =
                |branch: &&Value| branch["required"].as_array().is_some_and(|keys| keys.iter().any(|it| it == key));
            let is_sure = branches.iter().all(is_required) && !may_be_null(field);
            fields.push(Field { key: key.clone(), help: help_of(field), of, is_sure });
            seen.push(field);
        }
        self.classes.push(Class { name: name.to_owned(), help: help_of(schema), fields });
    }
}

/// `Expression` is left to each language's loader.
pub(crate) fn classes(bundle_schema: &Value) -> Vec<Class> {
    let definitions = &bundle_schema["$defs"];
    let named = || definitions.as_object().into_iter().flatten();
    let taken: Vec<&str> = named().map(|(name, _)| name.as_str()).collect();
    let mut builder = Builder { definitions, names: Names::apart_from(&taken), classes: Vec::new() };
    for (name, schema) in named().filter(|(_, schema)| Builder::is_a_class(schema)) {
        builder.add_class(name, schema);
    }
    builder.classes
}
