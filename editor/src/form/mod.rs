//! The form, generated from a [`Shape`]. It holds no data of its own: each change is an [`Edit`].

mod collections;
mod scalars;

use dossier_content::{Change, Diagnostic, Edit, Project};
use dossier_schema::{Address, Field, Form as Kind, Pack, Path, Role, Shape, sentence_case};
use egui::{Align, Label, Layout, RichText, Ui, vec2};
use serde_json::Value;

use crate::commands::Command;
use crate::theme::{Palette, ROW};
use crate::widgets::{icon_button, quiet};

pub(crate) struct Form<'f> {
    pub project: &'f Project,
    pub pack: Option<&'f Pack>,
    /// `None` for `pack.yaml`.
    pub entry: Option<&'f Address>,
    pub shape: Shape<'f>,
    /// The data with its short forms, which the diagnostics' paths follow.
    pub written: &'f Value,
    /// Those not yet shown at a field.
    pub diagnostics: Vec<&'f Diagnostic>,
    pub reveal: Option<Path>,
    pub commands: &'f mut Vec<Command>,
}

/// One value of the form. Its path is in long form.
#[derive(Clone)]
struct Slot<'s> {
    path: Path,
    shape: Shape<'s>,
    /// Null if it is not set.
    value: &'s Value,
    default: Option<&'s Value>,
    required: bool,
}

impl<'s> Slot<'s> {
    fn field(&self, field: Field<'s>) -> Self {
        Self {
            path: self.path.key(field.key),
            shape: field.shape,
            value: &self.value[field.key],
            default: field.default,
            required: field.required,
        }
    }

    fn item(&self, index: usize) -> Self {
        Self {
            path: self.path.index(index),
            shape: self.shape.inner(),
            value: &self.value[index],
            default: None,
            required: true,
        }
    }

    /// Whether it needs lines of its own.
    fn is_block(&self) -> bool {
        match self.shape.form() {
            Kind::Record | Kind::Map => !self.value.is_null(),
            Kind::List => matches!(self.shape.inner().form(), Kind::Record | Kind::Map | Kind::List),
            _ => false,
        }
    }
}

impl Form<'_> {
    pub(crate) fn ui(mut self, ui: &mut Ui) {
        let mut value = self.written.clone();
        self.shape.expand(&mut value);
        let root = Slot { path: Path::default(), shape: self.shape, value: &value, default: None, required: true };
        ui.push_id(self.entry, |ui| self.fields_ui(ui, &root, &|_| true));
    }

    fn change(&mut self, path: &Path, change: Change) {
        self.commands.push(Command::Edit(Edit::Value { entry: self.entry.cloned(), path: path.clone(), change }));
    }

    fn set(&mut self, path: &Path, value: Value) {
        self.change(path, Change::Set(value));
    }

    fn value_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        match (slot.shape.form(), slot.value) {
            (Kind::Record, Value::Null) => {
                if ui.add(quiet(RichText::new("+ Add").weak())).clicked() {
                    self.set(&slot.path, self.blank(slot.shape));
                }
            }
            (Kind::Record, Value::Object(_)) => self.block_ui(ui, slot, None),
            (Kind::List, Value::Array(_) | Value::Null) => self.list_ui(ui, slot),
            (Kind::Map, Value::Object(_) | Value::Null) => self.map_ui(ui, slot),
            _ => self.scalar_ui(ui, slot),
        }
    }

    /// A row for each field that `is_shown` picks, then for each key that the schema does not know.
    fn fields_ui(&mut self, ui: &mut Ui, record: &Slot<'_>, is_shown: &dyn Fn(&Field<'_>) -> bool) {
        for field in record.shape.fields().filter(|field| !field.hidden && is_shown(field)) {
            self.row_ui(ui, &sentence_case(field.key), field.help, &record.field(field));
        }
        for (key, value) in
            record.value.as_object().into_iter().flatten().filter(|(key, _)| record.shape.field(key).is_none())
        {
            let slot = Slot {
                path: record.path.key(key),
                shape: record.shape.under(key),
                value,
                default: None,
                required: false,
            };
            self.row_ui(ui, key, "The schema has no such key.", &slot);
        }
    }

    fn row_ui(&mut self, ui: &mut Ui, label: &str, help: &str, slot: &Slot<'_>) {
        let is_nested = slot.path.len() > 1;
        let color = if slot.value.is_null() { Palette::of(ui).subdued } else { Palette::of(ui).text };
        let label_ui = |ui: &mut Ui| {
            let width = if is_nested { 84.0 } else { 124.0 };
            ui.allocate_ui_with_layout(vec2(width, ROW), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(width);
                ui.add(Label::new(RichText::new(label).color(color)).truncate().show_tooltip_when_elided(false))
                    .on_hover_text(format!("{label}: {help}"));
            });
        };
        let content_ui = |form: &mut Self, ui: &mut Ui| {
            ui.vertical(|ui| {
                if slot.is_block() {
                    form.value_ui(ui, slot);
                } else {
                    ui.horizontal_wrapped(|ui| {
                        form.value_ui(ui, slot);
                        let can_unset = !slot.required
                            && !slot.value.is_null()
                            && (is_nested || slot.shape.form() == Kind::Any || !slot.shape.choices().is_empty());
                        if can_unset && icon_button(ui, "×", &format!("Unset {}", slot.path)).clicked() {
                            form.set(&slot.path, Value::Null);
                        }
                    });
                }
                form.problems_ui(ui, &slot.path);
            });
        };
        ui.push_id(label, |ui| {
            // Blocks inside blocks go under their label, or deep effects would have no width left.
            if is_nested && slot.is_block() {
                label_ui(ui);
                content_ui(self, ui);
            } else {
                ui.horizontal_top(|ui| {
                    label_ui(ui);
                    content_ui(self, ui);
                });
            }
        });
    }

    /// Shows the problems at or below `path` that no inner field has shown.
    fn problems_ui(&mut self, ui: &mut Ui, path: &Path) {
        let written = self.shape.as_written(self.written, path);
        if self.reveal.take_if(|wanted| wanted.starts_with(&written)).is_some() {
            ui.scroll_to_cursor(Some(Align::Center));
        }
        for diagnostic in self.diagnostics.extract_if(.., |diagnostic| diagnostic.path.starts_with(&written)) {
            let text = RichText::new(format!("{}; {}", diagnostic.message, diagnostic.help))
                .small()
                .color(Palette::of(ui).severity(diagnostic.severity));
            ui.add(Label::new(text).wrap());
        }
    }

    fn blank(&self, shape: Shape<'_>) -> Value {
        with_references(self.project, shape, shape.blank())
    }
}

/// A blank value with its empty references pointing at something that exists.
pub(crate) fn with_references(project: &Project, shape: Shape<'_>, mut blank: Value) -> Value {
    let mut empty = Vec::new();
    shape.walk(&blank, &mut |path, shape, value| {
        if let (Role::Ref { kind, also, .. }, true) = (shape.role(), value == "") {
            let first = also.first().or_else(|| project.entries_of(kind).next().map(|entry| &entry.address.id));
            empty.extend(first.map(|first| (path.clone(), first.clone())));
        }
    });
    for (path, first) in empty {
        path.find_mut(&mut blank).into_iter().for_each(|value| *value = Value::from(first.as_str()));
    }
    blank
}
