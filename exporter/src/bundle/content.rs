//! A checked pack as a [`Bundle`].

use dossier_render::language::Translation;
use dossier_schema::expr::Expr;
use dossier_schema::{Address, AnyEntry, Bundle, Form, Kind, Pack, Shape};
use dossier_validator::Checked;
use rayon::prelude::*;
use serde_json::Value;

use crate::ExportError;

/// Layers resolved, defaults filled in, expressions parsed, rules text and upgrades worked out.
pub(crate) fn bundle(checked: &Checked, translation: Option<&Translation>) -> Result<Bundle, ExportError> {
    if checked.has_errors() { Err(ExportError::Invalid) } else { Ok(of_pack(&checked.pack, translation)) }
}

pub(super) fn of_pack(pack: &Pack, translation: Option<&Translation>) -> Bundle {
    let entries = |kind: &Kind| {
        let with_id = |(id, entry): (&str, _)| {
            let mut value = exported(pack, &kind.name, entry, translation);
            if let Some(aliases) = pack.aliases().get(&Address::new(&kind.name, id)) {
                value["aliases"] = aliases.as_slice().into();
            }
            (id.to_owned(), value)
        };
        pack.entries(&kind.name)
            .collect::<Vec<_>>()
            .into_par_iter()
            .map(with_id)
            .collect::<Vec<_>>()
            .into_iter()
            .collect()
    };
    Bundle::new(
        pack,
        pack.model()
            .kinds()
            .iter()
            .filter(|kind| kind.exported)
            .map(|kind| (kind.name.clone(), entries(kind)))
            .collect(),
    )
}

pub(super) fn exported(pack: &Pack, kind: &str, entry: &dyn AnyEntry, translation: Option<&Translation>) -> Value {
    let mut value = translation.map_or_else(|| entry.to_value(), |translation| translation.value(pack, kind, entry));
    parse_expressions(pack.model().shape(kind), &mut value);
    if let Some(tiers) = dossier_render::upgrades(pack, entry) {
        value["upgrades"] = tiers.iter().map(|tier| exported(pack, kind, tier.as_ref(), translation)).collect();
    }
    if let Some(text) = translation.map_or_else(
        || dossier_render::rules_text(pack, kind, entry),
        |translation| translation.rules_text(pack, kind, entry),
    ) {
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
            for (key, inner) in map.iter_mut() {
                parse_expressions(shape.under(key), inner);
            }
        }
        Value::Array(items) => {
            for item in items.iter_mut() {
                parse_expressions(shape.inner(), item);
            }
        }
        _ => {}
    }
}
