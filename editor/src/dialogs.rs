//! Questions that block the window: which folder, and what to do with unsaved edits.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use dossier_content::{Project, builtin_ids};
use egui::{Align, Context, Id, Key, Layout, Modal, TextEdit, Ui};

use crate::theme::{GAP, Palette};
use crate::widgets::{named, primary_button, title};

/// A step that would drop unsaved edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leave {
    Open,
    Close,
}

pub(crate) enum Reply {
    Cancel,
    SaveFirst(Leave),
    Discard(Leave),
    SaveAs(String, Option<Leave>),
    Open(String),
    Export(String),
}

pub(crate) enum Dialog {
    Unsaved(Leave),
    Folder(FolderDialog),
}

/// The path can always be typed, since some systems have no folder picker.
pub(crate) struct FolderDialog {
    heading: &'static str,
    guidance: String,
    verb: &'static str,
    reply: Box<dyn Fn(String) -> Reply>,
    path: String,
    error: Option<String>,
    picker: Option<Receiver<Option<PathBuf>>>,
    is_new: bool,
}

impl Dialog {
    fn folder(
        heading: &'static str,
        guidance: String,
        verb: &'static str,
        path: PathBuf,
        reply: impl Fn(String) -> Reply + 'static,
    ) -> Self {
        let path = path.display().to_string();
        Self::Folder(FolderDialog {
            heading,
            guidance,
            verb,
            reply: Box::new(reply),
            path,
            error: None,
            picker: None,
            is_new: true,
        })
    }

    pub(crate) fn save_as(project: &Project, then: Option<Leave>) -> Self {
        let beside = project.origin().folder().and_then(|folder| folder.parent()).map(PathBuf::from);
        let path = beside
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default()
            .join(format!("my_{}", project.manifest().id));
        let guidance = "The whole pack is written there, with your edits. Choose a new or empty folder.".into();
        Self::folder("Save the pack to a folder", guidance, "Save here", path, move |folder| {
            Reply::SaveAs(folder, then)
        })
    }

    pub(crate) fn open() -> Self {
        let guidance =
            format!("Give a folder with a pack.yaml in it, or a built-in pack: {}.", builtin_ids().join(", "));
        Self::folder("Open a pack", guidance, "Open", PathBuf::new(), Reply::Open)
    }

    pub(crate) fn export(project: &Project) -> Self {
        let root =
            project.origin().folder().map(PathBuf::from).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        Self::folder(
            "Export the bundle",
            "bundle.json is written there, unsaved edits included.".into(),
            "Export",
            root.join("dist"),
            Reply::Export,
        )
    }

    pub(crate) fn show_error(&mut self, error: String) {
        if let Self::Folder(dialog) = self {
            dialog.error = Some(error);
        }
    }

    pub(crate) fn ui(&mut self, context: &Context) -> Option<Reply> {
        let frame = egui::Frame::popup(&context.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique("dialog")).frame(frame).show(context, |ui| {
            ui.set_width(480.0);
            match self {
                Self::Unsaved(how) => unsaved_ui(ui, *how),
                Self::Folder(dialog) => dialog.ui(ui),
            }
        });
        let dismissed = modal.should_close();
        modal.inner.or(dismissed.then_some(Reply::Cancel))
    }
}

fn buttons_ui(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> Option<Reply>) -> Option<Reply> {
    ui.add_space(GAP);
    let row = |ui: &mut Ui| add(ui).or(ui.button("Cancel").clicked().then_some(Reply::Cancel));
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner
}

fn unsaved_ui(ui: &mut Ui, how: Leave) -> Option<Reply> {
    title(ui, "Save your edits first?", 17.0);
    ui.label("Edits that are not saved will be lost.");
    buttons_ui(ui, |ui| {
        let save = primary_button(ui, "Save edits").clicked().then_some(Reply::SaveFirst(how));
        save.or(ui.button("Discard edits").clicked().then_some(Reply::Discard(how)))
    })
}

impl FolderDialog {
    fn ui(&mut self, ui: &mut Ui) -> Option<Reply> {
        title(ui, self.heading, 17.0);
        ui.label(&self.guidance);
        if let Some(picked) = self.picker.as_ref().and_then(|picker| picker.try_recv().ok()) {
            self.picker = None;
            self.error = picked.is_none().then(|| "no folder was picked; you can type its path instead".into());
            picked.into_iter().for_each(|folder| self.path = folder.display().to_string());
        }
        let mut entered = false;
        ui.horizontal(|ui| {
            let field =
                ui.add(TextEdit::singleline(&mut self.path).desired_width(385.0).margin(egui::Margin::symmetric(6, 4)));
            named(ui, &field, "Folder");
            if std::mem::take(&mut self.is_new) {
                field.request_focus();
            }
            entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add_enabled(self.picker.is_none(), egui::Button::new("Browse…")).clicked() {
                self.picker = Some(pick_folder(ui.ctx().clone()));
            }
        });
        if let Some(error) = &self.error {
            ui.colored_label(Palette::of(ui).bad, format!("Not done: {error}."));
        }
        let path = self.path.trim().to_owned();
        buttons_ui(ui, |ui| {
            ((primary_button(ui, self.verb).clicked() || entered) && !path.is_empty()).then(|| (self.reply)(path))
        })
    }
}

fn pick_folder(context: Context) -> Receiver<Option<PathBuf>> {
    let (sender, picked) = mpsc::channel();
    std::thread::spawn(move || sender.send(rfd::FileDialog::new().pick_folder()).map(|()| context.request_repaint()));
    picked
}
