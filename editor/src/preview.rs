//! The live card face, drawn by the same renderer as `dossier render`.

use dossier_content::Project;
use dossier_render::language::{PSEUDO, Translation, languages};
use dossier_render::{CARD_WIDTH, Face, INSPECT_SCALE, Look, State, upgraded_face};
use dossier_schema::{Address, Art, Pack};
use egui::{Button, Color32, ColorImage, Context, Id, Modal, Sense, TextureHandle, TextureOptions, Ui};

use crate::form::ArtPreview;
use crate::scene::Scene;
use crate::thumbnails::{Easel, face_size, pixels};
use crate::widgets::{Picker, caption, choice, named, quiet, split};
use crate::worker::Worker;

/// Among the languages, it is the pack's own.
const SOURCE: &str = "source";

#[derive(Clone, PartialEq)]
struct Wanted {
    entry: Address,
    document_revision: u64,
    analysis_revision: u64,
    tier: usize,
    language: Option<String>,
    look: Look,
    scale: f32,
}

/// What the entry's face is now. The pixels are left out where they have not changed.
struct Painted {
    face: Face,
    tiers: usize,
    art: Option<Art>,
    pixels: Option<ColorImage>,
    picture: Picture,
}

/// The whole of the picture that a face shows a part of.
enum Picture {
    Unchanged,
    /// There is none, or it cannot be drawn.
    Missing,
    New(ColorImage),
}

enum NoFace {
    /// The entry has errors that keep it from being read.
    Broken,
    /// The entry is gone, or its kind has no faces.
    Absent,
}

/// All that a face's pixels depend on.
#[derive(PartialEq)]
struct Drawing {
    face: Face,
    look: Look,
    scale: f32,
    generation: u64,
}

#[derive(Default)]
struct Painter {
    easel: Easel,
    last_drawing: Option<Drawing>,
    /// Its file, and the generation of the assets that it was read from.
    last_picture: Option<(String, u64)>,
    translation: Option<Translation>,
    /// The generation of the assets that the translation was read from.
    translation_generation: u64,
}

impl Painter {
    /// Reads the entry itself, and so does not wait for the check.
    fn paint(&mut self, project: &Project, pack: &Pack, wanted: &Wanted) -> Result<Painted, NoFace> {
        let kind = &wanted.entry.kind;
        let source = project.entry(&wanted.entry).ok_or(NoFace::Absent)?;
        let entry = project.model().parse(kind, source.value(project.model())).map_err(|_| NoFace::Broken)?;
        let (studio, generation) = self.easel.studio(project);

        let loaded_language = self.translation.as_ref().map(|translation| &translation.language);
        if loaded_language != wanted.language.as_ref() || self.translation_generation != generation {
            self.translation = wanted.language.as_ref().map(|code| Translation::load(project, code));
            self.translation_generation = generation;
        }
        let face_at = |tier: usize| match &self.translation {
            Some(translation) => translation.face(pack, kind, entry.as_ref(), tier),
            None => upgraded_face(pack, kind, entry.as_ref(), tier),
        };
        let mut faces: Vec<Face> = (0..).map_while(face_at).collect();
        let tiers = faces.len();
        let last_tier = tiers.checked_sub(1).ok_or(NoFace::Absent)?;
        let face = faces.swap_remove(wanted.tier.min(last_tier));
        let art = studio.art_of(&face);

        let drawing = Drawing { face: face.clone(), look: wanted.look, scale: wanted.scale, generation };
        let mut image = None;
        if self.last_drawing.as_ref() != Some(&drawing) {
            self.last_drawing = Some(drawing);
            image = studio.image(&face, wanted.look, wanted.scale).ok();
        }

        let picture_source = art.as_ref().map(|art| (art.file.clone(), generation));
        let mut picture = Picture::Unchanged;
        if self.last_picture != picture_source {
            self.last_picture = picture_source;
            let whole = art.as_ref().and_then(|art| studio.picture(&art.file, 2.0 * ArtPreview::SIDE).ok());
            picture = whole.map_or(Picture::Missing, |whole| Picture::New(pixels(&whole)));
        }
        Ok(Painted { face, tiers, art, pixels: image.as_ref().map(pixels), picture })
    }
}

type Answer = (Address, Result<Painted, NoFace>);

pub(crate) struct Preview {
    painter: Worker<(Project, Pack, Wanted), Answer>,
    asked: Option<Wanted>,
    /// The entry that the rest is about.
    entry: Option<Address>,
    /// Its last face that could be read.
    face: Option<Face>,
    tiers: usize,
    is_broken: bool,
    texture: Option<TextureHandle>,
    picture: Option<TextureHandle>,
    art: Option<ArtPreview>,
    tier: usize,
    language: Option<String>,
    is_hovered: bool,
    is_inspecting: bool,
    width: f32,
}

impl Preview {
    pub(crate) fn new(context: &Context) -> Self {
        let mut painter = Painter::default();
        Self {
            painter: Worker::new(context, move |(project, pack, wanted): (Project, Pack, Wanted)| {
                (wanted.entry.clone(), painter.paint(&project, &pack, &wanted))
            }),
            asked: None,
            entry: None,
            face: None,
            tiers: 0,
            is_broken: false,
            texture: None,
            picture: None,
            art: None,
            tier: 0,
            language: None,
            is_hovered: false,
            is_inspecting: false,
            width: 0.0,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.painter.is_busy()
    }

    pub(crate) fn art_of(&self, entry: &Address) -> Option<&ArtPreview> {
        if self.entry.as_ref() == Some(entry) { self.art.as_ref() } else { None }
    }

    /// Each answer leaves out what the one before it had, so none is skipped.
    pub(crate) fn poll(&mut self, context: &Context) {
        for (entry, painted) in self.painter.take_answers() {
            let is_same_entry = self.entry.as_ref() == Some(&entry);
            self.entry = Some(entry);
            self.is_broken = matches!(painted, Err(NoFace::Broken));
            match painted {
                Ok(painted) => self.take_in(context, painted),
                // While an edit leaves the entry unreadable, its last good face stays up.
                Err(NoFace::Broken) if is_same_entry => {}
                Err(_) => {
                    self.face = None;
                    self.art = None;
                }
            }
        }
    }

    fn take_in(&mut self, context: &Context, painted: Painted) {
        let load = |pixels: ColorImage| context.load_texture("face", pixels, TextureOptions::LINEAR);
        if let Some(pixels) = painted.pixels {
            self.texture = Some(load(pixels));
        }
        match painted.picture {
            Picture::Unchanged => {}
            Picture::Missing => self.picture = None,
            Picture::New(pixels) => self.picture = Some(load(pixels)),
        }
        let aspect = painted.face.layout.art_aspect();
        self.art = painted.art.map(|art| ArtPreview { art, aspect, texture: self.picture.clone() });
        self.face = Some(painted.face);
        self.tiers = painted.tiers;
    }

    /// Asks for the face if it may have changed.
    pub(crate) fn refresh(&mut self, context: &Context, scene: &Scene<'_>) {
        let Some(entry) = scene.page.entry() else { return };
        if self.asked.as_ref().is_some_and(|asked| asked.entry != *entry) {
            self.tier = 0;
        }
        let state = if self.is_hovered && !self.is_inspecting { State::Hover } else { State::Idle };
        let width = if self.is_inspecting { inspected_width(context) } else { self.width.max(100.0) };
        let wanted = Wanted {
            entry: entry.clone(),
            document_revision: scene.document.revision(),
            analysis_revision: scene.analysis.revision,
            tier: self.tier,
            language: self.language.clone(),
            look: Look { state, ..Look::default() },
            scale: width * context.pixels_per_point() / CARD_WIDTH as f32,
        };
        if self.asked.as_ref() != Some(&wanted) && scene.analysis.checked.is_some() {
            self.painter.ask((scene.project.clone(), scene.pack.clone(), wanted.clone()));
            self.asked = Some(wanted);
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, project: &Project, most_height: f32) {
        self.width = ui.available_width().min(width_for(most_height)).floor();
        let (Some(face), Some(texture)) = (&self.face, &self.texture) else {
            if self.is_broken {
                caption(ui, "Mend this entry's errors to see its face.");
            }
            return;
        };
        let tint = if self.is_broken { Color32::GRAY } else { Color32::WHITE };
        let face_ui = |ui: &mut Ui, width: f32, name: String| {
            ui.add(egui::Image::new((texture.id(), face_size(width))).tint(tint).sense(Sense::CLICK).alt_text(name))
        };
        let name = format!("Card face of {}: {}", face.title, face.rules);
        let response = ui.vertical_centered(|ui| face_ui(ui, self.width, name)).inner;
        self.is_hovered = response.hovered();
        if self.is_inspecting {
            let modal = Modal::new(Id::unique("inspect")).frame(egui::Frame::NONE);
            let shown = modal.show(ui.ctx(), |ui| face_ui(ui, inspected_width(ui.ctx()), "Inspected card".into()));
            self.is_inspecting = !shown.should_close() && !shown.inner.clicked();
        } else {
            self.is_inspecting = response.clicked();
        }
        let left = |ui: &mut Ui| tiers_ui(ui, self.tiers, &mut self.tier);
        split(ui, left, |ui| {
            self.is_inspecting |= ui.add(quiet("Inspect")).clicked();
            language_ui(ui, project, &mut self.language);
        });
        ui.separator();
    }
}

fn tiers_ui(ui: &mut Ui, tiers: usize, current: &mut usize) {
    if tiers <= 1 {
        return;
    }
    ui.spacing_mut().item_spacing.x = 2.0;
    for tier in 0..tiers {
        let label = if tier == 0 { "Base".to_owned() } else { "+".repeat(tier) };
        let tooltip = if tier == 0 { "As it is printed" } else { "Upgraded" };
        let button = Button::selectable(*current == tier, &label).stroke(egui::Stroke::NONE);
        let response = ui.add(button.min_size(egui::vec2(30.0, 0.0)));
        if tier > 0 {
            named(ui, &response, &format!("Upgrade {label}"));
        }
        if response.on_hover_text(tooltip).clicked() {
            *current = tier;
        }
    }
}

fn language_ui(ui: &mut Ui, project: &Project, language: &mut Option<String>) {
    let options = || {
        let always = [choice(SOURCE, "As it is written"), choice(PSEUDO, "Longer, to find what will not fit")];
        let translated = languages(project).into_iter().map(|code| choice(code, ""));
        always.into_iter().chain(translated).collect()
    };
    let button = quiet(language.as_deref().unwrap_or("Language"));
    let (_, picked) = Picker::named("Language").show(ui, button, options);
    if let Some(picked) = picked {
        *language = if picked == SOURCE { None } else { Some(picked) };
    }
}

/// The width of a face that is this high.
fn width_for(height: f32) -> f32 {
    height / face_size(1000.0).y * 1000.0
}

fn inspected_width(context: &Context) -> f32 {
    let widest = width_for(context.content_rect().height() - 24.0);
    (CARD_WIDTH as f32 * INSPECT_SCALE).min(widest).floor()
}
