//! `{placeholders}` in authored text. `{{` and `}}` stand for plain braces.

use std::ops::Range;

/// A stretch of authored text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'t> {
    Text(&'t str),
    /// The name between the braces, and the bytes that it covers with them.
    Placeholder(&'t str, Range<usize>),
    /// A brace with no partner, at this byte.
    Stray(usize),
}

/// Splits text at its placeholders.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut at = 0;
    while let Some(offset) = text[at..].find(['{', '}']) {
        let brace = at + offset;
        pieces.push(Piece::Text(&text[at..brace]));
        let rest = &text[brace..];
        let close = rest[1..].find(['{', '}']).map(|end| end + 1).filter(|&end| rest[end..].starts_with('}'));
        let (piece, length) = match close {
            _ if rest.starts_with("{{") || rest.starts_with("}}") => (Piece::Text(&rest[..1]), 2),
            Some(end) if rest.starts_with('{') => (Piece::Placeholder(&rest[1..end], brace..brace + end + 1), end + 1),
            _ => (Piece::Stray(brace), 1),
        };
        pieces.push(piece);
        at = brace + length;
    }
    pieces.push(Piece::Text(&text[at..]));
    pieces.retain(|piece| *piece != Piece::Text(""));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_placeholders_escapes_and_strays() {
        let expected =
            [Piece::Text("a "), Piece::Placeholder("b", 2..5), Piece::Text("{"), Piece::Stray(7), Piece::Text("c")];
        assert_eq!(pieces("a {b}{{{c"), expected);
    }
}
