//! The window: what it holds, and one frame of it.

mod browser_play;
mod dispatch;
mod editing;
mod entries;
mod exchange;
mod faces;
mod git;
mod input;
mod job;
mod layout;
mod notices;
mod storage;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use dossier_content::MergeSetup;
use dossier_content::Project;
use egui::{Context, Ui, Vec2, ViewportCommand, vec2};

use crate::analysis::{Analysis, Analyst};
use crate::commands::{Action, Command, Spot};
use crate::dialogs::{Dialog, Leave};
use crate::document::Document;
use crate::findings::Findings;
use crate::navigator::Navigator;
use crate::page::{Page, Trail};
use crate::pages::Pages;
use crate::palette::CommandPalette;
use crate::preview::Preview;
use crate::quick_sim::QuickSim;
use crate::recovery::Journal;
use crate::replay::Replay;
use crate::settings::Settings;
use crate::theme;
use crate::worker::Worker;
use input::InputQueue;
use job::Job;
use storage::{Reload, Reloaded, Watch};

/// The editor, as an eframe app.
pub struct Editor {
    context: Context,
    /// Where the settings and the journal are kept.
    home: PathBuf,
    settings: Settings,
    document: Document,
    analysis: Arc<Analysis>,
    trail: Trail,
    spot: Option<Spot>,
    views: Views,
    dialog: Option<Dialog>,
    journal: Journal,
    /// The packs that a crash left unsaved work for.
    waiting: Vec<String>,
    watch: Option<Watch>,
    reloader: Worker<Reload, Reloaded>,
    job: Option<Job>,
    /// They wait while a job runs.
    commands: VecDeque<Command>,
    input: InputQueue,
    typing: Option<editing::Typing>,
    /// The result of the last command.
    status: Result<String, String>,
    help: String,
    next_problem: usize,
    may_close: bool,
    window_title: String,
    /// Whether the window has been measured against the screen.
    is_fitted: bool,
    toasts: notices::Toasts,
}

/// What belongs to one open pack, and starts afresh with the next.
struct Views {
    analyst: Analyst,
    game_server: Option<dossier_exporter::GameServer>,
    navigator: Navigator,
    pages: Pages,
    preview: Preview,
    quick_sim: QuickSim,
    replay: Replay,
    findings: Findings,
    palette: CommandPalette,
    git: Worker<PathBuf, MergeSetup>,
    merge_setup: MergeSetup,
}

impl Views {
    fn new(context: &Context) -> Self {
        crate::background::forget_all(context);
        Self {
            analyst: Analyst::new(context),
            game_server: None,
            navigator: Navigator::default(),
            pages: Pages::new(context),
            preview: Preview::new(context),
            quick_sim: QuickSim::new(context),
            replay: Replay::new(context),
            findings: Findings::new(context),
            palette: CommandPalette::new(context),
            git: Worker::new(context, |folder: PathBuf| MergeSetup::of(&folder)),
            merge_setup: MergeSetup::NoRepository,
        }
    }
}

impl Editor {
    /// Opens on `project`. Settings and unsaved work are kept in the folder `home`.
    pub fn new(context: &Context, project: Project, home: PathBuf) -> Self {
        theme::install(context);
        let mut editor = Self {
            context: context.clone(),
            settings: Settings::default(),
            document: Document::new(project.clone()),
            analysis: Arc::new(Analysis::pending(&project)),
            trail: Trail::new(Page::Overview),
            spot: None,
            views: Views::new(context),
            dialog: None,
            journal: Journal::new(context, home.join("journal")),
            waiting: Vec::new(),
            watch: None,
            reloader: Worker::new(context, Reload::run),
            job: None,
            commands: VecDeque::new(),
            input: InputQueue::default(),
            typing: None,
            status: Ok(String::new()),
            help: String::new(),
            next_problem: 0,
            may_close: false,
            window_title: String::new(),
            is_fitted: false,
            toasts: notices::Toasts::default(),
            home,
        };
        let mut remarks = Vec::new();
        if let Err(why) = editor.settings.load(&editor.home) {
            remarks.push(why);
        }
        remarks.extend(editor.journal.unusable());
        editor.begin();
        editor.show_remarks("Some of the editor's own files cannot be read", remarks);
        editor
    }

    /// Whether the page, the problems or the face have yet to catch up. Simulations do not count.
    pub fn is_busy(&self) -> bool {
        let Views { analyst, pages, preview, palette, .. } = &self.views;
        analyst.is_busy()
            || preview.is_busy()
            || palette.is_busy()
            || pages.table.is_busy()
            || pages.playtest.is_busy()
            || pages.campaign.is_busy()
            || pages.thumbnails.is_busy()
            || pages.changes.old_faces.is_busy() && *self.page() == Page::Changes
            || crate::background::is_busy(&self.context)
            || self.job.is_some()
            || matches!(&self.dialog, Some(Dialog::Print(dialog)) if dialog.is_busy())
            || self.reloader.is_busy()
            || !self.commands.is_empty()
            || !self.input.is_empty()
    }

    /// Shows the welcome screen, unless a crash has left work to come back to.
    pub(crate) fn welcome(&mut self) {
        if !self.document.has_unsaved_edits() {
            self.waiting = self.journal.waiting();
            self.trail = Trail::new(Page::Welcome);
        }
    }

    pub(crate) fn page(&self) -> &Page {
        self.trail.page()
    }

    /// Tells the user of a result or a refusal.
    fn say(&mut self, notice: Result<String, String>) {
        if notice.is_ok() {
            self.toasts.drop_refusals();
        }
        if !notice.as_ref().is_ok_and(String::is_empty) {
            self.toasts.add(&self.context, notice.clone());
        }
        self.status = notice;
    }

    fn clear_status(&mut self) {
        self.say(Ok(String::new()));
    }

    /// Tells everything that depends on the document.
    fn changed(&mut self) {
        // A run is asked for once for each revision, so one that is still current must finish.
        if self.analysis.revision != self.document.revision() {
            self.views.quick_sim.cancel();
            self.views.findings.scenarios.cancel();
        }
        self.views.analyst.ask(&self.document);
        if !self.document.has_unsaved_edits() {
            self.journal.clear();
        } else if self.document.collision().is_none() {
            // Until a collision is settled, the journal must keep what both sides began with.
            self.journal.record(self.document.project(), self.document.saved());
        }
        self.watch_folders();
    }

    fn take_answers(&mut self) {
        self.finish_job();
        if let Some(analysis) = self.views.analyst.take_answer() {
            // Freeing thousands of problems would hold up the frame.
            let old = std::mem::replace(&mut self.analysis, analysis);
            std::thread::spawn(move || drop(old));
            self.update_game_server();
        }
        self.views.preview.poll(&self.context);
        self.views.pages.table.poll();
        self.views.pages.playtest.poll();
        self.views.pages.campaign.poll();
        if let Some(why) = self.journal.take_failure() {
            self.say(Err(format!("unsaved edits would not survive a crash: {why}")));
        }
        if let Some(why) = crate::faults::take(&self.context) {
            self.say(Err(why));
        }
        self.take_outside_changes();
        self.take_merge_setup();
    }

    /// Whether the window is asked to close, and the editor has yet to agree.
    fn is_close_pending(&self) -> bool {
        !self.may_close && self.context.input(|input| input.viewport().close_requested())
    }

    fn guard_closing(&mut self) {
        if self.is_close_pending() && self.document.has_unsaved_edits() {
            self.context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialog = Some(Dialog::Unsaved(Leave::Close));
            self.context.request_repaint();
        }
    }

    /// The toolkit keeps a first window within the screen's size, but leaves no room for a title bar or a task bar.
    fn fit_to_screen(&mut self) {
        const BARS: Vec2 = vec2(0.0, 110.0);
        if self.is_fitted {
            return;
        }
        let viewport = self.context.input(|input| input.viewport().clone());
        let Some(screen) = viewport.monitor_size else { return };
        self.is_fitted = true;
        let size = self.context.viewport_rect().size();
        let fitted = size.min(screen - BARS);
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        if fitted != size && !fills_screen {
            self.context.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
        }
    }

    fn update_title(&mut self) {
        let name = self.document.project().manifest().name.replace(char::is_control, " ");
        let title = match self.page() {
            Page::Welcome => "Dossier".to_owned(),
            _ if self.document.has_unsaved_edits() => format!("*{name} - Dossier"),
            _ => format!("{name} - Dossier"),
        };
        if title != self.window_title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}

impl eframe::App for Editor {
    fn raw_input_hook(&mut self, context: &Context, input: &mut egui::RawInput) {
        let is_working = self.job.is_some() || self.views.palette.is_deciding();
        self.input.pace(&mut input.events, is_working);
        if !self.input.is_empty() && !is_working {
            context.request_repaint();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.take_answers();
        let is_blocked = self.dialog.is_some() || self.views.palette.is_open() || self.document.collision().is_some();
        let pressed = if is_blocked { Vec::new() } else { Action::take_pressed(&self.context) };
        if !pressed.is_empty() {
            // An open list would keep the keys from whatever the command opens.
            egui::Popup::close_all(&self.context);
        }
        if ui.input(|input| input.pointer.any_pressed()) {
            self.document.end_gesture();
        }
        self.window_ui(ui);
        let is_closing = self.is_close_pending();
        if is_closing || !pressed.is_empty() {
            // A cell that is being typed in is not in the document yet.
            let had_cell = self.views.pages.table.finish_typing(self.document.project());
            if had_cell && is_closing {
                self.context.send_viewport_cmd(ViewportCommand::CancelClose);
                self.commands.push_back(Command::Do(Action::Quit));
            }
        }
        // Keys come last, so that a save takes in what was typed in the same frame.
        self.commands.extend(pressed.into_iter().map(Command::Do));
        if !is_blocked {
            self.take_dropped_files();
        }
        self.run_commands();
        self.guard_closing();
        self.update_title();
        self.fit_to_screen();
    }
}
