//! A file that changed on disk while it had unsaved edits: both versions, and a choice.

use diffy::{DiffOptions, Line};
use egui::{Context, Label, RichText, ScrollArea, Ui};

use super::{buttons_ui, modal};
use crate::document::{Collision, Keep};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, primary, title};

/// Each version's lines around where they differ, with whether the line is one that differs.
type Sides = [Vec<(String, bool)>; 2];

fn sides(mine: Option<&str>, theirs: Option<&str>) -> Sides {
    const MOST_LINES: usize = 300;
    let mut sides = Sides::default();
    for hunk in
        DiffOptions::new().set_context_len(2).create_patch(mine.unwrap_or_default(), theirs.unwrap_or_default()).hunks()
    {
        for line in hunk.lines() {
            let (text, range) = match line {
                Line::Context(text) => (text, 0..2),
                Line::Delete(text) => (text, 0..1),
                Line::Insert(text) => (text, 1..2),
            };
            for side in sides[range].iter_mut() {
                side.push((text.trim_end().to_owned(), !matches!(line, Line::Context(_))));
            }
        }
        let longer = sides[0].len().max(sides[1].len()) + 1;
        for side in sides.iter_mut() {
            side.resize(longer, Default::default());
        }
    }
    for side in sides.iter_mut() {
        side.truncate(MOST_LINES);
    }
    sides
}

/// It cannot be dismissed: until it is answered, a save would overwrite one side unseen.
pub(crate) fn ui(context: &Context, scene: &Scene<'_>, collision: &Collision) -> Option<Keep> {
    let path = &collision.path;
    let layers = [scene.project.own(), scene.document.saved().own()];
    let shown = modal(context, "collision", 860.0, |ui| {
        title(ui, &format!("{path} changed on disk"), 17.0);
        ui.label(match collision.merged {
            Some(_) => "You have unsaved edits to it. They are to other lines, so you can keep both.",
            None => "You have unsaved edits to the same part of it. Undo takes back whichever you choose.",
        });
        let [mine, theirs] = layers.map(|layer| layer.file(path).map(|file| file.text()));
        let sides = scene.cached(ui, "collision", (path.clone(), scene.document.revision()), || sides(mine, theirs));
        let headings = ["Yours, unsaved", "Theirs, on disk"];
        ui.columns(2, |columns| {
            for (ui, heading) in columns.iter_mut().zip(headings) {
                title(ui, heading, 13.5);
            }
        });
        ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
            ui.columns(2, |columns| {
                for ((ui, lines), layer) in columns.iter_mut().zip(sides.iter()).zip(layers) {
                    let remark = if layer.assets().contains_key(path) {
                        "Another version of this file."
                    } else {
                        "This file is deleted."
                    };
                    ui.vertical(|ui| side_ui(ui, lines, layer.file(path).is_none().then_some(remark)));
                }
            });
        });
        buttons_ui(ui, |ui| {
            let both = collision.merged.is_some() && ui.add(primary(ui, "Keep both")).clicked();
            let choices = [
                (both, Keep::Both),
                (ui.button("Take theirs").clicked(), Keep::Theirs),
                (ui.button("Keep mine").clicked(), Keep::Mine),
            ];
            choices.into_iter().find_map(|(is_chosen, keep)| is_chosen.then_some(keep))
        })
    });
    shown.inner
}

fn side_ui(ui: &mut Ui, lines: &[(String, bool)], remark: Option<&str>) {
    let palette = Palette::of(ui);
    egui::Frame::NONE.fill(palette.field).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(remark) = remark {
            caption(ui, remark);
        }
        for (line, differs) in lines {
            let text = RichText::new(line).monospace();
            ui.add(
                Label::new(if *differs {
                    text.color(palette.strong).background_color(palette.selected)
                } else {
                    text.weak()
                })
                .truncate(),
            );
        }
    });
}
