//! Asking for a folder or a file. The path can always be typed, since some systems have no picker.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use dossier_content::{Project, builtin_ids};
use dossier_exporter::ExportOptions;
use dossier_schema::{Address, Ruleset};
use egui::{Button, Context, Ui};

use super::{Errand, Leave, Pick, Reply, buttons_ui, cancel_ui, confirms, error_ui};
use crate::widgets::{Picker, TextField, choice, drop_down, focus_field, split, title};

#[derive(Clone)]
pub(crate) enum PathPurpose {
    Open,
    NewPack(PackStart),
    SaveAs(Option<Leave>),
    /// With the languages that the pack has.
    Export(ExportOptions, Vec<String>),
    Art(Address),
    Errand(Errand),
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
    picker: Option<Receiver<Option<PathBuf>>>,
}

impl PathDialog {
    pub(crate) fn new(purpose: PathPurpose, project: &Project) -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let own = project.origin().folder();
        let beside = own.and_then(|folder| folder.parent()).unwrap_or(&here);
        let path = match &purpose {
            PathPurpose::Errand(errand) => errand
                .suggestion
                .strip_prefix("../")
                .map_or_else(|| own.unwrap_or(&here).join(&errand.suggestion), |name| beside.join(name)),
            PathPurpose::Open | PathPurpose::Art(_) => PathBuf::new(),
            PathPurpose::NewPack(_) => beside.join("my_pack"),
            PathPurpose::SaveAs(_) => beside.join(format!("my_{}", project.manifest().id)),
            PathPurpose::Export(..) => own.unwrap_or(&here).join("dist"),
        };
        Self { purpose, path: path.display().to_string(), error: None, picker: None }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<Reply> {
        let (heading, guidance, field, verb) = match &self.purpose {
            PathPurpose::Errand(errand) => (
                errand.heading,
                errand.guidance,
                if errand.pick == Pick::Folder { "Folder" } else { "File" },
                if errand.pick == Pick::File { "Import" } else { "Write it" },
            ),
            PathPurpose::Open => {
                ("Open a pack", "Give a folder with a pack.yaml in it, or the id of a built-in pack.", "Folder", "Open")
            }
            PathPurpose::NewPack(_) => {
                ("Start a new pack", "Choose a new or empty folder. The pack takes its name.", "Folder", "Create")
            }
            PathPurpose::SaveAs(_) => (
                "Save the pack to a folder",
                "The whole pack is written there, with your edits. Choose a new or empty folder.",
                "Folder",
                "Save here",
            ),
            PathPurpose::Export(..) => {
                ("Export the bundle", "bundle.json is written there, unsaved edits included.", "Folder", "Export")
            }
            PathPurpose::Art(_) => (
                "Choose a picture",
                "A WebP, PNG or JPEG file. It is copied into the pack when you save.",
                "Picture",
                "Use it",
            ),
        };
        title(ui, heading, 17.0);
        ui.label(guidance);
        if let Some(picked) = self.picker.as_ref().and_then(|picker| picker.try_recv().ok()) {
            self.picker = None;
            self.error = picked.is_none().then(|| "nothing was picked; you can type its path instead".into());
            for path in picked {
                self.path = path.display().to_string();
            }
        }
        let field_ui = |ui: &mut Ui| {
            let typed = TextField { name: field, stored: &self.path, ..TextField::default() }.show(ui);
            if !typed.is_finished && super::lacks_focus(ui) {
                focus_field(ui.ctx(), field, 0..typed.text.chars().count());
            }
            self.path = typed.text;
        };
        if split(ui, field_ui, |ui| ui.add_enabled(self.picker.is_none(), Button::new("Browse…")).clicked()) {
            let wanted = match &self.purpose {
                PathPurpose::Art(_) => Pick::Picture,
                PathPurpose::Errand(errand) => errand.pick,
                _ => Pick::Folder,
            };
            self.picker = Some(pick(ui.ctx().clone(), wanted));
        }
        match &mut self.purpose {
            PathPurpose::NewPack(start) => start_ui(ui, start),
            PathPurpose::Export(options, languages) => extras_ui(ui, options, languages),
            _ => {}
        }
        error_ui(ui, self.error.as_ref());
        let path = self.path.trim();
        buttons_ui(ui, |ui| {
            confirms(ui, verb, !path.is_empty())
                .then(|| Reply::Path(self.purpose.clone(), with_home(path)))
                .or(cancel_ui(ui))
        })
    }
}

fn start_ui(ui: &mut Ui, start: &mut PackStart) {
    let (PackStart::Layer(current) | PackStart::Copy(current) | PackStart::Empty(current)) = *start;
    let options = || {
        builtin_ids()
            .into_iter()
            .map(|id| choice(id, ""))
            .chain([choice(Ruleset::Custom.name(), "Any game: you declare its kinds")])
            .collect()
    };
    let picked = ui
        .horizontal(|ui| {
            ui.label("Start from");
            Picker::named("Start from").show(ui, drop_down(current), options).1
        })
        .inner;
    match builtin_ids().into_iter().find(|id| *id == picked.as_deref().unwrap_or(current)) {
        Some(id) => {
            *start = if picked.is_some() { PackStart::Layer(id) } else { *start };
            ui.radio_value(start, PackStart::Layer(id), format!("A layer over {id}, holding only your changes"));
            ui.radio_value(start, PackStart::Copy(id), format!("A full copy of {id}"));
            if let Some(_) = Ruleset::from_name(id) {
                ui.radio_value(start, PackStart::Empty(id), "Empty");
            }
        }
        None => *start = PackStart::Empty(Ruleset::Custom.name()),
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
    ui.checkbox(&mut options.conformance, "Conformance data");
    ui.checkbox(&mut options.zip, "All of it in one zip too");
    options.faces = has_faces.then(Vec::new);
    options.languages = if has_languages { languages.to_vec() } else { Vec::new() };
}

/// People type `~` as they would in a shell.
fn with_home(path: &str) -> String {
    path.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest).display().to_string())
}

fn pick(context: Context, wanted: Pick) -> Receiver<Option<PathBuf>> {
    let (sender, picked) = mpsc::channel();
    std::thread::spawn(move || {
        let picker = rfd::FileDialog::new();
        let path = match wanted {
            Pick::Picture => picker.add_filter("Pictures", &["webp", "png", "jpg", "jpeg"]).pick_file(),
            Pick::File => picker.pick_file(),
            Pick::NewFile => picker.save_file(),
            Pick::Folder => picker.pick_folder(),
        };
        sender.send(path).map(|()| context.request_repaint())
    });
    picked
}
