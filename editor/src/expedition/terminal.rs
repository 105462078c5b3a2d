//! An event played on the game's terminal, beside the page that it is written on.

use std::borrow::Cow;

use dossier_content::Project;
use dossier_engine::expedition::campaign::{EventSetup, OfferedChoice, PlayedEvent, Reason, play_event};
use dossier_render::language::{Translation, languages};
use dossier_schema::expedition::campaign::{STORY_KINDS, StoryEvent, Teammate};
use dossier_schema::{Address, Pack};
use egui::{Button, Color32, Frame, Label, RichText, ScrollArea, Ui};

use super::state::StateControls;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, choice, drop_down, fault_ui, named, quiet, split, title, title_line, with_code};

const BEST_FIT: &str = "best_fit";
/// Among the languages, it is the pack's own.
const SOURCE: &str = "source";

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

/// `setup` is kept by the caller, so that the event stays where it is while it is edited.
pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, event: &Address, setup: &mut EventSetup, state: &mut StateControls) {
    let key = (state.starting_state.clone(), event.id.clone(), setup.clone(), picked_language(ui));
    let project = scene.project.clone();
    let played = scene.derived(ui, ("played event", event), key, move |pack, (starting_state, id, setup, language)| {
        play_event(&in_language(pack, &project, language.as_deref()), starting_state, id, setup)
    });
    // The last good result stays up while an edit leaves the event unplayable.
    let kept = egui::Id::unique(("last played event", event));
    if let Some(Ok(played)) = played.as_deref() {
        ui.data_mut(|data| data.insert_temp(kept, played.clone()));
    }
    ScrollArea::vertical().id_salt(event).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 10.0);
        let last: Option<PlayedEvent> = ui.data(|data| data.get_temp(kept));
        heading_ui(ui, last.as_ref());
        language_ui(ui, scene);
        if let Some(Err(error)) = played.as_deref() {
            fault_ui(ui, &error.to_string());
        }
        if let Some(played) = &last {
            frame().show(ui, |ui| screen_ui(ui, played, setup));
            reasons_ui(ui, played.reasons.iter());
            ui.separator();
            cast_ui(ui, scene, played, setup);
        }
        super::sightings::ui(ui, scene, event);
        title(ui, "Party state", 13.5);
        state.situation_ui(ui, scene);
        let names = last.as_ref().map(|played| names_read(scene.pack, played)).unwrap_or_default();
        let state_values = state.state_values(ui, scene, "event", names).unwrap_or_default();
        let state_values: Vec<_> = state_values.iter().collect();
        let is_changed = state.list_ui(ui, scene, &state_values);
        // The values are those of the present cast, which must then stay.
        if is_changed && let Some(played) = last {
            setup.cast = played.cast;
        }
    });
}

fn language_id() -> egui::Id {
    egui::Id::unique("the story's language")
}

/// `None` for the pack's own.
pub(super) fn picked_language(ui: &Ui) -> Option<String> {
    ui.data(|data| data.get_temp::<String>(language_id())).filter(|code| code != SOURCE)
}

pub(super) fn in_language<'p>(pack: &'p Pack, project: &Project, language: Option<&str>) -> Cow<'p, Pack> {
    match language {
        Some(code) => Cow::Owned(Translation::load(project, code).story_pack(pack, &STORY_KINDS)),
        None => Cow::Borrowed(pack),
    }
}

pub(super) fn language_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let codes = languages(scene.project);
    if codes.is_empty() {
        return;
    }
    let current = ui.data(|data| data.get_temp(language_id())).unwrap_or_else(|| SOURCE.to_owned());
    let options = || [SOURCE].iter().chain(&codes).map(|&code| choice(code, "")).collect();
    let (_, picked) = Picker::named("Language").show(ui, drop_down(format!("Language: {current}")), options);
    if let Some(code) = picked {
        ui.data_mut(|data| data.insert_temp(language_id(), code));
    }
}

fn heading_ui(ui: &mut Ui, played: Option<&PlayedEvent>) {
    let palette = Palette::of(ui);
    title_line(ui, "Play it", 13.5, |ui| {
        let Some(played) = played else { return };
        if played.reasons.iter().all(|reason| reason.holds) {
            ui.colored_label(palette.good, "Eligible");
        } else {
            ui.colored_label(palette.bad, "Not eligible");
        }
    });
}

fn screen_ui(ui: &mut Ui, played: &PlayedEvent, setup: &mut EventSetup) {
    let colors = Palette::TERMINAL;
    ui.set_min_width(ui.available_width());
    // The terminal is dark in either theme.
    ui.style_mut().visuals = ui.ctx().style_of(egui::Theme::Dark).visuals.clone();
    ui.spacing_mut().item_spacing.y = 5.0;
    print(ui, &format!("[{}]", played.name.to_uppercase()), colors.subdued);
    print(ui, played.prompt.trim_end(), colors.accent);
    let later = played.later.iter().map(|beat| (&beat.choices, &beat.events));
    for (depth, (choices, events)) in std::iter::once((&played.choices, &played.events)).chain(later).enumerate() {
        if let Some(position) = choices_ui(ui, choices, depth, chosen_at(setup, depth)) {
            toggle_choice(setup, depth, position);
            setup.cast.clone_from(&played.cast);
        }
        for event in events {
            if event.is_story() {
                print(ui, &event.text(), colors.accent);
            } else {
                // Only authors see these.
                ui.add(Label::new(RichText::new(event.text()).size(11.5).color(colors.subdued)).wrap());
            }
        }
    }
    if setup.choice.is_some() {
        let again = ui.add(quiet(RichText::new("Roll again").small().color(colors.subdued)));
        if again.on_hover_text("New results for this choice's chances").clicked() {
            setup.seed += 1;
        }
    }
}

/// `depth` counts the beats before it.
fn chosen_at(setup: &EventSetup, depth: usize) -> Option<usize> {
    depth.checked_sub(1).map_or(setup.choice, |later| setup.then.get(later).copied())
}

/// Makes a choice or takes it back. Either way, those after it are forgotten.
fn toggle_choice(setup: &mut EventSetup, depth: usize, position: usize) {
    let wanted = Some(position).filter(|_| chosen_at(setup, depth) != Some(position));
    setup.then.truncate(depth.saturating_sub(1));
    if depth == 0 {
        setup.choice = wanted;
    } else {
        setup.then.extend(wanted);
    }
}

/// Returns the one that is clicked.
fn choices_ui(ui: &mut Ui, choices: &[OfferedChoice], depth: usize, chosen: Option<usize>) -> Option<usize> {
    let colors = Palette::TERMINAL;
    let mut clicked = None;
    for (position, offered) in choices.iter().enumerate() {
        let number = position + 1;
        let is_chosen = chosen == Some(position);
        let is_passed_over = chosen.is_some() && !is_chosen;
        let color = if offered.refusal.is_some() || is_passed_over { colors.subdued } else { colors.strong };
        let odds = offered.percent.map(|percent| format!("{percent}%"));
        let remark = offered.locked.clone().or(odds).map(|remark| format!(" ({remark})")).unwrap_or_default();
        let text = RichText::new(format!("{number} {}{remark}", offered.text)).monospace().size(12.0).color(color);
        let button = ui.add(Button::selectable(is_chosen, text).wrap().min_size(egui::vec2(ui.available_width(), 0.0)));
        let beat = if depth == 0 { String::new() } else { format!(" at beat {}", depth + 1) };
        named(ui, &button, &format!("Choose {number}{beat}"));
        if button.clicked() {
            clicked = Some(position);
        }
        if let Some(why) = &offered.refusal {
            ui.add(Label::new(with_code(&format!("Not on offer. {why}"), 11.5, colors.bad)).wrap());
        }
    }
    clicked
}

fn cast_ui(ui: &mut Ui, scene: &Scene<'_>, played: &PlayedEvent, setup: &mut EventSetup) {
    for (role, who) in &played.cast {
        let options = || {
            let roster = scene.pack.all::<Teammate>().map(|teammate| choice(&*teammate.id, &*teammate.name));
            std::iter::once(choice(BEST_FIT, "Whoever meets most conditions")).chain(roster).collect()
        };
        let name = RichText::new(scene.pack.get::<Teammate>(who).map_or(who.as_str(), |teammate| &teammate.name));
        let button = drop_down(if setup.cast.contains_key(role) { name } else { name.weak() });
        let label = |ui: &mut Ui| {
            ui.label(RichText::new(role).monospace());
        };
        let picker_name = format!("Who plays {role}");
        let (_, picked) = split(ui, label, |ui| Picker::named(&picker_name).show(ui, button, options));
        if let Some(picked) = picked {
            // A teammate plays only one role.
            setup.cast.retain(|other, who| other != role && *who != picked);
            if picked != BEST_FIT {
                setup.cast.insert(role.clone(), picked);
            }
        }
    }
}

/// The names that decide whether the event and its choices are on offer, with its cast in place of its roles.
fn names_read(pack: &Pack, played: &PlayedEvent) -> Vec<String> {
    let Some(event) = pack.get::<StoryEvent>(&played.id) else { return Vec::new() };
    let conditions = event.conditions.iter().chain(event.all_choices().flat_map(|(_, choice)| &choice.condition));
    let mut names: Vec<String> = Vec::new();
    let expressions = conditions.map(|condition| &**condition).chain([&*event.weight]);
    for term in expressions.filter_map(|expr| expr.term().ok()) {
        for name in term.names() {
            let name = with_cast(name, played);
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// A dotted name, with the teammates who play them in place of its roles.
fn with_cast(name: &str, played: &PlayedEvent) -> String {
    // A name starts with up to two owners, and its last part is never one.
    const MOST_OWNERS: usize = 2;
    let mut parts: Vec<&str> = name.split('.').collect();
    let owners = (parts.len() - 1).min(MOST_OWNERS);
    for part in &mut parts[..owners] {
        if let Some(teammate) = played.cast.get(*part) {
            *part = teammate.as_str();
        }
    }
    parts.join(".")
}
