//! A picture's file: whether it is whole, which way up it is, and a copy with nothing of the camera's in it.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use img_parts::jpeg::{Jpeg, markers};
use img_parts::png::Png;
use img_parts::webp::WebP;
use img_parts::{Bytes, ImageICC};

/// The largest picture that is drawn.
pub const MAX_ART_BYTES: usize = 16 << 20;
pub(crate) const MAX_ART_SIDE: u32 = 4096;
const END_OF_JPEG: [u8; 2] = [0xff, markers::EOI];

/// Why some bytes cannot be art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Flaw {
    #[error("it is not a WebP, PNG or JPEG picture")]
    NotAPicture,
    #[error("it is a Git LFS pointer, not the picture")]
    LfsPointer,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is over {} MiB, or over {MAX_ART_SIDE} pixels on a side", MAX_ART_BYTES >> 20)]
    TooLarge,
}

/// Upright, and without EXIF or XMP data, which can say where and with what a photo was taken.
pub(super) struct Picture {
    pub bytes: Vec<u8>,
    pub format: ImageFormat,
    pub width: u32,
    pub height: u32,
}

fn decoder(bytes: &[u8], format: ImageFormat) -> ImageResult<impl ImageDecoder> {
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder()
}

impl Picture {
    /// It reads the pixels only if it has to turn them.
    pub(super) fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        let format = match image::guess_format(bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => format,
            _ if dossier_content::is_lfs_pointer(bytes) => return Err(Flaw::LfsPointer),
            _ => return Err(Flaw::NotAPicture),
        };
        let mut decoder = decoder(bytes, format).map_err(|_| Flaw::Damaged)?;
        let (width, height) = decoder.dimensions();
        if bytes.len() > MAX_ART_BYTES || width.max(height) > MAX_ART_SIDE {
            return Err(Flaw::TooLarge);
        }
        // This comes first either way, since it is what finds a JPEG that is cut short.
        let stripped = without_metadata(bytes).ok_or(Flaw::Damaged)?;
        match decoder.orientation().unwrap_or(Orientation::NoTransforms) {
            Orientation::NoTransforms => Ok(Self { bytes: stripped, format, width, height }),
            orientation => Self::turned(decoder, format, orientation).ok_or(Flaw::Damaged),
        }
    }

    /// Games and PDF readers ignore a picture's orientation, so its pixels are turned.
    fn turned(mut decoder: impl ImageDecoder, format: ImageFormat, orientation: Orientation) -> Option<Self> {
        const JPEG_QUALITY: u8 = 92;
        let colors = decoder.icc_profile().ok().flatten();
        let mut image = DynamicImage::from_decoder(decoder).ok()?;
        image.apply_orientation(orientation);
        let mut bytes = Vec::new();
        if format == ImageFormat::Jpeg {
            let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
            image.write_with_encoder(encoder).ok()?;
        } else {
            image.write_to(Cursor::new(&mut bytes), format).ok()?;
        }
        if let Some(colors) = colors {
            let mut parts = img_parts::DynImage::from_bytes(bytes.into()).ok()??;
            parts.set_icc_profile(Some(colors.into()));
            bytes = parts.encoder().bytes().into();
        }
        Some(Self { bytes, format, width: image.width(), height: image.height() })
    }

    /// Reads every pixel, since a header says nothing of the rest.
    pub(super) fn read_in_full(bytes: &[u8]) -> Result<Self, Flaw> {
        let picture = Self::read(bytes)?;
        decoder(&picture.bytes, picture.format).and_then(DynamicImage::from_decoder).map_err(|_| Flaw::Damaged)?;
        Ok(picture)
    }
}

/// The same pixels and colors. `None` if the file is cut short.
pub(super) fn without_metadata(bytes: &[u8]) -> Option<Vec<u8>> {
    let format = image::guess_format(bytes).ok()?;
    let bytes = Bytes::copy_from_slice(bytes);
    match format {
        ImageFormat::Jpeg => bare_jpeg(bytes),
        ImageFormat::Png => bare_png(bytes),
        _ => bare_webp(bytes),
    }
}

fn bare_jpeg(bytes: Bytes) -> Option<Vec<u8>> {
    let mut jpeg = Jpeg::from_bytes(bytes).ok()?;
    let colors = jpeg.icc_profile();
    // APP0 and APP14 say how to read the colors. The other APP segments are remarks, and previews.
    let is_remark = |marker: u8| (markers::APP1..=markers::APP13).contains(&marker) || marker == markers::COM;
    jpeg.segments_mut().retain(|segment| !is_remark(segment.marker()));

    // A phone may put more pictures, or a film, after the end.
    let headers = jpeg.segments().iter().take_while(|segment| segment.marker() != markers::SOS);
    let scan_start: usize = headers.map(img_parts::jpeg::JpegSegment::len).sum();
    let bare = jpeg.encoder().bytes();
    let scan_length = bare.get(scan_start..)?.windows(2).position(|pair| pair == END_OF_JPEG)?;
    let end = scan_start + scan_length + END_OF_JPEG.len();

    let mut jpeg = Jpeg::from_bytes(bare.slice(..end)).ok()?;
    jpeg.set_icc_profile(colors);
    Some(jpeg.encoder().bytes().into())
}

fn bare_png(bytes: Bytes) -> Option<Vec<u8>> {
    const METADATA: [[u8; 4]; 5] = [*b"eXIf", *b"tEXt", *b"zTXt", *b"iTXt", *b"tIME"];
    let mut png = Png::from_bytes(bytes).ok()?;
    // A file that is cut short lacks its last chunk.
    png.chunk_by_type(*b"IEND")?;
    png.chunks_mut().retain(|chunk| !METADATA.contains(&chunk.kind()));
    Some(png.encoder().bytes().into())
}

fn bare_webp(bytes: Bytes) -> Option<Vec<u8>> {
    const METADATA: [[u8; 4]; 2] = [*b"EXIF", *b"XMP "];
    const FLAGS_AT: usize = 20;
    const HAS_EXIF_OR_XMP: u8 = 0b1100;
    let mut webp = WebP::from_bytes(bytes.clone()).ok()?;
    if !METADATA.iter().any(|&id| webp.has_chunk(id)) {
        return Some(bytes.into());
    }
    webp.chunks_mut().retain(|chunk| !METADATA.contains(&chunk.id()));
    let mut bare: Vec<u8> = webp.encoder().bytes().into();
    // The header's flags must not promise the two chunks.
    let flags = bare.get_mut(FLAGS_AT)?;
    *flags &= !HAS_EXIF_OR_XMP;
    Some(bare)
}
