//! Single values: flags, numbers, words, expressions and references.

use dossier_content::{Change, Edit, mentions, parse_value};
use dossier_exchange::sheet::holds_text;
use dossier_schema::expr::Type;
use dossier_schema::{Address, Choice, Form as Kind, Id, Path, Role, Shape, sentence_case};
use dossier_validator::Completer;
use egui::{Key, Modifiers, Response, RichText, Sense, Ui};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::commands::Command;
use crate::looks;
use crate::page::Page;
use crate::scene::Scene;
use crate::spelling;
use crate::theme::Palette;
use crate::widgets::{
    Picker, TextField, Typed, drop_down, forget_drafts, icon, icon_button, icon_picture, named, shown,
};

/// Room for the small buttons after a field.
const BUTTONS_WIDTH: f32 = 36.0;

pub(super) fn is_picked(shape: Shape<'_>) -> bool {
    !shape.choices().is_empty() || matches!(shape.role(), Role::Ref { .. })
}

/// The words that a value of this shape, in this entry, can be picked from.
pub(crate) fn choices(scene: &Scene<'_>, shape: Shape<'_>, entry: &Value) -> Vec<Choice> {
    Completer { project: scene.project, pack: scene.pack, kind: "", entry }.choices(shape)
}

/// What a line of story can show at this place.
pub(crate) fn placeholders(scene: &Scene<'_>, entry: &Address, written: &Value, path: &Path) -> Vec<Choice> {
    Completer { project: scene.project, pack: scene.pack, kind: &entry.kind, entry: written }.story_placeholders(path)
}

pub(super) fn picker<'p>(scene: &'p Scene<'p>, name: &'p str, shape: Shape<'p>) -> Picker<'p> {
    match shape.role() {
        Role::Ref { kind, suffix, .. } => Picker { name, suffix: *suffix, ..Picker::default() }.creating(scene, kind),
        _ => Picker { name, has_icons: shape.name() == Some("Icon"), ..Picker::default() },
    }
}

fn wants_definition(ui: &Ui, response: &Response) -> bool {
    let is_by_key = response.has_focus() && ui.input(|input| input.key_pressed(Key::F12));
    let is_by_click = response.clicked() && ui.input(|input| input.modifiers.command);
    is_by_key || is_by_click
}

/// The whole number that a field stands at, if it can be stepped up and down.
fn steppable_number(slot: &Slot<'_>) -> Option<i64> {
    if !matches!(slot.shape.form(), Kind::Integer | Kind::Number | Kind::Expression(Type::Number) | Kind::Any) {
        return None;
    }
    if slot.value.is_null() { slot.default?.as_i64() } else { slot.value.as_i64() }
}

impl Form<'_> {
    /// The entry that a reference names, if the pack has it.
    pub(super) fn referent(&self, shape: Shape<'_>, word: &str) -> Option<Address> {
        let Role::Ref { kind, suffix, .. } = shape.role() else { return None };
        let address = Address::new(kind, suffix.map_or(word, |suffix| word.trim_end_matches(suffix)));
        self.scene.project.entry(&address).map(|_| address)
    }

    pub(super) fn go_to(&self, entry: &Address) {
        self.scene.send(Command::Go(Page::form(entry)));
    }

    pub(super) fn scalar_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let name = slot.path.to_string();
        let widget = match (slot.shape.form(), slot.value) {
            (Kind::Flag, Value::Bool(_) | Value::Null) => self.flag_ui(ui, slot, &name),
            (Kind::String, _) if let Some(widget) = slot.shape.widget() => self.widget_ui(ui, slot, &name, widget),
            (Kind::String | Kind::Integer, _) if is_picked(slot.shape) => self.picked_ui(ui, slot, &name),
            (Kind::String, _) if *slot.shape.role() == Role::Story => {
                let width = ui.available_size_before_wrap().x - BUTTONS_WIDTH;
                return self.prose_ui(ui, slot, TextField { width: Some(width.max(56.0)), ..TextField::default() });
            }
            (Kind::String, _) if *slot.shape.role() == Role::Id && slot.path.len() > 1 => {
                self.inner_id_ui(ui, slot, &name)
            }
            _ => self.typed_ui(ui, slot, &name),
        };
        self.note_widget(&slot.path, widget.id);
    }

    /// Words for players, with their spelling checked. `look` says how the box looks.
    pub(crate) fn prose_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, look: TextField<'_>) {
        let name = slot.path.to_string();
        let stored = shown(slot.value);
        let words = || self.words(slot);
        let field = TextField {
            name: &name,
            stored: &stored,
            is_multiline: slot.shape.is_prose(),
            is_invalid: self.has_error_at(&slot.path),
            words: Some(&words),
            ..look
        };
        let Typed { response, text, is_changed, .. } = spelling::checked_ui(ui, self.scene, field);
        if is_changed {
            self.set(&slot.path, if text.is_empty() && !slot.required { Value::Null } else { json!(text) });
        }
        self.note_widget(&slot.path, response.id);
    }

    fn flag_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        let mut is_ticked = slot.value.as_bool().or(slot.default.and_then(Value::as_bool)).unwrap_or(false);
        let response = ui.checkbox(&mut is_ticked, "");
        named(ui, &response, name);
        if response.changed() {
            let is_default = slot.default == Some(&json!(is_ticked));
            self.set(&slot.path, if is_default { Value::Null } else { json!(is_ticked) });
        }
        response
    }

    fn picked_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        let word = shown(slot.value);
        let text = match slot.value {
            Value::Null => {
                let default = slot.default.map(shown).filter(|word| !word.is_empty());
                RichText::new(default.unwrap_or("none".into())).weak()
            }
            _ if self.has_error_at(&slot.path) => RichText::new(&word).color(ui.visuals().error_fg_color),
            _ => RichText::new(&word),
        };
        let shown_word = if slot.value.is_null() { slot.default.map(shown).unwrap_or_default() } else { word.clone() };
        if slot.shape.name() == Some("Icon")
            && let Some(picture) = icon_picture(ui, &shown_word, Palette::of(ui).accent)
        {
            ui.add(picture.alt_text(format!("The {shown_word} icon")));
        }
        let (response, picked) = picker(self.scene, name, slot.shape)
            .show(ui, drop_down(text), || choices(self.scene, slot.shape, self.written));
        if let Some(picked) = picked {
            self.set(&slot.path, slot.shape.id_value(&picked));
        }
        if let Some(entry) = self.referent(slot.shape, &word) {
            let arrow =
                icon_button(ui, "→", &format!("Go to {} (F12)", self.scene.name_of(&entry)), &format!("Go to {name}"));
            if arrow.clicked() || wants_definition(ui, &response) {
                self.go_to(&entry);
            }
        }
        response
    }

    /// An id inside an entry, such as a move's. It changes when the field is left, along with what names it.
    fn inner_id_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        let stored = shown(slot.value);
        let Typed { response, text, is_finished, .. } = TextField {
            name,
            stored: &stored,
            width: Some(170.0),
            is_code: true,
            is_invalid: self.has_error_at(&slot.path),
            ..TextField::default()
        }
        .show(ui);
        let text = Id::from_name(&text).map_or(text, |id| id.0);
        if is_finished && text != stored {
            self.rename_inner(ui, &slot.path, &stored, &text);
        }
        response
    }

    pub(crate) fn rename_inner(&self, ui: &Ui, path: &Path, old: &str, new: &str) {
        let Some(entry) = self.entry else { return };
        let written = self.shape.as_written(self.written, path);
        let rename = match self.scene.project.rename_part(self.scene.pack, entry, &written, new) {
            Ok(rename) => rename,
            Err(error) => return self.scene.send(Command::Say(Err(error.to_string()))),
        };
        let mut edits = Vec::new();
        // A name that only spells out the id keeps doing so.
        let name = path.owner().key("name");
        let is_id = path.last().and_then(|step| step.as_key()) == Some("id");
        if is_id && self.value_at(&name) == sentence_case(old) {
            edits.push(self.edit_for(&name, Change::Set(json!(sentence_case(new)))));
        }
        edits.push(rename);
        self.scene.edit(Edit::Many(edits));
        forget_drafts(ui.ctx());
    }

    /// What can be completed in a field: an expression's names, or a text's placeholders.
    fn words(&self, slot: &Slot<'_>) -> Vec<Choice> {
        let Some(entry) = self.entry else { return Vec::new() };
        if looks::is_template(entry) {
            return looks::names_for(self.scene, self.written, slot.path.keys().next_back().unwrap_or_default());
        }
        let Scene { project, pack, .. } = self.scene;
        Completer { project, pack, kind: &entry.kind, entry: self.written }
            .words_inside(slot.shape, &self.meant(&slot.path))
    }

    fn typed_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        const NUMBER_WIDTH: f32 = 56.0;
        let stored = shown(slot.value);
        let form = slot.shape.form();
        let number = steppable_number(slot);
        let is_narrow = matches!(form, Kind::Integer | Kind::Number) || number.is_some();
        let room = ui.available_size_before_wrap().x - BUTTONS_WIDTH;
        let width = if is_narrow { NUMBER_WIDTH } else { room.max(NUMBER_WIDTH) };
        let hint = match slot.shape.role() {
            Role::RulesText => "Written from the rules, unless you type here".into(),
            _ => slot.default.map(shown).unwrap_or_default(),
        };
        let field = TextField {
            name,
            stored: &stored,
            hint: &hint,
            width: Some(width),
            is_multiline: slot.shape.is_prose(),
            is_code: matches!(form, Kind::Expression(_)) && number.is_none(),
            is_number: number.is_some() || slot.value.is_number(),
            is_invalid: self.has_error_at(&slot.path),
            words: Some(&|| self.words(slot)),
            ..TextField::default()
        };
        let is_read_by_players = matches!(slot.shape.role(), Role::Text { .. } | Role::RulesText);
        let typed = if is_read_by_players { spelling::checked_ui(ui, self.scene, field) } else { field.show(ui) };
        self.store_typed(slot, &typed);
        if wants_definition(ui, &typed.response) {
            self.go_to_mention(&slot.path, typed.cursor);
        }
        if let Some(number) = number {
            if let Some(entry) = self.entry {
                typed.response.context_menu(|ui| crate::lab::number_menu_ui(ui, self.scene, entry, &slot.path, number));
            }
            self.stepper_ui(ui, slot, number, &typed.response);
        }
        typed.response
    }

    pub(super) fn store_typed(&self, slot: &Slot<'_>, typed: &Typed) {
        if typed.text.is_empty() && !slot.required {
            // A block lists only the fields that are set, so one of those is unset only when it is left.
            let is_top = slot.path.len() == 1;
            let is_cleared = if is_top { typed.is_changed } else { typed.is_finished && !slot.value.is_null() };
            if is_cleared {
                self.set(&slot.path, Value::Null);
            }
        } else if typed.is_changed
            && let Some(value) = self.parsed(slot, &typed.text)
        {
            self.set(&slot.path, value);
        }
    }

    /// `None` for half-typed text, during which the document keeps its last value.
    fn parsed(&self, slot: &Slot<'_>, text: &str) -> Option<Value> {
        let is_text = match (slot.shape.form(), self.entry) {
            (Kind::String, _) => true,
            // With no type to go by, what has been text stays text: `01002` is not 1002.
            (Kind::Any, Some(entry)) => holds_text(self.scene.document.saved(), &entry.kind, &slot.path),
            _ => false,
        };
        if is_text {
            return Some(json!(text));
        }
        parse_value(text, slot.shape).ok().filter(|value| !value.is_null() && value != "")
    }

    /// Goes to the entry that the text at `path` names, at or after the cursor, or else to the last that it names.
    fn go_to_mention(&self, path: &Path, cursor: usize) {
        let Some(entry) = self.entry else { return };
        let written = self.shape.as_written(self.written, path);
        let mut found = mentions(self.scene.pack, &entry.kind, self.written);
        found.retain(|mention| mention.path == written && !mention.is_local);
        let nearest = found.iter().find(|mention| mention.span.end >= cursor).or(found.last());
        if let Some(mention) = nearest {
            self.go_to(&mention.target);
        }
    }

    fn stepper_ui(&self, ui: &mut Ui, slot: &Slot<'_>, number: i64, field: &Response) {
        const POINTS_PER_STEP: f32 = 8.0;
        let mut wanted = number;
        if field.has_focus() {
            for (key, step) in [(Key::ArrowUp, 1), (Key::ArrowDown, -1)] {
                let is_pressed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
                if is_pressed {
                    wanted = wanted.saturating_add(step);
                }
            }
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (symbol, verb, step) in [("−", "Lower", -1), ("+", "Raise", 1)] {
                // The arrow keys do the same, so Tab passes these by.
                let button = ui.add(icon(ui, symbol).sense(Sense::CLICK | Sense::DRAG));
                named(ui, &button, &format!("{verb} {}", slot.path));
                if button.drag_started() {
                    ui.data_mut(|data| data.insert_temp(button.id, number));
                }
                if button.dragged()
                    && let Some(start) = ui.data(|data| data.get_temp::<i64>(button.id))
                    && let Some(moved) = button.total_drag_delta()
                {
                    wanted = start.saturating_add((moved.x / POINTS_PER_STEP) as i64);
                }
                if button.on_hover_text(format!("{verb} by 1, or drag sideways")).clicked() {
                    wanted = wanted.saturating_add(step);
                }
            }
        });
        if wanted != number {
            let (least, most) = slot.shape.bounds();
            let allowed = wanted.clamp(least.unwrap_or(i64::MIN), most.unwrap_or(i64::MAX));
            self.set(&slot.path, json!(allowed));
            forget_drafts(ui.ctx());
        }
    }
}
