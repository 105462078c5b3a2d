//! The Play page: a campaign or one contract, by hand, with the pack as it is now.

mod between;
mod setup;

use dossier_engine::{Decision, MatchupRequest, Playtest, Policy, Stretch, Table};
use dossier_schema::{count_of, sentence_case};
use egui::{Button, CentralPanel, Frame, Margin, RichText, ScrollArea, Slider, Ui};

use crate::commands::Action;
use crate::playtest::{self, Sitting, link_ui, saves};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::thumbnails::Thumbnails;
use crate::widgets::{Picker, choice, drop_down, empty_state, named, sentence, title_line};

const STRETCHES: [(Stretch, &str, &str); 4] = [
    (Stretch::Decision, "One step", "Let the policy make this decision"),
    (Stretch::Fight, "The fight", "Let the policy play to the end of this fight, or of the next"),
    (Stretch::Expedition, "To the hub", "Let the policy play until the squad is next at the hub"),
    (Stretch::Game, "To the end", "Let the policy play the rest"),
];

#[derive(Default)]
pub(crate) struct PlayPage {
    policy: Policy,
    shows_secrets: bool,
}

impl PlayPage {
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, sitting: &mut Sitting, thumbnails: &mut Thumbnails) {
        if sitting.unplayed().request == MatchupRequest::default() {
            let fresh = Playtest { request: setup::whole_campaign(), ..sitting.unplayed() };
            sitting.start(saves::kept(ui, scene).unwrap_or(fresh));
        }
        if let Some(loaded) = sitting.saves.take_loaded() {
            sitting.start(loaded);
        }
        if let Some(save) = sitting.take_fresh_save() {
            saves::keep(ui, scene, &save);
        }
        let mut wanted = sitting.unplayed();
        title_line(ui, "Play", 20.0, |ui| {
            sitting.saves.ui(ui, scene, sitting.table.as_ref().and_then(|table| table.as_ref().ok()));
            ui.checkbox(&mut self.shows_secrets, "Author's view").on_hover_text("Show what players never see");
            setup::ui(ui, scene, &mut wanted);
        });
        if wanted != sitting.unplayed() {
            sitting.start(wanted);
        }
        ui.horizontal(|ui| self.controls_ui(ui, scene, sitting));
        ui.separator();

        let (made, _) = sitting.progress();
        let decision = match &sitting.table {
            Some(Ok(table)) => {
                if sitting.is_up_to_date() {
                    changes_ui(ui, table, made);
                }
                self.table_ui(ui, scene, table, &mut sitting.aiming, thumbnails)
            }
            Some(Err(error)) => {
                empty_state(ui, "This cannot be played yet", &sentence(&error.to_string()), |_| {});
                None
            }
            None => None,
        };
        if let Some(decision) = decision {
            sitting.decide(decision);
        }
        sitting.keep_up(scene);
    }

    fn controls_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, sitting: &mut Sitting) {
        let back = ui.add_enabled(sitting.can_undo(), Button::new("Take back"));
        scene.do_if(back.on_hover_text(Action::Undo.keys(ui.ctx())).clicked(), Action::Undo);
        let (mut position, last) = sitting.progress();
        ui.spacing_mut().slider_width = (ui.available_width() - 690.0).clamp(60.0, 420.0);
        let timeline = ui.add_enabled(last > 0, Slider::new(&mut position, 0..=last.max(1)).trailing_fill(true));
        named(ui, &timeline, "Decisions made");
        if timeline.on_hover_text("Wind the game back and forth, by decisions").changed() {
            sitting.wind_to(position);
        }

        ui.separator();
        let policies = || Policy::ALL.iter().map(|policy| choice(policy.name(), "")).collect();
        let button = drop_down(format!("Hand to {}", self.policy.name()));
        let (_, picked) = Picker::named("Policy").show(ui, button, policies);
        if let Some(&policy) = Policy::ALL.iter().find(|policy| Some(policy.name()) == picked.as_deref()) {
            self.policy = policy;
        }
        let is_going_on = matches!(&sitting.table, Some(Ok(table)) if table.outcome.is_none());
        for (stretch, label, help) in STRETCHES {
            if ui.add_enabled(is_going_on, Button::new(label)).on_hover_text(help).clicked() {
                sitting.hand_over(self.policy, stretch);
            }
        }
        if sitting.is_busy() {
            ui.spinner();
        }
    }

    fn table_ui(
        &self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        table: &Table,
        aiming: &mut Option<usize>,
        thumbnails: &mut Thumbnails,
    ) -> Option<Decision> {
        let is_fight = table.view.phase == "fight";
        let mut decision = None;
        if is_fight {
            playtest::hand_panel(ui, table).show(ui, |ui| {
                let hand = ScrollArea::vertical().auto_shrink(false);
                decision = hand.show(ui, |ui| playtest::offers_ui(ui, scene, table, aiming, thumbnails)).inner;
            });
        }
        playtest::log_panel_ui(ui, if self.shows_secrets { &table.log } else { &table.players_log });
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            *aiming = None;
        }

        let aimed = aiming.and_then(|offer| table.offers.get(offer));
        let frame = Frame::NONE.inner_margin(Margin { right: 12, ..Margin::ZERO });
        CentralPanel::default().frame(frame).show(ui, |ui| {
            let heading = match table.outcome {
                Some(outcome) => format!("The game is over: {}", sentence_case(outcome)),
                None => playtest::heading(table, aimed),
            };
            title_line(ui, &heading, 17.0, |ui| {
                if let Some(entry) = &table.view.source {
                    let name = RichText::new(scene.name_of(entry)).color(Palette::of(ui).accent);
                    link_ui(ui, scene, name, Some(entry));
                }
            });
            ScrollArea::vertical().id_salt(table.view.phase).auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 10.0);
                let picked = if is_fight {
                    let target = playtest::seats_ui(ui, scene, &table.view.seats, aimed);
                    between::lists_ui(ui, scene, table.view.lists.iter().filter(|list| list.kind == "briefing"));
                    target
                } else {
                    between::ui(ui, scene, table, thumbnails)
                };
                decision = picked.or(decision.take());
                if self.shows_secrets {
                    between::lists_ui(ui, scene, table.secrets.iter());
                }
            });
        });
        decision
    }
}

/// Says what an edit to the pack has done to the game.
fn changes_ui(ui: &mut Ui, table: &Table, made: usize) {
    let mut remarks = Vec::new();
    if table.refought > 0 {
        remarks
            .push(format!("{} went otherwise, and scripted play finished the job.", count_of(table.refought, "fight")));
    }
    if table.taken < made {
        remarks.push(format!(
            "The game goes on from decision {} of {made}, as the next no longer fits. Undo the edit to have them all back.",
            table.taken
        ));
    }
    if !remarks.is_empty() {
        ui.colored_label(Palette::of(ui).accent, format!("The pack has changed. {}", remarks.join(" ")));
    }
}
