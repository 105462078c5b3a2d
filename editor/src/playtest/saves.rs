//! Saving a game to a file, and loading one. The files are the same as the terminal's. The window also keeps each pack's
//! latest game by itself.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use dossier_content::{read_small_file, write_atomically};
use dossier_engine::{Playtest, Save, Table};
use egui::{Button, Id, Ui};

use crate::commands::Command;
use crate::dialogs::{Answers, Attempt, FileTask, Outcome, Pick};
use crate::scene::Scene;

const SUGGESTION: &str = "dist/saved_game.json";

pub(crate) struct Saves {
    sender: Sender<Playtest>,
    loaded: Receiver<Playtest>,
}

impl Default for Saves {
    fn default() -> Self {
        let (sender, loaded) = mpsc::channel();
        Self { sender, loaded }
    }
}

impl Saves {
    pub(crate) fn take_loaded(&self) -> Option<Playtest> {
        self.loaded.try_recv().ok()
    }

    pub(crate) fn load_ui(&self, ui: &mut Ui, scene: &Scene<'_>) {
        if ui.button("Load…").clicked() {
            let sender = self.sender.clone();
            scene.send(Command::Ask(FileTask {
                heading: "Load a saved or a recorded game",
                guidance: "It is played again with the pack as it is now, as far as its decisions still fit.",
                pick: Pick::File,
                suggestion: SUGGESTION.to_owned(),
                work: Arc::new(move |Answers { path, .. }, _, _| load(path, &sender)),
            }));
        }
    }

    /// Laid out from the right.
    pub(crate) fn ui(&self, ui: &mut Ui, scene: &Scene<'_>, table: Option<&Table>) {
        self.load_ui(ui, scene);
        if ui.add_enabled(table.is_some(), Button::new("Save game…")).clicked()
            && let Some(table) = table
        {
            let save = table.save.clone();
            let write = move |file: &Path| {
                let text = serde_json::to_vec(&save).map_err(|error| error.to_string())?;
                write_atomically(file, &text).map_err(|error| error.to_string())
            };
            // Another saved game is someone's work, so replacing it is asked about too.
            let guidance = "One file, which `dossier play` and the game in the browser load too.";
            scene.send(Command::Ask(FileTask::writing(
                "Save the game",
                guidance,
                Pick::NewFile,
                SUGGESTION,
                |_| false,
                write,
            )));
        }
    }
}

fn kept_id(scene: &Scene<'_>) -> Id {
    Id::unique(("kept game", scene.project.origin().to_string()))
}

pub(crate) fn keep(ui: &Ui, scene: &Scene<'_>, save: &Save) {
    if let Ok(text) = serde_json::to_string(save) {
        ui.data_mut(|data| data.insert_persisted(kept_id(scene), text));
    }
}

/// The game that was being played when this pack was last open.
pub(crate) fn kept(ui: &Ui, scene: &Scene<'_>) -> Option<Playtest> {
    let text: String = ui.data_mut(|data| data.get_persisted(kept_id(scene)))?;
    Save::from_json(&text).ok().map(Save::into_playtest)
}

fn load(path: &str, sender: &Sender<Playtest>) -> Attempt {
    let text = read_small_file(Path::new(path), Save::LARGEST_MB)
        .map_err(|error| format!("cannot read {path}: {error}; pick another file"))?;
    let save =
        Save::from_json(&text).map_err(|error| format!("{path} is not a saved game ({error}); pick another file"))?;
    let playtest = save.into_playtest();
    let said = format!("Loaded a game of {}.", dossier_schema::count_of(playtest.decisions.len(), "decision"));
    sender.send(playtest)?;
    Ok(Outcome::Done { edited: None, said, remarks: Vec::new() })
}
