//! Controls for the campaign's state that previews and simulations start from.

use dossier_engine::expedition::campaign::{Dial, Premise, dials};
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
    pub premise: Premise,
    /// Names that the user has asked to see.
    added: Vec<String>,
}

fn name_in(given: &str) -> Option<String> {
    given_value(&parse(given).ok()?).map(|(name, _)| name.to_owned())
}

impl StateControls {
    pub(super) fn situation_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let current = self.premise.situation.as_ref().and_then(|id| scene.pack.get::<Situation>(id));
        let options = || {
            let saved = scene.pack.all::<Situation>().map(|situation| choice(&*situation.id, &*situation.name));
            std::iter::once(choice(NEW_CAMPAIGN, "Before the first mission")).chain(saved).collect()
        };
        ui.horizontal(|ui| {
            let button = drop_down(current.map_or("New campaign", |situation| &situation.name));
            if let (_, Some(id)) = Picker::named("Situation").show(ui, button, options) {
                self.premise.situation = Some(id).filter(|id| id != NEW_CAMPAIGN);
                self.premise.given = Vec::new();
            }
            if !self.premise.given.is_empty() {
                ui.spacing_mut().item_spacing.x = 0.0;
                let saved = current.iter().flat_map(|situation| &situation.given).map(|given| given.to_string());
                let start = json!({ "given": saved.chain(self.premise.given.clone()).collect::<Vec<_>>() });
                let keep = ui
                    .add(quiet(RichText::new("Keep…").small()))
                    .on_hover_text("Save this state in the pack, as a situation");
                scene.send_if(keep.clicked(), || Command::New { kind: Situation::KIND.into(), start: Some(start) });
                if ui.add(quiet(RichText::new("Reset").small())).clicked() {
                    self.premise.given.clear();
                }
            }
        });
    }

    /// The dials of `names`, then those of whatever else has been set or asked for. `None` until they are known.
    pub(super) fn dials(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        place: &str,
        mut names: Vec<String>,
    ) -> Option<Vec<Dial>> {
        for name in self.premise.given.iter().filter_map(|given| name_in(given)).chain(self.added.clone()) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        let read = scene.derived(ui, ("dials", place), (self.premise.clone(), names), |pack, (premise, names)| {
            dials(pack, premise, names)
        })?;
        let mut read = read.as_ref().clone().inspect_err(|error| fault_ui(ui, &error.0)).ok()?;
        // What was just set shows at once, or a drag would keep springing back.
        for dial in &mut read {
            let last = self.premise.given.last().and_then(|given| parse(given).ok());
            dial.value = last
                .as_ref()
                .and_then(given_value)
                .filter(|(name, _)| *name == dial.name)
                .map_or(dial.value, |(_, value)| value);
        }
        Some(read)
    }

    /// A setting that the rules refuse is left out, and the status bar says why.
    fn set(&mut self, scene: &Scene<'_>, dial: &Dial, value: i32) {
        let mut premise = self.premise.clone();
        premise.given.retain(|given| name_in(given).as_ref() != Some(&dial.name));
        premise.given.push(dial.given(value));
        match dials(scene.pack, &premise, &[]) {
            Ok(_) => self.premise = premise,
            Err(error) => scene.send(Command::Say(Err(error.0))),
        }
    }

    /// Just the checkbox or the number. Returns whether it was changed.
    pub(super) fn control_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, dial: &Dial) -> bool {
        let mut value = dial.value;
        let mut is_on = dial.value != 0;
        let control = ui.add_enabled_ui(dial.is_settable, |ui| match dial.is_condition {
            true => ui.checkbox(&mut is_on, ""),
            false => ui.add(
                DragValue::new(&mut value).range(dial.bounds.0..=dial.bounds.1).speed(0.1).update_while_editing(false),
            ),
        });
        let control = control.inner.on_disabled_hover_text("It is worked out from other things.");
        named(ui, &control, &format!("Set {}", dial.name));
        let value = if dial.is_condition { is_on.into() } else { value };
        let is_changed = control.changed() && value != dial.value;
        if is_changed {
            self.set(scene, dial, value);
        }
        is_changed
    }

    /// A line for each dial, and a way to add more. Returns whether one was changed.
    pub(super) fn list_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, dials: &[&Dial]) -> bool {
        let palette = Palette::of(ui);
        let place = StoryPlace::anywhere(scene.pack);
        let mut is_changed = false;
        for dial in dials {
            let is_set = self.premise.given.iter().any(|given| name_in(given).as_ref() == Some(&dial.name));
            let label = Label::new(RichText::new(&dial.name).monospace().color(if is_set {
                palette.accent
            } else {
                palette.text
            }))
            .truncate();
            let name_ui = |ui: &mut Ui| {
                ui.add(label).on_hover_text(place.help(&dial.name).unwrap_or(&dial.name));
            };
            ui.push_id(&dial.name, |ui| {
                split(ui, name_ui, |ui| {
                    is_changed |= self.control_ui(ui, scene, dial);
                    if is_set && icon_button(ui, "×", "Unset", &format!("Unset {}", dial.name)).clicked() {
                        self.premise.given.retain(|given| name_in(given).as_ref() != Some(&dial.name));
                    }
                })
            });
        }
        let add = quiet(RichText::new("+ Set something else").weak());
        self.added.extend(Picker::named("Set something else").show(ui, add, || every_name(scene.pack)).1);
        is_changed
    }
}

fn every_name(pack: &Pack) -> Vec<dossier_schema::Choice> {
    let place = StoryPlace::anywhere(pack);
    place.all().iter().map(|name| choice(name, place.help(name).unwrap_or_default())).collect()
}
