//! A language that needs no translator: accented, so that untranslated words stand out, and longer, as many are.

use dossier_schema::{Piece, pieces};

const PLAIN: &str = "aeiouyncAEIOUYNC";
const ACCENTED: &str = "áéîöüýñçÅÉÎÖÜÝÑÇ";

/// Two vowels in three are doubled, which adds about a quarter, and brackets show where it is cut.
pub(super) fn pseudo(text: &str) -> String {
    let mut vowels = 0;
    let mut letter = |letter: char| {
        let Some((position, accented)) =
            PLAIN.find(letter).zip(PLAIN.chars().zip(ACCENTED.chars()).find(|(plain, _)| *plain == letter))
        else {
            return if matches!(letter, '{' | '}') { format!("{letter}{letter}") } else { letter.into() };
        };
        vowels += usize::from(position < 5);
        accented.1.to_string().repeat(if position < 5 && vowels % 3 != 0 { 2 } else { 1 })
    };
    let piece = |piece: Piece<'_>| match piece {
        Piece::Text(words) => words.chars().map(&mut letter).collect(),
        Piece::Placeholder(_, span) => text[span].to_owned(),
        Piece::Stray(at) => text[at..=at].to_owned(),
    };
    format!("[{}]", pieces(text.trim_end()).into_iter().map(piece).collect::<String>())
}
