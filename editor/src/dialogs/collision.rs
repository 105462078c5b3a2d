//! A file that changed on disk while it had unsaved edits. If it cannot be merged by field, both texts are shown.

use diffy::{DiffOptions, Line};
use dossier_content::Layer;
use egui::{Context, Label, RichText, ScrollArea, Ui};

use super::{buttons_ui, modal};
use crate::document::{Collision, Keep};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, primary, title};

#[derive(Clone, Default)]
struct ShownLine {
    text: String,
    differs: bool,
}

/// My lines and theirs, around where they differ.
fn sides(mine: &str, theirs: &str) -> [Vec<ShownLine>; 2] {
    const MOST_LINES: usize = 300;
    let shown = |text: &str, differs: bool| ShownLine { text: text.trim_end().to_owned(), differs };
    let patch = DiffOptions::new().set_context_len(2).create_patch(mine, theirs);
    let mut my_lines = Vec::new();
    let mut their_lines = Vec::new();
    for hunk in patch.hunks() {
        for line in hunk.lines() {
            match line {
                Line::Context(text) => {
                    my_lines.push(shown(text, false));
                    their_lines.push(shown(text, false));
                }
                Line::Delete(text) => my_lines.push(shown(text, true)),
                Line::Insert(text) => their_lines.push(shown(text, true)),
            }
        }
        // Blank lines make the next hunk start level on both sides, after a gap.
        let length = my_lines.len().max(their_lines.len()) + 1;
        my_lines.resize(length, ShownLine::default());
        their_lines.resize(length, ShownLine::default());
    }
    my_lines.truncate(MOST_LINES);
    their_lines.truncate(MOST_LINES);
    [my_lines, their_lines]
}

/// It cannot be dismissed: until it is answered, a save would overwrite one side unseen.
pub(crate) fn ui(context: &Context, scene: &Scene<'_>, collision: &Collision) -> Option<Keep> {
    if let Some(merge) = &collision.by_field {
        return super::conflicts::with_disk_ui(context, scene, &collision.path, merge);
    }
    let path = &collision.path;
    let layers = [scene.project.own(), scene.document.saved().own()];
    let shown = modal(context, "collision", 860.0, |ui| {
        title(ui, &format!("{path} changed on disk"), 17.0);
        ui.label(match collision.merged {
            Some(_) => "You have unsaved edits to it. They are to other lines, so you can keep both.",
            None => "You have unsaved edits to the same part of it. Undo takes back whichever you choose.",
        });
        let [mine, theirs] = layers.map(|layer| layer.file(path).map_or("", |file| file.text()));
        let key = (path.clone(), scene.document.revision());
        let sides = scene.cached(ui, "collision", key, || sides(mine, theirs));
        let headings = ["Yours, unsaved", "Theirs, on disk"];
        ui.columns(2, |columns| {
            for (ui, heading) in columns.iter_mut().zip(headings) {
                title(ui, heading, 13.5);
            }
        });
        ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
            ui.columns(2, |columns| {
                for ((ui, lines), layer) in columns.iter_mut().zip(sides.iter()).zip(layers) {
                    ui.vertical(|ui| side_ui(ui, lines, remark_on(layer, path)));
                }
            });
        });
        buttons_ui(ui, |ui| choices_ui(ui, collision))
    });
    shown.inner
}

/// Why a side has no text to show, if it has none.
fn remark_on(layer: &Layer, path: &str) -> Option<&'static str> {
    if layer.file(path).is_some() {
        None
    } else if layer.assets().contains_key(path) {
        Some("Another version of this file.")
    } else {
        Some("This file is deleted.")
    }
}

fn choices_ui(ui: &mut Ui, collision: &Collision) -> Option<Keep> {
    let mut keep = None;
    if collision.merged.is_some() && ui.add(primary(ui, "Keep both")).clicked() {
        keep = Some(Keep::Both);
    }
    if ui.button("Take theirs").clicked() {
        keep = Some(Keep::Theirs);
    }
    if ui.button("Keep mine").clicked() {
        keep = Some(Keep::Mine);
    }
    keep
}

fn side_ui(ui: &mut Ui, lines: &[ShownLine], remark: Option<&str>) {
    let palette = Palette::of(ui);
    egui::Frame::NONE.fill(palette.field).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(remark) = remark {
            caption(ui, remark);
        }
        for line in lines {
            let text = RichText::new(&line.text).monospace();
            let text =
                if line.differs { text.color(palette.strong).background_color(palette.selected) } else { text.weak() };
            ui.add(Label::new(text).truncate());
        }
    });
}
