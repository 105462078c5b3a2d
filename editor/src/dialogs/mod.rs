//! Questions that block the window.

mod collision;
mod entry;
mod errand;
mod path;
mod question;

use dossier_content::Project;
use dossier_schema::{Address, count_of};
use egui::{Align, Context, Id, Layout, Modal, ScrollArea, Ui};

pub(crate) use collision::ui as collision_ui;
pub(crate) use entry::{EntryDialog, EntryPurpose};
pub(crate) use errand::{Answers, Attempt, Errand, Outcome, Pick, Question};
pub(crate) use path::{PackStart, PathDialog, PathPurpose};
pub(crate) use question::QuestionDialog;

use crate::findings::{Usage, usage_ui};
use crate::scene::Scene;
use crate::theme::{GAP, Palette, ROW};
use crate::widgets::{primary, sentence, title, with_code};

/// A step that would drop unsaved edits.
#[derive(Clone)]
pub(crate) enum Leave {
    Close,
    SwitchTo(Box<Project>),
}

pub(crate) enum Dialog {
    Unsaved(Leave),
    SaveFailed(String, Option<Leave>),
    Delete(Vec<Address>, Vec<Usage>),
    Path(PathDialog),
    Entry(EntryDialog),
    Question(QuestionDialog),
    Remarks { heading: String, remarks: Vec<String> },
}

pub(crate) enum Reply {
    Cancel,
    Save(Option<Leave>),
    SaveAs(Option<Leave>),
    Discard(Leave),
    Delete(Vec<Address>),
    Path(PathPurpose, String),
    Errand(Errand, Answers),
    Entry(EntryDialog),
}

fn modal<R>(context: &Context, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> egui::ModalResponse<R> {
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(20).corner_radius(8);
    Modal::new(Id::unique(name)).frame(frame).show(context, |ui| {
        ui.set_width(width.min(context.content_rect().width() - 80.0));
        add(ui)
    })
}

/// The main button goes first, and ends up last.
fn buttons_ui<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(GAP);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), add).inner).inner
}

/// Enter presses the main button, unless another widget has the focus.
fn confirms(ui: &mut Ui, label: &str, is_enabled: bool) -> bool {
    let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter))
        && ui.memory(|memory| memory.focused().is_none())
        && !ui.is_sizing_pass();
    ui.add_enabled(is_enabled, primary(ui, label)).clicked() || is_entered && is_enabled
}

/// Whether a dialog's first field should take the focus. Enter has just left a field, and must be let through.
fn lacks_focus(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.key_pressed(egui::Key::Enter) || input.pointer.any_down())
}

fn cancel_ui(ui: &mut Ui) -> Option<Reply> {
    ui.button("Cancel").clicked().then_some(Reply::Cancel)
}

fn error_ui(ui: &mut Ui, error: Option<&String>) {
    if let Some(error) = error {
        ui.label(with_code(&sentence(error), 13.5, Palette::of(ui).bad));
    }
}

impl Dialog {
    /// Returns whether the dialog has a place for it.
    pub(crate) fn show_error(&mut self, error: &str) -> bool {
        match self {
            Self::Path(PathDialog { error: shown, .. }) | Self::Entry(EntryDialog { error: shown, .. }) => {
                *shown = Some(error.to_owned())
            }
            _ => return false,
        }
        true
    }

    pub(crate) fn ui(&mut self, context: &Context, scene: &Scene<'_>) -> Option<Reply> {
        let shown = modal(context, "dialog", 500.0, |ui| match self {
            Self::Unsaved(how) => unsaved_ui(ui, scene, how),
            Self::SaveFailed(why, then) => save_failed_ui(ui, why, then.as_ref()),
            Self::Delete(entries, usages) => delete_ui(ui, scene, entries, usages),
            Self::Path(dialog) => dialog.ui(ui),
            Self::Question(dialog) => dialog.ui(ui),
            Self::Remarks { heading, remarks } => question::remarks_ui(ui, heading, remarks),
            Self::Entry(dialog) => dialog.ui(ui, scene),
        });
        let is_dismissed = shown.should_close();
        shown.inner.or(is_dismissed.then_some(Reply::Cancel))
    }
}

fn unsaved_ui(ui: &mut Ui, scene: &Scene<'_>, how: &Leave) -> Option<Reply> {
    const MOST_LISTED: usize = 6;
    title(ui, "Save your edits first?", 17.0);
    ui.label(format!("You have unsaved edits to {}.", count_of(scene.document.unsaved().len(), "file")));
    for path in scene.document.unsaved().iter().take(MOST_LISTED) {
        ui.weak(path);
    }
    buttons_ui(ui, |ui| {
        let save = confirms(ui, "Save edits", true).then(|| Reply::Save(Some(how.clone())));
        save.or(ui.button("Discard edits").clicked().then(|| Reply::Discard(how.clone()))).or(cancel_ui(ui))
    })
}

fn save_failed_ui(ui: &mut Ui, why: &String, then: Option<&Leave>) -> Option<Reply> {
    title(ui, "The pack was not saved", 17.0);
    error_ui(ui, Some(why));
    ui.label("Your edits are still here.");
    buttons_ui(ui, |ui| {
        let again = confirms(ui, "Try again", true).then(|| Reply::Save(then.cloned()));
        again.or(ui.button("Save to another folder…").clicked().then(|| Reply::SaveAs(then.cloned()))).or(cancel_ui(ui))
    })
}

fn delete_ui(ui: &mut Ui, scene: &Scene<'_>, entries: &[Address], usages: &[Usage]) -> Option<Reply> {
    let what = if let [only] = entries { scene.name_of(only) } else { count_of(entries.len(), "entry") };
    title(ui, &format!("Delete {what}?"), 17.0);
    if entries.iter().filter_map(|entry| scene.project.entry(entry)).any(|entry| entry.definition.file.is_inherited()) {
        ui.label("An inherited entry stays in its own pack, and this pack marks it as removed.");
    }
    let (they, them) = if entries.len() == 1 { ("It is", "it") } else { ("They are", "them") };
    if entries.len() > 1 {
        ui.add(
            egui::Label::new(entries.iter().take(40).map(|entry| scene.name_of(entry)).collect::<Vec<_>>().join(", "))
                .truncate(),
        );
    }
    let mut has_left = false;
    if usages.is_empty() {
        ui.label(format!("Nothing else refers to {them}. Undo brings {them} back."));
    } else {
        ui.colored_label(
            Palette::of(ui).accent,
            format!("{they} used in {}. Each will be a problem to mend.", count_of(usages.len(), "place")),
        );
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = ROW * usages.len().min(9) as f32;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
                ui,
                ROW,
                usages.len(),
                |ui, visible| {
                    for usage in usages[visible].iter() {
                        has_left |= usage_ui(ui, scene, usage).clicked();
                    }
                },
            );
        });
    }
    buttons_ui(ui, |ui| confirms(ui, "Delete", true).then(|| Reply::Delete(entries.to_vec())).or(cancel_ui(ui)))
        .or(has_left.then_some(Reply::Cancel))
}
