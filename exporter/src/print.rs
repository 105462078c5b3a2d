//! A PDF to print and cut. Lengths are in points.

use std::path::PathBuf;

use dossier_render::Face;
use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::usvg::{Options, Tree};

use crate::{ExportError, Press};

/// 2.5 by 3.5 inches.
const CARD_WIDTH: f32 = 180.0;
const CARD_HEIGHT: f32 = 252.0;
const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// What most printers cannot reach.
const MARGIN: f32 = 12.0;
/// The widest bleed.
pub const MAX_BLEED_MM: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * POINTS_PER_MM, 297.0 * POINTS_PER_MM),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub paper: Paper,
    /// How far a card's edge color runs past its cut.
    pub bleed_mm: f32,
    pub crop_marks: bool,
    /// Whether each page is followed by its backs, mirrored for printing on both sides along the long edge.
    pub backs: bool,
}

#[derive(Clone, Copy)]
enum Side {
    Front,
    Back,
}

/// Where the cards go on a page. The grid is centered, so that its mirror image lands on it.
struct Page {
    width: f32,
    height: f32,
    bleed: f32,
    has_crop_marks: bool,
    /// The left of each column's cut, and the top of each row's.
    lefts: Vec<f32>,
    tops: Vec<f32>,
}

impl Page {
    fn new(print: Print) -> Self {
        let (width, height) = print.paper.size();
        let bleed = print.bleed_mm.clamp(0.0, MAX_BLEED_MM) * POINTS_PER_MM;
        let cuts = |page: f32, card: f32| {
            let cell = card + 2.0 * bleed;
            let count = ((page - 2.0 * MARGIN) / cell).floor();
            let margin = (page - count * cell) / 2.0;
            (0..count as u8).map(|index| margin + f32::from(index) * cell + bleed).collect()
        };
        let lefts = cuts(width, CARD_WIDTH);
        let tops = cuts(height, CARD_HEIGHT);
        Self { width, height, bleed, has_crop_marks: print.crop_marks, lefts, tops }
    }

    /// The top left corners of the first `count` cards, in reading order or, on the back, its mirror image.
    fn places(&self, count: usize, side: Side) -> Vec<(f32, f32)> {
        let mut places = Vec::new();
        for &top in &self.tops {
            for &left in &self.lefts {
                let x = match side {
                    Side::Front => left,
                    Side::Back => self.width - left - CARD_WIDTH,
                };
                places.push((x, top));
            }
        }
        places.truncate(count);
        places
    }

    /// Marks in the margins in line with each cut, as path data.
    fn crop_marks(&self) -> String {
        let side_margin = self.lefts[0] - self.bleed - 2.0;
        let top_margin = self.tops[0] - self.bleed - 2.0;
        let mut marks = String::new();
        for x in self.lefts.iter().flat_map(|&left| [left, left + CARD_WIDTH]) {
            marks += &format!("M{x},{top_margin} v-16 M{x},{} v16 ", self.height - top_margin);
        }
        for y in self.tops.iter().flat_map(|&top| [top, top + CARD_HEIGHT]) {
            marks += &format!("M{side_margin},{y} h-16 M{},{y} h16 ", self.width - side_margin);
        }
        marks
    }

    /// What lies under the cards, as SVG: their bleed, and the crop marks.
    fn underlay(&self, places: &[(f32, f32)], color: &str) -> String {
        let Self { width, height, bleed, .. } = *self;
        let across = CARD_WIDTH + 2.0 * bleed;
        let down = CARD_HEIGHT + 2.0 * bleed;
        let mut bleeds = String::new();
        for &(x, y) in places {
            bleeds += &format!("M{},{} h{across} v{down} h-{across} Z", x - bleed, y - bleed);
        }
        let marks = if self.has_crop_marks { self.crop_marks() } else { String::new() };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><path d="{bleeds}" fill="{color}"/><path d="{marks}" stroke="black" stroke-width="0.4"/></svg>"#
        )
    }

    /// Adds one page of cards. `None` if it cannot be drawn.
    fn draw(&self, document: &mut Document, cards: &[&Tree], side: Side, edge_color: &str) -> Option<()> {
        let places = self.places(cards.len(), side);
        let underlay = Tree::from_str(&self.underlay(&places, edge_color), &Options::default()).ok()?;
        let mut sheet = document.start_page_with(PageSettings::from_wh(self.width, self.height)?);
        let mut surface = sheet.surface();
        let mut draw = |tree: &Tree, x: f32, y: f32, size: Size| {
            surface.push_transform(&Transform::from_translate(x, y));
            let drawn = surface.draw_svg(tree, size, SvgSettings::default());
            // The transform is popped even after a failure, since a surface must end with none.
            surface.pop();
            drawn
        };
        draw(&underlay, 0.0, 0.0, Size::from_wh(self.width, self.height)?)?;
        for (&card, (x, y)) in cards.iter().zip(places) {
            draw(card, x, y, Size::from_wh(CARD_WIDTH, CARD_HEIGHT)?)?;
        }
        Some(())
    }
}

fn failed(why: &str) -> ExportError {
    ExportError::Choice(format!("cannot make the PDF: {why}; check the pack's fonts and art"))
}

impl Press<'_> {
    /// `print.pdf`, with text as text and shapes as shapes.
    pub fn pdf(&self, print: Print) -> Result<PathBuf, ExportError> {
        let page = Page::new(print);
        let back = self.studio.back_tree(self.look)?;
        let mut document = Document::new();
        let mut add_page = |cards: &[&Tree], side: Side| {
            let drawn = page.draw(&mut document, cards, side, self.look.edge_color());
            drawn.ok_or_else(|| failed("a page cannot be drawn"))
        };
        let cards_per_page = page.lefts.len() * page.tops.len();
        for faces in self.every_copy().chunks(cards_per_page) {
            let trees = faces.par_iter().map(|face| self.tree(face)).collect::<Result<Vec<_>, _>>()?;
            let fronts: Vec<&Tree> = trees.iter().collect();
            add_page(&fronts, Side::Front)?;
            if print.backs {
                let backs = vec![&back; fronts.len()];
                add_page(&backs, Side::Back)?;
            }
        }
        let bytes = document.finish().map_err(|error| failed(&format!("{error:?}")))?;
        self.write("print.pdf", &bytes)
    }

    fn tree(&self, face: &Face) -> Result<Tree, ExportError> {
        let tree = self.studio.tree(face, self.look)?;
        (self.on_face)();
        Ok(tree)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(paper: Paper, bleed_mm: f32) -> Page {
        Page::new(Print { paper, bleed_mm, crop_marks: true, backs: true })
    }

    #[test]
    fn cards_are_centered_and_their_backs_mirrored() {
        // (612 - 3 * 180) / 2 and (792 - 3 * 252) / 2.
        let letter = page(Paper::Letter, 0.0);
        assert_eq!(letter.places(4, Side::Front), [(36.0, 18.0), (216.0, 18.0), (396.0, 18.0), (36.0, 270.0)]);
        assert_eq!(letter.places(4, Side::Back), [(396.0, 18.0), (216.0, 18.0), (36.0, 18.0), (396.0, 270.0)]);
    }

    #[test]
    fn bleed_costs_room() {
        let grid = |page: Page| (page.lefts.len(), page.tops.len());
        assert_eq!(grid(page(Paper::A4, 0.0)), (3, 3));
        assert_eq!(grid(page(Paper::A4, 3.0)), (2, 3));
        assert_eq!(grid(page(Paper::Letter, 6.0)), (2, 2));
    }
}
