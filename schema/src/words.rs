//! Small helpers for writing messages.

/// The candidate that `typed` most likely misspells, if one is near enough.
pub fn closest<T: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = folded(typed);
    let allowed = (typed.chars().count() / 3).max(1);
    let mut best: Option<(usize, T)> = None;
    for candidate in candidates {
        // Lengths this far apart are not worth the cost of measuring. The slack is for separators.
        if candidate.as_ref().len().abs_diff(typed.len()) > allowed + 4 {
            continue;
        }
        let distance = strsim::osa_distance(&typed, &folded(candidate.as_ref()));
        if distance <= allowed && best.as_ref().is_none_or(|(least, _)| distance < *least) {
            best = Some((distance, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}

/// Case and word separators are the commonest slips, so they cost nothing.
fn folded(word: &str) -> String {
    word.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase).collect()
}

/// A remedy for an unknown word: the likely spelling, or else the first few candidates.
pub fn did_you_mean<T: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 12;
    let candidates: Vec<T> = candidates.into_iter().collect();
    if let Some(near) = closest(typed, &candidates) {
        return format!("did you mean `{}`?", near.as_ref());
    }
    let mut shown: Vec<String> = candidates.iter().take(SHOWN).map(|word| format!("`{}`", word.as_ref())).collect();
    if candidates.len() > SHOWN {
        shown.push("another".into());
    }
    if shown.is_empty() { "there are none to choose from".into() } else { format!("use {}", list_of(&shown, "or")) }
}

/// Joins words as a sentence does: `a, b and c`.
pub fn list_of<T: AsRef<str>>(words: &[T], conjunction: &str) -> String {
    match words {
        [] => String::new(),
        [only] => only.as_ref().to_owned(),
        [most @ .., last] => {
            let most: Vec<&str> = most.iter().map(AsRef::as_ref).collect();
            format!("{} {conjunction} {}", most.join(", "), last.as_ref())
        }
    }
}

/// A count with its noun: `1 card`, `2 entries`.
pub fn count_of(count: usize, noun: &str) -> String {
    if count == 1 {
        return format!("1 {noun}");
    }
    format!("{count} {}", plural_of(noun))
}

/// A regular plural: `cards`, `entries`, `bosses`.
pub fn plural_of(noun: &str) -> String {
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{stem}ies"),
        _ if ["s", "x", "sh", "ch"].iter().any(|end| noun.ends_with(end)) => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

/// `a` or `an`.
pub fn article_for(noun: &str) -> &'static str {
    let noun = noun.to_lowercase();
    let sounds_like_you = ["uni", "usa", "use", "usu", "uti"].iter().any(|start| noun.starts_with(start));
    if noun.starts_with(['a', 'e', 'i', 'o', 'u']) && !sounds_like_you { "an" } else { "a" }
}

/// A noun after `a` or `an`.
pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", article_for(noun))
}

/// A key or a phrase as a label: `unlock_level` becomes `Unlock level`.
pub fn sentence_case(words: &str) -> String {
    let mut letters = words.chars().map(|c| if c == '_' { ' ' } else { c });
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

/// A name as a type's: `boss trait` becomes `BossTrait`.
pub fn pascal_case(words: &str) -> String {
    words.split(|c: char| !c.is_ascii_alphanumeric()).map(sentence_case).collect()
}

/// A name as a key's: `Unique ID` and `uniqueId` become `unique_id`.
pub fn snake_case(words: &str) -> String {
    heck::ToSnakeCase::to_snake_case(words.replace(|c: char| !c.is_ascii(), " ").as_str())
}

/// Whether this can name a language's file, as `fr`, `pt-BR` and `sr@latin` do.
pub fn is_language_code(code: &str) -> bool {
    (2..=20).contains(&code.len())
        && code.starts_with(|c: char| c.is_ascii_alphabetic())
        && code.chars().all(|c| c.is_ascii_alphanumeric() || "-_@".contains(c))
}

/// A value as it is typed: text without quotes, and nothing for null.
pub fn plain_text(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The word that a pack writes for one of an enum's plain values.
pub fn word_for(value: &impl serde::Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|word| word.as_str().map(str::to_owned)).unwrap_or_default()
}

/// Authored text made safe for XML, in an element or between double quotes.
pub fn xml_escaped(text: &str) -> String {
    // XML has no way to write these at all.
    let legal = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Authored text that stays text in Markdown, on one line. It can neither link, mention nor break a table.
pub fn markdown_escaped(text: &str) -> String {
    let escaped = |c: char| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => format!("\\{c}"),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '@' => "@&#8203;".into(),
        c if c.is_control() => " ".into(),
        c => c.into(),
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_near_words() {
        assert_eq!(closest("amuont", ["target", "amount"]), Some("amount"));
        assert_eq!(closest("ArmorBreak", ["armor_break"]), Some("armor_break"));
        assert_eq!(closest("banana", ["target", "amount"]), None);
        assert_eq!(did_you_mean("x", ["rare", "epic"]), "use `rare` or `epic`");
    }

    #[test]
    fn counts_take_plurals() {
        let counted = [count_of(1, "entry"), count_of(2, "entry"), count_of(0, "key"), count_of(3, "status")];
        assert_eq!(counted, ["1 entry", "2 entries", "0 keys", "3 statuses"]);
    }
}
