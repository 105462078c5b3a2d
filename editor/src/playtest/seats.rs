//! The units at the table, with their statuses and intents.

use dossier_engine::{Decision, Offer, Power, Seat, Status, Way};
use dossier_schema::{Address, count_of};
use egui::{Label, RichText, Ui, vec2};

use super::link_ui;
use crate::scene::Scene;
use crate::theme::{GAP, Palette, strong_font};
use crate::widgets::{block_frame, caption, log_ui, meter, named, primary, split, title};

const LEAST_WIDTH: f32 = 150.0;

/// Returns the decision if a target of `aimed` was picked.
pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, seats: &[Seat], aimed: Option<&Offer>) -> Option<Decision> {
    let mut picked = None;
    let row = seats.iter().find_map(|seat| seat.slot).map(|(_, row)| row);
    let most =
        seats.iter().filter(|seat| seat.is_player).count().max(seats.iter().filter(|seat| !seat.is_player).count());
    let across = row.unwrap_or((((ui.available_width() + GAP) / (LEAST_WIDTH + GAP)) as usize).clamp(1, most.max(3)));
    for is_player in [false, true] {
        let mut side: Vec<(usize, &Seat)> =
            seats.iter().enumerate().filter(|(_, seat)| seat.is_player == is_player).collect();
        // Whoever stands in a slot now goes above any who fell there.
        side.sort_by_key(|(_, seat)| row.is_some() && seat.hp <= 0);
        for line in side.chunks(if row.is_some() { usize::MAX } else { across }) {
            ui.columns(across, |columns| {
                for (column, (position, seat)) in line.iter().enumerate() {
                    let Some(ui) = columns.get_mut(seat.slot.map_or(column, |(slot, _)| slot)) else { continue };
                    let way = aimed.and_then(|offer| offer.ways.iter().find(|way| way.seat == Some(*position)));
                    let is_picked = ui.vertical(|ui| seat_ui(ui, scene, seat, way)).inner;
                    if is_picked {
                        picked = way.map(|way| way.decision.clone());
                    }
                }
            });
        }
        if row.is_some() && !is_player {
            ui.columns(across, |columns| {
                for (ui, number) in columns.iter_mut().zip(1..) {
                    ui.vertical_centered(|ui| caption(ui, format!("Slot {number}")));
                }
            });
        }
    }
    picked
}

/// The health goes beside the name, or below one that leaves no room for it.
fn name_ui(ui: &mut Ui, scene: &Scene<'_>, name: &str, source: Option<&dossier_schema::Address>, health: &str) {
    let font = strong_font(13.5);
    let color = Palette::of(ui).strong;
    let width_of = |text: &str, font| ui.painter().layout_no_wrap(text.to_owned(), font, color).size().x;
    let needed = width_of(name, font.clone()) + width_of(health, egui::TextStyle::Body.resolve(ui.style()));
    let name_ui = |ui: &mut Ui| {
        link_ui(ui, scene, RichText::new(name).font(font).color(color), source);
    };
    if needed <= ui.available_width() {
        split(ui, name_ui, |ui| ui.label(health));
    } else {
        name_ui(ui);
        ui.label(health);
    }
}

fn seat_ui(ui: &mut Ui, scene: &Scene<'_>, seat: &Seat, way: Option<&Way>) -> bool {
    let palette = Palette::of(ui);
    let frame =
        block_frame(ui).inner_margin(8).stroke((1.0, if seat.is_active { palette.accent } else { palette.line }));
    ui.set_opacity(if seat.hp > 0 { 1.0 } else { 0.45 });
    let shown = frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 16.0;
        let health = format!("{}/{} {}", seat.hp, seat.max_hp, seat.hp_name.as_deref().unwrap_or("HP"));
        if seat.slot.is_some() {
            title(ui, &seat.name, 13.0);
            ui.label(health);
        } else {
            // While a target is being picked, a click anywhere on the unit picks it.
            name_ui(ui, scene, &seat.name, seat.source.as_ref().filter(|_| way.is_none()), &health);
        }
        meter(
            ui,
            vec2(ui.available_width(), 5.0),
            seat.hp as f32 / seat.max_hp.max(1) as f32,
            if seat.is_player { palette.good } else { palette.bad },
        );
        state_ui(ui, scene, seat, way.is_none());
        for power in &seat.powers {
            power_ui(ui, scene, power);
        }
        way.is_some_and(|way| {
            let button = ui.add(primary(ui, "Target"));
            named(ui, &button, &format!("Target {}", seat.name));
            button.on_hover_ui(|ui| log_ui(ui, &way.forecast)).clicked()
        })
    });
    shown.inner
        || way.is_some() && shown.response.contains_pointer() && ui.input(|input| input.pointer.primary_clicked())
}

fn power_ui(ui: &mut Ui, scene: &Scene<'_>, power: &Power) {
    let text = match power.turns_left {
        None => format!("Power: {}", power.name),
        Some(..=0) => format!("Power: {}, this turn", power.name),
        Some(turns) => format!("Power: {}, {}", power.name, count_of(turns as usize, "more turn")),
    };
    let label = ui.add(Label::new(RichText::new(text).size(12.0).color(Palette::of(ui).good)).wrap());
    label.on_hover_ui(|ui| {
        let Address { kind, id } = &power.source;
        let rules = scene.pack.entry(kind, id).and_then(|entry| dossier_render::rules_text(scene.pack, kind, entry));
        ui.label(rules.unwrap_or_default());
    });
}

/// A unit's numbers, statuses and intents.
fn state_ui(ui: &mut Ui, scene: &Scene<'_>, seat: &Seat, has_links: bool) {
    let palette = Palette::of(ui);
    let mut figures: Vec<String> =
        seat.figures.iter().map(|figure| format!("{}\u{a0}{}", figure.label, figure.value)).collect();
    if !seat.position.is_empty() {
        figures.push(seat.position.to_string());
    }
    ui.add(Label::new(RichText::new(figures.join(" · ")).size(12.0).weak()).wrap());
    if !seat.statuses.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for Status { name, stacks, is_harmful, source, .. } in &seat.statuses {
                let text = if *stacks == 0 { name.clone() } else { format!("{name}\u{a0}{stacks}") };
                let color = if *is_harmful { palette.violet } else { palette.blue };
                let text = RichText::new(text.replace(' ', "\u{a0}")).size(12.0).color(color);
                link_ui(ui, scene, text, source.as_ref().filter(|_| has_links));
            }
        });
    }
    for signal in &seat.signals {
        ui.add(Label::new(RichText::new(format!("⚠ {signal}")).size(12.0).color(palette.bad)).wrap());
    }
    for intent in &seat.intents {
        let text = RichText::new(format!("→ {}", intent.phrase)).size(12.0).color(palette.accent);
        let label = ui.add(Label::new(text).wrap());
        if !intent.forecast.is_empty() {
            label.on_hover_ui(|ui| log_ui(ui, &intent.forecast));
        }
    }
}
