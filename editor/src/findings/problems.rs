//! The problems: exactly what `validate` reports.

use dossier_content::{Diagnostic, Place};
use dossier_schema::{Code, Severity, count_of};
use egui::Ui;

use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Row, caption, named, sentence, split, title, with_code};

/// Goes to where a problem can be mended.
pub(crate) fn reveal(diagnostic: &Diagnostic) -> Command {
    let Some(page) = Page::of(diagnostic) else {
        return Command::Say(Err(format!("{} belongs to a parent pack; open that pack to mend it", diagnostic.place)));
    };
    let spot = Spot { path: diagnostic.path.clone(), offset: Some(diagnostic.place.span.start) };
    Command::Reveal(page, spot)
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>) {
    ui.horizontal(|ui| heading_ui(ui, scene));
    let diagnostics = scene.analysis.diagnostics();
    super::list_ui(ui, "problems", diagnostics.len(), |ui, index| {
        let diagnostic = &diagnostics[index];
        split(ui, |ui| row_ui(ui, scene, diagnostic), |ui| fix_ui(ui, scene, diagnostic));
    });
}

fn heading_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let palette = Palette::of(ui);
    title(ui, "Problems", 13.5);
    let Some(checked) = &scene.analysis.checked else {
        ui.weak("Checking…");
        return;
    };
    if checked.diagnostics.is_empty() {
        let entries = count_of(checked.entries.values().sum(), "entry");
        ui.colored_label(palette.good, format!("None in {entries}"));
    }
    for severity in [Severity::Error, Severity::Warning, Severity::Info] {
        let count = checked.count(severity);
        if count > 0 {
            ui.colored_label(palette.severity(severity), count_of(count, &severity.to_string()));
        }
    }
}

fn row_ui(ui: &mut Ui, scene: &Scene<'_>, diagnostic: &Diagnostic) {
    let palette = Palette::of(ui);
    let end = match &diagnostic.entry {
        Some(entry) => scene.name_of(entry),
        None => diagnostic.place.to_string(),
    };
    let dot = Some(palette.severity(diagnostic.severity));
    let row = Row { text: &diagnostic.message, end: &end, dot, ..Row::default() }.show(ui);
    named(ui, &row, &format!("{}: {}", diagnostic.severity, diagnostic.message));
    let row = row.on_hover_ui(|ui| {
        let text = sentence(&format!("{}; {}", diagnostic.message, diagnostic.help));
        ui.label(with_code(&text, 13.5, palette.text));
        caption(ui, diagnostic.code.to_string());
    });
    scene.send_if(row.clicked(), || reveal(diagnostic));
}

/// Offers the remedy for a character that no font has.
pub(crate) fn font_button_ui(ui: &mut Ui, scene: &Scene<'_>, diagnostic: &Diagnostic) {
    if diagnostic.code == Code::MissingGlyph {
        scene.send_if(ui.small_button("Add a font…").clicked(), || Command::Ask(crate::looks::add_font_task()));
    }
}

fn fix_ui(ui: &mut Ui, scene: &Scene<'_>, diagnostic: &Diagnostic) {
    ui.add_space(10.0);
    font_button_ui(ui, scene, diagnostic);
    let Place { file, span } = &diagnostic.place;
    let is_at_a_marker = file.text().get(span.start..).is_some_and(|rest| rest.starts_with("<<<<<<<"));
    if is_at_a_marker && !file.is_inherited() {
        scene.send_if(ui.small_button("Choose…").clicked(), || Command::SettleConflicts(file.path().to_owned()));
    }
    let Some(fix) = &diagnostic.fix else { return };
    // A fix is made for the text that was checked.
    let is_current = scene.is_checked();
    let button = ui.add_enabled(is_current, egui::Button::new("Fix").small());
    named(ui, &button, &format!("Fix: {}", fix.title));
    if button.on_hover_text(&fix.title).clicked() {
        scene.edit(fix.edit.clone());
    }
}
