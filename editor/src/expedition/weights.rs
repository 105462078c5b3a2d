//! A node table as a grid: each weight beside the chance that it really comes to, and sample maps.

use dossier_content::Edit;
use dossier_engine::expedition::{LaneOdds, Map, lane_odds, roll_map};
use dossier_schema::expedition::{Lane, Node, NodeTable};
use dossier_schema::{Address, Path, sentence_case};
use egui::{Button, Color32, Grid, RichText, ScrollArea, Ui, vec2};
use serde_json::{Value, json};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{TextField, Typed, block_frame, caption, column, named, quiet, sentence, split, title_line};

const SAMPLES: u64 = 2;

/// What is kept from one frame to the next.
#[derive(Clone, Copy)]
struct State {
    lane: Lane,
    /// Of the sample maps.
    seed: u64,
}

/// One lane's weights: a row for each node, and a column for each step.
struct WeightGrid<'g> {
    scene: &'g Scene<'g>,
    address: &'g Address,
    table: &'g NodeTable,
    lane: Lane,
    odds: Option<&'g LaneOdds>,
}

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
    let mut state = ui.data(|data| data.get_temp::<State>(id)).unwrap_or(State { lane: Lane::Safe, seed: 1 });
    block_frame(ui).show(ui, |ui| {
        weights_ui(ui, scene, address, table, &mut state.lane);
        ui.separator();
        let again = title_line(ui, "Sample maps", 13.5, |ui| ui.add(quiet("Draw again")));
        if again.clicked() {
            state.seed += 1;
        }
        ScrollArea::horizontal().id_salt("samples").show(ui, |ui| samples_ui(ui, scene, table, state.seed));
    });
    ui.data_mut(|data| data.insert_temp(id, state));
}

fn weights_ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address, table: &NodeTable, lane: &mut Lane) {
    let key = (table.clone(), *lane);
    let result = scene.derived(ui, ("lane odds", address), key, |_, (table, lane)| lane_odds(table, *lane));
    let remark = result.as_deref().map(|result| match result {
        Ok(odds) => format!("Rolled again {:.1}% of the time", (100.0 - odds.acceptance * 100.0).max(0.0)),
        Err(error) => sentence(&error.to_string()),
    });
    let tabs_ui = |ui: &mut Ui| lanes_ui(ui, lane);
    split(ui, tabs_ui, |ui| {
        if let Some(remark) = remark {
            caption(ui, remark);
        }
    });
    let odds = match result.as_deref() {
        // The odds lag behind the table, which may have gained or lost a step.
        Some(Ok(odds)) if odds.steps.len() == table.steps.len() => Some(odds),
        _ => None,
    };
    let grid = WeightGrid { scene, address, table, lane: *lane, odds };
    ScrollArea::horizontal().id_salt("weights").show(ui, |ui| grid.ui(ui));
    caption(
        ui,
        "Beside each weight is its exact chance, after clamps, forces and rerolls. Amber is far from the weight's own share.",
    );
}

fn lanes_ui(ui: &mut Ui, current: &mut Lane) {
    for lane in Lane::ALL {
        let label = format!("{} lane", sentence_case(lane.name()));
        let tab = Button::selectable(lane == *current, label).stroke(egui::Stroke::NONE);
        if ui.add(tab).clicked() {
            *current = lane;
        }
    }
}

impl WeightGrid<'_> {
    fn ui(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        Grid::new("weights").spacing(vec2(6.0, 3.0)).show(ui, |ui| {
            ui.weak("Step");
            for (index, step) in self.table.steps.iter().enumerate() {
                let (key, _) = step.weights(self.lane);
                let shared = if key == "both" { " · both" } else { "" };
                ui.weak(format!("{}{shared}", index + 1));
            }
            ui.end_row();
            for node in Node::ALL {
                ui.colored_label(color_of(node, palette), label_of(node));
                for step in 0..self.table.steps.len() {
                    ui.horizontal(|ui| self.cell_ui(ui, node, step));
                }
                ui.end_row();
            }
        });
    }

    fn cell_ui(&self, ui: &mut Ui, node: Node, step: usize) {
        let (key, weights) = self.table.steps[step].weights(self.lane);
        let weight = weights.get(&node).copied();
        let name = format!("Weight of {} at step {}", node.name(), step + 1);
        let stored = weight.map(|weight| weight.to_string()).unwrap_or_default();
        ui.spacing_mut().item_spacing.x = 3.0;
        let typed = TextField { name: &name, stored: &stored, width: Some(38.0), ..TextField::default() }.show(ui);
        if let Some(new) = new_weight(&typed, weight.is_some()) {
            let path = Path::of("steps").index(step).key(key).key(node.name());
            self.scene.edit(Edit::set(self.address, path, new));
        }
        let total: f64 = weights.values().map(|&weight| f64::from(weight)).sum();
        let share = f64::from(weight.unwrap_or(0)) / total.max(1.0);
        column(ui, 34.0, |ui| self.chance_ui(ui, node, step, share));
    }

    /// `share` is the chance that the weight alone would give.
    fn chance_ui(&self, ui: &mut Ui, node: Node, step: usize, share: f64) {
        let Some(odds) = self.odds else { return };
        let palette = Palette::of(ui);
        let chance = odds.steps.get(step).map_or(0.0, |chances| chances[node as usize]);
        if share + chance > 0.0 {
            let is_far = (chance - share).abs() > share / 2.0;
            let color = if is_far { palette.accent } else { palette.subdued };
            let text = if chance > 0.9995 { "100%".to_owned() } else { format!("{:.1}%", chance * 100.0) };
            ui.label(RichText::new(text).small().color(color));
        }
    }
}

/// What to store for what was typed over a weight. `None` leaves it as it is.
fn new_weight(typed: &Typed, has_weight: bool) -> Option<Value> {
    // Emptied, it is 0 until it is left, so that a lane does not lose its own weights halfway.
    match typed.text.trim() {
        "" if has_weight && typed.is_finished => Some(Value::Null),
        "" if has_weight && typed.is_changed => Some(json!(0)),
        text if typed.is_changed => text.parse::<u16>().ok().map(Value::from),
        _ => None,
    }
}

/// Empty if a lane meets its requirements too seldom.
fn sample_maps(table: &NodeTable, seed: u64) -> Vec<Map> {
    let can_finish = |lane: Lane| lane_odds(table, lane).is_ok_and(|odds| odds.acceptance > 0.001);
    if !Lane::ALL.into_iter().all(can_finish) {
        return Vec::new();
    }
    (1..=SAMPLES).filter_map(|number| roll_map(table, seed, number).ok()).collect()
}

fn samples_ui(ui: &mut Ui, scene: &Scene<'_>, table: &NodeTable, seed: u64) {
    let key = (table.clone(), seed);
    let maps = scene.derived(ui, ("sample maps", &table.id), key, |_, (table, seed)| sample_maps(table, *seed));
    let Some(maps) = maps else { return };
    if maps.is_empty() {
        caption(ui, "Its requirements hold too seldom to draw one.");
    }
    for (index, map) in maps.iter().enumerate() {
        Grid::new(("map", index)).spacing(vec2(6.0, 3.0)).min_col_width(48.0).show(ui, |ui| {
            sample_lane_ui(ui, index + 1, Lane::Safe, &map.safe);
            sample_lane_ui(ui, index + 1, Lane::Risk, &map.risk);
        });
        ui.add_space(4.0);
    }
}

fn sample_lane_ui(ui: &mut Ui, sample: usize, lane: Lane, nodes: &[Node]) {
    let palette = Palette::of(ui);
    ui.weak(sentence_case(lane.name()));
    for (step, &node) in nodes.iter().enumerate() {
        let color = color_of(node, palette);
        let pill = Button::new(RichText::new(label_of(node)).color(color))
            .fill(color.gamma_multiply(0.12))
            .stroke(egui::Stroke::NONE)
            .corner_radius(12)
            .min_size(vec2(75.0, 0.0))
            .sense(egui::Sense::hover());
        let response = ui.add(pill);
        named(ui, &response, &format!("Sample {sample}, {} step {}: {}", lane.name(), step + 1, node.name()));
    }
    ui.end_row();
}
