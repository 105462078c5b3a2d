//! What a code editor does that a plain text box does not.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, Id, Key, TextEdit, Ui};

const INDENT: &str = "  ";

/// After an undo or a reload, puts the cursor at the end of what changed.
pub(super) fn follow_change(context: &Context, id: Id, old: &str, new: &str) {
    let Some(mut state) = TextEdit::load_state(context, id).filter(|_| old != new && !old.is_empty()) else { return };
    let old_length = old.chars().count();
    let new_length = new.chars().count();
    let prefix = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
    let suffix = old
        .chars()
        .rev()
        .zip(new.chars().rev())
        .take(old_length.min(new_length) - prefix)
        .take_while(|(a, b)| a == b)
        .count();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(new_length - suffix))));
    state.store(context, id);
}

/// The indent of the line that follows this one.
fn indent_after(line: &str) -> String {
    let words = line.trim_start_matches(' ');
    let opens = usize::from(words.ends_with(':'));
    let starts_a_map = usize::from(words.starts_with("- id:") || words.starts_with("- ") && opens == 1);
    " ".repeat(line.len() - words.len()) + &INDENT.repeat(opens + starts_a_map)
}

/// Makes Enter keep the indent, and Tab type spaces, since YAML has no tabs.
pub(super) fn indent_keys(ui: &Ui, id: Id, text: &str) {
    let line = || {
        let cursor = TextEdit::load_state(ui.ctx(), id)?.cursor.char_range()?.as_sorted_char_range().start;
        Some(text.chars().take(cursor.0).collect::<String>().rsplit('\n').next()?.to_owned())
    };
    let new_line = ui
        .input(|input| input.key_pressed(Key::Enter))
        .then(|| format!("\n{}", indent_after(&line().unwrap_or_default())));
    ui.input_mut(|input| {
        for event in &mut input.events {
            match (&*event, &new_line) {
                (Event::Key { key: Key::Enter, pressed: true, .. }, Some(new_line)) => {
                    *event = Event::Paste(new_line.clone())
                }
                (Event::Key { key: Key::Tab, pressed: true, modifiers, .. }, _) if !modifiers.shift => {
                    *event = Event::Text(INDENT.into())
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
