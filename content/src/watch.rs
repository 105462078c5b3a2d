//! Noticing when a pack's files change on disk.

use std::path::{Component, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::layer::is_dropping;
use crate::{OpenError, Project};

/// One save by an editor is a burst of events. This long a silence ends it.
const QUIET: Duration = Duration::from_millis(30);

/// Watches until it is dropped.
#[derive(Debug)]
pub struct Watcher {
    _watcher: RecommendedWatcher,
    folders: Vec<PathBuf>,
}

fn folders_of(project: &Project) -> Vec<PathBuf> {
    project.layers().filter_map(|layer| layer.origin.folder()).map(PathBuf::from).collect()
}

impl Watcher {
    /// Calls `on_change`, on a thread of its own, once for each burst of changes in the pack or its parents.
    pub fn new(project: &Project, on_change: impl Fn() + Send + 'static) -> Result<Self, OpenError> {
        let refused = |error: notify::Error| {
            OpenError(format!("cannot watch {}: {error}; close other programs that watch files", project.origin()))
        };
        let (sender, events) = mpsc::channel();
        let folders = folders_of(project);
        let roots = folders.clone();
        let handler = move |event: notify::Result<Event>| {
            // An error may mean that events were lost, so it counts as a change.
            if event.map_or(true, |event| matters(&event, &roots)) {
                let _ = sender.send(());
            }
        };
        let config = notify::Config::default().with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(handler, config).map_err(refused)?;

        folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive)).map_err(refused)?;
        std::thread::spawn(move || {
            while events.recv().is_ok() {
                while events.recv_timeout(QUIET).is_ok() {}
                on_change();
            }
        });
        Ok(Self { _watcher: watcher, folders })
    }

    /// Whether it watches every folder of `project`, whose `extends` may have changed.
    pub fn covers(&self, project: &Project) -> bool {
        self.folders == folders_of(project)
    }
}

fn matters(event: &Event, roots: &[PathBuf]) -> bool {
    let is_ours = |part: Component<'_>| !is_dropping(&part.as_os_str().to_string_lossy());
    let mut inside = event.paths.iter().flat_map(|path| roots.iter().filter_map(|root| path.strip_prefix(root).ok()));
    // Reading a file is an event too, and reacting to it would never stop.
    !matches!(event.kind, EventKind::Access(_))
        && (event.need_rescan() || inside.any(|path| !path.starts_with("dist") && path.components().all(is_ours)))
}
