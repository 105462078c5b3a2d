//! An entry's numbers, in the text that its author wrote.

use serde_json::Value;

use dossier_schema::{Path, Piece, Shape, pieces};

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

/// A custom kind's text, with each path in braces that leads to a number filled in. Any other brace stays as it is.
pub(crate) fn with_numbers(text: &str, shape: Shape<'_>, entry: &Value) -> String {
    let mut filled = String::new();
    let mut copied = 0;
    for piece in pieces(text) {
        if let Piece::Placeholder(name, span) = piece
            && let Some(number) = shape.get(entry, &Path::or_key(name.trim())).filter(|value| value.is_number())
        {
            filled += &text[copied..span.start];
            filled += &dossier_schema::plain_text(number);
            copied = span.end;
        }
    }
    filled + &text[copied..]
}
