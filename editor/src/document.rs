//! The open pack: as it is now, as it is on disk, and as it was before each edit.

use std::path::Path;

use dossier_content::{Change, Edit, EditError, Project, SaveError};

pub(crate) struct Document {
    pub project: Project,
    pub saved: Project,
    undo: Vec<Project>,
    redo: Vec<Project>,
    /// What the last edit changed and when, so that a typed word is one step to undo.
    last: Option<(String, f64)>,
}

impl Document {
    pub(crate) fn new(project: Project) -> Self {
        Self { saved: project.clone(), project, undo: Vec::new(), redo: Vec::new(), last: None }
    }

    pub(crate) fn apply(&mut self, edit: &Edit, now_secs: f64) -> Result<(), EditError> {
        const PAUSE_SECS: f64 = 1.0;
        let after = self.project.apply(edit)?;
        let before = std::mem::replace(&mut self.project, after);
        let subject = match edit {
            Edit::Value { entry, path, change: Change::Set(value) } if !value.is_null() => {
                Some(format!("{entry:?} {path}"))
            }
            Edit::Text { file, .. } => Some(file.clone()),
            _ => None,
        };
        let continues =
            self.last.as_ref().is_some_and(|(last, at)| Some(last) == subject.as_ref() && now_secs - at < PAUSE_SECS);
        if !continues {
            self.undo.push(before);
        }
        self.redo.clear();
        self.last = subject.map(|subject| (subject, now_secs));
        Ok(())
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|earlier| std::mem::replace(&mut self.project, earlier)));
        self.last = None;
    }

    pub(crate) fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|later| std::mem::replace(&mut self.project, later)));
        self.last = None;
    }

    pub(crate) fn has_unsaved_edits(&self) -> bool {
        differ(&self.project, &self.saved)
    }

    /// Returns the files written.
    pub(crate) fn save(&mut self) -> Result<Vec<String>, SaveError> {
        let files = self.project.save(&self.saved)?;
        (self.saved, self.last) = (self.project.clone(), None);
        Ok(files)
    }

    /// The history is of the old place, so it starts afresh.
    pub(crate) fn save_as(&mut self, folder: &Path) -> Result<(), SaveError> {
        *self = Self::new(self.project.save_as(folder)?);
        Ok(())
    }

    /// Takes in the pack as it now is on disk, keeping unsaved edits to other files. Returns the files
    /// that changed on both sides; their unsaved text is kept, and saving will refuse to overwrite them.
    pub(crate) fn absorb(&mut self, on_disk: Project) -> Vec<String> {
        let (merged, clashes) = on_disk.carry(self.saved.own(), self.project.own());
        if clashes.is_empty() {
            if differ(&on_disk, &self.saved) {
                (self.undo, self.redo) = Default::default();
            }
            (self.project, self.saved) = (merged, on_disk);
        }
        clashes.into_iter().map(|clash| clash.path).collect()
    }
}

fn differ(a: &Project, b: &Project) -> bool {
    a.differs_from(b)
}
