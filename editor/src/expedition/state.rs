//! Controls for the campaign's state that previews and simulations start from.

use dossier_engine::expedition::campaign::{StartingState, StateValue, state_values};
use dossier_schema::expedition::campaign::{Situation, StoryPlace, given_value};
use dossier_schema::expr::{Names, parse};
use dossier_schema::{Entry, Pack};
use egui::{DragValue, Label, RichText, Ui};
use serde_json::json;

use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, choice, drop_down, fault_ui, icon_button, named, quiet, split};

const NEW_CAMPAIGN: &str = "new_campaign";

#[derive(Default)]
pub(super) struct StateControls {
    pub starting_state: StartingState,
    /// Names that the user has asked to see.
    added: Vec<String>,
}

/// The name that a setting such as `gold == 50` is about.
fn name_in(given: &str) -> Option<String> {
    let term = parse(given).ok()?;
    let (name, _) = given_value(&term)?;
    Some(name.to_owned())
}

fn sets(given: &str, state_value: &StateValue) -> bool {
    name_in(given).is_some_and(|name| name == state_value.name)
}

impl StateControls {
    pub(super) fn situation_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let current = self.starting_state.situation.as_ref().and_then(|id| scene.pack.get::<Situation>(id));
        let options = || {
            let saved = scene.pack.all::<Situation>().map(|situation| choice(&*situation.id, &*situation.name));
            std::iter::once(choice(NEW_CAMPAIGN, "Before the first mission")).chain(saved).collect()
        };
        ui.horizontal(|ui| {
            let button = drop_down(current.map_or("New campaign", |situation| &situation.name));
            let (_, picked) = Picker::named("Situation").show(ui, button, options);
            if let Some(id) = picked {
                self.starting_state.situation = if id == NEW_CAMPAIGN { None } else { Some(id) };
                self.starting_state.given.clear();
            }
            if !self.starting_state.given.is_empty() {
                self.keep_or_reset_ui(ui, scene, current);
            }
        });
    }

    fn keep_or_reset_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, situation: Option<&Situation>) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let keep = ui.add(quiet(RichText::new("Keep…").small()));
        if keep.on_hover_text("Save this state in the pack, as a situation").clicked() {
            let mut given: Vec<String> = Vec::new();
            if let Some(situation) = situation {
                given.extend(situation.given.iter().map(|saved| saved.to_string()));
            }
            given.extend_from_slice(&self.starting_state.given);
            scene.send(Command::New { kind: Situation::KIND.into(), start: Some(json!({ "given": given })) });
        }
        if ui.add(quiet(RichText::new("Reset").small())).clicked() {
            self.starting_state.given.clear();
        }
    }

    /// The values of `names`, then those of whatever else has been set or asked for. `None` until they are known.
    pub(super) fn state_values(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        place: &str,
        mut names: Vec<String>,
    ) -> Option<Vec<StateValue>> {
        let set_names = self.starting_state.given.iter().filter_map(|given| name_in(given));
        for name in set_names.chain(self.added.iter().cloned()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let key = (self.starting_state.clone(), names);
        let result = scene.derived(ui, ("state values", place), key, |pack, (starting_state, names)| {
            state_values(pack, starting_state, names)
        })?;
        let mut read = match &*result {
            Ok(read) => read.clone(),
            Err(error) => {
                fault_ui(ui, &error.to_string());
                return None;
            }
        };
        // What was just set shows at once, or a drag would keep springing back.
        if let Some(last) = self.starting_state.given.last()
            && let Ok(term) = parse(last)
            && let Some((name, value)) = given_value(&term)
        {
            for state_value in read.iter_mut().filter(|state_value| state_value.name == name) {
                state_value.value = value;
            }
        }
        Some(read)
    }

    /// A setting that the rules refuse is left out, and the status bar says why.
    fn set(&mut self, scene: &Scene<'_>, state_value: &StateValue, value: i32) {
        let mut starting_state = self.starting_state.clone();
        starting_state.given.retain(|given| !sets(given, state_value));
        starting_state.given.push(state_value.given(value));
        match state_values(scene.pack, &starting_state, &[]) {
            Ok(_) => self.starting_state = starting_state,
            Err(error) => scene.send(Command::Say(Err(error.to_string()))),
        }
    }

    /// Just the checkbox or the number. Returns whether it was changed.
    pub(super) fn control_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, state_value: &StateValue) -> bool {
        let mut value = state_value.value;
        let mut is_on = state_value.value != 0;
        let (low, high) = state_value.bounds;
        let control = ui.add_enabled_ui(state_value.is_settable, |ui| {
            if state_value.is_condition {
                ui.checkbox(&mut is_on, "")
            } else {
                ui.add(DragValue::new(&mut value).range(low..=high).speed(0.1).update_while_editing(false))
            }
        });
        let control = control.inner.on_disabled_hover_text("It is worked out from other things.");
        named(ui, &control, &format!("Set {}", state_value.name));
        let value = if state_value.is_condition { is_on.into() } else { value };
        let is_changed = control.changed() && value != state_value.value;
        if is_changed {
            self.set(scene, state_value, value);
        }
        is_changed
    }

    /// A line for each value, and a way to add more. Returns whether one was changed.
    pub(super) fn list_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, state_values: &[&StateValue]) -> bool {
        let palette = Palette::of(ui);
        let place = StoryPlace::anywhere(scene.pack);
        let mut is_changed = false;
        for state_value in state_values {
            let is_set = self.starting_state.given.iter().any(|given| sets(given, state_value));
            let color = if is_set { palette.accent } else { palette.text };
            let label = Label::new(RichText::new(&state_value.name).monospace().color(color)).truncate();
            let name_ui = |ui: &mut Ui| {
                ui.add(label).on_hover_text(place.help(&state_value.name).unwrap_or(&state_value.name));
            };
            ui.push_id(&state_value.name, |ui| {
                split(ui, name_ui, |ui| {
                    is_changed |= self.control_ui(ui, scene, state_value);
                    if is_set && icon_button(ui, "×", "Unset", &format!("Unset {}", state_value.name)).clicked() {
                        self.starting_state.given.retain(|given| !sets(given, state_value));
                    }
                });
            });
        }
        let add = quiet(RichText::new("+ Set something else").weak());
        let (_, picked) = Picker::named("Set something else").show(ui, add, || every_name(scene.pack));
        if let Some(name) = picked {
            self.added.push(name);
        }
        is_changed
    }
}

fn every_name(pack: &Pack) -> Vec<dossier_schema::Choice> {
    let place = StoryPlace::anywhere(pack);
    place.all().iter().map(|name| choice(name, place.help(name).unwrap_or_default())).collect()
}
