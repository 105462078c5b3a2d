//! An event played on the game's terminal, beside the page that it is written on.

use dossier_engine::expedition::campaign::{Reason, Staging, Telling, play_event};
use dossier_schema::expedition::campaign::{StoryEvent, Teammate};
use dossier_schema::{Address, Pack};
use egui::{Button, Color32, Frame, Label, RichText, ScrollArea, Ui};

use super::state::StateControls;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, choice, drop_down, fault_ui, named, quiet, split, title, title_line, with_code};

const BEST_FIT: &str = "best_fit";

pub(super) fn frame() -> Frame {
    Frame::NONE.fill(Palette::TERMINAL.field).stroke((1.0, Palette::TERMINAL.line)).corner_radius(6).inner_margin(10)
}

pub(super) fn print(ui: &mut Ui, text: &str, color: Color32) {
    ui.add(Label::new(RichText::new(text).monospace().size(12.0).color(color)).wrap());
}

pub(super) fn reasons_ui<'r>(ui: &mut Ui, reasons: impl Iterator<Item = &'r Reason>) {
    let palette = Palette::of(ui);
    for reason in reasons {
        let mark = if reason.holds { "✔" } else { "✖" };
        let color = if reason.holds { palette.subdued } else { palette.bad };
        ui.add(Label::new(with_code(&format!("{mark} {}", reason.text), 12.0, color)).wrap());
    }
}

/// `staging` is kept by the caller, so that the event stays where it is while it is edited.
pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, event: &Address, staging: &mut Staging, state: &mut StateControls) {
    let key = (state.premise.clone(), event.id.clone(), staging.clone());
    let told = scene
        .derived(ui, ("telling", event), key, |pack, (premise, id, staging)| play_event(pack, premise, id, staging));
    // The last good telling stays up while an edit leaves the event unplayable.
    let kept = egui::Id::unique(("last telling", event));
    if let Some(Ok(told)) = told.as_deref() {
        ui.data_mut(|data| data.insert_temp(kept, told.clone()));
    }
    ScrollArea::vertical().id_salt(event).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 10.0);
        let last: Option<Telling> = ui.data(|data| data.get_temp(kept));
        heading_ui(ui, last.as_ref());
        if let Some(Err(error)) = told.as_deref() {
            fault_ui(ui, &error.to_string());
        }
        if let Some(told) = &last {
            frame().show(ui, |ui| screen_ui(ui, told, staging));
            reasons_ui(ui, told.reasons.iter());
            ui.separator();
            cast_ui(ui, scene, told, staging);
        }
        title(ui, "Party state", 13.5);
        state.situation_ui(ui, scene);
        let names = last.as_ref().map(|told| names_read(scene.pack, told)).unwrap_or_default();
        let dials = state.dials(ui, scene, "event", names).unwrap_or_default();
        let dials: Vec<_> = dials.iter().collect();
        let is_changed = state.list_ui(ui, scene, &dials);
        // The dials are those of the present cast, which must then stay.
        if is_changed && let Some(told) = last {
            staging.cast = told.cast;
        }
    });
}

fn heading_ui(ui: &mut Ui, told: Option<&Telling>) {
    let palette = Palette::of(ui);
    title_line(ui, "Play it", 13.5, |ui| {
        let Some(told) = told else { return };
        if told.reasons.iter().all(|reason| reason.holds) {
            ui.colored_label(palette.good, "Eligible");
        } else {
            ui.colored_label(palette.bad, "Not eligible");
        }
    });
}

fn screen_ui(ui: &mut Ui, told: &Telling, staging: &mut Staging) {
    let colors = Palette::TERMINAL;
    ui.set_min_width(ui.available_width());
    // The terminal is dark in either theme.
    ui.style_mut().visuals = ui.ctx().style_of(egui::Theme::Dark).visuals.clone();
    ui.spacing_mut().item_spacing.y = 5.0;
    print(ui, &format!("[{}]", told.name.to_uppercase()), colors.subdued);
    print(ui, told.prompt.trim_end(), colors.accent);
    choices_ui(ui, told, staging);
    for line in &told.log {
        if let Some(seen) = line.strip_prefix("> ") {
            print(ui, seen, colors.accent);
        } else {
            // Only authors see these.
            ui.add(Label::new(RichText::new(line.trim_start()).size(11.5).color(colors.subdued)).wrap());
        }
    }
    if staging.choice.is_some() {
        let again = ui.add(quiet(RichText::new("Roll again").small().color(colors.subdued)));
        if again.on_hover_text("New results for this choice's chances").clicked() {
            staging.seed += 1;
        }
    }
}

fn choices_ui(ui: &mut Ui, told: &Telling, staging: &mut Staging) {
    let colors = Palette::TERMINAL;
    for (position, offered) in told.choices.iter().enumerate() {
        let number = position + 1;
        let is_chosen = staging.choice == Some(position);
        let is_passed_over = staging.choice.is_some() && !is_chosen;
        let color = if offered.refusal.is_some() || is_passed_over { colors.subdued } else { colors.strong };
        let text = RichText::new(format!("{number} {}", offered.text)).monospace().size(12.0).color(color);
        let button = ui.add(Button::selectable(is_chosen, text).wrap().min_size(egui::vec2(ui.available_width(), 0.0)));
        named(ui, &button, &format!("Choose {number}"));
        if button.clicked() {
            staging.choice = if is_chosen { None } else { Some(position) };
            staging.cast.clone_from(&told.cast);
        }
        if let Some(why) = &offered.refusal {
            ui.add(Label::new(with_code(&format!("Not on offer. {why}"), 11.5, colors.bad)).wrap());
        }
    }
}

fn cast_ui(ui: &mut Ui, scene: &Scene<'_>, told: &Telling, staging: &mut Staging) {
    for (role, who) in &told.cast {
        let options = || {
            let roster = scene.pack.all::<Teammate>().map(|teammate| choice(&*teammate.id, &*teammate.name));
            std::iter::once(choice(BEST_FIT, "Whoever meets most conditions")).chain(roster).collect()
        };
        let name = RichText::new(scene.pack.get::<Teammate>(who).map_or(who.as_str(), |teammate| &teammate.name));
        let button = drop_down(if staging.cast.contains_key(role) { name } else { name.weak() });
        let label = |ui: &mut Ui| {
            ui.label(RichText::new(role).monospace());
        };
        let picker_name = format!("Who plays {role}");
        let (_, picked) = split(ui, label, |ui| Picker::named(&picker_name).show(ui, button, options));
        if let Some(picked) = picked {
            // A teammate plays only one role.
            staging.cast.retain(|other, who| other != role && *who != picked);
            if picked != BEST_FIT {
                staging.cast.insert(role.clone(), picked);
            }
        }
    }
}

/// The names that decide whether the event and its choices are on offer, with its cast in place of its roles.
fn names_read(pack: &Pack, told: &Telling) -> Vec<String> {
    let Some(event) = pack.get::<StoryEvent>(&told.id) else { return Vec::new() };
    let conditions = event.conditions.iter().chain(event.choices.iter().flat_map(|choice| &choice.condition));
    let mut names: Vec<String> = Vec::new();
    let expressions = conditions.map(|condition| &**condition).chain([&*event.weight]);
    for term in expressions.filter_map(|expr| expr.term().ok()) {
        for name in term.names() {
            let name = with_cast(name, told);
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// A dotted name, with the teammates who play them in place of its roles.
fn with_cast(name: &str, told: &Telling) -> String {
    // A name starts with up to two owners, and its last part is never one.
    const MOST_OWNERS: usize = 2;
    let mut parts: Vec<&str> = name.split('.').collect();
    let owners = (parts.len() - 1).min(MOST_OWNERS);
    for part in &mut parts[..owners] {
        if let Some(teammate) = told.cast.get(*part) {
            *part = teammate.as_str();
        }
    }
    parts.join(".")
}
