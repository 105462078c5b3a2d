//! Choosing the fight.

use dossier_engine::{MatchupRequest, PlayOptions, Playtest, SetupSlot, SlotForm, SlotRole, matchup_ids, setup_slots};
use dossier_schema::Address;
use egui::{DragValue, RichText, Ui};

use crate::scene::Scene;
use crate::widgets::{Picker, chip, choice, drop_down, quiet, split, title};

/// Returns whether the fight is now another.
pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, playtest: &mut Playtest) -> bool {
    let before = (playtest.request.clone(), playtest.options);
    let Playtest { request, options: PlayOptions { seed, plays_enemy, .. }, .. } = playtest;
    if *request == MatchupRequest::default() {
        request.matchup = matchup_ids(scene.pack).next().map(str::to_owned);
    }
    let name_of = |id: &str| scene.name_of(&Address::new("matchups", id));
    let matchup_ui = |ui: &mut Ui| {
        title(ui, "Playtest", 20.0);
        let options = || matchup_ids(scene.pack).map(|id| choice(id, name_of(id))).collect();
        if let (_, Some(picked)) = Picker::named("Matchup").show(
            ui,
            drop_down(request.matchup.as_deref().map_or("Your own sides".into(), name_of)),
            options,
        ) {
            request.matchup = Some(picked);
            request.players = Vec::new();
            request.enemies = Vec::new();
        }
    };
    split(ui, matchup_ui, |ui| {
        if ui.button("New deal").clicked() {
            *seed = seed.saturating_add(1);
        }
        ui.add(DragValue::new(seed).prefix("Seed ").range(0..=1_000_000));
        ui.checkbox(plays_enemy, "Play the enemy too");
    });
    ui.horizontal_wrapped(|ui| additions_ui(ui, scene, request));
    before != (playtest.request.clone(), playtest.options)
}

/// The sides and what is added to them, as chips.
pub(crate) fn additions_ui(ui: &mut Ui, scene: &Scene<'_>, request: &mut MatchupRequest) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let is_pickable = |slot: &&SetupSlot| slot.form == SlotForm::Ids && slot.role != SlotRole::HowPlayed;
    for slot in setup_slots(scene.pack.manifest.ruleset).iter().filter(is_pickable) {
        slot_ui(ui, scene, slot, request);
    }
}

fn slot_ui(ui: &mut Ui, scene: &Scene<'_>, slot: &SetupSlot, request: &mut MatchupRequest) {
    let mut kept = Vec::new();
    for entry in request.get(slot.key) {
        let name = Address::split(entry).map_or_else(|_| entry.clone(), |(address, _)| scene.name_of(&address));
        let is_removed = chip(ui, &name);
        if !is_removed {
            kept.push(entry.clone());
        }
    }
    let options = || {
        let entries = slot.kinds.iter().flat_map(|kind| scene.project.entries_of(kind));
        entries.map(|entry| choice(entry.address.to_string(), entry.name().unwrap_or_default())).collect()
    };
    let button = quiet(RichText::new(format!("+ {}", slot.label)).weak());
    if let (_, Some(picked)) = Picker::named(&format!("Add {}", slot.label)).show(ui, button, options) {
        kept.push(picked);
        if slot.role == SlotRole::Side {
            request.matchup = None;
        }
    }
    request.set(slot.key, kept);
}
