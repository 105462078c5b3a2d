//! Beside an event: how often campaigns come to it, and what keeps it away.

use dossier_engine::expedition::campaign::{Sightings, sightings};
use dossier_schema::Address;
use dossier_schema::expedition::campaign::StoryEvent;
use egui::{Label, Ui};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, fault_ui, with_code};

/// For each style. More would keep a core busy for too long after each edit.
const CAMPAIGNS: u64 = 20;

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, event: &Address) {
    let switch = egui::Id::unique("shows sightings");
    let mut is_on = ui.data(|data| data.get_temp(switch)).unwrap_or(false);
    let help = format!("Plays {CAMPAIGNS} campaigns in each style, and again after each edit");
    if ui.checkbox(&mut is_on, "How often it is seen").on_hover_text(help).changed() {
        ui.data_mut(|data| data.insert_temp(switch, is_on));
    }
    if !is_on {
        return;
    }
    let found = scene.derived(ui, ("sightings", event), event.id.clone(), |pack, id| sightings(pack, id, CAMPAIGNS));
    match found.as_deref() {
        None => {
            ui.spinner();
        }
        Some(Err(error)) => fault_ui(ui, &error.to_string()),
        Some(Ok(styles)) => {
            for style in styles {
                caption(ui, summary(style));
            }
            let is_unseen = styles.iter().all(|style| style.seen_in == 0);
            if let Some(event) = scene.pack.get::<StoryEvent>(&event.id).filter(|_| is_unseen) {
                ui.add(Label::new(with_code(&obstacle(event, styles), 12.0, Palette::of(ui).bad)).wrap());
            }
        }
    }
}

fn summary(Sightings { style, campaigns, seen_in, by_mission, .. }: &Sightings) -> String {
    let (Some(first), Some(last)) = (by_mission.keys().next(), by_mission.keys().next_back()) else {
        return format!("{style}: in none of {campaigns} campaigns");
    };
    let times = by_mission.values().sum::<u64>() as f64 / *campaigns as f64;
    let missions = if first == last { format!("mission {first}") } else { format!("missions {first} to {last}") };
    format!("{style}: in {seen_in} of {campaigns} campaigns, {times:.1} times on average, at {missions}")
}

fn obstacle(event: &StoryEvent, styles: &[Sightings]) -> String {
    let draws: u64 = styles.iter().map(|style| style.draws).sum();
    let failures = |position: usize| styles.iter().filter_map(|style| style.failures.get(position)).sum::<u64>();
    let worst = event.conditions.iter().enumerate().map(|(position, own)| (failures(position), own));
    match worst.max_by_key(|(count, _)| *count) {
        Some((count, condition)) if count > 0 => {
            format!("`{}` fails most: at {}% of the draws.", **condition, count * 100 / draws.max(1))
        }
        _ => "No condition keeps it away. Raise its weight, or see to the choice that calls for it.".to_owned(),
    }
}
