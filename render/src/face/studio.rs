//! Draws faces with one pack's fonts and pictures.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use dossier_content::Project;
use dossier_schema::{Art, Icon};
use resvg::usvg::{self, Tree};

use super::art;
use super::chrome::Layers;
use super::fonts::Fonts;
use super::pen::{Area, Pen, stroke};
use super::picture::Picture;
use super::raster::{Band, Canvas, LastDrawn};
use super::{ArtFault, CARD_HEIGHT, CARD_WIDTH, Face, Image, Layout, Look, Misfit, RenderError, State};

/// The largest scale: 6720 by 9408 pixels.
pub const MAX_SCALE: f32 = 16.0;

/// Everything that the art layer depends on.
#[derive(Clone, PartialEq)]
struct ArtInputs {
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
    /// By file. Finding one means reading every pixel.
    art_faults: Mutex<HashMap<String, Option<ArtFault>>>,
    /// The two lowest layers as last drawn. They are the slow part, and an edit rarely changes them.
    last_backdrop: LastDrawn<(Look, Canvas)>,
    last_art: LastDrawn<(ArtInputs, Canvas)>,
}

fn document(body: &str, scale: f32) -> String {
    let width = CARD_WIDTH as f32 * scale;
    let height = CARD_HEIGHT as f32 * scale;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {CARD_WIDTH} {CARD_HEIGHT}">{body}</svg>"#
    )
}

fn layers(layers: &[(&str, String)]) -> String {
    layers.iter().map(|(name, body)| format!("\n<g id=\"{name}\">{body}</g>")).collect()
}

impl Studio {
    pub fn new(project: &Project) -> Self {
        let mut fonts = Fonts::bundled();
        let mut unusable_fonts = Vec::new();
        for (depth, layer) in project.layers().rev().enumerate() {
            for (index, file) in layer.manifest.fonts.iter().enumerate() {
                let bytes = project.asset_layer(file).and_then(|holder| holder.read_asset(file).ok());
                let is_added = match bytes {
                    Some(bytes) => fonts.add(bytes),
                    None => false,
                };
                let is_own = depth == 0;
                if is_own && !is_added {
                    unusable_fonts.push(index);
                }
            }
        }
        Self {
            project: project.clone(),
            fonts,
            unusable_fonts,
            art_faults: Mutex::default(),
            last_backdrop: LastDrawn::new(),
            last_art: LastDrawn::new(),
        }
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
        self.fonts.files().map(|file| (file.name, file.bytes))
    }

    /// The ways in which the words do not fit. It draws nothing, so it is cheap.
    pub fn misfits(&self, face: &Face) -> Vec<Misfit> {
        Pen::new(&self.fonts, Look::default()).misfits(face)
    }

    pub fn art_fault(&self, face: &Face) -> Option<ArtFault> {
        let art = self.art_of(face)?;
        self.fault_of(&art.file)
    }

    /// The damage in a file that an entry names, whether or not a face shows it. It need not be a picture.
    pub fn picture_fault(&self, file: &str) -> Option<ArtFault> {
        let extension = file.rsplit('.').next()?;
        if !art::is_picture_extension(extension) {
            return None;
        }
        self.fault_of(file).filter(|fault| matches!(fault, ArtFault::Unusable { .. } | ArtFault::NotDownloaded { .. }))
    }

    fn fault_of(&self, file: &str) -> Option<ArtFault> {
        // The lock is not held while a picture is read, so that threads can read several at once.
        let faults = || self.art_faults.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = faults().get(file) {
            return known.clone();
        }
        let fault = art::fault_of(&self.project, file);
        faults().insert(file.to_owned(), fault.clone());
        fault
    }

    /// The picture that a face shows, if it is one of the pack's.
    pub fn art_of(&self, face: &Face) -> Option<Art> {
        art::chosen(&self.project, face)
    }

    /// One of the pack's pictures, uncropped, fitted into a square of `side` pixels.
    pub fn picture(&self, file: &str, side: f32) -> Result<Image, RenderError> {
        let picture = Picture::load(&self.project, file).map_err(|fault| RenderError(fault.to_string()))?;
        let (width, height) = picture.fitted(CARD_WIDTH as f32);
        let window = Area { x: 0.0, y: 0.0, width, height };
        let svg = picture.to_svg(&art::centered(file.to_owned()), window, "");
        let tree = self.parse(&svg)?;
        let scale = side / CARD_WIDTH as f32;
        let mut image = Image::sheet((width * scale).ceil() as u32, (height * scale).ceil() as u32, 0)?;
        resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(scale, scale), &mut image.0.as_mut());
        Ok(image)
    }

    fn art_inputs(&self, face: &Face, look: Look) -> ArtInputs {
        let art = if look.low_ink { None } else { self.art_of(face) };
        // A state changes the art only by making it gray.
        let look = Look { state: State::Idle, grayscale: look.is_gray(), ..look };
        let icon = match face.chips.first() {
            Some(chip) if face.layout == Layout::Card => chip.icon,
            _ => face.type_line.icon,
        };
        ArtInputs { art, seed: format!("{}.{}", face.kind, face.id), icon, layout: face.layout, look }
    }

    /// Not yet clipped to the window. A picture that cannot be used gives way to the generated one; `validate` says why.
    fn art_layer(&self, inputs: &ArtInputs) -> String {
        let pen = Pen::new(&self.fonts, inputs.look);
        let window = inputs.layout.window();
        let picture = self.own_picture(inputs).unwrap_or_else(|| pen.scene(&inputs.seed, inputs.icon, window));
        let screen = format!(r#"<path d="M0,0 H{CARD_WIDTH} V{CARD_HEIGHT} H0 Z" fill="{}"/>"#, pen.colors.screen);
        let overlay = if inputs.look.low_ink { String::new() } else { feed_lines(window, pen.colors.ink) };
        screen + &picture + &overlay
    }

    /// The pack's picture as SVG, if there is one that can be used.
    fn own_picture(&self, inputs: &ArtInputs) -> Option<String> {
        const GRAY_FILTER: &str = r#"<filter id="gray"><feColorMatrix type="saturate" values="0"/></filter>"#;
        let art = inputs.art.as_ref()?;
        let picture = Picture::load(&self.project, &art.file).ok()?;
        let window = inputs.layout.window();
        if !inputs.look.grayscale {
            return Some(picture.to_svg(art, window, ""));
        }
        let image = picture.to_svg(art, window, r#"filter="url(#gray)""#);
        Some(format!("{GRAY_FILTER}{image}"))
    }

    fn upper_layers(&self, face: &Face, look: Look) -> String {
        let pen = Pen::new(&self.fonts, look);
        let with_art = Face { art: self.art_of(face), ..face.clone() };
        let Layers { text, icons, chrome } = pen.zones(&with_art);
        layers(&[
            ("chrome", chrome),
            ("text", text + &pen.rules_box(face)),
            ("icons", icons),
            ("frame", pen.frame(face.frame)),
            ("fx", pen.effects(face.frame, face.layout)),
        ])
    }

    fn body(&self, face: &Face, look: Look) -> String {
        let inputs = self.art_inputs(face, look);
        let window = inputs.layout.window().rect("");
        let art = self.art_layer(&inputs);
        let art = format!(r#"<clipPath id="window">{window}</clipPath><g clip-path="url(#window)">{art}</g>"#);
        let backdrop = Pen::new(&self.fonts, inputs.look).backdrop();
        layers(&[("backdrop", backdrop), ("art", art)]) + &self.upper_layers(face, look)
    }

    /// The face as a file of its own, at `scale`. Its text is still text.
    pub fn svg(&self, face: &Face, look: Look, scale: f32) -> String {
        let styles: String = self.fonts.files().map(|file| file.css).collect();
        document(&format!("<style>{styles}</style>{}\n", self.body(face, look)), scale) + "\n"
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
        // An SVG must not be able to name a file on disk.
        let no_files =
            usvg::ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..usvg::ImageHrefResolver::default() };
        let options = usvg::Options {
            fontdb: Arc::clone(&self.fonts.database),
            image_href_resolver: no_files,
            ..usvg::Options::default()
        };
        Tree::from_str(&document(body, 1.0), &options)
            .map_err(|error| RenderError(format!("cannot draw this face: {error}; report this as a bug")))
    }

    pub fn image(&self, face: &Face, look: Look, scale: f32) -> Result<Image, RenderError> {
        let inputs = self.art_inputs(face, look);
        let canvas = Canvas::at(scale)?;
        let backdrop = self.last_backdrop.get_or_draw((inputs.look, canvas), || {
            let svg = Pen::new(&self.fonts, inputs.look).backdrop();
            canvas.whole().drawn(&self.parse(&svg)?)
        })?;
        let mut pixmap = Arc::unwrap_or_clone(backdrop);

        // Whichever thread needs them first parses them.
        let upper_layers = LazyLock::new(|| self.parse(&self.upper_layers(face, look)));
        let draw_upper_layers = |band: Band<'_>| -> Result<(), RenderError> {
            let tree = upper_layers.as_ref().map_err(Clone::clone)?;
            band.patch.draw_on(band.pixels, tree);
            Ok(())
        };

        // The picture and the words take about as long as each other, so each gets a thread.
        let window = canvas.patch(inputs.layout.window());
        let [top, bottom] = window.bands(&mut pixmap);
        std::thread::scope(|scope| {
            let words = scope.spawn(|| draw_upper_layers(bottom));
            let art = self.last_art.get_or_draw((inputs.clone(), canvas), || {
                let svg = self.art_layer(&inputs);
                window.drawn(&self.parse(&svg)?)
            })?;
            window.paste(&art, top.pixels);
            let top_drawn = draw_upper_layers(top);
            let bottom_drawn = words.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            top_drawn.and(bottom_drawn)
        })?;
        Ok(Image(pixmap))
    }

    pub fn back_image(&self, look: Look, scale: f32) -> Result<Image, RenderError> {
        let canvas = Canvas::at(scale)?;
        let tree = self.back_tree(look)?;
        canvas.whole().drawn(&tree).map(Image)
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
