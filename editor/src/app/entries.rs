//! Whole entries: new, duplicate, rename, move, delete, and giving one a picture.

use std::collections::HashSet;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use dossier_content::{Edit, Project, art_prefix};
use dossier_render::{MAX_ART_BYTES, art_extension};
use dossier_schema::{Address, Path, Role, count_of};
use serde_json::{Value, json};

use super::Editor;
use crate::blank;
use crate::dialogs::{Dialog, EntryDialog, EntryPurpose};
use crate::findings::usages_of;
use crate::page::{Page, View};
use crate::patterns::NewEntry;
use crate::review::{Review, Subject};

const WORKING: &str = "Working…";

impl Editor {
    fn ask_about(&mut self, purpose: EntryPurpose, kind: &str) {
        let dialog = EntryDialog::new(purpose, self.document.project(), kind, self.page().entry());
        self.show_dialog(Dialog::Entry(dialog));
    }

    pub(super) fn ask_for_entry(&mut self, kind: &str, start: Option<Value>) {
        self.ask_about(EntryPurpose::New(start), kind);
    }

    pub(super) fn duplicate(&mut self, entry: &Address) {
        let project = self.document.project();
        let copy = project.entry(entry).map(|entry| entry.value(project.model()));
        self.ask_for_entry(&entry.kind, copy);
    }

    pub(super) fn ask_to_rename(&mut self, entry: Address) {
        self.ask_about(EntryPurpose::Rename(entry.clone()), &entry.kind);
    }

    /// The table's selected rows, or else the current entry.
    fn chosen(&self, current: &Address) -> Vec<Address> {
        if self.page().view() == Some(View::Table) {
            let selected = self.views.pages.table.selected(&current.kind);
            if !selected.is_empty() {
                return selected;
            }
        }
        vec![current.clone()]
    }

    pub(super) fn ask_to_move(&mut self, current: &Address) {
        self.ask_about(EntryPurpose::Move(self.chosen(current)), &current.kind);
    }

    pub(super) fn ask_to_delete(&mut self, current: &Address) {
        let entries = self.chosen(current);
        let project = self.document.project().clone();
        let checked = self.checked();
        let find = move || {
            let pack = checked().pack;
            let doomed = entries.iter().collect::<HashSet<_>>();
            let usages = entries
                .iter()
                .flat_map(|entry| usages_of(&project, &pack, entry))
                .filter(|(user, _)| !doomed.contains(user))
                .collect();
            Ok(Dialog::Delete(entries, usages))
        };
        self.start_job("Looking for usages…", find, Self::show_dialog);
    }

    /// Plans and applies an edit off the UI thread. `plan` also says what the edit does.
    pub(super) fn restructure(
        &mut self,
        doing: &'static str,
        page: Option<Page>,
        plan: impl FnOnce(&Project) -> Result<(Edit, String), String> + Send + 'static,
    ) {
        let project = self.document.project().clone();
        let work = move || {
            let (edit, said) = plan(&project)?;
            let edited = project.apply(&edit).map_err(|error| error.to_string())?;
            Ok((edited, said))
        };
        self.start_job(doing, work, |editor, (edited, said)| editor.advance(edited, page, said));
    }

    pub(super) fn delete(&mut self, entries: Vec<Address>) {
        let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return };
        let neighbor = self.neighbor(last, 1).or_else(|| self.neighbor(first, -1));
        let next = neighbor.unwrap_or(Address::new(&first.kind, ""));
        let page = Page::Entries(next, self.page().view().unwrap_or_default());
        let what = if first == last { first.to_string() } else { count_of(entries.len(), "entry") };
        self.restructure(WORKING, Some(page), move |_| {
            let deletions = entries.into_iter().map(Edit::Delete).collect();
            Ok((Edit::Many(deletions), format!("Deleted {what}.")))
        });
    }

    pub(super) fn confirm_entry(&mut self, dialog: EntryDialog) {
        let file = dialog.full_file(self.document.project());
        let new = Address::new(&dialog.kind, &dialog.id);
        let pattern = dialog.pattern(self.document.project());
        let view = self.page().view().unwrap_or_default();
        match dialog.purpose {
            EntryPurpose::New(start) => {
                let beside = self.page().entry().cloned();
                self.restructure(WORKING, Some(Page::form(&new)), move |project| {
                    let name = dialog.name.trim();
                    let edit = if start.is_some() {
                        Edit::Add { file, entry: blank::entry(project, &new.kind, start, &new.id, name) }
                    } else {
                        NewEntry { project, kind: &new.kind, id: &new.id, name, beside: beside.as_ref() }
                            .edit(pattern, file)
                    };
                    let said = added_text(project, &new, name, &edit);
                    Ok((edit, said))
                });
            }
            EntryPurpose::Rename(old) => {
                let checked = self.checked();
                self.restructure(WORKING, Some(Page::Entries(new.clone(), view)), move |project| {
                    let pack = checked().pack;
                    let rename =
                        project.rename(&pack, &old, &new.id, dialog.keeps_alias).map_err(|error| error.to_string())?;
                    let references = count_of(rename.references, "reference");
                    let said = format!("Renamed {} to {}, and updated {references}.", old.id, new.id);
                    let mut edits = vec![rename.edit];
                    if dialog.renames_name {
                        let name = Path::of(project.model().shape(&new.kind).name_key());
                        edits.push(Edit::set(&new, name, dialog.name.trim().into()));
                    }
                    Ok((Edit::Many(edits), said))
                });
            }
            EntryPurpose::Move(entries) => self.restructure(WORKING, None, move |_| {
                let said = format!("Moved {} to {file}.", count_of(entries.len(), "entry"));
                let moves = entries.into_iter().map(|entry| Edit::Move { entry, file: file.clone() }).collect();
                Ok((Edit::Many(moves), said))
            }),
        }
    }

    pub(super) fn create_entry(&mut self, entry: &Address, name: &str) {
        let project = self.document.project();
        let edit =
            NewEntry { project, kind: &entry.kind, id: &entry.id, name, beside: self.page().entry() }.usual_edit();
        let said = added_text(project, entry, name, &edit);
        self.restructure(WORKING, None, |_| Ok((edit, said)));
    }

    pub(super) fn revert(&mut self, review: Arc<Review>, subject: Subject) {
        let project = self.document.project().clone();
        let work = move || review.reverted(&project, &subject).map_err(|error| error.to_string());
        self.start_job(WORKING, work, |editor, reverted| {
            editor.advance(reverted, None, "Reverted. Undo brings it back.".into());
        });
    }

    /// Copies a picture into the pack under the entry's next version number. Earlier versions stay.
    pub(super) fn attach_art(&mut self, entry: Address, source: PathBuf) {
        self.restructure(WORKING, None, move |project| plan_art(project, &entry, &source));
    }
}

fn added_text(project: &Project, entry: &Address, name: &str, edit: &Edit) -> String {
    let noun = project.model().kind(&entry.kind).map_or("entry", |kind| &kind.noun);
    let name = if name.is_empty() { &entry.id } else { name };
    match edit {
        Edit::Many(all) if all.len() > 1 => {
            format!("Added the {noun} {name}, with {}.", count_of(all.len() - 1, "other entry"))
        }
        _ => format!("Added the {noun} {name}."),
    }
}

fn plan_art(project: &Project, entry: &Address, source: &std::path::Path) -> Result<(Edit, String), String> {
    let shape = project.model().shape(&entry.kind);
    let Some(field) = shape.fields().find(|field| *field.shape.of_scalar().role() == Role::Asset) else {
        let kind = entry.kind.replace('_', " ");
        return Err(format!("{kind} have no pictures; open an entry with an Art field first"));
    };
    let unusable = |why: String| format!("{} cannot be used: {why}; choose another file", source.display());
    let bytes = read_picture(source).map_err(|error| unusable(error.to_string()))?;
    let extension = art_extension(&bytes).map_err(unusable)?;
    let file = next_art_file(project, entry, extension);

    // In the long form only the file changes, so that the crop stays.
    let written = project.require(entry).map_err(|error| error.to_string())?.value(project.model());
    let mut path = Path::of(field.key);
    if path.find(&written).is_some_and(Value::is_object) {
        path = path.join(field.shape.short_step().as_slice());
    }
    let add = Edit::Asset { path: file.clone(), bytes: Some(bytes.into()) };
    let set = Edit::set(entry, path, json!(file));
    Ok((Edit::Many(vec![add, set]), format!("Added {file}.")))
}

/// Stops one byte past the limit, which is enough to tell that a file is too large.
fn read_picture(source: &std::path::Path) -> std::io::Result<Vec<u8>> {
    let file = std::fs::File::open(source)?;
    let mut bytes = Vec::new();
    file.take(MAX_ART_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn next_art_file(project: &Project, entry: &Address, extension: &str) -> String {
    let prefix = art_prefix(entry);
    let assets = project.layers().flat_map(|layer| layer.assets().keys());
    let versions = assets.filter_map(|path| path.strip_prefix(&prefix)?.split('.').next()?.parse::<u32>().ok());
    let next = versions.max().unwrap_or(0).saturating_add(1);
    format!("{prefix}{next:02}.{extension}")
}
