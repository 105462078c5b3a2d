//! Records and effects as blocks, which can be added, dragged, duplicated and deleted.

use dossier_schema::expr::Type;
use dossier_schema::{Choice, Field, Form as Kind, Path, Role};
use egui::containers::menu::MenuButton;
use egui::{Button, CursorIcon, DragAndDrop, Frame, Rect, RichText, Sense, Ui, vec2};
use serde_json::Value;

use super::reorder::Reorder;
use super::rows::INNER_LABEL_WIDTH;
use super::{Form, Slot, label_of};
use crate::blank;
use crate::theme::{Palette, ROW, strong_font};
use crate::widgets::{Picker, choice, column, describe, icon, is_removal, named, quiet, removes, split};

const GRIP_WIDTH: f32 = 12.0;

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
        let variant = variants.iter().find(|key| slot.value.get(key).is_some()).and_then(|key| slot.shape.field(key));
        let inner = variant
            .map(|field| slot.field(field))
            .filter(|inner| inner.shape.form() == Kind::Record && inner.value.is_object());
        let own = variant.filter(|_| inner.is_none());
        let body = inner.unwrap_or_else(|| slot.clone());
        let is_set = |field: &Field<'_>| field.required || !body.value[field.key].is_null();
        let short = body.shape.short_step().and_then(|step| body.shape.field(step.as_key()?));
        let main = own.or(short.filter(is_set)).or_else(|| body.shape.fields().find(is_set));
        // A record that is a field of the entry itself has room to show all of its own fields.
        let is_roomy = slot.path.len() == 1;
        let main =
            main.filter(|&field| !is_roomy && !matches!(field.shape.form(), Kind::List | Kind::Map | Kind::Record));
        // The last variant owns the keys that mark none.
        let belongs = |field: &Field<'_>| {
            own.is_none_or(|own| {
                variants.last().is_some_and(|last| last == own.key) && variants.iter().all(|key| key != field.key)
            })
        };
        // A block with no number yet shows its first, such as a status's stacks, since that is what gets tuned.
        let numbers = || {
            body.shape.fields().filter(|field| {
                belongs(field) && matches!(field.shape.form(), Kind::Integer | Kind::Expression(Type::Number))
            })
        };
        let has_no_body = body.shape.fields().all(|field| !field.required || field.shape.form() != Kind::List)
            && body.shape.fields().any(|field| field.required);
        let tuned = numbers().next().filter(|first| {
            (has_no_body || first.default.is_some_and(Value::is_number)) && !numbers().any(|field| is_set(&field))
        });
        let is_listed = |field: &Field<'_>| {
            !field.hidden && (is_roomy || is_set(field) || tuned.is_some_and(|tuned| tuned.key == field.key))
        };
        let unset = body.shape.fields().filter(|field| !field.hidden && belongs(field) && !is_listed(field)).collect();
        let rows = body
            .shape
            .fields()
            .filter(|field| is_listed(field) && main.is_none_or(|main| main.key != field.key))
            .collect();
        Self { body, variant, main, rows, unset }
    }

    /// Whether it is one verb with only single values, all of which the schema knows.
    fn is_flat(&self) -> bool {
        let is_known =
            self.body.value.as_object().is_some_and(|map| map.keys().all(|key| self.body.shape.field(key).is_some()));
        self.main.is_some()
            && is_known
            && self.rows.iter().all(|row| !matches!(row.shape.form(), Kind::List | Kind::Map | Kind::Record))
    }
}

impl Form<'_> {
    pub(super) fn block_list_ui(&mut self, ui: &mut Ui, list: &Slot<'_>) {
        let length = list.value.as_array().map_or(0, Vec::len);
        let inner = list.shape.inner();
        let block = |index: usize| {
            let item = list.item(index);
            let shown = ui.push_id(index, |ui| {
                self.block_ui(ui, &item, Some((&list.path, index, length)));
                self.problems_ui(ui, &item.path);
            });
            shown.response.rect
        };
        let mut rects: Vec<Rect> = (0..length).map(block).collect();
        let variants = || {
            inner.variants().iter().filter_map(|key| Some(choice(key, inner.field(key)?.help))).collect::<Vec<Choice>>()
        };
        let footer =
            ui.horizontal(|ui| self.add_ui(ui, &list.path, (!inner.variants().is_empty()).then_some(inner), variants));
        if let Some(variant) = footer.inner {
            let blank = match inner.role() {
                Role::Changes => self.first_change(&list.path),
                _ if variant.is_empty() => self.blank(inner),
                _ => blank::filled_in(self.scene.project, inner, inner.blank_variant(&variant)),
            };
            self.reorder(Reorder::Insert(list.path.index(length), blank));
            self.focus(list.path.index(length));
        }
        rects.push(footer.response.rect.with_max_x(ui.max_rect().right()));
        self.drop_ui(ui, list, &rects);
    }

    /// `rects` are the list's blocks, and last its Add button. Inner lists come here first, and so win.
    fn drop_ui(&mut self, ui: &Ui, list: &Slot<'_>, rects: &[Rect]) {
        let Some((dragged, pointer)) = DragAndDrop::payload::<Dragged>(ui.ctx()).zip(ui.ctx().pointer_interact_pos())
        else {
            return;
        };
        let source = dragged.list.index(dragged.index);
        let area = rects.iter().fold(Rect::NOTHING, |all, rect| all.union(*rect));
        let fits = dragged.shape.as_deref() == list.shape.inner().name()
            && !list.path.starts_with(&source)
            && self.graft.is_none();
        if !fits
            || !area.expand2(vec2(0.0, 6.0)).contains(pointer)
            || std::mem::replace(&mut self.has_drop_target, true)
        {
            return;
        }
        let position = rects.iter().position(|rect| pointer.y < rect.center().y).unwrap_or(rects.len() - 1);
        ui.painter().hline(area.x_range(), rects[position].top() - 3.0, (2.0, Palette::of(ui).accent));
        if ui.input(|input| input.pointer.any_released()) {
            self.reorder(Reorder::Move(source, list.path.index(position)));
        }
    }

    pub(super) fn block_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, in_list: Option<InList<'_>>) {
        let palette = Palette::of(ui);
        let outline = Outline::of(slot);
        if let Some(in_list) = in_list.filter(|_| slot.shape.is_sentence() && outline.is_flat()) {
            return self.sentence_ui(ui, slot, &outline, in_list);
        }
        let is_dragged = DragAndDrop::payload::<Dragged>(ui.ctx())
            .is_some_and(|dragged| dragged.list.index(dragged.index) == slot.path);
        let depth = slot.path.iter().filter(|step| step.as_key().is_none()).count();
        let frame = Frame::NONE
            .fill(if depth % 2 == 0 && depth > 0 { palette.canvas } else { palette.block })
            .stroke((1.0, if is_dragged { palette.accent } else { palette.line }))
            .corner_radius(6)
            .inner_margin(6);
        frame.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            if in_list.is_some() || outline.variant.or(outline.main).is_some() || !outline.unset.is_empty() {
                self.header_ui(ui, slot, &outline, in_list);
            }
            let Outline { body, main, rows, .. } = &outline;
            for field in main.iter() {
                self.problems_ui(ui, &body.path.key(field.key));
            }
            let is_shown = |field: &Field<'_>| rows.iter().any(|row| row.key == field.key);
            let indent =
                egui::Margin { left: if in_list.is_some() { GRIP_WIDTH as i8 + 8 } else { 4 }, ..egui::Margin::ZERO };
            let has_rows = body.shape.form() != Kind::Record
                || !rows.is_empty()
                || body.value.as_object().is_none_or(|map| map.keys().any(|key| body.shape.field(key).is_none()));
            if has_rows {
                Frame::NONE.inner_margin(indent).show(ui, |ui| match (body.shape.form(), body.value) {
                    (Kind::Record, Value::Object(_) | Value::Null) => self.fields_ui(ui, body, &is_shown),
                    _ => self.value_ui(ui, body),
                });
            }
            if in_list.is_none() && !slot.required && !slot.value.is_null() {
                let button = ui.add(quiet(RichText::new("Remove").weak()));
                named(ui, &button, &format!("Remove {}", slot.path));
                if is_removal(ui, &button) {
                    self.set(&slot.path, Value::Null);
                }
            }
        });
    }

    fn header_ui(&mut self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>, in_list: Option<InList<'_>>) {
        let palette = Palette::of(ui);
        let form = std::cell::RefCell::new(self);
        let heading = |ui: &mut Ui| {
            for (list, index, _) in in_list {
                grip_ui(ui, slot, list, index);
            }
            let (text, help) = match (outline.variant.or(outline.main), in_list) {
                (Some(field), _) if *field.shape.role() == Role::Id => (noun_of(slot).to_owned(), slot.shape.help()),
                (Some(field), _) => (label_of(field.key), field.help),
                (None, Some((_, index, _))) => (format!("{} {}", noun_of(slot), index + 1), slot.shape.help()),
                (None, None) => (String::new(), ""),
            };
            form.borrow().explain_if_focused(ui, ui.max_rect(), &text, help);
            let label = RichText::new(text).font(strong_font(13.5)).color(palette.accent);
            column(ui, INNER_LABEL_WIDTH, |ui| match in_list {
                None if outline.variant.is_some() => form.borrow().variant_picker_ui(ui, slot, label),
                _ => {
                    ui.label(label).on_hover_text(help);
                }
            });
            let Some(main) = outline.main.map(|field| outline.body.field(field)) else { return };
            form.borrow_mut().value_ui(ui, &main);
            let can_unset = !main.required && outline.body.shape.variants().is_empty();
            if can_unset && removes(ui, "Unset", &format!("Unset {}", main.path)) {
                form.borrow().set(&main.path, Value::Null);
            }
        };
        split(ui, heading, |ui| form.borrow().buttons_ui(ui, slot, outline, in_list));
    }

    /// Laid out from the right.
    pub(super) fn buttons_ui(&self, ui: &mut Ui, slot: &Slot<'_>, outline: &Outline<'_>, in_list: Option<InList<'_>>) {
        let name = format!("Set a field of {}", slot.path);
        ui.spacing_mut().item_spacing.x = 0.0;
        for in_list in in_list {
            self.list_buttons_ui(ui, slot, in_list);
        }
        let fields = || outline.unset.iter().map(|field| choice(field.key, field.help)).collect();
        let picked = (!outline.unset.is_empty())
            .then(|| Picker::named(&name).show(ui, quiet(RichText::new("+ Field").small().weak()), fields).1);
        if let Some(field) = picked.flatten().and_then(|key| outline.body.shape.field(&key)) {
            let default = field.default.filter(|default| !default.is_boolean() && !default.is_null()).cloned();
            self.start(&outline.body.path.key(field.key), default.unwrap_or_else(|| self.blank(field.shape)));
        }
        ui.spacing_mut().item_spacing.x = crate::theme::GAP;
    }

    pub(crate) fn list_buttons_ui(&self, ui: &mut Ui, slot: &Slot<'_>, (list, index, length): InList<'_>) {
        if removes(ui, "Delete this block", &format!("Delete {}", slot.path)) {
            self.reorder(Reorder::Remove(slot.path.clone()));
        }
        let (response, _) = MenuButton::from_button(icon(ui, "•••")).ui(ui, |ui| {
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

/// The last word of the record's name in the schema: a `ScenarioUnit` is a `Unit`.
fn noun_of<'s>(slot: &Slot<'s>) -> &'s str {
    let name = slot.shape.name().unwrap_or_default();
    &name[name.rfind(char::is_uppercase).unwrap_or(0)..]
}

pub(super) fn grip_ui(ui: &mut Ui, slot: &Slot<'_>, list: &Path, index: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(GRIP_WIDTH, ROW), Sense::DRAG);
    describe(&response, egui::Role::Button, || format!("Drag {}", slot.path));
    let color = if response.hovered() { Palette::of(ui).strong } else { Palette::of(ui).subdued };
    for (x, y) in [-2.0, 2.0].into_iter().flat_map(|x| [(x, -4.0), (x, 0.0), (x, 4.0)]) {
        ui.painter().circle_filled(rect.center() + vec2(x, y), 1.0, color);
    }
    response.dnd_set_drag_payload(Dragged { list: list.clone(), index, shape: slot.shape.name().map(str::to_owned) });
    response.on_hover_cursor(CursorIcon::Grab);
}
