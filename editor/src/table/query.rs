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
use super::layout::TableLayout;
use super::listing::{Group, Listing, rules_of};
use crate::games;
use crate::widgets::shown;

const IMPACT: &str = "impact";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub kind: String,
    pub filter: String,
    pub sort: Option<Sort>,
    pub layout: TableLayout,
    pub is_only_mine: bool,
    pub impacts: Impacts,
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
    cells: Vec<Value>,
}

struct Row<'p> {
    entry: &'p SourceEntry,
    cells: Vec<Value>,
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
fn sort_rows(rows: &mut [&Row<'_>], column: usize, shape: Shape<'_>, order: Order) {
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

/// The schema's columns, with the game's own, the impact and the user's formulas after the amounts of the effects.
fn all_columns(project: &Project, query: &Query) -> Vec<Column> {
    let mut all = columns(project, &query.kind);
    let mut added = games::extra_columns(project, &query.kind, &all);
    if !query.impacts.is_empty() {
        let help = "The points of win rate that it adds to close fights. It is as last simulated.";
        added.insert(0, Column::new(IMPACT.into(), Source::Worked(help.into())));
    }
    for column in &query.layout.formulas {
        added.push(Column::new(column.key.clone(), Source::Worked(format!("= {}", column.formula))));
    }
    let list_of =
        |column: &Column| if let Source::Effect { list, .. } = &column.source { Some(list.clone()) } else { None };
    let first_list = all.iter().find_map(list_of);
    let place = all.iter().rposition(|column| first_list.is_some() && list_of(column) == first_list);
    let place = place.map_or(all.len(), |last| last + 1);
    all.splice(place..place, added);
    all
}

/// The positions of those to show. An optional column is left out unless some row has a value in it.
fn shown_columns(all: &[Column], rows: &[Row<'_>], layout: &TableLayout) -> Vec<usize> {
    let is_shown = |&index: &usize| {
        let column = &all[index];
        if column.source == Source::Id || layout.shown.contains(&column.key) {
            return true;
        }
        let is_wanted = !column.is_optional() || rows.iter().any(|row| row.has_value_in(index));
        is_wanted && !layout.hidden.contains(&column.key)
    };
    (0..all.len()).filter(is_shown).collect()
}

/// Fills in the columns that no entry holds. A formula may use the ones before it.
fn work_out(rows: &mut [Row<'_>], all: &[Column], pack: &Pack, query: &Query) {
    let shape = pack.model().shape(&query.kind);
    for (index, column) in all.iter().enumerate().filter(|(_, column)| matches!(column.source, Source::Worked(_))) {
        let own = query.layout.formulas.iter().find(|known| known.key == column.key);
        let formula = own.map(|own| Formula::new(&own.formula, all, shape));
        for row in rows.iter_mut() {
            let id = &row.entry.address.id;
            row.cells[index] = Value::Null;
            row.cells[index] = match &formula {
                Some(formula) => formula.as_ref().ok().and_then(|formula| formula.worked_out(&row.cells)),
                None if column.key == IMPACT => query.impacts.get(id).map(|&points| points.into()),
                None => games::worked_value(pack, &column.key, id),
            }
            .unwrap_or_default();
        }
    }
}

/// The rows that the filter lets through, or all of them and why it was left out.
fn filtered<'r, 'p>(
    rows: &'r [Row<'p>],
    all: &[Column],
    shape: Shape<'_>,
    query: &Query,
) -> (Vec<&'r Row<'p>>, Option<String>) {
    let mut kept: Vec<&Row<'_>> = rows.iter().filter(|row| !query.is_only_mine || row.entry.is_own()).collect();
    if !query.is_expression() {
        let words = query.filter.to_lowercase();
        kept.retain(|row| words.split_whitespace().all(|word| row.mentions(word)));
        return (kept, None);
    }
    match Formula::new(query.filter.trim(), all, shape) {
        Ok(formula) => kept.retain(|row| formula.holds(&row.cells)),
        Err(why) => return (kept, Some(why)),
    }
    (kept, None)
}

impl Query {
    fn is_expression(&self) -> bool {
        self.filter.contains(['<', '>', '=', '(']) || self.filter.trim().starts_with("not ")
    }
}

impl Lister {
    pub(crate) fn list(&mut self, project: &Project, pack: &Pack, query: &Query) -> Listing {
        let kind = &query.kind;
        let all = all_columns(project, query);
        let mut rows = self.read_rows(project, kind, &all);
        work_out(&mut rows, &all, pack, query);

        // Writing every entry's rules text is slow, so it waits until something looks at it.
        let is_word_search = !query.filter.trim().is_empty() && !query.is_expression();
        if let Some(rules_column) = all.iter().position(|column| column.source == Source::Rules)
            && (is_word_search || query.order_of(&all[rules_column]).is_some())
        {
            for row in &mut rows {
                row.cells[rules_column] = rules_of(pack, kind, &row.entry.address.id);
            }
        }

        let mut listing = arranged(&rows, all, project.model().shape(kind), query);
        listing.can_have_impact = games::can_have_impact(project, kind);
        for Row { entry, cells } in rows {
            self.rows.insert(entry.address.id.clone(), KnownRow { entry: entry.clone(), cells });
        }
        listing
    }

    /// A row for each entry. Only those that have changed since the last call are read again.
    fn read_rows<'p>(&mut self, project: &'p Project, kind: &str, columns: &[Column]) -> Vec<Row<'p>> {
        let mut known = std::mem::take(&mut self.rows);
        if self.kind != kind || self.columns != columns {
            self.kind = kind.to_owned();
            self.columns = columns.to_vec();
            known.clear();
        }
        let shape = project.model().shape(kind);
        let mut rows = Vec::new();
        for entry in project.entries_of(kind) {
            let cells = match known.remove(&entry.address.id) {
                Some(old) if old.entry.reads_like(entry) => old.cells,
                _ => cells_of(columns, shape, &entry.value(project.model())),
            };
            rows.push(Row { entry, cells });
        }
        rows
    }
}

/// Filters, sorts, groups and sums the rows.
fn arranged(rows: &[Row<'_>], all: Vec<Column>, shape: Shape<'_>, query: &Query) -> Listing {
    let shown = shown_columns(&all, rows, &query.layout);
    let (mut rows, error) = filtered(rows, &all, shape, query);
    if let Some((index, order)) =
        all.iter().enumerate().find_map(|(index, column)| Some((index, query.order_of(column)?)))
    {
        sort_rows(&mut rows, index, all[index].shape(shape), order);
    }
    let totals = |rows: &[&Row<'_>]| {
        let total = |&index: &usize| {
            let is_figure = all[index].is_numeric(shape) && all[index].source != Source::Id;
            if is_figure { query.layout.total.of(rows.iter().map(|row| &row.cells[index])) } else { None }
        };
        shown.iter().map(total).collect()
    };
    let mut groups = Vec::new();
    if let Some(index) = all.iter().position(|column| query.layout.group_by.as_ref() == Some(&column.key)) {
        let text = |row: &Row<'_>| all[index].text(shape, &row.cells[index]);
        sort_rows(&mut rows, index, all[index].shape(shape), query.order_of(&all[index]).unwrap_or(Order::Ascending));
        let mut first_row = 0;
        for group in rows.chunk_by(|a, b| a.cells[index] == b.cells[index] || text(a) == text(b)) {
            groups.push(Group { label: text(group[0]), first_row, size: group.len(), totals: totals(group) });
            first_row += group.len();
        }
    }
    let mut worked = HashMap::new();
    for (index, column) in all.iter().enumerate().filter(|(_, column)| matches!(column.source, Source::Worked(_))) {
        worked.insert(column.key.clone(), rows.iter().map(|row| row.cells[index].clone()).collect());
    }
    Listing {
        kind: query.kind.clone(),
        ids: rows.iter().map(|row| row.entry.address.id.clone()).collect(),
        columns: shown.iter().map(|&index| all[index].clone()).collect(),
        totals: totals(&rows),
        groups,
        worked,
        error,
        can_have_impact: false,
        all_columns: all,
    }
}

/// Points of win rate, by id.
pub(crate) type Impacts = Arc<HashMap<String, f64>>;
