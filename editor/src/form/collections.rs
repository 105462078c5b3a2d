//! Lists of single values, and maps.

use dossier_content::Change;
use dossier_schema::{Choice, Path, Shape};
use egui::{Button, RichText, Ui};
use serde_json::{Value, json};

use super::scalars::{choices, is_picked, picker};
use super::{Form, Slot, add_button, line_ui};
use crate::blank;
use crate::theme::Palette;
use crate::widgets::{Picker, TextField, column, drop_down, icon_button, named, removes, shown};

const KEY_WIDTH: f32 = 170.0;

/// What an Add button asks for.
pub(super) enum Added {
    Blank,
    Picked(String),
}

impl Form<'_> {
    pub(super) fn list_ui(&mut self, ui: &mut Ui, list: &Slot<'_>) {
        let length = list.value.as_array().map_or(0, Vec::len);
        let inner = list.shape.inner();
        for item in (0..length).map(|index| list.item(index)) {
            if is_picked(inner) {
                self.chip_ui(ui, &item);
                continue;
            }
            self.scalar_ui(ui, &item);
            if removes(ui, "Remove", &format!("Remove {}", item.path)) {
                self.set(&item.path, Value::Null);
            }
            if !item.value.is_number() {
                ui.end_row();
            }
        }
        let scene = self.scene;
        let written = self.written;
        let to_pick = is_picked(inner).then_some(inner);
        match self.add_ui(ui, &list.path, to_pick, || choices(scene, inner, written)) {
            Some(Added::Picked(word)) => self.change(&list.path, Change::Insert(length, json!(word))),
            Some(Added::Blank) => {
                self.change(&list.path, Change::Insert(length, self.blank(inner)));
                self.focus(list.path.index(length));
            }
            None => {}
        }
    }

    /// A word in a pill, with a cross. A click on the word changes it.
    fn chip_ui(&mut self, ui: &mut Ui, item: &Slot<'_>) {
        let palette = Palette::of(ui);
        let word = shown(item.value);
        let name = item.path.to_string();
        let color = if self.has_error_at(&item.path) { palette.bad } else { palette.text };
        let galley = ui.painter().layout_no_wrap(word.clone(), egui::FontId::proportional(13.5), color);
        // A frame does not wrap by itself, so the chip is measured first, with room for its buttons.
        let width = galley.size().x + 70.0;
        if ui.available_size_before_wrap().x < width {
            ui.end_row();
        }
        let margin = egui::Margin::symmetric(3, 0);
        let pill = egui::Frame::NONE.fill(palette.control).corner_radius(12).inner_margin(margin);
        pill.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            let button = Button::new(RichText::new(&word).color(color))
                .frame_when_inactive(false)
                .stroke(egui::Stroke::NONE)
                .corner_radius(12)
                .truncate();
            let (response, picked) = picker(self.scene, &name, item.shape)
                .show(ui, button, || choices(self.scene, item.shape, self.written));
            self.widgets.push((item.path.clone(), response.id));
            if let Some(picked) = picked {
                self.set(&item.path, json!(picked));
            }
            if let Some(entry) = self.referent(item.shape, &word)
                && icon_button(ui, "→", &format!("Go to {}", self.scene.name_of(&entry)), &format!("Go to {name}"))
                    .clicked()
            {
                self.go_to(&entry);
            }
            if removes(ui, "Remove", &format!("Remove {name}")) {
                self.set(&item.path, Value::Null);
            }
        });
    }

    /// An Add button, which offers `options` if there is a shape to pick.
    pub(super) fn add_ui(
        &mut self,
        ui: &mut Ui,
        to: &Path,
        to_pick: Option<Shape<'_>>,
        options: impl FnOnce() -> Vec<Choice>,
    ) -> Option<Added> {
        let name = format!("Add to {to}");
        if let Some(shape) = to_pick {
            // A record with no variants offers the places in it, as paths.
            let is_in_words = shape.form() == dossier_schema::Form::Record && shape.variants().is_empty();
            let (response, picked) =
                Picker { is_in_words, ..picker(self.scene, &name, shape) }.show(ui, add_button(), options);
            self.widgets.push((to.clone(), response.id));
            return picked.map(Added::Picked);
        }
        let response = ui.add(add_button());
        named(ui, &response, &name);
        self.widgets.push((to.clone(), response.id));
        response.clicked().then_some(Added::Blank)
    }

    pub(super) fn map_ui(&mut self, ui: &mut Ui, map: &Slot<'_>) {
        let keys = map.shape.keys();
        let scene = self.scene;
        let written = self.written;
        let free_keys =
            || choices(scene, keys, written).into_iter().filter(|key| map.value.get(&key.value).is_none()).collect();
        for (index, (key, value)) in map.value.as_object().into_iter().flatten().enumerate() {
            let slot = Slot::new(map.path.key(key), map.shape.inner(), value);
            ui.push_id(index, |ui| {
                line_ui(ui, &slot, |ui| {
                    if removes(ui, "Remove", &format!("Remove {}", slot.path)) {
                        self.set(&slot.path, Value::Null);
                    }
                    let renamed = column(ui, KEY_WIDTH, |ui| self.key_ui(ui, keys, &slot.path, key, free_keys));
                    if let Some(renamed) = renamed {
                        self.change(&slot.path, Change::RenameKey(renamed));
                    }
                    self.line_value_ui(ui, &slot);
                });
                self.problems_ui(ui, &slot.path);
            });
        }
        let to_pick = is_picked(keys).then_some(keys);
        let key = match self.add_ui(ui, &map.path, to_pick, free_keys) {
            Some(Added::Picked(key)) => key,
            Some(Added::Blank) => blank::unused("key", |key| map.value.get(key).is_some()),
            None => return,
        };
        self.start(&map.path.key(&key), self.blank(map.shape.inner()));
    }

    /// Returns the key's new text.
    fn key_ui(
        &self,
        ui: &mut Ui,
        shape: Shape<'_>,
        path: &Path,
        key: &str,
        options: impl FnOnce() -> Vec<Choice>,
    ) -> Option<String> {
        let name = format!("Key of {path}");
        if !is_picked(shape) {
            let typed =
                TextField { name: &name, stored: key, width: Some(KEY_WIDTH - 12.0), ..TextField::default() }.show(ui);
            let is_renamed = typed.is_finished && typed.text != key && !typed.text.is_empty();
            return is_renamed.then_some(typed.text);
        }
        let button = drop_down(key).min_size(egui::vec2(KEY_WIDTH, 0.0));
        let (response, picked) = picker(self.scene, &name, shape).show(ui, button, options);
        let wants_definition = response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::F12));
        if wants_definition && let Some(entry) = self.referent(shape, key) {
            self.go_to(&entry);
        }
        picked
    }
}
