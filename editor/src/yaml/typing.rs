//! What a code editor does that a plain text box does not.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, Id, Key, TextEdit, Ui};

const INDENT: &str = "  ";

/// After an undo or a reload, puts the cursor at the end of what changed.
pub(super) fn follow_change(context: &Context, id: Id, old: &str, new: &str) {
    if old == new || old.is_empty() {
        return;
    }
    let Some(mut state) = TextEdit::load_state(context, id) else { return };
    let old_length = old.chars().count();
    let new_length = new.chars().count();
    let prefix = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
    let longest_suffix = old_length.min(new_length) - prefix;
    let from_the_end = old.chars().rev().zip(new.chars().rev());
    let suffix = from_the_end.take(longest_suffix).take_while(|(a, b)| a == b).count();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(new_length - suffix))));
    state.store(context, id);
}

/// The indent of the line that follows this one.
fn indent_after(line: &str) -> String {
    let words = line.trim_start_matches(' ');
    let mut indent = " ".repeat(line.len() - words.len());
    let opens_a_block = words.ends_with(':');
    if opens_a_block {
        indent += INDENT;
    }
    // The keys of a map in a list line up after the dash.
    let starts_a_map = words.starts_with("- id:") || (words.starts_with("- ") && opens_a_block);
    if starts_a_map {
        indent += INDENT;
    }
    indent
}

fn line_before_cursor(context: &Context, id: Id, text: &str) -> Option<String> {
    let state = TextEdit::load_state(context, id)?;
    let cursor = state.cursor.char_range()?.as_sorted_char_range().start;
    let before: String = text.chars().take(cursor.0).collect();
    before.rsplit('\n').next().map(str::to_owned)
}

/// Makes Enter keep the indent, and Tab type spaces, since YAML has no tabs.
pub(super) fn indent_keys(ui: &Ui, id: Id, text: &str) {
    let mut new_line = None;
    if ui.input(|input| input.key_pressed(Key::Enter)) {
        let line = line_before_cursor(ui.ctx(), id, text).unwrap_or_default();
        new_line = Some(format!("\n{}", indent_after(&line)));
    }
    ui.input_mut(|input| {
        for event in &mut input.events {
            match (&*event, &new_line) {
                (Event::Key { key: Key::Enter, pressed: true, .. }, Some(new_line)) => {
                    *event = Event::Paste(new_line.clone());
                }
                (Event::Key { key: Key::Tab, pressed: true, modifiers, .. }, _) if !modifiers.shift => {
                    *event = Event::Text(INDENT.into());
                }
                _ => {}
            }
        }
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_line_is_indented_as_yaml_needs() {
        let lines = ["    - armor: 5", "  effects:", "- id: a", "    - damage:", ""];
        assert_eq!(lines.map(|line| super::indent_after(line).len()), [4, 4, 2, 8, 0]);
    }
}
