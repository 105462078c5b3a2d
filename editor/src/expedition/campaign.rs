//! The campaign's page: a state on one side, and on the other what comes of it.

use std::collections::HashMap;

use dossier_engine::expedition::campaign::{EventSetup, StateValue, bark_passages, contract_passages};
use dossier_schema::expedition::campaign::{Bark, Campaign, Contract, Meter, MeterScope, StoryEvent, Teammate};
use dossier_schema::{Address, Entry, Pack};
use egui::{Frame, Grid, Margin, Panel, RichText, ScrollArea, Ui, vec2};

use super::runs::Runs;
use super::state::StateControls;
use super::{hub, passages, terminal};
use crate::scene::Scene;
use crate::widgets::{empty_state, quiet, tabs, title, title_line};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Board,
    Shop,
    Events,
    Simulation,
}

const TABS: [(Tab, &str); 4] =
    [(Tab::Board, "Board"), (Tab::Shop, "Shop"), (Tab::Events, "Eligible events"), (Tab::Simulation, "Simulation")];

/// Something that can be set for each teammate.
struct RosterColumn<'p> {
    heading: &'p str,
    key: &'p str,
}

impl RosterColumn<'_> {
    fn value_name(&self, teammate: &str) -> String {
        format!("{teammate}.{}", self.key)
    }
}

fn roster_columns(pack: &Pack) -> Vec<RosterColumn<'_>> {
    const MOST_METERS: usize = 2;
    let mut columns = vec![RosterColumn { heading: "Out", key: "deployed" }];
    for meter in pack.all::<Meter>().filter(|meter| meter.of == MeterScope::Teammate).take(MOST_METERS) {
        columns.push(RosterColumn { heading: &meter.name, key: &meter.id });
    }
    columns.push(RosterColumn { heading: "Minor", key: "minor_injuries" });
    columns.push(RosterColumn { heading: "Serious", key: "serious_injuries" });
    columns
}

/// One state serves the page and each event's preview.
#[derive(Default)]
pub(crate) struct CampaignPage {
    state: StateControls,
    stagings: HashMap<String, EventSetup>,
    tab: Tab,
    /// How many times the board and the shop have been drawn again.
    redraws: u64,
    runs: Runs,
}

impl CampaignPage {
    pub(crate) fn preview_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, entry: &Address) -> bool {
        match entry.kind.as_str() {
            StoryEvent::KIND => {
                let setup = self.stagings.entry(entry.id.clone()).or_default();
                terminal::ui(ui, scene, entry, setup, &mut self.state);
            }
            Contract::KIND => passages::ui(ui, scene, entry, &mut self.state, contract_passages),
            Bark::KIND => passages::ui(ui, scene, entry, &mut self.state, bark_passages),
            _ => return false,
        }
        true
    }

    pub(crate) fn campaign_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        if scene.project.entry(&Address::new(Campaign::KIND, Campaign::ID)).is_none() {
            let guidance = "Add an entry under Campaigns, or extend a pack that has one.";
            empty_state(ui, "This pack has no campaign", guidance, |_| {});
            return;
        }
        let state_frame = Frame::NONE.inner_margin(Margin { left: 12, ..Margin::ZERO });
        Panel::right("campaign state").frame(state_frame).resizable(false).exact_size(312.0).show(ui, |ui| {
            title(ui, "State", 13.5);
            self.state.situation_ui(ui, scene);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.state_ui(ui, scene));
        });
        let tabs_frame = Frame::NONE.inner_margin(Margin { right: 8, ..Margin::ZERO });
        egui::CentralPanel::default().frame(tabs_frame).show(ui, |ui| self.tabs_ui(ui, scene));
    }

    fn tabs_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        title_line(ui, "Campaign", 20.0, |ui| {
            tabs(ui, &mut self.tab, &TABS);
            let is_drawn = matches!(self.tab, Tab::Board | Tab::Shop);
            if is_drawn && ui.add(quiet("Draw again")).clicked() {
                self.redraws += 1;
            }
        });
        ui.separator();
        let starting_state = &self.state.starting_state;
        let draw = self.redraws + 1;
        ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 12.0);
            match self.tab {
                Tab::Board => hub::board_ui(ui, scene, starting_state, draw),
                Tab::Shop => hub::shop_ui(ui, scene, starting_state, draw),
                Tab::Events => hub::events_ui(ui, scene, starting_state),
                Tab::Simulation => self.runs.ui(ui, scene, starting_state),
            }
        });
    }

    fn state_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        ui.set_max_width(ui.available_width() - 12.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let columns = roster_columns(scene.pack);
        let mut in_roster: Vec<String> = Vec::new();
        for teammate in scene.pack.ids(Teammate::KIND) {
            in_roster.extend(columns.iter().map(|column| column.value_name(teammate)));
        }
        let meters = scene.pack.all::<Meter>().filter(|meter| meter.of == MeterScope::Campaign);
        let mut names = in_roster.clone();
        names.extend(["mission", "gold", "supplies"].map(str::to_owned));
        names.extend(meters.map(|meter| meter.id.to_string()));
        let Some(state_values) = self.state.state_values(ui, scene, "page", names) else { return };
        self.roster_ui(ui, scene, &columns, &state_values);
        ui.separator();
        let others: Vec<&StateValue> =
            state_values.iter().filter(|state_value| !in_roster.contains(&state_value.name)).collect();
        self.state.list_ui(ui, scene, &others);
    }

    fn roster_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, columns: &[RosterColumn<'_>], state_values: &[StateValue]) {
        Grid::new("roster").spacing(vec2(5.0, 2.0)).min_col_width(28.0).show(ui, |ui| {
            for heading in std::iter::once("").chain(columns.iter().map(|column| column.heading)) {
                ui.label(RichText::new(heading).small().weak());
            }
            ui.end_row();
            for teammate in scene.pack.all::<Teammate>() {
                ui.label(&*teammate.name);
                for column in columns {
                    let name = column.value_name(&teammate.id);
                    if let Some(state_value) = state_values.iter().find(|state_value| state_value.name == name) {
                        self.state.control_ui(ui, scene, state_value);
                    }
                }
                ui.end_row();
            }
        });
    }
}
