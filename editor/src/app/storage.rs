//! The pack and the disk: opening, saving, exporting, and taking in what other programs change.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use dossier_content::{OpenError, Origin, Project, SaveError, Start, Watcher, create_pack};
use dossier_exchange::Adoption;
use dossier_schema::{MANIFEST_FILE, Ruleset, count_of, list_of};
use egui::ViewportCommand;

use super::{Editor, Views};
use crate::analysis::Analysis;
use crate::dialogs::{Answers, Dialog, Leave, PackStart, PathPurpose};
use crate::document::{Document, Keep};
use crate::looks::{AssetUse, add_font_task};
use crate::page::{Page, Trail};
use crate::widgets::forget_drafts;

/// Tells when another program changes the pack's folders.
pub(super) struct Watch {
    watcher: Watcher,
    changes: Receiver<()>,
}

/// A request to read the saved pack from the disk again.
pub(super) struct Reload {
    saved_revision: u64,
    saved: Project,
}

pub(super) struct Reloaded {
    /// The one that the reload started from.
    saved_revision: u64,
    on_disk: Result<Project, OpenError>,
}

impl Reload {
    pub(super) fn run(self) -> Reloaded {
        Reloaded { saved_revision: self.saved_revision, on_disk: self.saved.reload() }
    }
}

/// The pack's first own entry, or else its first.
fn first_page(project: &Project) -> Page {
    let first = project.entries().find(|entry| entry.is_own()).or_else(|| project.entries().next());
    first.map_or(Page::Overview, |entry| Page::form(&entry.address))
}

fn files_in_words<T: AsRef<str>>(files: &[T]) -> String {
    if files.len() > 3 { count_of(files.len(), "file") } else { list_of(files, "and") }
}

impl Editor {
    /// Starts work on the document, with whatever a crash left of it.
    pub(super) fn begin(&mut self) {
        let project = self.document.project().clone();
        self.trail = Trail::new(first_page(&project));
        self.clear_status();
        self.look_at_merge_setup();
        if project.origin().folder().is_some() {
            self.change_settings(|settings| settings.note_opened(&project));
        }
        let recovered =
            self.journal.recover(&project, |draft| project.restore(draft).map_err(|error| error.to_string()));
        match recovered {
            Some(Ok((restored, clashes))) => {
                self.document.advance(restored, self.trail.page(), None);
                self.document.note_clashes(clashes);
                self.document.merge_collisions();
                self.show_restored_edits();
            }
            Some(Err(why)) => self.say(Err(why)),
            None => {}
        }
        self.changed();
    }

    fn show_restored_edits(&mut self) {
        let edited = self.document.project().entries().find(|entry| self.document.is_unsaved(entry));
        if let Some(entry) = edited {
            self.trail.replace(Page::form(&entry.address));
        }
        let files: Vec<&String> = self.document.unsaved().iter().collect();
        let said = if files.is_empty() {
            String::new()
        } else {
            format!("Restored your unsaved edits to {}. Undo drops them.", files_in_words(&files))
        };
        self.say(Ok(said));
    }

    /// Nothing is written until the user has seen what was found.
    fn offer_to_adopt(&mut self, folder: String) {
        let study = move || Adoption::study(Path::new(&folder)).map_err(|error| error.to_string());
        self.start_job("Reading the database…", study, |editor, adoption| {
            editor.show_dialog(Dialog::Adopt(Arc::new(adoption)));
        });
    }

    pub(super) fn adopt(&mut self, adoption: Arc<Adoption>) {
        let write = move || {
            adoption.write().map_err(|error| error.to_string())?;
            std::path::absolute(&adoption.folder).map_err(|error| error.to_string())
        };
        self.start_job("Adopting…", write, |editor, folder| editor.open(folder.display().to_string()));
    }

    pub(super) fn open(&mut self, pack: String) {
        if Adoption::could_suit(Path::new(&pack)) {
            return self.offer_to_adopt(pack);
        }
        let open = move || {
            let here = std::env::current_dir().unwrap_or_default();
            Origin::locate(Some(&pack), &here).and_then(Project::open).map_err(|error| error.to_string())
        };
        self.start_job("Opening…", open, |editor, project| {
            if project.origin() == editor.document.project().origin() {
                editor.go(first_page(editor.document.project()));
            } else {
                editor.leave(Leave::SwitchTo(Box::new(project)));
            }
        });
    }

    pub(super) fn create(&mut self, folder: String, start: PackStart) {
        let create = move || {
            let builtin = |id| Project::open(Origin::Builtin(id)).map_err(|error| error.to_string());
            let start = match start {
                PackStart::Layer(id) => Start::Layer(builtin(id)?),
                PackStart::Copy(id) => Start::Copy(builtin(id)?),
                PackStart::Empty(name) => Start::Empty(Ruleset::from_name(name).unwrap_or_default()),
            };
            create_pack(Path::new(&folder), start).map_err(|error| error.to_string())
        };
        self.start_job("Creating the pack…", create, |editor, project| {
            editor.leave(Leave::SwitchTo(Box::new(project)));
        });
    }

    pub(super) fn leave(&mut self, how: Leave) {
        if self.document.has_unsaved_edits() {
            self.show_dialog(Dialog::Unsaved(how));
        } else {
            self.depart(how);
        }
    }

    /// Leaves the pack, and gives up any edits that are not saved.
    pub(super) fn depart(&mut self, how: Leave) {
        self.journal.clear();
        self.dialog = None;
        match how {
            Leave::Close => {
                self.may_close = true;
                self.context.send_viewport_cmd(ViewportCommand::Close);
            }
            Leave::SwitchTo(project) => {
                self.analysis = Arc::new(Analysis::pending(&project));
                self.views = Views::new(&self.context);
                self.document = Document::new(*project);
                forget_drafts(&self.context);
                self.begin();
                // It was read before the question about unsaved edits, and may be out of date.
                self.reload();
            }
        }
    }

    /// A pack with no folder asks for one first.
    pub(super) fn save(&mut self, then: Option<Leave>) {
        let project = self.document.project().clone();
        let saved = self.document.saved().clone();
        if project.origin().folder().is_none() {
            return self.ask_for_path(PathPurpose::SaveAs(then));
        }
        let write = move || {
            let result = project.save(&saved);
            Ok((project, result))
        };
        self.start_job("Saving…", write, |editor, (project, result)| match result {
            Ok(files) => editor.finish_saving(project, &files, then),
            Err(SaveError::ChangedOnDisk(file)) => {
                editor.say(Err(format!(
                    "{} was changed by another program since it was read, so it was left alone; \
                     save again once you have chosen what to keep",
                    file.display()
                )));
                editor.reload();
            }
            Err(error) => editor.show_dialog(Dialog::SaveFailed(error.to_string(), then)),
        });
    }

    fn finish_saving(&mut self, written: Project, files: &[String], then: Option<Leave>) {
        self.document.mark_saved(written);
        let said =
            if files.is_empty() { "Nothing to save.".into() } else { format!("Saved {}.", files_in_words(files)) };
        self.say(Ok(said));
        self.changed();
        if let Some(how) = then {
            self.depart(how);
        }
    }

    pub(super) fn save_as(&mut self, folder: String, then: Option<Leave>) {
        let project = self.document.project().clone();
        let write = move || project.save_as(Path::new(&folder)).map_err(|error| error.to_string());
        self.start_job("Saving…", write, |editor, written| {
            editor.say(Ok(format!("Saved the pack to {}.", written.origin())));
            editor.change_settings(|settings| settings.note_opened(&written));
            editor.document.move_to(written);
            editor.look_at_merge_setup();
            editor.changed();
            if let Some(how) = then {
                editor.depart(how);
            }
        });
    }

    /// A pack's folder or manifest opens, a font joins the pack's, and anything else is taken for the current entry's picture.
    pub(super) fn take_dropped_files(&mut self) {
        let mut dropped: Vec<_> =
            self.context.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        let Some(path) = dropped.pop() else { return };
        if self.job.is_some() {
            return self.say(Err("the editor was busy; drop the file again".into()));
        }
        if !dropped.is_empty() {
            return self.say(Err("drop one file at a time".into()));
        }
        if path.is_dir() || path.ends_with(MANIFEST_FILE) {
            self.open(path.display().to_string());
        } else if AssetUse::Font.takes(&path.to_string_lossy()) {
            self.run_file_task(add_font_task(), Answers { path: path.display().to_string(), ..Answers::default() });
        } else if let Some(entry) = self.page().entry().cloned() {
            self.attach_art(entry, path);
        } else {
            self.say(Err("that is not a pack's folder; to add a picture, open its entry first".into()));
        }
    }

    pub(super) fn watch_folders(&mut self) {
        if self.watch.as_ref().is_some_and(|watch| watch.watcher.covers(self.document.saved())) {
            return;
        }
        let (sender, changes) = mpsc::channel();
        let context = self.context.clone();
        let on_change = move || {
            let sent = sender.send(());
            if sent.is_ok() {
                context.request_repaint();
            }
        };
        match Watcher::new(self.document.saved(), on_change) {
            Ok(watcher) => self.watch = Some(Watch { watcher, changes }),
            Err(error) => self.say(Err(error.to_string())),
        }
    }

    fn reload(&mut self) {
        let saved = self.document.saved().clone();
        self.reloader.ask(Reload { saved_revision: self.document.saved_revision(), saved });
    }

    pub(super) fn take_outside_changes(&mut self) {
        // A job works on the document as it was when the job began.
        if self.job.is_some() {
            return;
        }
        let changes = self.watch.as_ref().map_or(0, |watch| watch.changes.try_iter().count());
        if changes > 0 {
            self.reload();
        }
        let Some(reloaded) = self.reloader.take_answer() else { return };
        if reloaded.saved_revision != self.document.saved_revision() {
            // The pack was saved or reloaded meanwhile, so what was read may be out of date.
            self.reload();
            return;
        }
        match reloaded.on_disk {
            Ok(on_disk) => self.absorb(on_disk),
            Err(error) => self.say(Err(format!("{error}. Save as keeps what is open"))),
        }
    }

    pub(super) fn settle(&mut self, keep: Keep) {
        match self.document.settle(keep, self.trail.page()) {
            Ok(()) => {
                self.document.merge_collisions();
            }
            Err(error) => {
                self.document.give_up_fields();
                self.say(Err(error.to_string()));
            }
        }
        forget_drafts(&self.context);
        self.changed();
    }

    fn absorb(&mut self, on_disk: Project) {
        if on_disk.is_same_as(self.document.saved()) {
            return;
        }
        let files: Vec<&str> = on_disk.own().differences(self.document.saved().own()).into_iter().collect();
        let mut said = if files.is_empty() { String::new() } else { format!("Reloaded {}.", files_in_words(&files)) };
        self.document.absorb(on_disk);
        if !self.document.merge_collisions().is_empty() {
            said += " Your unsaved edits are kept too.";
        }
        if !said.is_empty() {
            self.say(Ok(said));
        }
        forget_drafts(&self.context);
        self.changed();
    }
}
