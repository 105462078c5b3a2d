//! Setting an experiment up.

use std::fmt;

use dossier_engine::{Policy, matrix_axes};
use dossier_lab::{self as lab, LabOptions};
use dossier_schema::{Address, BalanceTarget, Choice, Entry, Pack, Path, sentence_case};
use egui::{DragValue, RichText, Ui};
use serde_json::Value;

use super::{Question, Tab};

use crate::scene::Scene;
use crate::widgets::{Picker, TextField, chip, choice, drop_down, icon_button, named, quiet, tabs};

/// A number that may move.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Range {
    path: String,
    low: i64,
    high: i64,
}

impl Range {
    pub(super) fn around(pack: &Pack, path: String, value: i64) -> Self {
        let [low, high] = lab::usual_range(pack, &path, value);
        Self { path, low, high }
    }
}

fn in_words(pack: &Pack, path: &str) -> String {
    Address::split(path).map_or_else(|_| path.to_owned(), |(entry, field)| lab::number_in_words(pack, &entry, &field))
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}..{}", self.path, self.low, self.high)
    }
}

const USUAL: &str = "usual";
const LAST_COMMIT: &str = "git:HEAD";

/// Laid out from the right.
pub(super) fn options_ui(ui: &mut Ui, options: &mut LabOptions) {
    ui.add(DragValue::new(&mut options.seed).prefix("Seed ").range(0..=dossier_engine::MAX_SEED));
    runs_ui(ui, options);
    policy_ui(ui, options);
}

fn runs_ui(ui: &mut Ui, options: &mut LabOptions) {
    // 0 stands for the usual number.
    let mut runs = options.runs.unwrap_or(0);
    let shown = |runs: f64, _| if runs == 0.0 { "Usual runs".to_owned() } else { format!("{runs} runs") };
    let typed = |text: &str| Some(text.trim().trim_end_matches("runs").trim().parse().unwrap_or(0.0));
    let field = DragValue::new(&mut runs).range(0..=10_000_000).speed(10.0);
    let response = ui.add(field.custom_formatter(shown).custom_parser(typed));
    named(ui, &response, "Runs");
    options.runs = (runs > 0).then_some(runs);
}

fn policy_ui(ui: &mut Ui, options: &mut LabOptions) {
    let policies = || {
        let mut policies = vec![choice(USUAL, "A target's own, or else scripted")];
        policies.extend(Policy::ALL.iter().map(|policy| choice(policy.name(), "")));
        policies
    };
    let current = format!("{} policy", sentence_case(options.policy.map_or(USUAL, Policy::name)));
    let (_, picked) = Picker::named("Policy").show(ui, drop_down(current), policies);
    if let Some(picked) = picked {
        options.policy = Policy::ALL.iter().copied().find(|policy| policy.name() == picked);
    }
}

fn metric_names(scene: &Scene<'_>) -> Vec<Choice> {
    let names =
        scene.pack.manifest.ruleset.names_at(scene.pack, BalanceTarget::KIND, &Value::Null, &Path::of("expect"));
    names.all().into_iter().map(|name| choice(&name, names.help(&name).unwrap_or_default())).collect()
}

pub(super) fn question_ui(ui: &mut Ui, scene: &Scene<'_>, question: &mut Question, tab: Tab) {
    match tab {
        Tab::Balance => targets_ui(ui, scene, question),
        Tab::Compare => baseline_ui(ui, question),
        Tab::Sweep => {
            metric_ui(ui, scene, question);
            ranges_ui(ui, scene, &mut question.ranges, 2);
        }
        Tab::Tune => {
            targets_ui(ui, scene, question);
            ranges_ui(ui, scene, &mut question.ranges, usize::MAX);
        }
        Tab::Decks => decks_ui(ui, question),
        Tab::Playtests => {}
        Tab::Impact | Tab::Combos => {
            ui.horizontal(|ui| question.only.retain(|entry| !chip(ui, &format!("Only {}", scene.name_of(entry)))));
        }
        Tab::Matrix => axis_ui(ui, scene, question),
    }
}

fn decks_ui(ui: &mut Ui, question: &mut Question) {
    ui.horizontal(|ui| {
        ui.checkbox(&mut question.leaves_gear_out, "Cards alone").on_hover_text("Looks for no gear");
        ui.checkbox(&mut question.is_thorough, "Search longer").on_hover_text("Takes five times as long");
    });
}

fn baseline_ui(ui: &mut Ui, question: &mut Question) {
    ui.horizontal(|ui| {
        ui.label("Compare with");
        for (baseline, label) in [("", "The last save"), (LAST_COMMIT, "The last commit in git")] {
            if ui.radio(question.baseline == baseline, label).clicked() {
                question.baseline = baseline.to_owned();
            }
        }
        let field = TextField {
            name: "Compare with",
            stored: if question.baseline == LAST_COMMIT { "" } else { &question.baseline },
            hint: "Or type a folder, or a built-in pack",
            width: Some(300.0),
            ..TextField::default()
        };
        let typed = field.show(ui);
        if typed.is_changed {
            question.baseline = typed.text;
        }
    });
}

fn metric_ui(ui: &mut Ui, scene: &Scene<'_>, question: &mut Question) {
    ui.horizontal(|ui| {
        ui.label("Measure");
        let button = drop_down(question.metric.as_deref().unwrap_or("win_rate"));
        let (_, picked) = Picker::named("Metric").show(ui, button, || metric_names(scene));
        if let Some(metric) = picked {
            question.metric = Some(metric);
        }
    });
}

fn axis_ui(ui: &mut Ui, scene: &Scene<'_>, question: &mut Question) {
    let axes = matrix_axes(scene.pack.manifest.ruleset);
    let names: Vec<String> = axes.iter().map(|axis| sentence_case(axis.name)).collect();
    let all: Vec<(usize, &str)> = names.iter().map(String::as_str).enumerate().collect();
    ui.horizontal(|ui| {
        ui.label("Against");
        tabs(ui, &mut question.against, &all);
    });
}

fn targets_ui(ui: &mut Ui, scene: &Scene<'_>, question: &mut Question) {
    ui.horizontal_wrapped(|ui| {
        let name_of = |id: &str| scene.name_of(&Address::new(BalanceTarget::KIND, id));
        let mut left_out = None;
        for (index, id) in question.targets.iter().enumerate() {
            let is_clicked = chip(ui, &name_of(id));
            if is_clicked {
                left_out = Some(index);
            }
        }
        if let Some(index) = left_out {
            question.targets.remove(index);
        }

        let is_everything = question.targets.is_empty() && question.expect.trim().is_empty();
        let button = drop_down(if is_everything { "All targets" } else { "Add a target" });
        let options = || {
            let all = scene.pack.ids(BalanceTarget::KIND);
            let others = all.filter(|id| question.targets.iter().all(|known| known != id));
            others.map(|id| choice(id, name_of(id))).collect()
        };
        let (_, picked) = Picker::named("Targets").show(ui, button, options);
        if let Some(target) = picked {
            question.targets.push(target);
        }

        let words = || metric_names(scene);
        let field = TextField {
            name: "Condition",
            stored: &question.expect,
            hint: "Or a condition, such as win_rate > 0.6",
            width: Some(330.0),
            is_code: true,
            words: Some(&words),
            ..TextField::default()
        };
        question.expect = field.show(ui).text;
    });
}

/// Returns whether the range should be left out.
fn range_ui(ui: &mut Ui, pack: &Pack, range: &mut Range) -> bool {
    let path = &in_words(pack, &range.path);
    ui.label(path);
    for (word, end) in [("from", &mut range.low), ("to", &mut range.high)] {
        ui.weak(word);
        let field = ui.add(DragValue::new(end).range(i32::MIN..=i32::MAX).speed(0.2));
        named(ui, &field, &format!("{path} {word}"));
    }
    icon_button(ui, "×", "Leave it as it is", &format!("Leave out {path}")).clicked()
}

fn ranges_ui(ui: &mut Ui, scene: &Scene<'_>, ranges: &mut Vec<Range>, most: usize) {
    let mut left_out = None;
    for (index, range) in ranges.iter_mut().enumerate() {
        let is_left_out = ui.horizontal(|ui| range_ui(ui, scene.pack, range)).inner;
        if is_left_out {
            left_out = Some(index);
        }
    }
    if let Some(index) = left_out {
        ranges.remove(index);
    }
    if ranges.len() >= most {
        return;
    }
    let named = |pack: &Pack, (): &()| -> Vec<(String, i64, String)> {
        let with_words = |(path, value): (String, i64)| {
            let words = format!("{}, now {value}", in_words(pack, &path));
            (path, value, words)
        };
        lab::numbers(pack).into_iter().map(with_words).collect()
    };
    let numbers = scene.derived(ui, "numbers", (), named).unwrap_or_default();
    let options = || numbers.iter().map(|(path, _, words)| choice(path, words)).collect();
    let button = quiet(RichText::new("+ A number to vary").weak());
    let (_, picked) = Picker::named("Add a number").wide().in_words().show(ui, button, options);
    let Some(path) = picked else { return };
    if ranges.iter().any(|range| range.path == path) {
        return;
    }
    if let Some((_, value, _)) = numbers.iter().find(|(known, ..)| *known == path) {
        ranges.push(Range::around(scene.pack, path, *value));
    }
}
