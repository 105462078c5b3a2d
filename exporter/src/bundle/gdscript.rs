//! `dossier_bundle.gd`, for Godot 4.

use dossier_schema::snake_case;

use super::classes::{Class, Field, Names, Type};

/// The language's words, and what every object has already.
const TAKEN: &str = "and as assert await bool break breakpoint call class class_name connect const continue data elif else \
    enum extends false float for free func get if in int is match namespace not notification null or pass preload raw \
    reference return script self set signal static super trait true unreference var void when while yield";

/// The engine has classes of its own under many plain names.
fn class_name(name: &str) -> String {
    format!("{name}Record")
}

fn literal(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ' '..='~' => c.to_string(),
        _ => format!("\\U{:06x}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// Only an object can be null, so a value that may be missing has no stated type.
fn name_of(of: &Type, is_sure: bool) -> String {
    match of {
        Type::Class(name) => class_name(name),
        Type::List(item) if let Type::Class(name) = &**item => format!("Array[{}]", class_name(name)),
        Type::List(_) => "Array".into(),
        Type::Map(_) => "Dictionary".into(),
        Type::Flag if is_sure => "bool".into(),
        Type::Integer if is_sure => "int".into(),
        Type::Number if is_sure => "float".into(),
        Type::Text if is_sure => "String".into(),
        _ => "Variant".into(),
    }
}

/// An expression that reads the JSON in `from`, which is not null.
fn reading(of: &Type, from: &str, depth: usize) -> String {
    let item = format!("item{depth}");
    let each = |inner: &Type| format!("func({item}): return {}", reading(inner, &item, depth + 1));
    match of {
        Type::Any | Type::Text | Type::Flag | Type::Number => from.to_owned(),
        // Godot reads every number in JSON as a float.
        Type::Integer => format!("int({from})"),
        Type::List(inner) => format!("Reading.list({from}, {})", each(inner)),
        Type::Map(inner) => format!("Reading.map({from}, {})", each(inner)),
        Type::Class(name) => format!("{}.new({from})", class_name(name)),
    }
}

fn comment(help: &str, indent: &str) -> String {
    if help.is_empty() { String::new() } else { format!("{indent}## {}\n", help.replace('[', "[lb]")) }
}

fn class(class: &Class) -> String {
    let mut names = Names::apart_from(&TAKEN.split(' ').collect::<Vec<_>>());
    let mut declarations = String::new();
    let mut assignments = String::new();
    for Field { key, help, of, is_sure } in &class.fields {
        let member = names.fresh(&snake_case(key), "field_");
        let key = literal(key);
        let read = reading(of, &format!("data[{key}]"), 0);
        let assignment =
            if matches!(of, Type::List(_)) { format!("{member}.assign({read})") } else { format!("{member} = {read}") };
        declarations += &format!("{}\tvar {member}: {}\n", comment(help, "\t"), name_of(of, *is_sure));
        assignments += &format!("\t\tif data.get({key}) != null:\n\t\t\tself.{assignment}\n");
    }
    format!(
        "\n\n{}class {}:\n\t## All of it, as it was read.\n\tvar raw: Dictionary\n{declarations}\n\t\
         func _init(data: Dictionary) -> void:\n\t\traw = data\n{assignments}",
        comment(&class.help, ""),
        class_name(&class.name)
    )
}

pub(super) fn file(classes: &[Class]) -> String {
    let classes: String = classes.iter().map(class).collect();
    format!("{}{classes}", include_str!("../../loaders/dossier_bundle.gd"))
}
