//! The problems: exactly what `validate` reports.

use dossier_content::Diagnostic;
use dossier_schema::{Severity, count_of};
use egui::Ui;

use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Row, caption, named, sentence, split, title, with_code};

/// Goes to where a problem can be mended.
pub(crate) fn reveal(diagnostic: &Diagnostic) -> Command {
    let spot = Spot { path: diagnostic.path.clone(), offset: Some(diagnostic.place.span.start) };
    let elsewhere =
        || Command::Say(Err(format!("{} belongs to a parent pack; open that pack to mend it", diagnostic.place)));
    Page::of(diagnostic).map_or_else(elsewhere, |page| Command::Reveal(page, spot))
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>) {
    let palette = Palette::of(ui);
    ui.horizontal(|ui| {
        title(ui, "Problems", 13.5);
        let Some(checked) = &scene.analysis.checked else { return drop(ui.weak("Checking…")) };
        if checked.diagnostics.is_empty() {
            ui.colored_label(palette.good, format!("None in {}", count_of(checked.entries.values().sum(), "entry")));
        }
        for severity in [Severity::Error, Severity::Warning, Severity::Info]
            .into_iter()
            .filter(|&severity| checked.count(severity) > 0)
        {
            ui.colored_label(palette.severity(severity), count_of(checked.count(severity), &severity.to_string()));
        }
    });
    let diagnostics = scene.analysis.diagnostics();
    super::list_ui(ui, "problems", diagnostics.len(), |ui, index| {
        let diagnostic = &diagnostics[index];
        let row = |ui: &mut Ui| {
            let end = diagnostic.entry.as_ref().map_or_else(|| diagnostic.place.to_string(), ToString::to_string);
            let row = Row {
                text: &diagnostic.message,
                end: &end,
                dot: Some(palette.severity(diagnostic.severity)),
                ..Row::default()
            }
            .show(ui);
            named(ui, &row, &format!("{}: {}", diagnostic.severity, diagnostic.message));
            let row = row.on_hover_ui(|ui| {
                ui.label(with_code(
                    &sentence(&format!("{}; {}", diagnostic.message, diagnostic.help)),
                    13.5,
                    palette.text,
                ));
                caption(ui, format!("{} at {}", diagnostic.code, diagnostic.place));
            });
            scene.send_if(row.clicked(), || reveal(diagnostic));
        };
        split(ui, row, |ui| {
            ui.add_space(10.0);
            // A fix is made for the text that was checked.
            let Some(fix) = diagnostic.fix.as_ref() else { return };
            let button =
                ui.add_enabled(scene.analysis.revision == scene.document.revision(), egui::Button::new("Fix").small());
            named(ui, &button, &format!("Fix: {}", fix.title));
            if button.on_hover_text(&fix.title).clicked() {
                scene.edit(fix.edit.clone());
            }
        });
    });
}
