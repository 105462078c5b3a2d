//! A text box that keeps what is typed while it has focus, and can complete words.

use dossier_schema::Choice;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{Context, EventFilter, Id, Key, Margin, Popup, Response, TextEdit, TextStyle, Ui};

use super::text_field::TextField;
use super::{Row, named, prose, take_arrow_keys, take_key};

const MOST_SUGGESTIONS: usize = 8;

pub(crate) struct Typed {
    pub response: Response,
    pub text: String,
    pub is_changed: bool,
    /// Whether the user has just left it, other than by Escape.
    pub is_finished: bool,
    pub is_entered: bool,
    /// The byte that the cursor is at.
    pub cursor: usize,
    /// The byte that the pointer is over.
    pub pointed: Option<usize>,
}

#[derive(Clone, Default)]
struct Draft {
    text: String,
    suggestions: Vec<Choice>,
    current: usize,
    /// The bytes that a suggestion replaces.
    word: std::ops::Range<usize>,
    /// Whether it has been clicked or typed in since it took the focus.
    is_touched: bool,
}

/// What the pointer is doing to the list of suggestions.
#[derive(Default)]
struct ListPointer {
    is_over: bool,
    clicked: Option<usize>,
}

fn draft_id(field: Id) -> Id {
    field.with("draft")
}

pub(crate) fn field_id(name: &str) -> Id {
    Id::unique(("field", name))
}

/// Makes every field show its stored text again, as it must after an undo.
pub(crate) fn forget_drafts(context: &Context) {
    context.data_mut(|data| data.remove_by_type::<Draft>());
}

/// Puts the cursor in a field, with this range of its characters selected.
pub(crate) fn focus_field(context: &Context, name: &str, selected: std::ops::Range<usize>) {
    select(context, field_id(name), selected);
}

pub(crate) fn is_field_focused(context: &Context, name: &str) -> bool {
    context.memory(|memory| memory.has_focus(field_id(name)))
}

/// Focuses any widget. A text box gets all of its text selected.
pub(crate) fn focus_widget(context: &Context, id: Id) {
    select(context, id, 0..u32::MAX as usize);
}

fn select(context: &Context, id: Id, selected: std::ops::Range<usize>) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    let range = CCursorRange::two(CCursor::new(selected.start), CCursor::new(selected.end));
    state.cursor.set_char_range(Some(range));
    state.store(context, id);
    if !context.memory(|memory| memory.has_focus(id)) {
        context.memory_mut(|memory| memory.request_focus(id));
    }
}

/// The words that what has been typed may become, with the likeliest first.
fn suggestions_for(typed: &str, words: &dyn Fn() -> Vec<Choice>) -> Vec<Choice> {
    let is_placeholder = typed.starts_with('{');
    if !is_placeholder && !typed.starts_with(char::is_alphabetic) {
        return Vec::new();
    }
    let mut found = words();
    found.retain(|word| word.value.to_lowercase().contains(typed) && word.value.starts_with('{') == is_placeholder);
    found.sort_by_key(|word| {
        // Placeholders already come with the likeliest first.
        let length = if is_placeholder { 0 } else { word.value.len() };
        (!word.value.to_lowercase().starts_with(typed), length)
    });
    // A whole word needs no help, and Enter then means what it always does.
    if found.first().is_some_and(|word| word.value.eq_ignore_ascii_case(typed)) {
        return Vec::new();
    }
    found.truncate(MOST_SUGGESTIONS);
    found
}

impl Draft {
    fn byte_of(&self, character: usize) -> usize {
        self.text.char_indices().nth(character).map_or(self.text.len(), |(at, _)| at)
    }
    fn suggest(&mut self, cursor: usize, words: &dyn Fn() -> Vec<Choice>) {
        let before = self.text[..cursor].trim_end_matches(|c: char| c.is_alphanumeric() || "_.[]".contains(c));
        let start = before.strip_suffix('{').unwrap_or(before).len();
        let typed = self.text[start..cursor].to_lowercase();
        self.word = start..cursor;
        self.suggestions = suggestions_for(&typed, words);
        self.current = 0;
    }

    fn accept(&mut self, context: &Context, id: Id, index: usize) {
        let word = std::mem::take(&mut self.suggestions).swap_remove(index).value;
        self.text.replace_range(self.word.clone(), &word);
        let end = self.text[..self.word.start + word.len()].chars().count();
        select(context, id, end..end);
    }

    /// Returns whether a suggestion was taken.
    fn take_keys(&mut self, ui: &Ui, id: Id) -> bool {
        if self.suggestions.is_empty() {
            return false;
        }
        let step = take_arrow_keys(ui);
        let is_dismissed = take_key(ui, Key::Escape);
        let is_taken = take_key(ui, Key::Tab) || take_key(ui, Key::Enter);
        self.current = self.current.saturating_add_signed(step).min(self.suggestions.len() - 1);
        if is_taken {
            self.accept(ui.ctx(), id, self.current);
        } else if is_dismissed {
            self.suggestions.clear();
        }
        is_taken
    }

    fn list_ui(&self, field: &Response) -> ListPointer {
        let popup = Popup::from_response(field).open(!self.suggestions.is_empty()).gap(2.0);
        let shown = popup.show(|ui| {
            ui.set_width(400.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut clicked = None;
            for (index, word) in self.suggestions.iter().enumerate() {
                let row =
                    Row { text: &word.value, note: &word.help, is_selected: index == self.current, ..Row::default() };
                if row.show(ui).clicked() {
                    clicked = Some(index);
                }
            }
            clicked
        });
        match shown {
            Some(shown) => ListPointer { is_over: shown.response.contains_pointer(), clicked: shown.inner },
            None => ListPointer::default(),
        }
    }
}

impl TextField<'_> {
    pub(crate) fn show(self, ui: &mut Ui) -> Typed {
        let id = field_id(self.name);
        let had_focus = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
        let mut draft = match ui.data(|data| data.get_temp::<Draft>(draft_id(id))) {
            Some(draft) if had_focus => draft,
            _ => Draft { text: self.stored.to_owned(), ..Draft::default() },
        };
        let mut is_changed = draft.take_keys(ui, id);
        let output = self.box_ui(ui, id, &mut draft, had_focus);
        let response = output.response.response;
        let characters = output.cursor_range.map_or(0, |range| range.primary.index.0);
        let cursor = draft.byte_of(characters);
        let under_pointer = response.hover_pos().map(|at| output.galley.cursor_from_pos(at - output.galley_pos));
        let pointed = under_pointer.map(|place| draft.byte_of(place.index.0));
        named(ui, &response, self.name);
        if !self.is_multiline && response.changed() {
            // A line that only wraps can still have line ends pasted into it.
            draft.text = draft.text.replace(['\n', '\r'], " ");
        }
        let is_tabbed_into =
            response.gained_focus() && !self.is_multiline && ui.input(|input| input.key_pressed(Key::Tab));
        let is_first_click = response.clicked() && !draft.is_touched;
        if is_tabbed_into || (self.is_number && is_first_click) {
            select(ui.ctx(), id, 0..draft.text.chars().count());
        }
        draft.is_touched |= response.clicked() || response.changed();
        if self.is_invalid {
            ui.painter().rect_stroke(response.rect, 4.0, (1.0, ui.visuals().error_fg_color), egui::StrokeKind::Inside);
        }

        let has_left_word = output.cursor_range.is_some() && cursor != draft.word.end;
        if response.changed()
            && let Some(words) = self.words
        {
            draft.suggest(cursor, words);
        } else if has_left_word {
            draft.suggestions.clear();
        }
        let pointer = draft.list_ui(&response);
        if let Some(index) = pointer.clicked {
            draft.accept(ui.ctx(), id, index);
            is_changed = true;
        } else if pointer.is_over && !response.has_focus() {
            // A press on the list takes the focus away, which would close the list before the click.
            response.request_focus();
        }

        let text = draft.text.clone();
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        ui.data_mut(|data| {
            if has_focus {
                data.insert_temp(draft_id(id), draft);
            } else {
                data.remove::<Draft>(draft_id(id));
            }
        });
        let is_finished = had_focus && !has_focus && !ui.input(|input| input.key_pressed(Key::Escape));
        let is_entered = is_finished && ui.input(|input| input.key_pressed(Key::Enter));
        Typed { is_changed: is_changed || response.changed(), response, text, is_finished, is_entered, cursor, pointed }
    }

    /// The box itself, without the suggestions.
    fn box_ui(&self, ui: &mut Ui, id: Id, draft: &mut Draft, had_focus: bool) -> TextEditOutput {
        let is_suggesting = !draft.suggestions.is_empty();
        let font = self.font.clone().unwrap_or_else(|| TextStyle::Body.resolve(ui.style()));
        let typing = had_focus.then_some(draft.word.end);
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            prose::galley(ui, text.as_str(), self, font.clone(), width, typing)
        };
        let mut field = if self.is_multiline {
            TextEdit::multiline(&mut draft.text).desired_rows(1)
        } else if self.speller.is_some() {
            // Only a multiline box wraps, so one line of prose is such a box that takes no Enter.
            TextEdit::multiline(&mut draft.text).desired_rows(1).return_key(None)
        } else {
            TextEdit::singleline(&mut draft.text)
        };
        if self.speller.is_some() {
            field = field.layouter(&mut layouter);
        }
        let margin = Margin::symmetric(6, if self.is_code { 4 } else { 3 });
        if self.is_bare && !had_focus && !ui.ctx().read_response(id).is_some_and(|last| last.hovered()) {
            field = field.frame(egui::Frame::NONE.inner_margin(margin));
        }
        let kept_keys = EventFilter {
            tab: is_suggesting || self.keeps_tab,
            escape: is_suggesting,
            horizontal_arrows: true,
            vertical_arrows: true,
        };
        field
            .id(id)
            .font(if self.is_code { TextStyle::Monospace } else { TextStyle::Body })
            .hint_text(self.hint.to_owned())
            .desired_width(self.width.unwrap_or(f32::INFINITY))
            .margin(margin)
            .event_filter(kept_keys)
            .show(ui)
    }
}
