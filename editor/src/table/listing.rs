//! The rows and columns that a table shows.

use std::collections::HashMap;

use dossier_exchange::sheet::{Column, Source};
use dossier_schema::{Pack, Shape};
use serde_json::Value;

#[derive(Default)]
pub(crate) struct Listing {
    pub kind: String,
    pub ids: Vec<String>,
    pub columns: Vec<Column>,
    /// The hidden ones too. A formula may name any.
    pub all_columns: Vec<Column>,
    /// One for each of `columns`.
    pub totals: Vec<Option<f64>>,
    pub groups: Vec<Group>,
    /// For each column that no entry holds, its value in each row.
    pub worked: HashMap<String, Vec<Value>>,
    /// Why the filter was left out.
    pub error: Option<String>,
    pub can_have_impact: bool,
}

/// Rows that have the same value in a column.
pub(crate) struct Group {
    pub label: String,
    pub first_row: usize,
    pub size: usize,
    pub totals: Vec<Option<f64>>,
}

/// What a line of the grid holds. Each group has one of its own, above its rows.
pub(super) enum GridLine<'l> {
    Group(&'l Group),
    Row(usize),
}

impl Listing {
    pub(super) fn line_count(&self) -> usize {
        self.ids.len() + self.groups.len()
    }

    pub(super) fn line_of(&self, row: usize) -> usize {
        row + self.groups.partition_point(|group| group.first_row <= row)
    }

    pub(super) fn line(&self, line: usize) -> GridLine<'_> {
        let groups_above = self.groups.partition_point(|group| self.line_of(group.first_row) <= line);
        match self.groups.get(groups_above) {
            Some(next) if next.first_row + groups_above == line => GridLine::Group(next),
            _ => GridLine::Row(line - groups_above),
        }
    }

    /// A cell's value, and whether the entry itself sets it.
    pub(super) fn read(
        &self,
        pack: &Pack,
        row: usize,
        column: &Column,
        shape: Shape<'_>,
        entry: &Value,
    ) -> (Value, bool) {
        match column.source {
            Source::Rules => (rules_of(pack, &self.kind, &self.ids[row]), false),
            Source::Worked(_) => (self.worked_value(row, column), false),
            _ => column.read(shape, entry),
        }
    }

    pub(super) fn worked_value(&self, row: usize, column: &Column) -> Value {
        self.worked.get(&column.key).and_then(|values| values.get(row)).cloned().unwrap_or_default()
    }
}

pub(crate) fn rules_of(pack: &Pack, kind: &str, id: &str) -> Value {
    pack.entry(kind, id)
        .and_then(|entry| dossier_render::rules_text(pack, kind, entry))
        .map_or(Value::Null, Value::from)
}
