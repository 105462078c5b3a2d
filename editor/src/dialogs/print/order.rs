//! What is to be printed, what that will look like, and making it.

use std::path::{Path, PathBuf};

use dossier_content::{PackFiles, Project};
use dossier_exporter::{ExportError, ImageType, Paper, Picked, Press, Print, Product, Selection};
use dossier_render::language::Translation;
use dossier_render::{Look, Studio};
use dossier_schema::Pack;
use egui::ColorImage;

use crate::widgets::pixels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Medium {
    Pdf,
    Tabletop,
    PrintShop,
}

/// The choices that are kept from one printing to the next.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Finish {
    pub medium: Medium,
    pub print: Print,
    pub look: Look,
    pub base_url: String,
}

impl Default for Finish {
    fn default() -> Self {
        let print = Print { paper: Paper::A4, bleed_mm: 0.0, crop_marks: true, backs: false };
        Self { medium: Medium::Pdf, print, look: Look::default(), base_url: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    pub selection: Selection,
    pub language: Option<String>,
    pub finish: Finish,
}

/// One page of a PDF, or else one card.
pub(super) struct Proof {
    pub image: ColorImage,
    /// How many there are to look through.
    pub count: usize,
    /// With their copies.
    pub cards: usize,
}

impl Order {
    fn faces(&self, project: &Project, pack: &Pack) -> Result<Vec<Picked>, ExportError> {
        let translation = self.language.as_ref().map(|code| Translation::load(project, code));
        self.selection.pick(pack, translation.as_ref())
    }

    /// `width` is in pixels.
    pub(super) fn proof(&self, project: &Project, pack: &Pack, page: usize, width: u32) -> Result<Proof, ExportError> {
        let Finish { medium, print, look, .. } = self.finish;
        let faces = self.faces(project, pack)?;
        let studio = Studio::new(project);
        let face = &faces[page.min(faces.len() - 1)].face;
        let copies = faces.iter().map(|picked| picked.copies).sum();
        let (image, count, cards) = match medium {
            Medium::Pdf => {
                let preview = print.preview(&studio, &faces, look, page, width)?;
                (preview.image, preview.pages, copies)
            }
            Medium::Tabletop => {
                (studio.image(face, look, width as f32 / face.template.size().width)?, faces.len(), copies)
            }
            Medium::PrintShop => (dossier_exporter::for_print_shop(&studio, face, look)?, faces.len(), faces.len()),
        };
        Ok(Proof { image: pixels(&image), count, cards })
    }

    pub(super) fn make(
        &self,
        project: &Project,
        pack: &Pack,
        folder: &Path,
        on_face: &(dyn Fn() -> bool + Sync),
    ) -> Result<Vec<PathBuf>, ExportError> {
        let Finish { medium, print, look, base_url } = &self.finish;
        let press = Press {
            studio: &Studio::new(project),
            faces: &self.faces(project, pack)?,
            look: *look,
            scale: None,
            image_type: ImageType::Png,
            folder,
            protected: Some(&PackFiles::around(folder, project)),
            on_face,
        };
        press.make(&match medium {
            Medium::Pdf => Product::Pdf(*print),
            Medium::Tabletop => {
                Product::Tabletop { base_url: Some(base_url.trim().to_owned()).filter(|url| !url.is_empty()) }
            }
            Medium::PrintShop => Product::PrintShop,
        })
    }
}
