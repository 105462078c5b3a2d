//! An event as one page to write on: its prompt, then each choice with what follows from it.

use dossier_schema::expedition::Limits;
use dossier_schema::expedition::campaign::MAX_CAST;
use dossier_schema::{Id, Path, count_of, sentence_case, story_text};
use dossier_validator::word_count;
use egui::{Align, FontId, Frame, Key, Layout, Margin, Modifiers, RichText, Ui, UiBuilder, vec2};
use serde_json::{Value, json};

use crate::blank;
use crate::form::{Form, Reorder, Slot};
use crate::page::Page;
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{
    TextField, block_frame, caption, column, focus_field, is_field_focused, named, quiet, removes, shown, split, title,
};

const MOST_CHOICES: usize = 3;
/// The fields that have a place of their own. The rest go under the details.
const ON_THE_PAGE: [&str; 8] = ["cast", "prompt", "choices", "beats", "if", "weight", "once", "cooldown"];

pub(super) fn page_ui(form: &mut Form<'_>, ui: &mut Ui, event: &Slot<'_>) {
    let cast = event.key("cast");
    let prompt = event.key("prompt");
    let beats = event.key("beats");
    follow_keys(form, ui, event);
    let length = format!("{} in all", count_of(words_in(event.value), "word"));
    split(ui, |ui| cast_ui(form, ui, &cast), |ui| caption(ui, length));
    form.problems_ui(ui, &cast.path);
    passage_ui(form, ui, &prompt, "What happens? Type { to name one of the cast, and Ctrl+Enter to go on.", 15.0);
    form.origin_ui(ui, &prompt);
    choices_ui(form, ui, &event.key("choices"), &beats);
    for index in 0..items(&beats).len() {
        ui.push_id(("beat", index), |ui| beat_ui(form, ui, &beats, index));
    }
    form.problems_ui(ui, &beats.path);
    ui.add_space(6.0);
    title(ui, "When it is drawn", 13.5);
    for (key, label) in [("if", "Only if"), ("weight", "Weight"), ("once", "Once"), ("cooldown", "Cooldown")] {
        form.field_ui(ui, event, key, label);
    }
    ui.add_space(6.0);
    title(ui, "Details", 13.5);
    for field in event.shape.fields().filter(|field| !field.hidden && !ON_THE_PAGE.contains(&field.key)) {
        form.field_ui(ui, event, field.key, &sentence_case(field.key));
    }
}

/// Ctrl+Enter goes to the next text of the scene, past all the buttons, and with Shift to the one before.
/// A scene with nothing written yet starts with the cursor in its prompt.
fn follow_keys(form: &Form<'_>, ui: &Ui, event: &Slot<'_>) {
    let mut texts = Vec::new();
    texts_in(event, &mut texts);
    // From a button or an effect, it goes on from the text that was last written in.
    let last_text = egui::Id::unique(("the text last written in", form.scene.page));
    if let Some((name, _)) = texts.iter().find(|(name, _)| is_field_focused(ui.ctx(), name)) {
        ui.data_mut(|data| data.insert_temp(last_text, name.clone()));
    }
    let last_name: Option<String> = ui.data(|data| data.get_temp(last_text));
    let current = texts.iter().position(|(name, _)| Some(name) == last_name.as_ref());
    let is_pressed = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Enter));
    let last_shown = egui::Id::unique("the event last shown");
    let is_just_opened = ui.data(|data| data.get_temp::<Page>(last_shown)).as_ref() != Some(form.scene.page);
    // The dialog that adds an event holds the focus for a frame after it has closed.
    let is_behind_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    if is_behind_dialog || !ui.is_enabled() {
        return;
    }
    ui.data_mut(|data| data.insert_temp(last_shown, form.scene.page.clone()));
    let wanted = if is_pressed(Modifiers::COMMAND | Modifiers::SHIFT) {
        current.unwrap_or(0).saturating_sub(1)
    } else if is_pressed(Modifiers::COMMAND) {
        let is_left_unwritten = |(name, length): &(String, usize)| *length == 0 && !is_field_focused(ui.ctx(), name);
        match current {
            Some(current) if is_left_unwritten(&texts[current]) => current,
            Some(current) => current + 1,
            None => 0,
        }
    } else if is_just_opened && words_in(event.value) == 0 {
        0
    } else {
        return;
    };
    if let Some((name, length)) = texts.get(wanted) {
        focus_field(ui.ctx(), name, *length..*length);
    }
}

/// The field's name and the length of each text in an event or a beat, in the page's order.
fn texts_in(scene: &Slot<'_>, texts: &mut Vec<(String, usize)>) {
    let mut add = |text: Slot<'_>| texts.push((text.path.to_string(), shown(text.value).chars().count()));
    add(scene.key("prompt"));
    let choices = scene.key("choices");
    for index in 0..items(&choices).len() {
        let choice = choices.item(index);
        add(choice.key("text"));
        if !choice.value["if"].is_null() {
            add(choice.key("locked"));
        }
        add(choice.key("outcome"));
        if !choice.value["check"].is_null() {
            add(choice.key("check").key("success").key("outcome"));
            add(choice.key("check").key("failure").key("outcome"));
        }
    }
    for index in 0..scene.value["beats"].as_array().map_or(0, Vec::len) {
        texts_in(&scene.key("beats").item(index), texts);
    }
}

fn items<'s>(list: &Slot<'s>) -> &'s [Value] {
    list.value.as_array().map_or(&[], Vec::as_slice)
}

/// In all of its beats, choices and checks.
fn words_in(part: &Value) -> usize {
    let own: usize = ["prompt", "text", "outcome"].iter().filter_map(|key| part[key].as_str()).map(word_count).sum();
    let lists = ["choices", "beats"].into_iter().filter_map(|key| part[key].as_array()).flatten();
    let results = ["success", "failure"].into_iter().filter_map(|key| part["check"].get(key));
    own + lists.chain(results).map(words_in).sum::<usize>()
}

fn choices_ui(form: &mut Form<'_>, ui: &mut Ui, choices: &Slot<'_>, beats: &Slot<'_>) {
    let count = items(choices).len();
    for index in 0..count {
        let frame = block_frame(ui).inner_margin(8);
        ui.push_id(index, |ui| frame.show(ui, |ui| choice_ui(form, ui, choices, index, beats)));
    }
    if count < MOST_CHOICES && ui.add(quiet(RichText::new("+ Add a choice").weak())).clicked() {
        form.reorder(Reorder::Insert(choices.path.index(count), json!({ "text": "" })));
        form.focus(choices.path.index(count).key("text"));
    }
    form.origin_ui(ui, choices);
    form.problems_ui(ui, &choices.path);
}

fn beat_ui(form: &mut Form<'_>, ui: &mut Ui, beats: &Slot<'_>, index: usize) {
    let beat = beats.item(index);
    let id = beat.key("id");
    ui.separator();
    ui.horizontal(|ui| {
        ui.weak("Beat");
        id_ui(form, ui, &id.path, &shown(id.value));
        if removes(ui, "Remove this beat", &format!("Remove {}", beat.path)) {
            form.reorder(Reorder::Remove(beat.path.clone()));
        }
    });
    form.problems_ui(ui, &id.path);
    passage_ui(form, ui, &beat.key("prompt"), "What happens next?", 15.0);
    choices_ui(form, ui, &beat.key("choices"), beats);
    form.fields_ui(ui, &beat, &|_| false);
}

/// A role or a beat is renamed when its box is left, wherever the event names it.
fn id_ui(form: &Form<'_>, ui: &mut Ui, path: &Path, stored: &str) {
    let field = TextField { name: &path.to_string(), stored, width: Some(92.0), is_code: true, ..TextField::default() };
    let typed = field.show(ui);
    if typed.is_finished
        && let Some(id) = Id::from_name(&typed.text)
        && *id != *stored
    {
        form.rename_inner(ui, path, stored, &id);
    }
}

/// Returns whether the button that adds this field was clicked.
fn adds(ui: &mut Ui, label: &str, field: &Slot<'_>) -> bool {
    if !field.value.is_null() {
        return false;
    }
    let button = ui.add(quiet(RichText::new(label).small().weak()));
    named(ui, &button, &format!("Add {}", field.path));
    button.clicked()
}

/// The beat that follows a choice or a check's result, or else a button that makes a new one follow.
fn then_ui(form: &mut Form<'_>, ui: &mut Ui, holder: &Slot<'_>, beats: &Slot<'_>) {
    let then = holder.key("then");
    if !then.value.is_null() {
        return form.field_ui(ui, holder, "then", "Goes on to");
    }
    if adds(ui, "+ Next beat", &then) {
        let id = blank::unused("next", |id| items(beats).iter().any(|beat| beat["id"] == id));
        let path = beats.path.index(items(beats).len());
        form.reorder(Reorder::Insert(path.clone(), json!({ "id": id, "prompt": "" })));
        form.set(&then.path, json!(id));
        form.focus(path.key("prompt"));
    }
}

fn check_ui(form: &mut Form<'_>, ui: &mut Ui, check: &Slot<'_>, beats: &Slot<'_>) {
    ui.horizontal(|ui| {
        title(ui, "Check", 13.5);
        if removes(ui, "Remove this check", &format!("Remove {}", check.path)) {
            form.set(&check.path, Value::Null);
        }
    });
    form.field_ui(ui, check, "percent", "Odds, in %");
    let palette = Palette::of(ui);
    for (key, label, color) in [("success", "If it succeeds", palette.good), ("failure", "If it fails", palette.bad)] {
        let result = check.key(key);
        ui.push_id(key, |ui| {
            ui.label(RichText::new(label).size(12.0).color(color));
            passage_ui(form, ui, &result.key("outcome"), "What comes of it?", 13.5);
            form.value_ui(ui, &result.key("effects"));
            then_ui(form, ui, &result, beats);
        });
    }
    form.fields_ui(ui, check, &|_| false);
}
fn cast_ui(form: &mut Form<'_>, ui: &mut Ui, cast: &Slot<'_>) {
    let roles: Vec<String> = cast.value.as_array().into_iter().flatten().map(shown).collect();
    ui.weak("Cast");
    for (index, role) in roles.iter().enumerate() {
        let path = cast.path.index(index);
        id_ui(form, ui, &path, role);
        ui.add_space(-8.0);
        if removes(ui, "Remove this role", &format!("Remove {path}")) {
            form.set(&path, Value::Null);
        }
    }
    if roles.len() < MAX_CAST && ui.add(quiet(RichText::new("+ Role").weak())).clicked() {
        let path = cast.path.index(roles.len());
        let role = blank::unused("role", |id| roles.iter().any(|role| role == id));
        focus_field(ui.ctx(), &path.to_string(), 0..role.len());
        form.reorder(Reorder::Insert(path, json!(role)));
    }
}

/// Prose, with its length against the terminal's limit.
fn passage_ui(form: &mut Form<'_>, ui: &mut Ui, passage: &Slot<'_>, hint: &str, size: f32) {
    // A warning's mark goes beside the top of the scope that it is in.
    ui.scope(|ui| passage_rows_ui(form, ui, passage, hint, size));
}

fn passage_rows_ui(form: &mut Form<'_>, ui: &mut Ui, passage: &Slot<'_>, hint: &str, size: f32) {
    let text = passage.value.as_str().unwrap_or_default();
    let look = TextField {
        hint,
        font: Some(FontId::proportional(size)),
        is_bare: passage.path.len() > 1,
        ..TextField::default()
    };
    form.prose_ui(ui, passage, look);
    let length = story_text::longest(&story_text::parse(text));
    let most = form.scene.pack.get::<Limits>(Limits::ID).map(|limits| usize::from(limits.passage_length));
    let palette = Palette::of(ui);
    let color = if most.is_some_and(|most| length > most) { palette.accent } else { palette.subdued };
    let of_most = most.map(|most| format!(" of {most}")).unwrap_or_default();
    let counts = format!("{} · {length}{of_most} characters", count_of(word_count(text), "word"));
    ui.add_space(-4.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 10.0), Layout::right_to_left(Align::Min), |ui| {
        ui.label(RichText::new(counts).size(10.5).color(color));
    });
    form.problems_ui(ui, &passage.path);
}

fn choice_ui(form: &mut Form<'_>, ui: &mut Ui, choices: &Slot<'_>, index: usize, beats: &Slot<'_>) {
    let choice = choices.item(index);
    let check = choice.key("check");
    let length = choices.value.as_array().map_or(0, Vec::len);
    let condition = choice.key("if");
    ui.set_min_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 3.0;
    let corner_rect = ui.horizontal_top(|ui| first_line_ui(form, ui, &choice, index + 1)).inner;
    form.problems_ui(ui, &choice.key("text").path);
    Frame::NONE.inner_margin(Margin { left: 16, ..Margin::ZERO }).show(ui, |ui| {
        if !condition.value.is_null() {
            form.field_ui(ui, &choice, "if", "Only if");
            form.field_ui(ui, &choice, "locked", "If not, say");
        }
        passage_ui(form, ui, &choice.key("outcome"), "What comes of it?", 13.5);
        form.value_ui(ui, &choice.key("effects"));
        if !check.value.is_null() {
            check_ui(form, ui, &check, beats);
        }
        if choice.key("then").value.is_null() {
            // With a check, each of its results has the button.
            if check.value.is_null() {
                ui.horizontal(|ui| {
                    if adds(ui, "+ Check", &check) {
                        form.start(&check.path, json!({ "percent": 50 }));
                    }
                    then_ui(form, ui, &choice, beats);
                });
            }
        } else {
            then_ui(form, ui, &choice, beats);
            if adds(ui, "+ Check", &check) {
                form.start(&check.path, json!({ "percent": 50 }));
            }
        }
        form.fields_ui(ui, &choice, &|_| false);
    });
    // The buttons are added last, so that Tab leads from the choice's text straight to its outcome.
    let mut corner = ui.new_child(UiBuilder::new().max_rect(corner_rect).layout(Layout::right_to_left(Align::Center)));
    corner.spacing_mut().item_spacing.x = 0.0;
    form.list_buttons_ui(&mut corner, &choice, (&choices.path, index, length));
    if adds(&mut corner, "+ Only if", &condition) {
        form.start(&condition.path, json!("gold >= 50"));
    }
    form.problems_ui(ui, &choice.path);
}

/// A choice's number and text. Returns the room that is kept for its buttons.
fn first_line_ui(form: &mut Form<'_>, ui: &mut Ui, choice: &Slot<'_>, number: usize) -> egui::Rect {
    const BUTTONS_WIDTH: f32 = 116.0;
    ui.spacing_mut().item_spacing.x = 0.0;
    let number = RichText::new(number.to_string()).font(strong_font(14.0)).color(Palette::of(ui).accent);
    column(ui, 16.0, |ui| ui.label(number));
    let look = TextField {
        hint: "What can the player do?",
        width: Some(ui.available_width() - BUTTONS_WIDTH),
        font: Some(strong_font(14.0)),
        is_bare: true,
        ..TextField::default()
    };
    form.prose_ui(ui, &choice.key("text"), look);
    let (_, rest) = ui.allocate_space(vec2(ui.available_width(), ROW));
    rest
}
