//! Work that changes the document or the disk, and may be slow. One job runs at a time, and input waits for it.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use dossier_validator::Checked;

use super::Editor;
use crate::dialogs::Dialog;

type Finish = Box<dyn FnOnce(&mut Editor) + Send>;

pub(super) struct Job {
    /// For the status bar. Empty for work that is over in a blink.
    pub doing: &'static str,
    finish: Receiver<Finish>,
}

impl Editor {
    /// Runs `work` on a thread, and then `finish` here. An error goes to the open dialog, or else the status bar.
    pub(super) fn start_job<T: Send + 'static>(
        &mut self,
        doing: &'static str,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (sender, receiver) = mpsc::channel::<Finish>();
        let context = self.context.clone();
        std::thread::spawn(move || {
            let result = crate::faults::guarded(&context, work)
                .unwrap_or_else(|| Err(crate::faults::take(&context).unwrap_or_default()));
            let finish = move |editor: &mut Self| match result {
                Ok(value) => {
                    editor.dialog = None;
                    finish(editor, value);
                }
                Err(why) => editor.fail(why),
            };
            // It fails only if the editor has gone.
            let sent = sender.send(Box::new(finish));
            if sent.is_ok() {
                context.request_repaint();
            }
        });
        self.job = Some(Job { doing, finish: receiver });
    }

    pub(super) fn finish_job(&mut self) {
        const STOPPED: &str =
            "that stopped with an internal fault; your edits are still here, so save them and report this";
        let Some(job) = &self.job else { return };
        let answer = job.finish.try_recv();
        if matches!(answer, Err(TryRecvError::Empty)) {
            return;
        }
        self.job = None;
        self.context.request_repaint();
        match answer {
            Ok(finish) => finish(self),
            Err(_) => self.fail(STOPPED.into()),
        }
    }

    pub(super) fn fail(&mut self, why: String) {
        if let Some(error) = self.dialog.as_mut().and_then(Dialog::error_mut) {
            *error = Some(why);
            return;
        }
        self.dialog = None;
        self.say(Err(why));
        // What was to follow would hide the failure.
        self.commands.clear();
    }

    /// For a job that needs the pack as it is now, checked.
    pub(super) fn checked(&self) -> impl FnOnce() -> Checked + Send + use<> {
        let analysis = self.analysis.clone();
        let is_current = analysis.revision == self.document.revision();
        let project = self.document.project().clone();
        move || match &analysis.checked {
            Some(checked) if is_current => checked.clone(),
            _ => dossier_validator::check(&project),
        }
    }
}
