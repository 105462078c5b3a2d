//! An event as one page to write on: its prompt, then each choice with what follows from it.

use dossier_schema::expedition::Limits;
use dossier_schema::expedition::campaign::MAX_CAST;
use dossier_schema::{Id, count_of, sentence_case};
use dossier_validator::word_count;
use egui::{Align, FontId, Frame, Layout, Margin, RichText, Ui, UiBuilder, vec2};
use serde_json::{Value, json};

use crate::blank;
use crate::form::{Form, Reorder, Slot};
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{
    TextField, block_frame, caption, column, focus_field, named, quiet, removes, shown, split, title,
};

const MOST_CHOICES: usize = 3;
/// The fields that have a place of their own. The rest go under the details.
const ON_THE_PAGE: [&str; 6] = ["cast", "prompt", "choices", "if", "weight", "once"];

pub(super) fn page_ui(form: &mut Form<'_>, ui: &mut Ui, event: &Slot<'_>) {
    let cast = event.key("cast");
    let prompt = event.key("prompt");
    let choices = event.key("choices");
    let listed = choices.value.as_array().map_or(&[][..], Vec::as_slice);
    let told = listed.iter().flat_map(|choice| [&choice["text"], &choice["outcome"]]).chain([prompt.value]);
    let words: usize = told.filter_map(Value::as_str).map(word_count).sum();
    let length = format!("{} in all", count_of(words, "word"));
    split(ui, |ui| cast_ui(form, ui, &cast), |ui| caption(ui, length));
    form.problems_ui(ui, &cast.path);
    passage_ui(form, ui, &prompt, "What happens? Type { to name one of the cast.", 15.0);
    form.origin_ui(ui, &prompt);
    for index in 0..listed.len() {
        ui.push_id(index, |ui| block_frame(ui).inner_margin(8).show(ui, |ui| choice_ui(form, ui, &choices, index)));
    }
    if listed.len() < MOST_CHOICES && ui.add(quiet(RichText::new("+ Add a choice").weak())).clicked() {
        form.reorder(Reorder::Insert(choices.path.index(listed.len()), json!({ "text": "" })));
        form.focus(choices.path.index(listed.len()).key("text"));
    }
    form.origin_ui(ui, &choices);
    form.problems_ui(ui, &choices.path);
    ui.add_space(6.0);
    title(ui, "When it is drawn", 13.5);
    for (key, label) in [("if", "Only if"), ("weight", "Weight"), ("once", "Once")] {
        form.field_ui(ui, event, key, label);
    }
    ui.add_space(6.0);
    title(ui, "Details", 13.5);
    for field in event.shape.fields().filter(|field| !field.hidden && !ON_THE_PAGE.contains(&field.key)) {
        form.field_ui(ui, event, field.key, &sentence_case(field.key));
    }
}

/// A role is renamed when its box is left, wherever the event names it.
fn cast_ui(form: &mut Form<'_>, ui: &mut Ui, cast: &Slot<'_>) {
    let roles: Vec<String> = cast.value.as_array().into_iter().flatten().map(shown).collect();
    ui.weak("Cast");
    for (index, role) in roles.iter().enumerate() {
        let path = cast.path.index(index);
        let field = TextField {
            name: &path.to_string(),
            stored: role,
            width: Some(92.0),
            is_code: true,
            ..TextField::default()
        };
        let typed = field.show(ui);
        if typed.is_finished
            && let Some(id) = Id::from_name(&typed.text)
            && *id != **role
        {
            form.rename_inner(ui, &path, role, &id);
        }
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
    let text = passage.value.as_str().unwrap_or_default();
    let look = TextField {
        hint,
        font: Some(FontId::proportional(size)),
        is_bare: passage.path.len() > 1,
        ..TextField::default()
    };
    form.prose_ui(ui, passage, look);
    let length = text.chars().count();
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

fn choice_ui(form: &mut Form<'_>, ui: &mut Ui, choices: &Slot<'_>, index: usize) {
    let choice = choices.item(index);
    let length = choices.value.as_array().map_or(0, Vec::len);
    let condition = choice.key("if");
    ui.set_min_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 3.0;
    let corner_rect = ui.horizontal_top(|ui| first_line_ui(form, ui, &choice, index + 1)).inner;
    form.problems_ui(ui, &choice.key("text").path);
    Frame::NONE.inner_margin(Margin { left: 16, ..Margin::ZERO }).show(ui, |ui| {
        if !condition.value.is_null() {
            form.field_ui(ui, &choice, "if", "Only if");
        }
        passage_ui(form, ui, &choice.key("outcome"), "What comes of it?", 13.5);
        form.value_ui(ui, &choice.key("effects"));
        form.fields_ui(ui, &choice, &|_| false);
    });
    // The buttons are added last, so that Tab leads from the choice's text straight to its outcome.
    let mut corner = ui.new_child(UiBuilder::new().max_rect(corner_rect).layout(Layout::right_to_left(Align::Center)));
    corner.spacing_mut().item_spacing.x = 0.0;
    form.list_buttons_ui(&mut corner, &choice, (&choices.path, index, length));
    if condition.value.is_null() {
        let button = corner.add(quiet(RichText::new("+ Only if").small().weak()));
        named(ui, &button, &format!("Add {}", condition.path));
        if button.clicked() {
            form.start(&condition.path, json!("gold >= 50"));
        }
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
