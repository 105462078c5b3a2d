//! How a face lies on a sheet.

use indexmap::IndexMap;

use dossier_render::Face;

use crate::Picked;

/// A card's sides in pixels, the shorter first. One that lies on its side is turned upright to be printed.
pub(crate) fn upright(face: &Face) -> (f32, f32) {
    let size = face.template.size();
    (size.width.min(size.height), size.width.max(size.height))
}

pub(crate) fn is_sideways(face: &Face) -> bool {
    let size = face.template.size();
    size.width > size.height
}

/// Each face as often as there are copies of it, in groups of one size.
pub(crate) fn copies_by_size(faces: &[Picked]) -> Vec<Vec<&Face>> {
    let mut groups: IndexMap<(u32, u32), Vec<&Face>> = IndexMap::new();
    for picked in faces.iter().filter(|picked| picked.copies > 0) {
        let (width, height) = upright(&picked.face);
        let group = groups.entry((width.round() as u32, height.round() as u32)).or_default();
        group.extend(std::iter::repeat_n(&picked.face, picked.copies));
    }
    groups.into_values().collect()
}
