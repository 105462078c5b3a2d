//! `--watch`.

use std::sync::mpsc;

use dossier_content::{Project, Watcher};

use crate::console::{Failure, Verdict, stream_json};

/// Calls `work` now, and again after each change on disk, until the process is stopped.
pub(crate) fn watch(
    mut project: Project,
    mut work: impl FnMut(&Project) -> Result<(), Failure>,
) -> Result<Verdict, Failure> {
    if project.origin().folder().is_none() {
        return Err(Failure(format!(
            "{} cannot change, so there is nothing to watch; name a pack's folder",
            project.origin()
        )));
    }
    stream_json();
    let ((sender, changes), mut watcher) = (mpsc::channel(), None::<Watcher>);
    loop {
        if !watcher.as_ref().is_some_and(|watcher| watcher.covers(&project)) {
            let sender = sender.clone();
            watcher = Some(Watcher::new(&project, move || sender.send(()).unwrap_or_default())?);
        }
        match project.reload() {
            Ok(reloaded) => {
                project = reloaded;
                work(&project)?;
            }
            Err(error) => Failure::from(error).report(false),
        }
        // A new parent is watched first.
        if watcher.as_ref().is_some_and(|watcher| watcher.covers(&project)) {
            changes.recv()?;
            changes.try_iter().for_each(drop);
        }
    }
}
