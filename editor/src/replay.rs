//! A scenario's result and log, beside its form.

use dossier_engine::LogLine;
use dossier_engine::replay_scenario;
use dossier_schema::Pack;
use egui::{ScrollArea, Ui};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{log_ui, sentence, title, with_code};
use crate::worker::Worker;

pub(crate) struct Replay {
    worker: Worker<(Pack, String), Outcome>,
    /// The analysis's revision and the scenario's id, as of the last request.
    asked: (u64, String),
    outcome: Option<Outcome>,
}

struct Outcome {
    faults: Vec<String>,
    log: Vec<LogLine>,
}

impl Replay {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let worker = Worker::new(context, |(pack, id): (Pack, String)| {
            let (faults, log) = replay_scenario(&pack, &id);
            Outcome { faults, log }
        });
        Self { worker, asked: Default::default(), outcome: None }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, id: &str) {
        const MOST_LINES: usize = 400;
        if let Some(outcome) = self.worker.take_answer() {
            self.outcome = Some(outcome);
        }
        let palette = Palette::of(ui);
        let wanted = (scene.analysis.revision, id.to_owned());
        if self.asked != wanted && scene.analysis.checked.is_some() {
            self.worker.ask((scene.pack.clone(), id.to_owned()));
            self.asked = wanted;
        }
        title(ui, "Replay", 13.5);
        let Some(Outcome { faults, log }) = &self.outcome else { return };
        ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
            if faults.is_empty() {
                ui.colored_label(palette.good, "It passes.");
            }
            for fault in faults {
                ui.label(with_code(&sentence(fault), 13.5, palette.bad));
            }
            log_ui(ui, &log[log.len().saturating_sub(MOST_LINES)..]);
        });
    }
}
