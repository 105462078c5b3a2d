//! A kind as a table: sort, filter, edit in place, and trade cells with a spreadsheet.

mod amount;
mod block;
mod formula;
mod grid;
mod keys;
mod layout;
mod listing;
mod query;
mod selection;
mod toolbar;

use std::sync::Arc;

use dossier_content::Project;
use dossier_schema::{Address, Choice, Pack, count_of};
use egui::{Key, KeyboardShortcut, Modifiers, Ui};

pub(crate) use block::Planned;
pub(crate) use layout::TableLayout;
pub(crate) use listing::Listing;

use crate::commands::Command;
use crate::long_run::LongRun;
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

/// All that a listing depends on.
#[derive(Default, PartialEq)]
struct ListingKey {
    query: Query,
    document_revision: u64,
    analysis_revision: u64,
}

pub(crate) struct Table {
    lister: Worker<(Project, Pack, Query), Listing>,
    query: Query,
    /// What the lister was last asked for.
    asked: ListingKey,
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
    columns_menu: toolbar::ColumnsMenu,
    impacts: LongRun<query::Impacts>,
}

impl Table {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let mut lister = Lister::default();
        Self {
            lister: Worker::new(context, move |(project, pack, query): (Project, Pack, Query)| {
                lister.list(&project, &pack, &query)
            }),
            query: Query::default(),
            asked: ListingKey::default(),
            listing: Arc::default(),
            selection: Selection::default(),
            editing: None,
            scroll_to_cursor: false,
            is_selecting: false,
            frozen_until: 0.0,
            bulk: String::new(),
            tasks: Vec::new(),
            columns_menu: toolbar::ColumnsMenu::default(),
            impacts: LongRun::default(),
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.lister.is_busy()
    }

    pub(crate) fn take_task(&mut self) -> Option<Task> {
        if self.tasks.is_empty() { None } else { Some(self.tasks.remove(0)) }
    }

    /// The rows that the filter lets through, in order, once they are known for this kind.
    pub(crate) fn listing(&self, kind: &str) -> Option<&Arc<Listing>> {
        (self.listing.kind == kind).then_some(&self.listing)
    }

    /// The entries of the selected rows.
    pub(crate) fn selected(&self, kind: &str) -> Vec<Address> {
        let Some(listing) = self.listing(kind) else { return Vec::new() };
        let rows = self.selection.rows(&listing.ids);
        rows.into_iter().map(|row| Address::new(kind, &listing.ids[row])).collect()
    }

    pub(crate) fn poll(&mut self) {
        if let Some(listing) = self.lister.take_answer() {
            self.selection.keep_within(&listing.ids);
            self.listing = Arc::new(listing);
        }
    }

    fn column_words(&self) -> Vec<Choice> {
        self.listing.all_columns.iter().map(|column| choice(&column.key, "column")).collect()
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
            self.impacts = LongRun::default();
        }
        self.query.layout = scene.settings.tables.get(kind).cloned().unwrap_or_default();
        self.query.is_only_mine = scene.is_only_mine();
        self.query.impacts = self.impacts.result().cloned().unwrap_or_default();
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
            focus_field(ui.ctx(), FILTER, 0..self.query.filter.chars().count());
        }
        let mut filter = self.query.filter.clone();
        let column_words = self.column_words();
        let listing = self.listing(kind);
        let error = listing.and_then(|listing| listing.error.clone());
        let listed = listing.map(|listing| listing.ids.len());
        let field_ui = |ui: &mut Ui| {
            let words = || filter_words(scene.project, kind, &column_words);
            let field = TextField {
                name: FILTER,
                stored: &filter,
                hint: "Filter by words, or as in: cost >= 2 and rarity == rare",
                is_invalid: error.is_some(),
                words: Some(&words),
                ..TextField::default()
            };
            filter = field.show(ui).text;
        };
        split(ui, field_ui, |ui| {
            extra(self, ui);
            if let Some(listed) = listed {
                ui.weak(format!("{listed} of {}", scene.project.entries_of(kind).len()));
            }
        });
        self.query.filter = filter;
        if let Some(error) = error {
            ui.label(with_code(&sentence(&error), 12.0, Palette::of(ui).bad));
        }
        self.refresh_listing(scene);
    }

    /// Asks for a new listing if the last one is out of date.
    fn refresh_listing(&mut self, scene: &Scene<'_>) {
        let wanted = ListingKey {
            query: self.query.clone(),
            document_revision: scene.document.revision(),
            analysis_revision: scene.analysis.revision,
        };
        if self.asked != wanted {
            self.lister.ask((scene.project.clone(), scene.pack.clone(), self.query.clone()));
            self.asked = wanted;
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, current: &Address) {
        self.filter_ui(ui, scene, &current.kind, |table, ui| table.bulk_ui(ui, scene));
        let Some(listing) = self.listing(&current.kind).cloned() else {
            caption(ui, "Reading the entries…");
            return;
        };
        self.toolbar_ui(ui, scene, &listing);
        // The cursor follows an entry that was picked outside the table.
        if self.selection.cursor.id != current.id
            && let Some(row) = listing.ids.iter().position(|id| *id == current.id)
        {
            let column = self.selection.cursor.column.max(1);
            self.selection.pick(&listing.ids, row, column, Modifiers::NONE);
            self.scroll_to_cursor = true;
            self.editing = None;
        }
        let id_before = self.selection.cursor.id.clone();
        self.take_keys(ui, scene, &listing);
        self.grid_ui(ui, scene, &listing);
        if self.selection.cursor.id != id_before {
            scene.send(Command::Select(Address::new(&current.kind, &self.selection.cursor.id)));
        }
        let keys = ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, Key::A));
        scene.explain(|| {
            let how = "Type over the selected cells: a value, +1, *1.2 or =cost*2.";
            format!("{how} {keys} selects the column, then everything.")
        });
    }

    fn block(&self, project: &Project) -> Block {
        let rows = self.selection.rows(&self.listing.ids);
        let columns = self.selection.columns(self.listing.columns.len());
        Block { project: project.clone(), listing: Arc::clone(&self.listing), rows, columns }
    }

    /// Takes in what is being typed in a cell. Returns whether there was anything.
    pub(crate) fn finish_typing(&mut self, project: &Project) -> bool {
        let Some(text) = self.editing.take() else { return false };
        self.fill(project, text);
        true
    }

    fn fill(&mut self, project: &Project, text: String) {
        let block = self.block(project);
        self.tasks.push(Task::Edit(Box::new(move || block.fill(&text))));
    }

    pub(crate) fn can_fill_down(&self) -> bool {
        self.selection.row_count() > 1 && !self.selection.columns(self.listing.columns.len()).contains(&0)
    }

    pub(crate) fn fill_down(&mut self, project: &Project) {
        let block = self.block(project);
        self.tasks.push(Task::Edit(Box::new(move || block.fill_down())));
    }

    fn bulk_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let cells = self.selection.row_count() * self.selection.columns(self.listing.columns.len()).count();
        if cells < 2 {
            return;
        }
        let button = egui::Button::new(format!("Change {}", count_of(cells, "cell")));
        let is_clicked = ui.add_enabled(!self.bulk.is_empty(), button).clicked();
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

/// What the filter offers to complete: the columns, and the listed values of each field.
fn filter_words(project: &Project, kind: &str, column_words: &[Choice]) -> Vec<Choice> {
    let mut words = column_words.to_vec();
    for field in project.model().shape(kind).fields() {
        for listed in field.shape.choices() {
            words.push(choice(&listed.value, field.key));
        }
    }
    words
}
