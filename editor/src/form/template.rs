//! A face template's page: a list of its layers, beside the fields of the one that is selected.

use dossier_schema::{Field, Path, Segment};
use egui::{Button, Ui};
use serde_json::{Value, json};

use super::{Form, Reorder, Slot};
use crate::looks::{Focus, Tab};
use crate::widgets::{Picker, Row, block_frame, caption, choice, named, shown, tabs};

const LIST_WIDTH: f32 = 200.0;
/// The keys that say what a layer is, each with the other keys that matter to it.
const SORTS: [(&str, &[&str]); 7] = [
    (
        "text",
        &[
            "font",
            "size",
            "least",
            "color",
            "highlight",
            "align",
            "valign",
            "lines",
            "leading",
            "spacing",
            "caps",
            "may_cut",
            "flavor",
            "flavor_color",
            "flavor_size",
        ],
    ),
    (
        "badges",
        &["font", "size", "color", "highlight", "fill", "stroke", "stroke_width", "corner", "align", "caps", "may_cut"],
    ),
    ("picture", &["whole", "generated", "fill", "corner"]),
    ("icon", &["color"]),
    ("shape", &["fill", "stroke", "stroke_width", "corner"]),
    ("path", &["fill", "stroke", "stroke_width"]),
    ("layers", &["stack"]),
];
const OF_EVERY_LAYER: [&str; 5] = ["opacity", "rotate", "if", "unless", "repeat"];
const BOX: [&str; 4] = ["x", "y", "width", "height"];

/// What can be added, each with its help.
const NEW_LAYERS: [(&str, &str); 7] = [
    ("Text", "Words, with fields in braces"),
    ("Picture", "The entry's art, or a file of the pack's"),
    ("Rectangle", "A plate, a border or a line"),
    ("Ellipse", "A disc, or a ring"),
    ("Icon", "A built-in one, or one of the pack's"),
    ("Badges", "A list field as a row of boxed words"),
    ("Group", "Layers that move together"),
];

/// `unit` is a millimeter in the template's units, near enough.
fn new_layer(sort: &str, unit: u32) -> Value {
    let (mut layer, width, height) = match sort {
        "Text" => (json!({ "text": "{face.title}", "color": "gray" }), 30, 8),
        "Picture" => (json!({ "picture": "{face.art}", "generated": true }), 30, 20),
        "Rectangle" => (json!({ "shape": "rectangle", "fill": "gray" }), 20, 10),
        "Ellipse" => (json!({ "shape": "ellipse", "fill": "gray" }), 10, 10),
        "Icon" => (json!({ "icon": "spark", "color": "gray" }), 8, 8),
        "Badges" => (json!({ "badges": "face.tags", "color": "gray", "stroke": "gray" }), 40, 5),
        _ => (json!({ "layers": [{ "shape": "rectangle", "stroke": "gray" }] }), 30, 20),
    };
    for (key, length) in BOX.into_iter().zip([10, 20, width, height]) {
        layer[key] = json!(length * unit);
    }
    layer
}

fn sort_of(layer: &Value) -> (&'static str, &'static [&'static str]) {
    SORTS.into_iter().find(|(key, _)| !layer[key].is_null()).unwrap_or(SORTS[0])
}

/// The innermost layer that a path is in.
fn layer_around(path: &Path) -> Option<Path> {
    let is_a_layer = |end: &usize| matches!(&path[..*end], [.., Segment::Key(list), Segment::Index(_)] if list == "layers" || list == "back");
    (2..=path.len()).rev().find(is_a_layer).map(|end| Path(path[..end].to_vec()))
}

fn slot_at<'s>(root: &Slot<'s>, path: &Path) -> Slot<'s> {
    path.iter().fold(root.clone(), |slot, step| match step {
        Segment::Index(index) => slot.item(*index),
        step => slot.key(step.as_key().unwrap_or_default()),
    })
}

fn length_of(list: &Slot<'_>) -> usize {
    list.value.as_array().map_or(0, Vec::len)
}

impl Form<'_> {
    pub(crate) fn template_ui(&mut self, ui: &mut Ui, root: &Slot<'_>) {
        let Some(template) = self.entry else { return };
        let mut focus = Focus::load(ui.ctx(), template);
        if let Some(sought) = self.reveal.as_ref().filter(|sought| !sought.is_empty()) {
            focus.layer = layer_around(sought);
            focus.tab = match sought.keys().next() {
                Some("layers") => Tab::Front,
                Some("back") => Tab::Back,
                _ => Tab::Card,
            };
        }
        let all = [(Tab::Front, "Front"), (Tab::Back, "Back"), (Tab::Card, "Size, colors and fonts")];
        if ui.horizontal(|ui| tabs(ui, &mut focus.tab, &all)).inner {
            focus.layer = None;
        }
        ui.add_space(4.0);
        match focus.tab {
            Tab::Front => self.side_ui(ui, root, "layers", &mut focus.layer),
            Tab::Back => self.side_ui(ui, root, "back", &mut focus.layer),
            Tab::Card => {
                for field in
                    root.shape.fields().filter(|field| !field.hidden && !["layers", "back"].contains(&field.key))
                {
                    self.field_ui(ui, root, field.key, &super::label_of(field.key));
                }
            }
        }
        focus.store(ui.ctx(), template);
    }

    fn side_ui(&mut self, ui: &mut Ui, root: &Slot<'_>, side: &str, selected: &mut Option<Path>) {
        let list = root.key(side);
        let layer = selected.as_ref().map(|path| slot_at(root, path)).filter(|layer| layer.value.is_object());
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(LIST_WIDTH);
                self.add_layer_ui(ui, root, &list, selected);
                block_frame(ui).inner_margin(4).show(ui, |ui| {
                    ui.set_min_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 0.0;
                    self.layer_rows_ui(ui, &list, 0.0, selected);
                    if length_of(&list) == 0 {
                        caption(ui, "No layers of its own yet.");
                    }
                });
                caption(ui, "Each is drawn over those above it.");
            });
            ui.vertical(|ui| match &layer {
                Some(layer) => ui.push_id(&layer.path, |ui| self.layer_ui(ui, root, layer, selected)).response,
                None => caption(ui, "Click a box on the card, or a layer in the list."),
            });
        });
    }

    fn add_layer_ui(&self, ui: &mut Ui, root: &Slot<'_>, list: &Slot<'_>, selected: &mut Option<Path>) {
        let sorts = || NEW_LAYERS.iter().map(|(sort, help)| choice(*sort, *help)).collect();
        let Some(sort) = Picker::named("Add a layer").show(ui, Button::new("+ Add a layer"), sorts).1 else { return };
        let is_in_pixels = if root.value["based_on"].is_null() {
            root.value["units"] == "px"
        } else {
            root.value["based_on"] == "dossier"
        };
        let group =
            selected.as_ref().map(|path| slot_at(root, path).key("layers")).filter(|group| length_of(group) > 0);
        let mut layer = new_layer(&sort, if is_in_pixels { 7 } else { 1 });
        if group.is_some() {
            layer["x"] = json!(0);
            layer["y"] = json!(0);
        }
        let list = group.as_ref().unwrap_or(list);
        let path = list.path.index(length_of(list));
        self.reorder(Reorder::Insert(path.clone(), layer));
        *selected = Some(path);
    }

    /// A group shows its layers while it, or one of them, is selected.
    fn layer_rows_ui(&self, ui: &mut Ui, list: &Slot<'_>, indent: f32, selected: &mut Option<Path>) {
        for layer in (0..length_of(list)).map(|index| list.item(index)) {
            let inner = layer.key("layers");
            let (sort, _) = sort_of(layer.value);
            let (what, sort) = match sort {
                "layers" => ("Group".to_owned(), "group"),
                "path" => ("Outline".to_owned(), sort),
                _ => (shown(&layer.value[sort]), sort),
            };
            let text = layer.value["name"].as_str().unwrap_or(&what);
            let color = self.has_error_at(&layer.path).then(|| ui.visuals().error_fg_color);
            let is_selected = selected.as_ref() == Some(&layer.path);
            let row = Row { text, end: sort, indent, color, is_selected, ..Row::default() }.show(ui);
            named(ui, &row, &format!("Layer {text}"));
            if row.clicked() {
                *selected = Some(layer.path.clone());
            }
            if selected.as_ref().is_some_and(|path| path.starts_with(&layer.path)) {
                self.layer_rows_ui(ui, &inner, indent + 12.0, selected);
            }
        }
    }

    fn layer_buttons_ui(&self, ui: &mut Ui, root: &Slot<'_>, layer: &Slot<'_>, selected: &mut Option<Path>) {
        let Some((list, &Segment::Index(index))) = layer.path.split_last() else { return };
        let is_last = index + 1 == length_of(&slot_at(root, &list));
        let path = || layer.path.clone();
        let before = list.index(index.saturating_sub(1));
        // A destination counts the layer that moves, so one place on is two positions on.
        let buttons = [
            ("Send back", index > 0, Reorder::Move(path(), before.clone()), Some(before)),
            ("Bring forward", !is_last, Reorder::Move(path(), list.index(index + 2)), Some(list.index(index + 1))),
            (
                "Duplicate",
                true,
                Reorder::Insert(list.index(index + 1), self.value_at(&layer.path)),
                Some(list.index(index + 1)),
            ),
            ("Delete", true, Reorder::Remove(path()), None),
        ];
        for (label, is_enabled, reorder, then_selected) in buttons {
            if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
                self.reorder(reorder);
                *selected = then_selected;
            }
        }
    }

    fn layer_ui(&mut self, ui: &mut Ui, root: &Slot<'_>, layer: &Slot<'_>, selected: &mut Option<Path>) {
        ui.horizontal_wrapped(|ui| self.layer_buttons_ui(ui, root, layer, selected));
        let (sort, its_own) = sort_of(layer.value);
        let first = ["name", sort].into_iter().filter(|key| *key != "layers");
        let listed: Vec<&str> = first.chain(BOX).chain(its_own.iter().copied()).chain(OF_EVERY_LAYER).collect();
        for key in &listed {
            self.field_ui(ui, layer, key, &super::label_of(key));
        }
        let is_stray = |field: &Field<'_>| {
            field.key != "layers" && !listed.contains(&field.key) && !layer.value[field.key].is_null()
        };
        self.fields_ui(ui, layer, &is_stray);
    }
}
