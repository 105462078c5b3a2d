//! The quick sim: fights that the current entry takes part in, rerun after each edit.

mod trials;

use std::sync::Arc;
use std::time::Duration;

use dossier_engine::{MatchupReport, Progress};
use dossier_schema::{Address, Severity};
use egui::{Label, RichText, ScrollArea, Ui, vec2};

use crate::analysis::Analysis;
use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::{Palette, strong_font};
use crate::widgets::{caption, icon_button, meter, split, title};
use crate::worker::Worker;
use trials::{Outcome, Results, Simulator};

const PAUSE: Duration = Duration::from_millis(90);

pub(crate) struct QuickSim {
    worker: Worker<(Arc<Analysis>, Address, Arc<Progress>), Option<Results>>,
    asked: Option<(u64, Address)>,
    progress: Arc<Progress>,
    results: Results,
}

impl QuickSim {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let mut simulator = Simulator::default();
        let simulate = move |(analysis, entry, progress): (Arc<Analysis>, Address, Arc<Progress>)| {
            simulator.run(&analysis, &entry, &progress)
        };
        Self {
            worker: Worker::patient(context, PAUSE, simulate),
            asked: None,
            progress: Arc::default(),
            results: Results::default(),
        }
    }

    /// Gives up a run that an edit has made out of date.
    pub(crate) fn cancel(&mut self) {
        self.progress.cancel();
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, entry: &Address) {
        for results in self.worker.take_answer().flatten() {
            self.results = results;
        }
        let wanted = Some((scene.analysis.revision, entry.clone()));
        let is_checked = scene.analysis.revision == scene.document.revision();
        if self.asked.as_ref().is_some_and(|(_, asked)| asked != entry) {
            self.results = Results::default();
        }
        if self.asked != wanted && is_checked {
            std::mem::take(&mut self.progress).cancel();
            self.worker.ask((Arc::clone(scene.analysis), entry.clone(), Arc::clone(&self.progress)));
            self.asked = wanted;
        }
        let is_stale = self.worker.is_busy() || !is_checked;
        split(
            ui,
            |ui| {
                title(ui, "Quick sim", 13.5);
            },
            |ui| is_stale.then(|| ui.label(RichText::new("Running…").small().weak())),
        );
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if scene.analysis.tally_of_entry(entry).is_some_and(|(_, severity)| severity == Severity::Error) {
                ui.label(
                    RichText::new("This entry has errors, so any results may mislead.")
                        .small()
                        .color(Palette::of(ui).bad),
                );
            }
            ui.set_opacity(if is_stale { 0.6 } else { 1.0 });
            for outcome in self.results.outcomes.iter() {
                outcome_ui(ui, scene, outcome);
            }
            caption(ui, &self.results.caption);
        });
    }
}

impl Drop for QuickSim {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn outcome_ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    Outcome { request, now, saved, without, round_noun, is_fight }: &Outcome,
) {
    let palette = Palette::of(ui);
    let change = |figure: fn(&MatchupReport) -> f64, least: f64| {
        saved.as_ref().map(|saved| figure(now) - figure(saved)).filter(|change| change.abs() >= least)
    };
    let wins = change(|report| report.win_rate * 100.0, 0.05);
    let rounds = change(|report| report.rounds.mean, 0.005);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
        split(
            ui,
            |ui| {
                ui.add(Label::new(&now.name).truncate());
            },
            |ui| {
                scene.send_if(
                    *is_fight && icon_button(ui, "→", "Play it by hand", &format!("Play {}", now.name)).clicked(),
                    || Command::Play(Box::new(request.clone())),
                );
                ui.label(
                    RichText::new(format!("{:.1}%", now.win_rate * 100.0))
                        .font(strong_font(13.5))
                        .color(palette.strong),
                );
                if let Some(change) = wins {
                    ui.colored_label(if change > 0.0 { palette.good } else { palette.bad }, format!("{change:+.1}"))
                        .on_hover_text("Points since the last save");
                }
            },
        );
        let bar = meter(ui, vec2(ui.available_width(), 4.0), now.win_rate as f32, palette.accent);
        if let Some(saved) = saved.as_ref().filter(|_| wins.is_some()) {
            ui.painter().vline(
                bar.left() + bar.width() * saved.win_rate as f32,
                bar.y_range().expand(2.0),
                (2.0, palette.strong),
            );
        }
        let [low, high] = now.win_rate_ci95.map(|bound| bound * 100.0);
        let without = without.map(|rate| format!(" · {:.1}% without it", rate * 100.0)).unwrap_or_default();
        let rounds_change = rounds.map(|change| format!(" ({change:+.2})")).unwrap_or_default();
        let detail = format!("{low:.1} to {high:.1}% · {:.2} {round_noun}s{rounds_change}{without}", now.rounds.mean);
        let label = ui.label(RichText::new(detail).small().color(if rounds.is_some() {
            palette.accent
        } else {
            palette.subdued
        }));
        label.on_hover_ui(|ui| {
            for (label, line) in now.highlights.iter() {
                ui.label(format!("{label}: {line}"));
            }
        });
    });
}
