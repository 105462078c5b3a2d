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
    // The menu is drawn for many frames after the click that opened it.
    let clicked_id = response.id.with("right click");
    if response.secondary_clicked() {
        ui.data_mut(|data| data.insert_temp(clicked_id, typed.pointed));
    }
    let clicked: Option<usize> = ui.data(|data| data.get_temp(clicked_id)).flatten();
    response.context_menu(|ui| mended = menu_ui(ui, scene, &typed.text, clicked));
    if let Some(text) = mended {
        typed.text = text;
        typed.is_changed = true;
        forget_drafts(ui.ctx());
    }
    typed
}

/// Offers spellings for the unknown word at the byte `clicked`, or else for the first few. Returns the text with one replaced.
pub(crate) fn menu_ui(ui: &mut Ui, scene: &Scene<'_>, text: &str, clicked: Option<usize>) -> Option<String> {
    let speller = &scene.analysis.speller;
    let mut mended = None;
    let mut unknown = speller.misspellings(text);
    if let Some(word) = unknown.iter().find(|span| clicked.is_some_and(|at| (span.start..=span.end).contains(&at))) {
        unknown = vec![word.clone()];
    }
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
