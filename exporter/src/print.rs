//! A PDF to print and cut. Lengths are in points.

use std::path::PathBuf;

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::usvg::{Options, Tree};

use crate::{ExportError, Press};

/// 2.5 by 3.5 inches.
const CARD: (f32, f32) = (180.0, 252.0);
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

/// Where the cards go on a page. The grid is centered, so that its mirror image lands on it.
struct Page {
    size: (f32, f32),
    bleed: f32,
    /// The left of each column's cut, and the top of each row's.
    lefts: Vec<f32>,
    tops: Vec<f32>,
}

impl Page {
    fn new(print: Print) -> Self {
        let size = print.paper.size();
        let bleed = print.bleed_mm.clamp(0.0, MAX_BLEED_MM) * POINTS_PER_MM;
        let cuts = |page: f32, card: f32| {
            let cell = card + 2.0 * bleed;
            let count = ((page - 2.0 * MARGIN) / cell).floor();
            (0..count as u8).map(|index| (page - count * cell) / 2.0 + f32::from(index) * cell + bleed).collect()
        };
        Self { size, bleed, lefts: cuts(size.0, CARD.0), tops: cuts(size.1, CARD.1) }
    }

    /// The top left corners of the first `count` cards, in reading order or its mirror image.
    fn places(&self, count: usize, mirrored: bool) -> Vec<(f32, f32)> {
        let all = self.tops.iter().flat_map(|&top| self.lefts.iter().map(move |&left| (left, top)));
        all.take(count).map(|(left, top)| (if mirrored { self.size.0 - left - CARD.0 } else { left }, top)).collect()
    }

    /// What lies under the cards: their bleed, and marks in the margins in line with each cut.
    fn underlay(&self, places: &[(f32, f32)], color: &str, crop_marks: bool) -> String {
        let Self { size: (width, height), bleed, .. } = self;
        let mut marks = String::new();
        let side = self.lefts[0] - bleed - 2.0;
        let end = self.tops[0] - bleed - 2.0;
        for x in self.lefts.iter().flat_map(|left| [*left, left + CARD.0]).filter(|_| crop_marks) {
            marks += &format!("M{x},{end} v-16 M{x},{} v16 ", height - end);
        }
        for y in self.tops.iter().flat_map(|top| [*top, top + CARD.1]).filter(|_| crop_marks) {
            marks += &format!("M{side},{y} h-16 M{},{y} h16 ", width - side);
        }
        let bleeds: String = places
            .iter()
            .map(|(x, y)| {
                format!(
                    "M{},{} h{across} v{} h-{across} Z",
                    x - bleed,
                    y - bleed,
                    CARD.1 + 2.0 * bleed,
                    across = CARD.0 + 2.0 * bleed
                )
            })
            .collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><path d="{bleeds}" fill="{color}"/><path d="{marks}" stroke="black" stroke-width="0.4"/></svg>"#
        )
    }
}

impl Press<'_> {
    /// `print.pdf`, with text as text and shapes as shapes.
    pub fn pdf(&self, print: Print) -> Result<PathBuf, ExportError> {
        let failed =
            |why: String| ExportError::Choice(format!("cannot make the PDF: {why}; check the pack's fonts and art"));
        let page = Page::new(print);
        let back = self.studio.back_tree(self.look)?;
        let mut document = Document::new();
        let mut add_page = |cards: &[&Tree], mirrored: bool| {
            let places = page.places(cards.len(), mirrored);
            let underlay =
                Tree::from_str(&page.underlay(&places, self.look.edge_color(), print.crop_marks), &Options::default())
                    .ok()?;
            let mut sheet = document.start_page_with(PageSettings::from_wh(page.size.0, page.size.1)?);
            let mut surface = sheet.surface();
            let drawings = std::iter::once((&underlay, (0.0, 0.0), page.size))
                .chain(cards.iter().zip(places).map(|(card, place)| (*card, place, CARD)));
            for (tree, (x, y), (width, height)) in drawings {
                let size = Size::from_wh(width, height)?;
                surface.push_transform(&Transform::from_translate(x, y));
                let drawn = surface.draw_svg(tree, size, SvgSettings::default());
                surface.pop();
                drawn?;
            }
            Some(())
        };
        for faces in self.every_copy().chunks(page.lefts.len() * page.tops.len()) {
            let fronts = faces
                .par_iter()
                .map(|face| self.studio.tree(face, self.look).inspect(|_| (self.on_face)()))
                .collect::<Result<Vec<_>, _>>()?;
            let backs = print.backs.then(|| (vec![&back; fronts.len()], true));
            for (cards, mirrored) in std::iter::once((fronts.iter().collect(), false)).chain(backs) {
                add_page(&cards, mirrored).ok_or_else(|| failed("a page cannot be drawn".into()))?;
            }
        }
        self.write("print.pdf", &document.finish().map_err(|error| failed(format!("{error:?}")))?)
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
        assert_eq!(letter.places(4, false), [(36.0, 18.0), (216.0, 18.0), (396.0, 18.0), (36.0, 270.0)]);
        assert_eq!(letter.places(4, true), [(396.0, 18.0), (216.0, 18.0), (36.0, 18.0), (396.0, 270.0)]);
    }

    #[test]
    fn bleed_costs_room() {
        let grid = |page: Page| (page.lefts.len(), page.tops.len());
        assert_eq!(
            [grid(page(Paper::A4, 0.0)), grid(page(Paper::A4, 3.0)), grid(page(Paper::Letter, 6.0))],
            [(3, 3), (2, 3), (2, 2)]
        );
    }
}
