//! A spell check by the pack's dictionary, or else American English's, and by the pack's own words.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use dossier_content::Project;
use dossier_schema::Piece;
use dossier_schema::story_text::flat_pieces;
use spellbook::Dictionary;

use crate::dictionary;

static ENGLISH: LazyLock<Option<Dictionary>> = LazyLock::new(|| {
    Dictionary::new(include_str!("../dictionary/en_US.aff"), include_str!("../dictionary/en_US.dic")).ok()
});

/// Longer runs of letters are not words, and would be slow to judge.
const MOST_BYTES: usize = 60;

/// The English dictionary loads when the first word is checked.
#[derive(Clone, Debug, Default)]
pub struct Speller {
    own_dictionary: Option<Arc<Dictionary>>,
    own_words: HashSet<String>,
}

fn folded(word: &str) -> String {
    word.replace('’', "'").to_lowercase()
}

impl Speller {
    /// It accepts the `words` of the pack and of its parents, in any case.
    pub fn new(project: &Project) -> Self {
        let own_words = project.layers().flat_map(|layer| &layer.manifest.words).map(|word| folded(word)).collect();
        // The nearest layer that names one decides. `validate` reports one that cannot be read.
        let own_dictionary = project.layers().filter_map(dictionary::of).next_back().and_then(Result::ok);
        Self { own_dictionary, own_words }
    }

    fn dictionary(&self) -> Option<&Dictionary> {
        self.own_dictionary.as_deref().or_else(|| ENGLISH.as_ref())
    }

    /// Loads the dictionary now, so that a later check does not wait for it.
    pub fn warm_up() {
        LazyLock::force(&ENGLISH);
    }

    /// The bytes of each unknown word. Placeholders, other scripts and words with digits are passed over.
    pub fn misspellings(&self, text: &str) -> Vec<Range<usize>> {
        let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '’');
        // Every word is a slice of `text`.
        let start_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let mut spans = Vec::new();
        for piece in flat_pieces(text) {
            let Piece::Text(part) = piece else { continue };
            for word in part.split(|c| !is_in_word(c)) {
                // What touches a placeholder, such as the end of `{who}'s`, is only part of a word.
                // So is an ending that is chosen, as in `walk{who:s|}`.
                let before = &text[..start_of(word)];
                let is_ending = before.ends_with([':', '|']) && word.len() <= 3;
                if before.ends_with('}') || is_ending {
                    continue;
                }
                let word = word.trim_matches(['\'', '’']);
                if !self.knows(word) {
                    let start = start_of(word);
                    spans.push(start..start + word.len());
                }
            }
        }
        spans
    }

    fn knows(&self, word: &str) -> bool {
        // English knows only the Latin letters, which end at U+024F.
        let is_in_alphabet = |c: char| self.own_dictionary.is_some() || c < '\u{250}' || c == '’';
        let is_judged = word.len() <= MOST_BYTES
            && word.chars().nth(1).is_some()
            && word.chars().all(|c| !c.is_numeric() && is_in_alphabet(c));
        if !is_judged || self.dictionary().is_none_or(|dictionary| dictionary.check(&word.replace('’', "'"))) {
            return true;
        }
        // `ArmorBreak` is two words.
        let hump =
            word.char_indices().skip(1).find(|&(at, c)| c.is_uppercase() && word[..at].ends_with(char::is_lowercase));
        if hump.is_some_and(|(at, _)| self.knows(&word[..at]) && self.knows(&word[at..])) {
            return true;
        }
        let word = folded(word);
        let stems = [Some(word.as_str()), word.strip_suffix("'s"), word.strip_suffix('s')];
        stems.into_iter().flatten().any(|stem| self.own_words.contains(stem))
    }

    /// The likeliest spellings first. It can take a tenth of a second.
    pub fn suggestions(&self, word: &str) -> Vec<String> {
        const MOST: usize = 5;
        let mut own: Vec<&String> = self.own_words.iter().collect();
        own.sort_unstable();
        let mut found = Vec::new();
        if let Some(dictionary) = self.dictionary() {
            dictionary.suggest(word, &mut found);
        }
        let cased = |near: &String| {
            if word.starts_with(char::is_uppercase) { dossier_schema::sentence_case(near) } else { near.clone() }
        };
        dossier_schema::closest(word, own).map(cased).into_iter().chain(found).take(MOST).collect()
    }
}
