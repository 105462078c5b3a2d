//! The pack and git: setting up merges, and settling the conflicts that one has left.

use std::sync::Arc;

use dossier_content::{File, MergeSetup, install_merge_driver};

use super::Editor;
use crate::dialogs::Dialog;
use crate::merging::Conflicted;

impl Editor {
    /// Asks git, in the background, whether the pack's repository merges by entry.
    pub(super) fn look_at_merge_setup(&mut self) {
        self.views.merge_setup = MergeSetup::NoRepository;
        if let Some(folder) = self.document.project().origin().folder() {
            self.views.git.ask(folder.to_owned());
        }
    }

    pub(super) fn take_merge_setup(&mut self) {
        if let Some(setup) = self.views.git.take_answer() {
            self.views.merge_setup = setup;
        }
    }

    pub(super) fn set_up_merging(&mut self) {
        let Some(folder) = self.document.project().origin().folder().map(ToOwned::to_owned) else { return };
        let install = move || {
            let installed = std::env::current_exe().and_then(|program| install_merge_driver(&folder, &program));
            installed.map_err(|error| format!("cannot set up merging: {error}"))
        };
        self.start_job("Setting up git…", install, |editor, _| {
            editor.views.merge_setup = MergeSetup::Done;
            editor.say(Ok("Git now merges this repository's packs by entry and field.".into()));
        });
    }

    pub(super) fn offer_conflicts(&mut self, path: &str) {
        let project = self.document.project().clone();
        let own = project.own();
        let file: Option<Arc<File>> = own.file(path).cloned().or_else(|| own.asset_text(path).ok());
        let Some(file) = file else { return };
        let read = move || Conflicted::read(&project, &file);
        self.start_job("", read, |editor, conflicted| editor.show_dialog(Dialog::Conflicts(conflicted)));
    }
}
