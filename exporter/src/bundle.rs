//! A checked pack as a [`Bundle`].

use dossier_schema::expr::Expr;
use dossier_schema::{Address, AnyEntry, BUNDLE_FORMAT, Bundle, BundlePack, Form, Kind, Pack, Shape};
use dossier_validator::Checked;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::ExportError;

/// The file that a game loads first.
pub const BUNDLE_FILE: &str = "bundle.json";

/// Layers resolved, defaults filled in, expressions parsed, rules text and upgrades worked out.
pub fn bundle(checked: &Checked) -> Result<Bundle, ExportError> {
    if checked.has_errors() {
        return Err(ExportError::Invalid);
    }
    let pack = &checked.pack;
    let entries = |kind: &Kind| {
        let with_id = |(id, entry): (&str, _)| {
            let mut value = exported(pack, &kind.name, entry);
            if let Some(aliases) = pack.aliases().get(&Address::new(&kind.name, id)) {
                value["aliases"] = aliases.as_slice().into();
            }
            (id.to_owned(), value)
        };
        pack.entries(&kind.name).map(with_id).collect()
    };
    let content = pack
        .model()
        .kinds()
        .iter()
        .filter(|kind| kind.exported)
        .map(|kind| (kind.name.clone(), entries(kind)))
        .collect();
    let hash = format!("{:x}", Sha256::digest(serde_json_canonicalizer::to_vec(&content)?));
    let manifest = &pack.manifest;
    let pack = BundlePack {
        id: manifest.id.to_string(),
        name: manifest.name.to_string(),
        version: manifest.version.clone(),
        ruleset: manifest.ruleset,
    };
    Ok(Bundle { format: BUNDLE_FORMAT, pack, hash, content })
}

fn exported(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Value {
    let mut value = entry.to_value();
    parse_expressions(pack.model().shape(kind), &mut value);
    if let Some(tiers) = dossier_render::upgrades(pack, entry) {
        value["upgrades"] = tiers.iter().map(|tier| exported(pack, kind, tier.as_ref())).collect();
    }
    if let Some(text) = dossier_render::rules_text(pack, kind, entry) {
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
        Value::Object(map) => map.iter_mut().for_each(|(key, inner)| parse_expressions(shape.under(key), inner)),
        Value::Array(items) => items.iter_mut().for_each(|item| parse_expressions(shape.inner(), item)),
        _ => {}
    }
}
