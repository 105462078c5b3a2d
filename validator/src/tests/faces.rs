//! Checks of pictures and fonts, which need files that are not text.

use dossier_render::{ART_BUDGET_BYTES, Image};
use dossier_schema::Code;

use super::files::checked;
use super::{CARD, MANIFEST, codes, project};
use crate::check;

#[test]
fn a_picture_over_the_budget_is_a_warning() {
    let with_size = |bytes: usize| {
        let mut picture = Image::sheet(4, 4, 0).unwrap().to_png().unwrap();
        picture.resize(bytes, 0);
        codes(&checked(&[("cards/a.yaml", CARD.into()), ("assets/cards/art/art_cut_v01.png", picture)]))
    };
    assert_eq!(with_size(ART_BUDGET_BYTES), []);
    assert_eq!(with_size(ART_BUDGET_BYTES + 1), [Code::ArtTooLarge]);
}

#[test]
fn a_font_that_is_missing_or_damaged_is_an_error() {
    let manifest = format!("{MANIFEST}fonts: [assets/gone.ttf, assets/text.ttf]");
    let found = check(&project(false, &[("pack.yaml", &manifest), ("assets/text.ttf", "text")]));
    assert_eq!(codes(&found), [Code::UnusableAsset; 2]);
}
