//! Saying who fights whom. Matchups, scenarios, the lab and the playtest table all pick their units here.

use dossier_engine::{
    MatchupRequest, STRENGTH_KEY, SetupSlot, SlotForm, SlotRole, matchup_ids, matchup_of, proving_grounds, setup_slots,
    sides_of,
};
use dossier_schema::Address;
use egui::{Button, DragValue, Response, RichText, Ui};

use crate::commands::Command;
use crate::scene::{Scene, name_of};
use crate::widgets::{Picker, chip, choice, drop_down, icon_button, named, quiet};

const MATCHUPS: &str = "matchups";

/// How much of a fight has to be said.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    Fight,
    /// With none named, the fights are chosen for the user.
    FightOrNone,
    /// Either side only narrows a list of fights.
    Narrowing,
}

/// A picker over every entry of these kinds, by name, with this pack's own first.
pub(crate) fn pick_entry(
    ui: &mut Ui,
    scene: &Scene<'_>,
    name: &str,
    button: Button<'_>,
    kinds: &[&str],
) -> (Response, Option<Address>) {
    let options = || {
        let mut entries: Vec<_> = kinds.iter().flat_map(|kind| scene.project.entries_of(kind)).collect();
        entries.sort_by_key(|entry| entry.definition.file.is_inherited());
        let option = |entry: &dossier_content::SourceEntry| {
            let noun = scene.project.model().kind(&entry.address.kind).map_or("", |kind| &kind.noun);
            let words = if kinds.len() > 1 { format!("{} ({noun})", name_of(entry)) } else { name_of(entry) };
            choice(entry.address.to_string(), words)
        };
        entries.into_iter().map(option).collect()
    };
    let mut picker = Picker::named(name).in_words();
    if let Some(kind) = kinds.first() {
        picker = picker.creating(scene, kind);
    }
    let (response, picked) = picker.show(ui, button, options);
    // An entry that has just been created comes as its id alone.
    let address = |picked: String| match Address::split(&picked) {
        Ok((address, _)) => address,
        Err(_) => Address::new(kinds.first().unwrap_or(&""), &picked),
    };
    (response, picked.map(address))
}

fn shown_name(scene: &Scene<'_>, entry: &str) -> String {
    Address::split(entry).map_or_else(|_| entry.to_owned(), |(address, _)| scene.name_of(&address))
}

/// The saved matchup or the two sides, and below them what is added to the fight.
pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, request: &mut MatchupRequest, need: Need) {
    let slots = setup_slots(scene.pack.manifest.ruleset);
    if need == Need::Fight && *request == MatchupRequest::default() {
        *request = first_fight(scene);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if need != Need::Narrowing {
            matchup_ui(ui, scene, request, need);
            ui.add_space(8.0);
        }
        for (position, slot) in slots.iter().filter(|slot| slot.role == SlotRole::Side).enumerate() {
            if position > 0 {
                ui.weak("against");
            }
            side_ui(ui, scene, slot, request, need);
        }
        if need != Need::Narrowing && request.names_a_matchup(scene.pack.manifest.ruleset) {
            ui.add_space(8.0);
            save_ui(ui, scene, request);
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for slot in slots.iter().filter(|slot| slot.role == SlotRole::Addition) {
            match slot.form {
                SlotForm::Number => number_ui(ui, slot, request),
                SlotForm::Switch => switch_ui(ui, slot, request),
                _ => addition_ui(ui, scene, slot, request),
            }
        }
    });
}

fn first_fight(scene: &Scene<'_>) -> MatchupRequest {
    let saved = matchup_ids(scene.pack).next().map(MatchupRequest::of_matchup);
    saved.or_else(|| proving_grounds(scene.pack).into_iter().next()).unwrap_or_default()
}

fn matchup_ui(ui: &mut Ui, scene: &Scene<'_>, request: &mut MatchupRequest, need: Need) {
    const ANY: &str = "";
    let name_of = |id: &str| scene.name_of(&Address::new(MATCHUPS, id.strip_prefix("matchups.").unwrap_or(id)));
    let options = || {
        if need == Need::Fight {
            return matchup_ids(scene.pack).map(|id| choice(id, name_of(id))).collect();
        }
        let saved = scene.pack.ids(MATCHUPS).map(|id| choice(id, name_of(id)));
        std::iter::once(choice(ANY, "Any close fight")).chain(saved).collect()
    };
    let current = match request.matchup.as_deref() {
        Some(id) => name_of(id),
        None if request.players.is_empty() && request.enemies.is_empty() => "Any close fight".to_owned(),
        None => "Your own sides".to_owned(),
    };
    let (_, picked) = Picker::named("Matchup").in_words().show(ui, drop_down(current), options);
    if let Some(picked) = picked {
        request.matchup = (picked != ANY).then_some(picked);
        request.players.clear();
        request.enemies.clear();
        request.set(STRENGTH_KEY, Vec::new());
    }
}

/// Each unit can be swapped for another. A change to a saved matchup's side makes the fight the user's own.
fn side_ui(ui: &mut Ui, scene: &Scene<'_>, slot: &SetupSlot, request: &mut MatchupRequest, need: Need) {
    let saved = request.matchup.as_deref().filter(|_| need != Need::Narrowing).and_then(|id| sides_of(scene.pack, id));
    let mut sides = saved.unwrap_or_else(|| request.clone());
    let before = sides.get(slot.key).to_vec();
    let mut units = Vec::new();
    for (index, unit) in before.iter().enumerate() {
        let name = format!("{} {}", slot.label, index + 1);
        let button = drop_down(shown_name(scene, unit)).min_size(egui::Vec2::ZERO);
        let (_, picked) = pick_entry(ui, scene, &name, button, slot.kinds);
        let can_go = before.len() > 1 || need == Need::Narrowing;
        let is_removed = can_go && icon_button(ui, "×", "Leave it out", &format!("Leave out {name}")).clicked();
        if !is_removed {
            units.push(picked.map_or_else(|| unit.clone(), |picked| picked.to_string()));
        }
    }
    let label = if units.is_empty() { format!("+ {}", slot.label) } else { "+".to_owned() };
    let (add, picked) =
        pick_entry(ui, scene, &format!("Add {}", slot.label), quiet(RichText::new(label).weak()), slot.kinds);
    add.on_hover_text("Add a unit to this side");
    units.extend(picked.map(|picked| picked.to_string()));
    if units == before {
        return;
    }

    sides.set(slot.key, units);
    if need != Need::Narrowing
        && let Some(usual) = proving_grounds(scene.pack).pop()
    {
        if sides.players.is_empty() {
            sides.players = usual.players;
        }
        if sides.enemies.is_empty() {
            sides.enemies = usual.enemies;
        }
    }
    request.matchup = None;
    request.players = sides.players;
    request.enemies = sides.enemies;
}

fn save_ui(ui: &mut Ui, scene: &Scene<'_>, request: &MatchupRequest) {
    let is_saved_already = request.matchup.as_deref().is_some_and(|id| *request == MatchupRequest::of_matchup(id));
    if is_saved_already || !ui.button("Save as a matchup…").clicked() {
        return;
    }
    scene.send(match matchup_of(scene.pack, request) {
        Ok(mut start) => {
            let simulation = dossier_engine::simulations(scene.pack, request).ok().and_then(|mut all| all.pop());
            start["name"] = simulation.map(|simulation| simulation.name).into();
            Command::New { kind: MATCHUPS.to_owned(), start: Some(start) }
        }
        Err(error) => Command::Say(Err(error.to_string())),
    });
}

fn addition_ui(ui: &mut Ui, scene: &Scene<'_>, slot: &SetupSlot, request: &mut MatchupRequest) {
    let mut kept = Vec::new();
    for entry in request.get(slot.key) {
        let is_removed = chip(ui, &shown_name(scene, entry));
        if !is_removed {
            kept.push(entry.clone());
        }
    }
    let button = quiet(RichText::new(format!("+ {}", slot.label)).weak());
    let (_, picked) = pick_entry(ui, scene, &format!("Add {}", slot.label), button, slot.kinds);
    kept.extend(picked.map(|picked| picked.to_string()));
    request.set(slot.key, kept);
}

fn switch_ui(ui: &mut Ui, slot: &SetupSlot, request: &mut MatchupRequest) {
    if !request.get(slot.key).is_empty() {
        if chip(ui, slot.label) {
            request.set(slot.key, Vec::new());
        }
    } else if ui.add(quiet(RichText::new(format!("+ {}", slot.label)).weak())).on_hover_text(slot.help).clicked() {
        request.set(slot.key, vec![true.to_string()]);
    }
}

fn number_ui(ui: &mut Ui, slot: &SetupSlot, request: &mut MatchupRequest) {
    let is_percent = slot.key == STRENGTH_KEY;
    let Some(mut number) = request.get(slot.key).last().and_then(|text| text.parse::<u16>().ok()) else {
        let add = ui.add(quiet(RichText::new(format!("+ {}", slot.label)).weak())).on_hover_text(slot.help);
        if add.clicked() {
            request.set(slot.key, vec![if is_percent { "100" } else { "1" }.to_owned()]);
        }
        return;
    };
    let field = DragValue::new(&mut number).range(1..=u16::MAX).prefix(format!("{} ", slot.label));
    let field = ui.add(if is_percent { field.suffix("%") } else { field.speed(0.1) }).on_hover_text(slot.help);
    named(ui, &field, slot.label);
    let is_removed = icon_button(ui, "×", "Leave it as it is", &format!("Leave out {}", slot.label)).clicked();
    request.set(slot.key, if is_removed { Vec::new() } else { vec![number.to_string()] });
}
