//! The symbols that rules text writes as `[credit]` or `{r}`, each with something to show in its place.

use dossier_schema::{Icon, word_for};
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{Draft, key_counts};

const LONGEST_WORD: usize = 24;
const MOST_ICONS: usize = 60;
/// Words that a built-in icon can stand for.
const LIKENESSES: [(Icon, &[&str]); 13] = [
    (Icon::Coin, &["credit", "gold", "coin", "money", "resource"]),
    (Icon::Hourglass, &["click", "time", "action"]),
    (Icon::Chevrons, &["subroutine", "reaction"]),
    (Icon::Blade, &["military", "attack", "combat", "damage"]),
    (Icon::Shield, &["defense", "defence", "armor", "block", "shield"]),
    (Icon::Eye, &["intrigue", "intellect"]),
    (Icon::Spark, &["power", "wild", "star", "unique"]),
    (Icon::Bolt, &["energy", "fast", "interrupt", "lightning"]),
    (Icon::Flame, &["fire"]),
    (Icon::Drop, &["water", "mana"]),
    (Icon::Cross, &["health", "heal", "life"]),
    (Icon::Cards, &["card", "draw"]),
    (Icon::Fracture, &["trash"]),
];

/// Each symbol in some text, with its brackets.
fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(['[', '{']).filter_map(|(start, opening)| {
        let rest = &text[start + 1..];
        let length = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-/".contains(byte)).count();
        let after = rest[length..].strip_prefix(if opening == "[" { ']' } else { '}' })?;
        // `[[Ally]]` is a trait, `[this](…)` a link, and `[Errata]` a word in brackets.
        let is_a_word = opening == "[" && length > 1 && rest.starts_with(|c: char| c.is_ascii_uppercase());
        let is_a_symbol = (1..=LONGEST_WORD).contains(&length) && !is_a_word && !after.starts_with([']', '}', '(']);
        is_a_symbol.then(|| &text[start..start + length + 2])
    })
}

/// A letter or two for a word, unlike those of the others if that can be.
fn letters_for(word: &str, taken: &IndexMap<String, Value>) -> String {
    let word = word.to_uppercase();
    let initials: String = word.split(['_', '-', '/']).filter_map(|part| part.chars().next()).take(2).collect();
    let start: String = word.chars().take(2).collect();
    let is_free = |letters: &String| !letters.is_empty() && taken.values().all(|icon| icon["letters"] != **letters);
    if word.len() > 2 && is_free(&initials) { initials } else { start }
}

pub(super) fn icons_in(drafts: &[Draft]) -> IndexMap<String, Value> {
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    for draft in drafts {
        let Some(face) = &draft.declaration.face else { continue };
        let fields = key_counts(&draft.records());
        let sides = [Some(face), face.back.as_deref()];
        let texts = sides
            .into_iter()
            .flatten()
            .flat_map(|side| [&side.rules, &side.cost])
            .flatten()
            .flat_map(|key| draft.values(key));
        for symbol in texts.filter_map(Value::as_str).flat_map(symbols) {
            // `{cost}` shows the entry's own number.
            let is_a_field = symbol.starts_with('{') && fields.contains_key(&symbol[1..symbol.len() - 1]);
            if !is_a_field {
                *counts.entry(symbol).or_default() += 1;
            }
        }
    }
    counts.sort_by(|_, a, _, b| b.cmp(a));
    let mut icons = IndexMap::new();
    for symbol in counts.into_keys().take(MOST_ICONS) {
        let word = &symbol[1..symbol.len() - 1];
        let icon = match LIKENESSES.iter().find(|(_, words)| words.contains(&word)) {
            Some((icon, _)) => json!(word_for(icon)),
            None => json!({ "letters": letters_for(word, &icons) }),
        };
        icons.insert(symbol.to_owned(), icon);
    }
    icons
}
