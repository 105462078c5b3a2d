//! A language that needs no translator: accented, so that untranslated words stand out, and longer, as many are.

use dossier_schema::Piece;
use dossier_schema::story_text::flat_pieces;

const PLAIN: &str = "aeiouyncAEIOUYNC";
const ACCENTED: &str = "áéîöüýñçÅÉÎÖÜÝÑÇ";

/// Two vowels in three are doubled, which adds about a quarter, and brackets show where it is cut.
pub(super) fn pseudo(text: &str) -> String {
    let mut output = String::new();
    let mut vowels = 0;
    for piece in flat_pieces(text.trim_end()) {
        match piece {
            Piece::Text(words) => push_accented(&mut output, words, &mut vowels),
            Piece::Placeholder(_, span) => output += &text[span],
            Piece::Stray(at) => output += &text[at..=at],
        }
    }
    format!("[{output}]")
}

/// `vowels` counts the lower-case vowels so far in the whole text.
fn push_accented(output: &mut String, words: &str, vowels: &mut usize) {
    let mut rest = words;
    while let Some(letter) = rest.chars().next() {
        if let Some(markup) = markup_at(rest) {
            output.push_str(markup);
            rest = &rest[markup.len()..];
            continue;
        }
        rest = &rest[letter.len_utf8()..];
        let is_doubled = match letter {
            'a' | 'e' | 'i' | 'o' | 'u' => {
                *vowels += 1;
                !vowels.is_multiple_of(3)
            }
            // A brace that is just text is written twice, so that it starts no placeholder.
            '{' | '}' => true,
            _ => false,
        };
        let shown = accented(letter).unwrap_or(letter);
        output.push(shown);
        if is_doubled {
            output.push(shown);
        }
    }
}

/// The tag, entity or icon such as `[coin]` that starts here, which a translator would leave as it is.
fn markup_at(text: &str) -> Option<&str> {
    let end = match text.chars().next()? {
        '<' => '>',
        '[' => ']',
        '&' => ';',
        _ => return None,
    };
    let length = text[1..].find(|c: char| !c.is_ascii_alphanumeric() && !"/#-_".contains(c))? + 1;
    text[length..].starts_with(end).then(|| &text[..=length])
}

fn accented(letter: char) -> Option<char> {
    let position = PLAIN.chars().position(|plain| plain == letter)?;
    ACCENTED.chars().nth(position)
}
