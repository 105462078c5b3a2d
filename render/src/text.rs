//! The rules text that players see: the author's own if there is one, else the generated one.

use dossier_schema::{AnyEntry, Pack};

use crate::placeholders::filled;

/// `None` for a kind with no rules.
pub fn rules_text(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<String> {
    let generated = crate::generated_text(pack, entry)?;
    let value = entry.to_value();
    Some(value["text"].as_str().map_or(generated, |text| filled(text, pack.model().shape(kind), &value)))
}
