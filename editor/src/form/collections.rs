//! Lists, maps, and the blocks that records and effects are shown as.

use dossier_content::Change;
use dossier_schema::{Field, Form as Kind, Path, Shape, sentence_case};
use egui::containers::menu::MenuButton;
use egui::{Align, Frame, Layout, RichText, Ui};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::theme::{Palette, strong_font};
use crate::widgets::{icon_button, named, quiet};

/// An item's list, its position, and the list's length.
type InList<'l> = (&'l Path, usize, usize);

fn variants_of(shape: Shape<'_>) -> Vec<(String, String)> {
    shape
        .variants()
        .iter()
        .map(|key| (key.clone(), shape.field(key).map_or("", |field| field.help).to_owned()))
        .collect()
}

impl Form<'_> {
    pub(super) fn list_ui(&mut self, ui: &mut Ui, list: &Slot<'_>) {
        let (length, inner) = (list.value.as_array().map_or(0, Vec::len), list.shape.inner());
        for index in 0..length {
            let item = list.item(index);
            ui.push_id(index, |ui| {
                if list.is_block() {
                    self.block_ui(ui, &item, Some((&list.path, index, length)));
                    return self.problems_ui(ui, &item.path);
                }
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    self.scalar_ui(ui, &item);
                    if icon_button(ui, "×", &format!("Remove {}", item.path)).clicked() {
                        self.set(&item.path, Value::Null);
                    }
                });
            });
            if !list.is_block() && self.choices(inner).is_empty() {
                ui.end_row();
            }
        }
        let options = if inner.variants().is_empty() { self.choices(inner) } else { variants_of(inner) };
        let added = match self.add_ui(ui, &list.path, &options) {
            Some(variant) if !inner.variants().is_empty() => {
                super::with_references(self.project, inner, inner.blank_variant(&variant))
            }
            Some(_) if options.is_empty() => self.blank(inner),
            Some(word) => json!(word),
            None => return,
        };
        self.change(&list.path, Change::Insert(length, added));
    }

    /// An Add button, with a menu if there are options. Returns the one picked, or an empty word.
    fn add_ui(&mut self, ui: &mut Ui, to: &Path, options: &[(String, String)]) -> Option<String> {
        let (button, name) = (quiet(RichText::new("+ Add").weak()), format!("Add to {to}"));
        if !options.is_empty() {
            return super::scalars::picker_ui(ui, button, &name, options);
        }
        let response = ui.add(button);
        named(ui, &response, &name);
        response.clicked().then(String::new)
    }

    pub(super) fn map_ui(&mut self, ui: &mut Ui, map: &Slot<'_>) {
        let mut keys = self.choices(map.shape.keys());
        let is_free = keys.is_empty();
        keys.retain(|(key, _)| map.value.get(key).is_none());
        for (index, (key, value)) in map.value.as_object().into_iter().flatten().enumerate() {
            let slot = Slot { path: map.path.key(key), shape: map.shape.inner(), value, default: None, required: true };
            ui.push_id(index, |ui| {
                ui.horizontal(|ui| {
                    if let Some(renamed) = self.key_ui(ui, &slot.path, key) {
                        self.change(&slot.path, Change::RenameKey(renamed));
                    }
                    if icon_button(ui, "×", &format!("Remove {}", slot.path)).clicked() {
                        self.set(&slot.path, Value::Null);
                    }
                    if slot.is_block() {
                        drop(ui.vertical(|ui| self.value_ui(ui, &slot)))
                    } else {
                        self.value_ui(ui, &slot)
                    }
                });
                self.problems_ui(ui, &slot.path);
            });
        }
        if let Some(picked) = (is_free || !keys.is_empty()).then(|| self.add_ui(ui, &map.path, &keys)).flatten() {
            let unused = (1..).map(|number| format!("key_{number}")).find(|key| map.value.get(key).is_none());
            let key = unused.filter(|_| is_free).unwrap_or(picked);
            self.set(&map.path.key(&key), self.blank(map.shape.inner()));
        }
    }

    /// A record in a frame. Its first line holds its main value; fields that are not set wait in a menu.
    pub(super) fn block_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, in_list: Option<InList<'_>>) {
        let palette = Palette::of(ui);
        let variant = slot
            .shape
            .variants()
            .iter()
            .find(|key| slot.value.get(key).is_some())
            .and_then(|key| slot.shape.field(key));
        // An effect's own fields are shown in the effect's block, not in a second one inside it.
        let body = variant
            .map(|field| slot.field(field))
            .filter(|inner| inner.shape.form() == Kind::Record && inner.value.is_object())
            .unwrap_or_else(|| slot.clone());
        let is_branch = body.path == slot.path && variant.is_some();
        let main = match (variant, body.shape.short_step()) {
            (Some(field), _) if is_branch => Some(field),
            (_, short) => short
                .and_then(|step| body.shape.field(step.as_key()?))
                .or_else(|| body.shape.fields().find(|field| field.required)),
        };
        let main =
            main.filter(|&field| !body.field(field).is_block() && (field.required || !body.value[field.key].is_null()));
        let is_main = |field: &Field<'_>| main.is_some_and(|main| main.key == field.key);
        let belongs = |field: &Field<'_>| match variant {
            Some(own) if is_branch => {
                field.key == own.key
                    || slot.shape.variants().last().is_some_and(|last| last == own.key)
                        && !slot.shape.variants().iter().any(|key| key == field.key)
            }
            _ => true,
        };
        let is_set = |field: &Field<'_>| field.required || !body.value[field.key].is_null();
        let unset: Vec<Field<'_>> = body.shape.fields().filter(|field| belongs(field) && !is_set(field)).collect();

        Frame::NONE.fill(palette.block).stroke((1.0, palette.line)).corner_radius(6).inner_margin(6).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.block_menu_ui(ui, slot, in_list, &body, &unset);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        if let Some(field) = variant.or(main) {
                            ui.allocate_ui_with_layout(
                                egui::vec2(84.0, crate::theme::ROW),
                                Layout::left_to_right(Align::Center),
                                |ui| {
                                    ui.set_min_width(84.0);
                                    ui.label(
                                        RichText::new(sentence_case(field.key))
                                            .font(strong_font(13.5))
                                            .color(palette.accent),
                                    )
                                    .on_hover_text(field.help);
                                },
                            );
                        }
                        match main {
                            Some(field) => self.value_ui(ui, &body.field(field)),
                            None => drop(variant.is_none().then(|| {
                                ui.weak(in_list.map_or(String::new(), |(_, index, _)| format!("{}", index + 1)))
                            })),
                        }
                    });
                });
            });
            main.into_iter().for_each(|field| self.problems_ui(ui, &body.path.key(field.key)));
            match (body.shape.form(), body.value) {
                (Kind::Record, Value::Object(_)) => {
                    self.fields_ui(ui, &body, &|field| is_set(field) && !is_main(field))
                }
                _ => self.value_ui(ui, &body),
            }
        });
    }

    fn block_menu_ui(
        &mut self,
        ui: &mut Ui,
        slot: &Slot<'_>,
        in_list: Option<InList<'_>>,
        body: &Slot<'_>,
        unset: &[Field<'_>],
    ) {
        let (response, _) = MenuButton::from_button(quiet("•••").small()).ui(ui, |ui| {
            for field in unset {
                if ui.button(format!("Set {}", field.key.replace('_', " "))).on_hover_text(field.help).clicked() {
                    let start = field.default.filter(|default| !default.is_boolean()).cloned();
                    self.set(&body.path.key(field.key), start.unwrap_or_else(|| self.blank(field.shape)));
                }
            }
            (!unset.is_empty()).then(|| ui.separator());
            if let Some((list, index, length)) = in_list {
                let written = self.shape.get(self.written, &slot.path).cloned().unwrap_or_default();
                let changes = [
                    ("Move up", index > 0, Change::Move(index, index.saturating_sub(1))),
                    ("Move down", index + 1 < length, Change::Move(index, index + 1)),
                    ("Duplicate block", true, Change::Insert(index + 1, written)),
                ];
                for (label, enabled, change) in changes {
                    if ui.add_enabled(enabled, egui::Button::new(label)).clicked() {
                        self.change(list, change);
                    }
                }
            }
            if ui.add_enabled(in_list.is_some() || !slot.required, egui::Button::new("Remove block")).clicked() {
                self.set(&slot.path, Value::Null);
            }
        });
        named(ui, &response, &format!("Options of {}", slot.path));
    }
}
