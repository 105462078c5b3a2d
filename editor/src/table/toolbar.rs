//! The line above the table: its columns, its groups, its totals and the simulated impact.

use std::sync::Arc;

use dossier_engine::MatchupRequest;
use dossier_exchange::sheet::Source;
use dossier_lab::{Experiment, Lab, LabOptions};
use dossier_schema::{Id, Shape};
use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, ScrollArea, Ui};

use super::formula::Formula;
use super::layout::{FormulaColumn, TableLayout, Total};
use super::query::Impacts;
use super::{Listing, Table};
use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::ROW;
use crate::widgets::{Picker, TextField, caption, choice, drop_down, fault_ui, removes};

/// Each entry is played thousands of times.
const MOST_MEASURED: usize = 300;
const IMPACT_RUNS: u64 = 400;

/// What is being typed in the menu of columns.
#[derive(Default)]
pub(super) struct ColumnsMenu {
    filter: String,
    key: String,
    formula: String,
}

impl Table {
    pub(super) fn toolbar_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing) {
        let mut layout = self.query.layout.clone();
        ui.horizontal(|ui| {
            let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            MenuButton::from_button(drop_down("Columns").min_size(egui::Vec2::ZERO)).config(stays_open).ui(ui, |ui| {
                self.columns_menu.ui(ui, listing, scene.project.model().shape(&listing.kind), &mut layout);
            });
            group_ui(ui, listing, &mut layout);
            total_ui(ui, &mut layout);
            if self.can_fill_down()
                && ui.button("Fill down").on_hover_text("Copies the top selected row into the others").clicked()
            {
                self.fill_down(scene.project);
            }
            if listing.can_have_impact {
                self.impact_ui(ui, scene, listing);
            }
        });
        scene.send_if(layout != self.query.layout, || Command::KeepLayout(listing.kind.clone(), layout));
    }

    fn impact_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listing: &Listing) {
        if !self.impacts.plain_button_ui(ui, scene, "Simulate impact") {
            return;
        }
        if listing.ids.len() > MOST_MEASURED {
            let why = format!("impact is measured for at most {MOST_MEASURED} rows at a time; narrow the filter");
            return scene.send(Command::Say(Err(why)));
        }
        let pack = scene.pack.clone();
        let project = scene.project.clone();
        let is_sound = |id: &&String| scene.pack.entry(&listing.kind, id).is_some();
        let only: Vec<String> =
            listing.ids.iter().filter(is_sound).map(|id| format!("{}.{id}", listing.kind)).collect();
        // To the lab, none would mean all.
        if only.is_empty() {
            return scene.send(Command::Say(Err("no row here can be measured; change the filter".into())));
        }
        self.impacts.start(ui, scene, move |progress| {
            // The column has no room for an expert's figure.
            let policy = Some(dossier_engine::Policy::Scripted);
            let options = LabOptions { runs: Some(IMPACT_RUNS), policy, ..LabOptions::default() };
            let lab = Lab { pack: &pack, request: &MatchupRequest::default(), options: &options, progress };
            let findings = Experiment::Impact { only }.run(&lab, &project)?;
            Ok(findings.map(|findings| impacts_in(&findings.json)))
        });
    }
}

fn impacts_in(report: &serde_json::Value) -> Impacts {
    let points = |entry: &serde_json::Value| {
        let tenths = (entry["effect"]["value"].as_f64()? * 1000.0).round();
        Some((entry["id"].as_str()?.to_owned(), tenths / 10.0))
    };
    Arc::new(report["entries"].as_array().into_iter().flatten().filter_map(points).collect())
}

fn group_ui(ui: &mut Ui, listing: &Listing, layout: &mut TableLayout) {
    const NOTHING: &str = "(no groups)";
    let label = layout.group_by.as_ref().map_or("No groups".to_owned(), |key| format!("Grouped by {key}"));
    let options = || {
        let columns = listing.columns.iter().filter(|column| !matches!(column.source, Source::Id | Source::Rules));
        std::iter::once(choice(NOTHING, "")).chain(columns.map(|column| choice(&column.key, ""))).collect()
    };
    let (_, picked) = Picker::named("Group by").show(ui, drop_down(label).min_size(egui::Vec2::ZERO), options);
    if let Some(picked) = picked {
        layout.group_by = (picked != NOTHING).then_some(picked);
    }
}

fn total_ui(ui: &mut Ui, layout: &mut TableLayout) {
    let button = drop_down(format!("Totals: {}", layout.total.label())).min_size(egui::Vec2::ZERO);
    let (_, picked) =
        Picker::named("Totals").show(ui, button, || Total::ALL.map(|total| choice(total.label(), "")).to_vec());
    if let Some(total) = Total::ALL.into_iter().find(|total| Some(total.label()) == picked.as_deref()) {
        layout.total = total;
    }
}

impl ColumnsMenu {
    fn ui(&mut self, ui: &mut Ui, listing: &Listing, shape: Shape<'_>, layout: &mut TableLayout) {
        ui.set_width(340.0);
        let filter =
            TextField { name: "Find a column", stored: &self.filter, hint: "Find a column", ..TextField::default() };
        self.filter = filter.show(ui).text;
        let wanted = self.filter.trim().to_lowercase();
        let height = ROW * 10.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for column in
                listing.all_columns.iter().filter(|column| column.source != Source::Id && column.key.contains(&wanted))
            {
                ui.horizontal(|ui| {
                    let mut is_shown = listing.columns.iter().any(|shown| shown.key == column.key);
                    let tick = ui.checkbox(&mut is_shown, &column.key);
                    crate::widgets::named(ui, &tick, &format!("Show {}", column.key));
                    if tick.on_hover_text(column.help(shape)).changed() {
                        layout.show(&column.key, is_shown);
                    }
                    let is_formula = layout.formulas.iter().any(|known| known.key == column.key);
                    if is_formula && removes(ui, "Delete this column", &format!("Delete the column {}", column.key)) {
                        layout.formulas.retain(|known| known.key != column.key);
                    }
                });
            }
        });
        ui.separator();
        self.formula_ui(ui, listing, shape, layout);
    }

    fn formula_ui(&mut self, ui: &mut Ui, listing: &Listing, shape: Shape<'_>, layout: &mut TableLayout) {
        caption(ui, "A new column, worked out from the others");
        let words = || listing.all_columns.iter().map(|column| choice(&column.key, "column")).collect();
        let is_entered = ui.horizontal(|ui| {
            let key = TextField {
                name: "Its heading",
                stored: &self.key,
                hint: "Heading",
                width: Some(96.0),
                ..TextField::default()
            };
            self.key = key.show(ui).text;
            ui.label("=");
            let formula = TextField {
                name: "Its formula",
                stored: &self.formula,
                hint: "damage / cost",
                is_code: true,
                words: Some(&words),
                ..TextField::default()
            };
            let typed = formula.show(ui);
            self.formula = typed.text;
            typed.is_entered
        });
        if self.formula.trim().is_empty() {
            return;
        }
        let stem = Id::from_name(&self.key).map_or("worked_out".to_owned(), |id| id.0);
        let key = crate::blank::unused(&stem, |key| listing.all_columns.iter().any(|column| column.key == key));
        let formula = self.formula.trim().trim_start_matches('=').to_owned();
        if let Err(why) = Formula::new(&formula, &listing.all_columns, shape) {
            return fault_ui(ui, &why);
        }
        if ui.add(Button::new("Add the column")).clicked() || is_entered.inner {
            layout.formulas.push(FormulaColumn { key, formula });
            *self = Self::default();
            ui.close();
        }
    }
}
