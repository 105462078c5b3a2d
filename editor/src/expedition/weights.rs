//! A node table as a grid: each weight beside the chance that it really comes to, and sample maps.

use dossier_content::Edit;
use dossier_engine::expedition::{LaneOdds, lane_odds, roll_map};
use dossier_schema::expedition::{Lane, Node, NodeTable};
use dossier_schema::{Address, Path, sentence_case};
use egui::{Button, Color32, Grid, RichText, ScrollArea, Ui, vec2};
use serde_json::{Value, json};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{TextField, block_frame, caption, column, named, quiet, sentence, split, title};

const SAMPLES: u64 = 2;

fn color_of(node: Node, palette: Palette) -> Color32 {
    match node {
        Node::Combat => palette.text,
        Node::Elite | Node::Boss => palette.bad,
        Node::Event | Node::RivalIntrusion => palette.violet,
        Node::Rest => palette.good,
        Node::Cache => palette.accent,
        Node::Shop => palette.blue,
    }
}

fn label_of(node: Node) -> String {
    sentence_case(node.name().split('_').next().unwrap_or_default())
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let Some(table) = scene.pack.get::<NodeTable>(&address.id) else { return };
    let id = egui::Id::unique("weight grid");
    let (mut lane, mut seed) = ui.data(|data| data.get_temp(id)).unwrap_or((Lane::Safe, 1_u64));
    block_frame(ui).show(ui, |ui| {
        let odds = scene.derived(ui, ("lane odds", address), (table.clone(), lane), |_, (table, lane)| lane_odds(table, *lane));
        let lanes_ui = |ui: &mut Ui| {
            for other in Lane::ALL {
                let tab = Button::selectable(lane == other, format!("{} lane", sentence_case(other.name()))).stroke(egui::Stroke::NONE);
                lane = if ui.add(tab).clicked() { other } else { lane };
            }
        };
        let rerolls = |odds: &LaneOdds| format!("Rolled again {:.1}% of the time", (100.0 - odds.acceptance * 100.0).max(0.0));
        split(ui, lanes_ui, |ui| odds.as_deref().map(|odds| caption(ui, odds.as_ref().map_or_else(|error| sentence(&error.0), rerolls))));
        ScrollArea::horizontal().id_salt("weights").show(ui, |ui| grid_ui(ui, scene, address, (table, lane), odds.as_deref().and_then(|odds| odds.as_ref().ok()).filter(|odds| odds.steps.len() == table.steps.len())));
        caption(ui, "Beside each weight is its exact chance, after clamps, forces and rerolls. Amber is far from the weight's own share.");
        ui.separator();
        seed += u64::from(split(ui, |ui| { title(ui, "Sample maps", 13.5); }, |ui| ui.add(quiet("Draw again")).clicked()));
        ScrollArea::horizontal().id_salt("samples").show(ui, |ui| samples_ui(ui, scene, table, seed));
    });
    ui.data_mut(|data| data.insert_temp(id, (lane, seed)));
}

fn grid_ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    address: &Address,
    (table, lane): (&NodeTable, Lane),
    odds: Option<&LaneOdds>,
) {
    let palette = Palette::of(ui);
    Grid::new("weights").spacing(vec2(6.0, 3.0)).show(ui, |ui| {
        ui.weak("Step");
        for (index, step) in table.steps.iter().enumerate() {
            ui.weak(format!("{}{}", index + 1, if step.weights(lane).0 == "both" { " · both" } else { "" }));
        }
        ui.end_row();
        for node in Node::ALL {
            ui.colored_label(color_of(node, palette), label_of(node));
            for (index, step) in table.steps.iter().enumerate() {
                let (key, weights) = step.weights(lane);
                let (weight, total) =
                    (weights.get(&node).copied(), weights.values().map(|&weight| f64::from(weight)).sum::<f64>());
                let name = format!("Weight of {} at step {}", node.name(), index + 1);
                let stored = weight.map(|weight| weight.to_string()).unwrap_or_default();
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    let typed =
                        TextField { name: &name, stored: &stored, width: Some(38.0), ..TextField::default() }.show(ui);
                    // Emptied, it is 0 until it is left, so that a lane does not lose its own weights halfway.
                    let new = match typed.text.trim() {
                        "" if typed.is_finished && weight.is_some() => Some(Value::Null),
                        "" => (typed.is_changed && weight.is_some()).then(|| json!(0)),
                        text => text.parse::<u16>().ok().filter(|_| typed.is_changed).map(Value::from),
                    };
                    for new in new {
                        scene.edit(Edit::set(address, Path::of("steps").index(index).key(key).key(node.name()), new));
                    }
                    let share = f64::from(weight.unwrap_or(0)) / total.max(1.0);
                    let chance =
                        odds.and_then(|odds| odds.steps.get(index)).map_or(0.0, |chances| chances[node as usize]);
                    let color = if (chance - share).abs() > share / 2.0 { palette.accent } else { palette.subdued };
                    let text = if chance > 0.9995 { "100%".into() } else { format!("{:.1}%", chance * 100.0) };
                    column(ui, 34.0, |ui| {
                        (odds.is_some() && share + chance > 0.0)
                            .then(|| ui.label(RichText::new(text).small().color(color)))
                    });
                });
            }
            ui.end_row();
        }
    });
}

fn samples_ui(ui: &mut Ui, scene: &Scene<'_>, table: &NodeTable, seed: u64) {
    let draw = |_: &dossier_schema::Pack, (table, seed): &(NodeTable, u64)| {
        let can_finish =
            Lane::ALL.into_iter().all(|lane| lane_odds(table, lane).is_ok_and(|odds| odds.acceptance > 0.001));
        let samples = if can_finish { SAMPLES } else { 0 };
        (1..=samples).filter_map(|number| roll_map(table, *seed, number).ok()).collect::<Vec<_>>()
    };
    let Some(maps) = scene.derived(ui, ("sample maps", &table.id), (table.clone(), seed), draw) else { return };
    if maps.is_empty() {
        caption(ui, "Its requirements hold too seldom to draw one.");
    }
    let palette = Palette::of(ui);
    for (number, map) in maps.iter().enumerate() {
        Grid::new(("map", number)).spacing(vec2(6.0, 3.0)).min_col_width(48.0).show(ui, |ui| {
            for (lane, nodes) in Lane::ALL.into_iter().zip([&map.safe, &map.risk]) {
                ui.weak(sentence_case(lane.name()));
                for (step, &node) in nodes.iter().enumerate() {
                    let color = color_of(node, palette);
                    let pill = Button::new(RichText::new(label_of(node)).color(color))
                        .fill(color.gamma_multiply(0.12))
                        .stroke(egui::Stroke::NONE)
                        .corner_radius(12);
                    let pill = ui.add(pill.min_size(vec2(75.0, 0.0)).sense(egui::Sense::hover()));
                    named(
                        ui,
                        &pill,
                        &format!("Sample {}, {} step {}: {}", number + 1, lane.name(), step + 1, node.name()),
                    );
                }
                ui.end_row();
            }
        });
        ui.add_space(4.0);
    }
}
