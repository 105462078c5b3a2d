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
    /// The entry, and the analysis that it was last looked for in.
    target: Option<(Address, u64)>,
    found: Option<Vec<Usage>>,
}

pub(crate) fn usages_of(project: &Project, pack: &Pack, target: &Address) -> Vec<Usage> {
    let by_entry = project.usages(pack, target).into_iter();
    let mut usages: Vec<Usage> =
        by_entry.flat_map(|(user, found)| found.into_iter().map(move |mention| (user.clone(), mention.path))).collect();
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
        Self { worker, target: None, found: None }
    }

    pub(crate) fn find(&mut self, target: Address) {
        self.target = Some((target, 0));
        self.found = None;
    }

    /// Returns whether there is anything to show.
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> bool {
        let Some((target, revision)) = &mut self.target else { return false };
        self.found = self.worker.take_answer().or(self.found.take());
        if std::mem::replace(revision, scene.analysis.revision) != *revision {
            self.worker.ask((scene.project.clone(), scene.pack.clone(), target.clone()));
        }
        let heading = |ui: &mut Ui| {
            title(ui, &format!("Usages of {}", scene.name_of(target)), 13.5);
            ui.weak(self.found.as_ref().map_or("Looking…".into(), |found| count_of(found.len(), "place")));
        };
        if split(ui, heading, |ui| icon_button(ui, "×", "Back to the scenarios", "Close the usages").clicked()) {
            self.target = None;
        }
        let found = self.found.as_deref().unwrap_or_default();
        super::list_ui(ui, "usages", found.len(), |ui, index| {
            usage_ui(ui, scene, &found[index]);
        });
        true
    }
}
