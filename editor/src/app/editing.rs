//! Taking edits into the document, and back out of it.

use dossier_content::{Change, Edit, Project};
use dossier_schema::{Address, Path};
use egui::Event;

use super::Editor;
use crate::page::Page;
use crate::table::Task;
use crate::widgets::forget_drafts;

/// An edit to a longer file would take more of a frame than typing can spare.
const QUICK_FILE_BYTES: usize = 256 << 10;

/// A value that is being typed. Each key's edit starts from the pack as it was before the first, so
/// that a half-typed state, such as one that needs quotes, leaves no trace in the file.
pub(super) struct Typing {
    place: Place,
    start: Project,
    /// The document's revision after the last key.
    revision: u64,
}

/// A field, and the value that it sets.
#[derive(PartialEq)]
struct Place {
    field: egui::Id,
    entry: Option<Address>,
    path: Path,
}

fn is_paste_or_cut(event: &Event) -> bool {
    matches!(event, Event::Paste(_) | Event::Cut)
}

fn ends_word(event: &Event) -> bool {
    match event {
        Event::Text(text) => text.ends_with(char::is_whitespace),
        event => matches!(event, Event::Key { key: egui::Key::Enter, .. }),
    }
}

impl Editor {
    pub(super) fn run_task(&mut self, task: Task) {
        match task {
            Task::Copy(copy) => {
                self.start_job("Copying…", || Ok(copy()), |editor, text| editor.context.copy_text(text));
            }
            Task::Edit(plan) => self.restructure("Changing the cells…", None, |_| plan()),
        }
    }

    /// The widget that is being dragged or typed in. Its edits join into one step to undo.
    fn gesture(&self) -> Option<egui::Id> {
        if let Some(dragged) = self.context.dragged_id() {
            return Some(dragged);
        }
        let uses_clipboard = self.context.input(|input| input.events.iter().any(is_paste_or_cut));
        if uses_clipboard || !self.context.text_edit_focused() {
            return None;
        }
        self.context.memory(|memory| memory.focused())
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let gesture = self.gesture();
        // Undo takes back a word at a time.
        let is_word_ended = self.context.input(|input| input.events.iter().any(ends_word));
        let place = match &edit {
            Edit::Value { entry, path, change: Change::Set(_) } => {
                gesture.map(|field| Place { field, entry: entry.clone(), path: path.clone() })
            }
            _ => None,
        };
        let revision = self.document.revision();
        let project = match self.typing.take() {
            Some(typing) if Some(&typing.place) == place.as_ref() && typing.revision == revision => typing.start,
            _ => self.document.project().clone(),
        };
        let start = project.clone();
        let finish = move |editor: &mut Self, edited| {
            editor.document.advance(edited, editor.trail.page(), gesture);
            editor.typing = place.map(|place| Typing { place, start, revision: editor.document.revision() });
            if is_word_ended {
                editor.document.end_gesture();
            }
            editor.clear_status();
            editor.changed();
        };
        let is_slow = project.own().files().any(|file| file.text().len() > QUICK_FILE_BYTES);
        let apply = move || project.apply(&edit).map_err(|error| error.to_string());
        if is_slow {
            return self.start_job("", apply, finish);
        }
        match apply() {
            Ok(edited) => finish(self, edited),
            Err(why) => self.say(Err(why)),
        }
    }

    /// Takes a job's result as one step, and goes on to `page`.
    pub(super) fn advance(&mut self, edited: Project, page: Option<Page>, said: String) {
        self.document.advance(edited, self.trail.page(), None);
        if let Some(page) = page {
            self.go(page);
            self.document.note_arrival(self.trail.page());
        }
        self.say(Ok(said));
        self.changed();
    }

    pub(super) fn undo(&mut self) {
        if let Some(sitting) = self.views.pages.sitting_mut(self.trail.page()) {
            sitting.undo();
        } else {
            let page = self.document.undo();
            self.show_step(page);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(sitting) = self.views.pages.sitting_mut(self.trail.page()) {
            sitting.redo();
        } else {
            let page = self.document.redo();
            self.show_step(page);
        }
    }

    /// Goes to the page of the step that was undone or redone, or says why it could not be.
    fn show_step(&mut self, page: Result<Page, String>) {
        match page {
            // On these pages, the next Undo or Redo would act on the game.
            Ok(Page::Playtest | Page::Play) => self.leave_missing_entry(),
            Ok(page) => self.go(page),
            Err(why) => {
                self.say(Err(why));
                return;
            }
        }
        forget_drafts(&self.context);
        self.clear_status();
        self.changed();
    }

    fn leave_missing_entry(&mut self) {
        let Some(entry) = self.page().entry() else { return };
        if self.document.project().entry(entry).is_none() {
            let first_of_kind = Address::new(&entry.kind, "");
            self.go(Page::form(&first_of_kind));
        }
    }
}
