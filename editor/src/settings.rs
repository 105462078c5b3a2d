//! What the editor remembers about the user. The window keeps its own size, theme and panel widths.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use dossier_content::{Project, spare_name, write_atomically};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::table::TableLayout;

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
    pub only_mine: bool,
    /// By kind.
    pub tables: BTreeMap<String, TableLayout>,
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
    /// Takes the stored settings. A file that is not sound is set aside first, and the error says where.
    pub(crate) fn load(&mut self, folder: &Path) -> Result<(), String> {
        *self = Self::read(folder)?.unwrap_or_default();
        Ok(())
    }

    fn read(folder: &Path) -> Result<Option<Self>, String> {
        let file = file_in(folder);
        let text = match std::fs::read(&file) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(format!("cannot read {}: {error}", file.display())),
        };
        // Some Windows editors start a file with a byte order mark.
        let json = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&text);
        let why = match serde_json::from_slice(json) {
            Ok(settings) => return Ok(Some(settings)),
            Err(why) => why,
        };
        let spare = spare_name(&file, "damaged");
        match std::fs::rename(&file, &spare) {
            Ok(()) => Err(format!(
                "{} has a fault: {why}. It is kept as {}; mend it, and give it its name back",
                file.display(),
                spare.display()
            )),
            Err(error) => Err(format!("{} has a fault ({why}), and cannot be set aside: {error}", file.display())),
        }
    }

    /// Starts from the file, which another editor may have changed. One that cannot be read is not written over.
    pub(crate) fn change(&mut self, folder: &Path, change: impl FnOnce(&mut Self)) -> Result<(), String> {
        let stored = Self::read(folder);
        if let Ok(Some(stored)) = &stored {
            self.recent.clone_from(&stored.recent);
            self.tables.clone_from(&stored.tables);
            self.unknown.clone_from(&stored.unknown);
        }
        // The change holds in this window even if it cannot be stored.
        change(self);
        stored?;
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
