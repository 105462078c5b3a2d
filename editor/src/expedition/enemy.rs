//! How an enemy behaves: its priorities, the odds of its moves in each phase, and its numbers in each act.

use dossier_engine::expedition::{ScaledEnemy, enemy_by_act};
use dossier_schema::expedition::{Enemy, Move, MoveRef, Resource, resource_name};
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
            if enemy.cycle.is_empty() {
                ui.separator();
                egui::ScrollArea::horizontal().id_salt("odds").show(ui, |ui| odds_ui(ui, scene, enemy));
            }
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
    if !enemy.opening.is_empty() {
        sequence_ui(ui, scene, "It opens with", &move_names(enemy, &enemy.opening), "opening");
    }
    for (index, priority) in enemy.priorities.iter().enumerate() {
        let move_name = move_name(enemy, &priority.chosen);
        let condition = RichText::new(priority.condition.to_string()).monospace();
        ui.horizontal_wrapped(|ui| {
            ui.weak(if index == 0 { "If" } else { "Else if" });
            link_ui(ui, scene, condition, Path::of("priorities").index(index));
            ui.weak("→");
            ui.colored_label(palette.accent, move_name);
        });
    }
    let is_only_rule = enemy.priorities.is_empty() && enemy.opening.is_empty();
    if enemy.cycle.is_empty() {
        ui.weak(if is_only_rule { "It has no priorities, so it always rolls:" } else { "Otherwise it rolls:" });
    } else {
        let lead = if is_only_rule { "It goes round" } else { "Otherwise it goes round" };
        sequence_ui(ui, scene, lead, &move_names(enemy, &enemy.cycle), "cycle");
    }
}

fn move_name<'e>(enemy: &'e Enemy, id: &'e MoveRef) -> &'e str {
    enemy.moves.iter().find(|known| *known.id == id.0).map_or(&id.0, |known| &known.name)
}

fn move_names(enemy: &Enemy, ids: &[MoveRef]) -> String {
    ids.iter().map(|id| move_name(enemy, id)).collect::<Vec<_>>().join(" → ")
}

fn sequence_ui(ui: &mut Ui, scene: &Scene<'_>, lead: &str, moves: &str, field: &str) {
    ui.horizontal_wrapped(|ui| {
        ui.weak(lead);
        link_ui(ui, scene, RichText::new(moves).color(Palette::of(ui).accent), Path::of(field));
    });
}

/// With a condition or a weight that varies, there are no fixed odds to draw.
fn weights_ui(ui: &mut Ui, scene: &Scene<'_>, moves: &[Move]) {
    Grid::new("weights").min_col_width(110.0).spacing(vec2(14.0, 3.0)).show(ui, |ui| {
        for (index, known) in moves.iter().enumerate() {
            link_ui(ui, scene, RichText::new(&*known.name), Path::of("moves").index(index).key("weight"));
            ui.monospace(format!("weight {}", *known.weight));
            if let Some(condition) = &known.condition {
                ui.monospace(format!("if {}", **condition));
            }
            ui.end_row();
        }
    });
}

/// Each phase's name, and its weight for each move.
fn phases(enemy: &Enemy) -> Vec<(String, Vec<u16>)> {
    let later = enemy.phases.iter().map(|phase| format!("At {}% HP", phase.at_hp_percent));
    std::iter::once("Odds".to_owned()).chain(later).zip(enemy.weights_by_phase()).collect()
}

fn odds_ui(ui: &mut Ui, scene: &Scene<'_>, enemy: &Enemy) {
    if enemy.moves.iter().any(|known| known.condition.is_some() || known.weight.fixed().is_none()) {
        return weights_ui(ui, scene, &enemy.moves);
    }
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
        Ok(acts) => scaling_ui(ui, enemy, acts, resource_name(scene.pack, Resource::Armor)),
        Err(error) => {
            caption(ui, format!("Its scaling cannot be worked out: {error}."));
        }
    }
}

fn scaling_ui(ui: &mut Ui, enemy: &Enemy, acts: &[ScaledEnemy], armor: &str) {
    Grid::new("acts").min_col_width(110.0).spacing(vec2(14.0, 3.0)).show(ui, |ui| {
        title(ui, "By act", 13.5);
        for act in acts {
            ui.weak(&act.act);
        }
        ui.end_row();
        ui.label("Toughness");
        for act in acts {
            ui.label(format!("{} HP, {} {armor}", act.hp, act.armor));
        }
        ui.end_row();
        for (index, known) in enemy.moves.iter().enumerate() {
            let deals_damage = acts.iter().any(|act| act.moves.get(index).is_some_and(|&damage| damage > 0));
            if !deals_damage {
                continue;
            }
            ui.label(&*known.name).on_hover_text(format!("As the fight starts, against one target with no {armor}"));
            for act in acts {
                ui.label(format!("{} damage", act.moves[index]));
            }
            ui.end_row();
        }
    });
}
