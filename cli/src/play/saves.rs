//! Saved games as files.

use std::path::{Path, PathBuf};

use dossier_content::{read_small_file, write_atomically};
use dossier_engine::Save;

use crate::console::Failure;

pub(super) fn read(file: &Path) -> Result<Save, Failure> {
    let name = file.display();
    let text = read_small_file(file, Save::LARGEST_MB)
        .map_err(|error| Failure(format!("cannot read {name}: {error}; check the name")))?;
    Save::from_json(&text)
        .map_err(|error| Failure(format!("{name} is not a saved game: {error}; give a file that `dossier play` saved")))
}

pub(super) fn write(file: &Path, save: &Save) -> Result<(), Failure> {
    let text = serde_json::to_string_pretty(save)? + "\n";
    Ok(write_atomically(file, text.as_bytes())?)
}

/// A name in the current folder that no file has yet. Its extension keeps a pack from taking it for content.
pub(super) fn fresh_name(matchup: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{matchup}-{number}.save"));
    let mut names = std::iter::once(format!("{matchup}.save")).chain(numbered).map(PathBuf::from);
    names.find(|name| !name.exists()).unwrap_or_default()
}
