//! Unsaved edits, kept outside the pack so that they outlive a crash.
//!
//! Each editor holds a lock on its own journal. One whose lock is free was left by a crash.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use dossier_content::{Draft, Project, spare_name, write_atomically};
use serde::{Deserialize, Serialize};

use crate::worker::Worker;

const JOURNAL_FORMAT: u32 = 1;
const PAUSE: Duration = Duration::from_millis(150);

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// As `dossier edit` would be given it.
    pack: String,
    files: Draft,
}

pub(crate) struct Journal {
    folder: PathBuf,
    /// A copy of the state's, which the writer keeps locked while it waits for the disk.
    generation: u64,
    state: Arc<Mutex<State>>,
    writer: Worker<Request, Result<(), String>>,
}

struct Request {
    generation: u64,
    project: Project,
    saved: Project,
}

#[derive(Default)]
struct State {
    /// Raised by each clearing, so that a write asked for before it is dropped.
    generation: u64,
    held: Option<Held>,
}

struct Held {
    path: PathBuf,
    _lock: File,
}

impl Held {
    /// The name starts with the time, so that journals sort by age.
    fn create(folder: &Path) -> std::io::Result<Self> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        fs::create_dir_all(folder)?;
        Self::take(folder.join(format!("{now}-{}.json", std::process::id())))
    }

    /// The journal itself is replaced by each write, so the lock is on a file beside it.
    fn take(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }
}

/// The journals that crashes left, newest first.
fn abandoned(folder: &Path) -> impl Iterator<Item = Held> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort_by(|a, b| b.cmp(a));
    paths.into_iter().filter_map(|path| Held::take(path).ok())
}

/// `None` for a journal that a later release wrote, which is left for that release.
fn read(journal: &Path) -> Result<Option<Record>, String> {
    #[derive(Deserialize)]
    struct Stamp {
        format: u32,
    }
    let bytes = fs::read(journal).map_err(|error| error.to_string())?;
    if serde_json::from_slice(&bytes).is_ok_and(|Stamp { format }| format > JOURNAL_FORMAT) {
        return Ok(None);
    }
    serde_json::from_slice(&bytes).map(Some).map_err(|error| error.to_string())
}

/// The abandoned journals that can be read, each with what it holds.
fn orphans(folder: &Path) -> impl Iterator<Item = (Held, Record)> {
    abandoned(folder).filter_map(|held| {
        let record = read(&held.path).ok()??;
        Some((held, record))
    })
}

impl Journal {
    pub(crate) fn new(context: &egui::Context, folder: PathBuf) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = Arc::downgrade(&state);
        let home = folder.clone();
        let writer = Worker::patient(context, PAUSE, move |Request { generation, project, saved }| {
            let record =
                Record { format: JOURNAL_FORMAT, pack: project.origin().to_string(), files: project.draft(&saved) };
            let bytes = serde_json::to_vec(&record).map_err(|error| error.to_string())?;
            let Some(shared) = shared.upgrade() else { return Ok(()) };
            let mut state = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if state.generation == generation { state.write(&home, &bytes) } else { Ok(()) }
        });
        Self { folder, generation: 0, state, writer }
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says which journals hold edits that cannot be restored. A damaged one is set aside, so that it is told once.
    pub(crate) fn unusable(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        for Held { path, .. } in abandoned(&self.folder) {
            match read(&path) {
                Ok(Some(_)) => {}
                Ok(None) => remarks.push(format!(
                    "{} holds unsaved edits from a later release of Dossier; open that release to restore them",
                    path.display()
                )),
                Err(why) => {
                    let spare = spare_name(&path, "damaged");
                    let renamed = fs::rename(&path, &spare);
                    let kept = if renamed.is_ok() { &spare } else { &path };
                    remarks.push(format!(
                        "edits that were not saved before a crash cannot be restored: {why}. \
                         What is left of them is in {}, which a text editor can open",
                        kept.display()
                    ));
                }
            }
        }
        remarks
    }

    /// The packs that have unsaved work waiting.
    pub(crate) fn waiting(&self) -> Vec<String> {
        orphans(&self.folder).map(|(_, record)| record.pack).collect()
    }

    /// Takes over the newest journal that a crash left for this pack, if `restore` accepts its edits.
    pub(crate) fn recover<T>(
        &mut self,
        project: &Project,
        restore: impl FnOnce(&Draft) -> Result<T, String>,
    ) -> Option<Result<T, String>> {
        let pack = project.origin().to_string();
        let (held, record) = orphans(&self.folder).find(|(_, record)| record.pack == pack)?;
        let restored = restore(&record.files)
            .map_err(|why| format!("the unsaved edits in {} cannot be restored: {why}", held.path.display()));
        self.state().held = restored.is_ok().then_some(held);
        Some(restored)
    }

    pub(crate) fn record(&mut self, project: &Project, saved: &Project) {
        self.writer.ask(Request { generation: self.generation, project: project.clone(), saved: saved.clone() });
    }

    /// For when the edits are saved, or given up.
    pub(crate) fn clear(&mut self) {
        self.generation += 1;
        let mut state = self.state();
        state.generation = self.generation;
        if let Some(held) = state.held.take() {
            // A journal that stays behind only offers the same edits again.
            let _ = fs::remove_file(&held.path).and_then(|()| fs::remove_file(held.path.with_extension("lock")));
        }
    }

    pub(crate) fn take_failure(&mut self) -> Option<String> {
        self.writer.take_answer()?.err()
    }
}

impl State {
    fn write(&mut self, folder: &Path, bytes: &[u8]) -> Result<(), String> {
        let held = match self.held.take() {
            Some(held) => held,
            None => Held::create(folder).map_err(|error| format!("cannot write in {}: {error}", folder.display()))?,
        };
        let held = self.held.insert(held);
        write_atomically(&held.path, bytes).map_err(|error| error.to_string())
    }
}
