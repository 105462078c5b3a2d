//! The game in a browser: served while the pack is edited, or exported for a static host.

use std::path::Path;
use std::sync::Arc;

use dossier_exchange::check_report_target;
use dossier_exporter::GameServer;

use super::Editor;
use crate::dialogs::{FileTask, Outcome, PathPurpose, Pick};

impl Editor {
    /// The server stays up, and follows each edit, until another pack is opened.
    pub(super) fn play_in_browser(&mut self) {
        if self.views.game_server.is_some() {
            return self.open_game();
        }
        let project = self.document.project().clone();
        let checked = self.checked();
        let start = move || {
            GameServer::start(&project, &checked(), None, serde_json::Value::Null).map_err(|error| error.to_string())
        };
        self.start_job("Starting the game…", start, |editor, server| {
            editor.views.game_server = Some(server);
            editor.open_game();
        });
    }

    fn open_game(&mut self) {
        let Some(url) = self.views.game_server.as_ref().map(GameServer::url) else { return };
        self.context.open_url(egui::OpenUrl::new_tab(&url));
        self.say(Ok(format!("The game is at {url}, and follows your edits, saved or not.")));
    }

    /// Only the analysis of the pack as it is now is worth showing.
    pub(super) fn update_game_server(&self) {
        if let Some(server) = &self.views.game_server
            && let Some(checked) = &self.analysis.checked
            && self.analysis.revision == self.document.revision()
        {
            server.update(self.document.project(), checked);
        }
    }

    pub(super) fn export_playable_build(&mut self) {
        self.ask_for_path(PathPurpose::FileTask(FileTask {
            heading: "Export a playable build",
            guidance: "A zip of the whole game, in each of its languages, for any static web host. \
                       Unsaved edits are included.",
            pick: Pick::NewFile,
            suggestion: "dist/game.zip".into(),
            work: Arc::new(|answers, project, _| {
                let file = Path::new(&answers.path);
                if let Err(error) = check_report_target(project, file, answers.overwrite, |_| false) {
                    return Outcome::of_writing(Err(error));
                }
                let zip = dossier_exporter::playable_build(project, &dossier_validator::check(project))?;
                dossier_content::write_atomically(file, &zip)?;
                let said = format!("Wrote {}, of {} MB.", answers.path, zip.len().div_ceil(1 << 20));
                Ok(Outcome::Done { edited: None, said, remarks: Vec::new() })
            }),
        }));
    }
}
