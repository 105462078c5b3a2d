//! Replacing one file, so that it is either all old or all new.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::disk::{create_folder, patiently, sync_folder};
use crate::{folder, stop};

/// Why something was not written. Edits are still held in memory.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The pack is built in, or is read from git. The remedy is a copy or a layer, which each front end makes its own way.
    #[error("{0} cannot be changed in place")]
    NoFolder(String),
    #[error("{} was changed by another program since it was read, so it was left alone; reload the pack and try again", .0.display())]
    ChangedOnDisk(PathBuf),
    #[error("{} already holds files; choose a new or empty folder", .0.display())]
    NotEmpty(PathBuf),
    #[error("cannot write {}: {source}; check that the place is writable and has room", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{0}")]
    Other(String),
}

pub(crate) fn other_error(error: impl std::fmt::Display) -> SaveError {
    SaveError::Other(error.to_string())
}

/// Writes a file beside `path`, flushes it, and renames it over `path`. A crash leaves the old
/// bytes or the new. The file's permissions, and a link to it, are kept.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    stream_atomically(path, |file| file.write_all(bytes))
}

/// The same for bytes that are made as they are written.
pub fn stream_atomically(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), SaveError> {
    let _writing = stop::writing().map_err(|source| SaveError::Io { path: path.to_owned(), source })?;
    replace_file(path, fill)
}

/// For a caller that holds [`stop::writing`].
pub(crate) fn replace_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), SaveError> {
    let written = folder::check_way_to(path).and_then(|()| replace_wherever_it_is(path, fill));
    written.map_err(|source| SaveError::Io { path: path.to_owned(), source })
}

/// For a path that no pack can have chosen, such as one of git's own files.
pub(crate) fn replace_wherever_it_is(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let parent = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
    create_folder(parent)?;
    // The leading dot keeps a leftover from being read as content.
    let mut draft =
        tempfile::Builder::new().prefix(".dossier-").make_in(parent, |draft| fs::File::create_new(draft))?;
    fill_draft(draft.as_file_mut(), &target, fill)?;
    // On Windows, `persist` would refuse a file that someone is reading.
    patiently(|| fs::rename(draft.path(), &target))?;
    draft.disable_cleanup(true);
    sync_folder(parent)
}

/// Makes `draft` ready to take the place of `target`.
pub(crate) fn fill_draft(
    draft: &mut fs::File,
    target: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let metadata = fs::metadata(target).ok();
    match &metadata {
        Some(metadata) if metadata.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    // Windows cannot replace a file that another program holds. Asking for the right to delete it shows that in time.
    #[cfg(windows)]
    if metadata.is_some() {
        use std::os::windows::fs::OpenOptionsExt;
        const DELETE: u32 = 0x0001_0000;
        patiently(|| fs::OpenOptions::new().access_mode(DELETE).open(target))?;
    }
    fill(&mut stop::Stoppable(&mut *draft))?;
    if let Some(metadata) = metadata {
        draft.set_permissions(metadata.permissions())?;
    }
    draft.sync_all()
}
