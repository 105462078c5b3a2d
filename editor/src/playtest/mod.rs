//! The playtest table: any matchup, played by hand with the pack as it is now.

mod offers;
pub(crate) mod saves;
mod seats;
mod setup;
mod sitting;

use dossier_engine::{Decision, LogLine, Offer, Table};
use dossier_schema::{Address, sentence_case};
use egui::{Button, Label, Panel, Response, RichText, ScrollArea, Sense, Ui};

pub(crate) use offers::{button_ui as offer_button_ui, explained, offer_face_ui, ui as offers_ui};
pub(crate) use seats::ui as seats_ui;
pub(crate) use sitting::Sitting;

use crate::commands::{Action, Command};
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::thumbnails::Thumbnails;
use crate::widgets::{empty_state, log_ui, panel_frame, sentence, title, title_line};

pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, sitting: &mut Sitting, thumbnails: &mut Thumbnails) {
    if let Some(loaded) = sitting.saves.take_loaded() {
        sitting.start(loaded);
    }
    let mut wanted = sitting.unplayed();
    setup::ui(ui, scene, &mut wanted);
    if wanted != sitting.unplayed() {
        sitting.start(wanted);
    }
    ui.separator();
    let decision = match &sitting.table {
        Some(Ok(table)) => table_ui(ui, scene, table, &mut sitting.aiming, &sitting.saves, thumbnails),
        Some(Err(error)) => {
            empty_state(ui, "No fight yet", &sentence(&error.to_string()), |_| {});
            None
        }
        None => None,
    };
    if let Some(decision) = decision {
        sitting.decide(decision);
    }
    sitting.keep_up(scene);
}

/// Words that lead to an entry, if they have one.
pub(crate) fn link_ui(ui: &mut Ui, scene: &Scene<'_>, text: RichText, source: Option<&Address>) -> Response {
    let Some(entry) = source else { return ui.add(Label::new(text)) };
    let response = ui.add(Label::new(text).selectable(false).sense(Sense::CLICK));
    scene.send_if(response.clicked(), || Command::Go(Page::form(entry)));
    response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
        let known = scene.pack.entry(&entry.kind, &entry.id);
        let rules = known.and_then(|known| dossier_render::rules_text(scene.pack, &entry.kind, known));
        if let Some(rules) = rules.filter(|rules| !rules.is_empty()) {
            ui.label(rules);
        }
        ui.weak(format!("Click to open {}", scene.name_of(entry)));
    })
}

/// Returns what the user decided.
fn table_ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    table: &Table,
    aiming: &mut Option<usize>,
    saves: &saves::Saves,
    thumbnails: &mut Thumbnails,
) -> Option<Decision> {
    let offered = hand_panel(ui, table).show(ui, |ui| {
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show(ui, |ui| offers::ui(ui, scene, table, aiming, thumbnails)).inner
    });
    log_panel_ui(ui, &table.log);

    let aimed = aiming.and_then(|offer| table.offers.get(offer));
    let margin = egui::Margin { right: 12, ..egui::Margin::ZERO };
    let shown = egui::CentralPanel::default().frame(egui::Frame::NONE.inner_margin(margin)).show(ui, |ui| {
        let advice = title_line(ui, &heading(table, aimed), 17.0, |ui| {
            saves.load_ui(ui, scene);
            buttons_ui(ui, scene, table)
        });
        let board =
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| seats_ui(ui, scene, &table.view.seats, aimed));
        advice.or(board.inner)
    });
    if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        *aiming = None;
    }
    shown.inner.or(offered.inner)
}

pub(crate) fn hand_panel(ui: &Ui, table: &Table) -> Panel {
    // Room for a hand is kept even while it is empty, so that the table holds still.
    let has_hands = table.outcome.is_none() && table.view.seats.iter().all(|seat| seat.slot.is_none());
    let height = if has_hands { offers::CARD_HEIGHT + (ui.available_height() * 0.1).clamp(44.0, 180.0) } else { 72.0 };
    let frame = egui::Frame::NONE.inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO });
    Panel::bottom("offers").frame(frame).show_separator_line(false).resizable(false).exact_size(height)
}

pub(crate) fn log_panel_ui(ui: &mut Ui, log: &[LogLine]) {
    const MOST_LINES: usize = 400;
    let frame = panel_frame(Palette::of(ui).field).corner_radius(6);
    let panel =
        Panel::right("log").frame(frame).show_separator_line(false).default_size(310.0).size_range(200.0..=520.0);
    panel.show(ui, |ui| {
        title(ui, "Log", 13.5);
        let latest = &log[log.len().saturating_sub(MOST_LINES)..];
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| log_ui(ui, latest));
    });
}

pub(crate) fn heading(table: &Table, aimed: Option<&Offer>) -> String {
    let view = &table.view;
    let active = view.seats.iter().find(|seat| seat.is_active).map_or("", |seat| &seat.name);
    match (table.outcome, &view.question, aimed) {
        (Some(outcome), ..) => format!("{} in round {}", sentence_case(outcome), view.round),
        (_, Some(question), _) => question.to_string(),
        (_, _, Some(offer)) => format!("Pick a target for {}", offer.name),
        _ if view.round == 0 => format!("{active}'s turn"),
        _ => format!("Round {} · {active}'s turn", view.round),
    }
}

/// Laid out from the right. Returns the scripted policy's decision, if the user asks for it.
fn buttons_ui(ui: &mut Ui, scene: &Scene<'_>, table: &Table) -> Option<Decision> {
    let save = ui.add_enabled(table.scenario.is_some(), Button::new("Save as a scenario…"));
    let save = save.on_hover_text("It replays this fight, and expects the main numbers as they are now");
    scene.send_if(save.clicked(), || Command::New { kind: "scenarios".into(), start: table.scenario.clone() });

    let undo = ui.add_enabled(table.taken > 0, Button::new("Take back")).on_hover_text(Action::Undo.keys(ui.ctx()));
    scene.do_if(undo.clicked(), Action::Undo);

    let auto =
        ui.add_enabled(table.advice.is_some(), Button::new("Auto")).on_hover_text("Do what the scripted policy would");
    if auto.clicked() { table.advice.clone() } else { None }
}
