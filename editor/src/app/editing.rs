//! Taking edits into the document, and back out of it.

use dossier_content::{Change, Edit, Project};
use dossier_schema::{Address, Path};
use egui::Event;

use super::Editor;
use crate::commands::Action;
use crate::page::Page;
use crate::table::Task;
use crate::widgets::forget_drafts;

/// An edit to a longer file would take more of a frame than typing can spare.
const QUICK_FILE_BYTES: usize = 256 << 10;

/// A value that is being typed. Each key's edit starts from the pack as it was before the first, so
/// that a half-typed state, such as one that needs quotes, leaves no trace in the file.
pub(super) struct Typing {
    place: (egui::Id, Option<Address>, Path),
    start: Project,
    /// The document's revision after the last key.
    revision: u64,
}

impl Editor {
    pub(super) fn run_task(&mut self, task: Task) {
        match task {
            Task::Copy(copy) => {
                self.start_job("Copying…", || Ok(copy()), |editor, text| editor.context.copy_text(text))
            }
            Task::Edit(plan) => self.restructure("Changing the cells…", None, |_| plan()),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let is_typing = self.context.text_edit_focused()
            && self
                .context
                .input(|input| !input.events.iter().any(|event| matches!(event, Event::Paste(_) | Event::Cut)));
        let gesture =
            self.context.dragged_id().or(self.context.memory(|memory| memory.focused()).filter(|_| is_typing));
        let ends_word = |event: &Event| match event {
            Event::Text(text) => text.ends_with(char::is_whitespace),
            event => matches!(event, Event::Key { key: egui::Key::Enter, .. }),
        };
        let is_last = self.context.input(|input| input.events.iter().any(ends_word));
        let place = match &edit {
            Edit::Value { entry, path, change: Change::Set(_) } => {
                gesture.map(|field| (field, entry.clone(), path.clone()))
            }
            _ => None,
        };
        let resumed = self
            .typing
            .take()
            .filter(|typing| Some(&typing.place) == place.as_ref() && typing.revision == self.document.revision());
        let project = resumed.map_or_else(|| self.document.project().clone(), |typing| typing.start);
        let start = project.clone();
        let finish = move |editor: &mut Self, edited| {
            editor.document.advance(edited, editor.trail.page(), gesture);
            editor.typing = place.map(|place| Typing { place, start, revision: editor.document.revision() });
            if is_last {
                editor.document.end_gesture();
            }
            editor.status = Ok(String::new());
            editor.changed();
        };
        let is_slow = project.own().files().any(|file| file.text().len() > QUICK_FILE_BYTES);
        let apply = move || project.apply(&edit).map_err(|error| error.0);
        if is_slow {
            return self.start_job("", apply, finish);
        }
        match apply() {
            Ok(edited) => finish(self, edited),
            Err(why) => self.status = Err(why),
        }
    }

    /// Takes a job's result as one step, and goes on to `page`.
    pub(super) fn advance(&mut self, edited: Project, page: Option<Page>, said: String) {
        self.document.advance(edited, self.trail.page(), None);
        if let Some(page) = page {
            self.go(page);
            self.document.note_arrival(self.trail.page());
        }
        self.status = Ok(said);
        self.changed();
    }

    pub(super) fn travel(&mut self, action: Action) {
        match if action == Action::Undo { self.document.undo() } else { self.document.redo() } {
            Ok(page) => {
                // On the playtest's page, the next Undo or Redo would act on the fight.
                let is_gone = |entry| self.document.project().entry(entry).is_none();
                if page != Page::Playtest {
                    self.go(page);
                } else if let Some(entry) = self.page().entry().filter(|entry| is_gone(entry)) {
                    self.go(Page::form(&Address::new(&entry.kind, "")));
                }
                forget_drafts(&self.context);
                self.status = Ok(String::new());
                self.changed();
            }
            Err(why) => self.status = Err(why),
        }
    }
}
