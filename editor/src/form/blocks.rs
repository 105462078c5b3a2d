//! Records and effects as blocks, which can be added, dragged, duplicated and deleted.

use dossier_schema::expr::Type;
use dossier_schema::{Choice, Field, Form as Kind, Path, Role, Shape};
use egui::containers::menu::MenuButton;
use egui::{Button, CursorIcon, DragAndDrop, Frame, Rect, RichText, Sense, Ui, vec2};
use serde_json::Value;

use super::collections::Added;
use super::reorder::Reorder;
use super::rows::INNER_LABEL_WIDTH;
use super::units::Side;
use super::{Form, Slot, add_button, is_compound, label_of};
use crate::scene::Scene;
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{Picker, choice, column, describe, icon, is_removal, named, quiet, removes, split_in_order};
use crate::{blank, games};

const GRIP_WIDTH: f32 = 12.0;
const FIELD_PICKER_WIDTH: f32 = 54.0;
const ICON_BUTTON_WIDTH: f32 = 28.0;

/// An item's list, its position, and the list's length.
pub(super) type InList<'l> = (&'l Path, usize, usize);

/// The block that is being dragged.
struct Dragged {
    list: Path,
    index: usize,
    /// Only a list of the same things takes it.
    shape: Option<String>,
}

/// How a record is laid out: its first line holds its main value, and fields that are not set wait in a menu.
pub(super) struct Outline<'s> {
    /// An effect's own fields are shown in the effect's block, not in a second one inside it.
    pub body: Slot<'s>,
    pub variant: Option<Field<'s>>,
    pub main: Option<Field<'s>>,
    pub rows: Vec<Field<'s>>,
    unset: Vec<Field<'s>>,
}

impl<'s> Outline<'s> {
    fn of(slot: &Slot<'s>) -> Self {
        let variants = slot.shape.variants();
        let variant_key = variants.iter().find(|key| slot.value.get(key).is_some());
        let variant = variant_key.and_then(|key| slot.shape.field(key));
        let inner = variant
            .map(|field| slot.field(field))
            .filter(|inner| inner.shape.form() == Kind::Record && inner.value.is_object());
        // A variant that holds no record is a field of the body like any other.
        let plain_variant = if inner.is_none() { variant } else { None };
        let body = inner.unwrap_or_else(|| slot.clone());

        // A record that is a field of the entry itself has room to show all of its own fields.
        let is_roomy = slot.path.len() == 1;
        let main = if is_roomy { None } else { plain_variant.or_else(|| leading_field(&body)) };
        let main = main.filter(|field| !is_compound(field.shape));

        // The last variant owns the keys that mark none.
        let belongs = |field: &Field<'_>| match plain_variant {
            Some(variant) => {
                variants.last().is_some_and(|last| last == variant.key) && variants.iter().all(|key| key != field.key)
            }
            None => true,
        };
        let tuned = number_to_tune(&body, &belongs);
        let mut rows = Vec::new();
        let mut unset = Vec::new();
        for field in body.shape.fields().filter(|field| !field.hidden) {
            let is_field = |other: Field<'_>| other.key == field.key;
            let is_listed = is_roomy || is_set(&body, &field) || tuned.is_some_and(is_field);
            if is_listed && !main.is_some_and(is_field) {
                rows.push(field);
            } else if !is_listed && belongs(&field) {
                unset.push(field);
            }
        }
        Self { body, variant, main, rows, unset }
    }

    /// A unit's picker stands for the fields that say what it is.
    fn leave_out_identity(&mut self, side: &Side<'_>) {
        if let Some(main) = self.main.take().filter(|main| !side.is_identity(main.key)) {
            self.rows.insert(0, main);
        }
        self.rows.retain(|field| !side.is_identity(field.key));
        self.unset.retain(|field| !side.is_identity(field.key));
    }

    pub(super) fn buttons_width(&self, is_in_list: bool) -> f32 {
        let field_picker = if self.unset.is_empty() { 0.0 } else { FIELD_PICKER_WIDTH };
        field_picker + if is_in_list { 2.0 * ICON_BUTTON_WIDTH } else { 0.0 }
    }

    /// Whether the body is an object, and the schema knows all of its keys.
    fn is_known(&self) -> bool {
        let Some(map) = self.body.value.as_object() else { return false };
        map.keys().all(|key| self.body.shape.field(key).is_some())
    }

    /// Whether it is one verb with only single values, all of which the schema knows.
    fn is_flat(&self) -> bool {
        self.main.is_some() && self.is_known() && self.rows.iter().all(|row| !is_compound(row.shape))
    }
}

fn is_set(record: &Slot<'_>, field: &Field<'_>) -> bool {
    field.required || !record.value[field.key].is_null()
}

/// The field that the record's short form stands for, or else the first that is set.
fn leading_field<'s>(record: &Slot<'s>) -> Option<Field<'s>> {
    let short = record.shape.short_step().and_then(|step| record.shape.field(step.as_key()?));
    short.into_iter().chain(record.shape.fields()).find(|field| is_set(record, field))
}

/// A block with no number yet shows its first, such as a status's stacks, since that is what gets tuned.
fn number_to_tune<'s>(record: &Slot<'s>, belongs: &dyn Fn(&Field<'_>) -> bool) -> Option<Field<'s>> {
    let is_number = |field: &Field<'_>| matches!(field.shape.form(), Kind::Integer | Kind::Expression(Type::Number));
    let numbers = || record.shape.fields().filter(|field| belongs(field) && is_number(field));
    let first = numbers().next()?;
    if numbers().any(|field| is_set(record, &field)) {
        return None;
    }
    let needs_a_value = record.shape.fields().any(|field| field.required);
    let needs_a_list = record.shape.fields().any(|field| field.required && field.shape.form() == Kind::List);
    let has_default = first.default.is_some_and(Value::is_number);
    ((needs_a_value && !needs_a_list) || has_default).then_some(first)
}

pub(super) fn variant_choices(scene: &Scene<'_>, shape: Shape<'_>) -> Vec<Choice> {
    let variants = shape.variants().iter().filter_map(|key| Some(choice(key, shape.field(key)?.help)));
    games::block_choices(scene, shape, variants.collect())
}

impl Form<'_> {
    pub(super) fn block_list_ui(&mut self, ui: &mut Ui, list: &Slot<'_>) {
        let length = list.value.as_array().map_or(0, Vec::len);
        let inner = list.shape.inner();
        let mut rects = Vec::with_capacity(length + 1);
        for index in 0..length {
            let item = list.item(index);
            let shown = ui.push_id(index, |ui| {
                self.block_ui(ui, &item, Some((&list.path, index, length)));
                self.problems_ui(ui, &item.path);
            });
            rects.push(shown.response.rect);
        }
        let to_pick = if inner.variants().is_empty() { None } else { Some(inner) };
        let scene = self.scene;
        let footer = ui.horizontal(|ui| {
            if let Some(side) = self.side_of(&list.path, inner) {
                return self.add_unit_ui(ui, &list.path, &side, add_button());
            }
            Some(match self.add_ui(ui, &list.path, to_pick, || variant_choices(scene, inner))? {
                _ if *inner.role() == Role::Changes => self.first_change(&list.path),
                Added::Blank => self.blank(inner),
                Added::Picked(variant) => self.new_block(inner, &variant),
            })
        });
        if let Some(blank) = footer.inner {
            self.reorder(Reorder::Insert(list.path.index(length), blank));
            self.focus(list.path.index(length));
        }
        rects.push(footer.response.rect.with_max_x(ui.max_rect().right()));
        self.drop_ui(ui, list, &rects);
    }

    pub(super) fn new_block(&self, shape: Shape<'_>, variant: &str) -> Value {
        let start = games::block_start(self.scene, shape, variant).unwrap_or_else(|| shape.blank_variant(variant));
        blank::filled_in(self.scene.project, shape, start)
    }

    /// `rects` are the list's blocks, and last its Add button. Inner lists come here first, and so win.
    fn drop_ui(&mut self, ui: &Ui, list: &Slot<'_>, rects: &[Rect]) {
        let Some(dragged) = DragAndDrop::payload::<Dragged>(ui.ctx()) else { return };
        let Some(pointer) = ui.ctx().pointer_interact_pos() else { return };
        let source = dragged.list.index(dragged.index);
        let area = rects.iter().fold(Rect::NOTHING, |all, rect| all.union(*rect));
        let fits = dragged.shape.as_deref() == list.shape.inner().name()
            && !list.path.starts_with(&source)
            && self.graft.is_none();
        let is_pointed_at = area.expand2(vec2(0.0, 6.0)).contains(pointer);
        if !fits || !is_pointed_at || self.has_drop_target {
            return;
        }
        self.has_drop_target = true;
        let position = rects.iter().position(|rect| pointer.y < rect.center().y).unwrap_or(rects.len() - 1);
        ui.painter().hline(area.x_range(), rects[position].top() - 3.0, (2.0, Palette::of(ui).accent));
        if ui.input(|input| input.pointer.any_released()) {
            self.reorder(Reorder::Move(source, list.path.index(position)));
        }
    }

    pub(super) fn block_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, in_list: Option<InList<'_>>) {
        let mut outline = Outline::of(slot);
        if let Some(side) = in_list.and_then(|(list, ..)| self.side_of(list, slot.shape)) {
            outline.leave_out_identity(&side);
        }
        if let Some(in_list) = in_list
            && slot.shape.is_sentence()
            && outline.is_flat()
        {
            return self.sentence_ui(ui, slot, &outline, in_list);
        }
        frame_of(ui, &slot.path).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            if in_list.is_some() || outline.variant.or(outline.main).is_some() || !outline.unset.is_empty() {
                self.header_ui(ui, slot, &outline, in_list);
            }
            if let Some(main) = outline.main {
                self.problems_ui(ui, &outline.body.path.key(main.key));
            }
            let indent = if in_list.is_some() { GRIP_WIDTH as i8 + 8 } else { 4 };
            self.body_ui(ui, &outline, indent);
            if in_list.is_none() && !slot.required && !slot.value.is_null() {
                let button = ui.add(quiet(RichText::new("Remove").weak()));
                named(ui, &button, &format!("Remove {}", slot.path));
                if is_removal(ui, &button) {
                    self.set(&slot.path, Value::Null);
                }
            }
        });
    }

    /// What a block has below its first line, if anything.
    fn body_ui(&mut self, ui: &mut Ui, outline: &Outline<'_>, indent: i8) {
        let Outline { body, rows, .. } = outline;
        if body.shape.form() == Kind::Record && rows.is_empty() && outline.is_known() {
            return;
        }
        let is_shown = |field: &Field<'_>| rows.iter().any(|row| row.key == field.key);
        let margin = egui::Margin { left: indent, ..egui::Margin::ZERO };
        Frame::NONE.inner_margin(margin).show(ui, |ui| match (body.shape.form(), body.value) {
            (Kind::Record, Value::Object(_) | Value::Null) => self.fields_ui(ui, body, &is_shown),
            _ => self.value_ui(ui, body),
        });
    }

    fn header_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>, in_list: Option<InList<'_>>) {
        // Both sides need the form, and the line runs one after the other.
        let form = std::cell::RefCell::new(self);
        let heading = |ui: &mut Ui| form.borrow_mut().heading_ui(ui, slot, outline, in_list);
        split_in_order(ui, outline.buttons_width(in_list.is_some()), heading, |ui| {
            form.borrow().buttons_ui(ui, slot, outline, in_list);
        });
    }

    /// A block's grip, its label and its main value.
    fn heading_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>, in_list: Option<InList<'_>>) {
        if let Some((list, index, _)) = in_list {
            grip_ui(ui, slot, list, index);
        }
        let side = in_list.and_then(|(list, ..)| self.side_of(list, slot.shape));
        let (text, help) = match (outline.variant.or(outline.main), in_list) {
            (_, Some((_, index, _))) if let Some(side) = &side => (format!("{} {}", side.label, index + 1), ""),
            (Some(field), _) if *field.shape.role() == Role::Id => (noun_of(slot).to_owned(), slot.shape.help()),
            (Some(field), _) => (label_of(field.key), field.help),
            (None, Some((_, index, _))) => (format!("{} {}", noun_of(slot), index + 1), slot.shape.help()),
            (None, None) => (String::new(), ""),
        };
        self.explain_if_focused(ui, ui.max_rect(), &text, help);
        let label = RichText::new(text).font(strong_font(13.5)).color(Palette::of(ui).accent);
        column(ui, INNER_LABEL_WIDTH, |ui| {
            if in_list.is_none() && outline.variant.is_some() {
                self.variant_picker_ui(ui, slot, label);
            } else {
                ui.label(label).on_hover_text(help);
            }
        });
        if let Some(side) = &side {
            self.unit_picker_ui(ui, slot, side);
        }
        let Some(main) = outline.main.map(|field| outline.body.field(field)) else { return };
        self.value_ui(ui, &main);
        let can_unset = !main.required && outline.body.shape.variants().is_empty();
        if can_unset && removes(ui, "Unset", &format!("Unset {}", main.path)) {
            self.set(&main.path, Value::Null);
        }
    }

    pub(super) fn buttons_ui(&self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>, in_list: Option<InList<'_>>) {
        if !outline.unset.is_empty() {
            self.field_picker_ui(ui, slot, outline);
        }
        if let Some(in_list) = in_list {
            self.options_ui(ui, slot, in_list);
            self.delete_ui(ui, slot);
        }
    }

    /// Offers the fields that are not set.
    fn field_picker_ui(&self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>) {
        let name = format!("Set a field of {}", slot.path);
        let button = quiet(RichText::new("+ Field").small().weak());
        let fields = || outline.unset.iter().map(|field| choice(field.key, field.help)).collect();
        let (_, picked) = Picker::named(&name).show(ui, button, fields);
        let Some(field) = picked.and_then(|key| outline.body.shape.field(&key)) else { return };
        let value = match field.default {
            None | Some(Value::Null | Value::Bool(_)) => self.blank(field.shape),
            Some(default) => default.clone(),
        };
        self.start(&outline.body.path.key(field.key), value);
    }

    /// Laid out from the right.
    pub(crate) fn list_buttons_ui(&self, ui: &mut Ui, slot: &Slot<'_>, in_list: InList<'_>) {
        self.delete_ui(ui, slot);
        self.options_ui(ui, slot, in_list);
    }

    fn delete_ui(&self, ui: &mut Ui, slot: &Slot<'_>) {
        if removes(ui, "Delete this block", &format!("Delete {}", slot.path)) {
            self.reorder(Reorder::Remove(slot.path.clone()));
        }
    }

    fn options_ui(&self, ui: &mut Ui, slot: &Slot<'_>, (list, index, length): InList<'_>) {
        let (response, _) = MenuButton::from_button(icon(ui, "•••")).ui(ui, |ui| {
            // A destination counts the block that moves, so one place down is two positions on.
            let moves = [
                ("Duplicate block", true, Reorder::Insert(list.index(index + 1), self.value_at(&slot.path))),
                ("Move up", index > 0, Reorder::Move(slot.path.clone(), list.index(index.saturating_sub(1)))),
                ("Move down", index + 1 < length, Reorder::Move(slot.path.clone(), list.index(index + 2))),
            ];
            for (label, is_enabled, reorder) in moves {
                if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
                    self.reorder(reorder);
                }
            }
        });
        named(ui, &response, &format!("Options of {}", slot.path));
    }
}

/// Blocks inside blocks take turns with two fills, so that each stands out from the one around it.
fn frame_of(ui: &Ui, block: &Path) -> Frame {
    let palette = Palette::of(ui);
    let depth = block.iter().filter(|step| step.as_key().is_none()).count();
    let fill = if depth % 2 == 0 && depth > 0 { palette.canvas } else { palette.block };
    let dragged = DragAndDrop::payload::<Dragged>(ui.ctx());
    let is_dragged = dragged.is_some_and(|dragged| dragged.list.index(dragged.index) == *block);
    let edge = if is_dragged { palette.accent } else { palette.line };
    Frame::NONE.fill(fill).stroke((1.0, edge)).corner_radius(6).inner_margin(6)
}

/// The last word of the record's name in the schema: a `ScenarioUnit` is a `Unit`.
fn noun_of<'s>(slot: &Slot<'s>) -> &'s str {
    let name = slot.shape.name().unwrap_or_default();
    &name[name.rfind(char::is_uppercase).unwrap_or(0)..]
}

pub(super) fn grip_ui(ui: &mut Ui, slot: &Slot<'_>, list: &Path, index: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(GRIP_WIDTH, ROW), Sense::DRAG);
    describe(&response, egui::Role::Button, || format!("Drag {}", slot.path));
    let color = if response.hovered() { Palette::of(ui).strong } else { Palette::of(ui).subdued };
    for x in [-2.0, 2.0] {
        for y in [-4.0, 0.0, 4.0] {
            ui.painter().circle_filled(rect.center() + vec2(x, y), 1.0, color);
        }
    }
    response.dnd_set_drag_payload(Dragged { list: list.clone(), index, shape: slot.shape.name().map(str::to_owned) });
    response.on_hover_cursor(CursorIcon::Grab);
}
