//! A checked pack as a [`Bundle`].

use dossier_render::language::Translation;
use dossier_schema::expr::Expr;
use dossier_schema::{Address, AnyEntry, Bundle, Form, Pack, Shape};
use dossier_validator::Checked;
use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::Value;

use crate::ExportError;

/// Layers resolved, defaults filled in, expressions parsed, rules text and upgrades worked out.
pub(crate) fn bundle(checked: &Checked, translation: Option<&Translation>) -> Result<Bundle, ExportError> {
    if checked.has_errors() { Err(ExportError::Invalid) } else { Ok(of_pack(&checked.pack, translation)) }
}

/// The name of the bundle in one other language.
pub(crate) fn file_in(language: &str) -> String {
    format!("bundle.{language}.json")
}

pub(crate) fn of_pack(pack: &Pack, translation: Option<&Translation>) -> Bundle {
    let kinds = pack.model().kinds().iter().filter(|kind| kind.exported);
    let content = kinds.map(|kind| (kind.name.clone(), entries_of(pack, &kind.name, translation))).collect();
    let mut bundle = Bundle::new(pack, content);
    bundle.source_hash = translation.map(|_| content_hash(pack));
    bundle.language = translation.map(|translation| translation.language.clone());
    bundle
}

/// The hash of the pack's untranslated bundle, by which a record knows what it was played on.
pub fn content_hash(pack: &Pack) -> String {
    of_pack(pack, None).hash
}

/// By id, in the pack's order.
fn entries_of(pack: &Pack, kind: &str, translation: Option<&Translation>) -> IndexMap<String, Value> {
    let entries: Vec<(&str, &dyn AnyEntry)> = pack.entries(kind).collect();
    let values: Vec<Value> = entries.par_iter().map(|&(_, entry)| exported(pack, kind, entry, translation)).collect();
    let mut by_id = IndexMap::with_capacity(entries.len());
    for ((id, _), mut value) in entries.into_iter().zip(values) {
        if let Some(aliases) = pack.aliases().get(&Address::new(kind, id)) {
            value["aliases"] = aliases.as_slice().into();
        }
        by_id.insert(id.to_owned(), value);
    }
    by_id
}

pub(super) fn exported(pack: &Pack, kind: &str, entry: &dyn AnyEntry, translation: Option<&Translation>) -> Value {
    let mut value = match translation {
        Some(translation) => translation.value(pack, kind, entry),
        None => entry.to_value(),
    };
    let shape = pack.model().shape(kind);
    parse_expressions(shape, &mut value);
    if let Some(key) = shape.tiers_key()
        && let Some(tiers) = dossier_render::upgrades(pack, entry)
    {
        value[key] = tiers.iter().map(|tier| exported(pack, kind, tier.as_ref(), translation)).collect();
    }
    let rules_text = match translation {
        Some(translation) => translation.rules_text(pack, kind, entry),
        None => dossier_render::rules_text(pack, kind, entry),
    };
    if let Some(text) = rules_text {
        value["rules_text"] = text.into();
    }
    value
}

fn parse_expressions(shape: Shape<'_>, value: &mut Value) {
    match value {
        Value::String(text) if matches!(shape.form(), Form::Expression(_)) => {
            if let Ok(term) = Expr::new(text).term() {
                *value = term.to_json();
            }
        }
        Value::Object(map) => {
            for (key, inner) in map {
                parse_expressions(shape.under(key), inner);
            }
        }
        Value::Array(items) => {
            for item in items {
                parse_expressions(shape.inner(), item);
            }
        }
        _ => {}
    }
}
