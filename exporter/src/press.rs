//! Card faces as files: a picture of each, a contact sheet, and pictures for a print shop.

use std::path::{Path, PathBuf};

use dossier_content::{PackFiles, write_atomically};
use dossier_render::{Face, Image, Look, Studio};
use rayon::prelude::*;

use crate::cards::is_sideways;
use crate::{ExportError, Picked, Print};

const PRINT_SHOP_DPI: f32 = 300.0;
/// An eighth of an inch, both for the bleed and for the margin that words keep from the cut.
const PRINT_SHOP_MARGIN_MM: f32 = 3.175;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageType {
    Png,
    Webp,
    Svg,
}

impl ImageType {
    pub const ALL: &[Self] = &[Self::Png, Self::Webp, Self::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Webp => "webp",
            Self::Svg => "svg",
        }
    }
}

/// What a press makes.
#[derive(Clone, Debug, PartialEq)]
pub enum Product {
    Pictures,
    Contact,
    /// With no address, the saved object names the sheets' files.
    Tabletop {
        base_url: Option<String>,
    },
    Pdf(Print),
    PrintShop,
}

/// Draws some faces into a folder.
pub struct Press<'p> {
    pub studio: &'p Studio,
    pub faces: &'p [Picked],
    pub look: Look,
    /// By default, what suits the product.
    pub scale: Option<f32>,
    pub image_type: ImageType,
    pub folder: &'p Path,
    /// Files that must not be replaced.
    pub protected: Option<&'p PackFiles>,
    /// Called, from any thread, as each face is done. It says whether to go on.
    pub on_face: &'p (dyn Fn() -> bool + Sync),
}

/// A sheet's grid. Lengths are in pixels.
pub(crate) struct Grid {
    pub columns: usize,
    pub rows: usize,
    pub width: u32,
    pub height: u32,
    pub gap: u32,
}

/// One side of a card as a print shop wants it: upright, at 300 dpi, with bleed.
pub fn for_print_shop(studio: &Studio, face: &Face, look: Look) -> Result<Image, ExportError> {
    let image = studio.for_print_shop(face, look, PRINT_SHOP_DPI, PRINT_SHOP_MARGIN_MM)?;
    Ok(if is_sideways(face) { image.turned()? } else { image })
}

fn stem_of(picked: &Picked) -> String {
    format!("{}/{}{}", picked.face.kind, file_stem(&picked.face.id), "+".repeat(picked.tier))
}

impl Press<'_> {
    /// Returns the files that it wrote.
    pub fn make(&self, product: &Product) -> Result<Vec<PathBuf>, ExportError> {
        let has_copies = matches!(product, Product::Pdf(_) | Product::Tabletop { .. });
        if has_copies && self.faces.iter().all(|picked| picked.copies == 0) {
            return Err(ExportError::Choice("every card there has a count of 0; choose others".into()));
        }
        match product {
            Product::Pictures => self.pictures(),
            Product::Contact => self.contact_sheets(),
            Product::Tabletop { base_url } => self.tabletop(base_url.as_deref()),
            Product::Pdf(print) => Ok(vec![self.pdf(*print)?]),
            Product::PrintShop => self.for_print_shop(),
        }
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, ExportError> {
        let path = self.folder.join(name);
        if let Some(own) = self.protected.and_then(|files| files.path_of(&path)) {
            return Err(ExportError::OwnFile(own.to_string()));
        }
        write_atomically(&path, bytes)?;
        Ok(path)
    }

    /// A sheet is always pixels, so an SVG run gives it as PNG.
    pub(crate) fn write_image(&self, stem: &str, image: &Image) -> Result<PathBuf, ExportError> {
        match self.image_type {
            ImageType::Webp => self.write(&format!("{stem}.webp"), &image.to_webp()?),
            ImageType::Png | ImageType::Svg => self.write(&format!("{stem}.png"), &image.to_png()?),
        }
    }

    pub(crate) fn face_done(&self) -> Result<(), ExportError> {
        if (self.on_face)() { Ok(()) } else { Err(ExportError::Cancelled) }
    }

    /// Whether two faces look the same from behind.
    pub(crate) fn share_a_back(&self, one: &Face, other: &Face) -> bool {
        let back = |face: &Face| self.studio.svg(&face.back(), self.look, 1.0);
        back(one) == back(other)
    }

    /// Writes each face with `write`, which is given the start of its file's name.
    fn each(
        &self,
        write: impl Fn(&Face, &str) -> Result<Vec<PathBuf>, ExportError> + Sync,
    ) -> Result<Vec<PathBuf>, ExportError> {
        const AT_A_TIME: usize = 32;
        let one = |picked: &Picked| {
            let files = write(&picked.face, &stem_of(picked))?;
            self.face_done().map(|()| files)
        };
        let mut files = Vec::new();
        for batch in self.faces.chunks(AT_A_TIME) {
            // All of a batch are tried, so that the error is the first one's, whichever thread comes to it.
            for written in batch.par_iter().map(one).collect::<Vec<_>>() {
                files.extend(written?);
            }
        }
        Ok(files)
    }

    /// `KIND/ID.png`, with a `+` for each upgrade, and `KIND/ID.back.png` for a second side.
    fn pictures(&self) -> Result<Vec<PathBuf>, ExportError> {
        let mut files = self.each(|face, stem| {
            let mut files = vec![self.picture(face, stem)?];
            if let Some(reverse) = &face.reverse {
                files.push(self.picture(reverse, &format!("{stem}.back"))?);
            }
            Ok(files)
        })?;
        if self.image_type == ImageType::Svg {
            for (name, bytes) in self.studio.font_files() {
                files.push(self.write(&format!("fonts/{name}"), bytes)?);
            }
        }
        Ok(files)
    }

    fn picture(&self, face: &Face, stem: &str) -> Result<PathBuf, ExportError> {
        let scale = self.scale.unwrap_or(1.0);
        match self.image_type {
            ImageType::Svg => self.write(&format!("{stem}.svg"), self.studio.svg(face, self.look, scale).as_bytes()),
            ImageType::Png | ImageType::Webp => self.write_image(stem, &self.studio.image(face, self.look, scale)?),
        }
    }

    /// `KIND/ID.png` and `back.png`. A card whose back is another gets `KIND/ID.back.png`.
    fn for_print_shop(&self) -> Result<Vec<PathBuf>, ExportError> {
        let write = |face: &Face, stem: &str| {
            let image = for_print_shop(self.studio, face, self.look)?;
            self.write(&format!("{stem}.png"), &image.to_opaque_png(PRINT_SHOP_DPI)?)
        };
        let usual = self.faces.iter().map(|picked| &picked.face).find(|face| face.reverse.is_none());
        let mut files = self.each(|face, stem| {
            let mut files = vec![write(face, stem)?];
            if !usual.is_some_and(|usual| self.share_a_back(usual, face)) {
                files.push(write(&face.back(), &format!("{stem}.back"))?);
            }
            Ok(files)
        })?;
        if let Some(usual) = usual {
            files.push(write(&usual.back(), "back")?);
        }
        Ok(files)
    }

    /// `contact.png`, then `contact_2.png` and so on, with up to 80 faces each.
    fn contact_sheets(&self) -> Result<Vec<PathBuf>, ExportError> {
        let scale = self.scale.unwrap_or(0.5);
        let sides =
            self.faces.iter().flat_map(|picked| std::iter::once(&picked.face).chain(picked.face.reverse.as_deref()));
        let faces: Vec<&Face> = sides.collect();
        let mut files = Vec::new();
        for (index, faces) in faces.chunks(80).enumerate() {
            let sizes = || faces.iter().map(|face| face.template.size());
            // As near to 16:9 as whole rows allow.
            let rows = (1..).find(|rows| rows * rows * 5 >= faces.len() * 2).unwrap_or(1);
            let grid = Grid {
                columns: faces.len().div_ceil(rows),
                rows,
                width: (sizes().map(|size| size.width).fold(0.0, f32::max) * scale).round() as u32,
                height: (sizes().map(|size| size.height).fold(0.0, f32::max) * scale).round() as u32,
                gap: (20.0 * scale).round() as u32,
            };
            let draw = |face: &Face| {
                self.face_done()?;
                Ok(self.studio.image(face, self.look, scale)?)
            };
            files.push(self.write_image(&numbered("contact", index), &self.sheet(faces, &grid, draw)?)?);
        }
        Ok(files)
    }

    pub(crate) fn sheet(
        &self,
        faces: &[&Face],
        grid: &Grid,
        draw: impl Fn(&Face) -> Result<Image, ExportError> + Sync,
    ) -> Result<Image, ExportError> {
        let Grid { columns, rows, width, height, gap } = *grid;
        let offset = |place: usize, length: u32| gap + place as u32 * (length + gap);
        let background = if self.look.low_ink { 255 } else { 8 };
        let mut sheet = Image::sheet(offset(columns, width), offset(rows, height), background)?;
        // A row at a time, so that few faces are in memory at once.
        for (row, faces) in faces.chunks(columns).enumerate() {
            let images = faces.par_iter().map(|face| draw(face)).collect::<Result<Vec<_>, _>>()?;
            for (column, image) in images.iter().enumerate() {
                let x = offset(column, width) + width.saturating_sub(image.width()) / 2;
                let y = offset(row, height) + height.saturating_sub(image.height()) / 2;
                sheet.place(image, x, y);
            }
        }
        Ok(sheet)
    }
}

pub(crate) fn numbered(stem: &str, index: usize) -> String {
    if index == 0 { stem.to_owned() } else { format!("{stem}_{}", index + 1) }
}

/// An id as a file's name on any system, and no other id's. What is not a lower-case letter, a digit, `_` or `-` becomes `~`
/// and its bytes in hex, and so does the last letter of a name that Windows keeps for a device.
pub(crate) fn file_stem(id: &str) -> String {
    let is_device = is_windows_device(id);
    let mut stem = String::new();
    for (position, byte) in id.bytes().enumerate() {
        let is_plain = matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-');
        let ends_a_device = is_device && position + 1 == id.len();
        if is_plain && !ends_a_device {
            stem.push(char::from(byte));
        } else {
            stem += &format!("~{byte:02x}");
        }
    }
    stem
}

fn is_windows_device(name: &str) -> bool {
    match name.as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [port @ .., digit] => matches!(port, b"com" | b"lpt") && digit.is_ascii_digit(),
        [] => false,
    }
}
