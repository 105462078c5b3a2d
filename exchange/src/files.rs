//! Reading a file that comes back, and writing one out without destroying what is in its place.

use std::io::Read;
use std::path::{Path, PathBuf};

use dossier_content::{PackFiles, Project, SaveError, write_atomically};

/// The largest sheet or PO file that is read.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// What to do about a file that holds work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overwrite {
    #[default]
    Refuse,
    Force,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// Nothing was written, and [`Overwrite::Force`] would write it. `loss` goes on from the file's name.
    #[error("{} {loss}, so it was not replaced", file.display())]
    HoldsWork { file: PathBuf, loss: String },
    /// The text includes the remedy.
    #[error("{0}")]
    Unusable(String),
    #[error(transparent)]
    Write(#[from] SaveError),
}

/// # Errors
/// Why it cannot be read, with the remedy.
pub fn read_file(file: &Path) -> Result<Vec<u8>, String> {
    let refused = |why: &dyn std::fmt::Display| format!("cannot read {}: {why}", file.display());
    let too_large = || refused(&format!("it is over {} MiB; split it", MAX_FILE_BYTES >> 20));
    let unreadable = |error: std::io::Error| refused(&format!("{error}; check the path"));
    let opened = std::fs::File::open(file).map_err(unreadable)?;
    if opened.metadata().is_ok_and(|about| about.len() > MAX_FILE_BYTES) {
        return Err(too_large());
    }
    // A pipe has no length to go by.
    let mut bytes = Vec::new();
    opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn has_bytes(file: &Path) -> bool {
    file.metadata().is_ok_and(|about| about.is_file() && about.len() > 0)
}

/// Writes `bytes`, unless `loss_in` finds something in the file that is there, which the pack does not have.
pub(crate) fn write_guarded(
    file: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
    loss_in: impl FnOnce(&[u8]) -> Option<String>,
) -> Result<(), WriteError> {
    if overwrite == Overwrite::Refuse && has_bytes(file) {
        let loss = match read_file(file) {
            Ok(old) if old == bytes => None,
            Ok(old) => loss_in(&old),
            Err(_) => Some("cannot be read".into()),
        };
        if let Some(loss) = loss {
            return Err(WriteError::HoldsWork { file: file.to_owned(), loss });
        }
    }
    Ok(write_atomically(file, bytes)?)
}

/// A report may replace an earlier report of its sort, which `is_report` knows by its first bytes, and nothing else.
pub fn check_report_target(
    project: &Project,
    file: &Path,
    overwrite: Overwrite,
    is_report: fn(&[u8]) -> bool,
) -> Result<(), WriteError> {
    if overwrite == Overwrite::Force || !has_bytes(file) {
        return Ok(());
    }
    let mut start = Vec::new();
    let is_read = std::fs::File::open(file).and_then(|opened| opened.take(4096).read_to_end(&mut start)).is_ok();
    // Git may have changed its line ends.
    start.retain(|&byte| byte != b'\r');
    if is_read && is_report(&start) {
        return Ok(());
    }
    let is_in_a_pack = PackFiles::around(file, project).path_of(file).is_some();
    let loss = if is_in_a_pack { "is one of the pack's own files" } else { "is not an earlier report" };
    Err(WriteError::HoldsWork { file: file.to_owned(), loss: loss.into() })
}
