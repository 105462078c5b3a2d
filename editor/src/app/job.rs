//! Work that changes the document or the disk, and may be slow. One job runs at a time, and input waits for it.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use dossier_validator::Checked;

use super::Editor;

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
            sender.send(Box::new(finish)).map(|()| context.request_repaint()).ok()
        });
        self.job = Some(Job { doing, finish: receiver });
    }

    pub(super) fn finish_job(&mut self) {
        match self.job.as_ref().map(|job| job.finish.try_recv()) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(answer) => {
                self.job = None;
                self.context.request_repaint();
                match answer {
                    Ok(finish) => finish(self),
                    Err(_) => self.fail(
                        "that stopped with an internal fault; your edits are still here, so save them and report this"
                            .into(),
                    ),
                }
            }
        }
    }

    pub(super) fn fail(&mut self, why: String) {
        if !self.dialog.as_mut().is_some_and(|dialog| dialog.show_error(&why)) {
            self.dialog = None;
            self.status = Err(why);
            // What was to follow would hide the failure.
            self.commands.clear();
        }
    }

    /// For a job that needs the pack as it is now, checked.
    pub(super) fn checked(&self) -> impl FnOnce() -> Checked + Send + use<> {
        let current = Some(self.analysis.clone()).filter(|analysis| analysis.revision == self.document.revision());
        let project = self.document.project().clone();
        move || {
            current.and_then(|analysis| analysis.checked.clone()).unwrap_or_else(|| dossier_validator::check(&project))
        }
    }
}
