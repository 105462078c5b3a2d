//! The problems list: exactly what `validate` reports.

use dossier_content::Diagnostic;
use dossier_schema::{MANIFEST_FILE, Severity, count_of};
use dossier_validator::Checked;
use egui::{Align, Label, Layout, RichText, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use crate::commands::{Command, Selection};
use crate::theme::{Palette, ROW};
use crate::widgets::title;

pub(crate) fn ui(ui: &mut Ui, checked: Option<&Checked>, commands: &mut Vec<Command>) {
    let palette = Palette::of(ui);
    ui.set_min_height(ui.available_height());
    ui.horizontal(|ui| {
        title(ui, "Problems", 13.5);
        let Some(checked) = checked else { return drop(ui.weak("Checking…")) };
        if checked.diagnostics.is_empty() {
            ui.colored_label(palette.good, format!("None in {}", count_of(checked.entries.values().sum(), "entry")));
        }
        for severity in [Severity::Error, Severity::Warning].into_iter().filter(|&severity| checked.count(severity) > 0)
        {
            ui.colored_label(palette.severity(severity), count_of(checked.count(severity), &severity.to_string()));
        }
    });
    let diagnostics = checked.map_or(&[][..], |checked| &checked.diagnostics);
    let table = TableBuilder::new(ui)
        .sense(Sense::click())
        .cell_layout(Layout::left_to_right(Align::Center))
        .auto_shrink(false)
        .min_scrolled_height(ROW);
    table
        .column(Column::exact(56.0))
        .column(Column::remainder().clip(true))
        .column(Column::exact(190.0).clip(true))
        .body(|body| {
            body.rows(ROW, diagnostics.len(), |mut row| {
                let diagnostic = &diagnostics[row.index()];
                row.col(|ui| {
                    drop(ui.colored_label(palette.severity(diagnostic.severity), diagnostic.severity.to_string()))
                });
                row.col(|ui| {
                    if let Some(fix) =
                        diagnostic.fix.as_ref().filter(|fix| ui.small_button("Fix").on_hover_text(&fix.title).clicked())
                    {
                        commands.push(Command::Edit(fix.edit.clone()));
                    }
                    ui.add(Label::new(&diagnostic.message).truncate().show_tooltip_when_elided(false));
                });
                row.col(|ui| {
                    drop(
                        ui.add(
                            Label::new(RichText::new(diagnostic.place.to_string()).weak())
                                .truncate()
                                .show_tooltip_when_elided(false),
                        ),
                    )
                });
                let details =
                    format!("{}\n{}\n{} at {}", diagnostic.message, diagnostic.help, diagnostic.code, diagnostic.place);
                if row.response().on_hover_text(details).clicked() {
                    commands.extend(selection_for(diagnostic).map(Command::Select));
                    commands.push(Command::Reveal(diagnostic.path.clone()));
                }
            });
        });
}

/// Where a problem can be mended: in the form if the form can reach it, else in the file's text.
fn selection_for(diagnostic: &Diagnostic) -> Option<Selection> {
    let file = &diagnostic.place.file;
    let in_form = file.is_well_formed() && !diagnostic.path.is_empty();
    match &diagnostic.entry {
        Some(entry) if in_form || file.is_inherited() => Some(Selection::Entry(entry.clone())),
        _ if file.is_inherited() => None,
        _ if in_form && file.path() == MANIFEST_FILE => Some(Selection::Manifest),
        _ => Some(Selection::File(file.path().to_owned())),
    }
}
