//! Single values: flags, numbers, words, expressions and references.

use dossier_content::parse_value;
use dossier_schema::expr::Type;
use dossier_schema::{Address, Form as Kind, Id, Path, Role, Shape};
use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Margin, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::widgets::{icon_button, named};

/// The most options that a menu lists before it asks for a narrower search.
const MAX_LISTED: usize = 200;

/// A button that opens a list of options, each with its help. Returns the one picked.
pub(super) fn picker_ui(ui: &mut Ui, button: Button<'_>, name: &str, options: &[(String, String)]) -> Option<String> {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (response, picked) = MenuButton::from_button(button).config(config).ui(ui, |ui| {
        ui.set_min_width(180.0);
        let id = ui.scope_id().with("filter");
        let mut filter: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        if options.len() > 12 {
            ui.add(TextEdit::singleline(&mut filter).hint_text("Filter").desired_width(180.0)).request_focus();
        }
        let wanted = filter.to_lowercase();
        let mut matching = options.iter().filter(|(word, _)| word.contains(&wanted)).take(MAX_LISTED);
        let first = matching
            .clone()
            .next()
            .filter(|_| !wanted.is_empty() && ui.input(|input| input.key_pressed(egui::Key::Enter)));
        let is_clicked = |ui: &mut Ui, (word, help): &(String, String)| {
            if help.is_empty() { ui.button(word) } else { ui.button(word).on_hover_text(help) }.clicked()
        };
        let picked = ScrollArea::vertical()
            .max_height(320.0)
            .show(ui, |ui| matching.find(|option| is_clicked(ui, option)))
            .inner
            .or(first);
        ui.data_mut(|data| data.insert_temp(id, if picked.is_some() { String::new() } else { filter }));
        picked.inspect(|_| ui.close()).map(|(word, _)| word.clone())
    });
    named(ui, &response, name);
    picked?.inner
}

fn shown(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// A text box that keeps what is typed while it has focus, even if the document reads it otherwise.
fn text_ui(ui: &mut Ui, name: &str, stored: &str, hint: &str, width: f32, multiline: bool) -> (Response, String) {
    let id = ui.scope_id().with(name);
    let had_focus = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
    let mut text =
        ui.data(|data| data.get_temp::<String>(id)).filter(|_| had_focus).unwrap_or_else(|| stored.to_owned());
    let field =
        if multiline { TextEdit::multiline(&mut text).desired_rows(1) } else { TextEdit::singleline(&mut text) };
    let response = ui.add(
        field
            .id(id)
            .hint_text(hint.to_owned())
            .desired_width(width.min(ui.available_size_before_wrap().x - 34.0).max(44.0))
            .margin(Margin::symmetric(6, 3)),
    );
    named(ui, &response, name);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    (response, text)
}

impl Form<'_> {
    /// The words that a value of this shape can be picked from, each with its help.
    pub(super) fn choices(&self, shape: Shape<'_>) -> Vec<(String, String)> {
        let Role::Ref { kind, also, .. } = shape.role() else {
            return shape.choices().iter().map(|choice| (choice.value.clone(), choice.help.clone())).collect();
        };
        let local =
            self.pack.and_then(|pack| pack.manifest.ruleset.local_ids(pack, self.written, kind)).unwrap_or_default();
        let listed = self.project.entries_of(kind).map(|entry| entry.address.id.clone());
        let mut seen = std::collections::HashSet::new();
        also.iter()
            .cloned()
            .chain(local)
            .chain(listed)
            .filter(|id| seen.insert(id.clone()))
            .map(|id| (id, String::new()))
            .collect()
    }

    pub(super) fn scalar_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let name = slot.path.to_string();
        let is_picked = !slot.shape.choices().is_empty() || matches!(slot.shape.role(), Role::Ref { suffix: None, .. });
        match (slot.shape.form(), slot.value) {
            (Kind::Flag, Value::Bool(_) | Value::Null) => {
                let mut ticked = slot.value == true;
                let response = ui.checkbox(&mut ticked, "");
                named(ui, &response, &name);
                if response.changed() {
                    self.set(
                        &slot.path,
                        if slot.default == Some(&json!(ticked)) { Value::Null } else { json!(ticked) },
                    );
                }
            }
            (Kind::String, _) if is_picked => {
                let text = if slot.value.is_null() {
                    RichText::new(slot.default.map_or("none".into(), shown)).weak()
                } else {
                    RichText::new(shown(slot.value))
                };
                let button =
                    Button::new(text).right_text(RichText::new("⏷").small().weak()).min_size(egui::vec2(110.0, 0.0));
                if let Some(picked) = picker_ui(ui, button, &name, &self.choices(slot.shape)) {
                    self.set(&slot.path, json!(picked));
                }
            }
            _ if slot.path == Path::of("id") && self.entry.is_some() => self.id_ui(ui, slot),
            _ => self.typed_ui(ui, slot, &name),
        }
    }

    fn typed_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, name: &str) {
        let stored = shown(slot.value);
        let number = if slot.value.is_null() { slot.default.and_then(Value::as_i64) } else { slot.value.as_i64() };
        let counts = matches!(slot.shape.form(), Kind::Integer | Kind::Expression(Type::Number) | Kind::Any);
        let width = match slot.shape.role() {
            _ if slot.shape.form() == Kind::Integer || counts && number.is_some() => 56.0,
            Role::Id | Role::Ref { .. } => 200.0,
            _ => f32::INFINITY,
        };
        let (response, text) =
            text_ui(ui, name, &stored, &slot.default.map(shown).unwrap_or_default(), width, slot.shape.is_prose());
        if response.changed() {
            let value = match slot.shape.form() {
                _ if text.is_empty() && !slot.required => Some(Value::Null),
                Kind::String => Some(json!(text)),
                // Half-typed, so the document keeps its last value.
                _ => parse_value(&text, slot.shape).ok().filter(|value| !value.is_null() && value != ""),
            };
            value.into_iter().for_each(|value| self.set(&slot.path, value));
        }
        let Some(number) = number.filter(|_| counts) else { return };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let (least, most) = slot.shape.bounds();
            for (icon, verb, step) in [("−", "Lower", -1), ("+", "Raise", 1)] {
                if icon_button(ui, icon, &format!("{verb} {name}")).clicked() {
                    self.set(
                        &slot.path,
                        json!(number.saturating_add(step).clamp(least.unwrap_or(i64::MIN), most.unwrap_or(i64::MAX))),
                    );
                }
            }
        });
    }

    /// The id changes only when the field is left, and only to a free and valid one.
    fn id_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let stored = shown(slot.value);
        let (response, text) = text_ui(ui, "id", &stored, "", 200.0, false);
        let is_taken = self.entry.is_some_and(|entry| self.project.entry(&Address::new(&entry.kind, &text)).is_some());
        match (text == stored, Id::is_valid(&text), is_taken) {
            (true, ..) => {}
            (_, false, _) => {
                drop(ui.colored_label(ui.visuals().error_fg_color, "Use lower-case letters, digits and _"))
            }
            (_, _, true) => drop(ui.colored_label(ui.visuals().error_fg_color, "That id is taken")),
            _ if response.lost_focus() => self.set(&slot.path, json!(text)),
            _ => drop(ui.weak("Enter changes it. References keep the old id.")),
        }
    }

    /// A map's key. Returns its new text once the field is left.
    pub(super) fn key_ui(&self, ui: &mut Ui, path: &Path, key: &str) -> Option<String> {
        let (response, text) = text_ui(ui, &format!("Key of {path}"), key, "", 200.0, false);
        (response.lost_focus() && text != key && !text.is_empty()).then_some(text)
    }
}
