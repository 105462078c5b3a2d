//! Language codes, which people and tools spell in several ways.

use icu_locale::{LanguageIdentifier, LocaleExpander};

/// Reads `pt-BR`, and gettext's `pt_BR.UTF-8` and `sr@latin`.
pub(super) fn identifier(code: &str) -> Option<LanguageIdentifier> {
    let (code, modifier) = code.trim().split_once('@').unwrap_or((code.trim(), ""));
    let code = code.split('.').next().unwrap_or(code);
    let mut identifier: LanguageIdentifier = code.replace('_', "-").parse().ok()?;
    match modifier.to_lowercase().as_str() {
        "" | "euro" => {}
        "latin" => identifier.script = "Latn".parse().ok(),
        "cyrillic" => identifier.script = "Cyrl".parse().ok(),
        "devanagari" => identifier.script = "Deva".parse().ok(),
        variant => return format!("{identifier}-{variant}").parse().ok(),
    }
    Some(identifier)
}

/// One spelling for all the ways to write a code. One that is no standard tag, such as `pseudo`, only loses its case.
pub fn canonical_code(code: &str) -> String {
    identifier(code).map_or_else(|| code.trim().to_lowercase().replace('_', "-"), |identifier| identifier.to_string())
}

/// Whether two codes mean the same once what they leave out is filled in: `zh-TW` is `zh-Hant`, and `fr` is `fr-FR`.
pub fn is_same_language(one: &str, other: &str) -> bool {
    let in_full = |code: &str| {
        let mut identifier = identifier(code)?;
        LocaleExpander::new_common().maximize(&mut identifier);
        Some(identifier)
    };
    canonical_code(one) == canonical_code(other) || in_full(one).is_some_and(|one| Some(one) == in_full(other))
}
