//! Draws the preview's face, off the UI thread.

use std::sync::Arc;

use dossier_content::Project;
use dossier_render::language::Translation;
use dossier_render::{Face, LayerBox, Look, Template, upgraded_face};
use dossier_schema::{Address, AnyEntry, Art, Pack};
use egui::{ColorImage, Vec2};

use crate::form::ArtPreview;
use crate::looks::is_template;
use crate::thumbnails::{Easel, scale_to_fit};
use crate::widgets::pixels;

/// How many entries of a kind are looked through for one that a template suits.
const MOST_TRIED: usize = 500;

#[derive(Clone, PartialEq)]
pub(super) struct Wanted {
    pub entry: Address,
    /// For a template, the entry to try it on.
    pub sample: Option<Address>,
    pub document_revision: u64,
    pub analysis_revision: u64,
    pub tier: usize,
    pub is_flipped: bool,
    pub language: Option<String>,
    pub look: Look,
    /// What the face must fit in, in pixels.
    pub room: Vec2,
}

/// What the entry's face is now. The pixels are left out where they have not changed.
pub(super) struct Painted {
    pub face: Face,
    pub tiers: usize,
    /// With its window's width over its height.
    pub art: Option<(Art, f32)>,
    /// A template's layers.
    pub boxes: Vec<LayerBox>,
    pub pixels: Option<ColorImage>,
    pub picture: Picture,
}

/// The whole of the picture that a face shows a part of.
pub(super) enum Picture {
    Unchanged,
    /// There is none, or it cannot be drawn.
    Missing,
    New(ColorImage),
}

pub(super) enum NoFace {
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
pub(super) struct Painter {
    easel: Easel,
    last_drawing: Option<Drawing>,
    /// Its file, and the generation of the assets that it was read from.
    last_picture: Option<(String, u64)>,
    translation: Option<Translation>,
    /// The generation of the assets that the translation was read from.
    translation_generation: u64,
}

/// An entry as a template would draw it, whether or not the template is meant for it.
fn tried_on(pack: &Pack, template: Arc<dyn AnyEntry>, sample: Option<&Address>) -> Option<Face> {
    let template = Template::Own(template);
    let drawn = |kind: &str, entry: &dyn AnyEntry| {
        Some(upgraded_face(pack, kind, entry, 0)?.drawn_by(template.clone(), pack, &entry.to_value()))
    };
    if let Some(face) = sample.and_then(|sample| drawn(&sample.kind, pack.entry(&sample.kind, &sample.id)?)) {
        return Some(face);
    }
    let own = template.own()?;
    let kinds = || {
        pack.model()
            .kinds()
            .iter()
            .map(|kind| &kind.name)
            .filter(|kind| own.kinds.is_empty() || own.kinds.contains(kind))
    };
    let faces =
        || kinds().flat_map(|kind| pack.entries(kind).take(MOST_TRIED).map_while(|(_, entry)| drawn(kind, entry)));
    faces().find(Face::suits_its_template).or_else(|| faces().next())
}

impl Painter {
    /// Reads the entry itself, and so does not wait for the check.
    pub(super) fn paint(&mut self, project: &Project, pack: &Pack, wanted: &Wanted) -> Result<Painted, NoFace> {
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
        let is_template = is_template(&wanted.entry);
        let mut faces: Vec<Face> = (0..).map_while(face_at).collect();
        if is_template {
            faces.extend(tried_on(pack, entry, wanted.sample.as_ref()));
        }
        let tiers = faces.len();
        let last_tier = tiers.checked_sub(1).ok_or(NoFace::Absent)?;
        let mut face = faces.swap_remove(wanted.tier.min(last_tier));
        let aspect = studio.art_window(&face).map_or(1.0, |window| window.width / window.height.max(1.0));
        let art = studio.art_of(&face);
        if is_template {
            face.is_back = wanted.is_flipped;
        } else if wanted.is_flipped {
            face = face.back();
        }
        let boxes = if is_template { studio.boxes(&face) } else { Vec::new() };

        let scale = scale_to_fit(&face, wanted.room);
        let drawing = Drawing { face: face.clone(), look: wanted.look, scale, generation };
        let mut image = None;
        if self.last_drawing.as_ref() != Some(&drawing) {
            self.last_drawing = Some(drawing);
            image = studio.image(&face, wanted.look, scale).ok();
        }

        let picture_source = art.as_ref().map(|art| (art.file.clone(), generation));
        let mut picture = Picture::Unchanged;
        if self.last_picture != picture_source {
            self.last_picture = picture_source;
            let whole = art.as_ref().and_then(|art| studio.picture(&art.file, 2.0 * ArtPreview::SIDE).ok());
            picture = whole.map_or(Picture::Missing, |whole| Picture::New(pixels(&whole)));
        }
        Ok(Painted {
            face,
            tiers,
            art: art.map(|art| (art, aspect)),
            boxes,
            pixels: image.as_ref().map(pixels),
            picture,
        })
    }
}
