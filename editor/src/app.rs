//! The window: its panels, and what each command does.

use std::path::Path as FsPath;
use std::sync::mpsc::{self, Receiver};

use dossier_content::{Edit, OpenError, Origin, Project, Watcher};
use dossier_schema::{Address, Path, count_of, list_of, sentence_case};
use dossier_validator::{Checked, Checker};
use egui::{Align, CentralPanel, Context, Layout, Panel, RichText, Ui, ViewportCommand};
use serde_json::json;

use crate::commands::{Command, Selection};
use crate::dialogs::{Dialog, Leave, Reply};
use crate::document::Document;
use crate::navigator::Navigator;
use crate::preview::Preview;
use crate::quick_sim::QuickSim;
use crate::theme::{self, Palette};
use crate::widgets::{panel_frame, primary_button, quiet, title};
use crate::worker::Worker;
use crate::{form, inspector, problems};

pub(crate) struct Editor {
    context: Context,
    document: Document,
    selection: Selection,
    reveal: Option<Path>,
    /// The latest check, which may be an edit or two behind the document.
    checked: Option<Checked>,
    checker: Worker<Project, Checked>,
    navigator: Navigator,
    preview: Preview,
    quick_sim: QuickSim,
    /// Each reload carries the saved state that it started from.
    reloader: Worker<Project, (Project, Result<Project, OpenError>)>,
    watch: Option<(Watcher, Receiver<()>)>,
    dialog: Option<Dialog>,
    /// The result of the last command, and whether it is a failure.
    status: (String, bool),
    may_close: bool,
    window_title: String,
}

impl Editor {
    pub(crate) fn new(context: &Context, project: Project) -> Self {
        theme::install(context);
        let mut checker = Checker::default();
        let mut editor = Self {
            context: context.clone(),
            document: Document::new(project.clone()),
            selection: Selection::Manifest,
            reveal: None,
            checked: None,
            checker: Worker::new(context, move |project| checker.check(&project)),
            navigator: Navigator::default(),
            preview: Preview::new(context),
            quick_sim: QuickSim::new(context),
            reloader: Worker::new(context, |saved: Project| (saved.clone(), saved.reload())),
            watch: None,
            dialog: None,
            status: Default::default(),
            may_close: false,
            window_title: String::new(),
        };
        editor.open(project);
        editor
    }

    /// Whether any background work is still to come in.
    pub(crate) fn is_busy(&self) -> bool {
        self.checker.is_busy() || self.preview.is_busy() || self.quick_sim.is_busy() || self.reloader.is_busy()
    }

    fn open(&mut self, project: Project) {
        let first = project.entries().find(|entry| entry.is_own()).or_else(|| project.entries().next());
        let selection = first.map_or(Selection::Manifest, |entry| Selection::Entry(entry.address.clone()));
        (self.document, self.checked) = (Document::new(project), None);
        self.select(selection);
        self.changed();
    }

    fn changed(&mut self) {
        self.checker.ask(self.document.project.clone());
        if !self.watch.as_ref().is_some_and(|(watcher, _)| watcher.covers(&self.document.saved)) {
            let ((sender, changes), context) = (mpsc::channel(), self.context.clone());
            let watcher =
                Watcher::new(&self.document.saved, move || sender.send(()).map_or((), |()| context.request_repaint()));
            self.watch = watcher
                .inspect_err(|error| self.status = (sentence_case(&error.0), true))
                .ok()
                .map(|watcher| (watcher, changes));
        }
    }

    fn select(&mut self, selection: Selection) {
        self.navigator.show(&selection);
        self.selection = selection;
        self.refresh_views();
    }

    fn refresh_views(&mut self) {
        let Some(checked) = &self.checked else { return };
        let entry = if let Selection::Entry(address) = &self.selection { Some(address) } else { None };
        self.preview.show(&checked.pack, entry);
        self.quick_sim.refresh(checked, &self.document.saved, entry);
    }

    fn report<T, E: std::fmt::Display>(&mut self, result: Result<T, E>, success: impl FnOnce(T) -> String) -> bool {
        self.status =
            result.map_or_else(|error| (format!("Not done: {error}."), true), |value| (success(value), false));
        self.changed();
        !self.status.1
    }

    fn take_answers(&mut self) {
        if let Some(checked) = self.checker.take_answer() {
            self.checked = Some(checked);
            self.refresh_views();
        }
        if self.watch.as_ref().is_some_and(|(_, changes)| changes.try_iter().count() > 0) {
            self.reloader.ask(self.document.saved.clone());
        }
        // A reload that began before the latest save is out of date, and that save causes another.
        let is_current = |(base, _): &(Project, _)| {
            base.origin() == self.document.saved.origin() && !base.differs_from(&self.document.saved)
        };
        match self
            .reloader
            .take_answer()
            .filter(is_current)
            .map(|(_, reloaded)| reloaded.map(|on_disk| self.document.absorb(on_disk)))
        {
            Some(Ok(clashes)) if clashes.is_empty() => self.changed(),
            Some(Ok(clashes)) => {
                self.status = (
                    format!(
                        "{} changed on disk, and you have unsaved edits there. Save as keeps yours; Open takes theirs.",
                        list_of(&clashes, "and")
                    ),
                    true,
                )
            }
            Some(Err(error)) => {
                self.status = (format!("The pack is gone from disk ({error}). Save as keeps what is open."), true)
            }
            None => {}
        }
    }

    pub(crate) fn execute(&mut self, command: Command) {
        match command {
            Command::Edit(edit) => {
                let result = self.document.apply(&edit, self.context.input(|input| input.time));
                if self.report(result, |()| String::new()) {
                    self.follow(&edit);
                }
            }
            Command::Select(selection) => self.select(selection),
            Command::Reveal(path) => self.reveal = Some(path),
            Command::Add { kind, like } => self.add(&kind, like.as_ref()),
            Command::Undo | Command::Redo => {
                if command == Command::Undo {
                    self.document.undo()
                } else {
                    self.document.redo()
                }
                // A field that is being typed in shows its own draft, not the document.
                self.context.memory_mut(|memory| memory.stop_text_input());
                self.changed();
            }
            Command::Save => drop(self.save(None)),
            Command::SaveAs => self.dialog = Some(Dialog::save_as(&self.document.project, None)),
            Command::Open => self.leave(Leave::Open),
            Command::Export => self.dialog = Some(Dialog::export(&self.document.project)),
            Command::QuickSim => {
                self.quick_sim.switch_on();
                self.refresh_views();
            }
        }
    }

    /// Keeps the selection on an entry whose id has just been set.
    fn follow(&mut self, edit: &Edit) {
        if let Edit::Value { entry: Some(old), path, change: dossier_content::Change::Set(id) } = edit
            && *path == Path::of("id")
        {
            self.select(Selection::Entry(Address::new(&old.kind, id.as_str().unwrap_or_default())));
        }
    }

    fn add(&mut self, kind: &str, like: Option<&Address>) {
        let project = &self.document.project;
        let original = like.and_then(|address| project.entry(address));
        let noun = project.model().kind(kind).map_or(kind, |kind| &kind.noun);
        let stem =
            like.map_or_else(|| format!("new_{}", noun.replace(' ', "_")), |address| format!("{}_copy", address.id));
        let ids = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}_{number}") });
        let id = ids.take(10_000).find(|id| project.entry(&Address::new(kind, id)).is_none()).unwrap_or(stem);
        let shape = project.model().shape(kind);
        let mut entry = original.map_or_else(
            || form::with_references(project, shape, shape.blank()),
            |original| original.value(project.model()),
        );
        entry["id"] = json!(id);
        entry.get_mut("name").into_iter().for_each(|name| *name = json!(sentence_case(&id)));
        let beside = original.map(|original| &original.definition.file).filter(|file| !file.is_inherited());
        let file = beside.map_or_else(|| format!("{kind}/{kind}.yaml"), |file| file.path().to_owned());
        self.execute(Command::Edit(Edit::Add { file, entry }));
        self.select(Selection::Entry(Address::new(kind, &id)));
    }

    /// Returns whether it is saved. A pack with no folder asks for one, and goes on to `then` afterwards.
    fn save(&mut self, then: Option<Leave>) -> bool {
        if self.document.project.origin().folder().is_none() {
            self.dialog = Some(Dialog::save_as(&self.document.project, then));
            return false;
        }
        let result = self.document.save();
        self.report(result, |files| {
            if files.is_empty() { "Nothing to save.".into() } else { format!("Saved {}.", list_of(&files, "and")) }
        })
    }

    fn leave(&mut self, how: Leave) {
        if self.document.has_unsaved_edits() { self.dialog = Some(Dialog::Unsaved(how)) } else { self.go(how) }
    }

    fn go(&mut self, how: Leave) {
        match how {
            Leave::Open => self.dialog = Some(Dialog::open()),
            Leave::Close => {
                self.may_close = true;
                self.context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Acts on a dialog's reply. An error keeps the dialog open, and is shown in it.
    fn answer(&mut self, reply: Reply) -> Result<(), String> {
        match reply {
            Reply::Cancel => {}
            Reply::Discard(how) => self.go(how),
            Reply::SaveFirst(how) => {
                if self.save(Some(how)) {
                    self.go(how);
                }
            }
            Reply::SaveAs(folder, then) => {
                self.document.save_as(FsPath::new(&folder)).map_err(|error| error.to_string())?;
                self.report(Ok::<_, String>(()), |()| format!("Saved the pack to {folder}."));
                then.into_iter().for_each(|how| self.go(how));
            }
            Reply::Open(pack) => {
                let project = Origin::locate(Some(&pack), &std::env::current_dir().unwrap_or_default())
                    .and_then(Project::open)
                    .map_err(|error| error.0)?;
                self.status = Default::default();
                self.open(project);
            }
            Reply::Export(folder) => {
                let checked = self
                    .checked
                    .as_ref()
                    .filter(|_| !self.checker.is_busy())
                    .ok_or("the pack is still being checked; try again in a moment")?;
                let exported =
                    dossier_exporter::export(checked, FsPath::new(&folder)).map_err(|error| error.to_string())?;
                self.status = (
                    format!("Exported {} to {}.", count_of(exported.entries, "entry"), exported.file.display()),
                    false,
                );
            }
        }
        Ok(())
    }

    fn toolbar_ui(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (palette, project) = (Palette::of(ui), &self.document.project);
        ui.horizontal(|ui| {
            ui.label(
                RichText::new("DOSSIER").font(theme::strong_font(13.5)).color(palette.accent).extra_letter_spacing(1.5),
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut add = |ui: &mut Ui, label: &str, command: Command, enabled: bool| {
                    let response = if command == Command::Save {
                        primary_button(ui, label)
                    } else {
                        ui.add_enabled(enabled, quiet(label))
                    };
                    let keys =
                        command.shortcut().map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default();
                    commands.extend(response.on_hover_text(keys).clicked().then_some(command));
                };
                add(ui, "Save", Command::Save, true);
                add(ui, "Save as…", Command::SaveAs, true);
                add(ui, "Export…", Command::Export, true);
                add(ui, "Open…", Command::Open, true);
                ui.separator();
                add(ui, "Redo", Command::Redo, self.document.can_redo());
                add(ui, "Undo", Command::Undo, self.document.can_undo());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    title(ui, &project.manifest().name, 13.5);
                    if self.document.has_unsaved_edits() {
                        ui.colored_label(palette.accent, "Unsaved edits");
                    }
                    let place = project
                        .origin()
                        .folder()
                        .map_or("Built in. Saving asks for a folder.".into(), |folder| folder.display().to_string());
                    ui.add(egui::Label::new(RichText::new(place).weak()).truncate());
                });
            });
        });
    }

    fn panels_ui(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (palette, project) = (Palette::of(ui), &self.document.project);
        let strip = panel_frame(palette.panel).inner_margin(egui::Margin::symmetric(theme::PADDING, 6));
        Panel::top("toolbar").frame(strip).show(ui, |ui| self.toolbar_ui(ui, commands));
        Panel::bottom("status").frame(strip).show(ui, |ui| {
            let (text, failed) = &self.status;
            let text = if text.is_empty() && self.is_busy() { "Working…" } else { text };
            ui.colored_label(if *failed { palette.bad } else { palette.subdued }, text);
        });
        let side = panel_frame(palette.panel);
        Panel::left("navigator").frame(side).default_size(240.0).size_range(180.0..=400.0).show(ui, |ui| {
            self.navigator.ui(ui, project, self.checked.as_ref(), &self.selection, commands);
        });
        Panel::right("preview").frame(side).default_size(370.0).size_range(300.0..=660.0).show(ui, |ui| {
            self.preview.ui(ui, project, (ui.available_height() * 0.55).max(260.0));
            ui.add_space(theme::GAP);
            self.quick_sim.ui(ui, commands);
        });
        Panel::bottom("problems").frame(side).resizable(true).default_size(150.0).size_range(80.0..=480.0).show(
            ui,
            |ui| {
                problems::ui(ui, self.checked.as_ref(), commands);
            },
        );
        CentralPanel::default().frame(panel_frame(palette.canvas)).show(ui, |ui| {
            inspector::ui(ui, project, self.checked.as_ref(), &self.selection, self.reveal.take(), commands);
        });
    }
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.take_answers();
        let is_pressed = |command: &Command| {
            command.shortcut().is_some_and(|shortcut| ui.input_mut(|input| input.consume_shortcut(&shortcut)))
        };
        let pressed: Vec<Command> =
            Command::WITH_KEYS.into_iter().filter(|_| self.dialog.is_none()).filter(is_pressed).collect();
        let mut commands = Vec::new();
        self.panels_ui(ui, &mut commands);
        // Keys come last, so that a save takes in what was typed in the same frame.
        for command in commands.into_iter().chain(pressed) {
            self.execute(command);
            ui.ctx().request_repaint();
        }
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.ui(ui.ctx()).map(|reply| self.answer(reply)) {
                Some(Ok(())) => ui.ctx().request_repaint(),
                unanswered => {
                    unanswered.and_then(Result::err).into_iter().for_each(|error| dialog.show_error(error));
                    self.dialog = Some(dialog);
                }
            }
        }
        if ui.input(|input| input.viewport().close_requested()) && !self.may_close && self.document.has_unsaved_edits()
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialog = Some(Dialog::Unsaved(Leave::Close));
        }
        let window_title = format!(
            "{}{} - Dossier",
            if self.document.has_unsaved_edits() { "*" } else { "" },
            self.document.project.manifest().name
        );
        if window_title != self.window_title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(window_title.replace(char::is_control, " ")));
            self.window_title = window_title;
        }
    }
}
