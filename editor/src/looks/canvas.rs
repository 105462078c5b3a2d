//! A template's boxes over its live card, to be moved and sized with the mouse or the arrow keys.

use dossier_content::Edit;
use dossier_render::{Face, LayerBox};
use dossier_schema::{Address, Path};
use egui::{
    Color32, CursorIcon, EventFilter, Key, Modifiers, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use serde_json::{Value, json};

use super::{Focus, Tab};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::forget_drafts;

/// How near to an edge the pointer takes hold of it, in points.
const REACH: f32 = 5.0;
const HANDLE_SIDE: f32 = 7.0;

/// The edges that a drag moves, across and down: -1 the first, 1 the last and 0 neither. With none, the box moves whole.
type Grip = [i8; 2];
const WHOLE: Grip = [0, 0];

/// A box as a drag found it. Lengths are in the template's units.
#[derive(Clone)]
struct Held {
    path: Path,
    grip: Grip,
    /// Its `x` and `y`, which are from its group's corner.
    place: Vec2,
    size: Vec2,
    /// In a stack, a box with no height of its own takes what is left, and should go on doing so.
    is_stacked: bool,
}

impl Held {
    /// Its `x`, `y`, `width` and `height` after the pointer has moved.
    fn moved(&self, by: Vec2, least: f32) -> [f32; 4] {
        let along = |axis: usize| {
            let (start, length) = (self.place[axis], self.size[axis]);
            match self.grip[axis] {
                -1 => {
                    let step = by[axis].min(length - least);
                    (start + step, length - step)
                }
                1 => (start, (length + by[axis]).max(least)),
                _ if self.grip == WHOLE => (start + by[axis], length),
                _ => (start, length),
            }
        };
        let (x, width) = along(0);
        let (y, height) = along(1);
        [x, y, width, height]
    }
}

fn grip_at(rect: Rect, pointer: Pos2) -> Option<Grip> {
    // The middle of a small box must stay free, to move it by.
    let side = |axis: usize| {
        let inner = REACH.min(rect.size()[axis] / 4.0);
        i8::from(pointer[axis] > rect.max[axis] - inner) - i8::from(pointer[axis] < rect.min[axis] + inner)
    };
    rect.expand(REACH).contains(pointer).then(|| [side(0), side(1)])
}

fn cursor_for(grip: Grip) -> CursorIcon {
    match grip {
        WHOLE => CursorIcon::Move,
        [_, 0] => CursorIcon::ResizeHorizontal,
        [0, _] => CursorIcon::ResizeVertical,
        [across, down] if across == down => CursorIcon::ResizeNwSe,
        _ => CursorIcon::ResizeNeSw,
    }
}

pub(crate) struct Canvas<'c> {
    pub scene: &'c Scene<'c>,
    pub template: &'c Address,
    pub face: &'c Face,
    pub boxes: &'c [LayerBox],
    /// The card on the screen.
    pub card: &'c Response,
}

impl Canvas<'_> {
    /// How many points one of the face's pixels is.
    fn zoom(&self) -> f32 {
        self.card.rect.width() / self.face.template.size().width
    }

    /// A tenth of a millimeter, or one pixel, as a count to the unit.
    fn steps_per_unit(&self) -> f32 {
        if self.face.template.unit() > 1.0 { 10.0 } else { 1.0 }
    }

    fn rect_of(&self, layer: &LayerBox) -> Rect {
        let area = layer.area;
        Rect::from_min_size(
            self.card.rect.min + vec2(area.x, area.y) * self.zoom(),
            vec2(area.width, area.height) * self.zoom(),
        )
    }

    /// Words and pictures come before shapes, and small things before what is around them.
    fn box_at(&self, pointer: Pos2) -> Option<&LayerBox> {
        let under = self.boxes.iter().rev().filter(|layer| !layer.is_group && self.rect_of(layer).contains(pointer));
        under.min_by_key(|layer| (!layer.has_content, self.rect_of(layer).area() as u32))
    }

    /// What a press here would take hold of. A selected box that is larger than the one pointed at yields to it, unless it is its group.
    fn target<'t>(&'t self, selected: Option<&'t LayerBox>, pointer: Pos2) -> Option<(&'t LayerBox, Grip)> {
        let pointed = self.box_at(pointer);
        if let Some(selected) = selected
            && let Some(grip) = grip_at(self.rect_of(selected), pointer)
        {
            let is_inside = |other: &LayerBox| {
                other.has_content && self.rect_of(other).area() < self.rect_of(selected).area() / 2.0
            };
            if grip != WHOLE || selected.is_group || !pointed.is_some_and(is_inside) {
                return Some((selected, grip));
            }
        }
        Some((pointed?, WHOLE))
    }

    fn written(&self) -> Value {
        let project = self.scene.project;
        project.entry(self.template).map(|entry| entry.value(project.model())).unwrap_or_default()
    }

    fn hold(&self, layer: &LayerBox, grip: Grip) -> Held {
        let written = self.written();
        let length = |key: &str| layer.path.key(key).find(&written).and_then(Value::as_f64).map(|length| length as f32);
        let group = Path(layer.path[..layer.path.len().saturating_sub(2)].to_vec());
        let shown = vec2(layer.area.width, layer.area.height) / self.face.template.unit();
        Held {
            path: layer.path.clone(),
            grip,
            place: vec2(length("x").unwrap_or(0.0), length("y").unwrap_or(0.0)),
            size: vec2(length("width").unwrap_or(shown.x), length("height").unwrap_or(shown.y)),
            is_stacked: group.key("stack").find(&written) == Some(&json!(true)),
        }
    }

    /// `by` is in the template's units.
    fn shift(&self, ui: &Ui, held: &Held, by: Vec2) {
        let steps = self.steps_per_unit();
        let by = (by * steps).round() / steps;
        let written = self.written();
        let before = held.moved(Vec2::ZERO, 0.0);
        let after = held.moved(by, 1.0);
        let mut edits = Vec::new();
        for (index, key) in ["x", "y", "width", "height"].into_iter().enumerate() {
            let path = held.path.key(key);
            let length = (f64::from(after[index]) * 100.0).round() / 100.0;
            // With no size of its own, a box would grow or shrink as it moved.
            let must_keep_size =
                index >= 2 && after[index - 2] != before[index - 2] && !(key == "height" && held.is_stacked);
            let is_stale = match path.find(&written).and_then(Value::as_f64) {
                Some(old) => (old - length).abs() > 0.004,
                None => after[index] != before[index] || must_keep_size,
            };
            if is_stale {
                edits.push(Edit::set(
                    self.template,
                    path,
                    if length.fract() == 0.0 { json!(length as i64) } else { json!(length) },
                ));
            }
        }
        if !edits.is_empty() {
            self.scene.edit(Edit::Many(edits));
            forget_drafts(ui.ctx());
        }
    }

    fn nudge(&self, ui: &Ui, selected: &LayerBox) {
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.card.id, arrows));
        let keys = [
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
        ];
        let mut by = Vec2::ZERO;
        for (key, direction) in keys {
            for (modifiers, steps) in [(Modifiers::SHIFT, 10.0), (Modifiers::NONE, 1.0)] {
                by += direction * steps * ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f32;
            }
        }
        if by != Vec2::ZERO {
            self.shift(ui, &self.hold(selected, WHOLE), by / self.steps_per_unit());
        }
    }

    /// A dark line under a bright one shows on any card.
    fn outline(&self, ui: &Ui, rect: Rect, color: Color32) {
        ui.painter().rect_stroke(rect, 0.0, Stroke::new(3.0, Color32::from_black_alpha(110)), StrokeKind::Middle);
        ui.painter().rect_stroke(rect, 0.0, Stroke::new(1.2, color), StrokeKind::Middle);
    }

    fn paint_selected(&self, ui: &Ui, rect: Rect) {
        let accent = Palette::of(ui).accent;
        self.outline(ui, rect, accent);
        for across in [0.0, 0.5, 1.0] {
            for down in [0.0, 0.5, 1.0] {
                let is_crowded = (across == 0.5 && rect.width() < 30.0) || (down == 0.5 && rect.height() < 30.0);
                if [across, down] != [0.5, 0.5] && !is_crowded {
                    let handle = Rect::from_center_size(rect.lerp_inside([across, down]), Vec2::splat(HANDLE_SIDE));
                    ui.painter().rect(handle, 1.0, accent, (1.0, Color32::BLACK), StrokeKind::Middle);
                }
            }
        }
    }

    pub(crate) fn ui(&self, ui: &Ui, focus: &mut Focus) {
        let card = self.card;
        let find = |path: &Option<Path>| self.boxes.iter().find(|layer| Some(&layer.path) == path.as_ref());
        let pressed_at = ui.input(|input| input.pointer.press_origin());
        let mut chosen = None;
        if card.drag_started() {
            let target = pressed_at.and_then(|pointer| self.target(find(&focus.layer), pointer));
            let held = target.map(|(layer, grip)| self.hold(layer, grip));
            chosen = Some(target.map(|(layer, _)| layer.path.clone()));
            ui.data_mut(|data| data.insert_temp(card.id, held));
        } else if card.clicked() {
            chosen = Some(
                card.interact_pointer_pos().and_then(|pointer| self.box_at(pointer)).map(|layer| layer.path.clone()),
            );
        }
        if let Some(layer) = chosen {
            focus.layer = layer;
            focus.tab = if self.face.is_back { Tab::Back } else { Tab::Front };
            card.request_focus();
        }

        let selected = find(&focus.layer);
        let held = ui.data(|data| data.get_temp::<Option<Held>>(card.id)).flatten().filter(|_| card.dragged());
        if let (Some(held), Some(start), Some(pointer)) = (held, pressed_at, card.interact_pointer_pos()) {
            ui.ctx().set_cursor_icon(cursor_for(held.grip));
            self.shift(ui, &held, (pointer - start) / self.zoom() / self.face.template.unit());
        } else if let Some((layer, grip)) = card.hover_pos().and_then(|pointer| self.target(selected, pointer)) {
            ui.ctx().set_cursor_icon(cursor_for(grip));
            self.outline(ui, self.rect_of(layer), Color32::WHITE);
        }
        if let Some(selected) = selected {
            self.paint_selected(ui, self.rect_of(selected));
            if card.has_focus() {
                self.nudge(ui, selected);
            }
        }
        if card.hovered() || card.has_focus() {
            self.scene.explain(|| {
                "Drag a box to move it, or its edge to size it. The arrow keys nudge it, and with Shift by more.".into()
            });
        }
    }
}
