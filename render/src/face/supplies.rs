//! What a pack gives its faces to be drawn with: fonts, icons and pictures. Nothing comes from outside it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use dossier_content::Project;
use dossier_schema::{Entry, FaceTemplate, TextIcon};
use indexmap::IndexMap;

use super::ArtFault;
use super::art::Embedded;
use super::fonts::Fonts;

/// The pictures that are kept ready, such as a frame that every card has.
const MOST_KEPT: usize = 24;

pub(super) struct Supplies {
    pub project: Project,
    pub fonts: Fonts,
    /// The positions in the pack's own `fonts` of files that are missing or are not fonts.
    pub unusable_fonts: Vec<usize>,
    /// By what stands for each in a text.
    pub icons: IndexMap<String, TextIcon>,
    /// The latest is first.
    pictures: Mutex<VecDeque<(String, Arc<Embedded>)>>,
}

/// The font files that some template may name.
fn template_fonts(project: &Project) -> Vec<&str> {
    let templates = || project.entries_of(FaceTemplate::KIND);
    if templates().len() == 0 {
        return Vec::new();
    }
    let is_font = |path: &str| [".ttf", ".otf"].iter().any(|ending| path.to_lowercase().ends_with(ending));
    let files = project.layers().flat_map(|layer| layer.assets().keys()).map(String::as_str);
    files.filter(|path| is_font(path) && templates().any(|template| template.may_hold(path))).collect()
}

impl Supplies {
    pub(super) fn of(project: &Project) -> Self {
        let read = |file: &str| project.asset_layer(file).and_then(|holder| holder.read_asset(file).ok());
        let mut fonts = Fonts::bundled();
        let mut unusable_fonts = Vec::new();
        for (depth, layer) in project.layers().rev().enumerate() {
            for (index, file) in layer.manifest.fonts.iter().enumerate() {
                let is_added = read(file).is_some_and(|bytes| fonts.add(file, bytes, true));
                if depth == 0 && !is_added {
                    unusable_fonts.push(index);
                }
            }
        }
        for file in template_fonts(project) {
            if fonts.named(file).is_none()
                && let Some(bytes) = read(file)
            {
                fonts.add(file, bytes, false);
            }
        }
        let icons = project.layers().flat_map(|layer| layer.manifest.icons.clone()).collect();
        Self { project: project.clone(), fonts, unusable_fonts, icons, pictures: Mutex::default() }
    }

    /// Whether `project` has the same ones.
    pub(super) fn serve(&self, project: &Project) -> bool {
        let of = |project| {
            Project::layers(project).map(|it| (&it.origin, &it.manifest.fonts, &it.manifest.icons, it.assets()))
        };
        of(&self.project).eq(of(project)) && template_fonts(&self.project) == template_fonts(project)
    }

    pub(super) fn embedded(&self, file: &str) -> Result<Arc<Embedded>, ArtFault> {
        // The lock is not held while a picture is read, so that threads can read several at once.
        let kept = || self.pictures.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = kept().iter().find(|(known, _)| known == file) {
            return Ok(Arc::clone(known));
        }
        let picture = Arc::new(Embedded::load(&self.project, file)?);
        let mut kept = kept();
        kept.push_front((file.to_owned(), Arc::clone(&picture)));
        kept.truncate(MOST_KEPT);
        Ok(picture)
    }
}
