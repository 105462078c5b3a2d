//! The house widgets.

use egui::{Button, Color32, Frame, Response, RichText, Ui, vec2};

use crate::theme::{PADDING, Palette, ROW, strong_font};

pub(crate) fn panel_frame(fill: Color32) -> Frame {
    Frame::NONE.fill(fill).inner_margin(PADDING)
}

pub(crate) fn title(ui: &mut Ui, text: &str, size: f32) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(strong_font(size)).color(Palette::of(ui).strong)).truncate())
}

pub(crate) fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let palette = Palette::of(ui);
    ui.add(Button::new(RichText::new(text).font(strong_font(13.5)).color(palette.on_accent)).fill(palette.accent))
}

/// A button with no frame until it is pointed at.
pub(crate) fn quiet(text: impl Into<RichText>) -> Button<'static> {
    Button::new(text.into()).frame_when_inactive(false).stroke(egui::Stroke::NONE)
}

/// A one-character button. `name` is its tooltip, and what screen readers call it.
pub(crate) fn icon_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    let response =
        ui.add(quiet(RichText::new(icon).color(Palette::of(ui).subdued)).small().min_size(vec2(ROW - 2.0, ROW - 2.0)));
    named(ui, &response, name);
    response.on_hover_text(name)
}

/// Gives a widget the name that screen readers use.
pub(crate) fn named(ui: &Ui, response: &Response, name: &str) {
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
}
