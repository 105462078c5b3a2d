//! The rules text that players see: the author's own if there is one, else the generated one.

use dossier_schema::{AnyEntry, Pack, Path, Piece, Shape, pieces};
use serde_json::Value;

/// `None` for a kind with no rules.
pub fn rules_text(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<String> {
    let generated = crate::generated_text(pack, entry)?;
    let value = entry.to_value();
    Some(value["text"].as_str().map_or(generated, |text| filled(text, pack.model().shape(kind), &value)))
}

/// The number that a placeholder in an entry's `text` stands for.
pub fn placeholder_value(placeholder: &str, shape: Shape<'_>, entry: &Value) -> Option<i64> {
    let mut path: Path = placeholder.trim().parse().ok()?;
    let found = shape.get(entry, &path)?;
    found.as_i64().or_else(|| {
        path.0.push(shape.at(&path).short_step()?);
        shape.get(entry, &path)?.as_i64()
    })
}

pub(crate) fn filled(text: &str, shape: Shape<'_>, entry: &Value) -> String {
    let fill = |piece: Piece<'_>| match piece {
        Piece::Text(words) => words.to_owned(),
        Piece::Placeholder(name, span) => {
            placeholder_value(name, shape, entry).map_or_else(|| text[span].to_owned(), |number| number.to_string())
        }
        Piece::Stray(at) => text[at..=at].to_owned(),
    };
    pieces(text.trim_end()).into_iter().map(fill).collect()
}
