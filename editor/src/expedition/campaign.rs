//! The campaign's page: a state on one side, and on the other what comes of it.

use std::collections::HashMap;

use dossier_engine::expedition::campaign::{Dial, Staging};
use dossier_schema::expedition::campaign::{Campaign, Meter, MeterScope, StoryEvent, Teammate};
use dossier_schema::{Address, Entry};
use egui::{Frame, Grid, Margin, Panel, RichText, ScrollArea, Ui, vec2};

use super::runs::Runs;
use super::state::StateControls;
use super::{hub, terminal};
use crate::scene::Scene;
use crate::widgets::{empty_state, quiet, split, tabs, title};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Board,
    Shop,
    Events,
    Simulation,
}

/// One state serves the page and each event's preview.
#[derive(Default)]
pub(crate) struct Desk {
    state: StateControls,
    stagings: HashMap<String, Staging>,
    tab: Tab,
    draw: u64,
    runs: Runs,
}

impl Desk {
    pub(crate) fn preview_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, entry: &Address) -> bool {
        let is_event = entry.kind == StoryEvent::KIND;
        if is_event {
            terminal::ui(ui, scene, entry, self.stagings.entry(entry.id.clone()).or_default(), &mut self.state);
        }
        is_event
    }

    pub(crate) fn campaign_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if scene.project.entry(&Address::new(Campaign::KIND, Campaign::ID)).is_none() {
            return empty_state(
                ui,
                "This pack has no campaign",
                "Add an entry under Campaigns, or extend a pack that has one.",
                |_| {},
            );
        }
        let frame = Frame::NONE.inner_margin(Margin { left: 12, ..Margin::ZERO });
        Panel::right("campaign state").frame(frame).resizable(false).exact_size(312.0).show(ui, |ui| {
            title(ui, "State", 13.5);
            self.state.situation_ui(ui, scene);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.state_ui(ui, scene));
        });
        egui::CentralPanel::default().frame(Frame::NONE.inner_margin(Margin { right: 8, ..Margin::ZERO })).show(
            ui,
            |ui| {
                let all = [
                    (Tab::Board, "Board"),
                    (Tab::Shop, "Shop"),
                    (Tab::Events, "Eligible events"),
                    (Tab::Simulation, "Simulation"),
                ];
                split(
                    ui,
                    |ui| {
                        title(ui, "Campaign", 20.0);
                    },
                    |ui| {
                        tabs(ui, &mut self.tab, &all);
                        self.draw += u64::from(
                            matches!(self.tab, Tab::Board | Tab::Shop) && ui.add(quiet("Draw again")).clicked(),
                        );
                    },
                );
                ui.separator();
                let premise = &self.state.premise;
                ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| {
                    ui.set_max_width(ui.available_width() - 12.0);
                    match self.tab {
                        Tab::Board => hub::board_ui(ui, scene, premise, self.draw + 1),
                        Tab::Shop => hub::shop_ui(ui, scene, premise, self.draw + 1),
                        Tab::Events => hub::events_ui(ui, scene, premise),
                        Tab::Simulation => self.runs.ui(ui, scene, premise),
                    }
                });
            },
        );
    }

    fn state_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        const MOST_METERS: usize = 2;
        ui.set_max_width(ui.available_width() - 12.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let meters = |of| scene.pack.all::<Meter>().filter(move |meter| meter.of == of);
        let own = meters(MeterScope::Teammate).take(MOST_METERS).map(|meter| (&*meter.name, &*meter.id));
        let columns: Vec<(&str, &str)> = [("Out", "deployed")]
            .into_iter()
            .chain(own)
            .chain([("Minor", "minor_injuries"), ("Serious", "serious_injuries")])
            .collect();
        let in_grid: Vec<String> = scene
            .pack
            .ids(Teammate::KIND)
            .flat_map(|who| columns.iter().map(move |(_, what)| format!("{who}.{what}")))
            .collect();
        let mut listed: Vec<String> = ["mission", "gold", "supplies"].map(str::to_owned).into();
        listed.extend(meters(MeterScope::Campaign).map(|meter| meter.id.to_string()));
        let Some(dials) = self.state.dials(ui, scene, "page", [in_grid.clone(), listed].concat()) else { return };
        Grid::new("roster").spacing(vec2(5.0, 2.0)).min_col_width(28.0).show(ui, |ui| {
            for heading in std::iter::once("").chain(columns.iter().map(|(heading, _)| *heading)) {
                ui.label(RichText::new(heading).small().weak());
            }
            ui.end_row();
            for teammate in scene.pack.all::<Teammate>() {
                ui.label(&*teammate.name);
                for name in columns.iter().map(|(_, what)| format!("{}.{what}", teammate.id)) {
                    if let Some(dial) = dials.iter().find(|dial| dial.name == name) {
                        self.state.control_ui(ui, scene, dial);
                    }
                }
                ui.end_row();
            }
        });
        ui.separator();
        self.state.list_ui(
            ui,
            scene,
            &dials.iter().filter(|dial| !in_grid.contains(&dial.name)).collect::<Vec<&Dial>>(),
        );
    }
}
