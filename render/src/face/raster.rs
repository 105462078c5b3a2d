//! Turning layers into pixels fast enough to follow typing.

use std::sync::{Arc, Mutex};

use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap, PixmapMut, Transform};
use resvg::usvg::Tree;

use super::pen::Area;
use super::{CARD_HEIGHT, CARD_WIDTH, MAX_SCALE, RenderError};

/// The pixels last drawn, with everything that they depend on.
pub(super) struct LastDrawn<K>(Mutex<Option<(K, Arc<Pixmap>)>>);

impl<K: PartialEq> LastDrawn<K> {
    pub(super) fn new() -> Self {
        Self(Mutex::new(None))
    }

    fn get(&self, key: &K) -> Option<Arc<Pixmap>> {
        let last = self.0.lock().ok()?;
        let (last_key, pixmap) = last.as_ref()?;
        if last_key == key { Some(Arc::clone(pixmap)) } else { None }
    }

    /// The lock is not held while drawing, so that other threads can draw meanwhile.
    pub(super) fn get_or_draw(
        &self,
        key: K,
        draw: impl FnOnce() -> Result<Pixmap, RenderError>,
    ) -> Result<Arc<Pixmap>, RenderError> {
        if let Some(pixmap) = self.get(&key) {
            return Ok(pixmap);
        }
        let pixmap = Arc::new(draw()?);
        if let Ok(mut last) = self.0.lock() {
            *last = Some((key, Arc::clone(&pixmap)));
        }
        Ok(pixmap)
    }
}

/// The size of a whole face in pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Canvas {
    width: u32,
    height: u32,
}

/// Some whole pixels of a canvas.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    canvas: Canvas,
    left: u32,
    top: u32,
    width: u32,
    height: u32,
}

/// Some whole rows of a face, to draw on.
pub(super) struct Band<'b> {
    pub patch: Patch,
    pub pixels: &'b mut [u8],
}

impl Canvas {
    pub(super) fn at(scale: f32) -> Result<Self, RenderError> {
        let width = (CARD_WIDTH as f32 * scale).round() as u32;
        let height = (CARD_HEIGHT as f32 * scale).round() as u32;
        if width == 0 || scale > MAX_SCALE {
            return Err(RenderError(format!("the scale {scale} is out of range; use one above 0, up to {MAX_SCALE}")));
        }
        Ok(Self { width, height })
    }

    pub(super) fn whole(self) -> Patch {
        Patch { canvas: self, left: 0, top: 0, width: self.width, height: self.height }
    }

    /// The pixels that `area` touches.
    pub(super) fn patch(self, area: Area) -> Patch {
        let Transform { sx, sy, .. } = self.transform();
        let left = (area.x * sx) as u32;
        let top = (area.y * sy) as u32;
        let right = ((area.x + area.width) * sx).ceil() as u32;
        let bottom = (area.bottom() * sy).ceil() as u32;
        Patch { canvas: self, left, top, width: right - left, height: bottom - top }
    }

    fn transform(self) -> Transform {
        Transform::from_scale(self.width as f32 / CARD_WIDTH as f32, self.height as f32 / CARD_HEIGHT as f32)
    }
}

impl Patch {
    /// Its edges clip the drawing, at far less cost than a clip path.
    pub(super) fn drawn(self, tree: &Tree) -> Result<Pixmap, RenderError> {
        let mut pixmap = Pixmap::new(self.width, self.height)
            .ok_or_else(|| RenderError("the face has no pixels; use a larger scale".into()))?;
        self.draw_on(pixmap.data_mut(), tree);
        Ok(pixmap)
    }

    pub(super) fn draw_on(self, pixels: &mut [u8], tree: &Tree) {
        let transform = self.canvas.transform().post_translate(-(self.left as f32), -(self.top as f32));
        if let Some(mut pixmap) = PixmapMut::from_bytes(pixels, self.width, self.height) {
            resvg::render(tree, transform, &mut pixmap);
        }
    }

    /// A whole canvas, parted along this patch's lower edge.
    pub(super) fn bands(self, face: &mut Pixmap) -> [Band<'_>; 2] {
        let whole = self.canvas.whole();
        let edge = self.top + self.height;
        let bytes_above = (edge * whole.width) as usize * BYTES_PER_PIXEL;
        let (above, below) = face.data_mut().split_at_mut(bytes_above);
        [
            Band { patch: Self { height: edge, ..whole }, pixels: above },
            Band { patch: Self { top: edge, height: whole.height - edge, ..whole }, pixels: below },
        ]
    }

    /// Puts what [`Patch::drawn`] gave in its place among a canvas's rows.
    pub(super) fn paste(self, drawn: &Pixmap, rows: &mut [u8]) {
        let left = self.left as usize * BYTES_PER_PIXEL;
        let width = self.width as usize * BYTES_PER_PIXEL;
        let stride = self.canvas.width as usize * BYTES_PER_PIXEL;
        let own_rows = rows.chunks_mut(stride).skip(self.top as usize);
        for (row, source) in own_rows.zip(drawn.data().chunks(width)) {
            row[left..left + width].copy_from_slice(source);
        }
    }
}
