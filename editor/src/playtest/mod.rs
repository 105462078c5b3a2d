//! The playtest table: any matchup, played by hand with the pack as it is now.

mod offers;
mod seats;
mod setup;

use dossier_engine::LogLine;
use dossier_engine::{Decision, MatchupRequest, Offer, Playtest, SetupError, Table};
use dossier_schema::{Pack, sentence_case};
use egui::{Button, Panel, ScrollArea, Ui};

pub(crate) use seats::ui as seats_ui;

use crate::commands::{Action, Command};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::thumbnails::Thumbnails;
use crate::widgets::{empty_state, log_ui, panel_frame, sentence, title, title_line};
use crate::worker::Worker;

pub(crate) struct PlaytestPage {
    worker: Worker<(Playtest, Pack), Result<Table, SetupError>>,
    playtest: Playtest,
    asked: Option<(Playtest, u64)>,
    table: Option<Result<Table, SetupError>>,
    /// The offer that waits for its target.
    aiming: Option<usize>,
    /// Taken back, and there to redo.
    undone: Vec<Decision>,
}

impl PlaytestPage {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let playtest = Playtest::default();
        let worker = Worker::new(context, |(playtest, pack): (Playtest, Pack)| playtest.table(&pack));
        Self { worker, playtest, asked: None, table: None, aiming: None, undone: Vec::new() }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub(crate) fn start(&mut self, request: MatchupRequest) {
        self.playtest.request = request;
        self.restart();
    }

    fn restart(&mut self) {
        self.playtest.decisions = Default::default();
        self.undone = Default::default();
        self.aiming = Default::default();
    }

    /// Forgets the decisions that an edit to the pack has ruled out.
    fn drop_unfit(&mut self) {
        let is_current = !self.is_busy() && self.asked.as_ref().is_some_and(|(asked, _)| *asked == self.playtest);
        if is_current && let Some(Ok(table)) = &self.table {
            self.playtest.decisions.truncate(table.taken);
        }
        self.aiming = None;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.playtest.decisions.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.drop_unfit();
        self.undone.extend(self.playtest.decisions.pop());
    }

    pub(crate) fn redo(&mut self) {
        self.playtest.decisions.extend(self.undone.pop());
    }

    pub(crate) fn poll(&mut self) {
        self.table = self.worker.take_answer().or(self.table.take());
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, thumbnails: &mut Thumbnails) {
        if setup::ui(ui, scene, &mut self.playtest) {
            self.restart();
        }
        ui.separator();
        let decision = match &self.table {
            Some(Ok(table)) => table_ui(ui, scene, table, &mut self.aiming, thumbnails),
            Some(Err(error)) => {
                empty_state(ui, "No fight yet", &sentence(&error.to_string()), |_| {});
                None
            }
            None => None,
        };
        if let Some(decision) = decision.filter(|_| !self.is_busy()) {
            self.drop_unfit();
            self.playtest.decisions.push(decision);
            self.undone.clear();
        }
        let wanted = Some((self.playtest.clone(), scene.analysis.revision));
        if self.asked != wanted && scene.analysis.checked.is_some() {
            self.worker.ask((self.playtest.clone(), scene.pack.clone()));
            self.asked = wanted;
        }
    }
}

/// Returns what the user decided.
fn table_ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    table: &Table,
    aiming: &mut Option<usize>,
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
        let advice = title_line(ui, &heading(table, aimed), 17.0, |ui| buttons_ui(ui, scene, table));
        let board =
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| seats_ui(ui, scene, &table.view.seats, aimed));
        advice.or(board.inner)
    });
    if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        *aiming = None;
    }
    shown.inner.or(offered.inner)
}

fn hand_panel(ui: &Ui, table: &Table) -> Panel {
    // Room for a hand is kept even while it is empty, so that the table holds still.
    let has_hands = table.outcome.is_none() && table.view.seats.iter().all(|seat| seat.slot.is_none());
    let height = if has_hands { offers::CARD_HEIGHT + (ui.available_height() * 0.1).clamp(44.0, 180.0) } else { 72.0 };
    let frame = egui::Frame::NONE.inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO });
    Panel::bottom("offers").frame(frame).show_separator_line(false).resizable(false).exact_size(height)
}

fn log_panel_ui(ui: &mut Ui, log: &[LogLine]) {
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

fn heading(table: &Table, aimed: Option<&Offer>) -> String {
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
