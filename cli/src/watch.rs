//! `--watch`.

use std::sync::mpsc;

use dossier_content::{Project, Watcher};

use crate::console::{Failure, Verdict, stream_json};

/// Calls `work` now, and again after each change to the pack, until the process is stopped.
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
    let (sender, changes) = mpsc::channel();
    let mut watcher: Option<Watcher> = None;
    let mut is_due = true;
    loop {
        if !watcher.as_ref().is_some_and(|watcher| watcher.covers(&project)) {
            let sender = sender.clone();
            let on_change = move || {
                // It fails only when nothing is watching any more.
                let _ = sender.send(());
            };
            watcher = Some(Watcher::new(&project, on_change)?);
        }
        match project.reload() {
            Ok(reloaded) => {
                // Writing a report or a bundle inside the pack must not set off another.
                is_due |= !reloaded.is_same_as(&project);
                project = reloaded;
                if is_due {
                    work(&project)?;
                }
                is_due = false;
            }
            Err(error) => {
                if !is_due {
                    Failure::from(error).report(false);
                }
                is_due = true;
            }
        }
        // A new parent is watched first.
        if watcher.as_ref().is_some_and(|watcher| watcher.covers(&project)) {
            changes.recv()?;
            // One reload answers all the changes so far.
            while changes.try_recv().is_ok() {}
        }
    }
}
