//! Choosing the fight.

use dossier_engine::{PlayOptions, Playtest};
use egui::{DragValue, Ui};

use crate::scene::Scene;
use crate::sides::{self, Need};
use crate::widgets::title_line;

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, playtest: &mut Playtest) {
    let Playtest { request, options: PlayOptions { seed, plays_enemy, .. }, .. } = playtest;
    title_line(ui, "Playtest", 20.0, |ui| {
        if ui.button("New deal").clicked() {
            *seed = seed.saturating_add(1);
        }
        ui.add(DragValue::new(seed).prefix("Seed ").range(0..=dossier_engine::MAX_SEED));
        ui.checkbox(plays_enemy, "Play the enemy too");
    });
    sides::ui(ui, scene, request, Need::Fight);
}
