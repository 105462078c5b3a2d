//! A long run that the user starts, watches and can cancel.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use dossier_engine::{Progress, SetupError};
use dossier_lab::Cancellable;
use egui::{RichText, Ui, vec2};

use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{fault_ui, meter, primary};

struct Running<T> {
    progress: Arc<Progress>,
    answer: Receiver<Cancellable<T>>,
    previews: Receiver<T>,
    /// Whether the result on show is one of those.
    is_on_show: bool,
    revision: u64,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub(crate) struct LongRun<T> {
    running: Option<Running<T>>,
    /// With the revision of the pack that it is of.
    result: Option<(u64, Result<T, SetupError>)>,
}

impl<T> Default for LongRun<T> {
    fn default() -> Self {
        Self { running: None, result: None }
    }
}

impl<T: Send + 'static> LongRun<T> {
    pub(crate) fn start(
        &mut self,
        ui: &Ui,
        scene: &Scene<'_>,
        work: impl FnOnce(&Progress) -> Cancellable<T> + Send + 'static,
    ) {
        self.start_showing(ui, scene, |progress, _| work(progress));
    }

    /// For work that can show what it has so far.
    pub(crate) fn start_showing(
        &mut self,
        ui: &Ui,
        scene: &Scene<'_>,
        work: impl FnOnce(&Progress, &dyn Fn(T)) -> Cancellable<T> + Send + 'static,
    ) {
        let (sender, answer) = mpsc::channel();
        let (previewer, previews) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let context = ui.ctx().clone();
        let revision = scene.analysis.revision;
        self.running = Some(Running { progress: Arc::clone(&progress), answer, previews, is_on_show: false, revision });
        std::thread::spawn(move || {
            // With nobody to show it to, the work is about to see that it is cancelled.
            let preview = |so_far| _ = previewer.send(so_far);
            if let Some(found) = crate::faults::guarded(&context, || work(&progress, &preview))
                && sender.send(found).is_ok()
            {
                context.request_repaint();
            }
        });
    }

    /// The button that starts it, or while it runs its progress and Cancel. Returns whether it should start.
    pub(crate) fn button_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, label: &str) -> bool {
        self.controls_ui(ui, scene, primary(ui, label))
    }

    /// The same where it is not the page's main button. A failure is told as any other refusal is.
    pub(crate) fn plain_button_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, label: &str) -> bool {
        if let Some((_, Err(error))) = self.result.take_if(|(_, result)| result.is_err()) {
            scene.send(Command::Say(Err(error.to_string())));
        }
        self.controls_ui(ui, scene, egui::Button::new(label))
    }

    fn controls_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, button: egui::Button<'_>) -> bool {
        if let Some(running) = &mut self.running {
            if let Some(so_far) = running.previews.try_iter().last() {
                running.is_on_show = true;
                self.result = Some((running.revision, Ok(so_far)));
            }
            match running.answer.try_recv() {
                Err(TryRecvError::Empty) => {}
                answer => {
                    let revision = running.revision;
                    let found = answer.ok().and_then(Result::transpose);
                    self.result = found.map(|found| (revision, found)).or(self.result.take());
                    self.running = None;
                }
            }
        }
        let Some(Running { progress, .. }) = &self.running else {
            let is_checked = scene.analysis.checked.is_some();
            let is_wanted = ui.add_enabled(is_checked, button).clicked();
            if self.result.as_ref().is_some_and(|(revision, _)| *revision != scene.analysis.revision) {
                ui.label(RichText::new("Edited since this run").small().color(Palette::of(ui).accent));
            }
            return is_wanted;
        };
        let is_cancelled = ui.button("Cancel").clicked();
        let done = progress.runs_done();
        let expected = progress.runs_expected();
        if expected > 0 {
            meter(ui, vec2(90.0, 5.0), done as f32 / expected as f32, Palette::of(ui).accent);
        }
        ui.label(RichText::new(format!("{done} runs")).small().weak());
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        if is_cancelled {
            self.running = None;
        }
        false
    }

    pub(crate) fn result(&self) -> Option<&T> {
        self.result.as_ref()?.1.as_ref().ok()
    }

    /// The last result. If there is none, `guidance` or the fault is shown.
    pub(crate) fn result_ui(&self, ui: &mut Ui, guidance: &str) -> Option<&T> {
        match &self.result {
            Some((_, Ok(result))) => {
                let is_old = self.running.as_ref().is_some_and(|running| !running.is_on_show);
                ui.set_opacity(if is_old { 0.5 } else { 1.0 });
                return Some(result);
            }
            Some((_, Err(error))) => fault_ui(ui, &error.to_string()),
            None => {
                ui.add(egui::Label::new(RichText::new(guidance).weak()).wrap());
            }
        }
        None
    }
}
