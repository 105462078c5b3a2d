//! A list to pick from, by mouse or by typing.

use dossier_schema::Choice;
use egui::{Button, Key, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{Row, caption, named, take_arrow_keys, take_key};
use crate::theme::ROW;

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
}

#[derive(Clone, Default)]
struct State {
    filter: String,
    current: usize,
}

/// Those that start with the filter come first.
fn matching(mut options: Vec<Choice>, filter: &str) -> Vec<Choice> {
    if filter.is_empty() {
        return options;
    }
    let words = filter.to_lowercase();
    let id = words.replace(' ', "_");
    options.retain(|option| {
        let is_in_value = words.split(' ').all(|word| option.value.to_lowercase().contains(word));
        is_in_value || option.help.to_lowercase().contains(&words)
    });
    options.sort_by_key(|option| (option.value != id, !option.value.starts_with(&id), !option.value.contains(&id)));
    options
}

impl Picker<'_> {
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
        let is_new = response.clicked();
        let mut state: State =
            if is_new { State::default() } else { ui.data(|data| data.get_temp(id)).unwrap_or_default() };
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
            None => "Type to filter".to_owned(),
        };
        let field = ui.add(TextEdit::singleline(filter).hint_text(hint).desired_width(f32::INFINITY).margin(4));
        named(ui, &field, "Filter the choices");
        if !field.has_focus() {
            field.request_focus();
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
        let options = matching(options, stem);
        let last = options.len().saturating_sub(1);
        state.current = if is_filter_changed { 0 } else { state.current.saturating_add_signed(step).min(last) };

        let mut picked = if is_entered { options.get(state.current) } else { None };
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
                let option = &options[index];
                let text = format!("{}{marks}", option.value);
                let row =
                    Row { text: &text, note: &option.help, is_selected: index == state.current, ..Row::default() };
                let mut response = row.show(ui);
                if option.help.len() > 48 {
                    response = response.on_hover_text(&option.help);
                }
                if picked.is_none() && response.clicked() {
                    picked = Some(option);
                }
            }
        });
        let picked = picked?;
        Popup::close_all(ui.ctx());
        Some(format!("{}{marks}", picked.value))
    }
}
