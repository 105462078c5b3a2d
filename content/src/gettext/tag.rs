//! Language codes, which people and tools spell in several ways.

use icu_locale::{LanguageIdentifier, LocaleExpander};

/// Reads `pt-BR`, and gettext's `pt_BR.UTF-8` and `sr@latin`.
pub(super) fn identifier(code: &str) -> Option<LanguageIdentifier> {
    let code = code.trim();
    let (code, modifier) = code.split_once('@').unwrap_or((code, ""));
    let (code, _encoding) = code.split_once('.').unwrap_or((code, ""));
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
    match identifier(code) {
        Some(identifier) => identifier.to_string(),
        None => code.trim().to_lowercase().replace('_', "-"),
    }
}

/// Whether two codes mean the same once what they leave out is filled in: `zh-TW` is `zh-Hant`, and `fr` is `fr-FR`.
pub fn is_same_language(one: &str, other: &str) -> bool {
    if canonical_code(one) == canonical_code(other) {
        return true;
    }
    match (in_full(one), in_full(other)) {
        (Some(one), Some(other)) => one == other,
        _ => false,
    }
}

/// A code with its likeliest script and region filled in.
fn in_full(code: &str) -> Option<LanguageIdentifier> {
    let mut identifier = identifier(code)?;
    LocaleExpander::new_common().maximize(&mut identifier);
    Some(identifier)
}
