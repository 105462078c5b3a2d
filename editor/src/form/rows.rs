//! A field's row: its label and help, where its value comes from, and its problems.

use dossier_content::Diagnostic;
use dossier_schema::{Field, Form as Kind, Path, Role, Severity};
use egui::{Align, Align2, FontId, Id, Label, Rect, RichText, Sense, Ui, vec2};
use serde_json::Value;

use super::scalars::is_picked;
use super::{Form, Slot, label_of};
use crate::commands::Action;
use crate::games::{self, PageView, Placement};
use crate::theme::{Palette, ROW};
use crate::widgets::{
    caption, column, describe, focus_widget, is_removal, named, quiet, removes, sentence, shown, with_code,
};

const LABEL_WIDTH: f32 = 112.0;
pub(super) const INNER_LABEL_WIDTH: f32 = 96.0;

impl Form<'_> {
    pub(super) fn top_rows_ui(&mut self, ui: &mut Ui, root: &Slot<'_>, page: Option<PageView>) {
        let whole = Path::default();
        let of_the_whole = self.diagnostics.extract_if(.., |diagnostic| diagnostic.path.is_empty()).collect();
        let others = std::mem::replace(&mut self.diagnostics, of_the_whole);
        self.list_problems_ui(ui, &whole);
        self.diagnostics = others;
        for page in page {
            page(self, ui, root);
        }
        for field in root.shape.fields().filter(|field| !field.hidden && page.is_none()) {
            let view = self.entry.and_then(|entry| Some((entry, games::field_view(self.scene, entry, field.key)?)));
            if !matches!(view, Some((_, (Placement::Instead, _)))) {
                self.row_ui(ui, &label_of(field.key), field.help, &root.field(field));
            }
            if let Some((entry, (_, view))) = view {
                ui.push_id(("view", field.key), |ui| view(ui, self.scene, entry));
                self.problems_ui(ui, &Path::of(field.key));
            }
        }
        self.fields_ui(ui, root, &|_| false);
        self.list_problems_ui(ui, &whole);
    }

    /// One field's usual row.
    pub(crate) fn field_ui(&mut self, ui: &mut Ui, record: &Slot<'_>, key: &str, label: &str) {
        for field in record.shape.field(key) {
            self.row_ui(ui, label, field.help, &record.field(field));
        }
    }

    /// A row for each field that `is_shown` picks, then for each key that the schema does not know.
    pub(crate) fn fields_ui(&mut self, ui: &mut Ui, record: &Slot<'_>, is_shown: &dyn Fn(&Field<'_>) -> bool) {
        for field in record.shape.fields().filter(|field| !field.hidden && is_shown(field)) {
            self.row_ui(ui, &label_of(field.key), field.help, &record.field(field));
        }
        for (key, value) in
            record.value.as_object().into_iter().flatten().filter(|(key, _)| record.shape.field(key).is_none())
        {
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
        column(ui, if slot.path.len() > 1 { INNER_LABEL_WIDTH } else { LABEL_WIDTH }, |ui| {
            ui.add(Label::new(RichText::new(label).color(color)).truncate().show_tooltip_when_elided(false))
                .on_hover_ui(|ui| {
                    ui.label(with_code(&format!("{label}: {}", help.replace('\n', " ")), 13.5, palette.text));
                    let source =
                        self.entry.and_then(|entry| self.scene.project.entry(entry)).filter(|_| !slot.value.is_null());
                    if let Some(place) =
                        source.map(|source| source.find(&self.shape.as_written(self.written, &slot.path)).value)
                    {
                        caption(
                            ui,
                            format!("{} {place}", if place.file.is_inherited() { "Inherited from" } else { "Set at" }),
                        );
                    }
                });
        });
    }

    fn content_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let is_top = slot.path.len() == 1;
        if is_top && self.entry.is_some() && *slot.shape.role() == Role::Id {
            ui.horizontal(|ui| {
                ui.label(RichText::new(shown(slot.value)).monospace());
                let can_rename = self.inherited.is_none();
                self.scene
                    .do_if(can_rename && ui.add(quiet(RichText::new("Change id…").weak())).clicked(), Action::Rename);
            });
        } else if is_top && *slot.shape.of_scalar().role() == Role::Asset && slot.shape.form() == Kind::Record {
            self.art_ui(ui, slot);
        } else if slot.is_block() {
            self.value_ui(ui, slot);
        } else {
            ui.horizontal_wrapped(|ui| {
                self.value_ui(ui, slot);
                let can_unset = !slot.required
                    && !slot.value.is_null()
                    && (!is_top || slot.shape.form() == Kind::Any || is_picked(slot.shape));
                if can_unset && slot.shape.form() != Kind::List && removes(ui, "Unset", &format!("Unset {}", slot.path))
                {
                    self.set(&slot.path, Value::Null);
                }
            });
        }
        self.origin_ui(ui, slot);
        self.problems_ui(ui, &slot.path);
    }

    /// The inherited value of a top-level field, if this pack's patch changes it.
    fn overridden(&self, slot: &Slot<'_>) -> Option<&Value> {
        let key = slot.path.first().filter(|_| slot.path.len() == 1)?.as_key()?;
        Some(&self.inherited.as_ref()?[key]).filter(|inherited| *inherited != slot.value)
    }

    pub(crate) fn origin_ui(&self, ui: &mut Ui, slot: &Slot<'_>) {
        let Some((inherited, source)) =
            self.overridden(slot).zip(self.entry.and_then(|entry| self.scene.project.entry(entry)))
        else {
            return;
        };
        let parent = source.inherited();
        let file = parent.find(&slot.path).value.file;
        let remark = match inherited {
            Value::Null => format!("Patched here. Not set in {}.", file.label()),
            Value::Array(_) | Value::Object(_) => format!("Patched here. It differs in {}.", file.label()),
            value => format!("Patched here. It is {} in {}.", shown(value), file.label()),
        };
        ui.horizontal_wrapped(|ui| {
            caption(ui, remark);
            let button = ui.add(quiet(RichText::new("Revert").small().color(Palette::of(ui).accent)).small());
            named(ui, &button, &format!("Revert {}", slot.path));
            if is_removal(ui, &button) {
                self.set(
                    &slot.path,
                    slot.path.find(&parent.value(self.scene.project.model())).cloned().unwrap_or_default(),
                );
            }
        });
    }

    pub(super) fn has_error_at(&self, path: &Path) -> bool {
        let mut errors = self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).peekable();
        errors.peek().is_some() && {
            let written = self.shape.as_written(self.written, path);
            errors.any(|diagnostic| diagnostic.path.starts_with(&written))
        }
    }

    /// Ends a value: shows the problems in it that no inner field has shown, and lands on it if it is sought.
    pub(crate) fn problems_ui(&mut self, ui: &mut Ui, path: &Path) {
        let written = self.shape.as_written(self.written, path);
        if let Some(wanted) = self.reveal.take_if(|wanted| wanted.starts_with(&written) || wanted.starts_with(path)) {
            // The lines of a list end together, so the one that is sought may be any of them.
            let first_in = |path: &Path| self.widgets.iter().find(|(at, _)| at.starts_with(path)).map(|(_, id)| *id);
            let widget = first_in(&wanted).or_else(|| first_in(path));
            if let Some(id) = widget {
                focus_widget(ui.ctx(), id);
            }
            let rect = widget.and_then(|id| ui.ctx().read_response(id)).map_or(ui.min_rect(), |response| response.rect);
            ui.scroll_to_rect(rect.expand2(egui::vec2(0.0, 70.0)), (rect.height() > 300.0).then_some(Align::Min));
        }
        self.list_problems_ui(ui, &written);
    }

    /// Warnings come and go with edits to other fields. They get a mark, since their text would move the form under the pointer.
    fn list_problems_ui(&mut self, ui: &mut Ui, written: &Path) {
        let here = self.diagnostics.extract_if(.., |diagnostic| diagnostic.path.starts_with(written));
        let (errors, warnings): (Vec<&Diagnostic>, Vec<_>) =
            here.partition(|diagnostic| diagnostic.severity == Severity::Error);
        if let Some(first) = warnings.first() {
            let corner =
                ui.min_rect().left_top() + vec2(if written.is_empty() { LABEL_WIDTH - 30.0 } else { -20.0 }, 0.0);
            let mark = ui.interact(
                Rect::from_min_size(corner, vec2(16.0, ROW)),
                Id::unique(("warning", written)),
                Sense::hover(),
            );
            ui.painter().text(
                mark.rect.center(),
                Align2::CENTER_CENTER,
                "⚠",
                FontId::proportional(13.5),
                Palette::of(ui).severity(first.severity),
            );
            describe(&mark, egui::Role::Label, || format!("Warning at {written}: {}", first.message));
            mark.on_hover_ui(|ui| {
                for diagnostic in warnings.iter() {
                    self.problem_ui(ui, diagnostic);
                }
            });
        }
        for diagnostic in errors {
            self.problem_ui(ui, diagnostic);
        }
    }

    fn problem_ui(&self, ui: &mut Ui, diagnostic: &Diagnostic) {
        let text = sentence(&format!("{}; {}", diagnostic.message, diagnostic.help));
        ui.add(Label::new(with_code(&text, 12.0, Palette::of(ui).severity(diagnostic.severity))).wrap());
        if let Some(fix) = diagnostic
            .fix
            .as_ref()
            .filter(|fix| ui.small_button(with_code(&fix.title, 12.0, Palette::of(ui).text)).clicked())
        {
            self.scene.edit(fix.edit.clone());
        }
    }
}
