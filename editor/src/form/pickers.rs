//! Colors, fonts, icons and pictures: each can be typed, or picked.

use dossier_render::{builtin_template, parse_color};
use dossier_schema::{Choice, Icon, TemplateBase, Widget, word_for};
use egui::{Response, Ui};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::commands::Command;
use crate::looks::{AssetUse, add_file_task};
use crate::widgets::{Picker, TextField, choice, forget_drafts, icon, named, shown};

/// Among the choices, it asks for a file.
const ADD_A_FILE: &str = "Add a file…";
const BUNDLED_FONTS: [&str; 4] = ["sans", "bold", "italic", "condensed"];

impl Form<'_> {
    /// The template's `colors` or `fonts`, with those of the one that it is based on.
    fn named_in_template(&self, key: &str) -> serde_json::Map<String, Value> {
        let base: Option<TemplateBase> = dossier_schema::typed::read(&self.written["based_on"]).ok();
        let inherited = base.map(builtin_template).unwrap_or_default();
        [&inherited[key], &self.written[key]]
            .into_iter()
            .filter_map(Value::as_object)
            .flatten()
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect()
    }

    fn offers(&self, widget: Widget, purpose: Option<AssetUse>) -> Vec<Choice> {
        let is_template = self.entry.is_some();
        let names = |key: &str, help: &str| {
            self.named_in_template(key).keys().map(|name| choice(name, help)).collect::<Vec<_>>()
        };
        let mut offers: Vec<Choice> =
            purpose.map(|_| choice(ADD_A_FILE, "It is copied into the pack")).into_iter().collect();
        match widget {
            Widget::Color => offers.extend(names("colors", "")),
            Widget::Font if is_template => {
                offers.extend(names("fonts", "The template's"));
                offers.extend(BUNDLED_FONTS.map(|font| choice(font, "Built in")));
            }
            Widget::Icon => {
                let own = self.scene.project.manifest().icons.keys().filter(|_| is_template);
                offers.extend(own.map(|symbol| choice(symbol, "The pack's")));
                offers.extend(Icon::ALL.iter().map(|icon| choice(word_for(icon), "")));
            }
            Widget::Picture => offers.push(choice("{face.art}", "The entry's own picture")),
            Widget::Font => {}
        }
        let files = self.scene.project.layers().flat_map(|layer| layer.assets().keys());
        offers.extend(
            files.filter(|file| purpose.is_some_and(|purpose| purpose.takes(file))).map(|file| choice(file, "")),
        );
        offers
    }

    /// What a color comes to, if that does not depend on the card.
    fn resolved(&self, color: &str) -> Option<[u8; 4]> {
        const MOST_HOPS: usize = 4;
        let mut color = color;
        for _ in 0..MOST_HOPS {
            let named = &self.written["colors"][color];
            let Some(next) = named.as_str().or(named["color"].as_str()) else { break };
            color = next;
        }
        parse_color(color)
    }

    fn swatch_ui(&self, ui: &mut Ui, slot: &Slot<'_>, stored: &str) {
        let known = self.resolved(stored);
        let [red, green, blue, _] = known.unwrap_or([128; 4]);
        let mut color = [red, green, blue];
        let swatch = ui.scope(|ui| {
            ui.spacing_mut().interact_size.x = 26.0;
            ui.set_opacity(if known.is_some() { 1.0 } else { 0.3 });
            ui.color_edit_button_srgb(&mut color)
        });
        named(ui, &swatch.inner, &format!("Mix {}", slot.path));
        if swatch.inner.changed() {
            let [red, green, blue] = color;
            self.set(&slot.path, json!(format!("#{red:02x}{green:02x}{blue:02x}")));
            forget_drafts(ui.ctx());
        }
    }

    pub(super) fn widget_ui(&self, ui: &mut Ui, slot: &Slot<'_>, name: &str, widget: Widget) -> Response {
        let stored = shown(slot.value);
        let purpose = match widget {
            Widget::Color => None,
            Widget::Font => Some(AssetUse::Font),
            Widget::Icon => Some(AssetUse::Icon),
            Widget::Picture => Some(AssetUse::Picture),
        };
        if widget == Widget::Color {
            self.swatch_ui(ui, slot, &stored);
        }
        // The picker's button and the one that removes the field follow on the same row.
        let room = ui.available_size_before_wrap().x - 72.0;
        let width = room.clamp(72.0, if purpose.is_some() { 260.0 } else { 110.0 });
        let field = TextField {
            name,
            stored: &stored,
            width: Some(width),
            is_invalid: self.has_error_at(&slot.path),
            ..TextField::default()
        };
        let typed = field.show(ui);
        self.store_typed(slot, &typed);
        if purpose.is_none() && self.entry.is_none() {
            return typed.response;
        }

        let picker_name = format!("Pick {name}");
        let picker = Picker { name: &picker_name, has_icons: widget == Widget::Icon, ..Picker::default() };
        let button = icon(ui, "⏷");
        match (picker.show(ui, button, || self.offers(widget, purpose)).1, purpose) {
            (Some(picked), Some(purpose)) if picked == ADD_A_FILE => {
                self.scene.send(Command::Ask(add_file_task(purpose, self.entry.cloned(), slot.path.clone())));
            }
            (Some(picked), _) => {
                self.set(&slot.path, json!(picked));
                forget_drafts(ui.ctx());
            }
            (None, _) => {}
        }
        typed.response
    }
}
