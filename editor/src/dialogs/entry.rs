//! Asking for an entry's name, id and file.

use dossier_content::Project;
use dossier_schema::{Address, sentence_case};
use egui::{RichText, Ui};
use serde_json::Value;

use super::{Decision, Reply, decision_ui, error_ui};
use crate::ids::{free_id, id_stem};
use crate::patterns::Pattern;
use crate::scene::Scene;
use crate::widgets::{Picker, TextField, caption, choice, column, drop_down, focus_field, named, split, title};
use crate::{blank, games};

#[derive(Clone)]
pub(crate) enum EntryPurpose {
    /// It starts as this value, or else blank.
    New(Option<Value>),
    Rename(Address),
    Move(Vec<Address>),
}

#[derive(Clone)]
pub(crate) struct EntryDialog {
    pub purpose: EntryPurpose,
    pub kind: String,
    pub name: String,
    pub id: String,
    pub file: String,
    pub keeps_alias: bool,
    /// Whether a rename changes the name too.
    pub renames_name: bool,
    /// A position among the kind's patterns. Past the last, the entry is blank.
    pattern: usize,
    pub(super) error: Option<String>,
    /// Until then, the id follows the name.
    is_id_typed: bool,
    /// Until then, the file follows the id.
    is_file_chosen: bool,
}

impl EntryDialog {
    pub(crate) fn new(purpose: EntryPurpose, project: &Project, kind: &str, beside: Option<&Address>) -> Self {
        let noun = project.model().kind(kind).map_or(kind, |kind| &kind.noun);
        let shape = project.model().shape(kind);
        let (name, id) = match &purpose {
            EntryPurpose::Rename(old) => {
                (project.entry(old).and_then(|entry| entry.name()).unwrap_or_default().to_owned(), old.id.clone())
            }
            EntryPurpose::New(Some(start)) if let Some(id) = start[shape.id_key()].as_str() => {
                let original = start[shape.name_key()].as_str();
                let name = original.map(|name| format!("{name} copy")).unwrap_or_default();
                (name, free_id(project, kind, &format!("{id}_copy")))
            }
            EntryPurpose::New(Some(start)) if let Some(name) = start[shape.name_key()].as_str() => {
                (name.to_owned(), free_id(project, kind, name))
            }
            _ => (format!("New {noun}"), free_id(project, kind, &format!("new {noun}"))),
        };
        let mut shared = blank::file_beside(project, kind, beside);
        if let EntryPurpose::New(start) = &purpose {
            let fields = start.clone().unwrap_or_else(|| blank::placing_fields(project, kind, beside));
            let is_by_id = fields.get(shape.id_key()).is_some() && shared.is_none();
            shared = project.placement(kind).declared_file(&fields).filter(|_| !is_by_id).or(shared);
        }
        let is_file_chosen = shared.is_some() || !matches!(purpose, EntryPurpose::New(_));
        let file = shared.unwrap_or_else(|| match &purpose {
            EntryPurpose::Move(_) => format!("{kind}/{kind}.yaml"),
            _ => project.placement(kind).file_for(&id),
        });
        let shape = project.model().shape(kind);
        let has_own_name = shape.name_key() != shape.id_key() && shape.field(shape.name_key()).is_some();
        // A name that only spells out the id is most likely meant to follow it.
        let spells_id = has_own_name && id_stem(project, kind, &name) == id;
        Self {
            renames_name: matches!(purpose, EntryPurpose::Rename(_)) && spells_id,
            pattern: 0,
            is_file_chosen,
            file,
            purpose,
            kind: kind.to_owned(),
            name,
            id,
            keeps_alias: false,
            error: None,
            is_id_typed: false,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Reply> {
        let model = scene.project.model();
        let noun = model.kind(&self.kind).map_or("entry", |kind| &kind.noun);

        let (heading, verb) = match &self.purpose {
            EntryPurpose::New(_) => (format!("Add {}", dossier_schema::with_article(noun)), "Add"),
            EntryPurpose::Rename(old) => (format!("Rename {}", scene.name_of(old)), "Rename"),
            EntryPurpose::Move(entries) if let [only] = entries.as_slice() => {
                (format!("Move {}", scene.name_of(only)), "Move")
            }
            EntryPurpose::Move(entries) => (format!("Move {} entries", entries.len()), "Move"),
        };
        if matches!(self.purpose, EntryPurpose::New(None)) {
            self.start_ui(ui, scene, &heading);
        } else {
            title(ui, &heading, 17.0);
        }
        let old_id = self.id.clone();
        let old_file = self.file.clone();
        if matches!(self.purpose, EntryPurpose::New(_)) {
            self.name_ui(ui, scene.project);
        }
        let mut refusal = None;
        if !matches!(self.purpose, EntryPurpose::Move(_)) {
            self.is_id_typed |= field_ui(ui, "Id", &mut self.id, |_| {});
            refusal = scene.project.check_new_id(&self.kind, &self.id).err().map(|error| error.to_string());
        }
        if matches!(self.purpose, EntryPurpose::Rename(_)) {
            self.new_name_ui(ui, scene.project, self.id != old_id);
            caption(ui, "References, expressions, picture names and translation keys all follow, as one step to undo.");
            ui.checkbox(&mut self.keeps_alias, "Keep the old id as an alias, for saved games");
        } else {
            if !self.is_file_chosen && self.id != old_id {
                self.file = scene.project.placement(&self.kind).file_for(&self.id);
            }
            self.file_ui(ui, scene.project);
        }
        if self.id != old_id || self.file != old_file {
            self.error = None;
        }
        // A rename starts with the entry's own id, which is taken but is no mistake.
        let is_unchanged = matches!(&self.purpose, EntryPurpose::Rename(old) if old.id == self.id);
        let shown_refusal = if is_unchanged { None } else { refusal.as_ref() };
        error_ui(ui, self.error.as_ref().or(shown_refusal));
        match decision_ui(ui, verb, refusal.is_none())? {
            Decision::Confirm => Some(Reply::Entry(self.clone())),
            Decision::Cancel => Some(Reply::Cancel),
        }
    }

    pub(crate) fn pattern(&self, project: &Project) -> Option<&'static Pattern> {
        games::patterns(project, &self.kind).get(self.pattern)
    }

    /// Which kind of entry to add, and from which pattern.
    fn start_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, heading: &str) {
        let model = scene.project.model();
        let purpose = |kind: &str| model.shape(kind).help().replace('\n', " ");
        let kinds = || model.kinds().iter().map(|kind| choice(&kind.noun, purpose(&kind.name))).collect();
        let other = drop_down("Something else").min_size(egui::Vec2::ZERO);
        let (_, picked) = crate::widgets::title_line(ui, heading, 17.0, |ui| {
            Picker::named("What to add").wide().show(ui, other, kinds)
        });
        if let Some(kind) = model.kinds().iter().find(|kind| Some(&kind.noun) == picked.as_ref()) {
            *self = Self::new(EntryPurpose::New(None), scene.project, &kind.name, None);
            crate::widgets::forget_drafts(ui.ctx());
            focus_field(ui.ctx(), "Its name", 0..self.name.chars().count());
        }
        ui.label(crate::widgets::with_code(&purpose(&self.kind), 12.0, ui.visuals().weak_text_color()));

        let patterns = games::patterns(scene.project, &self.kind);
        let choices = patterns.iter().map(|pattern| (pattern.name, pattern.help)).chain([("Blank", "")]);
        for (index, (name, help)) in choices.enumerate().filter(|_| !patterns.is_empty()) {
            ui.horizontal(|ui| {
                let radio = ui.radio_value(&mut self.pattern, index, name);
                named(ui, &radio, &format!("Start from: {name}"));
                ui.add(egui::Label::new(RichText::new(help).small().weak()).truncate());
            });
        }
    }

    /// Offers to change the name along with the id.
    fn new_name_ui(&mut self, ui: &mut Ui, project: &Project, has_id_changed: bool) {
        let shape = project.model().shape(&self.kind);
        if shape.field(shape.name_key()).is_none() || shape.name_key() == shape.id_key() {
            return;
        }
        if has_id_changed && id_stem(project, &self.kind, &self.name) != self.id {
            self.name = self.id.split('_').map(sentence_case).collect::<Vec<_>>().join(" ");
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.renames_name, "Change its name too, to");
            let field = TextField { name: "Its new name", stored: &self.name, ..TextField::default() }.show(ui);
            self.renames_name |= field.is_changed;
            self.name = field.text;
        });
    }

    fn name_ui(&mut self, ui: &mut Ui, project: &Project) {
        let shape = project.model().shape(&self.kind);
        if shape.field(shape.name_key()).is_none() {
            return;
        }
        let is_changed = field_ui(ui, "Name", &mut self.name, |_| {});
        if is_changed && !self.is_id_typed {
            self.id = free_id(project, &self.kind, &self.name);
        }
    }

    fn file_ui(&mut self, ui: &mut Ui, project: &Project) {
        let suggested = self.file.clone();
        let folder = format!("{}/", self.kind);
        let files = || {
            let in_folder = project.own().files().filter(|file| file.path().starts_with(&folder));
            in_folder.map(|file| choice(file.path(), "")).collect()
        };
        let mut picked = None;
        field_ui(ui, "File", &mut self.file, |ui| {
            let button = egui::Button::new(RichText::new("⏷").small());
            picked = Picker::named("Pick a file").show(ui, button, files).1;
        });
        if let Some(file) = picked {
            self.file = file;
        }
        self.is_file_chosen |= self.file != suggested;
        let full_file = self.full_file(project);
        if full_file != self.file {
            caption(ui, format!("That is {full_file}."));
        }
    }

    /// The file as typed, with the kind's folder and an extension if those were left out.
    pub(crate) fn full_file(&self, project: &Project) -> String {
        let typed = self.file.trim();
        if project.own().kind_of(typed) == Some(&self.kind) {
            return typed.to_owned();
        }
        let folder = format!("{}/", self.kind);
        let prefix = if typed.starts_with(&folder) { "" } else { &folder };
        let extension = if typed.contains('.') { "" } else { ".yaml" };
        format!("{prefix}{typed}{extension}")
    }
}

/// The first field takes the focus. Returns whether the text changed.
fn field_ui(ui: &mut Ui, label: &str, text: &mut String, after: impl FnOnce(&mut Ui)) -> bool {
    let name = format!("Its {}", label.to_lowercase());
    let mut is_changed = false;
    let field = |ui: &mut Ui| {
        column(ui, 64.0, |ui| ui.label(label));
        let typed = TextField { name: &name, stored: text, ..TextField::default() }.show(ui);
        if !typed.is_finished && super::lacks_focus(ui) {
            focus_field(ui.ctx(), &name, 0..typed.text.chars().count());
        }
        *text = typed.text;
        is_changed = typed.is_changed;
    };
    split(ui, field, after);
    is_changed
}
