//! Whole entries: new, duplicate, rename, move, delete, and giving one a picture.

use std::collections::HashSet;
use std::io::Read;
use std::path::PathBuf;

use dossier_content::{Edit, Project, art_prefix};
use dossier_render::{MAX_ART_BYTES, art_extension};
use dossier_schema::{Address, Path, Role, count_of};
use serde_json::{Value, json};

use super::Editor;
use crate::blank;
use crate::dialogs::{Dialog, EntryDialog, EntryPurpose};
use crate::findings::usages_of;
use crate::page::{Page, View};

const WORKING: &str = "Working…";

impl Editor {
    fn ask_about(&mut self, purpose: EntryPurpose, kind: &str) {
        self.show_dialog(Dialog::Entry(EntryDialog::new(purpose, self.document.project(), kind, self.page().entry())));
    }

    pub(super) fn ask_for_entry(&mut self, kind: &str, start: Option<Value>) {
        self.ask_about(EntryPurpose::New(start), kind);
    }

    pub(super) fn duplicate(&mut self, entry: &Address) {
        let project = self.document.project();
        self.ask_for_entry(&entry.kind, project.entry(entry).map(|entry| entry.value(project.model())));
    }

    pub(super) fn ask_to_rename(&mut self, entry: Address) {
        self.ask_about(EntryPurpose::Rename(entry.clone()), &entry.kind);
    }

    /// The table's selected rows, or else the current entry.
    fn chosen(&self, current: &Address) -> Vec<Address> {
        let selected =
            (self.page().view() == Some(View::Table)).then(|| self.views.pages.table.selected(&current.kind));
        selected.filter(|selected| !selected.is_empty()).unwrap_or_else(|| vec![current.clone()])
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
        let work =
            move || plan(&project).and_then(|(edit, said)| Ok((project.apply(&edit).map_err(|error| error.0)?, said)));
        self.start_job(doing, work, |editor, (edited, said)| editor.advance(edited, page, said));
    }

    pub(super) fn delete(&mut self, entries: Vec<Address>) {
        let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return };
        let next = self.neighbor(last, 1).or_else(|| self.neighbor(first, -1)).unwrap_or(Address::new(&first.kind, ""));
        let said =
            format!("Deleted {}.", if first == last { first.to_string() } else { count_of(entries.len(), "entry") });
        let page = Page::Entries(next, self.page().view().unwrap_or_default());
        self.restructure(WORKING, Some(page), |_| {
            Ok((Edit::Many(entries.into_iter().map(Edit::Delete).collect()), said))
        });
    }

    pub(super) fn confirm_entry(&mut self, dialog: EntryDialog) {
        let file = dialog.full_file(self.document.project());
        let new = Address::new(&dialog.kind, &dialog.id);
        let view = self.page().view().unwrap_or_default();
        match dialog.purpose {
            EntryPurpose::New(start) => self.restructure(WORKING, Some(Page::form(&new)), move |project| {
                let entry = blank::entry(project, &new.kind, start, &new.id, dialog.name.trim());
                Ok((Edit::Add { file: file.clone(), entry }, format!("Added {new} to {file}.")))
            }),
            EntryPurpose::Rename(old) => {
                let checked = self.checked();
                self.restructure(WORKING, Some(Page::Entries(new.clone(), view)), move |project| {
                    let rename =
                        project.rename(&checked().pack, &old, &new.id, dialog.keeps_alias).map_err(|error| error.0)?;
                    Ok((
                        rename.edit,
                        format!(
                            "Renamed {old} to {}, and updated {}.",
                            new.id,
                            count_of(rename.references, "reference")
                        ),
                    ))
                });
            }
            EntryPurpose::Move(entries) => self.restructure(WORKING, None, move |_| {
                let said = format!("Moved {} to {file}.", count_of(entries.len(), "entry"));
                Ok((
                    Edit::Many(entries.into_iter().map(|entry| Edit::Move { entry, file: file.clone() }).collect()),
                    said,
                ))
            }),
        }
    }

    /// Copies a picture into the pack under the entry's next version number. Earlier versions stay.
    pub(super) fn attach_art(&mut self, entry: Address, source: PathBuf) {
        self.restructure(WORKING, None, move |project| {
            let shape = project.model().shape(&entry.kind);
            let field = shape.fields().find(|field| *field.shape.of_scalar().role() == Role::Asset);
            let field = field.ok_or_else(|| {
                format!("{} have no pictures; open an entry with an Art field first", entry.kind.replace('_', " "))
            })?;
            let unusable = |why: String| format!("{} cannot be used: {why}; choose another file", source.display());
            let mut bytes = Vec::new();
            let read = std::fs::File::open(&source)
                .and_then(|file| file.take(MAX_ART_BYTES as u64 + 1).read_to_end(&mut bytes));
            read.map_err(|error| unusable(error.to_string()))?;
            let extension = art_extension(&bytes).map_err(unusable)?;
            let prefix = art_prefix(&entry);
            let versions = project
                .layers()
                .flat_map(|layer| layer.assets().keys())
                .filter_map(|path| path.strip_prefix(&prefix)?.split('.').next()?.parse::<u32>().ok());
            let path = format!("{prefix}{:02}.{extension}", versions.max().unwrap_or(0).saturating_add(1));
            let at = Path::of(field.key);
            let is_long = at
                .find(&project.require(&entry).map_err(|error| error.0)?.value(project.model()))
                .is_some_and(Value::is_object);
            let set = Edit::set(&entry, at.join(field.shape.short_step().filter(|_| is_long).as_slice()), json!(path));
            Ok((
                Edit::Many(vec![Edit::Asset { path: path.clone(), bytes: Some(bytes.into()) }, set]),
                format!("Added {path}."),
            ))
        });
    }
}
