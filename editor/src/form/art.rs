//! An entry's picture, and the part of it that the face shows.

use dossier_content::{Change, Edit};
use dossier_schema::Art;
use egui::{Color32, CursorIcon, Rect, Sense, TextureHandle, Ui, Vec2, pos2, vec2};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::commands::Command;
use crate::theme::Palette;
use crate::widgets::{caption, describe, quiet};

/// The picture that the current entry's face shows.
pub(crate) struct ArtPreview {
    pub art: Art,
    /// The face's art window, as width over height.
    pub aspect: f32,
    /// `None` if the file cannot be drawn.
    pub texture: Option<TextureHandle>,
}

impl ArtPreview {
    pub(crate) const SIDE: f32 = 240.0;
}

/// The largest area of this shape in `picture`, with the focus as near its middle as the edges allow.
fn crop(picture: Rect, aspect: f32, focus: Vec2) -> Rect {
    let width = picture.width().min(picture.height() * aspect);
    let height = picture.height().min(picture.width() / aspect);
    let size = vec2(width, height);
    let corner = (picture.size() * focus - size / 2.0).min(picture.size() - size).max(Vec2::ZERO);
    Rect::from_min_size(picture.min + corner, size)
}

impl Form<'_> {
    pub(super) fn art_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let Some(entry) = self.entry else { return };
        if let Some(preview) = self.art
            && let Some(texture) = &preview.texture
        {
            self.crop_ui(ui, slot, preview, texture);
        }
        ui.horizontal_wrapped(|ui| {
            self.scene.send_if(ui.button("Choose a picture…").clicked(), || Command::ChooseArt(entry.clone()));
            caption(ui, "or drop a WebP, PNG or JPEG file on the window");
        });
        match slot.value {
            Value::Null => {}
            Value::Object(_) => {
                self.fields_ui(ui, slot, &|_| true);
                if ui.add(quiet("Unset the art")).clicked() {
                    self.set(&slot.path, Value::Null);
                }
            }
            _ => self.scalar_ui(ui, slot),
        }
    }

    fn crop_ui(&self, ui: &mut Ui, slot: &Slot<'_>, preview: &ArtPreview, texture: &TextureHandle) {
        let size = texture.resolution_vec2() * (ArtPreview::SIDE / texture.resolution_vec2().max_elem());
        let (picture, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        describe(&response, egui::Role::Image, || "Crop of the picture".into());
        let percent = |key: &str| slot.value[key].as_f64().unwrap_or(50.0) as f32;
        let shown = crop(picture, preview.aspect, vec2(percent("focus_x"), percent("focus_y")) / 100.0);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        // The whole picture is dimmed, and the part that the face shows is painted over it in full.
        ui.painter().image(texture.id(), picture, whole, Color32::from_gray(90));
        let clipped = ui.painter().with_clip_rect(shown.intersect(ui.clip_rect()));
        clipped.image(texture.id(), picture, whole, Color32::WHITE);
        ui.painter().rect_stroke(shown, 0.0, (1.5, Palette::of(ui).accent), egui::StrokeKind::Inside);
        if (response.dragged() || response.clicked())
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let focus = ((picture.clamp(pointer) - picture.min) / size * 100.0).round();
            self.set_crop(slot, &preview.art, focus);
        }
        response.on_hover_cursor(CursorIcon::Move).on_hover_text("Drag to choose the part that the face shows");
    }

    /// `focus` is in percent of the picture's size.
    fn set_crop(&self, slot: &Slot<'_>, art: &Art, focus: Vec2) {
        let values = [("file", json!(art.file)), ("focus_x", json!(focus.x as u8)), ("focus_y", json!(focus.y as u8))];
        let mut edits = Vec::new();
        for (key, value) in values {
            if slot.value[key] != value {
                edits.push(self.edit_for(&slot.path.key(key), Change::Set(value)));
            }
        }
        self.scene.edit(Edit::Many(edits));
    }
}
