//! Questions that block the window.

mod adopt;
mod browser;
mod collision;
mod conflicts;
mod entry;
mod file_task;
mod path;
mod print;
mod question;

use std::sync::Arc;

use dossier_content::{Edit, Project};
use dossier_exchange::Adoption;
use dossier_schema::{Address, count_of};
use egui::{Align, Context, Id, Layout, Modal, ScrollArea, Ui};

pub(crate) use collision::ui as collision_ui;
pub(crate) use entry::{EntryDialog, EntryPurpose};
pub(crate) use file_task::{Answers, Attempt, FileTask, Outcome, Pick, Question};
pub(crate) use path::{PackStart, PathDialog, PathPurpose};
pub(crate) use print::PrintDialog;
pub(crate) use question::QuestionDialog;

use crate::findings::{Usage, usage_ui};
use crate::merging::Conflicted;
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
    Adopt(Arc<Adoption>),
    Print(Box<PrintDialog>),
    Conflicts(Conflicted),
    Remarks { heading: String, remarks: Vec<String> },
}

pub(crate) enum Reply {
    Cancel,
    Save(Option<Leave>),
    SaveAs(Option<Leave>),
    Discard(Leave),
    Delete(Vec<Address>),
    Path(PathPurpose, String),
    FileTask(FileTask, Answers),
    Adopt(Arc<Adoption>),
    Entry(EntryDialog),
    Edit(Edit),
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
    let has_focus_elsewhere = ui.memory(|memory| memory.focused().is_some());
    let is_entered =
        ui.input(|input| input.key_pressed(egui::Key::Enter)) && !has_focus_elsewhere && !ui.is_sizing_pass();
    let button = ui.add_enabled(is_enabled, primary(ui, label));
    button.clicked() || (is_entered && is_enabled)
}

/// Whether a dialog's first field should take the focus. Enter has just left a field, and must be let through.
fn lacks_focus(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.key_pressed(egui::Key::Enter) || input.pointer.any_down())
}

enum Decision {
    Confirm,
    Cancel,
}

/// The main button and Cancel.
fn decision_ui(ui: &mut Ui, verb: &str, is_enabled: bool) -> Option<Decision> {
    buttons_ui(ui, |ui| {
        let is_confirmed = confirms(ui, verb, is_enabled);
        let is_cancelled = ui.button("Cancel").clicked();
        if is_confirmed { Some(Decision::Confirm) } else { is_cancelled.then_some(Decision::Cancel) }
    })
}

fn error_ui(ui: &mut Ui, error: Option<&String>) {
    if let Some(error) = error {
        ui.label(with_code(&sentence(error), 13.5, Palette::of(ui).bad));
    }
}

impl Dialog {
    /// The error that it shows, if it has a place for one.
    pub(crate) fn error_mut(&mut self) -> Option<&mut Option<String>> {
        match self {
            Self::Path(dialog) => Some(&mut dialog.error),
            Self::Entry(dialog) => Some(&mut dialog.error),
            _ => None,
        }
    }

    pub(crate) fn ui(&mut self, context: &Context, scene: &Scene<'_>) -> Option<Reply> {
        let width = match self {
            Self::Print(_) => PrintDialog::WIDTH,
            Self::Adopt(_) => 640.0,
            Self::Conflicts(_) => conflicts::WIDTH,
            _ => 500.0,
        };
        let shown = modal(context, "dialog", width, |ui| match self {
            Self::Adopt(adoption) => adopt::ui(ui, adoption),
            Self::Print(dialog) => dialog.ui(ui, scene),
            Self::Conflicts(conflicted) => conflicts::in_git_ui(ui, scene, conflicted),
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
        let is_saved = confirms(ui, "Save edits", true);
        let is_discarded = ui.button("Discard edits").clicked();
        let is_cancelled = ui.button("Cancel").clicked();
        if is_saved {
            Some(Reply::Save(Some(how.clone())))
        } else if is_discarded {
            Some(Reply::Discard(how.clone()))
        } else {
            is_cancelled.then_some(Reply::Cancel)
        }
    })
}

fn save_failed_ui(ui: &mut Ui, why: &String, then: Option<&Leave>) -> Option<Reply> {
    title(ui, "The pack was not saved", 17.0);
    error_ui(ui, Some(why));
    ui.label("Your edits are still here.");
    buttons_ui(ui, |ui| {
        let is_retried = confirms(ui, "Try again", true);
        let is_saved_elsewhere = ui.button("Save to another folder…").clicked();
        let is_cancelled = ui.button("Cancel").clicked();
        if is_retried {
            Some(Reply::Save(then.cloned()))
        } else if is_saved_elsewhere {
            Some(Reply::SaveAs(then.cloned()))
        } else {
            is_cancelled.then_some(Reply::Cancel)
        }
    })
}

fn delete_ui(ui: &mut Ui, scene: &Scene<'_>, entries: &[Address], usages: &[Usage]) -> Option<Reply> {
    const MOST_NAMED: usize = 40;
    let what = if let [only] = entries { scene.name_of(only) } else { count_of(entries.len(), "entry") };
    title(ui, &format!("Delete {what}?"), 17.0);
    let mut sources = entries.iter().filter_map(|entry| scene.project.entry(entry));
    if sources.any(|entry| entry.definition.file.is_inherited()) {
        ui.label("An inherited entry stays in its own pack, and this pack marks it as removed.");
    }
    let (they, them) = if entries.len() == 1 { ("It is", "it") } else { ("They are", "them") };
    if entries.len() > 1 {
        let names: Vec<String> = entries.iter().take(MOST_NAMED).map(|entry| scene.name_of(entry)).collect();
        ui.add(egui::Label::new(names.join(", ")).truncate());
    }
    let mut has_left = false;
    if usages.is_empty() {
        ui.label(format!("Nothing else refers to {them}. Undo brings {them} back."));
    } else {
        let warning = format!("{they} used in {}. Each will be a problem to mend.", count_of(usages.len(), "place"));
        ui.colored_label(Palette::of(ui).accent, warning);
        has_left = ui.scope(|ui| usages_ui(ui, scene, usages)).inner;
    }
    match decision_ui(ui, "Delete", true) {
        Some(Decision::Confirm) => Some(Reply::Delete(entries.to_vec())),
        Some(Decision::Cancel) => Some(Reply::Cancel),
        None => has_left.then_some(Reply::Cancel),
    }
}

/// Returns whether one was clicked, which goes to its page.
fn usages_ui(ui: &mut Ui, scene: &Scene<'_>, usages: &[Usage]) -> bool {
    const MOST_SHOWN: usize = 9;
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ROW * usages.len().min(MOST_SHOWN) as f32;
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    let mut is_clicked = false;
    list.show_rows(ui, ROW, usages.len(), |ui, visible| {
        for usage in &usages[visible] {
            is_clicked |= usage_ui(ui, scene, usage).clicked();
        }
    });
    is_clicked
}
