//! The open pack: as it is now, as it is on disk, and the steps that led here.

use std::collections::{BTreeSet, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};

use dossier_content::{Clash, Edit, EditError, Layer, Project, SourceEntry};
use dossier_exchange::merge::{Merge, Pick};

use crate::merging::merge_with_disk;
use crate::page::Page;

/// Old steps are forgotten once they hold this much text.
const HISTORY_BYTES: usize = 48 << 20;

pub(crate) struct Document {
    project: Project,
    saved: Project,
    revision: u64,
    saved_revision: u64,
    /// The paths of the files that a save would write or delete.
    unsaved: BTreeSet<String>,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    /// The field or drag whose next edit joins the last step.
    gesture: Option<egui::Id>,
    collisions: Vec<Collision>,
}

struct Step {
    before: Layer,
    after: Layer,
    /// Undo and redo go to these, so that they show what they change.
    page_before: Page,
    page_after: Page,
    bytes: usize,
}

/// A file with unsaved edits that another program has changed too. Until it is settled, ours stands.
#[derive(Clone, Debug)]
pub(crate) struct Collision {
    pub path: String,
    /// Both sides' changes, if they are to different lines.
    pub merged: Option<String>,
    /// The same by entry and field, with the values that clash.
    pub by_field: Option<Merge>,
    base: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// A side for each conflict. Ours is the user's own.
    Fields(Vec<Pick>),
    Mine,
    Theirs,
    Both,
}

/// Never the same twice, so that nothing worked out for one pack is taken for another's.
fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

fn merged(clash: &Clash, ours: &Layer, theirs: &Layer) -> Option<String> {
    let base = clash.base.as_ref()?;
    let ours = ours.file(&clash.path)?.text();
    let theirs = theirs.file(&clash.path)?.text();
    diffy::merge(base, ours, theirs).ok()
}

/// Whether both have the same text in the same files.
fn is_written_alike(one: &SourceEntry, other: &SourceEntry) -> bool {
    let ones = one.sites().map(|site| (site.file.path(), site.text()));
    let others = other.sites().map(|site| (site.file.path(), site.text()));
    ones.eq(others)
}

impl Document {
    pub(crate) fn new(project: Project) -> Self {
        Self {
            saved: project.clone(),
            project,
            revision: next_revision(),
            saved_revision: next_revision(),
            unsaved: BTreeSet::new(),
            undo: VecDeque::new(),
            redo: Vec::new(),
            gesture: None,
            collisions: Vec::new(),
        }
    }

    pub(crate) fn project(&self) -> &Project {
        &self.project
    }

    pub(crate) fn saved(&self) -> &Project {
        &self.saved
    }

    /// Changes whenever the project or the saved state does.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn saved_revision(&self) -> u64 {
        self.saved_revision
    }

    pub(crate) fn unsaved(&self) -> &BTreeSet<String> {
        &self.unsaved
    }

    pub(crate) fn has_unsaved_edits(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(crate) fn is_unsaved(&self, entry: &SourceEntry) -> bool {
        self.has_unsaved_edits() && self.saved.entry(&entry.address).is_none_or(|saved| !is_written_alike(saved, entry))
    }

    fn show(&mut self, project: Project) {
        self.unsaved = project.own().differences(self.saved.own()).into_iter().map(str::to_owned).collect();
        self.project = project;
        self.revision = next_revision();
    }

    /// Makes `edited` the project, as a step to undo, or as more of the last one if the gesture is the same.
    pub(crate) fn advance(&mut self, edited: Project, page: &Page, gesture: Option<egui::Id>) {
        if !edited.differs_from(&self.project) {
            return;
        }
        let is_same_gesture = gesture.is_some() && gesture == self.gesture;
        let joined = if is_same_gesture { self.undo.pop_back() } else { None };
        let before = joined.map_or_else(|| self.project.own().clone(), |step| step.before);
        let after = edited.own().clone();
        let changed = before.differences(&after);
        let bytes = changed.iter().filter_map(|path| before.file(path)).map(|file| file.text().len()).sum();
        if changed.is_empty() {
            // The gesture has come back to where it began, and leaves no step for the next edit to join.
            self.gesture = None;
        } else {
            self.gesture = gesture;
            self.undo.push_back(Step { before, after, page_before: page.clone(), page_after: page.clone(), bytes });
        }
        while self.undo.len() > 1 && self.undo.iter().map(|step| step.bytes).sum::<usize>() > HISTORY_BYTES {
            self.undo.pop_front();
        }
        self.redo.clear();
        self.show(edited);
    }

    /// Says where the last step led, such as to a new entry.
    pub(crate) fn note_arrival(&mut self, page: &Page) {
        if let Some(step) = self.undo.back_mut() {
            step.page_after = page.clone();
        }
    }

    pub(crate) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns the page that the step was made on.
    pub(crate) fn undo(&mut self) -> Result<Page, String> {
        let step = self.undo.back().ok_or("there is nothing to undo")?;
        let project = self.carried(&step.after, &step.before)?;
        let page = step.page_before.clone();
        self.redo.extend(self.undo.pop_back());
        self.end_gesture();
        self.show(project);
        Ok(page)
    }

    pub(crate) fn redo(&mut self) -> Result<Page, String> {
        let step = self.redo.last().ok_or("there is nothing to redo")?;
        let project = self.carried(&step.before, &step.after)?;
        let page = step.page_after.clone();
        self.undo.extend(self.redo.pop());
        self.show(project);
        Ok(page)
    }

    /// A step's changes alone, so that what other programs have changed since then stays.
    fn carried(&self, from: &Layer, to: &Layer) -> Result<Project, String> {
        let (mut project, clashes) = self.project.carry(from, to);
        for clash in clashes {
            let Some(text) = self.merged_by_entry(&clash, to) else {
                let path = clash.path;
                return Err(format!("another program has since changed that part of {path}; change it back by hand"));
            };
            project = project.apply(&Edit::Text { file: clash.path, text }).map_err(|error| error.to_string())?;
        }
        Ok(project)
    }

    /// The file as `to` has it, with what has been done to it since. `None` if the two clash.
    fn merged_by_entry(&self, clash: &Clash, to: &Layer) -> Option<String> {
        let wanted = self.project.with_files_of(to, &[&clash.path]);
        match merge_with_disk(&clash.path, clash.base.as_deref(), &wanted, &self.project) {
            Some(merge) => merge.is_clean().then(|| merge.settled(|_| Pick::Ours)),
            None => merged(clash, to, self.project.own()),
        }
    }

    /// `written` is the project as it now is on disk.
    pub(crate) fn mark_saved(&mut self, written: Project) {
        self.saved = written;
        self.saved_revision = next_revision();
        self.gesture = None;
        self.show(self.project.clone());
    }

    /// Carries on with the same pack in a new folder.
    pub(crate) fn move_to(&mut self, written: Project) {
        self.project = written.clone();
        self.mark_saved(written);
    }

    /// Takes in the pack as it now is on disk, and keeps the unsaved edits.
    pub(crate) fn absorb(&mut self, on_disk: Project) {
        let (kept, clashes) = on_disk.carry(self.saved.own(), self.project.own());
        self.project = kept;
        self.mark_saved(on_disk);
        self.note_clashes(clashes);
    }

    pub(crate) fn note_clashes(&mut self, clashes: Vec<Clash>) {
        // A file that collides again is still measured from the text that both sides began with.
        let earlier =
            std::mem::take(&mut self.collisions).into_iter().map(|known| Clash { path: known.path, base: known.base });
        for clash in earlier.chain(clashes) {
            let is_noted = self.collisions.iter().any(|known| known.path == clash.path);
            if self.unsaved.contains(&clash.path) && !is_noted {
                let merged = merged(&clash, self.project.own(), self.saved.own());
                self.collisions.push(Collision { path: clash.path, merged, by_field: None, base: clash.base });
            }
        }
    }

    pub(crate) fn collision(&self) -> Option<&Collision> {
        self.collisions.last()
    }

    /// Takes in both sides of each collision, up to the first that the user has to settle. Returns the files so merged.
    pub(crate) fn merge_collisions(&mut self) -> Vec<String> {
        let mut merged = Vec::new();
        while let Some(mut collision) = self.collisions.pop() {
            let path = collision.path.clone();
            collision.by_field = merge_with_disk(&path, collision.base.as_deref(), &self.project, &self.saved);
            let clean = collision.by_field.as_ref().filter(|merge| merge.is_clean());
            let Some(Ok(both)) = clean.map(|merge| self.with_picks(&path, merge, |_| Pick::Ours)) else {
                self.collisions.push(collision);
                break;
            };
            // It is no step, since Undo must not drop the other program's work.
            self.show(both);
            merged.push(path);
        }
        merged
    }

    /// Settles [`Document::collision`]. Undo brings back what was given up.
    pub(crate) fn settle(&mut self, keep: Keep, page: &Page) -> Result<(), EditError> {
        let Some(Collision { path, merged, by_field, .. }) = self.collisions.last().cloned() else { return Ok(()) };
        let settled = match (keep, merged, by_field) {
            (Keep::Theirs, ..) => self.project.with_files_of(self.saved.own(), &[&path]),
            (Keep::Both, Some(text), _) => self.project.apply(&Edit::Text { file: path, text })?,
            (Keep::Fields(picks), _, Some(merge)) => {
                let all_mine = self.with_picks(&path, &merge, |_| Pick::Ours)?;
                let chosen = self.with_picks(&path, &merge, |number| picks[number])?;
                self.show(all_mine);
                chosen
            }
            _ => self.project.clone(),
        };
        self.collisions.pop();
        self.advance(settled, page, None);
        self.revision = next_revision();
        Ok(())
    }

    fn with_picks(&self, path: &str, merge: &Merge, pick: impl Fn(usize) -> Pick) -> Result<Project, EditError> {
        self.project.apply(&Edit::Text { file: path.to_owned(), text: merge.settled(pick) })
    }

    /// Leaves the user the choice of whole files, after settling by fields has failed.
    pub(crate) fn give_up_fields(&mut self) {
        if let Some(collision) = self.collisions.last_mut() {
            collision.by_field = None;
        }
    }
}
