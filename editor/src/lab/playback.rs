//! Any run of a matchup, an action at a time.

use dossier_engine::{Playback, Progress, SetupError, simulations};
use dossier_lab::report::{RunLink, write_runs};
use dossier_schema::count_of;
use egui::{DragValue, Key, Panel, ScrollArea, Slider, Ui};

use crate::commands::Command;
use crate::dialogs::{FileTask, Pick};
use crate::playtest::seats_ui;
use crate::scene::Scene;
use crate::widgets::{caption, fault_ui, icon_button, log_ui, named, quiet, split, title};

pub(super) struct Viewer {
    link: RunLink,
    step: usize,
}

impl Viewer {
    pub(super) fn new(link: RunLink) -> Self {
        Self { link, step: 0 }
    }

    /// Returns whether it should close.
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> bool {
        let shot = scene.derived(ui, "playback", self.link.clone(), |pack, link| {
            let simulation =
                simulations(pack, &link.request)?.pop().ok_or_else(|| SetupError::no_matchup("that fight is gone"))?;
            Ok::<_, SetupError>((simulation.playback(&link.options, link.run), simulation.name))
        });
        let mut is_closed = false;
        let run = self.link.run;
        let heading_ui = |ui: &mut Ui| {
            is_closed = ui.button("← Results").clicked();
            title(ui, shot.as_deref().and_then(|shot| shot.as_ref().ok()).map_or("", |(_, name)| name), 17.0);
        };
        split(ui, heading_ui, |ui| self.runs_ui(ui, scene));
        if run != self.link.run {
            self.step = 0;
        }
        match shot.as_deref() {
            Some(Ok((playback, _))) => self.playback_ui(ui, scene, playback),
            Some(Err(error)) => fault_ui(ui, &error.to_string()),
            None => {}
        }
        is_closed
    }

    /// Laid out from the right.
    fn runs_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if ui.add(quiet("Save every run…")).clicked() {
            let pack = scene.pack.clone();
            let link = self.link.clone();
            let write = move |file: &std::path::Path| {
                let all = simulations(&pack, &link.request).map_err(|error| error.to_string())?;
                write_runs(
                    file,
                    &all.iter().map(|simulation| (simulation, link.options)).collect::<Vec<_>>(),
                    &Progress::default(),
                )
                .map_err(|error| error.to_string())
            };
            scene.send(Command::Ask(FileTask::writing(
                "Save every run",
                "A CSV file with one line for each run.",
                Pick::NewFile,
                "dist/runs.csv",
                dossier_lab::report::is_runs_report,
                write,
            )));
        }
        let RunLink { run, first_runs, options, .. } = &mut self.link;
        let field = ui.add(DragValue::new(run).prefix("Run ").range(1..=options.runs).speed(0.2));
        named(ui, &field, "Run number");
        for (outcome, first) in first_runs.iter().rev() {
            if ui.selectable_label(run == first, format!("First {outcome}")).clicked() {
                *run = *first;
            }
        }
    }

    fn playback_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, playback: &Playback) {
        const MOST_LINES: usize = 200;
        let Some(last) = playback.steps.len().checked_sub(1) else { return };
        let pressed =
            |ui: &Ui, key| ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(key));
        ui.horizontal(|ui| {
            let back = icon_button(ui, "←", "One step back", "Previous step").clicked() || pressed(ui, Key::ArrowLeft);
            let on = icon_button(ui, "→", "One step on", "Next step").clicked() || pressed(ui, Key::ArrowRight);
            self.step = (self.step + usize::from(on)).saturating_sub(back.into()).min(last);
            ui.spacing_mut().slider_width = (ui.available_width() - 360.0).max(120.0);
            let slider = ui.add(Slider::new(&mut self.step, 0..=last).show_value(false).trailing_fill(true));
            named(ui, &slider, "Step");
            ui.label(format!("Step {} of {last}, round {}", self.step, playback.steps[self.step].round));
            caption(
                ui,
                format!("Ends in a {}, after {}", playback.outcome, count_of(playback.steps[last].round, "round")),
            );
        });
        ui.separator();
        let frame = &playback.steps[self.step];
        let before = self.step.checked_sub(1).map_or(0, |step| playback.steps[step].lines);
        Panel::right("playback log")
            .frame(egui::Frame::NONE.inner_margin(egui::Margin { left: 12, ..Default::default() }))
            .default_size(380.0)
            .show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                    ui.scope(|ui| {
                        ui.set_opacity(0.55);
                        if before > 0 {
                            log_ui(ui, &playback.log[before.saturating_sub(MOST_LINES)..before]);
                        }
                    });
                    log_ui(ui, &playback.log[before.max(frame.lines.saturating_sub(MOST_LINES))..frame.lines]);
                });
            });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 12.0);
            seats_ui(ui, scene, &frame.seats, None)
        });
    }
}
