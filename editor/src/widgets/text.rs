//! A text box that keeps what is typed while it has focus, and can complete words.

use dossier_schema::Choice;
use dossier_validator::Speller;
use egui::text::{CCursor, CCursorRange};
use egui::{Context, EventFilter, FontId, Id, Key, Margin, Modifiers, Popup, Response, TextEdit, TextStyle, Ui};

use super::{Row, named, prose};

const MOST_SUGGESTIONS: usize = 8;

#[derive(Default)]
pub(crate) struct TextField<'f> {
    /// What screen readers call it. No two fields on a page have the same.
    pub name: &'f str,
    pub stored: &'f str,
    pub hint: &'f str,
    /// All the room there is by default.
    pub width: Option<f32>,
    pub is_multiline: bool,
    pub is_code: bool,
    /// A number is replaced more often than it is mended, so the first click in it selects all of it.
    pub is_number: bool,
    pub is_invalid: bool,
    /// Whether Tab is left to the caller, and does not move the focus.
    pub keeps_tab: bool,
    /// The words on offer. It is called only while one is being typed.
    pub words: Option<&'f dyn Fn() -> Vec<Choice>>,
    /// Makes it prose: it wraps, and its placeholders and misspellings are marked.
    pub speller: Option<&'f Speller>,
    /// The font of prose, if it is not the usual one.
    pub font: Option<FontId>,
    /// Whether it has no box until it is pointed at.
    pub is_bare: bool,
}

pub(crate) struct Typed {
    pub response: Response,
    pub text: String,
    pub is_changed: bool,
    /// Whether the user has just left it, other than by Escape.
    pub is_finished: bool,
    pub is_entered: bool,
    /// The byte that the cursor is at.
    pub cursor: usize,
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

fn draft_id(field: Id) -> Id {
    field.with("draft")
}

fn field_id(name: &str) -> Id {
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

/// Focuses any widget. A text box gets all of its text selected.
pub(crate) fn focus_widget(context: &Context, id: Id) {
    select(context, id, 0..u32::MAX as usize);
}

fn select(context: &Context, id: Id, selected: std::ops::Range<usize>) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(selected.start), CCursor::new(selected.end))));
    state.store(context, id);
    if !context.memory(|memory| memory.has_focus(id)) {
        context.memory_mut(|memory| memory.request_focus(id));
    }
}

impl Draft {
    fn suggest(&mut self, cursor: usize, words: &dyn Fn() -> Vec<Choice>) {
        let before = self.text[..cursor].trim_end_matches(|c: char| c.is_alphanumeric() || "_.[]".contains(c));
        self.word = before.strip_suffix('{').unwrap_or(before).len()..cursor;
        let typed = self.text[self.word.clone()].to_lowercase();
        let mut found = if typed.starts_with(|c: char| c.is_alphabetic() || c == '{') { words() } else { Vec::new() };
        found.retain(|word| word.value.contains(&typed) && word.value.starts_with('{') == typed.starts_with('{'));
        // Placeholders come with the likeliest first.
        found.sort_by_key(|word| {
            (!word.value.starts_with(&typed), if typed.starts_with('{') { 0 } else { word.value.len() })
        });
        // A whole word needs no help, and Enter then means what it always does.
        found.truncate(if found.first().is_some_and(|word| word.value == typed) { 0 } else { MOST_SUGGESTIONS });
        self.suggestions = found;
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
        let pressed =
            |key| !self.suggestions.is_empty() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let down = pressed(Key::ArrowDown);
        let up = pressed(Key::ArrowUp);
        let is_dismissed = pressed(Key::Escape);
        let is_taken = pressed(Key::Tab) || pressed(Key::Enter);
        self.current = self
            .current
            .saturating_add_signed(isize::from(down) - isize::from(up))
            .min(self.suggestions.len().saturating_sub(1));
        if is_taken {
            self.accept(ui.ctx(), id, self.current);
        } else if is_dismissed {
            self.suggestions.clear();
        }
        is_taken
    }

    /// Returns whether the pointer is on the list, and the suggestion that was clicked.
    fn list_ui(&self, field: &Response) -> (bool, Option<usize>) {
        let shown = Popup::from_response(field).open(!self.suggestions.is_empty()).gap(2.0).show(|ui| {
            ui.set_width(400.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let row = |(index, word): (usize, &Choice)| {
                Row { text: &word.value, note: &word.help, is_selected: index == self.current, ..Row::default() }
                    .show(ui)
                    .clicked()
                    .then_some(index)
            };
            self.suggestions.iter().enumerate().filter_map(row).max()
        });
        shown.map_or((false, None), |shown| (shown.response.contains_pointer(), shown.inner))
    }
}

impl TextField<'_> {
    pub(crate) fn show(self, ui: &mut Ui) -> Typed {
        let id = field_id(self.name);
        let had_focus = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
        let known = ui.data(|data| data.get_temp::<Draft>(draft_id(id))).filter(|_| had_focus);
        let mut draft = known.unwrap_or_else(|| Draft { text: self.stored.to_owned(), ..Draft::default() });
        let mut is_changed = draft.take_keys(ui, id);
        let is_suggesting = !draft.suggestions.is_empty();
        let font = self.font.unwrap_or_else(|| TextStyle::Body.resolve(ui.style()));
        let typing = draft.word.end * usize::from(had_focus);
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            prose::galley(ui, text.as_str(), self.speller, font.clone(), width, typing)
        };
        let mut field = match (self.is_multiline, self.speller) {
            (false, None) => TextEdit::singleline(&mut draft.text),
            (false, Some(_)) => TextEdit::multiline(&mut draft.text).desired_rows(1).return_key(None),
            (true, _) => TextEdit::multiline(&mut draft.text).desired_rows(1),
        };
        if self.speller.is_some() {
            field = field.layouter(&mut layouter);
        }
        let margin = Margin::symmetric(6, if self.is_code { 4 } else { 3 });
        if self.is_bare && !had_focus && !ui.ctx().read_response(id).is_some_and(|last| last.hovered()) {
            field = field.frame(egui::Frame::NONE.inner_margin(margin));
        }
        let output = field
            .id(id)
            .font(if self.is_code { TextStyle::Monospace } else { TextStyle::Body })
            .hint_text(self.hint.to_owned())
            .desired_width(self.width.unwrap_or(f32::INFINITY))
            .margin(margin)
            .event_filter(EventFilter {
                tab: is_suggesting || self.keeps_tab,
                escape: is_suggesting,
                horizontal_arrows: true,
                vertical_arrows: true,
            })
            .show(ui);
        let response = output.response.response;
        let characters = output.cursor_range.map_or(0, |range| range.primary.index.0);
        let cursor = draft.text.char_indices().nth(characters).map_or(draft.text.len(), |(at, _)| at);
        named(ui, &response, self.name);
        if !self.is_multiline && response.changed() {
            // A line that only wraps can still have line ends pasted into it.
            draft.text = draft.text.replace(['\n', '\r'], " ");
        }
        if response.gained_focus() && !self.is_multiline && ui.input(|input| input.key_pressed(Key::Tab)) {
            select(ui.ctx(), id, 0..draft.text.chars().count());
        }
        if self.is_number && response.clicked() && !draft.is_touched {
            select(ui.ctx(), id, 0..draft.text.chars().count());
        }
        draft.is_touched |= response.clicked() || response.changed();
        if self.is_invalid {
            ui.painter().rect_stroke(response.rect, 4.0, (1.0, ui.visuals().error_fg_color), egui::StrokeKind::Inside);
        }
        match self.words.filter(|_| response.changed()) {
            Some(words) => draft.suggest(cursor, words),
            None if cursor != draft.word.end && output.cursor_range.is_some() => draft.suggestions.clear(),
            None => {}
        }
        let (is_on_list, clicked) = draft.list_ui(&response);
        if let Some(index) = clicked {
            draft.accept(ui.ctx(), id, index);
            is_changed = true;
        } else if is_on_list && !response.has_focus() {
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
        Typed { is_changed: is_changed || response.changed(), response, text, is_finished, is_entered, cursor }
    }
}
