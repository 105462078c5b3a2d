//! Single values: flags, numbers, words, expressions and references.

use std::collections::HashSet;

use dossier_content::{Change, Edit, mentions, parse_value};
use dossier_exchange::sheet::holds_text;
use dossier_schema::expr::Type;
use dossier_schema::{Address, Choice, Form as Kind, Id, Path, Role, Shape, sentence_case};
use egui::{Key, Modifiers, Response, RichText, Sense, Ui};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::spelling;
use crate::widgets::{Picker, TextField, Typed, choice, drop_down, forget_drafts, icon, icon_button, named, shown};

/// Room for the small buttons after a field.
const BUTTONS_WIDTH: f32 = 36.0;

pub(super) fn is_picked(shape: Shape<'_>) -> bool {
    !shape.choices().is_empty() || matches!(shape.role(), Role::Ref { .. })
}

/// The words that a value of this shape, in this entry, can be picked from.
pub(crate) fn choices(scene: &Scene<'_>, shape: Shape<'_>, entry: &Value) -> Vec<Choice> {
    let Role::Ref { kind, also, .. } = shape.role() else { return shape.choices().to_vec() };
    let local = scene.pack.manifest.ruleset.local_ids(scene.pack, entry, kind).unwrap_or_default();
    let mut seen = HashSet::new();
    let mut words: Vec<Choice> =
        also.iter().chain(&local).filter(|word| seen.insert(word.as_str())).map(|word| choice(word, "")).collect();
    let listed = scene.project.entries_of(kind).filter(|entry| !seen.contains(entry.address.id.as_str()));
    words.extend(listed.map(|entry| choice(&entry.address.id, entry.name().unwrap_or_default())));
    words
}

/// What a line of story can show at this place: roles first, and then numbers.
pub(crate) fn placeholders(scene: &Scene<'_>, entry: &Address, written: &Value, path: &Path) -> Vec<Choice> {
    let names = scene.pack.manifest.ruleset.names_at(scene.pack, &entry.kind, written, path);
    let numbers =
        names.all().into_iter().filter(|name| names.type_of(name) == Some(Type::Number) && !names.is_hidden(name));
    let numbers = numbers.map(|name| (names.help(&name).unwrap_or_default(), name)).map(|(help, name)| (name, help));
    names
        .word_placeholders()
        .into_iter()
        .chain(numbers)
        .map(|(name, help)| choice(format!("{{{name}}}"), help))
        .collect()
}

pub(super) fn picker<'p>(name: &'p str, shape: Shape<'_>) -> Picker<'p> {
    Picker {
        name,
        suffix: if let Role::Ref { suffix, .. } = shape.role() { *suffix } else { None },
        ..Picker::default()
    }
}

fn wants_definition(ui: &Ui, response: &Response) -> bool {
    response.has_focus() && ui.input(|input| input.key_pressed(Key::F12))
        || response.clicked() && ui.input(|input| input.modifiers.command)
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
        self.widgets.extend(self.reveal.is_some().then(|| (slot.path.clone(), widget.id)));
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
        self.widgets.extend(self.reveal.is_some().then(|| (slot.path.clone(), response.id)));
    }

    fn flag_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        let mut is_ticked = slot.value.as_bool().or(slot.default.and_then(Value::as_bool)).unwrap_or(false);
        let response = ui.checkbox(&mut is_ticked, "");
        named(ui, &response, name);
        if response.changed() {
            self.set(&slot.path, if slot.default == Some(&json!(is_ticked)) { Value::Null } else { json!(is_ticked) });
        }
        response
    }

    fn picked_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        let word = shown(slot.value);
        let text = match slot.value {
            Value::Null => {
                RichText::new(slot.default.map(shown).filter(|word| !word.is_empty()).unwrap_or("none".into())).weak()
            }
            _ if self.has_error_at(&slot.path) => RichText::new(&word).color(ui.visuals().error_fg_color),
            _ => RichText::new(&word),
        };
        let (response, picked) =
            picker(name, slot.shape).show(ui, drop_down(text), || choices(self.scene, slot.shape, self.written));
        for picked in picked {
            self.set(&slot.path, slot.shape.id_value(&picked));
        }
        if let Some(entry) = self.referent(slot.shape, &word)
            && (icon_button(ui, "→", &format!("Go to {entry} (F12)"), &format!("Go to {name}")).clicked()
                || wants_definition(ui, &response))
        {
            self.go_to(&entry);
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
        match self.scene.project.rename_part(self.scene.pack, entry, &self.shape.as_written(self.written, path), new) {
            Ok(edit) => {
                // A name that only spells out the id keeps doing so.
                let name = path.owner().key("name");
                let follows = (path.last().and_then(|step| step.as_key()) == Some("id")
                    && self.value_at(&name) == sentence_case(old))
                .then(|| self.edit_for(&name, Change::Set(json!(sentence_case(new)))));
                self.scene.edit(Edit::Many(follows.into_iter().chain([edit]).collect()));
                forget_drafts(ui.ctx());
            }
            Err(error) => self.scene.send(Command::Say(Err(error.0))),
        }
    }

    /// What can be completed in a field: an expression's names, or a text's placeholders.
    fn words(&self, slot: &Slot<'_>) -> Vec<Choice> {
        match (slot.shape.form(), slot.shape.role(), self.entry) {
            (Kind::Expression(_), _, Some(entry)) => {
                let path = self.shape.as_written(self.written, &self.meant(&slot.path));
                let names =
                    self.scene.pack.manifest.ruleset.names_at(self.scene.pack, &entry.kind, self.written, &path);
                let help = |name: &str| {
                    names.help(name).map(str::to_owned).or_else(|| Some(self.scene.name_of(&names.mentions(name)?)))
                };
                let operators = ["and", "or", "not", "true", "false"].map(|word| choice(word, ""));
                let functions = [
                    choice("min(", "The least of several numbers."),
                    choice("max(", "The greatest of several numbers."),
                    choice("when(", "A condition and a number: the number if it holds, or else 0."),
                ];
                names
                    .all()
                    .iter()
                    .map(|name| choice(name, help(name).unwrap_or_default()))
                    .chain(operators)
                    .chain(functions)
                    .collect()
            }
            (_, Role::Text { placeholders }, _) => {
                placeholders.iter().map(|name| choice(format!("{{{name}}}"), "")).collect()
            }
            (_, Role::Story, Some(entry)) => {
                placeholders(self.scene, entry, self.written, &self.shape.as_written(self.written, &slot.path))
            }
            (_, Role::RulesText, _) => {
                let owner = slot.path.owner();
                let mut words = Vec::new();
                let value = super::expanded(
                    self.shape.at(&owner),
                    self.shape.get(self.written, &owner).cloned().unwrap_or_default(),
                );
                self.shape.at(&owner).walk(&value, &mut |path, shape, value| {
                    words.extend(
                        (value.is_i64() && shape.form() != Kind::Any)
                            .then(|| choice(format!("{{{path}}}"), value.to_string())),
                    )
                });
                words
            }
            _ => Vec::new(),
        }
    }

    fn typed_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str) -> Response {
        let stored = shown(slot.value);
        let form = slot.shape.form();
        let counts = matches!(form, Kind::Integer | Kind::Number | Kind::Expression(Type::Number) | Kind::Any);
        let number = if slot.value.is_null() { slot.default.and_then(Value::as_i64) } else { slot.value.as_i64() }
            .filter(|_| counts);
        let room = ui.available_size_before_wrap().x - BUTTONS_WIDTH;
        let hint = match slot.shape.role() {
            Role::RulesText => "Written from the rules, unless you type here".into(),
            _ => slot.default.map(shown).unwrap_or_default(),
        };
        let typed = TextField {
            name,
            stored: &stored,
            hint: &hint,
            width: Some(if matches!(form, Kind::Integer | Kind::Number) || number.is_some() {
                56.0
            } else {
                room.max(56.0)
            }),
            is_multiline: slot.shape.is_prose(),
            is_code: matches!(form, Kind::Expression(_)) && number.is_none(),
            is_number: number.is_some() || slot.value.is_number(),
            is_invalid: self.has_error_at(&slot.path),
            words: Some(&|| self.words(slot)),
            ..TextField::default()
        }
        .show(ui);
        if typed.text.is_empty() && !slot.required {
            // A block lists only the fields that are set, so one of those is unset only when it is left.
            if if slot.path.len() == 1 { typed.is_changed } else { typed.is_finished && !slot.value.is_null() } {
                self.set(&slot.path, Value::Null);
            }
        } else if typed.is_changed {
            let value = match form {
                Kind::String => Some(json!(typed.text)),
                // With no type to go by, what has been text stays text: `01002` is not 1002.
                Kind::Any
                    if self
                        .entry
                        .is_some_and(|entry| holds_text(self.scene.document.saved(), &entry.kind, &slot.path)) =>
                {
                    Some(json!(typed.text))
                }
                // Half-typed, so the document keeps its last value.
                _ => parse_value(&typed.text, slot.shape).ok().filter(|value| !value.is_null() && value != ""),
            };
            for value in value {
                self.set(&slot.path, value);
            }
        }
        if let Some(entry) = self.entry.filter(|_| wants_definition(ui, &typed.response)) {
            let path = self.shape.as_written(self.written, &slot.path);
            let mut found = mentions(self.scene.pack, &entry.kind, self.written);
            found.retain(|mention| mention.path == path && !mention.is_local);
            let nearest = found.iter().find(|mention| mention.span.end >= typed.cursor).or(found.last());
            for mention in nearest {
                self.go_to(&mention.target);
            }
        }
        for number in number {
            self.stepper_ui(ui, slot, number, &typed.response);
        }
        typed.response
    }

    fn stepper_ui(&self, ui: &mut Ui, slot: &Slot<'_>, number: i64, field: &Response) {
        const POINTS_PER_STEP: f32 = 8.0;
        let pressed = |key| field.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut wanted = number.saturating_add(i64::from(pressed(Key::ArrowUp)) - i64::from(pressed(Key::ArrowDown)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (symbol, verb, step) in [("−", "Lower", -1), ("+", "Raise", 1)] {
                // The arrow keys do the same, so Tab passes these by.
                let button = ui.add(icon(ui, symbol).sense(Sense::CLICK | Sense::DRAG));
                named(ui, &button, &format!("{verb} {}", slot.path));
                if button.drag_started() {
                    ui.data_mut(|data| data.insert_temp(button.id, number));
                }
                let start = ui.data(|data| data.get_temp::<i64>(button.id)).filter(|_| button.dragged());
                if let Some((start, moved)) = start.zip(button.total_drag_delta()) {
                    wanted = start.saturating_add((moved.x / POINTS_PER_STEP) as i64);
                }
                wanted = wanted.saturating_add(
                    if button.on_hover_text(format!("{verb} by 1, or drag sideways")).clicked() { step } else { 0 },
                );
            }
        });
        let (least, most) = slot.shape.bounds();
        if wanted != number {
            self.set(&slot.path, json!(wanted.clamp(least.unwrap_or(i64::MIN), most.unwrap_or(i64::MAX))));
            forget_drafts(ui.ctx());
        }
    }
}
