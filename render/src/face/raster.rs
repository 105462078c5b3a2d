//! Turning slabs into pixels fast enough to follow typing.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{
    BYTES_PER_PIXEL, BlendMode, FillRule, Paint, PathBuilder, Pixmap, PixmapMut, PixmapPaint, Transform,
};
use resvg::usvg::Tree;

use super::painter::Slab;
use super::pen::Area;
use super::{RenderError, Size};

/// The slabs last drawn, with their pixels. An edit rarely changes the lower ones, which are the slow part.
#[derive(Default)]
pub(super) struct Kept(Mutex<VecDeque<(Slab, Canvas, Arc<Pixmap>)>>);

impl Kept {
    /// The lock is not held while drawing, so that other threads can draw meanwhile.
    pub(super) fn get_or_draw(
        &self,
        slab: &Slab,
        canvas: Canvas,
        draw: impl FnOnce() -> Result<Pixmap, RenderError>,
    ) -> Result<Arc<Pixmap>, RenderError> {
        const MOST_SLABS: usize = 8;
        const LARGEST_PIXELS: u32 = 4_000_000;
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept = lock();
        let position = kept.iter().position(|(known, size, _)| *size == canvas && known == slab);
        let known = position.and_then(|position| kept.remove(position));
        drop(kept);
        let (slab, pixmap) = match known {
            Some((slab, _, pixmap)) => (slab, pixmap),
            None => (slab.clone(), Arc::new(draw()?)),
        };
        if canvas.width * canvas.height <= LARGEST_PIXELS {
            let mut kept = lock();
            kept.push_front((slab, canvas, Arc::clone(&pixmap)));
            kept.truncate(MOST_SLABS);
        }
        Ok(pixmap)
    }
}

/// The size of a whole face in pixels.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Canvas {
    card: Size,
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
    pub(super) fn at(card: Size, scale: f32) -> Result<Self, RenderError> {
        const MOST_PIXELS: f32 = 70e6;
        let width = (card.width * scale).round();
        let height = (card.height * scale).round();
        if !(width >= 1.0 && height >= 1.0 && scale <= MAX_SCALE) {
            return Err(RenderError(format!("the scale {scale} is out of range; use one above 0, up to {MAX_SCALE}")));
        }
        if width * height > MOST_PIXELS {
            return Err(RenderError(format!("a face of {width} by {height} pixels is too large; use a smaller scale")));
        }
        Ok(Self { card, width: width as u32, height: height as u32 })
    }

    pub(super) fn whole(self) -> Patch {
        Patch { canvas: self, left: 0, top: 0, width: self.width, height: self.height }
    }

    /// The pixels that `area` covers. `None` if there are none.
    pub(super) fn patch(self, area: Area) -> Option<Patch> {
        let Transform { sx, sy, .. } = self.transform();
        let [left, right] = [area.x, area.right()].map(|x| ((x * sx).round() as u32).min(self.width));
        let [top, bottom] = [area.y, area.bottom()].map(|y| ((y * sy).round() as u32).min(self.height));
        (left < right && top < bottom).then(|| Patch {
            canvas: self,
            left,
            top,
            width: right - left,
            height: bottom - top,
        })
    }

    fn transform(self) -> Transform {
        Transform::from_scale(self.width as f32 / self.card.width, self.height as f32 / self.card.height)
    }

    /// Draws on two threads, each with some of the rows. The lower part of a card has more words, and so gets fewer.
    pub(super) fn draw_over(self, pixmap: &mut Pixmap, tree: &Tree) {
        let edge = self.height * 3 / 5;
        let (above, below) = pixmap.data_mut().split_at_mut((edge * self.width) as usize * BYTES_PER_PIXEL);
        std::thread::scope(|scope| {
            scope.spawn(|| Patch { top: edge, height: self.height - edge, ..self.whole() }.draw_on(below, tree));
            Patch { height: edge, ..self.whole() }.draw_on(above, tree);
        });
    }

    /// Makes what lies outside the card's corners clear.
    pub(super) fn round_corners(self, pixmap: &mut Pixmap, radius: f32) {
        // How far along its tangents a curve's control points go, to be nearest to a quarter of a circle.
        const PULL: f32 = 1.0 - 0.5523;
        let Size { width, height } = self.card;
        let paint = Paint { blend_mode: BlendMode::DestinationOut, anti_alias: true, ..Paint::default() };
        for (x, across) in [(0.0, radius), (width, -radius)] {
            for (y, down) in [(0.0, radius), (height, -radius)] {
                let mut corner = PathBuilder::new();
                corner.move_to(x, y);
                corner.line_to(x + across, y);
                corner.cubic_to(x + across * PULL, y, x, y + down * PULL, x, y + down);
                if let Some(corner) = corner.finish().filter(|_| radius > 0.0) {
                    pixmap.fill_path(&corner, &paint, FillRule::Winding, self.transform(), None);
                }
            }
        }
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

    fn draw_on(self, pixels: &mut [u8], tree: &Tree) {
        let transform = self.canvas.transform().post_translate(-(self.left as f32), -(self.top as f32));
        if let Some(mut pixmap) = PixmapMut::from_bytes(pixels, self.width, self.height) {
            resvg::render(tree, transform, &mut pixmap);
        }
    }

    /// Puts what [`Patch::drawn`] gave in its place on the canvas.
    pub(super) fn paste(self, drawn: &Pixmap, onto: &mut Pixmap) {
        let is_opaque = drawn.pixels().iter().all(|pixel| pixel.is_opaque());
        if !is_opaque {
            let paint = PixmapPaint::default();
            onto.draw_pixmap(self.left as i32, self.top as i32, drawn.as_ref(), &paint, Transform::identity(), None);
            return;
        }
        let left = self.left as usize * BYTES_PER_PIXEL;
        let width = self.width as usize * BYTES_PER_PIXEL;
        let rows = onto.data_mut().chunks_mut(self.canvas.width as usize * BYTES_PER_PIXEL).skip(self.top as usize);
        for (row, source) in rows.zip(drawn.data().chunks(width)) {
            row[left..left + width].copy_from_slice(source);
        }
    }
}

/// The largest scale: 6720 by 9408 pixels for a poker card.
pub const MAX_SCALE: f32 = 16.0;
