//! Small card faces, drawn off the UI thread and kept until they change.

use std::collections::HashMap;

use dossier_content::Project;
use dossier_render::{CARD_HEIGHT, CARD_WIDTH, Face, Look, MAX_SCALE, Studio, upgraded_face};
use dossier_schema::{Address, Pack};
use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{fitted, pixels};
use crate::worker::Worker;

const MOST_KEPT: usize = 200;
/// Few at a time, so that scrolling on is answered soon.
const BATCH: usize = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    entry: Address,
    tier: usize,
    /// In pixels.
    width: u32,
}

#[derive(Clone, PartialEq)]
struct Drawn {
    face: Face,
    /// Of the fonts and pictures that it was drawn with.
    generation: u64,
}

struct Drawing {
    key: Key,
    /// `None` if the entry has no face.
    drawn: Option<Drawn>,
    /// Left out if the face has not changed.
    image: Option<ColorImage>,
}

struct Answer {
    revision: u64,
    drawings: Vec<Drawing>,
}

struct Request {
    project: Project,
    pack: Pack,
    revision: u64,
    /// Each with what was last drawn for it.
    wanted: Vec<(Key, Option<Drawn>)>,
}

#[derive(Default)]
struct Thumbnail {
    drawn: Option<Drawn>,
    texture: Option<TextureHandle>,
    revision: u64,
    last_shown: u64,
}

/// The state of the pack that faces are drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Source<'s> {
    pub project: &'s Project,
    pub pack: &'s Pack,
    /// It differs whenever they do.
    pub revision: u64,
}

impl<'s> Source<'s> {
    pub(crate) fn of(scene: &Scene<'s>) -> Self {
        Self { project: scene.project, pack: scene.pack, revision: scene.analysis.revision }
    }
}

pub(crate) struct Thumbnails {
    painter: Worker<Request, Answer>,
    kept: HashMap<Key, Thumbnail>,
    wanted: Vec<Key>,
}

pub(crate) fn face_size(width: f32) -> Vec2 {
    vec2(width, (width * CARD_HEIGHT as f32 / CARD_WIDTH as f32).round())
}

/// The largest size of this shape that fits in `room`.
pub(crate) fn fitted_size(shape: Vec2, room: Vec2) -> Vec2 {
    (shape * (room / shape).min_elem()).round()
}

/// `room` is in pixels.
pub(crate) fn scale_to_fit(face: &Face, room: Vec2) -> f32 {
    let card = face.template.size();
    (room.x / card.width).min(room.y / card.height).min(MAX_SCALE)
}

/// A studio that is made anew, with a new generation, when the pack's fonts or pictures change.
#[derive(Default)]
pub(crate) struct Easel {
    studio: Option<Studio>,
    generation: u64,
}

impl Easel {
    pub(crate) fn studio(&mut self, project: &Project) -> (&Studio, u64) {
        if self.studio.as_ref().is_some_and(|studio| !studio.serves(project)) {
            self.studio = None;
            self.generation += 1;
        }
        let studio = self.studio.get_or_insert_with(|| Studio::new(project));
        (studio, self.generation)
    }
}

fn draw(easel: &mut Easel, request: Request) -> Answer {
    let Request { project, pack, revision, wanted } = request;
    let (studio, generation) = easel.studio(&project);
    let mut drawings = Vec::new();
    for (key, old) in wanted {
        let Address { kind, id } = &key.entry;
        let face = pack.entry(kind, id).and_then(|entry| upgraded_face(&pack, kind, entry, key.tier));
        let drawn = face.map(|face| Drawn { face, generation });
        let mut image = None;
        if drawn != old
            && let Some(drawn) = &drawn
        {
            let scale = scale_to_fit(&drawn.face, face_size(key.width as f32) + vec2(0.0, 1.0));
            image = studio.image(&drawn.face, Look::default(), scale).ok().as_ref().map(pixels);
        }
        drawings.push(Drawing { key, drawn, image });
    }
    Answer { revision, drawings }
}

impl Thumbnails {
    pub(crate) fn new(context: &Context) -> Self {
        let mut easel = Easel::default();
        let painter = Worker::new(context, move |request: Request| draw(&mut easel, request));
        Self { painter, kept: HashMap::new(), wanted: Vec::new() }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.painter.is_busy()
    }

    /// Paints a face, or its name until there is one.
    pub(crate) fn paint(
        &mut self,
        ui: &Ui,
        source: Source<'_>,
        rect: Rect,
        (entry, tier): (&Address, usize),
        tint: Color32,
    ) {
        let width = (rect.width() * ui.pixels_per_point()).round() as u32;
        let key = Key { entry: entry.clone(), tier, width };
        let thumbnail = self.kept.entry(key.clone()).or_default();
        thumbnail.last_shown = ui.ctx().cumulative_pass_nr();
        if thumbnail.revision != source.revision {
            self.wanted.push(key);
        }
        match &thumbnail.texture {
            Some(texture) => {
                // A card of another shape lies in the middle of a poker card's place.
                let size = fitted_size(texture.resolution_vec2(), rect.size());
                let is_poker = (size - rect.size()).abs().max_elem() <= 2.0;
                let place = if is_poker { rect } else { Rect::from_center_size(rect.center(), size) };
                egui::Image::new(texture).tint(tint).paint_at(ui, place);
            }
            None => paint_blank(ui, rect, &source.project.entry(entry).map(crate::scene::name_of).unwrap_or_default()),
        }
    }

    /// Takes in what has been drawn, and asks for what this frame lacked.
    pub(crate) fn finish_frame(&mut self, context: &Context, source: Source<'_>) {
        if let Some(answer) = self.painter.take_answer() {
            self.take_in(context, answer);
            context.request_repaint();
        }
        self.forget_oldest();
        self.ask_for_stale(source);
    }

    fn take_in(&mut self, context: &Context, answer: Answer) {
        for Drawing { key, drawn, image } in answer.drawings {
            let thumbnail = self.kept.entry(key).or_default();
            if drawn.is_none() {
                thumbnail.texture = None;
            } else if let Some(image) = image {
                thumbnail.texture = Some(context.load_texture("thumbnail", image, TextureOptions::LINEAR));
            }
            thumbnail.drawn = drawn;
            thumbnail.revision = answer.revision;
        }
    }

    /// Drops about half at once, so that it is seldom needed.
    fn forget_oldest(&mut self) {
        if self.kept.len() <= MOST_KEPT {
            return;
        }
        let mut passes: Vec<u64> = self.kept.values().map(|thumbnail| thumbnail.last_shown).collect();
        let oldest_kept = *passes.select_nth_unstable(MOST_KEPT / 2).1;
        self.kept.retain(|_, thumbnail| thumbnail.last_shown >= oldest_kept);
    }

    fn ask_for_stale(&mut self, source: Source<'_>) {
        let mut wanted = Vec::new();
        for key in self.wanted.drain(..) {
            if wanted.len() == BATCH {
                break;
            }
            let Some(kept) = self.kept.get(&key) else { continue };
            if kept.revision != source.revision {
                wanted.push((key, kept.drawn.clone()));
            }
        }
        if !wanted.is_empty() && !self.painter.is_busy() {
            self.painter.ask(Request {
                project: source.project.clone(),
                pack: source.pack.clone(),
                revision: source.revision,
                wanted,
            });
        }
    }
}

/// A card with just a name on it.
fn paint_blank(ui: &Ui, rect: Rect, name: &str) {
    let palette = Palette::of(ui);
    ui.painter().rect(rect, 6.0, palette.block, (1.0, palette.line), egui::StrokeKind::Inside);
    let text = fitted(ui, name, egui::FontId::proportional(13.5), palette.text, rect.width() - 12.0);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, palette.text);
}
