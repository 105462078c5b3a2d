//! A contract's or a bark's lines on the game's terminal, beside its form.

use dossier_engine::SetupError;
use dossier_engine::expedition::campaign::{Passage, StartingState};
use dossier_schema::{Address, Pack};
use egui::{Label, ScrollArea, Ui};

use super::state::StateControls;
use super::terminal;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{fault_ui, quiet, title, title_line, with_code};

type Tell = fn(&Pack, &StartingState, &str, u64) -> Result<Vec<Passage>, SetupError>;

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, entry: &Address, state: &mut StateControls, tell: Tell) {
    let draw_id = egui::Id::unique("the lines' draw");
    let draw: u64 = ui.data(|data| data.get_temp(draw_id)).unwrap_or(1);
    let key = (state.starting_state.clone(), entry.id.clone(), draw, terminal::picked_language(ui));
    let project = scene.project.clone();
    let told = scene.derived(ui, ("told lines", entry), key, move |pack, (state, id, draw, language)| {
        tell(&terminal::in_language(pack, &project, language.as_deref()), state, id, *draw)
    });
    ScrollArea::vertical().id_salt(entry).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 10.0);
        title_line(ui, "On the terminal", 13.5, |ui| {
            if ui.add(quiet("Draw again")).on_hover_text("Another cast, and other variants").clicked() {
                ui.data_mut(|data| data.insert_temp(draw_id, draw + 1));
            }
        });
        terminal::language_ui(ui, scene);
        match told.as_deref() {
            Some(Ok(passages)) => {
                terminal::frame().show(ui, |ui| screen_ui(ui, passages));
            }
            Some(Err(error)) => fault_ui(ui, &error.to_string()),
            None => {}
        }
        title(ui, "Party state", 13.5);
        state.situation_ui(ui, scene);
    });
}

fn screen_ui(ui: &mut Ui, passages: &[Passage]) {
    let colors = Palette::TERMINAL;
    ui.set_min_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 5.0;
    for passage in passages {
        terminal::print(ui, &format!("[{}]", passage.moment.to_uppercase()), colors.subdued);
        if let Some(obstacle) = &passage.obstacle {
            ui.add(Label::new(with_code(&format!("Not as things stand. {obstacle}"), 11.5, colors.bad)).wrap());
        }
        if passage.lines.is_empty() {
            terminal::print(ui, "  no line yet", colors.bad);
        }
        for line in &passage.lines {
            terminal::print(ui, &format!("> {line}"), colors.accent);
        }
    }
}
