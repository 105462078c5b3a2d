//! The middle of the window: a heading, and the selection as a form or as text.

use dossier_content::{Diagnostic, Edit, Project, SourceEntry};
use dossier_schema::{MANIFEST_FILE, Path, sentence_case};
use dossier_validator::Checked;
use egui::{Align, Layout, RichText, ScrollArea, TextEdit, Ui};

use crate::commands::{Command, Selection};
use crate::form::Form;
use crate::theme::GAP;
use crate::widgets::{named, quiet, title};

pub(crate) fn ui(
    ui: &mut Ui,
    project: &Project,
    checked: Option<&Checked>,
    selection: &Selection,
    reveal: Option<Path>,
    commands: &mut Vec<Command>,
) {
    let all = checked.iter().flat_map(|checked| &checked.diagnostics);
    let (entry, shape, written, diagnostics): (_, _, _, Vec<&Diagnostic>) = match selection {
        Selection::File(path) => return text_ui(ui, project, path, commands),
        Selection::Manifest => {
            let site = project.own().manifest_site().filter(|site| site.file.is_well_formed());
            let Some(site) = site else { return text_ui(ui, project, MANIFEST_FILE, commands) };
            heading_ui(ui, "Pack settings", MANIFEST_FILE, |ui| as_text_ui(ui, MANIFEST_FILE, commands));
            let shape = project.model().manifest_shape();
            (None, shape, site.value(shape), all.filter(|found| found.place.file.label() == MANIFEST_FILE).collect())
        }
        Selection::Entry(address) => {
            let Some(entry) = project.entry(address) else {
                return drop(ui.weak(format!("There is no {address}. Pick an entry on the left.")));
            };
            if let Some(broken) =
                entry.sites().map(|site| &site.file).find(|file| !file.is_inherited() && !file.is_well_formed())
            {
                return text_ui(ui, project, broken.path(), commands);
            }
            let written = entry.value(project.model());
            entry_heading_ui(ui, entry, written["name"].as_str(), commands);
            (
                Some(address),
                project.model().shape(&address.kind),
                written,
                all.filter(|found| found.entry.as_ref() == Some(address)).collect(),
            )
        }
    };
    ScrollArea::vertical().id_salt(selection).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width().min(860.0) - GAP);
        Form {
            project,
            pack: checked.map(|checked| &checked.pack),
            entry,
            shape,
            written: &written,
            diagnostics,
            reveal,
            commands,
        }
        .ui(ui);
    });
}

fn heading_ui(ui: &mut Ui, heading: &str, place: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, heading, 20.0));
        });
    });
    ui.add(egui::Label::new(RichText::new(place).weak()).truncate());
    ui.separator();
}

fn as_text_ui(ui: &mut Ui, file: &str, commands: &mut Vec<Command>) {
    commands.extend(ui.add(quiet("Edit as text")).clicked().then(|| Command::Select(Selection::File(file.to_owned()))));
}

fn entry_heading_ui(ui: &mut Ui, entry: &SourceEntry, name: Option<&str>, commands: &mut Vec<Command>) {
    let (address, source) = (&entry.address, entry.definition.file.label());
    let place =
        match entry.sites().find(|site| !site.file.is_inherited()).filter(|_| entry.definition.file.is_inherited()) {
            Some(patch) => format!("{address} · from {source}, patched in {}", patch.file.label()),
            None if entry.is_own() => format!("{address} · {source}"),
            None => format!("{address} · from {source}. An edit is saved as a patch."),
        };
    heading_ui(ui, &name.map_or_else(|| sentence_case(&address.id), str::to_owned), &place, |ui| {
        commands.extend(ui.add(quiet("Delete")).clicked().then(|| Command::Edit(Edit::Delete(address.clone()))));
        commands.extend(
            ui.add(quiet("Duplicate"))
                .clicked()
                .then(|| Command::Add { kind: address.kind.clone(), like: Some(address.clone()) }),
        );
        entry
            .sites()
            .find(|site| !site.file.is_inherited())
            .into_iter()
            .for_each(|site| as_text_ui(ui, site.file.path(), commands));
    });
}

fn text_ui(ui: &mut Ui, project: &Project, path: &str, commands: &mut Vec<Command>) {
    /// Laying out more text than this would stall the window.
    const MAX_BYTES: usize = 1 << 20;
    let file = project.own().file(path).filter(|file| file.is_fully_read() && file.text().len() <= MAX_BYTES);
    let Some(file) = file else {
        return heading_ui(ui, path, "This cannot be edited here. Use a text editor or your file manager.", |_| {});
    };
    let place = if file.is_well_formed() {
        "The file as text."
    } else {
        "This file does not parse, so it can only be edited as text."
    };
    heading_ui(ui, path, place, |_| {});
    // The text box knows only `\n`, so a file with CRLF throughout gets its own line ends back.
    let is_crlf = file.text().contains("\r\n") && !file.text().replace("\r\n", "").contains('\n');
    let mut text = if is_crlf { file.text().replace("\r\n", "\n") } else { file.text().to_owned() };
    ScrollArea::vertical().id_salt(path).auto_shrink(false).show(ui, |ui| {
        let response = ui.add(
            TextEdit::multiline(&mut text).font(egui::TextStyle::Monospace).desired_width(f32::INFINITY).margin(8),
        );
        named(ui, &response, "File text");
        if response.changed() {
            commands.push(Command::Edit(Edit::Text {
                file: path.to_owned(),
                text: if is_crlf { text.replace('\n', "\r\n") } else { text },
            }));
        }
    });
}
