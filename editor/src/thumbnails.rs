//! Small card faces, drawn off the UI thread and kept until they change.

use std::collections::HashMap;

use dossier_content::Project;
use dossier_render::{CARD_HEIGHT, CARD_WIDTH, Face, Image, Look, Studio, upgraded_face};
use dossier_schema::{Address, Pack};
use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::fitted;
use crate::worker::Worker;

const MOST_KEPT: usize = 200;
/// Few at a time, so that scrolling on is answered soon.
const BATCH: usize = 4;

/// An entry, its upgrade tier, and the width in pixels.
type Key = (Address, usize, u32);

/// A face, and the generation of fonts and pictures that it was drawn with.
type Drawn = (Face, u64);

/// The pixels are left out if the face has not changed.
type Drawing = (Key, Option<Drawn>, Option<ColorImage>);

struct Request {
    project: Project,
    pack: Pack,
    revision: u64,
    wanted: Vec<(Key, Option<Drawn>)>,
}

#[derive(Default)]
struct Thumbnail {
    drawn: Option<Drawn>,
    texture: Option<TextureHandle>,
    revision: u64,
    last_shown: u64,
}

pub(crate) struct Thumbnails {
    painter: Worker<Request, (u64, Vec<Drawing>)>,
    kept: HashMap<Key, Thumbnail>,
    wanted: Vec<Key>,
}

pub(crate) fn face_size(width: f32) -> Vec2 {
    vec2(width, (width * CARD_HEIGHT as f32 / CARD_WIDTH as f32).round())
}

pub(crate) fn pixels(image: &Image) -> ColorImage {
    ColorImage::from_rgba_premultiplied([image.width() as usize, image.height() as usize], image.rgba())
}

/// A studio that is made anew, with a new generation, when the pack's fonts or pictures change.
#[derive(Default)]
pub(crate) struct Easel(Option<Studio>, u64);

impl Easel {
    pub(crate) fn studio(&mut self, project: &Project) -> (&Studio, u64) {
        self.1 += u64::from(self.0.take_if(|studio| !studio.serves(project)).is_some());
        (self.0.get_or_insert_with(|| Studio::new(project)), self.1)
    }
}

impl Thumbnails {
    pub(crate) fn new(context: &Context) -> Self {
        let mut easel = Easel::default();
        let painter = Worker::new(context, move |Request { project, pack, revision, wanted }| {
            let (studio, generation) = easel.studio(&project);
            let draw = |(key, old): (Key, Option<Drawn>)| {
                let (Address { kind, id }, tier, width) = &key;
                let new = pack
                    .entry(kind, id)
                    .and_then(|entry| upgraded_face(&pack, kind, entry, *tier))
                    .map(|face| (face, generation));
                let changed = new.as_ref().filter(|_| new != old);
                let image = changed
                    .and_then(|(face, _)| studio.image(face, Look::default(), *width as f32 / CARD_WIDTH as f32).ok());
                (key, new, image.as_ref().map(pixels))
            };
            (revision, wanted.into_iter().map(draw).collect())
        });
        Self { painter, kept: HashMap::new(), wanted: Vec::new() }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.painter.is_busy()
    }

    /// Paints a face, or its name until there is one.
    pub(crate) fn paint(
        &mut self,
        ui: &Ui,
        scene: &Scene<'_>,
        rect: Rect,
        (entry, tier): (&Address, usize),
        tint: Color32,
    ) {
        let key = (entry.clone(), tier, (rect.width() * ui.pixels_per_point()).round() as u32);
        let thumbnail = self.kept.entry(key.clone()).or_default();
        thumbnail.last_shown = ui.ctx().cumulative_pass_nr();
        self.wanted.extend((thumbnail.revision != scene.analysis.revision).then_some(key));
        match &thumbnail.texture {
            Some(texture) => egui::Image::new(texture).tint(tint).paint_at(ui, rect),
            None => paint_blank(ui, rect, &scene.name_of(entry)),
        }
    }

    /// Takes in what has been drawn, and asks for what this frame lacked.
    pub(crate) fn finish_frame(&mut self, context: &Context, scene: &Scene<'_>) {
        if let Some((revision, drawings)) = self.painter.take_answer() {
            for (key, drawn, image) in drawings {
                let thumbnail = self.kept.entry(key).or_default();
                let texture = image.map(|image| context.load_texture("thumbnail", image, TextureOptions::LINEAR));
                thumbnail.texture = texture.or(thumbnail.texture.take()).filter(|_| drawn.is_some());
                thumbnail.drawn = drawn;
                thumbnail.revision = revision;
            }
            context.request_repaint();
        }
        if self.kept.len() > MOST_KEPT {
            let mut ages: Vec<u64> = self.kept.values().map(|thumbnail| thumbnail.last_shown).collect();
            let oldest = *ages.select_nth_unstable(MOST_KEPT / 2).1;
            self.kept.retain(|_, thumbnail| thumbnail.last_shown >= oldest);
        }
        let stale = self.wanted.drain(..).filter_map(|key| {
            Some((self.kept.get(&key).filter(|kept| kept.revision != scene.analysis.revision)?, key))
        });
        let wanted: Vec<_> = stale.take(BATCH).map(|(kept, key)| (key, kept.drawn.clone())).collect();
        if !wanted.is_empty() && !self.painter.is_busy() {
            self.painter.ask(Request {
                project: scene.project.clone(),
                pack: scene.pack.clone(),
                revision: scene.analysis.revision,
                wanted,
            });
        }
    }
}

/// A card with just a name on it.
pub(crate) fn paint_blank(ui: &Ui, rect: Rect, name: &str) {
    let palette = Palette::of(ui);
    ui.painter().rect(rect, 6.0, palette.block, (1.0, palette.line), egui::StrokeKind::Inside);
    let text = fitted(ui, name, egui::FontId::proportional(13.5), palette.text, rect.width() - 12.0);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, palette.text);
}
