//! Saved games as files.

use std::io::Read;
use std::path::{Path, PathBuf};

use dossier_content::write_atomically;
use dossier_engine::Save;

use serde_json::Value;

use crate::console::Failure;

/// A whole campaign takes about 100 KB.
const LARGEST_MB: u64 = 16;

pub(super) fn read(file: &Path) -> Result<Save, Failure> {
    let name = file.display();
    let largest = LARGEST_MB << 20;
    let mut bytes = Vec::new();
    let read = std::fs::File::open(file).and_then(|opened| opened.take(largest + 1).read_to_end(&mut bytes));
    read.map_err(|error| Failure(format!("cannot read {name}: {error}; check the name")))?;
    if bytes.len() as u64 > largest {
        return Err(Failure(format!("{name} is over {LARGEST_MB} MB, which no saved game is; check the name")));
    }

    let not_a_save =
        |error| Failure(format!("{name} is not a saved game: {error}; give a file that `dossier play` saved"));
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut value: Value = serde_json::from_str(&text).map_err(not_a_save)?;
    // A program may have kept the whole answer, and not only the save in it.
    if let Some(inner) = value.get_mut("save") {
        value = inner.take();
    }
    serde_json::from_value(value).map_err(not_a_save)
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
