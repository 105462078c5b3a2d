//! Choosing the records of people's games.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::Ui;

use super::Question;
use crate::commands::Command;
use crate::dialogs::{Answers, FileTask, Outcome, Pick};
use crate::scene::Scene;
use crate::widgets::chip;

/// The dialog answers from another thread, once it has closed.
pub(super) struct RecordPicker {
    sender: Sender<PathBuf>,
    picked: Receiver<PathBuf>,
}

impl Default for RecordPicker {
    fn default() -> Self {
        let (sender, picked) = mpsc::channel();
        Self { sender, picked }
    }
}

impl RecordPicker {
    pub(super) fn ui(&self, ui: &mut Ui, scene: &Scene<'_>, question: &mut Question) {
        for path in self.picked.try_iter() {
            if !question.records.contains(&path) {
                question.records.push(path);
            }
        }
        ui.horizontal_wrapped(|ui| {
            let name = |path: &PathBuf| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
            question.records.retain(|path| !chip(ui, &name(path)));
            for (label, pick) in [("Add a folder…", Pick::Folder), ("Add a record…", Pick::File)] {
                if ui.button(label).clicked() {
                    scene.send(Command::Ask(self.task(pick)));
                }
            }
            ui.checkbox(&mut question.takes_any_version, "Other versions too")
                .on_hover_text("Counts a record of other content, if it still plays out the same");
        });
    }

    fn task(&self, pick: Pick) -> FileTask {
        let sender = self.sender.clone();
        FileTask {
            heading: "Add recorded games",
            guidance: "The files that players download from the game, or a folder of them.",
            pick,
            suggestion: "../playtests".to_owned(),
            work: Arc::new(move |Answers { path, .. }, _, _| {
                std::fs::metadata(path).map_err(|error| format!("cannot read {path}: {error}; pick another"))?;
                sender.send(PathBuf::from(path))?;
                Ok(Outcome::Done { edited: None, said: format!("Added {path}."), remarks: Vec::new() })
            }),
        }
    }
}
