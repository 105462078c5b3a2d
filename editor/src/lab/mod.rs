//! The balance lab: one tab for each experiment.

mod controls;
mod document;
mod playback;
mod shortcuts;

use std::sync::Arc;

use dossier_content::{Edit, Origin, Project, write_atomically};
use dossier_engine::{MatchupRequest, SetupError};
use dossier_lab::report::{Document, Link};
use dossier_lab::{Experiment, Lab, LabOptions, Targets, USUAL_TRIES, write_layer};
use egui::{ScrollArea, Ui};

use crate::commands::Command;
use crate::dialogs::{FileTask, Pick};
use crate::long_run::LongRun;
use crate::page::Page;
use crate::scene::Scene;
use crate::sides::{self, Need};
use crate::widgets::{primary, quiet, split, tabs, title};
use controls::Range;
use playback::Viewer;
pub(crate) use shortcuts::{Shortcut, number_menu_ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
                "Plots a metric across a range of one number, or maps it across two. With no matchup, it picks the fights that they matter most in. A right click on any number starts one."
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
    /// The entries whose impact is wanted, if not all.
    only: Vec<dossier_schema::Address>,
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
    runs: [LongRun<Answer>; Tab::ALL.len()],
    viewer: Option<Viewer>,
    /// Whether the experiment is to run without being asked again.
    is_starting: bool,
}

impl Question {
    /// `saved` is the open pack as it was last saved.
    fn experiment(&self, tab: Tab, saved: Project) -> Result<Experiment, SetupError> {
        let ranges: Vec<String> = self.ranges.iter().map(Range::to_string).collect();
        if ranges.is_empty() && matches!(tab, Tab::Sweep | Tab::Tune) {
            return Err(SetupError::request("add a number to vary first", ""));
        }
        let expect = Some(self.expect.trim().to_owned()).filter(|expect| !expect.is_empty());
        let targets = Targets { ids: self.targets.clone(), expect };
        Ok(match tab {
            Tab::Balance => Experiment::Balance { targets, is_strict: false },
            Tab::Compare => {
                Experiment::Compare { before: Box::new(dossier_validator::check(&self.earlier(saved)?).pack) }
            }
            Tab::Sweep => {
                Experiment::Sweep { ranges, metric: self.metric.clone().unwrap_or_else(|| "win_rate".into()) }
            }
            Tab::Tune => Experiment::Tune { ranges, targets, most_tries: USUAL_TRIES },
            Tab::Impact => Experiment::Impact { only: self.only.iter().map(ToString::to_string).collect() },
            Tab::Matrix => {
                let axis = dossier_engine::matrix_axes(saved.manifest().ruleset).get(self.against);
                Experiment::Matrix { against: axis.map(|axis| axis.name.to_owned()) }
            }
        })
    }

    /// The pack to compare with.
    fn earlier(&self, saved: Project) -> Result<Project, SetupError> {
        let name = self.baseline.trim();
        if name.is_empty() {
            return Ok(saved);
        }
        let here = saved.origin().folder().map_or_else(|| std::env::current_dir().unwrap_or_default(), Into::into);
        let opened = Origin::locate(Some(name), &here).and_then(Project::open);
        opened.map_err(|error| SetupError::request(error.0.message, error.0.help))
    }

    fn start(&self, run: &mut LongRun<Answer>, tab: Tab, ui: &Ui, scene: &Scene<'_>) {
        let mut question = self.clone();
        question.options.names_in_words = true;
        // The tabs share the picked matchup, and a matrix makes its own.
        if tab == Tab::Matrix {
            question.request.matchup = None;
        }
        let pack = scene.pack.clone();
        let project = scene.project.clone();
        let saved = scene.document.saved().clone();
        run.start(ui, scene, move |progress| {
            let lab = Lab { pack: &pack, request: &question.request, options: &question.options, progress };
            let findings = question.experiment(tab, saved)?.run(&lab, &project)?;
            Ok(findings.map(|findings| Answer { document: Arc::new(findings.document), edit: findings.edit }))
        });
    }
}

impl LabPage {
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if let Some(viewer) = &mut self.viewer {
            let is_closed = viewer.ui(ui, scene);
            if is_closed {
                self.viewer = None;
            }
            return;
        }
        let heading_ui = |ui: &mut Ui| {
            title(ui, "Lab", 20.0);
            tabs(ui, &mut self.tab, &Tab::ALL);
        };
        split(ui, heading_ui, |ui| controls::options_ui(ui, &mut self.question.options));
        let tab = self.tab;
        let question = &mut self.question;
        sides::ui(
            ui,
            scene,
            &mut question.request,
            if tab == Tab::Matrix { Need::Narrowing } else { Need::FightOrNone },
        );
        controls::question_ui(ui, scene, question, tab);
        let run = &mut self.runs[tab as usize];
        ui.horizontal(|ui| {
            let is_checked = scene.analysis.revision == scene.document.revision();
            let is_pressed = run.button_ui(ui, scene, "Run");
            if is_pressed || (self.is_starting && is_checked) {
                self.is_starting = false;
                question.start(run, tab, ui, scene);
            }
            if let Some(answer) = run.result() {
                keep_ui(ui, scene, answer);
            }
        });
        ui.separator();
        let shown = ScrollArea::both()
            .id_salt(tab as u8)
            .auto_shrink(false)
            .show(ui, |ui| run.result_ui(ui, tab.guidance()).and_then(|answer| document::ui(ui, &answer.document)));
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
            scene.send(Command::Ask(FileTask::writing(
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
        scene.send(Command::Ask(FileTask::writing(
            "Save the report",
            "One HTML file, with its plots.",
            Pick::NewFile,
            &file,
            dossier_lab::report::is_html_report,
            write,
        )));
    }
}
