//! Noticing when a pack's files change on disk.

use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use same_file::Handle;

use crate::names::is_dropping;
use crate::{OpenError, Origin, Project};

/// One save by an editor is a burst of events. This long a silence ends it.
const QUIET: Duration = Duration::from_millis(30);
/// A file that is written without a pause must not hide every other change.
const LONGEST_BURST: Duration = Duration::from_secs(1);
/// The system says nothing once a watched folder, or one above it, has been replaced, so that is looked for this often.
const LOOK_AGAIN: Duration = Duration::from_millis(400);

enum Signal {
    Changed,
    Stop,
}

/// Watches until it is dropped.
#[derive(Debug)]
pub struct Watcher {
    signals: Sender<Signal>,
    folders: Vec<PathBuf>,
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

fn folders_of(project: &Project) -> Vec<PathBuf> {
    project.layers().filter_map(|layer| layer.origin.folder()).map(PathBuf::from).collect()
}

/// The folders that `extends` names and that are not among those that were `read`.
fn missing_parents(project: &Project, read: &[PathBuf]) -> Vec<PathBuf> {
    let mut missing = Vec::new();
    for layer in project.layers() {
        for name in &layer.manifest.extends {
            if let Ok(Origin::Folder(folder)) = layer.origin.parent(name)
                && !read.contains(&folder)
            {
                missing.push(folder);
            }
        }
    }
    missing
}

impl Watcher {
    /// Calls `on_change`, on a thread of its own, once for each burst of changes in the pack or its parents.
    pub fn new(project: &Project, on_change: impl Fn() + Send + 'static) -> Result<Self, OpenError> {
        let (signals, inbox) = mpsc::channel();
        let folders = folders_of(project);
        // A parent that is missing for a moment, as in a checkout, is waited for.
        let mut watched = missing_parents(project, &folders);
        watched.extend_from_slice(&folders);
        let watch = Watch::start(watched, signals.clone()).map_err(|error| {
            let message = format!("cannot watch {}: {error}", project.origin());
            OpenError::new(message, "close other programs that watch files")
        })?;
        std::thread::spawn(move || watch.run(&inbox, on_change));
        Ok(Self { signals, folders })
    }

    /// Whether it watches every folder of `project`, whose `extends` may have changed.
    pub fn covers(&self, project: &Project) -> bool {
        self.folders == folders_of(project)
    }
}

/// The system's watch on the folders that were at some paths when it began.
struct Watch {
    folders: Vec<PathBuf>,
    /// Held open, so that no new folder can be given the identity of an old one.
    identities: Vec<Option<Handle>>,
    signals: Sender<Signal>,
    _watcher: RecommendedWatcher,
}

fn identities(folders: &[PathBuf]) -> Vec<Option<Handle>> {
    folders.iter().map(|folder| Handle::from_path(folder).ok()).collect()
}

impl Watch {
    fn start(folders: Vec<PathBuf>, signals: Sender<Signal>) -> notify::Result<Self> {
        let roots = folders.clone();
        let sender = signals.clone();
        // Output that is sent to a file inside the pack would set off the next run, without end.
        let own_output: Vec<Handle> = [Handle::stdout(), Handle::stderr()].into_iter().flatten().collect();
        let handler = move |event: notify::Result<Event>| {
            // An error may mean that events were lost, so it counts as a change.
            if event.map_or(true, |event| matters(&event, &roots, &own_output)) {
                let _ = sender.send(Signal::Changed);
            }
        };
        let mut watcher = RecommendedWatcher::new(handler, notify::Config::default().with_follow_symlinks(false))?;
        let identities = identities(&folders);
        for folder in folders.iter().filter(|folder| folder.is_dir()) {
            watcher.watch(folder, RecursiveMode::Recursive)?;
        }
        Ok(Self { folders, identities, signals, _watcher: watcher })
    }

    fn run(mut self, inbox: &Receiver<Signal>, on_change: impl Fn()) {
        while let Some(mut has_changed) = next_burst(inbox) {
            // If the new folder cannot be watched yet, the next look tries again.
            if identities(&self.folders) != self.identities
                && let Ok(renewed) = Self::start(self.folders.clone(), self.signals.clone())
            {
                self = renewed;
                has_changed = true;
            }
            if has_changed {
                on_change();
            }
        }
    }
}

/// Waits a while, and says whether anything changed. `None` once the watcher is dropped.
fn next_burst(inbox: &Receiver<Signal>) -> Option<bool> {
    let mut first: Option<Instant> = None;
    while first.is_none_or(|first| first.elapsed() < LONGEST_BURST) {
        let patience = if first.is_some() { QUIET } else { LOOK_AGAIN };
        match inbox.recv_timeout(patience) {
            Ok(Signal::Changed) => first = first.or(Some(Instant::now())),
            Err(RecvTimeoutError::Timeout) => break,
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
    Some(first.is_some())
}

fn matters(event: &Event, roots: &[PathBuf], own_output: &[Handle]) -> bool {
    // Reading a file is an event too, and reacting to it would never stop.
    if matches!(event.kind, EventKind::Access(_)) {
        return false;
    }
    let is_visible = |part: Component<'_>| !is_dropping(&part.as_os_str().to_string_lossy());
    let is_in_a_pack = |path: &Path| {
        let mut inside = roots.iter().filter_map(|root| path.strip_prefix(root).ok());
        inside.any(|inside| !inside.starts_with("dist") && inside.components().all(is_visible))
    };
    let is_own_output =
        |path: &Path| path.is_file() && Handle::from_path(path).is_ok_and(|file| own_output.contains(&file));
    event.need_rescan() || event.paths.iter().any(|path| is_in_a_pack(path) && !is_own_output(path))
}
