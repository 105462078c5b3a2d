//! The pack's scenarios, rerun after each edit.

use std::sync::Arc;
use std::time::Duration;

use dossier_content::Project;
use dossier_engine::{Failure, Progress, run_scenarios, scenario_ids};
use dossier_exporter::own_scenarios;
use dossier_schema::Address;
use egui::{RichText, Ui};

use crate::analysis::Analysis;
use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Row, log_ui, split, title};
use crate::worker::Worker;

const PAUSE: Duration = Duration::from_millis(120);

struct Request {
    project: Project,
    analysis: Arc<Analysis>,
    has_inherited: bool,
    progress: Arc<Progress>,
}

#[derive(Default)]
struct Report {
    passed: usize,
    /// Each with whether it passed at the last save. Those come first.
    failures: Vec<(Failure, bool)>,
}

pub(crate) struct Scenarios {
    worker: Worker<Request, Option<Report>>,
    asked: (u64, bool),
    progress: Arc<Progress>,
    report: Option<Report>,
    /// Until the user says, a pack with no scenarios of its own runs its parents'.
    has_inherited: Option<bool>,
}

/// `None` if it was cancelled.
fn run(Request { project, analysis, has_inherited, progress }: &Request) -> Option<Report> {
    const BATCH: usize = 16;
    let ids = if *has_inherited { scenario_ids(&analysis.pack).collect() } else { own_scenarios(project) };
    let mut report = Report::default();
    for batch in ids.chunks(BATCH) {
        let batch = (!progress.is_cancelled()).then(|| run_scenarios(&analysis.pack, batch))?;
        let passed_before = |failure: &Failure| run_scenarios(&analysis.saved.pack, &[&failure.id]).failed == 0;
        report.passed += batch.passed;
        report.failures.extend(
            batch
                .failures
                .into_iter()
                .map(|failure| (passed_before(&failure), failure))
                .map(|(passed, failure)| (failure, passed)),
        );
    }
    report.failures.sort_by_key(|(_, is_new)| !is_new);
    Some(report)
}

impl Scenarios {
    pub(super) fn new(context: &egui::Context) -> Self {
        // A pool of its own, so that the next check does not queue behind the scenarios.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().ok();
        let worker = Worker::patient(context, PAUSE, move |request: Request| {
            pool.as_ref().map_or_else(|| run(&request), |pool| pool.install(|| run(&request)))
        });
        Self { worker, asked: (0, false), progress: Arc::default(), report: None, has_inherited: None }
    }

    /// Gives up a run that an edit has made out of date.
    pub(crate) fn cancel(&mut self) {
        self.progress.cancel();
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        for report in self.worker.take_answer().flatten() {
            self.report = Some(report);
        }
        let mut has_inherited =
            self.has_inherited.unwrap_or_else(|| !scene.project.entries_of("scenarios").any(|entry| entry.is_own()));
        let palette = Palette::of(ui);
        let wanted = (scene.analysis.revision, has_inherited);
        let is_checked = scene.analysis.revision == scene.document.revision();
        if self.asked != wanted && is_checked {
            std::mem::take(&mut self.progress).cancel();
            let project = scene.project.clone();
            let analysis = Arc::clone(scene.analysis);
            let progress = Arc::clone(&self.progress);
            self.worker.ask(Request { project, analysis, has_inherited, progress });
            self.asked = wanted;
        }
        let heading = |ui: &mut Ui| {
            title(ui, "Scenarios", 13.5);
            ui.set_opacity(if self.worker.is_busy() || !is_checked { 0.6 } else { 1.0 });
            match &self.report {
                None => ui.weak("Running…"),
                Some(Report { passed: 0, failures }) if failures.is_empty() => ui.weak("None yet"),
                Some(Report { passed, failures }) if failures.is_empty() => {
                    ui.colored_label(palette.good, format!("All {passed} pass"))
                }
                Some(Report { passed, failures }) => {
                    ui.colored_label(palette.bad, format!("{} of {} fail", failures.len(), passed + failures.len()))
                }
            };
        };
        let has_parents = scene.project.layers().nth(1).is_some();
        if split(ui, heading, |ui| {
            has_parents && ui.checkbox(&mut has_inherited, RichText::new("Inherited too").small()).changed()
        }) {
            self.has_inherited = Some(has_inherited);
            ui.ctx().request_repaint();
        }
        let failures = self.report.as_ref().map_or(&[][..], |report| &report.failures);
        super::list_ui(ui, "scenarios", failures.len(), |ui, index| {
            let (failure, is_new) = &failures[index];
            let badge = is_new.then(|| ("newly broken".to_owned(), palette.bad));
            let row =
                Row { text: &failure.id, note: &failure.message, badge, dot: Some(palette.bad), ..Row::default() }
                    .show(ui)
                    .on_hover_ui(|ui| {
                        ui.label(&failure.message);
                        log_ui(ui, &failure.log[failure.log.len().saturating_sub(14)..]);
                    });
            let spot = || Spot { path: failure.path.clone(), offset: None };
            scene.send_if(row.clicked(), || {
                Command::Reveal(Page::form(&Address::new("scenarios", &failure.id)), spot())
            });
        });
    }
}

impl Drop for Scenarios {
    fn drop(&mut self) {
        self.cancel();
    }
}
