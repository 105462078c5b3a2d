//! A kind as a table: sort, filter, edit in place, and trade cells with a spreadsheet.

mod amount;
mod block;

mod formula;
mod grid;
mod keys;
mod query;
mod selection;

use std::sync::Arc;

use dossier_content::Project;
use dossier_schema::{Address, Choice, Pack, count_of};
use egui::{Key, Modifiers, Ui};

pub(crate) use block::Planned;
pub(crate) use query::Listing;

use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{TextField, caption, choice, focus_field, sentence, split, with_code};
use crate::worker::Worker;
use block::Block;
use query::{Lister, Query};
use selection::Selection;

const FILTER: &str = "Filter";
const CELL: &str = "Cell";

/// Work on a block of cells, which may be long.
pub(crate) enum Task {
    Edit(Box<dyn FnOnce() -> Planned + Send>),
    Copy(Box<dyn FnOnce() -> String + Send>),
}

pub(crate) struct Table {
    lister: Worker<(Project, Pack, Query), Listing>,
    query: Query,
    /// The query last asked, with the document's and the analysis's revisions.
    asked: (Query, u64, u64),
    listing: Arc<Listing>,
    selection: Selection,
    /// The text that the cursor's cell starts with, while it is being typed in.
    editing: Option<String>,
    scroll_to_cursor: bool,
    /// Whether the button is still down from a press on a cell.
    is_selecting: bool,
    /// The right edge of the ids, which stay in view over other cells.
    frozen_until: f32,
    bulk: String,
    tasks: Vec<Task>,
}

impl Table {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let mut lister = Lister::default();
        Self {
            lister: Worker::new(context, move |(project, pack, query): (Project, Pack, Query)| {
                lister.list(&project, &pack, &query)
            }),
            query: Query::default(),
            asked: Default::default(),
            listing: Arc::default(),
            selection: Selection::default(),
            editing: None,
            scroll_to_cursor: false,
            is_selecting: false,
            frozen_until: 0.0,
            bulk: String::new(),
            tasks: Vec::new(),
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.lister.is_busy()
    }

    pub(crate) fn take_task(&mut self) -> Option<Task> {
        (!self.tasks.is_empty()).then(|| self.tasks.remove(0))
    }

    /// The rows that the filter lets through, in order, once they are known for this kind.
    pub(crate) fn listing(&self, kind: &str) -> Option<&Arc<Listing>> {
        Some(&self.listing).filter(|listing| listing.kind == kind)
    }

    /// The entries of the selected rows.
    pub(crate) fn selected(&self, kind: &str) -> Vec<Address> {
        let ids = self.listing(kind).map_or(&[][..], |listing| &listing.ids);
        self.selection.rows(ids).into_iter().map(|row| Address::new(kind, &ids[row])).collect()
    }

    pub(crate) fn poll(&mut self) {
        if let Some(listing) = self.lister.take_answer() {
            self.selection.keep_within(&listing.ids);
            self.listing = Arc::new(listing);
        }
    }

    fn column_words(&self) -> Vec<Choice> {
        self.listing.columns.iter().map(|column| choice(&column.key, "column")).collect()
    }

    /// The filter, which the gallery shares. `extra` goes at the end of its line.
    pub(crate) fn filter_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        kind: &str,
        extra: impl FnOnce(&mut Self, &mut Ui),
    ) {
        if self.query.kind != kind {
            self.query = Query { kind: kind.to_owned(), ..Query::default() };
            self.selection = Selection::default();
            self.editing = None;
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
            focus_field(ui.ctx(), FILTER, 0..self.query.filter.chars().count());
        }
        let stored = self.query.filter.clone();
        let words = self.column_words();
        let error = self.listing(kind).and_then(|listing| listing.error.clone());
        let count = self
            .listing(kind)
            .map(|listing| format!("{} of {}", listing.ids.len(), scene.project.entries_of(kind).len()));
        let mut typed = None;
        let field = |ui: &mut Ui| {
            let shape = scene.project.model().shape(kind);
            let values = || {
                shape
                    .fields()
                    .flat_map(|field| field.shape.choices().iter().map(move |value| choice(&value.value, field.key)))
            };
            let words = || words.iter().cloned().chain(values()).collect();
            let hint = "Filter by words, or as in: cost >= 2 and rarity == rare";
            typed = Some(
                TextField {
                    name: FILTER,
                    stored: &stored,
                    hint,
                    is_invalid: error.is_some(),
                    words: Some(&words),
                    ..TextField::default()
                }
                .show(ui),
            );
        };
        split(ui, field, |ui| {
            extra(self, ui);
            if let Some(count) = count {
                ui.weak(count);
            }
        });
        self.query.filter = typed.map_or(stored, |typed| typed.text);
        if let Some(error) = error {
            ui.label(with_code(&sentence(&error), 12.0, Palette::of(ui).bad));
        }
        let wanted = (
            self.query.clone(),
            scene.document.revision(),
            if self.query.filter.is_empty() && self.query.sort.is_none() { 0 } else { scene.analysis.revision },
        );
        if self.asked != wanted {
            self.lister.ask((scene.project.clone(), scene.pack.clone(), self.query.clone()));
            self.asked = wanted;
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, current: &Address) {
        self.filter_ui(ui, scene, &current.kind, |table, ui| table.bulk_ui(ui, scene));
        let Some(listing) = self.listing(&current.kind).cloned() else {
            return drop(caption(ui, "Reading the entries…"));
        };
        if self.selection.cursor.0 != current.id
            && let Some(row) = listing.ids.iter().position(|id| *id == current.id)
        {
            self.selection.pick(&listing.ids, row, self.selection.cursor.1.max(1), Modifiers::NONE);
            self.scroll_to_cursor = true;
            self.editing = None;
        }
        let before = self.selection.cursor.0.clone();
        self.take_keys(ui, scene, &listing);
        self.grid_ui(ui, scene, &listing);
        scene.send_if(self.selection.cursor.0 != before, || {
            Command::Select(Address::new(&current.kind, &self.selection.cursor.0))
        });
        let keys = ui.ctx().format_shortcut(&egui::KeyboardShortcut::new(egui::Modifiers::COMMAND, egui::Key::A));
        scene.explain(|| {
            format!("Type over the selected cells: a value, +1, *3/2 or =cost*2. {keys} selects the column, then everything.")
        });
    }

    fn block(&self, project: &Project) -> Block {
        let rows = self.selection.rows(&self.listing.ids);
        let columns = self.selection.columns(self.listing.columns.len());
        Block { project: project.clone(), listing: Arc::clone(&self.listing), rows, columns }
    }

    /// Takes in what is being typed in a cell. Returns whether there was anything.
    pub(crate) fn finish_typing(&mut self, project: &Project) -> bool {
        self.editing.take().map(|text| self.fill(project, text)).is_some()
    }

    fn fill(&mut self, project: &Project, text: String) {
        let block = self.block(project);
        self.tasks.push(Task::Edit(Box::new(move || block.fill(&text))));
    }

    fn bulk_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let cells = self.selection.row_count() * self.selection.columns(self.listing.columns.len()).count();
        if cells < 2 {
            return;
        }
        let is_clicked = ui
            .add_enabled(!self.bulk.is_empty(), egui::Button::new(format!("Change {}", count_of(cells, "cell"))))
            .clicked();
        let words = || self.column_words();
        let field = TextField {
            name: "Change the selected cells",
            stored: &self.bulk,
            hint: "+1 or =cost*2",
            width: Some(104.0),
            words: Some(&words),
            ..TextField::default()
        };
        let typed = field.show(ui);
        self.bulk = typed.text;
        if (is_clicked || typed.is_entered) && !self.bulk.is_empty() {
            self.fill(scene.project, self.bulk.clone());
            // The same key must not go on to open a cell.
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
    }
}
