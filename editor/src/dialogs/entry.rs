//! Asking for an entry's name, id and file.

use dossier_content::Project;
use dossier_schema::{Address, Id};
use egui::{RichText, Ui};
use serde_json::Value;

use super::{Reply, buttons_ui, cancel_ui, confirms, error_ui};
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
            EntryPurpose::New(Some(start)) if let Some(id) = start[shape.id_key()].as_str() => (
                start[shape.name_key()].as_str().map(|name| format!("{name} copy")).unwrap_or_default(),
                free_id(project, kind, &format!("{id}_copy")),
            ),
            _ => (format!("New {noun}"), free_id(project, kind, &format!("new {noun}"))),
        };
        let shared = blank::file_beside(project, kind, beside);
        Self {
            is_file_chosen: shared.is_some() || !matches!(purpose, EntryPurpose::New(_)),
            file: match (&purpose, shared) {
                (_, Some(shared)) => shared,
                (EntryPurpose::Move(_), None) => format!("{kind}/{kind}.yaml"),
                (_, None) => project.placement(kind).file_for(&id),
            },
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
        let has_name = model.shape(&self.kind).field(model.shape(&self.kind).name_key()).is_some();
        let (heading, verb) = match &self.purpose {
            EntryPurpose::New(_) => (format!("Add {}", dossier_schema::with_article(noun)), "Add"),
            EntryPurpose::Rename(old) => (format!("Rename {old}"), "Rename"),
            EntryPurpose::Move(entries) if let [only] = entries.as_slice() => (format!("Move {only}"), "Move"),
            EntryPurpose::Move(entries) => (format!("Move {} entries", entries.len()), "Move"),
        };
        title(ui, &heading, 17.0);
        let before = (self.id.clone(), self.file.clone());
        let is_new = matches!(self.purpose, EntryPurpose::New(_));
        if is_new && has_name && field_ui(ui, "Its name", &mut self.name, |_| {}) && !self.is_id_typed {
            self.id = free_id(scene.project, &self.kind, &self.name);
        }
        let mut refusal = None;
        if !matches!(self.purpose, EntryPurpose::Move(_)) {
            self.is_id_typed |= field_ui(ui, "Its id", &mut self.id, |_| {});
            refusal = scene.project.check_new_id(&self.kind, &self.id).err().map(|error| error.0);
        }
        if matches!(self.purpose, EntryPurpose::Rename(_)) {
            caption(ui, "References, expressions, picture names and translation keys all follow, as one step to undo.");
            ui.checkbox(&mut self.keeps_alias, "Keep the old id as an alias, for saved games");
        } else {
            if !self.is_file_chosen && self.id != before.0 {
                self.file = scene.project.placement(&self.kind).file_for(&self.id);
            }
            let suggested = self.file.clone();
            self.file_ui(ui, scene);
            self.is_file_chosen |= self.file != suggested;
            if self.full_file(scene.project) != self.file {
                caption(ui, format!("That is {}.", self.full_file(scene.project)));
            }
        }
        self.error.take_if(|_| before != (self.id.clone(), self.file.clone()));
        let is_unchanged = matches!(&self.purpose, EntryPurpose::Rename(old) if old.id == self.id);
        error_ui(ui, self.error.as_ref().or(refusal.as_ref().filter(|_| !is_unchanged)));
        buttons_ui(ui, |ui| confirms(ui, verb, refusal.is_none()).then(|| Reply::Entry(self.clone())).or(cancel_ui(ui)))
    }

    fn file_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let folder = format!("{}/", self.kind);
        let mut picked = None;
        let files = || {
            scene
                .project
                .own()
                .files()
                .filter(|file| file.path().starts_with(&folder))
                .map(|file| choice(file.path(), ""))
                .collect()
        };
        field_ui(ui, "Its file", &mut self.file, |ui| {
            picked = Picker::named("Pick a file").show(ui, egui::Button::new(RichText::new("⏷").small()), files).1
        });
        for file in picked {
            self.file = file;
        }
    }

    /// The file as typed, with the kind's folder and an extension if those were left out.
    pub(crate) fn full_file(&self, project: &Project) -> String {
        if project.own().kind_of(self.file.trim()) == Some(&self.kind) {
            return self.file.trim().to_owned();
        }
        let typed = self.file.trim();
        let folder = format!("{}/", self.kind);
        format!(
            "{}{typed}{}",
            if typed.starts_with(&folder) { "" } else { &folder },
            if typed.contains('.') { "" } else { ".yaml" }
        )
    }
}

fn free_id(project: &Project, kind: &str, name: &str) -> String {
    let shape = project.model().shape(kind);
    let shape = shape.under(shape.id_key());
    let next_number = || {
        (project
            .entries_of(kind)
            .filter_map(|entry| entry.address.id.parse::<i64>().ok())
            .max()
            .unwrap_or(0)
            .saturating_add(1))
        .to_string()
    };
    let fixed = shape
        .choices()
        .first()
        .map(|only| only.value.clone())
        .or_else(|| shape.id_value("1").is_number().then(next_number));
    let stem = Id::from_name(name).or_else(|| Id::from_name(&format!("{} {name}", project.model().kind(kind)?.noun)));
    fixed.unwrap_or_else(|| {
        blank::unused(stem.as_deref().unwrap_or("entry"), |id| project.entry(&Address::new(kind, id)).is_some())
    })
}

/// The first field takes the focus. Returns whether the text changed.
fn field_ui(ui: &mut Ui, label: &str, text: &mut String, after: impl FnOnce(&mut Ui)) -> bool {
    let mut is_changed = false;
    let field = |ui: &mut Ui| {
        column(ui, 64.0, |ui| ui.label(dossier_schema::sentence_case(label.trim_start_matches("Its "))));
        let typed = TextField { name: label, stored: text, ..TextField::default() }.show(ui);
        if !typed.is_finished && super::lacks_focus(ui) {
            focus_field(ui.ctx(), label, 0..typed.text.chars().count());
        }
        *text = typed.text;
        is_changed = typed.is_changed;
    };
    split(ui, field, after);
    is_changed
}
