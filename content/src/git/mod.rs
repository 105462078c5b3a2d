//! Reading a pack out of a git revision, and merging with git.

mod merging;
mod program;
mod snapshot;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use merging::with_attributes;
pub use merging::{MergeSetup, conflicted_versions, install_merge_driver, merge_lines};
use program::Mode;
pub(crate) use snapshot::Snapshot;
pub use snapshot::is_lfs_pointer;

use crate::OpenError;

const NO_SUBMODULE: &str =
    "a submodule lacks the commit that the revision records (`git submodule update --init` fetches it)";

/// The repository whose revision it is. That is the one that the user is in, if the revision has the pack, even through a
/// submodule. Otherwise it is the pack's own.
pub(crate) fn repository_for(revision: &str, folder: &Path, current: &Path) -> Result<PathBuf, OpenError> {
    match program::top_of(current) {
        Ok(around) if tree_of(&around, revision, folder).is_ok() => Ok(around),
        _ => program::top_of(folder).map_err(|error| refusal(revision, folder, &error)),
    }
}

/// Whether a folder has a history in the repository, and is not just somewhere else on the disk.
pub(crate) fn has_history(repository: &Path, revision: &str, folder: &Path) -> bool {
    if !folder.starts_with(repository) {
        return false;
    }
    let is_absent = tree_of(repository, revision, folder).is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
    let is_a_clone_of_its_own = is_absent && program::top_of(folder).is_ok_and(|top| top != repository);
    !is_a_clone_of_its_own
}

/// Everything under `folder` at a revision of `repository`.
pub(crate) fn snapshot(repository: &Path, revision: &str, folder: &Path) -> Result<Snapshot, OpenError> {
    let refused = |error: io::Error| refusal(revision, folder, &error);
    let (holder, tree) = tree_of(repository, revision, folder).map_err(refused)?;
    let mut snapshot = Snapshot::default();
    snapshot.add(&holder, &tree, "", folder).map_err(refused)?;
    Ok(snapshot)
}

fn refusal(revision: &str, folder: &Path, error: &io::Error) -> OpenError {
    let message = format!("cannot read {} at revision `{revision}`: {error}", folder.display());
    OpenError::new(message, "check that git is installed and knows the revision")
}

/// The tree of `folder`, and the repository that holds it. A submodule on the way is entered at the commit that the
/// revision records for it.
fn tree_of(repository: &Path, revision: &str, folder: &Path) -> io::Result<(PathBuf, String)> {
    let absent = || io::Error::new(io::ErrorKind::NotFound, "the revision has no such folder");
    let mut holder = repository.to_owned();
    let mut tree = revision.to_owned();
    let mut reached = repository.to_owned();
    let mut entries = program::list(&holder, &tree)?;
    for name in folder.strip_prefix(repository).map_err(|_| absent())? {
        reached.push(name);
        let entry = entries.into_iter().find(|entry| name == entry.path.as_str()).ok_or_else(absent)?;
        tree = entry.hash;
        entries = match entry.mode {
            Mode::Folder => program::list(&holder, &tree)?,
            Mode::Submodule => {
                holder.clone_from(&reached);
                program::list(&holder, &tree).map_err(|_| io::Error::other(NO_SUBMODULE))?
            }
            Mode::File | Mode::Link => return Err(absent()),
        };
    }
    Ok((holder, tree))
}
