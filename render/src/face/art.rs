//! A pack's own pictures: finding, checking and cropping them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dossier_content::{Project, art_prefix};
use dossier_schema::{Address, Art};
use resvg::usvg;

use super::Face;
use super::pen::Area;
use super::picture::{Flaw, Picture, without_metadata};

/// The size that keeps a page of cards light.
pub const ART_BUDGET_BYTES: usize = 600 * 1024;

/// Why a picture is not fit to ship.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArtFault {
    /// It still draws.
    #[error("{file} is {} KB, over the budget of {} KB", bytes.div_ceil(1024), ART_BUDGET_BYTES / 1024)]
    OverBudget { file: String, bytes: usize },
    #[error("{file} cannot be used: {why}")]
    Unusable { file: String, why: String },
    #[error("{file} cannot be used: {}", Flaw::TooLarge)]
    TooLarge { file: String },
    #[error("{file} cannot be used: {}", Flaw::LfsPointer)]
    NotDownloaded { file: String },
}

impl ArtFault {
    fn of(file: &str, flaw: Flaw) -> Self {
        let file = file.to_owned();
        match flaw {
            Flaw::TooLarge => Self::TooLarge { file },
            Flaw::LfsPointer => Self::NotDownloaded { file },
            Flaw::NotAPicture | Flaw::Damaged => Self::Unusable { file, why: flaw.to_string() },
        }
    }
}

/// The entry's own `art`, or else the newest `assets/KIND/art/art_ID_vNN` file.
pub(super) fn chosen(project: &Project, face: &Face) -> Option<Art> {
    face.art.clone().or_else(|| newest_named_file(project, face).map(centered))
}

fn newest_named_file(project: &Project, face: &Face) -> Option<String> {
    if project.layers().all(|layer| layer.assets().is_empty()) {
        return None;
    }
    let prefix = art_prefix(&Address::new(&face.kind, &face.id));
    let mut versions = Vec::new();
    for layer in project.layers() {
        // The paths are sorted, so those with the prefix lie together.
        for (path, _) in layer.assets().range(prefix.clone()..) {
            let Some(rest) = path.strip_prefix(&prefix) else { break };
            if let Some(version) = version_in(rest) {
                versions.push((version, path));
            }
        }
    }
    let (_, newest) = versions.into_iter().max()?;
    Some(newest.clone())
}

/// Reads the end of a picture's name, such as `02.png`.
fn version_in(ending: &str) -> Option<u32> {
    let (number, extension) = ending.split_once('.')?;
    if is_picture_extension(extension) { number.parse().ok() } else { None }
}

pub(super) fn is_picture_extension(extension: &str) -> bool {
    ["webp", "png", "jpg", "jpeg"].contains(&extension.to_lowercase().as_str())
}

/// A file as art, with its focus in the middle.
pub(super) fn centered(file: String) -> Art {
    Art { file, focus_x: 50, focus_y: 50, artist: None }
}

/// The extension for a picture's file, or why these bytes cannot be art.
pub fn art_extension(bytes: &[u8]) -> Result<&'static str, String> {
    let picture = Picture::read_in_full(bytes).map_err(|flaw| flaw.to_string())?;
    Ok(picture.format.to_mime_type().trim_start_matches("image/"))
}

/// The same for a template's picture or an icon, which may be an SVG drawing too.
pub fn drawing_extension(bytes: &[u8]) -> Result<&'static str, String> {
    art_extension(bytes).or_else(|why| Embedded::of_drawing(bytes).map(|_| "svg").map_err(|_| why))
}

fn bytes_of(project: &Project, file: &str) -> Result<Vec<u8>, ArtFault> {
    let unusable = |why: String| ArtFault::Unusable { file: file.to_owned(), why };
    let layer = project.asset_layer(file).ok_or_else(|| unusable("it is not under `assets/`".into()))?;
    layer.read_asset(file).map_err(|error| unusable(error.to_string()))
}

/// What is wrong with a file as art.
pub(super) fn fault_of(project: &Project, file: &str) -> Option<ArtFault> {
    let bytes = match bytes_of(project, file) {
        Ok(bytes) => bytes,
        Err(fault) => return Some(fault),
    };
    if is_drawing(file) {
        return Embedded::load(project, file).err();
    }
    match Picture::read_in_full(&bytes) {
        Err(flaw) => Some(ArtFault::of(file, flaw)),
        Ok(_) if bytes.len() > ART_BUDGET_BYTES => {
            Some(ArtFault::OverBudget { file: file.to_owned(), bytes: bytes.len() })
        }
        Ok(_) => None,
    }
}

/// A file of the pack as it may be given to players. A picture is upright, and has no EXIF data.
pub fn shipped_asset(project: &Project, file: &str) -> Result<Vec<u8>, ArtFault> {
    let bytes = bytes_of(project, file)?;
    match Picture::read(&bytes) {
        Ok(picture) => Ok(picture.bytes),
        Err(Flaw::NotAPicture) => Ok(bytes),
        // It is not drawn, so any size will do.
        Err(Flaw::TooLarge) => without_metadata(&bytes).ok_or_else(|| ArtFault::of(file, Flaw::Damaged)),
        Err(flaw) => Err(ArtFault::of(file, flaw)),
    }
}

/// An SVG must not be able to name a file on disk.
pub(super) fn closed_options() -> usvg::Options<'static> {
    let no_files =
        usvg::ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..usvg::ImageHrefResolver::default() };
    usvg::Options { image_href_resolver: no_files, ..usvg::Options::default() }
}

fn is_drawing(file: &str) -> bool {
    file.to_lowercase().ends_with(".svg")
}

/// A picture, ready to go inside a face.
pub(super) struct Embedded {
    address: String,
    width: f32,
    height: f32,
}

impl Embedded {
    pub(super) fn load(project: &Project, file: &str) -> Result<Self, ArtFault> {
        let bytes = bytes_of(project, file)?;
        if is_drawing(file) {
            return Self::of_drawing(&bytes).map_err(|why| ArtFault::Unusable { file: file.to_owned(), why });
        }
        let picture = Picture::read(&bytes).map_err(|flaw| ArtFault::of(file, flaw))?;
        let address = format!("data:{};base64,{}", picture.format.to_mime_type(), STANDARD.encode(&picture.bytes));
        Ok(Self { address, width: picture.width as f32, height: picture.height as f32 })
    }

    /// It is written anew from its shapes, which leaves out any script, and any link to another file.
    pub(super) fn of_drawing(bytes: &[u8]) -> Result<Self, String> {
        const LARGEST_MIB: usize = 2;
        if bytes.len() > LARGEST_MIB << 20 {
            return Err(format!("it is over {LARGEST_MIB} MiB"));
        }
        let text = std::str::from_utf8(bytes).map_err(|_| "it is not an SVG drawing".to_owned())?;
        let tree = usvg::Tree::from_str(text, &closed_options())
            .map_err(|error| format!("it is not an SVG drawing ({error})"))?;
        let shapes = tree.to_string(&usvg::WriteOptions::default());
        let address = format!("data:image/svg+xml;base64,{}", STANDARD.encode(shapes));
        Ok(Self { address, width: tree.size().width(), height: tree.size().height() })
    }

    /// Its size when its longer side is `side`.
    pub(super) fn fitted(&self, side: f32) -> Area {
        let scale = side / self.width.max(self.height);
        Area { x: 0.0, y: 0.0, width: self.width * scale, height: self.height * scale }
    }

    fn element(&self, area: Area, aspect: &str) -> String {
        let Area { x, y, width, height } = area;
        format!(
            r#"<image x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" preserveAspectRatio="{aspect}" href="{}"/>"#,
            self.address
        )
    }

    /// All of it, as large as fits.
    pub(super) fn within(&self, area: Area) -> String {
        self.element(area, "xMidYMid")
    }

    /// Covers `window`, with the focus as near its middle as the picture's edges allow.
    pub(super) fn covering(&self, art: &Art, window: Area) -> String {
        let scale = (window.width / self.width).max(window.height / self.height);
        let width = self.width * scale;
        let height = self.height * scale;
        let offset = |focus: u8, length: f32, room: f32| {
            let centered_on_focus = room / 2.0 - length * f32::from(focus) / 100.0;
            centered_on_focus.max(room - length).min(0.0)
        };
        let x = window.x + offset(art.focus_x, width, window.width);
        let y = window.y + offset(art.focus_y, height, window.height);
        self.element(Area { x, y, width, height }, "none")
    }
}
