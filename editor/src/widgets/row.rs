//! The one row that every list is made of.

use egui::{Color32, FontId, Response, Sense, Ui, pos2, vec2};

use super::{describe, fitted, fitted_message};
use crate::theme::{GAP, Palette, ROW, strong_font};

#[derive(Default)]
pub(crate) struct Row<'r> {
    pub text: &'r str,
    /// Subdued, after the text.
    pub note: &'r str,
    /// At the far end.
    pub end: &'r str,
    /// A pill before the end.
    pub badge: Option<(String, Color32)>,
    /// A dot before the text, which is then a message.
    pub dot: Option<Color32>,
    pub color: Option<Color32>,
    pub indent: f32,
    pub is_strong: bool,
    pub is_selected: bool,
    pub is_unsaved: bool,
}

impl Row<'_> {
    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        describe(&response, egui::Role::Button, || self.text.to_owned());
        let fill = if self.is_selected {
            palette.selected
        } else if response.hovered() || response.has_focus() {
            palette.control
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().rect_filled(rect, 4.0, fill);
        self.paint_contents(ui, rect);
        response
    }

    fn paint_contents(&self, ui: &Ui, rect: egui::Rect) {
        let palette = Palette::of(ui);
        // Each part takes its room from one end, and the text and the note get what is left.
        let mut left = rect.left() + GAP + self.indent;
        let mut right = rect.right() - GAP;
        let paint = |x: f32, galley: std::sync::Arc<egui::Galley>| {
            ui.painter().galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, palette.text);
        };
        let small = FontId::proportional(11.5);
        if !self.end.is_empty() {
            let end = fitted(ui, self.end, small.clone(), palette.subdued, rect.width() * 0.35);
            right -= end.size().x;
            paint(right, end);
            right -= GAP;
        }
        if let Some((text, color)) = &self.badge {
            let text = fitted(ui, text, strong_font(11.0), *color, rect.width() / 2.0);
            let pill_width = text.size().x + 12.0;
            right -= pill_width;
            let pill = egui::Rect::from_min_size(pos2(right, rect.center().y - 8.0), vec2(pill_width, 16.0));
            ui.painter().rect_filled(pill, 8.0, color.gamma_multiply(0.18));
            paint(right + 6.0, text);
            right -= GAP;
        }
        if self.is_unsaved {
            ui.painter().circle_filled(pos2(right - 3.0, rect.center().y), 3.0, palette.accent);
            right -= 12.0;
        }
        if let Some(color) = self.dot {
            ui.painter().circle_filled(pos2(left + 4.0, rect.center().y), 4.0, color);
            left += 16.0;
        }
        let font = if self.is_strong { strong_font(13.0) } else { FontId::proportional(13.5) };
        let color = self.color.unwrap_or(if self.is_selected { palette.strong } else { palette.text });
        let text = if self.dot.is_some() {
            fitted_message(ui, self.text, font.size, color, right - left)
        } else {
            fitted(ui, self.text, font, color, right - left)
        };
        let after = left + text.size().x + GAP;
        paint(left, text);
        if !self.note.is_empty() && right - after > 30.0 {
            paint(after, fitted_message(ui, self.note, small.size, palette.subdued, right - after));
        }
    }
}
