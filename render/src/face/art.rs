//! A pack's own pictures: finding, checking and cropping them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dossier_content::{Project, art_prefix};
use dossier_schema::{Address, Art};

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

impl Picture {
    pub(super) fn load(project: &Project, file: &str) -> Result<Self, ArtFault> {
        Self::read(&bytes_of(project, file)?).map_err(|flaw| ArtFault::of(file, flaw))
    }

    /// Its size when its longer side is `side`.
    pub(super) fn fitted(&self, side: f32) -> (f32, f32) {
        let scale = side / self.width.max(self.height) as f32;
        (self.width as f32 * scale, self.height as f32 * scale)
    }

    /// Covers `window`, with the focus as near its middle as the picture's edges allow.
    pub(super) fn to_svg(&self, art: &Art, window: Area, attributes: &str) -> String {
        let scale = (window.width / self.width as f32).max(window.height / self.height as f32);
        let width = self.width as f32 * scale;
        let height = self.height as f32 * scale;
        let offset = |focus: u8, length: f32, room: f32| {
            let centered_on_focus = room / 2.0 - length * f32::from(focus) / 100.0;
            centered_on_focus.max(room - length).min(0.0)
        };
        let x = window.x + offset(art.focus_x, width, window.width);
        let y = window.y + offset(art.focus_y, height, window.height);
        let data = STANDARD.encode(&self.bytes);
        format!(
            r#"<image x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" preserveAspectRatio="none" {attributes} href="data:{};base64,{data}"/>"#,
            self.format.to_mime_type()
        )
    }
}
