//! The quick sim: the matchups that the selected entry takes part in, beside the same as last saved.

use std::sync::Arc;

use dossier_content::Project;
use dossier_engine::{MatchupReport, MatchupRequest, Progress, SimOptions, Simulation, matchup_ids, simulations};
use dossier_schema::{Address, Pack};
use dossier_validator::{Checked, Checker};
use egui::{Align, Layout, RichText, ScrollArea, Ui};

use crate::commands::Command;
use crate::theme::{Palette, strong_font};
use crate::widgets::{primary_button, title};
use crate::worker::Worker;

const MAX_MATCHUPS: usize = 6;

struct Request {
    pack: Pack,
    saved: Project,
    entry: Option<Address>,
    progress: Arc<Progress>,
}

#[derive(Default)]
struct Results {
    /// Each matchup now, and as last saved.
    rows: Vec<(MatchupReport, Option<MatchupReport>)>,
    caption: String,
}

pub(crate) struct QuickSim {
    worker: Worker<Request, Option<Results>>,
    is_on: bool,
    has_errors: bool,
    progress: Arc<Progress>,
    results: Results,
}

impl QuickSim {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let mut saved_checker = Checker::default();
        let worker =
            Worker::new(context, move |request: Request| simulate(&request, &saved_checker.check(&request.saved).pack));
        Self { worker, is_on: false, has_errors: false, progress: Arc::default(), results: Results::default() }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Once asked for, it runs again after every edit.
    pub(crate) fn switch_on(&mut self) {
        self.is_on = true;
    }

    pub(crate) fn refresh(&mut self, checked: &Checked, saved: &Project, entry: Option<&Address>) {
        self.has_errors = checked.has_errors();
        if self.is_on {
            std::mem::take(&mut self.progress).cancel();
            self.worker.ask(Request {
                pack: checked.pack.clone(),
                saved: saved.clone(),
                entry: entry.cloned(),
                progress: Arc::clone(&self.progress),
            });
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if let Some(results) = self.worker.take_answer().flatten() {
            self.results = results;
        }
        ui.horizontal(|ui| {
            title(ui, "Win rates", 13.5);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                commands.extend(primary_button(ui, "Quick sim").clicked().then_some(Command::QuickSim));
                self.is_busy().then(|| ui.weak("Running…"));
            });
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if !self.is_on {
                ui.weak("Plays the saved matchups that this entry takes part in, and again after each edit.");
            }
            if self.is_on && self.has_errors {
                ui.colored_label(Palette::of(ui).bad, "The pack has errors, so these may mislead.");
            }
            self.results.rows.iter().for_each(|(now, before)| row_ui(ui, now, before.as_ref()));
            ui.label(RichText::new(&self.results.caption).small().weak());
        });
    }
}

/// `None` if a newer request took over.
fn simulate(request: &Request, saved: &Pack) -> Option<Results> {
    let compiled = |pack: &Pack, id: &str| {
        let mut wanted = MatchupRequest::default();
        wanted.matchup = Some(id.to_owned());
        simulations(pack, &wanted).ok()?.pop()
    };
    let address = request.entry.as_ref().map(ToString::to_string).unwrap_or_default();
    let takes_part = |simulation: &Simulation| {
        simulation.entries.contains(&address) || address == format!("matchups.{}", simulation.id)
    };
    let mut chosen: Vec<Simulation> =
        matchup_ids(&request.pack).filter_map(|id| compiled(&request.pack, id)).filter(takes_part).collect();
    chosen.sort_by_key(|simulation| simulation.entries.len());
    let options = SimOptions::default();
    let mut caption = format!("{} fights each. Changes are since the last save.", options.runs);
    if chosen.is_empty() {
        (chosen, caption) = match simulations(&request.pack, &MatchupRequest::default()) {
            Ok(none) if none.is_empty() => (none, "There is nothing to play yet. Add an entry under Matchups.".into()),
            Ok(defaults) => (defaults, format!("No saved matchup uses this, so these are the defaults. {caption}")),
            Err(error) => (Vec::new(), format!("Cannot set up a fight: {error}.")),
        };
    }
    let row = |simulation: &Simulation| {
        let before = compiled(saved, &simulation.id).and_then(|before| before.run(&options, &request.progress));
        Some((simulation.run(&options, &request.progress)?, before))
    };
    Some(Results { rows: chosen.iter().take(MAX_MATCHUPS).map(row).collect::<Option<_>>()?, caption })
}

fn row_ui(ui: &mut Ui, now: &MatchupReport, before: Option<&MatchupReport>) {
    let palette = Palette::of(ui);
    let change = |figure: fn(&MatchupReport) -> f64, least: f64| {
        before.map(|before| figure(now) - figure(before)).filter(|change| change.abs() >= least)
    };
    let wins_change = change(|report| report.win_rate * 100.0, 0.05);
    let rounds_change =
        change(|report| report.rounds.mean, 0.005).map(|change| format!(" ({change:+.2})")).unwrap_or_default();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(
                    RichText::new(format!("{:.1}%", now.win_rate * 100.0))
                        .font(strong_font(13.5))
                        .color(palette.strong),
                );
                wins_change.map(|change| {
                    ui.colored_label(if change > 0.0 { palette.good } else { palette.bad }, format!("{change:+.1}"))
                });
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(&now.name).truncate())
                });
            });
        });
        let (bar, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 3.0), egui::Sense::hover());
        ui.painter().rect_filled(bar, 1.0, palette.control);
        ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * now.win_rate as f32), 1.0, palette.accent);
        let [low, high] = now.win_rate_ci95.map(|bound| bound * 100.0);
        let detail = format!("{:.2} rounds{rounds_change} · 95% interval {low:.1} to {high:.1}", now.rounds.mean);
        let response = ui.label(RichText::new(&detail).small().color(if rounds_change.is_empty() {
            palette.subdued
        } else {
            palette.accent
        }));

        response.on_hover_text(
            now.highlights.iter().map(|(label, line)| format!("{label}: {line}")).collect::<Vec<_>>().join("\n"),
        );
    });
}
