//! The live card face, drawn by the same renderer as `dossier render`.

use dossier_content::Project;
use dossier_render::{CARD_HEIGHT, CARD_WIDTH, Face, INSPECT_SCALE, Image, Look, State, Studio, upgraded_face};
use dossier_schema::{Address, Pack};
use egui::{Button, Color32, ColorImage, Context, Id, Modal, Sense, TextureHandle, TextureOptions, Ui, vec2};

use crate::widgets::quiet;
use crate::worker::Worker;

/// A face, how it looks, and its scale in the screen's own pixels.
type Drawing = (Face, Look, f32);

pub(crate) struct Preview {
    context: Context,
    painter: Worker<(Project, Drawing), Option<Image>>,
    /// The entry shown, and its last faces that could be read: the base, then each upgrade.
    shown: Option<(Address, Vec<Face>)>,
    is_stale: bool,
    tier: usize,
    is_hovered: bool,
    is_inspecting: bool,
    asked: Option<Drawing>,
    texture: Option<TextureHandle>,
}

impl Preview {
    pub(crate) fn new(context: &Context) -> Self {
        let mut studio: Option<Studio> = None;
        let painter = Worker::new(context, move |(project, (face, look, scale)): (Project, Drawing)| {
            studio.take_if(|studio| !studio.serves(&project));
            studio.get_or_insert_with(|| Studio::new(&project)).image(&face, look, scale).ok()
        });
        Self {
            context: context.clone(),
            painter,
            shown: None,
            is_stale: false,
            tier: 0,
            is_hovered: false,
            is_inspecting: false,
            asked: None,
            texture: None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.painter.is_busy()
    }

    pub(crate) fn show(&mut self, pack: &Pack, address: Option<&Address>) {
        let entry = address.and_then(|address| pack.entry(&address.kind, &address.id));
        let is_same_entry = self.shown.as_ref().map(|(shown, _)| shown) == address;
        self.is_stale = address.is_some() && entry.is_none();
        // While an edit leaves the entry unreadable, its last good face stays up.
        if !(self.is_stale && is_same_entry) {
            let faces = |(address, entry): (&Address, _)| {
                (address.clone(), (0..).map_while(|tier| upgraded_face(pack, &address.kind, entry, tier)).collect())
            };
            self.shown = address.zip(entry).map(faces);
        }
        // The pack's pictures may have changed even if the face has not.
        (self.tier, self.asked) = (if is_same_entry { self.tier } else { 0 }, None);
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, project: &Project, most_height: f32) {
        if let Some(image) = self.painter.take_answer().flatten() {
            let pixels =
                ColorImage::from_rgba_premultiplied([image.width() as usize, image.height() as usize], image.rgba());
            self.texture = Some(self.context.load_texture("face", pixels, TextureOptions::LINEAR));
        }
        let faces = self.shown.as_ref().map_or(&[][..], |(_, faces)| faces);
        let Some(face) = faces.get(self.tier).or(faces.last()).cloned() else {
            ui.weak(if self.is_stale {
                "The face appears once this entry's errors are mended."
            } else {
                "This has no card face."
            });
            return;
        };
        let (tiers, card) = (faces.len(), vec2(CARD_WIDTH as f32, CARD_HEIGHT as f32));
        let in_panel = (ui.available_width() / card.x).min(most_height / card.y);
        let inspected = INSPECT_SCALE.min((ui.ctx().content_rect().height() - 24.0) / card.y);
        let look = Look {
            state: if self.is_hovered && !self.is_inspecting { State::Hover } else { State::Idle },
            ..Look::default()
        };
        let drawing =
            (face.clone(), look, if self.is_inspecting { inspected } else { in_panel } * ui.pixels_per_point());
        if self.asked.as_ref() != Some(&drawing) {
            self.painter.ask((project.clone(), drawing.clone()));
            self.asked = Some(drawing);
        }
        let tint = if self.is_stale { Color32::GRAY } else { Color32::WHITE };
        let picture = |ui: &mut Ui, scale: f32, name: String| {
            let size = (card * scale * ui.pixels_per_point()).round() / ui.pixels_per_point();
            match &self.texture {
                Some(texture) => {
                    ui.add(egui::Image::new((texture.id(), size)).tint(tint).sense(Sense::click()).alt_text(name))
                }
                None => ui.allocate_response(size, Sense::hover()),
            }
        };
        let response = ui
            .vertical_centered(|ui| picture(ui, in_panel, format!("Card face of {}: {}", face.title, face.rules)))
            .inner;
        let modal = self.is_inspecting.then(|| {
            Modal::new(Id::unique("inspect"))
                .frame(egui::Frame::NONE)
                .show(ui.ctx(), |ui| picture(ui, inspected, "Inspected card".into()))
        });
        self.is_inspecting = modal.map_or(response.clicked(), |modal| !modal.should_close() && !modal.inner.clicked());
        if std::mem::replace(&mut self.is_hovered, response.hovered()) != self.is_hovered {
            ui.ctx().request_repaint();
        }
        ui.horizontal(|ui| {
            for tier in (0..tiers).filter(|_| tiers > 1) {
                let label = if tier == 0 { "Base".to_owned() } else { format!("Upgrade {}", "+".repeat(tier)) };
                self.tier =
                    if ui.add(Button::selectable(self.tier == tier, label)).clicked() { tier } else { self.tier };
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                self.is_inspecting |= ui.add(quiet("Inspect")).clicked()
            });
        });
    }
}
