//! The house widgets.

mod chart;
mod icons;
mod picker;
mod plots;
mod prose;
mod row;
mod text;
mod text_field;

use dossier_engine::{Emphasis, LogLine};
use dossier_schema::Choice;
use egui::{
    Align, Button, Color32, Frame, Key, Label, Layout, Modifiers, Response, RichText, Sense, Ui, WidgetInfo, vec2,
};
pub(crate) use icons::{icon_picture, pixels};

pub(crate) use chart::{Series, bar_chart};
pub(crate) use dossier_schema::plain_text as shown;
pub(crate) use picker::{Picker, drop_down};
pub(crate) use plots::{axis_label, charts_ui, still_plot, swatch_ui};
pub(crate) use row::Row;
pub(crate) use text::{Typed, field_id, focus_field, focus_widget, forget_drafts, is_field_focused};
pub(crate) use text_field::TextField;

use crate::theme::{PADDING, Palette, ROW, strong_font};

pub(crate) fn panel_frame(fill: Color32) -> Frame {
    Frame::NONE.fill(fill).inner_margin(PADDING)
}

/// A raised area that groups a few things.
pub(crate) fn block_frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    Frame::NONE.fill(palette.block).stroke((1.0, palette.line)).corner_radius(6).inner_margin(10)
}

pub(crate) fn title(ui: &mut Ui, text: &str, size: f32) -> Response {
    ui.add(Label::new(RichText::new(text).font(strong_font(size)).color(Palette::of(ui).strong)).truncate())
}

/// A row of tabs. Returns whether the choice changed.
pub(crate) fn tabs<T: Copy + PartialEq>(ui: &mut Ui, current: &mut T, all: &[(T, &str)]) -> bool {
    let palette = Palette::of(ui);
    let before = *current;
    Frame::NONE.fill(palette.block).stroke((1.0, palette.line)).corner_radius(5).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut all = all.to_vec();
        if ui.layout().prefer_right_to_left() {
            all.reverse();
        }
        for (tab, label) in all {
            if ui.add(Button::selectable(*current == tab, label).stroke(egui::Stroke::NONE)).clicked() {
                *current = tab;
            }
        }
    });
    *current != before
}

/// Why a view has nothing to show.
pub(crate) fn fault_ui(ui: &mut Ui, why: &str) {
    ui.add(Label::new(with_code(&sentence(why), 12.5, Palette::of(ui).bad)).wrap());
}

/// A small, subdued remark.
pub(crate) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap())
}

/// One line with `left` at its start, cut short if `right` needs the room. `right` is laid out from the end.
pub(crate) fn split<R>(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui) -> R) -> R {
    let line = |ui: &mut Ui| {
        let result = right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), left);
        result
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::right_to_left(Align::Center), line).inner
}

/// The same with `width` kept for `right`, so that both are laid out, and Tab goes through them, as they are read.
pub(crate) fn split_in_order(ui: &mut Ui, width: f32, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let room = (ui.available_width() - width - ui.spacing().item_spacing.x).max(0.0);
        column(ui, room, left);
        ui.spacing_mut().item_spacing.x = 0.0;
        right(ui);
    });
}

/// A title, with `right` at the end of its line.
pub(crate) fn title_line<R>(ui: &mut Ui, text: &str, size: f32, right: impl FnOnce(&mut Ui) -> R) -> R {
    let title_ui = |ui: &mut Ui| {
        title(ui, text, size);
    };
    split(ui, title_ui, right)
}

/// A cell of a fixed width, so that what follows lines up.
pub(crate) fn column<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let cell = |ui: &mut Ui| {
        ui.set_min_width(width);
        add(ui)
    };
    ui.allocate_ui_with_layout(vec2(width, ROW), Layout::left_to_right(Align::Center), cell).inner
}

/// What a view shows in place of nothing.
pub(crate) fn empty_state(ui: &mut Ui, heading: &str, guidance: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() * 0.25).min(160.0));
        title(ui, heading, 17.0);
        ui.add(Label::new(RichText::new(guidance).weak()).wrap());
        ui.add_space(4.0);
        buttons(ui);
    });
}

pub(crate) fn primary(ui: &Ui, text: &str) -> Button<'static> {
    let palette = Palette::of(ui);
    Button::new(RichText::new(text).font(strong_font(13.5)).color(palette.on_accent)).fill(palette.accent)
}

/// A button with no frame until it is pointed at.
pub(crate) fn quiet(text: impl Into<RichText>) -> Button<'static> {
    Button::new(text.into()).frame_when_inactive(false).stroke(egui::Stroke::NONE)
}

pub(crate) fn icon(ui: &Ui, icon: &str) -> Button<'static> {
    quiet(RichText::new(icon).color(Palette::of(ui).subdued)).small().min_size(vec2(ROW - 2.0, ROW - 2.0))
}

/// A one-character button. `name` is what screen readers call it.
pub(crate) fn icon_button(ui: &mut Ui, symbol: &str, tooltip: &str, name: &str) -> Response {
    let response = ui.add(icon(ui, symbol));
    named(ui, &response, name);
    response.on_hover_text(tooltip)
}

/// Whether a button that deletes something is meant. Tab can land on one unnoticed, so Space and Enter, which are part of
/// typing, do not press it. The Delete key does.
pub(crate) fn is_removal(ui: &Ui, button: &Response) -> bool {
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let is_typed = is_pressed(Key::Space) || is_pressed(Key::Enter);
    (button.clicked() && !is_typed) || (button.has_focus() && is_pressed(Key::Delete))
}

/// Whether a key was pressed. No later widget sees it.
pub(crate) fn take_key(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Takes the up and down keys. Returns how many rows down a list they lead.
pub(crate) fn take_arrow_keys(ui: &Ui) -> isize {
    let is_down = take_key(ui, Key::ArrowDown);
    let is_up = take_key(ui, Key::ArrowUp);
    match (is_down, is_up) {
        (true, false) => 1,
        (false, true) => -1,
        _ => 0,
    }
}

/// A cross. Returns whether what it stands beside should go.
pub(crate) fn removes(ui: &mut Ui, tooltip: &str, name: &str) -> bool {
    let button = icon_button(ui, "×", &format!("{tooltip} (a click, or the Delete key)"), name);
    is_removal(ui, &button)
}

/// Something that has been added to a list. Returns whether it should be taken off again.
pub(crate) fn chip(ui: &mut Ui, name: &str) -> bool {
    let chip = ui.add(Button::new(format!("{name}  ×")).corner_radius(12));
    named(ui, &chip, &format!("Leave out {name}"));
    chip.clicked()
}

/// Gives a widget the name that screen readers use.
pub(crate) fn named(ui: &Ui, response: &Response, name: &str) {
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
}

/// Names something that is painted by hand.
pub(crate) fn describe(response: &Response, role: egui::Role, name: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, true, name()));
}

/// A thin bar, filled to `share` of its width.
pub(crate) fn meter(ui: &mut Ui, size: egui::Vec2, share: f32, color: Color32) -> egui::Rect {
    let (bar, _) = ui.allocate_exact_size(size, Sense::hover());
    let filled = bar.with_max_x(bar.left() + bar.width() * share.clamp(0.0, 1.0));
    ui.painter().rect_filled(bar, 2.0, Palette::of(ui).control);
    ui.painter().rect_filled(filled, 2.0, color);
    bar
}

/// One line of text that ends in `…` if it is wider than `width`.
pub(crate) fn fitted(
    ui: &Ui,
    text: &str,
    font: egui::FontId,
    color: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    const MOST_BYTES: usize = 400;
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let one_line = start.replace(char::is_control, " ");
    let mut job = egui::text::LayoutJob::simple_singleline(one_line, font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(0.0));
    ui.painter().layout_job(job)
}

pub(crate) fn choice(value: impl Into<String>, help: impl Into<String>) -> Choice {
    Choice { value: value.into(), help: help.into() }
}

/// A message with a capital and a full stop.
pub(crate) fn sentence(message: &str) -> String {
    // A file's name keeps its case.
    let is_word = message.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let stop = if message.ends_with(['.', '?']) { "" } else { "." };
    let mut characters = message.chars();
    match characters.next() {
        Some(first) if is_word => format!("{}{}{stop}", first.to_uppercase(), characters.as_str()),
        _ => format!("{message}{stop}"),
    }
}

/// Lines of a fight's log. What an action leads to is indented, and quieter.
pub(crate) fn log_ui(ui: &mut Ui, lines: &[LogLine]) {
    let palette = Palette::of(ui);
    let mut job = egui::text::LayoutJob::default();
    for (index, line) in lines.iter().enumerate() {
        let color = match line.emphasis {
            Emphasis::Strong => palette.accent,
            Emphasis::Plain => palette.text,
            Emphasis::Faint => palette.subdued,
        };
        let separator = if index == 0 { "" } else { "\n" };
        let text = format!("{separator}{line}");
        job.append(&text, 0.0, egui::TextFormat::simple(egui::FontId::proportional(12.0), color));
    }
    ui.add(Label::new(job).wrap());
}

/// A message, with what it has between backticks set as code.
pub(crate) fn with_code(message: &str, size: f32, color: Color32) -> egui::text::LayoutJob {
    let mut job = egui::text::LayoutJob::default();
    // With a stray backtick there is no telling which parts are code, so the message stays whole.
    let is_paired = message.matches('`').count().is_multiple_of(2);
    let most_parts = if is_paired { usize::MAX } else { 1 };
    for (index, part) in message.splitn(most_parts, '`').enumerate() {
        let is_code = index % 2 == 1;
        let font = if is_code { egui::FontId::monospace(size - 1.0) } else { egui::FontId::proportional(size) };
        job.append(part, 0.0, egui::TextFormat { valign: Align::Center, ..egui::TextFormat::simple(font, color) });
    }
    job
}

/// [`fitted`] for a message.
pub(crate) fn fitted_message(
    ui: &Ui,
    message: &str,
    size: f32,
    color: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut job = with_code(&message.replace(char::is_control, " "), size, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(0.0));
    ui.painter().layout_job(job)
}
