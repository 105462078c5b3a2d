//! Starting an experiment from a number, wherever it is shown.

use dossier_schema::{Address, Pack, Path};
use egui::Ui;

use super::controls::Range;
use super::{LabPage, Question, Tab};
use crate::commands::{Aim, Command, ExperimentStart};
use crate::page::Page;
use crate::scene::Scene;

const EVEN_FIGHT: &str = "win_rate > 0.4 and win_rate < 0.6";

/// The items of a number's menu.
pub(crate) fn number_menu_ui(ui: &mut Ui, scene: &Scene<'_>, entry: &Address, field: &Path, number: i64) {
    if !crate::games::has_page(scene.project.manifest().ruleset, &Page::Lab) {
        return;
    }
    let has_impact = scene.cached(ui, "has impact", entry.clone(), || {
        dossier_engine::candidates(scene.pack).iter().any(|candidate| candidate.entry == *entry)
    });
    let items = [
        ("Sweep this number", Aim::Sweep),
        ("Tune it to meet the targets", Aim::MeetTargets),
        ("Tune it for an even fight", Aim::EvenFight),
        ("Measure this entry's impact", Aim::Impact),
    ];
    for (label, aim) in items.into_iter().filter(|(_, aim)| *aim != Aim::Impact || *has_impact) {
        if ui.add(egui::Button::new(label).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
            scene.send(Command::Experiment(ExperimentStart {
                aim,
                entry: entry.clone(),
                field: field.clone(),
                number,
            }));
        }
    }
}

impl LabPage {
    /// It runs as soon as the page is shown.
    pub(crate) fn set_up(&mut self, pack: &Pack, shortcut: ExperimentStart) {
        let ExperimentStart { aim, entry, field, number } = shortcut;
        let range = Range::around(pack, format!("{entry}.{field}"), number);
        let (tab, expect) = match aim {
            Aim::Sweep => (Tab::Sweep, ""),
            Aim::MeetTargets => (Tab::Tune, ""),
            Aim::EvenFight => (Tab::Tune, EVEN_FIGHT),
            Aim::Impact => (Tab::Impact, ""),
        };
        let only = if tab == Tab::Impact { vec![entry] } else { Vec::new() };
        let options = self.question.options;
        self.question =
            Question { ranges: vec![range], only, expect: expect.to_owned(), options, ..Question::default() };
        self.tab = tab;
        self.viewer = None;
        self.is_starting = true;
    }
}
