//! What the editor remembers about the user. The window keeps its own size, theme and panel widths.

use std::path::{Path, PathBuf};

use dossier_content::{Project, write_atomically};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const SETTINGS_FORMAT: u32 = 1;
const MOST_RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u32,
    /// Newest first.
    pub recent: Vec<Recent>,
    pub hide_navigator: bool,
    pub hide_problems: bool,
    pub hide_preview: bool,
    /// What a later release wrote.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recent {
    pub name: String,
    /// As `dossier edit` would be given it.
    pub pack: String,
}

fn file_in(folder: &Path) -> PathBuf {
    folder.join("settings.json")
}

impl Settings {
    pub(crate) fn load(folder: &Path) -> Self {
        std::fs::read(file_in(folder)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// Starts from the file, which another editor may have changed.
    pub(crate) fn change(&mut self, folder: &Path, change: impl FnOnce(&mut Self)) -> Result<(), String> {
        self.recent = Self::load(folder).recent;
        change(self);
        self.format = self.format.max(SETTINGS_FORMAT);
        let bytes = serde_json::to_vec_pretty(self).map_err(|error| error.to_string())?;
        write_atomically(&file_in(folder), &bytes).map_err(|error| error.to_string())
    }

    pub(crate) fn note_opened(&mut self, project: &Project) {
        let opened = Recent { name: project.manifest().name.to_string(), pack: project.origin().to_string() };
        self.recent.retain(|known| known.pack != opened.pack);
        self.recent.insert(0, opened);
        self.recent.truncate(MOST_RECENT);
    }
}
