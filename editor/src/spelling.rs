//! Text boxes for what players read, with a right-click menu for misspelled words.

use dossier_content::{Change, Edit};
use dossier_schema::Path;
use egui::{RichText, Ui};

use crate::background;
use crate::scene::Scene;
use crate::widgets::{TextField, Typed, forget_drafts};

const MOST_WORDS: usize = 4;

pub(crate) fn checked_ui(ui: &mut Ui, scene: &Scene<'_>, field: TextField<'_>) -> Typed {
    let mut typed = TextField { speller: Some(&scene.analysis.speller), ..field }.show(ui);
    let response = typed.response.clone();
    let mut mended = None;
    response.context_menu(|ui| mended = menu_ui(ui, scene, &typed.text));
    if let Some(text) = mended {
        typed.text = text;
        typed.is_changed = true;
        forget_drafts(ui.ctx());
    }
    typed
}

/// Returns the text with a word replaced.
pub(crate) fn menu_ui(ui: &mut Ui, scene: &Scene<'_>, text: &str) -> Option<String> {
    let speller = &scene.analysis.speller;
    let mut mended = None;
    let unknown = speller.misspellings(text);
    if unknown.is_empty() {
        ui.weak("No misspellings");
    }
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    for (position, span) in unknown.into_iter().take(MOST_WORDS).enumerate() {
        let word = &text[span.clone()];
        let speller = speller.clone();
        if position > 0 {
            ui.separator();
        }
        ui.label(RichText::new(word).small().weak());
        let suggestions =
            background::latest(ui.ctx(), ("suggestions", word), word.to_owned(), move |word| speller.suggestions(word));
        for suggestion in suggestions.iter().flat_map(|suggestions| suggestions.iter()) {
            if ui.button(suggestion).clicked() {
                mended = Some([&text[..span.start], suggestion, &text[span.end..]].concat());
            }
        }
        if ui.button(format!("Add “{word}” to the word list")).clicked() {
            let change = Change::Insert(scene.project.manifest().words.len(), word.into());
            scene.edit(Edit::Value { entry: None, path: Path::of("words"), change });
        }
    }
    mended
}
