//! Turning layers into pixels fast enough to follow typing.

use std::sync::{Arc, Mutex};

use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap, PixmapMut, Transform};
use resvg::usvg::Tree;

use super::pen::Area;
use super::{CARD_HEIGHT, CARD_WIDTH, MAX_SCALE, RenderError};

/// The pixels last drawn, with everything that they depend on.
pub(super) struct Last<K>(Mutex<Option<(K, Arc<Pixmap>)>>);

impl<K: PartialEq> Last<K> {
    pub(super) fn new() -> Self {
        Self(Mutex::new(None))
    }

    pub(super) fn or_draw(
        &self,
        key: K,
        draw: impl FnOnce() -> Result<Pixmap, RenderError>,
    ) -> Result<Arc<Pixmap>, RenderError> {
        let kept = self
            .0
            .lock()
            .ok()
            .and_then(|last| last.as_ref().filter(|(last, _)| *last == key).map(|(_, pixmap)| Arc::clone(pixmap)));
        if let Some(pixmap) = kept {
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

impl Canvas {
    pub(super) fn at(scale: f32) -> Result<Self, RenderError> {
        let [width, height] = [CARD_WIDTH, CARD_HEIGHT].map(|side| (side as f32 * scale).round() as u32);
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
    pub(super) fn bands(self, face: &mut Pixmap) -> [(Self, &mut [u8]); 2] {
        let whole = self.canvas.whole();
        let edge = self.top + self.height;
        let (above, below) = face.data_mut().split_at_mut((edge * whole.width) as usize * BYTES_PER_PIXEL);
        [(Self { height: edge, ..whole }, above), (Self { top: edge, height: whole.height - edge, ..whole }, below)]
    }

    /// Puts what [`Patch::drawn`] gave in its place among a canvas's rows.
    pub(super) fn paste(self, drawn: &Pixmap, rows: &mut [u8]) {
        let [left, width, stride] =
            [self.left, self.width, self.canvas.width].map(|pixels| pixels as usize * BYTES_PER_PIXEL);
        for (row, source) in rows.chunks_mut(stride).skip(self.top as usize).zip(drawn.data().chunks(width)) {
            row[left..left + width].copy_from_slice(source);
        }
    }
}
