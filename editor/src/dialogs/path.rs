//! Asking for a folder or a file. The path can always be typed, since some systems have no picker.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use dossier_content::{Project, builtin_ids};
use dossier_exporter::{ExportOptions, TypeLanguage};
use dossier_schema::{Address, Ruleset};
use egui::{Button, Context, Ui};

use super::browser::Browser;
use super::{Decision, FileTask, Leave, Pick, Reply, decision_ui, error_ui};
use crate::widgets::{Picker, TextField, choice, drop_down, focus_field, split, title};

#[derive(Clone)]
pub(crate) enum PathPurpose {
    Open,
    NewPack(PackStart),
    SaveAs(Option<Leave>),
    /// With the languages that the pack has.
    Export(ExportOptions, Vec<String>),
    Art(Address),
    FileTask(FileTask),
}

/// What the dialog says.
struct Wording {
    heading: &'static str,
    guidance: &'static str,
    /// What screen readers call the text box.
    field: &'static str,
    /// On the main button.
    verb: &'static str,
}

impl PathPurpose {
    fn wording(&self) -> Wording {
        match self {
            Self::FileTask(file_task) => Wording {
                heading: file_task.heading,
                guidance: file_task.guidance,
                field: if file_task.pick.is_a_folder() { "Folder" } else { "File" },
                verb: match file_task.pick {
                    Pick::File | Pick::Folder => "Import",
                    Pick::NewFile | Pick::NewFolder => "Write it",
                    Pick::Picture | Pick::Drawing | Pick::Font => "Use it",
                },
            },
            Self::Open => Wording {
                heading: "Open a pack",
                guidance: "Choose a pack's folder, or a card database to adopt.",
                field: "Folder",
                verb: "Open",
            },
            Self::NewPack(_) => Wording {
                heading: "Start a new pack",
                guidance: "Choose a new or empty folder. The pack takes its name.",
                field: "Folder",
                verb: "Create",
            },
            Self::SaveAs(_) => Wording {
                heading: "Save the pack to a folder",
                guidance: "The whole pack is written there, with your edits. Choose a new or empty folder.",
                field: "Folder",
                verb: "Save here",
            },
            Self::Export(..) => Wording {
                heading: "Export the bundle",
                guidance: "bundle.json is written there, unsaved edits included.",
                field: "Folder",
                verb: "Export",
            },
            Self::Art(_) => Wording {
                heading: "Choose a picture",
                guidance: "A WebP, PNG or JPEG file. It is copied into the pack when you save.",
                field: "Picture",
                verb: "Use it",
            },
        }
    }

    fn pick(&self) -> Pick {
        match self {
            Self::Art(_) => Pick::Picture,
            Self::FileTask(file_task) => file_task.pick,
            _ => Pick::Folder,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PackStart {
    Layer(&'static str),
    Copy(&'static str),
    /// By its ruleset's name.
    Empty(&'static str),
}

pub(crate) struct PathDialog {
    purpose: PathPurpose,
    path: String,
    pub(super) error: Option<String>,
    picker: FilePicker,
    /// It is shown if the system's picker gives nothing.
    browser: Option<Browser>,
}

impl PathDialog {
    pub(crate) fn new(purpose: PathPurpose, project: &Project) -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let own = project.origin().folder();
        let beside = own.and_then(|folder| folder.parent()).unwrap_or(&here);
        let inside = own.unwrap_or(&here);
        let path = match &purpose {
            PathPurpose::FileTask(FileTask { pick: Pick::Font | Pick::Drawing, .. }) => PathBuf::new(),
            PathPurpose::FileTask(file_task) => match file_task.suggestion.strip_prefix("../") {
                Some(name) => beside.join(name),
                None => inside.join(&file_task.suggestion),
            },
            PathPurpose::Open | PathPurpose::Art(_) => PathBuf::new(),
            PathPurpose::NewPack(_) => beside.join("my_pack"),
            PathPurpose::SaveAs(_) => beside.join(format!("my_{}", project.manifest().id)),
            PathPurpose::Export(..) => inside.join("dist"),
        };
        Self { purpose, path: path.display().to_string(), error: None, picker: FilePicker::default(), browser: None }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<Reply> {
        let Wording { heading, guidance, field, verb } = self.purpose.wording();
        title(ui, heading, 17.0);
        ui.label(guidance);
        self.take_picked(ui);
        let field_ui = |ui: &mut Ui| {
            let typed = TextField { name: field, stored: &self.path, ..TextField::default() }.show(ui);
            if !typed.is_finished && super::lacks_focus(ui) {
                focus_field(ui.ctx(), field, 0..typed.text.chars().count());
            }
            self.path = typed.text;
        };
        let label = if self.picker.0.is_some() { "Browse here" } else { "Browse…" };
        let browse = split(ui, field_ui, |ui| ui.add(Button::new(label)));
        if browse.clicked() {
            // A second click means that the system's picker has not shown up.
            match self.picker.0.take() {
                Some(_) => self.browse_here(),
                None if self.browser.is_some() => self.browser = None,
                None => self.picker.open(ui.ctx(), self.purpose.pick()),
            }
        }
        self.browser_ui(ui);
        match &mut self.purpose {
            PathPurpose::NewPack(start) => start_ui(ui, start),
            PathPurpose::Export(options, languages) => extras_ui(ui, options, languages),
            _ => {}
        }
        error_ui(ui, self.error.as_ref());
        let path = self.path.trim();
        match decision_ui(ui, verb, !path.is_empty())? {
            Decision::Confirm => Some(Reply::Path(self.purpose.clone(), with_home(path))),
            Decision::Cancel => Some(Reply::Cancel),
        }
    }

    /// Takes the answer of the system's picker, if it has come.
    fn take_picked(&mut self, ui: &Ui) {
        let Some(picked) = self.picker.take_answer() else { return };
        match picked {
            Some(path) => {
                self.path = path.display().to_string();
                self.error = None;
                // The field has kept the focus, and would put its own text back.
                crate::widgets::forget_drafts(ui.ctx());
            }
            None => self.browse_here(),
        }
    }

    fn browse_here(&mut self) {
        let path = with_home(self.path.trim());
        self.browser = Some(Browser::around(path.as_ref(), !self.purpose.pick().is_a_folder()));
    }

    fn browser_ui(&mut self, ui: &mut Ui) {
        let Some(mut clicked) = self.browser.as_mut().and_then(|browser| browser.ui(ui)) else { return };
        // What is to be made keeps its name, in whichever folder is entered.
        let is_new = matches!(self.purpose, PathPurpose::NewPack(_) | PathPurpose::SaveAs(_))
            || self.purpose.pick() == Pick::NewFile;
        if is_new
            && clicked.is_dir()
            && let Some(name) = std::path::Path::new(&self.path).file_name()
        {
            clicked.push(name);
        }
        self.path = clicked.display().to_string();
        self.error = None;
        crate::widgets::forget_drafts(ui.ctx());
    }
}

fn start_ui(ui: &mut Ui, start: &mut PackStart) {
    let (PackStart::Layer(current) | PackStart::Copy(current) | PackStart::Empty(current)) = *start;
    let options = || {
        let builtins = builtin_ids().into_iter().map(|id| choice(id, ""));
        builtins.chain([choice(Ruleset::Custom.name(), "Any game: you declare its kinds")]).collect()
    };
    let line = ui.horizontal(|ui| {
        ui.label("Start from");
        Picker::named("Start from").show(ui, drop_down(current), options).1
    });
    let picked = line.inner;
    let wanted = picked.as_deref().unwrap_or(current);
    let Some(id) = builtin_ids().into_iter().find(|id| *id == wanted) else {
        *start = PackStart::Empty(Ruleset::Custom.name());
        return;
    };
    if picked.is_some() {
        *start = PackStart::Layer(id);
    }
    ui.radio_value(start, PackStart::Layer(id), format!("A layer over {id}, holding only your changes"));
    ui.radio_value(start, PackStart::Copy(id), format!("A full copy of {id}"));
    if Ruleset::from_name(id).is_some() {
        ui.radio_value(start, PackStart::Empty(id), "Empty");
    }
}

fn extras_ui(ui: &mut Ui, options: &mut ExportOptions, languages: &[String]) {
    let mut has_faces = options.faces.is_some();
    let mut has_languages = !options.languages.is_empty();
    ui.checkbox(&mut has_faces, "Card images");
    ui.checkbox(&mut options.art, "Art");
    if !languages.is_empty() {
        ui.checkbox(&mut has_languages, format!("Languages: {}", languages.join(", ")));
    }
    ui.checkbox(&mut options.runtime, "The engine, as WebAssembly");
    ui.checkbox(&mut options.game, "The game, as a web site");
    for (language, label) in
        [(TypeLanguage::CSharp, "C# types and a loader"), (TypeLanguage::GdScript, "GDScript types and a loader")]
    {
        let mut is_wanted = options.types.contains(&language);
        ui.checkbox(&mut is_wanted, label);
        options.types.retain(|other| *other != language);
        options.types.extend(is_wanted.then_some(language));
    }
    ui.checkbox(&mut options.conformance, "Conformance data");
    ui.checkbox(&mut options.zip, "All of it in one zip too");
    options.faces = has_faces.then(Vec::new);
    options.languages = if has_languages { languages.to_vec() } else { Vec::new() };
}

/// People type `~` as they would in a shell.
pub(super) fn with_home(path: &str) -> String {
    if let Some(rest) = path.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest).display().to_string();
    }
    path.to_owned()
}

/// The system's own picker, which runs on a thread.
#[derive(Default)]
pub(super) struct FilePicker(Option<Receiver<Option<PathBuf>>>);

impl FilePicker {
    pub(super) fn open(&mut self, context: &Context, wanted: Pick) {
        self.0 = Some(pick(context.clone(), wanted));
    }

    /// Once it has closed, what was picked in it.
    pub(super) fn take_answer(&mut self) -> Option<Option<PathBuf>> {
        let picked = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        Some(picked)
    }
}

fn pick(context: Context, wanted: Pick) -> Receiver<Option<PathBuf>> {
    let (sender, picked) = mpsc::channel();
    std::thread::spawn(move || {
        let picker = rfd::FileDialog::new();
        let path = match wanted {
            Pick::Picture => picker.add_filter("Pictures", &["webp", "png", "jpg", "jpeg"]).pick_file(),
            Pick::File => picker.pick_file(),
            Pick::NewFile => picker.save_file(),
            Pick::Drawing => picker.add_filter("Pictures", &["svg", "webp", "png", "jpg", "jpeg"]).pick_file(),
            Pick::Font => picker.add_filter("Fonts", &["ttf", "otf"]).pick_file(),
            Pick::Folder | Pick::NewFolder => picker.pick_folder(),
        };
        // It fails only if the dialog has been closed.
        let sent = sender.send(path);
        if sent.is_ok() {
            context.request_repaint();
        }
    });
    picked
}
