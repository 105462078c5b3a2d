//! Pixels, and the files that hold them.

use image_webp::{ColorType, WebPEncoder};
use resvg::tiny_skia::{BlendMode, Color, Pixmap, PixmapPaint, Transform};

use super::RenderError;

/// A drawn face, or a sheet of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Image(pub(super) Pixmap);

impl Image {
    /// A sheet of one gray, to place faces on.
    pub fn sheet(width: u32, height: u32, gray: u8) -> Result<Self, RenderError> {
        const MAX_PIXELS: u64 = 1 << 28;
        let pixels = u64::from(width) * u64::from(height);
        let pixmap = if pixels <= MAX_PIXELS { Pixmap::new(width, height) } else { None };
        let mut pixmap = pixmap.ok_or_else(|| {
            RenderError(format!("a picture of {width} by {height} pixels cannot be made; use another scale"))
        })?;
        pixmap.fill(Color::from_rgba8(gray, gray, gray, 255));
        Ok(Self(pixmap))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// Row by row, as premultiplied RGBA.
    pub fn rgba(&self) -> &[u8] {
        self.0.data()
    }

    pub fn place(&mut self, other: &Self, x: u32, y: u32) {
        self.0.draw_pixmap(x as i32, y as i32, other.0.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }

    pub fn draw(&mut self, tree: &resvg::usvg::Tree, transform: Transform) {
        resvg::render(tree, transform, &mut self.0.as_mut());
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Result<Self, RenderError> {
        let mut turned = Self::sheet(self.height(), self.width(), 0)?;
        let turn = Transform::from_row(0.0, 1.0, -1.0, 0.0, self.height() as f32, 0.0);
        let paint = PixmapPaint { blend_mode: BlendMode::Source, ..PixmapPaint::default() };
        turned.0.draw_pixmap(0, 0, self.0.as_ref(), &paint, turn, None);
        Ok(turned)
    }

    /// With no alpha channel, and with its resolution, as print shops ask.
    pub fn to_opaque_png(&self, dpi: f32) -> Result<Vec<u8>, RenderError> {
        let per_meter = (dpi / 0.0254).round() as u32;
        let colors: Vec<u8> =
            self.0.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width(), self.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&colors));
        written.map_err(|error| RenderError(format!("cannot encode a PNG: {error}; use a smaller card")))?;
        Ok(bytes)
    }

    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        self.0.encode_png().map_err(|error| RenderError(format!("cannot encode a PNG: {error}; use a smaller scale")))
    }

    /// Lossless.
    pub fn to_webp(&self) -> Result<Vec<u8>, RenderError> {
        // WebP wants colors that are not premultiplied.
        let colors = self.0.pixels().iter().map(|pixel| pixel.demultiply());
        let straight: Vec<u8> =
            colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]).collect();
        let mut bytes = Vec::new();
        WebPEncoder::new(&mut bytes)
            .encode(&straight, self.width(), self.height(), ColorType::Rgba8)
            .map_err(|error| RenderError(format!("cannot encode a WebP: {error}; use a smaller scale")))?;
        Ok(bytes)
    }
}
