//! The runtime for the web, and the game that is played on it, as `scripts/build-runtime` has built them.

use include_dir::{Dir, include_dir};

static BUILT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/built");

/// A path from the folder of an export, and the file's bytes.
pub type File = (String, &'static [u8]);

/// The ES module, its types and its WebAssembly.
pub fn runtime() -> Vec<File> {
    files_in("runtime")
}

/// The page, its styles and its scripts.
pub fn game() -> Vec<File> {
    files_in("game")
}

fn files_in(top: &str) -> Vec<File> {
    let mut files = Vec::new();
    let mut folders: Vec<&Dir<'_>> = BUILT.get_dir(top).into_iter().collect();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let parts: Vec<_> = file.path().iter().skip(1).map(|part| part.to_string_lossy()).collect();
            files.push((parts.join("/"), file.contents()));
        }
    }
    files.sort();
    files
}
