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
    /// The newly broken come first.
    failures: Vec<Broken>,
}

struct Broken {
    failure: Failure,
    /// Whether it passed at the last save.
    is_new: bool,
}

pub(crate) struct Scenarios {
    worker: Worker<Request, Option<Report>>,
    /// The analysis's revision and `has_inherited`, as of the last request.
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
        if progress.is_cancelled() {
            return None;
        }
        let results = run_scenarios(&analysis.pack, batch);
        report.passed += results.passed;
        for failure in results.failures {
            let is_new = run_scenarios(&analysis.saved.pack, &[&failure.id]).failed == 0;
            report.failures.push(Broken { failure, is_new });
        }
    }
    report.failures.sort_by_key(|broken| !broken.is_new);
    Some(report)
}

impl Scenarios {
    pub(super) fn new(context: &egui::Context) -> Self {
        // A pool of its own, so that the next check does not queue behind the scenarios.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().ok();
        let worker = Worker::patient(context, PAUSE, move |request: Request| match &pool {
            Some(pool) => pool.install(|| run(&request)),
            None => run(&request),
        });
        Self { worker, asked: (0, false), progress: Arc::default(), report: None, has_inherited: None }
    }

    /// Gives up a run that an edit has made out of date.
    pub(crate) fn cancel(&mut self) {
        self.progress.cancel();
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if let Some(report) = self.worker.take_answer().flatten() {
            self.report = Some(report);
        }
        let has_own = || scene.project.entries_of("scenarios").any(|entry| entry.is_own());
        let mut has_inherited = self.has_inherited.unwrap_or_else(|| !has_own());
        let wanted = (scene.analysis.revision, has_inherited);
        let is_checked = scene.is_checked();
        if self.asked != wanted && is_checked {
            self.cancel();
            self.progress = Arc::default();
            let project = scene.project.clone();
            let analysis = Arc::clone(scene.analysis);
            let progress = Arc::clone(&self.progress);
            self.worker.ask(Request { project, analysis, has_inherited, progress });
            self.asked = wanted;
        }
        let heading = |ui: &mut Ui| {
            title(ui, "Scenarios", 13.5);
            ui.set_opacity(if self.worker.is_busy() || !is_checked { 0.6 } else { 1.0 });
            summary_ui(ui, self.report.as_ref());
        };
        let has_parents = scene.project.layers().nth(1).is_some();
        let is_toggled = split(ui, heading, |ui| {
            has_parents && ui.checkbox(&mut has_inherited, RichText::new("Inherited too").small()).changed()
        });
        if is_toggled {
            self.has_inherited = Some(has_inherited);
            ui.ctx().request_repaint();
        }
        let failures = self.report.as_ref().map_or(&[][..], |report| &report.failures);
        super::list_ui(ui, "scenarios", failures.len(), |ui, index| broken_ui(ui, scene, &failures[index]));
    }
}

fn summary_ui(ui: &mut Ui, report: Option<&Report>) {
    let palette = Palette::of(ui);
    let Some(report) = report else {
        ui.weak("Running…");
        return;
    };
    let failed = report.failures.len();
    let total = report.passed + failed;
    if total == 0 {
        ui.weak("None yet");
    } else if failed == 0 {
        ui.colored_label(palette.good, format!("All {total} pass"));
    } else {
        ui.colored_label(palette.bad, format!("{failed} of {total} fail"));
    }
}

fn broken_ui(ui: &mut Ui, scene: &Scene<'_>, broken: &Broken) {
    const LOG_LINES: usize = 14;
    let palette = Palette::of(ui);
    let failure = &broken.failure;
    let badge = broken.is_new.then(|| ("newly broken".to_owned(), palette.bad));
    let row = Row { text: &failure.id, note: &failure.message, badge, dot: Some(palette.bad), ..Row::default() };
    let response = row.show(ui).on_hover_ui(|ui| {
        ui.label(&failure.message);
        let first = failure.log.len().saturating_sub(LOG_LINES);
        log_ui(ui, &failure.log[first..]);
    });
    if response.clicked() {
        let page = Page::form(&Address::new("scenarios", &failure.id));
        scene.send(Command::Reveal(page, Spot { path: failure.path.clone(), offset: None }));
    }
}

impl Drop for Scenarios {
    fn drop(&mut self) {
        self.cancel();
    }
}
