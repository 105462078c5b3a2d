//! The files that make an export a runtime, or a game to play in a browser.

use std::path::Path;

use dossier_render::Studio;
use dossier_render::language::Translation;
use dossier_schema::{Pack, Phrase, Ruleset};

use super::Files;
use crate::ExportError;

pub(crate) const PAGE_FILE: &str = "index.html";
/// Every page that an export has written has this.
const MARK: &str = r#"<meta name="generator" content="Dossier">"#;
/// Those of a studio's fonts that the page's styles name.
const FONTS: [&str; 3] =
    ["IBMPlexSans-400-normal.ttf", "IBMPlexSans-600-normal.ttf", "IBMPlexSansCondensed-600-normal.ttf"];

pub(crate) fn check_is_playable(pack: &Pack) -> Result<(), ExportError> {
    if pack.manifest.ruleset == Ruleset::Custom {
        let why = "a pack with `ruleset: custom` has no rules to play; export its bundle alone";
        return Err(ExportError::Choice(why.into()));
    }
    Ok(())
}

/// An `index.html` that someone has written is their work.
pub(super) fn check_page_is_ours(folder: &Path) -> Result<(), ExportError> {
    let page = folder.join(PAGE_FILE);
    match std::fs::read(&page) {
        Ok(bytes) if !String::from_utf8_lossy(&bytes).contains(MARK) => Err(ExportError::Choice(format!(
            "that would replace {}, which Dossier did not write; move it, or give another folder",
            page.display()
        ))),
        _ => Ok(()),
    }
}

pub(crate) fn add_runtime(files: &mut Files) {
    for (path, bytes) in dossier_runtime::files::runtime() {
        files.insert(path, bytes.to_vec());
    }
}

pub(crate) fn add_game(studio: &Studio, files: &mut Files) {
    for (path, bytes) in dossier_runtime::files::game() {
        files.insert(path, bytes.to_vec());
    }
    for (name, bytes) in studio.font_files().filter(|(name, _)| FONTS.contains(&name.as_str())) {
        files.insert(format!("game/fonts/{name}"), bytes.to_vec());
    }
    files.insert("game/fonts/OFL.txt".into(), dossier_render::FONT_LICENSE.into());
}

/// Adds what a player needs beside the content: what its keywords mean, and the game's own words in its language.
pub(crate) fn add_words(pack: &Pack, translation: Option<&Translation>, bundle: &mut super::Outgoing) {
    if let Some(translation) = translation {
        bundle.phrases = translation.game_phrases(pack);
    }
    let translated = translation.map(|translation| translation.story_pack(pack, &["settings"]));
    let said = |phrase: Phrase| {
        let english = phrase.to_string();
        bundle.phrases.get(&english).cloned().unwrap_or(english)
    };
    let keywords = dossier_render::keywords(translated.as_ref().unwrap_or(pack));
    bundle.keywords = keywords.into_iter().map(|(word, meaning)| (said(word), said(meaning))).collect();
}
