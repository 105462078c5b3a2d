//! Simulations of the whole campaign, or of one contract, under each style.

use dossier_engine::expedition::campaign::StartingState;
use dossier_engine::{
    MatchupReport, MatchupRequest, PlayOptions, Playtest, Policy, SimOptions, Stretch, Unit, simulations,
};
use dossier_schema::expedition::campaign::{Contract, Style};
use dossier_schema::{Address, Entry};
use egui::{DragValue, Grid, RichText, Ui, vec2};

use crate::commands::Command;
use crate::long_run::LongRun;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, caption, charts_ui, choice, drop_down, fault_ui, named, swatch_ui};

const WHOLE: &str = "whole_campaign";

pub(super) struct Runs {
    contract: Option<String>,
    runs: u64,
    simulations: LongRun<Vec<MatchupReport>>,
    /// What was last simulated, and the run of it to open.
    request: MatchupRequest,
    run: u64,
}

impl Default for Runs {
    fn default() -> Self {
        Self { contract: None, runs: 100, simulations: LongRun::default(), request: MatchupRequest::default(), run: 1 }
    }
}

impl Runs {
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, starting_state: &StartingState) {
        ui.horizontal(|ui| self.controls_ui(ui, scene, starting_state));
        let guidance = "Each of the pack's styles plays from the state on the right, on the same seeds, with every fight played out.";
        let Some(reports) = self.simulations.result_ui(ui, guidance) else { return };
        table_ui(ui, reports);
        ui.horizontal_wrapped(|ui| {
            ui.label("Open run");
            let most = reports.first().map_or(1, |report| report.runs);
            let run = ui.add(DragValue::new(&mut self.run).range(1..=most));
            named(ui, &run, "The run to open");
            ui.label("on the Play page, as");
            for style in scene.pack.all::<Style>() {
                scene.send_if(ui.button(&*style.name).clicked(), || {
                    Command::PlayCampaign(Box::new(Playtest {
                        request: self.request.clone().with("style", &style.id),
                        options: PlayOptions {
                            seed: SimOptions::default().seed,
                            run: self.run,
                            ..PlayOptions::default()
                        },
                        decisions: Vec::new(),
                        handover: Some((Policy::Scripted, Stretch::Game)),
                    }))
                });
            }
        });
        if let Some(why) = reports.iter().flat_map(MatchupReport::faults).next() {
            fault_ui(ui, &format!("some runs were stopped: {why}"));
        }
        caption(ui, "Gold, hooks and events are means for one run, and injuries for one expedition.");
        charts_ui(ui, reports);
    }

    fn controls_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, starting_state: &StartingState) {
        let options = || {
            let contracts = scene.pack.all::<Contract>().map(|contract| choice(&*contract.id, &*contract.name));
            std::iter::once(choice(WHOLE, "From the state's mission to the ending")).chain(contracts).collect()
        };
        let current = self
            .contract
            .as_ref()
            .map_or("Whole campaign".into(), |id| scene.name_of(&Address::new(Contract::KIND, id)));
        if let (_, Some(picked)) = Picker::named("What to simulate").show(ui, drop_down(current), options) {
            self.contract = Some(picked).filter(|picked| picked != WHOLE);
            self.runs = if self.contract.is_some() { 1000 } else { 100 };
        }
        let runs = ui.add(DragValue::new(&mut self.runs).range(1..=1_000_000).suffix(" runs each"));
        named(ui, &runs, "Runs");
        if self.simulations.button_ui(ui, scene, "Simulate") {
            let pack = scene.pack.clone();
            let options = SimOptions { runs: self.runs, ..SimOptions::default() };
            let mut request = match &self.contract {
                Some(contract) => MatchupRequest::default().with("contract", contract),
                None => MatchupRequest::default().with("campaign", "true"),
            };
            request.set("situation", starting_state.situation.iter().cloned().collect());
            request.set("given", starting_state.given.clone());
            self.request = request.clone();
            self.simulations.start(ui, scene, move |progress| {
                let simulations = simulations(&pack, &request)?;
                progress.expect(options.runs * simulations.len() as u64);
                Ok(simulations.iter().map(|simulation| simulation.run(&options, progress)).collect())
            });
        }
    }
}

fn table_ui(ui: &mut Ui, reports: &[MatchupReport]) {
    let columns = [
        ("Expeditions won", "success_rate", Unit::Share),
        ("Expeditions", "expeditions", Unit::Count),
        ("Minor", "injuries.minor", Unit::Count),
        ("Serious", "injuries.serious", Unit::Count),
        ("Grave", "injuries.grave", Unit::Count),
        ("Gold", "gold_earned", Unit::Count),
    ];
    Grid::new("styles").spacing(vec2(14.0, 0.0)).show(ui, |ui| {
        for heading in std::iter::once("").chain(columns.map(|(heading, ..)| heading)) {
            ui.label(RichText::new(heading).small().weak());
        }
        ui.end_row();
        for (index, report) in reports.iter().enumerate() {
            ui.horizontal(|ui| swatch_ui(ui, Palette::of(ui).series(index), &report.name));
            for (_, name, unit) in columns.iter() {
                ui.label(report.metric(name).map(|figure| unit.show(figure)).unwrap_or_default());
            }
            ui.end_row();
        }
    });
}
