//! The pack at a glance.

use dossier_schema::{count_of, list_of};
use egui::{ScrollArea, Ui};

use super::subtitle_ui;
use crate::games;
use crate::scene::Scene;
use crate::widgets::title;

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>) {
    let manifest = scene.project.manifest();
    title(ui, &manifest.name, 20.0);
    let counts = scene.cached(ui, "own entries", (), || {
        (scene.project.entries().count(), scene.project.entries().filter(|entry| entry.is_own()).count())
    });
    let parents = match manifest.extends.as_slice() {
        [] => String::new(),
        parents => format!(", of which this pack adds or patches {} · extends {}", counts.1, list_of(parents, "and")),
    };
    subtitle_ui(ui, &format!("Version {} · {}{parents}", manifest.version, count_of(counts.0, "entry")));
    ui.separator();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        manifest.description.as_ref().map(|description| ui.label(&**description));
        games::overview_ui(ui, scene);
    });
}
