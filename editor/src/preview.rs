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
    /// The document's, and the analysis's.
    revisions: (u64, u64),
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
    picture: Option<Option<ColorImage>>,
}

#[derive(Default)]
struct Painter {
    easel: Easel,
    last_face: Option<(Face, Look, f32, u64)>,
    last_picture: Option<(String, u64)>,
    /// With the generation of the assets that it was read from.
    translation: Option<(u64, Translation)>,
}

impl Painter {
    /// Reads the entry itself, and so does not wait for the check.
    fn paint(&mut self, project: &Project, pack: &Pack, wanted: &Wanted) -> Result<Painted, bool> {
        let kind = &wanted.entry.kind;
        let source = project.entry(&wanted.entry).ok_or(false)?;
        let entry = project.model().parse(kind, source.value(project.model())).map_err(|_| true)?;
        let (studio, generation) = self.easel.studio(project);
        self.translation
            .take_if(|(read, known)| *read != generation || Some(&known.language) != wanted.language.as_ref());
        let translation = wanted
            .language
            .as_ref()
            .map(|code| &self.translation.get_or_insert_with(|| (generation, Translation::load(project, code))).1);
        let face = |tier| {
            translation.map_or_else(
                || upgraded_face(pack, kind, entry.as_ref(), tier),
                |translation| translation.face(pack, kind, entry.as_ref(), tier),
            )
        };
        let mut faces: Vec<Face> = (0..).map_while(face).collect();
        let tiers = faces.len();
        let face = faces.swap_remove(wanted.tier.min(tiers.checked_sub(1).ok_or(false)?));
        let drawing = Some((face.clone(), wanted.look, wanted.scale, generation));
        let art = studio.art_of(&face);
        let is_new = std::mem::replace(&mut self.last_face, drawing) != self.last_face;
        let image = is_new.then(|| studio.image(&face, wanted.look, wanted.scale).ok()).flatten();
        let has_new_picture =
            std::mem::replace(&mut self.last_picture, art.as_ref().map(|art| (art.file.clone(), generation)))
                != self.last_picture;
        let picture = has_new_picture
            .then(|| studio.picture(&art.as_ref()?.file, 2.0 * ArtPreview::SIDE).ok().as_ref().map(pixels));
        Ok(Painted { face, tiers, art, pixels: image.as_ref().map(pixels), picture })
    }
}

/// The error says whether the entry is too broken to read, as against having no face.
type Answer = (Address, Result<Painted, bool>);

pub(crate) struct Preview {
    painter: Worker<(Project, Pack, Wanted), Answer>,
    asked: Option<Wanted>,
    /// The entry that the rest is about.
    entry: Option<Address>,
    /// Its last face that could be read, and how many tiers it has.
    face: Option<(Face, usize)>,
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
        self.art.as_ref().filter(|_| self.entry.as_ref() == Some(entry))
    }

    /// Each answer leaves out what the one before it had, so none is skipped.
    pub(crate) fn poll(&mut self, context: &Context) {
        for (entry, painted) in self.painter.take_answers() {
            let is_same = self.entry.replace(entry) == self.entry;
            self.is_broken = matches!(painted, Err(true));
            let Ok(Painted { face, tiers, art, pixels, picture }) = painted else {
                // While an edit leaves the entry unreadable, its last good face stays up.
                if !(is_same && self.is_broken) {
                    self.face = None;
                    self.art = None;
                }
                continue;
            };
            let load = |pixels| context.load_texture("face", pixels, TextureOptions::LINEAR);
            self.texture = pixels.map(load).or(self.texture.take());
            self.picture = picture.map_or(self.picture.take(), |picture| picture.map(load));
            self.art =
                art.map(|art| ArtPreview { art, aspect: face.layout.art_aspect(), texture: self.picture.clone() });
            self.face = Some((face, tiers));
        }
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
            revisions: (scene.document.revision(), scene.analysis.revision),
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
        self.width = ui.available_width().min(most_height / face_size(1000.0).y * 1000.0).floor();
        let Some(((face, tiers), texture)) = self.face.as_ref().zip(self.texture.as_ref()) else {
            return drop(self.is_broken.then(|| caption(ui, "Mend this entry's errors to see its face.")));
        };
        let tint = if self.is_broken { Color32::GRAY } else { Color32::WHITE };
        let picture = |ui: &mut Ui, width: f32, name: String| {
            ui.add(egui::Image::new((texture.id(), face_size(width))).tint(tint).sense(Sense::CLICK).alt_text(name))
        };
        let response = ui
            .vertical_centered(|ui| picture(ui, self.width, format!("Card face of {}: {}", face.title, face.rules)))
            .inner;
        let modal = self.is_inspecting.then(|| {
            Modal::new(Id::unique("inspect"))
                .frame(egui::Frame::NONE)
                .show(ui.ctx(), |ui| picture(ui, inspected_width(ui.ctx()), "Inspected card".into()))
        });
        self.is_inspecting = modal.map_or(response.clicked(), |modal| !modal.should_close() && !modal.inner.clicked());
        self.is_hovered = response.hovered();
        let tiers_ui = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for tier in (0..*tiers).filter(|_| *tiers > 1) {
                let label = if tier == 0 { "Base".to_owned() } else { "+".repeat(tier) };
                let button = ui.add(
                    Button::selectable(self.tier == tier, &label)
                        .stroke(egui::Stroke::NONE)
                        .min_size(egui::vec2(30.0, 0.0)),
                );
                if tier > 0 {
                    named(ui, &button, &format!("Upgrade {label}"));
                }
                self.tier = if button.on_hover_text(if tier == 0 { "As it is printed" } else { "Upgraded" }).clicked() {
                    tier
                } else {
                    self.tier
                };
            }
        };
        split(ui, tiers_ui, |ui| {
            self.is_inspecting |= ui.add(quiet("Inspect")).clicked();
            let own = [choice(SOURCE, "As it is written"), choice(PSEUDO, "Longer, to find what will not fit")];
            let options =
                || own.into_iter().chain(languages(project).into_iter().map(|code| choice(code, ""))).collect();
            if let (_, Some(picked)) =
                Picker::named("Language").show(ui, quiet(self.language.as_deref().unwrap_or("Language")), options)
            {
                self.language = Some(picked).filter(|picked| picked != SOURCE);
            }
        });
        ui.separator();
    }
}

fn inspected_width(context: &Context) -> f32 {
    (CARD_WIDTH as f32 * INSPECT_SCALE)
        .min((context.content_rect().height() - 24.0) / face_size(1000.0).y * 1000.0)
        .floor()
}
