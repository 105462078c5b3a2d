//! The bottom panel: the problems, and beside them the scenarios or an entry's usages.

mod problems;
mod scenarios;
mod usages;

use egui::{ScrollArea, Ui};

pub(crate) use problems::{font_button_ui, reveal};
pub(crate) use usages::{Usage, Usages, usage_ui, usages_of};

use crate::scene::Scene;
use crate::theme::ROW;
use scenarios::Scenarios;

pub(crate) struct Findings {
    pub scenarios: Scenarios,
    pub usages: Usages,
}

impl Findings {
    pub(crate) fn new(context: &egui::Context) -> Self {
        Self { scenarios: Scenarios::new(context), usages: Usages::new(context) }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        ui.set_min_height(ui.available_height());
        let frame = egui::Frame::NONE.inner_margin(egui::Margin { left: 12, ..egui::Margin::ZERO });
        let width = ui.available_width() * 0.42;
        let side = egui::Panel::right("scenarios").frame(frame).resizable(false).exact_size(width);
        side.show(ui, |ui| {
            if self.usages.is_open() {
                self.usages.ui(ui, scene);
            } else {
                self.scenarios.ui(ui, scene);
            }
        });
        egui::CentralPanel::no_frame().show(ui, |ui| problems::ui(ui, scene));
    }
}

fn list_ui(ui: &mut Ui, name: &str, length: usize, mut row: impl FnMut(&mut Ui, usize)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(ROW);
    list.show_rows(ui, ROW, length, |ui, visible| {
        for index in visible {
            row(ui, index);
        }
    });
}
