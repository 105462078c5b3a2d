//! Where an entry is used.

use dossier_content::Project;
use dossier_schema::{Address, Pack, Path, count_of};
use egui::{Response, Ui};

use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::widgets::{Row, icon_button, named, split, title};
use crate::worker::Worker;

/// An entry, and the value in it that names another.
pub(crate) type Usage = (Address, Path);

pub(crate) struct Usages {
    worker: Worker<(Project, Pack, Address), Vec<Usage>>,
    target: Option<Address>,
    /// The revision of the analysis that the target was last looked for in.
    asked: u64,
    found: Option<Vec<Usage>>,
}

pub(crate) fn usages_of(project: &Project, pack: &Pack, target: &Address) -> Vec<Usage> {
    let mut usages: Vec<Usage> = Vec::new();
    for (user, mentions) in project.usages(pack, target) {
        for mention in mentions {
            usages.push((user.clone(), mention.path));
        }
    }
    usages.dedup();
    usages
}

pub(crate) fn usage_ui(ui: &mut Ui, scene: &Scene<'_>, (user, path): &Usage) -> Response {
    let noun = scene.project.model().kind(&user.kind).map_or("", |kind| &kind.noun);
    let row = Row { text: &scene.name_of(user), note: &path.to_string(), end: noun, ..Row::default() }.show(ui);
    named(ui, &row, &format!("Used at {}", user.to(path)));
    scene.send_if(row.clicked(), || Command::Reveal(Page::form(user), Spot { path: path.clone(), offset: None }));
    row
}

impl Usages {
    pub(super) fn new(context: &egui::Context) -> Self {
        let worker = Worker::new(context, |(project, pack, target): (Project, Pack, Address)| {
            usages_of(&project, &pack, &target)
        });
        Self { worker, target: None, asked: 0, found: None }
    }

    pub(crate) fn find(&mut self, target: Address) {
        self.target = Some(target);
        self.asked = 0;
        self.found = None;
    }

    pub(super) fn is_open(&self) -> bool {
        self.target.is_some()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let Some(target) = &self.target else { return };
        if let Some(found) = self.worker.take_answer() {
            self.found = Some(found);
        }
        if self.asked != scene.analysis.revision {
            self.asked = scene.analysis.revision;
            self.worker.ask((scene.project.clone(), scene.pack.clone(), target.clone()));
        }
        let heading = |ui: &mut Ui| {
            title(ui, &format!("Usages of {}", scene.name_of(target)), 13.5);
            ui.weak(self.found.as_ref().map_or("Looking…".into(), |found| count_of(found.len(), "place")));
        };
        let close = split(ui, heading, |ui| icon_button(ui, "×", "Back to the scenarios", "Close the usages"));
        if close.clicked() {
            self.target = None;
        }
        let found = self.found.as_deref().unwrap_or_default();
        super::list_ui(ui, "usages", found.len(), |ui, index| {
            usage_ui(ui, scene, &found[index]);
        });
    }
}
