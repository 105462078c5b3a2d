//! Asking for an entry's name, id and file.

use dossier_content::Project;
use dossier_schema::{Address, Id};
use egui::{RichText, Ui};
use serde_json::Value;

use super::{Decision, Reply, decision_ui, error_ui};
use crate::blank;
use crate::scene::Scene;
use crate::widgets::{Picker, TextField, caption, choice, column, focus_field, split, title};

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
            EntryPurpose::Rename(old) => (String::new(), old.id.clone()),
            EntryPurpose::New(Some(start)) if let Some(id) = start[shape.id_key()].as_str() => {
                let original = start[shape.name_key()].as_str();
                let name = original.map(|name| format!("{name} copy")).unwrap_or_default();
                (name, free_id(project, kind, &format!("{id}_copy")))
            }
            _ => (format!("New {noun}"), free_id(project, kind, &format!("new {noun}"))),
        };
        let shared = blank::file_beside(project, kind, beside);
        let is_file_chosen = shared.is_some() || !matches!(purpose, EntryPurpose::New(_));
        let file = shared.unwrap_or_else(|| match &purpose {
            EntryPurpose::Move(_) => format!("{kind}/{kind}.yaml"),
            _ => project.placement(kind).file_for(&id),
        });
        Self {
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
            EntryPurpose::Rename(old) => (format!("Rename {old}"), "Rename"),
            EntryPurpose::Move(entries) if let [only] = entries.as_slice() => (format!("Move {only}"), "Move"),
            EntryPurpose::Move(entries) => (format!("Move {} entries", entries.len()), "Move"),
        };
        title(ui, &heading, 17.0);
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

/// An id for a new entry with this name: the first that the schema lists, the next number, or the name as an id.
fn free_id(project: &Project, kind: &str, name: &str) -> String {
    let shape = project.model().shape(kind);
    let id_shape = shape.under(shape.id_key());
    if let Some(first) = id_shape.choices().first() {
        return first.value.clone();
    }
    let is_numbered = id_shape.id_value("1").is_number();
    if is_numbered {
        let numbers = project.entries_of(kind).filter_map(|entry| entry.address.id.parse::<i64>().ok());
        let highest = numbers.max().unwrap_or(0);
        return highest.saturating_add(1).to_string();
    }
    // A name that makes no id by itself may make one after the kind's noun.
    let stem = Id::from_name(name).or_else(|| {
        let noun = &project.model().kind(kind)?.noun;
        Id::from_name(&format!("{noun} {name}"))
    });
    let is_taken = |id: &str| project.entry(&Address::new(kind, id)).is_some();
    blank::unused(stem.as_deref().unwrap_or("entry"), is_taken)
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
