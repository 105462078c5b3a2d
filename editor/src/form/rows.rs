//! A field's row: its label and help, where its value comes from, and its problems.

use dossier_content::Diagnostic;
use dossier_schema::{Field, Form as Kind, Path, Role, Severity};
use egui::{Align, Align2, FontId, Id, Label, Rect, RichText, Sense, Ui, vec2};
use serde_json::Value;

use super::scalars::is_picked;
use super::{Form, Slot, label_of};
use crate::commands::Action;
use crate::game_views::{PageView, Placement};
use crate::games::{self};
use crate::theme::{Palette, ROW};
use crate::widgets::{
    caption, column, describe, focus_widget, is_removal, named, quiet, removes, sentence, shown, with_code,
};

const LABEL_WIDTH: f32 = 112.0;
pub(super) const INNER_LABEL_WIDTH: f32 = 96.0;

/// A list is emptied an item at a time, and a top-level field that is typed in is unset by clearing it.
fn has_unset_button(slot: &Slot<'_>) -> bool {
    if slot.required || slot.value.is_null() || slot.shape.form() == Kind::List {
        return false;
    }
    let is_top = slot.path.len() == 1;
    !is_top || slot.shape.form() == Kind::Any || is_picked(slot.shape)
}

impl Form<'_> {
    pub(super) fn top_rows_ui(&mut self, ui: &mut Ui, root: &Slot<'_>, page: Option<PageView>) {
        let whole = Path::default();
        // The problems of the entry as a whole go above the rows. The others are kept back for their fields.
        let of_the_whole = self.diagnostics.extract_if(.., |diagnostic| diagnostic.path.is_empty()).collect();
        let others = std::mem::replace(&mut self.diagnostics, of_the_whole);
        self.list_problems_ui(ui, &whole);
        self.diagnostics = others;
        if let Some(page) = page {
            page(self, ui, root);
        } else {
            for field in root.shape.fields().filter(|field| !field.hidden) {
                self.top_field_ui(ui, field, &root.field(field));
            }
        }
        self.unknown_keys_ui(ui, root);
        // Those that no field has shown.
        self.list_problems_ui(ui, &whole);
    }

    /// A field's row, or the game's own view of it, or both.
    fn top_field_ui(&mut self, ui: &mut Ui, field: Field<'_>, slot: &Slot<'_>) {
        let view = self.entry.and_then(|entry| games::field_view(self.scene, entry, field.key));
        if !matches!(view, Some((Placement::Instead, _))) {
            self.row_ui(ui, &label_of(field.key), field.help, slot);
        }
        if let Some(entry) = self.entry
            && let Some((_, view)) = view
        {
            ui.push_id(("view", field.key), |ui| view(ui, self.scene, entry));
            self.problems_ui(ui, &Path::of(field.key));
        }
    }

    /// One field's usual row.
    pub(crate) fn field_ui(&mut self, ui: &mut Ui, record: &Slot<'_>, key: &str, label: &str) {
        if let Some(field) = record.shape.field(key) {
            self.row_ui(ui, label, field.help, &record.field(field));
        }
    }

    /// A row for each field that `is_shown` picks, then for each key that the schema does not know.
    pub(crate) fn fields_ui(&mut self, ui: &mut Ui, record: &Slot<'_>, is_shown: &dyn Fn(&Field<'_>) -> bool) {
        for field in record.shape.fields().filter(|field| !field.hidden && is_shown(field)) {
            self.row_ui(ui, &label_of(field.key), field.help, &record.field(field));
        }
        self.unknown_keys_ui(ui, record);
    }

    fn unknown_keys_ui(&mut self, ui: &mut Ui, record: &Slot<'_>) {
        let Some(map) = record.value.as_object() else { return };
        for (key, value) in map.iter().filter(|(key, _)| record.shape.field(key).is_none()) {
            let slot = Slot { required: false, ..Slot::new(record.path.key(key), record.shape.under(key), value) };
            self.row_ui(ui, key, "The schema has no such key.", &slot);
        }
    }

    fn row_ui(&mut self, ui: &mut Ui, label: &str, help: &str, slot: &Slot<'_>) {
        let is_nested = slot.path.len() > 1;
        let row = ui.push_id(label, |ui| {
            // Blocks inside blocks go under their label, or deep effects would have no width left.
            if is_nested && slot.is_block() && ui.available_width() < 620.0 {
                self.label_ui(ui, label, help, slot);
                self.content_ui(ui, slot);
            } else {
                ui.horizontal_top(|ui| {
                    self.label_ui(ui, label, help, slot);
                    ui.vertical(|ui| self.content_ui(ui, slot));
                });
            }
        });
        self.explain_if_focused(ui, row.response.rect, label, help);
    }

    /// The status bar has the help of the field that the keys are in.
    pub(super) fn explain_if_focused(&self, ui: &Ui, area: Rect, label: &str, help: &str) {
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        if focused.is_some_and(|focused| focused.layer_id == ui.layer_id() && area.contains(focused.rect.center())) {
            self.scene.explain(|| format!("{label}: {}", help.replace('\n', " ")));
        }
    }

    fn label_ui(&self, ui: &mut Ui, label: &str, help: &str, slot: &Slot<'_>) {
        let palette = Palette::of(ui);
        let color = match slot.value {
            _ if self.overridden(slot).is_some() => palette.accent,
            Value::Null => palette.subdued,
            _ => palette.text,
        };
        let width = if slot.path.len() > 1 { INNER_LABEL_WIDTH } else { LABEL_WIDTH };
        column(ui, width, |ui| {
            let text = Label::new(RichText::new(label).color(color)).truncate().show_tooltip_when_elided(false);
            ui.add(text).on_hover_ui(|ui| self.tooltip_ui(ui, label, help, slot));
        });
    }

    /// A field's help, and whether its value is inherited.
    fn tooltip_ui(&self, ui: &mut Ui, label: &str, help: &str, slot: &Slot<'_>) {
        let text = format!("{label}: {}", help.replace('\n', " "));
        ui.label(with_code(&text, 13.5, Palette::of(ui).text));
        if slot.value.is_null() {
            return;
        }
        let Some(source) = self.entry.and_then(|entry| self.scene.project.entry(entry)) else { return };
        let written = self.shape.as_written(self.written, &slot.path);
        if source.find(&written).value.file.is_inherited() {
            caption(ui, "Inherited from the parent pack.");
        }
    }

    fn content_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let is_top = slot.path.len() == 1;
        if is_top && self.entry.is_some() && *slot.shape.role() == Role::Id {
            ui.horizontal(|ui| self.id_ui(ui, slot));
        } else if is_top && *slot.shape.of_scalar().role() == Role::Asset && slot.shape.form() == Kind::Record {
            self.art_ui(ui, slot);
        } else if slot.is_block() {
            self.value_ui(ui, slot);
        } else {
            ui.horizontal_wrapped(|ui| {
                self.value_ui(ui, slot);
                if has_unset_button(slot) && removes(ui, "Unset", &format!("Unset {}", slot.path)) {
                    self.set(&slot.path, Value::Null);
                }
            });
        }
        self.origin_ui(ui, slot);
        self.problems_ui(ui, &slot.path);
    }

    /// An entry's id is not typed in place, since what refers to it must follow.
    fn id_ui(&self, ui: &mut Ui, slot: &Slot<'_>) {
        ui.label(RichText::new(shown(slot.value)).monospace());
        if self.inherited.is_none() {
            let button = ui.add(quiet(RichText::new("Change id…").weak()));
            self.scene.do_if(button.clicked(), Action::Rename);
        }
    }

    /// The inherited value of a top-level field, if this pack's patch changes it.
    fn overridden(&self, slot: &Slot<'_>) -> Option<&Value> {
        if slot.path.len() != 1 {
            return None;
        }
        let key = slot.path.first()?.as_key()?;
        let inherited = &self.inherited.as_ref()?[key];
        (inherited != slot.value).then_some(inherited)
    }

    pub(crate) fn origin_ui(&self, ui: &mut Ui, slot: &Slot<'_>) {
        let Some(inherited) = self.overridden(slot) else { return };
        let Some(source) = self.entry.and_then(|entry| self.scene.project.entry(entry)) else { return };
        let parent = source.inherited();
        let remark = match inherited {
            Value::Null => "Changed here. The parent pack does not set it.".to_owned(),
            Value::Array(_) | Value::Object(_) => "Changed here. It differs in the parent pack.".to_owned(),
            value => format!("Changed here. It is {} in the parent pack.", shown(value)),
        };
        ui.horizontal_wrapped(|ui| {
            caption(ui, remark);
            let button = ui.add(quiet(RichText::new("Revert").small().color(Palette::of(ui).accent)).small());
            named(ui, &button, &format!("Revert {}", slot.path));
            if is_removal(ui, &button) {
                let unpatched = parent.value(self.scene.project.model());
                let value = slot.path.find(&unpatched).cloned().unwrap_or_default();
                self.set(&slot.path, value);
            }
        });
    }

    pub(super) fn has_error_at(&self, path: &Path) -> bool {
        let mut errors = self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).peekable();
        // Every field asks on every frame, and most entries have no errors.
        if errors.peek().is_none() {
            return false;
        }
        let written = self.shape.as_written(self.written, path);
        errors.any(|diagnostic| diagnostic.path.starts_with(&written))
    }

    /// Ends a value: shows the problems in it that no inner field has shown, and lands on it if it is sought.
    pub(crate) fn problems_ui(&mut self, ui: &mut Ui, path: &Path) {
        let written = self.shape.as_written(self.written, path);
        let sought = self.reveal.take_if(|sought| sought.starts_with(&written) || sought.starts_with(path));
        if let Some(sought) = sought {
            self.land_on(ui, &sought, path);
        }
        self.list_problems_ui(ui, &written);
    }

    /// Focuses and scrolls to the first widget in `sought`, or else in the value that has just `ended`.
    fn land_on(&self, ui: &Ui, sought: &Path, ended: &Path) {
        // The lines of a list end together, so the one that is sought may be any of them.
        let first_in = |path: &Path| self.widgets.iter().find(|(at, _)| at.starts_with(path)).map(|(_, id)| *id);
        let widget = first_in(sought).or_else(|| first_in(ended));
        if let Some(id) = widget {
            focus_widget(ui.ctx(), id);
        }
        let response = widget.and_then(|id| ui.ctx().read_response(id));
        let rect = response.map_or(ui.min_rect(), |response| response.rect);
        let is_tall = rect.height() > 300.0;
        ui.scroll_to_rect(rect.expand2(vec2(0.0, 70.0)), is_tall.then_some(Align::Min));
    }

    /// Warnings come and go with edits to other fields. They get a mark, since their text would move the form
    /// under the pointer.
    fn list_problems_ui(&mut self, ui: &mut Ui, written: &Path) {
        let here = self.diagnostics.extract_if(.., |diagnostic| diagnostic.path.starts_with(written));
        let (errors, warnings): (Vec<&Diagnostic>, Vec<_>) =
            here.partition(|diagnostic| diagnostic.severity == Severity::Error);
        self.warning_mark_ui(ui, written, &warnings);
        for diagnostic in errors {
            self.problem_ui(ui, diagnostic);
        }
    }

    fn warning_mark_ui(&self, ui: &Ui, written: &Path, warnings: &[&Diagnostic]) {
        let Some(first) = warnings.first() else { return };
        let indent = if written.is_empty() { LABEL_WIDTH - 30.0 } else { -20.0 };
        let corner = ui.min_rect().left_top() + vec2(indent, 0.0);
        let corner = egui::pos2(corner.x.max(ui.clip_rect().left() - 2.0), corner.y);
        let rect = Rect::from_min_size(corner, vec2(16.0, ROW));
        let mark = ui.interact(rect, Id::unique(("warning", written)), Sense::hover());
        let color = Palette::of(ui).severity(first.severity);
        ui.painter().text(mark.rect.center(), Align2::CENTER_CENTER, "⚠", FontId::proportional(13.5), color);
        describe(&mark, egui::Role::Label, || format!("Warning at {written}: {}", first.message));
        mark.on_hover_ui(|ui| {
            for diagnostic in warnings {
                self.problem_ui(ui, diagnostic);
            }
        });
    }

    fn problem_ui(&self, ui: &mut Ui, diagnostic: &Diagnostic) {
        let palette = Palette::of(ui);
        let text = sentence(&format!("{}; {}", diagnostic.message, diagnostic.help));
        ui.add(Label::new(with_code(&text, 12.0, palette.severity(diagnostic.severity))).wrap());
        crate::findings::font_button_ui(ui, self.scene, diagnostic);
        let Some(fix) = &diagnostic.fix else { return };
        if ui.small_button(with_code(&fix.title, 12.0, palette.text)).clicked() {
            self.scene.edit(fix.edit.clone());
        }
    }
}
