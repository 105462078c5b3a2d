//! A kind as a wall of card faces, in the table's order and through its filter.

use dossier_schema::Address;
use egui::{Color32, Id, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::table::Listing;
use crate::theme::Palette;
use crate::thumbnails::{Source, Thumbnails, face_size};
use crate::widgets::{describe, empty_state};

const LEAST_WIDTH: f32 = 168.0;
const GUTTER: f32 = 12.0;
const EDGE: f32 = 4.0;

pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, listing: &Listing, thumbnails: &mut Thumbnails) {
    if listing.ids.is_empty() {
        return empty_state(ui, "Nothing matches", "Change the filter, or clear it.", |_| {});
    }
    let room = ui.available_width() - 2.0 * EDGE - 6.0;
    let columns = (((room + GUTTER) / (LEAST_WIDTH + GUTTER)) as usize).max(1);
    let column_width = (room + GUTTER) / columns as f32 - GUTTER;
    // In steps, so that dragging a panel's edge does not redraw every face at every width.
    let size = face_size((column_width / 8.0).floor().max(8.0) * 8.0);

    let current = scene.page.entry().map_or("", |entry| &entry.id);
    let last = ui.data(|data| data.get_temp::<String>(gallery_id()));
    let has_moved = last.as_deref() != Some(current) || scene.spot.is_some();
    ui.data_mut(|data| data.insert_temp(gallery_id(), current.to_owned()));

    ui.spacing_mut().item_spacing = vec2(GUTTER, GUTTER - 2.0 * EDGE);
    let height = size.y + 2.0 * EDGE;
    let wall = ScrollArea::vertical().id_salt(("gallery", &listing.kind)).auto_shrink(false);
    wall.show_rows(ui, height, listing.ids.len().div_ceil(columns), |ui, rows| {
        if has_moved && let Some(position) = listing.ids.iter().position(|id| id == current) {
            let rows_down = (position / columns) as f32 - rows.start as f32;
            let top = ui.cursor().min + vec2(0.0, rows_down * (size.y + GUTTER));
            ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, height)), None);
        }
        for ids in listing.ids.chunks(columns).skip(rows.start).take(rows.len()) {
            let (line, _) = ui.allocate_exact_size(vec2(room, height), Sense::hover());
            for (column, id) in ids.iter().enumerate() {
                let corner = line.min + vec2(EDGE + column as f32 * (size.x + GUTTER), EDGE);
                let entry = Address::new(&listing.kind, id);
                face_ui(ui, scene, thumbnails, Rect::from_min_size(corner, size), &entry, id == current);
            }
        }
    });
    scene.explain(|| "Click a face to see it larger, or twice to edit it.".into());
}

fn gallery_id() -> Id {
    Id::unique("gallery")
}

fn face_ui(ui: &Ui, scene: &Scene<'_>, thumbnails: &mut Thumbnails, rect: Rect, entry: &Address, is_current: bool) {
    let palette = Palette::of(ui);
    let response = ui.interact(rect, gallery_id().with(entry), Sense::click());
    describe(&response, egui::Role::Button, || format!("Face of {}", scene.name_of(entry)));
    thumbnails.paint(ui, Source::of(scene), rect, (entry, 0), Color32::WHITE);
    if is_current || response.hovered() || response.has_focus() {
        let color = if is_current { palette.accent } else { palette.subdued };
        ui.painter().rect_stroke(rect.expand(1.0), 8.0, (2.0, color), StrokeKind::Outside);
    }
    if let Some((_, severity)) = scene.analysis.tally_of_entry(entry) {
        let center = rect.right_top() + vec2(-4.0, 4.0);
        ui.painter().circle(center, 6.0, palette.severity(severity), (2.0, palette.canvas));
    }
    scene.send_if(response.clicked(), || Command::Select(entry.clone()));
    scene.send_if(response.double_clicked(), || Command::Go(Page::form(entry)));
}
