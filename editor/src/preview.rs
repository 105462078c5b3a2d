//! The live card face.

use dossier_render::{CARD_HEIGHT, CARD_WIDTH, Face, Image};
use dossier_schema::{Address, Pack};
use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions, Ui, vec2};

use crate::worker::Worker;

pub(crate) struct Preview {
    context: Context,
    painter: Worker<(Face, f32), Option<Image>>,
    /// The entry shown, and its last face that was free of errors.
    shown: Option<(Address, Face)>,
    is_stale: bool,
    texture: Option<TextureHandle>,
    /// The scale last asked for, so that the face is drawn at the screen's own pixels.
    scale: Option<f32>,
}

impl Preview {
    pub(crate) fn new(context: &Context) -> Self {
        let painter = Worker::new(context, |(face, scale): (Face, f32)| face.to_image(scale).ok());
        Self { context: context.clone(), painter, shown: None, is_stale: false, texture: None, scale: None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.painter.is_busy()
    }

    pub(crate) fn show(&mut self, pack: &Pack, address: Option<&Address>) {
        let entry = address.and_then(|address| pack.entry(&address.kind, &address.id));
        self.is_stale = address.is_some() && entry.is_none();
        let next = address
            .zip(entry)
            .and_then(|(address, entry)| Some((address.clone(), dossier_render::face(pack, &address.kind, entry)?)));
        // While an edit leaves the entry unreadable, its last good face stays up.
        let keeps_last = self.is_stale && self.shown.as_ref().map(|(shown, _)| shown) == address;
        if !keeps_last && next != self.shown {
            (self.shown, self.scale) = (next, None);
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, most_height: f32) {
        if let Some(image) = self.painter.take_answer().flatten() {
            let pixels = ColorImage::from_rgba_premultiplied([image.width, image.height], &image.rgba);
            self.texture = Some(self.context.load_texture("face", pixels, TextureOptions::LINEAR));
        }
        let Some((_, face)) = &self.shown else {
            ui.weak(if self.is_stale {
                "The face appears once this entry's errors are mended."
            } else {
                "This has no card face."
            });
            return;
        };
        let size = vec2(CARD_WIDTH as f32, CARD_HEIGHT as f32);
        let scale = (ui.available_width() / size.x).min(most_height / size.y) * ui.pixels_per_point();
        if self.scale.replace(scale) != Some(scale) {
            self.painter.ask((face.clone(), scale));
        }
        let size = (size * scale).round() / ui.pixels_per_point();
        ui.vertical_centered(|ui| match &self.texture {
            Some(texture) => {
                let tint = if self.is_stale { Color32::GRAY } else { Color32::WHITE };
                ui.add(
                    egui::Image::new((texture.id(), size))
                        .tint(tint)
                        .alt_text(format!("Card face of {}: {}", face.title, face.rules)),
                );
            }
            None => drop(ui.allocate_space(size)),
        });
    }
}
