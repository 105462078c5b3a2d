//! Changing several files as one. Whenever the process dies, the next reader finds them all old or all new.
//!
//! A journal lists the steps. The new bytes then go into hidden drafts beside their files. A last line in the journal
//! commits it, and only then are the drafts renamed into place. The writer holds a lock on the journal throughout.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::atomic::{fill_draft, replace_file};
use crate::disk::{FolderLock, create_folder, patiently, spare_name, sync_folder, sync_folders_of};
use crate::{MAX_FILE_BYTES, SaveError, folder, stop};

const PREFIX: &str = ".dossier-journal-";
const COMMITTED: &str = "\ncommitted\n";

#[derive(Serialize, Deserialize)]
struct Step {
    path: String,
    deletes: bool,
    /// The hash of what was there, if anything was.
    old: Option<String>,
}

fn hash_at(file: &Path) -> Option<String> {
    if !file.is_file() {
        return None;
    }
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(file).ok()?, &mut hasher).ok()?;
    Some(format!("{:x}", hasher.finalize()))
}

struct Journal<'j> {
    root: &'j Path,
    name: String,
    steps: Vec<Step>,
}

impl Journal<'_> {
    /// A step's real file and its draft. A journal may have come with a stranger's pack, so both must be inside the folder.
    fn places(&self, number: usize) -> io::Result<(PathBuf, PathBuf)> {
        let path = &self.steps[number].path;
        let is_plain =
            |part: Component<'_>| matches!(part, Component::Normal(name) if !name.to_string_lossy().starts_with('.'));
        if path.is_empty() || !Path::new(path).components().all(is_plain) {
            return Err(io::Error::other("it is not a plain path inside the folder"));
        }
        let file = folder::contained_to_be(self.root, path)?;
        let draft = file.with_file_name(format!(".dossier-draft-{}-{number}", self.name.trim_start_matches(PREFIX)));
        Ok((file, draft))
    }

    fn fault(&self, number: usize) -> impl Fn(io::Error) -> SaveError {
        move |source| SaveError::Io { path: self.root.join(&self.steps[number].path), source }
    }

    /// A deletion has an empty draft, which shows that its folder can be written to, and that it is still to do.
    fn draft(&self, number: usize, bytes: &[u8]) -> io::Result<()> {
        let (file, draft) = self.places(number)?;
        if let Some(parent) = draft.parent() {
            create_folder(parent)?;
        }
        fill_draft(&mut File::create_new(draft)?, &file, |draft| draft.write_all(bytes))
    }

    /// Lists the steps in `file`, writes every draft, and commits. Each is on the disk before the next begins.
    fn prepare(&self, file: &mut File, changes: &[(&str, Option<Vec<u8>>)]) -> Result<(), SaveError> {
        let in_root = |source| SaveError::Io { path: self.root.to_owned(), source };
        let steps = serde_json::to_vec(&self.steps).unwrap_or_default();
        file.write_all(&steps).map_err(in_root)?;
        file.sync_all().map_err(in_root)?;
        sync_folder(self.root).map_err(in_root)?;

        for (number, (_, bytes)) in changes.iter().enumerate() {
            self.draft(number, bytes.as_deref().unwrap_or_default()).map_err(self.fault(number))?;
        }
        self.sync().map_err(in_root)?;

        file.write_all(COMMITTED.as_bytes()).map_err(in_root)?;
        file.sync_all().map_err(in_root)
    }

    /// After a crash, a file that has since been edited is kept, and its draft is put beside it.
    fn finish(&self, number: usize, is_recovering: bool) -> io::Result<()> {
        let step = &self.steps[number];
        let (file, draft) = self.places(number)?;
        let is_still_to_do = fs::symlink_metadata(&draft).is_ok_and(|draft| draft.is_file());
        if !is_still_to_do {
            return Ok(());
        }
        let is_edited = is_recovering && hash_at(&file).is_some_and(|hash| Some(hash) != step.old);
        if step.deletes {
            if !is_edited {
                remove(&self.root.join(&step.path))?;
            }
            fs::remove_file(draft)
        } else if is_edited {
            fs::rename(draft, spare_name(&file, "unsaved"))
        } else {
            patiently(|| fs::rename(&draft, &file))
        }
    }

    /// Makes the drafts' names, or the renames, outlive a power cut.
    fn sync(&self) -> io::Result<()> {
        let places = (0..self.steps.len()).filter_map(|number| self.places(number).ok());
        let mut files: Vec<PathBuf> = places.map(|(file, _)| file).collect();
        files.push(self.root.join(&self.name));
        sync_folders_of(&files)
    }

    /// Carries out a committed journal, and deletes it.
    fn finish_all(&self, is_recovering: bool) -> Result<(), SaveError> {
        for number in 0..self.steps.len() {
            self.finish(number, is_recovering).map_err(self.fault(number))?;
        }
        // The renames must be on the disk before the journal that could redo them is gone.
        let synced = self.sync();
        let path = self.root.join(&self.name);
        let removed = remove(&path);
        removed.and(synced).map_err(|source| SaveError::Io { path, source })
    }

    /// Deletes a journal that is not committed, and its drafts. The files are whole, so what cannot be deleted is only
    /// hidden litter.
    fn discard(&self) {
        for number in 0..self.steps.len() {
            if let Ok((_, draft)) = self.places(number) {
                let _ = remove(&draft);
            }
        }
        let _ = remove(&self.root.join(&self.name));
    }
}

fn remove(file: &Path) -> io::Result<()> {
    match patiently(|| fs::remove_file(file)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Writes each file, or with `None` deletes it, in order. Paths are from `root`, with `/`. If it fails before every new
/// byte is on disk, nothing has changed.
pub fn write_together(root: &Path, changes: &[(&str, Option<Vec<u8>>)]) -> Result<(), SaveError> {
    write_together_if(root, changes, || Ok(()))
}

/// The same, if `check` passes. No other writer comes between the check and the last rename.
pub(crate) fn write_together_if(
    root: &Path,
    changes: &[(&str, Option<Vec<u8>>)],
    check: impl FnOnce() -> Result<(), SaveError>,
) -> Result<(), SaveError> {
    if changes.is_empty() {
        return Ok(());
    }
    let in_root = |source| SaveError::Io { path: root.to_owned(), source };
    let _writing = stop::writing().map_err(in_root)?;
    folder::check_way_to(root).map_err(in_root)?;
    create_folder(root).map_err(in_root)?;
    let _lock = FolderLock::take(root).map_err(in_root)?;
    // A writer may have died since the folder was read.
    recover(root)?;
    check()?;
    match changes {
        [(path, Some(bytes))] => replace_file(&root.join(path), |file| file.write_all(bytes)),
        _ => write_with_journal(root, changes),
    }
}

fn write_with_journal(root: &Path, changes: &[(&str, Option<Vec<u8>>)]) -> Result<(), SaveError> {
    let in_root = |source| SaveError::Io { path: root.to_owned(), source };
    let made = tempfile::Builder::new().prefix(PREFIX).make_in(root, |path| File::create_new(path)).map_err(in_root)?;
    let (mut file, path) = made.keep().map_err(|error| in_root(error.error))?;
    // Some network drives have no locks. The journal still guards against a crash there.
    let _ = file.lock();
    let step = |(path, bytes): &(&str, Option<Vec<u8>>)| Step {
        path: (*path).to_owned(),
        deletes: bytes.is_none(),
        old: hash_at(&root.join(path)),
    };
    let journal = Journal {
        root,
        name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        steps: changes.iter().map(step).collect(),
    };
    if let Err(error) = journal.prepare(&mut file, changes) {
        // The commit may have been written and not flushed. It must not outlive the first of its drafts.
        let _ = file.set_len(0);
        journal.discard();
        return Err(error);
    }
    journal.finish_all(false)
}

/// Finishes or undoes whatever [`write_together`] was doing in `root` when its process died. If one is still at work, this
/// waits for it.
pub fn recover(root: &Path) -> Result<(), SaveError> {
    let is_journal = |entry: &fs::DirEntry| {
        entry.file_name().to_string_lossy().starts_with(PREFIX) && entry.file_type().is_ok_and(|sort| sort.is_file())
    };
    let Ok(entries) = fs::read_dir(root) else { return Ok(()) };
    for entry in entries.flatten().filter(is_journal) {
        recover_from(root, &entry).map_err(|why| {
            SaveError::Other(format!(
                "a save was cut short, and cannot be finished: {why}. Its new text is in the hidden files named \
                 .dossier-draft-*, beside the files that it was to replace. To give it up, delete {}",
                entry.path().display()
            ))
        })?;
    }
    Ok(())
}

fn recover_from(root: &Path, entry: &fs::DirEntry) -> Result<(), Box<dyn std::error::Error>> {
    let file = match File::open(entry.path()) {
        // Its writer has just finished.
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        opened => opened?,
    };
    let _ = file.lock();
    let mut bytes = Vec::new();
    (&file).take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;

    // An empty one may be a moment old, and about to be locked by its writer.
    let age = file.metadata()?.modified()?.elapsed().unwrap_or_default();
    if bytes.is_empty() && age.as_secs() < 10 {
        return Ok(());
    }

    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let steps = match serde_json::from_slice(first_line) {
        Ok(steps) => steps,
        // The writer died while it listed the steps, before any draft. After a power cut, such a file can be all zeros.
        Err(error) if error.is_eof() && first_line == bytes => Vec::new(),
        Err(_) if bytes.iter().all(|&byte| byte == 0) => Vec::new(),
        Err(_) => return Err("its list of steps is damaged".into()),
    };
    let journal = Journal { root, name: entry.file_name().to_string_lossy().into_owned(), steps };
    // A copy through git or Windows may have changed the line ends.
    let is_committed = bytes.trim_ascii_end().ends_with(COMMITTED.trim_end().as_bytes());
    if is_committed {
        journal.finish_all(true)?;
    } else {
        journal.discard();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder as a crash would leave it, with `a` to change, `b` to delete, and `path` to write.
    fn crashed(path: &str, ending: &str) -> tempfile::TempDir {
        let outer = tempfile::tempdir().unwrap();
        let root = outer.path().join("pack");
        fs::create_dir(&root).unwrap();
        for name in ["a", "b"] {
            fs::write(root.join(name), "old").unwrap();
        }
        let step = |path: &str| Step { path: path.into(), deletes: path == "b", old: hash_at(&root.join(path)) };
        fs::write(
            root.join(format!("{PREFIX}x")),
            serde_json::to_string(&["a", "b", path].map(step)).unwrap() + ending,
        )
        .unwrap();
        for number in 0..3 {
            fs::write(root.join(format!(".dossier-draft-x-{number}")), "new").unwrap();
        }
        outer
    }

    fn contents(root: &Path) -> Vec<String> {
        let describe = |entry: fs::DirEntry| {
            format!("{} {}", entry.file_name().display(), fs::read_to_string(entry.path()).unwrap_or_default())
        };
        let mut all: Vec<String> = fs::read_dir(root).unwrap().flatten().map(describe).collect();
        all.sort();
        all
    }

    #[test]
    fn a_committed_journal_is_finished_and_any_other_undone() {
        for (ending, expected) in [(COMMITTED, ["a new", "c new"]), ("\ncommi", ["a old", "b old"])] {
            let outer = crashed("c", ending);
            recover(&outer.path().join("pack")).unwrap();
            assert_eq!(contents(&outer.path().join("pack")), expected);
        }
    }

    #[test]
    fn an_edit_made_after_the_crash_is_kept() {
        let outer = crashed("c", COMMITTED);
        let root = outer.path().join("pack");
        for name in ["a", "b"] {
            fs::write(root.join(name), "mine").unwrap();
        }
        recover(&root).unwrap();
        assert_eq!(contents(&root), ["a mine", "a.unsaved new", "b mine", "c new"]);
    }

    #[test]
    fn a_damaged_journal_is_named_and_kept_with_its_drafts() {
        let outer = crashed("c", COMMITTED);
        let root = outer.path().join("pack");
        fs::write(root.join(format!("{PREFIX}x")), format!("[{{\"path\": oops{COMMITTED}")).unwrap();
        let before = contents(&root);
        assert!(recover(&root).unwrap_err().to_string().contains(".dossier-journal-x"));
        assert_eq!(contents(&root), before);
    }

    #[test]
    fn a_second_crash_keeps_the_copy_that_the_first_left() {
        let outer = crashed("c", COMMITTED);
        let root = outer.path().join("pack");
        fs::write(root.join("a"), "mine").unwrap();
        fs::write(root.join("a.unsaved"), "earlier").unwrap();
        recover(&root).unwrap();
        assert_eq!(contents(&root), ["a mine", "a.2.unsaved new", "a.unsaved earlier", "c new"]);
    }

    #[test]
    fn a_journal_cannot_write_outside_its_folder() {
        for path in ["../c", "/c", ".git/config"] {
            let outer = crashed(path, COMMITTED);
            fs::write(outer.path().join(".dossier-draft-x-2"), "new").unwrap();
            assert!(recover(&outer.path().join("pack")).is_err());
            assert_eq!(contents(outer.path()), [".dossier-draft-x-2 new", "pack "]);
        }
    }

    #[test]
    fn one_file_that_cannot_be_written_stops_them_all() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a", "b"] {
            fs::write(folder.path().join(name), "old").unwrap();
        }
        assert!(
            write_together(folder.path(), &[("a", Some("new".into())), ("b/under_a_file", Some("new".into()))])
                .is_err()
        );
        assert_eq!(contents(folder.path()), ["a old", "b old"]);
    }
}
