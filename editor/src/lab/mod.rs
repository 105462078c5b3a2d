//! The balance lab: one tab for each experiment.

mod controls;
mod document;
mod film;

use std::sync::Arc;

use dossier_content::{Edit, Origin, Project, write_atomically};
use dossier_engine::lab::{self, Cancellable, Knob, Lab, LabOptions};
use dossier_engine::{MatchupRequest, SetupError};
use dossier_exporter::lab::{Document, Link, soundness, tuning_edit, write_layer};
use egui::{ScrollArea, Ui};

use crate::commands::Command;
use crate::dialogs::{Errand, Pick};
use crate::experiment::Experiment;
use crate::page::Page;
use crate::scene::Scene;
use crate::widgets::{primary, quiet, split, tabs, title};
use controls::Range;
use film::Viewer;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Balance,
    Compare,
    Sweep,
    Tune,
    Impact,
    Matrix,
}

impl Tab {
    const ALL: [(Self, &str); 6] = [
        (Self::Balance, "Balance"),
        (Self::Compare, "Compare"),
        (Self::Sweep, "Sweep"),
        (Self::Tune, "Tune"),
        (Self::Impact, "Impact"),
        (Self::Matrix, "Matrix"),
    ];

    fn guidance(self) -> &'static str {
        match self {
            Self::Balance => "Plays each of the pack's targets until it is clearly met or missed.",
            Self::Compare => {
                "Plays this pack and another on the same seeds, and shows what moved. With no other named, it shows what your unsaved edits do."
            }
            Self::Sweep => {
                "Plots a metric across a range of one number, or maps it across two. With no matchup, it picks the saved fights that they matter most in."
            }
            Self::Tune => {
                "Looks for a small change to these numbers that meets the targets, and confirms it on fresh seeds."
            }
            Self::Impact => {
                "Swaps each card and piece of gear in and out of the closest fights, and flags those that are far from their peers."
            }
            Self::Matrix => "Plays every deck against every opponent. Click a cell to replay any of its runs.",
        }
    }
}

/// What the user has asked for. The tabs share it.
#[derive(Clone, Default)]
struct Question {
    request: MatchupRequest,
    options: LabOptions,
    /// The pack to compare with. Empty for this one as it was saved.
    baseline: String,
    ranges: Vec<Range>,
    metric: Option<String>,
    targets: Vec<String>,
    expect: String,
    /// A position among the matrix's axes.
    against: usize,
}

struct Answer {
    document: Arc<Document>,
    /// What a tuning found.
    edit: Option<Edit>,
}

#[derive(Default)]
pub(crate) struct LabPage {
    tab: Tab,
    question: Question,
    experiments: [Experiment<Answer>; Tab::ALL.len()],
    viewer: Option<Viewer>,
}

fn answered<T>(found: Cancellable<T>) -> Cancellable<Answer>
where
    Document: for<'t> From<&'t T>,
{
    Ok(found?.map(|found| Answer { document: Arc::new(Document::from(&found)), edit: None }))
}

impl Question {
    fn answer(&self, tab: Tab, lab: &Lab<'_>, project: &Project, saved: Project) -> Cancellable<Answer> {
        let ranges = self.ranges.iter().map(Range::to_string).collect::<Vec<_>>();
        let expect = Some(self.expect.trim()).filter(|expect| !expect.is_empty());
        if ranges.is_empty() && matches!(tab, Tab::Sweep | Tab::Tune) {
            return Err(SetupError("add a number to vary first".into()));
        }
        match tab {
            Tab::Balance => answered(lab::balance(lab.pack, &lab::goals(lab, &self.targets, expect)?, lab.progress)),
            Tab::Compare => {
                let here =
                    saved.origin().folder().map_or_else(|| std::env::current_dir().unwrap_or_default(), Into::into);
                let before = match self.baseline.trim() {
                    "" => saved,
                    name => Origin::locate(Some(name), &here)
                        .and_then(Project::open)
                        .map_err(|error| SetupError(error.0))?,
                };
                answered(lab::compare(&dossier_validator::check(&before).pack, lab))
            }
            Tab::Sweep => answered(lab::sweep(
                lab,
                &Knob::to_sweep(lab.pack, &ranges)?,
                self.metric.as_deref().unwrap_or("win_rate"),
            )),
            Tab::Tune => {
                let knobs = Knob::to_tune(lab.pack, &ranges)?;
                let goals = lab::goals(lab, &self.targets, expect)?;
                let are_goals_named = expect.is_some() || !self.targets.is_empty();
                let tuning = lab::tune(
                    lab,
                    &knobs,
                    &goals,
                    &lab::TuneLimits { are_goals_named, most_tries: lab::USUAL_TRIES, allows: &soundness(project) },
                )?;
                Ok(tuning.map(|tuning| Answer {
                    document: Arc::new(Document::from(&tuning)),
                    edit: (!tuning.changes.is_empty()).then(|| tuning_edit(&tuning.changes)),
                }))
            }
            Tab::Impact => answered(lab::impact(lab, &[])),
            Tab::Matrix => {
                let axis = dossier_engine::matrix_axes(lab.pack.manifest.ruleset)
                    .get(self.against)
                    .map_or("", |axis| axis.name);
                let mut request = lab.request.clone();
                request.matchup = None;
                answered(lab::matrix(&Lab { request: &request, ..*lab }, axis))
            }
        }
    }
}

impl LabPage {
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if let Some(viewer) = &mut self.viewer {
            let is_closed = viewer.ui(ui, scene);
            self.viewer.take_if(|_| is_closed);
            return;
        }
        let heading_ui = |ui: &mut Ui| {
            title(ui, "Lab", 20.0);
            tabs(ui, &mut self.tab, &Tab::ALL);
        };
        split(ui, heading_ui, |ui| controls::options_ui(ui, &mut self.question.options));
        let tab = self.tab;
        let question = &mut self.question;
        controls::matchup_ui(ui, scene, &mut question.request, tab != Tab::Matrix);
        controls::question_ui(ui, scene, question, tab);
        let experiment = &mut self.experiments[tab as usize];
        ui.horizontal(|ui| {
            if experiment.button_ui(ui, scene, "Run") {
                let question = question.clone();
                let pack = scene.pack.clone();
                let saved = scene.document.saved().clone();
                let project = scene.project.clone();
                experiment.start(ui, scene, move |progress| {
                    question.answer(
                        tab,
                        &Lab { pack: &pack, request: &question.request, options: &question.options, progress },
                        &project,
                        saved,
                    )
                });
            }
            for answer in experiment.result() {
                keep_ui(ui, scene, answer);
            }
        });
        ui.separator();
        let shown = ScrollArea::both().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| {
            experiment.result_ui(ui, tab.guidance()).and_then(|answer| document::ui(ui, &answer.document))
        });
        match shown.inner {
            Some(Link::Entry(entry)) => scene.send(Command::Go(Page::form(&entry))),
            Some(Link::Run(run)) => self.viewer = Some(Viewer::new(*run)),
            _ => {}
        }
    }
}

fn keep_ui(ui: &mut Ui, scene: &Scene<'_>, answer: &Answer) {
    if let Some(edit) = &answer.edit {
        scene.send_if(
            ui.add(primary(ui, "Apply")).on_hover_text("Makes the change, as one step that can be undone").clicked(),
            || Command::Edit(edit.clone()),
        );
        if ui.button("Keep as a layer…").clicked() {
            let parent = scene.project.clone();
            let edit = edit.clone();
            let write = move |folder: &std::path::Path| {
                write_layer(&parent, &edit, folder).map(drop).map_err(|error| error.to_string())
            };
            scene.send(Command::Ask(Errand::writing(
                "Keep the change as a layer",
                "A new pack, which extends this one and holds only the change.",
                Pick::Folder,
                "../tuned",
                |_| false,
                write,
            )));
        }
    }
    if ui.add(quiet("Copy as Markdown")).clicked() {
        ui.copy_text(answer.document.to_markdown());
        scene.send(Command::Say(Ok("Copied the report.".into())));
    }
    if ui.add(quiet("Save the report…")).clicked() {
        let document = Arc::clone(&answer.document);
        let manifest = scene.project.manifest();
        let subject = format!("{} {}", manifest.name, manifest.version);
        let file = format!("dist/{}.html", document.title.to_lowercase().replace(' ', "_"));
        let write = move |file: &std::path::Path| {
            write_atomically(file, document.to_html(&subject).as_bytes()).map_err(|error| error.to_string())
        };
        scene.send(Command::Ask(Errand::writing(
            "Save the report",
            "One HTML file, with its plots.",
            Pick::NewFile,
            &file,
            dossier_exporter::lab::is_html_report,
            write,
        )));
    }
}
