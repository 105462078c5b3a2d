//! A list to pick from, by mouse or by typing.

use dossier_schema::{Choice, Id};
use egui::{Button, Key, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::icons::{ICON_SIDE, icon_picture};
use super::{Row, caption, named, take_arrow_keys, take_key};
use crate::scene::Scene;
use crate::theme::{Palette, ROW};

const ROWS_SHOWN: usize = 11;

/// A button that shows the current choice.
pub(crate) fn drop_down(text: impl Into<RichText>) -> Button<'static> {
    Button::new(text.into()).right_text(RichText::new("⏷").small().weak()).min_size(vec2(112.0, 0.0)).truncate()
}

#[derive(Default)]
pub(crate) struct Picker<'p> {
    pub name: &'p str,
    /// Marks that may follow a choice, such as the `+` of an upgraded card.
    pub suffix: Option<char>,
    pub is_wide: bool,
    /// Whether each choice is shown as its help alone, since its value would mean little.
    pub is_in_words: bool,
    pub has_icons: bool,
    /// The kind of entry that it offers to create, when what is typed names none.
    pub creates: Option<(&'p Scene<'p>, &'p str)>,
}

#[derive(Clone, Default)]
struct State {
    filter: String,
    current: usize,
}

/// What was typed in this frame. It starts the filter of a picker that has the focus and is still shut.
fn take_typing(ui: &Ui) -> String {
    let mut typed = String::new();
    ui.input_mut(|input| {
        for event in input.events.extract_if(.., |event| matches!(event, egui::Event::Text(_))) {
            if let egui::Event::Text(text) = event {
                typed.push_str(&text);
            }
        }
    });
    typed.trim_start().to_owned()
}

/// Those that start with the filter come first.
fn matching(mut options: Vec<Choice>, filter: &str) -> Vec<Choice> {
    if filter.is_empty() {
        return options;
    }
    let words = filter.to_lowercase();
    let id = words.replace(' ', "_");
    options.retain(|option| {
        let said = format!("{} {}", option.value, option.help).to_lowercase();
        words.split(' ').all(|word| said.contains(word))
    });
    options.sort_by_key(|option| {
        let is_in_value = words.split(' ').all(|word| option.value.to_lowercase().contains(word));
        let starts_alike = option.value.starts_with(&id) || option.help.to_lowercase().starts_with(&words);
        (option.value != id, !(starts_alike && is_in_value), !option.value.contains(&id), !is_in_value)
    });
    options
}

impl<'p> Picker<'p> {
    pub(crate) fn in_words(self) -> Self {
        Self { is_in_words: true, ..self }
    }

    /// It has no effect for a kind whose entries cannot be named freely.
    pub(crate) fn creating(self, scene: &'p Scene<'p>, kind: &'p str) -> Self {
        let model = scene.project.model();
        let shape = model.shape(kind);
        let is_open = model.kind(kind).is_some() && shape.under(shape.id_key()).choices().is_empty();
        Self { creates: is_open.then_some((scene, kind)), ..self }
    }

    pub(crate) fn named(name: &str) -> Picker<'_> {
        Picker { name, ..Picker::default() }
    }

    /// For choices that are long.
    pub(crate) fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// `options` is called only while the list is open. Returns the button, and the value that was picked.
    pub(crate) fn show(
        self,
        ui: &mut Ui,
        button: Button<'_>,
        options: impl FnOnce() -> Vec<Choice>,
    ) -> (Response, Option<String>) {
        let response = ui.add(button);
        named(ui, &response, self.name);
        let id = response.id.with("picker");
        let typed = if response.has_focus() && !response.clicked() { take_typing(ui) } else { String::new() };
        let is_new = response.clicked() || !typed.is_empty();
        if !typed.is_empty() {
            Popup::open_id(ui.ctx(), id.with("list"));
        }
        let mut state: State = if is_new {
            State { filter: typed, current: 0 }
        } else {
            ui.data(|data| data.get_temp(id)).unwrap_or_default()
        };
        // With the default id, a context menu on the same button would close it at the click that opens it.
        let popup = Popup::from_toggle_button_response(&response)
            .id(id.with("list"))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .gap(2.0);
        let Some(shown) = popup.show(|ui| self.list_ui(ui, &mut state, options(), is_new)) else {
            return (response, None);
        };
        ui.data_mut(|data| data.insert_temp(id, state));
        if shown.inner.is_some() {
            response.request_focus();
        }
        (response, shown.inner)
    }

    fn list_width(&self, options: &[Choice]) -> f32 {
        let has_long_help = options.iter().take(50).any(|option| option.help.len() > 24);
        if self.is_wide {
            520.0
        } else if has_long_help {
            420.0
        } else {
            280.0
        }
    }

    /// It keeps the focus. Returns whether the filter changed.
    fn filter_ui(&self, ui: &mut Ui, filter: &mut String) -> bool {
        let hint = match self.suffix {
            Some(suffix) => format!("Type to filter; end with {suffix} for an upgrade"),
            None if self.creates.is_some() => "Type to filter, or to name a new one".to_owned(),
            None => "Type to filter".to_owned(),
        };
        let field = ui.add(TextEdit::singleline(filter).hint_text(hint).desired_width(f32::INFINITY).margin(4));
        named(ui, &field, "Filter the choices");
        if !field.has_focus() {
            field.request_focus();
            // The cursor is remembered from the last time that the list was open.
            let mut editing = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            editing.cursor.set_char_range(None);
            editing.store(ui.ctx(), field.id);
        }
        field.changed()
    }

    fn list_ui(&self, ui: &mut Ui, state: &mut State, options: Vec<Choice>, is_new: bool) -> Option<String> {
        ui.set_width(self.list_width(&options));
        // The key that opens the list must not also pick from it.
        let step = if is_new { 0 } else { take_arrow_keys(ui) };
        let is_entered = !is_new && take_key(ui, Key::Enter);
        let is_filter_changed = self.filter_ui(ui, &mut state.filter);
        let stem = self.suffix.map_or(state.filter.as_str(), |suffix| state.filter.trim_end_matches(suffix));
        let marks = &state.filter[stem.len()..];
        let mut options = matching(options, stem);
        let creation = self.creation(stem, &options);
        let known = options.len();
        options.extend(creation);
        let last = options.len().saturating_sub(1);
        state.current = if is_filter_changed { 0 } else { state.current.saturating_add_signed(step).min(last) };

        let mut picked = (is_entered && !options.is_empty()).then_some(state.current);
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ROW * options.len().clamp(1, ROWS_SHOWN) as f32;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        if step != 0 || is_filter_changed || is_new {
            let top_row = state.current.saturating_sub(ROWS_SHOWN - 1);
            list = list.vertical_scroll_offset(top_row as f32 * ROW);
        }
        list.show_rows(ui, ROW, options.len(), |ui, visible| {
            if options.is_empty() {
                caption(ui, "Nothing to choose from.");
            }
            for index in visible {
                let is_clicked = self.row_ui(ui, &options[index], marks, index == state.current, index < known);
                if picked.is_none() && is_clicked {
                    picked = Some(index);
                }
            }
        });
        let picked = picked?;
        Popup::close_all(ui.ctx());
        match self.creates {
            Some((scene, kind)) if picked == known => Some(scene.create(kind, stem.trim())),
            _ => Some(format!("{}{marks}", options[picked].value)),
        }
    }

    /// The last row, which makes what has been typed, unless something is called that already.
    fn creation(&self, typed: &str, options: &[Choice]) -> Option<Choice> {
        let (scene, kind) = self.creates?;
        let id = Id::from_name(typed)?;
        let is_known =
            |option: &Choice| option.value.rsplit('.').next() == Some(&id) || option.help.eq_ignore_ascii_case(typed);
        let noun = &scene.project.model().kind(kind)?.noun;
        (!options.iter().any(is_known)).then(|| super::choice(format!("New {noun} “{}”", typed.trim()), ""))
    }

    /// Returns whether it was clicked.
    fn row_ui(&self, ui: &mut Ui, option: &Choice, marks: &str, is_selected: bool, is_known: bool) -> bool {
        let palette = Palette::of(ui);
        let (text, note) = match (is_known, self.is_in_words) {
            (false, _) => (option.value.clone(), ""),
            (true, true) => (option.help.clone(), ""),
            (true, false) => (format!("{}{marks}", option.value), option.help.as_str()),
        };
        let indent = if self.has_icons { ICON_SIDE + 8.0 } else { 0.0 };
        let color = (!is_known).then_some(palette.accent);
        let mut response = Row { text: &text, note, indent, color, is_selected, ..Row::default() }.show(ui);
        if self.has_icons
            && let Some(picture) = icon_picture(ui, &option.value, palette.accent)
        {
            let center = response.rect.left_center() + egui::vec2(8.0 + ICON_SIDE / 2.0, 0.0);
            picture.paint_at(ui, egui::Rect::from_center_size(center, egui::Vec2::splat(ICON_SIDE)));
        }
        if note.len() > 48 {
            response = response.on_hover_text(note);
        }
        response.clicked()
    }
}
