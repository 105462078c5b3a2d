//! A PDF to print and cut. Lengths are in points.

use std::path::PathBuf;

use dossier_render::{Face, Image, Look, PIXELS_PER_MM, Studio};
use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::usvg::{Options, Transform, Tree};

use crate::cards::{copies_by_size, is_sideways, upright};
use crate::paper::{MAX_BLEED_MM, POINTS_PER_MM, Print};
use crate::{ExportError, Picked, Press};

/// What most printers cannot reach.
const MARGIN: f32 = 12.0;

const POINTS_PER_PIXEL: f32 = POINTS_PER_MM / PIXELS_PER_MM;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Front,
    Back,
}

/// Where cards of one size go on a page. The grid is centered, so that its mirror image lands on it.
#[derive(Clone)]
struct Grid {
    width: f32,
    height: f32,
    card_width: f32,
    card_height: f32,
    bleed: f32,
    /// The left of each column's cut, and the top of each row's.
    lefts: Vec<f32>,
    tops: Vec<f32>,
}

impl Grid {
    fn new(print: Print, card_width: f32, card_height: f32) -> Result<Self, ExportError> {
        let (width, height) = print.paper.size();
        let bleed = print.bleed_mm.clamp(0.0, MAX_BLEED_MM) * POINTS_PER_MM;
        let cuts = |page: f32, card: f32| {
            let cell = card + 2.0 * bleed;
            let count = ((page - 2.0 * MARGIN) / cell).floor();
            let margin = (page - count * cell) / 2.0;
            (0..count as u8).map(|index| margin + f32::from(index) * cell + bleed).collect::<Vec<f32>>()
        };
        let lefts = cuts(width, card_width);
        let tops = cuts(height, card_height);
        if lefts.is_empty() || tops.is_empty() {
            let [across, down] = [card_width, card_height].map(|side| side / POINTS_PER_MM);
            let message =
                format!("a card of {across:.0} by {down:.0} mm does not fit the paper; make single pictures of it");
            return Err(ExportError::Choice(message));
        }
        Ok(Self { width, height, card_width, card_height, bleed, lefts, tops })
    }

    /// The top left corners of the first `count` cards, in reading order or, on the back, its mirror image.
    fn places(&self, count: usize, side: Side) -> Vec<(f32, f32)> {
        let mut places = Vec::new();
        for &top in &self.tops {
            for &left in &self.lefts {
                let x = match side {
                    Side::Front => left,
                    Side::Back => self.width - left - self.card_width,
                };
                places.push((x, top));
            }
        }
        places.truncate(count);
        places
    }

    /// Each a line from one point to another. Those in the margins stop where a printer does, and so can be short. A
    /// cross at each corner of a card, which is cut away, makes up for that.
    fn crop_marks(&self, count: usize, side: Side) -> Vec<[f32; 4]> {
        const LONGEST: f32 = 16.0;
        const GAP: f32 = 1.5;
        const ARM: f32 = 3.5;
        let Self { width, height, .. } = *self;
        let near_side = self.lefts[0] - self.bleed - GAP;
        let near_top = self.tops[0] - self.bleed - GAP;
        let far_side = (near_side - LONGEST).max(MARGIN);
        let far_top = (near_top - LONGEST).max(MARGIN);
        let mut marks = Vec::new();
        for x in self.lefts.iter().flat_map(|&left| [left, left + self.card_width]).filter(|_| far_top < near_top) {
            marks.extend([[x, far_top, x, near_top], [x, height - near_top, x, height - far_top]]);
        }
        for y in self.tops.iter().flat_map(|&top| [top, top + self.card_height]).filter(|_| far_side < near_side) {
            marks.extend([[far_side, y, near_side, y], [width - near_side, y, width - far_side, y]]);
        }
        for (left, top) in self.places(count, side) {
            for x in [left, left + self.card_width] {
                for y in [top, top + self.card_height] {
                    marks.push([(x - ARM).max(MARGIN), y, (x + ARM).min(width - MARGIN), y]);
                    marks.push([x, (y - ARM).max(MARGIN), x, (y + ARM).min(height - MARGIN)]);
                }
            }
        }
        marks
    }
}

/// One side of one sheet of paper.
struct Page<'p> {
    grid: Grid,
    faces: Vec<&'p Face>,
    side: Side,
}

fn pages(faces: &[Picked], print: Print) -> Result<Vec<Page<'_>>, ExportError> {
    let sides: &[Side] = if print.backs { &[Side::Front, Side::Back] } else { &[Side::Front] };
    let mut pages = Vec::new();
    for group in copies_by_size(faces) {
        let (width, height) = upright(group[0]);
        let grid = Grid::new(print, width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)?;
        for faces in group.chunks(grid.lefts.len() * grid.tops.len()) {
            pages.extend(sides.iter().map(|&side| Page { grid: grid.clone(), faces: faces.to_vec(), side }));
        }
    }
    Ok(pages)
}

fn failed(why: &str) -> ExportError {
    ExportError::Choice(format!("cannot make the PDF: {why}; check the pack's fonts and art"))
}

impl Page<'_> {
    /// What is on it, from the bottom up, each with what takes it from its own pixels to the page.
    fn drawings(&self, studio: &Studio, look: Look, print: Print) -> Result<Vec<(Tree, Transform)>, ExportError> {
        let Grid { bleed, card_width, card_height, width, height, .. } = self.grid;
        let draw = |(face, (x, y)): (&&Face, (f32, f32))| {
            let shown = if self.side == Side::Back { &face.back() } else { *face };
            let tree = studio.tree(shown, look, bleed / POINTS_PER_MM)?;
            // Seen from behind, a card on its side has its top on the other hand.
            let turn = match (is_sideways(shown), self.side) {
                (false, _) => 0.0,
                (true, Side::Front) => 90.0,
                (true, Side::Back) => -90.0,
            };
            let place = Transform::from_translate(x + card_width / 2.0, y + card_height / 2.0).pre_rotate(turn);
            let centered = place.pre_scale(POINTS_PER_PIXEL, POINTS_PER_PIXEL);
            let transform = centered.pre_translate(-tree.size().width() / 2.0, -tree.size().height() / 2.0);
            Ok((tree, transform))
        };
        let places = self.grid.places(self.faces.len(), self.side);
        let mut drawings = self.faces.par_iter().zip(places).map(draw).collect::<Result<Vec<_>, ExportError>>()?;
        if print.crop_marks {
            let marks = self.grid.crop_marks(self.faces.len(), self.side);
            let path: String = marks.iter().map(|[x, y, to_x, to_y]| format!("M{x},{y} L{to_x},{to_y} ")).collect();
            // The pale line under each keeps it in sight on a dark card.
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><path d="{path}" stroke="white" stroke-width="0.9"/><path d="{path}" stroke="black" stroke-width="0.4"/></svg>"#
            );
            let marks = Tree::from_str(&svg, &Options::default()).map_err(|error| failed(&error.to_string()))?;
            drawings.push((marks, Transform::identity()));
        }
        Ok(drawings)
    }

    /// `None` if it cannot be drawn.
    fn add_to(&self, document: &mut Document, drawings: &[(Tree, Transform)]) -> Option<()> {
        let mut sheet = document.start_page_with(PageSettings::from_wh(self.grid.width, self.grid.height)?);
        let mut surface = sheet.surface();
        for (tree, Transform { sx, ky, kx, sy, tx, ty }) in drawings {
            let size = Size::from_wh(tree.size().width(), tree.size().height())?;
            surface.push_transform(&krilla::geom::Transform::from_row(*sx, *ky, *kx, *sy, *tx, *ty));
            let drawn = surface.draw_svg(tree, size, SvgSettings::default());
            // The transform is popped even after a failure, since a surface must end with none.
            surface.pop();
            drawn?;
        }
        Some(())
    }
}

/// One page of a PDF as pixels.
#[non_exhaustive]
pub struct PagePreview {
    pub image: Image,
    /// How many pages there are.
    pub pages: usize,
}

impl Print {
    /// `page` counts from 0, and past the end it is the last.
    pub fn preview(
        self,
        studio: &Studio,
        faces: &[Picked],
        look: Look,
        page: usize,
        width: u32,
    ) -> Result<PagePreview, ExportError> {
        let pages = pages(faces, self)?;
        let (across, down) = self.paper.size();
        let scale = width as f32 / across;
        let mut image = Image::sheet(width, (down * scale).round() as u32, 255)?;
        if let Some(page) = pages.get(page).or(pages.last()) {
            for (tree, transform) in page.drawings(studio, look, self)? {
                image.draw(&tree, transform.post_scale(scale, scale));
            }
        }
        Ok(PagePreview { image, pages: pages.len() })
    }
}

impl Press<'_> {
    /// `print.pdf`, with text as text and shapes as shapes.
    pub(crate) fn pdf(&self, print: Print) -> Result<PathBuf, ExportError> {
        let mut document = Document::new();
        for page in pages(self.faces, print)? {
            let drawings = page.drawings(self.studio, self.look, print)?;
            page.add_to(&mut document, &drawings).ok_or_else(|| failed("a page cannot be drawn"))?;
            for _ in page.faces.iter().filter(|_| page.side == Side::Front) {
                self.face_done()?;
            }
        }
        let bytes = document.finish().map_err(|error| failed(&format!("{error:?}")))?;
        self.write("print.pdf", &bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Paper;

    /// For poker cards, of 2.5 by 3.5 inches.
    fn grid(paper: Paper, bleed_mm: f32) -> Grid {
        Grid::new(Print { paper, bleed_mm, crop_marks: true, backs: true }, 180.0, 252.0).unwrap()
    }

    #[test]
    fn cards_are_centered_and_their_backs_mirrored() {
        // (612 - 3 * 180) / 2 and (792 - 3 * 252) / 2.
        let letter = grid(Paper::Letter, 0.0);
        assert_eq!(letter.places(4, Side::Front), [(36.0, 18.0), (216.0, 18.0), (396.0, 18.0), (36.0, 270.0)]);
        assert_eq!(letter.places(4, Side::Back), [(396.0, 18.0), (216.0, 18.0), (36.0, 18.0), (396.0, 270.0)]);
    }

    #[test]
    fn bleed_costs_room() {
        let size = |grid: Grid| (grid.lefts.len(), grid.tops.len());
        assert_eq!(size(grid(Paper::A4, 0.0)), (3, 3));
        assert_eq!(size(grid(Paper::A4, 3.0)), (2, 3));
        assert_eq!(size(grid(Paper::Letter, 6.0)), (2, 2));
    }

    #[test]
    fn crop_marks_stay_where_a_printer_reaches() {
        for &paper in Paper::ALL {
            for bleed in [0.0, 0.3, 1.0, 1.7, 3.0, 6.0] {
                let grid = grid(paper, bleed);
                for [x, y, to_x, to_y] in grid.crop_marks(9, Side::Front) {
                    let least = x.min(y).min(grid.width - to_x).min(grid.height - to_y);
                    assert!(least > 11.99, "a mark comes within {least} points of the edge");
                }
            }
        }
    }
}
