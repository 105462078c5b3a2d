//! The quick sim: fights that the current entry takes part in, rerun after each edit.

mod expert;
mod trials;

use std::sync::Arc;
use std::time::Duration;

use dossier_engine::Progress;
use dossier_lab::ExpertPlay;
use dossier_schema::{Address, Severity};
use egui::{Label, RichText, ScrollArea, Ui, vec2};

use crate::analysis::Analysis;
use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::{Palette, strong_font};
use crate::widgets::{caption, icon_button, meter, split, title_line};
use crate::worker::Worker;
use expert::Expert;
use trials::{Outcome, Results, Simulator};

const PAUSE: Duration = Duration::from_millis(90);

struct Request {
    analysis: Arc<Analysis>,
    entry: Address,
    progress: Arc<Progress>,
}

/// What the worker was last asked about.
#[derive(PartialEq)]
struct Asked {
    revision: u64,
    entry: Address,
}

pub(crate) struct QuickSim {
    worker: Worker<Request, Option<Results>>,
    asked: Option<Asked>,
    progress: Arc<Progress>,
    results: Results,
    expert: Expert,
}

impl QuickSim {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let mut simulator = Simulator::default();
        let simulate = move |request: Request| simulator.run(&request.analysis, &request.entry, &request.progress);
        Self {
            worker: Worker::patient(context, PAUSE, simulate),
            asked: None,
            progress: Arc::default(),
            results: Results::default(),
            expert: Expert::new(context),
        }
    }

    /// Gives up a run that an edit has made out of date.
    pub(crate) fn cancel(&mut self) {
        self.progress.cancel();
    }

    /// Takes in new results, and starts another run if the entry or the analysis has changed.
    fn refresh(&mut self, scene: &Scene<'_>, entry: &Address) {
        if let Some(results) = self.worker.take_answer().flatten() {
            self.results = results;
        }
        if self.asked.as_ref().is_some_and(|asked| asked.entry != *entry) {
            self.results = Results::default();
        }
        let wanted = Some(Asked { revision: scene.analysis.revision, entry: entry.clone() });
        if self.asked != wanted && scene.is_checked() {
            self.cancel();
            self.progress = Arc::default();
            self.worker.ask(Request {
                analysis: Arc::clone(scene.analysis),
                entry: entry.clone(),
                progress: Arc::clone(&self.progress),
            });
            self.asked = wanted;
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, entry: &Address) {
        self.refresh(scene, entry);
        let is_stale = self.worker.is_busy() || !scene.is_checked();
        let ready = if is_stale { &[] } else { self.results.outcomes.as_slice() };
        self.expert.refresh(scene.analysis, ready, &self.progress);
        title_line(ui, "Quick sim", 13.5, |ui| {
            if is_stale {
                ui.label(RichText::new("Running…").small().weak());
            }
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if has_errors(scene.analysis, entry) {
                let warning = RichText::new("This entry has errors, so any results may mislead.");
                ui.label(warning.small().color(Palette::of(ui).bad));
            }
            ui.set_opacity(if is_stale { 0.6 } else { 1.0 });
            for outcome in &self.results.outcomes {
                ui.scope(|ui| outcome_ui(ui, scene, outcome, self.expert.play_of(outcome)));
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

fn has_errors(analysis: &Analysis, entry: &Address) -> bool {
    analysis.tally_of_entry(entry).is_some_and(|(_, severity)| severity == Severity::Error)
}

fn outcome_ui(ui: &mut Ui, scene: &Scene<'_>, outcome: &Outcome, expert: Option<ExpertPlay>) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
    let name_ui = |ui: &mut Ui| {
        ui.add(Label::new(&outcome.now.name).truncate());
    };
    split(ui, name_ui, |ui| win_rate_ui(ui, scene, outcome));
    let bar = meter(ui, vec2(ui.available_width(), 4.0), outcome.now.win_rate as f32, palette.accent);
    if outcome.win_rate_change().is_some()
        && let Some(saved) = &outcome.saved
    {
        let x = bar.left() + bar.width() * saved.win_rate as f32;
        ui.painter().vline(x, bar.y_range().expand(2.0), (2.0, palette.strong));
    }
    detail_ui(ui, outcome);
    if outcome.is_fight {
        expert_ui(ui, outcome, expert);
    }
}

/// It has its line before it has its figure, so that nothing moves when that comes.
fn expert_ui(ui: &mut Ui, outcome: &Outcome, expert: Option<ExpertPlay>) {
    let palette = Palette::of(ui);
    let Some(expert) = expert else {
        ui.label(RichText::new("An expert is playing…").small().color(palette.subdued));
        return;
    };
    let mut words = format!("An expert: {:.0}% in {} runs", expert.win_rate * 100.0, expert.runs);
    let is_pilot = expert.shows_up(outcome.now.win_rate, outcome.now.win_rate_ci95);
    if is_pilot {
        words += " · skill decides this";
    }
    let [low, high] = expert.win_rate_ci95.map(|bound| bound * 100.0);
    let color = if is_pilot { palette.accent } else { palette.subdued };
    ui.add(Label::new(RichText::new(words).small().color(color)).truncate()).on_hover_text(format!(
        "The large figure is casual play, by `scripted`. This is `search`, which wins {low:.0} to {high:.0}%. Where the two \
         are far apart, the large figure comes from its pilot, and not from the cards."
    ));
}

/// Laid out from the right.
fn win_rate_ui(ui: &mut Ui, scene: &Scene<'_>, outcome: &Outcome) {
    let palette = Palette::of(ui);
    if outcome.is_fight {
        let play = icon_button(ui, "→", "Play it by hand", &format!("Play {}", outcome.now.name));
        if play.clicked() {
            scene.send(Command::Play(Box::new(outcome.request.clone())));
        }
    }
    let win_rate = format!("{:.1}%", outcome.now.win_rate * 100.0);
    ui.label(RichText::new(win_rate).font(strong_font(13.5)).color(palette.strong));
    if let Some(change) = outcome.win_rate_change() {
        let color = if change > 0.0 { palette.good } else { palette.bad };
        ui.colored_label(color, format!("{change:+.1}")).on_hover_text("Points since the last save");
    }
}

fn detail_ui(ui: &mut Ui, outcome: &Outcome) {
    let palette = Palette::of(ui);
    let now = &outcome.now;
    let [low, high] = now.win_rate_ci95.map(|bound| bound * 100.0);
    let mut detail = format!("{low:.1} to {high:.1}% · {:.2} {}s", now.rounds.mean, outcome.round_noun);
    let rounds_change = outcome.rounds_change();
    if let Some(change) = rounds_change {
        detail += &format!(" ({change:+.2})");
    }
    if let Some(rate) = outcome.without {
        detail += &format!(" · {:.1}% without it", rate * 100.0);
    }
    let color = if rounds_change.is_some() { palette.accent } else { palette.subdued };
    ui.label(RichText::new(detail).small().color(color)).on_hover_ui(|ui| {
        for (label, line) in &now.highlights {
            ui.label(format!("{label}: {line}"));
        }
    });
}
