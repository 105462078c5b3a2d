//! Which of a pack's files hold which language.

use std::collections::BTreeMap;

use dossier_content::{Layer, Project};
use dossier_schema::is_language_code;

use super::canonical_code;

/// The language that every pack has: its own words, accented and made longer.
pub const PSEUDO: &str = "pseudo";

/// Each file with its language's code, as its name spells that.
fn catalogs(layer: &Layer) -> impl Iterator<Item = (&str, &str)> {
    let in_folder = layer.assets().range("locales/".to_owned()..).map(|(path, _)| path.as_str());
    in_folder.filter_map(|path| Some((path, code_in(path)?)))
}

/// The `CODE` of `locales/CODE.po`.
fn code_in(path: &str) -> Option<&str> {
    let code = path.strip_prefix("locales/")?.strip_suffix(".po")?;
    is_language_code(code).then_some(code)
}

/// A layer's files for a language, however their names spell its code.
pub fn catalog_paths<'l>(layer: &'l Layer, language: &str) -> impl Iterator<Item = &'l str> + use<'l> {
    let wanted = canonical_code(language);
    catalogs(layer).filter(move |(_, code)| canonical_code(code) == wanted).map(|(path, _)| path)
}

/// The open pack's own file for a language, or the one that it would have.
pub fn catalog_path(project: &Project, language: &str) -> String {
    match catalog_paths(project.own(), language).last() {
        Some(path) => path.to_owned(),
        None => format!("locales/{language}.po"),
    }
}

/// The code of each language that the pack or a parent has a file for, as the last of those spells it.
pub fn languages(project: &Project) -> Vec<&str> {
    let mut spellings = BTreeMap::new();
    for (_, code) in project.layers().flat_map(catalogs) {
        spellings.insert(canonical_code(code), code);
    }
    spellings.into_values().collect()
}
