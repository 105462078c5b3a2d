//! Draws faces with one pack's fonts and pictures.

use std::sync::{Arc, Mutex};

use dossier_content::Project;
use dossier_schema::{Art, Icon};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree};

use super::art::{self, Picture};
use super::chrome::Layers;
use super::fonts::Fonts;
use super::pen::{Area, Pen, stroke};
use super::{ArtFault, CARD_HEIGHT, CARD_WIDTH, Face, Image, Layout, Look, Misfit, RenderError};

/// The largest scale: 6720 by 9408 pixels.
pub const MAX_SCALE: f32 = 16.0;

/// Everything that the backdrop and art layers depend on.
#[derive(Clone, PartialEq)]
struct Ground {
    art: Option<Art>,
    seed: String,
    icon: Icon,
    layout: Layout,
    look: Look,
}

pub struct Studio {
    project: Project,
    fonts: Fonts,
    unusable_fonts: Vec<usize>,
    /// The two lowest layers as last drawn. They are the slow part, and an edit rarely changes them.
    last_ground: Mutex<Option<(Ground, f32, Arc<Pixmap>)>>,
}

fn document(body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" viewBox="0 0 {CARD_WIDTH} {CARD_HEIGHT}">{body}</svg>"#
    )
}

fn layers(layers: &[(&str, String)]) -> String {
    layers.iter().map(|(name, body)| format!("\n<g id=\"{name}\">{body}</g>")).collect()
}

impl Studio {
    pub fn new(project: &Project) -> Self {
        let (mut fonts, mut unusable_fonts) = (Fonts::bundled(), Vec::new());
        for (depth, layer) in project.layers().rev().enumerate() {
            for (index, file) in layer.manifest.fonts.iter().enumerate() {
                let is_added = project
                    .asset_layer(file)
                    .and_then(|holder| holder.read_asset(file).ok())
                    .is_some_and(|bytes| fonts.add(bytes));
                unusable_fonts.extend((!is_added && depth == 0).then_some(index));
            }
        }
        Self { project: project.clone(), fonts, unusable_fonts, last_ground: Mutex::default() }
    }

    /// Whether `project` has the same fonts and pictures, so that this studio serves it too.
    pub fn serves(&self, project: &Project) -> bool {
        let supplies =
            |project| Project::layers(project).map(|layer| (&layer.origin, &layer.manifest.fonts, layer.assets()));
        supplies(&self.project).eq(supplies(project))
    }

    /// The positions in the pack's own `fonts` of files that are missing or are not fonts.
    pub fn unusable_fonts(&self) -> &[usize] {
        &self.unusable_fonts
    }

    /// The files that [`Studio::svg`] expects in `../fonts/`, as names and bytes.
    pub fn font_files(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.fonts.files().map(|(name, bytes, _)| (name, bytes))
    }

    /// The ways in which the words do not fit. It draws nothing, so it is cheap.
    pub fn misfits(&self, face: &Face) -> Vec<Misfit> {
        Pen::new(&self.fonts, Look::default()).misfits(face)
    }

    pub fn art_fault(&self, face: &Face) -> Option<ArtFault> {
        let file = art::chosen(&self.project, face)?.file;
        Picture::load(&self.project, &file).map_or_else(Some, |picture| picture.over_budget(&file))
    }

    fn ground_of(&self, face: &Face, look: Look) -> Ground {
        let art = art::chosen(&self.project, face).filter(|_| !look.low_ink);
        let look = Look { state: Default::default(), grayscale: look.is_gray(), ..look };
        let icon = face.chips.first().filter(|_| face.layout == Layout::Card).unwrap_or(&face.type_line).icon;
        Ground { art, seed: format!("{}.{}", face.kind, face.id), icon, layout: face.layout, look }
    }

    /// A picture that cannot be used gives way to the generated one; `validate` says why.
    fn lower_layers(&self, ground: &Ground) -> String {
        let (pen, window) = (Pen::new(&self.fonts, ground.look), ground.layout.window());
        let picture = ground.art.as_ref().and_then(|art| {
            let picture = Picture::load(&self.project, &art.file).ok()?;
            let gray = r#"<filter id="gray"><feColorMatrix type="saturate" values="0"/></filter>"#;
            Some(if ground.look.grayscale {
                format!("{gray}{}", picture.to_svg(art, window, r#"filter="url(#gray)""#))
            } else {
                picture.to_svg(art, window, "")
            })
        });
        let picture = picture.unwrap_or_else(|| pen.scene(&ground.seed, ground.icon, window));
        let screen = window.rect(&format!(r#"fill="{}""#, pen.colors.screen));
        let overlay = if ground.look.low_ink { String::new() } else { feed_lines(window, pen.colors.ink) };
        let art = format!(
            r#"<clipPath id="window">{}</clipPath>{screen}<g clip-path="url(#window)">{picture}{overlay}</g>"#,
            window.rect("")
        );
        layers(&[("backdrop", pen.backdrop()), ("art", art)])
    }

    fn upper_layers(&self, face: &Face, look: Look) -> String {
        let pen = Pen::new(&self.fonts, look);
        let Layers { text, icons, chrome } = pen.zones(&Face { art: art::chosen(&self.project, face), ..face.clone() });
        layers(&[
            ("chrome", chrome),
            ("text", text + &pen.rules_box(face)),
            ("icons", icons),
            ("frame", pen.frame(face.frame)),
            ("fx", pen.effects(face.frame, face.layout)),
        ])
    }

    fn body(&self, face: &Face, look: Look) -> String {
        self.lower_layers(&self.ground_of(face, look)) + &self.upper_layers(face, look)
    }

    /// The face as a file of its own, at `scale`. Its text is still text.
    pub fn svg(&self, face: &Face, look: Look, scale: f32) -> String {
        let styles: String = self.fonts.files().map(|(.., rule)| rule).collect();
        let size = format!(r#"width="{}" height="{}""#, CARD_WIDTH as f32 * scale, CARD_HEIGHT as f32 * scale);
        document(&format!("<style>{styles}</style>{}\n", self.body(face, look))).replacen(
            &format!(r#"width="{CARD_WIDTH}" height="{CARD_HEIGHT}""#),
            &size,
            1,
        ) + "\n"
    }

    /// The face as shapes, for a PDF.
    pub fn tree(&self, face: &Face, look: Look) -> Result<Tree, RenderError> {
        self.parse(&self.body(face, look))
    }

    /// The back of every card of the pack.
    pub fn back_tree(&self, look: Look) -> Result<Tree, RenderError> {
        self.parse(&Pen::new(&self.fonts, look).back(&self.project.manifest().name))
    }

    fn parse(&self, body: &str) -> Result<Tree, RenderError> {
        let no_files =
            usvg::ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..usvg::ImageHrefResolver::default() };
        let options = usvg::Options {
            fontdb: Arc::clone(&self.fonts.database),
            image_href_resolver: no_files,
            ..usvg::Options::default()
        };
        Tree::from_str(&document(body), &options)
            .map_err(|error| RenderError(format!("cannot draw this face: {error}; report this as a bug")))
    }

    pub fn image(&self, face: &Face, look: Look, scale: f32) -> Result<Image, RenderError> {
        let ground = self.ground_of(face, look);
        let last = self
            .last_ground
            .lock()
            .ok()
            .and_then(|last| last.clone())
            .filter(|(last, last_scale, _)| *last == ground && *last_scale == scale);
        let lower = match last {
            Some((.., pixmap)) => pixmap,
            None => {
                let pixmap = Arc::new(painted(&self.parse(&self.lower_layers(&ground))?, canvas(scale)?));
                self.last_ground
                    .lock()
                    .into_iter()
                    .for_each(|mut last| *last = Some((ground.clone(), scale, Arc::clone(&pixmap))));
                pixmap
            }
        };
        Ok(Image(painted(&self.parse(&self.upper_layers(face, look))?, Arc::unwrap_or_clone(lower))))
    }

    pub fn back_image(&self, look: Look, scale: f32) -> Result<Image, RenderError> {
        Ok(Image(painted(&self.back_tree(look)?, canvas(scale)?)))
    }
}

/// The scanlines and grid of a camera feed, faint enough never to hide the picture.
fn feed_lines(window: Area, color: &str) -> String {
    let scanlines: String = (0..window.height as u16 / 4)
        .map(|line| format!("M{},{} h{}", window.x, window.y + 4.0 * f32::from(line) + 1.5, window.width))
        .collect();
    let thirds = [1.0, 2.0]
        .map(|third| format!("M{},{} v{}", window.x + window.width * third / 3.0, window.y, window.height))
        .concat();
    stroke(&scanlines, color, 1.0, 0.05) + &stroke(&thirds, color, 1.0, 0.08)
}

fn canvas(scale: f32) -> Result<Pixmap, RenderError> {
    let [width, height] = [CARD_WIDTH, CARD_HEIGHT].map(|side| (side as f32 * scale).round() as u32);
    (scale <= MAX_SCALE)
        .then(|| Pixmap::new(width, height))
        .flatten()
        .ok_or_else(|| RenderError(format!("the scale {scale} is out of range; use one above 0, up to {MAX_SCALE}")))
}

fn painted(tree: &Tree, mut pixmap: Pixmap) -> Pixmap {
    let fit =
        Transform::from_scale(pixmap.width() as f32 / CARD_WIDTH as f32, pixmap.height() as f32 / CARD_HEIGHT as f32);
    resvg::render(tree, fit, &mut pixmap.as_mut());
    pixmap
}
