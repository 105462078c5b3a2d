//! What can be told of a face without drawing it: whether its words fit, and where its boxes are.

use dossier_schema::{Path, TemplateLayer};

use super::pen::Area;
use super::placing::{Painter, Placed};
use super::text_box::Trouble;
use super::zones::names_in;

/// A box whose words do not fit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Misfit {
    /// The zone or field that gives it most of them. It is empty for words of the template's own.
    pub source: String,
    /// What the template calls the box.
    pub label: String,
    pub trouble: Trouble,
}

/// One of a pack's own layers, where a face has it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayerBox {
    /// In the template.
    pub path: Path,
    pub area: Area,
    pub is_group: bool,
    /// Whether it is words, a picture or an icon, and so more likely to be reached for than a shape.
    pub has_content: bool,
}

fn has_words(layer: &TemplateLayer) -> bool {
    layer.text.is_some() || layer.badges.is_some()
}

impl Painter<'_> {
    fn misfit(&self, layer: &TemplateLayer, written: Option<&String>, trouble: Trouble) -> Misfit {
        let weight = |name: &&str| match trouble {
            Trouble::Glyph(missing) => usize::from(self.zones.shown(name).contains(missing)),
            _ => self.zones.shown(name).len(),
        };
        let source = written.and_then(|text| names_in(text).max_by_key(weight)).or(layer.badges.as_deref());
        Misfit { source: source.unwrap_or_default().to_owned(), label: layer.name.clone().unwrap_or_default(), trouble }
    }

    fn check(&self, placed: &Placed<'_>, misfits: &mut Vec<Misfit>) {
        let Placed { layer, area, .. } = *placed;
        let [words, flavor] = match &layer.badges {
            Some(name) => [self.zones.shown(name.trim_matches(['{', '}'])), "".into()],
            None => self.words_of(layer),
        };
        if words.is_empty() && flavor.is_empty() {
            return;
        }
        let text_box = self.text_box(layer, area);
        for (text, written) in [(&words, &layer.text), (&flavor, &layer.flavor)] {
            if let Some(missing) = self.missing_glyph(text, text_box.family) {
                misfits.push(self.misfit(layer, written.as_ref(), Trouble::Glyph(missing)));
            }
        }
        if layer.may_cut == Some(true) {
            return;
        }
        let trouble = if layer.badges.is_some() {
            (self.row(layer, area).left_out > 0).then_some(Trouble::Cut)
        } else if self.surely_fits(&text_box, &words, &flavor) {
            None
        } else {
            self.set(&text_box).trouble
        };
        if let Some(trouble) = trouble {
            let written = if trouble == Trouble::LeftOut { &layer.flavor } else { &layer.text };
            misfits.push(self.misfit(layer, written.as_ref(), trouble));
        }
    }

    pub(super) fn misfits(&self) -> Vec<Misfit> {
        let mut misfits = Vec::new();
        self.each_layer(has_words, &mut |placed| {
            if has_words(placed.layer) {
                self.check(placed, &mut misfits);
            }
        });
        misfits.dedup();
        misfits
    }

    /// Each picture layer with its place.
    pub(super) fn each_picture(&self, visit: &mut dyn FnMut(&TemplateLayer, Area)) {
        self.each_layer(|layer| layer.picture.is_some(), &mut |placed| {
            if placed.layer.picture.is_some() {
                visit(placed.layer, placed.area);
            }
        });
    }

    /// Where the entry's own picture goes.
    pub(super) fn art_window(&self) -> Option<Area> {
        let mut window = None;
        self.each_picture(&mut |layer, area| {
            if layer.picture.as_deref() == Some("{face.art}") {
                window.get_or_insert(area);
            }
        });
        window
    }

    /// The least distance from the card's edge to a box of words.
    pub(super) fn margin(&self) -> f32 {
        let card = self.card();
        let mut least = f32::MAX;
        self.each_layer(has_words, &mut |Placed { layer, area, .. }| {
            if has_words(layer) {
                least = least.min(area.x).min(area.y).min(card.width - area.right()).min(card.height - area.bottom());
            }
        });
        least.max(0.0)
    }

    pub(super) fn boxes(&self) -> Vec<LayerBox> {
        let side = Path::of(if self.zones.face.is_back { "back" } else { "layers" });
        let mut boxes: Vec<LayerBox> = Vec::new();
        self.each_layer(|_| true, &mut |placed| {
            let Placed { layer, area, positions, is_own, .. } = *placed;
            let Some((first, inner)) = positions.split_first().filter(|_| is_own) else { return };
            let path = inner.iter().fold(side.index(*first), |path, &position| path.key("layers").index(position));
            let is_a_copy = boxes.iter().any(|known| known.path == path);
            if !is_a_copy {
                let has_content = has_words(layer) || layer.picture.is_some() || layer.icon.is_some();
                boxes.push(LayerBox { path, area, is_group: !layer.layers.is_empty(), has_content });
            }
        });
        boxes
    }
}
