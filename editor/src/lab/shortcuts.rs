//! Starting an experiment from a number, wherever it is shown.

use dossier_schema::{Address, Path};
use egui::Ui;

use super::controls::Range;
use super::{LabPage, Question, Tab};
use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;

const EVEN_FIGHT: &str = "win_rate > 0.4 and win_rate < 0.6";

/// An experiment that is all set up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shortcut {
    tab: Tab,
    range: Range,
    entry: Address,
    expect: &'static str,
}

/// The items of a number's menu.
pub(crate) fn number_menu_ui(ui: &mut Ui, scene: &Scene<'_>, entry: &Address, field: &Path, number: i64) {
    if !crate::games::has_page(scene.project.manifest().ruleset, &Page::Lab) {
        return;
    }
    let has_impact = scene.cached(ui, "has impact", entry.clone(), || {
        dossier_engine::candidates(scene.pack).iter().any(|candidate| candidate.entry == *entry)
    });
    let items = [
        ("Sweep this number", Tab::Sweep, ""),
        ("Tune it to meet the targets", Tab::Tune, ""),
        ("Tune it for an even fight", Tab::Tune, EVEN_FIGHT),
        ("Measure this entry's impact", Tab::Impact, ""),
    ];
    for (label, tab, expect) in items.into_iter().filter(|(_, tab, _)| *tab != Tab::Impact || *has_impact) {
        if ui.add(egui::Button::new(label).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
            let range = Range::around(scene.pack, format!("{entry}.{field}"), number);
            scene.send(Command::Experiment(Shortcut { tab, range, entry: entry.clone(), expect }));
        }
    }
}

impl LabPage {
    /// It runs as soon as the page is shown.
    pub(crate) fn set_up(&mut self, shortcut: Shortcut) {
        let Shortcut { tab, range, entry, expect } = shortcut;
        let only = if tab == Tab::Impact { vec![entry] } else { Vec::new() };
        let options = self.question.options;
        self.question =
            Question { ranges: vec![range], only, expect: expect.to_owned(), options, ..Question::default() };
        self.tab = tab;
        self.viewer = None;
        self.is_starting = true;
    }
}
