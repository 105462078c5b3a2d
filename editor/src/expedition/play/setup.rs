//! Choosing what to play, from which situation.

use dossier_engine::{MatchupRequest, Playtest};
use dossier_schema::expedition::campaign::{Contract, Situation, Style};
use dossier_schema::{Address, Entry};
use egui::{DragValue, Ui};

use crate::scene::Scene;
use crate::widgets::{Picker, choice, drop_down, named};

/// No id can be this.
const USUAL: &str = "-";

pub(super) fn whole_campaign() -> MatchupRequest {
    MatchupRequest::default().with("campaign", "true")
}

/// Laid out from the right.
pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, playtest: &mut Playtest) {
    let Playtest { request, options, .. } = playtest;
    if ui.button("New game").on_hover_text("Take back brings the old one back").clicked() {
        options.seed = options.seed.saturating_add(1);
    }
    let seed = ui.add(DragValue::new(&mut options.seed).prefix("Seed ").range(0..=dossier_engine::MAX_SEED));
    named(ui, &seed, "Seed");

    let first_style = scene.pack.all::<Style>().next().map_or("No style", |style| &style.name);
    slot_ui(ui, scene, request, ("style", Style::KIND), "The style that decides for a policy", first_style);
    if slot_ui(ui, scene, request, ("situation", Situation::KIND), "Situation", "New campaign") {
        request.set("given", Vec::new());
    }
    if slot_ui(ui, scene, request, ("contract", Contract::KIND), "What to play", "Whole campaign") {
        let is_whole = request.get("contract").is_empty();
        request.set("campaign", is_whole.then(|| "true".to_owned()).into_iter().collect());
    }
}

/// Picks one entry of a kind for a key of the request, or else none. Returns whether a pick was made.
fn slot_ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    request: &mut MatchupRequest,
    (key, kind): (&str, &str),
    name: &str,
    usual: &str,
) -> bool {
    let name_of = |id: &str| scene.name_of(&Address::new(kind, id));
    let current = request.get(key).first().map_or(usual.to_owned(), |id| name_of(id));
    let options = || {
        let entries = scene.pack.ids(kind).map(|id| choice(id, name_of(id))).filter(|entry| entry.help != usual);
        std::iter::once(choice(USUAL, usual)).chain(entries).collect()
    };
    let (button, picked) = Picker::named(name).in_words().show(ui, drop_down(current), options);
    button.on_hover_text(name);
    let Some(id) = picked else { return false };
    request.set(key, if id == USUAL { Vec::new() } else { vec![id] });
    true
}
