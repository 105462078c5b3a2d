//! Setting an experiment up.

use std::fmt;

use dossier_engine::lab::{self, LabOptions};
use dossier_engine::{MatchupRequest, Policy, matrix_axes};
use dossier_schema::{Address, BalanceTarget, Choice, Entry, Path, sentence_case};
use egui::{DragValue, RichText, Ui};
use serde_json::Value;

use super::{Question, Tab};
use crate::playtest::additions_ui;
use crate::scene::Scene;
use crate::widgets::{Picker, TextField, chip, choice, drop_down, icon_button, named, quiet, tabs};

/// A number that may move.
#[derive(Clone)]
pub(super) struct Range {
    path: String,
    low: i64,
    high: i64,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}..{}", self.path, self.low, self.high)
    }
}

const USUAL: &str = "usual";

/// Laid out from the right.
pub(super) fn options_ui(ui: &mut Ui, options: &mut LabOptions) {
    ui.add(DragValue::new(&mut options.seed).prefix("Seed ").range(0..=1_000_000));
    let mut runs = options.runs.unwrap_or(0);
    let shown = |runs: f64, _| if runs == 0.0 { "Usual runs".to_owned() } else { format!("{runs} runs") };
    let typed = |text: &str| Some(text.trim().trim_end_matches("runs").trim().parse().unwrap_or(0.0));
    let field = ui
        .add(DragValue::new(&mut runs).range(0..=10_000_000).speed(10.0).custom_formatter(shown).custom_parser(typed));
    named(ui, &field, "Runs");
    options.runs = Some(runs).filter(|&runs| runs > 0);
    let policies = || {
        [choice(USUAL, "A target's own, or else scripted")]
            .into_iter()
            .chain(Policy::ALL.iter().map(|policy| choice(policy.name(), "")))
            .collect()
    };
    let current = format!("{} policy", sentence_case(options.policy.map_or(USUAL, Policy::name)));
    if let (_, Some(picked)) = Picker::named("Policy").show(ui, drop_down(current), policies) {
        options.policy = Policy::ALL.iter().copied().find(|policy| policy.name() == picked);
    }
}

pub(super) fn matchup_ui(ui: &mut Ui, scene: &Scene<'_>, request: &mut MatchupRequest, takes_a_matchup: bool) {
    const ANY: &str = "any";
    ui.horizontal_wrapped(|ui| {
        let name_of = |id: &str| scene.name_of(&Address::new("matchups", id));
        let options = || {
            [choice(ANY, "Leave it to the experiment")]
                .into_iter()
                .chain(scene.pack.ids("matchups").map(|id| choice(id, name_of(id))))
                .collect()
        };
        let unnamed =
            if request.players.is_empty() && request.enemies.is_empty() { "Any matchup" } else { "Your own sides" };
        if takes_a_matchup
            && let (_, Some(picked)) = Picker::named("Matchup").show(
                ui,
                drop_down(request.matchup.as_deref().map_or(unnamed.into(), name_of)),
                options,
            )
        {
            request.matchup = Some(picked).filter(|picked| picked != ANY);
            request.players = Vec::new();
            request.enemies = Vec::new();
        }
        additions_ui(ui, scene, request);
    });
}

fn metric_names(scene: &Scene<'_>) -> Vec<Choice> {
    let names =
        scene.pack.manifest.ruleset.names_at(scene.pack, BalanceTarget::KIND, &Value::Null, &Path::of("expect"));
    names.all().into_iter().map(|name| choice(&name, names.help(&name).unwrap_or_default())).collect()
}

pub(super) fn question_ui(ui: &mut Ui, scene: &Scene<'_>, question: &mut Question, tab: Tab) {
    match tab {
        Tab::Balance => targets_ui(ui, scene, question),
        Tab::Compare => {
            let hint = "The last save; or type git:HEAD, a folder or a built-in pack";
            let field = TextField {
                name: "Compare with",
                stored: &question.baseline,
                hint,
                width: Some(420.0),
                ..TextField::default()
            };
            question.baseline = ui
                .horizontal(|ui| {
                    ui.label("Compare with");
                    field.show(ui).text
                })
                .inner;
        }
        Tab::Sweep => {
            let current = question.metric.as_deref().unwrap_or("win_rate");
            let picked = ui.horizontal(|ui| {
                ui.label("Measure");
                Picker::named("Metric").show(ui, drop_down(current), || metric_names(scene)).1
            });
            question.metric = picked.inner.or(question.metric.take());
            ranges_ui(ui, scene, &mut question.ranges, 2);
        }
        Tab::Tune => {
            targets_ui(ui, scene, question);
            ranges_ui(ui, scene, &mut question.ranges, usize::MAX);
        }
        Tab::Impact => {}
        Tab::Matrix => {
            let names: Vec<String> =
                matrix_axes(scene.pack.manifest.ruleset).iter().map(|axis| sentence_case(axis.name)).collect();
            ui.horizontal(|ui| {
                ui.label("Against");
                tabs(ui, &mut question.against, &names.iter().map(String::as_str).enumerate().collect::<Vec<_>>())
            });
        }
    }
}

fn targets_ui(ui: &mut Ui, scene: &Scene<'_>, question: &mut Question) {
    ui.horizontal_wrapped(|ui| {
        let name_of = |id: &str| scene.name_of(&Address::new(BalanceTarget::KIND, id));
        let words = || metric_names(scene);
        let hint = "Or a condition, such as win_rate > 0.6";
        question.targets.retain(|id| !chip(ui, &name_of(id)));
        let label = if question.targets.is_empty() && question.expect.trim().is_empty() {
            "All targets"
        } else {
            "Add a target"
        };
        let options = || {
            scene
                .pack
                .ids(BalanceTarget::KIND)
                .filter(|id| question.targets.iter().all(|known| known != id))
                .map(|id| choice(id, name_of(id)))
                .collect()
        };
        let picked = Picker::named("Targets").show(ui, drop_down(label), options).1;
        question.targets.extend(picked);
        question.expect = TextField {
            name: "Condition",
            stored: &question.expect,
            hint,
            width: Some(330.0),
            is_code: true,
            words: Some(&words),
            ..TextField::default()
        }
        .show(ui)
        .text;
    });
}

fn ranges_ui(ui: &mut Ui, scene: &Scene<'_>, ranges: &mut Vec<Range>, most: usize) {
    ranges.retain_mut(|Range { path, low, high }| {
        let row_ui = |ui: &mut Ui| {
            ui.monospace(&*path);
            for (word, end) in [("from", low), ("to", high)] {
                ui.weak(word);
                let field = ui.add(DragValue::new(end).range(i32::MIN..=i32::MAX).speed(0.2));
                named(ui, &field, &format!("{path} {word}"));
            }
            !icon_button(ui, "×", "Leave it as it is", &format!("Leave out {path}")).clicked()
        };
        ui.horizontal(row_ui).inner
    });
    if ranges.len() >= most {
        return;
    }
    let numbers = scene.derived(ui, "numbers", (), |pack, ()| lab::numbers(pack)).unwrap_or_default();
    let options = || numbers.iter().map(|(path, value)| choice(path, value.to_string())).collect();
    let picked =
        Picker::named("Add a number").wide().show(ui, quiet(RichText::new("+ A number to vary").weak()), options).1;
    if let Some((path, value)) =
        numbers.iter().find(|(path, _)| Some(path) == picked.as_ref() && ranges.iter().all(|range| range.path != *path))
    {
        let [low, high] = lab::usual_range(scene.pack, path, *value);
        ranges.push(Range { path: path.clone(), low, high });
    }
}
