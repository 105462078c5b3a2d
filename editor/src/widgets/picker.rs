//! A list to pick from, by mouse or by typing.

use dossier_schema::Choice;
use egui::{Button, Key, Modifiers, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{Row, caption, named};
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
    let words = filter.to_lowercase();
    let id = filter.to_lowercase().replace(' ', "_");
    if !filter.is_empty() {
        options.retain(|option| {
            words.split(' ').all(|word| option.value.to_lowercase().contains(word))
                || option.help.to_lowercase().contains(&words)
        });
        options.sort_by_key(|option| (option.value != id, !option.value.starts_with(&id), !option.value.contains(&id)));
    }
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
        let mut state: State = ui.data(|data| data.get_temp(id)).filter(|_| !response.clicked()).unwrap_or_default();
        // With the default id, a context menu on the same button would close it at the click that opens it.
        let popup = Popup::from_toggle_button_response(&response)
            .id(id.with("list"))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .gap(2.0);
        let picked =
            popup.show(|ui| self.list_ui(ui, &mut state, options(), response.clicked())).map(|shown| shown.inner);
        if picked.is_some() {
            ui.data_mut(|data| data.insert_temp(id, state));
        }
        let picked = picked.flatten().inspect(|_| response.request_focus());
        (response, picked)
    }

    fn list_ui(&self, ui: &mut Ui, state: &mut State, options: Vec<Choice>, is_new: bool) -> Option<String> {
        let has_long_help = options.iter().take(50).any(|option| option.help.len() > 24);
        ui.set_width(if self.is_wide {
            520.0
        } else if has_long_help {
            420.0
        } else {
            280.0
        });

        let pressed = |key| !is_new && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let step = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
        let is_entered = pressed(Key::Enter);
        let hint = self
            .suffix
            .map_or("Type to filter".into(), |suffix| format!("Type to filter; end with {suffix} for an upgrade"));
        let field =
            ui.add(TextEdit::singleline(&mut state.filter).hint_text(hint).desired_width(f32::INFINITY).margin(4));
        named(ui, &field, "Filter the choices");
        if !field.has_focus() {
            field.request_focus();
        }
        let stem = self.suffix.map_or(state.filter.as_str(), |suffix| state.filter.trim_end_matches(suffix));
        let options = matching(options, stem);
        let marks = &state.filter[stem.len()..];
        state.current = if field.changed() {
            0
        } else {
            state.current.saturating_add_signed(step).min(options.len().saturating_sub(1))
        };
        let mut picked = options.get(state.current).filter(|_| is_entered);
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ROW * options.len().clamp(1, ROWS_SHOWN) as f32;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        if step != 0 || field.changed() || is_new {
            list = list.vertical_scroll_offset(state.current.saturating_sub(ROWS_SHOWN - 1) as f32 * ROW);
        }
        list.show_rows(ui, ROW, options.len(), |ui, visible| {
            if options.is_empty() {
                caption(ui, "Nothing to choose from.");
            }
            for index in visible {
                let Choice { value, help } = &options[index];
                let row = Row {
                    text: &format!("{value}{marks}"),
                    note: help,
                    is_selected: index == state.current,
                    ..Row::default()
                }
                .show(ui);
                let row = if help.len() > 48 { row.on_hover_text(help) } else { row };
                picked = picked.or(row.clicked().then(|| &options[index]));
            }
        });
        picked.inspect(|_| Popup::close_all(ui.ctx())).map(|option| format!("{}{marks}", option.value))
    }
}
