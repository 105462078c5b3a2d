//! Draws faces with one pack's fonts and pictures.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use dossier_content::Project;
use dossier_schema::Art;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree};

use super::painter::{Slab, clipped};
use super::pen::Area;
use super::placing::Painter;
use super::raster::{Canvas, Kept};
use super::supplies::Supplies;
use super::{ArtFault, Face, Image, LayerBox, Look, Misfit, PIXELS_PER_MM, RenderError, Size, art};

pub struct Studio {
    pub(super) supplies: Supplies,
    /// By file. Finding one means reading every pixel.
    art_faults: Mutex<HashMap<String, Option<ArtFault>>>,
    kept: Kept,
}

/// `view` is the part of the card's plane that it shows.
fn document(body: &str, view: Area, scale: f32) -> String {
    let Area { x, y, width, height } = view;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{x} {y} {width} {height}">{body}</svg>"#,
        width * scale,
        height * scale
    )
}

fn joined(slabs: &[Slab]) -> String {
    let mut svg = String::new();
    for (number, slab) in slabs.iter().enumerate() {
        svg.push('\n');
        match slab.window {
            Some(window) => svg += &clipped(&slab.svg, &window.rect(""), number),
            None => svg += &slab.svg,
        }
    }
    svg
}

impl Studio {
    pub fn new(project: &Project) -> Self {
        Self { supplies: Supplies::of(project), art_faults: Mutex::default(), kept: Kept::default() }
    }

    /// Whether `project` has the same fonts, icons and pictures, so that this studio serves it too.
    pub fn serves(&self, project: &Project) -> bool {
        self.supplies.serve(project)
    }

    /// The positions in the pack's own `fonts` of files that are missing or are not fonts.
    pub fn unusable_fonts(&self) -> &[usize] {
        &self.supplies.unusable_fonts
    }

    /// The files that [`Studio::svg`] expects in `../fonts/`, as names and bytes.
    pub fn font_files(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.supplies.fonts.files().map(|file| (file.name, file.bytes))
    }

    /// Calls `work` with a painter for the face, which by then has any picture that is found by its name.
    fn painting<T>(&self, face: &Face, look: Look, work: impl FnOnce(Painter<'_>) -> T) -> T {
        let named = if face.art.is_none() { self.art_of(face) } else { None };
        let face = if named.is_some() { Cow::Owned(Face { art: named, ..face.clone() }) } else { Cow::Borrowed(face) };
        work(Painter::new(&self.supplies, &face, look))
    }

    /// The ways in which the words do not fit. It draws nothing, so it is cheap.
    pub fn misfits(&self, face: &Face) -> Vec<Misfit> {
        self.painting(face, Look::default(), |painter| painter.misfits())
    }

    /// The layers of the pack's own template that the face shows, from the bottom up.
    pub fn boxes(&self, face: &Face) -> Vec<LayerBox> {
        self.painting(face, Look::default(), |painter| painter.boxes())
    }

    /// Where its own picture goes.
    pub fn art_window(&self, face: &Face) -> Option<Area> {
        self.painting(face, Look::default(), |painter| painter.art_window())
    }

    /// What is wrong with the entry's own picture, or with one that a field of it gives the template.
    pub fn art_fault(&self, face: &Face) -> Option<ArtFault> {
        let mut files: Vec<String> = self.art_of(face).map(|art| art.file).into_iter().collect();
        if face.template.own().is_some() {
            let painter = Painter::new(&self.supplies, face, Look::default());
            painter.each_picture(&mut |layer, _| {
                let is_from_a_field = layer.picture.as_ref().is_some_and(|picture| picture.contains('{'));
                files.extend(painter.art_of(layer).filter(|_| is_from_a_field).map(|art| art.file));
            });
        }
        files.iter().find_map(|file| self.fault_of(file))
    }

    /// The damage in a file that an entry names, whether or not a face shows it. It need not be a picture.
    pub fn picture_fault(&self, file: &str) -> Option<ArtFault> {
        let extension = file.rsplit('.').next()?;
        if !art::is_picture_extension(extension) {
            return None;
        }
        self.fault_of(file).filter(|fault| matches!(fault, ArtFault::Unusable { .. } | ArtFault::NotDownloaded { .. }))
    }

    pub(super) fn fault_of(&self, file: &str) -> Option<ArtFault> {
        // The lock is not held while a picture is read, so that threads can read several at once.
        let faults = || self.art_faults.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = faults().get(file) {
            return known.clone();
        }
        let fault = art::fault_of(&self.supplies.project, file);
        faults().insert(file.to_owned(), fault.clone());
        fault
    }

    /// The picture that a face shows, if it is one of the pack's.
    pub fn art_of(&self, face: &Face) -> Option<Art> {
        art::chosen(&self.supplies.project, face)
    }

    /// One of the pack's pictures, uncropped, fitted into a square of `side` pixels.
    pub fn picture(&self, file: &str, side: f32) -> Result<Image, RenderError> {
        let picture = self.supplies.embedded(file).map_err(|fault| RenderError(fault.to_string()))?;
        let area = picture.fitted(side);
        let tree = self.parse(&picture.within(area), area)?;
        let mut image = Image::sheet(area.width.ceil() as u32, area.height.ceil() as u32, 0)?;
        resvg::render(&tree, Transform::identity(), &mut image.0.as_mut());
        Ok(image)
    }

    /// The face as a file of its own, at `scale`. Its text is still text.
    pub fn svg(&self, face: &Face, look: Look, scale: f32) -> String {
        let styles: String = self.supplies.fonts.files().map(|file| file.css).collect();
        self.painting(face, look, |painter| {
            let slabs = painter.slabs();
            let outline = painter.card().rect(&format!(r#"rx="{}""#, face.template.corner()));
            let body = clipped(&joined(&slabs), &outline, slabs.len());
            document(&format!("<style>{styles}</style>{body}\n"), painter.card(), scale) + "\n"
        })
    }

    /// The face as shapes, to be printed: its corners are square, and it runs on for `bleed_mm` past each edge.
    pub fn tree(&self, face: &Face, look: Look, bleed_mm: f32) -> Result<Tree, RenderError> {
        self.painting(face, look, |mut painter| {
            painter.bleed = bleed_mm * PIXELS_PER_MM;
            self.parse(&joined(&painter.slabs()), painter.card().inset(-painter.bleed))
        })
    }

    /// An opaque picture with bleed. If any words are nearer the cut than `margin_mm`, the face is shrunk until they are not.
    pub fn for_print_shop(&self, face: &Face, look: Look, dpi: f32, margin_mm: f32) -> Result<Image, RenderError> {
        let margin = margin_mm * PIXELS_PER_MM;
        let scale = dpi / 25.4 / PIXELS_PER_MM;
        let Size { width, height } = face.template.size();
        let mut image = Image::sheet(
            ((width + 2.0 * margin) * scale).round() as u32,
            ((height + 2.0 * margin) * scale).round() as u32,
            255,
        )?;
        let tree = self.painting(face, look, |mut painter| {
            let half = width.min(height) / 2.0;
            let shrink = ((half - margin) / (half - painter.margin().min(margin))).clamp(0.5, 1.0);
            let across = (width + 2.0 * margin) / shrink;
            let down = (height + 2.0 * margin) / shrink;
            let view = Area { x: (width - across) / 2.0, y: (height - down) / 2.0, width: across, height: down };
            painter.bleed = 1.0 - view.x.min(view.y);
            self.parse(&joined(&painter.slabs()), view)
        })?;
        let fit = Transform::from_scale(
            image.width() as f32 / tree.size().width(),
            image.height() as f32 / tree.size().height(),
        );
        resvg::render(&tree, fit, &mut image.0.as_mut());
        Ok(image)
    }

    fn parse(&self, body: &str, view: Area) -> Result<Tree, RenderError> {
        let options = usvg::Options { fontdb: Arc::clone(&self.supplies.fonts.database), ..art::closed_options() };
        Tree::from_str(&document(body, view, 1.0), &options)
            .map_err(|error| RenderError(format!("cannot draw this face: {error}; report this as a bug")))
    }

    pub fn image(&self, face: &Face, look: Look, scale: f32) -> Result<Image, RenderError> {
        let canvas = Canvas::at(face.template.size(), scale)?;
        let (mut slabs, card) = self.painting(face, look, |painter| (painter.slabs(), painter.card()));
        let top = slabs.pop().unwrap_or_default();
        // The pictures take about as long to draw as the words do to lay out, so each gets a thread.
        let (under, top) = std::thread::scope(|scope| {
            let top = scope.spawn(|| self.parse(&top.svg, card));
            let under = self.drawn(&slabs, canvas, card);
            (under, top.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let mut pixmap = under?;
        canvas.draw_over(&mut pixmap, &top?);
        canvas.round_corners(&mut pixmap, face.template.corner());
        Ok(Image(pixmap))
    }

    fn drawn(&self, slabs: &[Slab], canvas: Canvas, card: Area) -> Result<Pixmap, RenderError> {
        let mut pixmap = None;
        for slab in slabs.iter().filter(|slab| !slab.svg.is_empty()) {
            let Some(patch) = slab.window.map_or(Some(canvas.whole()), |window| canvas.patch(window)) else { continue };
            let drawn = self.kept.get_or_draw(slab, canvas, || patch.drawn(&self.parse(&slab.svg, card)?))?;
            match &mut pixmap {
                Some(pixmap) => patch.paste(&drawn, pixmap),
                None => pixmap = Some(Arc::unwrap_or_clone(drawn)),
            }
        }
        pixmap.map_or_else(|| canvas.whole().drawn(&self.parse("", card)?), Ok)
    }
}
