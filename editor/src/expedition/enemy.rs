//! How an enemy behaves: its priorities, the odds of its moves in each phase, and its numbers in each act.

use dossier_engine::expedition::{ScaledEnemy, enemy_by_act};
use dossier_schema::expedition::Enemy;
use dossier_schema::{Address, Path};
use egui::{Grid, Label, RichText, Sense, Ui, vec2};

use crate::commands::{Command, Spot};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{block_frame, caption, meter, title};

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let Some(enemy) = scene.pack.get::<Enemy>(&address.id) else { return };
    block_frame(ui).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        if !enemy.moves.is_empty() {
            priorities_ui(ui, scene, enemy);
            ui.separator();
            egui::ScrollArea::horizontal().id_salt("odds").show(ui, |ui| odds_ui(ui, scene, enemy));
            ui.separator();
        }
        egui::ScrollArea::horizontal().id_salt("acts").show(ui, |ui| acts_ui(ui, scene, enemy));
    });
}

/// Words that lead to the field that they come from.
fn link_ui(ui: &mut Ui, scene: &Scene<'_>, text: RichText, path: Path) {
    let label = ui.add(Label::new(text).sense(Sense::CLICK)).on_hover_cursor(egui::CursorIcon::PointingHand);
    if label.clicked() {
        scene.send(Command::Reveal(scene.page.clone(), Spot { path, offset: None }));
    }
}

fn priorities_ui(ui: &mut Ui, scene: &Scene<'_>, enemy: &Enemy) {
    let palette = Palette::of(ui);
    title(ui, "How it picks a move", 13.5);
    for (index, priority) in enemy.priorities.iter().enumerate() {
        let chosen = enemy.moves.iter().find(|known| *known.id == priority.chosen.0);
        let move_name = chosen.map_or(priority.chosen.0.as_str(), |known| &known.name);
        let condition = RichText::new(priority.condition.to_string()).monospace();
        ui.horizontal_wrapped(|ui| {
            ui.weak(if index == 0 { "If" } else { "Else if" });
            link_ui(ui, scene, condition, Path::of("priorities").index(index));
            ui.weak("→");
            ui.colored_label(palette.accent, move_name);
        });
    }
    ui.weak(if enemy.priorities.is_empty() {
        "It has no priorities, so it always rolls:"
    } else {
        "Otherwise it rolls:"
    });
}

/// Each phase's name, and its weight for each move.
fn phases(enemy: &Enemy) -> Vec<(String, Vec<u16>)> {
    let later = enemy.phases.iter().map(|phase| format!("At {}% HP", phase.at_hp_percent));
    std::iter::once("Odds".to_owned()).chain(later).zip(enemy.weights_by_phase()).collect()
}

fn odds_ui(ui: &mut Ui, scene: &Scene<'_>, enemy: &Enemy) {
    let phases = phases(enemy);
    let width = if phases.len() == 1 { 200.0 } else { 64.0 };
    Grid::new("odds").min_col_width(110.0).spacing(vec2(14.0, 3.0)).show(ui, |ui| {
        ui.label("");
        for (name, _) in &phases {
            ui.weak(name);
        }
        ui.end_row();
        for (index, known) in enemy.moves.iter().enumerate() {
            link_ui(ui, scene, RichText::new(&*known.name), Path::of("moves").index(index).key("weight"));
            for (_, weights) in &phases {
                let total: f32 = weights.iter().map(|&weight| f32::from(weight)).sum();
                let share = f32::from(weights[index]) / total.max(1.0);
                ui.horizontal(|ui| {
                    meter(ui, vec2(width, 6.0), share, Palette::of(ui).accent);
                    ui.label(format!("{:.0}%", share * 100.0));
                });
            }
            ui.end_row();
        }
    });
}

fn acts_ui(ui: &mut Ui, scene: &Scene<'_>, enemy: &Enemy) {
    let acts = scene.derived(ui, ("acts", &enemy.id), enemy.id.to_string(), |pack, id| enemy_by_act(pack, id));
    let Some(acts) = acts else { return };
    match &*acts {
        Ok(acts) if acts.is_empty() => {
            caption(ui, "Add entries under Acts to see how it scales.");
        }
        Ok(acts) => scaling_ui(ui, enemy, acts),
        Err(error) => {
            caption(ui, format!("Its scaling cannot be worked out: {error}."));
        }
    }
}

fn scaling_ui(ui: &mut Ui, enemy: &Enemy, acts: &[ScaledEnemy]) {
    Grid::new("acts").min_col_width(110.0).spacing(vec2(14.0, 3.0)).show(ui, |ui| {
        title(ui, "By act", 13.5);
        for act in acts {
            ui.weak(&act.act);
        }
        ui.end_row();
        ui.label("Toughness");
        for act in acts {
            ui.label(format!("{} HP, {} Armor", act.hp, act.armor));
        }
        ui.end_row();
        for (index, known) in enemy.moves.iter().enumerate() {
            let deals_damage = acts.iter().any(|act| act.moves.get(index).is_some_and(|&damage| damage > 0));
            if !deals_damage {
                continue;
            }
            ui.label(&*known.name).on_hover_text("As the fight starts, against one target with no Armor");
            for act in acts {
                ui.label(format!("{} damage", act.moves[index]));
            }
            ui.end_row();
        }
    });
}
