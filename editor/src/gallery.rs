//! A kind as a wall of card faces, in the table's order and through its filter.

use dossier_schema::Address;
use egui::{Color32, ScrollArea, Sense, StrokeKind, Ui, vec2};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::table::Listing;
use crate::theme::Palette;
use crate::thumbnails::{Thumbnails, face_size};
use crate::widgets::{describe, empty_state};

const LEAST_WIDTH: f32 = 168.0;
const GUTTER: f32 = 12.0;
const EDGE: f32 = 4.0;

pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, thumbnails: &mut Thumbnails) {
    if listing.ids.is_empty() {
        return empty_state(ui, "Nothing matches", "Change the filter, or clear it.", |_| {});
    }
    let palette = Palette::of(ui);
    let room = ui.available_width() - 2.0 * EDGE - 6.0;
    let across = (((room + GUTTER) / (LEAST_WIDTH + GUTTER)) as usize).max(1);
    // In steps, so that dragging a panel's edge does not redraw every face at every width.
    let size = face_size((((room + GUTTER) / across as f32 - GUTTER) / 8.0).floor().max(8.0) * 8.0);
    let current = scene.page.entry().map_or("", |entry| &entry.id);
    let id = egui::Id::unique("gallery");
    let has_moved =
        ui.data(|data| data.get_temp::<String>(id)).is_none_or(|last| last != current) || scene.spot.is_some();
    ui.data_mut(|data| data.insert_temp(id, current.to_owned()));
    ui.spacing_mut().item_spacing = vec2(GUTTER, GUTTER - 2.0 * EDGE);
    let height = size.y + 2.0 * EDGE;
    ScrollArea::vertical().id_salt(("gallery", &listing.kind)).auto_shrink(false).show_rows(
        ui,
        height,
        listing.ids.len().div_ceil(across),
        |ui, rows| {
            if let Some(position) = has_moved.then(|| listing.ids.iter().position(|id| id == current)).flatten() {
                let top =
                    ui.cursor().min + vec2(0.0, ((position / across) as f32 - rows.start as f32) * (size.y + GUTTER));
                ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, height)), None);
            }
            for ids in listing.ids.chunks(across).skip(rows.start).take(rows.len()) {
                let (line, _) = ui.allocate_exact_size(vec2(room, height), Sense::hover());
                for (place, entry) in ids.iter().map(|id| Address::new(&listing.kind, id)).enumerate() {
                    let rect =
                        egui::Rect::from_min_size(line.min + vec2(EDGE + place as f32 * (size.x + GUTTER), EDGE), size);
                    let response = ui.interact(rect, id.with(&entry), Sense::click());
                    describe(&response, egui::Role::Button, || format!("Face of {}", scene.name_of(&entry)));
                    thumbnails.paint(ui, scene, rect, (&entry, 0), Color32::WHITE);
                    if entry.id == current || response.hovered() || response.has_focus() {
                        ui.painter().rect_stroke(
                            rect.expand(1.0),
                            8.0,
                            (2.0, if entry.id == current { palette.accent } else { palette.subdued }),
                            StrokeKind::Outside,
                        );
                    }
                    if let Some((_, severity)) = scene.analysis.tally_of_entry(&entry) {
                        ui.painter().circle(
                            rect.right_top() + vec2(-4.0, 4.0),
                            6.0,
                            palette.severity(severity),
                            (2.0, palette.canvas),
                        );
                    }
                    scene.send_if(response.clicked(), || Command::Select(entry.clone()));
                    scene.send_if(response.double_clicked(), || Command::Go(Page::form(&entry)));
                }
            }
        },
    );
    scene.explain(|| "Click a face to see it larger, or twice to edit it.".into());
}
