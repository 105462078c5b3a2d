//! Which entries a table or gallery lists, and in what order. It runs off the UI thread.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use dossier_content::{Project, SourceEntry};
use dossier_schema::{Pack, Shape};
use serde_json::Value;

use super::amount::Amount;
use super::formula::Formula;
use crate::widgets::shown;
use dossier_exchange::sheet::{Column, Source, columns};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub kind: String,
    pub filter: String,
    /// A column's key, and whether the order is descending.
    pub sort: Option<(String, bool)>,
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
    rows: HashMap<String, (SourceEntry, Arc<Vec<Value>>)>,
}

pub(crate) fn rules_of(pack: &Pack, kind: &str, id: &str) -> Value {
    pack.entry(kind, id)
        .and_then(|entry| dossier_render::rules_text(pack, kind, entry))
        .map_or(Value::Null, Value::from)
}

pub(crate) fn cells(columns: &[Column], shape: Shape<'_>, entry: &Value) -> Vec<Value> {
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
        (a, b) => a.is_none().cmp(&b.is_none()),
    }
}

impl Lister {
    pub(crate) fn list(&mut self, project: &Project, pack: &Pack, query: &Query) -> Listing {
        let shape = project.model().shape(&query.kind);
        let kind = &query.kind;
        let all = columns(project, kind);
        let mut known = std::mem::take(&mut self.rows);
        known.retain(|_, _| self.kind == *kind && self.columns == all);
        self.kind.clone_from(kind);
        self.columns.clone_from(&all);
        let mut rows: Vec<(&str, Arc<Vec<Value>>)> = Vec::new();
        for entry in project.entries_of(kind) {
            let (id, kept) = known
                .remove_entry(&entry.address.id)
                .map_or_else(|| (entry.address.id.clone(), None), |(id, row)| (id, Some(row)));
            let row = kept
                .filter(|(old, _)| old.reads_like(entry))
                .map_or_else(|| Arc::new(cells(&all, shape, &entry.value(project.model()))), |(_, row)| row);
            rows.push((&entry.address.id, Arc::clone(&row)));
            self.rows.insert(id, (entry.clone(), row));
        }
        let is_used = |index: usize| {
            rows.iter().any(|(_, cells)| !cells[index].is_null() && cells[index] != serde_json::json!([]))
        };
        let columns = all
            .iter()
            .enumerate()
            .filter(|(index, column)| !column.is_optional() || is_used(*index))
            .map(|(_, column)| column.clone())
            .collect();

        let filter = query.filter.trim();
        let mut error = None;
        let is_expression = filter.contains(['<', '>', '=', '(']) || filter.starts_with("not ");
        let sorted_by = query
            .sort
            .as_ref()
            .and_then(|(key, is_descending)| Some((all.iter().position(|column| column.key == *key)?, *is_descending)));
        // Writing every entry's rules text is slow, so it waits until something looks at it.
        let needs_rules = |index: &usize| {
            !filter.is_empty() && !is_expression || sorted_by.is_some_and(|(sorted, _)| sorted == *index)
        };
        if let Some(index) = all.iter().position(|column| column.source == Source::Rules).filter(needs_rules) {
            for (id, cells) in rows.iter_mut() {
                Arc::make_mut(cells)[index] = rules_of(pack, kind, id);
            }
        }
        match is_expression.then(|| Formula::new(filter, &all, shape)) {
            Some(Ok(formula)) => rows.retain(|(_, cells)| formula.holds(cells)),
            Some(Err(why)) => error = Some(why),
            None => {
                let has = |cells: &[Value], word: &str| {
                    cells.iter().any(|cell| !cell.is_boolean() && shown(cell).to_lowercase().contains(word))
                };
                let words = filter.to_lowercase();
                rows.retain(|(_, cells)| words.split_whitespace().all(|word| has(cells, word)));
            }
        }
        if let Some((index, is_descending)) = sorted_by {
            let shape = all[index].shape(shape);
            rows.sort_by(|(_, a), (_, b)| {
                let order = compare(shape, &a[index], &b[index]);
                a[index].is_null().cmp(&b[index].is_null()).then(if is_descending { order.reverse() } else { order })
            });
        }
        Listing { kind: kind.clone(), ids: rows.into_iter().map(|(id, _)| id.to_owned()).collect(), columns, error }
    }
}
