//! Which of a template's layers a face shows, and where.

use dossier_schema::{TemplateLayer, TemplateRepeat};

use super::pen::Area;
use super::supplies::Supplies;
use super::zones::Zones;

const MOST_REPEATS: usize = 200;
/// Repeats within repeats could otherwise ask for any number.
const MOST_PLACED: usize = 3000;

/// A layer in its place.
pub(super) struct Placed<'p> {
    pub layer: &'p TemplateLayer,
    pub area: Area,
    /// The turns of it and of its groups, as SVG writes them.
    pub transform: &'p str,
    /// Its own, times its groups'.
    pub opacity: f32,
    /// Its position in each list of layers on the way to it.
    pub positions: &'p [usize],
    /// Whether it is the pack's own, and not of a built-in template.
    pub is_own: bool,
}

struct Walk<'w, 'p> {
    painter: &'w Painter<'p>,
    /// Looking at fewer layers is quicker. Groups are always looked into.
    is_wanted: fn(&TemplateLayer) -> bool,
    visit: &'w mut dyn FnMut(&Placed<'_>),
    positions: Vec<usize>,
    is_own: bool,
    placed: usize,
}

impl Painter<'_> {
    /// From the bottom up. A group comes before its layers.
    pub(super) fn each_layer(&self, is_wanted: fn(&TemplateLayer) -> bool, visit: &mut dyn FnMut(&Placed<'_>)) {
        let face = self.zones.face;
        let mut walk = Walk { painter: self, is_wanted, visit, positions: Vec::new(), is_own: false, placed: 0 };
        for layers in face.template.layers(face.is_back) {
            walk.group(layers, false, self.card(), "", 1.0);
            walk.is_own = true;
        }
    }

    fn shows(&self, layer: &TemplateLayer) -> bool {
        let holds = |condition| self.zones.holds(condition);
        layer.conditions.iter().all(holds) && !layer.unless.iter().any(holds)
    }

    fn area_in(&self, layer: &TemplateLayer, parent: Area) -> Area {
        let x = self.length(layer.x).unwrap_or(0.0);
        let y = self.length(layer.y).unwrap_or(0.0);
        Area {
            x: parent.x + x,
            y: parent.y + y,
            width: self.length(layer.width).unwrap_or(parent.width - 2.0 * x).max(0.0),
            height: self.length(layer.height).unwrap_or(parent.height - 2.0 * y).max(0.0),
        }
    }

    /// The height of each layer of a stack that states none.
    fn share_of(&self, layers: &[TemplateLayer], height: f32) -> f32 {
        let mut left = height;
        let mut sharers = 0.0f32;
        for layer in layers.iter().filter(|layer| self.shows(layer)) {
            left -= self.length(layer.y).unwrap_or(0.0) + self.length(layer.height).unwrap_or(0.0);
            sharers += f32::from(layer.height.is_none());
        }
        (left / sharers.max(1.0)).max(0.0)
    }
}

impl Walk<'_, '_> {
    fn group(&mut self, layers: &[TemplateLayer], is_stack: bool, parent: Area, transform: &str, opacity: f32) {
        let painter = self.painter;
        let share = if is_stack { painter.share_of(layers, parent.height) } else { 0.0 };
        let mut top = parent.y;
        for (position, layer) in layers.iter().enumerate() {
            let is_wanted = !layer.layers.is_empty() || (self.is_wanted)(layer);
            if !(is_wanted || is_stack) || !painter.shows(layer) {
                continue;
            }
            let mut area = painter.area_in(layer, Area { y: top, ..parent });
            if is_stack {
                area.height = painter.length(layer.height).unwrap_or(share);
                top = area.bottom();
            }
            if is_wanted {
                self.positions.push(position);
                self.copies(layer, area, transform, opacity * layer.opacity.unwrap_or(1.0) as f32);
                self.positions.pop();
            }
        }
    }

    fn copies(&mut self, layer: &TemplateLayer, first: Area, outer: &str, opacity: f32) {
        let painter = self.painter;
        let repeat = layer.repeat.as_ref();
        // A database may write a whole number as `3.0`.
        let number = |repeat: &TemplateRepeat| painter.zones.filled_as_written(&repeat.times).trim().parse::<f64>();
        let times = repeat.map_or(1, |repeat| number(repeat).unwrap_or(0.0) as usize);
        let step_x = painter.length(repeat.and_then(|repeat| repeat.x)).unwrap_or(0.0);
        let step_y = painter.length(repeat.and_then(|repeat| repeat.y)).unwrap_or(0.0);
        let step_turn = repeat.and_then(|repeat| repeat.rotate).unwrap_or(0.0);
        for copy in 0..MOST_REPEATS.min(times) {
            self.placed += 1;
            if self.placed > MOST_PLACED {
                return;
            }
            let area = Area { x: first.x + step_x * copy as f32, y: first.y + step_y * copy as f32, ..first };
            let turn = layer.rotate.unwrap_or(0.0) + step_turn * copy as f64;
            let (x, y) = area.middle();
            let transform = if turn == 0.0 { outer } else { &format!("{outer} rotate({turn} {x:.2} {y:.2})") };
            (self.visit)(&Placed { layer, area, transform, opacity, positions: &self.positions, is_own: self.is_own });
            self.group(&layer.layers, layer.stack == Some(true), area, transform, opacity);
        }
    }
}

pub(crate) struct Painter<'p> {
    pub supplies: &'p Supplies,
    pub zones: Zones<'p>,
    pub icon_tokens: Vec<&'p str>,
    /// How far what touches the card's edge runs past it.
    pub bleed: f32,
    pub(super) unit: f32,
}
