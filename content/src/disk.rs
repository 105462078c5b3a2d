//! What makes a write safe beyond its own bytes: a lock against other writers, and folders that reach the disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

const LOCK_FILE: &str = ".dossier-lock";

/// Keeps other Dossier processes from writing in a folder, until it is dropped.
pub(crate) struct FolderLock {
    path: PathBuf,
    _held: Handle,
}

impl FolderLock {
    /// Waits for its turn. The system frees the lock of a process that dies.
    pub(crate) fn take(folder: &Path) -> io::Result<Self> {
        let path = folder.join(LOCK_FILE);
        if path.is_symlink() {
            return Err(io::Error::other(format!("its {LOCK_FILE} is a link")));
        }
        loop {
            let file = patiently(|| File::options().write(true).create(true).truncate(false).open(&path))?;
            // Some network drives have no locks. A save there still checks each file just before it is replaced.
            let _ = file.lock();
            let held = Handle::from_file(file)?;
            // The last holder deletes the file, so a lock that was waited for may be on a file that is gone.
            match patiently(|| Handle::from_path(&path)) {
                Ok(current) if current == held => return Ok(Self { path, _held: held }),
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        // One that stays is hidden, and the next writer takes it over.
        let _ = fs::remove_file(&self.path);
    }
}

/// On Windows a virus scanner or an indexer holds a file for a moment after each change, and one that is being deleted
/// cannot be opened. So a refusal there counts only once it has lasted a second.
pub(crate) fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION);
    for _ in 0..20 {
        match attempt() {
            Err(error) if is_held(&error) || cfg!(windows) && error.kind() == ErrorKind::PermissionDenied => {
                std::thread::sleep(std::time::Duration::from_millis(50));
            }
            outcome => return outcome,
        }
    }
    attempt().map_err(|error| {
        if is_held(&error) {
            io::Error::other("another program has it open; close it there, and try again")
        } else {
            error
        }
    })
}

/// Makes a folder's list of names outlive a power cut, as flushing a file does its bytes.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder for this, and its file system keeps a log of names.
    if cfg!(windows) {
        return Ok(());
    }
    // Not every file system offers it, and a folder can be open to writes but not to reads.
    let harmless = [ErrorKind::Unsupported, ErrorKind::InvalidInput, ErrorKind::PermissionDenied];
    match File::open(folder).and_then(|opened| opened.sync_all()) {
        Err(error) if harmless.contains(&error.kind()) => Ok(()),
        outcome => outcome,
    }
}

/// Syncs the folder of each file, once.
pub(crate) fn sync_folders_of(files: &[PathBuf]) -> io::Result<()> {
    let folders: BTreeSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
    for folder in folders {
        if folder.is_dir() {
            sync_folder(folder)?;
        }
    }
    Ok(())
}

/// Makes a folder and any that are missing above it, so that they outlive a power cut.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing: Vec<PathBuf> = folder.ancestors().take_while(|above| !above.exists()).map(Path::to_owned).collect();
    fs::create_dir_all(&folder)?;
    sync_folders_of(&missing)
}

/// `FILE.ending`, or else `FILE.2.ending` and so on: a name for a copy that replaces no earlier one.
pub fn spare_name(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.with_added_extension(ending);
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = file.with_added_extension(format!("{number}.{ending}"));
    }
    name
}
