//! A short block laid out to read as one line: `Change trust by 2 for guard`.

use dossier_schema::{Form as Kind, Role};
use egui::{Align, Layout, RichText, Ui, vec2};
use serde_json::{Value, json};

use super::blocks::{InList, Outline, grip_ui};
use super::scalars::{choices, is_picked, picker};
use super::{Form, Slot, label_of};
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{TextField, choice, column, quiet, shown};

const VERB_WIDTH: f32 = 84.0;

/// Among a picker's choices, it unsets the field.
const UNSET: &str = "(unset)";

impl Form<'_> {
    pub(super) fn sentence_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>, in_list: InList<'_>) {
        let (list, index, _) = in_list;
        let Some(verb) = outline.variant.or(outline.main) else { return };
        let line = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
            grip_ui(ui, slot, list, index);
            let label = RichText::new(label_of(verb.key)).font(strong_font(12.5)).color(Palette::of(ui).subdued);
            column(ui, VERB_WIDTH, |ui| ui.label(label).on_hover_text(verb.help));
            let buttons_width = outline.buttons_width(true) + 4.0;
            let room = vec2((ui.available_width() - buttons_width).max(80.0), ROW);
            ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                ui.set_min_width(room.x);
                if let Some(field) = outline.main {
                    self.word_ui(ui, &outline.body.field(field));
                }
                for &field in &outline.rows {
                    ui.weak(field.key.replace('_', " ")).on_hover_text(field.help);
                    self.word_ui(ui, &outline.body.field(field));
                }
            });
            ui.add_space((ui.available_width() - outline.buttons_width(true)).max(0.0));
            ui.spacing_mut().item_spacing.x = 0.0;
            self.buttons_ui(ui, slot, outline, Some(in_list));
        });
        self.explain_if_focused(ui, line.response.rect, &label_of(verb.key), verb.help);
    }

    fn word_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        if *slot.shape.role() == Role::Story {
            let width = Some(ui.available_width() - 12.0);
            let look = TextField { hint: "What the terminal logs", width, is_bare: true, ..TextField::default() };
            self.prose_ui(ui, slot, look);
        } else if is_picked(slot.shape) {
            self.picked_word_ui(ui, slot);
        } else if matches!(slot.shape.form(), Kind::Expression(_)) && slot.value.is_string() {
            // Left alone, its box would take the rest of the line.
            let width = (shown(slot.value).len() as f32 * 7.6 + 70.0).min(ui.max_rect().width());
            ui.allocate_ui(vec2(width, ROW), |ui| self.scalar_ui(ui, slot));
        } else {
            self.scalar_ui(ui, slot);
        }
    }

    fn picked_word_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let name = slot.path.to_string();
        let palette = Palette::of(ui);
        let color = if self.has_error_at(&slot.path) { palette.bad } else { palette.accent };
        let word = RichText::new(shown(slot.value)).color(color);
        let unset = (!slot.required).then(|| choice(UNSET, "Leave it out."));
        let options = || choices(self.scene, slot.shape, self.written).into_iter().chain(unset).collect();
        let (response, picked) = picker(self.scene, &name, slot.shape).show(ui, quiet(word), options);
        if let Some(picked) = picked {
            self.set(&slot.path, if picked == UNSET { Value::Null } else { json!(picked) });
        }
        if let Some(entry) = self.referent(slot.shape, &shown(slot.value)) {
            response.context_menu(|ui| {
                if ui.button(format!("Go to {entry}")).clicked() {
                    self.go_to(&entry);
                }
            });
        }
        self.note_widget(&slot.path, response.id);
    }
}
