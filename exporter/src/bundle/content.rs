//! A checked pack as a [`Bundle`].

use std::borrow::Cow;

use dossier_render::language::Translation;
use dossier_schema::expr::Expr;
use dossier_schema::{Address, AnyEntry, Bundle, BundleEntry, Form, Pack, Shape};
use dossier_validator::Checked;
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::ExportError;

/// An entry as its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub(crate) struct Written(Box<RawValue>);

impl From<Value> for Written {
    fn from(value: Value) -> Self {
        // A value's keys are all text, so it can always be written.
        Self(serde_json::value::to_raw_value(&value).unwrap_or_default())
    }
}

impl BundleEntry for Written {
    fn value(&self) -> Cow<'_, Value> {
        Cow::Owned(serde_json::from_str(self.0.get()).unwrap_or_default())
    }
}

/// A bundle that is on its way to a file.
pub(crate) type Outgoing = Bundle<Written>;

/// Layers resolved, defaults filled in, expressions parsed, rules text and upgrades worked out.
pub(crate) fn bundle(checked: &Checked, translation: Option<&Translation>) -> Result<Outgoing, ExportError> {
    if checked.has_errors() { Err(ExportError::Invalid) } else { Ok(of_pack(&checked.pack, translation)) }
}

/// The bytes of its file.
pub(crate) fn file_of(bundle: &Outgoing) -> Result<Vec<u8>, ExportError> {
    // A buffer that had to grow would for a moment hold a large bundle twice.
    let entries = bundle.content.values().flatten();
    let length: usize = entries.map(|(id, entry)| id.len() + entry.0.get().len() + r#""":,"#.len()).sum();
    let mut bytes = Vec::with_capacity(length + length / 8);
    serde_json::to_writer(&mut bytes, bundle)?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// The name of the bundle in one other language.
pub(crate) fn file_in(language: &str) -> String {
    format!("bundle.{language}.json")
}

pub(crate) fn of_pack<E: BundleEntry + From<Value> + Send>(
    pack: &Pack,
    translation: Option<&Translation>,
) -> Bundle<E> {
    let kinds = pack.model().kinds().iter().filter(|kind| kind.exported);
    let content = kinds.map(|kind| (kind.name.clone(), entries_of(pack, &kind.name, translation))).collect();
    let mut bundle = Bundle::new(pack, content);
    bundle.source_hash = translation.map(|_| content_hash(pack));
    bundle.language = translation.map(|translation| translation.language.clone());
    bundle
}

/// The hash of the pack's untranslated bundle, by which a record knows what it was played on.
pub fn content_hash(pack: &Pack) -> String {
    of_pack::<Written>(pack, None).hash
}

/// By id, in the pack's order.
fn entries_of<E: From<Value> + Send>(
    pack: &Pack,
    kind: &str,
    translation: Option<&Translation>,
) -> IndexMap<String, E> {
    let with_aliases = |(id, entry): (&str, &dyn AnyEntry)| {
        let mut value = exported(pack, kind, entry, translation);
        if let Some(aliases) = pack.aliases().get(&Address::new(kind, id)) {
            value["aliases"] = aliases.as_slice().into();
        }
        (id.to_owned(), E::from(value))
    };
    let entries: Vec<(&str, &dyn AnyEntry)> = pack.entries(kind).collect();
    let by_id: Vec<(String, E)> = entries.into_par_iter().map(with_aliases).collect();
    by_id.into_iter().collect()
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
