//! The form, generated from a [`Shape`]. It holds no data of its own: each change is an [`Edit`].

mod art;
mod blocks;
mod changes;
mod collections;
mod pickers;
mod reorder;
mod rows;
mod scalars;
mod sentence;
mod template;
mod units;

use dossier_content::{Change, Diagnostic, Edit};
use dossier_schema::{Address, Field, Form as Kind, Path, Role, Shape};
use egui::{Id, RichText, Ui};
use serde_json::Value;

pub(crate) use art::ArtPreview;
pub(crate) use reorder::Reorder;
pub(crate) use scalars::{choices, placeholders};

use crate::blank;
use crate::commands::{Command, Spot};
use crate::games;
use crate::scene::Scene;
use crate::widgets::{named, quiet};

pub(crate) struct Form<'f> {
    pub scene: &'f Scene<'f>,
    /// `None` for `pack.yaml`.
    entry: Option<&'f Address>,
    shape: Shape<'f>,
    /// The data with its short forms, which the diagnostics' paths follow.
    written: &'f Value,
    /// The same without this pack's patch, if the entry is inherited.
    inherited: Option<Value>,
    art: Option<&'f ArtPreview>,
    /// Those not yet shown at a field.
    diagnostics: Vec<&'f Diagnostic>,
    /// The field to scroll to, until it is reached.
    reveal: Option<Path>,
    /// The widgets so far, one of which takes the focus when `reveal` is reached.
    widgets: Vec<(Path, Id)>,
    graft: Option<Graft<'f>>,
    /// Whether a list has claimed the block that is being dragged.
    has_drop_target: bool,
}

/// A value being shown whose shape is not the one that the schema gives its place, as the value of a change is.
/// An edit inside it sets the whole of it.
struct Graft<'g> {
    path: Path,
    shape: Shape<'g>,
    value: Value,
}

/// One value of the form. Its path is in long form.
#[derive(Clone)]
pub(crate) struct Slot<'s> {
    pub path: Path,
    pub shape: Shape<'s>,
    /// Null if it is not set.
    pub value: &'s Value,
    default: Option<&'s Value>,
    required: bool,
}

impl<'s> Slot<'s> {
    fn new(path: Path, shape: Shape<'s>, value: &'s Value) -> Self {
        Self { path, shape, value, default: None, required: true }
    }

    fn field(&self, field: Field<'s>) -> Self {
        Self {
            path: self.path.key(field.key),
            shape: field.shape,
            value: &self.value[field.key],
            default: field.default,
            required: field.required,
        }
    }

    pub(crate) fn key(&self, key: &str) -> Self {
        match self.shape.field(key) {
            Some(field) => self.field(field),
            None => Self::new(self.path.key(key), self.shape.under(key), &self.value[key]),
        }
    }

    pub(crate) fn item(&self, index: usize) -> Self {
        Self::new(self.path.index(index), self.shape.inner(), &self.value[index])
    }

    /// A record of the entry's own, none of whose fields is needed, shows them without being added first.
    fn is_always_open(&self) -> bool {
        self.path.len() == 1
            && self.shape.form() == Kind::Record
            && self.shape.short_step().is_none()
            && self.shape.fields().all(|field| !field.required)
    }

    /// Whether it needs lines of its own.
    fn is_block(&self) -> bool {
        match self.shape.form() {
            Kind::Record | Kind::Map => !self.value.is_null() || self.is_always_open(),
            Kind::List => is_compound(self.shape.inner()),
            _ => false,
        }
    }
}

/// Whether its values hold other values.
fn is_compound(shape: Shape<'_>) -> bool {
    matches!(shape.form(), Kind::Record | Kind::Map | Kind::List)
}

/// Shows `entry`, or with `None` the manifest.
pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, entry: Option<&Address>, art: Option<&ArtPreview>) {
    let model = scene.project.model();
    let source = entry.and_then(|entry| scene.project.entry(entry));
    let shape = entry.map_or(model.manifest_shape(), |entry| model.shape(&entry.kind));
    let written = match source {
        Some(source) => source.value(model),
        None => scene.project.own().manifest_site().map(|site| site.value(shape)).unwrap_or_default(),
    };
    let inherited = source
        .filter(|source| source.definition.file.is_inherited())
        .map(|source| expanded(shape, source.inherited().value(model)));
    let is_in_manifest = |found: &&Diagnostic| found.place.file.label() == dossier_schema::MANIFEST_FILE;
    let diagnostics = match entry {
        Some(entry) => scene.analysis.of_entry(entry).collect(),
        None => scene.analysis.diagnostics().iter().filter(is_in_manifest).collect(),
    };
    let mut form = Form {
        scene,
        entry,
        shape,
        written: &written,
        inherited,
        art,
        diagnostics,
        reveal: scene.spot.as_ref().map(|spot| spot.path.clone()),
        widgets: Vec::new(),
        graft: None,
        has_drop_target: false,
    };
    let value = expanded(shape, written.clone());
    let page = entry.and_then(|entry| games::page_view(scene, entry));
    ui.push_id(entry, |ui| form.top_rows_ui(ui, &Slot::new(Path::default(), shape, &value), page));
    keep_focus_in_view(ui);
}

fn expanded(shape: Shape<'_>, mut value: Value) -> Value {
    shape.expand(&mut value);
    value
}

impl Form<'_> {
    /// The graft that `path` is in, if any.
    fn graft_at(&self, path: &Path) -> Option<&Graft<'_>> {
        self.graft.as_ref().filter(|graft| path.starts_with(&graft.path))
    }

    fn edit_for(&self, path: &Path, change: Change) -> Edit {
        let entry = self.entry.cloned();
        if let Some(graft) = self.graft_at(path) {
            let mut value = graft.value.clone();
            let within = Path(path[graft.path.len()..].to_vec());
            let applied = change.apply(graft.shape, &mut value, &within);
            if applied.is_ok() {
                return Edit::Value { entry, path: graft.path.clone(), change: Change::Set(value) };
            }
        }
        Edit::Value { entry, path: path.clone(), change }
    }

    fn change(&self, path: &Path, change: Change) {
        self.scene.edit(self.edit_for(path, change));
    }

    pub(crate) fn set(&self, path: &Path, value: Value) {
        self.change(path, Change::Set(value));
    }

    /// Sets a value that was not there, and moves the focus to it.
    pub(crate) fn start(&self, path: &Path, value: Value) {
        self.set(path, value);
        self.focus(path.clone());
    }

    pub(crate) fn focus(&self, path: Path) {
        self.scene.send(Command::Reveal(self.scene.page.clone(), Spot { path, offset: None }));
    }

    pub(crate) fn blank(&self, shape: Shape<'_>) -> Value {
        blank::value(self.scene.project, shape)
    }

    pub(crate) fn value_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        match (slot.shape.form(), slot.value) {
            (Kind::Record, Value::Null) if slot.is_always_open() => self.block_ui(ui, slot, None),
            (Kind::Record, Value::Null) => {
                let button = ui.add(add_button());
                named(ui, &button, &format!("Add {}", slot.path));
                if button.clicked() {
                    self.start(&slot.path, self.blank(slot.shape));
                }
            }
            (Kind::Record, Value::Object(_)) => self.block_ui(ui, slot, None),
            (Kind::List, Value::Array(_) | Value::Null) if slot.is_block() => self.block_list_ui(ui, slot),
            (Kind::List, Value::Array(_) | Value::Null) => self.list_ui(ui, slot),
            (Kind::Map, Value::Object(_) | Value::Null) if *slot.shape.role() == Role::Changes => {
                self.changes_ui(ui, slot);
            }
            (Kind::Map, Value::Object(_) | Value::Null) => self.map_ui(ui, slot),
            _ => self.scalar_ui(ui, slot),
        }
    }

    /// The value on a [`line_ui`]. A block gets a column of its own.
    fn line_value_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        if slot.is_block() {
            ui.vertical(|ui| self.value_ui(ui, slot));
        } else {
            self.value_ui(ui, slot);
        }
    }

    /// Keeps a widget in mind while a field is sought, since it may be the one to take the focus.
    fn note_widget(&mut self, path: &Path, id: Id) {
        if self.reveal.is_some() {
            self.widgets.push((path.clone(), id));
        }
    }
}

/// Scrolls to whatever a key has just moved the focus to, if that is in the form.
fn keep_focus_in_view(ui: &Ui) {
    let Some(focused) = ui.memory(egui::Memory::focused) else { return };
    let last_id = Id::unique("the form's last focus");
    let last = ui.data(|data| data.get_temp::<Id>(last_id));
    let Some(widget) = ui.ctx().read_response(focused).filter(|_| last != Some(focused)) else { return };
    ui.data_mut(|data| data.insert_temp(last_id, focused));
    let is_in_form = widget.layer_id == ui.layer_id() && ui.min_rect().contains(widget.rect.center());
    let is_clicked = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if is_in_form && !is_clicked && !ui.clip_rect().contains_rect(widget.rect) {
        ui.scroll_to_rect(widget.rect.expand2(egui::vec2(0.0, 40.0)), None);
    }
}

fn add_button() -> egui::Button<'static> {
    quiet(RichText::new("+ Add").weak())
}

/// A key as a label.
fn label_of(key: &str) -> String {
    let word = |word: &str| if ["hp", "xp", "ap"].contains(&word) { word.to_uppercase() } else { word.to_owned() };
    let is_camel_case = key.is_ascii() && key.starts_with(char::is_lowercase) && key.contains(char::is_uppercase);
    let key = if is_camel_case { &dossier_schema::snake_case(key) } else { key };
    dossier_schema::sentence_case(&key.split('_').map(word).collect::<Vec<_>>().join(" "))
}

/// One line for a value and what goes beside it, or for a block, columns that start level.
fn line_ui(ui: &mut Ui, slot: &Slot<'_>, add: impl FnOnce(&mut Ui)) {
    if slot.is_block() {
        ui.horizontal_top(add);
    } else {
        ui.horizontal(add);
    }
}
