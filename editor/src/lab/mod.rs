//! The balance lab: one tab for each experiment.

mod controls;
mod document;
mod playback;
mod records;
mod shortcuts;

use std::path::PathBuf;
use std::sync::Arc;

use dossier_content::{Edit, Origin, Project, write_atomically};
use dossier_engine::{MatchupRequest, SetupError, Workshop};
use dossier_lab::report::{Document, Link};
use dossier_lab::{Experiment, Lab, LabOptions, Records, Targets, USUAL_TRIES, write_layer};
use dossier_schema::{Address, Pack};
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
use records::RecordPicker;
pub(crate) use shortcuts::number_menu_ui;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Balance,
    Compare,
    Sweep,
    Tune,
    Impact,
    Matrix,
    Decks,
    Combos,
    Playtests,
}

impl Tab {
    const ALL: [(Self, &str); 9] = [
        (Self::Balance, "Balance"),
        (Self::Compare, "Compare"),
        (Self::Sweep, "Sweep"),
        (Self::Tune, "Tune"),
        (Self::Impact, "Impact"),
        (Self::Matrix, "Matrix"),
        (Self::Decks, "Decks"),
        (Self::Combos, "Combos"),
        (Self::Playtests, "Playtests"),
    ];

    /// What must be said of the sides. `None` where they are not the user's to say.
    fn need(self) -> Option<Need> {
        match self {
            Self::Matrix | Self::Combos => Some(Need::Narrowing),
            Self::Decks => Some(Need::Fight),
            Self::Playtests => None,
            _ => Some(Need::FightOrNone),
        }
    }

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
                "Looks for a small change that meets the targets, and confirms it on fresh seeds. With no number to vary, it finds which matter, and offers a few repairs."
            }
            Self::Impact => {
                "Swaps each card and piece of gear in and out of the closest fights, and flags those that are far from their peers."
            }
            Self::Matrix => "Plays every deck against every opponent. Click a cell to replay any of its runs.",
            Self::Decks => {
                "Searches for the strongest legal decks and gear for this player, and shows which cards they all need."
            }
            Self::Combos => {
                "Hunts for endless loops, one-turn kills and pairs of cards that are worth more than their parts. Kills are sought against the toughest enemy, unless you name one."
            }
            Self::Playtests => {
                "Replays the records that players download from the game, and sets them beside the policies."
            }
        }
    }
}

/// What the user has asked for. The tabs share it.
#[derive(Clone, Default)]
struct Question {
    request: MatchupRequest,
    /// A deck always needs a fight, which must not narrow the other tabs.
    deck_request: MatchupRequest,
    options: LabOptions,
    /// The pack to compare with. Empty for this one as it was saved.
    baseline: String,
    ranges: Vec<Range>,
    metric: Option<String>,
    targets: Vec<String>,
    expect: String,
    /// The entries whose impact is wanted, if not all.
    only: Vec<Address>,
    /// A position among the matrix's axes.
    against: usize,
    leaves_gear_out: bool,
    is_thorough: bool,
    records: Vec<PathBuf>,
    takes_any_version: bool,
}

struct Answer {
    document: Arc<Document>,
    /// The repairs or the decks that were found.
    edits: Vec<Edit>,
}

#[derive(Default)]
pub(crate) struct LabPage {
    tab: Tab,
    question: Question,
    runs: [LongRun<Answer>; Tab::ALL.len()],
    viewer: Option<Viewer>,
    record_picker: RecordPicker,
    /// Whether the experiment is to run without being asked again.
    is_starting: bool,
}

impl Question {
    /// `saved` is the open pack as it was last saved.
    fn experiment(&self, tab: Tab, pack: &Pack, saved: Project) -> Result<Experiment, SetupError> {
        let ranges: Vec<String> = self.ranges.iter().map(Range::to_string).collect();
        if ranges.is_empty() && tab == Tab::Sweep {
            return Err(SetupError::request("add a number to vary first", ""));
        }
        let expect = Some(self.expect.trim().to_owned()).filter(|expect| !expect.is_empty());
        let targets = Targets { ids: self.targets.clone(), expect };
        let only = self.only.iter().map(ToString::to_string).collect();
        Ok(match tab {
            Tab::Balance => Experiment::Balance { targets, is_strict: false },
            Tab::Compare => {
                Experiment::Compare { before: Box::new(dossier_validator::check(&self.earlier(saved)?).pack) }
            }
            Tab::Sweep => {
                Experiment::Sweep { ranges, metric: self.metric.clone().unwrap_or_else(|| "win_rate".into()) }
            }
            Tab::Tune => Experiment::Tune { ranges, targets, most_tries: USUAL_TRIES },
            Tab::Impact => Experiment::Impact { only },
            Tab::Combos => Experiment::Combos { only },
            Tab::Decks => {
                Experiment::Decks { seeks_gear: !self.leaves_gear_out, effort: if self.is_thorough { 5 } else { 1 } }
            }
            Tab::Playtests => Experiment::Playtests(Records {
                paths: self.records.clone(),
                content_hash: (!self.takes_any_version).then(|| dossier_exporter::content_hash(pack)),
            }),
            Tab::Matrix => {
                let axis = dossier_engine::matrix_axes(saved.manifest().ruleset).get(self.against);
                Experiment::Matrix { against: axis.map(|axis| axis.name.to_owned()) }
            }
        })
    }

    fn request_for(&mut self, tab: Tab) -> &mut MatchupRequest {
        if tab == Tab::Decks { &mut self.deck_request } else { &mut self.request }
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
        question.request = question.request_for(tab).clone();
        // The tabs share the picked matchup, and these make their own.
        if tab.need() == Some(Need::Narrowing) {
            question.request.matchup = None;
        }
        let pack = scene.pack.clone();
        let project = scene.project.clone();
        let saved = scene.document.saved().clone();
        run.start_showing(ui, scene, move |progress, preview| {
            let lab = Lab { pack: &pack, request: &question.request, options: &question.options, progress };
            let show = |document| preview(Answer { document: Arc::new(document), edits: Vec::new() });
            let findings = question.experiment(tab, &pack, saved)?.run_showing(&lab, &project, &show)?;
            Ok(findings.map(|findings| Answer { document: Arc::new(findings.document), edits: findings.edits }))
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
        let workshop = Workshop::of(scene.pack).ok();
        let mut offered = Tab::ALL.to_vec();
        offered.retain(|(tab, _)| workshop.is_some() || !matches!(tab, Tab::Decks | Tab::Combos));
        let heading_ui = |ui: &mut Ui| {
            title(ui, "Lab", 20.0);
            tabs(ui, &mut self.tab, &offered);
        };
        split(ui, heading_ui, |ui| controls::options_ui(ui, &mut self.question.options));
        let tab = self.tab;
        let question = &mut self.question;
        if tab == Tab::Decks && question.deck_request == MatchupRequest::default() {
            question.deck_request = workshop.and_then(first_duel).unwrap_or_default();
        }
        match tab.need() {
            Some(need) => sides::ui(ui, scene, question.request_for(tab), need),
            None => self.record_picker.ui(ui, scene, question),
        }
        controls::question_ui(ui, scene, question, tab);
        let run = &mut self.runs[tab as usize];
        ui.horizontal(|ui| {
            let is_checked = scene.is_checked();
            let is_pressed = run.button_ui(ui, scene, "Run");
            if is_pressed || (self.is_starting && is_checked) {
                self.is_starting = false;
                question.start(run, tab, ui, scene);
            }
            if let Some(answer) = run.result() {
                keep_ui(ui, scene, answer, tab);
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
            Some(Link::Play(playtest)) => scene.send(Command::PlayOn(playtest)),
            Some(Link::Keep(position, _)) => {
                if let Some(edit) = run.result().and_then(|answer| answer.edits.get(position)) {
                    keep(scene, edit);
                }
            }
            Some(Link::Repair(target)) => self.suggest_a_fix(target),
            _ => {}
        }
    }

    fn suggest_a_fix(&mut self, target: String) {
        // A condition that was typed in has no id, and stays as it is.
        if self.question.expect.trim().is_empty() {
            self.question.targets = vec![target];
        }
        self.question.ranges.clear();
        self.tab = Tab::Tune;
        self.is_starting = true;
    }
}

fn first_duel(workshop: Workshop<'_>) -> Option<MatchupRequest> {
    Some(MatchupRequest::of_sides(workshop.builders().first()?, &workshop.toughest_enemy()?))
}

/// Makes a repair, or adds a deck unless it is there already.
fn keep(scene: &Scene<'_>, edit: &Edit) {
    let first = if let Edit::Many(edits) = edit { edits.first() } else { None };
    let Some(Edit::Add { file, entry }) = first else { return scene.edit(edit.clone()) };
    let id = entry["id"].as_str().unwrap_or_default();
    let is_saved =
        scene.project.own().kind_of(file).is_some_and(|kind| scene.project.entry(&Address::new(kind, id)).is_some());
    if !is_saved {
        scene.edit(edit.clone());
    }
    scene.send(Command::Say(Ok(format!("That deck is now `{id}`, in {file}."))));
}

fn keep_ui(ui: &mut Ui, scene: &Scene<'_>, answer: &Answer, tab: Tab) {
    // Where there are several, each has a button of its own.
    if let (Tab::Tune, [edit]) = (tab, answer.edits.as_slice()) {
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
                Pick::NewFolder,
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
