//! What a PDF is printed on, and how.

pub(crate) const POINTS_PER_MM: f32 = 72.0 / 25.4;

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

    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * POINTS_PER_MM, 297.0 * POINTS_PER_MM),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub paper: Paper,
    /// How far a card runs past its cut.
    pub bleed_mm: f32,
    pub crop_marks: bool,
    /// Whether each page is followed by its backs, mirrored for printing on both sides along the long edge.
    pub backs: bool,
}
