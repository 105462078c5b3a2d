//! The playtest table: any matchup, played by hand with the pack as it is now.

mod offers;
mod seats;
mod setup;

use dossier_engine::{Decision, MatchupRequest, Playtest, SetupError, Table};
use dossier_schema::{Pack, sentence_case};
use egui::{Button, Panel, ScrollArea, Ui};

pub(crate) use seats::ui as seats_ui;
pub(crate) use setup::additions_ui;

use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::thumbnails::Thumbnails;
use crate::widgets::{empty_state, log_ui, panel_frame, sentence, split, title};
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
        let mut playtest = Playtest::default();
        playtest.seed = 1;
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
        if let Some(Ok(table)) = self
            .table
            .as_ref()
            .filter(|_| self.asked.as_ref().is_some_and(|(asked, _)| *asked == self.playtest) && !self.is_busy())
        {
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
                empty_state(
                    ui,
                    "No fight yet",
                    &sentence(if error.0.starts_with("give both") {
                        "add both sides, or pick a matchup"
                    } else {
                        &error.0
                    }),
                    |_| {},
                );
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
    let palette = Palette::of(ui);
    // Room for a hand is kept even while it is empty, so that the table holds still.
    let has_hands = table.outcome.is_none() && table.seats.iter().all(|seat| seat.slot.is_none());
    let height = if has_hands { (ui.available_height() * 0.48).min(340.0) } else { 72.0 };
    let margin = egui::Margin { top: 8, ..egui::Margin::ZERO };
    let hand = Panel::bottom("offers")
        .frame(egui::Frame::NONE.inner_margin(margin))
        .show_separator_line(false)
        .resizable(false)
        .exact_size(height);
    let offered = hand
        .show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| offers::ui(ui, scene, table, aiming, thumbnails))
                .inner
        })
        .inner;
    Panel::right("log")
        .frame(panel_frame(palette.field).corner_radius(6))
        .show_separator_line(false)
        .default_size(310.0)
        .size_range(200.0..=520.0)
        .show(ui, |ui| {
            const MOST_LINES: usize = 400;
            title(ui, "Log", 13.5);
            ScrollArea::vertical()
                .auto_shrink(false)
                .stick_to_bottom(true)
                .show(ui, |ui| log_ui(ui, &table.log[table.log.len().saturating_sub(MOST_LINES)..]));
        });
    let aimed = aiming.and_then(|offer| table.offers.get(offer));
    let heading = match (table.outcome, &table.question, aimed) {
        (Some(outcome), ..) => format!("{} in round {}", sentence_case(outcome), table.round),
        (_, Some(question), _) => question.clone(),
        (_, _, Some(offer)) => format!("Pick a target for {}", offer.name),
        _ => format!(
            "{}{}'s turn",
            if table.round == 0 { String::new() } else { format!("Round {} · ", table.round) },
            table.seats.iter().find(|seat| seat.is_active).map_or("", |seat| &seat.name)
        ),
    };
    let margin = egui::Margin { right: 12, ..egui::Margin::ZERO };
    let shown = egui::CentralPanel::default().frame(egui::Frame::NONE.inner_margin(margin)).show(ui, |ui| {
        let advice = split(
            ui,
            |ui| {
                title(ui, &heading, 17.0);
            },
            |ui| {
                let save = ui
                    .add_enabled(table.question.is_none(), Button::new("Save as a scenario…"))
                    .on_hover_text("It replays this fight, and expects the main numbers as they are now");
                scene.send_if(save.clicked(), || Command::New {
                    kind: "scenarios".into(),
                    start: Some(table.scenario.clone()),
                });
                scene.do_if(
                    ui.add_enabled(table.taken > 0, Button::new("Take back"))
                        .on_hover_text(crate::commands::Action::Undo.keys(ui.ctx()))
                        .clicked(),
                    crate::commands::Action::Undo,
                );
                let auto = ui
                    .add_enabled(table.advice.is_some(), Button::new("Auto"))
                    .on_hover_text("Do what the scripted policy would");
                table.advice.clone().filter(|_| auto.clicked())
            },
        );
        let board = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| seats_ui(ui, &table.seats, aimed));
        advice.or(board.inner)
    });
    aiming.take_if(|_| ui.input(|input| input.key_pressed(egui::Key::Escape)));
    shown.inner.or(offered)
}
