//! `Bundle.cs`.

use dossier_schema::{pascal_case, xml_escaped};

use super::classes::{Class, Field, Names, Type};

/// What every class has already.
const MEMBERS: [&str; 10] = [
    "Raw",
    "Load",
    "Parse",
    "Equals",
    "GetHashCode",
    "GetType",
    "ToString",
    "Finalize",
    "MemberwiseClone",
    "ReferenceEquals",
];
const JSON: &str = "global::Dossier.Loading.Json";

fn literal(text: &str) -> String {
    let is_plain = |unit: u16| matches!(unit, 0x20..=0x7e) && unit != u16::from(b'"') && unit != u16::from(b'\\');
    let escape = |unit: u16| if is_plain(unit) { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") };
    format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
}

/// A pack may have a kind that is called as one of the language's own classes is, so each name is written in full.
fn name_of(of: &Type, is_sure: bool) -> String {
    let maybe = if is_sure { "" } else { "?" };
    match of {
        Type::Any => "object".into(),
        Type::Text => "string".into(),
        Type::Flag => format!("bool{maybe}"),
        Type::Integer => format!("long{maybe}"),
        Type::Number => format!("double{maybe}"),
        Type::List(item) => format!("List<{}>", name_of(item, false)),
        Type::Map(value) => format!("Dictionary<string, {}>", name_of(value, false)),
        Type::Class(name) => format!("global::Dossier.Data.{name}"),
    }
}

/// An expression that reads the JSON in the variable `from`.
fn reading(of: &Type, from: &str, depth: usize) -> String {
    let inner = format!("item{depth}");
    match of {
        Type::Any => from.to_owned(),
        Type::Text => format!("(string){from}"),
        Type::Flag => format!("(bool?){from}"),
        Type::Integer => format!("{JSON}.Whole({from})"),
        Type::Number => format!("{JSON}.Number({from})"),
        Type::List(item) => format!("{JSON}.ListOf({from}, {inner} => {})", reading(item, &inner, depth + 1)),
        Type::Map(value) => format!("{JSON}.MapOf({from}, {inner} => {})", reading(value, &inner, depth + 1)),
        Type::Class(_) => format!("{from} == null ? null : new {}({from})", name_of(of, false)),
    }
}

fn summary(help: &str, indent: &str) -> String {
    if help.is_empty() { String::new() } else { format!("{indent}/// <summary>{}</summary>\n", xml_escaped(help)) }
}

fn class(class: &Class) -> String {
    let Class { name, help, fields } = class;
    let mut names = Names::apart_from(&[MEMBERS.as_slice(), &[name]].concat());
    let mut declarations = String::new();
    let mut assignments = String::new();
    for Field { key, help, of, is_sure } in fields {
        let member = names.fresh(&pascal_case(key), "Field");
        let is_a_value = matches!(of, Type::Flag | Type::Integer | Type::Number);
        let read = reading(of, &format!("{JSON}.Field(Raw, {})", literal(key)), 0);
        let read = if *is_sure && is_a_value { format!("({read}).GetValueOrDefault()") } else { read };
        declarations +=
            &format!("{}        public readonly {} {member};\n", summary(help, "        "), name_of(of, *is_sure));
        assignments += &format!("            {member} = {read};\n");
    }
    format!(
        "\n{}    public sealed partial class {name}\n    {{\n        /// <summary>All of it, as it was read.</summary>\n        \
         public readonly Dictionary<string, object> Raw;\n{declarations}\n        public {name}(object json)\n        {{\n            \
         Raw = (Dictionary<string, object>)json;\n{assignments}        }}\n    }}\n",
        summary(help, "    ")
    )
}

pub(super) fn file(classes: &[Class]) -> String {
    let classes: String = classes.iter().map(class).collect();
    format!("{}\nnamespace Dossier.Data\n{{{classes}}}\n", include_str!("../../loaders/Bundle.cs"))
}
