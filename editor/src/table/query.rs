//! Which entries a table or gallery lists, and in what order. It runs off the UI thread.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use dossier_content::{Project, SourceEntry};
use dossier_exchange::sheet::{Column, Source, columns};
use dossier_schema::{Pack, Shape};
use serde_json::Value;

use super::amount::Amount;
use super::formula::Formula;
use crate::widgets::shown;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub kind: String,
    pub filter: String,
    pub sort: Option<Sort>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sort {
    /// The key of a column.
    pub key: String,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Ascending,
    Descending,
}

impl Query {
    /// `None` unless the rows are sorted by this column.
    pub(crate) fn order_of(&self, column: &Column) -> Option<Order> {
        let sort = self.sort.as_ref()?;
        (sort.key == column.key).then_some(sort.order)
    }

    /// Goes from unsorted to ascending, to descending, and back to unsorted.
    pub(crate) fn cycle_sort(&mut self, column: &Column) {
        let next = match self.order_of(column) {
            None => Some(Order::Ascending),
            Some(Order::Ascending) => Some(Order::Descending),
            Some(Order::Descending) => None,
        };
        self.sort = next.map(|order| Sort { key: column.key.clone(), order });
    }
}

#[derive(Default)]
pub(crate) struct Listing {
    pub kind: String,
    pub ids: Vec<String>,
    pub columns: Vec<Column>,
    /// Why the filter was left out.
    pub error: Option<String>,
}

/// Remembers each entry's cells until it is edited.
#[derive(Default)]
pub(crate) struct Lister {
    kind: String,
    columns: Vec<Column>,
    rows: HashMap<String, KnownRow>,
}

/// An entry as it was when its cells were read.
struct KnownRow {
    entry: SourceEntry,
    cells: Arc<Vec<Value>>,
}

struct Row<'p> {
    id: &'p str,
    cells: Arc<Vec<Value>>,
}

impl Row<'_> {
    fn has_value_in(&self, column: usize) -> bool {
        match &self.cells[column] {
            Value::Null => false,
            Value::Array(items) => !items.is_empty(),
            _ => true,
        }
    }

    /// `word` is in lower case.
    fn mentions(&self, word: &str) -> bool {
        self.cells.iter().any(|cell| !cell.is_boolean() && shown(cell).to_lowercase().contains(word))
    }
}

pub(crate) fn rules_of(pack: &Pack, kind: &str, id: &str) -> Value {
    pack.entry(kind, id)
        .and_then(|entry| dossier_render::rules_text(pack, kind, entry))
        .map_or(Value::Null, Value::from)
}

pub(crate) fn cells_of(columns: &[Column], shape: Shape<'_>, entry: &Value) -> Vec<Value> {
    columns.iter().map(|column| column.read(shape, entry).0).collect()
}

/// Numbers by size, listed words in the schema's order, other words by the alphabet.
fn compare(shape: Shape<'_>, a: &Value, b: &Value) -> Ordering {
    let rank = |value: &Value| {
        let listed = shape.choices().iter().position(|choice| *value == choice.value);
        Amount::of(value).or(listed.map(|rank| Amount::Whole(rank as i128)))
    };
    match (rank(a), rank(b)) {
        (None, None) => shown(a).to_lowercase().cmp(&shown(b).to_lowercase()),
        (Some(a), Some(b)) => a.compare(b),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
    }
}

/// Empty cells come last in either order.
fn sort_rows(rows: &mut [Row<'_>], column: usize, shape: Shape<'_>, order: Order) {
    rows.sort_by(|a, b| {
        let a = &a.cells[column];
        let b = &b.cells[column];
        let by_value = match order {
            Order::Ascending => compare(shape, a, b),
            Order::Descending => compare(shape, a, b).reverse(),
        };
        a.is_null().cmp(&b.is_null()).then(by_value)
    });
}

/// An optional column is left out unless some row has a value in it.
fn shown_columns(all: &[Column], rows: &[Row<'_>]) -> Vec<Column> {
    let mut kept = Vec::new();
    for (index, column) in all.iter().enumerate() {
        if !column.is_optional() || rows.iter().any(|row| row.has_value_in(index)) {
            kept.push(column.clone());
        }
    }
    kept
}

impl Lister {
    pub(crate) fn list(&mut self, project: &Project, pack: &Pack, query: &Query) -> Listing {
        let kind = &query.kind;
        let shape = project.model().shape(kind);
        let all = columns(project, kind);
        let mut rows = self.read_rows(project, kind, &all);
        let columns = shown_columns(&all, &rows);

        let filter = query.filter.trim();
        let is_expression = filter.contains(['<', '>', '=', '(']) || filter.starts_with("not ");
        let is_word_search = !filter.is_empty() && !is_expression;
        let sort_column = all.iter().position(|column| query.order_of(column).is_some());
        // Writing every entry's rules text is slow, so it waits until something looks at it.
        if let Some(rules_column) = all.iter().position(|column| column.source == Source::Rules)
            && (is_word_search || sort_column == Some(rules_column))
        {
            for row in &mut rows {
                Arc::make_mut(&mut row.cells)[rules_column] = rules_of(pack, kind, row.id);
            }
        }

        let mut error = None;
        if is_expression {
            match Formula::new(filter, &all, shape) {
                Ok(formula) => rows.retain(|row| formula.holds(&row.cells)),
                Err(why) => error = Some(why),
            }
        } else {
            let words = filter.to_lowercase();
            rows.retain(|row| words.split_whitespace().all(|word| row.mentions(word)));
        }
        if let Some(sort) = &query.sort
            && let Some(index) = sort_column
        {
            sort_rows(&mut rows, index, all[index].shape(shape), sort.order);
        }
        let ids = rows.iter().map(|row| row.id.to_owned()).collect();
        Listing { kind: kind.clone(), ids, columns, error }
    }

    /// A row for each entry. Only those that have changed since the last call are read again.
    fn read_rows<'p>(&mut self, project: &'p Project, kind: &str, columns: &[Column]) -> Vec<Row<'p>> {
        if self.kind != kind || self.columns != columns {
            self.kind = kind.to_owned();
            self.columns = columns.to_vec();
            self.rows.clear();
        }
        let shape = project.model().shape(kind);
        let mut known = std::mem::take(&mut self.rows);
        let mut rows = Vec::new();
        for entry in project.entries_of(kind) {
            let (id, cells) = match known.remove_entry(&entry.address.id) {
                Some((id, old)) if old.entry.reads_like(entry) => (id, old.cells),
                _ => {
                    let cells = cells_of(columns, shape, &entry.value(project.model()));
                    (entry.address.id.clone(), Arc::new(cells))
                }
            };
            rows.push(Row { id: &entry.address.id, cells: Arc::clone(&cells) });
            self.rows.insert(id, KnownRow { entry: entry.clone(), cells });
        }
        rows
    }
}
