//! A pack's own pictures: finding, checking and cropping them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dossier_content::{Project, art_prefix};
use dossier_schema::{Address, Art};
use imagesize::ImageType;

use super::Face;
use super::pen::Area;

/// The size that keeps a page of cards light.
pub const ART_BUDGET_BYTES: usize = 600 * 1024;
/// The largest picture that is drawn.
pub const MAX_ART_BYTES: usize = 16 << 20;
pub(crate) const MAX_ART_SIDE: usize = 4096;

/// Why a picture is not fit to ship.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArtFault {
    /// It still draws.
    #[error("{file} is {} KB, over the budget of {} KB", bytes.div_ceil(1024), ART_BUDGET_BYTES / 1024)]
    OverBudget { file: String, bytes: usize },
    #[error("{file} cannot be used: {why}")]
    Unusable { file: String, why: String },
}

pub(super) struct Picture {
    bytes: Vec<u8>,
    media_type: &'static str,
    size: (f32, f32),
}

/// The entry's own `art`, or else the newest `assets/KIND/art/art_ID_vNN` file.
pub(super) fn chosen(project: &Project, face: &Face) -> Option<Art> {
    face.art.clone().or_else(|| {
        project.layers().find(|layer| !layer.assets().is_empty())?;
        let prefix = art_prefix(&Address::new(&face.kind, &face.id));
        let named = project.layers().flat_map(|layer| {
            layer.assets().range(prefix.clone()..).map_while(|(path, _)| Some((path, path.strip_prefix(&prefix)?)))
        });
        let version = |rest: &str| {
            rest.split_once('.')
                .filter(|(_, extension)| ["webp", "png", "jpg", "jpeg"].contains(&extension.to_lowercase().as_str()))?
                .0
                .parse::<u32>()
                .ok()
        };
        let (_, file) = named.filter_map(|(path, rest)| Some((version(rest)?, path))).max()?;
        Some(Art { file: file.clone(), focus_x: 50, focus_y: 50, artist: None })
    })
}

/// The extension for a picture's file, or why these bytes cannot be art.
pub fn art_extension(bytes: &[u8]) -> Result<&'static str, String> {
    Ok(Picture::read(bytes.to_vec())?.media_type.trim_start_matches("image/"))
}

impl Picture {
    /// Reads only the header, so that a picture too large to decode is refused first.
    pub(super) fn load(project: &Project, file: &str) -> Result<Self, ArtFault> {
        let unusable = |why: String| ArtFault::Unusable { file: file.to_owned(), why };
        let layer = project.asset_layer(file).ok_or_else(|| unusable("it is not under `assets/`".into()))?;
        let bytes = layer.read_asset(file).map_err(|error| unusable(error.to_string()))?;
        Self::read(bytes).map_err(unusable)
    }

    fn read(bytes: Vec<u8>) -> Result<Self, String> {
        let media_type = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => "image/png",
            Ok(ImageType::Jpeg) => "image/jpeg",
            Ok(ImageType::Webp) => "image/webp",
            _ => return Err("it is not a WebP, PNG or JPEG picture".into()),
        };
        let size = imagesize::blob_size(&bytes)
            .ok()
            .filter(|size| size.width > 0 && size.height > 0)
            .ok_or("it is damaged")?;
        if bytes.len() > MAX_ART_BYTES || size.width.max(size.height) > MAX_ART_SIDE {
            return Err(format!("it is over {} MiB, or over {MAX_ART_SIDE} pixels on a side", MAX_ART_BYTES >> 20));
        }
        Ok(Self { bytes, media_type, size: (size.width as f32, size.height as f32) })
    }

    /// Its size when its longer side is `side`.
    pub(super) fn fitted(&self, side: f32) -> (f32, f32) {
        let scale = side / self.size.0.max(self.size.1);
        (self.size.0 * scale, self.size.1 * scale)
    }

    pub(super) fn over_budget(&self, file: &str) -> Option<ArtFault> {
        (self.bytes.len() > ART_BUDGET_BYTES)
            .then(|| ArtFault::OverBudget { file: file.to_owned(), bytes: self.bytes.len() })
    }

    /// Covers `window`, with the focus as near its middle as the picture's edges allow.
    pub(super) fn to_svg(&self, art: &Art, window: Area, attributes: &str) -> String {
        let scale = (window.width / self.size.0).max(window.height / self.size.1);
        let (width, height) = (self.size.0 * scale, self.size.1 * scale);
        let offset = |focus: u8, length: f32, room: f32| {
            (room / 2.0 - length * f32::from(focus) / 100.0).max(room - length).min(0.0)
        };
        let (x, y) = (
            window.x + offset(art.focus_x, width, window.width),
            window.y + offset(art.focus_y, height, window.height),
        );
        let data = STANDARD.encode(&self.bytes);
        format!(
            r#"<image x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" preserveAspectRatio="none" {attributes} href="data:{};base64,{data}"/>"#,
            self.media_type
        )
    }
}
